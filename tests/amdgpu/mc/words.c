// Instructions that we wrote, the words that llvm-mc makes of them, and how they are printed.
#include "tests/amdgpu/mc/assembly.h"
#include "tests/common/system.h"

typedef struct example {
    const char *target, *text, *words;
    const char *printed; // NULL if it is the text
} example;

static void check(const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++) {
        const char *printed = e->printed ? e->printed : e->text;
        assert_same_text(words_of(code_of(e->target, e->text)), e->words, e->text);
        assert_same_text(words_of(code_of(e->target, printed)), e->words, printed);
        slice listing = assemble_for(e->target, e->text, MCL_ASSEMBLY).bytes;
        assert_contains(text_format("%.*s", SLICE_ARG(listing)), printed);
    }
}

TEST(scalar_instructions) {
    static const example examples[] = {
        {"gfx900", "s_mov_b32 s1, 0x12345", "be8100ff 00012345", NULL},
        {"gfx900", "s_mov_b32 s1, -17", "be8100ff ffffffef", "s_mov_b32 s1, 0xffffffef"},
        {"gfx900", "s_mov_b32 [s1], 0x3f800000", "be8100f2", "s_mov_b32 s1, 1.0"},
        {"gfx900", "s_mov_b64 [s2, s3], [ vcc_lo, vcc_hi ]", "be82016a", "s_mov_b64 s[2:3], vcc"},
        {"gfx900", "s_mov_b64 ttmp[4:5], flat_scratch", "bef00166", NULL},
        {"gfx900", "S_AND_B32 s[1+1], scc, shared_base", "8602ebfd", "s_and_b32 s2, src_scc, src_shared_base"},
        {"gfx1030", "s_mov_b32 m0, null", "befc037d", NULL},
        {"gfx1100", "s_mov_b32 m0, null", "befd007c", NULL},
        {"gfx1100", "s_andn2_b32 s105, s1, lit(1)", "9169ff01 00000001", "s_and_not1_b32 s105, s1, lit(0x1)"},
        {"gfx1200", "s_add_u32 s1, s2, 1.5", "8001ff02 3fc00000", "s_add_co_u32 s1, s2, 0x3fc00000"},
        {"gfx1200", "s_fmaak_f32 s1, s2, 0x11, 0x11", "a2819102 00000011", "s_fmaak_f32 s1, s2, 17, 0x11"},
        {"gfx1200", "s_cmp_lt_f16 0.5, 0x3800", "bf51fff0 00003800", NULL},
        {"gfx900", "s_movk_i32 s3, -2", "b003fffe", "s_movk_i32 s3, 0xfffe"},
        {"gfx900", "s_endpgm 3", "bf810003", NULL},
        {"gfx900", "s_branch -2", "bf82fffe", "s_branch 65534"},
        {"gfx900", "s_load_dword s1, s[2:3]", "c0020041 00000000", "s_load_dword s1, s[2:3], 0x0"},
        {"gfx900", "s_load_dwordx2 s[4:5], s[2:3], -4 glc", "c0070101 001ffffc",
         "s_load_dwordx2 s[4:5], s[2:3], -0x4 glc"},
        {"gfx900", "s_load_dword s1, s[2:3], m0", "c0000041 0000007c", NULL},
        {"gfx900", "s_buffer_load_dword s1, s[4:7], s9 offset:16", "c0224042 12000010",
         "s_buffer_load_dword s1, s[4:7], s9 offset:0x10"},
        {"gfx1030", "s_load_dword s1, s[2:3], null", "f4000041 fa000000", NULL},
        {"gfx1200", "s_load_b96 s[4:6], s[2:3], s7 offset:0 scope:SCOPE_DEV th:TH_LOAD_NT", "f4c0a101 0e000000",
         "s_load_b96 s[4:6], s[2:3], s7 offset:0x0 th:TH_LOAD_NT scope:SCOPE_DEV"},
    };
    check(examples, COUNT_OF(examples));
}

