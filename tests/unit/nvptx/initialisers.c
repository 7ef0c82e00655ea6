// Initialisers follow the data layout. Each expected value is worked out from the layout, since llc gets many wrong.
#include "tests/common/lowering.h"
#include "tests/common/system.h"

#define BASE "ptr addrspace(1) @base"
#define BASE_AS(type) type " ptrtoint (" BASE " to " type ")"

// Each row is the type and value of @v, and the end of its declaration.
static void check_rows(const char *const (*rows)[2], size_t count) {
    const char *module = "@base = addrspace(1) global [8 x i32] zeroinitializer  declare void @g()";
    for (size_t i = 0; i < count; i++)
        module = text_format("%s\n  @v%zu = addrspace(1) global %s", module, i, rows[i][0]);
    const char *ptx = ptx_of(text_format(MIR_IR("%s"), module), "cpu=sm_80");
    for (size_t i = 0; i < count; i++)
        assert_contains(ptx, text_replace(rows[i][1], " v", text_format(" v%zu", i)));
    assert_assembles(ptx);
}

#define CHECK_ROWS(...)                                                                                                \
    static const char *const rows[][2] = {__VA_ARGS__};                                                                \
    check_rows(rows, COUNT_OF(rows))

TEST(odd_widths_are_widened_with_zeros) {
    CHECK_ROWS({"i1 true", ".u8 v = 1;"}, {"i1 false", ".u8 v;"}, {"i5 -1", ".u8 v = 31;"},
               {"i17 -65536", ".u32 v = 65536;"}, {"i48 -1", ".u64 v = 281474976710655;"});
}

TEST(scalar_floats_keep_their_own_bits) {
    CHECK_ROWS({"half -2.0", ".b16 v = 0xC000;"}, {"bfloat 0xR7FC1", ".b16 v = 0x7FC1;"},
               {"float -0.0", ".f32 v = 0f80000000;"}, {"float 0.0", ".f32 v;"},
               {"float bitcast (i32 1 to float)", ".f32 v = 0f00000001;"},
               {"x86_fp80 0xK3FFF8000000000000001", ".b8 v[10] = {1, 0, 0, 0, 0, 0, 0, 128, 255, 63};"});
}

TEST(vectors_in_aggregates_are_padded) {
    CHECK_ROWS({"{ <3 x i8>, i8 } { <3 x i8> <i8 1, i8 2, i8 3>, i8 4 }", ".b8 v[8] = {1, 2, 3, 0, 4};"},
               {"[2 x <5 x i8>] [<5 x i8> splat (i8 1), <5 x i8> splat (i8 2)]",
                ".b8 v[16] = {1, 1, 1, 1, 1, 0, 0, 0, 2, 2, 2, 2, 2};"},
               {"{ i8, i16, i8 } { i8 undef, i16 258, i8 poison }", ".b8 v[6] = {0, 0, 2, 1};"});
}

TEST(vector_elements_are_packed_as_bits) {
    CHECK_ROWS({"<4 x i1> <i1 true, i1 false, i1 true, i1 true>", ".b8 v[1] = {13};"},
               {"<4 x i6> <i6 1, i6 -1, i6 0, i6 -32>", ".b8 v[3] = {193, 15, 128};"},
               {"<2 x i12> <i12 291, i12 1110>", ".b8 v[3] = {35, 97, 69};"},
               {"{ <2 x i4>, i8 } { <2 x i4> <i4 -6, i4 1>, i8 9 }", ".b8 v[2] = {26, 9};"});
}

TEST(wide_integers_have_the_layout_s_stride) {
    CHECK_ROWS({"i68 -2", ".b8 v[9] = {254, 255, 255, 255, 255, 255, 255, 255, 15};"},
               {"[2 x i24] [i24 -1, i24 5]", ".b8 v[8] = {255, 255, 255, 0, 5};"},
               {"[2 x i96] [i96 18446744073709551616, i96 3]",
                ".b8 v[32] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 3};"});
}

