add_library(asm_helpers STATIC files.c)
target_link_libraries(asm_helpers PUBLIC test_common mclower_internal)

foreach(topic bundles bytes errors generations hazards limits lines link memory objects reader target)
    mclower_test(asm_${topic} SOURCES ${topic}.c LIBRARIES asm_helpers)
endforeach()
