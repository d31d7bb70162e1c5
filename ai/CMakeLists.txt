teahouse_library(ai USES teahouse_rules teahouse_data Threads::Threads)
# Without fused multiplications, every processor rounds alike and plays the same games.
target_compile_options(teahouse_ai PRIVATE $<$<CONFIG:Release>:-O3> -ffp-contract=off)
target_link_libraries(teahouse_ai PRIVATE nlohmann_json::nlohmann_json)
# It compiles a header for AVX2, which the others in a batch would have included already.
set_source_files_properties(stones/nnue/avx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The JSON library is slow to compile, and no search waits for it.
set_source_files_properties(requests_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
