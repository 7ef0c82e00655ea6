// Names in the output are legal and distinct, are the same at each use, and never become PTX syntax.
#include "tests/common/lowering.h"
#include "tests/common/system.h"

static const char *assembled(const char *mir) {
    const char *ptx = ptx_of(mir, "cpu=sm_80");
    assert_assembles(ptx);
    assert_same_text(ptx_of(mir_of(mir, "cpu=sm_80"), "cpu=sm_80"), ptx, "the PTX by way of MIR");
    return ptx;
}

TEST(a_name_is_changed_in_the_same_way_everywhere) {
    static const char *const rows[][2] = {
        {"a.b", "a_$_b"},     {"\"x;\\0Aexit\"", "x_$__$_exit"}, {"\"9lives\"", "_$_9lives"},
        {"_", "_$__"},        {"WARP_SZ", "_$_WARP_SZ"},         {"$L__BB0_0", "_$_$L__BB0_0"},
        {"\"%r1\"", "_$_r1"}, {"\"\\C3\\A9\"", "_$__$_"},        {"$fine", "$fine"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *mir = MIR_MODULE("@NAME = addrspace(1) global i32 1  @p = addrspace(1) global ptr addrspace(1) "
                                     "@NAME " VOID_F,
                                     "ST_i32 2, 0, 0, 1, 32, @NAME, 0");
        const char *ptx = assembled(text_replace(mir, "NAME", rows[i][0]));
        assert_contains(ptx, text_format(".u32 %s = 1;", rows[i][1]));
        assert_contains(ptx, text_format(".u64 p = %s;", rows[i][1]));
        assert_contains(ptx, text_format("[%s], 2;", rows[i][1]));
    }
}

TEST(changed_names_stay_distinct_and_legal_ones_stay) {
    const char *ptx = assembled(MIR_IR("@a.b = addrspace(1) global i8 1  @a-b = addrspace(1) global i8 2\n"
                                       "  @a_$_b = addrspace(1) global i8 3  @0 = addrspace(1) global i8 4\n"
                                       "  @__unnamed_1 = addrspace(1) global i8 5"));
    assert_contains(ptx, " a_$_b$0 = 1;");
    assert_contains(ptx, " a_$_b$1 = 2;");
    assert_contains(ptx, " a_$_b = 3;");
    assert_contains(ptx, " __unnamed_1$3 = 4;");
    assert_contains(ptx, " __unnamed_1 = 5;");
}

TEST(only_a_visible_name_s_change_is_worth_a_warning) {
    const char *log =
        lower_text(MIR_IR("@a.b = addrspace(1) global i8 1  @c.d = internal addrspace(1) global i8 2"), "").log;
    assert_contains(log, "in.mir:2:3: warning: 'a.b' is not a name that PTX allows, so it becomes 'a_$_b'");
    assert_int_equal(text_count(log, "warning:"), 1);
}

TEST(parameters_follow_their_function_s_name) {
    const char *ptx = assembled(
        MIR_IR("define void @\"k \\22\"(i32) { ret void }  define void @0(i32) { ret void }")
            MIR_FUNCTION("'k \"'", "%0:b32 = LD_i32 0, 0, 101, 3, 32, -1, &\"k \\22_param_0\", 0" NL "Return")
                MIR_FUNCTION("''", "%0:b32 = LD_i32 0, 0, 101, 3, 32, -1, &__unnamed_7_param_0, 0" NL "Return"));
    assert_contains(ptx, "k_$__$_( .param .b32 k_$__$__param_0 )");
    assert_contains(ptx, "[k_$__$__param_0];");
    assert_contains(ptx, "__unnamed_1( .param .b32 __unnamed_1_param_0 )");
    assert_contains(ptx, "[__unnamed_1_param_0];");
}

TEST(no_generated_name_hides_a_global) {
    static const char *const names[] = {"prototype_0",  "param0",    "retval0",
                                        "func_retval0", "f_param_0", "__local_depot0"};
    const char *ir = "define i32 @f(ptr) { ret i32 0 }";
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ir = text_format("%s @%s = addrspace(1) global i32 1", ir, names[i]);
    const char *code =
        "%0:b64 = LD_i64 0, 0, 101, 3, 64, -1, &f_param_0, 0" NL "%1:b64 = LEA_ADDRi64 %stack.0, 0" NL
        "Callseq_Start 0, 0" NL "DECLARE_PARAM_scalar &param0, 64" NL "DECLARE_PARAM_scalar &retval0, 32" NL
        "ST_i64 %1, 0, 0, 101, 64, &param0, 0" NL "ST_i32 7, 0, 0, 1, 32, @param0, 0" NL
        "CALL_PROTOTYPE &\"prototype_0 : .callprototype (.param .b32 _) _ (.param .b64 _);\"" NL "CALL %0, 1, 1, 0" NL
        "%2:b32 = LD_i32 0, 0, 101, 3, 32, -1, &retval0, 0" NL "Callseq_End 0, 0" NL
        "ST_i32 %2, 0, 0, 101, 32, &func_retval0, 0";
    const char *ptx = assembled(text_format(MIR_MODULE("%s", "%s") "stack: [ {id: 0, size: 4} ]\n", ir, code));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_contains(ptx, text_format(".u32 %s = 1;", names[i]));
        assert_contains(ptx, text_format(" %s$", names[i]));
    }
    assert_contains(ptx, "%SPL, __local_depot0$;");
    assert_contains(ptx, "%rd1, [f_param_0$];");
    assert_contains(ptx, "[param0$], %rd2; st.global.b32 [param0], 7;");
    assert_contains(ptx, "[retval0$]; } // callseq 0 st.param.b32 [func_retval0$], %r1;");
    assert_contains(ptx, "call (retval0$), %rd1, (param0$), prototype_0$;");
}

