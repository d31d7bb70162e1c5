teahouse_tests(rules USES teahouse_rules)
