teahouse_tests(audio USES teahouse_audio teahouse_ini)
