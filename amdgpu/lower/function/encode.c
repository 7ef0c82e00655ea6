// Following a plan: one MIR instruction to its words, with a fixup if it names a block or a symbol.
#include "amdgpu/asm/object.h"
#include "amdgpu/lower/function/function.h"

enum { RESULT_OP_SEL = 8 };

// The bits of `cpol`, before GFX12 and from then on.
enum { POLICY_GLC = 1, POLICY_SLC = 2, POLICY_DLC = 4, POLICY_SCC = 16 };
enum { POLICY_TH = 7, POLICY_SCOPE = 0x18 };

typedef struct policy_part {
    uint8_t field, mask;
} policy_part;

enum { CHANNELS = 4, DPP8_WITHOUT_FI = 0xE9, DPP8_WITH_FI = 0xEA, HIGH_WORD_SHIFT = 32 };

typedef struct encoder {
    amdgpu_function *f;
    const mir_instr *instr;
    const amdgpu_plan *plan;
    uint32_t extra_addresses; // operands beyond one for each step
    // The sources' modifiers, a bit for each source.
    uint8_t has_modifiers, neg, abs, sext, op_sel, op_sel_hi;
    uint32_t fixup_position;
    amdgpu_encoded inst;
    mc_inst *registers; // the instruction with no other operands, for the search for hazards
} encoder;

static slice opcode_name(const encoder *e) {
    return e->f->mir->vocabulary->names.items[e->instr->opcode];
}

// Errors

static COLD bool refuse(const encoder *e, const amdgpu_step *step, const mir_operand *operand, const char *reason) {
    mir_error(e->f->mir, operand->position, "'%s' of %.*s: %s", step->name, DIAG_ARG(opcode_name(e)), reason);
    return false;
}

// Unchecked, it is cut as llc cuts it.
static COLD void refuse_cut(const encoder *e, const amdgpu_step *step, const mir_operand *operand, int64_t kept) {
    if (e->f->is_checked)
        mir_error(e->f->mir, operand->position, "'%s' of %.*s has bits that %s has no room for, and would become %lld",
                  step->name, DIAG_ARG(opcode_name(e)), e->f->subtarget->gpu->name, (long long)kept);
}

static COLD bool refuse_count(const encoder *e, uint32_t count) {
    buffer *list = e->f->text;
    list->size = 0;
    for (unsigned i = 0; i < e->plan->step_count; i++)
        buffer_printf(list, "%s%s", i ? ", " : " (", e->plan->steps[i].name);
    buffer_string(list, list->size ? ")" : "");
    mir_error(e->f->mir, e->instr->position, "%.*s has %s%u operand%s%.*s, but this has %u", DIAG_ARG(opcode_name(e)),
              e->plan->has_addresses ? "at least " : "", e->plan->step_count, e->plan->step_count == 1 ? "" : "s",
              SLICE_ARG(buffer_slice(list)), count);
    return false;
}

// A rule between operands is broken, which is put down to the one that has the field if any does.
static COLD bool refuse_whole(const encoder *e, amdgpu_field culprit, const char *reason) {
    const mir_operand *operand = e->instr->operands;
    for (const amdgpu_step *step = e->plan->steps; culprit && step != e->plan->steps + e->plan->step_count; step++) {
        if (step->field == culprit)
            return refuse(e, step, operand, reason);
        operand += 1 + (step->action == AMDGPU_STEP_ADDRESSES ? e->extra_addresses : 0);
    }
    mir_error(e->f->mir, e->instr->position, "%.*s: %s", DIAG_ARG(opcode_name(e)), reason);
    return false;
}

// Operands

