// The rules between an instruction's operands and modifiers.
#include "amdgpu/isa/internal.h"

enum {
    ROW_NEWBCAST = 0x150, // and the next fifteen
    TH_RETURN = 1,
    VGPR_BANKS = 4,
};

typedef struct check {
    const amdgpu_subtarget *subtarget;
    const amdgpu_inst *inst;
    const amdgpu_form *form;
    amdgpu_field *culprit;
} check;

static const char *blame(const check *c, amdgpu_field field, const char *fault) {
    *c->culprit = field;
    return fault;
}

static unsigned width_of(const check *c, amdgpu_field field) {
    const amdgpu_operand *operand = amdgpu_find_operand(c->inst->opcode, field);
    return operand ? c->inst->widths[amdgpu_operand_index(c->inst, operand)] : 0;
}

static const char *width_fault(const amdgpu_operand *operand) {
    switch (operand->width) {
    case AMDGPU_BUFFER_ADDRESS:
        return "the address needs a VGPR for each of idxen and offen, and is 'off' with neither";
    case AMDGPU_GLOBAL_ADDRESS:
        return "the vector address is one VGPR beside a scalar address, and two with 'off'";
    case AMDGPU_IMAGE_DATA:
        return "the data has the wrong size for dmask, d16 and tfe";
    case AMDGPU_MATRIX_A:
        return "the matrix has the wrong size for the format in cbsz";
    case AMDGPU_MATRIX_B:
        return "the matrix has the wrong size for the format in blgp";
    default:
        return "the data has the wrong size; tfe adds a register to it";
    }
}

static const char *check_widths(const check *c) {
    const amdgpu_operand *operands = amdgpu_operands_of(c->inst->opcode);
    for (unsigned i = 0; i < c->form->operand_count; i++) {
        if (operands[i].width <= AMDGPU_LANE_MASK && !(operands[i].accepts & AMDGPU_GROWS_WITH_TFE))
            continue;
        if (c->inst->widths[i] != amdgpu_expected_width(c->subtarget, c->inst, &operands[i]))
            return blame(c, operands[i].field, width_fault(&operands[i]));
    }
    return NULL;
}

// ---- The vector ALU ----

static bool reads(const amdgpu_inst *inst, unsigned number, unsigned dwords) {
    for (unsigned i = 0; i < inst->scalar_count; i++)
        if (inst->scalars[i].number == number && inst->scalars[i].dwords == dwords)
            return true;
    return false;
}

static bool either_is(const amdgpu_inst *inst, amdgpu_trait trait) {
    return amdgpu_is(inst->opcode, trait) || (inst->partner && amdgpu_is(inst->partner, trait));
}

// The last source that came over the bus.
static amdgpu_field last_scalar_source(const check *c) {
    const amdgpu_opcode *opcode = c->inst->partner ? c->inst->partner : c->inst->opcode;
    const amdgpu_operand *operands = amdgpu_operands_of(opcode);
    for (unsigned i = amdgpu_form_of(opcode)->operand_count; i-- > 0;) {
        if (operands[i].kind != AMDGPU_VALUE || operands[i].accepts & AMDGPU_IS_WRITTEN)
            continue;
        int64_t code = amdgpu_get(c->inst, operands[i].field), unused;
        if (code < AMDGPU_FIRST_VGPR && !amdgpu_inline_value(operands[i].type, (unsigned)code, &unused))
            return operands[i].field;
    }
    return AMDGPU_NO_FIELD;
}

// Scalar registers and the literal reach the vector unit over one bus.
static const char *check_constant_bus(const check *c) {
    const amdgpu_inst *inst = c->inst;
    unsigned count = inst->scalar_count + (inst->has_literal ? 1u + (inst->literal_width == 3) : 0);
    if (count == 0)
        return NULL;
    if (either_is(inst, AMDGPU_READS_VCC))
        count += !reads(inst, AMDGPU_VCC_LO, 2);
    if (amdgpu_is(inst->opcode, AMDGPU_READS_M0))
        count += !reads(inst, AMDGPU_M0, 1);
    if (amdgpu_is(inst->opcode, AMDGPU_SELECTS_LANE) && amdgpu_get(inst, AMDGPU_SRC1) == AMDGPU_M0)
        count--;
    if (count > 1 && (c->subtarget->generation == AMDGPU_GFX9 || amdgpu_is(inst->opcode, AMDGPU_NARROW_BUS)))
        return blame(c, last_scalar_source(c), "the constant bus carries only one scalar register or literal here");
    if (count > 2)
        return blame(c, last_scalar_source(c), "the constant bus carries only two scalar registers or literals");
    return NULL;
}

// Only one control can move 64-bit values.
static const char *check_wide_dpp(const check *c) {
    bool is_wide = width_of(c, AMDGPU_SRC0) > 1 || width_of(c, AMDGPU_VDST) > 1;
    if (is_wide && amdgpu_has(c->subtarget, AMDGPU_CDNA2) &&
        (amdgpu_get(c->inst, AMDGPU_DPP_CTRL) & ~0xf) != ROW_NEWBCAST)
        return blame(c, AMDGPU_DPP_CTRL, "DPP on 64-bit operands takes only row_newbcast");
    return NULL;
}

static const char *check_mfma(const check *c) {
    int64_t result = amdgpu_get(c->inst, AMDGPU_VDST), addend = amdgpu_get(c->inst, AMDGPU_SRC2);
    int64_t width = width_of(c, AMDGPU_VDST);
    if (width > 4 && width_of(c, AMDGPU_SRC2) == width && result != addend && result < addend + width &&
        addend < result + width)
        return blame(c, AMDGPU_SRC2, "the addend must be the result's registers or lie apart from them");
    return check_widths(c);
}

