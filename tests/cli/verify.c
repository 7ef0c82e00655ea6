// --verify and --emit=cubin: with stand-ins for ptxas, and under tests/common/with-tool with the real one too.
#include "tests/cli/command.h"

// Puts a script of that body at bin/ptxas, and runs the command. The script has the PTX in $ptx, the output's name in
// $out, and its GPU in $gpu. Nothing may be left in the temporary folder.
static shell_result run_with_fake(int status, const char *body, const char *command) {
    file_write(scratch_path("fake"), text_format("#!/bin/sh\nall=$*\n"
                                                 "while [ $# -gt 0 ]; do\n"
                                                 "  case $1 in -arch) gpu=$2 ;; -o) out=$2 ;; *.ptx) ptx=$1 ;; esac\n"
                                                 "  shift\n"
                                                 "done\n%s\n",
                                                 body));
    return run_script(status, text_format("mkdir bin 't m p' && cp ../fake bin/ptxas && chmod +x bin/ptxas\n"
                                          "export TMPDIR=\"$PWD/t m p\" PATH=\"$PWD/bin:$PATH\"\n"
                                          "(%s); status=$?\n"
                                          "rmdir 't m p' || exit 97; exit $status",
                                          command));
}

#define REFUSE_THE_MOVE                                                                                                \
    "echo \"ptxas $ptx, line $(grep -n mov.b32 \"$ptx\" | cut -d: -f1); error   : No moves\" >&2\n"                    \
    "echo 'ptxas fatal   : Ptx assembly aborted due to errors' >&2; exit 255"

TEST(ptxas_gets_the_ptx_and_its_gpu) {
    shell_result result = run_with_fake(0, "cp \"$ptx\" seen; echo \"$gpu\" >gpu",
                                        "mclower --verify --cpu=sm_90a good.mir >out && cmp out seen && cat gpu");
    assert_string_equal(result.out, "sm_90a\n");
    assert_string_equal(result.err, "");
}

TEST(its_errors_come_at_the_input_s_lines) {
    shell_result result =
        run_with_fake(0, REFUSE_THE_MOVE, "echo old >out; mclower --verify good.mir -o out; echo $?; cat out");
    assert_string_equal(result.out, "1\nold\n");
    assert_string_equal(result.err, "good.mir:5:14: error: ptxas: No moves\n"
                                    "    %0:b32 = MOV_B32_i 7\n"
                                    "             ^~~~~~~~~\n");
}

TEST(its_other_messages_are_passed_on) {
    shell_result result =
        run_with_fake(0, "echo 'ptxas warning : Hmm'; echo 'ptxas info    : Used 4 registers'; printf bare",
                      "mclower --verify good.mir");
    assert_string_equal(
        result.err,
        "mclower: warning: ptxas: Hmm\nmclower: note: ptxas: Used 4 registers\nmclower: note: ptxas: bare\n");
    assert_string_equal(result.out, ptx_of(GOOD_MIR, ""));

    const char *warn = "echo 'ptxas warning : Hmm'; echo 'ptxas info    : Fine'";
    assert_string_equal(run_with_fake(0, warn, "mclower -w --verify good.mir").err, "mclower: note: ptxas: Fine\n");
    result = run_with_fake(1, warn, "mclower -Werror --verify good.mir");
    assert_contains(result.err, "mclower: error: ptxas: Hmm");
    assert_string_equal(result.out, "");
}

TEST(a_silent_failure_is_still_explained) {
    assert_contains(run_with_fake(1, "exit 3", "mclower --verify good.mir").err, "ptxas failed with exit status 3");
    assert_contains(run_with_fake(1, "kill -9 $$", "mclower --verify good.mir").err, "ptxas crashed with signal 9");
    assert_contains(run_with_fake(1, "", "mclower --emit=cubin good.mir -o out").err, "can't read");
    assert_contains(run_with_fake(1, "", "TMPDIR=missing; mclower --verify good.mir").err, "can't make the folder");
}

TEST(a_cubin_is_ptxas_s_output_and_a_check_allows_undefined_functions) {
    const char *body = "printf 'a\\0b' >\"$out\"; case $all in *' -c'*) echo object ;; esac";
    shell_result result = run_with_fake(0, body, "mclower --emit=cubin good.mir -o out && tr '\\0' 0 <out");
    assert_string_equal(result.out, "a0b");
    assert_string_equal(result.err, "");
    assert_contains(run_with_fake(0, body, "mclower --verify good.mir").err, "object");
    assert_string_equal(run_with_fake(0, REFUSE_THE_MOVE, "mclower --emit=cubin good.mir -o out; ls out* || :").out,
                        "");
}

TEST(a_gpu_that_ptxas_has_dropped_is_checked_as_a_later_one) {
    const char *body =
        "[ $gpu = sm_75 ] || { echo \"ptxas fatal   : Value '$gpu' is not defined for option 'gpu-name'\"; exit 255; }";
    assert_string_equal(run_with_fake(0, body, "mclower --cpu=sm_30 --verify good.mir").err, "");
    assert_contains(run_with_fake(1, body, "mclower --cpu=sm_30 --emit=cubin good.mir -o out").err,
                    "no longer compiles for sm_30");
    assert_contains(run_with_fake(1, body, "mclower --verify --cpu=sm_121 good.mir").err,
                    "Value 'sm_121' is not defined");
}

TEST(how_ptxas_is_found) {
    const char *say = "echo \"$0\"";
    assert_contains(run_with_fake(0, say, "cp bin/ptxas 'a;b'; mclower --verify --ptxas='./a;b' good.mir").err,
                    "./a;b");
    assert_contains(run_with_fake(0, say, "export PATH=missing::bin CUDA_PATH=.; mclower --verify good.mir").err,
                    "ptxas: bin/ptxas");
    assert_contains(run_with_fake(0, say, "export PATH=missing CUDA_PATH=.; mclower --verify good.mir").err,
                    "ptxas: ./bin/ptxas");
    assert_script_fails(1, "unset CUDA_PATH; PATH=missing; mclower --verify good.mir", "ptxas was not found");
    assert_script_fails(1, "mclower --verify --ptxas=./missing good.mir", "can't run ptxas as './missing'");
}

TEST(the_real_ptxas) {
    if (!ptxas_path())
        skip();
    assert_string_equal(run_script(0, "mclower --verify good.mir").out, ptx_of(GOOD_MIR, ""));
    assert_memory_equal(run_script(0, "mclower --emit=cubin --cpu=sm_80 good.mir -o -").out, "\177ELF", 4);
    file_write(scratch_path("wrong.mir"), MIR_CODE("INT_MEMBAR_GL" NL "INLINEASM &\"membar.nowhere;\", 1"));
    assert_script_fails(1, "mclower --verify ../wrong.mir", "../wrong.mir:6:5: error: ptxas: ");
}

RUN_TESTS(cmocka_unit_test(ptxas_gets_the_ptx_and_its_gpu), cmocka_unit_test(its_errors_come_at_the_input_s_lines),
          cmocka_unit_test(its_other_messages_are_passed_on), cmocka_unit_test(a_silent_failure_is_still_explained),
          cmocka_unit_test(a_cubin_is_ptxas_s_output_and_a_check_allows_undefined_functions),
          cmocka_unit_test(a_gpu_that_ptxas_has_dropped_is_checked_as_a_later_one),
          cmocka_unit_test(how_ptxas_is_found), cmocka_unit_test(the_real_ptxas))