// llc prints a block's IR name as it stands.
TEST(a_block_s_name_never_reaches_the_output) {
    const char *ptx = assembled(
        MIR_MODULE("define void @f() {\n  br label %\"a: (b\\0Aexit;\"\n  \"a: (b\\0Aexit;\":\n  ret void\n  }",
                   "GOTO %bb.1\n  bb.1.a: (b\n  exit;:"));
    assert_contains(ptx, "{ bra.uni $L__BB0_1; $L__BB0_1: ret; }");
}

TEST(a_file_s_name_stays_inside_its_quotes) {
    const char *ptx = assembled(MIR_MODULE("define void @f() !dbg !2 { ret void }\n"
                                           "  !0 = !DIFile(filename: \"a\\22\\0A\\5C\\C3\\A9.cu\", directory: \"\")\n"
                                           "  !1 = !DICompileUnit(file: !0, emissionKind: LineTablesOnly)\n"
                                           "  !2 = !DISubprogram(file: !0, unit: !1, scopeLine: 2)",
                                           "EXIT debug-location !DILocation(line: 3, column: 4, scope: !2)"));
    assert_contains(ptx, ".target sm_80 .address_size");
    assert_contains(ptx, ".loc 1 3 4 exit;");
    assert_contains(ptx, ".file 1 \"a\\042\\012\\\\\\303\\251.cu\"");
}

RUN_TESTS(cmocka_unit_test(a_name_is_changed_in_the_same_way_everywhere),
          cmocka_unit_test(changed_names_stay_distinct_and_legal_ones_stay),
          cmocka_unit_test(only_a_visible_name_s_change_is_worth_a_warning),
          cmocka_unit_test(parameters_follow_their_function_s_name), cmocka_unit_test(no_generated_name_hides_a_global),
          cmocka_unit_test(a_block_s_name_never_reaches_the_output),
          cmocka_unit_test(a_file_s_name_stays_inside_its_quotes))
