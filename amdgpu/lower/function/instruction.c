// One MIR instruction to an mc_inst, by the steps of its opcode's lowering. The checker has seen to the number and the
// kinds of its operands.
#include "amdgpu/lower/function/function.h"

// The bits of a source's modifiers. In the first source of VOP3, OP_SEL_HI selects the half of the result.
enum { WITH_NEG = 1, WITH_ABS = 2, WITH_OP_SEL = 4, WITH_OP_SEL_HI = 8, WITH_SEXT = 16, ALL_MODIFIERS = 31 };
enum { RESULT_OP_SEL = 8, CHANNELS = 4, DPP8_WITHOUT_FI = 0xE9, DPP8_WITH_FI = 0xEA, HIGH_WORD_SHIFT = 32 };

// The fields that `cpol` has bits for: on GPUs with cache bits, and on those with hints.
static const struct policy_part {
    uint8_t field;
    uint16_t mask;
} policy_parts[2][4] = {
    {{AMDGPU_GLC, 1}, {AMDGPU_SLC, 2}, {AMDGPU_DLC, 4}, {AMDGPU_SCC, 16}},
    {{AMDGPU_TH, 7}, {AMDGPU_SCOPE, 0x18}, {AMDGPU_NV, 0x20}, {AMDGPU_SCALE_OFFSET, 0x800}},
};

typedef struct lowerer {
    amdgpu_function *f;
    const mir_instr *instr;
    amdgpu_lowered *out;
    // The sources' modifiers, a bit for each source, and the field that says which selections count.
    uint8_t modified, neg, abs, sext, op_sel, op_sel_hi, selections;
} lowerer;

#define opcode_name(instr) mir_opcode_name(&amdgpu_mir_tables, (instr)->opcode)

// Errors

static const char *name_of(const mir_instr *instr, const mir_operand *operand) {
    const mir_tables *tables = &amdgpu_mir_tables;
    unsigned index = (unsigned)(operand - instr->operands);
    return mir_c_string(tables, mir_operand_type_of(tables, &tables->opcodes[instr->opcode], index)->name);
}

static COLD bool refuse(const amdgpu_function *f, const mir_instr *instr, const mir_operand *operand,
                        const char *reason) {
    mir_error(f->mir, operand->position, "'%s' of %s: %s", name_of(instr, operand), opcode_name(instr), reason);
    return false;
}

void amdgpu_refuse(const amdgpu_function *f, const mir_instr *instr, const amdgpu_lowered *lowered,
                   amdgpu_field culprit, const char *reason) {
    for (unsigned i = 0; culprit && lowered->steps[i].action < AMDGPU_STEP_PRESET; i++) {
        if (lowered->steps[i].field == culprit && lowered->steps[i].action != AMDGPU_STEP_POLICY) {
            refuse(f, instr, &instr->operands[i], reason);
            return;
        }
    }
    mir_error(f->mir, instr->position, "%s: %s", opcode_name(instr), reason);
}

// Unchecked, it is cut as llc cuts it.
static COLD void refuse_cut(const lowerer *l, const mir_operand *operand, int64_t kept) {
    if (l->f->is_checked)
        mir_error(l->f->mir, operand->position, "'%s' of %s has bits that %s has no room for, and would become %lld",
                  name_of(l->instr, operand), opcode_name(l->instr), l->f->subtarget->gpu->name, (long long)kept);
}

// Operands

// A negative number that fits in the kept bits loses nothing.
static inline int64_t integer_of(const lowerer *l, const amdgpu_step *step, const mir_operand *operand) {
    int64_t value = operand->integer, kept = value & step->value;
    if (LIKELY(!step->value || kept == value))
        return value;
    if (value >= 0 || value < -(int64_t)(step->value / 2) - 1)
        refuse_cut(l, operand, kept);
    return kept;
}

