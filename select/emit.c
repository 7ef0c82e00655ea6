// Writing legal IR as MIR. A constant has no register of its own: it is moved into a new one wherever an instruction
// can't take it as it is.
#include "select/emit.h"

static const ir_type *container_of(const ir_type *type) {
    return &ir_simple_types[select_container(type)];
}

static ALWAYS_INLINE mir_instr *begin(select_emitter *e, unsigned opcode, uint32_t operand_count) {
    mir_instr *instr = mir_create_instr(e->mir, opcode, operand_count);
    instr->position = e->value->position;
    instr->location = e->location;
    return instr;
}

mir_instr *select_begin(select_emitter *e, unsigned opcode, uint32_t operand_count) {
    return begin(e, opcode, operand_count);
}

static ALWAYS_INLINE void add_before_branches(mir_block *block, mir_instr *instr) {
    mir_insert_after(block, block->before_first_branch, instr);
    block->before_first_branch = instr;
}

void select_add(select_emitter *e, mir_instr *instr) {
    for (uint32_t i = 0; i < instr->operand_count; i++)
        instr->operands[i].position = instr->position;
    if (mir_opcode_of(e->mir, instr)->flags & MIR_IS_TERMINATOR)
        mir_append(e->block, instr);
    else
        add_before_branches(e->block, instr);
}

static ALWAYS_INLINE mir_operand new_result(select_emitter *e, unsigned class_index, bool is_first) {
    uint32_t reg = mir_add_register(e->mir, class_index, e->value->position);
    if (is_first)
        e->registers[e->value->id] = reg;
    return mir_def_of(reg);
}

mir_operand select_result(select_emitter *e, const ir_type *type, bool is_first) {
    return new_result(e, e->selector->target->classes[select_container(type)], is_first);
}

// Operands

static const mir_operand_type *type_at(const select_emitter *e, const mir_instr *instr, uint32_t index) {
    return mir_operand_type_of(e->mir->tables, mir_opcode_of(e->mir, instr), index);
}

mir_operand select_symbol(const select_emitter *e, ir_symbol symbol) {
    mir_symbol *kept = arena_alloc(e->mir->arena, sizeof *kept);
    *kept = (mir_symbol){symbol.global, symbol.global ? symbol.global->name : symbol.name, .offset = symbol.offset};
    return (mir_operand){.kind = symbol.global ? MIR_OPERAND_GLOBAL : MIR_OPERAND_EXTERNAL, .symbol = kept};
}

static NOINLINE uint64_t bits_of_lanes(const ir_value *number) {
    uint64_t bits = number->bits;
    for (uint64_t i = 1; i < number->type->count; i++)
        bits = bits << number->type->element->bits | number->bits;
    return bits;
}

static ALWAYS_INLINE bool take_number(const ir_value *number, const mir_operand_type *type, mir_operand *operand) {
    unsigned width = (unsigned)ir_total_bits(number->type);
    uint64_t bits = number->type->kind == IR_TYPE_VECTOR ? bits_of_lanes(number) : number->bits;
    if (type->float_bits == width && width >= 32 &&
        (number->type->kind == IR_TYPE_FLOAT || !(type->flags & MIR_TAKES_INTEGER))) {
        *operand = (mir_operand){MIR_OPERAND_FLOAT, .format = width == 32 ? IEEE_SINGLE : IEEE_DOUBLE, .bits = bits};
        return true;
    }
    int64_t value = number_sign_extend(bits, width);
    value = width == 1 || type->field_count || value < type->min ? (int64_t)bits : value;
    *operand = mir_integer(value);
    bool is_in_range = value >= type->min && value <= type->max && (type->step <= 1 || value % type->step == 0);
    return type->flags & MIR_TAKES_INTEGER && (is_in_range || !type->classes);
}

static NOINLINE mir_operand move_to_register(select_emitter *e, ir_value *leaf) {
    const select_target *target = e->selector->target;
    if (!select_container(leaf->type))
        ir_fail(e->selector->builder.function, e->value,
                "an argument of this is metadata, a label or the like, which no register holds");
    ir_simple size = ir_simple_integer((uint32_t)ir_total_bits(container_of(leaf->type)));
    bool is_undefined = leaf->op == IR_UNDEFINED;
    mir_instr *move = select_begin(e,
                                   is_undefined             ? MIR_OPCODE_IMPLICIT_DEF
                                   : leaf->op == IR_ADDRESS ? target->symbol_moves[size]
                                                            : target->moves[size],
                                   2 - is_undefined);
    move->operands[0] = select_result(e, leaf->type, false);
    if (leaf->op == IR_ADDRESS)
        move->operands[1] = select_symbol(e, *leaf->symbol);
    else if (!is_undefined)
        take_number(leaf, type_at(e, move, 1), &move->operands[1]);
    select_add(e, move);
    return mir_use_of(move->operands[0].reg);
}

