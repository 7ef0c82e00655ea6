// Operands into their fields. All that can be checked about one operand alone is checked here.
#include "amdgpu/isa/codes.h"

const char amdgpu_wrong_kind[] = "the operand is of the wrong kind";
const char amdgpu_wrong_width[] = "the operand has the wrong size";
const char amdgpu_out_of_range[] = "the number doesn't fit its field";

static void set_source_bit(amdgpu_inst *inst, amdgpu_field field, const amdgpu_operand *operand) {
    amdgpu_merge(inst->words, amdgpu_place_of(inst, field), 1u << amdgpu_source_bit(operand));
}

// A width that depends on other fields is checked when the instruction is finished.
static bool may_have_width(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand, unsigned dwords) {
    if (LIKELY(dwords == operand->width))
        return true;
    if (operand->width == AMDGPU_LANE_MASK)
        return dwords <= 2 && amdgpu_has(subtarget, dwords == 1 ? AMDGPU_WAVE32 : AMDGPU_WAVE64);
    return operand->width > AMDGPU_MOST_DWORDS || operand->accepts & AMDGPU_GROWS_WITH_TFE;
}

// ---- Registers ----

const char *amdgpu_use_vectors(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, uint32_t accepts,
                               amdgpu_register reg) {
    bool is_agpr = reg.number >= AMDGPU_FIRST_AGPR;
    unsigned end = reg.number - (is_agpr ? AMDGPU_FIRST_AGPR : AMDGPU_FIRST_VGPR) + reg.dwords;
    if (!(accepts & (is_agpr ? AMDGPU_TAKES_AGPR : AMDGPU_TAKES_VGPR)))
        return amdgpu_wrong_kind;
    if (end > AMDGPU_VGPR_COUNT)
        return "there are only 256 vector registers";
    if (reg.number & 1 && amdgpu_has(subtarget, AMDGPU_CDNA2) && !(accepts & AMDGPU_IS_UNALIGNED) &&
        (reg.dwords > 1 || accepts & AMDGPU_IS_EVEN_ON_CDNA2))
        return "on this GPU the operand must start at an even register";
    uint16_t *highest = is_agpr ? &inst->agpr_end : &inst->vgpr_end;
    *highest = (uint16_t)MAX(*highest, end);
    return NULL;
}

static const char *set_vector(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, const amdgpu_operand *operand,
                              amdgpu_register reg) {
    if (!may_have_width(subtarget, operand, reg.dwords))
        return amdgpu_wrong_width;
    const char *fault = amdgpu_use_vectors(subtarget, inst, operand->accepts, reg);
    if (fault)
        return fault;
    const amdgpu_place *place = amdgpu_place_of(inst, operand->field);
    unsigned code = reg.number | AMDGPU_VGPR_BIT;
    if (UNLIKELY(operand->accepts & AMDGPU_TAKES_HALF)) {
        inst->spelling |= reg.half ? AMDGPU_WITH_HALVES : AMDGPU_WITH_WHOLES;
        if (!amdgpu_has_op_sel(inst) && code & AMDGPU_HIGH_HALF_BIT)
            return "a 16-bit operand of this form must be below v128";
        if (reg.half == AMDGPU_HIGH_HALF && amdgpu_has_op_sel(inst))
            set_source_bit(inst, AMDGPU_OP_SEL, operand);
        else if (reg.half == AMDGPU_HIGH_HALF)
            code |= AMDGPU_HIGH_HALF_BIT;
    } else if (UNLIKELY(reg.half == AMDGPU_HIGH_HALF)) {
        return amdgpu_wrong_width;
    }
    if (UNLIKELY(place->mask & AMDGPU_AGPR_BIT) && operand->field != AMDGPU_SRC0 && operand->field != AMDGPU_SRC1) {
        if (!(operand->accepts & AMDGPU_TAKES_VGPR))
            code &= ~AMDGPU_AGPR_BIT;
        inst->banks |= code & AMDGPU_AGPR_BIT ? 2 : 1;
        if (inst->banks == 3)
            return "the result and the data must be all VGPRs or all AGPRs";
    }
    if (UNLIKELY(operand->field == AMDGPU_VDST_Y) && !((code ^ (unsigned)amdgpu_get(inst, AMDGPU_VDST)) & 1))
        return "one result must be in an even register, and the other in an odd one";
    amdgpu_merge(inst->words, place, code);
    return NULL;
}

