// Lowering each instruction of a block to an mc_inst, and printing that. Most opcodes only need their operands
// lowered; one with a role is first held to the rules that span instructions, and may become another or nothing.
#include "nvptx/lower/function.h"

// Enough for the longest instruction of tcgen05. A call with more arguments has its operands in the arena.
enum { MOST_OPERANDS_ON_STACK = 160 };

// Makes a copy the move of its width, and gives whether it does anything.
static bool choose_move(const lower_function *f, const mir_instr *copy, mc_inst *inst) {
    static const uint16_t moves[NVPTX_CLASS_COUNT] = {
        [NVPTX_ClassB1] = NVPTX_MOV_B1_r,    [NVPTX_ClassB16] = NVPTX_MOV_B16_r, [NVPTX_ClassB32] = NVPTX_MOV_B32_r,
        [NVPTX_ClassB64] = NVPTX_MOV_B64_r,  [NVPTX_ClassF32] = NVPTX_MOV_B32_r, [NVPTX_ClassF64] = NVPTX_MOV_B64_r,
        [NVPTX_ClassB128] = NVPTX_MOV_B128_r};
    const mir_operand *result = &copy->operands[0], *source = &copy->operands[1];
    unsigned class_index = mir_class_of(f->mir, result);
    if (class_index == MIR_NO_CLASS || (result->kind == source->kind && result->reg == source->reg))
        return false;
    inst->opcode = moves[class_index];
    return true;
}

static NOINLINE mc_operand lower_symbol(nvptx_function *n, const mir_instr *instr, const mir_operand *symbol) {
    nvptx_check_symbol(n, instr, symbol);
    return lower_symbol_operand(n->base, symbol, mir_role_of(n->base->mir, instr) == MIR_ROLE_CALL);
}

static ALWAYS_INLINE void lower_operands(nvptx_function *n, const mir_instr *instr, mc_operand *lowered) {
    const mc_register *registers = n->base->registers;
    const mir_operand *operand = instr->operands, *end = operand + instr->operand_count;
    for (; operand != end; operand++, lowered++) {
        if (LIKELY(operand->kind == MIR_OPERAND_VIRTUAL))
            *lowered = mc_register_operand(registers[operand->reg]);
        else if (LIKELY(operand->kind == MIR_OPERAND_INTEGER))
            *lowered = mc_integer_operand(operand->integer);
        else if (operand->kind == MIR_OPERAND_GLOBAL || operand->kind == MIR_OPERAND_EXTERNAL)
            *lowered = lower_symbol(n, instr, operand);
        else
            *lowered = lower_operand(n->base, operand, false);
    }
}

// In MIR a call has the number of its results, of its arguments and of its prototype. In MC it has their names.
static void name_call_parts(const lower_function *f, const mir_instr *call, mc_inst *inst) {
    uint32_t count = (uint32_t)call->operands[NVPTX_ARGUMENT_COUNT].integer;
    if (inst->operand_count + count > MOST_OPERANDS_ON_STACK)
        inst->operands = memcpy(arena_array(f->mir->arena, mc_operand, inst->operand_count + count), inst->operands,
                                inst->operand_count * sizeof(mc_operand));
    mc_operand *result = &inst->operands[NVPTX_RESULT_COUNT], *prototype = &inst->operands[NVPTX_PROTOTYPE_NUMBER];
    const mir_operand *results = &call->operands[NVPTX_RESULT_COUNT], *number = &call->operands[NVPTX_PROTOTYPE_NUMBER];
    if (results->kind == MIR_OPERAND_INTEGER)
        *result = results->integer ? nvptx_numbered_name(f, SLICE("retval"), 0) : (mc_operand){.kind = MC_OPERAND_NONE};
    if (call->operand_count > NVPTX_PROTOTYPE_NUMBER && number->kind == MIR_OPERAND_INTEGER)
        *prototype = nvptx_numbered_name(f, SLICE("prototype_"), (uint64_t)number->integer);
    for (uint32_t i = 0; i < count; i++)
        inst->operands[inst->operand_count++] = nvptx_numbered_name(f, SLICE("param"), i);
}

