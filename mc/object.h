// An object in memory: sections of bytes, symbols, and what is left to fill in. The assembler, the lowering of MIR and
// the ELF reader make one; the ELF writer, the linker and the listing read it. All of it lives in one arena.
//
// To make one: mc_object_init, add symbols, bytes and fixups in any order, then mc_object_finish. Nothing moves once
// it is added, so a label's offset is final when it is defined.
#ifndef MC_OBJECT_H
#define MC_OBJECT_H

#include "mc/expr.h"
#include "mc/lines.h"
#include "support/diag.h"
#include "support/memory/vector.h"
#include "support/number.h"
#include "support/table/map.h"

// A build for fuzzing lowers this, so that each input is quick.
#ifndef MC_MOST_MEBIBYTES
#define MC_MOST_MEBIBYTES 256
#endif

enum {
    MC_MOST_BYTES = MC_MOST_MEBIBYTES << 20, // in one section
    MC_MOST_ROOM = 2 * MC_MOST_BYTES,        // for them all, with what is spare
    MC_MOST_SECTIONS = 20000, // with a group and relocations for each, ELF can still number them in 16 bits
    MC_MOST_ALIGNMENT = 1 << 24,
};

#define MC_MOST_ZEROS (INT64_C(1) << 48) // in one section that holds no bytes

// Types and flags have ELF's numbers.
typedef enum mc_section_type {
    MC_SECTION_BYTES = 1,
    MC_SECTION_NOTES = 7,
    MC_SECTION_ZEROS = 8, // has a size and no bytes
    MC_SECTION_INIT_ARRAY = 14,
    MC_SECTION_FINI_ARRAY = 15,
    MC_SECTION_PREINIT_ARRAY = 16,
} mc_section_type;

enum {
    MC_SECTION_WRITE = 1 << 0,
    MC_SECTION_ALLOC = 1 << 1,
    MC_SECTION_EXECUTE = 1 << 2,
    MC_SECTION_MERGE = 1 << 4,
    MC_SECTION_STRINGS = 1 << 5,
    MC_SECTION_LINK_ORDER = 1 << 7,
    MC_SECTION_GROUP = 1 << 9,
    MC_SECTION_TLS = 1 << 10,
    MC_SECTION_RETAIN = 1 << 21,
};
#define MC_SECTION_EXCLUDE UINT32_C(0x80000000)

typedef enum mc_fixup_kind {
    MC_FIXUP_DATA_1,
    MC_FIXUP_DATA_2,
    MC_FIXUP_DATA_4,
    MC_FIXUP_DATA_8,
    MC_FIXUP_FIRST_OF_TARGET,
} mc_fixup_kind;

// What led to a line of assembly: a macro call, a turn of a loop, or an included file. Whatever may get a message later
// holds the number of one, from 1; 0 stands for none.
typedef struct mc_caller {
    slice where;
    slice macro;           // its name; empty for a loop or a file
    uint32_t turn;         // of a loop, from 1
    uint32_t outer, depth; // its own caller, and how long the chain is from here
} mc_caller;

// Bytes that get an expression's value when the object is finished, or else a relocation.
typedef struct mc_fixup {
    const mc_expr *expr;
    slice where; // for a message; in a source that the diag knows
    uint32_t offset;
    uint8_t kind;
    uint32_t caller;
} mc_fixup;

// What is left to the linker. The symbol may be a temporary label, or a section's own; NULL stands for 0.
typedef struct mc_relocation {
    const mc_symbol *symbol;
    int64_t addend;
    slice where; // for a message; nowhere if the object was read from a file
    uint32_t offset;
    uint32_t type; // the target's ELF number
    uint32_t caller;
} mc_relocation;

// What a target wants to remember of an instruction that its encoding doesn't record. No file keeps it.
typedef struct mc_hint {
    uint32_t offset, value;
} mc_hint;

typedef struct mc_section {
    slice name;
    uint32_t type, flags;
    uint32_t alignment, entry_size;
    uint32_t index; // in mc_object.sections
    bool is_comdat;
    mc_symbol *group;           // the signature, with MC_SECTION_GROUP
    const mc_symbol *linked_to; // with MC_SECTION_LINK_ORDER
    mc_symbol *symbol;          // stands for its start
    char *data;                 // NULL for MC_SECTION_ZEROS; moves as the section grows
    uint64_t size, capacity;
    uint64_t address;                  // where it is loaded, if the object was linked
    VECTOR(mc_fixup) fixups;           // in the order of their offsets; they stay after they are resolved
    VECTOR(mc_relocation) relocations; // in the order of their offsets
    VECTOR(mc_hint) hints;             // in the order of their offsets
    VECTOR(mc_row) rows;               // in the order of their offsets
    void *target_state;
} mc_section;

