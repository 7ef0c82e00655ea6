// Errors in one instruction: its text, its operands, and what it needs of the target.
#include "tests/unit/errors/table.h"

#define BODY                                                                                                           \
    MIR_MODULE("@global = addrspace(1) global i64 0 !0 = !{} " VOID_F,                                                 \
               "%p:b1 = IMPLICIT_DEF" NL "%r:b32 = IMPLICIT_DEF" NL "%a:b64 = IMPLICIT_DEF" NL "~")

TEST(blocks) {
    CHECK_MESSAGES(REFUSED, "", BODY, {"^bb.0:", "the block 'bb.0' is defined twice"},
                   {"^bb.1", "a block's header ends in ':'"}, {"bb.^x:", "expected a number below 4294967296"},
                   {"bb.1 ^x:", "expected ':' after the block's number"},
                   {"successors: ^%r", "expected a block, such as %bb.1"},
                   {"successors: %bb.0 ^%bb.0", "expected ',' or the end of the line"},
                   {"GOTO ^%bb.9", "the function has no block 'bb.9'"});
}

TEST(syntax) {
    CHECK_MESSAGES(
        REFUSED, "", BODY, {"^{", "expected an instruction"},
        {"%r = ^FMA_F32rrx %r, %r, %r, 0", "unknown opcode 'FMA_F32rrx'; did you mean 'FMA_F32rr"},
        {"^anonymous_1", "unknown opcode 'anonymous_1'"}, {"%r = ^G_ADD %r, %r", "'G_ADD' is a generic opcode"},
        {"%r = ^%r", "expected an opcode"}, {"%r ^ADD32rr %r, %r", "expected '=' after the results"},
        {"%r, ^1 = ADD32rr %r, %r", "a result is a register"},
        {"%r = ADD32rr %r ^%r", "expected ',' before the next operand"}, {"%r = ADD32rr %r, ^", "expected an operand"},
        {"%r = ADD32rr %r, ^r2", "expected an operand"}, {"%r = ADD32rr %r, killed ^1", "expected a register"},
        {"%r = ADD32rr %r, %r ^/* open", "this comment is not closed"},
        {"%r = COPY %r^(tied-def 0", "this '(' is not closed"},
        {"%r = MOV_B32_i ^99999999999999999999", "this number doesn't fit in 64 bits"},
        {"%r = MOV_B32_i ^-", "expected a number"}, {"%r = MOV_B32_i ^0x10", "expected a decimal integer"},
        {"%r = MOV_F32_i ^1.5", "a float constant has its type before it"},
        {"%r = MOV_F32_i float ^0.1", "a float cannot hold this number exactly"},
        {"%r:^b64 = IMPLICIT_DEF", "'%r' is of class b32 elsewhere"}, {"^%new = MOV_B32_i 1", "'%new' has no class"},
        {"%r = COPY ^$envreg32", "NVPTX has no register '$envreg32'; did you mean '$envreg"},
        {"%a = COPY ^%const.0", "expected a register, a block such as %bb.1, or a stack object"},
        {"%a = LEA_ADDRi64 ^%stack.0, 0", "'%stack.0' is not in the function's 'stack:' list"},
        {"%a = MOV_B64_sym ^@", "expected a name"}, {"%a = MOV_B64_sym ^@globl", "did you mean '@global'?"},
        {"EXIT debug-location ^!9", "'!9' is not defined in the IR module"},
        {"EXIT debug-location ^!0", "this is not a DILocation with a scope"},
        {"EXIT debug-location ^3", "expected a location"});
}

TEST(shapes_that_cannot_be_printed) {
    CHECK_MESSAGES(REFUSED, "", BODY, {"^ADD32rr %r, %r", "'ADD32rr' has 1 result, before an '=', but this has 0"},
                   {"%r = ADD32rr %r, %r, ^%r", "takes 2 operands, but this has 3"},
                   {"%r = ^FADDf32rr %r, %r", "the next would be the ftz flag"},
                   {"%r = LD_i32 0, 0, ^2, 3, 32, -1, %a, 0",
                    "2 is not valid as an address space of 'LD_i32'; it takes 0 (generic), 1 (global)"},
                   {"%r = CVT_f32_f32 %r, ^128", "128 is not valid as a cvt mode"},
                   {"%p = SETP_i32rr %r, %r, ^%r", "expects an integer comparison here, not a b32 register"},
                   {"%r = ADD32rr %r, ^$noreg", "not $noreg"}, {"%r = ADD32rr %r, ^!0", "not metadata"},
                   {"%r = COPY ^%a", "'COPY' expects a b32 register here, not a b64 register"},
                   {"%r = COPY ^1", "'COPY' expects a register here, not an integer"});
}