// MIR doesn't record what the labels of a long branch stand for. They are the halves of the distance from the last
// S_GETPC_B64 to the block's successor, and the high one is added with the carry.
static const char *long_branch_distance(const encoder *e, const mc_expr **expr) {
    amdgpu_function *f = e->f;
    arena *a = f->summary_arena;
    if (!f->program_counter || f->block->listed.count != 1)
        return "a long branch has an S_GETPC_B64 with a post-instr-symbol before this, in a block with one successor";
    const mc_expr *target = mc_reference(a, amdgpu_label_of(f, f->block->listed.items[0]), MC_VARIANT_NONE);
    const mc_expr *distance = mc_binary(a, MC_MINUS, target, mc_reference(a, f->program_counter, MC_VARIANT_NONE));
    *expr = slice_starts(opcode_name(e), "S_ADDC_")
                ? mc_binary(a, MC_SHIFT_RIGHT_SIGNED, distance, mc_constant(a, HIGH_WORD_SHIFT))
                : mc_binary(a, MC_AND, distance, mc_constant(a, UINT32_MAX));
    return NULL;
}

static NOINLINE const char *set_expression(encoder *e, const amdgpu_step *step, const mir_operand *operand) {
    amdgpu_function *f = e->f;
    mc_operand value = {.kind = MC_OPERAND_EXPR};
    const char *fault = NULL;
    if ((operand->kind == MIR_OPERAND_BLOCK) != (step->operand->kind == AMDGPU_BRANCH))
        fault = operand->kind == MIR_OPERAND_BLOCK ? "only a branch takes a block" : "expected a block, such as %bb.1";
    else if (operand->kind == MIR_OPERAND_BLOCK)
        value.expr = mc_reference(f->summary_arena, amdgpu_label_of(f, operand->block), MC_VARIANT_NONE);
    else if (operand->kind == MIR_OPERAND_GLOBAL || operand->kind == MIR_OPERAND_EXTERNAL)
        value.expr = amdgpu_address_of(f, operand->symbol);
    else if (operand->kind == MIR_OPERAND_LABEL)
        fault = long_branch_distance(e, &value.expr);
    else if (operand->kind == MIR_OPERAND_STACK)
        fault = "stack objects are laid out by a later pass; make the MIR with: " MIR_HOW_TO_MAKE;
    else
        fault = "expected a register, an integer or a symbol; a float is written as the integer that has its bits";
    e->fixup_position = operand->position;
    return fault ? fault : amdgpu_set_operand(f->subtarget, &e->inst, step->operand, &value);
}

static inline const char *set_operand(encoder *e, const amdgpu_step *step, const mir_operand *operand) {
    mc_operand value = {.kind = MC_OPERAND_REGISTER};
    if (operand->kind == MIR_OPERAND_PHYSICAL) {
        amdgpu_register reg = amdgpu_unpack_register(operand->reg);
        if (UNLIKELY(reg.number >= AMDGPU_MIR_FLAT_SCRATCH) && !amdgpu_number_register(e->f->subtarget, &reg))
            return "this GPU has no way to name this register";
        if (UNLIKELY(step->action == AMDGPU_STEP_FIRST_DWORD))
            reg = (amdgpu_register){reg.number, 1, AMDGPU_WHOLE};
        value.reg = amdgpu_pack_register(reg);
        unsigned index = step->operand->index, second = e->inst.partner ? AMDGPU_MOST_OPERANDS / 2 : UINT8_MAX;
        e->registers
            ->operands[index < second ? index : index - second + amdgpu_form_of(e->inst.opcode)->operand_count] = value;
    } else if (operand->kind == MIR_OPERAND_INTEGER) {
        value = (mc_operand){.kind = MC_OPERAND_INTEGER, .flags = AMDGPU_AS_BITS, .integer = operand->integer};
    } else {
        return set_expression(e, step, operand);
    }
    return amdgpu_set_operand(e->f->subtarget, &e->inst, step->operand, &value);
}

