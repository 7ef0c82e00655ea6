add_library(test_common STATIC check.c lowering.c system.c)
target_compile_definitions(test_common PUBLIC _XOPEN_SOURCE=700)
target_include_directories(test_common PUBLIC ${PROJECT_SOURCE_DIR}/api/include)
target_link_libraries(test_common PUBLIC ${CMOCKA_LIBRARIES})

# mclower_test_with(TOOL NAME COMMAND...) adds a test that is skipped where the tool is not on the PATH.
function(mclower_test_with tool name)
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/common/with-tool ${tool} ${ARGN}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# Runs the test NAME a second time as NAME_ptxas, in which assert_assembles is at work.
function(mclower_repeat_with_ptxas name)
    mclower_test_with(ptxas ${name}_ptxas $<TARGET_FILE:test_${name}>)
endfunction()
