// Atomics, with results that don't depend on the order of the threads.
#include "tests/gpu/gpu.h"

enum { BLOCKS = 4, THREADS = 128, COUNT = BLOCKS * THREADS, BINS = 16 };

static void check_histogram(void) {
    uint8_t inputs[COUNT];
    uint32_t bins[BINS] = {0}, expected[BINS] = {0};
    for (uint32_t i = 0; i < COUNT; i++) {
        inputs[i] = (uint8_t)(gpu_scramble(i) >> 24);
        expected[inputs[i] >> 4]++;
    }
    CUdeviceptr input_buffer = gpu_upload(inputs, sizeof inputs), bin_buffer = gpu_upload(bins, sizeof bins);
    gpu_launch(BLOCKS, THREADS, (void *[]){&input_buffer, &bin_buffer});
    gpu_download(bins, bin_buffer, sizeof bins);
    assert_memory_equal(bins, expected, sizeof bins);
}

typedef struct totals {
    uint32_t next_ticket, owner, winners;
    int32_t lowest;
    float halves;
} totals;

enum { FIRST_TICKET = 1000, NOBODY = -1, BIAS = -200 };

// contest(uint32_t *tickets): each thread draws a ticket, and tries to become the owner, which only one can.
static void build_contest(mcl_builder *b, const char *kernel) {
    const totals initial = {.next_ticket = FIRST_TICKET, .owner = (uint32_t)NOBODY};
    mcl_value all = mcl_variable(b, "totals", MCL_SPACE_GLOBAL, sizeof initial, _Alignof(totals), &initial);
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR}, 1);
    mcl_value thread = gpu_thread_index(b);

    mcl_value ticket = MCL_OP(b, "INT_PTX_ATOM_ADD_32_Gi", all, mcl_int(offsetof(totals, next_ticket)), mcl_int(1));
    mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, gpu_element(b, 0, thread, WORD), 0, ticket);

    mcl_value owner = MCL_OP(b, "INT_PTX_ATOM_CAS_32_ir", all, mcl_int(offsetof(totals, owner)), mcl_int(NOBODY),
                             thread, mcl_int(MCL_ORDER_WEAK), mcl_int(MCL_SCOPE_THREAD), mcl_int(MCL_SPACE_GLOBAL));
    mcl_value has_won = mcl_compare(b, MCL_S32, MCL_EQ, owner, mcl_int(NOBODY));
    mcl_value wins = MCL_OP(b, "SELP_b32ii", mcl_int(1), mcl_int(0), has_won);
    MCL_OP(b, "INT_PTX_ATOM_ADD_32_Gr", all, mcl_int(offsetof(totals, winners)), wins);

    mcl_value biased = MCL_OP(b, "ADD32ri", thread, mcl_int(BIAS));
    MCL_OP(b, "INT_PTX_ATOMIC_MIN_32_Gr", all, mcl_int(offsetof(totals, lowest)), biased);
    MCL_OP(b, "INT_PTX_ATOM_ADD_F32_Gi", all, mcl_int(offsetof(totals, halves)), mcl_f32(0.5F));
    mcl_return(b, mcl_none());
}

static void check_contest(void) {
    uint32_t tickets[COUNT], holders[COUNT] = {0};
    CUdeviceptr ticket_buffer = gpu_output(sizeof tickets), variable = 0;
    gpu_launch(BLOCKS, THREADS, (void *[]){&ticket_buffer});
    gpu_download(tickets, ticket_buffer, sizeof tickets);
    for (int i = 0; i < COUNT; i++) {
        assert_in_range(tickets[i], FIRST_TICKET, FIRST_TICKET + COUNT - 1);
        assert_int_equal(++holders[tickets[i] - FIRST_TICKET], 1);
    }

    totals result;
    size_t size = 0;
    GPU(cuModuleGetGlobal, &variable, &size, gpu_module(), "totals");
    assert_int_equal(size, sizeof result);
    gpu_download(&result, variable, sizeof result);
    assert_int_equal(result.next_ticket, FIRST_TICKET + COUNT);
    assert_in_range(result.owner, 0, COUNT - 1);
    assert_int_equal(result.winners, 1);
    assert_int_equal(result.lowest, BIAS);
    assert_int_equal(gpu_float_bits(result.halves), gpu_float_bits(COUNT * 0.5F));
}

const gpu_case gpu_atomic_cases[] = {
    {.kernel = "histogram", .mir_path = "tests/gpu/histogram.mir", .check = check_histogram},
    {.kernel = "contest", .build = build_contest, .check = check_contest},
    {0},
};