static const char *set_addresses(encoder *e, const mir_operand *operands) {
    amdgpu_register list[AMDGPU_MOST_ADDRESSES];
    if (e->extra_addresses >= AMDGPU_MOST_ADDRESSES)
        return "no address is in this many registers";
    for (uint32_t i = 0; i <= e->extra_addresses; i++) {
        list[i] = amdgpu_unpack_register(operands[i].reg);
        if (operands[i].kind != MIR_OPERAND_PHYSICAL || list[i].number >= AMDGPU_MIR_FLAT_SCRATCH)
            return "an address is in VGPRs; if this one is, an operand after it is extra";
        amdgpu_append(e->registers, amdgpu_register_operand(list[i]));
    }
    return amdgpu_set_addresses(e->f->subtarget, &e->inst, list, e->extra_addresses + 1);
}

static const char *check_tie(const mir_operand *operand, const mir_operand *result) {
    return operand->kind == MIR_OPERAND_PHYSICAL && operand->reg == result->reg
               ? NULL
               : "the instruction has one field for this and its result, so they must be the same register";
}

// Fields

static const char *put(amdgpu_encoded *inst, amdgpu_field field, int64_t value) {
    if (LIKELY(amdgpu_put(inst, field, value)))
        return NULL;
    return amdgpu_mask_of(inst, field) ? "this value doesn't fit in its field"
                                       : "this GPU has no field for it, so it must be 0";
}

static bool add_bits(amdgpu_encoded *inst, amdgpu_field field, int64_t bits) {
    return !bits || amdgpu_put(inst, field, amdgpu_get(inst, field) | bits);
}

// Intrinsics take one set of bits on every GPU, and llc passes them on for the encoder to use those that it has. An
// opcode that returns a value may have set one already.
static void put_policy(encoder *e, const amdgpu_step *step, const mir_operand *operand) {
    static const policy_part parts[2][4] = {
        {{AMDGPU_GLC, POLICY_GLC}, {AMDGPU_SLC, POLICY_SLC}, {AMDGPU_DLC, POLICY_DLC}, {AMDGPU_SCC, POLICY_SCC}},
        {{AMDGPU_TH, POLICY_TH}, {AMDGPU_SCOPE, POLICY_SCOPE}},
    };
    int64_t kept = 0;
    for (size_t i = 0; i < COUNT_OF(*parts); i++) {
        const policy_part *part = &parts[e->f->subtarget->generation >= AMDGPU_GFX12][i];
        if (!(operand->integer & part->mask) || part->field == step->index)
            continue;
        unsigned shift = (unsigned)__builtin_ctz(part->mask);
        int64_t bits = (operand->integer & part->mask) >> shift & amdgpu_mask_of(&e->inst, (amdgpu_field)part->field);
        add_bits(&e->inst, (amdgpu_field)part->field, bits);
        kept |= bits << shift;
    }
    if (kept != operand->integer)
        refuse_cut(e, step, operand, kept);
}

static inline const char *note_modifiers(encoder *e, unsigned source, int64_t bits) {
    uint8_t bit = (uint8_t)(1u << source);
    e->has_modifiers |= bit;
    if (LIKELY(!bits))
        return NULL;
    e->neg |= bits & AMDGPU_MODIFIER_NEG ? bit : 0;
    e->abs |= bits & AMDGPU_MODIFIER_ABS ? bit : 0;
    e->sext |= bits & AMDGPU_MODIFIER_SEXT ? bit : 0;
    e->op_sel |= bits & AMDGPU_MODIFIER_OP_SEL ? bit : 0;
    e->op_sel_hi |= bits & AMDGPU_MODIFIER_OP_SEL_HI ? bit : 0;
    return bits & ~(int64_t)AMDGPU_ALL_MODIFIERS
               ? "modifiers are a sum of 1 (neg), 2 (abs), 4 (op_sel), 8 (op_sel_hi) and 16 (sext)"
               : NULL;
}

