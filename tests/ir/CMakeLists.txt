foreach(topic errors improvements linking selection)
    mclower_test(ir_${topic} SOURCES ${topic}.c LIBRARIES error_table)
endforeach()
mclower_repeat_with_ptxas(ir_improvements)
mclower_repeat_with_ptxas(ir_linking)
mclower_repeat_with_ptxas(ir_selection)

add_test(NAME ir_programs
    COMMAND ${MCLOWER_PYTHON} -B tests/ir/programs.py $<TARGET_FILE:mclower_command> $<TARGET_FILE:executor> 1 48
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(ir_programs PROPERTIES COST 100)

mclower_test_with(ptxas ir_modules ${CMAKE_CURRENT_SOURCE_DIR}/check-modules $<TARGET_FILE:mclower_command>)
