teahouse_library(audio USES teahouse_data teahouse_rules Threads::Threads PkgConfig::SDL2_mixer)
