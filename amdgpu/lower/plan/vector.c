// The operands of vector ALU instructions. All have this order, and differ in which parts they have:
//   results, [old], ([modifiers] source)..., [tied source], clamp, omod, selections, DPP's or SDWA's controls
#include "amdgpu/lower/plan/planner.h"

enum { MOST_SOURCES = 3 };

// Which parts an opcode has.
enum {
    MODS0 = 1 << 0,
    MODS1 = 1 << 1,
    MODS2 = 1 << 2,
    MODS = MODS0 | MODS1 | MODS2,
    CLAMP = 1 << 3,
    OMOD = 1 << 4,
    OP_SEL = 1 << 5,
    OP_SEL_HI = 1 << 6,
    NEG_LO = 1 << 7,
    NEG_HI = 1 << 8,
    TIED_SRC2 = 1 << 9,      // the result is read as one more source, which assembly doesn't write
    VDST_IN = 1 << 10,       // the same, but it is not counted as a source: only part of the result is written
    LOOSE_VDST_IN = 1 << 11, // and llc doesn't see to it that the two are one register
};

enum { NAMES_HALVES = AMDGPU_SAYS_TRUE16 | AMDGPU_SAYS_OP_SEL };

static const char source_names[][5] = {"src0", "src1", "src2"};
static const char modifier_names[][15] = {"src0_modifiers", "src1_modifiers", "src2_modifiers"};

// Where the operands are not what the assembly syntax suggests. A row is for names that have all of the suffixes in
// `with` and none of those in `without`; every row that fits applies.
static const struct {
    char pattern[32];
    uint32_t with, without;
    uint16_t adds, drops;
} irregular[] = {
    // The mask of classes is an integer.
    {"v_cmp*_class_*", 0, AMDGPU_SAYS_NO_SDST | AMDGPU_SAYS_FAKE16 | AMDGPU_SAYS_TRUE16 | AMDGPU_SAYS_SDWA, 0, MODS1},

    // op_sel came late to these, and has an opcode of its own.
    {"v_alignb*", 0, NAMES_HALVES | AMDGPU_SAYS_FAKE16, 0, MODS | OP_SEL | CLAMP},
    {"v_lshrrev_b16", 0, NAMES_HALVES | AMDGPU_SAYS_SDWA, 0, MODS | OP_SEL},
    {"v_ashrrev_i16", 0, NAMES_HALVES | AMDGPU_SAYS_SDWA, 0, MODS | OP_SEL},
    {"v_lshlrev_b16", 0, NAMES_HALVES | AMDGPU_SAYS_SDWA, 0, MODS | OP_SEL},
    {"v_mul_lo_u16", 0, NAMES_HALVES | AMDGPU_SAYS_SDWA, 0, MODS | OP_SEL},
    {"v_min_i16", 0, NAMES_HALVES | AMDGPU_SAYS_SDWA, 0, MODS | OP_SEL},
    {"v_min_u16", 0, NAMES_HALVES | AMDGPU_SAYS_SDWA, 0, MODS | OP_SEL},
    {"v_max_i16", 0, NAMES_HALVES | AMDGPU_SAYS_SDWA, 0, MODS | OP_SEL},
    {"v_max_u16", 0, NAMES_HALVES | AMDGPU_SAYS_SDWA, 0, MODS | OP_SEL},

    // These write only some bits of their result.
    {"v_permlane*16*_b32", 0, 0, VDST_IN, 0},
    {"v_*_mixlo_f16", 0, AMDGPU_SAYS_TRUE16, VDST_IN, 0},
    {"v_*_mixhi_f16", 0, AMDGPU_SAYS_TRUE16, VDST_IN, 0},
    {"v_cvt_pk_*8_f32", 0, 0, VDST_IN, 0},
    {"v_cvt_pk_u8_f32", 0, 0, 0, VDST_IN},
    {"v_cvt_sr_*16_f32", 0, 0, VDST_IN, 0},
    {"v_cvt_sr_*8_f32", AMDGPU_SAYS_GFX12, 0, VDST_IN, 0},
    {"v_cvt_sr_*8_f32", 0, AMDGPU_SAYS_GFX12, TIED_SRC2, 0},
    {"v_cvt_scalef32_f16_*8", 0, 0, VDST_IN, 0},
    {"v_cvt_scalef32_pk_*8_*", 0, 0, VDST_IN, 0},
    {"v_cvt_scalef32_pk_fp4_f32", 0, 0, VDST_IN, 0},
    {"v_cvt_scalef32_pk_fp4_*16", 0, 0, TIED_SRC2, 0},
    {"v_cvt_scalef32_sr_pk_fp4_*", 0, 0, LOOSE_VDST_IN, 0},
    {"v_cvt_scalef32_sr_bf8_*", 0, 0, VDST_IN, 0},
    {"v_cvt_scalef32_sr_fp8_*", 0, 0, VDST_IN, 0},

    // 8-bit floats take no modifiers, and pairs of them are picked with op_sel.
    {"v_dot4_f32_*8", 0, 0, 0, MODS0 | MODS1},
    {"v_*wm*_f32_*8", 0, 0, 0, MODS0 | MODS1},
    {"v_cvt_pk_f32_*8", AMDGPU_SAYS_FAKE16 | AMDGPU_SAYS_E64, 0, MODS | OP_SEL, 0},

    // Dot products have the same operands on every GPU, whatever its assembly takes.
    {"v_dot2_*32_*16", 0, 0, OP_SEL | OP_SEL_HI, 0},
    {"v_dot4_*", 0, 0, 0, OP_SEL | OP_SEL_HI},
    {"v_dot8_*", 0, 0, 0, OP_SEL | OP_SEL_HI},
    {"v_dot*c_i32_*", 0, AMDGPU_SAYS_E32, MODS, 0},
    {"v_pk_fmac_f16", 0, 0, 0, TIED_SRC2},
    {"v_pk_fmac_f16", AMDGPU_SAYS_E64, 0, OP_SEL, 0},
    {"v_nop", 0, 0, 0, CLAMP},
};

