// A JIT: builds a kernel for one polynomial, with its coefficients as constants, runs it on the GPU, and checks it.
//   cc jit.c $(pkg-config --cflags --libs mclower) -I"$CUDA_PATH/include" -ldl -o jit
// It prints the PTX. Where there is no GPU it stops there, with the status that test runners take for a skip.
#include <mclower.h>
#include <stdio.h>
#include <stdlib.h>

#include "cuda_driver.h"

enum { COUNT = 1000, THREADS = 256, DEGREE = 3, CAPABILITY_WITHOUT_GPU = 75, EXIT_SKIPPED = 77 };

// From the highest power down. With the inputs below every step is exact, so the GPU and the host agree to the bit.
static const float coefficients[DEGREE + 1] = {2, -3, 0.5F, 7};

// polynomial(float *x, unsigned count) replaces each x[i] with the polynomial's value there.
static void build_kernel(mcl_builder *b) {
    mcl_kernel(b, "polynomial", (const mcl_type[]){MCL_PTR, MCL_U32}, 2);
    mcl_value work = mcl_new_block(b), done = mcl_new_block(b);

    mcl_value block = MCL_OP(b, "INT_PTX_SREG_CTAID_x");
    mcl_value block_size = MCL_OP(b, "INT_PTX_SREG_NTID_x");
    mcl_value thread = MCL_OP(b, "INT_PTX_SREG_TID_x");
    mcl_value i = MCL_OP(b, "MAD_LO_S32rrr", block, block_size, thread);
    mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_LT, i, mcl_parameter(b, 1)), work, done);

    mcl_set_block(b, work);
    mcl_value address = MCL_OP(b, "MAD_WIDE_U32rir", i, mcl_int(sizeof(float)), mcl_parameter(b, 0));
    mcl_value x = mcl_load(b, MCL_F32, MCL_SPACE_GENERIC, address, 0);
    mcl_value sum = MCL_OP(b, "MOV_F32_i", mcl_f32(coefficients[0]));
    for (int term = 1; term <= DEGREE; term++)
        sum = MCL_OP(b, "FMA_F32rri", sum, x, mcl_f32(coefficients[term]));
    mcl_store(b, MCL_F32, MCL_SPACE_GENERIC, address, 0, sum);
    mcl_branch(b, done);

    mcl_set_block(b, done);
    mcl_return(b, mcl_none());
}

// The text lasts until the context's next module.
static const char *compile(mcl_context *context, int capability) {
    char cpu[16];
    snprintf(cpu, sizeof cpu, "sm_%d", capability);
    mcl_output ptx;
    if (mcl_set_option(context, "cpu", cpu) == MCL_OK) {
        mcl_builder *builder = mcl_begin_module(context);
        build_kernel(builder);
        if (mcl_finish_module(builder, MCL_ASSEMBLY, &ptx) == MCL_OK)
            return ptx.data;
    }
    fputs(mcl_log(context), stderr);
    exit(EXIT_FAILURE);
}

static void check(CUresult result) {
    if (result != CUDA_SUCCESS) {
        fprintf(stderr, "CUDA failed: %s\n", cuda_error_name(result));
        exit(EXIT_FAILURE);
    }
}

static void launch(const char *ptx, const float *inputs, float *results, unsigned count) {
    CUmodule module = NULL;
    CUfunction kernel = NULL;
    CUdeviceptr x = 0;
    void *arguments[] = {&x, &count};
    unsigned blocks = (count + THREADS - 1) / THREADS;
    check(CUDA_CALL(cuModuleLoadData, &module, ptx));
    check(CUDA_CALL(cuModuleGetFunction, &kernel, module, "polynomial"));
    check(CUDA_CALL(cuMemAlloc, &x, count * sizeof(float)));
    check(CUDA_CALL(cuMemcpyHtoD, x, inputs, count * sizeof(float)));
    check(CUDA_CALL(cuLaunchKernel, kernel, blocks, 1, 1, THREADS, 1, 1, 0, NULL, arguments, NULL));
    check(CUDA_CALL(cuMemcpyDtoH, results, x, count * sizeof(float)));
    check(CUDA_CALL(cuMemFree, x));
    check(CUDA_CALL(cuModuleUnload, module));
}

static int run_and_compare(const char *ptx) {
    float inputs[COUNT], results[COUNT] = {0};
    for (int i = 0; i < COUNT; i++)
        inputs[i] = (float)(i % 101 - 50) / 2;
    launch(ptx, inputs, results, COUNT);
    int wrong = 0;
    for (int i = 0; i < COUNT; i++) {
        float expected = 0;
        for (int term = 0; term <= DEGREE; term++)
            expected = expected * inputs[i] + coefficients[term];
        wrong += results[i] != expected;
    }
    fprintf(stderr, "%d of %d results are right\n", COUNT - wrong, COUNT);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(void) {
    int capability;
    CUresult opened = cuda_open_device(&capability);
    mcl_context *context = mcl_create_context(NULL, NULL);
    if (!context)
        return EXIT_FAILURE;
    const char *ptx = compile(context, opened == CUDA_SUCCESS ? capability : CAPABILITY_WITHOUT_GPU);
    fputs(ptx, stdout);
    if (opened != CUDA_SUCCESS)
        fprintf(stderr, "No GPU, so the kernel was not run: %s\n", cuda_error_name(opened));
    int status = opened == CUDA_SUCCESS ? run_and_compare(ptx) : EXIT_SKIPPED;
    mcl_destroy_context(context);
    return status;
}
