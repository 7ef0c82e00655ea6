// Finding the parts of an instruction.
#include "amdgpu/mc/internal.h"

const mc_operand *amdgpu_operand_in(const mc_inst *inst, amdgpu_field field) {
    const amdgpu_opcode *const halves[] = {amdgpu_opcode_of(inst), amdgpu_partner_of(inst)};
    const mc_operand *values = inst->operands;
    for (size_t i = 0; i < COUNT_OF(halves) && halves[i]; i++) {
        const amdgpu_operand *operand = amdgpu_find_operand(halves[i], field);
        if (operand)
            return &values[operand - amdgpu_operands_of(halves[i])];
        values += amdgpu_form_of(halves[i])->operand_count;
    }
    return NULL;
}

int64_t amdgpu_modifier_in(const mc_inst *inst, amdgpu_field field, int64_t otherwise) {
    for (unsigned i = inst->operand_count, first = amdgpu_positional_count(inst); i-- > first;)
        if (inst->operands[i].kind == MC_OPERAND_INTEGER && inst->operands[i].flags == field)
            return inst->operands[i].integer;
    return otherwise;
}

bool amdgpu_shows_halves(const amdgpu_subtarget *subtarget, const mc_inst *inst) {
    const amdgpu_opcode *opcode = amdgpu_opcode_of(inst);
    unsigned spelling = 0;
    for (unsigned i = 0; i < amdgpu_form_of(opcode)->operand_count; i++) {
        if (!(amdgpu_operands_of(opcode)[i].accepts & AMDGPU_TAKES_HALF) ||
            inst->operands[i].kind != MC_OPERAND_REGISTER)
            continue;
        amdgpu_register reg = amdgpu_unpack_register(inst->operands[i].reg);
        if (reg.number >= AMDGPU_FIRST_VGPR)
            spelling |= reg.half ? AMDGPU_WITH_HALVES : AMDGPU_WITH_WHOLES;
    }
    return amdgpu_has(subtarget, AMDGPU_TRUE16) && spelling != AMDGPU_WITH_WHOLES;
}

unsigned amdgpu_address_list(const mc_inst *inst, amdgpu_register list[AMDGPU_MOST_ADDRESSES + 1]) {
    unsigned count = 0;
    list[count++] = amdgpu_unpack_register(amdgpu_operand_in(inst, AMDGPU_VADDR)->reg);
    for (unsigned i = amdgpu_positional_count(inst); i < inst->operand_count && count <= AMDGPU_MOST_ADDRESSES; i++)
        if (inst->operands[i].kind == MC_OPERAND_REGISTER)
            list[count++] = amdgpu_unpack_register(inst->operands[i].reg);
    return count;
}

void amdgpu_compress_export(mc_inst *inst, mc_operand first, mc_operand second) {
    enum { FIRST_PAIR = 0x3, SECOND_PAIR = 0xc };
    const mc_operand sources[] = {first, second, {.kind = MC_OPERAND_NONE}, {.kind = MC_OPERAND_NONE}};
    memcpy(inst->operands + 1, sources, sizeof sources);
    amdgpu_add_modifier(inst, AMDGPU_ENABLE,
                        (first.kind != MC_OPERAND_NONE ? FIRST_PAIR : 0) |
                            (second.kind != MC_OPERAND_NONE ? SECOND_PAIR : 0));
}

bool amdgpu_branch_distance(const mc_inst *inst, int32_t *distance) {
    const amdgpu_opcode *opcode = amdgpu_opcode_of(inst);
    const amdgpu_operand *target = amdgpu_find_operand(opcode, AMDGPU_SIMM16);
    const mc_operand *words = amdgpu_operand_in(inst, AMDGPU_SIMM16);
    if (!target || target->kind != AMDGPU_BRANCH || words->kind != MC_OPERAND_INTEGER)
        return false;
    *distance = AMDGPU_WORD_SIZE * ((int16_t)words->integer + amdgpu_form_of(opcode)->word_count);
    return true;
}
