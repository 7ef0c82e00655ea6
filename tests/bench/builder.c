// Times builder calls to checked PTX on a reused context, beside snprintf writing the same text, which is what a JIT
// without this library does. scripts/bench runs it. Each line of output is: instructions, our seconds, snprintf's.
// The last line is the seconds for a kernel of typed operations.
#include <mclower.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// The kernel is a head, some groups that each load, compute and store one element, and a tail.
enum { FIXED_INSTRUCTIONS = 15, GROUP_INSTRUCTIONS = 5, ROUNDS = 15, INSTRUCTIONS_PER_ROUND = 1000000, LINE_SIZE = 64 };

typedef struct opcodes {
    mcl_opcode block, block_size, thread, multiply_add, widen, add, to_global, fma, add_float, maximum;
} opcodes;

static opcodes find_opcodes(mcl_builder *b) {
    return (opcodes){
        mcl_find_opcode(b, "INT_PTX_SREG_CTAID_x"), mcl_find_opcode(b, "INT_PTX_SREG_NTID_x"),
        mcl_find_opcode(b, "INT_PTX_SREG_TID_x"),   mcl_find_opcode(b, "MAD_LO_S32rrr"),
        mcl_find_opcode(b, "MUL_WIDEu32_ri"),       mcl_find_opcode(b, "ADD64rr"),
        mcl_find_opcode(b, "cvta_to_global_64"),    mcl_find_opcode(b, "FMA_F32rrr"),
        mcl_find_opcode(b, "FADD_rnf32ri"),         mcl_find_opcode(b, "MAX_f32_rr"),
    };
}

static mcl_output build(mcl_context *context, const opcodes *op, int groups) {
    mcl_builder *b = mcl_begin_module(context);
    mcl_kernel(b, "scale", (mcl_type[]){MCL_PTR, MCL_F32, MCL_U32}, 3);
    mcl_value body = mcl_new_block(b), done = mcl_new_block(b);
    mcl_value data = mcl_parameter(b, 0), factor = mcl_parameter(b, 1), count = mcl_parameter(b, 2);
    mcl_value block = mcl_op(b, op->block, NULL, 0), size = mcl_op(b, op->block_size, NULL, 0);
    mcl_value thread = mcl_op(b, op->thread, NULL, 0);
    mcl_value index = mcl_op(b, op->multiply_add, (mcl_value[]){block, size, thread}, 3);
    mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_LT, index, count), body, done);

    mcl_set_block(b, body);
    mcl_value offset = mcl_op(b, op->widen, (mcl_value[]){index, mcl_int(4 * (int64_t)groups)}, 2);
    mcl_value base = mcl_op(b, op->to_global, &data, 1);
    mcl_value place = mcl_op(b, op->add, (mcl_value[]){base, offset}, 2);
    for (int i = 0; i < groups; i++) {
        mcl_value x = mcl_load(b, MCL_F32, MCL_SPACE_GLOBAL, place, 4 * i);
        mcl_value y = mcl_op(b, op->fma, (mcl_value[]){x, factor, x}, 3);
        y = mcl_op(b, op->add_float, (mcl_value[]){y, mcl_f32((float)i)}, 2);
        mcl_store(b, MCL_F32, MCL_SPACE_GLOBAL, place, 4 * i, mcl_op(b, op->maximum, (mcl_value[]){y, x}, 2));
    }
    mcl_branch(b, done);
    mcl_set_block(b, done);
    mcl_return(b, mcl_none());

    mcl_output ptx;
    if (mcl_finish_module(b, MCL_ASSEMBLY, &ptx) != MCL_OK) {
        fputs(mcl_log(context), stderr);
        exit(1);
    }
    return ptx;
}

// A kernel of 20 typed operations, which go through the selector.
static void build_typed(mcl_context *context) {
    mcl_builder *b = mcl_begin_module(context);
    mcl_kernel(b, "scale", (mcl_type[]){MCL_PTR, MCL_F32, MCL_U32}, 3);
    mcl_value body = mcl_new_block(b), done = mcl_new_block(b), x;
    mcl_value data = mcl_argument(b, 0), factor = mcl_argument(b, 1), count = mcl_argument(b, 2);
    mcl_value block = mcl_launch_number(b, MCL_BLOCK, 0), size = mcl_launch_number(b, MCL_BLOCK_SIZE, 0);
    mcl_value thread = mcl_launch_number(b, MCL_THREAD, 0);
    mcl_value index = MCL_DO(b, MCL_ADD, MCL_U32, MCL_DO(b, MCL_MUL, MCL_U32, block, size), thread);
    mcl_branch_if(b, mcl_test(b, MCL_U32, MCL_LT, index, count), body, done);
    mcl_set_block(b, body);
    mcl_value place = mcl_element(b, data, 4, MCL_U32, index);
    mcl_read(b, MCL_F32, place, mcl_none(), mcl_none(), &x, 1);
    mcl_value y = MCL_DO(b, MCL_ADD, MCL_F32, MCL_DO(b, MCL_FMA, MCL_F32, x, factor, x), mcl_f32(1));
    y = MCL_DO(b, MCL_MUL, MCL_F32, MCL_DO(b, MCL_SQRT, MCL_F32, MCL_DO(b, MCL_MAX, MCL_F32, y, x)), factor);
    mcl_write(b, MCL_F32, place, mcl_none(), &y, 1);
    mcl_branch(b, done);
    mcl_set_block(b, done);
    mcl_return(b, mcl_none());
    mcl_output ptx;
    if (mcl_finish_module(b, MCL_ASSEMBLY, &ptx) != MCL_OK) {
        fputs(mcl_log(context), stderr);
        exit(1);
    }
}

