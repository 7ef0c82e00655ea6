// Errors that span a function: SSA form, calls, branch tables, its frame, its images and its end.
#include "tests/unit/errors/table.h"

#define CALLER                                                                                                         \
    MIR_MODULE("declare void @g() declare i32 @h(i32) declare ptx_kernel void @k() declare void @llvm.trap() @v = "    \
               "addrspace(1) global i64 0 define void @f(i32) { ret void }",                                           \
               "~")
#define IN_CALL(code) "Callseq_Start 0, 0" NL code NL "Callseq_End 0, 0"

// Blocks 0 and 1 both lead to block 2, where the input goes.
#define JOIN                                                                                                           \
    MIR_CODE("%0:b32 = MOV_B32_i 0" NL "CBranch undef %p:b1, %bb.2" NL "bb.1:" NL "%1:b32 = MOV_B32_i 1" NL "bb.2:" NL \
             "~")                                                                                                      \
    "isSSA: true\n"

TEST(ssa_form) {
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "", JOIN, {"^%0 = MOV_B32_i 2", "'%0' is defined more than once"},
                   {"%2:b32 = COPY ^%1", "the definition of '%1' doesn't dominate this use"},
                   {"%2:b32 = ADD32ri ^%2, 1", "the definition of '%2' doesn't dominate this use"},
                   {"%2:b32 = PHI ^%1, %bb.0, %1, %bb.1", "some path reaches the end of that predecessor"},
                   {"%2:b32 = ^PHI %0, %bb.0", "this PHI has no input from 'bb.1'"},
                   {"%2:b32 = PHI %0, %bb.0, %1, %bb.1, %0, ^%bb.2", "'bb.2' is not a predecessor of 'bb.2'"},
                   {"%2:b32 = PHI %0, %bb.0, %1, %bb.1, %0, ^%bb.1", "two different inputs from 'bb.1'"},
                   {"%2:b32 = COPY %0" NL "%3:b32 = ^PHI %0, %bb.0, %1, %bb.1",
                    "a PHI comes before its block's other instructions"},
                   {"CBranch undef %p, %bb.1" NL "%2:b32 = ^COPY %0", "only branches may follow a branch"});
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "", MIR_CODE("~"), {"%0:b32 = ^PHI", "the entry block can't have a PHI"});
    CHECK_MESSAGES(REFUSED, "", JOIN, {"%2:b32 = PHI %0, %bb.0, ^%1", "is followed by the block that it comes from"},
                   {"%2:b32 = PHI %0, ^%1", "'PHI' expects a block here"},
                   {"%2:b32 = PHI ^0, %bb.0", "'PHI' expects a register here"},
                   {"^$envreg0 = PHI %0, %bb.0", "'PHI' expects a virtual register here"});
}

TEST(calls) {
    CHECK_MESSAGES(
        REFUSED_IF_CHECKED, "", CALLER, {"^Callseq_End 0, 0", "no Callseq_Start comes before this"},
        {"^Callseq_Start 0, 0", "no Callseq_End comes after this"},
        {"^DECLARE_PARAM_scalar &param0, 32", "declared between Callseq_Start and Callseq_End"},
        {IN_CALL("DECLARE_PARAM_scalar ^&f_param_0, 32"), "a call's arguments are '&param0'"},
        {IN_CALL("DECLARE_PARAM_scalar &param0, 32" NL "DECLARE_PARAM_scalar ^&param0, 32"),
         "'&param0' is declared twice"},
        {IN_CALL("DECLARE_PARAM_scalar &param0, 32") NL "ST_i32 1, 0, 0, 101, 32, ^&param0, 0",
         "no DECLARE_PARAM has declared '&param0'"},
        {IN_CALL("DECLARE_PARAM_scalar &param0, 32" NL "CALL_UNI @h, ^1, 1"),
         "no DECLARE_PARAM has declared '&retval0'"},
        {IN_CALL("DECLARE_PARAM_scalar &retval0, 32" NL "CALL_UNI @h, 1, ^1"), "this call passes '&param0', which no"},
        {IN_CALL("DECLARE_PARAM_scalar &retval0, 32" NL "CALL_UNI @h, 1, ^0"), "'@h' takes 1 argument, not 0"},
        {IN_CALL("DECLARE_PARAM_scalar &param0, 32" NL "CALL_UNI &h, ^0, 1"),
         "'@h' returns a value, so this must be 1"},
        {"CALL_UNI ^@k, 0, 0", "'@k' is a kernel, and only a device function can be called"},
        {"CALL_UNI ^@v, 0, 0", "'@v' is a variable"}, {"CALL_UNI ^@llvm.trap, 0, 0", "is an intrinsic"},
        {"CALL undef %0:b64, 0, 0, ^3", "no CALL_PROTOTYPE has declared 'prototype_3'"});
    CHECK_MESSAGES(REFUSED, "", CALLER,
                   {"CALL_PROTOTYPE ^&\"p : .callprototype ()_ (); exit;\"", "expected a prototype"},
                   {"CALL_UNI @g, 0, ^65536", "65535"});
}

