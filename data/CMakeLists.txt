# Every file in a folder below this one is compiled into the programs.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files INCLUDE REGEX "/")
set(generated ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
add_custom_command(
    OUTPUT ${generated}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${generated} -P embed.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS embed.cmake ${files}
    COMMENT "Embedding data/"
    VERBATIM)

teahouse_library(data)
target_sources(teahouse_data PRIVATE ${generated})
set_source_files_properties(${generated} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
