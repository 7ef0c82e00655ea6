// One mistake in AMDGPU MIR gets one message, at its place.
#include "tests/amdgpu/lower/listing.h"
#include "tests/unit/errors/table.h"

#define CODE MIR_FUNCTION("f", "~")
#define STUB MIR_FUNCTION("f", RETURN)

TEST(opcodes) {
    CHECK_MESSAGES(
        REFUSED, "cpu=gfx900", CODE,
        {"$vgpr0 = ^V_ADD_F23_e32 $vgpr1, $vgpr2", "unknown opcode 'V_ADD_F23_e32'; did you mean 'V_ADD_F32_e32'?"},
        {"$vgpr0 = ^V_ADD_F32_e31 $vgpr1, $vgpr2", "unknown opcode 'V_ADD_F32_e31'"},
        {"^FROBNICATE", "unknown opcode 'FROBNICATE'"},
        {"$vgpr0 = ^V_FMAC_F32_e32 $vgpr1, $vgpr2, $vgpr0", "gfx900 has no 'V_FMAC_F32_e32'"},
        {"^S_CLAUSE 1", "gfx900 has no 'S_CLAUSE'"},
        {"$vgpr0, $vgpr1 = ^V_DUAL_MOV_B32_e32_X_MOV_B32_e32_gfx11 0, 1", "gfx900 has no"},
        {"^BUFFER_ATOMIC_ADD_LDS_OFFSET_RTN", "unknown opcode"},
        {"$vgpr0 = ^V_ADD_F32_w32_f8_pseudo_gfx12_e32_e32 $vgpr1, $vgpr2", "unknown opcode"},
        {"$sgpr0 = ^S_LOAD_DWORD $sgpr0_sgpr1, 0, 0", "did you mean 'S_LOAD_DWORD_IMM'?"});
}

TEST(mir_from_too_early) {
    CHECK_MESSAGES(REFUSED, "cpu=gfx900", CODE, {"^%0:vgpr_32 = V_MOV_B32_e32 0", "-stop-after=stack-frame-layout"},
                   {"$vgpr0 = V_MOV_B32_e32 ^%value", "-stop-after=stack-frame-layout"},
                   {"$vgpr0 = ^COPY $vgpr1", "-stop-after=stack-frame-layout"},
                   {"^SI_RETURN", "-stop-after=stack-frame-layout"},
                   {"$vgpr0_vgpr1 = ^V_MOV_B64_PSEUDO 0", "-stop-after=stack-frame-layout"},
                   {"$vgpr0 = ^G_ADD $vgpr1, $vgpr2", "-stop-after=stack-frame-layout"});
    CHECK_MESSAGES(REFUSED, "cpu=gfx900", "---\nname: f\n~\n",
                   {"registers: [{ id: 0, class: ^vgpr_32 }]", "-stop-after=stack-frame-layout"},
                   {"stack: [{ id: 0 }]\nbody: |\n  bb.0:\n    $vgpr0 = V_MOV_B32_e32 ^%stack.0",
                    "-stop-after=stack-frame-layout"});
}

TEST(syntax) {
    CHECK_MESSAGES(
        REFUSED, "cpu=gfx1100", CODE, {"^$vgpr1024 = V_MOV_B32_e32 0", "AMDGPU has no register '$vgpr1024'"},
        {"$sgpr0_sgpr1 = S_MOV_B64 ^$sgpr2_sgpr4", "has no register"},
        {"$sgpr0_sgpr1 = S_MOV_B64 ^$sgpr2_vgpr3", "has no register"},
        {"$vgpr0 = V_MOV_B32_e32 ^$vgpr1_vgpr2_lo16", "has no register"}, {"$vgpr0 ^V_MOV_B32_e32 0", "expected '='"},
        {"$vgpr0, ^1 = V_MOV_B32_e32 0", "a result is a register"},
        {"$vgpr0 = V_ADD_F32_e32 $vgpr1 ^$vgpr2", "expected ','"}, {"S_DELAY_ALU ^.id0_VALU_DEP_5", "has no immediate"},
        {"$sgpr0 = S_MOV_B32 target-flags(^amdgpu-abs) &x", "has no target flag 'amdgpu-abs'"},
        {"$sgpr0 = S_MOV_B32 target-flags(amdgpu-abs32-lo) ^7", "expected a symbol"},
        {"$sgpr0 = S_MOV_B32 ^<label>", "expected a label"}, {"S_NOP 0, CustomRegMask^($vcc", "is not closed"},
        {"^}", "closes a bundle"}, {"S_BRANCH ^%bb.4", "has no block 'bb.4'"},
        {"S_NOP 0\n  bb.1 (align ^3):", "a power of two"},
        {"S_NOP 0\n  ^bb.1 (align 67108864):", "aligned to at most"});
}

