// The builder, and the loop that rewrites a function with it.
#include "ir/build.h"

void ir_resolve_phis(const ir_function *function) {
    ir_for_each_block (block, function)
        ir_for_each_phi (phi, block)
            ir_resolve_operands(phi);
}

void ir_finish_rewrite(ir_builder *b) {
    if (b->has_changed_cfg)
        ir_update_cfg(b->function);
    ir_resolve_phis(b->function);
}

ir_value *ir_open_entry(ir_builder *b) {
    ir_block *entry = b->block = b->function->blocks.items[0];
    ir_value *terminator = entry->last;
    entry->last = NULL;
    for (ir_value *value = entry->first; value != terminator; value = value->next)
        entry->last = value;
    *(entry->last ? &entry->last->next : &entry->first) = NULL;
    b->position = terminator->position;
    b->location = NULL;
    return terminator;
}

ir_value *ir_emit(ir_builder *b, ir_value *draft) {
    return ir_emit_with(b, draft, b->hook);
}

ir_value *ir_build(ir_builder *b, ir_op op, const ir_type *type, ir_value *const *operands, uint32_t count) {
    return ir_emit(b, ir_draft(b, op, type, operands, count));
}

ir_value *ir_unary(ir_builder *b, ir_op op, ir_value *x) {
    return ir_build(b, op, x->type, IR_VALUES(x));
}

ir_value *ir_binary(ir_builder *b, ir_op op, ir_value *x, ir_value *y) {
    return ir_build(b, op, ir_is_comparison(op) ? ir_shaped_type(b, x->type, ir_i1) : x->type, IR_VALUES(x, y));
}

ir_value *ir_with_number(ir_builder *b, ir_op op, ir_value *x, uint64_t y) {
    return ir_binary(b, op, x, ir_number(b->function, x->type, y));
}

ir_value *ir_not(ir_builder *b, ir_value *x) {
    return ir_binary(b, IR_XOR, x, ir_all_ones(b, x->type));
}

ir_value *ir_select(ir_builder *b, ir_value *condition, ir_value *if_true, ir_value *if_false) {
    return ir_build(b, IR_SELECT, if_true->type, IR_VALUES(condition, if_true, if_false));
}

ir_value *ir_cast(ir_builder *b, ir_op op, ir_value *x, const ir_type *type) {
    return x->type == type ? x : ir_build(b, op, type, IR_VALUES(x));
}

ir_value *ir_resize(ir_builder *b, ir_value *integer, const ir_type *type, bool is_signed) {
    uint32_t from = ir_lane_type(integer->type)->bits, to = ir_lane_type(type)->bits;
    return from == to ? integer : ir_cast(b, to < from ? IR_TRUNC : is_signed ? IR_SEXT : IR_ZEXT, integer, type);
}

ir_value *ir_add_bytes(ir_builder *b, ir_value *pointer, ir_value *bytes, uint32_t flags) {
    ir_value *sum = ir_draft(b, IR_PTRADD, pointer->type, IR_VALUES(pointer, bytes));
    sum->flags = flags & IR_IN_BOUNDS;
    return ir_emit(b, sum);
}

ir_value *ir_offset_pointer(ir_builder *b, ir_value *pointer, int64_t bytes) {
    if (!bytes)
        return pointer;
    return ir_binary(b, IR_PTRADD, pointer, ir_number(b->function, ir_integer_type(b, pointer->type->bits), bytes));
}

ir_value *ir_load(ir_builder *b, const ir_type *type, ir_value *pointer, uint32_t alignment) {
    ir_value *load = ir_draft(b, IR_LOAD, type, IR_VALUES(pointer));
    load->access.alignment = alignment;
    return ir_emit(b, load);
}

ir_value *ir_store(ir_builder *b, ir_value *value, ir_value *pointer, uint32_t alignment) {
    ir_value *store = ir_draft(b, IR_STORE, ir_void, IR_VALUES(value, pointer));
    store->access.alignment = alignment;
    return ir_emit(b, store);
}

ir_value *ir_alloca(ir_builder *b, const ir_type *type, uint32_t alignment) {
    ir_value *slot = ir_draft(b, IR_ALLOCA, ir_pointer_type(b, 0), IR_VALUES(ir_number(b->function, ir_i32, 1)));
    slot->indexed_type = type;
    slot->access.alignment = MAX(alignment, type->alignment);
    slot->flags = IR_IS_STATIC;
    ir_note_op(b->function, IR_ALLOCA);
    return ir_emit(b, slot);
}

ir_value *ir_copy_memory(ir_builder *b, ir_value *to, ir_value *from, uint64_t size, uint32_t alignment) {
    ir_value *copy = ir_draft(b, IR_MEMCPY, ir_void, IR_VALUES(to, from, ir_number(b->function, ir_i64, size)));
    copy->access.alignment = alignment;
    ir_note_op(b->function, IR_MEMCPY);
    return ir_emit(b, copy);
}

ir_value *ir_result(ir_builder *b, ir_value *tuple, uint32_t index, const ir_type *type) {
    ir_value *result = ir_draft(b, IR_RESULT, type, IR_VALUES(tuple));
    result->index = index;
    return ir_emit(b, result);
}

ir_value *ir_member(ir_builder *b, ir_value *whole, uint32_t index) {
    ir_op op = whole->type->kind == IR_TYPE_VECTOR ? IR_EXTRACTELEMENT : IR_EXTRACTVALUE;
    return ir_build(b, op, ir_element_type(whole->type, index),
                    IR_VALUES(whole, ir_number(b->function, ir_i32, index)));
}

