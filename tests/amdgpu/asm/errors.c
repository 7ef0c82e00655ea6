// Each mistake gets one message at its place, an error in a macro shows how it got there, and later lines are read.
#include "tests/amdgpu/asm/files.h"
#include "tests/unit/errors/table.h"

static void check_row(const message_row *row, const char *severity, mcl_format format) {
    const char *marker = strchr(row->input, '^'), *before = text_format("%.*s", (int)(marker - row->input), row->input);
    const char *line = strrchr(before, '\n');
    const char *start =
        text_format("in.s:%zu:%zu: %s: ", text_count(before, "\n") + 1, strlen(line ? line + 1 : before) + 1, severity);
    made result = make(slice_of(text_format("%s%s", before, marker + 1)), GFX900, format);
    const char *first_line = text_format("%.*s", (int)strcspn(result.log, "\n"), result.log);
    bool is_alone = text_count(result.log, ": error: ") + text_count(result.log, ": warning: ") == 1;
    require(strstr(first_line, start) == first_line && strstr(first_line, row->words) && is_alone,
            "%s\nshould give only %s...%s..., but gives:\n%s", row->input, start, row->words, result.log);
    assert_int_equal(result.status, severity[0] == 'e' ? MCL_BAD_INPUT : MCL_OK);
}

#define CHECK(severity, format, ...)                                                                                   \
    do {                                                                                                               \
        static const message_row rows[] = {__VA_ARGS__};                                                               \
        for (size_t i = 0; i < COUNT_OF(rows); i++)                                                                    \
            check_row(&rows[i], severity, format);                                                                     \
    } while (0)

#define REFUSES(...) CHECK("error", MCL_OBJECT, __VA_ARGS__)

TEST(statements) {
    REFUSES({"^.lung 1", "unknown directive '.lung'; did you mean '.long'?"},
            {".macro .fold\n.endm\n^.fuld", "'.fold'"},
            {"^{", "expected an instruction, a directive or a label, found '{'"}, {"^\x01", "found the byte 0x01"},
            {".long 1 ^2", "expected the end of the line, found '2'"}, {".long 1 ^/* 2\n.long 3", "comment has no end"},
            {"^.error \"too wide\"", "too wide"}, {"^.err", "asks for this"},
            {"^.abort now\njunk", "stops the assembly: now"},
            {".include ^\"absent\"\njunk", "can't find or read 'absent'"}, {".incbin \"bytes.bin\", ^7", "from 0 to 6"},
            {"^.amdgpu_metadata\n---", "has no '.end_amdgpu_metadata'"}, {"^.amd_kernel_code_t\na = b", "version 2"});
}

TEST(files_as_they_are_saved) {
    REFUSES({"; a^\rs_endpgm\r", "bare carriage return"}, {"^\x1B[1ms_endpgm", "colour code"});
}

TEST(numbers_and_strings) {
    REFUSES({".long ^09", "not octal"}, {".long ^12ab", "is not a number"}, {".long ^0x", "is not a number"},
            {".quad ^18446744073709551616", "doesn't fit in 64 bits"},
            {".octa ^0x100000000000000000000000000000000", "128"}, {".octa ^x", "expected an integer"},
            {".byte ^256", "256, doesn't fit in 8 bits"}, {".short ^-32769", "16 bits"},
            {".byte ^n\nn = 256", "doesn't fit in 8 bits"}, {".float ^1e", "no digits in its exponent"},
            {".float ^0x10", "needs an exponent"}, {".float ^1.5x", "is not a number"},
            {".float ^pi", "expected a number"}, {".byte ^'ab'", "one character"},
            {".ascii ^\"a", "doesn't end on its line"}, {".ascii ^a", "a string in quotes"},
            {".ascii \"^\\q\"", "stands for no byte"}, {".ascii \"^\\400\"", "stands for no byte"},
            {".globl \"^\"", "can't be empty"});
}

TEST(expressions) {
    REFUSES({".long 1,^", "expected an expression, found the end of the line"}, {".long (1^", "expected ')'"},
            {".long 1 ^/ 0", "divides by zero"}, {".long ^1 / n\nn = 0", "divides by zero"},
            {".long ^\\x", "starts no parameter"}, {".long x^@rel32", "unknown specifier '@rel32'"},
            {".long 4^@abs32@lo", "needs a symbol"}, {".long ^n@rel32@lo\nn = 1", "no result"},
            {".long ^alignto(1)", "takes 2 arguments, not 1"}, {".long ^alignto(1, 0)", "no result"},
            {".long ^occupancy(1, 0, 1, 1, 1, 1, 1)", "no result"}, {".long ^x * 2", "'x' is not defined"},
            {".rept ^n\n.endr\nn = 1", "'n' is not defined by this point"}, {"a: .p2align ^a", "only the linker knows"},
            {".long ^x - y", "only a label of this section"}, {".short ^x", "no relocation puts the address of 'x'"},
            {".long ^x@rel64", "that part of 'x'"});
}

