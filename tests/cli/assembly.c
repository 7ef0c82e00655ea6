// The options for assembly and for binary output. This takes all three targets.
#include "tests/cli/command.h"

#define MCLOWER "mclower -mcpu=gfx942 "
#define FILES                                                                                                          \
    "mkdir src 'my inc' other; echo '.include \"a.inc\"' >src/k.s; echo '.include \"b$.inc\"' >'my inc/a.inc';"        \
    "echo 's_nop 1' >'my inc/b$.inc'; echo 's_nop 2' >other/a.inc; echo 's_nop 3' >src/a.inc; "

TEST(an_include_is_sought_here_then_with_i_then_beside_its_user) {
    assert_contains(run_script(0, FILES MCLOWER "-I 'my inc' -Iother src/k.s").out, "s_nop 1");
    assert_contains(run_script(0, FILES MCLOWER "-I missing -Iother/ -I 'my inc' src/k.s").out, "s_nop 2");
    assert_contains(run_script(0, FILES MCLOWER "src/k.s").out, "s_nop 3");
    assert_contains(run_script(0, FILES "echo 's_nop 4' >a.inc;" MCLOWER "-Iother - <src/k.s").out, "s_nop 4");
    assert_script_fails(1, FILES MCLOWER "- <src/k.s", "<stdin>:1:10: error: can't find or read 'a.inc'");
    assert_script_fails(1, "mkfifo pipe; echo '.incbin \"pipe\"' | " MCLOWER "-", "can't find or read 'pipe'");
}

TEST(a_depfile_lists_each_file_once) {
    const char *twice = FILES "cat src/k.s src/k.s >k.s;";
    const char *rules = " k.s \\\n  my\\ inc/a.inc \\\n  my\\ inc/b$$.inc\nmy\\ inc/a.inc:\nmy\\ inc/b$$.inc:\n";
    static const char *const rows[][2] = {
        {"-MD -o other/x.y.o && cat other/x.y.d", "other/x.y.o"},
        {"-MF deps -o k.o && cat deps", "k.o"},
        {"-MD --output-dir=out && cat out/k.d", "out/k.o"},
        {"-MD --output-dir=out/ && cat out/k.d", "out/k.o"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *script = text_format("%s " MCLOWER "k.s -I 'my inc' --emit=obj %s", twice, rows[i][0]);
        assert_same_text(run_script(0, script).out, text_format("%s:%s", rows[i][1], rules), "the depfile");
    }
    assert_script_fails(2, "mclower -MD good.mir", "a depfile says what a file was made from; give -o FILE");
    assert_string_equal(run_script(0, "mclower -MD bad.mir -o k.ptx; ls").out, "bad.mir\ngood.mir\n");
}

TEST(a_depfile_takes_the_place_of_no_other_file) {
    assert_script_fails(1, "mclower -MF ./good.mir -o k.ptx good.mir", "it is an input");
    assert_script_fails(1, "mclower -MD -o k.d good.mir", "two outputs would be this one file");
    run_script(0, "mclower -MF /dev/null -o /dev/null good.mir");
}

TEST(spirv_has_no_statistics) {
    assert_contains(run_script(0, "echo 'spirv: 1.0' | mclower --stats -").err, "--stats has no figures for SPIR-V");
}

TEST(symbols_take_any_base) {
    const char *script = "echo 's_nop A + B + C + D + E' | " MCLOWER "--defsym A=0x10 --defsym=B=-0b11 -defsym C=010 "
                         "--defsym D=0xffffffffffffffff --defsym E=1 --defsym E=2 -";
    assert_contains(run_script(0, script).out, "s_nop 22");
    static const char *const refused[] = {
        "A", "A=", "A=1x", "A=--1", "A=18446744073709551616", "A=-9223372036854775809"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_script_fails(2, text_format("mclower good.mir --defsym %s", refused[i]), "--defsym takes NAME=VALUE");
    assert_script_fails(2, "mclower good.mir --defsym =1", "'' is not a symbol's name");
}

TEST(each_output_has_its_suffix) {
    const char *script =
        "echo s_endpgm >k.s; printf '\\3\\2\\43\\7\\0\\0\\1\\0\\0\\0\\0\\0\\1\\0\\0\\0\\0\\0\\0\\0' >m.spv;"
        "for kind in asm obj hsaco; do " MCLOWER "--emit=$kind --output-dir=out k.s; done;"
        "for kind in asm obj mir; do mclower --emit=$kind --output-dir=out m.spv; done; ls out";
    assert_string_equal(text_squeeze(run_script(0, script).out), "k.hsaco k.o k.s m.mir m.spv m.spvasm");
}

TEST(binary_output_goes_only_where_it_is_sent) {
    assert_script_fails(2, "echo s_endpgm | " MCLOWER "-filetype=obj -", "an object is not text; give -o FILE");
    assert_contains(run_script(0, "echo s_endpgm | " MCLOWER "--emit=hsaco - -o - | mclower -").out, "s_endpgm");
    assert_script_fails(2, "echo s_endpgm | " MCLOWER "--verify -", "--verify runs ptxas, but this input is for");
    assert_script_fails(2, "echo s_endpgm | " MCLOWER "--emit=mir -", "AMDGPU has no output 'mir' for assembly");
    assert_script_fails(2, "mclower --emit=exe good.mir", "there is no output 'exe'");
}

TEST(the_error_limit_can_be_moved) {
    const char *script = "yes s_nope | head -n 80 | " MCLOWER "%s -";
    assert_int_equal(text_count(run_script(1, text_format(script, "")).err, "error:"), 50);
    assert_int_equal(text_count(run_script(1, text_format(script, "--error-limit=2")).err, "error:"), 2);
    assert_int_equal(text_count(run_script(1, text_format(script, "--error-limit=0")).err, "error:"), 80);
}

RUN_TESTS(cmocka_unit_test(an_include_is_sought_here_then_with_i_then_beside_its_user),
          cmocka_unit_test(a_depfile_lists_each_file_once),
          cmocka_unit_test(a_depfile_takes_the_place_of_no_other_file), cmocka_unit_test(spirv_has_no_statistics),
          cmocka_unit_test(symbols_take_any_base), cmocka_unit_test(each_output_has_its_suffix),
          cmocka_unit_test(binary_output_goes_only_where_it_is_sent), cmocka_unit_test(the_error_limit_can_be_moved))
