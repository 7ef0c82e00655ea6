// Reading binaries: byte order, what the grammar lacks, and every error with its word.
#include "support/bytes.h"
#include "tests/spirv/common.h"

enum {
    NAME = 5,
    STRING = 7,
    IMPORT = 11,
    EXT_INST = 12,
    CAPABILITY = 17,
    TYPE_VOID = 19,
    TYPE_INT = 21,
    TYPE_VECTOR = 23,
    TYPE_STRUCT = 30,
    CONSTANT = 43,
    FUNCTION = 54,
    PARAMETER = 55,
    FUNCTION_END = 56,
    STORE = 62,
    DECORATE = 71,
    UNDEF = 1,
    LABEL = 248,
    SWITCH = 251,
    RETURN = 253,
    NEW_OPCODE = 60000,
    NEW_VALUE = 900000,
};

#define VOID_1 FIRST_WORD(TYPE_VOID, 2), 1
#define INT_1(width) FIRST_WORD(TYPE_INT, 4), 1, width, 0
#define FUNCTION_2 FIRST_WORD(FUNCTION, 5), 1, 2, 0, 1

static void assert_survives(binary module, const char *in_mir) {
    const char *mir = text_of(module, MCL_MIR);
    assert_contains(mir, in_mir);
    assert_same_binary(binary_of(mir, ""), module);
}

static void assert_refused(binary module, const char *message) {
    lowering result = lower_bytes(module.data, module.size, "input=spirv", MCL_MIR);
    assert_int_equal(result.status, MCL_BAD_INPUT);
    assert_contains(result.log, message);
    assert_int_equal(text_count(result.log, "error: "), 1);
}

static binary with_word(binary module, size_t index, uint32_t word) {
    char *copy = memcpy(test_keep(module.size), module.data, module.size);
    bytes_store_32(copy + index * sizeof word, word);
    return (binary){copy, module.size};
}

TEST(big_endian) {
    binary little = binary_file("tests/spirv/golden/fragment.spv");
    char *swapped = test_keep(little.size);
    for (size_t i = 0; i < little.size; i++)
        swapped[i] = little.data[i ^ 3];
    binary big = {swapped, little.size};
    assert_survives(big, "byteOrder: big");
    assert_same_text(text_of(big, MCL_ASSEMBLY), text_of(little, MCL_ASSEMBLY), "the assembly");
}

TEST(the_header_is_kept) {
    assert_survives(with_word(MODULE_OF(9, VOID_1), 4, 3), "bound: 9 schema: 3");
    assert_survives(with_word(MODULE_OF(2, VOID_1), 2, 0x80001), "generator: 0x00080001 globals:");
    assert_survives(module_of(1, NULL, 0), "spirv: 1.5 ...");
}

TEST(an_unknown_instruction_is_raw_words_that_may_define_an_id) {
    binary module = MODULE_OF(5, INT_1(32), FIRST_WORD(TYPE_STRUCT, 3), 2, 1, FIRST_WORD(NEW_OPCODE, 4), 3, 1, 77,
                              FIRST_WORD(NEW_OPCODE, 1), FIRST_WORD(CONSTANT, 5), 3, 4, 8, 9);
    assert_survives(module, "OpUnknown 60000, raw(3, 1, 77) OpUnknown 60000 %4 = OpConstant %3, raw(8, 9)");
    assert_contains(text_of(module, MCL_ASSEMBLY), "OpTypeInt 32 0 !0x0003001E %2 %1 !0x0004EA60 !3 !1 !77");
    assert_reassembles(MODULE_OF(4, INT_1(32), FIRST_WORD(TYPE_STRUCT, 3), 2, 1, FIRST_WORD(NEW_OPCODE, 4), 3, 1, 77));
}

TEST(unknown_enumerants) {
    binary module = MODULE_OF(2, FIRST_WORD(CAPABILITY, 2), NEW_VALUE, FIRST_WORD(DECORATE, 5), 1, NEW_VALUE, 4, 5,
                              VOID_1, FIRST_WORD(STORE, 6), 1, 1, 0x40000002, 8, 1);
    assert_survives(module, "OpCapability 900000 annotations: | OpDecorate %1, 900000, raw(4, 5)");
    assert_survives(module, "OpStore %1, %1, Aligned|0x40000000, raw(8, 1)");
    assert_reassembles(module);

    module = MODULE_OF(4, FIRST_WORD(IMPORT, 3), 2, 'X', VOID_1, FIRST_WORD(EXT_INST, 6), 1, 3, 2, 7, 99);
    assert_survives(module, "%3 = OpExtInst %1, %2, 7, raw(99)");
    assert_reassembles(module);
}

TEST(words_that_text_would_change_stay_raw) {
    assert_survives(MODULE_OF(2, FIRST_WORD(STRING, 3), 1, 0x41000042), "OpString raw(1090519106)");
    assert_survives(MODULE_OF(3, INT_1(8), FIRST_WORD(CONSTANT, 4), 1, 2, 256), "OpConstant %1, raw(256)");
    assert_survives(MODULE_OF(3, INT_1(96), FIRST_WORD(CONSTANT, 6), 1, 2, 7, 8, 9), "OpConstant %1, raw(7, 8, 9)");
}

