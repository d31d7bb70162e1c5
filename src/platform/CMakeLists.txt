teahouse_library(platform USES fmt::fmt)
