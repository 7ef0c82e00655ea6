// Symbols, sections, inline assembly and the choice of a subtarget, beyond what the golden files show.
#include "tests/amdgpu/lower/listing.h"

static const char *data_of(const char *ir, const char *options) {
    return listing_of(text_format(MIR_IR("%s"), ir), text_format("cpu=gfx900 %s", options));
}

TEST(lds_has_symbols_only_where_a_linker_places_it) {
    const char *ir = "@tile = addrspace(3) global [16 x i32] poison, align 16";
    assert_contains(data_of(ir, "triple=amdgcn--"), ".amdgpu_lds tile, 64, 16");
    assert_lacks(data_of(ir, ""), "tile");
}

TEST(constructors_go_by_priority) {
    const char *listing = data_of("declare void @a()\n  declare void @b()\n  declare void @c()\n"
                                  "  @llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] ["
                                  "{ i32, ptr, ptr } { i32 65535, ptr @a, ptr null }, "
                                  "{ i32, ptr, ptr } { i32 7, ptr @c, ptr null }, "
                                  "{ i32, ptr, ptr } { i32 7, ptr @b, ptr null }]",
                                  "");
    assert_contains(listing, ".init_array.7");
    assert_contains(listing, ".quad c .quad b");
}

TEST(a_distance_between_addresses_needs_no_loader) {
    const char *listing =
        data_of("@far = external hidden addrspace(4) constant i8\n"
                "  @distance = hidden addrspace(4) constant i64 sub (i64 ptrtoint (ptr addrspace(4) @far to i64), "
                "i64 ptrtoint (ptr addrspace(4) @distance to i64))",
                "");
    assert_contains(listing, ".rodata");
    assert_lacks(listing, ".data.rel.ro");
}

TEST(an_initialiser_holds_a_fixed_address_as_a_number) {
    const char *listing = data_of("@tile = external addrspace(3) global i32, !absolute_symbol !0\n"
                                  "  @table = addrspace(4) constant i32 ptrtoint (ptr addrspace(3) @tile to i32)\n"
                                  "  !0 = !{i32 4660, i32 4661}",
                                  "");
    assert_contains(listing, "1234");
    assert_lacks(listing, "tile");
}

TEST(an_alias_may_stand_for_an_expression) {
    const char *listing = data_of("@pair = addrspace(1) global [2 x i32] [i32 1, i32 2]\n"
                                  "  @second = alias i32, getelementptr (i8, ptr addrspace(1) @pair, i64 4)",
                                  "");
    assert_contains(listing, "second: .long 0x00000002");
}

TEST(a_declaration_has_a_symbol_only_if_it_says_something) {
    const char *listing =
        data_of("declare void @plain()\n  declare hidden void @near()\n  declare extern_weak void @maybe()", "");
    assert_contains(listing, ".hidden near");
    assert_contains(listing, ".weak maybe");
    assert_lacks(listing, "plain");
}

TEST(zeros_lie_between_the_parts_of_a_large_variable) {
    const char *listing = data_of("%row = type { i32, [1000 x i32], ptr addrspace(1) }\n"
                                  "  @rows = addrspace(1) global [3 x %row] [%row zeroinitializer, "
                                  "%row { i32 5, [1000 x i32] zeroinitializer, ptr addrspace(1) @rows }, %row poison]",
                                  "");
    assert_contains(listing, "rows: .zero 4016 .long 0x00000005, 0x00000000, 0x00000000, 0x00000000 .zero 3992 "
                             ".quad rows .zero 4016 .size rows");
}

TEST(globals_of_one_section_and_comdat_share_it) {
    const char *listing = data_of("$a = comdat any\n"
                                  "  @a = addrspace(1) global i32 1, section \"s\", comdat\n"
                                  "  @b = addrspace(1) global i32 2, section \"s\"\n"
                                  "  @c = addrspace(1) global i32 3, section \"s\", comdat($a)\n"
                                  "  @d = addrspace(1) global i32 4, section \"s\"",
                                  "");
    assert_int_equal(text_count(listing, ".section \"s\""), 2);
}

