// The operands of vector memory instructions: DS, FLAT, buffers, images and exports.
#include "amdgpu/lower/plan/planner.h"

static const mc_operand off = {.kind = MC_OPERAND_NONE};

// Some atomics have the field for a bit of the policy, and must leave it clear.
static void plan_policy(amdgpu_planner *p) {
    bool is_early_cdna = amdgpu_has(p->subtarget, AMDGPU_CDNA1) && !amdgpu_has(p->subtarget, AMDGPU_CDNA3);
    amdgpu_field reserved = AMDGPU_NO_FIELD;
    if (is_early_cdna && amdgpu_stem_is(&p->name, "*_atomic_*_f*"))
        reserved = AMDGPU_SCC;
    else if (p->subtarget->generation == AMDGPU_GFX10 && amdgpu_stem_is(&p->name, "buffer_atomic_*"))
        reserved = AMDGPU_DLC;
    amdgpu_plan_step(p, AMDGPU_STEP_POLICY, AMDGPU_NO_FIELD, reserved, "cpol");
}

// Halves of registers

static void extend_stem(amdgpu_name_parts *name, slice ending) {
    memcpy(name->stem + name->stem_size, ending.data, ending.size);
    name->stem_size += ending.size;
}

// With true16, one opcode of MIR stands for a D16 load or a narrow store, and for its twin for the high half.
static void choose_half(amdgpu_planner *p) {
    if (!amdgpu_says(p, AMDGPU_SAYS_TRUE16))
        return;
    if (!amdgpu_stem_is(&p->name, "*_d16") && (p->wants_high_half || amdgpu_stem_is(&p->name, "ds_read*")))
        extend_stem(&p->name, SLICE("_d16"));
    if (p->wants_high_half)
        extend_stem(&p->name, SLICE("_hi"));
}

static bool plan_data(amdgpu_planner *p, amdgpu_field field, const char *name) {
    if (!amdgpu_says(p, AMDGPU_SAYS_TRUE16) || !amdgpu_find_operand(p->opcode, field))
        return amdgpu_plan_operand(p, field, name);
    amdgpu_plan_half(p, field, name);
    return true;
}

// A load of half a register keeps the other half, so it reads its result.
static void plan_kept_half(amdgpu_planner *p, const char *name) {
    const amdgpu_name_parts *parts = &p->name;
    bool is_load = amdgpu_stem_is(parts, "*_load_*") || amdgpu_stem_is(parts, "ds_read_*");
    if (is_load && !amdgpu_says(p, AMDGPU_SAYS_TRUE16) &&
        (amdgpu_stem_is(parts, "*_d16") || amdgpu_stem_is(parts, "*_d16_hi")))
        amdgpu_plan_tied(p, 0, name);
}

// DS

static void plan_direct_load(amdgpu_planner *p) {
    amdgpu_plan_operand(p, AMDGPU_VDST, "vdst");
    if (amdgpu_find_operand(p->opcode, AMDGPU_ATTR))
        amdgpu_plan_attribute(p);
    amdgpu_plan_number(p, AMDGPU_WAIT_VDST, "waitvdst");
    if (amdgpu_stem_is(&p->name, "ds_*"))
        amdgpu_plan_number(p, AMDGPU_WAIT_VSRC, "waitvsrc");
}

// These always use GDS, or never can.
static bool has_gds_operand(const amdgpu_name_parts *name) {
    return !amdgpu_stem_is(name, "ds_gws_*") && !amdgpu_stem_is(name, "ds_ordered_count") &&
           !amdgpu_stem_is(name, "ds_*_gs_reg_rtn") && !amdgpu_stem_is(name, "ds_*permute*") &&
           !amdgpu_stem_is(name, "ds_bvh_*");
}

