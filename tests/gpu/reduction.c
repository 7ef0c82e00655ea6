// A tree reduction in shared memory: each block sums its inputs, with a barrier before each round.
#include "tests/gpu/gpu.h"

enum { BLOCKS = 3, THREADS = 256 };

// Each round, the threads below `stride` add the element that far above their own. Afterwards the sum is in the first.
static void build_rounds(mcl_builder *b, mcl_value thread, mcl_value own) {
    mcl_value entry = mcl_current_block(b);
    mcl_value round = mcl_new_block(b), add = mcl_new_block(b), next = mcl_new_block(b), after = mcl_new_block(b);
    mcl_branch(b, round);

    mcl_set_block(b, round);
    mcl_value stride = mcl_phi(b, MCL_U32);
    MCL_OP(b, "BARRIER_CTA_SYNC_ALIGNED_ALL_i", mcl_int(0));
    mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_LT, thread, stride), add, next);

    mcl_set_block(b, add);
    mcl_value partner = MCL_OP(b, "MAD_WIDE_U32rir", stride, mcl_int(WORD), own);
    mcl_value mine = mcl_load(b, MCL_U32, MCL_SPACE_SHARED, own, 0);
    mcl_value theirs = mcl_load(b, MCL_U32, MCL_SPACE_SHARED, partner, 0);
    mcl_store(b, MCL_U32, MCL_SPACE_SHARED, own, 0, MCL_OP(b, "ADD32rr", mine, theirs));
    mcl_branch(b, next);

    mcl_set_block(b, next);
    mcl_value half = MCL_OP(b, "SRL32_ri", stride, mcl_int(1));
    mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_NE, half, mcl_int(0)), round, after);
    mcl_phi_input(b, stride, mcl_int(THREADS / 2), entry);
    mcl_phi_input(b, stride, half, next);

    mcl_set_block(b, after);
}

// block_sums(const uint32_t *inputs, uint32_t *sums)
static void build_block_sums(mcl_builder *b, const char *kernel) {
    mcl_value partial = mcl_variable(b, "partial", MCL_SPACE_SHARED, THREADS * WORD, WORD, NULL);
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR, MCL_PTR}, 2);
    mcl_value thread = MCL_OP(b, "INT_PTX_SREG_TID_x");
    mcl_value own = MCL_OP(b, "MAD_WIDE_U32rir", thread, mcl_int(WORD), mcl_address(b, partial));
    mcl_value input = mcl_load(b, MCL_U32, MCL_SPACE_GLOBAL, gpu_element(b, 0, gpu_thread_index(b), WORD), 0);
    mcl_store(b, MCL_U32, MCL_SPACE_SHARED, own, 0, input);
    build_rounds(b, thread, own);

    // The first thread wrote the sum itself, so it needs no barrier to read it.
    mcl_value write = mcl_new_block(b), done = mcl_new_block(b);
    mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_EQ, thread, mcl_int(0)), write, done);
    mcl_set_block(b, write);
    mcl_value sum = mcl_load(b, MCL_U32, MCL_SPACE_SHARED, partial, 0);
    mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, gpu_element(b, 1, MCL_OP(b, "INT_PTX_SREG_CTAID_x"), WORD), 0, sum);
    mcl_branch(b, done);
    mcl_set_block(b, done);
    mcl_return(b, mcl_none());
}

static void check_block_sums(void) {
    uint32_t inputs[BLOCKS * THREADS], sums[BLOCKS], expected[BLOCKS] = {0};
    for (uint32_t i = 0; i < COUNT_OF(inputs); i++) {
        inputs[i] = gpu_scramble(i);
        expected[i / THREADS] += inputs[i];
    }
    CUdeviceptr input_buffer = gpu_upload(inputs, sizeof inputs), sum_buffer = gpu_output(sizeof sums);
    gpu_launch(BLOCKS, THREADS, (void *[]){&input_buffer, &sum_buffer});
    gpu_download(sums, sum_buffer, sizeof sums);
    assert_memory_equal(sums, expected, sizeof sums);
}

const gpu_case gpu_reduction_cases[] = {
    {.kernel = "block_sums", .build = build_block_sums, .check = check_block_sums},
    {0},
};
