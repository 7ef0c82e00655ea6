// Operands out of their fields, and the widths that follow from other fields.
#include "amdgpu/mc/codes.h"

static bool get_source_bit(const amdgpu_inst *inst, amdgpu_field field, const amdgpu_operand *operand) {
    return amdgpu_get(inst, field) >> amdgpu_source_bit(operand) & 1;
}

// ---- Widths ----

static bool has_saddr(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst) {
    int64_t code = amdgpu_get(inst, AMDGPU_SADDR);
    return code != amdgpu_no_saddr(subtarget) &&
           (code != AMDGPU_NO_SADDR_ON_GFX9 || subtarget->generation > AMDGPU_GFX10);
}

static unsigned matrix_width(int64_t format) {
    static const uint8_t dwords[] = {8, 8, 6, 6, 4, 8, 8, 8}; // fp8, bf8, fp6, bf6, fp4
    return dwords[format];
}

static bool is_present(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst, const amdgpu_operand *operand) {
    if (operand->field == AMDGPU_SADDR)
        return has_saddr(subtarget, inst);
    if (operand->field != AMDGPU_VADDR)
        return get_source_bit(inst, AMDGPU_ENABLE, operand);
    if (amdgpu_encoding_of(inst->opcode)->places[AMDGPU_SVE])
        return amdgpu_get(inst, AMDGPU_SVE);
    return amdgpu_get(inst, AMDGPU_SADDR) == amdgpu_no_saddr(subtarget);
}

unsigned amdgpu_expected_width(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst,
                               const amdgpu_operand *operand) {
    switch (operand->width) {
    case AMDGPU_LANE_MASK:
        return amdgpu_has(subtarget, AMDGPU_WAVE32) ? 1 : 2;
    case AMDGPU_BUFFER_ADDRESS:
        return (unsigned)(amdgpu_get(inst, AMDGPU_OFFEN) + amdgpu_get(inst, AMDGPU_IDXEN));
    case AMDGPU_GLOBAL_ADDRESS:
        return has_saddr(subtarget, inst) ? 1 : 2;
    case AMDGPU_IMAGE_DATA:
        return amdgpu_image_data_width(inst);
    case AMDGPU_MATRIX_A:
        return matrix_width(amdgpu_get(inst, AMDGPU_CBSZ));
    case AMDGPU_MATRIX_B:
        return matrix_width(amdgpu_get(inst, AMDGPU_BLGP));
    default:
        if (operand->accepts & AMDGPU_TAKES_OFF && !is_present(subtarget, inst, operand))
            return 0;
        return operand->width + (operand->accepts & AMDGPU_GROWS_WITH_TFE ? (unsigned)amdgpu_get(inst, AMDGPU_TFE) : 0);
    }
}

// ---- Values ----

static amdgpu_register get_vector(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst,
                                  const amdgpu_operand *operand, unsigned code) {
    bool is_agpr =
        code & AMDGPU_AGPR_BIT || (operand->accepts & (AMDGPU_TAKES_AGPR | AMDGPU_TAKES_VGPR)) == AMDGPU_TAKES_AGPR;
    amdgpu_register reg = {
        .number = (uint16_t)(code % AMDGPU_VGPR_COUNT + (is_agpr ? AMDGPU_FIRST_AGPR : AMDGPU_FIRST_VGPR))};
    if (operand->field == AMDGPU_VDST_Y)
        reg.number |= ~amdgpu_get(inst, AMDGPU_VDST) & 1;
    if (operand->accepts & AMDGPU_TAKES_HALF && amdgpu_shows_halves(subtarget, inst)) {
        bool is_high =
            amdgpu_has_op_sel(inst) ? get_source_bit(inst, AMDGPU_OP_SEL, operand) : code & AMDGPU_HIGH_HALF_BIT;
        reg.half = is_high ? AMDGPU_HIGH_HALF : AMDGPU_LOW_HALF;
        reg.number &= amdgpu_has_op_sel(inst) ? UINT16_MAX : ~AMDGPU_HIGH_HALF_BIT;
    }
    return reg;
}

// A literal that could have been inline is marked, so that it stays a literal.
static amdgpu_value get_literal(const amdgpu_inst *inst, const amdgpu_operand *operand) {
    amdgpu_value value = {.kind = AMDGPU_IS_INTEGER, .bits = inst->literal};
    if (operand->type == AMDGPU_B16)
        value.bits = (int32_t)inst->literal;
    amdgpu_constant constant;
    if (operand->field != AMDGPU_LITERAL && !amdgpu_encode_constant(operand->type, &value, &constant) &&
        constant.code != AMDGPU_CODE_LITERAL)
        value.with = AMDGPU_WITH_LIT;
    return value;
}

static amdgpu_value get_plain(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst,
                              const amdgpu_operand *operand) {
    amdgpu_value value = {.kind = AMDGPU_IS_INTEGER};
    unsigned width = amdgpu_expected_width(subtarget, inst, operand), code = (unsigned)amdgpu_get(inst, operand->field);
    if (width == 0)
        return (amdgpu_value){.kind = AMDGPU_IS_OFF};
    if (operand->kind == AMDGPU_VCC)
        code = AMDGPU_VCC_LO;
    else if (operand->accepts & AMDGPU_IS_VCC_OR_MARKED)
        code = code & AMDGPU_SDWA_OWN_SDST ? code & ~AMDGPU_SDWA_OWN_SDST : AMDGPU_VCC_LO;
    if (!(code & AMDGPU_VGPR_BIT) || (operand->field == AMDGPU_VDST && operand->accepts & AMDGPU_TAKES_SGPR))
        code %= AMDGPU_FIRST_VGPR;
    if (code == AMDGPU_CODE_LITERAL || operand->field == AMDGPU_LITERAL)
        return get_literal(inst, operand);
    // For these types, the bits of an inline float would be read as something else.
    if ((operand->type == AMDGPU_F16_AS_BITS || operand->type == AMDGPU_B16) && code >= AMDGPU_CODE_HALF &&
        amdgpu_inline_value(AMDGPU_F64, code, &value.bits))
        return (amdgpu_value){.kind = AMDGPU_IS_DOUBLE, .bits = value.bits};
    if (amdgpu_inline_value(operand->type, code, &value.bits))
        return value;
    value.kind = AMDGPU_IS_REGISTER;
    value.reg = code & AMDGPU_VGPR_BIT
                    ? get_vector(subtarget, inst, operand, code)
                    : (amdgpu_register){.number = (uint16_t)amdgpu_exchange_m0_and_null(subtarget, code)};
    value.reg.dwords = (uint8_t)width;
    return value;
}

amdgpu_value amdgpu_get_operand(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst,
                                const amdgpu_operand *operand) {
    if (operand->kind == AMDGPU_NUMBER || operand->kind == AMDGPU_BRANCH) {
        int64_t implied = amdgpu_places[operand->place].implied;
        return (amdgpu_value){.kind = AMDGPU_IS_INTEGER, .bits = amdgpu_get(inst, operand->field) & ~implied};
    }
    amdgpu_value value = get_plain(subtarget, inst, operand);
    if (operand->accepts & AMDGPU_TAKES_NEG && get_source_bit(inst, AMDGPU_NEG, operand))
        value.with |= AMDGPU_WITH_NEG;
    if (operand->accepts & AMDGPU_TAKES_ABS && get_source_bit(inst, AMDGPU_ABS, operand))
        value.with |= AMDGPU_WITH_ABS;
    if (operand->accepts & AMDGPU_TAKES_SEXT && get_source_bit(inst, AMDGPU_SEXT, operand))
        value.with |= AMDGPU_WITH_SEXT;
    return value;
}
