// What the MC layer knows about a target: how its instructions are written. The tables are generated from the same
// description as those of mir/tables.h, and number opcodes, classes and registers in the same way.
#ifndef MC_TABLES_H
#define MC_TABLES_H

#include <stdint.h>

// Text is copied in blocks of this many bytes, so this many may be read after the end of any string in the pool.
enum { MC_TEXT_PADDING = 16 };

// A string in mc_tables.text. It has no terminator.
typedef struct mc_text {
    uint32_t offset;
    uint32_t size;
} mc_text;

typedef enum mc_format {
    MC_FORMAT_END, // the step has no operand and is the last
    MC_FORMAT_PLAIN,
    MC_FORMAT_FIELD, // the text of the choice that the operand selects in mc_step.field
    MC_FORMAT_FIRST_OF_TARGET,
} mc_format;

// One step of a compiled syntax template: write an operand, unless the format is MC_FORMAT_END, and then some text.
// The text after the last operand is in the closing step, so the step before that has none.
// `$mode` without a field's name becomes one step for each of the mode's fields.
typedef struct mc_step {
    uint32_t text_offset;
    uint16_t text_size;
    uint16_t operand; // its place in the instruction; the first part, if it has parts
    uint16_t field;
    uint8_t format;
} mc_step;

// Opcodes that differ only in their head share their steps. An empty syntax has an empty head and no text in its
// one step; any other has the tab at the start of its head, and the newline in its last text.
typedef struct mc_syntax {
    uint32_t head_offset; // the text before the first operand
    uint32_t first_step;
    uint16_t head_size;
    uint16_t step_count;
    uint32_t text_size; // the most that the head, the steps and their choices can write, operands aside
} mc_syntax;

typedef struct mc_field {
    int64_t mask;
    uint16_t first_choice;
    uint16_t choice_count;
} mc_field;

typedef struct mc_choice {
    int64_t value, last;
    mc_text text;
} mc_choice;

// A class of virtual registers, for a target that prints them.
typedef struct mc_register_class {
    mc_text prefix, type;
} mc_register_class;

typedef struct mc_tables {
    const char *text;
    const mc_syntax *syntaxes; // by opcode
    const mc_step *steps;
    const mc_field *fields;
    const mc_choice *choices;
    const mc_register_class *classes;
    const mc_text *registers; // physical ones
} mc_tables;

#endif
