// Function bodies, their blocks and their PHIs.
#include "api/builder/builder.h"

enum { TYPICAL_REGISTERS = 64 };

static mcl_value new_block(mcl_builder *b) {
    mir_function *function = builder_current(b);
    mir_block *block = mir_create_block(function, b->body.blocks.count, 0);
    vector_push(function->arena, &b->body.blocks, block);
    return (mcl_value){MCL_VALUE_BLOCK, b->body.owner, block->number};
}

static mir_block *block_of(mcl_builder *b, mcl_value value) {
    builder_current(b);
    if (value.kind != MCL_VALUE_BLOCK)
        builder_fail(b, "expected a block");
    return builder_operand(b, value).block;
}

static void set_block(mcl_builder *b, mir_block *block) {
    if (!block->is_placed)
        mir_place_block(b->body.function, block);
    b->body.block = block;
}

mcl_value builder_begin_body(mcl_builder *b, ir_global *function) {
    mir_module *module = b->module;
    builder_end_body(b);
    if (function->is_defined)
        builder_fail(b, "'%.*s' already has a body", DIAG_ARG(function->name));
    function->is_defined = function->has_machine_code = true;
    mir_function *code = mir_create_function(module, function, module->arena, module->diag);
    code->is_ssa = b->has_virtual_registers;
    vector_reserve(module->arena, &code->registers, TYPICAL_REGISTERS);
    vector_push(module->arena, &module->definitions, (mir_definition){.global = function, .built = code});

    b->body =
        (builder_body){.function = code, .owner = ++b->owner_count, .place_count = module->ir->built_places.count};
    mcl_value entry = new_block(b);
    set_block(b, b->body.blocks.items[0]);
    return entry;
}

mcl_value mcl_begin_body(mcl_builder *builder, mcl_value function) {
    BUILDER_ENTER(builder, mcl_none());
    return builder_begin_body(builder, builder_function(builder, function));
}

mcl_value mcl_new_block(mcl_builder *builder) {
    BUILDER_ENTER(builder, mcl_none());
    return new_block(builder);
}

void mcl_set_block(mcl_builder *builder, mcl_value block) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    set_block(builder, block_of(builder, block));
}

mcl_value mcl_current_block(mcl_builder *builder) {
    BUILDER_ENTER(builder, mcl_none());
    builder_current(builder);
    return (mcl_value){MCL_VALUE_BLOCK, builder->body.owner, builder->body.block->number};
}

// PHIs

static mcl_value add_phi(mcl_builder *b, mcl_type type) {
    mir_function *function = builder_current_virtual(b);
    uint32_t result = mir_add_register(function, builder_scalar(b, type).class_index, 0);
    vector_push(function->arena, &b->body.phis, (builder_phi){.block = b->body.block, .type = type, .result = result});
    return builder_register_value(b, result);
}

mcl_value mcl_phi(mcl_builder *builder, mcl_type type) {
    BUILDER_ENTER(builder, mcl_none());
    return add_phi(builder, type);
}

static builder_phi *find_phi(mcl_builder *b, mcl_value value) {
    uint32_t low = 0, high = b->body.phis.count;
    while (low < high && value.kind == MCL_VALUE_REGISTER && value.owner == b->body.owner) {
        builder_phi *middle = &b->body.phis.items[low + (high - low) / 2];
        if (middle->result == value.bits)
            return middle;
        if (middle->result < value.bits)
            low += (high - low) / 2 + 1;
        else
            high = low + (high - low) / 2;
    }
    builder_fail(b, "expected a PHI of this function");
}

