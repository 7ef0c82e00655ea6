add_library(isa_helpers STATIC assembly.c ../asm/files.c)
target_link_libraries(isa_helpers PUBLIC test_common mclower_internal)

foreach(topic errors every_opcode words)
    mclower_test(isa_${topic} SOURCES ${topic}.c LIBRARIES isa_helpers)
endforeach()
