teahouse_library(server USES teahouse_sockets teahouse_platform)

add_executable(teahouse-server main.cpp)
target_link_libraries(teahouse-server PRIVATE teahouse_server CLI11::CLI11)