TEST(control_notations) {
    static const example examples[] = {
        {"gfx900", "s_waitcnt vmcnt(33) & lgkmcnt_sat(99)", "bf8c8f71", "s_waitcnt vmcnt(33)"},
        {"gfx1030", "s_waitcnt lgkmcnt(40), expcnt(1)", "bf8ce81f", "s_waitcnt expcnt(1) lgkmcnt(40)"},
        {"gfx1100", "s_waitcnt 0xfff7", "bf89fff7", "s_waitcnt vmcnt(63) expcnt(7) lgkmcnt(63)"},
        {"gfx1100", "s_waitcnt_depctr depctr_va_vdst(3) depctr_sa_sdst(0)", "bf883f9e",
         "s_waitcnt_depctr depctr_sa_sdst(0) depctr_va_vdst(3)"},
        {"gfx1200", "s_wait_alu 0xfffe", "bf88fffe", NULL},
        {"gfx1100", "s_delay_alu instid1(SALU_CYCLE_1) | instskip(SKIP_2)", "bf8704b0",
         "s_delay_alu instskip(SKIP_2) | instid1(SALU_CYCLE_1)"},
        {"gfx900", "s_getreg_b32 s1, hwreg(HW_REG_MODE, 4, 2)", "b8810901", NULL},
        {"gfx942", "s_getreg_b32 s1, hwreg(20)", "b881f814", "s_getreg_b32 s1, hwreg(HW_REG_XCC_ID)"},
        {"gfx900", "s_setreg_imm32_b32 hwreg(63), -1", "ba00f83f ffffffff", NULL},
        {"gfx900", "s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 1)", "bf900122", NULL},
        {"gfx900", "s_sendmsg sendmsg(15, 2)", "bf90002f", "s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_REG_RD)"},
        {"gfx900", "s_sendmsg sendmsg(12, 3, 1)", "bf90013c", NULL},
        {"gfx1100", "s_sendmsg_rtn_b32 s1, sendmsg(MSG_RTN_GET_REALTIME)", "be814c83", NULL},
        {"gfx900", "s_set_gpr_idx_on s1, gpr_idx(DST, SRC0)", "bf110901", "s_set_gpr_idx_on s1, gpr_idx(SRC0,DST)"},
        {"gfx900", "s_set_gpr_idx_mode 0", "bf9d0000", "s_set_gpr_idx_mode gpr_idx()"},
    };
    check(examples, COUNT_OF(examples));
}

TEST(constants_by_type) {
    static const example examples[] = {
        {"gfx900", "v_add_f32 v1, 0.15915494, v2", "020204f8", "v_add_f32_e32 v1, 0.15915494, v2"},
        {"gfx900", "v_add_f32 v1, -.5e1, v2", "020204ff c0a00000", "v_add_f32_e32 v1, 0xc0a00000, v2"},
        {"gfx900", "v_add_f32 v1, -0x1.8p1, v2", "020204ff c0400000", "v_add_f32_e32 v1, 0xc0400000, v2"},
        {"gfx900", "v_add_f16 v1, 6.101e-5, v2", "3e0204ff 00000400", "v_add_f16_e32 v1, 0x400, v2"},
        {"gfx900", "v_add_f32 v1, neg(2.0), v2", "020204f5", "v_add_f32_e32 v1, -2.0, v2"},
        {"gfx900", "v_add_f32 v1, |-1.5|, v2", "020204ff 3fc00000", "v_add_f32_e32 v1, 0x3fc00000, v2"},
        {"gfx900", "v_add_f32_e64 v1, neg(2.0), -|s2|", "d1010201 600004f4", NULL},
        {"gfx900", "v_add_f16 v1, 0.1, v2", "3e0204ff 00002e66", "v_add_f16_e32 v1, 0x2e66, v2"},
        {"gfx900", "v_add_f16 v1, 0xc400, v2", "3e0204f7", "v_add_f16_e32 v1, -4.0, v2"},
        {"gfx900", "v_add_u16 v1, -17, v2", "4c0204ff ffffffef", "v_add_u16_e32 v1, -0x11, v2"},
        {"gfx900", "v_add_u16 v1, 1.0, v2", "4c0204f2", "v_add_u16_e32 v1, 1.0, v2"},
        {"gfx900", "v_ceil_f64 v[1:2], 1.5", "7e0230ff 3ff80000", "v_ceil_f64_e32 v[1:2], 0x3ff80000"},
        {"gfx900", "v_ceil_f64 v[1:2], 0x40100000", "7e0230f6", "v_ceil_f64_e32 v[1:2], 4.0"},
        {"gfx900", "v_ceil_f64 v[1:2], 0.15915494309189532", "7e0230f8", "v_ceil_f64_e32 v[1:2], 0.15915494309189532"},
        {"gfx900", "v_ceil_f64 v[1:2], abs(-2.5)", "7e0230ff 40040000", "v_ceil_f64_e32 v[1:2], 0x40040000"},
        {"gfx950", "v_cvt_f32_bf16 v1, 0.15915494", "7e02b6f8", "v_cvt_f32_bf16_e32 v1, 0.15915494"},
        {"gfx1030", "v_pk_add_f16 v1, 0x3c003c00, 1", "cc0f4001 180102ff 3c003c00", NULL},
        {"gfx1100", "v_pk_fmac_f16 v1, 0x3c003c00, v2", "780204f2", NULL},
        {"gfx1030", "v_fma_f32 v1, 0x1234, 0x1234, s3", "d54b0001 000dfeff 00001234", NULL},
        {"gfx900", "v_madmk_f32 v1, v2, 10.0, v3", "2e020702 41200000", "v_madmk_f32 v1, v2, 0x41200000, v3"},
    };
    check(examples, COUNT_OF(examples));
}

