// Substitution in inline assembly.
#include "tests/common/lowering.h"

// $0 is a result, $1 a register, $2 the number 5, $3 a global, $4 memory, $5 a float and $6 a block.
#define ASSEMBLY                                                                                                       \
    "INLINEASM &\"<%s>\", 1, 10, def %%0:b32, 9, undef %%1:b64, 13, 5, 13, @v + 4, 22, undef %%1, 8, 13, float 1.0, "  \
    "13, %%bb.0, !0"

TEST(references) {
    static const char *const rows[][2] = {
        {"$0,$1,$2,$3,$4,$5,$6", "%r1,%rd1,5,v+4,[%rd1+8],0f3F800000,$L__BB0_0"},
        {"${0}1 ${1:r} ${1:a}", "%r11 %rd1 [%rd1]"},
        {"${2:n} ${2:s} ${2:c} ${3:c} ${3:a}", "-5 27 5 v+4 v+4"},
        {"$$0 %tid.x {a|b}", "$0 %tid.x {a|b}"},
        {"$(a$0$|b$$$1$)c$|$)", "a%r1c|}"},
        {"${:comment}${:private}x", "//x"},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *mir = text_format(MIR_MODULE("@v = addrspace(1) global i64 0 " VOID_F, ASSEMBLY), rows[i][0]);
        assert_contains(ptx_of(mir, ""), text_format("<%s>", rows[i][1]));
        assert_contains(ptx_of(mir_of(mir, ""), ""), text_format("<%s>", rows[i][1]));
    }
}

TEST(a_unique_id_is_one_for_each_statement_of_the_module) {
    const char *ptx = ptx_of(MIR_CODE("INLINEASM &\"a${:uid} b${:uid}\", 1" NL "INLINEASM &\"c${:uid}\", 1")
                                 MIR_FUNCTION("g", "INLINEASM &\"d${:uid}\", 1" NL "Return"),
                             "");
    assert_contains(ptx, "a0 b0 c1 ret;");
    assert_contains(ptx, "d2 ret;");
}

TEST(in_ssa_form_a_tied_input_is_copied_and_survives) {
    const char *ptx = ptx_of(MIR_CODE("%0:b32 = MOV_B32_i 1" NL
                                      "INLINEASM &\"not.b32 $0, $1;\", 0, 10, def %1:b32, 2147483657, %0(tied-def 3)" NL
                                      "%2:b32 = ADD32rr %0, %1") "isSSA: true\n",
                             "");
    assert_contains(ptx, "mov.b32 %r2, %r1; not.b32 %r2, %r2; add.s32 %r3, %r1, %r2;");
}

RUN_TESTS(cmocka_unit_test(references), cmocka_unit_test(a_unique_id_is_one_for_each_statement_of_the_module),
          cmocka_unit_test(in_ssa_form_a_tied_input_is_copied_and_survives))
