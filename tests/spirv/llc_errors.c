// Each error in llc's MIR, with its place.
#include "tests/spirv/common.h"
#include "tests/unit/errors/table.h"

#define CHECK_REFUSED(frame, ...) CHECK_MESSAGES(REFUSED, "target=spirv", frame, __VA_ARGS__)
#define IN_F LLC_MODULE(VOID_F "\n  @v = global i32 0\n  declare void @g()", "%4:iid = OpUndef %3" NL "~")

TEST(syntax) {
    CHECK_REFUSED(
        IN_F, //
        {"%5:iid = ^OpIAddX %3, %4, %4", "has no opcode 'OpIAddX'; did you mean 'OpIAdd'?"},
        {"%5:iid = ^G_ADD %4, %4", "too early a pass"}, {"%5:iid = nsw ^nwu OpIAddS %3, %4, %4", "unknown flag 'nwu'"},
        {"OpName %4, ^-2147483649", "doesn't fit a word"}, {"%5:iid ^OpUndef %3", "expected '='"},
        {"%5:iid = ^, %3", "expected an instruction"}, {"OpReturnValue %^x", "expected the number of a register"},
        {"OpReturnValue ^$x", "expected a register, a block"}, {"OpStore %4 ^%4", "expected ','"},
        {"OpName %4, ^4294967296", "doesn't fit a word"}, {"bb.1^", "expected ':'"},
        {"%5:iid = OpFunctionCall %1, ^@\"h\"", "'@h' is not defined"},
        {"%5:iid = OpFunctionCall %1, ^@v", "'@v' is not a function"},
        {"%5:type = ^UNKNOWN_type", "needs the opcode of a type"});
    CHECK_REFUSED("~", //
                  {"^name: f\n", "has no 'body:'"}, {LLC_FUNCTION("f", "") "^body: |\n", "given twice"},
                  {"name: f\nbody: |\n  ^bb.0:\n", "has no OpFunction"},
                  {MIR_FUNCTION("f", "^%0:iid = OpFunctionParameter %1"), "comes before any OpFunction"},
                  {LLC_MODULE("target triple = ^\"spirv64v1.x\"\n  " VOID_F, ""), "names no version"},
                  {LLC_MODULE("target triple = ^\"nvptx64\"\n  " VOID_F, ""), "not a triple of SPIR-V"});
}

TEST(instructions) {
    CHECK_REFUSED(
        IN_F, //
        {"^%4:iid = OpUndef %3", "defined twice"}, {"OpReturnValue ^%9", "never defined"},
        {"^OpUndef %3", "needs a result"}, {"^%5:iid = OpReturn", "has no result"},
        {"^%5:iid = OpUndef", "needs a result type"}, {"OpReturnValue ^4", "expected a register"},
        {"%5:type = OpTypeVector %3, ^%4", "expected an integer"}, {"^%5:iid = OpIAddS %3, %4", "too few operands"},
        {"%5:iid = OpExtInst %3, ^9, 1", "llc's number for a set"}, {"^%5:iid = PHI %5, %bb.0", "no value with a type"},
        {"^OpEntryPoint 6, %4, 102", "an execution model, this function, and a name"},
        {"^%5:iid = OpFunction %1, 0, %2", "nothing names the function"},
        {"%5:iid = OpFunction %1, 0, %2" NL "OpName %5, 103" NL "^%6:iid = OpFunction %1, 0, %2" NL
         "%7:iid = OpFunctionParameter %3" NL "OpName %6, 103",
         "'g' was declared before with another number of parameters"},
        {"%5:iid = OpFunctionCall %1, ^@g", "'@g' is called, but no OpFunction declares it"});
}

TEST(what_cannot_be_worked_out) {
    CHECK_REFUSED(IN_F, //
                  {"^%5:pid = OpConstantFunctionPointerINTEL %3, %4", "doesn't record which function"},
                  {"^OpTypeStructContinuedINTEL %3", "is not supported"},
                  {"^OpDecorate %4, 900000", "has no Decoration 900000"},
                  {"^%5:type = UNKNOWN_type 60000, 1", "has no opcode 60000"});
    CHECK_MESSAGES(
        REFUSED, "triple=spirv64v1.2", IN_F,
        {"^%5:iid = OpPtrEqual %3, %4, %4", "the opcode OpPtrEqual needs SPIR-V 1.4, and the triple gives 1.2"},
        {"^%5:iid = OpGroupNonUniformElect %3, %4", "the Capability GroupNonUniform needs SPIR-V 1.3"});
}