static amdgpu_field source_field(unsigned index) {
    return (amdgpu_field)(AMDGPU_SRC0 + index);
}

static unsigned part_if(const amdgpu_planner *p, amdgpu_field field, unsigned part) {
    return amdgpu_find_modifier(p->opcode, field) ? part : 0;
}

static bool is_short_dpp(const amdgpu_planner *p) {
    return p->variant == AMDGPU_DPP || p->variant == AMDGPU_DPP8;
}

static bool takes_modifiers(const amdgpu_opcode *opcode) {
    for (unsigned i = 0; i < MOST_SOURCES; i++) {
        const amdgpu_operand *source = amdgpu_find_operand(opcode, source_field(i));
        if (source && source->accepts & (AMDGPU_TAKES_NEG | AMDGPU_TAKES_ABS | AMDGPU_TAKES_SEXT))
            return true;
    }
    return false;
}

static unsigned usual_parts(const amdgpu_planner *p) {
    amdgpu_format format = amdgpu_planned_format(p);
    unsigned parts =
        amdgpu_is(p->opcode, AMDGPU_ACCUMULATES) && !amdgpu_find_operand(p->opcode, AMDGPU_SRC2) ? TIED_SRC2 : 0;
    if (p->variant == AMDGPU_E32)
        return parts;
    if (p->variant == AMDGPU_SDWA)
        return parts | MODS | (amdgpu_says(p, AMDGPU_SAYS_NO_SDST) ? 0 : CLAMP) | part_if(p, AMDGPU_OMOD, OMOD);
    parts |= part_if(p, AMDGPU_CLAMP, CLAMP) | part_if(p, AMDGPU_OMOD, OMOD);
    if (format == AMDGPU_WMMA && !amdgpu_find_modifier(p->opcode, AMDGPU_NEG_HI)) // the signs of two integer matrices
        return parts | MODS0 | MODS1 | part_if(p, AMDGPU_NEG, NEG_LO);
    if (format == AMDGPU_WMMA || (format == AMDGPU_VOP3P && amdgpu_form_of(p->opcode)->modifier_count))
        return parts | MODS | part_if(p, AMDGPU_OP_SEL, OP_SEL) | part_if(p, AMDGPU_OP_SEL_HI, OP_SEL_HI) |
               part_if(p, AMDGPU_NEG, NEG_LO) | part_if(p, AMDGPU_NEG_HI, NEG_HI);
    const amdgpu_modifier *selection = amdgpu_find_modifier(p->opcode, AMDGPU_OP_SEL);
    if ((format == AMDGPU_VOP3 || format == AMDGPU_VINTERP) && selection && !(selection->flags & AMDGPU_IS_FOR_TRUE16))
        parts |= OP_SEL;
    if (!is_short_dpp(p) && amdgpu_says(p, NAMES_HALVES))
        parts |= OP_SEL;
    if (parts & OP_SEL || amdgpu_says(p, AMDGPU_SAYS_TRUE16) || takes_modifiers(p->opcode))
        parts |= MODS;
    return parts;
}