// The VGPR that one half of VOPD reads through each of the three ports, or 0.
typedef struct ports {
    int64_t vgprs[3];
} ports;

static ports ports_of(const amdgpu_inst *inst, const amdgpu_opcode *half) {
    const amdgpu_operand *operands = amdgpu_operands_of(half);
    ports p = {{0}};
    for (unsigned i = 1; i < amdgpu_form_of(half)->operand_count; i++) {
        int64_t code = amdgpu_get(inst, operands[i].field);
        p.vgprs[i - 1] = code >= AMDGPU_FIRST_VGPR ? code : 0;
    }
    if (amdgpu_is(half, AMDGPU_ACCUMULATES))
        p.vgprs[2] =
            amdgpu_get(inst, operands[0].field) | (half == inst->partner && !(amdgpu_get(inst, AMDGPU_VDST) & 1));
    return p;
}

static const char *check_dual(const check *c) {
    const amdgpu_inst *inst = c->inst;
    if (!inst->partner)
        return "a dual instruction needs its second half, after '::'";
    // On GFX12 the second of two moves reads through the third port.
    if (c->subtarget->generation == AMDGPU_GFX12 && c->form->operand_count == 2 &&
        amdgpu_form_of(inst->partner)->operand_count == 2)
        return NULL;
    ports x = ports_of(inst, inst->opcode), y = ports_of(inst, inst->partner);
    for (unsigned i = 0; i < COUNT_OF(x.vgprs); i++) {
        int64_t banks = i < 2 ? VGPR_BANKS : 2;
        if (x.vgprs[i] && y.vgprs[i] && x.vgprs[i] % banks == y.vgprs[i] % banks)
            return blame(c, i ? AMDGPU_SRC1_Y : AMDGPU_SRC0_Y,
                         i < 2 ? "both halves read this source from one bank; the VGPRs' numbers must differ modulo 4"
                               : "of the two addends, one must be in an even VGPR and the other in an odd one");
    }
    return NULL;
}

static const char *check_vector_alu(const check *c) {
    const char *fault = check_constant_bus(c);
    if (fault)
        return fault;
    if (UNLIKELY(amdgpu_is(c->inst->opcode, AMDGPU_IS_REVERSED)) &&
        amdgpu_get(c->inst, AMDGPU_SRC0) == AMDGPU_LDS_DIRECT)
        return blame(c, AMDGPU_SRC0, "an instruction with reversed operands can't read lds_direct");
    if (c->form->variant == AMDGPU_DPP)
        return check_wide_dpp(c);
    if (c->form->format == AMDGPU_MFMA)
        return check_mfma(c);
    return c->form->format == AMDGPU_VOPD ? check_dual(c) : NULL;
}

// ---- Memory ----

static const char *check_return(const check *c) {
    bool is_hinted = c->subtarget->generation == AMDGPU_GFX12, has_sc0 = amdgpu_has(c->subtarget, AMDGPU_CDNA3);
    amdgpu_field field = is_hinted ? AMDGPU_TH : AMDGPU_GLC;
    bool returns = amdgpu_get(c->inst, field) & TH_RETURN;
    if (returns == (c->form->variant == AMDGPU_RETURNING))
        return NULL;
    if (returns)
        return blame(c, field, "this makes the atomic return the old value, but it has no result");
    return is_hinted ? "an atomic with a result needs th:TH_ATOMIC_RETURN"
           : has_sc0 ? "an atomic with a result needs sc0"
                     : "an atomic with a result needs glc";
}

// Where no bit says that there is a vector address, the lack of a scalar one does.
static const char *check_scratch(const check *c) {
    bool has_vector = width_of(c, AMDGPU_VADDR), has_scalar = width_of(c, AMDGPU_SADDR);
    if (amdgpu_encoding_of(c->inst->opcode)->places[AMDGPU_SVE])
        return NULL;
    if (has_vector && has_scalar)
        return blame(c, AMDGPU_SADDR, "this GPU takes a vector address or a scalar one, not both");
    if (!has_vector && !has_scalar && c->subtarget->generation == AMDGPU_GFX9)
        return blame(c, AMDGPU_SADDR, "this GPU needs a vector address or a scalar one");
    return NULL;
}

static const char *check_memory(const check *c) {
    const char *fault = c->form->format == AMDGPU_MIMG ? amdgpu_check_image(c->subtarget, c->inst, c->culprit) : NULL;
    if (fault || (fault = check_widths(c)))
        return fault;
    *c->culprit = AMDGPU_NO_FIELD;
    if (c->form->format == AMDGPU_SCRATCH)
        return check_scratch(c);
    return c->form->format != AMDGPU_MIMG && amdgpu_is(c->inst->opcode, AMDGPU_IS_ATOMIC) ? check_return(c) : NULL;
}

const char *amdgpu_finish(const amdgpu_subtarget *subtarget, amdgpu_inst *inst, amdgpu_field *culprit) {
    check c = {subtarget, inst, amdgpu_form_of(inst->opcode), culprit};
    *culprit = AMDGPU_NO_FIELD;
    amdgpu_finish_unchecked(inst);
    if (amdgpu_is_vector_alu(c.form))
        return check_vector_alu(&c);
    return c.form->format >= AMDGPU_FLAT && c.form->format <= AMDGPU_MIMG ? check_memory(&c) : NULL;
}
