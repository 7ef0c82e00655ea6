// The CUDA driver, loaded at run time so that a program also starts where none is installed. A program that always has
// one can link with -lcuda instead, and call cuda.h's functions directly.
#ifndef EXAMPLES_CUDA_DRIVER_H
#define EXAMPLES_CUDA_DRIVER_H

#include <cuda.h>
#include <dlfcn.h>
#include <stddef.h>

// CUDA_CALL(cuMemAlloc, &pointer, size) calls the driver's function, with cuda.h's types, and gives its CUresult. There
// are two steps because cuda.h defines many names as macros for versioned ones, such as cuMemAlloc_v2.
#define CUDA_CALL(function, ...) CUDA_CALL_(function, __VA_ARGS__)
#define CUDA_CALL_(function, ...)                                                                                      \
    (cuda_symbol(#function) ? ((__typeof__(&(function)))cuda_symbol(#function))(__VA_ARGS__) : CUDA_ERROR_NOT_FOUND)

static inline void *cuda_symbol(const char *name) {
    void *driver = dlopen("libcuda.so.1", RTLD_LAZY);
    return driver ? dlsym(driver, name) : NULL;
}

static inline const char *cuda_error_name(CUresult result) {
    const char *name = NULL;
    return CUDA_CALL(cuGetErrorName, result, &name) == CUDA_SUCCESS ? name : "the CUDA driver is missing or too old";
}

// Makes the first device's primary context the current one, and gives its compute capability: 90 for sm_90.
static inline CUresult cuda_open_device(int *capability) {
    CUdevice device = 0;
    CUcontext context = NULL;
    int major = 0, minor = 0;
    CUresult result = CUDA_CALL(cuInit, 0);
    if (!result)
        result = CUDA_CALL(cuDeviceGet, &device, 0);
    if (!result)
        result = CUDA_CALL(cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
    if (!result)
        result = CUDA_CALL(cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
    if (!result)
        result = CUDA_CALL(cuDevicePrimaryCtxRetain, &context, device);
    *capability = major * 10 + minor;
    return result ? result : CUDA_CALL(cuCtxSetCurrent, context);
}

#endif
