teahouse_library(rules USES fmt::fmt)