static unsigned parts_of(const amdgpu_planner *p) {
    unsigned parts = usual_parts(p);
    for (size_t i = 0; i < COUNT_OF(irregular); i++)
        if ((p->name.says & irregular[i].with) == irregular[i].with && !amdgpu_says(p, irregular[i].without) &&
            amdgpu_stem_is(&p->name, irregular[i].pattern))
            parts = (parts | irregular[i].adds) & ~(unsigned)irregular[i].drops;
    return parts;
}

// Steps

static void plan_part(amdgpu_planner *p, bool is_there, amdgpu_action action, amdgpu_field field, const char *name) {
    if (is_there)
        amdgpu_plan_step(p, action, field, 0, name);
}

// In SDWA a float has neg and abs, and an integer has sext.
static void plan_modifiers(amdgpu_planner *p, unsigned parts, unsigned source) {
    if (!(parts & MODS0 << source))
        return;
    amdgpu_plan_step(p, AMDGPU_STEP_MODIFIERS, AMDGPU_NO_FIELD, source, modifier_names[source]);
    const amdgpu_operand *operand = amdgpu_find_operand(p->opcode, source_field(source));
    if (operand && amdgpu_says(p, AMDGPU_SAYS_SDWA))
        p->plan->steps[p->plan->step_count - 1].kept_bits =
            operand->accepts & AMDGPU_TAKES_NEG ? AMDGPU_MODIFIER_NEG | AMDGPU_MODIFIER_ABS : AMDGPU_MODIFIER_SEXT;
}

static void plan_results(amdgpu_planner *p) {
    if (p->has_high_half)
        amdgpu_plan_half(p, AMDGPU_VDST, "vdst");
    else
        amdgpu_plan_operand(p, AMDGPU_VDST, "vdst");
    if (!amdgpu_says(p, AMDGPU_SAYS_NO_SDST))
        amdgpu_plan_operand(p, AMDGPU_SDST, "sdst");
}

// The sources and the constant of v_fmamk_f32 and the like, in the order of the syntax.
static void plan_sources(amdgpu_planner *p, unsigned parts) {
    const amdgpu_operand *operands = amdgpu_operands_of(p->opcode);
    for (unsigned i = 0; i < amdgpu_form_of(p->opcode)->operand_count; i++) {
        const amdgpu_operand *operand = &operands[i];
        unsigned source = operand->field - (unsigned)AMDGPU_SRC0;
        if (operand->field == AMDGPU_LITERAL) {
            amdgpu_plan_operand(p, AMDGPU_LITERAL, "imm");
        } else if (operand->field == AMDGPU_ATTR) {
            amdgpu_plan_attribute(p);
        } else if (source < MOST_SOURCES && operand->kind != AMDGPU_VCC) {
            if (operand->kind == AMDGPU_VALUE && operand->width != AMDGPU_LANE_MASK)
                plan_modifiers(p, parts, source);
            amdgpu_plan_operand(p, (amdgpu_field)operand->field, source_names[source]);
        }
    }
}

