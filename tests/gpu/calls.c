// The builder's calling convention, from both sides. Each kernel's first parameter has a word for each thread's result.
#include "tests/gpu/gpu.h"

enum { THREADS = 64 };

static void finish_kernel(mcl_builder *b, mcl_value result) {
    mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, gpu_element(b, 0, gpu_thread_index(b), WORD), 0, result);
    mcl_return(b, mcl_none());
}

// `extra` is the kernel's second argument, if it has one.
static void check_results(uint32_t (*expected)(uint32_t thread), void *extra) {
    uint32_t results[THREADS];
    CUdeviceptr buffer = gpu_output(sizeof results);
    gpu_launch(1, THREADS, (void *[]){&buffer, extra});
    gpu_download(results, buffer, sizeof results);
    for (uint32_t i = 0; i < THREADS; i++)
        assert_int_equal(results[i], expected(i));
}

// A function that gives the opcode's result for its two parameters.
static mcl_value define_operation(mcl_builder *b, const char *name, const char *opcode) {
    mcl_value function = mcl_function(b, name, MCL_U32, (const mcl_type[]){MCL_U32, MCL_U32}, 2);
    mcl_begin_body(b, function);
    mcl_value left = mcl_parameter(b, 0), right = mcl_parameter(b, 1);
    mcl_return(b, MCL_OP(b, opcode, left, right));
    return function;
}

// One callee comes before the kernel and one after it, which needs a declaration.
static void build_direct(mcl_builder *b, const char *kernel) {
    mcl_value subtract = define_operation(b, "subtract", "SUB32rr");
    mcl_value square = mcl_function(b, "square", MCL_U32, (const mcl_type[]){MCL_U32}, 1);
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR}, 1);
    mcl_value thread = gpu_thread_index(b);
    mcl_value squared = mcl_call(b, square, &thread, 1);
    finish_kernel(b, mcl_call(b, subtract, (const mcl_value[]){mcl_int(1000), squared}, 2));

    mcl_begin_body(b, square);
    mcl_value x = mcl_parameter(b, 0);
    mcl_return(b, MCL_OP(b, "MULT32rr", x, x));
}

static uint32_t expect_direct(uint32_t thread) {
    return 1000 - thread * thread;
}

static void check_direct(void) {
    check_results(expect_direct, NULL);
}

// Neighbours in a warp call different functions.
static void build_indirect(mcl_builder *b, const char *kernel) {
    mcl_value subtract = define_operation(b, "subtract", "SUB32rr");
    mcl_value multiply = define_operation(b, "multiply", "MULT32rr");
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR}, 1);
    mcl_value thread = gpu_thread_index(b);
    mcl_value is_odd = mcl_compare(b, MCL_U32, MCL_NE, MCL_OP(b, "AND_b32ri", thread, mcl_int(1)), mcl_int(0));
    mcl_value if_odd = mcl_address(b, multiply), if_even = mcl_address(b, subtract);
    mcl_value callee = MCL_OP(b, "SELP_b64rr", if_odd, if_even, is_odd);
    finish_kernel(b, mcl_call_indirect(b, subtract, callee, (const mcl_value[]){thread, mcl_int(7)}, 2));
}

static uint32_t expect_indirect(uint32_t thread) {
    return thread & 1 ? thread * 7 : thread - 7;
}

static void check_indirect(void) {
    check_results(expect_indirect, NULL);
}

// mix(int8_t, uint8_t, int16_t) gives the sum as an int16_t. It adds whole registers, so each byte must be extended.
static void build_small_integers(mcl_builder *b, const char *kernel) {
    mcl_value mix = mcl_function(b, "mix", MCL_S16, (const mcl_type[]){MCL_S8, MCL_U8, MCL_S16}, 3);
    mcl_begin_body(b, mix);
    mcl_value signed_byte = mcl_parameter(b, 0), unsigned_byte = mcl_parameter(b, 1);
    mcl_value bytes = MCL_OP(b, "ADD16rr", signed_byte, unsigned_byte);
    mcl_return(b, MCL_OP(b, "ADD16rr", bytes, mcl_parameter(b, 2)));

    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR, MCL_S8}, 2);
    mcl_value x = MCL_OP(b, "CVT_u16_u32", MCL_OP(b, "MULT32ri", gpu_thread_index(b), mcl_int(37)));
    mcl_value first = mcl_call(b, mix, (const mcl_value[]){x, x, mcl_int(-300)}, 3);
    mcl_value second = mcl_call(b, mix, (const mcl_value[]){mcl_parameter(b, 1), mcl_int(200), first}, 3);
    finish_kernel(b, MCL_OP(b, "CVT_s32_s16", second));
}

