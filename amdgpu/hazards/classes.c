// Which unit an opcode runs on, which queue it joins, and what it does to the flow of control.
#include "amdgpu/hazards/search.h"

// Each is for the mnemonics that start so. The first that fits counts.
static const struct {
    char start[24];
    uint32_t classes;
    uint8_t role, queue;
} families[] = {
    {"s_nop", .role = HAZARD_NOP},
    {"s_clause", .role = HAZARD_CLAUSE},
    {"s_branch", .role = HAZARD_JUMP},
    {"s_call", .role = HAZARD_CALL},
    {"s_swappc", .role = HAZARD_CALL},
    {"s_setpc", .role = HAZARD_COMPUTED_JUMP},
    {"s_endpgm", .role = HAZARD_END},
    {"s_code_end", .role = HAZARD_END},
    {"s_rfe", .role = HAZARD_END},
    {"s_wait_idle", .role = HAZARD_WAIT_FOR_ALL},
    {"s_wait_loadcnt_dscnt", .role = HAZARD_PAIRED_WAIT},
    {"s_wait_storecnt_dscnt", .role = HAZARD_WAIT_FOR_LOW_BYTE},
    {"s_wait_loadcnt", .role = HAZARD_WAIT + AMDGPU_LOAD_COUNT},
    {"s_wait_samplecnt", .role = HAZARD_WAIT + AMDGPU_SAMPLE_COUNT},
    {"s_wait_bvhcnt", .role = HAZARD_WAIT + AMDGPU_BVH_COUNT},
    {"s_wait_dscnt", .role = HAZARD_WAIT + AMDGPU_DS_COUNT},
    {"s_wait_kmcnt", .role = HAZARD_WAIT + AMDGPU_KM_COUNT},
    {"s_wait_expcnt", .role = HAZARD_WAIT + AMDGPU_EXPORT_COUNT},
    {"s_waitcnt_vmcnt", .role = HAZARD_WAIT + AMDGPU_LOAD_COUNT},
    {"s_waitcnt_lgkmcnt", .role = HAZARD_WAIT + AMDGPU_DS_COUNT},
    {"s_waitcnt_expcnt", .role = HAZARD_WAIT + AMDGPU_EXPORT_COUNT},
    {"s_waitcnt_depctr", .role = HAZARD_DEPENDENCY_WAIT},
    {"s_waitcnt_", .role = HAZARD_PLAIN},
    {"s_waitcnt", .role = HAZARD_PACKED_WAIT},
    {"s_sendmsg_rtn", .queue = HAZARD_SCALAR_LOADS},
    {"s_get_barrier_state", .queue = HAZARD_SCALAR_LOADS},
    {"s_sendmsg", .classes = HAZARD_USES_M0},
    {"s_ttracedata", .classes = HAZARD_USES_M0},
    {"s_movrel", .classes = HAZARD_USES_M0 | HAZARD_IS_RELATIVE},
    {"s_set_gpr_idx_on", .classes = HAZARD_IS_RELATIVE},
    {"s_setreg", .classes = HAZARD_SETREG},
    {"s_getreg", .classes = HAZARD_GETREG},
    {"v_movrel", .classes = HAZARD_IS_RELATIVE},
    {"v_cmpx", .classes = HAZARD_WRITES_EXEC},
    {"v_div_fmas", .classes = HAZARD_DIV_FMAS},
    {"v_readlane", .classes = HAZARD_SELECTS_LANE | HAZARD_READS_LANE},
    {"v_writelane", .classes = HAZARD_SELECTS_LANE},
    {"v_readfirstlane", .classes = HAZARD_READS_LANE},
    {"v_permlane", .classes = HAZARD_PERMUTES},
    {"v_exp", .classes = HAZARD_TRANSCENDENTAL},
    {"v_log", .classes = HAZARD_TRANSCENDENTAL},
    {"v_rcp", .classes = HAZARD_TRANSCENDENTAL},
    {"v_rsq", .classes = HAZARD_TRANSCENDENTAL},
    {"v_sqrt", .classes = HAZARD_TRANSCENDENTAL},
    {"v_sin", .classes = HAZARD_TRANSCENDENTAL},
    {"v_cos", .classes = HAZARD_TRANSCENDENTAL},
    {"v_dot", .classes = HAZARD_DOT},
    {"v_fma_mixhi", .classes = HAZARD_WRITES_PART},
    {"v_accvgpr_read", .classes = HAZARD_READS_AGPR},
    {"v_accvgpr_write", .classes = HAZARD_WRITES_AGPR},
    {"ds_read_addtid", .classes = HAZARD_USES_M0},
    {"ds_write_addtid", .classes = HAZARD_USES_M0},
    {"global_load_lds", .classes = HAZARD_USES_M0},
    {"scratch_load_lds", .classes = HAZARD_USES_M0},
    {"image_bvh", .queue = HAZARD_RAYS},
    {"image_msaa_load", .queue = HAZARD_SAMPLES},
};

