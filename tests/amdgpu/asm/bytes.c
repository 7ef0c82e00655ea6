// Sources and the bytes that they put in .text: data, expressions, symbols, conditions and macros.
#include "tests/amdgpu/asm/files.h"
#include "tests/common/system.h"

// The bytes are in hexadecimal with any blanks, or as text after a quote.
typedef struct row {
    const char *source, *bytes;
} row;

#define SHOW_THREE ".macro m a=D, b=E, c=F\n.ascii \"[\\a|\\b|\\c]\"\n.endm\n"

static const row as_llvm_has_them[] = {
    // Data
    {".byte 255, -128, 'a', '\\n', '\\\\'\n.short 0x1234\n.long -2\n.quad 1\n.byte",
     "ff80610a5c 3412 feffffff 0100000000000000"},
    {".byte 0b11, 017, 0XaB, 10ULL, 0", "03 0f ab 0a 00"},
    {".quad 18446744073709551615, 0x00000000000000001", "ffffffffffffffff 0100000000000000"},
    {".octa 0x112233445566778899aabbccddeeff00", "00ffeeddccbbaa99 8877665544332211"},
    {".float 1, -2.5e-1, inf, -nan, 1e50, 0x1.8p1", "0000803f 000080be 0000807f ffffffff 0000807f 00004040"},
    {".float 1.00000005960464477539062501", "0100803f"}, // by way of a double, it would round to 1
    {".double +.5\n.quad 1.5, 1e0", "000000000000e03f 000000000000f83f 000000000000f03f"},
    {".uleb128 0, 127, 128, 624485\n.sleb128 63, 64, -64, -65", "00 7f 8001 e58e26  3f c000 40 bf7f"},
    {".ascii \"a\\x141\\101\\n\\\"\" \"b\", \";\"\n.asciz \"\", \"//\"", "61 41 41 0a 22 62 3b 00 2f2f00"},
    {".zero 2\n.space 2, -1\n.fill 2, 3, 0x112233\n.fill 1, 8, 5\n.fill 1",
     "0000 ffff 332211332211 0500000000000000 00"},
    {".long 1\n.p2align 4", "01000000 000080bf 000080bf 000080bf"},
    {".byte 1\n.p2align 2, 7\n.balignl 8, 0x11223344\n.long 2\n.p2align 3,, 3", "01070707 44332211 02000000"},
    {"a: .byte 1\n.org 3, 9\n.org a + 4\n. = . + 1", "01 0909 00 00"},
    {".BYTE 1 ; one\n  # two\n.byte /* three\n */ 3 // four\r\n", "01 03"},

    // Expressions, where '|' binds tighter than '+' and a true comparison is -1
    {".byte 1 | 2 + 4, 1 << 2 + 1, 1 + 2 * 3, [1 + 2] * 3, 7 ^ 1 & 3, 1 ! -1", "07 05 07 09 02 01"},
    {".byte 1 < 2, 2 <= 1, 1 <> 2, 1 != 1, 2 > 1, 1 >= 2, 1 + 2 == 3", "ff 00 ff 00 ff 00 ff"},
    {".byte 1 && 2, 1 || 0 && 0, !5, ~5, - -3, +4, -7 / 2, -7 % 2, -8 >> 60", "01 01 00 fa 03 04 fd ff 0f"},
    {".byte max(1, -2, 3), or(1, 6), alignto(5, 4), extrasgprs(1, 0, 0), totalnumvgprs(3, 5)", "03 07 08 02 05"},
    {".byte occupancy(10, 4, 256, 8, 10, 89, 0), occupancy(10, 4, 256, 9, 10, 101, 30)", "08 08"},
    {".byte .amdgcn.gfx_generation_number, UC_VERSION_GFX11", "09 06"},

    // Symbols
    {"x = 1\n.byte x\n.set x, x + 1\n.byte x\n.equiv y, x * 2\n.byte y", "01 02 04"},
    {".byte y\ny = 7\n.byte y\ny = 8\n.byte y", "07 07 08"},
    {"z = b - a\n.byte z\nz = z + 1\n.byte z, -z, max(z, n)\na: .byte 0\nb: n = 9", "01 02 fe 09 00"},
    {"a = b + 1\nb = c + 1\nc = 1\n.if a == 3\n.byte a\n.endif", "03"},
    {"1: .byte 1f - 1b\n1: .byte 01b - 2f\n2:", "01 ff"},
    {"a?b: \"c d\": .byte 0, . - a?b, . - \"c d\"", "00 01 02"},
    {"a: .fill (c - b) / 2, 1, 7\n.uleb128 c - a + 124\nb: .long 0\nc:", "0707 8401 00000000"},

    // Instructions with values that come later
    {"a: s_branch b\ns_branch a\nb: s_branch 1f\n1:", "010082bf feff82bf 000082bf"},
    {"a: s_mov_b32 s0, b - a\nb: s_mov_b32 s0, (a - b) >> 32", "ff0080be 08000000 ff0080be ffffffff"},
    {"s_mov_b32 s0, b\nb:", "ff0080be 04000000"},

    {"v1? = 3\noff? = 4\nclamp? = 5\ns_add_u32 s0, v1?, off?\ns_nop clamp?", "83840080 050080bf"},

    // Conditions
    {".if 0\n.if 1\n.else\n.endif\n/*\n.endif\n*/\n.elseif 0\n.byte 1\n.elseif 1\n.byte 2\n.else\n.byte 3\n.endif",
     "02"},
    {".if 1\n.byte 1\n.elseif junk\n.byte 2\n.else\n.byte 3\n.endif", "01"},
    {".ifeq 0\n.ifge 0\n.ifle 0\n.ifgt 1\n.iflt -1\n.ifne 1\n.byte 1\n.endif\n.endif\n.endif\n.endif\n.endif\n.endif",
     "01"},
    {"a:\n.ifdef a\n.ifndef b\n.ifb ; c\n.ifnb c\n.byte 1\n.endif\n.endif\n.endif\n.endif", "01"},
    {".ifc a , a\n.ifnc \"a\", a\n.ifeqs \"a\", \"a\"\n.ifnes \"a\", \"b\"\n.byte 1\n.endif\n.endif\n.endif\n.endif",
     "01"},
    {".ifc ';', ';'\n.ifc ',', ','\n.byte 1\n.endif\n.endif", "01"},
    {".if 0\n.byte '\"' /* a\n.endif */\n.endif\n.byte 1", "01"},
    {".byte 1\n.end\njunk", "01"},

    // Arguments
    {SHOW_THREE "m 1 2 3\nm 1 + 2 3\nm 1 -2, 3\nm 1+ 2", "'[1|2|3][1+2|3|F][1-2|3|F][1+2|E|F]"},
    {SHOW_THREE "m (1,  2) 3\nm v[1,2]\nm ,,3\nm \"\", 'x'", "'[(1,  2)|3|F][v[1|2]|F][D|E|3][|'x'|F]"},
    {SHOW_THREE "m c=1 a = 2\nm \"x, y\" z\"q\"\nm a == b ; c\nm a.b .c d . e",
     "'[2|E|1][x, y|zq|F][a==b|E|F][a.b|.c|d.e]"},
    {".macro m a:req, rest:vararg\n.byte \\rest\n.endm\nm 1, 2, 3 + 4 ; c\nm 1", "02 07"},
    {".macro m rest:vararg\n.byte \\rest\n.endm\nm ';', 1", "3b 01"},

    // Macros and loops
    {".macro m a\n.ascii \"\\a\\()b \\@ \\+\"\n.endm\n.macro n\n.endm\nn\nm x\nm y", "'xb 1 0yb 2 1"},
    {".altmacro\n.macro m a, b\n.ascii \"a&b \\a ab\"\n.endm\nm %1 + 2, <x, y!>>", "'3x, y> 3 ab"},
    {".macro f n\n.if \\n == 0\n.exitm\n.endif\n.byte \\n\nf \\n-1\n.endm\nf 3", "03 02 01"},
    {".macro make n\n.macro .m\\n x\n.byte \\n, \\x\n.endm\n.endm\nmake 1\n.m1 5\n.purgem .m1\nmake 1\n.m1 6",
     "0105 0106"},
    {".macro .long x\n.byte \\x\n.endmacro\n.long 3", "03"},
    {".rept 2\n.byte \\+\n.rep 2\n.byte 9\n.endr\n.endr\n.rept 0\njunk\n.endr", "00 0909 01 0909"},
    {".rept 3\n.byte 1\n.exitm\n.endr\n.byte 2", "01 02"},
    {".irp x, a b, c + d, \"e f\",, g\n.ascii \"[\\x]\"\n.endr\n.irp x,\njunk\n.endr", "'[a][b][c+d][e f][][g]"},
    {".irpc x, 123\n.irpc y, \"45\"\n.byte \\x\\y\n.endr\n.endr", "0e0f 1819 2223"},
    {".macro skip\ns_branch .L\\@\ns_nop 0\n.L\\@:\n.endm\nskip\nskip", "010082bf 000080bf 010082bf 000080bf"},
};

