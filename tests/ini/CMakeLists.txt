teahouse_tests(ini USES teahouse_ini)
