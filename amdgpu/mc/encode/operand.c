// Operands into their fields. All that can be checked about one operand alone is checked here.
#include "amdgpu/mc/codes.h"

enum { SOURCE_MODIFIERS = AMDGPU_WITH_NEG | AMDGPU_WITH_ABS | AMDGPU_WITH_SEXT };

const char amdgpu_wrong_kind[] = "the operand is of the wrong kind";
const char amdgpu_wrong_width[] = "the operand has the wrong size";
const char amdgpu_out_of_range[] = "the number doesn't fit its field";

static void store(amdgpu_encoded *enc, const amdgpu_operand *operand, unsigned code) {
    amdgpu_merge(enc->words, &amdgpu_places[operand->place], code);
}

// A width that depends on other fields is checked when the instruction is finished.
static bool may_have_width(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand, unsigned dwords) {
    if (LIKELY(dwords == operand->width))
        return true;
    if (operand->width == AMDGPU_LANE_MASK)
        return dwords <= 2 && amdgpu_has(subtarget, dwords == 1 ? AMDGPU_WAVE32 : AMDGPU_WAVE64);
    return operand->width > AMDGPU_MOST_DWORDS || operand->accepts & AMDGPU_GROWS_WITH_TFE;
}

static bool is_aligned_scalar(amdgpu_register reg) {
    return !(reg.number & (reg.dwords > 2 ? 3 : reg.dwords - 1));
}

// Keeps the different scalars that are read, for the constant bus.
static void note_scalar(amdgpu_encoded *enc, const amdgpu_operand *operand, amdgpu_register reg) {
    if (operand->accepts & AMDGPU_IS_WRITTEN)
        return;
    if (enc->scalar_count < AMDGPU_MOST_OPERANDS && !amdgpu_reads_scalar(enc, reg.number, reg.dwords))
        enc->scalars[enc->scalar_count++] = amdgpu_scalar_key(reg.number, reg.dwords);
}

static void set_source_bit(amdgpu_encoded *enc, amdgpu_field field, const amdgpu_operand *operand) {
    amdgpu_merge(enc->words, amdgpu_place_of(enc, field), 1u << amdgpu_source_bit(operand));
}

static void object(amdgpu_encoded *enc, const amdgpu_operand *operand, const char *objection) {
    if (objection) {
        enc->objection = objection;
        enc->culprit = operand->field;
    }
}

// ---- Vector registers ----

static ALWAYS_INLINE const char *use_vectors(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc, uint32_t accepts,
                                             amdgpu_register reg) {
    bool is_agpr = reg.number >= AMDGPU_FIRST_AGPR;
    unsigned end = reg.number - (is_agpr ? AMDGPU_FIRST_AGPR : AMDGPU_FIRST_VGPR) + reg.dwords;
    if (!(accepts & (is_agpr ? AMDGPU_TAKES_AGPR : AMDGPU_TAKES_VGPR)))
        return amdgpu_wrong_kind;
    if (UNLIKELY(end > AMDGPU_VGPR_COUNT) && !amdgpu_has(subtarget, AMDGPU_HIGH_VGPRS))
        return "there are only 256 vector registers";
    bool must_be_even = reg.dwords > 1 ? !(accepts & AMDGPU_IS_UNALIGNED) : accepts & AMDGPU_IS_EVEN_ON_CDNA2;
    if (reg.number & 1 && must_be_even && amdgpu_has(subtarget, AMDGPU_EVEN_TUPLES))
        return "on this GPU the operand must start at an even register";
    uint16_t *highest = is_agpr ? &enc->agpr_end : &enc->vgpr_end;
    *highest = (uint16_t)MAX(*highest, end);
    return NULL;
}

const char *amdgpu_use_address(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc, amdgpu_register reg) {
    if (reg.number < AMDGPU_FIRST_VGPR || reg.half == AMDGPU_HIGH_HALF)
        return amdgpu_wrong_kind;
    return use_vectors(subtarget, enc, AMDGPU_TAKES_VGPR, reg);
}

