teahouse_library(ai USES teahouse_rules teahouse_data Threads::Threads)
# Without fused multiplications, every processor rounds alike and plays the same games.
target_compile_options(teahouse_ai PRIVATE $<$<CONFIG:Release>:-O3> -ffp-contract=off)
