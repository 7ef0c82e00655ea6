// Registers, expressions and immediates, from their MC form or their MIR text to PTX.
#include "emit/text.h"
#include "mc/expr.h"
#include "nvptx/nvptx.h"
#include "nvptx/opcodes.h"
#include "nvptx/tables.h"
#include "tests/common/lowering.h"
#include "tests/unit/workbench.h"

static const char *written(mc_operand operand) {
    buffer out = {.heap = &(heap){0}};
    emit_operand(&(emit_text){nvptx_target.mc, &out, 0}, &operand);
    const char *text = text_format("%.*s", SLICE_ARG(buffer_slice(&out)));
    buffer_free(&out);
    return text;
}

static const char *register_name(mc_register reg) {
    return written((mc_operand){.kind = MC_OPERAND_REGISTER, .reg = reg});
}

TEST(a_register_has_its_class_in_the_top_four_bits) {
    static const char *const prefixes[] = {"%p", "%rs", "%r", "%rd", "%f", "%fd", "%rq"};
    assert_int_equal(mc_virtual_register(NVPTX_ClassB32, 5), 0x30000005);
    assert_int_equal(nvptx_mir_tables.class_count, COUNT_OF(prefixes));
    for (uint32_t i = 0; i < COUNT_OF(prefixes); i++) {
        assert_string_equal(register_name((i + 1) << 28 | 1), text_format("%s1", prefixes[i]));
        assert_string_equal(register_name(mc_virtual_register(i, MC_LAST_REGISTER_NUMBER)),
                            text_format("%s268435455", prefixes[i]));
    }
    assert_string_equal(register_name(NVPTX_VRFrameLocal64), "%SPL");
    assert_string_equal(register_name(NVPTX_EnvReg31), "%envreg31");
}

TEST(registers_are_numbered_in_table_order_over_those_mentioned) {
    const char *ptx = ptx_of("name: f\n"
                             "registers: [ {id: 0, class: b32}, {id: 1, class: b32}, {id: 2, class: b32},\n"
                             "             {id: 3, class: b64}, {id: 4000000000, class: b32} ]\n"
                             "body: |\n  bb.0:" NL "%4000000000 = MOV_B32_i 1" NL
                             "DBG_VALUE %2, $noreg, !7, !DIExpression(DW_OP_deref), i32 4, dbg-instr-ref(1, 0)" NL
                             "%0 = nsw nuw ADD32rr killed %4000000000, $envreg3, implicit $vrframe64" NL "Return",
                             "");
    assert_contains(ptx, "{ .reg .b32 %r<4>; mov.b32 %r3, 1; add.s32 %r1, %r3, %envreg3; ret; }");
}

TEST(expressions) {
    arena *a = &workbench_for("")->arena;
    mc_symbol symbol = {.name = SLICE("v")};
    const mc_expr *base = mc_reference(a, &symbol, MC_VARIANT_GENERIC), *sum = mc_add(a, mc_add(a, base, 8), -20);
    assert_ptr_equal(mc_add(a, base, 0), base);
    assert_ptr_equal(mc_evaluate(sum).symbol, &symbol);
    assert_int_equal(mc_evaluate(sum).addend, -12);
    assert_int_equal(mc_evaluate(mc_add(a, mc_constant(a, INT64_MAX), 1)).addend, INT64_MIN);
    assert_string_equal(written((mc_operand){.kind = MC_OPERAND_EXPR, .expr = sum}), "generic(v)+8+-20");
}

TEST(operands_print_exactly_and_survive_printing_as_mir) {
    static const char *const rows[][2] = {
        {"%0:b64 = MOV_B64_i -9223372036854775808", "%rd1, -9223372036854775808;"},
        {"%0:b32 = MOV_B32_i 4294967295", "%r1, 4294967295;"},
        {"%0:b32 = MOV_F32_i float -1.25e+2", "%r1, 0fC2FA0000;"},
        {"%0:b32 = MOV_F32_i float 0x7FF0000020000000", "%r1, 0f7F800001;"},
        {"%0:b64 = MOV_F64_i double 0.1", "%rd1, 0d3FB999999999999A;"},
        {"%0:b16 = MOV_F16_i half 1.0", "%rs1, 0x3C00;"},
        {"%0:b16 = MOV_BF16_i bfloat 1.0", "%rs1, 0x3F80;"},
        {"%0:b64 = MOV_B64_sym @v + 16", "%rd1, v+16;"},
        {"%0:b64 = MOV_B64_sym &v - 4", "%rd1, v+-4;"},
        {"%0:b32 = PRMT_B32rri undef %1:b32, undef %1, 13120, 0", "%r2, %r2, 0x3340U;"},
        {"%0:b32 = LD_i32 0, 0, 1, 3, 32, 3, @v, -4", ".pragma \"used_bytes_mask 0x3\"; ld.global.b32 %r1, [v+-4];"},
        {"STV_i64_v4 1, $noreg, $noreg, 4, 0, 0, 1, 64, @v, 0", "[v], {1, _, _, 4};"},
        {"STV_i32_v2 float 1.0, 7, 0, 0, 1, 32, @v, 0", "[v], {1065353216, 7};"},
        {"STV_i32_v2 float 1.0, float 2.0, 0, 0, 1, 32, @v, 0", "[v], {0f3F800000, 0f40000000};"},
        {"%0:b128 = IMPLICIT_DEF" NL "%1:b128 = COPY %0" NL "%1 = COPY %1", "mov.b128 %rq2, %rq1; ret;"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *mir = text_format(MIR_MODULE("@v = addrspace(1) global i64 0 " VOID_F, "%s"), rows[i][0]);
        assert_contains(ptx_of(mir, "cpu=sm_100"), rows[i][1]);
        assert_contains(ptx_of(mir_of(mir, "cpu=sm_100"), "cpu=sm_100"), rows[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(a_register_has_its_class_in_the_top_four_bits),
          cmocka_unit_test(registers_are_numbered_in_table_order_over_those_mentioned), cmocka_unit_test(expressions),
          cmocka_unit_test(operands_print_exactly_and_survive_printing_as_mir))