static const char *choose_half(amdgpu_encoded *enc, const amdgpu_operand *operand, amdgpu_half half, unsigned *code) {
    if (!(operand->accepts & AMDGPU_TAKES_HALF))
        return half == AMDGPU_HIGH_HALF ? amdgpu_wrong_width : NULL;
    enc->spelling |= half ? AMDGPU_WITH_HALVES : AMDGPU_WITH_WHOLES;
    if (!amdgpu_has_op_sel(enc) && *code & AMDGPU_HIGH_HALF_BIT)
        return "a 16-bit operand of this form must be below v128";
    if (half == AMDGPU_HIGH_HALF && amdgpu_has_op_sel(enc))
        set_source_bit(enc, AMDGPU_OP_SEL, operand);
    else if (half == AMDGPU_HIGH_HALF)
        *code |= AMDGPU_HIGH_HALF_BIT;
    return NULL;
}

// All operands but a matrix's two factors share one bit that chooses AGPRs. Where there is no choice, it stays clear.
static const char *choose_bank(amdgpu_encoded *enc, const amdgpu_operand *operand, unsigned *code) {
    bool is_factor = operand->field == AMDGPU_SRC0 || operand->field == AMDGPU_SRC1;
    if (is_factor || !(amdgpu_places[operand->place].mask & AMDGPU_AGPR_BIT))
        return NULL;
    if (!(operand->accepts & AMDGPU_TAKES_VGPR))
        *code &= ~AMDGPU_AGPR_BIT;
    enc->banks |= *code & AMDGPU_AGPR_BIT ? AMDGPU_IN_AGPRS : AMDGPU_IN_VGPRS;
    if (enc->banks == (AMDGPU_IN_VGPRS | AMDGPU_IN_AGPRS))
        return "the result and the data must be all VGPRs or all AGPRs";
    return NULL;
}

// Where a VGPR may be `off`, another field may say that it isn't.
static void mark_present(amdgpu_encoded *enc, const amdgpu_operand *operand) {
    if (operand->field == AMDGPU_VADDR)
        amdgpu_merge(enc->words, amdgpu_place_of(enc, AMDGPU_SVE), 1);
    else
        set_source_bit(enc, AMDGPU_ENABLE, operand);
}

// What only some operands have: halves, a choice of banks, a tie to a dual instruction's other result, or `off`.
static NOINLINE const char *set_vector_extras(amdgpu_encoded *enc, const amdgpu_operand *operand, amdgpu_half half,
                                              unsigned code) {
    const char *fault = choose_half(enc, operand, half, &code);
    if (fault || (fault = choose_bank(enc, operand, &code)))
        return fault;
    if (operand->field == AMDGPU_VDST_Y &&
        !((amdgpu_places[operand->place].mask | (code ^ amdgpu_get(enc, AMDGPU_VDST))) & 1))
        return "one result must be in an even register, and the other in an odd one";
    if (operand->accepts & AMDGPU_TAKES_OFF)
        mark_present(enc, operand);
    store(enc, operand, code);
    return NULL;
}

static ALWAYS_INLINE const char *set_vector(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc,
                                            const amdgpu_operand *operand, amdgpu_register reg) {
    if (!may_have_width(subtarget, operand, reg.dwords))
        return amdgpu_wrong_width;
    const char *fault = use_vectors(subtarget, enc, operand->accepts, reg);
    if (fault)
        return fault;
    enc->widths[operand->index] = reg.dwords;
    if (operand->accepts & (AMDGPU_TAKES_HALF | AMDGPU_TAKES_OFF) || reg.half || operand->field == AMDGPU_VDST_Y ||
        amdgpu_places[operand->place].mask & AMDGPU_AGPR_BIT)
        return set_vector_extras(enc, operand, reg.half, reg.number | AMDGPU_VGPR_BIT);
    store(enc, operand, reg.number | AMDGPU_VGPR_BIT);
    return NULL;
}

// ---- Scalar registers ----

