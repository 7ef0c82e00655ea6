// Malformed IR, and IR that no GPU can run.
#include "tests/ir/ir.h"

#define BODY "declare void @g()\n" KERNEL("i32 %i, float %x, ptr %p, i1 %c", "~")

TEST(malformed_bodies_are_refused_at_their_place) {
    CHECK_MESSAGES(REFUSED, "", BODY, {"%y = add i32 %i, ^%x", "'%x' has another type"},
                   {"%y = ^ad i32 %i, 1", "did you mean 'add'?"}, {"%y = add i32 ^%z, 1", "'%z' is not defined"},
                   {"^%i = add i32 1, 1", "'%i' is defined twice"}, {"%y = ^fadd i32 %i, %i", "don't go together"},
                   {"%y = ^zext i32 %i to i8", "don't go together"}, {"br ^nsw label %a\na:", "type"},
                   {"br i1 %c, label %a, label %b\na:\n %y = add i32 %i, 1\n br label %b\nb:\n ^store i32 %y, ptr %p",
                    "doesn't dominate"},
                   {"br i1 %c, label %a, label %b\na:\n br label %b\nb:\n %y = ^phi i32 [1, %a]",
                    "no value for the branch on line 3"},
                   {"^invoke void @g() to label %a unwind label %a\na:", "has no counterpart on a GPU"});
}

TEST(what_cannot_be_selected_names_the_way_out) {
    CHECK_MESSAGES(
        REFUSED, "", BODY, {"%y = ^call float @llvm.sin.f32(float %x)", "--link=libdevice"},
        {"%y = ^call float @llvm.pow.f32(float %x, float %x)", "--link=libdevice"},
        {"%y = ^fpext float %x to fp128", "use double"},
        {"call void @llvm.trap() ^#", "expected an instruction, not '#'"},
        {"^call void @llvm.nvvm.unheard.of()", "an intrinsic that we don't know"},
        {"%y = ^call i32 @llvm.smax.i32(i32 %i, float %x)", "doesn't take or give these types"},
        {"%y = ^call i32 @llvm.nvvm.prmt(i32 %i, metadata i32 %i, i32 1)\n store i32 %y, ptr null",
         "no register holds"},
        {"%y = ^call i32 @llvm.nvvm.prmt(i32 %i, token none, i32 1)\n store i32 %y, ptr null", "no register holds"},
        {"%y = ^call i32 @llvm.nvvm.flo.u.i32(i32 %i, i1 %c)", "are constants in range"},
        {"^call void asm \"\", \"n\"(i32 %i)", "the constraint 'n' can't be met"},
        {"^call void asm \"\", \"=r\"()", "don't match"},
        {"%y = ^atomicrmw add ptr %p, i32 1 monotonic, align 2", "is aligned to that size"});
}

TEST(the_checker_points_at_the_ir) {
    CHECK_MESSAGES(REFUSED_IF_CHECKED, "cpu=sm_80", BODY, {"^call void @llvm.nvvm.fence.sc.cluster()", "needs sm_90"});
}

TEST(another_targets_ir_says_so) {
    CHECK_MESSAGES(REFUSED, "cpu=sm_80", "~", {"target triple = ^\"x86_64-linux-gnu\"", "which is not NVPTX"});
}

TEST(damaged_bitcode_is_refused) {
    lowering result = lower_bytes("BC\xC0\xDE\x35\x14", 6, "", MCL_ASSEMBLY);
    assert_int_equal(result.status, MCL_BAD_INPUT);
    assert_contains(result.log, "the bitcode is damaged");
}

bool lowering_takes_ir = true;

#define FOLDED_BODY                                                                                                    \
    "@name = constant [2 x i8] c\"x\\00\"\n declare i32 @__nvvm_reflect(ptr)\n" KERNEL(                                \
        "i32 %i, ptr %p", "%zero = call i32 @__nvvm_reflect(ptr @name)\n %is_zero = icmp eq i32 %zero, 0\n"            \
                          "br i1 %is_zero, label %a, label %b\nb:\n %dead = add i32 %i, 1\n br label %a\na:\n~")

TEST(blocks_that_folding_joins_are_checked_all_the_same) {
    CHECK_MESSAGES(REFUSED, "", FOLDED_BODY, {"^store i32 %dead, ptr %p", "doesn't dominate"},
                   {"%x = ^phi i32 [%x, %0], [1, %b]", "doesn't dominate"},
                   {"%x = ^phi i32 [%y, %0], [1, %b]\n %y = add i32 %i, 2", "doesn't dominate"},
                   {"%y = add i32 %i, 2\n %x = ^phi i32 [1, %0], [1, %b]", "must come before the other instructions"},
                   {"%y = phi i32 [%i, %0], [1, %b]\n %x = ^phi i32 [%y, %0], [1, %b]", "doesn't dominate"},
                   {"%c = icmp eq i32 %i, 0\n br i1 %c, label %d, label %f\nd:\n br label %e\n"
                    "e:\n %x = phi i32 [%i, %d]\n br label %f\nf:\n ^store i32 %x, ptr %p",
                    "doesn't dominate"},
                   {"%x = ^phi i32 [1, %b]", "no value for the branch"});
}

TEST(a_file_with_nothing_in_it_is_no_module) {
    lowering result = lower_bytes(" \n", 2, "input=ir", MCL_ASSEMBLY);
    assert_int_equal(result.status, MCL_BAD_INPUT);
    assert_contains(result.log, "is empty");
}

RUN_TESTS(cmocka_unit_test(malformed_bodies_are_refused_at_their_place),
          cmocka_unit_test(what_cannot_be_selected_names_the_way_out), cmocka_unit_test(the_checker_points_at_the_ir),
          cmocka_unit_test(another_targets_ir_says_so), cmocka_unit_test(damaged_bitcode_is_refused),
          cmocka_unit_test(blocks_that_folding_joins_are_checked_all_the_same),
          cmocka_unit_test(a_file_with_nothing_in_it_is_no_module))
