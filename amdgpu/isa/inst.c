// An instruction's words, by field.
#include "amdgpu/isa/internal.h"

void amdgpu_begin(amdgpu_inst *inst, const amdgpu_opcode *opcode) {
    *inst = (amdgpu_inst){.opcode = opcode, .word_count = amdgpu_encoding_of(opcode)->word_count};
    memcpy(inst->words, amdgpu_form_of(opcode)->words, sizeof amdgpu_form_of(opcode)->words);
    amdgpu_merge(inst->words, amdgpu_place_of(inst, AMDGPU_OP), opcode->number);
}

void amdgpu_add_partner(amdgpu_inst *inst, const amdgpu_opcode *partner) {
    inst->partner = partner;
    amdgpu_merge(inst->words, amdgpu_place_of(inst, AMDGPU_OP_Y), partner->number);
}

static int64_t value_of(const amdgpu_place *place, uint32_t bits) {
    int64_t sign = place->is_signed ? place->mask / 2 + 1 : 0;
    return ((bits | place->implied) ^ sign) - sign;
}

bool amdgpu_put(amdgpu_inst *inst, amdgpu_field field, int64_t value) {
    const amdgpu_place *place = amdgpu_place_of(inst, field);
    if (value_of(place, (uint32_t)value & place->mask) != value)
        return false;
    for (const amdgpu_piece *p = place->pieces; p < place->pieces + AMDGPU_MOST_PIECES && p->width; p++)
        inst->words[p->position / 32] &= ~(((1u << p->width) - 1) << p->position % 32);
    amdgpu_merge(inst->words, place, (uint32_t)value);
    return true;
}

int64_t amdgpu_get(const amdgpu_inst *inst, amdgpu_field field) {
    const amdgpu_place *place = amdgpu_place_of(inst, field);
    return value_of(place, amdgpu_extract(inst->words, place));
}

// On GFX10, null as the scalar address means that there is a vector one, so having neither needs a code of its own.
static void mark_absent_scratch_address(amdgpu_inst *inst) {
    const amdgpu_operand *vaddr = amdgpu_find_operand(inst->opcode, AMDGPU_VADDR);
    if (!inst->widths[amdgpu_operand_index(inst, vaddr)] && amdgpu_get(inst, AMDGPU_SADDR) == AMDGPU_NULL)
        amdgpu_put(inst, AMDGPU_SADDR, AMDGPU_NO_SADDR_ON_GFX9);
}

void amdgpu_finish_unchecked(amdgpu_inst *inst) {
    const amdgpu_encoding *encoding = amdgpu_encoding_of(inst->opcode);
    if (UNLIKELY(amdgpu_form_of(inst->opcode)->format == AMDGPU_SCRATCH) && encoding->generation == AMDGPU_GFX10)
        mark_absent_scratch_address(inst);
    if (inst->has_literal) {
        inst->words[encoding->word_count] = inst->literal;
        inst->word_count = encoding->word_count + 1;
    }
}

bool amdgpu_branch_distance(const amdgpu_inst *inst, int32_t *distance) {
    const amdgpu_operand *target = amdgpu_find_operand(inst->opcode, AMDGPU_SIMM16);
    if (!target || target->kind != AMDGPU_BRANCH)
        return false;
    *distance = 4 * ((int16_t)amdgpu_get(inst, AMDGPU_SIMM16) + inst->word_count);
    return true;
}
