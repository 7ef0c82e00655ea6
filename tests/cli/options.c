// The command's flags, lists and exit statuses.
#include "tests/cli/command.h"

TEST(flags_and_llc_s_spellings_reach_the_library) {
    static const char *const rows[][2] = {
        {"", ""},
        {"--target=nvptx --emit=asm -j 4", ""},
        {"-filetype=asm -j2 -o -", ""},
        {"--cpu=sm_80 --features=+ptx78", "cpu=sm_80 features=+ptx78"},
        {"--cpu sm_75 --cpu sm_80", "cpu=sm_80"},
        {"-mcpu=sm_80 -mattr=+ptx78 -mattr=-flat-for-global", "cpu=sm_80 features=+ptx78"},
        {"--triple=nvptx-nvidia-cuda", "triple=nvptx-nvidia-cuda"},
        {"-mtriple nvptx64-nvidia-nvcl", "triple=nvptx64-nvidia-nvcl"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        shell_result result = run_script(0, text_format("mclower %s good.mir", rows[i][0]));
        assert_same_text(result.out, ptx_of(GOOD_MIR, rows[i][1]), rows[i][0]);
        assert_string_equal(result.err, "");
    }
    assert_string_equal(run_script(0, "mclower good.mir --emit=mir").out, mir_of(GOOD_MIR, ""));
}

TEST(bad_usage_is_status_2) {
    static const char *const rows[][2] = {
        {"", "no input"},
        {"good.mir bad.mir", "both 'good.mir' and 'bad.mir' are given"},
        {"good.mir --frobnicate", "unknown option '--frobnicate'"},
        {"good.mir -outdir=x", "unknown option '-outdir=x'"},
        {"good.mir --verify=1", "'--verify' takes no value"},
        {"--stats json good.mir", "as in --stats=json"},
        {"--list-opcodes *.mir", "--list-opcodes takes one pattern"},
        {"--list-opcodes=$(printf %0300d 0)", "the pattern is too long"},
        {"good.mir -o", "'-o' needs a value"},
        {"good.mir --cpu=sm_8O", "did you mean 'sm_80'?"},
        {"good.mir --target=x86", "there is no target 'x86'"},
        {"good.mir -mattr=+ptx1", "'+ptx1' is not a PTX version"},
        {"good.mir -mcpu=sm_90 -mattr=+ptx70", "sm_90 needs PTX 7.8 or later"},
        {"good.mir -j 0", "the number of threads is 1 or more"},
        {"good.mir -filetype=obj -o out", "NVPTX has no output 'obj' for MIR; use --emit=asm|mir"},
        {"good.mir --emit=cubin", "a cubin is not text"},
        {"good.mir --emit=mir --verify", "doesn't go with --emit=mir"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_script_fails(2, text_format("mclower %s", rows[i][0]), rows[i][1]);
    assert_script_fails(2, "mclower --cpu=x", "mclower: error: ");
}

TEST(bad_input_is_status_1) {
    assert_string_equal(run_script(1, "mclower bad.mir").err, "bad.mir:5:10: error: the function has no block 'bb.3'\n"
                                                              "    GOTO %bb.3\n"
                                                              "         ^~~~~\n");
    assert_script_fails(1, "sed s/b32/b64/ good.mir | mclower -", "<stdin>:5:5: error: 'MOV_B32_i' expects a b32");
    assert_contains(run_script(0, "sed s/b32/b64/ good.mir | mclower --unchecked -").out, "mov.b32 %rd1, 7;");
}

TEST(a_warning_is_still_status_0) {
    shell_result result = run_script(0, "sed 's/name: f/name: f.g/' good.mir | mclower -");
    assert_contains(result.err, "<stdin>:2:7: warning:");
    assert_contains(result.out, ".func f_$_g()");
}

TEST(warnings_can_be_hidden_or_made_errors) {
    const char *script = "sed 's/name: f/name: f.g/' good.mir | mclower - -o out %s; echo $?; ls";
    shell_result hidden = run_script(0, text_format(script, "-Werror -w"));
    assert_string_equal(hidden.err, "");
    assert_string_equal(text_squeeze(hidden.out), "0 bad.mir good.mir out");
    assert_string_equal(run_script(0, text_format(script, "-w -Werror")).out, hidden.out);
    shell_result failed = run_script(0, text_format(script, "-Werror"));
    assert_contains(failed.err, "<stdin>:2:7: error:");
    assert_string_equal(text_squeeze(failed.out), "1 bad.mir good.mir");
    assert_string_equal(run_script(0, "mclower -Werror good.mir").out, ptx_of(GOOD_MIR, ""));
    assert_script_fails(1, "mclower -w bad.mir", "error: the function has no block");
}

TEST(the_output_s_suffix_chooses_its_kind_unless_emit_does) {
    assert_string_equal(run_script(0, "mclower good.mir -ok.mir && cat k.mir").out, mir_of(GOOD_MIR, ""));
    assert_string_equal(run_script(0, "mclower good.mir -o k.mir.ptx && cat k.mir.ptx").out, ptx_of(GOOD_MIR, ""));
    assert_string_equal(run_script(0, "mclower good.mir --emit=asm -o k.o && cat k.o").out, ptx_of(GOOD_MIR, ""));
    assert_script_fails(2, "mclower good.mir -o k.hsaco", "NVPTX has no output 'hsaco'");
    assert_script_fails(1, "mclower good.mir --ptxas=./missing -o K.CUBIN", "can't run ptxas");
}

TEST(help_and_version) {
    assert_contains(run_script(0, "mclower --help").out, "Usage: mclower [options] INPUT");
    assert_contains(run_script(0, "mclower -h").out, "--list-opcodes");
    assert_contains(run_script(0, "mclower --version").out, "mclower " MCL_VERSION);
}

TEST(the_list_of_cpus) {
    const char *list = run_script(0, "mclower --list-cpus").out;
    assert_contains(list, "sm_20 PTX 3.2 and later");
    assert_contains(list, "sm_90a PTX 8.0 and later");
}

static size_t opcodes_matching(const char *pattern) {
    return text_count(run_script(0, text_format("mclower --target=nvptx --list-opcodes='%s'", pattern)).out,
                      "  syntax: ");
}

TEST(the_list_of_opcodes) {
    assert_contains(run_script(0, "mclower --list-opcodes fma_f32rrr").out,
                    "FMA_F32rrr target: nvptx syntax: fma.rn{$4}.f32 $0, $1, $2, $3; needs: sm_20 and PTX 3.2 "
                    "$0: result, a b32 register $1 to $3: a b32 register $4: the ftz flag: 0 (off), 1 (ftz)");
    assert_contains(run_script(0, "mclower --list-opcodes=anonymous_20730").out,
                    "LDMATRIX_M8N8_X1_B16 also: anonymous_20730");
    assert_int_equal(opcodes_matching("membar."), 3);
    assert_int_equal(opcodes_matching("ST_i[13]?"), 2);
    assert_true(opcodes_matching("") > 6000);
    assert_script_fails(1, "mclower --list-opcodes=banana", "no opcode's name or syntax matches 'banana'");
}

RUN_TESTS(cmocka_unit_test(flags_and_llc_s_spellings_reach_the_library), cmocka_unit_test(bad_usage_is_status_2),
          cmocka_unit_test(bad_input_is_status_1), cmocka_unit_test(a_warning_is_still_status_0),
          cmocka_unit_test(warnings_can_be_hidden_or_made_errors),
          cmocka_unit_test(the_output_s_suffix_chooses_its_kind_unless_emit_does), cmocka_unit_test(help_and_version),
          cmocka_unit_test(the_list_of_cpus), cmocka_unit_test(the_list_of_opcodes))
