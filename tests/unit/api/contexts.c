// Contexts: options, diagnostics, the line map, the list of opcodes, reuse, and one context to a thread.
#include <pthread.h>

#include "tests/common/lowering.h"
#include "tests/common/system.h"

#define GOOD MIR_CODE("%0:b32 = MOV_B32_i 7")
#define BAD MIR_CODE("GOTO %bb.3")

static mcl_output output;

static mcl_status lower_in(mcl_context *context, const char *mir) {
    return mcl_lower(context, "in.mir", mir, strlen(mir), MCL_ASSEMBLY, &output);
}

TEST(a_bad_option_is_explained_and_changes_nothing) {
    static const char *const rows[][3] = {
        {"cpus", "sm_80", "there is no option 'cpus'; did you mean 'cpu'?"},
        {NULL, NULL, "there is no option ''"},
        {"cpu", "SM_80", "NVPTX has no CPU 'SM_80'; did you mean 'sm_80'?"},
        {"target", "x86", "there is no target 'x86'; this build has: nvptx"},
        {"triple", "x86_64-linux-gnu", "no target has the triple 'x86_64-linux-gnu'"},
        {"input", "c", "the kind of input is 'ir', 'mir', 'asm', 'elf' or 'spirv', not 'c'"},
        {"error-limit", "-1", "the error limit is a number"},
        {"unchecked", "yes", "expected 'true' or 'false', not 'yes'"},
        {"line-map", "", "expected 'true' or 'false'"},
        {"threads", "0", "the number of threads is 1 or more"},
    };
    mcl_context *context = context_with("target=nvptx cpu=sm_75 features=+ptx70 triple=nvptx-nvidia-cuda");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_int_equal(mcl_set_option(context, rows[i][0], rows[i][1]), MCL_BAD_USAGE);
        assert_contains(mcl_log(context), rows[i][2]);
    }
    assert_int_equal(mcl_set_option(context, "triple", text_repeat("nvptx64-", 100)), MCL_BAD_USAGE);
    assert_int_equal(lower_in(context, GOOD), MCL_OK);
    assert_contains(output.data, ".version 7.0 .target sm_75 .address_size 32");
    mcl_destroy_context(context);
}

TEST(a_value_is_copied_and_null_restores_the_default) {
    static const char *const names[] = {"target", "triple", "cpu", "features", "unchecked", "threads", "line-map"};
    mcl_context *context = context_with("target=nvptx cpu=sm_80 features=+ptx80 unchecked=true threads=8");
    char triple[] = "nvptx64-nvidia-nvcl";
    assert_int_equal(mcl_set_option(context, "triple", triple), MCL_OK);
    memset(triple, 'x', sizeof triple);
    assert_int_equal(lower_in(context, GOOD), MCL_OK);
    assert_contains(output.data, "texmode_independent");

    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(mcl_set_option(context, names[i], NULL), MCL_OK);
    assert_int_equal(lower_in(context, GOOD), MCL_OK);
    assert_string_equal(output.data, ptx_of(GOOD, ""));
    assert_int_equal(lower_in(context, MIR_CODE("%0:b64 = MOV_B32_i 7")), MCL_BAD_INPUT);
    mcl_destroy_context(context);
}

TEST(options_that_clash_are_bad_usage) {
    lowering result = lower_text(GOOD, "cpu=sm_90 features=+ptx70");
    assert_int_equal(result.status, MCL_BAD_USAGE);
    assert_contains(result.log, "error: sm_90 needs PTX 7.8 or later");
    assert_contains(lower_text(GOOD, "features=+ptx79").log, "'+ptx79' is not a PTX version");
    assert_int_equal(lower_bytes(GOOD, strlen(GOOD), "", (mcl_format)9).status, MCL_BAD_USAGE);
}

TEST(null_stands_for_nothing) {
    mcl_context *context = context_with("");
    assert_int_equal(mcl_lower(context, NULL, NULL, 5, MCL_ASSEMBLY, &output), MCL_BAD_INPUT);
    assert_contains(mcl_log(context), "<input>:1:1: error: the file is empty");
    mcl_destroy_context(context);
    mcl_destroy_context(NULL);
    assert_string_equal(mcl_version(), MCL_VERSION);
}

static void describe(void *user, const mcl_diagnostic *d) {
    const char **seen = user;
    assert_contains(d->rendered, d->message);
    *seen =
        text_format("%s[%d %s %u %u %s]", *seen, d->severity, d->file ? d->file : "-", d->line, d->column, d->message);
}

TEST(a_handler_takes_the_place_of_the_log) {
    mcl_context *context = context_with("");
    const char *seen = "";
    mcl_set_diagnostic_handler(context, describe, (void *)&seen);
    assert_int_equal(lower_in(context, BAD), MCL_BAD_INPUT);
    assert_string_equal(seen, "[0 in.mir 5 10 the function has no block 'bb.3']");
    assert_string_equal(mcl_log(context), "");

    mcl_set_diagnostic_handler(context, NULL, NULL);
    assert_int_equal(lower_in(context, BAD), MCL_BAD_INPUT);
    assert_string_equal(mcl_log(context), "in.mir:5:10: error: the function has no block 'bb.3'\n"
                                          "    GOTO %bb.3\n"
                                          "         ^~~~~\n");
    assert_int_equal(lower_in(context, GOOD), MCL_OK);
    assert_string_equal(mcl_log(context), "");
    mcl_destroy_context(context);
}

TEST(the_log_keeps_whole_messages_as_far_as_they_fit) {
    const char *line = text_format("%%0:b64 = MOV_B64_sym &%s" NL, text_repeat("x", 300));
    const char *log = lower_text(text_format(MIR_CODE("%s"), text_repeat(line, 50)), "").log;
    assert_in_range(strlen(log), 15 << 10, 16 << 10);
    assert_int_equal(text_count(log, "error: "), text_count(log, "^~"));
}

