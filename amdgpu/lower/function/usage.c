// What a function itself uses: the registers that it names, its stack, and what its calls oblige it to assume.
#include "amdgpu/lower/function/function.h"

// Before version 5, a code object can't tell the runtime that its stack has no known bound, so it reserves these.
enum { ASSUMED_FOR_CALL = 16384, ASSUMED_FOR_DYNAMIC_OBJECTS = 4096 };

// What the calling convention promises a function.
enum { STACK_ALIGNMENT = 16 };

static uint64_t assumed(const amdgpu_function *f, uint64_t bytes) {
    const amdgpu_platform *platform = f->module->platform;
    return platform->version >= AMDGPU_CODE_OBJECT_5 || platform->system == AMDGPU_PAL ? 0 : bytes;
}

// Gives one more than the highest VGPR.
static uint32_t note_registers(amdgpu_function *f, const mir_instr *instr, bool is_flat) {
    amdgpu_named_registers *named = &f->named;
    uint32_t vgprs = 0;
    for (const mir_operand *operand = instr->operands; operand != instr->operands + instr->operand_count; operand++) {
        if (operand->kind != MIR_OPERAND_PHYSICAL)
            continue;
        amdgpu_register reg = amdgpu_unpack_register(operand->reg);
        uint32_t end = (uint32_t)reg.number + reg.dwords;
        if (reg.number < AMDGPU_FIRST_VGPR) {
            if (reg.number < AMDGPU_VCC_LO)
                named->sgprs = MAX(named->sgprs, end);
            else if (reg.number <= AMDGPU_VCC_HI)
                named->has_vcc = true;
        } else if (reg.number < AMDGPU_FIRST_AGPR) {
            vgprs = MAX(vgprs, end - AMDGPU_FIRST_VGPR);
        } else if (reg.number < AMDGPU_MIR_FLAT_SCRATCH) {
            named->agprs = MAX(named->agprs, end - AMDGPU_FIRST_AGPR);
        } else if (reg.number < AMDGPU_MIR_XNACK_MASK) {
            named->has_flat_scratch = true;
            named->works_on_flat_scratch |= !is_flat || !(operand->flags & MIR_OPERAND_IS_IMPLICIT);
        } else if (reg.number >= AMDGPU_MIR_HIGH_VGPR) {
            vgprs = MAX(vgprs, end - AMDGPU_MIR_HIGH_VGPR + AMDGPU_FIRST_AGPR - AMDGPU_FIRST_VGPR);
        }
    }
    named->vgprs = MAX(named->vgprs, vgprs);
    return vgprs;
}

static bool is_listed(const mir_register_mask *mask, unsigned number) {
    vector_for_each (reg, &mask->listed)
        if (*reg == amdgpu_pack_register((amdgpu_register){(uint16_t)number, 2, AMDGPU_WHOLE}))
            return true;
    return false;
}

// The masks that go by names keep neither of these.
static void note_mask(amdgpu_function *f, const mir_register_mask *mask) {
    f->named.has_vcc |= !is_listed(mask, AMDGPU_VCC_LO);
    f->named.has_flat_scratch |= !is_listed(mask, AMDGPU_MIR_FLAT_SCRATCH);
}

// The function that a callee operand stands for, through any aliases; or NULL.
static const ir_global *callee_of(const mir_operand *operand) {
    const ir_global *callee = operand && operand->kind == MIR_OPERAND_GLOBAL ? operand->symbol->global : NULL;
    for (int depth = 0; callee && callee->kind == IR_GLOBAL_ALIAS && depth < IR_DEEPEST_NESTING; depth++)
        callee = callee->uses.count ? callee->uses.items[0].global : NULL;
    return callee && callee->kind == IR_GLOBAL_FUNCTION ? callee : NULL;
}

static NOINLINE void note_call(amdgpu_function *f, const mir_instr *instr, const mir_operand *named,
                               bool is_tail_call) {
    amdgpu_fragment *fragment = f->fragment;
    amdgpu_usage *usage = f->usage;
    for (uint32_t i = 0; i < instr->operand_count; i++)
        if (instr->operands[i].kind == MIR_OPERAND_REGISTER_MASK)
            note_mask(f, instr->operands[i].mask);
    const ir_global *callee = callee_of(named);
    bool is_known = callee && callee->has_machine_code;
    bool may_recurse = !callee || !ir_find_attribute_word(callee->attributes, SLICE("norecurse"));
    f->has_calls = true;
    usage->has_recursion |= may_recurse;
    if (!is_known || (may_recurse && !is_tail_call))
        fragment->assumed_callee_stack = assumed(f, ASSUMED_FOR_CALL);
    if (!is_known)
        usage->has_indirect_call = true;
    else if (callee != f->mir->global && !(fragment->callees.count && vector_last(&fragment->callees) == callee))
        vector_push(f->summary_arena, &fragment->callees, callee);
}

