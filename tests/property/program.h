// Random functions in SSA form, their meaning, and their making through the builder.
#ifndef TESTS_PROPERTY_PROGRAM_H
#define TESTS_PROPERTY_PROGRAM_H

#include <mclower.h>

#include "tests/property/interpreter.h"

enum {
    MOST_BLOCKS = 12,
    MOST_SUCCESSORS = 4,
    MOST_PHIS = 5,
    MOST_COMPUTED = 5,
    MOST_VALUES = MOST_BLOCKS * (MOST_PHIS + MOST_COMPUTED)
};

typedef enum value_kind {
    VALUE_ADD,
    VALUE_MULTIPLY,
    VALUE_XOR,
    VALUE_SELECT,
    VALUE_LESS,
    VALUE_PHI,
    VALUE_ARGUMENT
} value_kind;

typedef struct source {
    bool is_constant;
    uint32_t number; // the constant, or a value's index
} source;

typedef struct value {
    value_kind kind;
    bool is_predicate;
    uint32_t block;
    source sources[MOST_BLOCKS]; // a PHI's go by predecessor
} value;

// A block stores `shown`, so that a wrong value is seen soon. Then by the number of its successors it returns
// `chooser`, jumps, branches on it, or jumps through a table by its low bits.
typedef struct block {
    uint32_t first_value, end_value;
    uint32_t successors[MOST_SUCCESSORS], successor_count;
    uint32_t predecessors, dominators; // as sets
    source shown, chooser;
} block;

// Every block is reachable, and comes after its dominators.
typedef struct program {
    block blocks[MOST_BLOCKS];
    value values[MOST_VALUES];
    uint32_t block_count, value_count;
} program;

void program_generate(program *p, uint64_t seed);
trace program_evaluate(const program *p, uint32_t argument);
void program_build(const program *p, mcl_builder *b);

#endif
