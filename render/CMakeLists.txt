find_package(GIF 5 REQUIRED)
teahouse_library(render USES teahouse_rules teahouse_data PkgConfig::SDL2 PkgConfig::SDL2_ttf
                             PkgConfig::SDL2_image PkgConfig::qrcodegen)
target_link_libraries(teahouse_render PRIVATE ${GIF_LIBRARIES})
target_include_directories(teahouse_render SYSTEM PRIVATE ${GIF_INCLUDE_DIRS})
# In a batch, g++ takes this file for a header and objects to its private types.
set_source_files_properties(font.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
