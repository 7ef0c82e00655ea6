// Words to an instruction. A candidate opcode is right if building it from the fields that it would have gives the same
// words, so whatever is decoded also assembles.
#include "amdgpu/mc/internal.h"
#include "support/bytes.h"

// A hint has the width of an image's address in its low byte, then a bit for 16-bit operands that are written whole
// under true16, one for an image with `off` as its result, and then the variant, where an earlier one has the same
// words.
enum { HINT_WIDTH = 0xff, HINT_WHOLES = 0x100, HINT_NO_RESULT = 0x200, HINT_VARIANT_SHIFT = 10 };

static bool has_earlier_twin(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst) {
    amdgpu_variant variant = amdgpu_form_of(inst->opcode)->variant;
    if ((variant != AMDGPU_SGPR_OFFSET && variant != AMDGPU_BOTH_OFFSETS) || subtarget->generation == AMDGPU_GFX9)
        return false;
    const amdgpu_operand *soffset = amdgpu_find_operand(inst->opcode, AMDGPU_SOFFSET);
    return amdgpu_get_operand(subtarget, inst, soffset).reg.number == AMDGPU_NULL ||
           (variant == AMDGPU_BOTH_OFFSETS && amdgpu_get(inst, AMDGPU_OFFSET) == 0);
}

uint32_t amdgpu_hint(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst) {
    if (inst->address_count)
        return amdgpu_unusual_address_width(subtarget, inst) | (inst->has_no_result ? HINT_NO_RESULT : 0);
    if (inst->spelling == AMDGPU_WITH_WHOLES && amdgpu_has(subtarget, AMDGPU_TRUE16))
        return HINT_WHOLES;
    return has_earlier_twin(subtarget, inst) ? (uint32_t)amdgpu_form_of(inst->opcode)->variant << HINT_VARIANT_SHIFT
                                             : 0;
}

// The first opcode that is not before this encoding and number.
static const amdgpu_opcode *first_opcode(unsigned encoding, unsigned number) {
    uint32_t low = 1, high = amdgpu_opcode_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        unsigned found = amdgpu_form_of(&amdgpu_opcodes[middle])->encoding;
        if (found < encoding || (found == encoding && amdgpu_opcodes[middle].number < number))
            low = middle + 1;
        else
            high = middle;
    }
    return &amdgpu_opcodes[low];
}

static bool is_candidate(const amdgpu_opcode *opcode, unsigned encoding, unsigned number) {
    return opcode < amdgpu_opcodes + amdgpu_opcode_count && amdgpu_form_of(opcode)->encoding == encoding &&
           opcode->number == number;
}

static bool copy_operands(const amdgpu_subtarget *subtarget, const amdgpu_inst *raw, const amdgpu_opcode *opcode,
                          uint32_t hint, amdgpu_inst *inst) {
    const amdgpu_operand *operand = amdgpu_operands_of(opcode), *end = operand + amdgpu_form_of(opcode)->operand_count;
    for (; operand < end; operand++) {
        if (operand->kind == AMDGPU_ADDRESSES) {
            amdgpu_register list[AMDGPU_MOST_ADDRESSES];
            unsigned count = amdgpu_get_addresses(subtarget, raw, hint & HINT_WIDTH, list);
            if (amdgpu_set_addresses(subtarget, inst, list, count))
                return false;
            continue;
        }
        amdgpu_value value = amdgpu_get_operand(subtarget, raw, operand);
        if (operand->kind == AMDGPU_NUMBER &&
            !amdgpu_is_writable(subtarget, raw, operand->type, AMDGPU_NO_WORDS, value.bits))
            return false;
        if (amdgpu_set_operand(subtarget, inst, operand, &value))
            return false;
    }
    return true;
}

// The bits of its field that a list of bits covers.
static int64_t listed_bits(const amdgpu_modifier *modifier) {
    int64_t bits = (1 << modifier->count) - 1;
    return modifier->flags & AMDGPU_ENDS_WITH_RESULT ? bits >> 1 | 1 << AMDGPU_RESULT_BIT : bits;
}

static bool is_writable(const amdgpu_subtarget *subtarget, const amdgpu_inst *raw, const amdgpu_modifier *modifier,
                        int64_t value) {
    if (value < modifier->least || value > modifier->most || amdgpu_denies_required_flag(modifier, value))
        return false;
    return amdgpu_is_writable(subtarget, raw, modifier->notation, modifier->words, value);
}

