// What a target tells the MIR layer, and look-ups in its tables.
#ifndef MIR_TARGET_H
#define MIR_TARGET_H

#include "ir/type.h"
#include "mir/tables.h"
#include "support/table/hash.h"
#include "support/text/scan.h"

typedef struct mir_target {
    const mir_tables *tables;
    const char *name;            // as in "for NVPTX"
    const char *version_name;    // what the output format is called, as in "PTX 7.8"
    const char *version_feature; // and the feature that selects a version, as in "+ptx78"
    ir_layout (*default_layout)(slice triple);
    const struct mir_dialect *dialect; // NULL if the tables have every name
} mir_target;

// Every target's first opcodes are those of generic.td.
enum { MIR_OPCODE_PHI, MIR_OPCODE_COPY, MIR_OPCODE_IMPLICIT_DEF, MIR_OPCODE_INLINE_ASM };

enum { MIR_NOT_FOUND = -1 };

static inline slice mir_text(const mir_tables *tables, mir_string string) {
    return (slice){tables->strings + string.offset, string.size};
}

static inline const char *mir_c_string(const mir_tables *tables, mir_string string) {
    return tables->strings + string.offset;
}

static inline const char *mir_opcode_name(const mir_tables *tables, unsigned opcode) {
    return mir_c_string(tables, tables->opcodes[opcode].name);
}

static inline const mir_operand_type *mir_operand_type_of(const mir_tables *tables, const mir_opcode *opcode,
                                                          unsigned index) {
    return &tables->operand_types[tables->operand_lists[opcode->first_operand + index]];
}

// The index that `name` has in one of the tables' name tables, or MIR_NOT_FOUND.
static inline int mir_find_name(const mir_tables *tables, const mir_name_table *names, slice name) {
    for (uint32_t i = hash_slice(name) & names->mask; names->slots[i].size; i = (i + 1) & names->mask) {
        const mir_name_slot *slot = &names->slots[i];
        if (slot->size == name.size && scan_equal(tables->strings + slot->offset, name.data, name.size))
            return slot->index;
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

struct suggestion;
void mir_offer_names(const mir_tables *tables, const mir_name_table *names, struct suggestion *near);

#endif
