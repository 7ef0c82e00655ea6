// AMDGPU's instructions as `mc_inst`s, and the way between those and their words.
//
// `opcode` is an index in amdgpu_opcodes; a dual instruction has its second half's in the upper 16 bits. The operands
// are:
//
//   1. those of the opcode's form, in the order of the assembly syntax, and then those of a second half;
//   2. in any order, modifiers, each of which is an integer whose `flags` name its field, and the second and later
//      registers of an image's list of addresses. A modifier that is left out is as assembly would leave it.
#ifndef AMDGPU_MC_INST_H
#define AMDGPU_MC_INST_H

#include <assert.h>

#include "amdgpu/mc/tables.h"
#include "mc/inst.h"

// ---- Registers ----

// Registers are numbered as the source fields have them, with the AGPRs after the VGPRs; but m0 and null are as on
// GFX10, on every GPU. td/words.td has those that aren't here.
enum {
    AMDGPU_FIRST_SGPR = 0,
    AMDGPU_VCC_LO = 106,
    AMDGPU_VCC_HI = 107,
    AMDGPU_M0 = 124,
    AMDGPU_NULL = 125,
    AMDGPU_EXEC_LO = 126,
    AMDGPU_EXEC_HI = 127,
    AMDGPU_FLAT_SCRATCH_BASE = 230,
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

// The parts of a physical mc_register.
typedef struct amdgpu_register {
    uint16_t number; // of the first
    uint8_t dwords;  // null and the status registers go for any width
    uint8_t half;
} amdgpu_register;

static inline mc_register amdgpu_pack_register(amdgpu_register reg) {
    return reg.number | (uint32_t)reg.dwords << 16 | (uint32_t)reg.half << 24;
}

static inline amdgpu_register amdgpu_unpack_register(mc_register word) {
    return (amdgpu_register){(uint16_t)word, (uint8_t)(word >> 16), (uint8_t)(word >> 24)};
}

static inline mc_operand amdgpu_register_operand(amdgpu_register reg) {
    return mc_register_operand(amdgpu_pack_register(reg));
}

// ---- Operands ----

// `off` is MC_OPERAND_NONE. A float is a double, which is rounded to the operand's type. An expression is a literal or
// a branch's target, which a fixup fills in. These are the flags of a form's operand.
enum {
    AMDGPU_WITH_NEG = 1 << 0,
    AMDGPU_WITH_ABS = 1 << 1,
    AMDGPU_WITH_SEXT = 1 << 2,
    AMDGPU_WITH_LIT = 1 << 3, // it takes the literal word even if it could be inline
    // The integer is all the bits of the constant, as MIR has them, extended in either way. Without this it is as in
    // assembly, where 32 bits for a double are its upper half.
    AMDGPU_AS_BITS = 1 << 4,
    AMDGPU_WITH_LIT64 = 1 << 5, // it takes a literal of two words, and an integer is all its bits
};

enum { AMDGPU_MOST_ADDRESSES = 13, AMDGPU_PARTNER_SHIFT = 16 };

// The array of any instruction's operands needs no more than this.
enum { AMDGPU_OPERAND_ROOM = AMDGPU_MOST_OPERANDS + AMDGPU_MOST_ADDRESSES + AMDGPU_MOST_MODIFIERS };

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

// The bits of a field's value that the opcode's encoding stores; 0 if it lacks the field.
static inline uint32_t amdgpu_field_mask(const amdgpu_opcode *opcode, amdgpu_field field) {
    return amdgpu_places[amdgpu_encodings[amdgpu_form_of(opcode)->encoding].places[field]].mask;
}

// A field's value where an instruction doesn't set it.
int64_t amdgpu_initial_value(const amdgpu_opcode *opcode, amdgpu_field field);

static inline const amdgpu_properties *amdgpu_properties_of(const amdgpu_opcode *opcode) {
    return &amdgpu_property_sets[opcode->properties];
}

static inline bool amdgpu_is(const amdgpu_opcode *opcode, amdgpu_trait trait) {
    return amdgpu_properties_of(opcode)->traits & AMDGPU_BIT(trait);
}

static inline bool amdgpu_meets(const amdgpu_subtarget *subtarget, unsigned properties) {
    const amdgpu_properties *set = &amdgpu_property_sets[properties];
    return (subtarget->features & (set->needs | set->lacks)) == set->needs;
}

static inline bool amdgpu_has_opcode(const amdgpu_subtarget *subtarget, unsigned index) {
    const uint16_t *firsts = &amdgpu_first_opcodes[subtarget->generation];
    return index >= firsts[0] && index < firsts[1] && amdgpu_meets(subtarget, amdgpu_opcodes[index].properties);
}

// ---- Instructions ----

static inline const amdgpu_opcode *amdgpu_opcode_of(const mc_inst *inst) {
    return &amdgpu_opcodes[(uint16_t)inst->opcode];
}

static inline bool amdgpu_is_first_half(const amdgpu_opcode *opcode) {
    return amdgpu_form_of(opcode)->variant == AMDGPU_DUAL_X;
}

// The second half of a dual instruction, or NULL.
static inline const amdgpu_opcode *amdgpu_partner_of(const mc_inst *inst) {
    return inst->opcode >> AMDGPU_PARTNER_SHIFT ? &amdgpu_opcodes[inst->opcode >> AMDGPU_PARTNER_SHIFT] : NULL;
}

// The one whose modifiers end the instruction's text.
static inline const amdgpu_opcode *amdgpu_last_half_of(const mc_inst *inst) {
    return amdgpu_partner_of(inst) ? amdgpu_partner_of(inst) : amdgpu_opcode_of(inst);
}

// Gives the instruction its opcode, and a place for each operand of the form, which the caller then fills.
static inline void amdgpu_start(mc_inst *inst, const amdgpu_opcode *opcode) {
    inst->opcode = (uint32_t)(opcode - amdgpu_opcodes);
    inst->operand_count = amdgpu_form_of(opcode)->operand_count;
}

// The same for an AMDGPU_DUAL_Y opcode after an AMDGPU_DUAL_X one, before any modifier is added.
static inline void amdgpu_add_partner(mc_inst *inst, const amdgpu_opcode *partner) {
    inst->opcode |= (uint32_t)(partner - amdgpu_opcodes) << AMDGPU_PARTNER_SHIFT;
    inst->operand_count += amdgpu_form_of(partner)->operand_count;
}

static inline void amdgpu_append(mc_inst *inst, mc_operand operand) {
    assert(inst->operand_count < AMDGPU_OPERAND_ROOM);
    inst->operands[inst->operand_count++] = operand;
}

// It may be any field of the encoding, even one that assembly has no modifier for. Bits in NEG, ABS, SEXT and OP_SEL
// are added to those that the operands' flags and halves set; any other field is replaced.
static inline void amdgpu_add_modifier(mc_inst *inst, amdgpu_field field, int64_t value) {
    amdgpu_append(inst, (mc_operand){.kind = MC_OPERAND_INTEGER, .flags = (uint8_t)field, .integer = value});
}

// How many operands come before the modifiers.
static inline unsigned amdgpu_positional_count(const mc_inst *inst) {
    const amdgpu_opcode *partner = amdgpu_partner_of(inst);
    return amdgpu_form_of(amdgpu_opcode_of(inst))->operand_count +
           (partner ? amdgpu_form_of(partner)->operand_count : 0u);
}

// The operand of the form, or of a second half's, that goes in that field; or NULL.
const mc_operand *amdgpu_operand_in(const mc_inst *inst, amdgpu_field field);

// A modifier's value, or `otherwise` if the instruction leaves it out.
int64_t amdgpu_modifier_in(const mc_inst *inst, amdgpu_field field, int64_t otherwise);

// Whether the value takes a literal as that operand of the opcode.
bool amdgpu_is_literal(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode, const amdgpu_operand *operand,
                       const mc_operand *value);

// An assembler takes no symbol for a 16-bit float, nor for a 64-bit constant whose literal has 32 bits.
bool amdgpu_can_wait_for_symbol(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode,
                                const amdgpu_operand *operand);

// ---- Encoding and decoding ----

typedef enum amdgpu_fixup_kind {
    AMDGPU_NO_FIXUP,
    AMDGPU_FIXUP_LITERAL, // in the last word, or the last two
    AMDGPU_FIXUP_BRANCH,  // 16 bits at the start: words from the next instruction
} amdgpu_fixup_kind;

enum { AMDGPU_WORD_SIZE = 4, AMDGPU_MOST_WORDS = 5 };

// An instruction's words, and what the encoder noted while it made them.
typedef struct amdgpu_encoded {
    const amdgpu_opcode *opcode, *partner;
    uint32_t words[AMDGPU_MOST_WORDS];
    uint8_t word_count; // with the literal
    uint8_t fixup;      // an amdgpu_fixup_kind, for `expr`
    uint8_t literal_words;
    uint16_t sgpr_end, vgpr_end, agpr_end; // one more than the highest that it names
    const mc_expr *expr;

    // Why the words wouldn't do what the instruction says, though llvm-mc makes them too; or NULL. The caller reports
    // this as an error unless the user has turned checks off.
    const char *objection;
    // After a refusal or an objection: the amdgpu_field to blame, if there is one, and the form's operand if it was
    // that one alone which didn't fit.
    uint8_t culprit;
    const amdgpu_operand *misfit;

    // The rest is the encoder's own.
    bool has_no_result;        // an image is sampled for the sake of the cache alone
    bool has_unsigned_literal; // though the operand is signed
    uint8_t spelling;          // how its 16-bit VGPRs were given: a bit for halves, and one for whole registers
    uint8_t banks;             // of the operands that share an ACC bit: a bit for VGPRs, and one for AGPRs
    uint8_t widths[AMDGPU_MOST_OPERANDS]; // of each operand that is a register, in dwords
    uint8_t address_count;                // how many registers or tuples an image's address lists
    uint8_t address_widths[AMDGPU_MOST_ADDRESSES];
    uint8_t literal_widths;                 // of the operands that read it: a bit for one dword, and one for two
    uint8_t scalar_count;                   // of the different scalar registers that it reads
    uint16_t scalars[AMDGPU_MOST_OPERANDS]; // as amdgpu_scalar_key has them
    uint64_t literal;
} amdgpu_encoded;

// Checks each operand's class, width, alignment and range, and chooses between inline constants and the literal. Gives
// the reason for a refusal, or NULL.
const char *amdgpu_encode_unchecked(const amdgpu_subtarget *subtarget, const mc_inst *inst, amdgpu_encoded *enc);

// The same, and checks the rules between operands too, such as the constant bus.
const char *amdgpu_encode_inst(const amdgpu_subtarget *subtarget, const mc_inst *inst, amdgpu_encoded *enc);

// Where the bytes that `expr` fills in start.
static inline unsigned amdgpu_fixup_offset(const amdgpu_encoded *enc) {
    return enc->fixup == AMDGPU_FIXUP_LITERAL ? AMDGPU_WORD_SIZE * (unsigned)(enc->word_count - enc->literal_words) : 0;
}

// What the words don't record, for amdgpu_decode to restore: the width of an image's address, and which of two
// ways of writing them was used. 0 if there is nothing.
uint32_t amdgpu_hint(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc);

// True if the bytes start with a valid instruction. The caller gives `inst` its array of AMDGPU_OPERAND_ROOM operands.
// `*enc` is what it encodes to, which is those bytes again. A constant comes as it would be written in assembly.
bool amdgpu_decode(const amdgpu_subtarget *subtarget, slice bytes, uint32_t hint, mc_inst *inst, amdgpu_encoded *enc);

// How many of the bytes the GPU would take as one instruction, whether it is valid or not: at least a word's.
size_t amdgpu_instruction_size(const amdgpu_subtarget *subtarget, slice bytes);

// True for a branch by a number; `*distance` gets the bytes from the instruction's start to its target.
bool amdgpu_branch_distance(const mc_inst *inst, int32_t *distance);

#endif
