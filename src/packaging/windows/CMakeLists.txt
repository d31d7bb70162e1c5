set(TEAHOUSE_ICON "" CACHE FILEPATH "The .ico file of the Windows programs")
if(TEAHOUSE_ICON)
    set(icon_resource "1 ICON \"${TEAHOUSE_ICON}\"")
endif()
file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE copyright REGEX "^Copyright")

add_library(teahouse_windows_entry OBJECT entry.cpp)
target_link_libraries(teahouse_windows_entry PRIVATE teahouse_platform)
target_link_options(teahouse_windows_entry INTERFACE -municode)

# windows_program(PROGRAM DESCRIPTION): gives it the entry point, icon, version and manifest.
function(windows_program program description)
    set(resources ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    configure_file(program.rc.in ${resources} @ONLY)
    set_source_files_properties(${resources} TARGET_DIRECTORY ${program} PROPERTIES
        OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/program.manifest;${TEAHOUSE_ICON}")
    target_sources(${program} PRIVATE ${resources})
    target_link_libraries(${program} PRIVATE teahouse_windows_entry)
    install(TARGETS ${program} DESTINATION .)
endfunction()

windows_program(teahouse "Teahouse")
windows_program(teahouse-cli "Teahouse's rules, files and engines")
windows_program(teahouse-server "Teahouse's server")
windows_program(pbrain-teahouse "Teahouse's Gomocup engine")
set_target_properties(teahouse PROPERTIES WIN32_EXECUTABLE ON)
if(CMAKE_EXE_LINKER_FLAGS MATCHES "/lld")
    # People copy this one file into their tournament manager's folder, and it reads no records.
    target_link_options(pbrain-teahouse PRIVATE -Wl,--delayload=libiconv-2.dll)
endif()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME teahouse.txt)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION . PATTERN *.sh EXCLUDE)
