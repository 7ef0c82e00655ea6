// What the parts of the instruction-set writer share.
#ifndef TABLEGEN_ISA_WRITER_H
#define TABLEGEN_ISA_WRITER_H

#include "tablegen/tables/generator.h"

enum { TG_MOST_GENERATIONS = 8 }; // a word has a bit for each, in a byte

// A set of features or traits, with a bit for each record, in the order in which they are defined.
typedef uint64_t tg_set;

typedef struct tg_properties {
    tg_set needs, lacks, traits;
    const char *effects; // the rest of the row; NULL for none
} tg_properties;

typedef struct tg_gpu {
    uint32_t generation;
    tg_set features;
} tg_gpu;

typedef struct tg_form {
    uint32_t row, encoding_row;
    uint32_t generation, base, last_number;
    tg_properties properties;
} tg_form;

typedef struct tg_isa {
    tg_generator g;
    tg_records features, traits;
    uint32_t generation_count;
    tg_set optional_features; // those that --features can change
    VECTOR(tg_gpu) gpus;
    tg_form **forms; // by record, once it is in the tables
    tg_table places, encodings, operands, modifiers, modifier_lists, form_table, property_sets, candidates;
    tg_pool text;
    map opcodes; // by the indices of an instruction's record and a form's
} tg_isa;

// Goes through a field that is a list of records.
// NOLINTBEGIN(bugprone-macro-parentheses): a declarator can't be put in parentheses
#define tg_for_each_record(item, isa, owner, field)                                                                    \
    for (const tg_value *list_ = tg_get_list(&(isa)->g, owner, field, TG_RECORD), *const *at_ = list_->items; list_;   \
         list_ = NULL)                                                                                                 \
        for (const tg_record *item; at_ != list_->items + list_->count && ((item) = (*at_)->record); at_++)
// NOLINTEND(bugprone-macro-parentheses)

// isa.c

// The C name of a record, and of the one in a field.
const char *tg_isa_name_of(tg_isa *isa, const tg_record *record);
const char *tg_isa_name(tg_isa *isa, const tg_record *record, const char *field);

// The C names of the records in a list, joined by `|`.
const char *tg_isa_flags(tg_isa *isa, const tg_record *record, const char *field);

// A record's Needs and Lacks, and its Traits if it has any.
tg_properties tg_isa_properties(tg_isa *isa, const tg_record *record);

// The row for those properties.
uint32_t tg_isa_share_properties(tg_isa *isa, tg_properties properties);

// names.c

void tg_isa_write_names(tg_isa *isa, buffer *out);

// forms.c

const tg_form *tg_isa_form(tg_isa *isa, const tg_record *form);

// opcodes.c

void tg_isa_write_opcodes(tg_isa *isa, buffer *out);

// After that: the index of the opcode for that form of the instruction, or 0 if no GPU has it.
uint32_t tg_isa_opcode_of(tg_isa *isa, const tg_record *inst, const tg_record *form);

// pseudos.c

void tg_isa_write_pseudos(tg_isa *isa, buffer *out);

#endif
