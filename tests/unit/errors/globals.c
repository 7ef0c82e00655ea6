// Valid IR that PTX can't express: initialisers, variables, aliases, signatures and kernel directives.
#include "tests/unit/errors/table.h"

#define ADDRESS(name) "i64 ptrtoint (ptr addrspace(1) @" name " to i64)"

TEST(initialisers) {
    CHECK_MESSAGES(
        REFUSED, "", MIR_IR("@a = addrspace(1) global i8 0 @b = addrspace(1) global i8 0 @v = addrspace(1) global ~"),
        {"{ i64 } { i64 ^sub (" ADDRESS("a") ", " ADDRESS("b") ") }", "the initialiser of '@v' subtracts an address"},
        {"i64 ^mul (" ADDRESS("a") ", i64 2)", "does arithmetic on an address"},
        {"ptr getelementptr (i8, ptr null, i64 ^ptrtoint (ptr addrspace(1) @a to i64))", "uses an address as an index"},
        {"ptr ^getelementptr (%opaque, ptr null, i32 1)", "indexes a type that has no size"},
        {"ptr getelementptr ({ i8 }, ptr null, i32 0, i32 ^1)", "has an index for which its type has no element"},
        {"ptr addrspace(1) ^addrspacecast (ptr null to ptr addrspace(1))", "casts an address out of the generic space"},
        {"ptr ^blockaddress(@a, %b)", "a kind of constant that no loader can compute"},
        {"i128 ^add (i128 1, i128 1)", "more than 64 bits"},
        {"[1 x i4] [i4 ^ptrtoint (ptr addrspace(1) @a to i4)]", "puts an address in part of a byte"},
        {"<2000000 x i8> ^splat (i8 1)", "a splat of more than 1 MiB"},
        {"{ [2000000000 x i8], i8 } { [2000000000 x i8] undef, i8 ^1 }", "more than 1 GiB to spell out"},
        {"{ ptr addrspace(1), [2000000000 x i8] } ^{ ptr addrspace(1) @a, [2000000000 x i8] undef }",
         "more than 1 GiB to spell out"});
}

TEST(variables) {
    CHECK_MESSAGES(REFUSED, "", MIR_IR("~"),
                   {"^@v = addrspace(2) global i8 0", "PTX has no variables in address space 2"},
                   {"@v = addrspace(3) global i8 ^1", "'@v' can't have an initial value"});
    CHECK_MESSAGES(
        REFUSED_IF_CHECKED, "features=+ptx32", MIR_IR("~"),
        {"^@v = addrspace(5) global i8 undef", "can't be in the local space"},
        {"@s = addrspace(3) global i8 undef ^@v = addrspace(1) global ptr addrspace(3) @s",
         "holds the address of '@s', though only"},
        {"declare void @g() ^@v = addrspace(1) global ptr getelementptr (i8, ptr @g, i32 4)", "with an offset"},
        {"declare void @g() ^@v = addrspace(1) global i16 ptrtoint (ptr @g to i16)", "narrowed address needs PTX 7.1"},
        {"^@v = addrspace(1) global i8 0 !nvvm.annotations = !{!{ptr @v, !\"managed\", i32 1}}",
         "a managed variable needs PTX 4.0"},
        {"^@v = addrspace(1) global i64 0 !nvvm.annotations = !{!{ptr @v, !\"sampler\", i32 1}}",
         "a sampler needs the independent texture mode"});
    CHECK_MESSAGES(REFUSED, "triple=nvptx64-nvidia-nvcl",
                   MIR_IR("@v = addrspace(1) global i64 ~ !nvvm.annotations = !{!{ptr @v, !\"sampler\", i32 1}}"),
                   {"^7", "no sampler with this addressing mode"}, {"^32", "no sampler with this filter"});
}

TEST(aliases) {
    CHECK_MESSAGES(REFUSED, "", MIR_MODULE(VOID_F " ~", ""),
                   {"@v = addrspace(1) global i8 0 ^@a = alias i8, ptr @v",
                    "an alias names a device function that the same module defines"},
                   {"^@a = alias i8, ptr @a", "an alias names a device function"});
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "", MIR_MODULE(VOID_F " ~", ""),
                   {"^@a = weak alias void (), ptr @f", "neither an alias nor its function can be weak"});
}

TEST(signatures) {
    CHECK_MESSAGES(REFUSED, "", MIR_MODULE("define ~ { ret void }", ""),
                   {"void @f(^%opaque)", "can't pass a value of this type"},
                   {"ptx_kernel void @f() \"nvvm.maxntid\"=^\"1,2,3,4\"", "\"nvvm.maxntid\" takes up to three numbers"},
                   {"ptx_kernel void @f() \"nvvm.maxnreg\"=^\"many\"", "\"nvvm.maxnreg\" takes one number"});
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "cpu=sm_60", MIR_MODULE("define ~ { ret void }", ""),
                   {"ptx_kernel ^i32 @f()", "a kernel returns void"},
                   {"ptx_kernel void @f(^{})", "a parameter of no bytes"},
                   {"ptx_kernel void @f() \"nvvm.maxntid\"=^\"4,0\"", "can't be 0"},
                   {"ptx_kernel void @f() \"nvvm.cluster_dim\"=^\"2\"", "cluster shape needs sm_90"},
                   {"void @f(^i96)", "a parameter of more than 64 bits needs sm_70"},
                   {"ptx_kernel void ^@f(i8, [4095 x i64])", "at most 32764 bytes, and these take 32768"},
                   {"ptx_kernel void ^@f([5000 x i8])", "more than 4352 bytes of parameters needs sm_70"});
    CHECK_MESSAGES(
        REFUSED_IF_CHECKED, "cpu=sm_90", MIR_MODULE("define ptx_kernel void @f() ~ { ret void }", ""),
        {"\"nvvm.reqntid\"=\"1\" \"nvvm.maxntid\"=^\"1\"", "can't have both \"nvvm.reqntid\" and \"nvvm.maxntid\""},
        {"\"nvvm.cluster_dim\"=\"1\" \"nvvm.maxclusterrank\"=^\"1\"", "can't have both \"nvvm.cluster_dim\" and"},
        {"^\"nvvm.blocksareclusters\"", "needs \"nvvm.reqntid\" and \"nvvm.cluster_dim\""});
}

TEST(what_is_left_out_gets_one_warning) {
    CHECK_MESSAGES(WARNED, "", MIR_MODULE("~", ""),
                   {"define void @f() \"nvvm.maxntidx\"=^\"2\" { ret void }", "did you mean 'nvvm.maxntid'"},
                   {VOID_F " !0 = ^!DILocalVariable(name: \"a\") !1 = !DILocalVariable(name: \"b\")",
                    "debug information about variables is left out"});
}

TEST(what_no_loader_can_do) {
    CHECK_MESSAGES(
        REFUSED_IF_CHECKED, "", MIR_MODULE(VOID_F " ~", ""),
        {"^@llvm.global_ctors = appending global [1 x ptr] [ptr @f]", "no way to run the constructors"},
        {"@a = addrspace(4) global i8 0 ^@b = addrspace(4) global [16384 x i32] undef", "the module needs 65540"},
        {"^@v = addrspace(3) global i8 undef !nvvm.annotations = !{!{ptr @v, !\"managed\", i32 1}}",
         "only a variable in the global space"});
}

RUN_TESTS(cmocka_unit_test(initialisers), cmocka_unit_test(variables), cmocka_unit_test(aliases),
          cmocka_unit_test(signatures), cmocka_unit_test(what_is_left_out_gets_one_warning),
          cmocka_unit_test(what_no_loader_can_do))
