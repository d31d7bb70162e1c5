teahouse_tests(ai USES teahouse_ai)
