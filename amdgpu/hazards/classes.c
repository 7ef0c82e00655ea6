// From an opcode's effects and a step's modes to the classes that the rules speak of.
#include "amdgpu/hazards/search.h"

static const struct {
    uint8_t trait, class;
} by_trait[] = {
    {AMDGPU_WRITES_EXEC, AMDGPU_ANY_EXEC_WRITER},    {AMDGPU_IS_RELATIVE, AMDGPU_ANY_RELATIVE},
    {AMDGPU_SETS_STATE, AMDGPU_ANY_SETREG},          {AMDGPU_GETS_STATE, AMDGPU_ANY_GETREG},
    {AMDGPU_SELECTS_LANE, AMDGPU_ANY_LANE_SELECTOR}, {AMDGPU_READS_LANE, AMDGPU_ANY_LANE_READER},
    {AMDGPU_PERMUTES_LANES, AMDGPU_ANY_PERMUTE},     {AMDGPU_IS_DOT, AMDGPU_ANY_DOT},
    {AMDGPU_MOVES_FROM_AGPR, AMDGPU_ANY_AGPR_READ},  {AMDGPU_MOVES_TO_AGPR, AMDGPU_ANY_AGPR_WRITE},
};

static hazard_classes when(bool holds, hazard_classes classes) {
    return holds ? classes : 0;
}

static hazard_classes vector_classes(const amdgpu_opcode *opcode, unsigned modes) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    if (!form->operand_count)
        return HAZARD(VECTOR_NOP);
    const amdgpu_operand *third = amdgpu_find_operand(opcode, AMDGPU_SRC2);
    bool reads_vcc = amdgpu_is(opcode, AMDGPU_READS_VCC);
    bool writes_part = modes & HAZARD_STEP_WRITES_PART || amdgpu_is(opcode, AMDGPU_IN_HIGH_HALF) ||
                       (modes & HAZARD_STEP_SELECTS_THIRD && amdgpu_is(opcode, AMDGPU_PICKS_RESULT_BYTE));
    return HAZARD(VALU) | when(form->variant == AMDGPU_DPP, HAZARD(DPP)) | when(writes_part, HAZARD(PART_WRITER)) |
           when(form->format == AMDGPU_VOP3 && reads_vcc, HAZARD(DIV_FMAS)) |
           when(reads_vcc || (third && third->width == AMDGPU_LANE_MASK), HAZARD(MASK_READER)) |
           when(modes & HAZARD_STEP_READS_SCALAR, HAZARD(VALU_READING_SCALAR)) |
           when(modes & HAZARD_STEP_WRITES_SCALAR, HAZARD(VALU_WRITING_SCALAR));
}

static hazard_classes classes_of_unit(const amdgpu_opcode *opcode, unsigned modes) {
    const amdgpu_properties *effects = amdgpu_properties_of(opcode);
    amdgpu_format format = amdgpu_form_of(opcode)->format;
    bool stores = amdgpu_is(opcode, AMDGPU_IS_STORE) || amdgpu_is(opcode, AMDGPU_IS_ATOMIC);
    switch (effects->unit) {
    case AMDGPU_SCALAR_UNIT:
        return HAZARD(SALU) |
               when(format != AMDGPU_SOPP && effects->role < AMDGPU_WAITS_FOR_ALL, HAZARD(SALU_WITH_OPERANDS)) |
               when(format != AMDGPU_SOPP && effects->role == AMDGPU_ENDS, HAZARD(TRAP_RETURN));
    case AMDGPU_SCALAR_MEMORY_UNIT:
        return HAZARD(SMEM);
    case AMDGPU_VECTOR_UNIT:
        return vector_classes(opcode, modes);
    case AMDGPU_TRANSCENDENTAL_UNIT:
        return vector_classes(opcode, modes) | HAZARD(TRANSCENDENTAL);
    case AMDGPU_MATRIX_UNIT:
        return format == AMDGPU_WMMA ? HAZARD(WMMA) : HAZARD(XDL);
    case AMDGPU_SINGLE_MATRIX_UNIT:
        return HAZARD(SGEMM);
    case AMDGPU_DOUBLE_MATRIX_UNIT:
        return effects->passes == 2 ? HAZARD(SMALL_DGEMM) : HAZARD(LARGE_DGEMM);
    case AMDGPU_VECTOR_MEMORY_UNIT:
        return HAZARD(VMEM) | when(stores && format != AMDGPU_MIMG, HAZARD(STORE));
    default:
        return format == AMDGPU_LDSDIR ? HAZARD(PARAMETER_LOAD) : format == AMDGPU_EXP ? HAZARD(EXPORT) : HAZARD(LDS);
    }
}

hazard_class hazard_classify(const amdgpu_subtarget *subtarget, const hazard_step *step) {
    if (!step->opcode)
        return (hazard_class){.role = AMDGPU_ENDS};
    const amdgpu_opcode *opcode = &amdgpu_opcodes[step->opcode];
    const amdgpu_properties *effects = amdgpu_properties_of(opcode);
    amdgpu_format format = amdgpu_form_of(opcode)->format;
    bool uses_gds = step->modes & HAZARD_STEP_USES_GDS;
    hazard_class is = {.classes = classes_of_unit(opcode, step->modes) | when(uses_gds, HAZARD(M0_MESSAGE)),
                       .modes = step->modes,
                       .role = effects->role,
                       .queue = uses_gds ? AMDGPU_GDS_QUEUE : effects->queue,
                       .passes = effects->passes >> !!(step->modes & HAZARD_STEP_HAS_NARROW_FACTORS)};
    for (size_t i = 0; i < COUNT_OF(by_trait); i++)
        is.classes |= when(amdgpu_is(opcode, by_trait[i].trait), AMDGPU_BIT(by_trait[i].class));
    if (amdgpu_is(opcode, AMDGPU_READS_M0) && !amdgpu_is(opcode, AMDGPU_WRITES_M0))
        is.classes |= format == AMDGPU_SOPP ? HAZARD(M0_MESSAGE) : HAZARD(M0_ADDRESS);
    is.wait_states =
        !amdgpu_has(subtarget, AMDGPU_RDNA) || is.classes & (HAZARD(VALU) | HAZARD(WMMA) | HAZARD(VECTOR_NOP));
    is.is_plain = !is.role && format != AMDGPU_VINTERP && !(is.classes & (HAZARD(RELATIVE) | HAZARD(PARAMETER_LOAD)));
    return is;
}
