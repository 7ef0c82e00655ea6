// The operands of scalar instructions. But for SMEM's, they are in the order of the assembly syntax.
#include "amdgpu/lower/plan/planner.h"

static const char *name_of(amdgpu_field field) {
    switch (field) {
    case AMDGPU_SDST:
        return "sdst";
    case AMDGPU_SRC0:
        return "src0";
    case AMDGPU_SRC1:
        return "src1";
    case AMDGPU_LITERAL:
        return "imm";
    default:
        return "simm16";
    }
}

static void plan_in_order(amdgpu_planner *p, bool is_reversed) {
    const amdgpu_operand *operands = amdgpu_operands_of(p->opcode);
    for (unsigned i = 0, count = amdgpu_form_of(p->opcode)->operand_count; i < count; i++) {
        amdgpu_field field = (amdgpu_field)operands[is_reversed ? count - 1 - i : i].field;
        amdgpu_plan_operand(p, field, name_of(field));
    }
}

static bool plan_alu(amdgpu_planner *p) {
    const amdgpu_name_parts *name = &p->name;
    p->plan->is_call = amdgpu_stem_is(name, "s_swappc_b64") || amdgpu_stem_is(name, "s_call_b64");
    if (amdgpu_says(p, AMDGPU_SAYS_M0)) {
        amdgpu_plan_operand(p, AMDGPU_SDST, "sdst");
        return amdgpu_plan_constant(p, AMDGPU_SRC0,
                                    amdgpu_register_operand((amdgpu_register){AMDGPU_M0, 1, AMDGPU_WHOLE}));
    }
    if (amdgpu_stem_is(name, "s_addk*") || amdgpu_stem_is(name, "s_mulk_i32")) {
        amdgpu_plan_operand(p, AMDGPU_SDST, "sdst");
        amdgpu_plan_tied(p, 0, "src0");
        return amdgpu_plan_operand(p, AMDGPU_SIMM16, "simm16");
    }
    plan_in_order(p, amdgpu_stem_is(name, "s_setreg*") || amdgpu_stem_is(name, "s_subvector_loop*"));
    if (amdgpu_stem_is(name, "s_bitset*") || amdgpu_stem_is(name, "s_fmac_*"))
        amdgpu_plan_tied(p, 0, "sdst_in");
    return true;
}

// Where there are two, the second offset is a modifier in assembly.
static void plan_offset(amdgpu_planner *p) {
    if (!amdgpu_plan_operand(p, AMDGPU_OFFSET, "offset"))
        amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_OFFSET, "offset");
}

static void plan_prefetch(amdgpu_planner *p) {
    amdgpu_plan_operand(p, AMDGPU_SBASE, "sbase");
    plan_offset(p);
    amdgpu_plan_operand(p, AMDGPU_SOFFSET, "soffset");
    amdgpu_plan_operand(p, AMDGPU_SDATA, "sdata");
}

static bool plan_memory(amdgpu_planner *p) {
    bool has_data = amdgpu_plan_operand(p, AMDGPU_SDATA, "sdata");
    if (amdgpu_says(p, AMDGPU_SAYS_RETURN)) {
        amdgpu_plan_tied(p, 0, "sdata_in");
        amdgpu_put(&p->plan->start, AMDGPU_GLC, 1);
    }
    if (!amdgpu_plan_operand(p, AMDGPU_SBASE, "sbase"))
        return !amdgpu_says(p, AMDGPU_SAYS_IMM | AMDGPU_SAYS_SGPR);
    if (amdgpu_says(p, AMDGPU_SAYS_SGPR))
        amdgpu_plan_operand(p, AMDGPU_SOFFSET, "soffset");
    if (amdgpu_says(p, AMDGPU_SAYS_IMM))
        plan_offset(p);
    if (has_data && !amdgpu_stem_is(&p->name, "s_atc_probe*"))
        amdgpu_plan_step(p, AMDGPU_STEP_POLICY, AMDGPU_NO_FIELD, 0, "cpol");
    return amdgpu_says(p, AMDGPU_SAYS_IMM | AMDGPU_SAYS_SGPR);
}

bool amdgpu_plan_scalar(amdgpu_planner *p) {
    amdgpu_variant variant = AMDGPU_PLAIN;
    if (amdgpu_says(p, AMDGPU_SAYS_SGPR))
        variant = amdgpu_says(p, AMDGPU_SAYS_IMM) ? AMDGPU_BOTH_OFFSETS : AMDGPU_SGPR_OFFSET;
    if (!amdgpu_plan_opcode(p, variant))
        return false;
    if (amdgpu_planned_format(p) != AMDGPU_SMEM)
        return plan_alu(p);
    if (!amdgpu_stem_is(&p->name, "s_*prefetch_*"))
        return plan_memory(p);
    plan_prefetch(p);
    return true;
}