static const char *check_special(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, const amdgpu_operand *operand,
                                 amdgpu_register reg) {
    if (reg.number == AMDGPU_LDS_DIRECT) {
        if (subtarget->generation >= AMDGPU_GFX11 || amdgpu_has(subtarget, AMDGPU_CDNA2)) {
            inst->warning = "this GPU has no lds_direct";
            return operand->accepts & AMDGPU_TAKES_STATUS && amdgpu_form_of(inst->opcode)->format == AMDGPU_VOPD
                       ? NULL
                       : inst->warning;
        }
        return operand->accepts & AMDGPU_TAKES_LDS_DIRECT && operand->width == 1 ? NULL : amdgpu_wrong_kind;
    }
    if (reg.number > AMDGPU_EXEC_HI) {
        bool is_known = (reg.number >= AMDGPU_SHARED_BASE && reg.number <= AMDGPU_POPS_EXITING_WAVE_ID) ||
                        (reg.number >= AMDGPU_VCCZ && reg.number <= AMDGPU_SRC_SCC);
        bool is_dropped = reg.number >= AMDGPU_POPS_EXITING_WAVE_ID && reg.number <= AMDGPU_EXECZ;
        if (!is_known || (is_dropped && subtarget->generation >= AMDGPU_GFX11))
            return "this GPU has no such register";
        if (operand->accepts & AMDGPU_IS_WRITTEN)
            inst->warning = "the result is lost, since that register can only be read";
        return operand->accepts & AMDGPU_TAKES_STATUS ? NULL : amdgpu_wrong_kind;
    }
    if (subtarget->generation == AMDGPU_GFX9)
        return "this GPU has no null register";
    return operand->accepts & AMDGPU_TAKES_SGPR && !(operand->accepts & AMDGPU_TAKES_NO_NULL) ? NULL
                                                                                              : amdgpu_wrong_kind;
}

// Where the group of registers that holds this one ends.
static unsigned end_of_group(const amdgpu_subtarget *subtarget, unsigned number) {
    if (number < amdgpu_sgpr_count(subtarget))
        return amdgpu_sgpr_count(subtarget);
    if (number >= AMDGPU_FIRST_TTMP && number < AMDGPU_M0)
        return AMDGPU_M0;
    return number == AMDGPU_M0 ? AMDGPU_NULL : (number | 1) + 1;
}

static const char *check_sgprs(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand, amdgpu_register reg) {
    if (!(operand->accepts & AMDGPU_TAKES_SGPR))
        return amdgpu_wrong_kind;
    if (!may_have_width(subtarget, operand, reg.dwords))
        return amdgpu_wrong_width;
    if (reg.number & (reg.dwords > 2 ? 3 : reg.dwords - 1))
        return reg.dwords > 2 ? "a tuple of SGPRs must start at a multiple of 4"
                              : "a pair of SGPRs must start at an even one";
    if (reg.number + reg.dwords > end_of_group(subtarget, reg.number))
        return "the tuple runs past the last register";
    if (reg.number == AMDGPU_M0 && operand->accepts & AMDGPU_TAKES_NO_M0)
        return "the operand can't be m0";
    if (reg.number >= AMDGPU_EXEC_LO && operand->accepts & AMDGPU_TAKES_NO_EXEC)
        return "the operand can't be exec";
    return NULL;
}

static void note_scalar_read(amdgpu_inst *inst, amdgpu_register reg) {
    for (unsigned i = 0; i < inst->scalar_count; i++)
        if (inst->scalars[i].number == reg.number && inst->scalars[i].dwords == reg.dwords)
            return;
    if (inst->scalar_count < AMDGPU_MOST_OPERANDS)
        inst->scalars[inst->scalar_count++] = reg;
}

static const char *set_scalar(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, const amdgpu_operand *operand,
                              amdgpu_register reg) {
    bool is_special = reg.number == AMDGPU_NULL || reg.number > AMDGPU_EXEC_HI;
    const char *fault =
        is_special ? check_special(subtarget, inst, operand, reg) : check_sgprs(subtarget, operand, reg);
    if (fault)
        return fault;
    if (UNLIKELY(operand->accepts & (AMDGPU_TAKES_ONLY_M0 | AMDGPU_TAKES_ONLY_NULL) || reg.half == AMDGPU_HIGH_HALF) &&
        reg.number != (operand->accepts & AMDGPU_TAKES_ONLY_M0 ? AMDGPU_M0 : AMDGPU_NULL))
        return amdgpu_wrong_kind;
    if (reg.number < amdgpu_sgpr_count(subtarget))
        inst->sgpr_end = (uint16_t)MAX(inst->sgpr_end, reg.number + reg.dwords);
    if (!(operand->accepts & AMDGPU_IS_WRITTEN) && reg.number != AMDGPU_NULL && reg.number != AMDGPU_LDS_DIRECT)
        note_scalar_read(inst, is_special ? (amdgpu_register){reg.number, 1, AMDGPU_WHOLE} : reg);
    unsigned code = amdgpu_exchange_m0_and_null(subtarget, reg.number);
    if (UNLIKELY(amdgpu_is_sdwa_mask(inst, operand)))
        code = code == AMDGPU_VCC_LO ? 0 : code | AMDGPU_SDWA_OWN_SDST;
    if (UNLIKELY(operand->field == AMDGPU_SADDR) && code == amdgpu_no_saddr(subtarget))
        return "the operand can't be exec_hi";
    amdgpu_merge(inst->words, amdgpu_place_of(inst, operand->field), code);
    return NULL;
}

