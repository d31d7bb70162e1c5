teahouse_library(tuner USES teahouse_ai)
target_compile_options(teahouse_tuner PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-trapping-math)

# A tool for developers: it is not installed, and stays out of bin/.
add_executable(teahouse-tuner main.cpp)
target_link_libraries(teahouse-tuner PRIVATE teahouse_tuner teahouse_platform CLI11::CLI11)
set_target_properties(teahouse-tuner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
