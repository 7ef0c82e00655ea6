// A module's functions on threads: the results are those of one thread, and the user's callbacks need no locks.
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/common/lowering.h"

enum { FUNCTIONS = 600, FUNCTION_SIZE = 2048, FILLER_LINES = 30, LOG_SIZE = 256 << 10 };

static const char *const thread_counts[] = {"2", "64"};

// Each function calls the next, has a shared variable of its own and a unique number, and some need a later PTX.
// Every `fault_period`-th has two errors, and the one after it an error that ends its reading.
static const char *make_module(int fault_period) {
    char *text = test_keep((size_t)FUNCTIONS * FUNCTION_SIZE), *end = text;
    const char *filler = text_repeat("%1:b32 = ADD32ri %1, 100000" NL, FILLER_LINES);
    end += sprintf(end, "--- |\n");
    for (int i = 0; i < FUNCTIONS; i++)
        end += sprintf(end, "  @v%d = internal addrspace(3) global i32 undef\n  define %svoid @f%d() { ret void }\n", i,
                       i % 100 ? "" : "ptx_kernel ", i);
    for (int i = 0; i < FUNCTIONS; i++) {
        bool has_errors = fault_period && i % fault_period == 0, is_cut = fault_period && i % fault_period == 1;
        end += sprintf(end,
                       "---\nname: f%d\n%sbody: |\n  bb.0:\n    %%1:b32 = LD_i32 0, 0, 3, 3, 32, -1, @v%d, 0" NL
                       "%s%s" NL "INLINEASM &\"L${:uid}:\", 1" NL "%s" NL "Return\n",
                       i, is_cut ? "stack: [{id: x}]\n" : "", i, filler,
                       has_errors     ? "NOPE" NL "GOTO %bb.7"
                       : i % 97 == 96 ? "%2:b32 = ACTIVEMASK"
                                      : "",
                       (i + 1) % 100
                           ? text_format("Callseq_Start 0, 0" NL "CALL_UNI @f%d, 0, 0" NL "Callseq_End 0, 0", i + 1)
                           : "");
    }
    return text;
}

// Each kernel takes the address of a variable, and has inline assembly, which runs the assembler on its thread.
static const char *make_amdgpu_module(int fault_period) {
    char *text = test_keep((size_t)FUNCTIONS * FUNCTION_SIZE), *end = text;
    const char *filler = text_repeat("$vgpr1 = V_MOV_B32_e32 100000, implicit $exec" NL, FILLER_LINES / 2);
    end += sprintf(end, "--- |\n  target triple = \"amdgcn-amd-amdhsa\"\n  @v = protected addrspace(1) global i32 0\n"
                        "  attributes #0 = { \"target-cpu\"=\"gfx942\" }\n");
    for (int i = 0; i < FUNCTIONS; i++)
        end += sprintf(end, "  define amdgpu_kernel void @k%d() #0 { ret void }\n", i);
    for (int i = 0; i < FUNCTIONS; i++)
        end += sprintf(end,
                       MIR_FUNCTION("k%d", "%s$sgpr4 = S_MOV_B32 target-flags(amdgpu-abs32-lo) @v" NL
                                           "INLINEASM &\"%s\", 1" NL "S_ENDPGM 0"),
                       i, filler, fault_period && i % fault_period == 0 ? "s_nope" : "s_nop 3");
    return text;
}

typedef struct witness {
    pthread_t caller;
    atomic_int inside;
    bool has_overlap, has_foreign_message;
    long foreign_allocations, blocks, until_failure;
    char *log, *log_end;
} witness;

static void *allocate(void *user, void *block, size_t size) {
    witness *w = user;
    w->has_overlap |= w->inside++ != 0;
    w->foreign_allocations += !pthread_equal(pthread_self(), w->caller);
    void *resized = NULL;
    if (size == 0) {
        w->blocks--;
        free(block);
    } else if (w->until_failure-- != 0) {
        w->blocks += !block;
        resized = realloc(block, size);
    }
    w->inside--;
    return resized;
}

static void append(witness *w, const char *text) {
    require(strlen(text) < (size_t)(w->log + LOG_SIZE - w->log_end), "the log is full");
    w->log_end = stpcpy(w->log_end, text);
}

static void keep_message(void *user, const mcl_diagnostic *diagnostic) {
    witness *w = user;
    w->has_foreign_message |= !pthread_equal(pthread_self(), w->caller);
    append(w, diagnostic->rendered);
}

static void keep_kernel(void *user, const mcl_kernel_info *kernel) {
    for (size_t i = 0; i < kernel->figure_count; i++)
        append(user, text_format("%s %s %llu\n", kernel->name, kernel->figures[i].name,
                                 (unsigned long long)kernel->figures[i].value));
}

static mcl_context *watched_context(witness *w, const char *threads) {
    *w = (witness){.caller = pthread_self(), .until_failure = -1, .log = test_keep(LOG_SIZE)};
    w->log_end = w->log;
    mcl_context *context = mcl_create_context(allocate, w);
    mcl_set_diagnostic_handler(context, keep_message, w);
    assert_int_equal(mcl_set_option(context, "threads", threads), MCL_OK);
    return context;
}

static void end_watch(const witness *w, mcl_context *context) {
    mcl_destroy_context(context);
    assert_false(w->has_overlap);
    assert_false(w->has_foreign_message);
    assert_int_equal(w->blocks, 0);
}