TEST(variables_without_names) {
#define SHARED(number) "%4" number ":pid = OpVariable %4, 4" NL
#define POINTER "%4:type = OpTypePointer 4, %3" NL
    CHECK_REFUSED(
        "~", //
        {LLC_FUNCTION("f", POINTER SHARED("0") SHARED("1")) LLC_FUNCTION("g", POINTER "^" SHARED("0")),
         "name them in the IR"},
        {MIR_IR("@0 = internal addrspace(3) global i32 undef\n  ^@1 = internal addrspace(3) global i32 undef\n"
                "  define void @f() { load @0 }\n  define void @g() { load @1 }") LLC_FUNCTION("f", POINTER SHARED("0"))
             LLC_FUNCTION("g", POINTER SHARED("0")),
         "name them in the IR"});
}

TEST(metadata) {
    CHECK_REFUSED(
        LLC_MODULE("define spir_kernel void @f() ~", LLC_KERNEL_ENTRY), //
        {"!reqd_work_group_size ^!{!\"8\"} {}", "operand 0 of this node must be an integer"},
        {"!reqd_work_group_size ^!DIExpression() {}", "!reqd_work_group_size needs a list"},
        {"!vec_type_hint ^!{i1 undef} {}", "OpenCL's scalar or vector types"},
        {"\"hlsl.numthreads\"=^\"1,2\" {}", "needs three numbers"},
        {"{}\n  !opencl.ocl.version = !{^!{i32 50000, i32 0}}", "not a version of OpenCL"},
        {"{}\n  !spirv.ExecutionMode = !{^!{i32 1}}", "starts with a function"},
        {"{}\n  !spirv.ExecutionMode = !{^!{ptr @f, i32 38, i32 1, i32 1, i32 1}}", "takes ids"},
        {"{}\n  !spirv.ExecutionMode = !{^!{ptr @f, i32 17, i32 1}}", "too few operands"},
        {"{}\n  @llvm.global.annotations = appending global [1 x {ptr, ptr}] [{ptr, ptr} ^{ptr @f, ptr null}]",
         "must name a function and a string"});
}

TEST(types_that_llc_mixed_up) {
    CHECK_REFUSED(IN_F, //
                  {"%5:type = OpTypeVector ^%5, 2", "depends on itself"},
                  {"%5:type = OpTypeVector ^%0, 2", "cannot use a value of the function"},
                  {"^%5:type = OpTypeStruct %3, %4", "made of something that is not a type"},
                  {"^%5:iid = OpConstantI %1, 0", "the type of this constant is not a number"},
                  {"^%5:iid = OpIAddS %4, %4, %4", "not a type"},
                  {"^%5:pid = OpAccessChain %3, %4, %0", "an index here is not an integer"},
                  {"^%5:iid = OpFunctionParameter %3", "not as its function's type says"},
                  {"^%5:iid = OpFunction %3, 0, %2" NL "OpName %5, 103", "doesn't have its function type's result"},
                  {"%6:type = OpTypeFunction %1, %3" NL "^%5:iid = OpFunction %1, 0, %6" NL "OpName %5, 103",
                   "fewer parameters"});
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "target=spirv", IN_F, //
                   {"^OpReturnValue %4", "doesn't have the function's result type"},
                   {"^OpStore %4, %4", "this store's pointer is to another type"},
                   {"^%5:iid = OpLoad %3, %4", "this load's pointer is to another type"},
                   {"^%5:iid = OpFunctionCall %1, @f, %4", "this call doesn't have the types"},
                   {"^%5:type = OpTypeVector %3, 1", "a vector has 2, 3, 4, 8 or 16 components in SPIR-V, not 1"},
                   {"^%5:type = OpTypeVector %3, 32", "components in SPIR-V, not 32"},
                   {"^%5:type = OpTypeFloat 128", "a float has 16, 32 or 64 bits in SPIR-V, not 128"});
}

TEST(a_lost_function_type_is_remade) {
    lowering result = lower_text(LLC_FUNCTION("f", "")
                                     MIR_FUNCTION("g", "%1:type = OpTypeFloat 32" NL "%0:iid = OpFunction %1, 0, %0" NL
                                                       "%2:fid = OpFunctionParameter %1" NL "OpReturnValue %2"),
                                 "target=spirv");
    assert_contains(result.output, "%7 = OpTypeFloat 32 %8 = OpTypeFunction %7 %7");
    assert_contains(result.log, "warning: this is not a function type");
    assert_contains(result.log, "-partition-static-data-sections");
}

TEST(features) {
    lowering result = lower_text(LLC_FUNCTION("f", ""), "target=spirv features=+ptx80,+SPV_KHR_float_controls2");
    assert_int_equal(result.status, MCL_BAD_USAGE);
    assert_contains(result.log, "unknown feature '+ptx80'");
    assert_contains(result.log, "SPV_KHR_float_controls2 is not supported");
}

RUN_TESTS(cmocka_unit_test(syntax), cmocka_unit_test(instructions), cmocka_unit_test(what_cannot_be_worked_out),
          cmocka_unit_test(variables_without_names), cmocka_unit_test(metadata),
          cmocka_unit_test(types_that_llc_mixed_up), cmocka_unit_test(a_lost_function_type_is_remade),
          cmocka_unit_test(features))