// ---- Constants, numbers and `off` ----

static const char *set_literal(amdgpu_inst *inst, const amdgpu_operand *operand, const amdgpu_value *value,
                               uint32_t literal) {
    bool is_expression = value->kind == AMDGPU_IS_EXPRESSION;
    if (!(operand->accepts & AMDGPU_TAKES_LITERAL))
        return operand->accepts & AMDGPU_TAKES_INLINE ? "the operand takes only an inline constant, not a literal"
                                                      : amdgpu_wrong_kind;
    if (inst->has_literal && (is_expression || inst->fixup || inst->literal != literal))
        return "an instruction has room for only one literal";
    inst->has_literal = true;
    inst->literal = literal;
    if (value->kind == AMDGPU_IS_DOUBLE && operand->type == AMDGPU_F64 && (uint32_t)value->bits)
        inst->warning = "a literal holds only the upper half of a double; the rest is lost";
    inst->literal_width |= operand->width;
    if (is_expression) {
        inst->fixup = AMDGPU_FIXUP_LITERAL;
        inst->expr = value->expr;
    }
    return NULL;
}

static const char *set_constant(amdgpu_inst *inst, const amdgpu_operand *operand, const amdgpu_value *value) {
    amdgpu_constant constant = {AMDGPU_CODE_LITERAL, 0};
    if (!(operand->accepts & (AMDGPU_TAKES_INLINE | AMDGPU_TAKES_LITERAL)))
        return amdgpu_wrong_kind;
    const char *fault =
        value->kind == AMDGPU_IS_EXPRESSION ? NULL : amdgpu_encode_constant(operand->type, value, &constant);
    if (!fault && (constant.code == AMDGPU_CODE_LITERAL || operand->field == AMDGPU_LITERAL))
        fault = set_literal(inst, operand, value, constant.literal);
    amdgpu_merge(inst->words, amdgpu_place_of(inst, operand->field), constant.code);
    return fault;
}

static const char *set_number(amdgpu_inst *inst, const amdgpu_operand *operand, const amdgpu_value *value) {
    if (value->kind == AMDGPU_IS_EXPRESSION && operand->kind == AMDGPU_BRANCH) {
        inst->fixup = AMDGPU_FIXUP_BRANCH;
        inst->expr = value->expr;
        return NULL;
    }
    if (value->kind != AMDGPU_IS_BITS && value->kind != AMDGPU_IS_INTEGER)
        return amdgpu_wrong_kind;
    const amdgpu_place *place = amdgpu_place_of(inst, operand->field);
    int64_t number = value->bits;
    // MIR extends the sign of any immediate.
    bool may_be_negative = operand->accepts & AMDGPU_TAKES_NEG || (value->kind == AMDGPU_IS_BITS && !place->is_signed);
    if (number < 0 && !may_be_negative)
        return amdgpu_out_of_range;
    if (number < 0 && !place->is_signed && ~number <= place->mask / 2)
        number &= place->mask;
    return amdgpu_put(inst, operand->field, number | place->implied) ? NULL : amdgpu_out_of_range;
}

static const char *set_vcc(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand,
                           const amdgpu_value *value) {
    if (value->kind != AMDGPU_IS_REGISTER || value->reg.number != AMDGPU_VCC_LO || value->with)
        return amdgpu_wrong_kind;
    return may_have_width(subtarget, operand, value->reg.dwords) ? NULL : amdgpu_wrong_width;
}

// Moves neg, abs and sext from the value to their fields, as far as the operand has them.
static void take_modifiers(amdgpu_inst *inst, const amdgpu_operand *operand, amdgpu_value *value) {
    static const struct {
        uint32_t accept;
        uint8_t with, field;
    } modifiers[] = {{AMDGPU_TAKES_NEG, AMDGPU_WITH_NEG, AMDGPU_NEG},
                     {AMDGPU_TAKES_ABS, AMDGPU_WITH_ABS, AMDGPU_ABS},
                     {AMDGPU_TAKES_SEXT, AMDGPU_WITH_SEXT, AMDGPU_SEXT}};
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        bool has_room = amdgpu_place_of(inst, modifiers[i].field)->mask;
        if (value->with & modifiers[i].with && operand->accepts & modifiers[i].accept && has_room) {
            set_source_bit(inst, modifiers[i].field, operand);
            value->with &= (uint8_t)~modifiers[i].with;
        }
    }
}

