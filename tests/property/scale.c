// Functions of hundreds of thousands of blocks lower correctly on a stack far too small to recurse over them.
#include <pthread.h>

#include "tests/common/lowering.h"
#include "tests/property/interpreter.h"

enum { SIZE = 200000, STACK_SIZE = 256 << 10 };

static mcl_value begin_function(mcl_builder *b) {
    mcl_begin_body(b, mcl_function(b, "f", MCL_U32, (mcl_type[]){MCL_U32}, 1));
    return mcl_parameter(b, 0);
}

// SIZE loops, each inside the last, none of which repeats. Each header adds 1 by way of a PHI.
static void build_deep(mcl_builder *b) {
    mcl_value sum = begin_function(b), never = mcl_compare(b, MCL_U32, MCL_LT, sum, mcl_int(0));
    struct loop {
        mcl_value header, phi;
    } *loops = test_keep(SIZE * sizeof *loops);
    for (int i = 0; i < SIZE; i++) {
        mcl_value outside = mcl_current_block(b);
        mcl_branch(b, loops[i].header = mcl_new_block(b));
        mcl_set_block(b, loops[i].header);
        mcl_phi_input(b, loops[i].phi = mcl_phi(b, MCL_U32), sum, outside);
        sum = MCL_OP(b, "ADD32ri", loops[i].phi, mcl_int(1));
    }
    for (int i = SIZE; i-- > 0;) {
        mcl_value after = mcl_new_block(b);
        mcl_phi_input(b, loops[i].phi, sum, mcl_current_block(b));
        mcl_branch_if(b, never, loops[i].header, after);
        mcl_set_block(b, after);
    }
    mcl_return(b, sum);
}

// A ladder of SIZE tests, which all lead to one PHI: min(argument + 1, SIZE).
static void build_wide(mcl_builder *b) {
    mcl_value argument = begin_function(b), rung = mcl_current_block(b), join = mcl_new_block(b);
    mcl_set_block(b, join);
    mcl_value phi = mcl_phi(b, MCL_U32);
    mcl_return(b, phi);
    for (int i = 1; i <= SIZE; i++) {
        mcl_set_block(b, rung);
        mcl_phi_input(b, phi, mcl_int(i), rung);
        rung = i < SIZE ? mcl_new_block(b) : join;
        mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_LT, argument, mcl_int(i)), join, rung);
    }
}

typedef struct job {
    void (*build)(mcl_builder *b);
    mcl_context *context;
    mcl_status status;
    mcl_output output;
} job;

// By way of MIR, so that the printer and the reader are held to the small stack too.
static void *run_job(void *argument) {
    job *j = argument;
    mcl_builder *b = mcl_begin_module(j->context);
    j->build(b);
    j->status = mcl_finish_module(b, MCL_MIR, &j->output);
    if (j->status == MCL_OK)
        j->status = mcl_lower(j->context, "built", j->output.data, j->output.size, MCL_ASSEMBLY, &j->output);
    return NULL;
}

static void assert_result(void (*build)(mcl_builder *b), uint32_t argument, uint32_t result) {
    job j = {build, .context = context_with("")};
    pthread_attr_t small_stack;
    pthread_t thread;
    pthread_attr_init(&small_stack);
    assert_int_equal(pthread_attr_setstacksize(&small_stack, STACK_SIZE), 0);
    assert_int_equal(pthread_create(&thread, &small_stack, run_job, &j), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&small_stack);
    require(j.status == MCL_OK, "%s", mcl_log(j.context));

    interpreter *code = interpreter_load(j.output.data);
    trace t = interpreter_run(code, argument);
    assert_int_equal(t.count, 1);
    assert_int_equal(t.values[0], result);
    interpreter_free(code);
    mcl_destroy_context(j.context);
}

TEST(a_very_deep_nest_of_loops) {
    assert_result(build_deep, 5, 5 + SIZE);
}

TEST(a_very_wide_phi) {
    assert_result(build_wide, 123456, 123457);
}

RUN_TESTS(cmocka_unit_test(a_very_deep_nest_of_loops), cmocka_unit_test(a_very_wide_phi))
