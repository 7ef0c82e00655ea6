// Each way in which an instruction can be wrong, with its column and its message.
#include "tests/amdgpu/mc/assembly.h"

typedef struct mistake {
    const char *target, *text, *message;
} mistake;

static void check(const mistake *mistakes, size_t count) {
    for (const mistake *m = mistakes; m < mistakes + count; m++) {
        made object = assemble_for(m->target, m->text, MCL_OBJECT);
        assert_contains(object.log, text_format("in.s:1:%s", m->message));
        assert_int_equal(object.status, MCL_BAD_INPUT);
    }
}

TEST(mnemonics) {
    static const mistake mistakes[] = {
        {"gfx942", "v_addd_f32 v0, v1, v2", "1: error: unknown instruction 'v_addd_f32'; did you mean 'v_add_f32'?"},
        {"gfx942", "image_load v0, v1, s[0:7]", "1: error: gfx942 has no instruction 'image_load' (gfx1010 has)"},
        {"gfx1200", "v_mac_f32 v0, v1, v2", "1: error: gfx1200 has no instruction 'v_mac_f32' (gfx1013 has)"},
        {"gfx1030", "v_add_u32 v0, v1, v2", "1: error: on gfx1030, 'v_add_u32' is called 'v_add_nc_u32'"},
        {"gfx1100", "v_add_f32_sdwa v0, v1, v2", "1: error: gfx1100 has no _sdwa form of 'v_add_f32'"},
        {"gfx1100:+wavefrontsize64", "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v2",
         "1: error: 'v_dual_mov_b32' needs the feature +wavefrontsize32"},
        {"gfx1100", "v_dual_and_b32 v0, v1, v2 :: v_dual_mov_b32 v1, v2",
         "1: error: 'v_dual_and_b32' can't be this half of a dual instruction"},
        {"gfx1100", "v_dual_mov_b32 v0, v1",
         "22: error: expected '::' and the second half of the dual instruction, found the end of the line"},
    };
    check(mistakes, COUNT_OF(mistakes));
}

TEST(registers) {
    static const mistake mistakes[] = {
        {"gfx900", "s_mov_b32 s102, 0", "11: error: the last such register on gfx900 is s101"},
        {"gfx900", "s_mov_b64 s[3:2], 0", "11: error: a range of registers runs from 0 or more upward"},
        {"gfx900", "s_mov_b64 s[1:2], 0", "11: error: a pair of SGPRs must start at an even one"},
        {"gfx900", "s_load_dwordx4 s[2:5], s[0:1], 0", "16: error: a tuple of SGPRs must start at a multiple of 4"},
        {"gfx900", "s_mov_b64 [s0, s2], 0", "16: error: the registers of a list must be in sequence"},
        {"gfx900", "s_mov_b64 [s[0:1]], 0", "12: error: a list holds single registers"},
        {"gfx900", "s_mov_b64 [s0, 1], 0", "16: error: expected a register, found '1'"},
        {"gfx900", "s_mov_b32 s[0, 0", "14: error: expected ']', found ','"},
        {"gfx900", "s_mov_b32 null, 0", "11: error: this GPU has no null register"},
        {"gfx1030", "s_mov_b32 flat_scratch_lo, 0", "11: error: gfx1030 has no register 'flat_scratch_lo'"},
        {"gfx1100", "s_mov_b32 s0, vccz", "15: error: gfx1100 has no register 'vccz'"},
        {"gfx1030", "scratch_load_dword v1, off, exec_hi", "29: error: the operand can't be exec_hi"},
        {"gfx1200", "v_fmac_f16_e64 v1, v2, v3 op_sel:[0,0,1,1]",
         "27: error: 'v_fmac_f16_e64' chooses halves by .l and .h"},
        {"gfx900", "s_load_dword m0, s[0:1], 0", "14: error: the operand can't be m0"},
        {"gfx900", "s_load_dwordx2 exec, s[0:1], 0", "16: error: the operand can't be exec"},
        {"gfx900", "v_mov_b32 v[0:40], 0", "11: error: a tuple has at most 32 registers"},
        {"gfx90a", "v_add_f64 v[1:2], v[2:3], v[4:5]",
         "11: error: on this GPU the operand must start at an even register"},
        {"gfx90a", "v_mov_b32 v0, lds_direct", "15: error: this GPU has no lds_direct"},
        {"gfx900", "v_subrev_f32 v0, lds_direct, v1",
         "18: error: an instruction with reversed operands can't read lds_direct"},
        {"gfx1100", "v_add_f16 v0.l, s1.l, v2.l", "17: error: only a single VGPR has halves"},
        {"gfx1100", "v_add_f16 v0.l, v1, v2.l",
         "17: error: either all 16-bit VGPRs of an instruction have .l or .h, or none does"},
        {"gfx1100", "v_add_f16_e32 v128.l, v1.l, v2.l", "15: error: a 16-bit operand of this form must be below v128"},
        {"gfx1200", "v_add_f16 v0.l, v1.l, v2.l", "11: error: halves of registers need the feature +real-true16"},
        {"gfx942", "v_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v1, v[0:3]",
         "42: error: the result and the data must be all VGPRs or all AGPRs"},
    };
    check(mistakes, COUNT_OF(mistakes));
}

