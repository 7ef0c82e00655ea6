// PHIs whose copies are easy to get wrong: cycles, and values that are read after their loop. Each thread goes round
// its loop another number of times.
#include "tests/gpu/gpu.h"

enum { THREADS = 48, RING = 3 };

typedef struct rotation {
    uint32_t ring[RING];
    uint32_t count;
} rotation;

// The loop is one block, so its back edge is critical, and all its PHIs are read after it.
static void build_rotation(mcl_builder *b, const char *kernel) {
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR}, 1);
    mcl_value entry = mcl_current_block(b), loop = mcl_new_block(b), after = mcl_new_block(b);
    mcl_value thread = gpu_thread_index(b), ring[RING];
    mcl_branch(b, loop);

    mcl_set_block(b, loop);
    for (int i = 0; i < RING; i++)
        ring[i] = mcl_phi(b, MCL_U32);
    for (int i = 0; i < RING; i++) {
        mcl_phi_input(b, ring[i], mcl_int(100 + i), entry);
        mcl_phi_input(b, ring[i], ring[(i + 1) % RING], loop);
    }
    mcl_value count = mcl_phi(b, MCL_U32);
    mcl_phi_input(b, count, mcl_int(0), entry);
    mcl_phi_input(b, count, MCL_OP(b, "ADD32ri", count, mcl_int(1)), loop);
    mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_LT, count, thread), loop, after);

    mcl_set_block(b, after);
    mcl_value row = gpu_element(b, 0, thread, sizeof(rotation));
    for (int i = 0; i < RING; i++)
        mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, row, i * WORD, ring[i]);
    mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, row, offsetof(rotation, count), count);
    mcl_return(b, mcl_none());
}

static void check_rotation(void) {
    rotation results[THREADS];
    CUdeviceptr buffer = gpu_output(sizeof results);
    gpu_launch(1, THREADS, (void *[]){&buffer});
    gpu_download(results, buffer, sizeof results);
    for (uint32_t thread = 0; thread < THREADS; thread++) {
        assert_int_equal(results[thread].count, thread);
        for (uint32_t i = 0; i < RING; i++)
            assert_int_equal(results[thread].ring[i], 100 + (i + thread) % RING);
    }
}

static void check_fibonacci(void) {
    struct {
        uint64_t number;
        uint32_t sign, other_sign;
    } results[THREADS];
    CUdeviceptr buffer = gpu_output(sizeof results);
    gpu_launch(1, THREADS, (void *[]){&buffer});
    gpu_download(results, buffer, sizeof results);
    for (uint32_t thread = 0; thread < THREADS; thread++) {
        uint64_t number = thread < 2 ? thread : results[thread - 1].number + results[thread - 2].number;
        assert_int_equal(results[thread].number, number);
        assert_int_equal(results[thread].sign, thread % 2 ? '-' : '+');
        assert_int_equal(results[thread].other_sign, thread % 2 ? '+' : '-');
    }
}

const gpu_case gpu_phi_cases[] = {
    {.kernel = "rotation", .build = build_rotation, .check = check_rotation},
    {.kernel = "fibonacci", .mir_path = "tests/gpu/fibonacci.mir", .check = check_fibonacci},
    {0},
};
