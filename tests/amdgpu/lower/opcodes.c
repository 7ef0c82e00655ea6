// Each line of opcodes.txt is options, an instruction of MIR, and what llc makes of it.
// tests/oracle/sweep.py writes the file.
#include "tests/amdgpu/lower/listing.h"
#include "tests/common/system.h"

static char *take_until(char **text, const char *separator) {
    char *start = *text, *end = strstr(start, separator);
    require(end, "there is no '%s' in: %.100s", separator, start);
    *end = '\0';
    *text = end + strlen(separator);
    return start;
}

TEST(each_shape_of_operands) {
    size_t count = 0, failures = 0;
    for (char *rest = file_read("tests/amdgpu/lower/opcodes.txt"); *rest; count++) {
        const char *options = take_until(&rest, " | "), *code = take_until(&rest, " | "),
                   *wanted = take_until(&rest, "\n");
        lowering result =
            lower_text(text_format(MIR_FUNCTION("f", "%s"), code), text_format("target=amdgpu %s", options));
        if (result.status != MCL_OK || !strstr(result.output, text_format("\t%s\n", wanted))) {
            print_error("%s\nwanted %s, but found:\n%.400s\n", code, wanted,
                        result.status ? result.log : result.output);
            failures++;
        }
    }
    assert_true(count > 100);
    assert_int_equal(failures, 0);
}

TEST(registers_survive_printing) {
    const char *code =
        "KILL $vgpr1_hi16, $vgpr2_lo16, $agpr4_agpr5, $ttmp4_ttmp5, $sgpr105, $flat_scr_hi, $sgpr_null64, "
        "$src_shared_base_lo, implicit-def $scc, implicit $mode";
    assert_contains(mir_of(text_format(MIR_FUNCTION("f", "%s"), code), "cpu=gfx1100"), code);
}

TEST(registers_of_gfx9_alone) {
    const char *listing = listing_of(MIR_FUNCTION("f", "$flat_scr_hi = S_MOV_B32 $xnack_mask_lo"), "cpu=gfx900");
    assert_contains(listing, "s_mov_b32 flat_scratch_hi, xnack_mask_lo");
}

TEST(delays_in_words) {
    const char *listing = listing_of(MIR_FUNCTION("f", "S_DELAY_ALU .id0_TRANS32_DEP_2" NL
                                                       "S_DELAY_ALU .id0_VALU_DEP_4_skip_SKIP_3_id1_SALU_CYCLE_1"),
                                     "cpu=gfx1100");
    assert_contains(listing, "s_delay_alu instid0(TRANS32_DEP_2) "
                             "s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(SALU_CYCLE_1)");
}

TEST(bundles_and_meta_instructions_leave_only_code) {
    const char *code = "S_NOP 1" NL "BUNDLE implicit-def $sgpr0 {" NL "  $sgpr0 = S_MOV_B32 2" NL "}" NL
                       "$vgpr0 = IMPLICIT_DEF" NL "SCHED_BARRIER 0" NL "WAVE_BARRIER" NL "S_NOP 3";
    assert_contains(listing_of(text_format(MIR_FUNCTION("f", "%s"), code), "cpu=gfx900"),
                    "s_nop 1 s_mov_b32 s0, 2 s_nop 3");
}

RUN_TESTS(cmocka_unit_test(each_shape_of_operands), cmocka_unit_test(registers_survive_printing),
          cmocka_unit_test(registers_of_gfx9_alone), cmocka_unit_test(delays_in_words),
          cmocka_unit_test(bundles_and_meta_instructions_leave_only_code))
