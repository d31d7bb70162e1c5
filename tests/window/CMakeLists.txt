# These need an X server of their own, and report themselves skipped where there can be none.
add_test(NAME window COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:teahouse>)
set_tests_properties(window PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 240)
