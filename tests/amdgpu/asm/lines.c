// Source lines: from .loc, from MIR and from the assembly itself, to DWARF and back to a listing.
#include "tests/amdgpu/asm/files.h"

#define FILES ".file 1 \"/src\" \"a.cl\"\n.file 2 \"b \\\".h\"\n"

// The directives and instructions of the listing of a linked file, whose lines have been through DWARF.
static const char *through_dwarf(const char *source, const char *options) {
    made linked = make(slice_of(source), options, MCL_CODE_OBJECT);
    assert_string_equal(linked.log, "");
    made listed = make(linked.bytes, "", MCL_ASSEMBLY);
    assert_string_equal(listed.log, "");
    return listed.bytes.data;
}

static const char *const rows =
    ".loc 1 10 3 prologue_end\ns_nop 1\n.loc 2 4000000000 65535 is_stmt 0 discriminator 300\ns_nop 2\n"
    ".loc 1 0 0\ns_nop 3\n.loc 1 2 1 basic_block epilogue_begin is_stmt 1\ns_nop 4\n";

TEST(each_row_survives_linking) {
    const char *listing = through_dwarf(text_format(FILES "%s", rows), GFX900);
    assert_contains(listing, ".file 1 \"/src/a.cl\" .file 2 \"b \\\".h\"");
    assert_contains(listing, rows);
}

TEST(file_0_and_checksums_make_dwarf_5) {
    const char *file = ".file 0 \"/src\" \"/src/a.cl\" md5 0x000102030405060708090a0b0c0d0e0f source \"x\\012\"\n";
    const char *source = text_format("%s.loc 0 7 0\ns_nop 1\n", file);
    assert_contains(make(slice_of(source), GFX900, MCL_ASSEMBLY).bytes.data, file);
    assert_contains(through_dwarf(source, GFX900), ".loc 1 7 0 s_nop 1");
    assert_contains(describe(object_of(source)), "000102030405060708090a0b0c0d0e0f780a00");
}

TEST(a_row_follows_its_instruction_to_another_section) {
    assert_contains(through_dwarf(FILES "s_nop 1\n.loc 1 5\n.section .text.b,\"ax\"\ns_nop 2\n", GFX900),
                    "s_nop 1 .loc 1 5 0 s_nop 2");
}

TEST(assembly_can_give_its_own_lines) {
    const char *source = ".macro two\ns_nop 1\ns_nop 2\n.endm\n\ntwo\n.rept 2\ns_nop 3\ns_nop 4\n.endr\n";
    assert_contains(through_dwarf(source, GFX900 " source-lines=true"),
                    ".loc 1 6 0 s_nop 1 s_nop 2 .loc 1 8 0 s_nop 3 .loc 1 9 0 s_nop 4 .loc 1 8 0 s_nop 3");
    assert_lacks(through_dwarf(source, GFX900), ".loc");
    assert_lacks(through_dwarf("s_nop 0\n" FILES ".loc 1 9\ns_nop 1\n", GFX900 " source-lines=true"), "in.s");
}

TEST(lines_move_with_the_code_that_fixing_hazards_moves) {
    const char *source = FILES ".loc 1 1\nds_read_b32 v1, v0\n.loc 1 2\nv_mov_b32 v2, v1\n.loc 1 3\ns_endpgm\n";
    const char *fixed = ".loc 1 2 0 s_waitcnt lgkmcnt(0) v_mov_b32_e32 v2, v1 .loc 1 3 0 s_endpgm";
    assert_contains(through_dwarf(source, GFX900 " hazards=fix"), fixed);
    made object = make(slice_of(source), GFX900 " hazards=ignore", MCL_OBJECT);
    made linked = make(object.bytes, "hazards=fix", MCL_CODE_OBJECT);
    assert_contains(make(linked.bytes, "", MCL_ASSEMBLY).bytes.data, fixed);
}

TEST(mir_gives_its_locations) {
    const char *mir = MIR_IR("target triple = \"amdgcn-amd-amdhsa\"\n  define void @f() !dbg !2 { ret void }\n"
                             "  define void @g() { ret void }\n"
                             "  !0 = distinct !DICompileUnit(file: !1, emissionKind: LineTablesOnly)\n"
                             "  !1 = !DIFile(filename: \"a.cl\", directory: \"/src\")\n"
                             "  !2 = distinct !DISubprogram(name: \"f\", file: !1, scopeLine: 4, unit: !0)")
        MIR_FUNCTION("f", "S_NOP 1" NL "S_NOP 2, debug-location !DILocation(line: 5, column: 2, scope: !2)" NL "S_NOP 3"
                          "\n  bb.1:" NL "S_ENDPGM 0") MIR_FUNCTION("g", "S_NOP 4");
    const char *listing = through_dwarf(mir, "cpu=gfx900");
    assert_contains(listing,
                    ".loc 1 4 0 s_nop 1 .loc 1 5 2 prologue_end s_nop 2 s_nop 3 .loc 1 0 0 is_stmt 0 s_endpgm");
    assert_contains(listing, "g: .loc 1 0 0 is_stmt 1 s_nop 4");
}

TEST(mistakes_are_located) {
    static const char *const cases[][2] = {
        {".loc 3 1\n", "in.s:3:1: error: no '.file' before this line has the number 3"},
        {".file 1 \"other\"\n", "file 1 is already '/src/a.cl'"},
        {".loc 1 1 1 view 0\n", "in.s:3:12: error: '.loc' has no option 'view'"},
        {".file 3 \"a\\0b\"\n", "can't hold a NUL"},
        {".loc 1 1 65536\n", "a column"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(make(slice_of(text_format(FILES "%s", cases[i][0])), GFX900, MCL_OBJECT).log, cases[i][1]);
}

TEST(a_damaged_table_is_left_out_with_a_warning) {
    slice linked = code_object_of("s_nop 1\n.section .debug_line\n.long 100\n.short 4\n");
    made listed = make(linked, "", MCL_ASSEMBLY);
    assert_contains(listed.log, "its line table is damaged");
    assert_contains(listed.bytes.data, "s_nop 1");
}

RUN_TESTS(cmocka_unit_test(each_row_survives_linking), cmocka_unit_test(file_0_and_checksums_make_dwarf_5),
          cmocka_unit_test(a_row_follows_its_instruction_to_another_section),
          cmocka_unit_test(assembly_can_give_its_own_lines),
          cmocka_unit_test(lines_move_with_the_code_that_fixing_hazards_moves),
          cmocka_unit_test(mir_gives_its_locations), cmocka_unit_test(mistakes_are_located),
          cmocka_unit_test(a_damaged_table_is_left_out_with_a_warning))