TEST(symbols) {
    CHECK_MESSAGES(
        REFUSED_IF_CHECKED, "", CALLER,
        {"%0:b64 = MOV_B64_sym ^&f_param_1", "there is no '&f_param_1': the IR gives this function 1 parameter"},
        {"%0:b64 = MOV_B64_sym ^&f_parm_0", "did you mean '&f_param_0'?"},
        {"%0:b64 = MOV_B64_sym ^&other", "this function's parameters are '&f_param_0' and so on"},
        {"ST_i32 1, 0, 0, 101, 32, ^&func_retval0, 0", "the IR says that this function returns void"});
    CHECK_MESSAGES(REFUSED, "", CALLER,
                   {"%0:b64 = MOV_B64_sym ^&\"x; exit\"", "is not a parameter, a result or a global"});
}

TEST(accesses_and_groups) {
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "cpu=sm_100a", CALLER,
                   {"ST_i32 1, 0, 0, 1, 32, ^@g, 0", "'@g' is not a variable"},
                   {"ST_i32 1, 0, 0, ^7, 32, @v, 0",
                    "'v' is in the .global space (1), which a .shared::cluster access can't name"},
                   {"%0:b32 = LD_i32 0, 0, ^0, 3, 32, -1, &f_param_0, 0",
                    "'f_param_0' is in the .param space (101), which a generic"},
                   {"ST_i32 1, 0, 0, 101, 32, ^&f_param_0, 0", "a function can't write to its own parameter"},
                   {"ST_i32 1, 0, 0, 1, 32, undef ^%0:b32, 0", "so it takes a b64 register"},
                   {"TCGEN05_RELINQ_CG1" NL "^TCGEN05_RELINQ_CG2", "must have the same .cta_group"});
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "cpu=sm_90",
                   MIR_MODULE("@dst = addrspace(1) global i128 0\n  @cmp = addrspace(1) global i128 0\n  " VOID_F,
                              "%0:b64 = MOV_B64_sym @dst" NL "%1:b64, %2:b64 = ~, 2, 3, 1"),
                   {"ATOM_EXCH_B128 ^@dst, 0, %0, %0", "has a register of its own named 'dst', which hides this"},
                   {"ATOM_CAS_B128 ^@cmp, 0, %0, %0, %0, %0", "has a register of its own named 'cmp'"});
}

TEST(branch_tables) {
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "", MIR_CODE("~"),
                   {"^BRX_ITEM %bb.0", "this comes right after a BRX_START or a BRX_ITEM"},
                   {"^BRX_START 0", "a BRX_ITEM or the BRX_END comes right after this"},
                   {"BRX_START 0" NL "BRX_END %bb.0, 0, ^1", "this table's BRX_START has the number 0"});
}

TEST(the_frame) {
    CHECK_MESSAGES(REFUSED, "", MIR_CODE("~") "stack: [ { id: 0, size: 4294967296 }, { id: 1, size: 4 } ]\n",
                   {"%0:b64 = MOV_B64_sym ^%stack.0", "take its address with LEA_ADDRi64"},
                   {"ST_i32 1, 0, 0, 3, 32, ^%stack.0, 0", "a stack object is in the local space"},
                   {"ST_i32 1, 0, 0, 0, 32, ^%stack.1, 0", "offset in the frame doesn't fit in 32 bits"});
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "", MIR_CODE("~"),
                   {"%0:b64 = COPY ^$vrframe64", "the function uses its frame, but has no 'stack:' objects"});
}

TEST(images) {
    CHECK_MESSAGES(REFUSED, "", CALLER, {"%0:b32 = TXQ_WIDTH ^0", "imageHandles: [ ... ] }', which has 0 entries"});
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "cpu=sm_90", CALLER,
                   {"%0:b32 = TXQ_WIDTH ^&f_param_0", "'f_param_0' is not an image or a sampler parameter of a kernel"},
                   {"%0:b32, %1:b32, %2:b32, %3:b32 = TEX_3D_F32_F32_GRAD_RR undef %t:b64, undef ^%t, %0, %0, %0, %0, "
                    "%0, %0, %0, %0, %0",
                    "only in the independent texture mode"},
                   {"%0:b32 = TXQ_WIDTH ^@v", "'@v' is not a texture, surface or sampler"},
                   {"%0:b32, %1:b32, %2:b32, %3:b32 = TEX_1D_ARRAY_F32_S32_RR undef %t:b64, undef ^%t, 0, 0",
                    "only in the independent texture mode"});
}

