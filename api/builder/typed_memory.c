// Typed pointers, accesses and atomics.
#include "api/builder/typed.h"

enum { LONGEST_ROW = 64 };

static mcl_value point_to(mcl_builder *b, mcl_value variable) {
    ir_builder *ir = builder_begin_typed(b);
    ir_global *global = builder_global(b, variable);
    ir_value *address =
        ir_address(ir->function, ir_pointer_type(ir, global->address_space), (ir_symbol){.global = global});
    return builder_give(b, MCL_PTR,
                        global->address_space ? ir_cast(ir, IR_ADDRSPACECAST, address, builder_ir_type(b, MCL_PTR))
                                              : address);
}

mcl_value mcl_pointer(mcl_builder *builder, mcl_value variable) {
    BUILDER_ENTER(builder, mcl_none());
    return point_to(builder, variable);
}

static mcl_value add_scratch(mcl_builder *b, uint32_t size, uint32_t alignment) {
    ir_builder *ir = builder_begin_typed(b);
    builder_check_alignment(b, alignment);
    ir_value *room = ir_alloca(ir, ir_i8, alignment);
    room->operands[0] = ir_number(ir->function, ir_i32, size);
    return builder_give(b, MCL_PTR, room);
}

mcl_value mcl_scratch(mcl_builder *builder, uint32_t size, uint32_t alignment) {
    BUILDER_ENTER(builder, mcl_none());
    return add_scratch(builder, size, alignment);
}

static mcl_value add_element(mcl_builder *b, mcl_value pointer, uint64_t size, mcl_type index_type, mcl_value index) {
    ir_builder *ir = builder_begin_typed(b);
    ir_value *base = builder_typed(b, MCL_PTR, pointer), *count = builder_typed(b, index_type, index);
    if (count->type->kind != IR_TYPE_INTEGER)
        builder_fail(b, "an index is an integer");
    count = ir_resize(ir, count, ir_integer_type(ir, base->type->bits), builder_scalar(b, index_type).is_signed);
    return builder_give(b, MCL_PTR, ir_binary(ir, IR_PTRADD, base, ir_with_number(ir, IR_MUL, count, size)));
}

mcl_value mcl_element(mcl_builder *builder, mcl_value pointer, uint64_t size, mcl_type index_type, mcl_value index) {
    BUILDER_ENTER(builder, mcl_none());
    return add_element(builder, pointer, size, index_type, index);
}

// Rows

// One of `results` and `values` is NULL. The selector joins the accesses.
static void access_row(mcl_builder *b, mcl_type type, mcl_value pointer, mcl_value *results, const mcl_value *values,
                       size_t count) {
    ir_builder *ir = builder_begin_typed(b);
    if (!number_is_power_of_two(count) || count > LONGEST_ROW || (!results && !values))
        builder_fail(b, "an access is of 1, 2, 4 and so on up to %d values", LONGEST_ROW);
    const ir_type *own = builder_ir_type(b, type);
    ir_value *base = builder_typed(b, MCL_PTR, pointer);
    for (uint64_t i = 0; i < count; i++) {
        ir_value *address = ir_offset_pointer(ir, base, (int64_t)(i * own->size));
        uint32_t alignment = ir_alignment_at((uint32_t)(count * own->size), i * own->size);
        if (results)
            results[i] = builder_give(b, type, ir_load(ir, own, address, alignment));
        else
            ir_store(ir, builder_typed(b, type, values[i]), address, alignment);
    }
    ir_note_op(ir->function, results ? IR_LOAD : IR_STORE);
}

static void enter_row(mcl_builder *b, mcl_type type, mcl_value pointer, mcl_value *results, const mcl_value *values,
                      size_t count) {
    BUILDER_ENTER(b, BUILDER_NOTHING);
    access_row(b, type, pointer, results, values, count);
}

// Gives the block to go on in afterwards.
static mcl_value begin_masked(mcl_builder *b, mcl_value mask) {
    mcl_value inside = mcl_new_block(b), after = mcl_new_block(b);
    mcl_branch_if(b, MCL_DO(b, MCL_COPY, MCL_PRED, mask), inside, after);
    mcl_set_block(b, inside);
    return after;
}

static void end_masked(mcl_builder *b, mcl_value after) {
    mcl_branch(b, after);
    mcl_set_block(b, after);
}