bool amdgpu_plan_ds(amdgpu_planner *p) {
    choose_half(p);
    if (!amdgpu_plan_opcode(p, AMDGPU_PLAIN))
        return false;
    if (amdgpu_planned_format(p) == AMDGPU_LDSDIR) {
        plan_direct_load(p);
        return true;
    }
    if (amdgpu_stem_is(&p->name, "ds_nop"))
        return true;
    plan_data(p, AMDGPU_VDST, "vdst");
    if (!amdgpu_stem_is(&p->name, "ds_gws_*")) {
        amdgpu_plan_operand(p, AMDGPU_VADDR, "addr");
        if (amdgpu_stem_is(&p->name, "ds_bvh_*"))
            amdgpu_plan_tied(p, 1, "addr_in");
        plan_data(p, AMDGPU_VDATA, "data0");
        amdgpu_plan_operand(p, AMDGPU_VDATA1, "data1");
    } else if (amdgpu_form_of(p->opcode)->operand_count) {
        // CDNA2 wants an even register here, which llc gets by naming a pair.
        amdgpu_plan_step(p, AMDGPU_STEP_FIRST_DWORD, (amdgpu_field)amdgpu_operands_of(p->opcode)->field, 0, "data0");
    }
    if (amdgpu_plan_modifier(p, AMDGPU_STEP_FIELD, AMDGPU_OFFSET0, "offset0"))
        amdgpu_plan_number(p, AMDGPU_OFFSET1, "offset1");
    else
        amdgpu_plan_number(p, AMDGPU_OFFSET, "offset");
    if (has_gds_operand(&p->name))
        amdgpu_plan_flag(p, AMDGPU_GDS, "gds");
    plan_kept_half(p, "vdst_in");
    return true;
}

// FLAT, GLOBAL and SCRATCH

static bool plan_address(amdgpu_planner *p, amdgpu_field field, bool is_given, const char *name) {
    return is_given ? amdgpu_plan_operand(p, field, name) : amdgpu_plan_constant(p, field, off);
}

// Before CDNA3, a load to LDS is a plain load with a flag.
static bool choose_flat_opcode(amdgpu_planner *p) {
    if (amdgpu_plan_opcode(p, amdgpu_says(p, AMDGPU_SAYS_RETURN) ? AMDGPU_RETURNING : AMDGPU_PLAIN))
        return true;
    const slice mark = SLICE("_lds");
    amdgpu_name_parts whole = p->name;
    char *at = (char *)slice_find(amdgpu_stem_of(&p->name), mark);
    if (!at)
        return false;
    p->name.stem_size -= mark.size;
    memmove(at, at + mark.size, (size_t)(slice_end(amdgpu_stem_of(&p->name)) - at));
    bool is_found = amdgpu_plan_opcode(p, AMDGPU_TO_LDS);
    p->name = whole;
    return is_found;
}

bool amdgpu_plan_flat(amdgpu_planner *p) {
    choose_half(p);
    if (!choose_flat_opcode(p))
        return false;
    p->plan->is_flat = true;
    if (!amdgpu_form_of(p->opcode)->operand_count) {
        plan_policy(p);
        return true;
    }
    bool is_scratch = amdgpu_planned_format(p) == AMDGPU_SCRATCH, has_saddr = amdgpu_says(p, AMDGPU_SAYS_SADDR);
    bool has_vaddr = amdgpu_find_operand(p->opcode, AMDGPU_VADDR) && !amdgpu_says(p, AMDGPU_SAYS_NO_VADDR) &&
                     !(is_scratch && has_saddr && !amdgpu_says(p, AMDGPU_SAYS_BOTH_ADDRESSES));
    bool is_saddr_first = !is_scratch && !amdgpu_find_operand(p->opcode, AMDGPU_VDATA);
    plan_data(p, AMDGPU_VDST, "vdst");
    if (is_scratch)
        plan_data(p, AMDGPU_VDATA, "vdata");
    if (is_saddr_first && !plan_address(p, AMDGPU_SADDR, has_saddr, "saddr"))
        return false;
    if (!plan_address(p, AMDGPU_VADDR, has_vaddr, "vaddr"))
        return false;
    if (!is_scratch)
        plan_data(p, AMDGPU_VDATA, "vdata");
    if (!is_saddr_first && !plan_address(p, AMDGPU_SADDR, has_saddr, "saddr"))
        return false;
    amdgpu_plan_number(p, AMDGPU_OFFSET, "offset");
    plan_policy(p);
    plan_kept_half(p, "vdst_in");
    return true;
}

