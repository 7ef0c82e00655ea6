// mclower-spirv-tables: reads Khronos's JSON grammars, and writes the tables that grammar.h declares.
#ifndef SPIRV_GENERATOR_GENERATOR_H
#define SPIRV_GENERATOR_GENERATOR_H

#include <stdio.h>

#include "spirv/grammar.h"
#include "support/memory/vector.h"
#include "support/table/map.h"

// An array in which equal runs of items are kept once.
typedef struct run_pool {
    VECTOR(char) bytes;
    map starts;
} run_pool;

typedef struct generator {
    arena *arena;
    const char *path; // of the file at hand
    slice version;
    map capabilities; // from each name to its value
    run_pool strings, slots, capability_lists;
    VECTOR(spirv_entry) entries;
    VECTOR(spirv_kind) kinds;
} generator;

// Prints an error about the file at hand, and exits.
_Noreturn void generator_fail(const generator *g, const char *format, ...) PRINTF_LIKE(2, 3);

// The core comes first.
void generator_read_core(generator *g, slice text);
void generator_read_set(generator *g, slice import_name, slice text);

void generator_write(const generator *g, FILE *out);

#endif