TEST(a_narrowed_address_covers_only_its_own_bytes) {
    CHECK_ROWS({"{ i16, i16 } { " BASE_AS("i16") ", i16 513 }", ".u8 v[4] = {0xFF(base), 0xFF00(base), 1, 2};"},
               {BASE_AS("i8"), ".u8 v[1] = {0xFF(base)};"}, {BASE_AS("i64"), ".u64 v = base;"},
               {"[2 x i64] [i64 0, " BASE_AS("i64") "]", ".u64 v[2] = {0, base};"});
}

TEST(arithmetic_is_folded) {
    CHECK_ROWS({"i64 add (i64 4, " BASE_AS("i64") ")", ".u64 v = base+4;"},
               {"i64 sub (" BASE_AS("i64") ", i64 4)", ".u64 v = base+-4;"},
               {"i64 sub (i64 ptrtoint (ptr addrspace(1) getelementptr inbounds inrange(0, 4) ({ i8, [4 x i32] }, " BASE
                ", i32 1, i32 1, i64 2) to i64), " BASE_AS("i64") ")",
                ".u64 v = 32;"},
               {"[2 x i8] [i8 xor (i8 mul (i8 20, i8 13), i8 1), i8 trunc (i32 add (i32 255, i32 3) to i8)]",
                ".b8 v[2] = {5, 2};"},
               {"ptr inttoptr (i32 -1 to ptr)", ".u64 v = 4294967295;"},
               {"ptr inttoptr (i64 -16 to ptr)", ".u64 v = 0xfffffffffffffff0;"},
               {"i64 ptrtoint (ptr getelementptr ({ i8, i64 }, ptr null, i32 0, i32 1) to i64)", ".u64 v = 0+8;"},
               {"ptr no_cfi @g", ".u64 v = g;"});
}

TEST(a_huge_variable_of_zeros_is_not_spelt_out) {
    const char *mir = MIR_IR("@v = addrspace(1) global { i8, [1099511627775 x i8] } "
                             "{ i8 1, [1099511627775 x i8] zeroinitializer }");
    assert_contains(ptx_of(mir, ""), ".b8 v[1099511627776] = {1};");
}

TEST(variables_may_point_at_each_other) {
    const char *ptx =
        ptx_of(MIR_IR("@a = addrspace(1) global ptr addrspace(1) @b @b = addrspace(1) global ptr addrspace(1) @a"), "");
    assert_contains(
        ptx,
        ".extern .global .align 8 .u64 a; .visible .global .align 8 .u64 b = a; .visible .global .align 8 .u64 a = b;");
    ptx = ptx_of(MIR_IR("@a = internal addrspace(1) global ptr addrspace(1) @a"), "");
    assert_contains(ptx, ".extern .global .align 8 .u64 a$0; .visible .global .align 8 .u64 a$0 = a$0;");
}

TEST(a_weak_reference_stays_a_reference) {
    assert_contains(ptx_of(MIR_IR("@v = extern_weak addrspace(1) global i32"), ""), ".extern .global .align 4 .u32 v;");
}

RUN_TESTS(cmocka_unit_test(odd_widths_are_widened_with_zeros), cmocka_unit_test(scalar_floats_keep_their_own_bits),
          cmocka_unit_test(vectors_in_aggregates_are_padded), cmocka_unit_test(vector_elements_are_packed_as_bits),
          cmocka_unit_test(wide_integers_have_the_layout_s_stride),
          cmocka_unit_test(a_narrowed_address_covers_only_its_own_bytes), cmocka_unit_test(arithmetic_is_folded),
          cmocka_unit_test(a_huge_variable_of_zeros_is_not_spelt_out),
          cmocka_unit_test(variables_may_point_at_each_other), cmocka_unit_test(a_weak_reference_stays_a_reference))