// VOP3P has neg_hi where VOP3 has abs, and VOP3 has sext in the place of neg.
static bool put_modifiers(encoder *e) {
    amdgpu_encoded *inst = &e->inst;
    const amdgpu_plan *plan = e->plan;
    if (plan->has_op_sel_hi)
        amdgpu_put(inst, AMDGPU_OP_SEL_HI, (amdgpu_get(inst, AMDGPU_OP_SEL_HI) & ~e->has_modifiers) | e->op_sel_hi);
    else if (e->op_sel_hi & 1)
        e->op_sel |= RESULT_OP_SEL;
    if (LIKELY(!(e->neg | e->abs | e->sext | e->op_sel)))
        return true;
    return add_bits(inst, AMDGPU_NEG, e->neg) &&
           add_bits(inst, amdgpu_mask_of(inst, AMDGPU_ABS) ? AMDGPU_ABS : AMDGPU_NEG_HI, e->abs) &&
           add_bits(inst, amdgpu_mask_of(inst, AMDGPU_SEXT) ? AMDGPU_SEXT : AMDGPU_NEG, e->sext) &&
           (!plan->has_op_sel || add_bits(inst, AMDGPU_OP_SEL, e->op_sel));
}

static inline const char *put_number(encoder *e, const amdgpu_step *step, const mir_operand *operand) {
    int64_t value = operand->integer;
    amdgpu_encoded *inst = &e->inst;
    amdgpu_field field = (amdgpu_field)step->field;
    switch (step->action) {
    case AMDGPU_STEP_MODIFIERS:
        return note_modifiers(e, step->index, value);
    case AMDGPU_STEP_FLAG:
        if (!value)
            return NULL;
        return put(inst, field, value == -1 ? 1 : value);
    case AMDGPU_STEP_POLICY:
        if (value)
            put_policy(e, step, operand);
        return NULL;
    case AMDGPU_STEP_ATTRIBUTE:
        return put(inst, field, value < 0 || value > INT32_MAX ? -1 : value * CHANNELS);
    case AMDGPU_STEP_CHANNEL:
        if (value < 0 || value >= CHANNELS)
            refuse_cut(e, step, operand, value & (CHANNELS - 1));
        return put(inst, field, amdgpu_get(inst, field) | (value & (CHANNELS - 1)));
    case AMDGPU_STEP_DPP8_MODE:
        if (value != DPP8_WITHOUT_FI && value != DPP8_WITH_FI)
            return "this is 233, or with `fi` 234";
        return put(inst, field, value == DPP8_WITH_FI);
    default:
        return put(inst, field, value);
    }
}

// A negative number that fits in the kept bits needs no warning.
static NOINLINE const char *put_kept_bits(encoder *e, const amdgpu_step *step, const mir_operand *operand) {
    mir_operand cut = *operand;
    cut.integer &= step->kept_bits;
    if (operand->integer >= 0 || operand->integer < -(int64_t)(step->kept_bits / 2) - 1)
        refuse_cut(e, step, operand, cut.integer);
    return step->action == AMDGPU_STEP_OPERAND ? set_operand(e, step, &cut) : put_number(e, step, &cut);
}

// The instruction

static inline const char *follow(encoder *e, const amdgpu_step *step, const mir_operand *operand) {
    if (UNLIKELY(step->kept_bits) && operand->kind == MIR_OPERAND_INTEGER &&
        operand->integer & ~(int64_t)step->kept_bits)
        return put_kept_bits(e, step, operand);
    switch (step->action) {
    case AMDGPU_STEP_OPERAND:
    case AMDGPU_STEP_FIRST_DWORD:
        return set_operand(e, step, operand);
    case AMDGPU_STEP_ADDRESSES:
        return set_addresses(e, operand);
    case AMDGPU_STEP_TIED:
        return check_tie(operand, &e->instr->operands[step->index]);
    case AMDGPU_STEP_CALLEE:
    case AMDGPU_STEP_UNUSED:
        return NULL;
    default:
        return operand->kind == MIR_OPERAND_INTEGER ? put_number(e, step, operand) : "expected an integer";
    }
}

