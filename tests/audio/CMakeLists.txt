teahouse_tests(audio USES teahouse_audio)
