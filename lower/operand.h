// MIR operands to MC, and inline assembly to text.
#ifndef LOWER_OPERAND_H
#define LOWER_OPERAND_H

#include "lower/lower.h"

mc_operand lower_symbol_operand(lower_function *f, const mir_operand *operand, bool is_callee);

// Adds a global to the function's summary, and gives its symbol.
const mc_symbol *lower_use_global(lower_function *f, ir_global *global, bool is_callee);

// Stack objects are gone by now, unless the function is damaged.
static inline mc_operand lower_operand(lower_function *f, const mir_operand *operand, bool is_callee) {
    if (operand->kind == MIR_OPERAND_VIRTUAL)
        return (mc_operand){.kind = MC_OPERAND_REGISTER, .reg = f->registers[operand->reg]};
    if (operand->kind == MIR_OPERAND_INTEGER)
        return (mc_operand){.kind = MC_OPERAND_INTEGER, .integer = operand->integer};
    switch (operand->kind) {
    case MIR_OPERAND_PHYSICAL:
        return (mc_operand){.kind = MC_OPERAND_REGISTER, .reg = operand->reg};
    case MIR_OPERAND_FLOAT:
        return (mc_operand){.kind = MC_OPERAND_FLOAT, .format = operand->format, .bits = operand->bits};
    case MIR_OPERAND_BLOCK:
        return (mc_operand){.kind = MC_OPERAND_LABEL, .label = operand->block->number};
    case MIR_OPERAND_GLOBAL:
    case MIR_OPERAND_EXTERNAL:
        return lower_symbol_operand(f, operand, is_callee);
    default:
        return (mc_operand){.kind = MC_OPERAND_NONE};
    }
}

// Writes the text with its operands filled in.
void lower_inline_asm(lower_function *f, mir_instr *instr);

#endif
