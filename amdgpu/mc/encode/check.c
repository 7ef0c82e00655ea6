// Finishing an instruction: its last words, and the rules between its operands and modifiers.
#include "amdgpu/mc/internal.h"

enum {
    ROW_NEWBCAST = 0x150, // and the next fifteen; RDNA calls it row_share
    TH_RETURN = 1,
    LARGEST_OVERLAPPING_MFMA = 4, // in dwords
};

static const char *blame(amdgpu_encoded *enc, amdgpu_field field, const char *fault) {
    enc->culprit = (uint8_t)field;
    return fault;
}

// For what llvm-mc takes all the same.
static const char *object_to(amdgpu_encoded *enc, amdgpu_field field, const char *objection) {
    enc->objection = blame(enc, field, objection);
    return NULL;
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
        return "the matrix has the wrong size for its format, in cbsz or matrix_a_fmt";
    case AMDGPU_MATRIX_B:
        return "the matrix has the wrong size for its format, in blgp or matrix_b_fmt";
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
    unsigned count = enc->scalar_count + (enc->literal_words > 0) + (enc->literal_widths == AMDGPU_BOTH_WIDTHS);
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
    if (is_wide && amdgpu_has(subtarget, AMDGPU_WIDE_DPP) && (amdgpu_get(enc, AMDGPU_DPP_CTRL) & ~0xf) != ROW_NEWBCAST)
        return blame(enc, AMDGPU_DPP_CTRL,
                     amdgpu_has(subtarget, AMDGPU_CDNA2) ? "DPP on 64-bit operands takes only row_newbcast"
                                                         : "DPP on 64-bit operands takes only row_share");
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

// The VGPRs at each; those of the result are at the last.
typedef struct ports {
    amdgpu_register vgprs[PORT_COUNT + 1];
} ports;

static ports ports_of(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc, const amdgpu_opcode *half) {
    const amdgpu_operand *operands = amdgpu_operands_of(half);
    ports p = {0};
    for (unsigned i = 0; i < amdgpu_form_of(half)->operand_count; i++) {
        mc_operand value = amdgpu_get_operand(subtarget, enc, &operands[i]);
        if (value.kind == MC_OPERAND_REGISTER && amdgpu_unpack_register(value.reg).number >= AMDGPU_FIRST_VGPR)
            p.vgprs[i ? i - 1 : PORT_COUNT] = amdgpu_unpack_register(value.reg);
    }
    if (amdgpu_is(half, AMDGPU_ACCUMULATES))
        p.vgprs[ADDEND_PORT] = p.vgprs[PORT_COUNT];
    return p;
}

static bool share_a_bank(const amdgpu_subtarget *subtarget, amdgpu_register x, amdgpu_register y, unsigned banks) {
    if (amdgpu_has(subtarget, AMDGPU_DUAL_SHARES_SOURCES) && x.number == y.number && x.dwords == y.dwords)
        return false;
    unsigned width = MAX(x.dwords, y.dwords); // a pair is even
    return x.dwords && y.dwords && x.number % banks / width == y.number % banks / width;
}

static NOINLINE const char *check_dual(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    if (!enc->partner)
        return "a dual instruction needs its second half, after '::'";
    ports x = ports_of(subtarget, enc, enc->opcode), y = ports_of(subtarget, enc, enc->partner);
    amdgpu_register first = x.vgprs[PORT_COUNT], second = y.vgprs[PORT_COUNT];
    if (second.number >= first.number && second.number < first.number + first.dwords)
        return blame(enc, AMDGPU_VDST_Y, "the two results must be in different registers");
    bool is_long = amdgpu_has_field(enc->opcode, AMDGPU_SRC2);
    if (amdgpu_has(subtarget, AMDGPU_DUAL_MOVES_APART) && !is_long &&
        amdgpu_form_of(enc->opcode)->operand_count == OPERANDS_OF_A_MOVE &&
        amdgpu_form_of(enc->partner)->operand_count == OPERANDS_OF_A_MOVE)
        return NULL;
    for (unsigned port = FIRST_PORT; port <= (is_long ? ADDEND_PORT : SECOND_PORT); port++)
        if (share_a_bank(subtarget, x.vgprs[port], y.vgprs[port], SOURCE_BANKS))
            return (is_long ? object_to : blame)(
                enc, AMDGPU_SRC0_Y + port,
                "both halves read this source from one bank; the VGPRs' numbers must differ modulo 4");
    if (!is_long && share_a_bank(subtarget, x.vgprs[ADDEND_PORT], y.vgprs[ADDEND_PORT], ADDEND_BANKS))
        return blame(enc, AMDGPU_SRC1_Y, "of the two addends, one must be in an even VGPR and the other in an odd one");
    return NULL;
}

static NOINLINE const char *check_reversed(amdgpu_encoded *enc) {
    if (amdgpu_get(enc, AMDGPU_SRC0) == AMDGPU_LDS_DIRECT && enc->literal_words < 2)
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
    if (form->format == AMDGPU_WMMA)
        return check_widths(subtarget, enc);
    if (form->format == AMDGPU_VOPD)
        return check_dual(subtarget, enc);
    return amdgpu_is(enc->opcode, AMDGPU_IS_REVERSED) ? check_reversed(enc) : NULL;
}

static const char *check_scalar_pairs(amdgpu_encoded *enc) {
    const amdgpu_operand *operands = amdgpu_operands_of(enc->opcode);
    int64_t selections = amdgpu_get(enc, AMDGPU_OP_SEL) | amdgpu_get(enc, AMDGPU_OP_SEL_HI);
    for (unsigned i = 1; i < amdgpu_form_of(enc->opcode)->operand_count; i++)
        if (operands[i].type == AMDGPU_V2F32 && amdgpu_get(enc, operands[i].field) <= AMDGPU_EXEC_HI &&
            selections >> amdgpu_source_bit(&operands[i]) & 1)
            return blame(enc, operands[i].field,
                         "this GPU reads only the first SGPR here, so op_sel and op_sel_hi must be 0 for it");
    return NULL;
}

static NOINLINE const char *check_vector_with_bus(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    unsigned room = amdgpu_is(enc->opcode, AMDGPU_NARROW_BUS) ? 1 : subtarget->gpu->constant_bus;
    if (count_bus_reads(enc) > room)
        return refuse_bus(enc, room);
    if (amdgpu_form_of(enc->opcode)->format == AMDGPU_VOP3P && amdgpu_has(subtarget, AMDGPU_NARROW_SCALAR_PAIRS))
        return check_scalar_pairs(enc);
    return check_vector_form(subtarget, enc);
}

// ---- Memory ----

static const char *check_return(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    bool is_hinted = amdgpu_has_field(enc->opcode, AMDGPU_TH), has_sc0 = amdgpu_has(subtarget, AMDGPU_CDNA3);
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
    if (amdgpu_has_field(enc->opcode, AMDGPU_SVE))
        return NULL;
    bool has_vector = width_of(enc, AMDGPU_VADDR), has_scalar = width_of(enc, AMDGPU_SADDR);
    if (has_vector && has_scalar)
        return blame(enc, AMDGPU_SADDR, "this GPU takes a vector address or a scalar one, not both");
    if (!has_vector && !has_scalar && !amdgpu_has(subtarget, AMDGPU_RDNA2))
        return (amdgpu_has(subtarget, AMDGPU_RDNA) ? object_to : blame)(
            enc, AMDGPU_SADDR, "this GPU needs a vector address or a scalar one");
    return NULL;
}

static NOINLINE const char *check_memory(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    amdgpu_format format = amdgpu_form_of(enc->opcode)->format;
    const char *fault = format == AMDGPU_MIMG ? amdgpu_check_image(subtarget, enc) : NULL;
    if (amdgpu_has_field(enc->opcode, AMDGPU_ADDR64) && amdgpu_get(enc, AMDGPU_ADDR64) &&
        amdgpu_get(enc, AMDGPU_OFFEN) | amdgpu_get(enc, AMDGPU_IDXEN))
        fault = blame(enc, AMDGPU_ADDR64, "addr64 can't go with idxen or offen");
    if (!fault)
        fault = check_widths(subtarget, enc);
    if (fault || format == AMDGPU_MIMG)
        return fault;
    return amdgpu_is(enc->opcode, AMDGPU_IS_ATOMIC) ? check_return(subtarget, enc) : NULL;
}

// ---- Finishing ----

// On GFX10, null as the scalar address means that there is a vector one, so having neither needs a code of its own.
static void mark_absent_scratch_address(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    if (amdgpu_has(subtarget, AMDGPU_NULL_REGISTER) && !amdgpu_has_field(enc->opcode, AMDGPU_SVE) &&
        !width_of(enc, AMDGPU_VADDR) && amdgpu_get(enc, AMDGPU_SADDR) == AMDGPU_NULL)
        amdgpu_put(enc, AMDGPU_SADDR, AMDGPU_NO_SADDR);
}

void amdgpu_complete(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    const amdgpu_form *form = amdgpu_form_of(enc->opcode);
    for (unsigned i = 0; i < enc->literal_words; i++)
        enc->words[enc->word_count++] = (uint32_t)(enc->literal >> 32 * i);
    if (form->format == AMDGPU_SCRATCH)
        mark_absent_scratch_address(subtarget, enc);
}

const char *amdgpu_check_rules(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    const amdgpu_form *form = amdgpu_form_of(enc->opcode);
    if (amdgpu_is_vector_alu(form) && (enc->scalar_count || enc->literal_words))
        return check_vector_with_bus(subtarget, enc);
    if (amdgpu_is_vector_alu(form))
        return check_vector_form(subtarget, enc);
    if (form->format == AMDGPU_SCRATCH)
        return check_scratch(subtarget, enc);
    if (form->variant == AMDGPU_LONG_OFFSET && amdgpu_get(enc, AMDGPU_OFFSET) <= UINT8_MAX)
        return blame(enc, AMDGPU_OFFSET, "so small an offset goes in the instruction's first word");
    return form->format >= AMDGPU_FLAT && form->format <= AMDGPU_MIMG ? check_memory(subtarget, enc) : NULL;
}