TEST(every_kind_of_kernel_is_aligned_as_one) {
    const char *input = MIR_IR("define ptx_kernel void @f() { ret void }") MIR_FUNCTION("f", "S_ENDPGM 0");
    assert_contains(listing_of(input, "cpu=gfx900"), ".text .p2align 8");
}

// llc compiles a callee before its caller, and numbers the names in that order.
TEST(unnamed_functions_are_told_apart_by_their_calls) {
    const char *listing =
        listing_of(MIR_IR("define void @0() { call void @1()\n  ret void }\n  define internal void @1() { ret void }")
                       MIR_FUNCTION("''", "S_NOP 1") MIR_FUNCTION("''", "S_NOP 2"),
                   "cpu=gfx900");
    assert_contains(listing, "__unnamed_1: s_nop 1");
    assert_contains(listing, ".globl __unnamed_2");
    assert_lacks(listing, ".globl __unnamed_1");
}

TEST(a_local_function_that_nothing_uses_needs_no_code) {
    assert_lacks(data_of("define internal void @idle() { ret void }", ""), "idle");
}

TEST(inline_assembly_names_registers_constants_and_symbols) {
    const char *listing = listing_of(
        MIR_IR("@\"odd\\22name\" = external addrspace(1) global i32\n  " VOID_F) MIR_FUNCTION(
            "f", "INLINEASM &\"s_mov_b32 $0, $1 ${:comment} note\\0As_mov_b32 $3, $2@abs32@lo\\0As_nop ${4:n}\", 1, "
                 "10, def $sgpr7, 13, 4660, 13, @\"odd\\22name\", 10, def $flat_scr_lo, 13, -2" NL
                 "$sgpr0 = S_MOV_B32 target-flags(amdgpu-abs32-hi) &outside + 8"),
        "cpu=gfx900");
    assert_contains(listing, "s_mov_b32 s7, 0x1234 s_mov_b32 flat_scratch_lo, \"odd\\\"name\"@abs32@lo s_nop 2");
    assert_contains(listing, "s_mov_b32 s0, outside@abs32@hi+8");
}

TEST(a_block_is_aligned_in_its_section) {
    const char *input = MIR_FUNCTION("f", "S_NOP 1") MIR_FUNCTION("g", "S_NOP 2\n  bb.1 (align 16):" NL "S_NOP 3");
    assert_contains(listing_of(mir_of(input, "cpu=gfx900"), "cpu=gfx900"), "s_nop 2 s_nop 0 s_nop 0 s_nop 3");
}

TEST(options_win_over_attributes) {
    const char *input = MIR_IR("define void @f() \"target-cpu\"=\"gfx90a\" \"target-features\"=\"+xnack\" { ret void }")
        MIR_FUNCTION("f", RETURN);
    assert_contains(listing_of(input, ""), "amdgcn-amd-amdhsa--gfx90a:xnack+");
    assert_contains(listing_of(input, "cpu=gfx900 features=-xnack"), "amdgcn-amd-amdhsa--gfx900:xnack-");
}

RUN_TESTS(cmocka_unit_test(lds_has_symbols_only_where_a_linker_places_it),
          cmocka_unit_test(constructors_go_by_priority), cmocka_unit_test(a_distance_between_addresses_needs_no_loader),
          cmocka_unit_test(an_initialiser_holds_a_fixed_address_as_a_number),
          cmocka_unit_test(an_alias_may_stand_for_an_expression),
          cmocka_unit_test(a_declaration_has_a_symbol_only_if_it_says_something),
          cmocka_unit_test(zeros_lie_between_the_parts_of_a_large_variable),
          cmocka_unit_test(globals_of_one_section_and_comdat_share_it),
          cmocka_unit_test(every_kind_of_kernel_is_aligned_as_one),
          cmocka_unit_test(unnamed_functions_are_told_apart_by_their_calls),
          cmocka_unit_test(a_local_function_that_nothing_uses_needs_no_code),
          cmocka_unit_test(inline_assembly_names_registers_constants_and_symbols),
          cmocka_unit_test(a_block_is_aligned_in_its_section), cmocka_unit_test(options_win_over_attributes))