TEST(misplaced_instructions_are_moved_with_a_warning) {
    binary module = MODULE_OF(2, VOID_1, FIRST_WORD(NAME, 3), 1, 'v', FIRST_WORD(CAPABILITY, 2), 1);
    lowering result = lower_bytes(module.data, module.size, "input=spirv", MCL_ASSEMBLY);
    assert_contains(result.output, "OpCapability Shader OpName %1 \"v\" %1 = OpTypeVoid");
    assert_same_text(result.log, "warning: in.mir: word 7: OpName is out of the specification's order, and is moved\n",
                     "the log");
}

TEST(errors_in_the_header) {
    binary module = MODULE_OF(2, VOID_1);
    assert_refused(with_word(module, 0, 0x12345678),
                   "in.mir: word 0: this is not SPIR-V: the magic number is 0x12345678");
    assert_refused((binary){module.data, 2}, "word 0: the file ends inside the header");
    assert_refused((binary){module.data, 16}, "word 4: the file ends inside the header");
    assert_refused((binary){module.data, 23}, "word 5: the file ends inside this word");
    assert_refused(with_word(module, 1, 0x20000), "word 1: 0x00020000 is not a version of SPIR-V 1");
    assert_refused(with_word(module, 3, 1), "word 5: %1 is not below the header's bound, 1");
}

TEST(errors_in_instructions) {
    assert_refused(MODULE_OF(2, VOID_1, TYPE_VOID), "word 7: this instruction has a word count of 0");
    assert_refused(MODULE_OF(2, FIRST_WORD(TYPE_INT, 4), 1), "word 5: the last instruction is cut off");
    assert_refused(MODULE_OF(2, VOID_1, VOID_1), "word 7: %1 is defined twice note: in.mir: word 5: the first");
    assert_refused(MODULE_OF(2, FIRST_WORD(TYPE_VOID, 2), 0), "word 5: %0 cannot be an id");
    assert_refused(MODULE_OF(9, FIRST_WORD(TYPE_VECTOR, 4), 1, 8, 2), "word 5: %8 is never defined");
    assert_refused(MODULE_OF(2, FIRST_WORD(TYPE_INT, 3), 1, 32), "word 5: OpTypeInt has too few operands: its integer");
    assert_refused(MODULE_OF(2, FIRST_WORD(TYPE_VOID, 1)), "word 5: OpTypeVoid has too few operands: its result");
    assert_refused(MODULE_OF(2, FIRST_WORD(TYPE_VOID, 4), 1, 0, 0), "word 5: OpTypeVoid has 2 words more than");
    assert_refused(MODULE_OF(2, FIRST_WORD(STRING, 3), 1, 0x41414141), "word 5: OpString ends inside its string");
    assert_refused(MODULE_OF(3, INT_1(64), FIRST_WORD(CONSTANT, 4), 1, 2, 7),
                   "word 9: OpConstant ends inside its value");
    assert_refused(MODULE_OF(3, FIRST_WORD(UNDEF, 3), 2, 2),
                   "word 5: the result type of OpUndef is %2, which is an OpUndef");
}

TEST(errors_in_functions) {
    assert_refused(MODULE_OF(3, VOID_1, FUNCTION_2), "word 7: this function has no OpFunctionEnd");
    assert_refused(MODULE_OF(4, VOID_1, FUNCTION_2, FIRST_WORD(FUNCTION, 5), 1, 3, 0, 1),
                   "word 7: this function has no");
    assert_refused(MODULE_OF(1, FIRST_WORD(FUNCTION_END, 1)), "word 5: OpFunctionEnd is not in a function");
    assert_refused(MODULE_OF(2, VOID_1, FIRST_WORD(SWITCH, 3), 1, 1), "word 7: OpSwitch is not in a function");
    assert_refused(MODULE_OF(3, VOID_1, FUNCTION_2, FIRST_WORD(RETURN, 1)), "word 12: OpReturn is not in a block");
    assert_refused(MODULE_OF(5, VOID_1, FUNCTION_2, FIRST_WORD(LABEL, 2), 3, FIRST_WORD(PARAMETER, 3), 1, 4),
                   "word 14: parameters come before a function's first block");
}

RUN_TESTS(cmocka_unit_test(big_endian), cmocka_unit_test(the_header_is_kept),
          cmocka_unit_test(an_unknown_instruction_is_raw_words_that_may_define_an_id),
          cmocka_unit_test(unknown_enumerants), cmocka_unit_test(words_that_text_would_change_stay_raw),
          cmocka_unit_test(misplaced_instructions_are_moved_with_a_warning), cmocka_unit_test(errors_in_the_header),
          cmocka_unit_test(errors_in_instructions), cmocka_unit_test(errors_in_functions))
