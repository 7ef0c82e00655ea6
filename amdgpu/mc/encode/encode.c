// An instruction to its words: the form's own bits, then each operand, then the modifiers.
#include "amdgpu/mc/internal.h"

// ---- Fields ----

void amdgpu_begin(amdgpu_encoded *enc, const amdgpu_opcode *opcode, const amdgpu_opcode *partner) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    *enc = (amdgpu_encoded){.opcode = opcode, .partner = partner, .word_count = form->word_count};
    memcpy(enc->words, form->words, sizeof form->words);
    amdgpu_merge(enc->words, &amdgpu_places[form->number_place], opcode->number);
    if (partner)
        amdgpu_merge(enc->words, &amdgpu_places[amdgpu_form_of(partner)->number_place], partner->number);
}

static int64_t value_of(const amdgpu_place *place, uint32_t bits) {
    return ((bits | place->implied) ^ place->sign) - place->sign;
}

bool amdgpu_put(amdgpu_encoded *enc, amdgpu_field field, int64_t value) {
    const amdgpu_place *place = amdgpu_place_of(enc, field);
    if (value_of(place, (uint32_t)value & place->mask) != value)
        return false;
    for (const amdgpu_piece *p = place->pieces; p->mask; p++)
        enc->words[p->word] &= ~p->mask;
    amdgpu_merge(enc->words, place, (uint32_t)value);
    return true;
}

int64_t amdgpu_get(const amdgpu_encoded *enc, amdgpu_field field) {
    const amdgpu_place *place = amdgpu_place_of(enc, field);
    return value_of(place, amdgpu_extract(enc->words, place));
}

int64_t amdgpu_initial_value(const amdgpu_opcode *opcode, amdgpu_field field) {
    const amdgpu_place *place = &amdgpu_places[amdgpu_encoding_of(opcode)->places[field]];
    return value_of(place, amdgpu_extract(amdgpu_form_of(opcode)->words, place));
}

// ---- Instructions ----

static NOINLINE const char *encode_addresses(const amdgpu_subtarget *subtarget, const mc_inst *inst,
                                             const mc_operand *first, amdgpu_encoded *enc) {
    amdgpu_register list[AMDGPU_MOST_ADDRESSES + 1];
    if (first->kind != MC_OPERAND_REGISTER)
        return amdgpu_wrong_kind;
    return amdgpu_set_addresses(subtarget, enc, list, amdgpu_address_list(inst, list));
}

// `*value` is the first of them, and moves past the last.
static ALWAYS_INLINE const char *encode_operands(const amdgpu_subtarget *subtarget, const mc_inst *inst,
                                                 const amdgpu_opcode *half, const mc_operand **value,
                                                 amdgpu_encoded *enc) {
    const amdgpu_operand *operand = amdgpu_operands_of(half), *end = operand + amdgpu_form_of(half)->operand_count;
    for (; operand < end; operand++, ++*value) {
        const char *fault = UNLIKELY(operand->kind == AMDGPU_ADDRESSES)
                                ? encode_addresses(subtarget, inst, *value, enc)
                                : amdgpu_set_operand(subtarget, enc, operand, *value);
        if (UNLIKELY(fault)) {
            enc->misfit = operand;
            enc->culprit = operand->field;
            return fault;
        }
    }
    return NULL;
}

static const char *encode_modifier(amdgpu_encoded *enc, amdgpu_field field, int64_t value) {
    if (field == AMDGPU_NEG || field == AMDGPU_ABS || field == AMDGPU_SEXT || field == AMDGPU_OP_SEL)
        value |= amdgpu_get(enc, field);
    if (LIKELY(amdgpu_put(enc, field, value)))
        return NULL;
    enc->culprit = (uint8_t)field;
    if (amdgpu_field_mask(enc->opcode, field))
        return "this value doesn't fit in its field";
    enc->objection = "this GPU has no field for it, so it must be 0";
    return amdgpu_has_field(enc->opcode, field) ? NULL : enc->objection; // LLVM drops one that only this GPU lacks
}

const char *amdgpu_encode_unchecked(const amdgpu_subtarget *subtarget, const mc_inst *inst, amdgpu_encoded *enc) {
    const mc_operand *value = inst->operands, *end = value + inst->operand_count;
    amdgpu_begin(enc, amdgpu_opcode_of(inst), amdgpu_partner_of(inst));
    const char *fault = encode_operands(subtarget, inst, enc->opcode, &value, enc);
    if (!fault && enc->partner)
        fault = encode_operands(subtarget, inst, enc->partner, &value, enc);
    for (; !fault && value < end; value++)
        if (value->kind == MC_OPERAND_INTEGER)
            fault = encode_modifier(enc, (amdgpu_field)value->flags, value->integer);
    amdgpu_complete(subtarget, enc);
    return fault;
}

const char *amdgpu_encode_inst(const amdgpu_subtarget *subtarget, const mc_inst *inst, amdgpu_encoded *enc) {
    const char *fault = amdgpu_encode_unchecked(subtarget, inst, enc);
    return fault ? fault : amdgpu_check_rules(subtarget, enc);
}