// MIR doesn't record what the labels of a long branch stand for. They are the halves of the distance from the last
// S_GETPC_B64 to the block's successor, and the high one is added with the carry.
static const char *long_branch_distance(const lowerer *l, const mc_expr **expr) {
    amdgpu_function *f = l->f;
    arena *a = f->summary_arena;
    if (!f->program_counter || f->block->listed.count != 1)
        return "a long branch has an S_GETPC_B64 with a post-instr-symbol before this, in a block with one successor";
    const mc_expr *target = mc_reference(a, amdgpu_label_of(f, f->block->listed.items[0]), MC_VARIANT_NONE);
    const mc_expr *distance = mc_binary(a, MC_MINUS, target, mc_reference(a, f->program_counter, MC_VARIANT_NONE));
    *expr = amdgpu_is(amdgpu_opcode_of(&l->out->inst), AMDGPU_READS_SCC)
                ? mc_binary(a, MC_SHIFT_RIGHT_SIGNED, distance, mc_constant(a, HIGH_WORD_SHIFT))
                : mc_binary(a, MC_AND, distance, mc_constant(a, UINT32_MAX));
    return NULL;
}

static NOINLINE const char *lower_address(const lowerer *l, const mir_operand *operand, mc_operand *value) {
    amdgpu_function *f = l->f;
    *value = (mc_operand){.kind = MC_OPERAND_EXPR};
    l->out->fixup_position = operand->position;
    if (operand->kind == MIR_OPERAND_LABEL)
        return long_branch_distance(l, &value->expr);
    if (operand->kind == MIR_OPERAND_STACK)
        return "stack objects are laid out by a later pass; make the MIR with: " MIR_HOW_TO_MAKE;
    value->expr = operand->kind == MIR_OPERAND_BLOCK
                      ? mc_reference(f->summary_arena, amdgpu_label_of(f, operand->block), MC_VARIANT_NONE)
                      : amdgpu_address_of(f, operand->symbol);
    return NULL;
}

static inline const char *lower_value(const lowerer *l, const amdgpu_step *step, const mir_operand *operand,
                                      mc_operand *value) {
    if (operand->kind == MIR_OPERAND_INTEGER) {
        *value = (mc_operand){MC_OPERAND_INTEGER, .flags = AMDGPU_AS_BITS, .integer = integer_of(l, step, operand)};
        return NULL;
    }
    if (UNLIKELY(operand->kind != MIR_OPERAND_PHYSICAL))
        return lower_address(l, operand, value);
    *value = mc_register_operand(operand->reg);
    if (LIKELY(amdgpu_unpack_register(operand->reg).number < AMDGPU_MIR_FLAT_SCRATCH))
        return NULL;
    return amdgpu_number_register(l->f->subtarget, &value->reg) ? NULL : "this GPU has no way to name this register";
}

static mc_operand one_register(unsigned number, unsigned dwords) {
    return amdgpu_register_operand((amdgpu_register){(uint16_t)number, (uint8_t)dwords, AMDGPU_WHOLE});
}

// Modifiers

static inline void add_unless_zero(const lowerer *l, amdgpu_field field, int64_t value) {
    if (value)
        amdgpu_add_modifier(&l->out->inst, field, value);
}

// Intrinsics take one set of bits on every GPU, and llc passes them on for the encoder to use those that it has.
static NOINLINE void lower_policy(const lowerer *l, const amdgpu_step *step, const mir_operand *operand) {
    const amdgpu_opcode *opcode = amdgpu_opcode_of(&l->out->inst);
    const struct policy_part *parts = policy_parts[amdgpu_field_mask(opcode, AMDGPU_TH) != 0];
    int64_t kept = 0;
    for (const struct policy_part *part = parts; part < parts + COUNT_OF(*policy_parts) && part->mask; part++) {
        unsigned shift = (unsigned)__builtin_ctz(part->mask);
        int64_t bits = (operand->integer & part->mask) >> shift & amdgpu_field_mask(opcode, part->field);
        bits = part->field == step->field ? 0 : bits;
        add_unless_zero(l, part->field, bits);
        kept |= bits << shift;
    }
    if (kept != operand->integer)
        refuse_cut(l, operand, kept);
}

