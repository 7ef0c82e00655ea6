// The work on one function.
#ifndef AMDGPU_LOWER_FUNCTION_FUNCTION_H
#define AMDGPU_LOWER_FUNCTION_FUNCTION_H

#include "amdgpu/lower/dialect.h"
#include "amdgpu/lower/module.h"
#include "amdgpu/lower/plan/plan.h"

// The registers that a function's operands name. Each count is one past the highest.
typedef struct amdgpu_named_registers {
    uint32_t sgprs, vgprs, agprs;
    uint32_t working_vgprs; // leaving out the operands of calls and of instructions that stand for no code
    bool has_vcc;
    bool has_flat_scratch, works_on_flat_scratch; // the second leaves out FLAT instructions' implicit operands
} amdgpu_named_registers;

typedef struct amdgpu_function {
    const amdgpu_module *module;
    mir_function *mir;
    uint32_t number;
    const amdgpu_subtarget *subtarget;
    amdgpu_fragment *fragment;
    amdgpu_usage *usage;
    arena *summary_arena;
    buffer *code, *text; // its bytes so far; a piece of inline assembly
    bool is_checked;

    const mir_block *block;
    mc_symbol **labels;         // by the blocks' indices; NULL for one that nothing names
    mc_symbol *program_counter; // the address that the last S_GETPC_B64 of a long branch gave
    amdgpu_named_registers named;
    bool has_calls;
} amdgpu_function;

// function.c

mc_symbol *amdgpu_label_of(amdgpu_function *f, const mir_block *block);

// Adds a symbol to the function's summary, and gives its address with the operand's flag and offset.
const mc_expr *amdgpu_address_of(amdgpu_function *f, const mir_symbol *symbol);

// encode.c

// Appends the instruction's words to the code. False after an error.
bool amdgpu_encode(amdgpu_function *f, const mir_instr *instr, const amdgpu_plan *plan);

// inline_asm.c

void amdgpu_lower_inline_asm(amdgpu_function *f, mir_instr *instr);

// usage.c

void amdgpu_note_registers(amdgpu_function *f, const mir_instr *instr, const amdgpu_plan *plan);

// For a call that has been encoded.
void amdgpu_note_call(amdgpu_function *f, const mir_instr *instr, const amdgpu_plan *plan);

// Fills in the function's own usage, once all its instructions have been noted.
void amdgpu_sum_usage(amdgpu_function *f);

#endif
