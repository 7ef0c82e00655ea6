// What is done because ptxas can't make up for it, and the cases in which it would be wrong.
#include "tests/ir/ir.h"

bool lowering_takes_ir = true;

#define TESTED(pointer, space)                                                                                         \
    "@tile = internal addrspace(3) global i32 undef\n" KERNEL(                                                         \
        "ptr %g, ptr byval(i32) \"nvvm.grid_constant\" %own",                                                          \
        "%s = addrspacecast ptr addrspace(3) @tile to ptr\n %loaded = load ptr, ptr %g\n"                              \
        "%is = call i1 @llvm.nvvm.isspacep." space "(ptr " pointer ")\n %n = select i1 %is, i32 111, i32 222\n"        \
        "store i32 %n, ptr %g")

TEST(a_test_of_a_known_space_is_answered) {
    assert_contains(selected(TESTED("%g", "global"), ""), "], 111;");
    assert_contains(selected(TESTED("%g", "local"), ""), "], 222;");
    assert_contains(selected(TESTED("%s", "shared"), ""), "], 111;");
    assert_contains(selected(TESTED("%s", "shared.cluster"), "cpu=sm_90"), "], 111;");
    assert_contains(selected(TESTED("%s", "global"), ""), "], 222;");
    assert_contains(selected(TESTED("%loaded", "global"), ""), "isspacep.global");
    assert_contains(selected(TESTED("%own", "global"), ""), "isspacep.global");
}

#define INDEXED(space, flag, addend)                                                                                   \
    KERNEL("ptr addrspace(" space ") %p, i32 %i", "%j = add i32 %i, " addend "\n %k = zext i32 %j to i64\n"            \
                                                  "%q = getelementptr " flag " i8, ptr addrspace(" space               \
                                                  ") %p, i64 %k\n store i8 0, ptr addrspace(" space ") %q")

TEST(an_index_into_a_small_object_has_not_wrapped) {
    assert_contains(selected(INDEXED("3", "inbounds", "12"), ""), "+12], 0;");
    assert_lacks(selected(INDEXED("3", "nusw", "12"), ""), "+12]");
    assert_lacks(selected(INDEXED("1", "inbounds", "12"), ""), "+12]");
    assert_lacks(selected(INDEXED("3", "inbounds", "2000000000"), ""), "+2000000000]");
}

#define GUARDED_TWICE(operation)                                                                                       \
    KERNEL("ptr %p, i32 %x, i32 %y, i1 %c, i1 %d",                                                                     \
           "br i1 %c, label %first, label %between\nfirst:\n %a = " operation "\n store i32 %a, ptr %p\n"              \
           "br label %between\nbetween:\n br i1 %d, label %second, label %out\nsecond:\n %b = " operation "\n"         \
           "store volatile i32 %b, ptr %p\n br label %out\nout:")

TEST(cheap_work_under_two_guards_is_done_once_before_them) {
    const char *guarded = strstr(selected(GUARDED_TWICE("mul i32 %x, %y"), ""), " bra ");
    assert_lacks(guarded, "mul.lo");
    guarded = strstr(selected(GUARDED_TWICE("udiv i32 %x, %y"), ""), " bra ");
    assert_contains(strstr(guarded, "div.u32") + 1, "div.u32");
}

#define LANE(kind, text) "call i32 asm " kind " \"mov.u32 $0, %" text ";\", \"=r\"() #0"
#define GROUP(words) "attributes #0 = { convergent " words " }\n"
#define BOTH(first, second) FUNCTION("i32", "", "%a = " first "\n %b = " second "\n %r = add i32 %a, %b")

TEST(assembly_is_reused_only_if_it_is_pure_and_in_the_same_block) {
    assert_contains(selected(GROUP("memory(none)") BOTH(LANE("", "laneid"), LANE("", "laneid")), ""), "%r1, %r1;");
    assert_contains(selected(GROUP("readnone") BOTH(LANE("", "laneid"), LANE("", "laneid")), ""), "%r1, %r1;");
    assert_contains(selected(GROUP("memory(read)") BOTH(LANE("", "laneid"), LANE("", "laneid")), ""), "%r1, %r2;");
    assert_contains(selected(GROUP("readnone") BOTH(LANE("", "laneid"), LANE("", "smid")), ""), "%r1, %r2;");
    assert_contains(selected(GROUP("readnone") BOTH(LANE("sideeffect", "clock"), LANE("sideeffect", "clock")), ""),
                    "%r1, %r2;");
    const char *apart = GROUP("readnone") BOTH(LANE("", "laneid") "\n br label %next\nnext:", LANE("", "laneid"));
    assert_contains(selected(apart, ""), "%r1, %r2;");
}

