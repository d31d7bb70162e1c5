teahouse_library(render USES teahouse_rules teahouse_data PkgConfig::SDL2 PkgConfig::SDL2_ttf
                             PkgConfig::SDL2_image)