mir_operand select_in_register(select_emitter *e, ir_value *value) {
    value = select_bearer(value);
    return value->block ? mir_use_of(e->registers[value->id]) : move_to_register(e, value);
}

static bool wants_register(const select_emitter *e, const mir_operand_type *type) {
    return e->value->op == IR_MATCHED && e->value->pattern->takes_registers && type->classes;
}

static bool takes_symbol(const select_emitter *e, const mir_operand_type *type) {
    return type->flags & MIR_TAKES_SYMBOL && !wants_register(e, type);
}

static NOINLINE void set_leaf(select_emitter *e, mir_instr *instr, uint32_t index, ir_value *value) {
    mir_operand *operand = &instr->operands[index];
    const mir_operand_type *type = type_at(e, instr, index);
    if (value->op == IR_VERBATIM)
        *operand = *value->operand;
    else if (value->op == IR_ADDRESS && takes_symbol(e, type))
        *operand = select_symbol(e, *value->symbol);
    else if (value->op != IR_NUMBER || !select_container(value->type) || wants_register(e, type) ||
             type->flags & MIR_IS_IMAGE_HANDLE || !take_number(value, type, operand))
        *operand = move_to_register(e, value);
}

static ALWAYS_INLINE void set_source(select_emitter *e, mir_instr *instr, uint32_t index, ir_value *value) {
    value = select_bearer(value);
    if (LIKELY(value->block))
        instr->operands[index] = mir_use_of(e->registers[value->id]);
    else
        set_leaf(e, instr, index, value);
}

void select_set_source(select_emitter *e, mir_instr *instr, uint32_t index, ir_value *value) {
    set_source(e, instr, index, value);
}

void select_set_address(select_emitter *e, mir_instr *instr, uint32_t index, ir_value *base, int64_t offset) {
    base = select_bearer(base);
    if (base->op == IR_ADDRESS && offset + base->symbol->offset == (int32_t)(offset + base->symbol->offset) &&
        takes_symbol(e, type_at(e, instr, index))) {
        offset += base->symbol->offset;
        instr->operands[index] = select_symbol(e, (ir_symbol){base->symbol->global, base->symbol->name, 0});
    } else {
        instr->operands[index] = select_in_register(e, base);
    }
    instr->operands[index + 1] = mir_integer(offset);
}

// Instructions

// A tuple's registers have the classes that the opcode asks for.
static NOINLINE void set_tuple(select_emitter *e, mir_instr *instr) {
    const mir_opcode *opcode = mir_opcode_of(e->mir, instr);
    for (uint32_t i = 0; i < opcode->result_count; i++) {
        instr->operands[i] =
            new_result(e, (unsigned)__builtin_ctz(mir_operand_type_of(e->mir->tables, opcode, i)->classes), !i);
        instr->operands[i].position = instr->position;
    }
}

// An instruction that has its results.
static ALWAYS_INLINE mir_instr *begin_with_results(select_emitter *e, unsigned opcode, const ir_value *value) {
    mir_instr *instr = begin(e, opcode, e->mir->tables->opcodes[opcode].operand_count);
    if (UNLIKELY(instr->result_count != 1)) {
        set_tuple(e, instr);
        return instr;
    }
    instr->operands[0] = new_result(e, e->selector->target->classes[select_container(value->type)], true);
    instr->operands[0].position = value->position;
    return instr;
}

static int64_t computed_by(const selector *s, const select_step *step, const ir_value *value) {
    if (step->kind == SELECT_VERSION)
        return s->gate->is_fixed ? s->gate->range.lowest : step->otherwise;
    if (step->kind == SELECT_NUMBER)
        return step->value;
    bool has_singles =
        value->type->simple == IR_F32 || (value->operand_count && value->operands[0]->type->simple == IR_F32);
    return has_singles && s->facts & SELECT_FLUSHES ? step->value : step->otherwise;
}

// No pattern is a terminator.
static void emit_pattern(select_emitter *e, const ir_value *value) {
    const select_pattern *pattern = value->pattern;
    mir_instr *instr = begin_with_results(e, pattern->opcode, value);
    const select_step *step = &e->selector->target->patterns->steps[pattern->first_step];
    uint32_t index = instr->result_count;
    for (const select_step *end = step + pattern->step_count; step != end; step++) {
        if (LIKELY(step->kind == SELECT_ARGUMENT)) {
            set_source(e, instr, index, value->operands[step->argument]);
        } else if (step->kind == SELECT_ADDRESS) {
            int64_t offset;
            ir_value *base = select_split_address(value->operands[step->argument], &offset);
            select_set_address(e, instr, index, base, offset);
            instr->operands[index++].position = value->position;
        } else if (step->kind == SELECT_TEST) {
            continue;
        } else {
            instr->operands[index] = mir_integer(computed_by(e->selector, step, value));
        }
        instr->operands[index++].position = value->position;
    }
    add_before_branches(e->block, instr);
}

