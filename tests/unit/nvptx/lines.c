// Line directives where the golden files don't reach: the kinds of unit, and debug information about variables.
#include "tests/common/lowering.h"

#define CODE                                                                                                           \
    "%0:b32 = MOV_B32_i 1, debug-instr-number 1, debug-location !3" NL                                                 \
    "DBG_VALUE %0, $noreg, !4, !DIExpression(), debug-location !3" NL "INT_MEMBAR_GL"

static const char *module_with(const char *emission) {
    return text_replace(MIR_MODULE("define void @f() !dbg !2 { ret void }\n"
                                   "  !0 = !DIFile(filename: \"a.cu\", directory: \"/src\")\n"
                                   "  !1 = distinct !DICompileUnit(file: !0, emissionKind: KIND)\n"
                                   "  !2 = distinct !DISubprogram(file: !0, unit: !1, line: 1, scopeLine: 2)\n"
                                   "  !3 = !DILocation(line: 3, column: 4, scope: !2)\n"
                                   "  !4 = !DILocalVariable(name: \"x\", scope: !2)",
                                   CODE),
                        "KIND", emission);
}

TEST(full_debug_information_keeps_its_lines_only) {
    const char *ptx = ptx_of(module_with("FullDebug"), "");
    assert_contains(ptx, ".target sm_75 .address_size");
    assert_contains(ptx, ".loc 1 3 4 mov.b32 %r1, 1; .loc 1 0 4 membar.gl; ret; } .file 1 \"/src/a.cu\"");
    assert_same_text(ptx_of(mir_of(module_with("FullDebug"), ""), ""), ptx, "the PTX by way of MIR");
}

TEST(a_unit_without_debug_information_has_no_lines) {
    const char *ptx = ptx_of(module_with("NoDebug"), "");
    assert_lacks(ptx, ".loc");
    assert_lacks(ptx, ".file");
}

TEST(code_before_the_first_location_gets_the_function_s_line) {
    const char *mir = text_replace(module_with("LineTablesOnly"), "%0:b32 =", "INT_MEMBAR_SYS" NL "%0:b32 =");
    assert_contains(ptx_of(mir, ""), ".loc 1 2 0 membar.sys; .loc 1 3 4 mov.b32");
}

RUN_TESTS(cmocka_unit_test(full_debug_information_keeps_its_lines_only),
          cmocka_unit_test(a_unit_without_debug_information_has_no_lines),
          cmocka_unit_test(code_before_the_first_location_gets_the_function_s_line))
