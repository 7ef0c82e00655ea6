// A target's selection patterns. The tables are generated from its description (see patterns.td); they are constant and
// link to each other by index.
#ifndef SELECT_PATTERNS_H
#define SELECT_PATTERNS_H

#include "ir/function.h"
#include "mir/tables.h"

// What options and a function's attributes say. A pattern tests these together with a value's flags.
enum {
    SELECT_FLUSHES = 1 << 24, // subnormal floats of 32 bits may be taken for zero
    SELECT_APPROXIMATE_DIVISION = 1 << 25,
    SELECT_DIVISION_WITHIN_2_ULP = 1 << 26,
    SELECT_APPROXIMATE_SQRT = 1 << 27,
    SELECT_APPROXIMATE_LOG2 = 1 << 28,
};

typedef enum select_step_kind {
    SELECT_TEST, // the argument is the number `value`. Tests come first; each other step gives the next source.
    SELECT_ARGUMENT,
    SELECT_ADDRESS, // the argument, and an offset after it
    SELECT_NUMBER,
    SELECT_IF_FLUSHING,
    SELECT_VERSION,
} select_step_kind;

typedef struct select_step {
    uint8_t kind, argument;
    int16_t otherwise;
    int32_t value;
} select_step;

enum { SELECT_ANY_SPACE = UINT8_MAX };

typedef struct select_pattern {
    uint32_t needs; // facts
    uint32_t first_step;
    uint16_t opcode;
    uint8_t step_count, argument_count;
    uint8_t result, first; // each an ir_simple, or IR_NOT_SIMPLE for any
    uint8_t space;
    uint16_t limit;
    uint8_t true_in, false_in;                              // bit n for address space n
    bool takes_registers : 1, has_effects : 1, is_last : 1; // of those for its operation or its name
} select_pattern;

// No range starts at pattern 0, which stands for none.
typedef struct select_patterns {
    const select_pattern *patterns;
    const select_step *steps;
    const uint16_t (*by_operation)[IR_SIMPLE_COUNT]; // and by the type of its first operand
    mir_name_table by_name;                          // whose text is in the target's mir_tables
} select_patterns;

#endif
