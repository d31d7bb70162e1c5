teahouse_tests(server USES teahouse_server teahouse_cli)
target_compile_definitions(server_tests PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

if(NOT WIN32)
    add_test(NAME server_programs COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/programs_test.sh
             $<TARGET_FILE:teahouse-server> $<TARGET_FILE:teahouse-cli>)
endif()