static void plan_selections(amdgpu_planner *p, unsigned parts) {
    amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_BITOP3, "bitop3");
    amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_BYTE_SEL, "byte_sel");
    amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_SRC_BYTE_SEL, "byte_sel");
    // The encoder takes these four from the sources' modifiers.
    plan_part(p, parts & OP_SEL, AMDGPU_STEP_UNUSED, AMDGPU_NO_FIELD, "op_sel");
    plan_part(p, parts & OP_SEL_HI, AMDGPU_STEP_UNUSED, AMDGPU_NO_FIELD, "op_sel_hi");
    plan_part(p, parts & NEG_LO, AMDGPU_STEP_UNUSED, AMDGPU_NO_FIELD, "neg_lo");
    plan_part(p, parts & NEG_HI, AMDGPU_STEP_UNUSED, AMDGPU_NO_FIELD, "neg_hi");
    amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_WAIT_EXP, "waitexp");
    p->plan->has_op_sel = parts & OP_SEL;
    p->plan->has_op_sel_hi = parts & OP_SEL_HI;
}

static void plan_controls(amdgpu_planner *p) {
    if (p->variant == AMDGPU_SDWA) {
        amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_DST_SEL, "dst_sel");
        amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_DST_UNUSED, "dst_unused");
        amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_SRC0_SEL, "src0_sel");
        amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_SRC1_SEL, "src1_sel");
    } else if (amdgpu_says(p, AMDGPU_SAYS_DPP)) {
        amdgpu_plan_number(p, AMDGPU_DPP_CTRL, "dpp_ctrl");
        amdgpu_plan_number(p, AMDGPU_ROW_MASK, "row_mask");
        amdgpu_plan_number(p, AMDGPU_BANK_MASK, "bank_mask");
        amdgpu_plan_flag(p, AMDGPU_BOUND_CTRL, "bound_ctrl");
    } else if (amdgpu_says(p, AMDGPU_SAYS_DPP8)) {
        amdgpu_plan_number(p, AMDGPU_DPP8_LANES, "dpp8");
        amdgpu_plan_step(p, AMDGPU_STEP_DPP8_MODE, AMDGPU_FI, 0, "fi");
    } else {
        amdgpu_plan_modifier(p, AMDGPU_STEP_FLAG, AMDGPU_FI, "fi");
        amdgpu_plan_modifier(p, AMDGPU_STEP_FLAG, AMDGPU_BOUND_CTRL, "bound_ctrl");
    }
}

// What DPP leaves in the lanes that it doesn't write is an operand, unless the result is read anyway.
static void plan_old(amdgpu_planner *p, unsigned parts) {
    if (!amdgpu_says(p, AMDGPU_SAYS_DPP | AMDGPU_SAYS_DPP8) || !amdgpu_find_operand(p->opcode, AMDGPU_VDST))
        return;
    if (!(parts & (TIED_SRC2 | VDST_IN)) && !amdgpu_stem_is(&p->name, "v_fma_mix*"))
        amdgpu_plan_tied(p, 0, "old");
    else if (!is_short_dpp(p))
        amdgpu_plan_unused(p, "old");
}

static void plan_usual(amdgpu_planner *p) {
    unsigned parts = parts_of(p);
    bool is_packed = amdgpu_planned_format(p) == AMDGPU_VOP3P;
    plan_results(p);
    plan_old(p, parts);
    plan_sources(p, parts);
    if (parts & TIED_SRC2) {
        plan_modifiers(p, p->variant == AMDGPU_DPP ? 0 : parts, 2);
        amdgpu_plan_tied(p, 0, "src2");
    }
    if (parts & VDST_IN && !is_packed)
        amdgpu_plan_tied(p, 0, "vdst_in");
    plan_part(p, parts & LOOSE_VDST_IN, AMDGPU_STEP_UNUSED, AMDGPU_NO_FIELD, "vdst_in");
    amdgpu_plan_modifier(p, AMDGPU_STEP_FLAG, AMDGPU_HIGH, "high");
    plan_part(p, parts & CLAMP, AMDGPU_STEP_FLAG, AMDGPU_CLAMP, "clamp");
    plan_part(p, parts & OMOD, AMDGPU_STEP_FIELD, AMDGPU_OMOD, "omod");
    if (parts & VDST_IN && is_packed)
        amdgpu_plan_tied(p, 0, "vdst_in");
    plan_selections(p, parts);
    plan_controls(p);
}