TEST(bits_move_in_few_instructions) {
    assert_contains(selected(FUNCTION("i32", "i32 %x", "%s = lshr i32 %x, 16\n %r = and i32 %s, 255"), ""),
                    "bfe.u32 %r2, %r1, 16, 8;");
    assert_contains(selected(FUNCTION("i32", "i32 %x", "%s = shl i32 %x, 16\n %r = ashr i32 %s, 24"), ""),
                    "bfe.s32 %r2, %r1, 8, 8;");
    assert_contains(selected(FUNCTION("float", "ptr %p", "%x = load i8, ptr %p\n %r = sitofp i8 %x to float"), ""),
                    "ld.s8 %r1, [%rd1]; cvt.rn.f32.s32");
    const char *ptx = selected(FUNCTION("i64", "i64 %x", "%r = call i64 @llvm.fshl.i64(i64 %x, i64 %x, i64 13)"), "");
    assert_contains(ptx, "shf.l.wrap.b32 %r3, %r2, %r1, 13;");
    assert_lacks(ptx, "or.b64");
}

TEST(a_short_dividend_needs_no_shift) {
    const char *ptx = selected(FUNCTION("i32", "i32 %x", "%s = and i32 %x, 65535\n %r = udiv i32 %s, 7"), "");
    assert_contains(ptx, "mul.hi.u32");
    assert_lacks(ptx, "shr");
    assert_lacks(selected(FUNCTION("i8", "i8 %x", "%r = udiv i8 %x, 7"), ""), "shr");
    assert_lacks(selected(FUNCTION("i16", "i16 %x", "%r = udiv i16 %x, 7"), ""), "shr");
}

TEST(a_word_is_divided_in_32_bits_by_any_divisor) {
    const char *ptx = selected(FUNCTION("i64", "i32 %x, i64 %y", "%w = zext i32 %x to i64\n %r = urem i64 %w, %y"), "");
    assert_contains(ptx, "rem.u32");
    assert_lacks(ptx, "rem.u64");
}

#define CARRIED(next, result)                                                                                          \
    FUNCTION("i32", "i32 %x",                                                                                          \
             "br label %loop\nloop:\n %old = phi i32 [%x, %0], [%new, %loop]\n %new = " next "\n"                      \
             "%c = icmp ult i32 %new, 99\n br i1 %c, label %loop, label %out\nout:\n %r = add i32 " result ", 1")

TEST(what_a_loop_carries_is_copied_only_if_the_old_value_is_still_needed) {
    assert_lacks(selected(CARRIED("mul i32 %old, 3", "%new"), ""), "mov");
    assert_contains(selected(CARRIED("mul i32 %old, 3", "%old"), ""), "mov.b32 %r2, %r1; mul.lo.s32 %r1, %r2, 3;");
}

#define ASSEMBLY(text, constraints) "call i32 asm \"" text "\", \"" constraints "\"(i32 %old)"

TEST(assembly_shares_a_register_with_its_input_only_if_that_is_tied) {
    assert_lacks(selected(CARRIED(ASSEMBLY("add.u32 $0, $0, 3;", "=r,0"), "%new"), ""), "mov");
    assert_contains(selected(CARRIED(ASSEMBLY("add.u32 $0, $0, 3;", "=r,0"), "%old"), ""), "mov.b32 %r2, %r1;");
    assert_contains(selected(CARRIED(ASSEMBLY("not.b32 $0, $1; add.u32 $0, $0, $1;", "=r,r"), "%new"), ""),
                    "add.u32 %r1, %r1, %r2;");
}

