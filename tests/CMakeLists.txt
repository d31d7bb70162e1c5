if(NOT TARGET Catch2::Catch2)
    find_package(Catch2 REQUIRED)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
# Optimising the tests' own code costs far more time than it saves.
add_compile_options(-O0)

add_library(teahouse_test_main STATIC support/main.cpp)
target_include_directories(teahouse_test_main PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(teahouse_test_main PRIVATE CATCH_CONFIG_RUNNER)
target_link_libraries(teahouse_test_main PUBLIC Catch2::Catch2)

add_custom_target(test_programs)
if(NOT TEAHOUSE_LONG_TESTS)
    set(left_out "~[long]~[.]")
endif()

# teahouse_tests(NAME USES ...): one test program, NAME_tests, from the sources below this folder.
function(teahouse_tests name)
    cmake_parse_arguments(ARG "" "" "USES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE teahouse_test_main ${ARG_USES})
    add_test(NAME ${name} COMMAND ${name}_tests ${left_out})
    add_dependencies(test_programs ${name}_tests)
endfunction()

add_folders()