// Orders of their own

// Both registers are results, and then sources in the same order, or for V_SWAP in the other.
static void plan_swap(amdgpu_planner *p) {
    bool is_crossed = amdgpu_stem_is(&p->name, "v_swap*");
    amdgpu_plan_operand(p, AMDGPU_VDST, "vdst");
    amdgpu_plan_operand(p, AMDGPU_SRC0, "vdst1");
    amdgpu_plan_tied(p, is_crossed, "src0");
    amdgpu_plan_tied(p, !is_crossed, "src1");
    plan_controls(p);
}

static void plan_interpolation(amdgpu_planner *p) {
    amdgpu_plan_operand(p, AMDGPU_VDST, "vdst");
    if (amdgpu_stem_is(&p->name, "v_interp_p2_f32"))
        amdgpu_plan_tied(p, 0, "src0");
    plan_sources(p, 0);
}

static void plan_mfma(amdgpu_planner *p) {
    bool is_sparse = amdgpu_stem_is(&p->name, "v_smfmac_*");
    plan_results(p);
    plan_sources(p, 0);
    amdgpu_plan_number(p, AMDGPU_CBSZ, "cbsz");
    plan_part(p, !amdgpu_stem_is(&p->name, "*_f8f6f4"), AMDGPU_STEP_FIELD, AMDGPU_ABID, "abid");
    if (is_sparse)
        amdgpu_plan_tied(p, 0, "src2");
    else
        amdgpu_plan_number(p, AMDGPU_BLGP, "blgp");
    if (amdgpu_plan_operand(p, AMDGPU_SRC3, "scale_src0")) {
        amdgpu_plan_operand(p, AMDGPU_SRC4, "scale_src1");
        plan_modifiers(p, MODS, 0);
        plan_modifiers(p, MODS, 1);
        p->plan->has_op_sel = p->plan->has_op_sel_hi = true;
    }
}

// The accumulator comes before the indices, which assembly has as the third source.
static void plan_sparse_wmma(amdgpu_planner *p, unsigned parts) {
    plan_results(p);
    for (unsigned i = 0; i < 2; i++) {
        plan_modifiers(p, parts, i);
        amdgpu_plan_operand(p, source_field(i), source_names[i]);
    }
    amdgpu_plan_tied(p, 0, "srcTiedDef");
    amdgpu_plan_operand(p, AMDGPU_SRC2, "src2");
    amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_INDEX_KEY, "index_key");
    plan_part(p, parts & CLAMP, AMDGPU_STEP_FLAG, AMDGPU_CLAMP, "clamp");
    plan_selections(p, parts & (NEG_LO | NEG_HI));
}

// Opcodes

// VOP3P has no short form, and its names don't say that they are long.
static bool choose_dpp(amdgpu_planner *p, bool is_long) {
    if (!is_long && amdgpu_plan_opcode(p, AMDGPU_DPP))
        return true;
    return amdgpu_plan_opcode(p, AMDGPU_E64_DPP) && is_long != (amdgpu_planned_format(p) == AMDGPU_VOP3P);
}

static bool choose_opcode(amdgpu_planner *p) {
    bool is_long = amdgpu_says(p, AMDGPU_SAYS_E64);
    if (amdgpu_says(p, AMDGPU_SAYS_SDWA))
        return amdgpu_plan_opcode(p, AMDGPU_SDWA);
    if (amdgpu_says(p, AMDGPU_SAYS_DPP8))
        return amdgpu_plan_opcode(p, is_long ? AMDGPU_E64_DPP8 : AMDGPU_DPP8);
    if (amdgpu_says(p, AMDGPU_SAYS_DPP))
        return choose_dpp(p, is_long);
    if (amdgpu_says(p, AMDGPU_SAYS_E32))
        return amdgpu_plan_opcode(p, AMDGPU_E32);
    if (!is_long && amdgpu_plan_opcode(p, AMDGPU_E32))
        return true;
    return amdgpu_plan_opcode(p, AMDGPU_E64) || amdgpu_plan_opcode(p, AMDGPU_PLAIN);
}

