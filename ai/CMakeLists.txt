teahouse_library(ai USES teahouse_rules teahouse_data Threads::Threads)
target_compile_options(teahouse_ai PRIVATE $<$<CONFIG:Release>:-O3>)
