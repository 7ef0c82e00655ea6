mclower_test(golden SOURCES golden.c LIBRARIES test_common mclower_static)
mclower_repeat_with_ptxas(golden)