ir_value *ir_with_member(ir_builder *b, ir_value *whole, uint32_t index, ir_value *member) {
    ir_op op = whole->type->kind == IR_TYPE_VECTOR ? IR_INSERTELEMENT : IR_INSERTVALUE;
    return ir_build(b, op, whole->type, IR_VALUES(whole, member, ir_number(b->function, ir_i32, index)));
}

ir_value *ir_machine(ir_builder *b, unsigned opcode, uint32_t flags, const ir_type *type, ir_value *const *sources,
                     uint32_t count) {
    ir_value *value = ir_draft(b, IR_MACHINE, type, sources, count);
    value->opcode = opcode;
    value->flags = flags;
    return ir_emit(b, value);
}

ir_value *ir_all_ones(ir_builder *b, const ir_type *type) {
    if (ir_lane_type(type)->bits <= 64)
        return ir_number(b->function, type, UINT64_MAX);
    return ir_cast(b, IR_SEXT, ir_all_ones(b, ir_shaped_type(b, type, ir_i64)), type);
}

ir_value *ir_sign_bit(ir_builder *b, const ir_type *type) {
    return ir_with_number(b, IR_SHL, ir_number(b->function, type, 1), ir_lane_type(type)->bits - 1);
}

ir_value *ir_float(ir_builder *b, const ir_type *type, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    (void)ieee_round(bits, ir_lane_type(type)->format, &bits);
    return ir_number(b->function, type, bits);
}

static ir_type *new_type(const ir_builder *b, ir_type_kind kind) {
    ir_type *type = arena_new(b->function->arena, ir_type);
    type->kind = kind;
    return type;
}

static const ir_type *laid_out(ir_builder *b, ir_type *type) {
    const char *fault = ir_lay_out(type, &b->function->module->layout, b->function->arena);
    if (fault)
        ir_fail(b->function, &(ir_value){.position = b->position}, "a type that this needs %s", fault);
    return type;
}

const ir_type *ir_integer_type(ir_builder *b, uint32_t bits) {
    ir_simple simple = ir_simple_integer(bits);
    if (simple)
        return &ir_simple_types[simple];
    ir_type *type = new_type(b, IR_TYPE_INTEGER);
    type->bits = bits;
    return laid_out(b, type);
}

const ir_type *ir_pointer_type(ir_builder *b, uint32_t address_space) {
    const ir_type **known = &b->function->pointer_types[address_space % COUNT_OF(b->function->pointer_types)];
    if (*known && (*known)->address_space == address_space)
        return *known;
    ir_type *type = new_type(b, IR_TYPE_POINTER);
    type->address_space = address_space;
    return *known = laid_out(b, type);
}

const ir_type *ir_vector_type(ir_builder *b, const ir_type *lane, uint64_t count) {
    for (ir_simple packed = IR_V2F16; packed < IR_SIMPLE_COUNT && count <= 4; packed++)
        if (ir_simple_types[packed].count == count && ir_simple_types[packed].element->simple == lane->simple)
            return &ir_simple_types[packed];
    ir_type *type = new_type(b, IR_TYPE_VECTOR);
    type->count = count;
    type->element = (ir_type *)lane;
    return laid_out(b, type);
}

const ir_type *ir_shaped_type(ir_builder *b, const ir_type *shape, const ir_type *lane) {
    return shape->kind == IR_TYPE_VECTOR ? ir_vector_type(b, lane, shape->count) : lane;
}

const ir_type *ir_struct_type(ir_builder *b, const ir_type *const *members, uint32_t count) {
    ir_type *type = new_type(b, IR_TYPE_STRUCT);
    type->count = count;
    type->members = arena_array(b->function->arena, ir_type *, count);
    for (uint32_t i = 0; i < count; i++)
        type->members[i] = (ir_type *)members[i];
    return laid_out(b, type);
}

ir_block *ir_add_block(ir_builder *b) {
    ir_block *block = ir_create_block(b->function, b->position);
    block->origin = b->block->origin ? b->block->origin : b->block;
    ir_place_block(b->function, block);
    b->has_changed_cfg = true;
    return block;
}

// The terminator is kept as it is, so that the new blocks' PHIs have the predecessors that they were built for.
static void end_block(ir_builder *b, ir_value *terminator, ir_block *const *targets, uint32_t count) {
    terminator->targets = arena_array(b->function->arena, ir_block *, count);
    for (uint32_t i = 0; i < count; i++) {
        terminator->targets[i] = targets[i];
        if (targets[i]->origin)
            vector_push(b->function->arena, &targets[i]->predecessors, b->block);
    }
    ir_keep(b, terminator);
    b->has_changed_cfg = true;
}

void ir_jump(ir_builder *b, ir_block *target) {
    end_block(b, ir_draft(b, IR_JUMP, ir_void, NULL, 0), &target, 1);
}

void ir_branch(ir_builder *b, ir_value *condition, ir_block *if_true, ir_block *if_false) {
    end_block(b, ir_draft(b, IR_BRANCH, ir_void, IR_VALUES(condition)), (ir_block *[]){if_true, if_false}, 2);
}

ir_value *ir_phi(ir_builder *b, const ir_type *type) {
    return ir_keep(b, ir_draft(b, IR_PHI, type, NULL, 2));
}

ir_block *ir_begin_if(ir_builder *b, ir_value *condition) {
    ir_block *then = ir_add_block(b), *after = ir_add_block(b);
    ir_branch(b, condition, then, after);
    b->block = then;
    return after;
}

void ir_continue_in(ir_builder *b, ir_block *block) {
    ir_jump(b, block);
    b->block = block;
}

ir_block *ir_begin_loop(ir_builder *b) {
    ir_continue_in(b, ir_add_block(b));
    return b->block;
}

void ir_repeat_while(ir_builder *b, ir_value *condition, ir_block *loop) {
    ir_block *after = ir_add_block(b);
    ir_branch(b, condition, loop, after);
    b->block = after;
}
