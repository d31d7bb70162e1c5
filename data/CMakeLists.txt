# embed_data(TARGET EXCLUDE): compiles every file in a folder below this one into TARGET, but for
# those whose names match the regular expression EXCLUDE.
function(embed_data target exclude)
    set(folder ${PROJECT_SOURCE_DIR}/data)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
    list(FILTER files INCLUDE REGEX "/")
    list(FILTER files EXCLUDE REGEX ${exclude})
    list(TRANSFORM files PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/${target}_files.cpp)
    add_custom_command(
        OUTPUT ${generated}
        COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${generated} -P embed.cmake
        WORKING_DIRECTORY ${folder}
        DEPENDS ${folder}/embed.cmake ${paths}
        COMMENT "Embedding data/ in ${target}"
        VERBATIM)
    target_sources(${target} PRIVATE ${generated})
    set_source_files_properties(${generated} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

teahouse_library(data)
# A browser has to fetch what each of its programs holds, so they pick their own.
if(NOT EMSCRIPTEN)
    embed_data(teahouse_data "^$")
endif()
