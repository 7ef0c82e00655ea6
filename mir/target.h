// What a target tells the MIR layer, and look-ups in its tables.
#ifndef MIR_TARGET_H
#define MIR_TARGET_H

#include "ir/type.h"
#include "mir/tables.h"
#include "support/memory/buffer.h"
#include "support/table/hash.h"
#include "support/text/scan.h"

struct buffer;
struct mir_function;
struct yaml_collection;
struct yaml_reader;

typedef struct mir_target {
    const mir_tables *tables;
    const char *name;            // as in "for NVPTX"
    const char *version_name;    // what the output format is called, as in "PTX 7.8"
    const char *version_feature; // and the feature that selects a version, as in "+ptx78"
    ir_layout (*default_layout)(slice triple);

    // For a target whose MIR is from after register allocation; NULL for one with virtual registers.
    const struct mir_allocated_syntax *allocated;
} mir_target;

// Allocated code has physical registers only, and keeps its implicit operands, bundles and alignments. Its registers
// come in too many tuples to list, so each is whatever word the target makes of its name, and is of the first class.
typedef struct mir_allocated_syntax {
    bool (*find_register)(slice name, uint32_t *reg); // without its '$'
    void (*print_register)(struct buffer *out, uint32_t reg);
    bool (*read_immediate)(slice text, int64_t *value); // one that is written in words, which start with '.'
    bool (*is_expanded_later)(slice opcode);            // for the message about an opcode that the tables lack

    // What `target-flags(...)` may hold, by a symbol's flag. Flag 0 is none, and any name may be empty.
    const char (*symbol_flags)[24];
    uint8_t symbol_flag_count;

    // The key `machineFunctionInfo`, to and from the function's `target_info`.
    void (*read_function_info)(struct mir_function *function, struct yaml_reader *y,
                               const struct yaml_collection *parent);
    void (*print_function_info)(const struct mir_function *function, struct buffer *out);
} mir_allocated_syntax;

// Every target's first opcodes are those of generic.td.
enum { MIR_OPCODE_PHI, MIR_OPCODE_COPY, MIR_OPCODE_IMPLICIT_DEF, MIR_OPCODE_INLINE_ASM };

enum { MIR_NOT_FOUND = -1 };

static inline slice mir_text(const mir_tables *tables, mir_string string) {
    return (slice){tables->strings + string.offset, string.size};
}

static inline const char *mir_c_string(const mir_tables *tables, mir_string string) {
    return tables->strings + string.offset;
}

enum { MIR_LONGEST_NAME = 160 };

typedef struct mir_spelling {
    char text[MIR_LONGEST_NAME + 1];
} mir_spelling;

mir_spelling mir_spell(const mir_tables *tables, const mir_name *name);

// The text lasts until the end of the full expression.
#define mir_opcode_name(tables, opcode) (mir_spell(tables, &(tables)->opcode_names.names[opcode]).text)

static inline const mir_operand_type *mir_operand_type_of(const mir_tables *tables, const mir_opcode *opcode,
                                                          unsigned index) {
    return &tables->operand_types[tables->operand_lists[opcode->first_operand + index]];
}

// A line for each, or for neighbours of one type.
void mir_describe_operands(const mir_tables *tables, const mir_opcode *opcode, buffer *out);

// The index that `name` has in one of the tables' name tables, or MIR_NOT_FOUND.
static inline int mir_find_name(const mir_tables *tables, const mir_name_table *names, slice name) {
    for (uint32_t i = hash_slice(name) & names->mask; names->slots[i]; i = (i + 1) & names->mask) {
        const mir_name *entry = &names->names[names->slots[i] - 1];
        mir_string suffix = tables->suffixes[entry->suffix];
        if (entry->stem_size + suffix.size == name.size &&
            scan_equal(tables->strings + entry->stem, name.data, entry->stem_size) &&
            scan_equal(tables->strings + suffix.offset, name.data + entry->stem_size, suffix.size))
            return entry->index;
    }
    return MIR_NOT_FOUND;
}

// The choice that covers a mode's value in this field, or NULL.
static inline const mir_choice *mir_find_choice(const mir_tables *tables, const mir_field *field, int64_t mode) {
    const mir_choice *choice = &tables->choices[field->first_choice];
    for (const mir_choice *end = choice + field->choice_count; choice != end; choice++)
        if ((mode & field->mask) >= choice->value && (mode & field->mask) <= choice->last)
            return choice;
    return NULL;
}

static inline mir_versions mir_versions_of(const mir_tables *tables, unsigned processor, unsigned requirement) {
    return tables->versions[processor * tables->requirement_count + requirement];
}

// Whether a choice's name only repeats its number, as a width's does.
bool mir_is_named_by_value(const mir_tables *tables, const mir_choice *choice);

int mir_find_processor(const mir_tables *tables, slice name);

// The flag with that name, or 0.
uint8_t mir_find_symbol_flag(const mir_allocated_syntax *syntax, slice name);

struct suggestion;
void mir_offer_names(const mir_tables *tables, const mir_name_table *names, struct suggestion *near);

#endif