// MIR may leave out the implicit operand that says that vcc is used.
void amdgpu_note_usage(amdgpu_function *f, const mir_instr *instr, const amdgpu_lowered *lowered) {
    const amdgpu_opcode *opcode = lowered ? amdgpu_opcode_of(&lowered->inst) : &amdgpu_opcodes[0];
    const amdgpu_opcode *partner = lowered ? amdgpu_partner_of(&lowered->inst) : NULL;
    amdgpu_format format = amdgpu_form_of(opcode)->format;
    uint32_t vgprs = note_registers(f, instr, lowered && format >= AMDGPU_FLAT && format <= AMDGPU_SCRATCH);
    unsigned role = mir_role_of(f->mir, instr);
    if (lowered)
        f->named.has_vcc |= lowered->names_vcc || (format > AMDGPU_SMEM && amdgpu_is(opcode, AMDGPU_READS_VCC)) ||
                            (partner && amdgpu_is(partner, AMDGPU_READS_VCC));
    if (UNLIKELY(lowered && (role == MIR_ROLE_CALL || lowered->callee)))
        note_call(f, instr, lowered->callee, role != MIR_ROLE_CALL);
    else if (!mir_is_meta(f->mir, instr))
        f->named.working_vgprs = MAX(f->named.working_vgprs, vgprs);
}

static bool is_live_in(const amdgpu_function *f, amdgpu_input input) {
    unsigned sgpr = amdgpu_info_of(f->mir)->input_sgprs[input];
    vector_for_each (reg, &f->mir->live_ins)
        if (amdgpu_unpack_register(*reg).number + 1u == sgpr)
            return true;
    return false;
}

// The last mention in a list of features wins.
static bool turns_on(slice features, slice name, bool is_on) {
    while (features.size) {
        slice feature = slice_trim(slice_split(&features, ','));
        bool is_off = slice_starts(feature, "-");
        if (slice_equal(slice_drop(feature, is_off || slice_starts(feature, "+")), name))
            is_on = !is_off;
    }
    return is_on;
}

// An entry point that reaches its stack with SCRATCH instructions, and must find the stack's address for itself.
static bool sets_up_own_flat_scratch(const amdgpu_function *f) {
    const slice name = SLICE("enable-flat-scratch");
    if (!amdgpu_is_entry(&f->module->routines[f->number]) || amdgpu_has(f->subtarget, AMDGPU_ARCHITECTED_FLAT_SCRATCH))
        return false;
    const ir_attribute *recorded = ir_find_attribute(f->mir->global->attributes, SLICE("target-features"));
    return turns_on(f->module->job->options.features, name, recorded && turns_on(recorded->value, name, false));
}

static bool uses_flat_scratch(const amdgpu_function *f) {
    if (f->named.works_on_flat_scratch)
        return true;
    if (amdgpu_info_of(f->mir)->inputs & 1u << AMDGPU_INPUT_FLAT_SCRATCH_INIT)
        return f->named.has_flat_scratch || is_live_in(f, AMDGPU_INPUT_FLAT_SCRATCH_INIT);
    // Where no register brings the address, llc takes any live register for that one.
    return (f->named.has_flat_scratch || f->mir->live_ins.count) && sets_up_own_flat_scratch(f);
}

// An entry point's stack starts at 0, which is aligned for anything. Another function rounds its frame's start up.
static bool realigns_stack(const amdgpu_function *f) {
    const ir_attributes *attributes = f->mir->global->attributes;
    const amdgpu_routine *routine = &f->module->routines[f->number];
    if (amdgpu_is_entry(routine) || routine->resources.info.is_chain ||
        ir_find_attribute(attributes, SLICE("no-realign-stack")))
        return false;
    return f->mir->stack_alignment > STACK_ALIGNMENT || ir_find_attribute(attributes, SLICE("stackrealign")) ||
           ir_find_attribute_word(attributes, SLICE("alignstack"));
}

void amdgpu_sum_usage(amdgpu_function *f) {
    amdgpu_usage *usage = f->usage;
    bool has_dynamic_objects = false;
    vector_for_each (object, &f->mir->stack_objects)
        has_dynamic_objects |= object->has_variable_size;
    usage->stack_size = f->mir->stack_size + (has_dynamic_objects ? assumed(f, ASSUMED_FOR_DYNAMIC_OBJECTS) : 0) +
                        (realigns_stack(f) ? f->mir->stack_alignment : 0);
    usage->sgprs = f->named.sgprs;
    usage->agprs = amdgpu_has(f->subtarget, AMDGPU_CDNA1) ? f->named.agprs : 0; // assembly may clobber them anywhere
    usage->vgprs = f->has_calls ? f->named.working_vgprs : f->named.vgprs;
    usage->uses_vcc = f->named.has_vcc || usage->has_indirect_call;
    usage->uses_flat_scratch =
        uses_flat_scratch(f) || (usage->has_indirect_call && amdgpu_has(f->subtarget, AMDGPU_GCN2));
    usage->has_dynamic_stack = has_dynamic_objects || usage->has_indirect_call;
}