static uint32_t output_line_of(const char *part) {
    const char *found = strstr(output.data, part);
    require(found, "there is no '%s' in:\n%s", part, output.data);
    return (uint32_t)(text_count(output.data, "\n") - text_count(found, "\n") + 1);
}

TEST(output_lines_lead_back_to_the_input) {
    mcl_context *context = context_with("line-map=true");
    const char *seen = "";
    mcl_set_diagnostic_handler(context, describe, (void *)&seen);
    assert_int_equal(
        lower_in(context, MIR_MODULE("@v = addrspace(1) global i8 0\n  " VOID_F, "INLINEASM &\"one\\0Atwo\", 1")),
        MCL_OK);
    mcl_report_output_line(context, MCL_ERROR, output_line_of("two"), "a");
    mcl_report_output_line(context, MCL_WARNING, output_line_of("ret;"), "b");
    mcl_report_output_line(context, MCL_NOTE, output_line_of(".global"), "c");
    mcl_report_output_line(context, MCL_NOTE, output_line_of(".func"), "d");
    mcl_report_output_line(context, MCL_ERROR, output_line_of(".version"), "%s");
    assert_string_equal(seen, "[0 in.mir 9 5 a][1 in.mir 10 5 b][2 in.mir 2 3 c][2 in.mir 3 15 d][0 - 0 0 %s]");
    mcl_destroy_context(context);
}

static void describe_opcode(void *user, const mcl_opcode_info *opcode) {
    const char **seen = user;
    assert_true(*opcode->name && *opcode->needs);
    if (strcmp(opcode->name, "LDMATRIX_M8N8_X1_B16") == 0 || strcmp(opcode->name, "LG2_APPROX_f64") == 0)
        *seen =
            text_format("%s <%s|%s|%s|%s>", *seen, opcode->aliases, opcode->syntax, opcode->needs, opcode->operands);
}

TEST(opcodes_are_described) {
    mcl_context *context = context_with("");
    const char *seen = "";
    assert_int_equal(mcl_list_opcodes(context, describe_opcode, (void *)&seen), MCL_OK);
    assert_contains(seen, "<anonymous_20730|ldmatrix.sync.aligned.m8n8.x1.b16 {$0}, [$1+$2];|sm_75 and PTX 6.5|$0: "
                          "result, a b32 register");
    assert_contains(seen, "<|lg2.approx.f64 $0, $1;|never valid: PTX has lg2 for f32 only|");
    mcl_destroy_context(context);
}

TEST(one_call_s_output_may_be_the_next_one_s_input) {
    const char *mir = file_read("tests/golden/calls.mir");
    mcl_context *context = context_with("");
    assert_int_equal(mcl_lower(context, "first", mir, strlen(mir), MCL_MIR, &output), MCL_OK);
    assert_int_equal(mcl_lower(context, "second", output.data, output.size, MCL_ASSEMBLY, &output), MCL_OK);
    assert_same_text(output.data, ptx_of(mir, ""), "the PTX");
    mcl_destroy_context(context);
}

enum { THREADS = 4, ROUNDS = 200, INPUTS = 4 };

typedef struct worker {
    pthread_t thread;
    const char *const *inputs;
    const lowering *wanted;
    uint64_t seed;
    unsigned matches;
} worker;

static void *lower_at_random(void *argument) {
    worker *w = argument;
    mcl_context *context = mcl_create_context(NULL, NULL);
    for (int round = 0; round < ROUNDS; round++) {
        uint32_t i = random_below(&w->seed, INPUTS);
        mcl_output found;
        mcl_status status = mcl_lower(context, "in.mir", w->inputs[i], strlen(w->inputs[i]), MCL_ASSEMBLY, &found);
        w->matches += status == w->wanted[i].status && strcmp(found.data, w->wanted[i].output) == 0 &&
                      strcmp(mcl_log(context), w->wanted[i].log) == 0;
    }
    mcl_destroy_context(context);
    return NULL;
}

TEST(reused_contexts_on_several_threads_match_fresh_ones) {
    const char *inputs[INPUTS] = {BAD, file_read("tests/golden/ssa.mir"), file_read("tests/golden/corrected.mir"),
                                  file_read("tests/golden/inline_asm.mir")};
    lowering wanted[INPUTS];
    for (int i = 0; i < INPUTS; i++)
        wanted[i] = lower_text(inputs[i], "");
    worker workers[THREADS];
    for (unsigned i = 0; i < THREADS; i++) {
        workers[i] = (worker){.inputs = inputs, .wanted = wanted, .seed = i};
        assert_int_equal(pthread_create(&workers[i].thread, NULL, lower_at_random, &workers[i]), 0);
    }
    unsigned matches = 0;
    for (int i = 0; i < THREADS; i++) {
        pthread_join(workers[i].thread, NULL);
        matches += workers[i].matches;
    }
    assert_int_equal(matches, THREADS * ROUNDS);
}

RUN_TESTS(cmocka_unit_test(a_bad_option_is_explained_and_changes_nothing),
          cmocka_unit_test(a_value_is_copied_and_null_restores_the_default),
          cmocka_unit_test(options_that_clash_are_bad_usage), cmocka_unit_test(null_stands_for_nothing),
          cmocka_unit_test(a_handler_takes_the_place_of_the_log),
          cmocka_unit_test(the_log_keeps_whole_messages_as_far_as_they_fit),
          cmocka_unit_test(output_lines_lead_back_to_the_input), cmocka_unit_test(opcodes_are_described),
          cmocka_unit_test(one_call_s_output_may_be_the_next_one_s_input),
          cmocka_unit_test(reused_contexts_on_several_threads_match_fresh_ones))
