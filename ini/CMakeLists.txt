teahouse_library(ini USES teahouse_ai)
