// Our MIR as people write it: numbers, strings, names for ids, and instructions out of their places.
#include <stdio.h>

#include "tests/spirv/common.h"

static uint32_t constant(const char *type, const char *value) {
    return last_word_of(text_format(OWN_GLOBALS("%%1 = OpType%s" NL "%%2 = OpConstant %%1, %s"), type, value));
}

TEST(integers) {
    assert_int_equal(constant("Int 8, 1", "-128"), 0xFFFFFF80);
    assert_int_equal(constant("Int 8, 1", "0xFF"), 0xFFFFFFFF);
    assert_int_equal(constant("Int 16, 0", "65535"), 0xFFFF);
    assert_int_equal(constant("Int 64, 1", "-9223372036854775808"), 0x80000000);
    assert_int_equal(constant("Int 64, 0", "18446744073709551615"), 0xFFFFFFFF);
    assert_int_equal(constant("Int 33, 1", "-1"), 0xFFFFFFFF);
}

TEST(floats_are_rounded_to_the_nearest) {
    assert_int_equal(constant("Float 32", "1"), 0x3F800000);
    assert_int_equal(constant("Float 32", "-0.0"), 0x80000000);
    assert_int_equal(constant("Float 32", "1.5e+3"), 0x44BB8000);
    assert_int_equal(constant("Float 32", "0x7FA00001"), 0x7FA00001);
    assert_int_equal(constant("Float 64", "-2.0"), 0xC0000000);
    assert_int_equal(constant("Float 16", "0.1"), 0x2E66);
    assert_int_equal(constant("Float 16", "2049"), 0x6800); // ties go to even
    assert_int_equal(constant("Float 16", "2051"), 0x6802);
    assert_int_equal(constant("Float 16", "65519"), 0x7BFF);
    assert_int_equal(constant("Float 16", "3e-8"), 1);
    assert_int_equal(constant("Float 16", "2.9e-8"), 0);
    assert_int_equal(constant("Float 16", "1e-300"), 0);
}

// The double nearest to each of these is halfway between two narrower floats.
TEST(floats_are_rounded_only_once) {
    assert_int_equal(constant("Float 32", "7.038531e-26"), 0x15AE43FD);
    assert_int_equal(constant("Float 32", "1.000000059604644775390625"), 0x3F800000);
    assert_int_equal(constant("Float 32", "-0.00100000005960464477539062501E+3"), 0xBF800001);
    assert_int_equal(constant("Float 16", "2049.0000000000000000001"), 0x6801);
    assert_int_equal(constant("Float 16", "2050.9999999999999999999"), 0x6801);
    assert_int_equal(constant("Float 16", "65519.999999999999999999"), 0x7BFF);
}

static void check_float_round_trips(unsigned width, size_t count, uint64_t seed) {
    enum { LINE_SIZE = 64 };
    char *mir = test_keep((count + 1) * LINE_SIZE), *end = mir;
    end += sprintf(end, OWN_GLOBALS("%%1 = OpTypeFloat %u"), width);
    for (size_t i = 0; i < count; i++)
        end += sprintf(end, "    %%%zu = OpConstant %%1, 0x%llX\n", i + 2,
                       (unsigned long long)(seed ? random_next(&seed) >> (64 - width) : i));
    binary module = binary_of(mir, "");
    assert_same_binary(binary_of(text_of(module, MCL_MIR), ""), module);
    if (count < 4000)
        assert_reassembles(module);
}

TEST(every_float_comes_back_with_its_bits) {
    check_float_round_trips(16, 1 << 16, 0);
    check_float_round_trips(16, 3000, 1);
    check_float_round_trips(32, 3000, 2);
    check_float_round_trips(64, 3000, 3);
}

TEST(strings) {
    assert_int_equal(last_word_of(OWN_GLOBALS("%1 = OpString \"\\\"\\n\\7F\"")), 0x007F0A22);
    assert_int_equal(last_word_of(OWN_GLOBALS("%1 = OpString \"a;#\" ; a comment")), 0x00233B61);
    assert_int_equal(last_word_of(OWN_GLOBALS("%1 = OpString \"four\"")), 0);
    // Only whole and visible characters of UTF-8 are left as they are.
    static const char line[] =
        "OpString \"é€😀 \\C2\\9B \\C0\\80 \\ED\\A0\\80 \\F4\\90\\80\\80 \\80 \\E2x \\FF \\0D\\t\\\\ \\E2\\82\"";
    assert_contains(mir_of(text_format(OWN_GLOBALS("%%1 = %s"), line), ""), line);
}