static inline const char *note_modifiers(lowerer *l, const amdgpu_step *step, int64_t bits) {
    uint8_t bit = (uint8_t)(1u << step->index);
    l->modified |= bit;
    l->selections = step->field;
    if (LIKELY(!bits))
        return NULL;
    l->neg |= bits & WITH_NEG ? bit : 0;
    l->abs |= bits & WITH_ABS ? bit : 0;
    l->sext |= bits & WITH_SEXT ? bit : 0;
    l->op_sel |= bits & WITH_OP_SEL ? bit : 0;
    l->op_sel_hi |= bits & WITH_OP_SEL_HI ? bit : 0;
    return bits & ~(int64_t)ALL_MODIFIERS
               ? "modifiers are a sum of 1 (neg), 2 (abs), 4 (op_sel), 8 (op_sel_hi) and 16 (sext)"
               : NULL;
}

// VOP3P has neg_hi where VOP3 has abs, and VOP3 has sext in the place of neg.
static void add_source_modifiers(lowerer *l) {
    const amdgpu_opcode *opcode = amdgpu_opcode_of(&l->out->inst);
    if (l->selections == AMDGPU_OP_SEL_HI) {
        int64_t others = amdgpu_initial_value(opcode, AMDGPU_OP_SEL_HI) & ~l->modified;
        amdgpu_add_modifier(&l->out->inst, AMDGPU_OP_SEL_HI, others | l->op_sel_hi);
    } else if (l->op_sel_hi & 1) {
        l->op_sel |= RESULT_OP_SEL;
    }
    if (LIKELY(!(l->neg | l->abs | l->sext | l->op_sel)))
        return;
    add_unless_zero(l, AMDGPU_NEG, l->neg);
    add_unless_zero(l, amdgpu_field_mask(opcode, AMDGPU_ABS) ? AMDGPU_ABS : AMDGPU_NEG_HI, l->abs);
    add_unless_zero(l, amdgpu_field_mask(opcode, AMDGPU_SEXT) ? AMDGPU_SEXT : AMDGPU_NEG, l->sext);
    add_unless_zero(l, AMDGPU_OP_SEL, l->selections ? l->op_sel : 0);
}

// The instruction

static NOINLINE const char *follow_rare(lowerer *l, const amdgpu_step *step, const mir_operand *operand) {
    mc_inst *inst = &l->out->inst;
    mc_operand *value = &inst->operands[step->index];
    int64_t number = operand->integer;
    switch (step->action) {
    case AMDGPU_STEP_ADDRESS:
        amdgpu_append(inst, mc_register_operand(operand->reg));
        return NULL;
    case AMDGPU_STEP_ATTRIBUTE:
        *value = mc_integer_operand(number < 0 || number > INT32_MAX ? -1 : number * CHANNELS);
        return NULL;
    case AMDGPU_STEP_CHANNEL:
        value->integer |= integer_of(l, step, operand);
        return NULL;
    case AMDGPU_STEP_DPP8_MODE:
        add_unless_zero(l, AMDGPU_FI, number == DPP8_WITH_FI);
        return number == DPP8_WITHOUT_FI || number == DPP8_WITH_FI ? NULL : "this is 233, or with `fi` 234";
    case AMDGPU_STEP_CALLEE:
        l->out->callee = operand;
        return NULL;
    default: { // a part of a register, or more than one, stands for it
        const char *fault = lower_value(l, step, operand, value);
        *value = one_register(amdgpu_unpack_register(value->reg).number, 1);
        return fault;
    }
    }
}

static inline const char *follow(lowerer *l, const amdgpu_step *step, const mir_operand *operand) {
    if (LIKELY(step->action == AMDGPU_STEP_OPERAND))
        return lower_value(l, step, operand, &l->out->inst.operands[step->index]);
    switch (step->action) {
    case AMDGPU_STEP_MODIFIERS:
        return note_modifiers(l, step, integer_of(l, step, operand));
    case AMDGPU_STEP_FIELD:
        if (operand->integer || step->index)
            amdgpu_add_modifier(&l->out->inst, step->field, integer_of(l, step, operand));
        return NULL;
    case AMDGPU_STEP_FLAG:
        add_unless_zero(l, step->field, operand->integer == -1 ? 1 : operand->integer);
        return NULL;
    case AMDGPU_STEP_POLICY:
        if (operand->integer)
            lower_policy(l, step, operand);
        return NULL;
    case AMDGPU_STEP_UNUSED:
        return NULL;
    default:
        return follow_rare(l, step, operand);
    }
}

