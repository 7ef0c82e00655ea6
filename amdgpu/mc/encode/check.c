// Finishing an instruction: its last words, and the rules between its operands and modifiers.
#include "amdgpu/mc/internal.h"

enum {
    ROW_NEWBCAST = 0x150, // and the next fifteen
    TH_RETURN = 1,
    LARGEST_OVERLAPPING_MFMA = 4, // in dwords
};

static const char *blame(amdgpu_encoded *enc, amdgpu_field field, const char *fault) {
    enc->culprit = (uint8_t)field;
    return fault;
}

static unsigned width_of(const amdgpu_encoded *enc, amdgpu_field field) {
    const amdgpu_operand *operand = amdgpu_find_operand(enc->opcode, field);
    return operand ? enc->widths[operand->index] : 0;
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

static const char *check_widths(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    const amdgpu_operand *operands = amdgpu_operands_of(enc->opcode);
    for (unsigned i = 0; i < amdgpu_form_of(enc->opcode)->operand_count; i++) {
        if (operands[i].width <= AMDGPU_LANE_MASK && !(operands[i].accepts & AMDGPU_GROWS_WITH_TFE))
            continue;
        if (enc->widths[i] != amdgpu_expected_width(subtarget, enc, &operands[i]))
            return blame(enc, operands[i].field, width_fault(&operands[i]));
    }
    return NULL;
}

// ---- The vector ALU ----

static bool either_is(const amdgpu_encoded *enc, amdgpu_trait trait) {
    return amdgpu_is(enc->opcode, trait) || (enc->partner && amdgpu_is(enc->partner, trait));
}

// Scalar registers and the literal reach the vector unit over one bus.
static unsigned count_bus_reads(const amdgpu_encoded *enc) {
    unsigned count = enc->scalar_count + enc->has_literal + (enc->literal_widths == AMDGPU_BOTH_WIDTHS);
    if (either_is(enc, AMDGPU_READS_VCC))
        count += !amdgpu_reads_scalar(enc, AMDGPU_VCC_LO, 2);
    if (amdgpu_is(enc->opcode, AMDGPU_READS_M0))
        count += !amdgpu_reads_scalar(enc, AMDGPU_M0, 1);
    if (amdgpu_is(enc->opcode, AMDGPU_SELECTS_LANE) && count > 1 && amdgpu_get(enc, AMDGPU_SRC1) == AMDGPU_M0)
        count--;
    return count;
}

// The last source that came over the bus.
static amdgpu_field last_scalar_source(const amdgpu_encoded *enc) {
    const amdgpu_opcode *opcode = enc->partner ? enc->partner : enc->opcode;
    const amdgpu_operand *operands = amdgpu_operands_of(opcode);
    for (unsigned i = amdgpu_form_of(opcode)->operand_count; i-- > 0;) {
        if (operands[i].kind != AMDGPU_VALUE || operands[i].accepts & AMDGPU_IS_WRITTEN)
            continue;
        int64_t code = amdgpu_get(enc, operands[i].field), unused;
        if (code < AMDGPU_FIRST_VGPR && !amdgpu_inline_value(operands[i].type, (unsigned)code, &unused))
            return operands[i].field;
    }
    return AMDGPU_NO_FIELD;
}

static COLD const char *refuse_bus(amdgpu_encoded *enc, unsigned room) {
    enc->culprit = (uint8_t)last_scalar_source(enc);
    return room == 1 ? "the constant bus carries only one scalar register or literal here"
                     : "the constant bus carries only two scalar registers or literals";
}

// Only one control can move 64-bit values.
static NOINLINE const char *check_wide_dpp(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    bool is_wide = width_of(enc, AMDGPU_SRC0) > 1 || width_of(enc, AMDGPU_VDST) > 1;
    if (is_wide && amdgpu_has(subtarget, AMDGPU_CDNA2) && (amdgpu_get(enc, AMDGPU_DPP_CTRL) & ~0xf) != ROW_NEWBCAST)
        return blame(enc, AMDGPU_DPP_CTRL, "DPP on 64-bit operands takes only row_newbcast");
    return NULL;
}

static NOINLINE const char *check_mfma(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    int64_t result = amdgpu_get(enc, AMDGPU_VDST), addend = amdgpu_get(enc, AMDGPU_SRC2);
    int64_t width = width_of(enc, AMDGPU_VDST);
    bool overlaps = width_of(enc, AMDGPU_SRC2) == width && result < addend + width && addend < result + width;
    if (width > LARGEST_OVERLAPPING_MFMA && overlaps && result != addend)
        return blame(enc, AMDGPU_SRC2, "the addend must be the result's registers or lie apart from them");
    return check_widths(subtarget, enc);
}

// Each half of VOPD reads VGPRs through three ports.
enum { FIRST_PORT, SECOND_PORT, ADDEND_PORT, PORT_COUNT };
enum { SOURCE_BANKS = 4, ADDEND_BANKS = 2, OPERANDS_OF_A_MOVE = 2 };

// The VGPR at each, or 0.
typedef struct ports {
    int64_t vgprs[PORT_COUNT];
} ports;

static ports ports_of(const amdgpu_encoded *enc, const amdgpu_opcode *half) {
    const amdgpu_operand *operands = amdgpu_operands_of(half);
    ports p = {{0}};
    for (unsigned i = 1; i < amdgpu_form_of(half)->operand_count; i++) {
        int64_t code = amdgpu_get(enc, operands[i].field);
        p.vgprs[i - 1] = code >= AMDGPU_FIRST_VGPR ? code : 0;
    }
    if (amdgpu_is(half, AMDGPU_ACCUMULATES)) {
        bool has_unstored_bit = half == enc->partner && !(amdgpu_get(enc, AMDGPU_VDST) & 1);
        p.vgprs[ADDEND_PORT] = amdgpu_get(enc, operands[0].field) | has_unstored_bit;
    }
    return p;
}

static bool share_a_bank(int64_t x, int64_t y, int64_t banks) {
    return x && y && x % banks == y % banks;
}

static NOINLINE const char *check_dual(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    if (!enc->partner)
        return "a dual instruction needs its second half, after '::'";
    // On GFX12 the second of two moves reads through the third port.
    if (subtarget->generation == AMDGPU_GFX12 && amdgpu_form_of(enc->opcode)->operand_count == OPERANDS_OF_A_MOVE &&
        amdgpu_form_of(enc->partner)->operand_count == OPERANDS_OF_A_MOVE)
        return NULL;
    ports x = ports_of(enc, enc->opcode), y = ports_of(enc, enc->partner);
    for (unsigned port = FIRST_PORT; port <= SECOND_PORT; port++)
        if (share_a_bank(x.vgprs[port], y.vgprs[port], SOURCE_BANKS))
            return blame(enc, port == FIRST_PORT ? AMDGPU_SRC0_Y : AMDGPU_SRC1_Y,
                         "both halves read this source from one bank; the VGPRs' numbers must differ modulo 4");
    if (share_a_bank(x.vgprs[ADDEND_PORT], y.vgprs[ADDEND_PORT], ADDEND_BANKS))
        return blame(enc, AMDGPU_SRC1_Y, "of the two addends, one must be in an even VGPR and the other in an odd one");
    return NULL;
}

static NOINLINE const char *check_reversed(amdgpu_encoded *enc) {
    if (amdgpu_get(enc, AMDGPU_SRC0) == AMDGPU_LDS_DIRECT)
        return blame(enc, AMDGPU_SRC0, "an instruction with reversed operands can't read lds_direct");
    return NULL;
}

// No instruction needs more than one of these.
static const char *check_vector_form(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    const amdgpu_form *form = amdgpu_form_of(enc->opcode);
    if (form->variant == AMDGPU_DPP)
        return check_wide_dpp(subtarget, enc);
    if (form->format == AMDGPU_MFMA)
        return check_mfma(subtarget, enc);
    if (form->format == AMDGPU_VOPD)
        return check_dual(subtarget, enc);
    return amdgpu_is(enc->opcode, AMDGPU_IS_REVERSED) ? check_reversed(enc) : NULL;
}

static NOINLINE const char *check_vector_with_bus(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    unsigned room = subtarget->generation == AMDGPU_GFX9 || amdgpu_is(enc->opcode, AMDGPU_NARROW_BUS) ? 1 : 2;
    if (count_bus_reads(enc) > room)
        return refuse_bus(enc, room);
    return check_vector_form(subtarget, enc);
}

// ---- Memory ----

static const char *check_return(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    bool is_hinted = subtarget->generation == AMDGPU_GFX12, has_sc0 = amdgpu_has(subtarget, AMDGPU_CDNA3);
    amdgpu_field field = is_hinted ? AMDGPU_TH : AMDGPU_GLC;
    bool returns = amdgpu_get(enc, field) & TH_RETURN;
    if (returns == (amdgpu_form_of(enc->opcode)->variant == AMDGPU_RETURNING))
        return NULL;
    if (returns)
        return blame(enc, field, "this makes the atomic return the old value, but it has no result");
    if (is_hinted)
        return "an atomic with a result needs th:TH_ATOMIC_RETURN";
    return has_sc0 ? "an atomic with a result needs sc0" : "an atomic with a result needs glc";
}

// Where no bit says that there is a vector address, the lack of a scalar one does.
static const char *check_scratch(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    if (amdgpu_encoding_of(enc->opcode)->places[AMDGPU_SVE])
        return NULL;
    bool has_vector = width_of(enc, AMDGPU_VADDR), has_scalar = width_of(enc, AMDGPU_SADDR);
    if (has_vector && has_scalar)
        return blame(enc, AMDGPU_SADDR, "this GPU takes a vector address or a scalar one, not both");
    if (!has_vector && !has_scalar && subtarget->generation == AMDGPU_GFX9)
        return blame(enc, AMDGPU_SADDR, "this GPU needs a vector address or a scalar one");
    return NULL;
}

static NOINLINE const char *check_memory(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    amdgpu_format format = amdgpu_form_of(enc->opcode)->format;
    const char *fault = format == AMDGPU_MIMG ? amdgpu_check_image(subtarget, enc) : NULL;
    if (!fault)
        fault = check_widths(subtarget, enc);
    if (fault || format == AMDGPU_MIMG)
        return fault;
    return amdgpu_is(enc->opcode, AMDGPU_IS_ATOMIC) ? check_return(subtarget, enc) : NULL;
}

// ---- Finishing ----

// On GFX10, null as the scalar address means that there is a vector one, so having neither needs a code of its own.
static void mark_absent_scratch_address(amdgpu_encoded *enc) {
    if (amdgpu_encoding_of(enc->opcode)->generation == AMDGPU_GFX10 && !width_of(enc, AMDGPU_VADDR) &&
        amdgpu_get(enc, AMDGPU_SADDR) == AMDGPU_NULL)
        amdgpu_put(enc, AMDGPU_SADDR, AMDGPU_NO_SADDR_ON_GFX9);
}

void amdgpu_complete(amdgpu_encoded *enc) {
    const amdgpu_form *form = amdgpu_form_of(enc->opcode);
    if (enc->has_literal) {
        enc->words[form->word_count] = enc->literal;
        enc->word_count = form->word_count + 1;
    }
    if (form->format == AMDGPU_SCRATCH)
        mark_absent_scratch_address(enc);
}

const char *amdgpu_check_rules(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    const amdgpu_form *form = amdgpu_form_of(enc->opcode);
    if (amdgpu_is_vector_alu(form) && (enc->scalar_count || enc->has_literal))
        return check_vector_with_bus(subtarget, enc);
    if (amdgpu_is_vector_alu(form))
        return check_vector_form(subtarget, enc);
    if (form->format == AMDGPU_SCRATCH)
        return check_scratch(subtarget, enc);
    return form->format >= AMDGPU_FLAT && form->format <= AMDGPU_MIMG ? check_memory(subtarget, enc) : NULL;
}
