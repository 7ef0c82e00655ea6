// What the files of the instruction layer share.
#ifndef AMDGPU_ISA_INTERNAL_H
#define AMDGPU_ISA_INTERNAL_H

#include "amdgpu/isa/inst.h"

// The codes in a source's field that are not registers.
enum {
    AMDGPU_CODE_ZERO = 128,      // up to 64
    AMDGPU_CODE_MINUS_ONE = 193, // down to -16
    AMDGPU_CODE_MINUS_SIXTEEN = 208,
    AMDGPU_CODE_HALF = 240, // then -0.5, 1, -1, 2, -2, 4, -4 and 1/2pi
    AMDGPU_CODE_INVERSE_TWO_PI = 248,
    AMDGPU_CODE_LITERAL = 255,
};

enum {
    AMDGPU_LEAST_INLINE = -16,
    AMDGPU_GREATEST_INLINE = 64,
    AMDGPU_VGPR_COUNT = 256,
    AMDGPU_TTMP_COUNT = 16,
    AMDGPU_RESULT_BIT = 3,       // of OP_SEL
    AMDGPU_ADDEND_MASK = 1 << 2, // where the addend is the result, this bit of op_sel is written but not stored
    AMDGPU_NO_SADDR_ON_GFX9 = 0x7f,
};

// amdgpu_inst.spelling
enum { AMDGPU_WITH_HALVES = 1 << 0, AMDGPU_WITH_WHOLES = 1 << 1 };

// With true16, an instruction may still be written as it is without, if all its 16-bit operands are.
static inline bool amdgpu_shows_halves(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst) {
    return amdgpu_has(subtarget, AMDGPU_TRUE16) && inst->spelling != AMDGPU_WITH_WHOLES;
}

// ---- Fields ----

static inline const amdgpu_encoding *amdgpu_encoding_of(const amdgpu_opcode *opcode) {
    return &amdgpu_encodings[amdgpu_form_of(opcode)->encoding];
}

static inline const amdgpu_place *amdgpu_place_of(const amdgpu_inst *inst, amdgpu_field field) {
    return &amdgpu_places[amdgpu_encoding_of(inst->opcode)->places[field]];
}

// The stored bits of a field.
static inline uint32_t amdgpu_extract(const uint32_t *words, const amdgpu_place *place) {
    uint32_t value = 0;
    for (const amdgpu_piece *p = place->pieces; p < place->pieces + AMDGPU_MOST_PIECES && p->width; p++) {
        uint32_t bits = words[p->position / 32] >> p->position % 32;
        value |= ((p->is_inverted ? ~bits : bits) & ((1u << p->width) - 1)) << p->shift;
    }
    return value;
}

// Sets a field's bits and clears none, so that two operands can share a bit.
static inline void amdgpu_merge(uint32_t *words, const amdgpu_place *place, uint32_t value) {
    for (const amdgpu_piece *p = place->pieces; p < place->pieces + AMDGPU_MOST_PIECES && p->width; p++)
        words[p->position / 32] |= ((p->is_inverted ? ~value : value) >> p->shift & ((1u << p->width) - 1))
                                   << p->position % 32;
}

// ---- Operands (operand.c) ----

static inline unsigned amdgpu_sgpr_count(const amdgpu_subtarget *subtarget) {
    return subtarget->generation == AMDGPU_GFX9 ? AMDGPU_FLAT_SCRATCH : AMDGPU_VCC_LO;
}

static inline bool amdgpu_is_vector_alu(const amdgpu_form *form) {
    return form->format >= AMDGPU_VOP1 && form->format <= AMDGPU_VINTERP;
}

// Where amdgpu_inst.widths has an operand. The partner's come after the most that the first half can have.
static inline unsigned amdgpu_operand_index(const amdgpu_inst *inst, const amdgpu_operand *operand) {
    size_t index = (size_t)(operand - amdgpu_operands_of(inst->opcode));
    if (LIKELY(!inst->partner) || index < amdgpu_form_of(inst->opcode)->operand_count)
        return (unsigned)index;
    return AMDGPU_MOST_OPERANDS / 2 + (unsigned)(operand - amdgpu_operands_of(inst->partner));
}

// The dwords that an operand must have, given the other fields; 0 if it must be `off`.
unsigned amdgpu_expected_width(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst,
                               const amdgpu_operand *operand);

// Checks a tuple's place among the registers, and notes it in the instruction.
const char *amdgpu_use_vectors(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, uint32_t accepts,
                               amdgpu_register reg);

// The reasons for which a message should go on to say what the operand may be.
extern const char amdgpu_wrong_kind[], amdgpu_wrong_width[], amdgpu_out_of_range[];

// ---- Constants (constant.c) ----

typedef struct amdgpu_constant {
    uint32_t code;
    uint32_t literal; // with AMDGPU_CODE_LITERAL
} amdgpu_constant;

// Applies the value's neg and abs too.
const char *amdgpu_encode_constant(amdgpu_type type, const amdgpu_value *value, amdgpu_constant *constant);

// What an inline constant's code stands for, or false if it is not one.
bool amdgpu_inline_value(amdgpu_type type, unsigned code, int64_t *bits);

// ---- Images (image.c) ----

unsigned amdgpu_image_data_width(const amdgpu_inst *inst);

// The width of an address that is one tuple, unless the fields imply it; else 0.
unsigned amdgpu_unusual_address_width(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst);

// Reads the address, and gives the number of its registers or tuples. `width` is the unusual one, or 0.
unsigned amdgpu_get_addresses(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst, unsigned width,
                              amdgpu_register list[AMDGPU_MOST_ADDRESSES]);

const char *amdgpu_check_image(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst, amdgpu_field *culprit);

// ---- Words (opcode.c) ----

static inline slice amdgpu_word_text(const amdgpu_word *word) {
    return (slice){amdgpu_text + word->text, word->size};
}

bool amdgpu_has_word(const amdgpu_subtarget *subtarget, const amdgpu_word *word);

// The subtarget's word, or else one that another GPU has, or else NULL.
const amdgpu_word *amdgpu_find_word(const amdgpu_subtarget *subtarget, amdgpu_word_set set, slice text);

// Empty if the subtarget has none.
slice amdgpu_word_for(const amdgpu_subtarget *subtarget, amdgpu_word_set set, int64_t value);

// ---- Notations (syntax/notation.c) ----

// Whether the notation can write that number.
bool amdgpu_is_writable(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst, amdgpu_notation notation,
                        amdgpu_word_set words, int64_t value);

#endif