static void settle(const lowerer *l, const amdgpu_step *step) {
    mc_inst *inst = &l->out->inst;
    l->out->names_vcc |= step->action == AMDGPU_STEP_VCC;
    if (step->action == AMDGPU_STEP_PRESET)
        amdgpu_add_modifier(inst, step->field, step->value);
    else if (step->action == AMDGPU_STEP_M0)
        inst->operands[step->index] = one_register(AMDGPU_M0, 1);
    else
        inst->operands[step->index] = one_register(AMDGPU_VCC_LO, amdgpu_has(l->f->subtarget, AMDGPU_WAVE32) ? 1 : 2);
}

// An opcode for half of a register has a lowering for each half.
static bool names_its_half(const mir_instr *instr, const amdgpu_step *step) {
    for (const mir_operand *operand = instr->operands; step->action < AMDGPU_STEP_PRESET; step++, operand++)
        if (step->action == AMDGPU_STEP_LOW_HALF || step->action == AMDGPU_STEP_HIGH_HALF)
            return (amdgpu_unpack_register(operand->reg).half == AMDGPU_HIGH_HALF) ==
                   (step->action == AMDGPU_STEP_HIGH_HALF);
    return true;
}

static const amdgpu_lowering *choose_lowering(const amdgpu_subtarget *subtarget, const mir_instr *instr) {
    amdgpu_lowering_range range = amdgpu_lowering_ranges[instr->opcode];
    const amdgpu_lowering *end = &amdgpu_lowerings[range.first + range.count];
    for (const amdgpu_lowering *each = &amdgpu_lowerings[range.first]; each < end; each++)
        if (amdgpu_has_opcode(subtarget, each->opcode) &&
            (LIKELY(!amdgpu_is(&amdgpu_opcodes[each->opcode], AMDGPU_HAS_TWIN)) ||
             names_its_half(instr, &amdgpu_steps[each->first_step])))
            return each;
    return NULL;
}

static const char *place_of(const ir_module *module, uint32_t position) {
    if (LIKELY(module->text.size))
        return module->text.data + position;
    return position ? ir_token_at(module, position).data : NULL; // in a module that was built
}

bool amdgpu_lower_instr(amdgpu_function *f, const mir_instr *instr, amdgpu_lowered *out) {
    const amdgpu_lowering *lowering = choose_lowering(f->subtarget, instr);
    if (UNLIKELY(!lowering)) {
        mir_error(f->mir, instr->position, "%s has no '%s'", f->subtarget->gpu->name, opcode_name(instr));
        return false;
    }
    const amdgpu_step *step = out->steps = &amdgpu_steps[lowering->first_step];
    out->callee = NULL;
    out->names_vcc = false;
    out->inst = (mc_inst){.operands = memset(out->room, 0, AMDGPU_MOST_OPERANDS * sizeof *out->room), // all `off`
                          .where = place_of(f->mir->module->ir, instr->position)};
    amdgpu_start(&out->inst, &amdgpu_opcodes[lowering->opcode]);
    if (amdgpu_is_first_half(amdgpu_opcode_of(&out->inst)))
        amdgpu_add_partner(&out->inst, &amdgpu_opcodes[lowering[1].opcode]);

    lowerer l = {.f = f, .instr = instr, .out = out};
    for (const mir_operand *operand = instr->operands; step->action < AMDGPU_STEP_PRESET; step++, operand++) {
        const char *fault = follow(&l, step, operand);
        if (UNLIKELY(fault))
            return refuse(f, instr, operand, fault);
    }
    for (; step->action != AMDGPU_STEP_END; step++)
        settle(&l, step);
    if (l.modified)
        add_source_modifiers(&l);
    return true;
}
