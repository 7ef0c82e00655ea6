// The module under test on the GPU, with its buffers.
#include "tests/gpu/gpu.h"

enum { MOST_BUFFERS = 8, LOG_SIZE = 4096, UNWRITTEN_BYTE = 0xA5 };

static struct {
    CUmodule module;
    CUfunction kernel;
    CUdeviceptr buffers[MOST_BUFFERS];
    size_t buffer_count;
} loaded;

void gpu_expect_success(CUresult result, const char *call) {
    if (result != CUDA_SUCCESS)
        fail_msg("%s from %s", cuda_error_name(result), call);
}

void gpu_load(const char *ptx, const char *kernel) {
    char log[LOG_SIZE] = "";
    CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {log, (void *)sizeof log}; // NOLINT(performance-no-int-to-ptr): the driver takes numbers so
    CUresult result = CUDA_CALL(cuModuleLoadDataEx, &loaded.module, ptx, COUNT_OF(options), options, values);
    if (result != CUDA_SUCCESS)
        fail_msg("the driver refused the PTX with %s: %s", cuda_error_name(result), log);
    GPU(cuModuleGetFunction, &loaded.kernel, loaded.module, kernel);
}

CUmodule gpu_module(void) {
    return loaded.module;
}

// After a kernel's fault every call fails, and the test has already said so.
void gpu_unload(void) {
    for (size_t i = 0; i < loaded.buffer_count; i++)
        (void)CUDA_CALL(cuMemFree, loaded.buffers[i]);
    if (loaded.module)
        (void)CUDA_CALL(cuModuleUnload, loaded.module);
    memset(&loaded, 0, sizeof loaded);
}

static CUdeviceptr allocate(size_t size) {
    assert_true(loaded.buffer_count < MOST_BUFFERS);
    GPU(cuMemAlloc, &loaded.buffers[loaded.buffer_count], size);
    return loaded.buffers[loaded.buffer_count++];
}

CUdeviceptr gpu_upload(const void *data, size_t size) {
    CUdeviceptr buffer = allocate(size);
    GPU(cuMemcpyHtoD, buffer, data, size);
    return buffer;
}

CUdeviceptr gpu_output(size_t size) {
    CUdeviceptr buffer = allocate(size);
    GPU(cuMemsetD8, buffer, UNWRITTEN_BYTE, size);
    return buffer;
}

void gpu_download(void *data, CUdeviceptr buffer, size_t size) {
    GPU(cuMemcpyDtoH, data, buffer, size);
}

void gpu_launch(unsigned blocks, unsigned threads, void **arguments) {
    GPU(cuLaunchKernel, loaded.kernel, blocks, 1, 1, threads, 1, 1, 0, NULL, arguments, NULL);
    GPU(cuStreamSynchronize, NULL);
}
