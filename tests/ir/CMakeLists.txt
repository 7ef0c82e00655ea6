foreach(topic errors improvements linking selection)
    mclower_test(ir_${topic} SOURCES ${topic}.c LIBRARIES error_table)
endforeach()
mclower_repeat_with_ptxas(ir_improvements)
mclower_repeat_with_ptxas(ir_linking)
mclower_repeat_with_ptxas(ir_selection)

foreach(generator flows programs)
    add_test(NAME ir_${generator}
        COMMAND ${MCLOWER_PYTHON} -B tests/ir/${generator}.py $<TARGET_FILE:mclower_command> $<TARGET_FILE:executor> 1 48
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(ir_${generator} PROPERTIES COST 100)
endforeach()

mclower_test_with(ptxas ir_modules ${CMAKE_CURRENT_SOURCE_DIR}/check-modules $<TARGET_FILE:mclower_command>)