// llvm-mc refuses these, crashes on them or can't find the files.
static const row ours_alone[] = {
    {".include \"nested.inc\"\npair 8\n.rept 2\n.incbin \"bytes.bin\", 4\n.endr", "06 07 0808 4546 4546"},
    {".incbin \"bytes.bin\"\n.incbin \"bytes.bin\", 1, 2\n.incbin \"bytes.bin\",, 1", "'ABCDEFBCA"},
    {"s_mov_b32 s0, n\ns_mov_b32 s0, n@abs32@lo + 1\nn = 5", "ff0080be 05000000 ff0080be 06000000"},
    {".long n@abs32@hi, n@abs32@lo\nn = 0x100000005", "01000000 05000000"},
    {"s_branch n\nn = -3", "fdff82bf"},
    {".byte 1\n.p2align 3", "01 000000 000080bf"},
    {".MACRO m\n.byte 1\n.ENDM\nm", "01"},
    {".quad (-1 << 63) / -1, (-1 << 63) % -1", "0000000000000080 0000000000000000"},
    {"\xEF\xBB\xBF.byte 1", "01"},
};

static void check_rows(const row *rows, size_t count, slice (*assemble)(const char *source)) {
    for (const row *r = rows; r < rows + count; r++) {
        const mc_section *text = mc_find_section(read_object(assemble(r->source)), SLICE(".text"));
        const char *wanted = r->bytes[0] == '\'' ? hex_of(slice_of(r->bytes + 1)) : text_replace(r->bytes, " ", "");
        assert_same_text(hex_of((slice){text->data, text->size}), wanted, r->source);
    }
}