// A PHI's inputs are registers, so a constant is put in one at the function's entry, which dominates every block.
static mir_operand in_register(mcl_builder *b, builder_type type, mir_operand constant) {
    static const uint16_t integer_moves[] = {[NVPTX_ClassB1] = NVPTX_MOV_B1_i,
                                             [NVPTX_ClassB16] = NVPTX_MOV_B16_i,
                                             [NVPTX_ClassB32] = NVPTX_MOV_B32_i,
                                             [NVPTX_ClassB64] = NVPTX_MOV_B64_i};
    static const uint16_t float_moves[] = {[IEEE_HALF] = NVPTX_MOV_F16_i,
                                           [IEEE_BFLOAT] = NVPTX_MOV_BF16_i,
                                           [IEEE_SINGLE] = NVPTX_MOV_F32_i,
                                           [IEEE_DOUBLE] = NVPTX_MOV_F64_i};
    mir_function *function = b->body.function;
    if (type.class_index >= COUNT_OF(integer_moves))
        builder_fail(b, "a PHI of this type takes only registers");
    uint32_t reg = mir_add_register(function, type.class_index, 0);
    mir_instr *move =
        mir_create_instr(function, type.is_float ? float_moves[type.format] : integer_moves[type.class_index], 2);
    move->operands[0] = mir_def_of(reg);
    move->operands[1] = constant;
    mir_insert_after(function->blocks.items[0], NULL, move);
    return mir_use_of(reg);
}

static void add_phi_input(mcl_builder *b, mcl_value value, mcl_value input, mcl_value predecessor) {
    mir_operand from = {.kind = MIR_OPERAND_BLOCK, .block = block_of(b, predecessor)};
    builder_phi *phi = find_phi(b, value);
    builder_type type = builder_scalar(b, phi->type);
    mir_operand source = builder_typed_operand(b, type, input);
    if (source.kind != MIR_OPERAND_VIRTUAL)
        source = in_register(b, type, source);
    vector_push(b->module->arena, &phi->inputs, source);
    vector_push(b->module->arena, &phi->inputs, from);
}

void mcl_phi_input(mcl_builder *builder, mcl_value phi, mcl_value input, mcl_value predecessor) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    add_phi_input(builder, phi, input, predecessor);
}

// The last first, so that they end up in order.
static void place_phis(mcl_builder *b) {
    for (uint32_t i = b->body.phis.count; i-- > 0;) {
        const builder_phi *phi = &b->body.phis.items[i];
        mir_instr *instr = mir_create_instr(b->body.function, MIR_OPCODE_PHI, 1 + phi->inputs.count);
        instr->operands[0] = mir_def_of(phi->result);
        for (uint32_t j = 0; j < phi->inputs.count; j++)
            instr->operands[1 + j] = phi->inputs.items[j];
        mir_insert_after(phi->block, NULL, instr);
    }
}

// MIR lets a block run on into the next, but from a builder that is almost surely a forgotten branch.
static void check_block_end(mcl_builder *b, mir_block *block) {
    b->body.block = block;
    if (!block->is_placed)
        builder_fail(b, "the block was made, but never became the current one");
    if (!b->has_virtual_registers) // allocated code has conditional branches that have only one target
        return;
    const mir_opcode *last = block->last ? mir_opcode_of(b->body.function, block->last) : NULL;
    if (!last || (!(last->flags & MIR_IS_BARRIER) && last->role != MIR_ROLE_TRAP))
        builder_fail(b, "the block doesn't end in a branch, a return or a trap");
    block->lists_successors = last->role == MIR_ROLE_TRAP; // an empty list: nothing follows
}

static void set_positions(const mcl_builder *b) {
    b->body.function->position = builder_position(b, 1);
    mir_for_each_block (block, b->body.function) {
        mir_for_each_instr (instr, block) {
            instr->position = builder_position(b, instr->location);
            for (uint32_t i = 0; i < instr->operand_count; i++)
                instr->operands[i].position = instr->position;
        }
    }
}

void builder_end_body(mcl_builder *b) {
    if (!b->body.function)
        return;
    vector_for_each (block, &b->body.blocks)
        check_block_end(b, *block);
    place_phis(b);
    if (b->body.function->locations.count)
        set_positions(b);
    if (b->body.typed.function)
        vector_last(&b->module->definitions).body = builder_lift(b);
    b->body = (builder_body){0};
}
