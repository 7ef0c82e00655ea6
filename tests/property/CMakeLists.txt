mclower_test(property_edits SOURCES edits.c LIBRARIES test_common mclower_static)
mclower_test(property_ssa SOURCES ssa.c program.c interpreter.c LIBRARIES test_common mclower_static)
mclower_test(property_scale SOURCES scale.c interpreter.c LIBRARIES test_common mclower_static Threads::Threads)