TEST(operands) {
    static const mistake mistakes[] = {
        {"gfx900", "v_add_f32 v0, v1", "17: error: too few operands: expected a VGPR, an SGPR or an inline constant"},
        {"gfx900", "v_add_f32 v0, v1, v2, v3", "23: error: 'v_add_f32' takes no more operands"},
        {"gfx900", "v_add_f32 s0, v1, v2", "11: error: expected a VGPR"},
        {"gfx900", "v_add_f64 v[0:1], v1, v[2:3]", "19: error: expected 2 VGPRs, 2 SGPRs or an inline constant"},
        {"gfx900", "v_cmp_lt_f32 s0, v1, v2", "14: error: expected 2 SGPRs"},
        {"gfx1030", "v_cmp_lt_f32_e32 vcc, v1, v2", "18: error: expected vcc_lo"},
        {"gfx900", "s_load_dword s0, s[0:1], v0", "26: error: expected an SGPR or a constant"},
        {"gfx900", "s_load_dword s0, s[0:1], 0x200000", "26: error: the number must be from -1048576 to 1048575"},
        {"gfx900", "s_cmpk_eq_u32 s0, -1", "19: error: the number must be from 0 to 65535"},
        {"gfx1100", "s_waitcnt_vscnt s0, 0", "17: error: expected null"},
        {"gfx900", "s_branch a+4", "10: error: a branch goes to a label, or by a number of words"},
        {"gfx900", "s_sendmsg", "10: error: too few operands: expected sendmsg(...)"},
        {"gfx900", "v_and_b32 v0, -v1, v2", "15: error: this operand doesn't take that modifier (neg, abs or sext)"},
        {"gfx900", "v_add_f32 v0, --1, v2",
         "15: error: '--' is unclear here; write neg(-x) to negate a negative constant"},
        {"gfx900", "v_add_f32 v0, |later|, v2", "15: error: a constant with a modifier must be known here"},
        {"gfx900", "v_add_f32 v0, lit(v1), v2", "19: error: expected a constant, found 'v1'"},
    };
    check(mistakes, COUNT_OF(mistakes));
}

TEST(constants) {
    static const mistake mistakes[] = {
        {"gfx900", "s_mov_b32 s0, 0x1ffffffff", "15: error: the constant doesn't fit 32 bits"},
        {"gfx900", "s_mov_b64 s[0:1], 0x100000000", "19: error: the constant doesn't fit the 32 bits of a literal"},
        {"gfx900", "s_mov_b64 s[0:1], 1.5", "19: error: a 64-bit integer operand takes no float but the inline ones"},
        {"gfx900", "s_mov_b64 s[0:1], later",
         "19: error: this operand needs a constant that is known here; only a 32-bit one can wait for a symbol"},
        {"gfx900", "v_add_f16 v0, 0x10000, v1", "15: error: the constant doesn't fit 16 bits"},
        {"gfx900", "v_add_f16 v0, 1e5, v1", "15: error: the number is out of the range of the operand's type"},
        {"gfx900", "v_add_f32 v0, 1e-42, v1", "15: error: the number is out of the range of the operand's type"},
        {"gfx900", "v_fma_f32 v0, 1.5, v1, v2", "15: error: the operand takes only an inline constant, not a literal"},
        {"gfx900", "v_fma_f32 v0, lit(1), v1, v2",
         "15: error: the operand takes only an inline constant, not a literal"},
        {"gfx900", "s_add_u32 s0, 100, 200", "20: error: an instruction has room for only one literal"},
        {"gfx900", "v_ceil_f64_e32 v[0:1], neg(5)", "24: error: neg and abs of an integer need the _e64 form here"},
        {"gfx900", "v_mov_b32_e32 v0, neg(5)", "19: error: an integer operand takes no neg or abs"},
    };
    check(mistakes, COUNT_OF(mistakes));
}

