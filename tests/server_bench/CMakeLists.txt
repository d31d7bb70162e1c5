# It reads /proc. The benchmarks are not tests, but a few kills are.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(server_bench main.cpp bout.cpp server_process.cpp)
    target_link_libraries(server_bench PRIVATE teahouse_sockets teahouse_platform CLI11::CLI11)
    target_compile_definitions(server_bench PRIVATE SERVER="$<TARGET_FILE:teahouse-server>")
    add_dependencies(server_bench teahouse-server)
    add_test(NAME server_kills COMMAND server_bench kill --kills 3 --tables 4)
endif()
