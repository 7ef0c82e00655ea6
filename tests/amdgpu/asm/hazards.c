// Missing waits and wait states: what is found, what is said, and what --hazards=fix adds.
#include "tests/common/lowering.h"

#define LOAD_V1 "global_load_dword v1, v0, s[0:1]\n"
#define LOAD_V2 "global_load_dword v2, v0, s[0:1]\n"
#define USE_V1 "v_mov_b32 v9, v1\n"
#define WAVE64 "gfx1100 features=+wavefrontsize64"
#define MFMA "v_mfma_f32_16x16x16f16 v[8:11], v[2:3], v[4:5], 0\n"
#define WMMA(result, factor) "v_wmma_f32_16x16x16_f16 v[" result "], v[" factor "], v[32:39], v[" result "]\n"

// `remedy` is NULL for code that is right.
static const struct {
    const char *cpu, *code, *remedy;
} cases[] = {
    {"gfx942", LOAD_V1 USE_V1, "s_waitcnt vmcnt(0)"},
    {"gfx942", LOAD_V1 LOAD_V2 USE_V1, "s_waitcnt vmcnt(1)"},
    {"gfx942", LOAD_V1 LOAD_V2 "s_waitcnt vmcnt(1)\n" USE_V1, NULL},
    {"gfx942", LOAD_V1 "v_mov_b32 v1, 0\n", "s_waitcnt vmcnt(0)"},
    {"gfx942", LOAD_V1 LOAD_V1, NULL},
    {"gfx942", LOAD_V1 "global_store_dword v0, v3, s[0:1]\n" USE_V1, "s_waitcnt vmcnt(1)"},
    {"gfx1030", LOAD_V1 "global_store_dword v0, v3, s[0:1]\n" USE_V1, "s_waitcnt vmcnt(0)"},
    {"gfx942", LOAD_V1 ".rept 63\n" LOAD_V2 ".endr\n" USE_V1, NULL},
    {"gfx942", LOAD_V1 ".rept 62\n" LOAD_V2 ".endr\n" USE_V1, "s_waitcnt vmcnt(62)"},
    {"gfx942", "s_load_dword s4, s[0:1], 0\ns_load_dword s5, s[0:1], 4\ns_mov_b32 s6, s4\n", "s_waitcnt lgkmcnt(0)"},
    {"gfx942", "ds_read_b32 v1, v0\nds_read_b32 v2, v0\ns_load_dword s5, s[0:1], 4\n" USE_V1, "s_waitcnt lgkmcnt(1)"},
    {"gfx942", "flat_load_dword v1, v[2:3]\n" USE_V1, "s_waitcnt vmcnt(0) lgkmcnt(0)"},
    {"gfx1100", "exp pos0 v0, v1, v2, v3\nv_mov_b32 v1, 0\n", "s_waitcnt expcnt(0)"},
    {"gfx1200", "global_load_b32 v1, v0, s[0:1]\n" USE_V1, "s_wait_loadcnt 0x0"},
    {"gfx1200", "s_load_b32 s4, s[0:1], 0\nv_mov_b32 v0, s4\n", "s_wait_kmcnt 0x0"},
    {"gfx1200", "flat_load_b32 v1, v[2:3]\n" USE_V1, "s_wait_loadcnt_dscnt 0x0"},

    // Paths
    {"gfx942", LOAD_V1 "s_cbranch_scc0 .L\n" LOAD_V2 ".L:\n" USE_V1, "s_waitcnt vmcnt(0)"},
    {"gfx942", ".L:\n" USE_V1 LOAD_V1 LOAD_V2 "s_cbranch_scc0 .L\n", "s_waitcnt vmcnt(1)"},
    {"gfx942", LOAD_V1 "s_branch 1\ns_endpgm\n" USE_V1, "s_waitcnt vmcnt(0)"},
    {"gfx942", LOAD_V1 "s_endpgm\n" USE_V1, NULL},
    {"gfx942", LOAD_V1 "s_swappc_b64 s[30:31], s[4:5]\n" USE_V1, NULL},
    {"gfx942", ".type f,@function\nf: s_waitcnt 0\n" LOAD_V1 "s_setpc_b64 s[30:31]\n", "s_waitcnt vmcnt(0)"},
    {"gfx942", LOAD_V1 ".long 0xbf8c0000\n" USE_V1, NULL},
    {"gfx942", LOAD_V1 "v_mov_b32 v9, v1 ; hazard-ok\n", NULL},

    // Wait states
    {"gfx900", "v_readfirstlane_b32 s0, v0\n" LOAD_V1, "s_nop 4"},
    {"gfx1030", "v_readfirstlane_b32 s0, v0\n" LOAD_V1, NULL},
    {"gfx900", "v_mov_b32 v1, 0\ns_mov_b32 s0, 0\nv_mov_b32_dpp v2, v1 row_shr:1\n", "s_nop 0"},
    {"gfx900", "s_mov_b32 m0, 0\ns_movrels_b32 s0, s1\n", "s_nop 0"},
    {"gfx900", "global_store_dwordx4 v0, v[4:7], s[0:1]\nv_mov_b32 v5, 0\n", "s_nop 0"},
    {"gfx942", "v_exp_f32 v1, v0\n" USE_V1, "s_nop 0"},
    {"gfx942", "v_exp_f32 v1, v0\nv_rcp_f32 v2, v1\n", NULL},
    {"gfx90a", MFMA "v_mov_b32 v0, v9\n", "s_nop 10"},
    {"gfx942", MFMA "v_mov_b32 v0, v9\n", "s_nop 6"},
    {"gfx950", MFMA "v_mov_b32 v0, v9\n", "s_nop 7"},
    {"gfx942", MFMA "v_mfma_f32_16x16x16f16 v[8:11], v[2:3], v[4:5], v[8:11]\n", NULL},
    {"gfx1100", "v_exp_f32 v1, v0\n" USE_V1, "s_waitcnt_depctr 0xfff"},
    {"gfx1100", "v_exp_f32 v1, v0\nv_exp_f32 v2, v0\nv_exp_f32 v3, v0\n" USE_V1, NULL},
    {"gfx1150", "v_exp_f32 v1, v0\n" USE_V1, NULL},
    {"gfx1100", WMMA("0:7", "8:15") WMMA("16:23", "0:7"), "v_nop"},
    {"gfx900", "v_cmp_eq_u32 vcc, v0, v1\nv_mov_b32 v2, vccz\n", "s_nop 4"},
    {"gfx900", "s_setreg_b32 hwreg(HW_REG_TRAPSTS), s0\ns_rfe_b64 s[0:1]\n", "s_nop 0"},

    // XNACK
    {"gfx900 features=+xnack", LOAD_V1 "global_load_dword v0, v3, s[0:1]\n", "s_nop 0"},
    {"gfx900 features=+xnack", LOAD_V1 "s_mov_b32 s2, 0\nglobal_load_dword v0, v3, s[0:1]\n", NULL},
    {"gfx900", LOAD_V1 "global_load_dword v0, v3, s[0:1]\n", NULL},

    // Before GFX9
    {"gfx600", "v_readfirstlane_b32 s0, v0\ns_load_dword s4, s[0:1], 0\n", "s_nop 3"},
    {"gfx700", "v_readfirstlane_b32 s0, v0\ns_load_dword s4, s[0:1], 0\n", NULL},
    {"gfx600", "buffer_store_dword v1, off, s[0:3], 0\nv_mov_b32 v1, 0\n", "s_waitcnt expcnt(0)"},
    {"gfx600", "buffer_store_dword v1, off, s[0:3], 0\ns_waitcnt vmcnt(0)\nv_mov_b32 v1, 0\n", NULL},
    {"gfx700", "buffer_store_dword v1, off, s[0:3], 0\nv_mov_b32 v1, 0\n", NULL},
    {"gfx803", "ds_write_b32 v0, v1 gds\nv_mov_b32 v1, 0\n", "s_waitcnt expcnt(0)"},
    {"gfx803", "flat_load_dword v1, v[2:3]\ns_waitcnt vmcnt(0)\n" USE_V1, NULL},

    // RDNA's dependencies
    {"gfx1010", LOAD_V1 "s_mov_b32 s1, 0\n", "s_waitcnt_depctr 0xffe3"},
    {"gfx1010", LOAD_V1 "v_nop\ns_mov_b32 s1, 0\n", NULL},
    {"gfx1010", "s_load_dword s4, s[0:1], 0\nv_readfirstlane_b32 s0, v0\n", "s_mov_b32 null, 0"},
    {"gfx1010", "s_mov_b32 s0, exec_lo\nv_cmpx_eq_u32 v0, v1\n", "s_waitcnt_depctr 0xfffe"},
    {"gfx1100", "v_cmpx_eq_u32 v0, v1\nv_nop\nv_permlane64_b32 v2, v3\n", "v_mov_b32_e32 v3, v3"},
    {"gfx1100", USE_V1 "v_nop\nlds_param_load v1, attr0.x wait_vdst:2\n", "s_waitcnt_depctr 0xfff"},
    {"gfx1100", USE_V1 "v_nop\nlds_param_load v1, attr0.x wait_vdst:1\n", NULL},
    {"gfx1100", "ds_store_b32 v0, v1\nlds_param_load v1, attr0.x\n", "s_waitcnt_depctr 0xffe3"},
    {"gfx1200", "ds_store_b32 v0, v1\nds_param_load v1, attr0.x wait_va_vdst:0 wait_vm_vsrc:0\n", NULL},
    {WAVE64, "v_cndmask_b32 v0, v1, v2, s[2:3]\ns_mov_b64 s[2:3], 0\ns_mov_b32 s0, s3\n", "s_waitcnt_depctr 0xfffe"},
    {WAVE64, "v_cndmask_b32 v0, v1, v2, s[2:3]\nv_mov_b32 v0, s9\ns_mov_b64 s[2:3], 0\ns_mov_b32 s0, s3\n", NULL},
    {WAVE64, "v_mov_b32 v0, 0\ns_mov_b64 exec, -1\nv_mov_b32 v1, 0\nv_add_f32 v2, v0, v1\n", "s_waitcnt_depctr 0xfff"},
    {WAVE64, "v_mov_b32 v0, 0\nv_mov_b32 v1, 0\ns_mov_b64 exec, -1\nv_add_f32 v2, v0, v1\n", NULL},
    {"gfx1200", "v_mov_b32 v0, s1\n.L:\ns_mov_b32 s3, s0\ns_mov_b32 s0, 0\ns_cbranch_scc0 .L\n", "s_wait_alu 0xfffe"},
    {"gfx1200", "s_mov_b32 s0, 0\ns_mov_b32 s3, s0\n", NULL},
    {"gfx1200", "v_mov_b32 v0, s0\nv_readfirstlane_b32 s0, v1\nv_mov_b32 v0, s0\n", "s_wait_alu 0xf1ff"},

    // gfx1250
    {"gfx1250", "v_exp_f32 v1, v0\nv_mov_b32 v0, 0\n", "v_nop"},
    {"gfx1250", "v_wmma_f32_16x16x32_f16 v[0:7], v[8:15], v[16:23], 0\n.rept 3\nv_nop\n.endr\n" USE_V1, "v_nop"},
    {"gfx1250", "global_load_b32 v1, v0, s[0:1]\ns_set_vgpr_msb 1\n" USE_V1, NULL},
    {"gfx1250", "s_set_vgpr_msb 0x81\nglobal_load_b32 v1, v0, s[0:1]\ns_set_vgpr_msb 2\n" USE_V1, "s_wait_loadcnt 0x0"},
};