TEST(operands) {
    CHECK_MESSAGES(REFUSED, "cpu=gfx90a", CODE,
                   {"$vgpr0 = ^V_ADD_F32_e64 $vgpr1, $vgpr2",
                    "takes 6 operands (src0_modifiers, src0, src1_modifiers, src1, clamp, omod), but this has 2"},
                   {"^S_ENDPGM", "takes 1 operand (simm16), but this has 0"},
                   {"$vgpr0 = V_ADD_F32_e32 $vgpr1, ^$sgpr2", "'src1' of V_ADD_F32_e32"},
                   {"^$vgpr0 = S_MOV_B32 0", "'sdst' of S_MOV_B32"},
                   {"$sgpr0_sgpr1 = S_MOV_B64 ^$sgpr3_sgpr4", "'src0' of S_MOV_B64"},
                   {"$vgpr0 = GLOBAL_LOAD_DWORD ^$vgpr1_vgpr2, 0, 0", "'vaddr' of GLOBAL_LOAD_DWORD"},
                   {"$sgpr0 = S_MOV_B32 ^$scc", "no way to name this register"},
                   {"$vgpr0 = V_MOV_B32_e32 ^float 1.5", "for a float, its bits"},
                   {"$sgpr0 = S_MOV_B32 ^4294967296", "'src0' of S_MOV_B32"},
                   {"$vgpr0 = V_FMAC_F32_e32 $vgpr1, $vgpr2, ^$vgpr3", "must be the same register"},
                   {"$vgpr0 = V_ADD_F32_e64 ^$vgpr1, 0, 0, $vgpr2, 0, 0", "expects an integer"},
                   {"$vgpr0 = V_ADD_F32_e64 ^32, $vgpr1, 0, $vgpr2, 0, 0", "modifiers are a sum"},
                   {"$vgpr0 = V_ADD_F32_e64 0, $vgpr1, 0, $vgpr2, ^2, 0", "doesn't fit"},
                   {"$vgpr0 = GLOBAL_LOAD_DWORD $vgpr2_vgpr3, ^4096, 0", "doesn't fit"},
                   {"$vgpr0, $vcc = ^V_DIV_SCALE_F32_e64 2, $vgpr1, 0, $vgpr2, 0, $vgpr3, 0, 0", "has no field for"},
                   {"$sgpr0 = S_MOV_B32 ^%bb.0", "not a block"}, {"S_BRANCH ^&away", "expects a block"},
                   {"$sgpr0 = S_ADD_U32 $sgpr0, ^<mcsymbol >", "a long branch has"});
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "cpu=gfx900", CODE,
                   {"$vgpr0 = V_ADD_F32_e64 0, $sgpr0, 0, ^$sgpr1, 0, 0", "V_ADD_F32_e64"});
}

TEST(inline_assembly) {
    CHECK_MESSAGES(REFUSED, "cpu=gfx900", CODE, {"^INLINEASM", "takes 2 operands (text, flags)"},
                   {"INLINEASM ^&\"s_frobnicate\", 1", "s_frobnicate"},
                   {"INLINEASM ^&\"s_nop $0\", 1", "has no operand"},
                   {"INLINEASM ^&\"s_nop $0\", 1, 14, $vgpr0", "no way to write"},
                   {"INLINEASM &\"\", 1, 10, def $vgpr0, ^2147483657, $vgpr1", "the same register as its result"},
                   {"S_BRANCH ^%bb.1" NL "INLINEASM &\".space 200000\", 1\n  bb.1:", "branch"});
}

TEST(globals) {
    CHECK_MESSAGES(
        REFUSED, "cpu=gfx900", MIR_IR("~\n  " VOID_F) STUB,
        {"^@x = addrspace(3) global i32 1", "can't have an initial value"},
        {"^@x = thread_local addrspace(1) global i32 1", "thread-local"},
        {"^@x = addrspace(1) global i32 1, section \".bss.x\"", "is not all zeros"},
        {"^@x = addrspace(1) constant [1000000000 x i8] zeroinitializer", "past the limits"},
        {"@l = addrspace(3) global i32 poison\n  @x = addrspace(1) global ptr ^addrspacecast (ptr addrspace(3) @l to "
         "ptr)",
         "not known until the code runs"},
        {"@x = addrspace(1) global ptr @idle\n  define internal void ^@idle() { ret void }", "no machine code"},
        {"module asm \"x:\"\n  ^@x = addrspace(1) global i32 1", "already defined 'x'"},
        {"module asm \"x:\"\n  ^@x = alias void (), ptr @f", "already defined 'x'"},
        {"module asm \".section .init_array,\\22aw\\22,@nobits\"\n  ^@llvm.global_ctors = appending global "
         "[1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @f, ptr null }]",
         "is not all zeros"});
}