TEST(symbols) {
    REFUSES({"a:\n^a:", "'a' is already defined"}, {"a:\n^a = 1", "already defined"},
            {"a = 1\n.equiv ^a, 2", "already"}, {".equiv a, 1\n.set ^a, 2", "already"},
            {".comm a, 1\n.comm ^a, 2", "already"}, {"a:\n.amdgpu_lds ^a, 4", "already"},
            {".amdgpu_lds a, ^65537", "from 0 to 65536"}, {"^a = .Lb\n.Lb = a", "by way of itself"},
            {"^a = b * 2", "'a' has no value: 'b' is not defined"}, {".long ^.La", "the label '.La' is not defined"},
            {"again: s_branch ^agian", "did you mean 'again'?"}, {".long ^1b", "no label '1:' comes before"},
            {"1: s_branch ^1f", "no label with this number follows"}, {".weak a\n.globl ^a", "already made weak"},
            {".type a, @^kernel", "unknown type"}, {".size a, ^b", "a size must be a number, but 'b' is not defined"},
            {"s_branch ^a\n.zero 131072\na:", "32768 words away"}, {"s_branch ^a\n.byte 0\na:", "multiple of 4"},
            {"s_mov_b32 ^s0, n\nn = 1 << 32", "doesn't fit in 32 bits"},
            {".reloc 0, ^R_X86_64_32", "unknown relocation"}, {".reloc ^0, R_AMDGPU_ABS32", "outside the bytes"},
            {".reloc ^x, R_AMDGPU_NONE", "a place in a section"});
}

TEST(sections_and_sizes) {
    REFUSES({".section ^", "the name of a section"}, {".section .a, \"a^q\"", "unknown flag 'q'"},
            {".section .a, ^a", "flags in quotes"}, {".section .a, \"a\", @^bits", "unknown type"},
            {".section .a, \"aM\", @progbits^", "the size of an entry"}, {".section ^.text, \"aw\"", "other flags"},
            {"^.text 1", "subsections are not supported"}, {"^.popsection", "no '.pushsection'"},
            {"^.previous", "no change"}, {".bss\n.long ^1", "only zeros"}, {".bss\n^s_endpgm", "only zeros"},
            {".zero ^-1", "negative"}, {".space 1, ^256", "from -128 to 255"}, {".fill 1, ^9", "from 0 to 8"},
            {".balign ^3", "power of two"}, {".p2align ^25", "from 0 to 24"},
            {".byte 1\n^.p2alignl 2, 0", "3 bytes can't be filled"}, {".long 0\n.org ^2", "can't go back to 2"},
            {".zero ^n", "'n' is not defined"}, {"a: .zero ^b - a + 1\nb:", "hasn't settled"});
}

TEST(conditions_and_macros) {
    REFUSES({"^.if 1", "'.if' has no '.endif'"}, {"^.ifdef a\n.long 1", "has no '.endif'"},
            {"^.else", "no '.if' before it"}, {".if 1\n.else\n^.else\n.endif", "after an '.else'"},
            {".if ^n\n.else\njunk\n.endif", "must be a number"}, {".ifc a^\n.endif", "expected ','"},
            {".macro m\n^.endif\n.endm\n.if 1\nm\n.endif", "no '.if' before it"}, {"^.macro m\njunk", "has no '.endm'"},
            {"^.irp a, 1", "has no '.endr'"}, {"^.endm", "no '.macro' before it"}, {"^.endr", "no '.rept'"},
            {"^.exitm", "not in a macro"}, {".purgem ^m", "there is no macro 'm'"},
            {".macro m\n.endm\n.macro ^m\njunk\n.endm", "already defined"}, {".macro m a, ^a\n.endm", "already has"},
            {".macro m a:vararg, ^b\n.endm", "can follow"}, {".macro m a:^opt\n.endm", "'req' or 'vararg'"},
            {".macro m a:req\n.endm\n^m", "needs an argument for 'a'"},
            {".macro m a\n.endm\nm 1 ^2", "takes 1 argument,"},
            {".macro m width\n.endm\nm ^widht=1", "did you mean 'width'?"},
            {".macro m a, b\n.endm\nm a=1, ^2", "needs a name"}, {".macro m a\n.endm\nm ^(1", "'(' with no ')'"},
            {".macro m a\n.endm\nm ^\"1", "doesn't end"}, {".rept ^-1\njunk\n.endr", "the count must be"});
}