TEST(the_form_follows_from_the_operands) {
    static const example examples[] = {
        {"gfx900", "v_add_f32 v1, v2, s3", "d1010001 00000702", "v_add_f32_e64 v1, v2, s3"},
        {"gfx900", "v_add_f32 v1, v2, v3 clamp div:2", "d1018001 18020702", "v_add_f32_e64 v1, v2, v3 clamp div:2"},
        {"gfx900", "v_add_f32 v1, v2, -v3 src1_sel:WORD_1", "020206f9 15061602",
         "v_add_f32_sdwa v1, v2, -v3 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_1"},
        {"gfx900", "v_add_u32 v1, sext(s2), v3 dst_sel:BYTE_2 dst_unused:UNUSED_PAD", "680206f9 068e0202",
         "v_add_u32_sdwa v1, sext(s2), v3 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD"},
        {"gfx900", "v_cmp_lt_f32 s[4:5], v1, v2 src0_sel:BYTE_1", "7c8204f9 06018401",
         "v_cmp_lt_f32_sdwa s[4:5], v1, v2 src0_sel:BYTE_1 src1_sel:DWORD"},
        {"gfx900", "v_mov_b32 v1, v2 wave_ror:1 bound_ctrl:0", "7e0202fa ff093c02",
         "v_mov_b32_dpp v1, v2 wave_ror:1 row_mask:0xf bank_mask:0xf bound_ctrl:1"},
        {"gfx1100", "v_mov_b32 v1, v2 row_half_mirror bank_mask:3 bound_ctrl:0 fi:1", "7e0202fa f3054102",
         "v_mov_b32_dpp v1, v2 row_half_mirror row_mask:0xf bank_mask:0x3 fi:1"},
        {"gfx90a", "v_ceil_f64 v[2:3], v[4:5] row_newbcast:2", "7e0430fa ff015204",
         "v_ceil_f64_dpp v[2:3], v[4:5] row_newbcast:2 row_mask:0xf bank_mask:0xf"},
        {"gfx1030", "v_add_f32 v1, v2, v3 dpp8:[7,6,5,4,3,2,1,0] fi:1", "060206ea 05397702",
         "v_add_f32_dpp v1, v2, v3 dpp8:[7,6,5,4,3,2,1,0] fi:1"},
        {"gfx1100", "v_fma_f32 v1, -v2, v3, s4 quad_perm:[1,0,3,2]", "d6130001 201206fa ff00b102",
         "v_fma_f32_e64_dpp v1, -v2, v3, s4 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf"},
        {"gfx1030", "v_cndmask_b32 v1, v2, v3", "02020702", "v_cndmask_b32_e32 v1, v2, v3, vcc_lo"},
        {"gfx1030:+wavefrontsize64", "v_add_co_ci_u32 v1, vcc, v2, v3, vcc", "50020702",
         "v_add_co_ci_u32_e32 v1, vcc, v2, v3, vcc"},
        {"gfx1030", "v_cmpx_eq_u32 v1, s2", "d4d2007e 00000501", "v_cmpx_eq_u32_e64 v1, s2"},
        {"gfx900", "v_mov_b32 v1, lds_direct", "7e0202fe", "v_mov_b32_e32 v1, src_lds_direct"},
        {"gfx900", "v_writelane_b32 v1, s2, m0", "d28a0001 0000f802", NULL},
        {"gfx1100", "v_add_f16 v1.h, v2.l, v3.h", "65030702", "v_add_f16_e32 v1.h, v2.l, v3.h"},
        {"gfx1100", "v_add_f16 v200.h, v2.l, v3.l", "d53240c8 00020702",
         "v_add_f16_e64 v200.h, v2.l, v3.l op_sel:[0,0,1]"},
        {"gfx1100", "v_add_f16 v200, v2, v3", "d53200c8 00020702", "v_add_f16_e64 v200, v2, v3"},
        {"gfx900", "v_mad_u16 v1, v2, v3, v4 op_sel:[1,0,0,1]", "d2044801 04120702", NULL},
        {"gfx900", "v_pk_mul_f16 v1, v2, v3 op_sel:[1] op_sel_hi:[0,1] neg_hi:[1,0]", "d3904901 10020702",
         "v_pk_mul_f16 v1, v2, v3 op_sel:[1,0] op_sel_hi:[0,1] neg_hi:[1,0]"},
        {"gfx1100", "v_dual_fmaak_f32 v1, s2, v3, 7.5 :: v_dual_and_b32 v4, v5, v6", "c8640602 01040d05 40f00000",
         "v_dual_fmaak_f32 v1, s2, v3, 0x40f00000 :: v_dual_and_b32 v4, v5, v6"},
        {"gfx908", "v_mfma_f32_4x4x1f32 a[0:3], v1, acc2, a[4:7] cbsz:1 blgp:2", "d3c20100 54120501",
         "v_mfma_f32_4x4x1f32 a[0:3], v1, a2, a[4:7] cbsz:1 blgp:2"},
        {"gfx942", "v_mfma_f64_4x4x4f64 v[0:1], v[2:3], a[4:5], 1.0 neg:[1,0,1]", "d3ef0000 b3ca0902",
         "v_mfma_f64_4x4x4_4b_f64 v[0:1], v[2:3], a[4:5], 1.0 neg:[1,0,1]"},
        {"gfx950",
         "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[4:9], v[12:15], a[0:3], v1, v2 op_sel:[0,1,0] op_sel_hi:[0,0,0] "
         "cbsz:2 blgp:4",
         "d3ac1000 00020501 d3ad8a00 84021904", NULL},
        {"gfx950", "v_bitop3_b32 v1, v2, v3, v4 bitop3:0xca", "d2340101 5c120702", NULL},
        {"gfx1200", "v_cvt_f32_fp8 v1, v2 byte_sel:1", "d5ec1001 00000102", "v_cvt_f32_fp8_e64 v1, v2 byte_sel:1"},
        {"gfx1200:+wavefrontsize64", "v_swmmac_f16_16x16x32_f16 v[0:1], v[2:3], v[4:7], v8 index_key:3",
         "cc525800 1c220902", NULL},
    };
    check(examples, COUNT_OF(examples));
}