static bool copy_modifiers(const amdgpu_subtarget *subtarget, const amdgpu_inst *raw, amdgpu_inst *inst) {
    const amdgpu_form *form = amdgpu_form_of(raw->opcode);
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        int64_t value = amdgpu_get(raw, modifier->field);
        if (modifier->flags & AMDGPU_IS_FOR_TRUE16 && !amdgpu_shows_halves(subtarget, raw))
            continue;
        if (modifier->notation == AMDGPU_BIT_LIST) {
            int64_t listed = listed_bits(modifier) & modifier->most;
            if (modifier->field == AMDGPU_OP_SEL && amdgpu_is(raw->opcode, AMDGPU_ACCUMULATES))
                listed &= ~AMDGPU_ADDEND_MASK;
            value = (value & listed) | (amdgpu_get(inst, modifier->field) & ~listed);
        } else if (!is_writable(subtarget, raw, modifier, value)) {
            return false;
        }
        amdgpu_put(inst, modifier->field, value);
    }
    return true;
}

// A compressed export has two registers, which are written twice each.
static bool decode_compressed(const amdgpu_inst *raw, amdgpu_inst *inst) {
    int64_t enable = amdgpu_get(raw, AMDGPU_ENABLE);
    for (unsigned i = 0; i < 4; i++) {
        bool is_used = i < 2 && enable >> 2 * i & 1;
        amdgpu_put(inst, AMDGPU_SRC0 + i, is_used ? amdgpu_get(raw, AMDGPU_SRC0 + i) : AMDGPU_FIRST_VGPR);
    }
    return amdgpu_enable_pairs(enable) == enable;
}

static bool rebuild(const amdgpu_subtarget *subtarget, const amdgpu_inst *raw, uint32_t hint, size_t word_count,
                    amdgpu_inst *inst) {
    amdgpu_field culprit;
    amdgpu_begin(inst, raw->opcode);
    if (raw->partner)
        amdgpu_add_partner(inst, raw->partner);
    if (!copy_operands(subtarget, raw, raw->opcode, hint, inst))
        return false;
    if (raw->partner && !copy_operands(subtarget, raw, raw->partner, hint, inst))
        return false;
    if (!copy_modifiers(subtarget, raw, inst) || (amdgpu_get(raw, AMDGPU_COMPR) && !decode_compressed(raw, inst)))
        return false;
    if (amdgpu_finish(subtarget, inst, &culprit) || inst->word_count > word_count)
        return false;
    return memcmp(inst->words, raw->words, inst->word_count * sizeof *inst->words) == 0;
}

static const amdgpu_opcode *find_partner(const amdgpu_inst *raw, unsigned encoding) {
    unsigned number = (unsigned)amdgpu_get(raw, AMDGPU_OP_Y);
    for (const amdgpu_opcode *each = first_opcode(encoding, number); is_candidate(each, encoding, number); each++)
        if (amdgpu_form_of(each)->variant == AMDGPU_DUAL_Y)
            return each;
    return NULL;
}

static bool decode_as(const amdgpu_subtarget *subtarget, unsigned encoding, amdgpu_inst *raw, uint32_t hint,
                      size_t word_count, amdgpu_inst *inst) {
    const amdgpu_encoding *layout = &amdgpu_encodings[encoding];
    unsigned number = amdgpu_extract(raw->words, &amdgpu_places[layout->places[AMDGPU_OP]]);
    raw->literal = raw->words[layout->word_count];
    for (raw->opcode = first_opcode(encoding, number); is_candidate(raw->opcode, encoding, number); raw->opcode++) {
        amdgpu_variant variant = amdgpu_form_of(raw->opcode)->variant;
        raw->partner = variant == AMDGPU_DUAL_X ? find_partner(raw, encoding) : NULL;
        bool is_wanted = hint >> HINT_VARIANT_SHIFT ? variant == hint >> HINT_VARIANT_SHIFT : variant != AMDGPU_DUAL_Y;
        if (is_wanted && amdgpu_meets(subtarget, raw->opcode->properties) &&
            rebuild(subtarget, raw, hint, word_count, inst))
            return true;
    }
    return false;
}

bool amdgpu_decode(const amdgpu_subtarget *subtarget, slice bytes, uint32_t hint, amdgpu_inst *inst) {
    amdgpu_inst raw = {.spelling = hint & HINT_WHOLES ? AMDGPU_WITH_WHOLES : 0, .has_no_result = hint & HINT_NO_RESULT};
    size_t word_count = MIN(bytes.size / AMDGPU_WORD_SIZE, AMDGPU_MOST_WORDS);
    for (size_t i = 0; i < word_count; i++)
        raw.words[i] = bytes_load_32(bytes.data + AMDGPU_WORD_SIZE * i);
    // The longest first, since the scaled MFMA starts with what could be an instruction of its own.
    for (unsigned i = amdgpu_encoding_count; i-- > 0;) {
        const amdgpu_encoding *encoding = &amdgpu_encodings[i];
        if (encoding->generation == subtarget->generation && (raw.words[0] & encoding->mask) == encoding->match &&
            decode_as(subtarget, i, &raw, hint, word_count, inst))
            return true;
    }
    return false;
}