TEST(the_longest_string) {
    const char *mir = text_format(OWN_GLOBALS("%%1 = OpString \"%s\""), text_repeat("x", (65535 - 2) * 4 - 1));
    assert_int_equal(binary_of(mir, "").size, (HEADER_WORDS + 65535) * 4);
}

TEST(names_get_the_ids_above_the_numbers) {
    assert_contains(ptx_of(OWN_BLOCK("OpBranch %bb.next" NL "bb.next:" NL "%next = OpIAdd %3, %4, %20" NL
                                     "%20 = OpISub %3, %next, %4" NL "OpBranch %6"),
                           ""),
                    "OpBranch %21 %21 = OpLabel %22 = OpIAdd %3 %4 %20 %20 = OpISub %3 %22 %4 OpBranch %6");
    assert_contains(ptx_of("spirv: 1.0\nbound: 50\nglobals: |\n  %void = OpTypeVoid\n", ""), "%50 = OpTypeVoid");
}

TEST(enumerants_by_number_and_by_alias) {
    assert_contains(ptx_of(OWN_BLOCK("OpCapability DotProductKHR" NL "OpDecorate %4, 11, 0x1C" NL
                                     "OpStore %4, %4, 1 | Aligned, 4" NL "%7 = OpSDotKHR %3, %4, %4"),
                           ""),
                    "OpCapability DotProduct OpDecorate %4 BuiltIn GlobalInvocationId");
    assert_contains(ptx_of(OWN_BLOCK("OpStore %4, %4, 1 | Aligned, 4"), ""), "OpStore %4 %4 Volatile|Aligned 4");
}

// A build with an older grammar writes these.
TEST(raw_words_may_spell_what_the_grammar_knows) {
    assert_contains(ptx_of(OWN_GLOBALS("OpUnknown 21, raw(1, 8, 0)" NL "OpDecorate %1, 30, raw(2)"), ""),
                    "OpDecorate %1 Location 2 %1 = OpTypeInt 8 0");
}

TEST(each_instruction_goes_to_its_section) {
    const char *mir = OWN_BLOCK("%7 = OpConstant %3, 7" NL "OpName %7, \"seven\"" NL "OpReturn") //
        "---\nbody: |\n  %8 = OpFunction %1, None, %2\n  OpFunctionEnd\n";
    assert_contains(ptx_of(mir, ""), "OpName %7 \"seven\" %1 = OpTypeVoid");
    assert_contains(ptx_of(mir, ""), "%7 = OpConstant %3 7 %8 = OpFunction %1 None %2 OpFunctionEnd %5 = OpFunction");
    assert_contains(ptx_of("globals: |\n  %1 = OpTypeVoid\n  %2 = OpExtInst %1, %3, Sin, %2\n"
                           "imports: |\n  %3 = OpExtInstImport \"GLSL.std.450\"\nspirv: '1.3'\n",
                           ""),
                    "spv1.3 %3 = OpExtInstImport \"GLSL.std.450\" %1 = OpTypeVoid %2 = OpExtInst %1 %3 Sin %2");
}

TEST(files_as_editors_save_them) {
    const char *mir = file_read("tests/spirv/golden/fragment.mir");
    binary module = binary_of(mir, "");
    assert_same_binary(binary_of(text_format("\xEF\xBB\xBF# a shader\r\n%s", text_replace(mir, "\n", " \r\n")), ""),
                       module);
    assert_same_binary(binary_of(text_replace(text_replace(mir, "...\n", "\n"), ", ", "\t,"), ""), module);
}

RUN_TESTS(cmocka_unit_test(integers), cmocka_unit_test(floats_are_rounded_to_the_nearest),
          cmocka_unit_test(floats_are_rounded_only_once), cmocka_unit_test(every_float_comes_back_with_its_bits),
          cmocka_unit_test(strings), cmocka_unit_test(the_longest_string),
          cmocka_unit_test(names_get_the_ids_above_the_numbers), cmocka_unit_test(enumerants_by_number_and_by_alias),
          cmocka_unit_test(raw_words_may_spell_what_the_grammar_knows),
          cmocka_unit_test(each_instruction_goes_to_its_section), cmocka_unit_test(files_as_editors_save_them))
