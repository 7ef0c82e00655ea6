// !nvvm.annotations, as older front ends write them, say the same as the attributes that replaced them.
#include "tests/common/lowering.h"
#include "tests/common/system.h"

static void assert_equivalent(const char *head, const char *annotations, const char *modern_head,
                              const char *directive) {
    const char *frame = MIR_MODULE("define HEAD { ret void } !nvvm.annotations = !{ENTRIES}", "");
    const char *ptx = ptx_of(text_replace(text_replace(frame, "HEAD", head), "ENTRIES", annotations), "cpu=sm_90");
    assert_same_text(ptx, ptx_of(text_replace(text_replace(frame, "HEAD", modern_head), "ENTRIES", ""), "cpu=sm_90"),
                     annotations);
    assert_contains(ptx, directive);
    assert_assembles(ptx);
}

TEST(kernels_and_their_bounds) {
    assert_equivalent("void @f()", "!{void ()* bitcast (ptr @f to void ()*), !\"kernel\", i32 1}",
                      "ptx_kernel void @f()", ".entry f()");
    assert_equivalent("ptx_kernel void @f()", "!{ptr @f, !\"reqntidz\", i32 2}, !{ptr @f, !\"reqntidx\", i32 16}",
                      "ptx_kernel void @f() \"nvvm.reqntid\"=\"0x10, 1, 2\"", ".reqntid 16, 1, 2");
    assert_equivalent("ptx_kernel void @f()", "!{ptr @f, !\"cluster_max_blocks\", i32 4}",
                      "ptx_kernel void @f() \"nvvm.maxclusterrank\"=\"4\"", ".maxclusterrank 4");
}

TEST(a_parameter_s_alignment) {
    assert_equivalent("void @f(i32, [2 x i32])", "!{ptr @f, !\"align\", i32 u0x20010}",
                      "void @f(i32, [2 x i32] alignstack(16))", ".param .align 16 .b8 f_param_1[8]");
}

TEST(what_changes_no_declaration_is_passed_over) {
    assert_equivalent("void @f()",
                      "!{null, !\"kernel\", i32 1}, !{}, !{ptr @f, !\"grid_constant\", !{i32 1}, !\"kernel\", i32 0}",
                      "void @f()", ".func f() {");
}

RUN_TESTS(cmocka_unit_test(kernels_and_their_bounds), cmocka_unit_test(a_parameter_s_alignment),
          cmocka_unit_test(what_changes_no_declaration_is_passed_over))
