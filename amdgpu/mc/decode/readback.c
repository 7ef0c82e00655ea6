// Operands out of their fields, and the widths that follow from other fields.
#include "amdgpu/mc/codes.h"

static bool get_source_bit(const amdgpu_encoded *enc, amdgpu_field field, const amdgpu_operand *operand) {
    return amdgpu_get(enc, field) >> amdgpu_source_bit(operand) & 1;
}

// ---- Widths ----

static bool has_saddr(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc) {
    int64_t code = amdgpu_get(enc, AMDGPU_SADDR);
    return code != amdgpu_no_saddr(subtarget) &&
           (code != AMDGPU_NO_SADDR || amdgpu_has(subtarget, AMDGPU_NULL_BEFORE_M0));
}

// A wave of 32 holds twice as much in each lane.
static unsigned matrix_width(const amdgpu_subtarget *subtarget, int64_t format) {
    static const uint8_t dwords[] = {8, 8, 6, 6, 4, 8, 8, 8}; // fp8, bf8, fp6, bf6, fp4
    return dwords[format] << amdgpu_has(subtarget, AMDGPU_WAVE32);
}

static bool is_present(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc, const amdgpu_operand *operand) {
    if (operand->field == AMDGPU_SADDR)
        return has_saddr(subtarget, enc);
    if (operand->field != AMDGPU_VADDR)
        return get_source_bit(enc, AMDGPU_ENABLE, operand);
    if (amdgpu_has_field(enc->opcode, AMDGPU_SVE))
        return amdgpu_get(enc, AMDGPU_SVE);
    return amdgpu_get(enc, AMDGPU_SADDR) == amdgpu_no_saddr(subtarget);
}

unsigned amdgpu_expected_width(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc,
                               const amdgpu_operand *operand) {
    switch (operand->width) {
    case AMDGPU_LANE_MASK:
        return amdgpu_has(subtarget, AMDGPU_WAVE32) ? 1 : 2;
    case AMDGPU_BUFFER_ADDRESS:
        return (unsigned)(amdgpu_get(enc, AMDGPU_OFFEN) + amdgpu_get(enc, AMDGPU_IDXEN) +
                          2 * amdgpu_get(enc, AMDGPU_ADDR64));
    case AMDGPU_GLOBAL_ADDRESS:
        return has_saddr(subtarget, enc) ? 1 : 2;
    case AMDGPU_IMAGE_DATA:
        return amdgpu_image_data_width(subtarget, enc);
    case AMDGPU_MATRIX_A:
        return matrix_width(subtarget, amdgpu_get(enc, AMDGPU_CBSZ));
    case AMDGPU_MATRIX_B:
        return matrix_width(subtarget, amdgpu_get(enc, AMDGPU_BLGP));
    default:
        if (operand->accepts & AMDGPU_TAKES_OFF && !is_present(subtarget, enc, operand))
            return 0;
        return operand->width + (operand->accepts & AMDGPU_GROWS_WITH_TFE ? (unsigned)amdgpu_get(enc, AMDGPU_TFE) : 0);
    }
}

// ---- Values ----

static amdgpu_register get_vector(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc,
                                  const amdgpu_operand *operand, unsigned code) {
    bool is_agpr =
        code & AMDGPU_AGPR_BIT || (operand->accepts & (AMDGPU_TAKES_AGPR | AMDGPU_TAKES_VGPR)) == AMDGPU_TAKES_AGPR;
    amdgpu_register reg = {
        .number = (uint16_t)(code % AMDGPU_VGPR_COUNT + (is_agpr ? AMDGPU_FIRST_AGPR : AMDGPU_FIRST_VGPR))};
    if (operand->field == AMDGPU_VDST_Y && !(amdgpu_places[operand->place].mask & 1))
        reg.number |= ~amdgpu_get(enc, AMDGPU_VDST) & 1;
    if (operand->accepts & AMDGPU_TAKES_HALF && amdgpu_has(subtarget, AMDGPU_TRUE16) &&
        enc->spelling != AMDGPU_WITH_WHOLES) {
        bool is_high =
            amdgpu_has_op_sel(enc) ? get_source_bit(enc, AMDGPU_OP_SEL, operand) : code & AMDGPU_HIGH_HALF_BIT;
        reg.half = is_high ? AMDGPU_HIGH_HALF : AMDGPU_LOW_HALF;
        reg.number &= amdgpu_has_op_sel(enc) ? UINT16_MAX : ~AMDGPU_HIGH_HALF_BIT;
    }
    return reg;
}

