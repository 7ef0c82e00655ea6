# The examples are built along with the tests, which run them.
if(TARGET mclower_cuda)
    add_executable(mclower_jit jit.c)
    target_link_libraries(mclower_jit PRIVATE mclower::mclower mclower_cuda)
    set_target_properties(mclower_jit PROPERTIES OUTPUT_NAME jit)
endif()