static const char *check_lds_direct(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc,
                                    const amdgpu_operand *operand) {
    if (amdgpu_has(subtarget, AMDGPU_READS_LDS_DIRECT))
        return operand->accepts & AMDGPU_TAKES_LDS_DIRECT && operand->width == 1 ? NULL : amdgpu_wrong_kind;
    object(enc, operand, "this GPU has no lds_direct");
    bool llvm_takes_it = operand->accepts & AMDGPU_TAKES_STATUS && amdgpu_form_of(enc->opcode)->format == AMDGPU_VOPD;
    return llvm_takes_it && !amdgpu_has(subtarget, AMDGPU_WIDE_LITERALS) ? NULL : enc->objection;
}

static const char *check_status(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand, unsigned number) {
    if (!amdgpu_name_of_register(subtarget, (amdgpu_register){.number = (uint16_t)number}).size)
        return "this GPU has no such register";
    return operand->accepts & AMDGPU_TAKES_STATUS ? NULL : amdgpu_wrong_kind;
}

static const char *check_null(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand) {
    if (!amdgpu_has(subtarget, AMDGPU_NULL_REGISTER))
        return "this GPU has no null register";
    bool is_taken = operand->accepts & AMDGPU_TAKES_SGPR && !(operand->accepts & AMDGPU_TAKES_NO_NULL);
    return is_taken ? NULL : amdgpu_wrong_kind;
}

// Where the group of registers that holds this one ends.
static unsigned end_of_group(const amdgpu_subtarget *subtarget, unsigned number) {
    if (number < subtarget->gpu->sgprs)
        return subtarget->gpu->sgprs;
    if (number >= subtarget->gpu->first_ttmp && number < AMDGPU_M0)
        return AMDGPU_M0;
    return number == AMDGPU_M0 ? AMDGPU_NULL : (number | 1) + 1;
}

static const char *check_tuple(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand, amdgpu_register reg) {
    if (!(operand->accepts & AMDGPU_TAKES_SGPR))
        return amdgpu_wrong_kind;
    if (!may_have_width(subtarget, operand, reg.dwords))
        return amdgpu_wrong_width;
    if (!is_aligned_scalar(reg))
        return reg.dwords > 2 ? "a tuple of SGPRs must start at a multiple of 4"
                              : "a pair of SGPRs must start at an even one";
    if (reg.number + reg.dwords > end_of_group(subtarget, reg.number))
        return "the tuple runs past the last register";
    if (UNLIKELY(reg.number >= subtarget->gpu->sgprs && reg.number < AMDGPU_VCC_LO) &&
        !amdgpu_name_of_register(subtarget, reg).size)
        return "this GPU has no such register";
    if (reg.number == AMDGPU_M0 && operand->accepts & AMDGPU_TAKES_NO_M0)
        return "the operand can't be m0";
    if (reg.number >= AMDGPU_EXEC_LO && operand->accepts & AMDGPU_TAKES_NO_EXEC)
        return "the operand can't be exec";
    return NULL;
}

static const char *check_scalar(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc, const amdgpu_operand *operand,
                                amdgpu_register reg) {
    if (reg.number == AMDGPU_NULL)
        return check_null(subtarget, operand);
    if (reg.number <= AMDGPU_EXEC_HI)
        return check_tuple(subtarget, operand, reg);
    if (reg.number == AMDGPU_LDS_DIRECT)
        return check_lds_direct(subtarget, enc, operand);
    return check_status(subtarget, operand, reg.number);
}

static NOINLINE const char *set_scalar(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc,
                                       const amdgpu_operand *operand, amdgpu_register reg) {
    const char *fault = check_scalar(subtarget, enc, operand, reg);
    if (fault)
        return fault;
    bool takes_only_one = operand->accepts & (AMDGPU_TAKES_ONLY_M0 | AMDGPU_TAKES_ONLY_NULL);
    unsigned only = operand->accepts & AMDGPU_TAKES_ONLY_M0 ? AMDGPU_M0 : AMDGPU_NULL;
    if ((takes_only_one || reg.half == AMDGPU_HIGH_HALF) && reg.number != only)
        return amdgpu_wrong_kind;
    unsigned code = amdgpu_exchange_m0_and_null(subtarget, reg.number);
    if (operand->field == AMDGPU_SADDR && reg.number == AMDGPU_EXEC_HI)
        return "the operand can't be exec_hi, whose number means 'off' in this field";
    if (operand->accepts & AMDGPU_IS_VCC_OR_MARKED)
        code = code == AMDGPU_VCC_LO ? 0 : code | AMDGPU_SDWA_OWN_SDST;
    store(enc, operand, code);

    enc->widths[operand->index] = MAX(reg.dwords, 1);
    if (reg.number < subtarget->gpu->sgprs)
        enc->sgpr_end = (uint16_t)MAX(enc->sgpr_end, reg.number + reg.dwords);
    if (reg.number > AMDGPU_EXEC_HI)
        reg.dwords = 1; // a status register is one value on the bus, at any width
    if (reg.number != AMDGPU_NULL && reg.number != AMDGPU_LDS_DIRECT)
        note_scalar(enc, operand, reg);
    return NULL;
}