#define SPARSE(name, zeros)                                                                                            \
    name " = addrspace(1) global { [" zeros " x i8], i8 } { [" zeros " x i8] zeroinitializer, i8 1 }"

// None of these takes the memory that it describes.
TEST(too_much_data) {
    CHECK_MESSAGES(REFUSED, "cpu=gfx900", MIR_IR("~\n  " VOID_F) STUB,
                   {SPARSE("^@x", "900000000"), "'@x' is past the limits of 256 MiB of data"},
                   {SPARSE("@x", "200000000") "\n  " SPARSE("^@y", "100000000"),
                    "with '@y' in '.data', the object is past the limits"},
                   {SPARSE("@x", "200000000") ", section \"a\"\n  " SPARSE(
                        "@y", "200000000") ", section \"b\"\n  " SPARSE("^@z", "200000000"),
                    "and 512 MiB in all"},
                   {"^@x = common addrspace(1) global i8 0, align 33554432", "aligned to more than 16 MiB"});
}

TEST(subtargets) {
    CHECK_MESSAGES(REFUSED, "target=amdgpu", "~" STUB, {"^" MIR_IR(VOID_F), "choose a GPU with --cpu"},
                   {MIR_IR("define void @f() \"target-cpu\"=^\"gfx500\" { ret void }"), "gfx500"},
                   {MIR_IR("target triple = ^\"nvptx64-nvidia-cuda\"\n  " VOID_F), "which is not AMDGPU"},
                   {MIR_IR("define void @g() \"target-cpu\"=\"gfx900\" { ret void }\n"
                           "  define void @f() \"target-cpu\"=^\"gfx906\" { ret void }") MIR_FUNCTION("g", RETURN),
                    "one function is for gfx900 and another for gfx906"});
    CHECK_MESSAGES(REFUSED, "cpu=gfx900", "~" STUB,
                   {MIR_IR("define void @g() \"target-features\"=\"+xnack\" { ret void }\n"
                           "  define void ^@f() \"target-features\"=\"-xnack\" { ret void }") MIR_FUNCTION("g", RETURN),
                    "needs xnack off, and an earlier function needs it on"});
}

TEST(bits_that_llc_cuts_off) {
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "cpu=gfx900", CODE,
                   {"$vgpr0 = GLOBAL_LOAD_DWORD $vgpr2_vgpr3, 0, ^5",
                    "'cpol' of GLOBAL_LOAD_DWORD has bits that gfx900 has no room for, and would become 1"},
                   {"$vgpr0 = V_MOV_B32_dpp $vgpr0, $vgpr1, 1, ^19, 15, 0", "would become 3"},
                   {"$vgpr0 = V_MOV_B32_e32 ^4294967298", "would become 2"},
                   {"$vgpr0 = V_INTERP_MOV_F32 2, 3, ^6", "would become 2"},
                   {"$vgpr0 = V_CVT_F32_I32_sdwa ^17, $vgpr1, 0, 0, 6, 0, 1", "would become 16"},
                   {"$vgpr0 = DS_READ_B32_gfx9 $vgpr1, -8, 0" NL "S_SLEEP ^65537", "would become 1"});
}

TEST(debug_information) {
    CHECK_MESSAGES(WARNED, "cpu=gfx900", "~",
                   {MIR_IR(VOID_F "\n  !0 = ^!DILocalVariable(name: \"x\")") MIR_FUNCTION("f", "DBG_PHI $vgpr0, 1"),
                    "is left out"});
}

TEST(a_suffix_that_the_opcode_lacks_is_refused) {
    static const char *const suffixes[] = {"_e32_e32", "_e64_e32", "_w32_e32", "_pseudo_e32", "_f8_e32"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        const char *mir = text_format(MIR_FUNCTION("f", "$vgpr1 = V_ADD_F32%s $sgpr6, $vgpr0"), suffixes[i]);
        assert_contains(lower_text(mir, "cpu=gfx942").log, "error: unknown opcode");
    }
}

RUN_TESTS(cmocka_unit_test(a_suffix_that_the_opcode_lacks_is_refused), cmocka_unit_test(opcodes),
          cmocka_unit_test(mir_from_too_early), cmocka_unit_test(syntax), cmocka_unit_test(operands),
          cmocka_unit_test(inline_assembly), cmocka_unit_test(globals), cmocka_unit_test(too_much_data),
          cmocka_unit_test(subtargets), cmocka_unit_test(bits_that_llc_cuts_off), cmocka_unit_test(debug_information))
