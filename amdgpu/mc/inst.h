// An instruction: its opcode and its encoded words, which are read and written by field.
//
// To make one: find the opcode, begin, set each operand, put the other fields, and finish. A call that can be refused
// gives the reason, or NULL.
#ifndef AMDGPU_MC_INST_H
#define AMDGPU_MC_INST_H

#include "amdgpu/mc/tables.h"
#include "mc/expr.h"

// Registers are numbered as GFX10's source fields have them, on every generation, with the AGPRs after the VGPRs.
enum {
    AMDGPU_FIRST_SGPR = 0,
    AMDGPU_FLAT_SCRATCH = 102, // these two only on GFX9, which has no SGPRs here
    AMDGPU_XNACK_MASK = 104,
    AMDGPU_VCC_LO = 106,
    AMDGPU_VCC_HI = 107,
    AMDGPU_FIRST_TTMP = 108,
    AMDGPU_M0 = 124,
    AMDGPU_NULL = 125,
    AMDGPU_EXEC_LO = 126,
    AMDGPU_EXEC_HI = 127,
    AMDGPU_SHARED_BASE = 235,
    AMDGPU_SHARED_LIMIT = 236,
    AMDGPU_PRIVATE_BASE = 237,
    AMDGPU_PRIVATE_LIMIT = 238,
    AMDGPU_POPS_EXITING_WAVE_ID = 239,
    AMDGPU_VCCZ = 251,
    AMDGPU_EXECZ = 252,
    AMDGPU_SRC_SCC = 253,
    AMDGPU_LDS_DIRECT = 254,
    AMDGPU_FIRST_VGPR = 256,
    AMDGPU_FIRST_AGPR = 512,
};

typedef enum amdgpu_half { AMDGPU_WHOLE, AMDGPU_LOW_HALF, AMDGPU_HIGH_HALF } amdgpu_half;

typedef struct amdgpu_register {
    uint16_t number; // of the first
    uint8_t dwords;  // null and the status registers go for any width
    uint8_t half;
} amdgpu_register;

typedef enum amdgpu_value_kind {
    AMDGPU_IS_REGISTER,
    AMDGPU_IS_BITS,       // all the bits of a constant, as MIR has them, extended in either way
    AMDGPU_IS_INTEGER,    // as in assembly, where 32 bits for a double are its upper half
    AMDGPU_IS_DOUBLE,     // the bits of a number with a point, which is rounded to the operand's type
    AMDGPU_IS_EXPRESSION, // a literal, a branch or an offset that a fixup fills in
    AMDGPU_IS_OFF,
} amdgpu_value_kind;

enum { AMDGPU_WITH_NEG = 1 << 0, AMDGPU_WITH_ABS = 1 << 1, AMDGPU_WITH_SEXT = 1 << 2, AMDGPU_WITH_LIT = 1 << 3 };

typedef struct amdgpu_value {
    uint8_t kind, with;
    amdgpu_register reg;
    union {
        int64_t bits;
        const mc_expr *expr; // it is only kept, so it may be NULL if the caller makes the fixup itself
    };
} amdgpu_value;

typedef enum amdgpu_fixup_kind {
    AMDGPU_NO_FIXUP,
    AMDGPU_FIXUP_LITERAL, // 32 bits, in the last word
    AMDGPU_FIXUP_BRANCH,  // 16 bits at the start: words from the next instruction
} amdgpu_fixup_kind;

enum { AMDGPU_WORD_SIZE = 4, AMDGPU_MOST_WORDS = 5, AMDGPU_MOST_ADDRESSES = 13 };

typedef struct amdgpu_inst {
    const amdgpu_opcode *opcode;
    const amdgpu_opcode *partner; // the second half of VOPD
    uint32_t words[AMDGPU_MOST_WORDS];
    uint8_t word_count; // once it is finished, with the literal
    uint8_t fixup;      // an amdgpu_fixup_kind, for `expr`
    bool has_literal;
    bool has_no_result; // an image is sampled for the sake of the cache alone
    uint8_t spelling;   // how its 16-bit VGPRs were given: a bit for halves, and one for whole registers
    uint8_t banks;      // of the operands that share an ACC bit: a bit for VGPRs, and one for AGPRs
    uint8_t widths[AMDGPU_MOST_OPERANDS]; // of each operand that is a register, in dwords
    uint8_t address_count;                // how many registers or tuples an image's address lists
    uint8_t address_widths[AMDGPU_MOST_ADDRESSES];
    uint8_t literal_widths;                 // of the operands that read it: a bit for one dword, and one for two
    uint8_t scalar_count;                   // of the different scalar registers that it reads
    uint16_t scalars[AMDGPU_MOST_OPERANDS]; // as amdgpu_scalar_key has them
    uint16_t sgpr_end, vgpr_end, agpr_end;  // one more than the highest that was set
    uint32_t literal;
    const mc_expr *expr;
    const char *warning; // about something that llvm-mc takes too, but that can hardly be meant
} amdgpu_inst;

