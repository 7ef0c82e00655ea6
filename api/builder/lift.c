// Making one function of IR of typed operations and machine instructions. Each of those stays as it is and where it is.
// A register that is written more than once, and a PHI, become allocas, of which the selector makes values again.
#include "api/builder/typed.h"

#include "ir/verify.h"
#include "mir/inline_asm.h"
#include "select/select.h"

typedef struct lifter {
    mcl_builder *b;
    ir_builder *ir;
    const mir_function *mir;
    ir_block **blocks; // by the indices of MIR's
} lifter;

static const ir_type *type_of_register(const lifter *l, uint32_t reg) {
    return ir_integer_type(l->ir, l->mir->tables->classes[l->mir->registers.items[reg].class_index].width);
}

// It goes at the start of the entry block.
static ir_value *new_room(const lifter *l) {
    ir_block *block = l->ir->block;
    l->ir->block = &(ir_block){0};
    ir_value *room = ir_alloca(l->ir, ir_i64, 1);
    ir_prepend(l->blocks[0], room);
    l->ir->block = block;
    return room;
}

static ir_value *room_of(const lifter *l, uint32_t reg) {
    builder_register *own = builder_register_of(l->b, reg);
    if (type_of_register(l, reg)->simple == IR_I128)
        select_fail(l->ir,
                    "in a function with typed operations, a register of 128 bits is written once, and is no PHI");
    return own->room ? own->room : (own->room = new_room(l));
}

static ir_value *read_register(const lifter *l, uint32_t reg, const ir_type *type) {
    const builder_register *own = builder_register_of(l->b, reg);
    if (own->writes > 1)
        return builder_read_as(
            l->ir, ir_load(l->ir, type->simple == IR_I8 ? ir_i16 : type, room_of(l, reg), sizeof(uint64_t)), type);
    if (!own->value)
        select_fail(l->ir, "this uses a register that has no value yet");
    return builder_read_as(l->ir, ir_resolve(own->value), type);
}

static void write_register(const lifter *l, uint32_t reg, ir_value *value) {
    builder_register *own = builder_register_of(l->b, reg);
    if (own->value)
        select_fail(l->ir, "a typed operation's result never changes; make a variable with mcl_register");
    if (own->writes > 1)
        ir_store(l->ir, value, room_of(l, reg), sizeof(uint64_t));
    else
        own->value = value;
}

static ir_value *lift_operand(const lifter *l, const mir_operand *operand) {
    if (operand->kind == MIR_OPERAND_BLOCK)
        select_fail(l->ir, "in a function with typed operations, branches are made by mcl_branch and mcl_branch_if");
    if (operand->kind == MIR_OPERAND_VIRTUAL)
        return read_register(l, operand->reg, type_of_register(l, operand->reg));
    return select_verbatim(l->ir, *operand);
}

static void lift_run(const lifter *l, ir_block *run) {
    for (ir_value *value = run->first, *next; value; value = next) {
        next = value->next;
        l->ir->position = value->position;
        l->ir->location = value->location;
        ir_resolve_operands(value);
        if (value->op != IR_FORWARD)
            ir_append(l->ir->block, value);
        else if (value->operand_count)
            write_register(l, value->index, value->operands[0]);
        else
            ir_replace(value, read_register(l, value->index, value->type));
    }
}

