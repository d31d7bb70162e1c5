teahouse_tests(console USES teahouse_cli teahouse_pbrain teahouse_tuner)
target_compile_definitions(console_tests PRIVATE PBRAIN="$<TARGET_FILE:pbrain-teahouse>")
add_dependencies(console_tests pbrain-teahouse)