TEST(places_in_expansions) {
    REFUSES({".macro m a\n.byte ^300, \\a\n.endm\nm 1", "300"}, {".macro m a\n.byte \\a, ^300\n.endm\nm 1", "300"},
            {".macro m a\n  ^.byte \\a, \\a+300, \\a\n.endm\nm 1", "301"},
            {".macro m a\n.long \\a\n.long ^.Lx\n.endm\nm 1", ".Lx"},
            {".macro m a\n.macro n\n.byte \\a\n.byte ^300\n.endm\n.endm\nm 1\nn", "300"});
}

TEST(linking) {
    CHECK("error", MCL_CODE_OBJECT, {".long ^x@rel32@lo", "can't link: 'x' is not defined"},
          {".hidden x\n.data\n.quad ^x", "'x' is not defined"}, {"a: .long ^a", "patches only 64-bit pointers"},
          {".rodata\na: .quad ^a", "read-only"}, {".amdgpu_lds a, 4\n.long ^a@abs32@lo", "no linker lays out"},
          {".globl a\ns_branch ^a\n.zero 131072\na:", "too far away"});
}

TEST(warnings) {
    CHECK("warning", MCL_OBJECT, {"^.warning \"slow\"", "slow"}, {"^.warning \"once\"\n.zero n\nn = 1", "once"},
          {"^.cfi_startproc\n.cfi_endproc", "no call frame table"});
    assert_string_equal(make(SLICE(".print \"hello\""), GFX900, MCL_OBJECT).log, "note: hello\n");
}

TEST(an_error_in_a_macro_shows_the_chain) {
    const char *source = ".macro inner n\n"
                         ".byte \\n\n"
                         ".endm\n"
                         ".macro outer\n"
                         ".irp i, 1, 300\n"
                         "inner \\i\n"
                         ".endr\n"
                         ".endm\n"
                         "outer\n"
                         ".include \"wrong.inc\"\n";
    assert_same_text(make(slice_of(source), GFX900, MCL_OBJECT).log,
                     "in.s:2:7: error: the value, 300, doesn't fit in 8 bits\n.byte \\n\n      ^~\n"
                     "note: the assembler read: .byte 300\n"
                     "in.s:6:1: note: in the expansion of 'inner'\ninner \\i\n^~~~~\n"
                     "in.s:5:1: note: in turn 2 of this loop\n.irp i, 1, 300\n^~~~\n"
                     "in.s:9:1: note: in the expansion of 'outer'\nouter\n^~~~~\n"
                     "wrong.inc:2:7: error: the value, 300, doesn't fit in 8 bits\n.byte 300\n      ^~~\n"
                     "in.s:10:1: note: in the file that is included here\n.include \"wrong.inc\"\n^~~~~~~~\n",
                     "the messages");
}

TEST(an_error_that_is_found_at_the_end_shows_the_chain_too) {
    static const char *const lines[] = {
        ".byte n", ".size a, x", ".reloc 99, R_AMDGPU_ABS32", "a = x * 2", ".zero x", "s_branch .Lx",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *source = text_format(
            ".macro m i\n.if \\i\n%s\n.else\n.long n\n.endif\n.endm\n.rept 2\nm \\+\n.endr\nn = 300\n", lines[i]);
        const char *log = make(slice_of(source), GFX900, MCL_OBJECT).log;
        assert_int_equal(text_count(log, "error: "), 1);
        assert_contains(log, "in.s:9:1: note: in the expansion of 'm'\nm \\+\n^\n"
                             "in.s:8:1: note: in turn 2 of this loop\n");
    }
}

TEST(metadata_from_a_macro_keeps_its_line_numbers) {
    const char *source = "\n.macro m v\n.amdgpu_metadata\n---\namdhsa.kernels: []\namdhsa.version: \\v\n...\n"
                         ".end_amdgpu_metadata\n.endm\nm seven\n";
    const char *log = make(slice_of(source), GFX900, MCL_OBJECT).log;
    assert_contains(log, "in.s:6:");
    assert_contains(log, "amdhsa.version: seven");
}

RUN_TESTS(cmocka_unit_test(files_as_they_are_saved), cmocka_unit_test(statements),
          cmocka_unit_test(numbers_and_strings), cmocka_unit_test(expressions), cmocka_unit_test(symbols),
          cmocka_unit_test(sections_and_sizes), cmocka_unit_test(conditions_and_macros),
          cmocka_unit_test(places_in_expansions), cmocka_unit_test(linking), cmocka_unit_test(warnings),
          cmocka_unit_test(an_error_in_a_macro_shows_the_chain),
          cmocka_unit_test(an_error_that_is_found_at_the_end_shows_the_chain_too),
          cmocka_unit_test(metadata_from_a_macro_keeps_its_line_numbers))
