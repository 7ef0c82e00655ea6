// What the GPU tests share. A case is a module with one kernel, and a check that launches it and compares its numbers.
#ifndef TESTS_GPU_GPU_H
#define TESTS_GPU_GPU_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>
#include <mclower.h>

// For binding texture and surface references by name.
#define CUDA_ENABLE_DEPRECATED
#include "examples/cuda_driver.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { WORD = sizeof(uint32_t) };

typedef struct gpu_case {
    const char *kernel;
    const char *mir_path; // from the checkout's root; NULL if the module is built
    void (*build)(mcl_builder *b, const char *kernel);
    void (*check)(void);
} gpu_case;

// Each list ends in a case with no kernel.
extern const gpu_case gpu_arithmetic_cases[], gpu_atomic_cases[], gpu_call_cases[], gpu_image_cases[], gpu_phi_cases[],
    gpu_reduction_cases[];

// lowering.c

// Gives the case's PTX for a compute capability, such as 90. The caller frees it.
char *gpu_lower(const gpu_case *test, int capability);

mcl_value gpu_thread_index(mcl_builder *b); // in the whole grid

// The global address of an element of the array that a parameter points to.
mcl_value gpu_element(mcl_builder *b, uint32_t parameter, mcl_value index, size_t element_size);

// device.c. These work on the module that was loaded last, and fail the test if the driver reports an error.

#define GPU(...) gpu_expect_success(CUDA_CALL(__VA_ARGS__), #__VA_ARGS__)
void gpu_expect_success(CUresult result, const char *call);

void gpu_load(const char *ptx, const char *kernel);
CUmodule gpu_module(void);
void gpu_unload(void); // which also frees the module's buffers

CUdeviceptr gpu_upload(const void *data, size_t size);
CUdeviceptr gpu_output(size_t size); // filled with a pattern that no test expects
void gpu_download(void *data, CUdeviceptr buffer, size_t size);

// Runs the kernel to its end. `arguments` has the address of each one's value.
void gpu_launch(unsigned blocks, unsigned threads, void **arguments);

// So that floats can be compared exactly, signs of zero included.
static inline uint32_t gpu_float_bits(float value) {
    return (uint32_t)mcl_f32(value).bits;
}

// Numbers that look random, and are the same in every run.
static inline uint32_t gpu_scramble(uint32_t seed) {
    uint32_t mixed = (seed + 1) * 0x9E3779B1U;
    return (mixed ^ mixed >> 15) * 0x85EBCA6BU;
}

#endif
