# The programs in examples/, run as their comments say.
if(TARGET mclower_jit)
    add_test(NAME example_jit_on_gpu COMMAND mclower_jit)
    mclower_needs_gpu(example_jit_on_gpu)
    mclower_test_on_executor(example_jit_on_executor mclower_jit)
    mclower_test_with(ptxas example_jit_ptxas ${CMAKE_CURRENT_SOURCE_DIR}/check-jit $<TARGET_FILE:mclower_jit>)
endif()
