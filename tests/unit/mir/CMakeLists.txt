foreach(topic dominators ir_reader operands register_table)
    mclower_test(unit_${topic} SOURCES ${topic}.c LIBRARIES unit_helpers)
endforeach()
