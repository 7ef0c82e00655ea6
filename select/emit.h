// Writing legal IR as MIR: what the target's own part of that has to work with.
#ifndef SELECT_EMIT_H
#define SELECT_EMIT_H

#include "select/select.h"

struct select_emitter {
    selector *selector;
    mir_function *mir;
    mir_block *block;      // instructions go at its end, or before its branches once it has those
    const ir_value *value; // that is being written
    uint32_t *registers;   // by id: a value's own, or the first of a tuple's
    uint32_t location;     // as an instruction has it
    uint32_t table_count;
};

mir_function *select_emit(selector *s, const mir_module *module, const mir_definition *definition);

// An instruction whose operands the caller fills in, and then adds. Whatever those need comes before it.
mir_instr *select_begin(select_emitter *e, unsigned opcode, uint32_t operand_count);
void select_add(select_emitter *e, mir_instr *instr);

// A new register as a result. The first for the value that is being written is `is_first`; a tuple's follow in a row.
mir_operand select_result(select_emitter *e, const ir_type *type, bool is_first);

// A value as the operand `index` of an instruction: a constant if that takes it, or else a register.
void select_set_source(select_emitter *e, mir_instr *instr, uint32_t index, ir_value *value);
mir_operand select_in_register(select_emitter *e, ir_value *value);
mir_operand select_symbol(const select_emitter *e, ir_symbol symbol);

// An address as that operand and the next.
void select_set_address(select_emitter *e, mir_instr *instr, uint32_t index, ir_value *base, int64_t offset);

static inline mir_operand select_block(const select_emitter *e, const ir_block *block) {
    return (mir_operand){.kind = MIR_OPERAND_BLOCK, .block = e->mir->blocks.items[block->index]};
}

// The value whose register another is in.
static inline ir_value *select_bearer(ir_value *value) {
    return value->op == IR_BITCAST ? value->operands[0] : value;
}

#endif
