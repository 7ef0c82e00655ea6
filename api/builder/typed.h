// Typed operations are IR, built among a function's machine instructions. A run is those that follow each other: a
// block of IR outside the function, for which an instruction of MIR holds the place. When the function ends, lift.c
// makes one function of IR of both kinds.
//
// Each result has a register, so that instructions by opcode can use it. In a run, a register that no typed operation
// has made is read or written by an IR_FORWARD, with its number as `index` and for a write the value as its operand.
#ifndef API_BUILDER_TYPED_H
#define API_BUILDER_TYPED_H

#include "api/builder/builder.h"
#include "ir/bits.h"

typedef struct builder_register {
    ir_value *value; // if it has only one
    ir_value *room;  // an alloca, if it is a variable
    uint32_t writes; // more than one makes it a variable
} builder_register;

static inline bool builder_holds_run(const mir_instr *instr) {
    return instr && instr->opcode == MIR_OPCODE_IMPLICIT_DEF && instr->operands->kind == MIR_OPERAND_METADATA;
}

builder_register *builder_register_of(mcl_builder *b, uint32_t reg);

// Gives the IR's builder, at the end of the current block.
ir_builder *builder_begin_typed(mcl_builder *b);

const ir_type *builder_ir_type(mcl_builder *b, mcl_type type);
ir_value *builder_typed(mcl_builder *b, mcl_type type, mcl_value value);

// What a register holds as a value of that type, which takes the same class of register.
ir_value *builder_read_as(ir_builder *ir, ir_value *held, const ir_type *type);

// Puts a value in a new register.
mcl_value builder_give(mcl_builder *b, mcl_type type, ir_value *value);

ir_value *builder_call_intrinsic(mcl_builder *b, slice name, const ir_type *type, ir_value *const *arguments,
                                 uint32_t count);

#endif
