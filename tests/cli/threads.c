// Many inputs in one run, with --output-dir.
#include "tests/cli/command.h"

#define MAKE_INPUTS "for i in $(seq 10 49); do sed \"s/ 7/ $i/\" good.mir >k$i.mir; done; "

TEST(each_input_gets_its_output) {
    shell_result result =
        run_script(0, MAKE_INPUTS "mclower -j4 --output-dir=a/b k*.mir && ls -A a/b | wc -l && cat a/b/k33.ptx");
    assert_same_text(result.out, text_format("40\n%s", ptx_of(MIR_CODE("%0:b32 = MOV_B32_i 33"), "")), "the PTX");
    assert_string_equal(result.err, "");
    assert_contains(run_script(0, "mclower --emit=mir --output-dir=out good.mir && cat out/good.mir").out,
                    "MOV_B32_i 7");
}

TEST(a_bad_input_stops_no_other_and_messages_keep_their_order) {
    const char *script = MAKE_INPUTS "cp bad.mir k12.mir; cp bad.mir k47.mir; mkdir out; echo old >out/k12.ptx;"
                                     "mclower -j%d --output-dir=out k[12]*.mir gone.mir k[34]*.mir; echo $?;"
                                     "ls -A out | wc -l; cat out/k12.ptx";
    shell_result alone = run_script(0, text_format(script, 1));
    assert_string_equal(text_squeeze(alone.out), "1 39 old");
    assert_contains(alone.err, "k12.mir:5:10: error: the function has no block 'bb.3' GOTO %bb.3 ^~~~~ "
                               "gone.mir: error: can't read 'gone.mir': No such file or directory k47.mir:5:10:");
    assert_contains(alone.err, "mclower: error: 3 of 41 inputs failed");
    shell_result together = run_script(0, text_format(script, 8));
    assert_same_text(together.out, alone.out, "standard output");
    assert_same_text(together.err, alone.err, "the messages");
}

TEST(what_would_lose_a_file_is_refused) {
    assert_script_fails(2, "mkdir d; cp good.mir d; mclower --output-dir=out good.mir bad.mir d/good.mir",
                        "good.mir' would have outputs of the same name");
    assert_script_fails(1, "mclower --emit=mir --output-dir=. good.mir", "it is an input");
    assert_script_fails(1, "mclower --output-dir=bad.mir good.mir", "'bad.mir' is not a folder");
    assert_script_fails(1, "mclower --output-dir=bad.mir/x good.mir", "can't make the folder 'bad.mir/x'");
    assert_script_fails(2, "mclower --output-dir=out -o x good.mir", "give -o or --output-dir, not both");
    assert_script_fails(2, "mclower --output-dir=out -", "standard input has no name");
    assert_script_fails(2, "mclower --output-dir=out -MF x.d good.mir bad.mir", "-MF names one file");
}

// The first input is a pipe, which makes the run as long as the test wants.
TEST(a_long_run_shows_progress_only_on_a_terminal) {
    if (shell_run("script -qec true /dev/null").status != 0)
        skip();
    const char *slow = "mkfifo slow.mir; (sleep 0.7; cat good.mir) >slow.mir & ";
    const char *command = "\"$MCLOWER\" -j1 --output-dir=out slow.mir bad.mir";
    const char *shown = run_script(1, text_format("%s script -qec '%s' /dev/null", slow, command)).out;
    assert_contains(shown, "\033[K1 of 2 inputs\r\033[Kbad.mir:5:10: error:");
    assert_lacks(run_script(1, text_format("%s %s", slow, command)).err, "\033");
    assert_contains(run_script(2, "script -qec '\"$MCLOWER\" --emit=obj good.mir -o -' /dev/null").out,
                    "standard output is a terminal");
}

RUN_TESTS(cmocka_unit_test(each_input_gets_its_output),
          cmocka_unit_test(a_bad_input_stops_no_other_and_messages_keep_their_order),
          cmocka_unit_test(what_would_lose_a_file_is_refused),
          cmocka_unit_test(a_long_run_shows_progress_only_on_a_terminal))
