teahouse_library(cli USES teahouse_arena teahouse_storage CLI11::CLI11 nlohmann_json::nlohmann_json
                 teahouse_sockets)

add_executable(teahouse-cli main.cpp)
target_link_libraries(teahouse-cli PRIVATE teahouse_cli)