static const char *set_register(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, const amdgpu_operand *operand,
                                amdgpu_register reg) {
    inst->widths[amdgpu_operand_index(inst, operand)] = MAX(reg.dwords, 1);
    if (UNLIKELY(operand->accepts & AMDGPU_TAKES_OFF)) {
        if (operand->field == AMDGPU_VADDR)
            amdgpu_put(inst, AMDGPU_SVE, amdgpu_form_of(inst->opcode)->format == AMDGPU_SCRATCH);
        else if (operand->field != AMDGPU_SADDR)
            set_source_bit(inst, AMDGPU_ENABLE, operand);
    }
    return reg.number >= AMDGPU_FIRST_VGPR ? set_vector(subtarget, inst, operand, reg)
                                           : set_scalar(subtarget, inst, operand, reg);
}

static NOINLINE const char *set_any(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, const amdgpu_operand *operand,
                                    const amdgpu_value *value) {
    if (UNLIKELY(operand->kind != AMDGPU_VALUE)) {
        if (operand->kind == AMDGPU_ADDRESSES)
            return value->kind == AMDGPU_IS_REGISTER && !value->with
                       ? amdgpu_set_addresses(subtarget, inst, &value->reg, 1)
                       : amdgpu_wrong_kind;
        return operand->kind == AMDGPU_VCC ? set_vcc(subtarget, operand, value) : set_number(inst, operand, value);
    }
    amdgpu_value plain;
    if (UNLIKELY(value->with)) {
        plain = *value;
        value = &plain;
        take_modifiers(inst, operand, &plain);
        // The short form has no bits for them, but can apply them to a constant.
        bool can_fold = plain.kind != AMDGPU_IS_REGISTER && plain.kind != AMDGPU_IS_EXPRESSION &&
                        amdgpu_form_of(inst->opcode)->variant == AMDGPU_E32 &&
                        !amdgpu_is(inst->opcode, AMDGPU_HIDES_SUFFIX) && !(plain.with & AMDGPU_WITH_SEXT);
        if (plain.with & ~AMDGPU_WITH_LIT && !can_fold)
            return "this operand doesn't take that modifier (neg, abs or sext)";
    }
    if (value->kind == AMDGPU_IS_REGISTER)
        return set_register(subtarget, inst, operand, value->reg);
    if (value->kind != AMDGPU_IS_OFF)
        return set_constant(inst, operand, value);
    if (operand->field == AMDGPU_SADDR)
        amdgpu_put(inst, AMDGPU_SADDR, amdgpu_no_saddr(subtarget));
    inst->has_no_result |= operand->field == AMDGPU_VDATA;
    return operand->accepts & AMDGPU_TAKES_OFF ? NULL : amdgpu_wrong_kind;
}

// Most operands are whole VGPRs in a field of one piece, with nothing else to them. Those take a short way.
const char *amdgpu_set_operand(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, const amdgpu_operand *operand,
                               const amdgpu_value *value) {
    const uint32_t special = AMDGPU_TAKES_OFF | AMDGPU_TAKES_HALF | AMDGPU_TAKES_AGPR | AMDGPU_IS_EVEN_ON_CDNA2;
    amdgpu_register reg = value->reg;
    unsigned index = reg.number - (unsigned)AMDGPU_FIRST_VGPR, end = index + reg.dwords;
    const amdgpu_place *place = amdgpu_place_of(inst, operand->field);
    if (value->kind != AMDGPU_IS_REGISTER || value->with || reg.half || index >= AMDGPU_VGPR_COUNT ||
        end > AMDGPU_VGPR_COUNT || reg.dwords != operand->width ||
        (operand->accepts & (AMDGPU_TAKES_VGPR | special)) != AMDGPU_TAKES_VGPR || (index & 1 && reg.dwords > 1) ||
        place->pieces[1].width || inst->partner)
        return set_any(subtarget, inst, operand, value);
    inst->widths[operand - amdgpu_operands_of(inst->opcode)] = reg.dwords;
    inst->vgpr_end = (uint16_t)MAX(inst->vgpr_end, end);
    inst->words[place->pieces[0].position / 32] |= (reg.number & place->mask) << place->pieces[0].position % 32;
    return NULL;
}