enum { SMALL_ARGUMENT = -100 };

static uint32_t expect_small_integers(uint32_t thread) {
    uint32_t x = thread * 37;
    return (uint32_t)((int8_t)x + (uint8_t)x - 300 + SMALL_ARGUMENT + 200);
}

static void check_small_integers(void) {
    int8_t argument = SMALL_ARGUMENT;
    check_results(expect_small_integers, &argument);
}

typedef struct line {
    int64_t base;
    uint32_t slope;
    uint8_t shift;
} line;

#define LINE_TYPE MCL_BYTES(sizeof(line), _Alignof(line))

static const line given_line = {.base = 0x1122334455667788, .slope = 0x89ABCDEF, .shift = 20};

static uint32_t evaluate(line l, uint32_t x) {
    return (uint32_t)(((uint64_t)l.base + (uint64_t)l.slope * x) >> l.shift);
}

static mcl_value define_evaluate(mcl_builder *b) {
    mcl_value function = mcl_function(b, "evaluate", MCL_U32, (const mcl_type[]){LINE_TYPE, MCL_U32}, 2);
    mcl_begin_body(b, function);
    mcl_value l = mcl_parameter(b, 0), x = mcl_parameter(b, 1);
    mcl_value base = mcl_load(b, MCL_S64, MCL_SPACE_PARAM, l, offsetof(line, base));
    mcl_value slope = mcl_load(b, MCL_U32, MCL_SPACE_PARAM, l, offsetof(line, slope));
    mcl_value shift = MCL_OP(b, "CVT_u32_u16", mcl_load(b, MCL_U8, MCL_SPACE_PARAM, l, offsetof(line, shift)));
    mcl_value sum = MCL_OP(b, "MAD_WIDE_U32rrr", slope, x, base);
    mcl_return(b, MCL_OP(b, "CVT_u32_u64", MCL_OP(b, "SRL64_rr", sum, shift)));
    return function;
}

// One structure is passed on from the kernel's own parameter, and one is made on the stack.
static void build_by_value(mcl_builder *b, const char *kernel) {
    mcl_value callee = define_evaluate(b);
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR, LINE_TYPE}, 2);
    mcl_value thread = gpu_thread_index(b);
    mcl_value first = mcl_call(b, callee, (const mcl_value[]){mcl_parameter(b, 1), thread}, 2);
    mcl_value local = mcl_stack(b, sizeof(line), _Alignof(line));
    mcl_store(b, MCL_S64, MCL_SPACE_GENERIC, local, offsetof(line, base), mcl_int(-5));
    mcl_store(b, MCL_U32, MCL_SPACE_GENERIC, local, offsetof(line, slope), first);
    mcl_store(b, MCL_U8, MCL_SPACE_GENERIC, local, offsetof(line, shift), mcl_int(3));
    finish_kernel(b, mcl_call(b, callee, (const mcl_value[]){local, thread}, 2));
}

static uint32_t expect_by_value(uint32_t thread) {
    return evaluate((line){.base = -5, .slope = evaluate(given_line, thread), .shift = 3}, thread);
}

static void check_by_value(void) {
    line argument = given_line;
    check_results(expect_by_value, &argument);
}

const gpu_case gpu_call_cases[] = {
    {.kernel = "direct_calls", .build = build_direct, .check = check_direct},
    {.kernel = "indirect_calls", .build = build_indirect, .check = check_indirect},
    {.kernel = "small_integers", .build = build_small_integers, .check = check_small_integers},
    {.kernel = "structures_by_value", .build = build_by_value, .check = check_by_value},
    {0},
};
