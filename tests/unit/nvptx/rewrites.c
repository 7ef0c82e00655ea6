// What is done to a function before it is printed: handles traced, parameters forwarded, PHIs and the frame lowered.
#include "tests/common/lowering.h"
#include "tests/common/system.h"

#define GLOBALS                                                                                                        \
    "@a = addrspace(1) global i64 0  @b = addrspace(1) global i64 0\n"                                                 \
    "  !nvvm.annotations = !{!{ptr @a, !\"texture\", i32 1}, !{ptr @b, !\"texture\", i32 1}}\n"                        \
    "  define void @f(ptr byval([2 x i32]), ...) { ret void }"

// `keys` are more of the function's.
static const char *lowered(const char *code, const char *keys) {
    const char *ptx = ptx_of(text_format(MIR_MODULE(GLOBALS, "%s") "isSSA: true\n%s\n", code, keys), "cpu=sm_80");
    assert_assembles(ptx);
    return ptx;
}

TEST(a_handle_is_traced_through_copies) {
    const char *code =
        "%0:b64 = texsurf_handles @a" NL "%1:b64 = COPY %0" NL "%2:b64 = ProxyRegB64 %1" NL "%3:b32 = TXQ_WIDTH_R %2";
    assert_contains(lowered(code, ""), ">; txq.width.b32 %r1, [a]; ret;");
    assert_contains(lowered(text_format("%s" NL "%%4:b64 = ADD64ri %%1, 1", code), ""),
                    ">; mov.u64 %rd1, a; mov.b64 %rd2, %rd1; txq.width.b32 %r1, [a]; add.s64 %rd4, %rd2, 1;");
}

TEST(a_handle_that_cannot_be_traced_stays_in_its_register) {
    assert_contains(lowered("%0:b64 = texsurf_handles @a" NL "%1:b64 = texsurf_handles @b" NL
                            "%2:b64 = SELP_b64rr %0, %1, undef %p:b1" NL "%3:b32 = TXQ_WIDTH_R %2",
                            ""),
                    "mov.u64 %rd1, a; mov.u64 %rd2, b; selp.b64 %rd3, %rd1, %rd2, %p1; txq.width.b32 %r1, [%rd3];");
}

TEST(a_by_value_parameter_is_forwarded_unless_its_address_escapes) {
    const char *code =
        "%0:b64 = MOV64_PARAM &f_param_0" NL "%1:b64 = COPY %0" NL "%2:b32 = LD_i32 0, 0, 5, 3, 32, -1, %1, 4";
    assert_contains(lowered(code, ""), ">; ld.param.b32 %r1, [f_param_0+4]; ret;");
    assert_contains(
        lowered(text_format("ST_i32 1, 0, 0, 5, 32, undef %%9:b64, 0" NL "%s" NL "ST_i32 1, 0, 0, 5, 32, %%1, 0", code),
                ""),
        "mov.b64 %rd2, f_param_0; mov.b64 %rd3, %rd2; ld.local.b32 %r1, [%rd3+4];");
}

TEST(the_variadic_part_has_a_name) {
    assert_contains(lowered("%0:b64 = MOV_B64_sym &f_vararg", ""),
                    ".param .align 8 .b8 f_vararg[] ) { .reg .b64 %rd<2>; mov.b64 %rd1, f_vararg;");
}

TEST(a_phi_s_undefined_inputs_are_not_copied) {
    const char *ptx =
        lowered("%0:b32 = MOV_B32_i 5" NL "GOTO %bb.2" NL "bb.1:" NL "%1:b32 = MOV_B32_i 6" NL "bb.2:" NL
                "DBG_VALUE %0, $noreg, !1, !DIExpression()" NL "%2:b32 = PHI %0, %bb.0, undef %1, %bb.1" NL
                "%3:b32 = PHI undef %0, %bb.0, undef %0, %bb.1",
                "");
    assert_contains(ptx, "mov.b32 %r1, 5; bra.uni $L__BB0_2; mov.b32 %r2, 6; $L__BB0_2: ret;");
}

TEST(the_frame_is_set_up_before_an_entry_s_copies_and_branch) {
    const char *ptx =
        lowered("GOTO %bb.1" NL "bb.1:" NL "%0:b64 = PHI $vrframe64, %bb.0" NL "%1:b64 = LEA_ADDRi64 %stack.0, 0",
                "stack: [ { id: 0, size: 0, alignment: 4 } ]");
    assert_contains(ptx, ".local .align 4 .b8 __local_depot0[4];");
    assert_contains(ptx, "mov.b64 %SPL, __local_depot0; cvta.local.u64 %SP, %SPL; mov.b64 %rd1, %SP; bra.uni");
}

RUN_TESTS(cmocka_unit_test(a_handle_is_traced_through_copies),
          cmocka_unit_test(a_handle_that_cannot_be_traced_stays_in_its_register),
          cmocka_unit_test(a_by_value_parameter_is_forwarded_unless_its_address_escapes),
          cmocka_unit_test(the_variadic_part_has_a_name), cmocka_unit_test(a_phi_s_undefined_inputs_are_not_copied),
          cmocka_unit_test(the_frame_is_set_up_before_an_entry_s_copies_and_branch))
