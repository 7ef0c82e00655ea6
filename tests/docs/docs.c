// Runs the code that the README and the guides show. The build cuts it out of the pages.
#include "tests/common/lowering.h"
#include "tests/common/system.h"

const char *lower_mir(mcl_context *context, const char *mir);
int errors_in(mcl_context *context, const char *mir);
mcl_output assemble(mcl_context *context, const char *source, char *macros, int tile);
void build_sum(mcl_builder *b);
void build_powers(mcl_builder *b);
void build_rounding(mcl_builder *b);
void build_calls(mcl_builder *b);

#include "api.inc"

static const char *const modules[] = {
#include "mir.inc"
};

TEST(the_readme_builds_a_kernel) {
#include "readme.inc"
    assert_contains(ptx.data, "0f40400000; st.global.b32");
    assert_assembles(ptx.data);
    mcl_destroy_context(context);
}

TEST(each_module_of_the_mir_guide_lowers) {
    static const char *const landmarks[] = {"setp.ge.u32", "st.local.b32 [%SPL]", "call.uni (retval0), next, (param0);",
                                            "txq.width.b32 %r1, [picture];"};
    assert_int_equal(COUNT_OF(modules), COUNT_OF(landmarks));
    for (size_t i = 0; i < COUNT_OF(landmarks); i++) {
        assert_contains(ptx_of(modules[i], ""), landmarks[i]);
        assert_assembles(ptx_of(modules[i], ""));
    }
}

TEST(the_library_guide_lowers_text) {
    mcl_context *context = context_with("");
    assert_contains(lower_mir(context, MIR_CODE("EXIT")), ".target sm_80");
    assert_int_equal(errors_in(context, MIR_CODE("EXIT 1" NL "EXITS")), 2);
    mcl_destroy_context(context);
}

TEST(the_library_guide_assembles) {
    if (!strstr(mcl_targets(), "amdgpu"))
        skip();
    mcl_context *context = context_with("");
    char macros[] = ".macro pause\ns_nop TILE\n.endm\n";
    mcl_output output = assemble(context, ".include \"macros.s\"\npause\n", macros, 9);
    assert_int_equal(mcl_lower(context, "k.hsaco", output.data, output.size, MCL_ASSEMBLY, &output), MCL_OK);
    assert_contains(output.data, "s_nop 9");
    mcl_destroy_context(context);
}

TEST(the_library_guide_builds_kernels) {
    static const struct {
        void (*build)(mcl_builder *b);
        const char *landmark;
    } kernels[] = {
        {build_sum, ".loc 1 12 5 mad.wide.u32"},
        {build_powers, "st.global.b16"},
        {build_rounding, "cvt.rni.ftz.s32.f32"},
        {build_calls, ".maxntid 128"},
    };
    for (size_t i = 0; i < COUNT_OF(kernels); i++) {
        const char *ptx = ptx_of_built(kernels[i].build, "cpu=sm_80");
        assert_contains(ptx, kernels[i].landmark);
        assert_assembles(ptx);
    }
}

RUN_TESTS(cmocka_unit_test(the_readme_builds_a_kernel), cmocka_unit_test(each_module_of_the_mir_guide_lowers),
          cmocka_unit_test(the_library_guide_lowers_text), cmocka_unit_test(the_library_guide_assembles),
          cmocka_unit_test(the_library_guide_builds_kernels))
