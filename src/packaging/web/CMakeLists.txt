# The two WebAssembly programs and the icons, which build.sh puts together with the page.
set(browser ${PROJECT_SOURCE_DIR}/src/app/shell/browser)
# Linking at -O2 would run wasm-opt, which conda-forge pairs with Emscripten in too old a version.
# The code is optimised when it is compiled.
add_link_options(-O1 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sDYNAMIC_EXECUTION=0)

# No time is spent in these, so they may as well be small. A page has no command line at all,
# and no sockets but the browser's.
foreach(library app ini net platform storage)
    target_compile_options(teahouse_${library} PRIVATE -Oz)
endforeach()
set_source_files_properties(${browser}/../program.cpp ${browser}/../machine_network.cpp
                            TARGET_DIRECTORY teahouse_app PROPERTIES HEADER_FILE_ONLY ON)

add_executable(teahouse-page ${browser}/main.cpp)
target_link_libraries(teahouse-page PRIVATE teahouse_app embind)
embed_data(teahouse-page "^weights/")
# The page uses the first of these methods, and SDL's sound the others.
target_link_options(teahouse-page PRIVATE --no-entry -sENVIRONMENT=web -sEXPORT_ES6
                    -sEXPORTED_RUNTIME_METHODS=FS,dynCall,autoResumeAudioContext)

# One script, so that the page can start a worker from what it has loaded.
set(worker ${CMAKE_CURRENT_SOURCE_DIR}/page/engine-worker.js)
add_executable(teahouse-engine ${browser}/engine/main.cpp)
target_link_libraries(teahouse-engine PRIVATE teahouse_ai embind)
embed_data(teahouse-engine "^(art|fanfares|fonts|help|music|puzzles)/")
set_target_properties(teahouse-engine PROPERTIES LINK_DEPENDS ${worker})
target_link_options(teahouse-engine PRIVATE --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0
                    -sMODULARIZE -sEXPORT_NAME=createEngine --extern-post-js=${worker})

# It runs during the build, under Node.
add_executable(teahouse-icon ../main.cpp)
target_link_libraries(teahouse-icon PRIVATE teahouse_render)
embed_data(teahouse-icon "^weights/")
target_link_options(teahouse-icon PRIVATE -sENVIRONMENT=node -sNODERAWFS)
foreach(side 192 512)
    set(icon ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/icon-${side}.png)
    add_custom_command(OUTPUT ${icon} COMMAND teahouse-icon ${side} ${icon} DEPENDS teahouse-icon)
    list(APPEND icons ${icon})
endforeach()

add_custom_target(web DEPENDS teahouse-page teahouse-engine ${icons})