static NOINLINE void emit_machine(select_emitter *e, const ir_value *value) {
    mir_instr *instr = begin_with_results(e, value->opcode, value);
    for (uint32_t i = 0; i < value->operand_count; i++)
        set_source(e, instr, instr->result_count + i, value->operands[i]);
    select_add(e, instr);
}

// The condition goes to the earlier target, or else away from the next block. An assembler may take a loop whose way
// back has no condition for one that tests at its top, and copy its body to turn it round.
static NOINLINE void emit_branch(select_emitter *e, const ir_value *branch) {
    const select_target *target = e->selector->target;
    const ir_block *last = branch->targets[0];
    if (branch->op == IR_BRANCH) {
        uint32_t next = e->block->index + 1, if_true = last->index, if_false = branch->targets[1]->index;
        bool is_inverted = if_true == next || (if_false != next && if_false < if_true);
        mir_instr *instr = select_begin(e, is_inverted ? target->branch_unless : target->branch_if, 2);
        instr->operands[0] = select_in_register(e, branch->operands[0]);
        instr->operands[1] = select_block(e, branch->targets[is_inverted]);
        select_add(e, instr);
        last = branch->targets[!is_inverted];
    }
    if (last->index != e->block->index + 1) {
        mir_instr *instr = select_begin(e, target->jump, 1);
        instr->operands[0] = select_block(e, last);
        select_add(e, instr);
    }
    for (uint32_t i = 0; branch->flags & IR_NO_UNROLL && i < ir_target_count(branch); i++)
        select_block(e, branch->targets[i]).block->must_not_be_unrolled |= branch->targets[i]->index <= e->block->index;
}

static ALWAYS_INLINE void move_to(select_emitter *e, const ir_value *value) {
    mir_function *mir = e->mir;
    e->value = value;
    if (!value->location || !mir->subprogram) {
        e->location = 0;
        return;
    }
    if (!mir->locations.count || vector_last(&mir->locations) != value->location)
        vector_push(mir->arena, &mir->locations, value->location);
    e->location = mir->locations.count;
}

static void emit_value(select_emitter *e, ir_value *value) {
    move_to(e, value);
    switch (value->op) {
    case IR_BITCAST:
        value->operands[0] = select_bearer(value->operands[0]);
        break;
    case IR_RESULT:
        e->registers[value->id] = e->registers[value->operands[0]->id] + value->index;
        break;
    case IR_PHI: {
        mir_instr *phi = value->note = select_begin(e, MIR_OPCODE_PHI, 1 + 2 * value->operand_count);
        phi->operands[0] = select_result(e, value->type, true);
        select_add(e, phi);
        break;
    }
    case IR_MACHINE:
        emit_machine(e, value);
        break;
    case IR_JUMP:
    case IR_BRANCH:
        emit_branch(e, value);
        break;
    default:
        if (ir_has_trait(value, IR_IS_ORDERED))
            e->selector->target->emit(e, value);
        else
            emit_pattern(e, value);
    }
}

// A constant goes into a register at the end of its predecessor.
static void fill_phi(select_emitter *e, const ir_value *phi) {
    mir_operand *operands = ((mir_instr *)phi->note)->operands;
    move_to(e, phi);
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        mir_operand *pair = &operands[1 + 2 * (size_t)i];
        pair[1] = select_block(e, phi->block->predecessors.items[i]);
        e->block = pair[1].block;
        pair[0] = phi->operands[i]->op == IR_UNDEFINED
                      ? (mir_operand){MIR_OPERAND_VIRTUAL, MIR_OPERAND_IS_UNDEF, .reg = operands->reg}
                      : select_in_register(e, phi->operands[i]);
        pair[0].position = pair[1].position = phi->position;
    }
}

mir_function *select_emit(selector *s, const mir_module *module, const mir_definition *definition) {
    ir_function *function = s->builder.function;
    mir_function *mir = mir_create_function(module, definition->global, function->arena, function->diag);
    select_emitter e = {s, mir, .registers = ir_scratch(function, function->value_count * sizeof(uint32_t))};
    if (definition->built)
        mir->stack_objects = definition->built->stack_objects;
    vector_reserve(mir->arena, &mir->blocks, function->blocks.count);
    vector_reserve(mir->arena, &mir->registers, function->value_count / 2);
    mir->is_ssa = true;
    mir->subprogram = function->subprogram;
    mir->position = function->blocks.items[0]->position;
    ir_for_each_block (block, function)
        mir_place_block(mir, mir_create_block(mir, block->index, block->position));
    ir_for_each_block (block, function) {
        e.block = mir->blocks.items[block->index];
        ir_for_each_value (value, block)
            emit_value(&e, value);
    }
    ir_for_each_block (block, function)
        ir_for_each_phi (phi, block)
            fill_phi(&e, phi);
    return mir;
}