// One call for each instruction, as a code generator would make them.
#define PRINT(...) (out += snprintf(out, (size_t)(end - out), __VA_ARGS__))

static char *format_group(char *out, const char *end, int i) {
    int x = 7 + 4 * i;
    i ? PRINT("\tld.global.b32 \t%%r%d, [%%rd%d+%d];\n", x, 4, 4 * i)
      : PRINT("\tld.global.b32 \t%%r%d, [%%rd%d];\n", x, 4);
    PRINT("\tfma.rn.f32 \t%%r%d, %%r%d, %%r%d, %%r%d;\n", x + 1, x, 1, x);
    PRINT("\tadd.rn.f32 \t%%r%d, %%r%d, 0f%08X;\n", x + 2, x + 1, (unsigned)mcl_f32((float)i).bits);
    PRINT("\tmax.f32 \t%%r%d, %%r%d, %%r%d;\n", x + 3, x + 2, x);
    i ? PRINT("\tst.global.b32 \t[%%rd%d+%d], %%r%d;\n", 4, 4 * i, x + 3)
      : PRINT("\tst.global.b32 \t[%%rd%d], %%r%d;\n", 4, x + 3);
    return out;
}

static void format(char *out, const char *end, int groups) {
    const char *name = "scale";
    PRINT("// Generated by mclower\n\n.version %d.%d\n.target sm_%d\n.address_size 64\n\n", 7, 0, 80);
    PRINT("\n.visible .entry %s(\n\t.param .u64 .ptr .align 1 %s_param_%d,\n\t.param .f32 %s_param_%d,\n"
          "\t.param .u32 %s_param_%d\n)\n",
          name, name, 0, name, 1, name, 2);
    PRINT("{\n\t.reg .pred \t%%p<%d>;\n\t.reg .b32 \t%%r<%d>;\n\t.reg .b64 \t%%rd<%d>;\n\n", 2, 7 + 4 * groups, 5);
    PRINT("\tld.param.b64 \t%%rd%d, [%s_param_%d];\n", 1, name, 0);
    PRINT("\tld.param.b32 \t%%r%d, [%s_param_%d];\n", 1, name, 1);
    PRINT("\tld.param.b32 \t%%r%d, [%s_param_%d];\n", 2, name, 2);
    PRINT("\tmov.u32 \t%%r%d, %%ctaid.x;\n", 3);
    PRINT("\tmov.u32 \t%%r%d, %%ntid.x;\n", 4);
    PRINT("\tmov.u32 \t%%r%d, %%tid.x;\n", 5);
    PRINT("\tmad.lo.s32 \t%%r%d, %%r%d, %%r%d, %%r%d;\n", 6, 3, 4, 5);
    PRINT("\tsetp.lt.u32 \t%%p%d, %%r%d, %%r%d;\n", 1, 6, 2);
    PRINT("\t@%%p%d bra \t$L__BB0_%d;\n", 1, 1);
    PRINT("\tbra.uni \t$L__BB0_%d;\n$L__BB0_%d:\n", 2, 1);
    PRINT("\tmul.wide.u32 \t%%rd%d, %%r%d, %d;\n", 2, 6, 4 * groups);
    PRINT("\tcvta.to.global.u64 \t%%rd%d, %%rd%d;\n", 3, 1);
    PRINT("\tadd.s64 \t%%rd%d, %%rd%d, %%rd%d;\n", 4, 3, 2);
    for (int i = 0; i < groups; i++)
        out = format_group(out, end, i);
    PRINT("\tbra.uni \t$L__BB0_%d;\n$L__BB0_%d:\n\tret;\n}\n", 2, 2);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[static ROUNDS]) {
    qsort(times, ROUNDS, sizeof *times, compare_times);
    return times[ROUNDS / 2];
}

// The two take turns, so that a change in the machine's load falls on both.
static int measure(mcl_context *context, const opcodes *op, int groups) {
    int instructions = FIXED_INSTRUCTIONS + GROUP_INSTRUCTIONS * groups,
        repeats = INSTRUCTIONS_PER_ROUND / instructions / 10 + 1;
    size_t size = (size_t)(instructions + FIXED_INSTRUCTIONS) * LINE_SIZE;
    char *text = malloc(size);
    if (!text)
        return 1;
    double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = now();
        for (int i = 0; i < repeats; i++)
            build(context, op, groups);
        double middle = now();
        for (int i = 0; i < repeats; i++)
            format(text, text + size, groups);
        ours[round] = (middle - start) / repeats;
        theirs[round] = (now() - middle) / repeats;
    }
    int differs = strcmp(build(context, op, groups).data, text) != 0;
    if (differs)
        fputs("snprintf's text is not the library's, so the times can't be compared\n", stderr);
    else
        printf("%d %.9f %.9f\n", instructions, median(ours), median(theirs));
    free(text);
    return differs;
}

static void measure_typed(mcl_context *context) {
    enum { REPEATS = 2000 };
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = now();
        for (int i = 0; i < REPEATS; i++)
            build_typed(context);
        times[round] = (now() - start) / REPEATS;
    }
    printf("%.9f\n", median(times));
}

int main(void) {
    mcl_context *context = mcl_create_context(NULL, NULL);
    if (!context || mcl_set_option(context, "cpu", "sm_80") != MCL_OK)
        return 1;
    opcodes op = find_opcodes(mcl_begin_module(context));
    int failed = measure(context, &op, 1) || measure(context, &op, 1997) || measure(context, &op, 19997);
    measure_typed(context);
    mcl_destroy_context(context);
    return failed;
}
