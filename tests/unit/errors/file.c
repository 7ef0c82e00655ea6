// Errors in a file as a whole: other formats, the YAML, a function's keys, and how many errors one run shows.
#include "tests/unit/errors/table.h"

TEST(other_text_formats_are_named) {
    CHECK_MESSAGES(REFUSED, "", "~\n", {"^", "the file is empty"},
                   {"// Generated\n\n^.version 7.0", "this is already PTX"},
                   {"^__global__ void k() {}", "this is source code"}, {"^hello", "this is not MIR: expected '--- |'"});
}

TEST(text_that_a_tool_has_changed_is_named) {
    CHECK_MESSAGES(REFUSED, "", "~\n", {"# a comment^\rname: f\r", "lines end in a bare carriage return"},
                   {"name: f^\rbody: |\r", "lines end in a bare carriage return"},
                   {"^\033[32mname: f\033[0m", "this text has a terminal's colour codes in it"});
}

TEST(binary_formats_are_named) {
    static const struct {
        char bytes[8];
        const char *words;
    } rows[] = {
        {"\xFF\xFE-\0-", "this file is UTF-16"}, {"-\0-\0-", "this file is UTF-16"},
        {"\177ELF", "this is an ELF file"},      {"\x03\x02\x23\x07", "this is a SPIR-V module"},
        {"GIF", "this is a binary file"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        lowering result = lower_bytes(rows[i].bytes, sizeof rows[i].bytes, "", MCL_ASSEMBLY);
        assert_int_equal(result.status, MCL_BAD_INPUT);
        assert_contains(result.log, text_format("in.mir:1:1: error: %s", rows[i].words));
    }
}

TEST(documents) {
    CHECK_MESSAGES(
        REFUSED, "", "~\n", {"^alignment: 1", "this function has no 'name:'"}, {"name: ^''", "a function needs a name"},
        {"name: ^f", "this function has no blocks"},
        {"name: f\n--- ^|\n  ; IR", "a file has one IR module, before its functions"},
        {"name: f\n---\nname: ^f", "'@f' is defined twice"},
        {"  name: f\n  body: |\n    bb.0:\n      Return\n^stack: []", "this line doesn't belong to anything above it"});
    CHECK_MESSAGES(
        REFUSED, "",
        MIR_IR("@v = addrspace(1) global i8 0 declare void @d() define void @main() { ret void }") "---\nname: ~\n",
        {"^mian", "'@mian' is not defined in the IR module; did you mean '@main'?"}, {"^v", "'@v' is not a function"},
        {"^d", "the IR module only declares '@d'"}, {"^''", "no more functions without names"},
        {"main\n---\nname: ^main", "the machine code of '@main' is given twice"});
    CHECK_MESSAGES(
        REFUSED, "", "~",
        {MIR_IR("define void ^@g() { ret void }"), "no machine code for '@g'; if it is from too early a pass"},
        {MIR_MODULE(VOID_F " define void ^@g() { ret void }", ""), "add it, or change 'define' to 'declare'"});
}

TEST(yaml) {
    CHECK_MESSAGES(
        REFUSED, "", "name: f\n~\n", {"^<<<<<<< HEAD", "a merge conflict marker"}, {"^body", "expected 'key: value'"},
        {"liveins: ^[ 1, 2", "this '[' has no closing ']'"}, {"liveins: ^{ a:", "this '{' has no closing '}'"},
        {"liveins: [ 'a' ^'b' ]", "expected ',' or ']'"}, {"liveins: [] ^x", "expected the end of the line"},
        {"  ^isSSA: true", "this line is indented more"}, {"liveins: ^'a", "no closing quote on its line"},
        {"isSSA: \"^\\q\"", "this is not one of YAML's escapes"},
        {"isSSA: \"^\\x4\"", "this is not one of YAML's escapes"}, {"isSSA: ^maybe", "expected true or false"},
        {"body: ^text", "expected '|'"}, {"body: | ^bb.0:", "the text after '|' starts on the next line"},
        {"registers: ^5", "expected a list here"}, {"frameInfo: ^[]", "expected 'key: value' pairs here"},
        {text_format("liveins: %s^[", text_repeat("[", 64)), "nested too deeply"});
}

TEST(keys) {
    CHECK_MESSAGES(REFUSED, "", "name: f\n~\n", {"^regsters: []", "unknown key 'regsters'; did you mean 'registers'?"},
                   {"machineFunctionInfo: { ^imagehandles: [] }", "did you mean 'imageHandles'?"},
                   {"^name: g", "the key 'name' is given twice"},
                   {"registers: [ ^{ id: 0 } ]", "this entry needs 'class:'"},
                   {"registers: [ { id: ^-1, class: b32 } ]", "expected a number from 0 to 4294967295"},
                   {"registers: [ { id: 0, class: ^b33 } ]", "NVPTX has no register class 'b33'; did you mean 'b32'?"},
                   {"registers: [ { id: 0, class: ^_ } ]", "the MIR is from too early a pass"},
                   {"registers: [ { id: 0, class: b1 }, { id: ^0, class: b1 } ]", "the register '%0' is listed twice"},
                   {"stack: [ { id: 0 }, ^{ id: 0 } ]", "'%stack.0' is listed twice"},
                   {"stack: [ { id: 0, offset: ^far } ]", "expected a 64-bit integer"},
                   {"frameInfo: { maxAlignment: ^3 }", "an alignment is a power of two"},
                   {"body: |\n  ^Return", "a body starts with a block's header"});
}

TEST(one_run_shows_several_errors) {
    const char *log =
        lower_text(MIR_CODE("NOPE" NL "%0:b32 = ADD32rr 1" NL "GOTO %bb.7") "---\nname: g\nbad: 1\n" MIR_FUNCTION(
                       "h", "%0:b64 = MOV_B32_i 1" NL "Return"),
                   "")
            .log;
    assert_contains(log, "in.mir:5:5: error: unknown opcode 'NOPE'");
    assert_contains(log, "note: mclower reads the MIR of LLVM 22");
    assert_contains(log, "in.mir:6:14: error: 'ADD32rr' takes 2 operands");
    assert_contains(log, "in.mir:7:10: error: the function has no block 'bb.7'");
    assert_contains(log, "in.mir:11:1: error: unknown key 'bad'");
    assert_contains(log, "in.mir:16:5: error: 'MOV_B32_i' expects a b32 register here, not a b64 register");
    assert_int_equal(text_count(log, "error: "), 5);
}

TEST(a_flood_of_errors_is_cut_off) {
    const char *log = lower_text(text_format(MIR_CODE("%s"), text_repeat("Return 1 2" NL, 500)), "").log;
    assert_int_equal(text_count(log, "error: "), 50);
    assert_int_equal(text_count(log, "note: there are more errors"), 1);
}

RUN_TESTS(cmocka_unit_test(other_text_formats_are_named), cmocka_unit_test(text_that_a_tool_has_changed_is_named),
          cmocka_unit_test(binary_formats_are_named), cmocka_unit_test(documents), cmocka_unit_test(yaml),
          cmocka_unit_test(keys), cmocka_unit_test(one_run_shows_several_errors),
          cmocka_unit_test(a_flood_of_errors_is_cut_off))
