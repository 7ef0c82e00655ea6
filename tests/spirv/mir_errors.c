// Each error in our MIR, with its place.
#include "tests/spirv/common.h"
#include "tests/unit/errors/table.h"

#define CHECK_REFUSED(frame, ...) CHECK_MESSAGES(REFUSED, "target=spirv", frame, __VA_ARGS__)

TEST(documents) {
    CHECK_REFUSED(
        "~", //
        {"---^\rspirv: 1.0\rbound: 2\n", "bare carriage return"}, {"spirv: ^2.0\n", "expected a version of SPIR-V 1"},
        {"spirv: 1.0\n^global: |\n", "unknown key 'global'; did you mean 'globals'?"},
        {"spirv: 1.0\n^body: |\n", "put '---' before each function"},
        {"spirv: 1.0\nbound: 1\n^bound: 2\n", "the key 'bound' is given twice"},
        {"spirv: 1.0\ngenerator: ^0x100000000\n", "expected an unsigned integer of 32 bits"},
        {"spirv: 1.0\nbyteOrder: ^middle\n", "expected 'little' or 'big'"},
        {"^globals: |\n  spirv: 1.0\n", "has no 'spirv:' key"}, {"spirv: 1.0\n---\n^name: f\n", "has one key, 'body'"},
        {"; SPIR-V\n  ^OpCapability Shader\n", "this is SPIR-V assembly, not MIR"});
}

TEST(heads) {
    CHECK_REFUSED(OWN_BLOCK("~"), //
                  {"%7 = ^OpIAd %3, %4, %4", "unknown opcode 'OpIAd'; did you mean 'OpIAdd'?"},
                  {"OpReturnValue^\xC2\xA0%4", "the byte 0xC2 is not plain ASCII"},
                  {"^Return", "did you mean 'OpReturn'?"}, {"^, %4", "expected an instruction"},
                  {"%7 ^OpIAdd %3, %4, %4", "expected '='"}, {"bb.7^", "expected ':'"},
                  {"^OpIAdd %3, %4, %4", "OpIAdd has a result"}, {"^%7 = OpReturn", "OpReturn has no result"},
                  {"OpUnknown ^65536", "an unsigned integer of 16 bits"});
}

TEST(ids) {
    CHECK_REFUSED(OWN_BLOCK("~"), //
                  {"^%4 = OpUndef %3", "'%4' is defined twice"}, {"^bb.4:", "'bb.4' is defined twice"},
                  {"%a = OpUndef %3" NL "^%a = OpUndef %3", "'%a' is defined twice"},
                  {"%7 = OpIAdd %3, %4, ^%44", "%44 is never defined"},
                  {"OpReturnValue ^%sum", "'%sum' is never defined"}, {"OpBranch ^%bb.9", "'%bb.9' is never defined"},
                  {"OpBranch ^%bb.4", "'%bb.4' is not a block"}, {"OpReturnValue ^%0", "a number from 1 to"},
                  {"OpReturnValue ^%4294967295", "a number from 1 to"}, {"OpReturnValue ^4", "expected an id"},
                  {"%7 = OpUndef ^raw(3, 7)", "expected the id of the result's type"},
                  {"%7 = OpUndef ^%4", "is an OpConstant and not a type"},
                  {"%4294967294 = OpUndef %3" NL "^%a = OpUndef %3", "no id is left"});
}

TEST(operands) {
    CHECK_REFUSED(
        OWN_BLOCK("~"), //
        {"%7 = OpIAdd %3, %4^", "OpIAdd has too few operands: its id operand is missing"},
        {"OpStore %4, %4, Aligned^", "its integer operand is missing"},
        {"OpSwitch %4, %bb.6, 1^", "its id operand is missing"},
        {"OpReturnValue %4, ^%4", "OpReturnValue has too many operands"}, {"OpReturn ^%4", "too many operands"},
        {"OpStore %4 ^%4", "expected ','"}, {"OpReturnValue %4 ^%4", "expected the end of the line"},
        {"OpDecorate %4, ^Locaton, 1", "unknown Decoration 'Locaton'; did you mean 'Location'?"},
        {"OpDecorate %4, ^%4", "expected the name of a Decoration"},
        {"OpDecorate %4, 900000, ^1", "expected raw(WORDS)"}, {"OpUnknown 60000, raw(1^", "expected ',' or ')'"},
        {"%7 = OpExtInst %3, %4, ^Sin, %4", "no set with known names"},
        {"%8 = OpExtInstImport \"OpenCL.std\"" NL "%7 = OpExtInst %3, %8, ^Sin, %4",
         "unknown OpenCL.std instruction 'Sin'; did you mean 'sin'?"});
}

TEST(numbers) {
    CHECK_REFUSED(OWN_BLOCK("~"), //
                  {"%7 = OpConstant %3, ^2147483648", "expected a signed integer of 32 bits"},
                  {"%7 = OpConstant %3, ^-2147483649", "expected a signed integer"},
                  {"%7 = OpConstant %3, ^1.5", "expected a signed integer"},
                  {"%7 = OpTypeInt ^-1, 0", "expected an unsigned integer of 32 bits"},
                  {"%7 = OpTypeFloat 16" NL "%8 = OpConstant %7, ^65520", "expected a 16-bit float"},
                  {"%7 = OpTypeFloat 64" NL "%8 = OpConstant %7, ^1e999", "expected a 64-bit float"},
                  {"%7 = OpTypeFloat 32" NL "%8 = OpConstant %7, ^nan", "or its bits after '0x'"},
                  {"%8 = OpConstant %7, ^1" NL "%7 = OpTypeFloat 32", "the type must be an integer"},
                  {"OpSwitch %5, %bb.6, ^1, %bb.6", "the selector must be an integer"});
}

TEST(strings_and_lengths) {
    CHECK_REFUSED(OWN_BLOCK("~"), //
                  {"OpName %4, ^four", "expected a string"}, {"OpName %4, ^\"four", "no closing quote"},
                  {"OpName %4, \"a^\\q\"", "the escapes are"}, {"OpName %4, \"a^\\", "the escapes are"},
                  {"OpName %4, \"a^\\00\"", "cannot hold a zero byte"},
                  {text_format("OpName %%4, ^\"%s\"", text_repeat("x", 262132)),
                   "this string has 262132 bytes, and its instruction has room for 262131"},
                  {text_format("^%%7 = OpTypeStruct %%3%s", text_repeat(",%3", 65533)),
                   "this instruction has 65536 words, and SPIR-V allows 65535"});
}

TEST(functions) {
    CHECK_REFUSED(OWN_GLOBALS(OWN_TYPES) "~", //
                  {"---\nbody: |\n  ^%5 = OpFunction %1, None, %2\n  bb.6:\n", "this function has no OpFunctionEnd"},
                  {"---\nbody: |\n  ^bb.6:\n", "OpLabel is not in a function"},
                  {"    ^%5 = OpFunction %1, None, %2\n", "a function goes in a document of its own"});
}

TEST(each_wrong_line_is_reported) {
    lowering result = lower_text(OWN_BLOCK("OpNope" NL "OpReturn 1" NL "OpBranch bb"), "");
    assert_int_equal(text_count(result.log, "error: "), 3);
}

RUN_TESTS(cmocka_unit_test(documents), cmocka_unit_test(heads), cmocka_unit_test(ids), cmocka_unit_test(operands),
          cmocka_unit_test(numbers), cmocka_unit_test(strings_and_lengths), cmocka_unit_test(functions),
          cmocka_unit_test(each_wrong_line_is_reported))