static lowering assemble(const char *cpu, const char *code, const char *hazards) {
    return lower_text(code, text_format("cpu=%s input=asm hazards=%s", cpu, hazards));
}

TEST(each_hazard_gets_one_message_with_its_remedy) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *log = assemble(cases[i].cpu, cases[i].code, "warn").log;
        if (!cases[i].remedy) {
            assert_string_equal(log, "");
            continue;
        }
        assert_contains(log, text_format("add '%s' before this", cases[i].remedy));
        assert_null(strstr(strstr(log, "warning: ") + 1, "warning: "));
        assert_int_equal(assemble(cases[i].cpu, cases[i].code, "error").status, MCL_BAD_INPUT);
        assert_string_equal(assemble(cases[i].cpu, cases[i].code, "ignore").log, "");
    }
}

TEST(fixing_adds_the_remedy_and_leaves_none) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (!cases[i].remedy)
            continue;
        lowering fixed = assemble(cases[i].cpu, cases[i].code, "fix");
        assert_string_equal(fixed.log, "");
        assert_contains(fixed.output, cases[i].remedy);
        assert_string_equal(assemble(cases[i].cpu, fixed.output, "error").log, "");
    }
}

TEST(a_fix_merges_with_the_wait_before_it) {
    assert_contains(assemble("gfx942", LOAD_V1 "s_waitcnt lgkmcnt(3)\n" USE_V1, "fix").output,
                    "s[0:1] s_waitcnt vmcnt(0) lgkmcnt(3) v_mov_b32");
}

