// Runs the PTX of one function `u32 f(u32)`, as far as the property tests use PTX. Anything else fails the test, and so
// does reading a register that was never written.
#ifndef TESTS_PROPERTY_INTERPRETER_H
#define TESTS_PROPERTY_INTERPRETER_H

#include "tests/common/check.h"

enum { LONGEST_TRACE = 400 };

// The values that a run stores, with its result as the last. A run is stopped when this is full.
typedef struct trace {
    uint32_t count;
    uint32_t values[LONGEST_TRACE];
} trace;

static inline void trace_add(trace *t, uint32_t value) {
    if (t->count < LONGEST_TRACE)
        t->values[t->count++] = value;
}

typedef struct interpreter interpreter;

interpreter *interpreter_load(const char *ptx);
trace interpreter_run(const interpreter *code, uint32_t argument);
void interpreter_free(interpreter *code);

#endif
