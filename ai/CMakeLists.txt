teahouse_library(ai USES teahouse_rules teahouse_data Threads::Threads)