// Implicit operands and a call's mask come last.
static inline uint32_t count_explicit(const mir_instr *instr) {
    uint32_t count = instr->operand_count;
    while (count && (instr->operands[count - 1].flags & MIR_OPERAND_IS_IMPLICIT ||
                     instr->operands[count - 1].kind == MIR_OPERAND_REGISTER_MASK))
        count--;
    return count;
}

static void append(const encoder *e) {
    amdgpu_function *f = e->f;
    const amdgpu_encoded *inst = &e->inst;
    uint32_t offset = (uint32_t)f->code->size;
    char *bytes = buffer_reserve(f->code, sizeof inst->words);
    for (size_t i = 0; i < AMDGPU_MOST_WORDS; i++)
        bytes_store_32(bytes + i * sizeof *inst->words, inst->words[i]);
    buffer_commit(f->code, bytes + inst->word_count * sizeof *inst->words);
    if (inst->fixup != AMDGPU_NO_FIXUP) {
        mc_fixup fixup = {inst->expr, ir_token_at(f->mir->module->ir, e->fixup_position),
                          offset + amdgpu_fixup_offset(inst),
                          .kind = inst->fixup == AMDGPU_FIXUP_BRANCH ? AMDGPU_OBJECT_BRANCH : AMDGPU_OBJECT_LITERAL};
        vector_push(f->summary_arena, &f->fragment->fixups, fixup);
    }
    uint32_t hint = amdgpu_hint(f->subtarget, inst);
    if (hint)
        vector_push(f->summary_arena, &f->fragment->hints, (mc_hint){offset, hint});
    if (f->module->job->options.hazards == DRIVER_IGNORE_HAZARDS)
        return;
    hazard_step step = amdgpu_make_step(f->summary_arena, e->registers, inst, offset);
    step.where = e->instr->position ? ir_token_at(f->mir->module->ir, e->instr->position).data : NULL;
    vector_push(f->mir->arena, &f->fragment->steps, step);
}

static bool is_high_half(const mir_operand *operand) {
    return operand->kind == MIR_OPERAND_PHYSICAL && amdgpu_unpack_register(operand->reg).half == AMDGPU_HIGH_HALF;
}

bool amdgpu_encode(amdgpu_function *f, const mir_instr *instr, const amdgpu_plan *plan) {
    uint32_t count = count_explicit(instr);
    if (UNLIKELY(plan->high) && count == plan->step_count && is_high_half(&instr->operands[plan->half_index]))
        plan = plan->high;
    mc_operand room[AMDGPU_OPERAND_ROOM];
    mc_inst registers = {.operands = memset(room, 0, AMDGPU_MOST_OPERANDS * sizeof *room)};
    amdgpu_start(&registers, plan->start.opcode);
    if (plan->start.partner)
        amdgpu_add_partner(&registers, plan->start.partner);
    encoder e = {f, instr, plan, count - plan->step_count, .inst = plan->start, &registers};
    if (UNLIKELY(count != plan->step_count) && (count < plan->step_count || !plan->has_addresses))
        return refuse_count(&e, count);

    const mir_operand *operand = instr->operands;
    for (const amdgpu_step *step = plan->steps; step != plan->steps + plan->step_count; step++, operand++) {
        const char *fault = follow(&e, step, operand);
        if (UNLIKELY(fault))
            return refuse(&e, step, operand, fault);
        operand += UNLIKELY(step->action == AMDGPU_STEP_ADDRESSES) ? e.extra_addresses : 0;
    }
    if (e.has_modifiers && !put_modifiers(&e))
        return refuse_whole(&e, AMDGPU_NO_FIELD, "a source has a modifier that this encoding has no bit for");

    amdgpu_complete(&e.inst);
    const char *fault = f->is_checked ? amdgpu_check_rules(f->subtarget, &e.inst) : NULL;
    if (UNLIKELY(fault || (e.inst.objection && f->is_checked)))
        return refuse_whole(&e, e.inst.culprit, fault ? fault : e.inst.objection);
    append(&e);
    return true;
}
