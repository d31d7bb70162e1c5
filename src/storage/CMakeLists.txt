teahouse_library(storage USES teahouse_ini teahouse_platform Threads::Threads)