// ---- Constants, numbers and `off` ----

static const char *set_literal(amdgpu_encoded *enc, const amdgpu_operand *operand, const mc_operand *value,
                               amdgpu_constant constant) {
    bool is_expression = value->kind == MC_OPERAND_EXPR, is_wide = constant.code == AMDGPU_CODE_WIDE_LITERAL;
    uint64_t literal = constant.literal;
    if (!(operand->accepts & AMDGPU_TAKES_LITERAL))
        return operand->accepts & AMDGPU_TAKES_INLINE ? "the operand takes only an inline constant, not a literal"
                                                      : amdgpu_wrong_kind;
    if (enc->literal_words &&
        (is_expression || enc->fixup || enc->literal != literal || enc->literal_words != 1 + is_wide))
        return "an instruction has room for only one literal";
    enc->literal_words = 1 + is_wide;
    enc->literal = literal;
    if (!is_wide) {
        enc->has_unsigned_literal = operand->type == AMDGPU_I64 && !is_expression && value->integer > INT32_MAX;
        object(enc, operand, amdgpu_literal_objection(operand->type, value, (uint32_t)literal));
    }
    enc->literal_widths |= operand->width;
    if (is_expression) {
        enc->fixup = AMDGPU_FIXUP_LITERAL;
        enc->expr = value->expr;
    }
    return NULL;
}

static NOINLINE const char *set_constant(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc,
                                         const amdgpu_operand *operand, const mc_operand *value) {
    amdgpu_constant constant;
    if (!(operand->accepts & (AMDGPU_TAKES_INLINE | AMDGPU_TAKES_LITERAL)))
        return amdgpu_wrong_kind;
    const char *fault = amdgpu_encode_constant(subtarget, enc->opcode, operand, value, &constant);
    if (!fault && (constant.code >= AMDGPU_CODE_WIDE_LITERAL || operand->field == AMDGPU_LITERAL))
        fault = set_literal(enc, operand, value, constant);
    else if (UNLIKELY(operand->type == AMDGPU_F16) && constant.code >= AMDGPU_CODE_HALF &&
             !amdgpu_has(subtarget, AMDGPU_GCN3))
        object(enc, operand, "this GPU reads an inline float as a single; write lit(...) around a half");
    store(enc, operand, constant.code);
    return fault;
}

static const char *set_off(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc, const amdgpu_operand *operand) {
    if (!(operand->accepts & AMDGPU_TAKES_OFF))
        return amdgpu_wrong_kind;
    if (operand->field == AMDGPU_SADDR)
        store(enc, operand, amdgpu_no_saddr(subtarget));
    enc->has_no_result |= operand->field == AMDGPU_VDATA;
    return NULL;
}

static NOINLINE const char *set_number(amdgpu_encoded *enc, const amdgpu_operand *operand, const mc_operand *value) {
    if (value->kind == MC_OPERAND_EXPR && operand->kind == AMDGPU_BRANCH) {
        enc->fixup = AMDGPU_FIXUP_BRANCH;
        enc->expr = value->expr;
        return NULL;
    }
    if (value->kind != MC_OPERAND_INTEGER)
        return amdgpu_wrong_kind;
    const amdgpu_place *place = &amdgpu_places[operand->place];
    int64_t number = value->integer;
    // MIR extends the sign of any immediate.
    bool may_be_negative = operand->accepts & AMDGPU_TAKES_NEG || (value->flags & AMDGPU_AS_BITS && !place->sign);
    if (number < 0 && !may_be_negative)
        return amdgpu_out_of_range;
    if (number < 0 && !place->sign && ~number <= place->mask / 2)
        number &= place->mask;
    if (operand->field == AMDGPU_SDATA && number > place->mask) {
        object(enc, operand, "this number doesn't fit in its field");
        number &= place->mask;
    }
    return amdgpu_put(enc, operand->field, number | place->implied) ? NULL : amdgpu_out_of_range;
}

