add_compile_definitions(TEAHOUSE_VERSION="${PROJECT_VERSION}")
add_folders()