// ptxas refuses a vector with both integer and float literals, so beside an integer a float is written as its bits.
static void unify_literals(const mc_inst *store) {
    enum { AFTER_VALUES = 2 - NVPTX_STORE_ORDERING }; // the modes, and the two parts of the address
    mc_operand *values = store->operands;
    bool has_integer = false;
    for (uint32_t i = 0; i + AFTER_VALUES < store->operand_count; i++)
        has_integer |= values[i].kind == MC_OPERAND_INTEGER;
    for (uint32_t i = 0; has_integer && i + AFTER_VALUES < store->operand_count; i++)
        if (values[i].kind == MC_OPERAND_FLOAT)
            values[i] = mc_integer_operand((int64_t)values[i].bits);
}

// Gives whether there is an mc_inst to print.
static NOINLINE bool lower_by_role(nvptx_function *n, mir_instr *instr, unsigned role, mc_inst *inst) {
    lower_function *f = n->base;
    switch (role) {
    case MIR_ROLE_PHI: // in a damaged function
    case MIR_ROLE_IMPLICIT_DEF:
    case MIR_ROLE_DEBUG:
    case MIR_ROLE_MARKER:
        return false;
    case MIR_ROLE_INLINE_ASM:
        lower_inline_asm(f, instr);
        return false;
    case NVPTX_ROLE_PROTOTYPE:
        return nvptx_lower_prototype(n, instr, inst->operands);
    case MIR_ROLE_COPY:
        if (!choose_move(f, instr, inst))
            return false;
        break;
    case NVPTX_ROLE_LOAD:
    case NVPTX_ROLE_STORE:
        nvptx_check_address_width(f, instr, role);
        break;
    default:
        if (!nvptx_follow_scopes(n, instr, role))
            return false;
    }
    lower_operands(n, instr, inst->operands);
    if (role == MIR_ROLE_CALL)
        name_call_parts(f, instr, inst);
    else if (role == NVPTX_ROLE_STORE)
        unify_literals(inst);
    else if (role == NVPTX_ROLE_DEPOT)
        inst->operands[1] = nvptx_numbered_name(f, SLICE("__local_depot"), f->number);
    return true;
}

// What comes before an instruction. Gives whether the instruction itself is to be written.
static NOINLINE bool write_preamble(nvptx_function *n, const mir_block *block, const mir_instr *instr) {
    if (instr->is_invalid)
        return false;
    if (n->base->job->options.wants_origins)
        lower_add_mark(n->base, LOWER_MARK_ORIGIN, instr->position);
    if (n->lines.is_on && !n->table) // a .loc can't stand inside the list of a branch table
        nvptx_write_line(n, block, instr);
    return true;
}

void nvptx_write_instructions(nvptx_function *n, const mir_block *block) {
    const lower_function *f = n->base;
    const char *input = f->job->module->ir->text.data;
    bool has_preambles = f->mir->is_damaged || f->job->options.wants_origins || n->lines.is_on;
    mc_operand operands[MOST_OPERANDS_ON_STACK];
    mir_for_each_instr (instr, block) {
        if (UNLIKELY(has_preambles) && !write_preamble(n, block, instr))
            continue;
        mc_inst inst = {instr->opcode, instr->operand_count, operands, input ? input + instr->position : NULL};
        if (UNLIKELY(inst.operand_count > MOST_OPERANDS_ON_STACK))
            inst.operands = arena_array(f->mir->arena, mc_operand, inst.operand_count);
        unsigned role = nvptx_mir_tables.opcodes[instr->opcode].role;
        if (LIKELY(role == MIR_ROLE_NONE))
            lower_operands(n, instr, inst.operands);
        else if (!lower_by_role(n, instr, role, &inst))
            continue;
        emit_inst(&f->writer, &inst);
    }
}
