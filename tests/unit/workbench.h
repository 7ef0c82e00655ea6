// What a test of an inner layer needs: a heap, an arena, and a diag that keeps its messages.
#ifndef TESTS_UNIT_WORKBENCH_H
#define TESTS_UNIT_WORKBENCH_H

#include "support/diag.h"
#include "support/memory/arena.h"
#include "tests/common/check.h"

typedef struct workbench {
    heap heap;
    arena arena;
    diag diag;
    diag_source source;
    const char *messages; // all that have been rendered
} workbench;

// `text` becomes the source "in". All memory lasts as long as the program.
workbench *workbench_for(const char *text);

// Reads the module in `text`, and lays it out for 64-bit NVPTX.
struct mir_module *workbench_module(const char *text);

// The module's first function, after mir_check.
struct mir_function *workbench_function(const char *text);

#define assert_slice(found, wanted) assert_string_equal(text_format("%.*s", SLICE_ARG(found)), wanted)

#endif