TEST(running_off_the_end) {
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "", MIR_FUNCTION("f", "~"),
                   {"%0:b32 = ^MOV_B32_i 1", "control runs off the end of '@f'"},
                   {"^CBranch undef %0:b1, %bb.0", "control runs off the end"},
                   {"GOTO %bb.1" NL "^bb.1:", "control runs off the end"});
}

TEST(other_ends_are_accepted) {
    static const char *const rows[][2] = {
        {"trapinst", "trap; }"},
        {"INLINEASM &\"exit;\", 1", "exit; }"},
        {IN_CALL("CALL_UNI @stop, 0, 0"), "stop, (); } // callseq 0 }"},
        {IN_CALL("CALL_PROTOTYPE &\"prototype_0 : .callprototype ()_ () .noreturn;\"" NL "CALL undef %0:b64, 0, 0, 0"),
         "prototype_0; } // callseq 0 }"},
        {"Return" NL "bb.1:", "ret; }"},
        {"GOTO %bb.1" NL "bb.1.never (align 4):", "$L__BB0_1: }"},
    };
    const char *ir =
        MIR_IR("declare void @stop() noreturn define void @f() {\n  ret void\n  \"never\":\n  unreachable\n  }");
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_contains(ptx_of(text_format("%s" MIR_FUNCTION("f", "%s"), ir, rows[i][0]), ""), rows[i][1]);
}

TEST(calls_must_match_their_callee) {
    CHECK_MESSAGES(
        REFUSED_IF_CHECKED, "",
        MIR_MODULE("define void @f(i32) { ret void } declare void @g(i32) declare i32 @h() declare void @a([2 x i32])",
                   "~"),
        {IN_CALL("DECLARE_PARAM_scalar ^&param0, 64" NL "CALL_UNI @g, 0, 1"), "it must be a scalar of 32 bits"},
        {IN_CALL("DECLARE_PARAM_array ^&param0, 8, 8" NL "CALL_UNI @a, 0, 1"), "an array of 8 bytes aligned to 4"},
        {IN_CALL("DECLARE_PARAM_scalar &retval0, 32" NL "%0:b32 = LD_i32 0, 0, 101, 3, 32, -1, ^&retval0, 0" NL
                 "CALL_UNI @h, 1, 0"),
         "is read before the call"},
        {IN_CALL("DECLARE_PARAM_scalar &param0, 32" NL "CALL_UNI @g, 0, 1" NL "ST_i32 1, 0, 0, 101, 32, ^&param0, 0"),
         "is written after its call"},
        {"%0:b32 = LD_i32 0, 0, 101, 3, 32, -1, &f_param_0, ^4", "reads 4 bytes at offset 4"});
}

#define FRAME(objects)                                                                                                 \
    MIR_CODE("ST_i32 1, 0, 0, 5, 32, %stack.1, 0")                                                                     \
    "frameInfo: { stackSize: 8 }\nstack: [ { id: 0, offset: 0, size: 4 }, " objects " ]\n"

TEST(stack_objects_lie_apart_and_inside_the_frame) {
    CHECK_MESSAGES(REFUSED, "", FRAME("~"), {"^{ id: 1, offset: 2, size: 4 }", "overlaps another"},
                   {"^{ id: 1, offset: 6, size: 4 }", "doesn't lie inside the frame"},
                   {"^{ id: 1, offset: -4, size: 4 }", "doesn't lie inside the frame"});
    const char *ptx = ptx_of(FRAME("{ id: 1, size: 4, alignment: 4 }"), "");
    assert_contains(ptx, "__local_depot0[12]");
    assert_contains(ptx, "[%SPL+8]");
}

RUN_TESTS(cmocka_unit_test(ssa_form), cmocka_unit_test(calls), cmocka_unit_test(symbols),
          cmocka_unit_test(accesses_and_groups), cmocka_unit_test(branch_tables), cmocka_unit_test(the_frame),
          cmocka_unit_test(images), cmocka_unit_test(running_off_the_end), cmocka_unit_test(other_ends_are_accepted),
          cmocka_unit_test(calls_must_match_their_callee),
          cmocka_unit_test(stack_objects_lie_apart_and_inside_the_frame))