// Buffers

bool amdgpu_plan_buffer(amdgpu_planner *p) {
    amdgpu_encoded *start = &p->plan->start;
    bool is_returning = amdgpu_says(p, AMDGPU_SAYS_RETURN);
    bool is_to_lds = amdgpu_says(p, AMDGPU_SAYS_LDS);
    amdgpu_variant other = is_to_lds ? AMDGPU_TO_LDS : AMDGPU_PLAIN;
    if ((is_returning && is_to_lds) || !amdgpu_plan_opcode(p, is_returning ? AMDGPU_RETURNING : other))
        return false;
    if (!amdgpu_find_operand(p->opcode, AMDGPU_SRSRC)) {
        if (amdgpu_stem_is(&p->name, "buffer_inv") || amdgpu_stem_is(&p->name, "buffer_wbl2"))
            plan_policy(p);
        return true;
    }
    bool has_vaddr = amdgpu_says(p, AMDGPU_SAYS_OFFEN | AMDGPU_SAYS_IDXEN);
    amdgpu_put(start, AMDGPU_OFFEN, amdgpu_says(p, AMDGPU_SAYS_OFFEN));
    amdgpu_put(start, AMDGPU_IDXEN, amdgpu_says(p, AMDGPU_SAYS_IDXEN));
    if (amdgpu_says(p, AMDGPU_SAYS_TFE) && !amdgpu_put(start, AMDGPU_TFE, 1))
        return false;
    amdgpu_plan_operand(p, AMDGPU_VDATA, "vdata");
    if (is_returning)
        amdgpu_plan_tied(p, 0, "vdata_in");
    if (!plan_address(p, AMDGPU_VADDR, has_vaddr, "vaddr"))
        return false;
    amdgpu_plan_operand(p, AMDGPU_SRSRC, "srsrc");
    amdgpu_plan_operand(p, AMDGPU_SOFFSET, "soffset");
    amdgpu_plan_number(p, AMDGPU_OFFSET, "offset");
    if (amdgpu_planned_format(p) == AMDGPU_MTBUF)
        amdgpu_plan_number(p, AMDGPU_FORMAT, "format");
    plan_policy(p);
    if (!amdgpu_stem_is(&p->name, "buffer_atomic_*"))
        amdgpu_plan_unused(p, "swz");
    plan_kept_half(p, "vdata_in");
    return has_vaddr || amdgpu_says(p, AMDGPU_SAYS_NO_VADDR) || !amdgpu_find_operand(p->opcode, AMDGPU_VADDR);
}

// Images

// An image's name is a real opcode's, and so says which encoding it has.
static bool is_for_subtarget(const amdgpu_planner *p) {
    static const uint32_t suffixes[AMDGPU_GENERATION_COUNT] = {0, AMDGPU_SAYS_GFX10, AMDGPU_SAYS_GFX11,
                                                               AMDGPU_SAYS_GFX12};
    uint32_t said = p->name.says & (AMDGPU_SAYS_GFX90A | AMDGPU_SAYS_GFX10 | AMDGPU_SAYS_GFX11 | AMDGPU_SAYS_GFX12);
    return said == (amdgpu_has(p->subtarget, AMDGPU_CDNA2) ? AMDGPU_SAYS_GFX90A : suffixes[p->subtarget->generation]);
}

static void plan_addresses(amdgpu_planner *p) {
    p->plan->has_addresses = true;
    amdgpu_plan_step(p, AMDGPU_STEP_ADDRESSES, AMDGPU_VADDR, 0, "vaddr");
    amdgpu_plan_operand(p, AMDGPU_SRSRC, "srsrc");
}

// The ones with an instance mask also write the ray's origin and direction, in place.
static void plan_ray(amdgpu_planner *p) {
    bool updates_ray = amdgpu_is(p->opcode, AMDGPU_HAS_INSTANCE_MASK);
    if (updates_ray) {
        amdgpu_plan_unused(p, "ray_origin");
        amdgpu_plan_unused(p, "ray_dir");
    }
    plan_addresses(p);
    if (!updates_ray)
        amdgpu_plan_flag(p, AMDGPU_A16, "a16");
}

