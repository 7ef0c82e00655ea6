// What the files of the instruction layer share.
#ifndef AMDGPU_MC_INTERNAL_H
#define AMDGPU_MC_INTERNAL_H

#include "amdgpu/mc/inst.h"

// The codes in a source's field that are not registers.
enum {
    AMDGPU_CODE_ZERO = 128,      // up to 64
    AMDGPU_CODE_MINUS_ONE = 193, // down to -16
    AMDGPU_CODE_MINUS_SIXTEEN = 208,
    AMDGPU_CODE_HALF = 240, // then -0.5, 1, -1, 2, -2, 4, -4 and 1/2pi
    AMDGPU_CODE_INVERSE_TWO_PI = 248,
    AMDGPU_CODE_WIDE_LITERAL = 254, // on a GPU that has no lds_direct
    AMDGPU_CODE_LITERAL = 255,
};

enum {
    AMDGPU_LEAST_INLINE = -16,
    AMDGPU_GREATEST_INLINE = 64,
    AMDGPU_VGPR_COUNT = 256,
    AMDGPU_SGPRS_ON_ANY_GPU = 102,
    AMDGPU_SECOND_HALF_BIT = 4,  // of NEG: the first for the sources of a dual instruction's second half
    AMDGPU_RESULT_BIT = 3,       // of OP_SEL
    AMDGPU_ADDEND_MASK = 1 << 2, // where the addend is the result, this bit of op_sel is written but not stored
    AMDGPU_NO_SADDR = 0x7f,
};

// amdgpu_encoded.spelling
enum { AMDGPU_WITH_HALVES = 1 << 0, AMDGPU_WITH_WHOLES = 1 << 1 };

// amdgpu_encoded.banks, and amdgpu_encoded.literal_widths
enum { AMDGPU_IN_VGPRS = 1 << 0, AMDGPU_IN_AGPRS = 1 << 1 };
enum { AMDGPU_BOTH_WIDTHS = 1 | 2 };

// ---- Fields (encode/encode.c) ----

// Modifiers start as they are when assembly leaves them out.
void amdgpu_begin(amdgpu_encoded *enc, const amdgpu_opcode *opcode, const amdgpu_opcode *partner);

// Replaces a field. False if the value doesn't fit; a field that the encoding lacks has room only for 0.
bool amdgpu_put(amdgpu_encoded *enc, amdgpu_field field, int64_t value);

// 0 for a field that the encoding lacks.
int64_t amdgpu_get(const amdgpu_encoded *enc, amdgpu_field field);

static inline const amdgpu_encoding *amdgpu_encoding_of(const amdgpu_opcode *opcode) {
    return &amdgpu_encodings[amdgpu_form_of(opcode)->encoding];
}

static inline bool amdgpu_has_field(const amdgpu_opcode *opcode, amdgpu_field field) {
    return amdgpu_encoding_of(opcode)->places[field];
}

static inline const amdgpu_place *amdgpu_place_of(const amdgpu_encoded *enc, amdgpu_field field) {
    return &amdgpu_places[amdgpu_encoding_of(enc->opcode)->places[field]];
}

static inline uint32_t amdgpu_rotate_left(uint32_t word, unsigned count) {
    return word << count % 32 | word >> -count % 32;
}

// The stored bits of a field.
static inline uint32_t amdgpu_extract(const uint32_t *words, const amdgpu_place *place) {
    uint32_t value = 0;
    for (const amdgpu_piece *p = place->pieces; p->mask; p++)
        value |= amdgpu_rotate_left((words[p->word] & p->mask) ^ p->inverted, 32u - p->rotation);
    return value;
}

static inline void amdgpu_merge_piece(uint32_t *words, const amdgpu_piece *piece, uint32_t value) {
    words[piece->word] |= (amdgpu_rotate_left(value, piece->rotation) & piece->mask) ^ piece->inverted;
}

// Sets a field's bits and clears none, so that two operands can share a bit.
static inline void amdgpu_merge(uint32_t *words, const amdgpu_place *place, uint32_t value) {
    amdgpu_merge_piece(words, place->pieces, value);
    for (const amdgpu_piece *p = place->pieces + 1; UNLIKELY(p->mask); p++)
        amdgpu_merge_piece(words, p, value);
}

// ---- Operands (encode/operand.c and decode/readback.c) ----

static inline bool amdgpu_is_vector_alu(const amdgpu_form *form) {
    return form->format >= AMDGPU_VOP1 && form->format <= AMDGPU_VINTERP;
}

// An operand's bit in NEG, ABS, SEXT, OP_SEL and ENABLE.
static inline unsigned amdgpu_source_bit(const amdgpu_operand *operand) {
    if (operand->field >= AMDGPU_SRC0_Y && operand->field <= AMDGPU_SRC2_Y)
        return AMDGPU_SECOND_HALF_BIT + operand->field - AMDGPU_SRC0_Y;
    return operand->field == AMDGPU_VDST ? AMDGPU_RESULT_BIT : (unsigned)(operand->field - AMDGPU_SRC0) & 3;
}

static inline uint16_t amdgpu_scalar_key(unsigned number, unsigned dwords) {
    return (uint16_t)(number | dwords << 8);
}

static inline bool amdgpu_reads_scalar(const amdgpu_encoded *enc, unsigned number, unsigned dwords) {
    for (unsigned i = enc->scalar_count; UNLIKELY(i > 0); i--)
        if (enc->scalars[i - 1] == amdgpu_scalar_key(number, dwords))
            return true;
    return false;
}