TEST(operand_types) {
    CHECK_MESSAGES(
        REFUSED_IF_CHECKED, "cpu=sm_100", BODY,
        {"%r = ADD32rr %r, ^%a", "'ADD32rr' expects a b32 register here, not a b64 register"},
        {"%r = FADDf32rr %r, ^double 1.0, 0", "not a 64-bit float"}, {"%r = ADD32rr %r, ^@global", "not a global"},
        {"%r = ADD32rr %r, ^%bb.0", "not a block"}, {"GOTO ^1", "not an integer"},
        {"%r = ADD32ri %r, ^4294967296", "4294967296 is out of range"},
        {"BARRIER_CTA_SYNC_ALIGNED_ALL_i ^16", "a constant must be from 0 to 15"},
        {"INT_NVVM_ST_BULK_GENERIC %a, 0, ^12, 0", "must be a multiple of 8 from 0 to 16777216"},
        {"INT_NVVM_ST_BULK_GENERIC %a, 0, 8, ^1", "which must be 0"},
        {"%r = ADD32rr %r, ^%never:b32", "no instruction defines '%never'"},
        {"ST_i32 %r, 0, 0, ^4, 32, %a, 0", "'ST_i32' with these operands is not valid: the const space is read-only"},
        {"ST_i32 %r, 0, 0, 1, ^64, %a, 0", "the width exceeds that of the b32 register"},
        {"%r = LD_i32 ^4, 0, 1, 3, 32, -1, %a, 0", "this ordering needs a scope"},
        {"%a = ^LG2_APPROX_f64 %a", "'LG2_APPROX_f64' is not valid: PTX has lg2 for f32 only"});
}

TEST(what_the_target_lacks) {
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "cpu=sm_80", BODY,
                   {"^INT_FENCE_SC_CLUSTER", "needs sm_90 and PTX 7.8; the target is sm_80 (use --cpu=sm_90)"},
                   {"^WGMMA_FENCE_SYNC_ALIGNED", "needs sm_90a and PTX 8.0; the target is sm_80 (use --cpu=sm_90a)"},
                   {"^tcgen05_fence_before_thread_sync", "needs sm_100a, sm_100f,"},
                   {"ST_i32 %r, 0, 0, ^7, 32, %a, 0", "'ST_i32' with shared::cluster needs sm_90"},
                   {"%r = ^SHFL_DOWN_B32_rr %r, %r, %r",
                    "no longer exists on sm_80: the last to have it is sm_75, up to PTX 6.3 (use --cpu=sm_75)"});
    CHECK_MESSAGES(
        REFUSED_IF_CHECKED, "cpu=sm_70 features=+ptx64", BODY,
        {"^INT_FENCE_SC_CLUSTER", "(use --cpu=sm_90 --features=+ptx78)"},
        {"ST_i32 %r, ^9, 4, 1, 32, %a, 0", "needs PTX 8.2 or later; the target is PTX 6.4 (use --features=+ptx82)"},
        {"%r = ^SHFL_DOWN_B32_rr %r, %r, %r",
         "needs PTX 6.3 or earlier; the target is PTX 6.4 (use --features=+ptx63)"},
        {"^%q:b128 = IMPLICIT_DEF", "a b128 register needs PTX 8.3 or later"});
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "cpu=sm_70", MIR_CODE("%r:b32 = IMPLICIT_DEF" NL "%a:b64 = IMPLICIT_DEF" NL "~"),
                   {"%r = SHFL_DOWN_B32_rr %r, %r, %r" NL "ST_i32 %r, ^9, 4, 1, 32, %a, 0",
                    "needs PTX 8.2 or later, which other code in the module rules out"},
                   {"ST_i32 %r, 9, 4, 1, 32, %a, 0" NL
                    "Return\n" MIR_FUNCTION("g", "%0:b32 = ^SHFL_DOWN_B32_rr 1, 1, 1"),
                    "needs PTX 6.3 or earlier, which other code"});
}

TEST(inline_assembly) {
    CHECK_MESSAGES(REFUSED, "", BODY, {"INLINEASM ^@global, 0", "expected the text of the assembly"},
                   {"INLINEASM &\"\", 0, ^%r", "expected a group of the assembly's operands"},
                   {"INLINEASM &\"\", 0, ^17, %r", "expected a group of the assembly's operands"},
                   {"INLINEASM &\"\", 0, ^9, $noreg", "holds something that cannot be printed"},
                   {"INLINEASM &\"\", 0, ^10, %r", "holds registers marked 'def'"},
                   {"INLINEASM &\"\", 0, ^2147483657, %r", "tied to an earlier group of one result"},
                   {"INLINEASM ^&\"$1\", 0, 9, %r", "'$1' in this assembly has no operand"},
                   {"INLINEASM ^&\"$x\", 0", "a dollar sign is written $$"},
                   {"INLINEASM ^&\"${0\", 0, 9, %r", "has no closing brace"},
                   {"INLINEASM ^&\"${0:n}\", 0, 9, %r", "'${0:n}' in this assembly has a modifier that doesn't suit"},
                   {"INLINEASM ^&\"${:id}\", 0", "is none of ${:uid}"},
                   {"INLINEASM ^&\"a\\00b\", 0", "would end the output"});
}

RUN_TESTS(cmocka_unit_test(blocks), cmocka_unit_test(syntax), cmocka_unit_test(shapes_that_cannot_be_printed),
          cmocka_unit_test(operand_types), cmocka_unit_test(what_the_target_lacks), cmocka_unit_test(inline_assembly))
