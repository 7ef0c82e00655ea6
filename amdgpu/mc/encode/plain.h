// Most operands are VGPRs, SGPRs or small counts to which no special rule applies. Those are set inline. Each
// amdgpu_set_plain_* is false, and has changed nothing, for anything else, which amdgpu_set_any_operand then sets or
// refuses.
#ifndef AMDGPU_MC_ENCODE_PLAIN_H
#define AMDGPU_MC_ENCODE_PLAIN_H

#include "amdgpu/mc/codes.h"

// The same as amdgpu_set_operand, without the short way.
const char *amdgpu_set_any_operand(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, const amdgpu_operand *operand,
                                   const amdgpu_value *value);

static ALWAYS_INLINE void amdgpu_store(amdgpu_inst *inst, const amdgpu_operand *operand, unsigned code) {
    amdgpu_merge(inst->words, &amdgpu_places[operand->place], code);
}

// A width that depends on other fields is checked when the instruction is finished.
static ALWAYS_INLINE bool amdgpu_may_have_width(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand,
                                                unsigned dwords) {
    if (LIKELY(dwords == operand->width))
        return true;
    if (operand->width == AMDGPU_LANE_MASK)
        return dwords <= 2 && amdgpu_has(subtarget, dwords == 1 ? AMDGPU_WAVE32 : AMDGPU_WAVE64);
    return operand->width > AMDGPU_MOST_DWORDS || operand->accepts & AMDGPU_GROWS_WITH_TFE;
}

static ALWAYS_INLINE bool amdgpu_is_aligned_scalar(amdgpu_register reg) {
    return !(reg.number & (reg.dwords > 2 ? 3 : reg.dwords - 1));
}

// Keeps the different scalars that are read, for the constant bus.
static ALWAYS_INLINE void amdgpu_note_scalar(amdgpu_inst *inst, const amdgpu_operand *operand, amdgpu_register reg) {
    if (operand->accepts & AMDGPU_IS_WRITTEN)
        return;
    if (inst->scalar_count < AMDGPU_MOST_OPERANDS && !amdgpu_reads_scalar(inst, reg.number, reg.dwords))
        inst->scalars[inst->scalar_count++] = amdgpu_scalar_key(reg.number, reg.dwords);
}

static ALWAYS_INLINE bool amdgpu_set_plain_vgprs(const amdgpu_subtarget *subtarget, amdgpu_inst *inst,
                                                 const amdgpu_operand *operand, amdgpu_register reg) {
    const uint32_t special = AMDGPU_TAKES_OFF | AMDGPU_TAKES_HALF | AMDGPU_TAKES_AGPR | AMDGPU_IS_EVEN_ON_CDNA2;
    unsigned end = reg.number + reg.dwords - (unsigned)AMDGPU_FIRST_VGPR;
    if ((operand->accepts & (AMDGPU_TAKES_VGPR | special)) != AMDGPU_TAKES_VGPR || operand->field == AMDGPU_VDST_Y)
        return false;
    if (!amdgpu_may_have_width(subtarget, operand, reg.dwords) || end > AMDGPU_VGPR_COUNT)
        return false;
    if (reg.dwords > 1 && reg.number & 1 && amdgpu_has(subtarget, AMDGPU_CDNA2))
        return false;
    inst->widths[operand->index] = reg.dwords;
    inst->vgpr_end = (uint16_t)MAX(inst->vgpr_end, end);
    amdgpu_store(inst, operand, reg.number);
    return true;
}

static ALWAYS_INLINE bool amdgpu_set_plain_sgprs(const amdgpu_subtarget *subtarget, amdgpu_inst *inst,
                                                 const amdgpu_operand *operand, amdgpu_register reg) {
    const uint32_t special = AMDGPU_TAKES_ONLY_M0 | AMDGPU_TAKES_ONLY_NULL | AMDGPU_IS_VCC_OR_MARKED;
    unsigned end = reg.number + reg.dwords;
    if ((operand->accepts & (AMDGPU_TAKES_SGPR | special)) != AMDGPU_TAKES_SGPR || end > AMDGPU_SGPRS_ON_ANY_GPU)
        return false;
    if (!amdgpu_may_have_width(subtarget, operand, reg.dwords) || !amdgpu_is_aligned_scalar(reg))
        return false;
    inst->widths[operand->index] = reg.dwords;
    inst->sgpr_end = (uint16_t)MAX(inst->sgpr_end, end);
    amdgpu_note_scalar(inst, operand, reg);
    amdgpu_store(inst, operand, reg.number);
    return true;
}

// For a whole register.
static ALWAYS_INLINE bool amdgpu_set_plain_register(const amdgpu_subtarget *subtarget, amdgpu_inst *inst,
                                                    const amdgpu_operand *operand, amdgpu_register reg) {
    return reg.number >= AMDGPU_FIRST_VGPR ? amdgpu_set_plain_vgprs(subtarget, inst, operand, reg)
                                           : amdgpu_set_plain_sgprs(subtarget, inst, operand, reg);
}

// A small count has the same code for every type.
static ALWAYS_INLINE bool amdgpu_set_plain_integer(amdgpu_inst *inst, const amdgpu_operand *operand, int64_t integer) {
    if (integer < 0 || integer > AMDGPU_GREATEST_INLINE || !(operand->accepts & AMDGPU_TAKES_INLINE))
        return false;
    amdgpu_store(inst, operand, AMDGPU_CODE_ZERO + (unsigned)integer);
    return true;
}

#endif
