// A plan says how to lower the instructions of one MIR opcode for one subtarget: which of the instruction set's opcodes
// it is, and what becomes of each operand. It is worked out from the name, once.
#ifndef AMDGPU_LOWER_PLAN_PLAN_H
#define AMDGPU_LOWER_PLAN_PLAN_H

#include "amdgpu/mc/internal.h"

typedef enum amdgpu_role {
    AMDGPU_CODE,
    AMDGPU_INLINE_ASM,
    AMDGPU_NO_CODE, // a bundle's header, or the end of a shader that runs on into its epilogue
    AMDGPU_META,    // only tells the compiler something
    AMDGPU_DEBUG,
    AMDGPU_REFUSED,
} amdgpu_role;

typedef enum amdgpu_action {
    AMDGPU_STEP_OPERAND,     // is the opcode's `operand`
    AMDGPU_STEP_FIRST_DWORD, // the same, but MIR names a half of the register, or a pair that starts with it
    AMDGPU_STEP_ADDRESSES,   // stands for as many registers as an image's address is in
    AMDGPU_STEP_MODIFIERS,   // of the source `index`: neg, abs, sext, op_sel and op_sel_hi, as bits
    AMDGPU_STEP_FIELD,       // is the value of `field`
    AMDGPU_STEP_FLAG,        // the same for one bit, where -1 is true as well
    AMDGPU_STEP_POLICY,      // the cache's bits, together; `index` may be the field of one that is left out
    AMDGPU_STEP_ATTRIBUTE,   // these two share a field
    AMDGPU_STEP_CHANNEL,
    AMDGPU_STEP_DPP8_MODE, // what DPP8 has in place of its first source, which tells whether `fi` is on
    AMDGPU_STEP_TIED,      // a register that must be the same as the operand `index`
    AMDGPU_STEP_CALLEE,    // the function that a call goes to, or 0
    AMDGPU_STEP_UNUSED,    // repeats what other operands say, or only matters to the compiler
} amdgpu_action;

// The bits of a source's modifiers. In the first source of VOP3, OP_SEL_HI selects the half of the result.
enum {
    AMDGPU_MODIFIER_NEG = 1,
    AMDGPU_MODIFIER_ABS = 2,
    AMDGPU_MODIFIER_OP_SEL = 4,
    AMDGPU_MODIFIER_OP_SEL_HI = 8,
    AMDGPU_MODIFIER_SEXT = 16,
    AMDGPU_ALL_MODIFIERS = 31,
};

typedef struct amdgpu_step {
    uint8_t action, field, index;
    uint32_t kept_bits; // if not 0, an integer with other bits is cut to these
    const amdgpu_operand *operand;
    const char *name; // LLVM's, for messages
} amdgpu_step;

enum { AMDGPU_MOST_STEPS = 20 };

typedef struct amdgpu_plan {
    amdgpu_role role;
    const char *refusal;
    bool is_call, is_tail_call, is_flat;
    bool uses_vcc; // even if MIR leaves out the implicit operand that says so
    bool has_addresses;
    bool has_op_sel, has_op_sel_hi; // whether those bits of the sources' modifiers count
    uint8_t step_count;

    // Where the operand `half_index` is the high half of a register, the instruction follows this plan instead.
    uint8_t half_index;
    const struct amdgpu_plan *high;

    amdgpu_encoded start; // with the fields that the name settles
    amdgpu_step steps[];  // one for each explicit operand, results first
} amdgpu_plan;

// The bits of a value that the field stores; 0 if the encoding lacks it.
static inline uint32_t amdgpu_mask_of(const amdgpu_encoded *inst, amdgpu_field field) {
    return amdgpu_places[amdgpu_encodings[amdgpu_form_of(inst->opcode)->encoding].places[field]].mask;
}

const amdgpu_plan *amdgpu_make_plan(const amdgpu_subtarget *subtarget, slice name, arena *a);

#endif
