// --stats.
#include "tests/cli/command.h"

// The kernel reaches @far only through @g, which calls itself. @unused and @dynamic take no room.
#define CALL_G "Callseq_Start 0, 0" NL "CALL_UNI @g, 0, 0" NL "Callseq_End 0, 0"
#define KERNEL_MIR                                                                                                     \
    MIR_IR("@near = addrspace(3) global [5 x i8] undef @far = addrspace(3) global i64 undef "                          \
           "@unused = addrspace(3) global i64 undef @dynamic = external addrspace(3) global [0 x i8] "                 \
           "define ptx_kernel void @k() { ret void } define void @g() { ret void }")                                   \
    "---\nname: k\nstack: [{id: 0, size: 24, alignment: 8}]\nbody: |\n  bb.0:" NL "%0:b64 = MOV_B64_sym @near" NL      \
    "%1:b64 = MOV_B64_sym @dynamic" NL "%2:b1 = MOV_B1_i 1" NL "ST_i64 %0, 0, 0, 5, 64, %stack.0, 0" NL CALL_G NL      \
    "Return\n" MIR_FUNCTION("g", "%0:b64 = MOV_B64_sym @far" NL CALL_G NL "Return")

static shell_result with_kernel(const char *script) {
    file_write(scratch_path("k.mir"), KERNEL_MIR);
    return run_script(0, text_format("cp ../k.mir . && %s", script));
}

static size_t code_size(void) {
    const char *body = strstr(strstr(ptx_of(KERNEL_MIR, ""), ".entry"), "{\n");
    return (size_t)(strstr(body, "\n}\n") - body) + strlen("\n}\n");
}

TEST(a_table_takes_the_place_of_the_output) {
    const char *wanted =
        text_format("virtual_registers  predicates  shared_bytes  stack_bytes  instructions  code_bytes  kernel\n"
                    "                2           1            16           24             7  %10zu  k\n",
                    code_size());
    assert_same_text(with_kernel("mclower --stats k.mir").out, wanted, "the table");
    assert_same_text(with_kernel("mclower --stats=table k.mir -o out && test -s out").out, wanted, "the table");
    shell_result both = with_kernel("mclower --stats k.mir -o -");
    assert_same_text(both.out, ptx_of(KERNEL_MIR, ""), "the PTX");
    assert_same_text(both.err, wanted, "the table");
    assert_string_equal(run_script(0, "mclower --stats good.mir").out, "no kernels\n");
    assert_script_fails(1, "mclower --stats bad.mir", "error:");
    assert_script_fails(2, "mclower --stats=xml good.mir", "--stats prints a 'table' or 'json', not 'xml'");
}

TEST(several_inputs_share_one_table) {
    const char *table = with_kernel("cp k.mir l.mir && mclower --stats --output-dir=out l.mir good.mir k.mir").out;
    assert_contains(table,
                    text_format("kernel 2 1 16 24 7 %zu l.mir: k 2 1 16 24 7 %zu k.mir: k", code_size(), code_size()));
}

TEST(json_escapes_any_name) {
    const char *json = with_kernel("name=$(printf 'a\"\\\\\\t\\303\\251\\377.mir') && cp k.mir \"$name\" && "
                                   "mclower --stats=json --output-dir=out \"$name\" k.mir")
                           .out;
    const char *rest =
        text_format("\"target\": \"nvptx\", \"kernel\": \"k\", \"virtual_registers\": 2, \"predicates\": 1, "
                    "\"shared_bytes\": 16, \"stack_bytes\": 24, \"instructions\": 7, \"code_bytes\": %zu}",
                    code_size());
    assert_same_text(
        json,
        text_format("[\n  {\"input\": \"a\\\"\\\\\\u0009\303\251\\u00ff.mir\", %s,\n  {\"input\": \"k.mir\", %s\n]\n",
                    rest, rest),
        "the JSON");
    assert_string_equal(run_script(0, "mclower --stats=json good.mir").out, "[\n]\n");
}

RUN_TESTS(cmocka_unit_test(a_table_takes_the_place_of_the_output), cmocka_unit_test(several_inputs_share_one_table),
          cmocka_unit_test(json_escapes_any_name))
