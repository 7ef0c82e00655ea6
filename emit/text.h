// Writing instructions as text, by running the syntax templates that the table generator compiled.
#ifndef EMIT_TEXT_H
#define EMIT_TEXT_H

#include <assert.h>

#include "mc/target.h"

typedef struct emit_text {
    const mc_target *target;
    buffer *out;
    const void *context; // for the target's write_operand
} emit_text;

// The instruction has the operands that its opcode describes, and each mode has a value that a choice covers.
void emit_instruction(const emit_text *writer, const mc_inst *inst);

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

static inline slice emit_table_text(const mc_tables *tables, mc_text text) {
    return (slice){tables->text + text.offset, text.size};
}

#endif
