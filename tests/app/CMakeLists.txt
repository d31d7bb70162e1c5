teahouse_tests(app USES teahouse_app)