// ---- Opcodes ----

// The opcode that the subtarget has for a mnemonic or an alias, which has no suffix; or NULL.
const amdgpu_opcode *amdgpu_find_opcode(const amdgpu_subtarget *subtarget, slice mnemonic, amdgpu_variant variant);

// The mnemonic's entry, whichever GPUs have it; or NULL.
const amdgpu_name *amdgpu_find_name(slice mnemonic);

static inline slice amdgpu_name_text(const amdgpu_name *name) {
    return (slice){amdgpu_text + name->text, name->size};
}

static inline slice amdgpu_mnemonic(const amdgpu_opcode *opcode) {
    return amdgpu_name_text(&amdgpu_names[opcode->name]);
}

static inline const amdgpu_form *amdgpu_form_of(const amdgpu_opcode *opcode) {
    return &amdgpu_forms[opcode->form];
}

// The first of the form's operands, which are in the order of the assembly syntax.
static inline const amdgpu_operand *amdgpu_operands_of(const amdgpu_opcode *opcode) {
    return &amdgpu_operands[amdgpu_form_of(opcode)->first_operand];
}

static inline const amdgpu_modifier *amdgpu_modifier_of(const amdgpu_form *form, unsigned index) {
    return &amdgpu_modifiers[amdgpu_modifier_lists[form->first_modifier + index]];
}

// Each gives the one for that field, or NULL.
const amdgpu_operand *amdgpu_find_operand(const amdgpu_opcode *opcode, amdgpu_field field);
const amdgpu_modifier *amdgpu_find_modifier(const amdgpu_opcode *opcode, amdgpu_field field);

static inline bool amdgpu_is(const amdgpu_opcode *opcode, amdgpu_trait trait) {
    return amdgpu_property_sets[opcode->properties].traits & AMDGPU_BIT(trait);
}

static inline bool amdgpu_meets(const amdgpu_subtarget *subtarget, unsigned properties) {
    const amdgpu_properties *set = &amdgpu_property_sets[properties];
    return (subtarget->features & (set->needs | set->lacks)) == set->needs;
}

// ---- Making an instruction ----

// Modifiers start as they are when assembly leaves them out.
void amdgpu_begin(amdgpu_inst *inst, const amdgpu_opcode *opcode);

// Adds an AMDGPU_DUAL_Y opcode to an AMDGPU_DUAL_X one.
void amdgpu_add_partner(amdgpu_inst *inst, const amdgpu_opcode *partner);

// `operand` is one of the opcode's or the partner's. This checks class, width and alignment, and chooses between an
// inline constant and a literal. Modifiers and high halves add their bits to NEG, ABS, SEXT and OP_SEL.
const char *amdgpu_set_operand(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, const amdgpu_operand *operand,
                               const amdgpu_value *value);

// An image's address: one tuple, or a list for the encodings that don't need them in sequence.
const char *amdgpu_set_addresses(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, const amdgpu_register *list,
                                 unsigned count);

// Replaces a field. False if the value doesn't fit; a field that the encoding lacks has room only for 0.
bool amdgpu_put(amdgpu_inst *inst, amdgpu_field field, int64_t value);

// 0 for a field that the encoding lacks.
int64_t amdgpu_get(const amdgpu_inst *inst, amdgpu_field field);

// Checks the rules between operands, such as the constant bus, and completes the words. `*culprit` gets the field to
// blame, if there is one.
const char *amdgpu_finish(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, amdgpu_field *culprit);

// Completes the words without the check.
void amdgpu_finish_unchecked(amdgpu_inst *inst);

// Where the bytes that `expr` fills in start.
static inline unsigned amdgpu_fixup_offset(const amdgpu_inst *inst) {
    return inst->fixup == AMDGPU_FIXUP_LITERAL ? AMDGPU_WORD_SIZE * (inst->word_count - 1u) : 0;
}

// What the words don't record, for amdgpu_decode to restore: the width of an image's address, and which of two
// ways of writing them was used. 0 if there is nothing.
uint32_t amdgpu_hint(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst);

// ---- Reading one ----

// True if the bytes start with a valid instruction, which assembles to the same bytes once it is printed.
bool amdgpu_decode(const amdgpu_subtarget *subtarget, slice bytes, uint32_t hint, amdgpu_inst *inst);

// A constant comes as it would be written.
amdgpu_value amdgpu_get_operand(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst,
                                const amdgpu_operand *operand);

// True for a branch; `*distance` gets the bytes from the instruction's start to its target.
bool amdgpu_branch_distance(const amdgpu_inst *inst, int32_t *distance);

#endif