TEST(memory_instructions) {
    static const example examples[] = {
        {"gfx900", "ds_write2_b32 v1, v2, v3 offset1:9 gds", "d81d0900 00030201", NULL},
        {"gfx90a", "ds_read_b64 a[2:3], v1 offset:65535", "daecffff 02000001", NULL},
        {"gfx900", "ds_swizzle_b32 v1, v2 offset:swizzle(QUAD_PERM, 3, 2, 1, 0)", "d87a801b 01000002",
         "ds_swizzle_b32 v1, v2 offset:swizzle(QUAD_PERM,3,2,1,0)"},
        {"gfx900", "ds_swizzle_b32 v1, v2 offset:swizzle(BITMASK_PERM, \"01pip\")", "d87a0907 01000002",
         "ds_swizzle_b32 v1, v2 offset:swizzle(BITMASK_PERM,\"01pip\")"},
        {"gfx900", "ds_swizzle_b32 v1, v2 offset:swizzle(BROADCAST, 8, 3)", "d87a0078 01000002",
         "ds_swizzle_b32 v1, v2 offset:swizzle(BROADCAST,8,3)"},
        {"gfx900", "ds_swizzle_b32 v1, v2 offset:swizzle(SWAP, 4)", "d87a101f 01000002",
         "ds_swizzle_b32 v1, v2 offset:swizzle(SWAP,4)"},
        {"gfx900", "ds_swizzle_b32 v1, v2 offset:swizzle(REVERSE, 16)", "d87a3c1f 01000002",
         "ds_swizzle_b32 v1, v2 offset:swizzle(REVERSE,16)"},
        {"gfx900", "ds_swizzle_b32 v1, v2 offset:swizzle(FFT, 5)", "d87ae005 01000002",
         "ds_swizzle_b32 v1, v2 offset:swizzle(FFT,5)"},
        {"gfx900", "ds_swizzle_b32 v1, v2 offset:swizzle(ROTATE, 1, 7)", "d87ac4e0 01000002",
         "ds_swizzle_b32 v1, v2 offset:swizzle(ROTATE,1,7)"},
        {"gfx900", "global_load_dword v1, v2, s[4:5] offset:-4096 slc glc", "dc539000 01040002",
         "global_load_dword v1, v2, s[4:5] offset:-4096 glc slc"},
        {"gfx942", "global_atomic_add v1, v[2:3], v4, off sc0 nt", "dd0b8000 017f0402", NULL},
        {"gfx1030", "scratch_load_dword v1, off, off offset:8", "dc304008 017f0000", NULL},
        {"gfx1030", "scratch_store_dword v1, v2, off", "dc704000 007d0201", NULL},
        {"gfx1100", "scratch_load_dword v1, v2, s3", "dc510000 01830002", "scratch_load_b32 v1, v2, s3"},
        {"gfx1200", "global_store_b32 v[2:3], v1, off th:TH_STORE_BYPASS scope:SCOPE_SYS", "ee06807c 00bc0000 00000002",
         NULL},
        {"gfx1200", "flat_atomic_add_u32 v1, v[2:3], v4 th:TH_ATOMIC_RT_RETURN", "ec0d407c 02100001 00000002",
         "flat_atomic_add_u32 v1, v[2:3], v4 th:TH_ATOMIC_RETURN"},
        {"gfx900", "buffer_load_dword v[1:2], v[3:4], s[4:7], 0 idxen offen noglc tfe", "e0503000 80810103",
         "buffer_load_dword v[1:2], v[3:4], s[4:7], 0 idxen offen tfe"},
        {"gfx900", "buffer_load_dword v1, s[4:7], s8 offen lds", "e0511000 08010001", NULL},
        {"gfx900", "tbuffer_load_format_x v1, off, s[4:7], nfmt:4, dfmt:2, s8", "ea100000 08010100",
         "tbuffer_load_format_x v1, off, s[4:7], s8 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_UINT]"},
        {"gfx900", "tbuffer_load_format_x v1, off, s[4:7], s8 format:[BUF_NUM_FORMAT_FLOAT, BUF_DATA_FORMAT_32]",
         "eba00000 08010100",
         "tbuffer_load_format_x v1, off, s[4:7], s8 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]"},
        {"gfx1030", "tbuffer_load_format_x v1, off, s[4:7], format:22, s8", "e8b00000 08010100",
         "tbuffer_load_format_x v1, off, s[4:7], s8 format:[BUF_FMT_32_FLOAT]"},
        {"gfx1100", "tbuffer_load_format_x v1, off, s[4:7], s8 format:[BUF_DATA_FORMAT_32_32, BUF_NUM_FORMAT_UINT]",
         "e9800000 08010100", "tbuffer_load_format_x v1, off, s[4:7], s8 format:[BUF_FMT_32_32_UINT]"},
        {"gfx900", "image_sample v[1:2], v[4:6], s[8:15], s[4:7] dmask:7 d16", "f0800700 80220104",
         "image_sample v[1:2], v[4:6], s[8:15], s[4:7] dmask:0x7 d16"},
        {"gfx1030", "image_sample_d v1, [v9, v8, v7, v6, v5, v4], s[8:15], s[4:7] dmask:1 dim:2D",
         "f088010c 00220109 05060708 00000004",
         "image_sample_d v1, [v9, v8, v7, v6, v5, v4], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D"},
        {"gfx1030", "image_sample_lz off, v4, s[8:15], s[4:7] dmask:1 dim:1D", "f09c0100 00220004",
         "image_sample_lz off, v4, s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_1D"},
        {"gfx1100", "image_sample_d v1, [v9, v8, v7, v6, v[1:2]], s[8:15], s[4:7] dmask:1 dim:2D",
         "f0700105 04020109 01060708",
         "image_sample_d v1, [v9, v8, v7, v6, v[1:2]], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D"},
        {"gfx1200", "image_load v[1:2], [v9, v8], s[8:15] dmask:1 dim:2D_MSAA_ARRAY a16 tfe",
         "d0400047 00801001 00000809",
         "image_load v[1:2], [v9, v8], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe"},
        {"gfx1200", "bvh_intersect_ray v[4:7], [v9, v10, v[11:13], v[14:16]], s[4:7] a16", "d3c64050 00000804 0e0b0a09",
         "image_bvh_intersect_ray v[4:7], [v9, v10, v[11:13], v[14:16]], s[4:7] a16"},
    };
    check(examples, COUNT_OF(examples));
}