void mcl_read(mcl_builder *builder, mcl_type type, mcl_value pointer, mcl_value mask, mcl_value otherwise,
              mcl_value *results, size_t count) {
    for (size_t i = 0; results && i < count; i++)
        results[i] = mcl_none();
    if (mask.kind == MCL_VALUE_NONE || !results || count > LONGEST_ROW) {
        enter_row(builder, type, pointer, results, NULL, count);
        return;
    }
    mcl_value loaded[LONGEST_ROW] = {0};
    for (size_t i = 0; i < count; i++)
        mcl_assign(builder, type, results[i] = mcl_register(builder, type), otherwise);
    mcl_value after = begin_masked(builder, mask);
    enter_row(builder, type, pointer, loaded, NULL, count);
    for (size_t i = 0; i < count; i++)
        mcl_assign(builder, type, results[i], loaded[i]);
    end_masked(builder, after);
}

void mcl_write(mcl_builder *builder, mcl_type type, mcl_value pointer, mcl_value mask, const mcl_value *values,
               size_t count) {
    mcl_value after = mask.kind == MCL_VALUE_NONE ? mask : begin_masked(builder, mask);
    enter_row(builder, type, pointer, NULL, values, count);
    if (mask.kind != MCL_VALUE_NONE)
        end_masked(builder, after);
}

// Atomics

static ir_value *add_atomic(mcl_builder *b, mcl_type type, const mcl_value *operands, uint32_t count, int order,
                            int scope) {
    static const uint8_t orderings[] = {[MCL_ORDER_RELAXED] = IR_MONOTONIC,
                                        [MCL_ORDER_ACQUIRE] = IR_ACQUIRE,
                                        [MCL_ORDER_RELEASE] = IR_RELEASE,
                                        [MCL_ORDER_ACQ_REL] = IR_ACQUIRE_RELEASE};
    static const uint8_t scopes[] = {IR_SCOPE_THREAD, IR_SCOPE_BLOCK, IR_SCOPE_CLUSTER, IR_SCOPE_DEVICE,
                                     IR_SCOPE_SYSTEM};
    ir_builder *ir = builder_begin_typed(b);
    if ((unsigned)order >= COUNT_OF(orderings) || !orderings[order] || (unsigned)scope >= COUNT_OF(scopes))
        builder_fail(b, "an atomic has an order from MCL_ORDER_RELAXED to MCL_ORDER_ACQ_REL, and an MCL_SCOPE");
    ir_value *atomic = ir_draft(ir, count == 2 ? IR_ATOMICRMW : IR_CMPXCHG, builder_ir_type(b, type), NULL, count);
    for (uint32_t i = 0; i < count; i++)
        atomic->operands[i] = builder_typed(b, i ? type : MCL_PTR, operands[i]);
    atomic->access = (ir_access){(uint32_t)atomic->type->size, orderings[order], .scope = scopes[scope]};
    return ir_keep(ir, atomic);
}

static ir_update update_for(mcl_builder *b, mcl_operation operation, mcl_type type) {
    builder_type scalar = builder_scalar(b, type);
    bool is_max = operation == MCL_MAX;
    if (operation == MCL_COPY)
        return IR_UPDATE_XCHG;
    if (type != MCL_PTR && (operation == MCL_ADD || operation == MCL_SUB))
        return (scalar.is_float ? IR_UPDATE_FADD : IR_UPDATE_ADD) + (operation == MCL_SUB);
    if (type != MCL_PTR && (is_max || operation == MCL_MIN))
        return (scalar.is_float ? IR_UPDATE_FMAX : scalar.is_signed ? IR_UPDATE_MAX : IR_UPDATE_UMAX) + !is_max;
    if (type == MCL_PTR || scalar.is_float || operation < MCL_AND || operation > MCL_XOR)
        builder_fail(b, "this operation has no atomic form for this type");
    return operation == MCL_AND ? IR_UPDATE_AND : operation == MCL_OR ? IR_UPDATE_OR : IR_UPDATE_XOR;
}

mcl_value mcl_atomic(mcl_builder *builder, mcl_operation operation, mcl_type type, mcl_value pointer, mcl_value value,
                     int order, int scope) {
    BUILDER_ENTER(builder, mcl_none());
    ir_value *atomic = add_atomic(builder, type, (mcl_value[]){pointer, value}, 2, order, scope);
    atomic->access.update = (uint8_t)update_for(builder, operation, type);
    return builder_give(builder, type, atomic);
}

mcl_value mcl_compare_and_swap(mcl_builder *builder, mcl_type type, mcl_value pointer, mcl_value expected,
                               mcl_value value, int order, int scope) {
    BUILDER_ENTER(builder, mcl_none());
    return builder_give(builder, type,
                        add_atomic(builder, type, (mcl_value[]){pointer, expected, value}, 3, order, scope));
}