typedef struct mc_object mc_object;

typedef enum mc_relocation_base {
    MC_FROM_ZERO,
    MC_FROM_PLACE,        // the relocation's own address is taken from the value
    MC_FROM_PLACE_TO_GOT, // the same, with a slot that holds the symbol's address standing for the symbol
} mc_relocation_base;

// A linker writes `(symbol + addend - base + bias) >> shift` in `size` bytes.
typedef struct mc_relocation_rule {
    char name[24]; // empty for a number that is no relocation
    uint8_t size, base, shift;
    int8_t bias;
    bool is_truncated; // if it doesn't fit
    bool is_branch;    // its symbol must be defined in the object
} mc_relocation_rule;

// What an object needs from its target.
typedef struct mc_object_target {
    uint16_t machine;        // ELF's e_machine
    uint16_t common_section; // the ELF section index of an MC_TARGET_COMMON symbol
    uint32_t nop;            // the word that pads code

    const mc_relocation_rule *rules; // by type
    uint32_t rule_count;
    uint32_t pointer_relocation, rebase_relocation; // a loader's: a symbol's address, and one of the object's own

    // Whether a relocatable file keeps each addend in the bytes to be patched. In memory they are always apart.
    bool (*has_addends_in_place)(const mc_object *object);
    // Whether the fixup's own address is subtracted from a symbol's. Only for the target's kinds of fixup.
    bool (*is_relative)(const mc_fixup *fixup);
    // Writes a plain number, or a distance from the fixup; or reports that it doesn't fit. Only for those kinds too.
    void (*apply_fixup)(mc_object *object, const mc_fixup *fixup, int64_t value, bool is_distance, char *bytes);
    // What a variant makes of a symbol that stands for a number. False if it means nothing there.
    bool (*apply_variant)(unsigned variant, int64_t *value);
    // The relocation for a value that isn't known; 0 if there is none.
    uint32_t (*relocation_type)(const mc_fixup *fixup, const mc_value *value, bool is_relative);
} mc_object_target;

// NULL for an unknown type.
static inline const mc_relocation_rule *mc_find_rule(const mc_object_target *target, uint32_t type) {
    return type < target->rule_count && target->rules[type].name[0] ? &target->rules[type] : NULL;
}

// A relocation that the source spells out.
typedef struct mc_late_relocation {
    mc_section *section; // if `offset` is a plain number
    const mc_expr *offset, *value;
    slice where;
    uint32_t type, caller;
} mc_late_relocation;

typedef struct mc_late_size {
    mc_symbol *symbol;
    const mc_expr *size;
    slice where;
    uint32_t caller;
} mc_late_size;

struct mc_object {
    arena *arena;
    diag *diag;
    const mc_object_target *target;
    const void *target_data; // for the target's functions in expressions

    // ELF's header
    uint32_t flags;
    uint8_t os_abi, abi_version;
    bool was_linked; // it was read from a shared object, whose addresses the reader has turned into offsets
    slice dropped;   // the name of a section or a symbol of the file that the object has no place for, if there is one

    VECTOR(mc_section *) sections; // the first is .text, unless the object was read from a file
    VECTOR(mc_symbol *) symbols;   // temporary labels too, but not those of sections
    VECTOR(mc_late_size) late_sizes;
    VECTOR(mc_late_relocation) late_relocations;
    VECTOR(mc_caller) callers;
    mc_files files;
    map section_names, symbol_names;
    uint64_t room_taken;
    VECTOR(mc_symbol *) unevaluated; // the evaluator's stack
    uint64_t evaluation_steps;
    bool is_complete; // no more symbols will be defined
};

void mc_object_init(mc_object *object, arena *a, diag *d, const mc_object_target *target);

// Evaluates variables, sizes and fixups, and makes the relocations. It reports errors and returns.
void mc_object_finish(mc_object *object);

// Puts each section's in the order of their offsets.
void mc_sort_relocations(mc_object *object);

// After a message: a note for each caller in the chain, from the innermost.
COLD void mc_note_callers(const mc_object *object, uint32_t caller);

// Sections. Names are not copied.

// Whether the name is `family`, or that with a dot and more after it, as ".text.cold" is of ".text".
bool mc_is_of_family(slice name, slice family);

// What a section has by its name alone. Assembly can add to the flags, and change the type.
uint32_t mc_flags_of_name(slice name);
mc_section_type mc_type_of_name(slice name);

// The first section of that name, or NULL.
mc_section *mc_find_section(const mc_object *object, slice name);

// Always a new one, as several may have one name.
mc_section *mc_add_section(mc_object *object, slice name, uint32_t type, uint32_t flags);

// The first section of that name; if there is none, a new one with that type and those flags.
mc_section *mc_section_named(mc_object *object, slice name, uint32_t type, uint32_t flags);

