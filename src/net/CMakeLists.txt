teahouse_library(net USES teahouse_rules)
target_link_libraries(teahouse_net PRIVATE nlohmann_json::nlohmann_json)
