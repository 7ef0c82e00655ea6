// Large numbers, deep nests and large files, within a gigabyte of address space and a few seconds of processor time.
#include "tests/cli/command.h"

#define LIMITED "ulimit -v 1000000; ulimit -t 10; "
#define GLOBAL(text) MIR_MODULE(VOID_F " @g = addrspace(1) global " text, "")

enum { DEPTH = 100000 };

static shell_result lower_limited(int status, const char *mir) {
    file_write(scratch_path("in.mir"), mir);
    return run_script(status, LIMITED "mclower ../in.mir");
}

TEST(a_large_number_takes_no_room) {
    static const char *const rows[][2] = {
        {MIR_CODE("%4000000000:b32 = MOV_B32_i 1"), "mov.b32 %r1, 1;"},
        {MIR_CODE("GOTO %bb.4000000000\n  bb.4000000000:"), "$L__BB0_4000000000:"},
        {MIR_MODULE(VOID_F " !4000000000 = !{} attributes #4000000000 = { }", ""), "ret;"},
        {GLOBAL("[1000000000000 x i8] zeroinitializer"), "g[1000000000000];"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_contains(lower_limited(0, rows[i][0]).out, rows[i][1]);
}

TEST(past_a_limit_the_answer_is_an_error_with_a_place) {
    const char *const rows[][2] = {
        {MIR_CODE("%4294967296:b32 = MOV_B32_i 1"), "expected a number below 4294967296"},
        {GLOBAL("{[9000000000 x i8], i8} {[9000000000 x i8] undef, i8 1}"), "more than 1 GiB to spell out"},
        {GLOBAL("<1000000000 x i8> splat (i8 1)"), "a splat of more than 1 MiB"},
        {GLOBAL("i8388607 -1"), "from 1 to 65536 bits"},
        {text_format(GLOBAL("%s"), text_repeat("[1 x ", DEPTH)), "nested more than 256 deep"},
        {text_format(GLOBAL("i64 %s"), text_repeat("add (i64 1, i64 ", DEPTH)), "nested more than 256 deep"},
        {text_format(MIR_MODULE(VOID_F " !0 = %s", ""), text_repeat("!{", DEPTH)), "nested more than 256 deep"},
        {text_format("name: f\nliveins: %s\n", text_repeat("[", DEPTH)), "nested too deeply"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *message = lower_limited(1, rows[i][0]).err;
        assert_contains(message, "in.mir:");
        assert_contains(message, rows[i][1]);
    }
}

TEST(a_file_that_is_too_large_is_not_read) {
    assert_script_fails(1, "truncate -s 5G big.mir; " LIMITED "mclower big.mir", "it is larger than 4 GiB");
    assert_script_fails(1, "truncate -s 2G big.mir; " LIMITED "mclower big.mir", "Cannot allocate memory");
}

TEST(running_out_of_memory_leaves_the_output_untouched) {
    file_write(scratch_path("in.mir"), GLOBAL("{[1073000000 x i8], i8} {[1073000000 x i8] undef, i8 1}"));
    shell_result result = run_script(0, "echo old >out; " LIMITED "mclower ../in.mir -o out; echo $?; cat out");
    assert_string_equal(result.out, "1\nold\n");
    assert_contains(result.err, "mclower: error: out of memory");
}

TEST(threads_fit_too) {
    const char *script = "for i in $(seq 300); do cp good.mir k$i.mir; done; " LIMITED
                         "mclower -j 200 --output-dir=out k*.mir && ls out | wc -l";
    assert_string_equal(text_squeeze(run_script(0, script).out), "300");
}

RUN_TESTS(cmocka_unit_test(a_large_number_takes_no_room),
          cmocka_unit_test(past_a_limit_the_answer_is_an_error_with_a_place),
          cmocka_unit_test(a_file_that_is_too_large_is_not_read),
          cmocka_unit_test(running_out_of_memory_leaves_the_output_untouched), cmocka_unit_test(threads_fit_too))