// The log also gets the statistics, and the origins of some lines of the output.
static lowering lower_on(const char *threads, const char *mir, const char *error_limit, mcl_format format) {
    witness w;
    mcl_context *context = watched_context(&w, threads);
    mcl_set_option(context, "error-limit", error_limit);
    mcl_set_option(context, "line-map", "true");
    mcl_set_option(context, "statistics", "true");
    mcl_output output;
    mcl_status status = mcl_lower(context, "in.mir", mir, strlen(mir), format, &output);
    mcl_list_kernels(context, keep_kernel, &w);
    for (uint32_t line = 1000; status == MCL_OK && line < 20000; line += 3000)
        mcl_report_output_line(context, MCL_NOTE, line, "origin");
    lowering result = {status, text_format("%s", output.data), w.log};
    end_watch(&w, context);
    return result;
}

static lowering same_on_any_threads(const char *mir, const char *error_limit, mcl_format format) {
    lowering alone = lower_on("1", mir, error_limit, format);
    for (size_t i = 0; i < COUNT_OF(thread_counts); i++) {
        lowering together = lower_on(thread_counts[i], mir, error_limit, format);
        assert_int_equal(together.status, alone.status);
        assert_same_text(together.output, alone.output, "the output");
        assert_same_text(together.log, alone.log, "the log");
    }
    return alone;
}

TEST(the_output_is_the_same) {
    const char *mir = make_module(0);
    lowering result = same_on_any_threads(mir, NULL, MCL_ASSEMBLY);
    require(result.status == MCL_OK, "%s", result.log);
    assert_contains(result.output, ".version 6.3");
    assert_contains(result.output, "L599:");
    assert_contains(result.log, "f500 shared_bytes 400");
    assert_int_equal(text_count(result.log, "in.mir:"), 7);
    assert_int_equal(same_on_any_threads(mir, NULL, MCL_MIR).status, MCL_OK);
}

TEST(the_errors_are_the_same_and_in_order) {
    const char *few = make_module(150), *many = make_module(3);
    assert_int_equal(text_count(same_on_any_threads(few, NULL, MCL_ASSEMBLY).log, "error:"), 12);
    assert_int_equal(text_count(same_on_any_threads(many, "0", MCL_ASSEMBLY).log, "error:"), FUNCTIONS);
    static const int limits[] = {1, 3, 50};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        const char *log = same_on_any_threads(many, text_format("%d", limits[i]), MCL_ASSEMBLY).log;
        assert_int_equal(text_count(log, "error:"), limits[i]);
        assert_int_equal(text_count(log, "there are more errors"), 1);
    }
}

TEST(amdgpu_s_results_are_the_same_too) {
    if (!strstr(mcl_targets(), "amdgpu"))
        skip();
    lowering result = same_on_any_threads(make_amdgpu_module(0), NULL, MCL_ASSEMBLY);
    require(result.status == MCL_OK, "%s", result.log);
    assert_int_equal(text_count(result.output, "s_nop 3"), FUNCTIONS);
    assert_int_equal(text_count(same_on_any_threads(make_amdgpu_module(50), NULL, MCL_ASSEMBLY).log, "error:"), 12);
}

// A thread's first act is to allocate.
static bool uses_threads(const char *threads, const char *mir) {
    witness w;
    mcl_context *context = watched_context(&w, threads);
    mcl_output output;
    assert_int_equal(mcl_lower(context, "in.mir", mir, strlen(mir), MCL_ASSEMBLY, &output), MCL_OK);
    end_watch(&w, context);
    return w.foreign_allocations > 0;
}

TEST(threads_start_only_if_allowed_and_worth_it) {
    const char *large = make_module(0);
    assert_true(uses_threads("2", large));
    assert_false(uses_threads(NULL, large));
    assert_false(uses_threads("8", MIR_CODE("") MIR_FUNCTION("g", "Return")));
}

TEST(lack_of_memory_on_any_thread_is_a_status) {
    const char *mir = make_module(0), *wanted = ptx_of(mir, "");
    bool has_failed = true;
    for (long number = 0; has_failed; number++) {
        witness w;
        mcl_context *context = watched_context(&w, "2");
        w.until_failure = number;
        mcl_output output;
        mcl_status status = mcl_lower(context, "in.mir", mir, strlen(mir), MCL_ASSEMBLY, &output);
        has_failed = w.until_failure < 0;
        assert_int_equal(status, has_failed ? MCL_OUT_OF_MEMORY : MCL_OK);
        if (number % 4 == 0) {
            w.until_failure = -1;
            assert_int_equal(mcl_lower(context, "in.mir", mir, strlen(mir), MCL_ASSEMBLY, &output), MCL_OK);
            assert_same_text(output.data, wanted, "the output after a failure");
        }
        end_watch(&w, context);
    }
}

RUN_TESTS(cmocka_unit_test(the_output_is_the_same), cmocka_unit_test(the_errors_are_the_same_and_in_order),
          cmocka_unit_test(amdgpu_s_results_are_the_same_too),
          cmocka_unit_test(threads_start_only_if_allowed_and_worth_it),
          cmocka_unit_test(lack_of_memory_on_any_thread_is_a_status))
