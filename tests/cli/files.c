// Where the command reads and writes: files, standard streams, pipes, devices and links.
#include <unistd.h>

#include "tests/cli/command.h"

static void assert_prints_ptx(const char *script) {
    assert_same_text(run_script(0, script).out, ptx_of(GOOD_MIR, ""), script);
}

static void assert_prints(const char *script, const char *words) {
    assert_string_equal(text_squeeze(run_script(0, script).out), words);
}

TEST(inputs) {
    assert_prints_ptx("mclower - <good.mir");
    assert_prints_ptx("cat good.mir | mclower /dev/stdin");
    assert_prints_ptx("{ yes '# more than one read holds' | head -n 20000; cat good.mir; } | mclower -");
    assert_prints_ptx("mv good.mir ./-a && mclower -- -a");
    assert_script_fails(1, "mclower missing.mir", "mclower: error: can't read 'missing.mir': No such file");
    assert_script_fails(1, "mclower .", "can't read '.'");
    assert_script_fails(1, ": >empty.mir && mclower empty.mir", "empty.mir:1:1: error: the file is empty");
}

// The file is mapped, so a read past its end would be a read past the mapping.
TEST(an_input_that_ends_with_its_page) {
    size_t padding = (size_t)sysconf(_SC_PAGESIZE) - strlen(GOOD_MIR);
    file_write(scratch_path("page.mir"), text_format("%s%s", text_repeat("\n", padding), GOOD_MIR));
    assert_prints_ptx("mclower ../page.mir");
    file_write(scratch_path("page.mir"),
               text_format("%s%.*s", text_repeat("\n", padding + 1), (int)strlen(GOOD_MIR) - 1, GOOD_MIR));
    assert_prints_ptx("mclower ../page.mir");
}

// From some size on, the command gives the library its memory in another way.
TEST(a_large_input) {
    const char *mir = text_format(MIR_CODE("%s"), text_repeat("%0:b32 = ADD32rr undef %0, 1000000" NL, 200000));
    file_write(scratch_path("large.mir"), mir);
    assert_same_text(run_script(0, "mclower ../large.mir").out, ptx_of(mir, ""), "the PTX");
}

TEST(a_file_is_replaced_whole) {
    assert_prints_ptx("mclower good.mir -o out && cat out");
    assert_prints_ptx("seq 10000 >out && mclower good.mir -o=out && cat out");
    assert_prints("echo old >out && ln out other && mclower good.mir -o out && cat other && ls -A",
                  "old bad.mir good.mir other out");
}

TEST(a_file_s_mode_is_kept_or_follows_the_umask) {
    assert_prints("umask 027 && mclower good.mir -o out && ls -l out | cut -c1-10", "-rw-r-----");
    assert_prints(": >out && chmod 604 out && mclower good.mir -o out && ls -l out | cut -c1-10", "-rw----r--");
}

TEST(a_failure_leaves_the_output_untouched) {
    assert_prints("echo old >out; mclower bad.mir -o out; echo $?; cat out; ls -A", "1 old bad.mir good.mir out");
    assert_prints("mclower bad.mir -o out; mclower good.mir --cpu=x -o out; ls -A", "bad.mir good.mir");
    assert_script_fails(1, "mclower good.mir -o missing/out", "can't write 'missing/out': No such file");
    assert_script_fails(1, "mclower good.mir -o .", "can't write '.'");
}

// The limit is on files, so the message leaves by a pipe.
TEST(a_write_that_fails_halfway_leaves_the_output_untouched) {
    file_write(scratch_path("long.mir"), text_format(MIR_CODE("%s"), text_repeat("INT_MEMBAR_GL" NL, 200000)));
    const char *out =
        run_script(0, "echo old >out; (ulimit -f 1000; mclower ../long.mir -o out; echo $?) 2>&1 | cat; cat out; ls -A")
            .out;
    assert_contains(out, "can't write 'out': File too large 1 old bad.mir good.mir out");
}

