// Writing instructions as text, by running the syntax templates that the table generator compiled.
#ifndef EMIT_TEXT_H
#define EMIT_TEXT_H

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

static inline slice emit_table_text(const mc_tables *tables, mc_text text) {
    return (slice){tables->text + text.offset, text.size};
}

#endif