TEST(graphics_instructions) {
    static const example examples[] = {
        {"gfx900", "exp param3 v1, off, v2, off done vm", "c4001a35 00020001", NULL},
        {"gfx900", "exp mrtz v1, v1, off, off compr", "c4000483 00000001", NULL},
        {"gfx1200", "exp pos4 off, off, off, v9 row_en", "f8002108 09000000", "export pos4 off, off, off, v9 row_en"},
        {"gfx900", "v_interp_mov_f32 v1, p0, attr32.w", "d4068302", "v_interp_mov_f32_e32 v1, p0, attr32.w"},
        {"gfx1030", "v_interp_p1lv_f16 v1, -v2, attr3.y, |v4| high mul:4", "d7430401 54120543", NULL},
        {"gfx1100", "lds_param_load v1, attr1.z wait_vdst:3", "ce030601", NULL},
    };
    check(examples, COUNT_OF(examples));
}

TEST(words_that_would_not_assemble_again_do_not_decode) {
    static const struct {
        const char *target;
        uint32_t words[2];
    } cases[] = {
        {"gfx900", {0xbe810101, 0}},          // s_mov_b64 with odd registers
        {"gfx900", {0xd1010001, 0x00000602}}, // v_add_f32_e64 with two SGPRs
        {"gfx900", {0xd1010001, 0x04020702}}, // the same with VGPRs, and a bit in the unused third source
        {"gfx900", {0x7e0202fa, 0xff015001}}, // DPP with row_share
        {"gfx942", {0xf0000100, 0x00020102}}, // an image
        {"gfx1100", {0xffffffff, 0xffffffff}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amdgpu_subtarget subtarget = subtarget_of(cases[i].target);
        slice code = code_of(cases[i].target, text_format(".long %u, %u", cases[i].words[0], cases[i].words[1]));
        mc_operand room[AMDGPU_OPERAND_ROOM];
        mc_inst inst = {.operands = room};
        amdgpu_encoded enc;
        require(!amdgpu_decode(&subtarget, code, 0, &inst, &enc), "%s decodes", words_of(code));
    }
}

TEST(the_listing_keeps_an_invalid_instruction_whole) {
    static const char *const cases[][2] = {
        {"gfx1030", "0xd7610003, 0x040d0402"},             // VOP3 with a bit in its unused third source
        {"gfx1030", "0xd7610003, 0x040d04ff, 0x02000000"}, // and with a literal
        {"gfx1100", "0xd5030001, 0x040204fa, 0x06000002"}, // and with DPP
        {"gfx900", "0xbe8101ff, 0x02000000"},              // a pair of SGPRs that starts at an odd one
        {"gfx900", "0xd8fe0000, 0x02000000"},              // an opcode that DS lacks
        {"gfx1030", "0xf0000102, 0x7c020102, 0x02000000"}, // an image with a list of addresses
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        made listing = assemble_for(cases[i][0], text_format(".long %s\ns_endpgm\n", cases[i][1]), MCL_ASSEMBLY);
        assert_contains(listing.bytes.data, "\ts_endpgm\n");
        require(!strstr(listing.bytes.data, "\tv_"), "%s gives %s", cases[i][1], listing.bytes.data);
    }
}

TEST(a_scaled_mfma_keeps_its_spare_bits) {
    const char *words = "0xd3ac6000, 0x00020b04, 0xd3ad0810, 0x04422108";
    made listing = assemble_for("gfx950", text_format(".long %s", words), MCL_ASSEMBLY);
    assert_contains(listing.bytes.data, "\tv_mfma_scale_f32_16x16x128_f8f6f4 v[16:19], v[8:15], v[16:23], v[16:19], "
                                        "v4, v5 op_sel:[0,0,1] op_sel_hi:[0,0,1]\n");
    assert_string_equal(words_of(code_of("gfx950", listing.bytes.data)), "d3ac6000 00020b04 d3ad0810 04422108");
}

TEST(a_signed_literal_is_listed_with_its_sign) {
    made listing = assemble_for("gfx900", ".long 0x908081ff, 0x80000000", MCL_ASSEMBLY);
    assert_contains(listing.bytes.data, "\ts_ashr_i64 s[0:1], -0x80000000, 1\n");
}

TEST(features_change_the_subtarget) {
    amdgpu_subtarget s = subtarget_of("gfx1100:+wavefrontsize64,-real-true16,+si-scheduler,+xnack");
    assert_true(amdgpu_has(&s, AMDGPU_WAVE64) && !amdgpu_has(&s, AMDGPU_WAVE32) && !amdgpu_has(&s, AMDGPU_TRUE16));
    assert_int_equal(s.xnack, AMDGPU_UNSUPPORTED);
    s = subtarget_of("gfx90a:+xnack,+sramecc,-sramecc");
    assert_true(s.xnack == AMDGPU_ON && s.sramecc == AMDGPU_OFF);
    assert_string_equal(amdgpu_apply_features(&s, SLICE("+wavefrontsize32")), "this GPU has no wave32");
}

TEST(llvm_mc_numbers_each_gpu_as_we_do) {
    enum { FLAGS_OFFSET = 48 };
    for (const amdgpu_gpu *gpu = amdgpu_gpus; gpu < amdgpu_gpus + amdgpu_gpu_count; gpu++) {
        slice version = llvm_code_of(
            gpu->name,
            ".byte .amdgcn.gfx_generation_number, .amdgcn.gfx_generation_minor, .amdgcn.gfx_generation_stepping\n");
        assert_memory_equal(version.data, ((uint8_t[]){gpu->major, gpu->minor, gpu->stepping}), 3);
        assert_ptr_equal(amdgpu_find_elf_machine((uint8_t)file_read(scratch_path("peer.o"))[FLAGS_OFFSET]), gpu);
    }
}

RUN_TESTS(cmocka_unit_test(scalar_instructions), cmocka_unit_test(control_notations),
          cmocka_unit_test(constants_by_type), cmocka_unit_test(the_form_follows_from_the_operands),
          cmocka_unit_test(memory_instructions), cmocka_unit_test(graphics_instructions),
          cmocka_unit_test(words_that_would_not_assemble_again_do_not_decode),
          cmocka_unit_test(the_listing_keeps_an_invalid_instruction_whole),
          cmocka_unit_test(a_scaled_mfma_keeps_its_spare_bits),
          cmocka_unit_test(a_signed_literal_is_listed_with_its_sign), cmocka_unit_test(features_change_the_subtarget),
          cmocka_unit_test(llvm_mc_numbers_each_gpu_as_we_do))
