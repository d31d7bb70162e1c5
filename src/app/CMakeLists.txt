teahouse_library(app USES teahouse_storage teahouse_seats teahouse_render teahouse_audio teahouse_net
                          CLI11::CLI11)
if(NOT EMSCRIPTEN)
    target_link_libraries(teahouse_app PUBLIC teahouse_server)
endif()

add_executable(teahouse main.cpp)
target_link_libraries(teahouse PRIVATE teahouse_app)