// The builder's assembly has groups of one operand, the results first.
static void lift_assembly(const lifter *l, const mir_instr *instr) {
    const mir_operand *groups = &instr->operands[MIR_ASM_FIRST_GROUP];
    size_t count = (instr->operand_count - MIR_ASM_FIRST_GROUP) / 2;
    char *constraints = arena_alloc(l->mir->arena, count * sizeof "=r"), *end = constraints;
    const ir_type **types = arena_array(l->mir->arena, const ir_type *, count);
    ir_values arguments = {0};
    for (size_t i = 0; i < count; i++) {
        const mir_operand *operand = &groups[2 * i + 1];
        bool is_register = operand->kind == MIR_OPERAND_VIRTUAL;
        types[i] = is_register                          ? type_of_register(l, operand->reg)
                   : operand->kind == MIR_OPERAND_FLOAT ? &ir_simple_types[IR_F16 + operand->format]
                                                        : ir_i64;
        if (mir_is_virtual_def(operand))
            *end++ = '=';
        else if (operand->kind == MIR_OPERAND_GLOBAL)
            vector_push(l->mir->arena, &arguments,
                        ir_address(l->ir->function, ir_pointer_type(l->ir, operand->symbol->global->address_space),
                                   (ir_symbol){.global = operand->symbol->global}));
        else if (is_register || operand->kind == MIR_OPERAND_INTEGER || operand->kind == MIR_OPERAND_FLOAT)
            vector_push(l->mir->arena, &arguments,
                        is_register ? lift_operand(l, operand) : ir_number(l->ir->function, types[i], operand->bits));
        if (types[i]->simple == IR_I128)
            select_fail(l->ir, "in a function with typed operations, assembly takes no register of 128 bits");
        *end++ = is_register ? " b hrl"[types[i]->simple] : 'i';
        *end++ = ',';
    }
    uint32_t result_count = (uint32_t)count - arguments.count;
    ir_call *call = arena_new(l->mir->arena, ir_call);
    *call = (ir_call){instr->operands[MIR_ASM_TEXT].symbol->name, .constraints = slice_between(constraints, end)};
    ir_value *value = ir_keep(l->ir, ir_draft(l->ir, IR_ASSEMBLY, ir_struct_type(l->ir, types, result_count),
                                              arguments.items, arguments.count));
    value->call = call;
    value->flags = IR_HAS_EFFECTS;
    for (uint32_t i = 0; i < result_count && mir_is_virtual_def(&groups[2 * i + 1]); i++)
        write_register(l, groups[2 * i + 1].reg, ir_member(l->ir, value, i));
}

static void lift_machine(const lifter *l, const mir_instr *instr) {
    const mir_opcode *opcode = mir_opcode_of(l->mir, instr);
    uint32_t first = instr->result_count;
    if (instr->operand_count != opcode->operand_count)
        select_fail(l->ir, "'%s' takes %u operands, but this has %u", mir_opcode_name(l->mir->tables, instr->opcode),
                    opcode->operand_count - first, instr->operand_count - first);
    ir_value *value = ir_draft(l->ir, IR_MACHINE, first == 1 ? type_of_register(l, instr->operands->reg) : ir_void,
                               NULL, instr->operand_count - first);
    value->opcode = instr->opcode;
    value->flags = IR_HAS_EFFECTS;
    for (uint32_t i = 0; i < value->operand_count; i++)
        value->operands[i] = lift_operand(l, &instr->operands[first + i]);
    ir_keep(l->ir, value);
    for (uint32_t i = 0; i < first; i++)
        write_register(l, instr->operands[i].reg,
                       first == 1 ? value : ir_result(l->ir, value, i, type_of_register(l, instr->operands[i].reg)));
}

// Each input is stored at the end of its predecessor, once all blocks are there.
static void lift_phi(const lifter *l, mir_instr *phi) {
    uint32_t reg = phi->operands->reg;
    const ir_type *type = type_of_register(l, reg);
    uint32_t carrier = mir_add_register((mir_function *)l->mir, l->mir->registers.items[reg].class_index, 0);
    builder_register_of(l->b, carrier)->writes = 2;
    phi->operands->reg = carrier;
    write_register(l, reg, read_register(l, carrier, type));
}

static void fill_phi(const lifter *l, const mir_instr *phi) {
    for (uint32_t i = 1; i < phi->operand_count; i += 2) {
        l->ir->block = l->blocks[phi->operands[i + 1].block->index];
        if (l->ir->block->index != UINT32_MAX)
            write_register(l, phi->operands->reg, lift_operand(l, &phi->operands[i]));
    }
}

// Blocks

static void move_to(const lifter *l, const mir_instr *instr) {
    l->ir->position = instr->position;
    l->ir->location = mir_location_of(l->mir, instr);
}