// A pass takes four cycles. CDNA3 halved the passes of the matrix cores' instructions of one block.
static void classify_mfma(const amdgpu_subtarget *subtarget, const hazard_step *step, slice name, hazard_class *is) {
    bool is_tiny = slice_find(name, SLICE("_4x4x"));
    is->passes = is_tiny ? 2 : slice_find(name, SLICE("_16x16x")) ? 8 : 16;
    is->classes = HAZARD_XDL;
    if (slice_has_suffix(name, SLICE("f64")))
        is->classes = is_tiny ? HAZARD_SMALL_DGEMM : HAZARD_LARGE_DGEMM;
    else if (amdgpu_has(subtarget, AMDGPU_CDNA3) && slice_has_suffix(name, SLICE("_f32")))
        is->classes = HAZARD_SGEMM;
    else if (slice_has_suffix(name, SLICE("f8f6f4")))
        is->passes >>= !!(step->modes & HAZARD_STEP_HAS_NARROW_FACTORS);
    else if (amdgpu_has(subtarget, AMDGPU_CDNA3) && !slice_find(name, SLICE("b_")))
        is->passes /= 2;
}

static hazard_class class_of_unit(const amdgpu_subtarget *subtarget, const hazard_step *step) {
    const amdgpu_opcode *opcode = &amdgpu_opcodes[step->opcode];
    const amdgpu_form *form = amdgpu_form_of(opcode);
    hazard_class is = {0};
    switch (form->format) {
    case AMDGPU_SMEM:
        return (hazard_class){.queue = HAZARD_SCALAR_LOADS};
    case AMDGPU_MFMA:
        classify_mfma(subtarget, step, amdgpu_mnemonic(opcode), &is);
        return is;
    case AMDGPU_WMMA:
        return (hazard_class){.classes = HAZARD_WMMA};
    case AMDGPU_VINTRP:
        return (hazard_class){.classes = HAZARD_VALU | HAZARD_USES_M0};
    case AMDGPU_LDSDIR:
        return (hazard_class){.queue = HAZARD_PARAMETER_LOADS};
    case AMDGPU_DS:
        if (step->modes & HAZARD_STEP_USES_GDS)
            return (hazard_class){.classes = HAZARD_DS | HAZARD_USES_M0, .queue = HAZARD_GDS};
        return (hazard_class){.classes = HAZARD_DS, .queue = HAZARD_LDS};
    case AMDGPU_EXP:
        return (hazard_class){.classes = HAZARD_DS, .queue = HAZARD_COLOUR_EXPORTS};
    default:
        break;
    }
    if (form->format >= AMDGPU_FLAT) {
        is.classes = HAZARD_VMEM | (form->variant == AMDGPU_TO_LDS ? HAZARD_USES_M0 : 0);
        if (form->format != AMDGPU_MIMG && (amdgpu_is(opcode, AMDGPU_IS_STORE) || amdgpu_is(opcode, AMDGPU_IS_ATOMIC)))
            is.classes |= HAZARD_STORE;
        is.role = form->format == AMDGPU_FLAT ? HAZARD_FLAT : HAZARD_PLAIN;
        is.queue = amdgpu_find_operand(opcode, AMDGPU_SSAMP) ? HAZARD_SAMPLES : HAZARD_LOADS;
    } else if (form->format >= AMDGPU_VOP1) {
        is.classes = HAZARD_VALU | (form->variant == AMDGPU_DPP ? HAZARD_DPP : 0) |
                     (step->modes & HAZARD_STEP_WRITES_PART ? HAZARD_WRITES_PART : 0);
    } else {
        const amdgpu_operand *number = amdgpu_find_operand(opcode, AMDGPU_SIMM16);
        is.classes = HAZARD_SALU;
        is.role = number && number->kind == AMDGPU_BRANCH ? HAZARD_BRANCH : HAZARD_PLAIN;
    }
    return is;
}

hazard_class hazard_classify(const amdgpu_subtarget *subtarget, const hazard_step *step) {
    if (!step->opcode)
        return (hazard_class){.role = HAZARD_END};
    hazard_class is = class_of_unit(subtarget, step);
    slice name = amdgpu_mnemonic(&amdgpu_opcodes[step->opcode]);
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (families[i].start[2] == name.data[2] && slice_has_prefix(name, slice_of(families[i].start))) {
            is.classes |= families[i].classes;
            is.role = families[i].role;
            is.queue = families[i].queue ? families[i].queue : is.queue;
            break;
        }
    }
    if (step->modes & HAZARD_STEP_SELECTS_THIRD && slice_starts(name, "v_cvt_"))
        is.classes |= HAZARD_WRITES_PART;
    hazard_find_rules(subtarget, &is);
    return is;
}
