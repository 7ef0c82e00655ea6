// Printing an mc_inst by its opcode's syntax, which the table generator has compiled to steps (see mc/tables.h).
#ifndef EMIT_TEXT_H
#define EMIT_TEXT_H

#include "mc/target.h"

typedef struct emit_text {
    const mc_target *target;
    buffer *out;
    uint32_t function_number; // the function's place in the module, which is part of each block's label
} emit_text;

// The instruction has at least the operands that its opcode describes, and each mode is an integer that one of its
// choices covers.
void emit_inst(const emit_text *writer, const mc_inst *inst);

// One operand in the plain format.
void emit_operand(const emit_text *writer, const mc_operand *operand);

// A base and the offset after it, as in "%rd1+8". An offset of 0 is left out.
void emit_address(const emit_text *writer, const mc_operand parts[static 2]);

static inline slice emit_table_text(const mc_tables *tables, mc_text text) {
    return (slice){tables->text + text.offset, text.size};
}

#endif
