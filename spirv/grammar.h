// Khronos's grammar as constant tables, which generator/ writes at build time. Opcodes, enumerants and extended
// instructions are all *entries*: a name, a number, and the operands that follow it. A *kind* of operand that is
// written by name owns a run of entries.
#ifndef SPIRV_GRAMMAR_H
#define SPIRV_GRAMMAR_H

#include <stdint.h>

#include "support/table/hash.h"

// The parts of a module in the specification's order (2.4, "Logical Layout of a Module").
typedef enum spirv_section {
    SPIRV_SECTION_CAPABILITIES,
    SPIRV_SECTION_EXTENSIONS,
    SPIRV_SECTION_IMPORTS,
    SPIRV_SECTION_MEMORY_MODEL,
    SPIRV_SECTION_ENTRY_POINTS,
    SPIRV_SECTION_EXECUTION_MODES,
    SPIRV_SECTION_SOURCES,
    SPIRV_SECTION_NAMES,
    SPIRV_SECTION_PROCESSES,
    SPIRV_SECTION_ANNOTATIONS,
    SPIRV_SECTION_GLOBALS,
    SPIRV_SECTION_DECLARATIONS, // of functions
    SPIRV_SECTION_FUNCTIONS,
    SPIRV_SECTION_COUNT,
    SPIRV_SECTION_ANY = SPIRV_SECTION_COUNT // of an opcode that is not tied to one
} spirv_section;

// The kinds that code knows. The grammar's other enumerations come after them.
enum {
    SPIRV_KIND_END, // of a list of operands
    SPIRV_KIND_ID,
    SPIRV_KIND_RESULT_TYPE,
    SPIRV_KIND_RESULT,
    SPIRV_KIND_INTEGER,
    SPIRV_KIND_FLOAT,
    SPIRV_KIND_STRING,
    SPIRV_KIND_NUMBER,   // of the instruction's result type
    SPIRV_KIND_CASE,     // a number of the type of the instruction's first operand
    SPIRV_KIND_RAW,      // the rest of an instruction, where the grammar doesn't say what that is
    SPIRV_KIND_EXTENDED, // an instruction of the set that the operand before it names
    SPIRV_KIND_UNKNOWN_SET,
    SPIRV_KIND_UNKNOWN_NON_SEMANTIC_SET,
    SPIRV_KIND_OPCODE,
    SPIRV_KIND_CAPABILITY,
    SPIRV_KIND_FIXED_COUNT
};

typedef enum spirv_category {
    SPIRV_CATEGORY_PLAIN, // no entries
    SPIRV_CATEGORY_VALUE,
    SPIRV_CATEGORY_MASK,
    SPIRV_CATEGORY_OPCODE,
    SPIRV_CATEGORY_SET,
    SPIRV_CATEGORY_NON_SEMANTIC_SET, // whose instructions take nothing but ids
} spirv_category;

typedef enum spirv_quantity {
    SPIRV_ONE,
    SPIRV_OPTIONAL,
    SPIRV_REPEATED,
    SPIRV_ENDS_PAIR, // required, and then the optional operand before it may come again
} spirv_quantity;

typedef struct spirv_slot {
    uint8_t kind, quantity;
} spirv_slot;

enum { SPIRV_NEVER_IN_CORE = UINT8_MAX };

typedef struct spirv_entry {
    uint32_t value;
    unsigned name : 24, name_size : 8;
    unsigned extension : 24; // the name of one that brings it; empty if there is none
    unsigned kind : 8;
    uint16_t slots;        // in spirv_slots
    uint16_t capabilities; // in spirv_capability_lists: any one enables it, or for a capability, all that it implies
    uint8_t version;       // the N of the SPIR-V 1.N that has it without an extension
    uint8_t section;
} spirv_entry;

// Entries are sorted by value. Of several names for one value, the one to print comes first.
typedef struct spirv_kind {
    uint32_t name; // for a set, the name that imports it
    uint16_t first, count;
    uint8_t category;
    bool has_parameters; // some entry is followed by operands of its own
} spirv_kind;

extern const char spirv_strings[];
extern const spirv_slot spirv_slots[];
extern const uint16_t spirv_capability_lists[]; // each is a count, and that many values
extern const spirv_entry spirv_entries[];
extern const spirv_kind spirv_kinds[];
extern const unsigned spirv_kind_count;
// Both use open addressing, and hold 1 + the index of an entry, or 0.
extern const uint16_t spirv_name_table[], spirv_value_table[];
extern const uint32_t spirv_table_mask;
extern const char spirv_grammar_version[];

// Opcodes are named without their "Op", as OpSpecConstantOp's operand is.
static inline slice spirv_entry_name(const spirv_entry *entry) {
    return (slice){spirv_strings + entry->name, entry->name_size};
}

static inline slice spirv_without_op(slice name) {
    return slice_drop(name, slice_starts(name, "Op") ? strlen("Op") : 0);
}

static inline const char *spirv_kind_name(unsigned kind) {
    return spirv_strings + spirv_kinds[kind].name;
}

static inline uint32_t spirv_hash_name(unsigned kind, slice name) {
    return (uint32_t)hash_mix(hash_slice(name), kind);
}

static inline uint32_t spirv_hash_value(unsigned kind, uint32_t value) {
    return (uint32_t)hash_mix((uint64_t)kind << 32, value);
}

// Both give NULL for what the grammar lacks.
const spirv_entry *spirv_find_value(unsigned kind, uint32_t value);
const spirv_entry *spirv_find_name(unsigned kind, slice name);

// The kind whose entries are the instructions of an imported set.
unsigned spirv_find_set(slice import_name);

struct suggestion;
void spirv_offer_names(unsigned kind, struct suggestion *near);

static inline bool spirv_has_result_type(const spirv_entry *opcode) {
    return spirv_slots[opcode->slots].kind == SPIRV_KIND_RESULT_TYPE;
}

// Which word of an instruction is its result; 0 if it has none.
static inline unsigned spirv_result_index(const spirv_entry *opcode) {
    unsigned slot = spirv_has_result_type(opcode);
    return spirv_slots[opcode->slots + slot].kind == SPIRV_KIND_RESULT ? slot + 1 : 0;
}

static inline bool spirv_declares_type(const spirv_entry *opcode) {
    return slice_starts(spirv_entry_name(opcode), "Type");
}

#endif
