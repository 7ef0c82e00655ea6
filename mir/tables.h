// What the MIR layer knows about a target. The tables are generated from the target's description (see target.td);
// they are constant and link to each other by index, so that loading the library relocates nothing.
#ifndef MIR_TABLES_H
#define MIR_TABLES_H

#include <stdbool.h>
#include <stdint.h>

// A string in mir_tables.strings, followed there by a NUL.
typedef struct mir_string {
    uint32_t offset;
    uint32_t size;
} mir_string;

// What an opcode means to code that analyses or rewrites functions.
typedef enum mir_role {
    MIR_ROLE_NONE,
    MIR_ROLE_PHI,
    MIR_ROLE_COPY,
    MIR_ROLE_IMPLICIT_DEF,
    MIR_ROLE_INLINE_ASM,
    MIR_ROLE_DEBUG,  // describes variables, and prints nothing
    MIR_ROLE_MARKER, // tells the optimiser something, and prints nothing
    MIR_ROLE_CALL,
    MIR_ROLE_TRAP, // may end a function, but need not end a block
    MIR_ROLE_FIRST_OF_TARGET,
} mir_role;

enum {
    MIR_IS_TERMINATOR = 1 << 0,
    MIR_IS_BARRIER = 1 << 1,
    MIR_IS_VARIADIC = 1 << 2,
    MIR_HAS_IMAGE_HANDLE = 1 << 3,
    MIR_HAS_ANY_RESULTS = 1 << 4, // and any sources
};

typedef struct mir_opcode {
    uint32_t first_operand; // in operand_lists; an operand with parts is replaced by them
    uint16_t first_rule;
    uint16_t requirement;
    uint16_t operand_count; // results included; they come first
    uint8_t result_count;
    uint8_t rule_count;
    uint8_t role;
    uint8_t flags;
} mir_opcode;

enum {
    MIR_TAKES_REGISTER = 1 << 0,
    MIR_TAKES_INTEGER = 1 << 1,
    MIR_TAKES_FLOAT = 1 << 2,
    MIR_TAKES_SYMBOL = 1 << 3,
    MIR_TAKES_BLOCK = 1 << 4,
    MIR_IS_IMAGE_HANDLE = 1 << 5,
    MIR_TAKES_NO_REGISTER = 1 << 6,
    MIR_IS_WATCHED = 1 << 7, // no rule applies unless such an operand is an integer, and not a plain one
};

typedef struct mir_operand_type {
    _Alignas(64) uint64_t plain_integers[2]; // bit n: the value n - 1 is valid everywhere, and sets off no rule
    int64_t min, max;
    mir_string what, name; // the name may be empty
    uint32_t step;
    uint16_t classes; // bit n is set if register class n has a width that fits
    uint16_t first_field;
    uint8_t field_count;
    uint8_t float_bits;
    uint8_t flags;
    uint8_t tie; // if not 0, it must be the same register as the result with this number, counted from 1
} mir_operand_type;

typedef struct mir_field {
    int64_t mask;
    mir_string name;
    uint16_t first_choice;
    uint16_t choice_count;
} mir_field;

typedef struct mir_choice {
    int64_t value, last;
    mir_string name;
    uint16_t requirement;
} mir_choice;

typedef struct mir_condition {
    int64_t mask;
    uint16_t first_value; // in condition_values
    uint16_t value_count;
    uint16_t operand; // its place in the instruction
    bool negated;
} mir_condition;

typedef struct mir_rule {
    uint16_t first_condition;
    uint16_t condition_count;
    uint16_t requirement;
} mir_rule;

// The output versions at which a processor meets a requirement; none if lowest > highest. `lowest` is what the
// requirement itself asks for, and may be below the processor's own lowest.
typedef struct mir_versions {
    uint8_t lowest, highest;
} mir_versions;

// Requirement 0 is met everywhere, at every version.
enum { MIR_NO_REQUIREMENT = 0, MIR_LAST_VERSION = 255 };

typedef struct mir_processor {
    mir_string name;
    uint16_t number;
    uint8_t lowest_version;
} mir_processor;

typedef struct mir_register_class {
    mir_string name;
    uint16_t width;
} mir_register_class;

typedef struct mir_physical_register {
    mir_string name;
    uint8_t class_index; // the first class of its width
} mir_physical_register;

// A stem and a suffix, since many opcodes share each.
typedef struct mir_name {
    uint32_t stem : 24, stem_size : 8; // in strings
    uint16_t suffix;                   // in suffixes, of which the first is empty
    uint16_t index;                    // of the opcode, class or register
} mir_name;

// Each thing's own name is at its index, and aliases follow. The slots are an open-addressed table with linear probing
// from `hash_slice(name) & mask`, at most two thirds full, and hold 1 + a place in `names`.
typedef struct mir_name_table {
    const mir_name *names;
    const uint16_t *slots;
    uint32_t count, mask;
} mir_name_table;

// Opcodes, classes, registers and processors are in the order of their definitions.
typedef struct mir_tables {
    const char *strings;
    const mir_string *suffixes;
    const mir_opcode *opcodes;
    const uint16_t *operand_lists; // indices into operand_types
    const mir_operand_type *operand_types;
    const mir_field *fields;
    const mir_choice *choices;
    const mir_rule *rules;
    const mir_condition *conditions;
    const int64_t *condition_values;
    const mir_versions *versions; // [processor * requirement_count + requirement]
    const mir_string *reasons;    // by requirement: why it is never met, or empty
    const mir_processor *processors;
    const mir_register_class *classes;
    const mir_physical_register *registers;
    mir_name_table opcode_names, class_names, register_names;
    uint32_t opcode_count, requirement_count, processor_count, class_count, register_count;
} mir_tables;

#endif