// llvm-mc encodes these too, but the GPU would then do something else than they say.
TEST(what_would_change_its_meaning_needs_unchecked) {
    static const struct {
        mistake mistake;
        const char *words;
    } cases[] = {
        {{"gfx900", "v_ceil_f64 v[0:1], 0.1", "20: error: a literal holds only the upper half"}, "7e0030ff 3fb99999"},
        {{"gfx900", "s_mov_b64 s[0:1], -17", "19: error: the GPU extends a literal with zeros"}, "be8001ff ffffffef"},
        {{"gfx900", "s_mov_b64 s[0:1], lit(-1)", "19: error: the GPU extends a literal with zeros"},
         "be8001ff ffffffff"},
        {{"gfx900", "s_ashr_i64 s[0:1], 0x80000000, 1", "20: error: the GPU extends a literal's sign"},
         "908081ff 80000000"},
        {{"gfx900", "v_cmp_lt_i64 vcc, 0xfffffff0, v[0:1]", "19: error: the GPU extends a literal's sign"},
         "7dc200ff fffffff0"},
        {{"gfx900", "v_add_u16 v0, 1.5, v1", "15: error: the operand is a 16-bit integer"}, "4c0002ff 3fc00000"},
        {{"gfx900", "exp mrt0 v1, v2, v3, v3 compr", "14: error: a compressed export has two"}, "c400040f 00000301"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const mistake *m = &cases[i].mistake;
        check(m, 1);
        assert_string_equal(words_of(code_of(text_format("%s unchecked=true", m->target), m->text)), cases[i].words);
    }
}

TEST(rules_between_operands) {
    static const mistake mistakes[] = {
        {"gfx900", "v_add_f32 v0, s1, s2",
         "19: error: the constant bus carries only one scalar register or literal here"},
        {"gfx900", "v_cndmask_b32 v0, s1, v2, vcc",
         "19: error: the constant bus carries only one scalar register or literal here"},
        {"gfx1030", "v_fma_f32 v0, s1, s2, 1.5",
         "23: error: the constant bus carries only two scalar registers or literals"},
        {"gfx1030", "v_lshlrev_b64 v[0:1], s0, s[2:3]",
         "27: error: the constant bus carries only one scalar register or literal here"},
        {"gfx90a", "v_ceil_f64 v[0:1], v[2:3] row_shl:1", "27: error: DPP on 64-bit operands takes only row_newbcast"},
        {"gfx90a", "v_mfma_f32_32x32x2f32 a[0:15], v0, v1, a[2:17]",
         "40: error: the addend must be the result's registers or lie apart from them"},
        {"gfx950", "v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[0:7], a[0:3] cbsz:4",
         "37: error: the matrix has the wrong size for its format, in cbsz"},
        {"gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v2, v2",
         "41: error: one result must be in an even register, and the other in an odd one"},
        {"gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v5",
         "45: error: both halves read this source from one bank; the VGPRs' numbers must differ modulo 4"},
        {"gfx1100", "v_dual_fmac_f32 v0, v1, v2 :: v_dual_fmamk_f32 v1, v2, 1.5, v4",
         "61: error: of the two addends, one must be in an even VGPR and the other in an odd one"},
        {"gfx900", "global_load_dword v0, v1, off",
         "23: error: the vector address is one VGPR beside a scalar address, and two with 'off'"},
        {"gfx900", "global_atomic_add v0, v[2:3], v4, off", "1: error: an atomic with a result needs glc"},
        {"gfx942", "global_atomic_add v[2:3], v4, off sc0",
         "35: error: this makes the atomic return the old value, but it has no result"},
        {"gfx1200", "global_atomic_add_u32 v0, v[2:3], v4, off",
         "1: error: an atomic with a result needs th:TH_ATOMIC_RETURN"},
        {"gfx900", "scratch_load_dword v0, v1, s2",
         "28: error: this GPU takes a vector address or a scalar one, not both"},
        {"gfx900", "scratch_load_dword v0, off, off", "29: error: this GPU needs a vector address or a scalar one"},
        {"gfx900", "buffer_load_dword v0, v1, s[0:3], 0",
         "23: error: the address needs a VGPR for each of idxen and offen, and is 'off' with neither"},
        {"gfx900", "buffer_load_dword v0, off, s[0:3], 0 tfe",
         "19: error: the data has the wrong size; tfe adds a register to it"},
        {"gfx900", "image_load v0, v1, s[0:7] dmask:3",
         "12: error: the data has the wrong size for dmask, d16 and tfe"},
        {"gfx900", "image_gather4 v[0:3], v1, s[0:7], s[0:3] dmask:3",
         "42: error: dmask must choose just one channel to gather"},
        {"gfx900", "image_atomic_add v0, v1, s[0:7] dmask:2", "33: error: an atomic needs dmask:0x1 or dmask:0x3"},
        {"gfx1030", "image_load v0, v1, s[0:7] dmask:1 dim:2D",
         "16: error: the address has the wrong size for this instruction, dim and a16"},
        {"gfx1030", "image_msaa_load v0, v1, s[0:7] dmask:1 dim:1D", "40: error: dim must be one of the MSAA kinds"},
        {"gfx1100", "image_load v0, [v1, v2, v3, v4, v5, v6], s[0:7] dmask:1 dim:2D",
         "16: error: the address lists too many registers"},
    };
    check(mistakes, COUNT_OF(mistakes));
}

TEST(modifiers) {
    static const mistake mistakes[] = {
        {"gfx900", "v_add_f32 v0, v1, v2 clmp",
         "22: error: on gfx900, 'v_add_f32' has no modifier 'clmp'; it takes clamp, mul"},
        {"gfx942", "global_load_dword v0, v[2:3], off glc",
         "35: error: on gfx942, 'global_load_dword' has no modifier 'glc'; it takes offset, sc0, nt, sc1"},
        {"gfx900", "v_add_f32 v0, v1, v2 mul:2 clamp",
         "28: error: 'clamp' is repeated or out of order; --list-opcodes shows the order"},
        {"gfx900", "v_add_f32 v0, v1, v2 mul:3", "22: error: a result can be scaled by mul:2, mul:4 or div:2"},
        {"gfx900", "v_add_f32 v0, v1, v2 row_shl:1 clamp", "22: error: 'row_shl' can't go with 'clamp'"},
        {"gfx900", "v_add_f32 v0, s1, v2 row_shl:1", "15: error: expected a VGPR"},
        {"gfx900", "v_add_f32 v0, v1, v2 row_mask:1",
         "1: error: DPP needs a control first, such as quad_perm:[0,1,2,3] or row_shl:1"},
        {"gfx1030", "v_add_f32 v0, v1, v2 wave_shl:1", "22: error: gfx1030 has no DPP control 'wave_shl:1'"},
        {"gfx900", "v_add_f32 v0, v1, v2 dst_sel:BYTE_5",
         "30: error: expected dst_sel, such as BYTE_0; did you mean 'BYTE_3'?"},
        {"gfx1030", "image_load v0, v1, s[0:7] dmask:1", "1: error: 'image_load' needs the modifier 'dim'"},
        {"gfx900", "ds_read_b32 v0, v1 offset:65536", "27: error: offset must be from 0 to 65535, not 65536"},
        {"gfx900", "ds_gws_init v0 nogds", "16: error: this instruction can't have that gds"},
        {"gfx1030", "v_permlane16_b32 v0, v1, s2, s3 op_sel:[0,0,1]",
         "33: error: this instruction's op_sel doesn't apply to that operand"},
        {"gfx1100", "v_fma_f16 v0.h, v1.l, v2.l, v3.l op_sel:[1,0,0,1]",
         "34: error: op_sel disagrees with the operands' .l and .h"},
        {"gfx1200", "global_load_b32 v0, v[2:3], off th:TH_STORE_NT",
         "36: error: expected a hint for this kind of access, such as TH_LOAD_RT"},
        {"gfx1200", "global_load_b32 v0, v[2:3], off th:TH_LOAD_BYPASS",
         "36: error: TH_LOAD_BYPASS needs scope:SCOPE_SYS"},
        {"gfx1100", "tbuffer_load_format_x v0, off, s[0:3], s4 format:[BUF_DATA_FORMAT_32, BUF_NUM_FORMAT_UNORM]",
         "51: error: gfx1100 has no format BUF_FMT_32_UNORM"},
    };
    check(mistakes, COUNT_OF(mistakes));
}

TEST(notations) {
    static const mistake mistakes[] = {
        {"gfx900", "s_waitcnt vmcnt(64)", "17: error: vmcnt must be from 0 to 63, not 64"},
        {"gfx900", "s_waitcnt vmcount(0)", "11: error: expected a counter, such as vmcnt(0)"},
        {"gfx1030", "s_waitcnt_depctr depctr_va_vcc(0) depctr_va_vcc(0)", "35: error: 'depctr_va_vcc' is given twice"},
        {"gfx1100", "s_delay_alu instid2(NO_DEP)",
         "13: error: expected instid0(...), instskip(...) or instid1(...), found 'instid2'"},
        {"gfx900", "s_getreg_b32 s0, hwreg(HW_REG_STATS)",
         "24: error: expected a hardware register, such as HW_REG_MODE; did you mean 'HW_REG_STATUS'?"},
        {"gfx900", "s_getreg_b32 s0, hwreg(HW_REG_XCC_ID)", "24: error: gfx900 has no HW_REG_XCC_ID"},
        {"gfx900", "s_getreg_b32 s0, hwreg(1, 0, 33)", "30: error: the number of bits must be from 1 to 32, not 33"},
        {"gfx900", "s_getreg_b32 s0, {id: 1, id: 2}", "26: error: 'id' is given twice"},
        {"gfx900", "s_getreg_b32 s0, {width: 1}", "19: error: expected 'id:', 'offset:' or 'size:', found 'width'"},
        {"gfx900", "s_sendmsg sendmsg(MSG_GS)", "11: error: this message needs an operation"},
        {"gfx900", "s_sendmsg sendmsg(MSG_GS, GS_OP_NOP)", "11: error: this message has no such operation"},
        {"gfx900", "s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP, 1)", "11: error: this operation takes no stream"},
        {"gfx900", "s_set_gpr_idx_mode gpr_idx(DST, DST)", "33: error: 'DST' is given twice"},
        {"gfx900", "ds_swizzle_b32 v0, v1 offset:swizzle(SWAP, 3)",
         "44: error: the size of a group must be a power of two"},
        {"gfx900", "ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM, \"pp\")",
         "52: error: a pattern is five of the characters 0, 1, p and i"},
        {"gfx900", "ds_swizzle_b32 v0, v1 offset:swizzle(SHUFFLE)",
         "38: error: expected QUAD_PERM, BITMASK_PERM, BROADCAST, SWAP, REVERSE, FFT or ROTATE"},
        {"gfx900", "v_interp_p1_f32 v0, v1, attr0",
         "25: error: expected an attribute and its channel, such as attr0.x, found 'attr0'"},
        {"gfx900", "v_interp_p1_f32 v0, v1, attr33.x", "25: error: the last attribute is attr32"},
        {"gfx1100", "exp param0 v0, v0, v0, v0", "5: error: gfx1100 has no param0"},
    };
    check(mistakes, COUNT_OF(mistakes));
}

TEST(a_form_that_does_not_fit_declares_no_symbol) {
    const char *source = "scratch_load_dword v0, off, s1 offset:4\nv_cndmask_b32 v0, v1, v2 dpp8:[0,0,0,0,0,0,0,0]\n"
                         "s_add_u32 s0, s0, v0@rel32@lo+4\n";
    const char *object = describe(assemble_for("gfx1030", source, MCL_OBJECT).bytes);
    assert_contains(object, "symbol v0 ");
    assert_int_equal(text_count(object, "symbol "), 1);
}

RUN_TESTS(cmocka_unit_test(mnemonics), cmocka_unit_test(registers), cmocka_unit_test(operands),
          cmocka_unit_test(constants), cmocka_unit_test(what_would_change_its_meaning_needs_unchecked),
          cmocka_unit_test(rules_between_operands), cmocka_unit_test(modifiers), cmocka_unit_test(notations),
          cmocka_unit_test(a_form_that_does_not_fit_declares_no_symbol))
