teahouse_tests(render USES teahouse_render)
