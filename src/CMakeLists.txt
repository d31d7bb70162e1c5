add_compile_definitions(TEAHOUSE_VERSION="${PROJECT_VERSION}")
if(NOT EMSCRIPTEN)
    add_subdirectory(sockets)
    add_subdirectory(server)
endif()
foreach(folder base platform net storage seats arena app cli pbrain tuner dots_tuner packaging)
    add_subdirectory(${folder})
endforeach()

# With sanitizers, optimising these costs more time than their tests would save.
if(TEAHOUSE_SANITIZE)
    foreach(target teahouse_storage teahouse_seats teahouse_arena teahouse_app teahouse_cli
                   teahouse-tuner teahouse-dots-tuner teahouse_net teahouse_sockets teahouse_server)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
endif()