// The first of the instructions that the block's terminator stands for; NULL after a trap.
static const mir_instr *end_of(const mir_block *block) {
    const mir_instr *last = block->last;
    mir_for_each_instr (instr, block)
        if (instr->opcode == NVPTX_CBranch && instr->next == last && last->opcode == NVPTX_GOTO)
            return instr;
    return last->opcode == NVPTX_GOTO || last->opcode == NVPTX_Return ? last : NULL;
}

// A branch gets its condition later.
static void add_terminator(const lifter *l, const mir_block *block) {
    const mir_instr *end = end_of(block);
    ir_op op = !end ? IR_UNREACHABLE : end->opcode == NVPTX_Return ? IR_RETURN : end->next ? IR_BRANCH : IR_JUMP;
    move_to(l, block->last);
    ir_value *terminator = ir_draft(l->ir, op, ir_void, NULL, op == IR_BRANCH);
    terminator->targets = arena_array(l->mir->arena, ir_block *, 2);
    for (uint32_t i = 0; i < ir_target_count(terminator); i++, end = end->next) {
        const mir_operand *target = &end->operands[end->operand_count - 1];
        if (end->operand_count != mir_opcode_of(l->mir, end)->operand_count || target->kind != MIR_OPERAND_BLOCK)
            select_fail(l->ir, "a branch goes to a block");
        terminator->targets[i] = l->blocks[target->block->index];
    }
    ir_append(l->blocks[block->index], terminator);
}

static void lift_block(const lifter *l, const mir_block *block, ir_value *terminator) {
    const mir_instr *end = end_of(block);
    for (mir_instr *instr = block->first; instr != end; instr = instr->next) {
        move_to(l, instr);
        if (builder_holds_run(instr))
            lift_run(l, l->b->body.runs.items[instr->operands->integer]);
        else if (instr->opcode == MIR_OPCODE_PHI)
            lift_phi(l, instr);
        else
            (instr->opcode == MIR_OPCODE_INLINE_ASM ? lift_assembly : lift_machine)(l, instr);
    }
    if (terminator->op == IR_BRANCH && end) {
        if (end->operands->kind != MIR_OPERAND_VIRTUAL || type_of_register(l, end->operands->reg) != ir_i1)
            ir_fail(l->ir->function, terminator, "a branch's condition is a register that holds a predicate");
        terminator->operands[0] = lift_operand(l, end->operands);
    }
}

static void count_writes(const lifter *l) {
    mir_for_each_block (block, l->mir)
        mir_for_each_instr (instr, block)
            for (uint32_t i = 0; i < instr->operand_count; i++)
                if (mir_is_virtual_def(&instr->operands[i]))
                    builder_register_of(l->b, instr->operands[i].reg)->writes++;
}

// Makes the blocks in an order in which definitions come first, with nothing in them, and gives their terminators. A
// block's note is MIR's.
static ir_value **add_blocks(const lifter *l) {
    ir_function *function = l->ir->function;
    mir_for_each_block (block, l->mir) {
        ir_place_block(function, l->blocks[block->index] = ir_create_block(function, l->mir->position));
        l->blocks[block->index]->note = block;
    }
    mir_for_each_block (block, l->mir)
        add_terminator(l, block);
    ir_update_cfg(function);
    ir_value **terminators = ir_value_array(l->ir, function->blocks.count);
    ir_for_each_block (block, function) {
        terminators[block->index] = block->last;
        block->first = block->last = NULL;
    }
    return terminators;
}

ir_function *builder_lift(mcl_builder *b) {
    ir_function *function = b->body.typed.function;
    lifter l = {b, &b->body.typed, b->body.function,
                arena_array(function->arena, ir_block *, b->body.function->blocks.count)};
    function->subprogram = l.mir->subprogram;
    count_writes(&l);
    ir_value **terminators = add_blocks(&l);
    ir_for_each_block (block, function) {
        l.ir->block = block;
        lift_block(&l, block->note, terminators[block->index]);
    }
    ir_for_each_block (block, function)
        for (const mir_instr *phi = ((const mir_block *)block->note)->first; phi->opcode == MIR_OPCODE_PHI;
             phi = phi->next)
            fill_phi(&l, phi);
    ir_for_each_block (block, function) {
        block->note = NULL;
        ir_append(block, terminators[block->index]);
    }
    ir_verify(function);
    return function;
}