TEST(a_fix_stays_out_of_a_clause) {
    assert_contains(
        assemble("gfx1030", LOAD_V1 "s_clause 1\n" LOAD_V2 "global_load_dword v3, v1, s[0:1]\n", "fix").output,
        "s_waitcnt vmcnt(0) s_clause");
}

TEST(a_message_points_through_macros) {
    const char *log = assemble("gfx942", ".macro use\n" USE_V1 ".endm\n" LOAD_V1 "use\n", "warn").log;
    assert_contains(log, "in.mir:2:1: warning: v1 is read before its load");
    assert_contains(log, "in.mir:5:1: note:");
    assert_contains(log, "in.mir:4:1: note: it must wait for this global_load_dword");
}

TEST(mir_is_judged_and_fixed) {
    const char *mir =
        MIR_FUNCTION("f", "$vgpr1 = DS_READ_B32_gfx9 $vgpr0, 0, 0" NL "$vgpr2 = V_MOV_B32_e32 $vgpr1" NL "S_ENDPGM 0");
    assert_contains(lower_text(mir, "cpu=gfx942").log, "in.mir:6:");
    assert_contains(lower_text(mir, "cpu=gfx942 hazards=fix").output, "v1, v0 s_waitcnt lgkmcnt(0) v_mov_b32");
}

