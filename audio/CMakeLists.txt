teahouse_library(audio USES teahouse_data teahouse_rules fmt::fmt Threads::Threads PkgConfig::SDL2_mixer)
