// Errors in the text of the IR module.
#include "tests/unit/errors/table.h"

TEST(the_top_level) {
    CHECK_MESSAGES(REFUSED, "", MIR_IR("~"),
                   {"^banana", "expected a global, a function, a type, attributes or metadata, not 'banana'"},
                   {"target ^cpu = \"x\"", "expected 'triple' or 'datalayout'"},
                   {"target triple ^\"x\"", "expected '='"}, {"target triple = ^x", "expected a string"},
                   {"target triple = ^\"x", "this string has no closing quote"},
                   {"module ^code \"x\"", "expected 'asm'"}, {"$c = ^any", "expected 'comdat' and its kind"},
                   {"attributes ^{ }", "expected a group's number"},
                   {"attributes ^#x = { }", "expected a 32-bit number after '#'"},
                   {"@v = global i8 0 ^@v = global i8 1", "'@v' is defined twice"},
                   {"@v = ^i8 0", "expected 'global', 'constant' or 'alias'"},
                   {"@v = global i8 0, ^aligned 4", "expected 'align', 'section', 'comdat' or metadata"},
                   {"@v = global i8 0, align ^3", "an alignment is a power of two"},
                   {"@v = addrspace(^x) global i8 0", "expected a number from 0 to 16777215"},
                   {"@value = global ptr ^@valeu", "did you mean '@value'?"},
                   {"^@a = alias i8, getelementptr (i8, ptr @a, i32 1)", "an alias names a device function"});
}

TEST(functions) {
    CHECK_MESSAGES(REFUSED, "", MIR_IR("~"), {"declare ^ptx_kernal void @f()", "did you mean 'ptx_kernel'?"},
                   {"declare ^@f()", "expected a type"}, {"declare void ^f()", "expected a name that starts with '@'"},
                   {"declare void @f(i32 ^nonull)", "did you mean 'nonnull'?"},
                   {"declare void @f(i32 %a ^%b)", "expected ',' or ')'"}, {"declare void @f()^(", "expected a global"},
                   {"declare void @f() memory^(read", "this '(' is never closed"},
                   {"define void @f() ^noreturns { }", "did you mean 'noreturn'?"},
                   {"define void @f()^", "expected '{' and the function's body, but the text ends here"},
                   {"define void @f() ^{ ret void", "this function's body has no closing '}'"},
                   {"define void @f() { call void ^@g() }", "'@g' is not defined"});
}

TEST(types) {
    CHECK_MESSAGES(
        REFUSED, "", MIR_IR("~"), {"@v = global ^int 0", "expected a type, not 'int'"},
        {"@v = global [2 x ^]", "expected a type"}, {"@v = global ^i0 0", "an integer type has from 1 to 65536 bits"},
        {"@v = global [2 ^i8] undef", "expected 'x' and the element type"},
        {"@v = global <2 x ^{}> undef", "a vector holds one or more numbers or pointers"},
        {"%t = ^{ i8 }", "expected 'type'"}, {"%t = type {} ^%t = type {}", "the type '%t' is defined twice"},
        {"%t = type opaque ^@v = global %t undef", "the type of '@v' has no size"},
        {"%t = type { i8, %t } ^@v = global %t undef", "contains itself"},
        {"^@v = global [4294967296 x [4294967296 x i8]] undef", "is too large"},
        {"%t = type [72057594037927936 x i8] ^@v = global { %t, %t } undef", "is too large"},
        {text_format("@v = global %s^{", text_repeat("{", 256)), "nested more than 256 deep"});
}

TEST(constants) {
    CHECK_MESSAGES(REFUSED, "", MIR_IR("@v = global ~"), {"i8 ^256", "this number doesn't fit in 8 bits"},
                   {"i64 ^18446744073709551616", "doesn't fit in 64 bits"}, {"i8 ^1.5", "expected an integer"},
                   {"i8 ^banana", "expected a constant"}, {"i8 ^%x", "expected a constant"},
                   {"ptr ^1", "a number doesn't fit the type before it"}, {"float ^true", "a truth value doesn't fit"},
                   {"i64 ^@v", "a global's address doesn't fit"}, {"i8 ^[i8 1]", "an aggregate doesn't fit"},
                   {"[1 x i16] c^\"a\"", "a string doesn't fit"},
                   {"[2 x i8] c^\"abc\"", "the type has 2 bytes, but this string has 3"},
                   {"[2 x i8] ^[i8 1]", "the type has 2 elements, but this has 1"},
                   {"[1 x i8] [i16 ^1]", "this element's type is not the one"},
                   {"[1 x [1 x i8]] [[1 x i16] ^undef]", "this element's type is not the one"},
                   {"i8 ^splat (i8 1)", "a splat makes a vector from one value"},
                   {"float ^0.1", "the nearest is written 0x3FB99999A0000000"},
                   {"half ^0.1", "write its bits, as in 0xH3C00"},
                   {"half ^0xR3F80", "'0xH' and four digits make a half"}, {"double ^1.2.3", "expected a float"},
                   {"fp128 ^1.0", "expected the float's bits in hexadecimal"}, {"i8 trunc (i16 1^)", "expected 'to'"},
                   {"i8 ^trunc (i32 1 to i16)", "this cast doesn't give the type before it"},
                   {"i8 ^add (i8 1)", "this operation has the wrong number of operands"},
                   {"ptr ^getelementptr (i8, )", "getelementptr needs a pointer"});
}

TEST(metadata) {
    CHECK_MESSAGES(REFUSED, "", MIR_IR("~"), {"!0 = !{^!1}", "'!1' is not defined"},
                   {"!0 = !{} ^!0 = !{}", "'!0' is defined twice"}, {"!0 = !DILocation(^3)", "expected a field's name"},
                   {"!0 = !DILocation(column: ^65536)", "expected a number from 0 to 65535"},
                   {"!0 = !DILocation(flags: ^])", "expected a value"});
}

TEST(the_target) {
    CHECK_MESSAGES(
        REFUSED, "target=nvptx", MIR_IR("~"),
        {"target triple = ^\"amdgcn-amd-amdhsa\"", "this module is for 'amdgcn-amd-amdhsa', which is not NVPTX"},
        {"target datalayout = ^\"E\"", "big-endian"},
        {"target datalayout = ^\"e-i64:24\"", "'i64:24' is not a valid part of a data layout"},
        {"target datalayout = ^\"e-p:16:16\"", "pointers have 32 or 64 bits, not 16"},
        {"attributes #0 = { \"target-cpu\"=^\"sm_99\" }", "NVPTX has no CPU 'sm_99'; choose one with --cpu"},
        {"attributes #0 = { \"target-features\"=^\"+ptx99\" }", "'+ptx99' is not a PTX version that we know"});
    CHECK_MESSAGES(
        REFUSED, "triple=nvptx-nvidia-cuda features=+ptx70", MIR_IR("~"),
        {"target datalayout = ^\"e\"", "for 64-bit pointers, but the triple 'nvptx-nvidia-cuda' has 32-bit ones"},
        {"attributes #0 = { \"target-cpu\"=^\"sm_90\" }", "sm_90 needs PTX 7.8 or later (use --features=+ptx78)"});
}

RUN_TESTS(cmocka_unit_test(the_top_level), cmocka_unit_test(functions), cmocka_unit_test(types),
          cmocka_unit_test(constants), cmocka_unit_test(metadata), cmocka_unit_test(the_target))