static unsigned code_for(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc, const amdgpu_operand *operand,
                         const mc_operand *value, uint64_t literal) {
    amdgpu_constant constant;
    bool is_same = !amdgpu_encode_constant(subtarget, enc->opcode, operand, value, &constant) &&
                   (constant.code != AMDGPU_CODE_WIDE_LITERAL || constant.literal == literal);
    return is_same ? constant.code : 0;
}

// A literal that could have been shorter is marked, so that it stays as it is.
static mc_operand get_wide_literal(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc,
                                   const amdgpu_operand *operand) {
    mc_operand value = mc_integer_operand((int64_t)enc->literal);
    if (code_for(subtarget, enc, operand, &value, enc->literal) != AMDGPU_CODE_WIDE_LITERAL || !enc->literal)
        value.flags = AMDGPU_WITH_LIT64;
    return value;
}

static mc_operand get_literal(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc,
                              const amdgpu_operand *operand) {
    uint32_t literal = (uint32_t)enc->literal;
    mc_operand value =
        mc_integer_operand(enc->has_unsigned_literal ? literal : amdgpu_literal_value(operand->type, literal));
    if (operand->field != AMDGPU_LITERAL && code_for(subtarget, enc, operand, &value, literal) != AMDGPU_CODE_LITERAL)
        value.flags = AMDGPU_WITH_LIT;
    return value;
}

static mc_operand get_plain(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc,
                            const amdgpu_operand *operand) {
    mc_operand value = {.kind = MC_OPERAND_INTEGER};
    unsigned width = amdgpu_expected_width(subtarget, enc, operand), code = (unsigned)amdgpu_get(enc, operand->field);
    if (width == 0)
        return (mc_operand){.kind = MC_OPERAND_NONE};
    if (operand->kind == AMDGPU_VCC)
        code = AMDGPU_VCC_LO;
    else if (operand->accepts & AMDGPU_IS_VCC_OR_MARKED)
        code = code & AMDGPU_SDWA_OWN_SDST ? code & ~AMDGPU_SDWA_OWN_SDST : AMDGPU_VCC_LO;
    if (!(code & AMDGPU_VGPR_BIT) || (operand->field == AMDGPU_VDST && operand->accepts & AMDGPU_TAKES_SGPR))
        code %= AMDGPU_FIRST_VGPR;
    if (amdgpu_has(subtarget, AMDGPU_WIDE_LITERALS) &&
        (code == AMDGPU_CODE_WIDE_LITERAL || (operand->field == AMDGPU_LITERAL && width == 2)))
        return get_wide_literal(subtarget, enc, operand);
    if (code == AMDGPU_CODE_LITERAL || operand->field == AMDGPU_LITERAL)
        return get_literal(subtarget, enc, operand);
    // For these types, the bits of an inline float would be read as something else.
    if ((operand->type == AMDGPU_F16_AS_BITS || operand->type == AMDGPU_B16) && code >= AMDGPU_CODE_HALF &&
        amdgpu_inline_value(AMDGPU_F64, code, &value.integer))
        return mc_float_operand(IEEE_DOUBLE, value.bits);
    if (amdgpu_inline_value(operand->type, code, &value.integer))
        return value;
    amdgpu_register reg = code & AMDGPU_VGPR_BIT
                              ? get_vector(subtarget, enc, operand, code)
                              : (amdgpu_register){.number = (uint16_t)amdgpu_exchange_m0_and_null(subtarget, code)};
    reg.dwords = (uint8_t)width;
    return amdgpu_register_operand(reg);
}

mc_operand amdgpu_get_operand(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc,
                              const amdgpu_operand *operand) {
    if (operand->kind == AMDGPU_NUMBER || operand->kind == AMDGPU_BRANCH) {
        int64_t implied = amdgpu_places[operand->place].implied;
        return mc_integer_operand(amdgpu_get(enc, operand->field) & ~implied);
    }
    mc_operand value = get_plain(subtarget, enc, operand);
    if (operand->accepts & AMDGPU_TAKES_NEG && get_source_bit(enc, AMDGPU_NEG, operand))
        value.flags |= AMDGPU_WITH_NEG;
    if (operand->accepts & AMDGPU_TAKES_ABS && get_source_bit(enc, AMDGPU_ABS, operand))
        value.flags |= AMDGPU_WITH_ABS;
    if (operand->accepts & AMDGPU_TAKES_SEXT && get_source_bit(enc, AMDGPU_SEXT, operand))
        value.flags |= AMDGPU_WITH_SEXT;
    return value;
}