static void plan_image_fields(amdgpu_planner *p) {
    amdgpu_generation generation = p->subtarget->generation;
    const amdgpu_name_parts *name = &p->name;
    bool samples = amdgpu_find_operand(p->opcode, AMDGPU_SSAMP) || amdgpu_stem_is(name, "image_msaa_load");
    amdgpu_plan_number(p, AMDGPU_DMASK, "dmask");
    if (generation != AMDGPU_GFX9)
        amdgpu_plan_number(p, AMDGPU_DIM, "dim");
    if (generation != AMDGPU_GFX12 || samples)
        amdgpu_plan_flag(p, AMDGPU_UNORM, "unorm");
    plan_policy(p);
    if (generation != AMDGPU_GFX9)
        amdgpu_plan_flag(p, AMDGPU_R128, "r128");
    amdgpu_plan_flag(p, AMDGPU_A16, generation == AMDGPU_GFX9 ? "r128" : "a16");
    if (!amdgpu_has(p->subtarget, AMDGPU_CDNA2))
        amdgpu_plan_flag(p, AMDGPU_TFE, "tfe");
    if (generation != AMDGPU_GFX12 || samples)
        amdgpu_plan_flag(p, AMDGPU_LWE, "lwe");
    if (generation == AMDGPU_GFX9)
        amdgpu_plan_flag(p, AMDGPU_DA, "da");
    if (!amdgpu_stem_is(name, "image_atomic_*") && !amdgpu_stem_is(name, "image_get_*") &&
        !amdgpu_stem_is(name, "*_pck*"))
        amdgpu_plan_flag(p, AMDGPU_D16, "d16");
}

bool amdgpu_plan_image(amdgpu_planner *p) {
    if (!is_for_subtarget(p) || !amdgpu_plan_opcode(p, AMDGPU_PLAIN))
        return false;
    bool is_atomic = amdgpu_stem_is(&p->name, "image_atomic_*"), is_silent = amdgpu_says(p, AMDGPU_SAYS_NO_RETURN);
    if (!plan_address(p, AMDGPU_VDATA, is_atomic || !is_silent, "vdata"))
        return false;
    if (is_atomic && !is_silent)
        amdgpu_plan_tied(p, 0, "vdata_in");
    if (amdgpu_is(p->opcode, AMDGPU_IS_RAY)) {
        plan_ray(p);
        return true;
    }
    plan_addresses(p);
    amdgpu_plan_operand(p, AMDGPU_SSAMP, "ssamp");
    plan_image_fields(p);
    return true;
}

// Exports

bool amdgpu_plan_export(amdgpu_planner *p) {
    static const char source_names[][5] = {"src0", "src1", "src2", "src3"};
    if (!amdgpu_plan_opcode(p, AMDGPU_PLAIN))
        return false;
    amdgpu_plan_operand(p, AMDGPU_TARGET, "tgt");
    for (unsigned i = 0; i < COUNT_OF(source_names); i++)
        amdgpu_plan_operand(p, (amdgpu_field)(AMDGPU_SRC0 + i), source_names[i]);
    // From GFX11 on the valid mask is always in use, and llc's choice is not encoded.
    amdgpu_plan_step(p, p->subtarget->generation < AMDGPU_GFX11 ? AMDGPU_STEP_FLAG : AMDGPU_STEP_UNUSED, AMDGPU_VM, 0,
                     "vm");
    amdgpu_plan_flag(p, AMDGPU_COMPR, "compr");
    amdgpu_plan_number(p, AMDGPU_ENABLE, "en");
    return amdgpu_put(&p->plan->start, AMDGPU_DONE, amdgpu_says(p, AMDGPU_SAYS_DONE)) &&
           amdgpu_put(&p->plan->start, AMDGPU_ROW_EN, amdgpu_says(p, AMDGPU_SAYS_ROW));
}