// ---- Any operand ----

static ALWAYS_INLINE const char *set_value(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc,
                                           const amdgpu_operand *operand, const mc_operand *value) {
    if (value->kind == MC_OPERAND_REGISTER) {
        amdgpu_register reg = amdgpu_unpack_register(value->reg);
        return reg.number >= AMDGPU_FIRST_VGPR ? set_vector(subtarget, enc, operand, reg)
                                               : set_scalar(subtarget, enc, operand, reg);
    }
    return value->kind == MC_OPERAND_NONE ? set_off(subtarget, enc, operand)
                                          : set_constant(subtarget, enc, operand, value);
}

// Moves neg, abs and sext from the value to their fields, as far as the operand has them.
static void take_modifiers(amdgpu_encoded *enc, const amdgpu_operand *operand, mc_operand *value) {
    static const struct {
        uint32_t accept;
        uint8_t with, field;
    } modifiers[] = {{AMDGPU_TAKES_NEG, AMDGPU_WITH_NEG, AMDGPU_NEG},
                     {AMDGPU_TAKES_ABS, AMDGPU_WITH_ABS, AMDGPU_ABS},
                     {AMDGPU_TAKES_SEXT, AMDGPU_WITH_SEXT, AMDGPU_SEXT}};
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        bool has_room = amdgpu_place_of(enc, modifiers[i].field)->mask;
        if (value->flags & modifiers[i].with && operand->accepts & modifiers[i].accept && has_room) {
            set_source_bit(enc, modifiers[i].field, operand);
            value->flags &= (uint8_t)~modifiers[i].with;
        }
    }
}

// The short form has no bits for neg and abs, but can apply them to a constant.
static bool can_fold_modifiers(const amdgpu_opcode *opcode, const mc_operand *value) {
    bool is_constant = value->kind != MC_OPERAND_REGISTER && value->kind != MC_OPERAND_EXPR;
    bool is_short = amdgpu_form_of(opcode)->variant == AMDGPU_E32 && !amdgpu_is(opcode, AMDGPU_HIDES_SUFFIX);
    return is_constant && is_short && !(value->flags & AMDGPU_WITH_SEXT);
}

static NOINLINE const char *set_modified_value(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc,
                                               const amdgpu_operand *operand, const mc_operand *value) {
    mc_operand rest = *value;
    take_modifiers(enc, operand, &rest);
    if (rest.flags & SOURCE_MODIFIERS && !can_fold_modifiers(enc->opcode, &rest))
        return "this operand doesn't take that modifier (neg, abs or sext)";
    return set_value(subtarget, enc, operand, &rest);
}

const char *amdgpu_set_operand(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc, const amdgpu_operand *operand,
                               const mc_operand *value) {
    if (operand->kind == AMDGPU_VALUE && value->flags & SOURCE_MODIFIERS)
        return set_modified_value(subtarget, enc, operand, value);
    if (operand->kind == AMDGPU_VALUE)
        return set_value(subtarget, enc, operand, value);
    if (operand->kind == AMDGPU_NUMBER || operand->kind == AMDGPU_BRANCH)
        return set_number(enc, operand, value);
    amdgpu_register reg = amdgpu_unpack_register(value->reg);
    if (value->kind != MC_OPERAND_REGISTER || value->flags & SOURCE_MODIFIERS || reg.number != AMDGPU_VCC_LO)
        return amdgpu_wrong_kind;
    return may_have_width(subtarget, operand, reg.dwords) ? NULL : amdgpu_wrong_width;
}
