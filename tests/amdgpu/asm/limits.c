// Past a limit there is one clear error; below it, long chains need no deep stack.
#include "mc/asm/assembler.h"
#include "tests/amdgpu/asm/files.h"

static void assert_refused(const char *source, mcl_format format, const char *words) {
    made result = make(slice_of(source), GFX900, format);
    assert_int_equal(result.status, MCL_BAD_INPUT);
    assert_contains(result.log, words);
    assert_int_equal(text_count(result.log, "error: "), 1);
}

static const char *nested(const char *open, size_t depth, const char *close) {
    return text_format(".byte %s1%s", text_repeat(open, depth), text_repeat(close, depth));
}

TEST(nesting) {
    assert_refused(".macro m\nm\nm\n.endm\nm", MCL_OBJECT, "nested at most 256 deep");
    assert_refused(".include \"self.inc\"", MCL_OBJECT, "(247 more of these)");
    assert_contains(describe(object_of(nested("(", MC_MOST_NESTING, ")"))), "ax/4 01");
    assert_refused(nested("(", MC_MOST_NESTING + 1, ")"), MCL_OBJECT, "nested at most 256 deep");
    assert_refused(nested("-", 100000, ""), MCL_OBJECT, "nested at most");
    assert_refused(nested("max(", 100000, ")"), MCL_OBJECT, "nested at most");
    assert_refused(text_format(".long 0%s", text_repeat("+x", 100000)), MCL_OBJECT, "at most 1000 operators");
    assert_contains(describe(object_of(
                        text_format("%s.byte 1\n%s", text_repeat(".if 1\n", 100000), text_repeat(".endif\n", 100000)))),
                    "ax/4 01");
}

TEST(expansion) {
    assert_refused(".rept 1 << 40\n.endr", MCL_OBJECT, "more than 256 MiB");
    assert_refused(".rept 0x7fffffffffffffff\ns_nop 0\n.endr", MCL_OBJECT, "more than 256 MiB");
    const char *wide = text_format(".macro m a\n;%s\n.endm\n.rept 1000\nm \"%s\"\n.endr", text_repeat("\\a ", 1000),
                                   text_repeat("x", 10000));
    assert_refused(wide, MCL_OBJECT, "more than 256 MiB");
    const char *parameters = "";
    for (int i = 0; i <= MC_MOST_PARAMETERS; i++)
        parameters = text_format("%s p%d", parameters, i);
    assert_refused(text_format(".macro m%s\n.endm", parameters), MCL_OBJECT, "at most 256 parameters");
}

TEST(sizes) {
    assert_refused(".zero (1 << 28) + 1", MCL_OBJECT, "at most 256 MiB");
    assert_refused(".fill 1 << 62, 8, 1", MCL_OBJECT, "at most 256 MiB");
    assert_refused(".org 1 << 40", MCL_OBJECT, "at most 256 MiB");
    assert_refused(".bss\n.zero 1 << 48\n.zero 1", MCL_OBJECT, "larger than the address space");
    assert_refused(".comm a, 1 << 48\n.comm b, 1", MCL_CODE_OBJECT, "larger than the address space");
    assert_refused(".rept 30000\n.section s\\+\n.endr", MCL_OBJECT, "at most 20000 sections");
    assert_refused(".rept 100\n.section s\\+, \"a\"\n.p2align 24\n.byte 1\n.endr", MCL_CODE_OBJECT,
                   "larger than 512 MiB");
    assert_contains(describe(code_object_of(".bss\n.zero 1 << 40")), "section .bss wa/1 1099511627776 zeros");
}

static void count_message(void *user, const mcl_diagnostic *diagnostic) {
    (void)diagnostic;
    ++*(int *)user;
}

TEST(endless_messages_are_cut_short) {
    int count = 0;
    mcl_context *context = context_with(GFX900);
    mcl_set_diagnostic_handler(context, count_message, &count);
    assert_int_equal(make_with(context, SLICE(".rept 20000\n.print \"\"\n.endr"), MCL_OBJECT).status, MCL_OK);
    mcl_destroy_context(context);
    assert_int_equal(count, MC_MOST_REMARKS + 1);
    assert_contains(make(SLICE(".rept 10000000\n.err\n.endr"), GFX900, MCL_OBJECT).log, "there are more errors");
}

static const char *kernels_sharing_a_mebibyte(int count) {
    return text_format(".rept %d\nk\\+:\n.size k\\+, 1 << 20\n.endr\nv_mov_b32 v9, 0\n.fill 1 << 18, 4, 0xbf800000\n"
                       ".rodata\n.rept %d\n.amdhsa_kernel k\\+\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n"
                       ".end_amdhsa_kernel\n.endr",
                       count, count);
}

TEST(kernels_that_overlap) {
    made few = make(slice_of(kernels_sharing_a_mebibyte(2)), GFX900, MCL_OBJECT);
    assert_int_equal(few.status, MCL_OK);
    assert_int_equal(text_count(few.log, "uses v9"), 2);
    assert_refused(kernels_sharing_a_mebibyte(10000), MCL_OBJECT,
                   "with 'k512' their sizes add up to more than 512 MiB");
    assert_refused(kernels_sharing_a_mebibyte(10000), MCL_ASSEMBLY, "the kernels overlap");
}

TEST(work_that_would_be_quadratic) {
    const char *line = text_format(".macro m a\n.long \\a%s\n.endm\nm 0\n.Lx = 0", text_repeat(", .Lx", 200000));
    assert_int_equal(mc_find_section(read_object(object_of(line)), SLICE(".text"))->size, 800004);

    // Each turn moves the root of the chain one further.
    const char *chain =
        text_format("v = r0\n.rept 100\nv = v%s\n.endr\n.altmacro\n.macro link a, b\nr\\a = r\\b\n.long v\n.endm\n"
                    ".rept 10000\nlink \\+, %%\\+ + 1\n.endr",
                    text_repeat("*1", 900));
    assert_refused(chain, MCL_OBJECT, "steps to evaluate");
}

// As a call graph gives them: each depends twice on the one before, and the first is defined last.
TEST(a_long_chain_of_variables) {
    const char *source = ".Lv = .Lroot\n.rept 100000\n.Lv = max(.Lv, .Lv + 1)\n.endr\n.long .Lv\n.Lroot = 1";
    assert_string_equal(describe(object_of(source)), "section .text ax/4 a1860100\n");
}

RUN_TESTS(cmocka_unit_test(kernels_that_overlap), cmocka_unit_test(work_that_would_be_quadratic),
          cmocka_unit_test(nesting), cmocka_unit_test(expansion), cmocka_unit_test(sizes),
          cmocka_unit_test(endless_messages_are_cut_short), cmocka_unit_test(a_long_chain_of_variables))
