// The pieces with which a target runs its compiled syntax templates. They write through a bare pointer, and copy text
// in whole blocks, past its end: the tables are padded for that, and the caller reserves room for it.
#ifndef EMIT_TEXT_H
#define EMIT_TEXT_H

#include <assert.h>

#include "mc/target.h"

typedef struct emit_text {
    const mc_target *target;
    buffer *out;
    const void *context; // for the target's write_operand
} emit_text;

// One operand in the plain format.
void emit_operand(const emit_text *writer, const mc_operand *operand);

enum { EMIT_PLAIN_ROOM = MC_TEXT_PADDING + NUMBER_MAX_LENGTH }; // also covers the overshoot of a copy

static inline char *emit_register(const mc_tables *tables, char *out, mc_register reg) {
    uint32_t class_number = reg >> MC_CLASS_SHIFT, number = reg & MC_LAST_REGISTER_NUMBER;
    mc_text name = class_number ? tables->classes[class_number - 1].prefix : tables->registers[number];
    assert(name.size <= MC_TEXT_PADDING);
    out = (char *)memcpy(out, tables->text + name.offset, MC_TEXT_PADDING) + name.size;
    return class_number ? number_write_unsigned(out, number) : out;
}

// A register or an integer, into EMIT_PLAIN_ROOM bytes. Gives the end, or NULL for what the target must write.
static ALWAYS_INLINE char *emit_plain(const mc_tables *tables, char *out, const mc_operand *operand) {
    if (operand->kind == MC_OPERAND_REGISTER)
        return emit_register(tables, out, operand->reg);
    return operand->kind == MC_OPERAND_INTEGER ? number_write_signed(out, operand->integer) : NULL;
}

static ALWAYS_INLINE char *emit_copy(char *out, const char *text, size_t size) {
    memcpy(out, text, MC_TEXT_PADDING);
    for (size_t done = MC_TEXT_PADDING; UNLIKELY(done < size); done += MC_TEXT_PADDING)
        memcpy(out + done, text + done, MC_TEXT_PADDING);
    return out + size;
}

// Some choice of the field must cover the mode.
static inline mc_text emit_choice(const mc_tables *tables, unsigned field_index, int64_t mode) {
    const mc_field *field = &tables->fields[field_index];
    const mc_choice *choice = &tables->choices[field->first_choice];
    while ((mode & field->mask) > choice->last || (mode & field->mask) < choice->value)
        choice++;
    assert(choice < &tables->choices[field->first_choice + field->choice_count]);
    return choice->text;
}

// A virtual register's name, spelt out once for all its uses.
typedef struct emit_name {
    char text[MC_TEXT_PADDING - 1];
    uint8_t size;
} emit_name;

// The writer of the number may go past `name`, into the next of its array; so there must be EMIT_SPARE_NAMES after it.
enum { EMIT_SPARE_NAMES = EMIT_PLAIN_ROOM / sizeof(emit_name) };

static inline void emit_spell_name(const mc_tables *tables, emit_name *name, unsigned class_index, uint32_t number) {
    mc_text prefix = tables->classes[class_index].prefix;
    char *text = memcpy(name, tables->text + prefix.offset, sizeof *name);
    size_t size = (size_t)(number_write_unsigned(text + prefix.size, number) - text);
    assert(size <= sizeof name->text);
    name->size = (uint8_t)size;
}

static ALWAYS_INLINE char *emit_copy_name(char *out, const emit_name *name) {
    return (char *)memcpy(out, name, sizeof *name) + name->size;
}

static inline slice emit_table_text(const mc_tables *tables, mc_text text) {
    return (slice){tables->text + text.offset, text.size};
}

#endif
