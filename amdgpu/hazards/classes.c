// From an opcode's effects to the classes that the rules on wait states speak of.
#include "amdgpu/hazards/search.h"

static const struct {
    uint8_t trait;
    uint32_t classes;
} by_trait[] = {
    {AMDGPU_WRITES_EXEC, HAZARD_WRITES_EXEC},    {AMDGPU_IS_RELATIVE, HAZARD_IS_RELATIVE},
    {AMDGPU_SETS_STATE, HAZARD_SETREG},          {AMDGPU_GETS_STATE, HAZARD_GETREG},
    {AMDGPU_SELECTS_LANE, HAZARD_SELECTS_LANE},  {AMDGPU_READS_LANE, HAZARD_READS_LANE},
    {AMDGPU_PERMUTES_LANES, HAZARD_PERMUTES},    {AMDGPU_IS_DOT, HAZARD_DOT},
    {AMDGPU_MOVES_FROM_AGPR, HAZARD_READS_AGPR}, {AMDGPU_MOVES_TO_AGPR, HAZARD_WRITES_AGPR},
};

static uint32_t vector_classes(const amdgpu_opcode *opcode, unsigned modes) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    bool writes_part = modes & HAZARD_STEP_WRITES_PART || amdgpu_is(opcode, AMDGPU_IN_HIGH_HALF) ||
                       (modes & HAZARD_STEP_SELECTS_THIRD && amdgpu_is(opcode, AMDGPU_PICKS_RESULT_BYTE));
    return HAZARD_VALU | (form->variant == AMDGPU_DPP ? HAZARD_DPP : 0) | (writes_part ? HAZARD_WRITES_PART : 0) |
           (form->format == AMDGPU_VOP3 && amdgpu_is(opcode, AMDGPU_READS_VCC) ? HAZARD_DIV_FMAS : 0);
}

static uint32_t classes_of_unit(const amdgpu_opcode *opcode, unsigned modes) {
    const amdgpu_properties *effects = amdgpu_properties_of(opcode);
    amdgpu_format format = amdgpu_form_of(opcode)->format;
    bool stores = amdgpu_is(opcode, AMDGPU_IS_STORE) || amdgpu_is(opcode, AMDGPU_IS_ATOMIC);
    switch (effects->unit) {
    case AMDGPU_SCALAR_UNIT:
        return HAZARD_SALU;
    case AMDGPU_SCALAR_MEMORY_UNIT:
        return 0;
    case AMDGPU_VECTOR_UNIT:
        return vector_classes(opcode, modes);
    case AMDGPU_TRANSCENDENTAL_UNIT:
        return vector_classes(opcode, modes) | HAZARD_TRANSCENDENTAL;
    case AMDGPU_MATRIX_UNIT:
        return format == AMDGPU_WMMA ? HAZARD_WMMA : HAZARD_XDL;
    case AMDGPU_SINGLE_MATRIX_UNIT:
        return HAZARD_SGEMM;
    case AMDGPU_DOUBLE_MATRIX_UNIT:
        return effects->passes == 2 ? HAZARD_SMALL_DGEMM : HAZARD_LARGE_DGEMM;
    case AMDGPU_VECTOR_MEMORY_UNIT:
        return HAZARD_VMEM | (stores && format != AMDGPU_MIMG ? HAZARD_STORE : 0);
    default:
        return format == AMDGPU_LDSDIR ? 0 : HAZARD_DS;
    }
}

hazard_class hazard_classify(const amdgpu_subtarget *subtarget, const hazard_step *step) {
    if (!step->opcode)
        return (hazard_class){.role = AMDGPU_ENDS};
    const amdgpu_opcode *opcode = &amdgpu_opcodes[step->opcode];
    const amdgpu_properties *effects = amdgpu_properties_of(opcode);
    bool uses_gds = step->modes & HAZARD_STEP_USES_GDS;
    hazard_class is = {.classes = classes_of_unit(opcode, step->modes),
                       .role = effects->role,
                       .queue = uses_gds ? AMDGPU_GDS_QUEUE : effects->queue,
                       .passes = effects->passes >> !!(step->modes & HAZARD_STEP_HAS_NARROW_FACTORS)};
    for (size_t i = 0; i < COUNT_OF(by_trait); i++)
        is.classes |= amdgpu_is(opcode, by_trait[i].trait) ? by_trait[i].classes : 0;
    if (uses_gds || (amdgpu_is(opcode, AMDGPU_READS_M0) && !amdgpu_is(opcode, AMDGPU_WRITES_M0)))
        is.classes |= HAZARD_USES_M0;
    hazard_find_rules(subtarget, &is);
    return is;
}
