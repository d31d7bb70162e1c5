teahouse_library(dots_tuner USES teahouse_ai)
target_compile_options(teahouse_dots_tuner PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno)

# A tool for developers: it is not installed, and stays out of bin/.
add_executable(teahouse-dots-tuner main.cpp)
target_link_libraries(teahouse-dots-tuner PRIVATE teahouse_dots_tuner CLI11::CLI11)
set_target_properties(teahouse-dots-tuner PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