// The branch folds in one pass, the PHI in the next, and so the size only while the first copy is being unrolled.
TEST(a_copy_whose_size_becomes_known_late_is_not_lost) {
    const char *ptx = selected(
        FUNCTION("i32", "i32 %x",
                 "%a = alloca i32\n %b = alloca i32\n call void @llvm.memset.p0.i32(ptr %a, i8 1, i32 4, i1 false)\n"
                 "br i1 false, label %side, label %join\nside:\n br label %join\n"
                 "join:\n %size = phi i32 [4, %0], [%x, %side]\n"
                 "call void @llvm.memset.p0.i32(ptr %b, i8 2, i32 %size, i1 false)\n"
                 "%first = load i32, ptr %a\n %second = load i32, ptr %b\n %r = add i32 %first, %second"),
        "");
    assert_contains(ptx, "[func_retval0], 50529027;"); // 0x03030303
}

// Each pass finds that one more of these PHIs is its first operand, from the innermost outwards.
TEST(a_joined_access_keeps_the_offset_of_an_address_that_is_known_late) {
    for (int depth = 1; depth <= 4; depth++) {
        const char *loops = "", *ends = "";
        for (int i = 1; i <= depth; i++) {
            loops = text_format("%s br label %%l%d\nl%d: %%p%d = phi ptr addrspace(1) [%%p%d, %%l%d], [%%p%d, %%e%d]\n",
                                loops, i, i, i, i - 1, i - 1, MIN(i + 1, depth), i);
            ends = text_format("e%d: br i1 %%c, label %%l%d, label %%e%d\n%s", i, i, i - 1, ends);
        }
        const char *ir =
            text_format("@v = addrspace(1) global [8 x i32] zeroinitializer\n" KERNEL(
                            "i1 %%c", "l0: %%p0 = getelementptr i8, ptr addrspace(1) @v, i32 16\n%s br label %%e%d\n%s"
                                      "e0: store <2 x i32> splat (i32 7), ptr addrspace(1) %%p1"),
                        loops, depth, ends);
        assert_contains(selected(ir, ""), "[v+16], {7, 7};");
    }
}

TEST(a_pair_that_is_rounded_at_once_still_has_its_lanes) {
    const char *ptx = selected(FUNCTION("<2 x half>", "<2 x float> %x, <2 x half> %y",
                                        "%h = fptrunc <2 x float> %x to <2 x half>\n %r = fdiv <2 x half> %h, %y"),
                               "cpu=sm_80");
    assert_contains(ptx, "cvt.rn.f16x2.f32 %r4, %r2, %r1; mov.b32 {%rs1, %rs2}, %r4;");
}

TEST(integers_become_bfloats_without_doubles) {
    assert_lacks(selected(FUNCTION("bfloat", "i32 %x", "%r = sitofp i32 %x to bfloat"), "cpu=sm_80"), "f64");
    assert_lacks(selected(FUNCTION("bfloat", "i8 %x", "%r = uitofp i8 %x to bfloat"), "cpu=sm_80"), "selp");
}

RUN_TESTS(cmocka_unit_test(a_test_of_a_known_space_is_answered),
          cmocka_unit_test(an_index_into_a_small_object_has_not_wrapped),
          cmocka_unit_test(cheap_work_under_two_guards_is_done_once_before_them),
          cmocka_unit_test(assembly_is_reused_only_if_it_is_pure_and_in_the_same_block),
          cmocka_unit_test(bits_move_in_few_instructions), cmocka_unit_test(a_short_dividend_needs_no_shift),
          cmocka_unit_test(a_word_is_divided_in_32_bits_by_any_divisor),
          cmocka_unit_test(what_a_loop_carries_is_copied_only_if_the_old_value_is_still_needed),
          cmocka_unit_test(assembly_shares_a_register_with_its_input_only_if_that_is_tied),
          cmocka_unit_test(a_copy_whose_size_becomes_known_late_is_not_lost),
          cmocka_unit_test(a_joined_access_keeps_the_offset_of_an_address_that_is_known_late),
          cmocka_unit_test(a_pair_that_is_rounded_at_once_still_has_its_lanes),
          cmocka_unit_test(integers_become_bfloats_without_doubles))
