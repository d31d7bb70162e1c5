teahouse_library(pbrain USES teahouse_ai)

add_executable(pbrain-teahouse main.cpp)
target_link_libraries(pbrain-teahouse PRIVATE teahouse_pbrain)