TEST(a_fix_keeps_an_address_that_counts_from_the_program_counter) {
    const char *code = "v_mov_b32 v0, s0\ns_getpc_b64 s[0:1]\ns_add_co_u32 s0, s0, x@rel32@lo+4\n"
                       "s_add_co_ci_u32 s1, s1, x@rel32@hi+12\n";
    assert_contains(assemble("gfx1200", code, "fix").output,
                    "s_wait_alu 0xfffe s_add_co_u32 s0, s0, x@rel32@lo+8 s_add_co_ci_u32 s1, s1, x@rel32@hi+16");
}

TEST(a_fix_allows_for_lds_behind_any_flat_load) {
    assert_contains(assemble("gfx803", "flat_load_dword v1, v[2:3]\n" USE_V1, "fix").output, "vmcnt(0) lgkmcnt(0)");
}

TEST(what_is_lost_from_sight_is_said_once) {
    const char *log = assemble("gfx1030", LOAD_V1 "v_movrels_b32 v2, v3\ns_setpc_b64 s[4:5]\n", "warn").log;
    assert_int_equal(text_count(log, "can't be seen"), 1);
}

TEST(a_refused_operand_hides_no_hazard) {
    const char *log = assemble("gfx900", LOAD_V1 "v_mov_b32_dpp v2, v3 row_shr:1 row_mask:16\n" USE_V1, "error").log;
    assert_contains(log, "in.mir:2:41: error: row_mask");
    assert_contains(log, "in.mir:3:1: error: v1 is read");
}

RUN_TESTS(cmocka_unit_test(each_hazard_gets_one_message_with_its_remedy),
          cmocka_unit_test(fixing_adds_the_remedy_and_leaves_none),
          cmocka_unit_test(a_fix_merges_with_the_wait_before_it), cmocka_unit_test(a_fix_stays_out_of_a_clause),
          cmocka_unit_test(a_message_points_through_macros), cmocka_unit_test(mir_is_judged_and_fixed),
          cmocka_unit_test(a_fix_keeps_an_address_that_counts_from_the_program_counter),
          cmocka_unit_test(a_fix_allows_for_lds_behind_any_flat_load),
          cmocka_unit_test(what_is_lost_from_sight_is_said_once), cmocka_unit_test(a_refused_operand_hides_no_hazard))
