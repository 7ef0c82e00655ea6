// Integer and float arithmetic. Each float instruction here is correctly rounded, so the host gives the same bits.
#include "tests/gpu/gpu.h"

#include <math.h>

enum { BLOCKS = 2, THREADS = 64, COUNT = BLOCKS * THREADS };

// The last threads are past the end, and must leave their elements alone.
static void check_saxpy(void) {
    int32_t n = COUNT - 5;
    float a = 1.7F, x[COUNT], y[COUNT], results[COUNT];
    for (int i = 0; i < COUNT; i++) {
        x[i] = (float)i / 3;
        y[i] = 100 - (float)i / 7;
    }
    CUdeviceptr x_buffer = gpu_upload(x, sizeof x), y_buffer = gpu_upload(y, sizeof y);
    gpu_launch(BLOCKS, THREADS, (void *[]){&n, &a, &x_buffer, &y_buffer});
    gpu_download(results, y_buffer, sizeof results);
    for (int i = 0; i < COUNT; i++)
        assert_int_equal(gpu_float_bits(results[i]), gpu_float_bits(i < n ? fmaf(a, x[i], y[i]) : y[i]));
}

// A thread's inputs, and what it makes of them.
typedef struct integers {
    uint32_t left, right;
    uint32_t sum, difference, product, high_product, quotient, remainder, unsigned_quotient, masked;
    uint32_t is_less, is_below;
    int64_t wide;
} integers;

static void build_integers(mcl_builder *b, const char *kernel) {
    static const struct {
        const char *opcode;
        int32_t offset;
    } operations[] = {
        {"ADD32rr", offsetof(integers, sum)},
        {"SUB32rr", offsetof(integers, difference)},
        {"MULT32rr", offsetof(integers, product)},
        {"MUL_HI_U32rr", offsetof(integers, high_product)},
        {"SDIV32rr", offsetof(integers, quotient)},
        {"SREM32rr", offsetof(integers, remainder)},
        {"UDIV32rr", offsetof(integers, unsigned_quotient)},
    };
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR}, 1);
    mcl_value row = gpu_element(b, 0, gpu_thread_index(b), sizeof(integers));
    mcl_value left = mcl_load(b, MCL_U32, MCL_SPACE_GLOBAL, row, offsetof(integers, left));
    mcl_value right = mcl_load(b, MCL_U32, MCL_SPACE_GLOBAL, row, offsetof(integers, right));
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, row, operations[i].offset,
                  MCL_OP(b, operations[i].opcode, left, right));

    mcl_value masked = MCL_OP(b, "AND_b32ri", left, mcl_int(-256));
    mcl_value is_less = MCL_OP(b, "SELP_b32ii", mcl_int(1), mcl_int(0), mcl_compare(b, MCL_S32, MCL_LT, left, right));
    mcl_value is_below = MCL_OP(b, "SELP_b32ii", mcl_int(1), mcl_int(0), mcl_compare(b, MCL_U32, MCL_LT, left, right));
    mcl_value wide = MCL_OP(b, "ADD64ri", MCL_OP(b, "MUL_WIDEs32_rr", left, right), mcl_int(-0x123456789A));
    mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, row, offsetof(integers, masked), masked);
    mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, row, offsetof(integers, is_less), is_less);
    mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, row, offsetof(integers, is_below), is_below);
    mcl_store(b, MCL_S64, MCL_SPACE_GLOBAL, row, offsetof(integers, wide), wide);
    mcl_return(b, mcl_none());
}

static void check_integer_row(const integers *row, uint32_t left, uint32_t right) {
    int32_t signed_left = (int32_t)left, signed_right = (int32_t)right;
    assert_int_equal(row->sum, left + right);
    assert_int_equal(row->difference, left - right);
    assert_int_equal(row->product, left * right);
    assert_int_equal(row->high_product, (uint64_t)left * right >> 32);
    assert_int_equal(row->quotient, (uint32_t)(signed_left / signed_right));
    assert_int_equal(row->remainder, (uint32_t)(signed_left % signed_right));
    assert_int_equal(row->unsigned_quotient, left / right);
    assert_int_equal(row->masked, left & 0xFFFFFF00);
    assert_int_equal(row->is_less, signed_left < signed_right);
    assert_int_equal(row->is_below, left < right);
    assert_int_equal(row->wide, (int64_t)signed_left * signed_right - 0x123456789A);
}

