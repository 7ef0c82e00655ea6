// An instruction's words, by field.
#include "amdgpu/mc/internal.h"

void amdgpu_begin(amdgpu_inst *inst, const amdgpu_opcode *opcode) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    *inst = (amdgpu_inst){.opcode = opcode, .word_count = form->word_count};
    memcpy(inst->words, form->words, sizeof form->words);
    amdgpu_merge(inst->words, &amdgpu_places[form->number_place], opcode->number);
}

void amdgpu_add_partner(amdgpu_inst *inst, const amdgpu_opcode *partner) {
    inst->partner = partner;
    amdgpu_merge(inst->words, &amdgpu_places[amdgpu_form_of(partner)->number_place], partner->number);
}

static int64_t value_of(const amdgpu_place *place, uint32_t bits) {
    return ((bits | place->implied) ^ place->sign) - place->sign;
}

bool amdgpu_put(amdgpu_inst *inst, amdgpu_field field, int64_t value) {
    const amdgpu_place *place = amdgpu_place_of(inst, field);
    if (value_of(place, (uint32_t)value & place->mask) != value)
        return false;
    for (const amdgpu_piece *p = place->pieces; p->mask; p++)
        inst->words[p->word] &= ~p->mask;
    amdgpu_merge(inst->words, place, (uint32_t)value);
    return true;
}

int64_t amdgpu_get(const amdgpu_inst *inst, amdgpu_field field) {
    const amdgpu_place *place = amdgpu_place_of(inst, field);
    return value_of(place, amdgpu_extract(inst->words, place));
}

bool amdgpu_branch_distance(const amdgpu_inst *inst, int32_t *distance) {
    const amdgpu_operand *target = amdgpu_find_operand(inst->opcode, AMDGPU_SIMM16);
    if (!target || target->kind != AMDGPU_BRANCH)
        return false;
    *distance = AMDGPU_WORD_SIZE * ((int16_t)amdgpu_get(inst, AMDGPU_SIMM16) + inst->word_count);
    return true;
}
