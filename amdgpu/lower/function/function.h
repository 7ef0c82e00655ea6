// The work on one function.
#ifndef AMDGPU_LOWER_FUNCTION_FUNCTION_H
#define AMDGPU_LOWER_FUNCTION_FUNCTION_H

#include "amdgpu/lower/module.h"
#include "amdgpu/lower/tables.h"
#include "amdgpu/lower/target.h"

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
    buffer *code; // its bytes so far are those from `start` on
    size_t start;
    buffer *text; // a piece of inline assembly
    bool is_checked;

    const mir_block *block;
    mc_symbol **labels;         // by the blocks' indices; NULL for one that nothing names
    mc_symbol *program_counter; // the address that the last S_GETPC_B64 of a long branch gave
    amdgpu_named_registers named;
    bool has_calls;

    amdgpu_mark line;            // the last mark of a source line
    const mir_block *line_block; // that of the last instruction with code
    bool is_past_prologue, is_in_bundle;
} amdgpu_function;

// An instruction as MC, and what MIR says beside that.
typedef struct amdgpu_lowered {
    mc_inst inst;
    const amdgpu_step *steps;
    const mir_operand *callee; // or NULL
    uint32_t fixup_position;   // of the operand that is an expression
    bool names_vcc;            // though MIR has no operand for it
    mc_operand room[AMDGPU_OPERAND_ROOM];
} amdgpu_lowered;

static inline uint32_t amdgpu_offset_in(const amdgpu_function *f) {
    return (uint32_t)(f->code->size - f->start);
}

// function.c

mc_symbol *amdgpu_label_of(amdgpu_function *f, const mir_block *block);

// Adds a symbol to the function's summary, and gives its address with the operand's flag and offset.
const mc_expr *amdgpu_address_of(amdgpu_function *f, const mir_symbol *symbol);

// instruction.c

// False after an error.
bool amdgpu_lower_instr(amdgpu_function *f, const mir_instr *instr, amdgpu_lowered *out);

// Reports what the encoder has refused, at the operand for that field if there is one.
COLD void amdgpu_refuse(const amdgpu_function *f, const mir_instr *instr, const amdgpu_lowered *lowered,
                        amdgpu_field culprit, const char *reason);

// inline_asm.c

void amdgpu_lower_inline_asm(amdgpu_function *f, mir_instr *instr);

// usage.c

// `lowered` is NULL for an instruction that stands for no code of its own.
void amdgpu_note_usage(amdgpu_function *f, const mir_instr *instr, const amdgpu_lowered *lowered);

// Fills in the function's own usage, once all its instructions have been noted.
void amdgpu_sum_usage(amdgpu_function *f);

#endif
