// What the search for hazards keeps of an instruction.
#include "amdgpu/hazards/hazards.h"

#include "amdgpu/mc/internal.h"

enum {
    WHOLE_DWORD = 6,
    THIRD_HALF = 1 << 2,
    RESULT_HALF = 1 << 3,
    ALL_ROWS = 15,
    FIRST_NARROW_FORMAT = 2,
    RETURNS = 1
};

static amdgpu_access access_to(mc_register word, unsigned field, bool is_read, bool is_written) {
    amdgpu_register reg = amdgpu_unpack_register(word);
    return (amdgpu_access){reg.number, reg.number + reg.dwords, field, reg.half, is_read, is_written};
}

static bool is_real(const mc_operand *operand) {
    return operand->kind == MC_OPERAND_REGISTER && amdgpu_unpack_register(operand->reg).number != AMDGPU_NULL;
}

static int64_t field_of(const amdgpu_encoded *enc, amdgpu_field field) {
    return amdgpu_field_mask(enc->opcode, field) ? amdgpu_get(enc, field) : 0;
}

// An atomic whose operands are the same either way gives the old value only if a modifier asks for it.
static bool gives_result(const amdgpu_encoded *enc) {
    unsigned format = amdgpu_form_of(enc->opcode)->format;
    return (format != AMDGPU_MIMG && format != AMDGPU_SMEM) ||
           (field_of(enc, AMDGPU_GLC) | field_of(enc, AMDGPU_TH)) & RETURNS;
}

// The lanes that DPP leaves out get their old values.
static bool keeps_lanes(const amdgpu_encoded *enc) {
    return amdgpu_form_of(enc->opcode)->variant == AMDGPU_DPP &&
           (field_of(enc, AMDGPU_ROW_MASK) & field_of(enc, AMDGPU_BANK_MASK)) != ALL_ROWS;
}

static void note_fields(hazard_step *step, const amdgpu_encoded *enc) {
    const amdgpu_form *form = amdgpu_form_of(enc->opcode);
    if (form->format <= AMDGPU_SOPP)
        step->number = (uint16_t)enc->words[0];
    else if (form->format == AMDGPU_EXP || form->format == AMDGPU_VINTERP)
        step->number = (uint16_t)field_of(enc, form->format == AMDGPU_EXP ? AMDGPU_TARGET : AMDGPU_WAIT_EXP);
    else if (form->format == AMDGPU_DS)
        step->modes = field_of(enc, AMDGPU_GDS) ? HAZARD_STEP_USES_GDS : 0;
    else if (form->format == AMDGPU_MFMA && amdgpu_operands_of(enc->opcode)[1].width == AMDGPU_MATRIX_A)
        step->modes = MIN(field_of(enc, AMDGPU_CBSZ), field_of(enc, AMDGPU_BLGP)) >= FIRST_NARROW_FORMAT
                          ? HAZARD_STEP_HAS_NARROW_FACTORS
                          : 0;
    else if (form->variant == AMDGPU_SDWA && amdgpu_field_mask(enc->opcode, AMDGPU_DST_SEL))
        step->modes = amdgpu_get(enc, AMDGPU_DST_SEL) != WHOLE_DWORD ? HAZARD_STEP_WRITES_PART : 0;
    else if (form->variant == AMDGPU_E64 && form->format <= AMDGPU_VOP3)
        step->modes = (field_of(enc, AMDGPU_OP_SEL) & RESULT_HALF ? HAZARD_STEP_WRITES_PART : 0) |
                      (field_of(enc, AMDGPU_OP_SEL) & THIRD_HALF ? HAZARD_STEP_SELECTS_THIRD : 0);
}

hazard_step amdgpu_make_step(arena *a, const mc_inst *inst, const amdgpu_encoded *enc, uint64_t offset) {
    amdgpu_access accesses[AMDGPU_OPERAND_ROOM + 1], *next = accesses;
    hazard_step step = {.where = inst->where,
                        .offset = (uint32_t)offset,
                        .opcode = (uint16_t)inst->opcode,
                        .size = enc->word_count * AMDGPU_WORD_SIZE,
                        .has_symbol = enc->fixup};
    const amdgpu_opcode *halves[] = {amdgpu_opcode_of(inst), amdgpu_partner_of(inst)};
    const mc_operand *value = inst->operands;
    for (unsigned half = 0; half < COUNT_OF(halves) && halves[half]; half++) {
        const amdgpu_opcode *opcode = halves[half];
        const amdgpu_operand *operand = amdgpu_operands_of(opcode);
        bool is_atomic = amdgpu_is(opcode, AMDGPU_IS_ATOMIC);
        bool reads_result = amdgpu_is(opcode, AMDGPU_ACCUMULATES) || keeps_lanes(enc);
        for (unsigned left = amdgpu_form_of(opcode)->operand_count; left--; operand++, value++) {
            if (operand->kind == AMDGPU_VCC) {
                bool is_carry_out = operand->accepts & AMDGPU_IS_WRITTEN;
                *next++ = (amdgpu_access){AMDGPU_VCC_LO, AMDGPU_VCC_LO + 1, .is_read = !is_carry_out, is_carry_out};
            }
            if (operand->kind == AMDGPU_VCC || !is_real(value))
                continue;
            bool is_result = operand->accepts & AMDGPU_IS_WRITTEN;
            bool is_source = !is_result || reads_result || (is_atomic && operand->field != AMDGPU_VDST);
            *next++ = access_to(value->reg, operand->field, is_source, is_result && (!is_atomic || gives_result(enc)));
        }
    }
    for (; value < inst->operands + inst->operand_count; value++)
        if (is_real(value))
            *next++ = access_to(value->reg, AMDGPU_VADDR, true, false);
    note_fields(&step, enc);
    if (amdgpu_is(halves[0], AMDGPU_READS_VCC) || (halves[1] && amdgpu_is(halves[1], AMDGPU_READS_VCC)))
        *next++ = (amdgpu_access){AMDGPU_VCC_LO, AMDGPU_VCC_LO + 1, .is_read = true};
    step.access_count = (uint8_t)(next - accesses);
    amdgpu_access *kept = arena_alloc(a, step.access_count * sizeof *kept);
    for (unsigned i = 0; i < step.access_count; i++)
        kept[i] = accesses[i];
    step.accesses = kept;
    return step;
}

hazard_steps *amdgpu_steps_of(mc_object *object, mc_section *section) {
    if (!section->target_state)
        section->target_state = arena_new(object->arena, hazard_steps);
    return section->target_state;
}