TEST(sources_give_their_bytes) {
    check_rows(as_llvm_has_them, COUNT_OF(as_llvm_has_them), object_of);
    check_rows(ours_alone, COUNT_OF(ours_alone), object_of);
}

TEST(llvm_mc_agrees) {
    check_rows(as_llvm_has_them, COUNT_OF(as_llvm_has_them), llvm_object_of);
}

TEST(defined_symbols_come_first_and_can_be_set_again) {
    mcl_context *context = context_with(GFX900);
    assert_int_equal(mcl_define_symbol(context, "N", -2), MCL_OK);
    made result = make_with(context, SLICE(".byte N\nN = 4\n.byte N"), MCL_OBJECT);
    mcl_destroy_context(context);
    assert_contains(describe(result.bytes), "section .text ax/4 fe04");
}

TEST(the_example_in_the_manual) {
    slice page = slice_of(file_read("docs/assembly.md"));
    const char *start = slice_find(page, SLICE("```asm")) + sizeof "```asm";
    const char *example = text_format("%.*s", (int)(strstr(start, "```") - start), start);
    const char *expanded = "v_mov_b32 v4, v0\nv_mov_b32 v5, v1\n"
                           "s_cbranch_execz 1\nv_add_f32 v0, v0, v1\ns_cbranch_execz 1\nv_add_u32 v0, v0, v1";
    assert_same_text(describe(object_of(example)), describe(object_of(expanded)), "the example's object");
}

RUN_TESTS(cmocka_unit_test(the_example_in_the_manual), cmocka_unit_test(sources_give_their_bytes),
          cmocka_unit_test(llvm_mc_agrees), cmocka_unit_test(defined_symbols_come_first_and_can_be_set_again))
