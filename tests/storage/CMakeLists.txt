teahouse_tests(storage USES teahouse_storage)
target_compile_definitions(storage_tests PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