static void check_integers(void) {
    integers inputs[COUNT], results[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        uint32_t divisor = gpu_scramble(COUNT + i) >> (1 + i % 24) | 2; // so neither 0 nor -1
        inputs[i] = (integers){.left = gpu_scramble(i), .right = i % 3 ? divisor : -divisor};
    }
    CUdeviceptr rows = gpu_upload(inputs, sizeof inputs);
    gpu_launch(BLOCKS, THREADS, (void *[]){&rows});
    gpu_download(results, rows, sizeof results);
    for (int i = 0; i < COUNT; i++)
        check_integer_row(&results[i], inputs[i].left, inputs[i].right);
}

typedef struct floats {
    float left, right;
    float sum, quotient, root, tenth;
    double wide;
    int32_t truncated;
} floats;

// Neither constant is short in decimal or in binary, so a lost bit shows.
static const float tenth = 0.1F;
static const double third = 1.0 / 3;

static void build_floats(mcl_builder *b, const char *kernel) {
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR}, 1);
    mcl_value row = gpu_element(b, 0, gpu_thread_index(b), sizeof(floats));
    mcl_value left = mcl_load(b, MCL_F32, MCL_SPACE_GLOBAL, row, offsetof(floats, left));
    mcl_value right = mcl_load(b, MCL_F32, MCL_SPACE_GLOBAL, row, offsetof(floats, right));
    mcl_value wide = MCL_OP(b, "FADD_rnf64ri", MCL_OP(b, "CVT_f64_f32", left), mcl_f64(third));
    mcl_value truncated = MCL_OP(b, "CVT_s32_f32", left, mcl_int(MCL_ROUND_RZI));
    mcl_store(b, MCL_F32, MCL_SPACE_GLOBAL, row, offsetof(floats, sum), MCL_OP(b, "FADD_rnf32rr", left, right));
    mcl_store(b, MCL_F32, MCL_SPACE_GLOBAL, row, offsetof(floats, quotient), MCL_OP(b, "FDIV32rr_prec", left, right));
    mcl_store(b, MCL_F32, MCL_SPACE_GLOBAL, row, offsetof(floats, root), MCL_OP(b, "FSQRTf32", right));
    mcl_store(b, MCL_F32, MCL_SPACE_GLOBAL, row, offsetof(floats, tenth),
              MCL_OP(b, "FMUL_rnf32ri", left, mcl_f32(tenth)));
    mcl_store(b, MCL_F64, MCL_SPACE_GLOBAL, row, offsetof(floats, wide), wide);
    mcl_store(b, MCL_S32, MCL_SPACE_GLOBAL, row, offsetof(floats, truncated), truncated);
    mcl_return(b, mcl_none());
}

static void check_floats(void) {
    floats inputs[COUNT], results[COUNT];
    for (uint32_t i = 0; i < COUNT; i++)
        inputs[i] = (floats){.left = (float)(int32_t)gpu_scramble(i) / 1e6F, .right = (float)(i + 1) / 7};
    inputs[0].left = -0.0F;
    inputs[1].left = 0x1p-130F; // subnormal
    CUdeviceptr rows = gpu_upload(inputs, sizeof inputs);
    gpu_launch(BLOCKS, THREADS, (void *[]){&rows});
    gpu_download(results, rows, sizeof results);
    for (int i = 0; i < COUNT; i++) {
        float left = inputs[i].left, right = inputs[i].right;
        assert_int_equal(gpu_float_bits(results[i].sum), gpu_float_bits(left + right));
        assert_int_equal(gpu_float_bits(results[i].quotient), gpu_float_bits(left / right));
        assert_int_equal(gpu_float_bits(results[i].root), gpu_float_bits(sqrtf(right)));
        assert_int_equal(gpu_float_bits(results[i].tenth), gpu_float_bits(left * tenth));
        assert_true(results[i].wide == (double)left + third);
        assert_int_equal(results[i].truncated, (int32_t)left);
    }
}

const gpu_case gpu_arithmetic_cases[] = {
    {.kernel = "saxpy", .mir_path = "examples/saxpy.mir", .check = check_saxpy},
    {.kernel = "integers", .build = build_integers, .check = check_integers},
    {.kernel = "floats", .build = build_floats, .check = check_floats},
    {0},
};