// With true16, V_FMA_MIX_F16 stands for the opcode that writes whichever half its result is.
static void choose_half(amdgpu_planner *p) {
    if (amdgpu_stem_is(&p->name, "v_fma_mix_f16") && amdgpu_says(p, AMDGPU_SAYS_TRUE16)) {
        p->name = amdgpu_split_name(p->wants_high_half ? SLICE("V_FMA_MIXHI_F16_t16") : SLICE("V_FMA_MIXLO_F16_t16"));
        p->has_high_half = true;
    }
}

bool amdgpu_plan_vector(amdgpu_planner *p) {
    choose_half(p);
    if (!choose_opcode(p))
        return false;
    amdgpu_format format = amdgpu_planned_format(p);
    if (amdgpu_says(p, AMDGPU_SAYS_IN_REGISTERS) != (format == AMDGPU_VINTERP))
        return false;
    if (format == AMDGPU_MFMA && amdgpu_find_modifier(p->opcode, AMDGPU_CBSZ))
        plan_mfma(p);
    else if (format == AMDGPU_VINTRP && p->variant != AMDGPU_E64)
        plan_interpolation(p);
    else if (amdgpu_stem_is(&p->name, "v_swmmac_*"))
        plan_sparse_wmma(p, parts_of(p));
    else if (amdgpu_stem_is(&p->name, "v_*swap*"))
        plan_swap(p);
    else
        plan_usual(p);
    return true;
}

// VOPD

static void plan_half_of_dual(amdgpu_planner *p, const amdgpu_opcode *opcode, unsigned index) {
    static const char names[2][3][6] = {{"src0X", "src1X", "src2X"}, {"src0Y", "src1Y", "src2Y"}};
    p->opcode = opcode;
    const amdgpu_operand *operands = amdgpu_operands_of(opcode);
    unsigned source = 0;
    for (unsigned i = 1; i < amdgpu_form_of(opcode)->operand_count; i++) {
        bool is_constant = operands[i].field == AMDGPU_LITERAL;
        amdgpu_plan_operand(p, (amdgpu_field)operands[i].field, is_constant ? "imm" : names[index][source++]);
    }
    if (amdgpu_is(opcode, AMDGPU_ACCUMULATES))
        amdgpu_plan_tied(p, index, names[index][2]);
}

// V_DUAL_MUL_F32_e32_X_ADD_F32_e32_gfx11 is v_dual_mul_f32 with v_dual_add_f32.
bool amdgpu_plan_dual(amdgpu_planner *p, slice first, slice second) {
    const slice prefix = SLICE("V_DUAL_");
    char name[AMDGPU_LONGEST_STEM];
    if (second.size > sizeof name - prefix.size)
        return false;
    memcpy(name, prefix.data, prefix.size);
    memcpy(name + prefix.size, second.data, second.size);
    amdgpu_name_parts later = amdgpu_split_name((slice){name, prefix.size + second.size});
    const amdgpu_opcode *y = later.family ? amdgpu_opcode_for(p->subtarget, &later, AMDGPU_DUAL_Y) : NULL;
    p->name = amdgpu_split_name(first);
    if (!p->name.family || !y || !amdgpu_plan_opcode(p, AMDGPU_DUAL_X))
        return false;
    const amdgpu_opcode *x = p->opcode;
    amdgpu_begin(&p->plan->start, p->plan->start.opcode, y);
    amdgpu_plan_operand(p, AMDGPU_VDST, "vdstX");
    p->opcode = y;
    amdgpu_plan_operand(p, AMDGPU_VDST_Y, "vdstY");
    plan_half_of_dual(p, x, 0);
    plan_half_of_dual(p, y, 1);
    return true;
}