// Whether a section can take that many more bytes. If it can't, the functions that add them end in diag_fail.
bool mc_has_room(const mc_object *object, const mc_section *section, uint64_t more);

static inline bool mc_must_grow(const mc_section *section, uint64_t more) {
    return !section->data || more > section->capacity - section->size;
}

// Makes room for that many more bytes.
void mc_section_grow(mc_object *object, mc_section *section, uint64_t more);

// Adds `size` bytes for the caller to write.
static inline char *mc_extend(mc_object *object, mc_section *section, uint64_t size) {
    if (UNLIKELY(mc_must_grow(section, size)))
        mc_section_grow(object, section, size);
    char *bytes = section->data + section->size;
    section->size += size;
    return bytes;
}

void mc_append(mc_object *object, mc_section *section, slice bytes);

// To a section of any type.
void mc_append_zeros(mc_object *object, mc_section *section, uint64_t size);

// Pads code with the target's nop and anything else with zeros, and raises the section's own alignment.
void mc_align(mc_object *object, mc_section *section, uint32_t alignment);

// The low `size` bytes of a value, the lowest first.
static inline void mc_store(char *bytes, uint64_t value, unsigned size) {
    for (unsigned i = 0; i < size; i++)
        bytes[i] = (char)(value >> 8 * i);
}

static inline uint64_t mc_load(const char *bytes, unsigned size) {
    uint64_t value = 0;
    while (size)
        value = value << 8 | (uint8_t)bytes[--size];
    return value;
}

static inline int64_t mc_load_signed(const char *bytes, unsigned size) {
    return size ? number_sign_extend(mc_load(bytes, size), 8 * size) : 0;
}

// Whether that many bytes hold the value, as either a signed or an unsigned number.
static inline bool mc_fits(int64_t value, unsigned size) {
    return size >= sizeof value || (value >= -(INT64_C(1) << (8 * size - 1)) && value < INT64_C(1) << 8 * size);
}

// Notes.

typedef struct mc_note {
    slice owner; // without its NUL
    uint32_t type;
    slice contents;
} mc_note;

void mc_append_note(mc_object *object, mc_section *section, const mc_note *note);

// Takes the first note from the bytes of a section. False, with `*bytes` as they were, if no whole note is left.
bool mc_take_note(slice *bytes, mc_note *note);

// Symbols. Names are not copied; one that starts with ".L" is temporary.

mc_symbol *mc_find_symbol(const mc_object *object, slice name);

// Finds it, or adds it as undefined.
mc_symbol *mc_symbol_named(mc_object *object, slice name);

// Adds an undefined symbol that can't be found by its name, which may be empty.
mc_symbol *mc_add_symbol(mc_object *object, slice name);

// The same for a symbol of the caller's, in memory that lasts as long; its name finds it unless that is taken.
void mc_adopt_symbol(mc_object *object, mc_symbol *symbol);

static inline void mc_define_label(mc_symbol *symbol, mc_section *section, uint64_t offset) {
    symbol->definition = MC_LABEL;
    symbol->section = section;
    symbol->value = offset;
}

static inline void mc_define_variable(mc_symbol *symbol, const mc_expr *value) {
    symbol->definition = MC_VARIABLE;
    symbol->variable = value;
    symbol->evaluation = NULL;
}

static inline void mc_define_absolute(mc_symbol *symbol, int64_t value) {
    symbol->definition = MC_ABSOLUTE;
    symbol->value = (uint64_t)value;
}

// Its place in the source, or nowhere.
static inline slice mc_symbol_place(const mc_symbol *symbol) {
    return (slice){symbol->where, symbol->where ? 1 : 0};
}

// Whether other objects can see it.
static inline bool mc_is_global(const mc_symbol *symbol) {
    bool is_placed_by_linker = symbol->definition == MC_UNDEFINED || symbol->definition >= MC_COMMON;
    return symbol->binding != MC_LOCAL || is_placed_by_linker;
}

// Evaluation, with what is defined so far. The distance between two labels of one section is a number.

bool mc_resolve(mc_object *object, const mc_expr *expr, mc_value *value);
bool mc_resolve_absolute(mc_object *object, const mc_expr *expr, int64_t *value);

// Evaluates a variable, and makes it MC_ABSOLUTE if it is a number that owes nothing to labels.
void mc_settle_variable(mc_object *object, mc_symbol *symbol);

// Why an expression is no number, as in "'x' is not defined".
slice mc_explain_unresolved(mc_object *object, const mc_expr *expr);

// Reports why mc_resolve_absolute has failed, as "WHAT must be a number, but ...".
void mc_report_unresolved(mc_object *object, const mc_expr *expr, slice where, const char *what);

#endif