// A number that assembly may leave out.
static inline bool amdgpu_is_optional(const amdgpu_operand *operand) {
    return operand->kind == AMDGPU_NUMBER && operand->accepts & AMDGPU_TAKES_OFF;
}

// The bits of its field that a list of bits covers.
static inline int64_t amdgpu_listed_bits(const amdgpu_modifier *modifier) {
    int64_t bits = (1 << modifier->count) - 1;
    return modifier->flags & AMDGPU_ENDS_WITH_RESULT ? bits >> 1 | 1 << AMDGPU_RESULT_BIT : bits;
}

// Checks a value against one of the form's operands, and stores it. Modifiers and high halves add their bits to NEG,
// ABS, SEXT and OP_SEL.
const char *amdgpu_set_operand(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc, const amdgpu_operand *operand,
                               const mc_operand *value);

mc_operand amdgpu_get_operand(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc,
                              const amdgpu_operand *operand);

// Adds the last words, once all fields are set.
void amdgpu_complete(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc);

// The rules between operands.
const char *amdgpu_check_rules(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc);

// The dwords that an operand must have, given the other fields; 0 if it must be `off`.
unsigned amdgpu_expected_width(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc,
                               const amdgpu_operand *operand);

// Checks a register or a tuple of an image's address, and notes it in the instruction.
const char *amdgpu_use_address(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc, amdgpu_register reg);

// The reasons for which a message should go on to say what the operand may be.
extern const char amdgpu_wrong_kind[], amdgpu_wrong_width[], amdgpu_out_of_range[];

// ---- Constants (encode/constant.c) ----

typedef struct amdgpu_constant {
    uint32_t code;
    uint64_t literal; // with AMDGPU_CODE_LITERAL or AMDGPU_CODE_WIDE_LITERAL
} amdgpu_constant;

// As that operand of the opcode. It applies the value's neg and abs too. An expression is a literal of 0.
const char *amdgpu_encode_constant(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode,
                                   const amdgpu_operand *operand, const mc_operand *value, amdgpu_constant *constant);

// Why the GPU would read another value from that literal word than the one that was given; or NULL.
const char *amdgpu_literal_objection(amdgpu_type type, const mc_operand *value, uint32_t literal);

// The integer that assembly writes for a literal word.
int64_t amdgpu_literal_value(amdgpu_type type, uint32_t literal);

// What an inline constant's code stands for, or false if it is not one.
bool amdgpu_inline_value(amdgpu_type type, unsigned code, int64_t *bits);

// ---- Images (encode/image.c) ----

unsigned amdgpu_image_data_width(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc);

// An image's address: one tuple, or a list for the encodings that don't need them in sequence.
const char *amdgpu_set_addresses(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc, const amdgpu_register *list,
                                 unsigned count);

// The width of an address that is one tuple, unless the fields imply it; else 0.
unsigned amdgpu_unusual_address_width(const amdgpu_encoded *enc);

// Reads the address, and gives the number of its registers or tuples. `width` is the unusual one, or 0.
unsigned amdgpu_get_addresses(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc, unsigned width,
                              amdgpu_register list[AMDGPU_MOST_ADDRESSES]);

const char *amdgpu_check_image(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc);

// ---- Instructions (inst.c) ----

// With true16, an instruction may still be written as it is without, if all its 16-bit VGPRs are whole.
bool amdgpu_shows_halves(const amdgpu_subtarget *subtarget, const mc_inst *inst);

// An image's address as a list; gives the number of its registers or tuples.
unsigned amdgpu_address_list(const mc_inst *inst, amdgpu_register list[AMDGPU_MOST_ADDRESSES + 1]);

// A compressed export has two registers, which assembly writes twice each and the ENABLE field enables as pairs. This
// takes the export's target and the two.
void amdgpu_compress_export(mc_inst *inst, mc_operand first, mc_operand second);

// ---- Words (opcode.c) ----

static inline slice amdgpu_word_text(const amdgpu_word *word) {
    return (slice){amdgpu_text + word->text, word->size};
}

bool amdgpu_has_word(const amdgpu_subtarget *subtarget, const amdgpu_word *word);

// The subtarget's word, or else one that another GPU has, or else NULL.
const amdgpu_word *amdgpu_find_word(const amdgpu_subtarget *subtarget, amdgpu_word_set set, slice text);

// Empty if the subtarget has none.
slice amdgpu_word_for(const amdgpu_subtarget *subtarget, amdgpu_word_set set, int64_t value);

// The value of a word in AMDGPU_REGISTERS. One with no width goes for any.
static inline amdgpu_register amdgpu_register_of_word(const amdgpu_word *word) {
    return (amdgpu_register){(uint8_t)word->value, (uint8_t)(word->value >> 8), AMDGPU_WHOLE};
}

// Empty unless it is one of the subtarget's registers with a name of its own, such as vcc_lo.
slice amdgpu_name_of_register(const amdgpu_subtarget *subtarget, amdgpu_register reg);

// ---- Notations (syntax/notations/notation.c) ----

static inline bool amdgpu_denies_required_flag(const amdgpu_modifier *modifier, int64_t value) {
    return modifier->notation == AMDGPU_FLAG && modifier->flags & AMDGPU_IS_REQUIRED && !value;
}

// Whether the notation can write that number.
bool amdgpu_is_writable(const amdgpu_subtarget *subtarget, const mc_inst *inst, amdgpu_notation notation,
                        amdgpu_word_set words, int64_t value);

#endif
