// What the search for hazards keeps of an instruction.
#include "amdgpu/hazards/search.h"

#include "amdgpu/mc/internal.h"

enum {
    WHOLE_DWORD = 6,
    THIRD_HALF = 1 << 2,
    RESULT_HALF = 1 << 3,
    ALL_ROWS = 15,
    FIRST_NARROW_FORMAT = 2,
    RETURNS = 1
};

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
    return (field_of(enc, AMDGPU_ROW_MASK) & field_of(enc, AMDGPU_BANK_MASK)) != ALL_ROWS;
}

// A parameter load's own waits, as the operand of an s_waitcnt_depctr.
static uint16_t waits_of_parameter_load(const amdgpu_encoded *enc) {
    bool waits_for_sources = amdgpu_find_modifier(enc->opcode, AMDGPU_WAIT_VSRC) && !amdgpu_get(enc, AMDGPU_WAIT_VSRC);
    unsigned others = UINT16_MAX & ~HAZARD_VA_VDST & ~(waits_for_sources ? HAZARD_VM_VSRC : 0);
    return (uint16_t)(number_scatter((unsigned)amdgpu_get(enc, AMDGPU_WAIT_VDST), HAZARD_VA_VDST) | others);
}

static NOINLINE unsigned note_fields(hazard_step *step, const amdgpu_encoded *enc) {
    const amdgpu_form *form = amdgpu_form_of(enc->opcode);
    if (form->format <= AMDGPU_SOPP)
        step->number = (uint16_t)enc->words[0];
    else if (form->format == AMDGPU_EXP || form->format == AMDGPU_VINTERP)
        step->number = (uint16_t)field_of(enc, form->format == AMDGPU_EXP ? AMDGPU_TARGET : AMDGPU_WAIT_EXP);
    else if (form->format == AMDGPU_LDSDIR)
        step->number = waits_of_parameter_load(enc);
    else if (form->format == AMDGPU_DS)
        return field_of(enc, AMDGPU_GDS) ? HAZARD_STEP_USES_GDS : 0;
    else if (form->format == AMDGPU_MFMA || form->format == AMDGPU_WMMA)
        return amdgpu_operands_of(enc->opcode)[1].width == AMDGPU_MATRIX_A &&
                       MIN(field_of(enc, AMDGPU_CBSZ), field_of(enc, AMDGPU_BLGP)) >= FIRST_NARROW_FORMAT
                   ? HAZARD_STEP_HAS_NARROW_FACTORS
                   : 0;
    else if (form->variant == AMDGPU_SDWA && amdgpu_field_mask(enc->opcode, AMDGPU_DST_SEL))
        return amdgpu_get(enc, AMDGPU_DST_SEL) != WHOLE_DWORD ? HAZARD_STEP_WRITES_PART : 0;
    int64_t selections = form->variant == AMDGPU_E64 && form->format <= AMDGPU_VOP3 ? field_of(enc, AMDGPU_OP_SEL) : 0;
    return (selections & RESULT_HALF ? HAZARD_STEP_WRITES_PART : 0) |
           (selections & THIRD_HALF ? HAZARD_STEP_SELECTS_THIRD : 0);
}

typedef struct access_list {
    amdgpu_access *next;
    unsigned modes;
} access_list;

static ALWAYS_INLINE void add_access(access_list *list, mc_register word, unsigned field, bool is_read,
                                     bool is_written) {
    amdgpu_register reg = amdgpu_unpack_register(word);
    if (reg.number < AMDGPU_FIRST_VGPR) {
        if (reg.number == AMDGPU_NULL)
            return;
        list->modes |= is_written ? HAZARD_STEP_WRITES_SCALAR : HAZARD_STEP_READS_SCALAR;
    }
    *list->next++ = (amdgpu_access){reg.number, reg.number + reg.dwords, field, reg.half, is_read, is_written};
}

// Gives the operand after the opcode's own.
static ALWAYS_INLINE const mc_operand *add_operands(access_list *list, const amdgpu_opcode *opcode,
                                                    const mc_operand *value, const amdgpu_encoded *enc) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    const amdgpu_operand *operand = amdgpu_operands_of(opcode);
    uint64_t traits = amdgpu_properties_of(opcode)->traits;
    bool reads_result = traits & AMDGPU_BIT(AMDGPU_ACCUMULATES) || (form->variant == AMDGPU_DPP && keeps_lanes(enc));
    bool names_vcc = false;
    for (const mc_operand *end = value + form->operand_count; value < end; operand++, value++) {
        if (value->kind != MC_OPERAND_REGISTER)
            continue;
        if (!(operand->accepts & AMDGPU_IS_WRITTEN))
            add_access(list, value->reg, operand->field, true, false);
        else if (LIKELY(!(traits & AMDGPU_BIT(AMDGPU_IS_ATOMIC))))
            add_access(list, value->reg, operand->field, reads_result, true);
        else
            add_access(list, value->reg, operand->field, reads_result || operand->field != AMDGPU_VDST,
                       gives_result(enc));
        names_vcc |= operand->kind == AMDGPU_VCC;
    }
    if (UNLIKELY(traits & AMDGPU_BIT(AMDGPU_READS_VCC)) && !names_vcc)
        add_access(list, amdgpu_pack_register((amdgpu_register){AMDGPU_VCC_LO, .dwords = 1}), AMDGPU_NO_FIELD, true,
                   false);
    return value;
}

void amdgpu_make_step(hazard_step *step, arena *a, const mc_inst *inst, const amdgpu_encoded *enc, uint64_t offset) {
    size_t room = (inst->operand_count + 2) * sizeof(amdgpu_access); // with a vcc for each half
    amdgpu_access *accesses = arena_peek(a, room);
    access_list list = {accesses, (enc->fixup ? HAZARD_STEP_HAS_SYMBOL : 0) |
                                      (enc->literal_words ? HAZARD_STEP_READS_SCALAR : 0)};
    const mc_operand *value = add_operands(&list, enc->opcode, inst->operands, enc);
    if (UNLIKELY(enc->partner))
        value = add_operands(&list, enc->partner, value, enc);
    for (; value < inst->operands + inst->operand_count; value++)
        if (value->kind == MC_OPERAND_REGISTER)
            add_access(&list, value->reg, AMDGPU_VADDR, true, false);
    size_t count = (size_t)(list.next - accesses);
    *step = (hazard_step){inst->where,
                          arena_take(a, count * sizeof *accesses),
                          (uint32_t)offset,
                          .opcode = (uint16_t)inst->opcode,
                          .words = enc->word_count,
                          .access_count = (uint8_t)count};
    step->modes =
        (uint8_t)(list.modes | (amdgpu_form_of(enc->opcode)->variant == AMDGPU_E32 ? 0 : note_fields(step, enc)));
}
