// What only the oldest and the newest GPUs have. The bytes are llvm-mc's.
#include "tests/amdgpu/asm/files.h"

static const char *listing_of(const char *cpu, const char *source) {
    made result = make(slice_of(source), text_format("cpu=%s input=asm show-encoding=true", cpu), MCL_ASSEMBLY);
    assert_string_equal(result.log, "");
    return result.bytes.data;
}

TEST(each_has_its_own_encodings) {
    static const char *const rows[][3] = {
        {"gfx600", "s_load_dword s1, s[2:3], 0x4", "[0x04,0x83,0x00,0xc0]"},
        {"gfx700", "s_load_dword s1, s[2:3], 0x1234", "[0xff,0x82,0x00,0xc0,0x34,0x12,0x00,0x00]"},
        {"gfx600", "buffer_load_dword v1, v[2:3], s[4:7], 0 addr64", "[0x00,0x80,0x30,0xe0,0x02,0x01,0x01,0x80]"},
        {"gfx803", "v_add_u32_e32 v0, vcc, v1, v2", "[0x01,0x05,0x00,0x32]"},
        {"gfx1010", "v_mac_f32_e32 v0, v1, v2", "[0x01,0x05,0x00,0x3e]"},
        {"gfx1250", "s_mov_b64 s[0:1], 0x123456789", "[0xfe,0x01,0x80,0xbe,0x89,0x67,0x45,0x23,0x01,0x00,0x00,0x00]"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_contains(listing_of(rows[i][0], rows[i][1]), text_format("%s ; encoding: %s", rows[i][1], rows[i][2]));
}

TEST(an_old_name_stands_for_its_number) {
    assert_contains(listing_of("fiji", "s_endpgm"), "amdhsa--gfx803");
    assert_contains(listing_of("tahiti", "s_endpgm"), "amdhsa--gfx600");
}

TEST(the_first_rdna_never_branches_by_63_words) {
    const char *source = "s_cbranch_scc0 .L\n.rept 63\ns_sleep 1\n.endr\n.L: s_endpgm\n";
    assert_contains(listing_of("gfx1010", source), "[0x40,0x00,0x84,0xbf] s_nop 0");
    assert_contains(listing_of("gfx1030", source), "[0x3f,0x00,0x84,0xbf] s_sleep 1");
}

TEST(mir_names_high_vgprs_in_full) {
    const char *mir = MIR_FUNCTION("f", "S_SET_VGPR_MSB 65" NL "$vgpr300 = V_MOV_B32_e32 $vgpr257" NL "S_ENDPGM 0");
    assert_contains(lower_text(mir, "cpu=gfx1250").output, "v_mov_b32_e32 v44, v1");
}

RUN_TESTS(cmocka_unit_test(each_has_its_own_encodings), cmocka_unit_test(an_old_name_stands_for_its_number),
          cmocka_unit_test(the_first_rdna_never_branches_by_63_words), cmocka_unit_test(mir_names_high_vgprs_in_full))
