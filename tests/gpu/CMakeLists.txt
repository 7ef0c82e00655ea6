# Lowered kernels: given to ptxas everywhere, and run where there is a GPU.
if(NOT TARGET mclower_cuda)
    return()
endif()

add_executable(test_gpu main.c device.c lowering.c arithmetic.c atomics.c calls.c images.c phis.c reduction.c)
target_compile_definitions(test_gpu PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(test_gpu PRIVATE mclower::mclower mclower_cuda ${CMOCKA_LIBRARIES} m)

mclower_test_with(ptxas gpu_kernels_ptxas $<TARGET_FILE:test_gpu> --ptxas)
add_test(NAME gpu_kernels_on_gpu COMMAND test_gpu WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
mclower_needs_gpu(gpu_kernels_on_gpu)
mclower_test_on_executor(gpu_kernels_on_executor test_gpu --no-images)