TEST(pipes_and_devices_are_written_in_place) {
    assert_prints_ptx("mkfifo pipe; cat pipe & mclower good.mir -o pipe; wait; test -p pipe");
    assert_prints_ptx("mclower good.mir -o /dev/stdout | cat");
    assert_contains(run_script(0, "echo before; mclower good.mir -o /dev/stdout").out, "before // Generated");
    assert_prints("mclower good.mir >/dev/null && echo done", "done");
}

TEST(a_full_device_is_an_error) {
    if (access("/dev/full", W_OK) != 0)
        skip();
    assert_script_fails(1, "mclower good.mir >/dev/full", "No space left");
    run_script(1, "mclower --list-cpus >/dev/full");
}

TEST(a_link_stays_and_its_file_is_replaced) {
    assert_prints_ptx(
        "echo old >real && ln -s \"$PWD/real\" link && mclower good.mir -o link && test -L link && cat real");
    assert_prints_ptx("mkdir d && ln -s new d/second && ln -s d/second first && mclower good.mir -o first && "
                      "test -L first && test -L d/second && cat d/new");
    assert_script_fails(1, "ln -s loop loop && mclower good.mir -o loop", "can't write 'loop': Too many levels");
}

TEST(no_output_replaces_an_input) {
    assert_script_fails(1, "ln good.mir hard && mclower good.mir -o hard", "it is an input");
    assert_script_fails(1, "ln -s good.mir soft && mclower good.mir -o soft", "it is an input");
    assert_prints(
        "echo s_nop 0 >a.inc; echo '.include \"a.inc\"' >k.s; mclower --cpu=gfx900 --emit=obj k.s -o a.inc; cat a.inc",
        "s_nop 0");
}

// The fake ptxas interrupts the command that runs it.
TEST(an_interrupt_leaves_no_temporary_file) {
    assert_prints("mkdir t; printf '#!/bin/sh\\nkill $PPID; sleep 9' >fake; chmod +x fake; TMPDIR=$PWD/t mclower "
                  "--ptxas=./fake --verify good.mir -o out; echo $?; ls -A t .",
                  "143 .: bad.mir fake good.mir t t:");
}

TEST(a_depfile_escapes_a_name_or_refuses_it) {
    assert_prints("cp good.mir 'a:b #$.mir'; mclower 'a:b #$.mir' -o k.ptx -MD; cat k.d", "k.ptx: a\\:b\\ \\#$$.mir");
    assert_script_fails(1, "cp good.mir 'a;b.mir'; mclower 'a;b.mir' -o k.ptx -MD", "no way to spell this name");
}

TEST(text_that_was_saved_oddly_gets_its_cause_named) {
    assert_script_fails(1, "printf '\\377\\376s\\0_\\0' >k.s; mclower --cpu=gfx900 k.s", "this file is UTF-16");
    assert_script_fails(1, "printf 's_nop\\302\\2400' >k.s; mclower --cpu=gfx900 k.s", "U+00A0, a no-break space");
}

RUN_TESTS(cmocka_unit_test(inputs), cmocka_unit_test(an_input_that_ends_with_its_page), cmocka_unit_test(a_large_input),
          cmocka_unit_test(a_file_is_replaced_whole), cmocka_unit_test(a_file_s_mode_is_kept_or_follows_the_umask),
          cmocka_unit_test(a_failure_leaves_the_output_untouched),
          cmocka_unit_test(a_write_that_fails_halfway_leaves_the_output_untouched),
          cmocka_unit_test(pipes_and_devices_are_written_in_place), cmocka_unit_test(a_full_device_is_an_error),
          cmocka_unit_test(a_link_stays_and_its_file_is_replaced), cmocka_unit_test(no_output_replaces_an_input),
          cmocka_unit_test(an_interrupt_leaves_no_temporary_file),
          cmocka_unit_test(a_depfile_escapes_a_name_or_refuses_it),
          cmocka_unit_test(text_that_was_saved_oddly_gets_its_cause_named))
