// Taking split values and vectors apart, and putting them together.
#include "select/split/parts.h"

uint32_t select_part_count(const ir_type *type) {
    if (!ir_type_has_elements(type))
        return (type->bits + SELECT_WORD_BITS - 1) / SELECT_WORD_BITS;
    return (uint32_t)type->count / (type->kind == IR_TYPE_VECTOR ? select_lanes_per_part(type) : 1);
}

const ir_type *select_part_type(ir_builder *b, const ir_type *type, uint32_t index) {
    if (!ir_type_has_elements(type))
        return ir_integer_type(b, MIN(type->bits - index * SELECT_WORD_BITS, SELECT_WORD_BITS));
    uint32_t lanes = type->kind == IR_TYPE_VECTOR ? select_lanes_per_part(type) : 1;
    return lanes > 1 ? ir_vector_type(b, type->element, lanes) : ir_element_type(type, index);
}

ir_value *select_new_parts(ir_builder *b, const ir_type *type) {
    return ir_create_value(b->function, IR_PARTS, type, select_part_count(type));
}

ir_value *select_part_of_leaf(ir_builder *b, const ir_value *whole, uint32_t index) {
    const ir_type *type = select_part_type(b, whole->type, index);
    if (whole->op == IR_UNDEFINED)
        return ir_undefined(b->function, type);
    return ir_number(b->function, type, index && !ir_type_has_elements(whole->type) ? 0 : whole->bits);
}

// Lanes

static NOINLINE ir_value *packed_lane(ir_builder *b, ir_value *packed, uint32_t index) {
    const ir_type *lane = packed->type->element;
    if (packed->op == IR_NUMBER || packed->op == IR_UNDEFINED)
        return packed->op == IR_NUMBER ? ir_number(b->function, lane, packed->bits) : ir_undefined(b->function, lane);
    if (packed->op == IR_PACK)
        return ir_reinterpret(b, packed->operands[index], lane);
    if (lane->bits == 8 || (packed->op == IR_BITCAST && packed->operands[0]->op == IR_NUMBER))
        return ir_gather(b, &packed, (uint64_t)index * lane->bits, lane);
    return ir_result(b, ir_unary(b, IR_UNPACK, packed), index, lane);
}

ir_value *select_lane(ir_builder *b, ir_value *vector, uint32_t index) {
    uint32_t lanes = select_lanes_per_part(vector->type);
    if (lanes == 1) // and so the vector is split
        return select_part(b, vector, index);
    return packed_lane(b, select_is_split(vector->type) ? select_part(b, vector, index / lanes) : vector,
                       index % lanes);
}

static ir_value *unpacked_from(const ir_value *lane, uint32_t index) {
    lane = lane->op == IR_BITCAST && lane->type->bits == lane->operands[0]->type->bits ? lane->operands[0] : lane;
    bool is_half = lane->op == IR_RESULT && lane->index == index && lane->operands[0]->op == IR_UNPACK;
    return is_half ? lane->operands[0]->operands[0] : NULL;
}

static ir_value *pack(ir_builder *b, const ir_type *type, ir_value *const *lanes) {
    uint32_t count = (uint32_t)type->count, constants = 0;
    for (uint32_t i = 0; i < count; i++)
        constants += lanes[i]->op == IR_NUMBER || lanes[i]->op == IR_UNDEFINED;
    if (constants == count)
        return ir_gather(b, lanes, 0, type);
    ir_value *whole = unpacked_from(lanes[0], 0);
    if (whole && (lanes[1]->op == IR_UNDEFINED || whole == unpacked_from(lanes[1], 1)))
        return ir_reinterpret(b, whole, type);
    return ir_build(b, IR_PACK, type, lanes, count);
}

ir_value *select_from_lanes(ir_builder *b, const ir_type *type, ir_value *const *lanes) {
    if (!select_is_split(type))
        return pack(b, type, lanes);
    ir_value *parts = select_new_parts(b, type);
    size_t step = select_lanes_per_part(type);
    for (uint32_t i = 0; i < parts->operand_count; i++)
        select_set_part(parts, i, step > 1 ? pack(b, select_part_type(b, type, i), lanes + i * step) : lanes[i]);
    return parts;
}

ir_value *select_by_lanes(ir_builder *b, const ir_value *value) {
    ir_value **lanes = ir_value_array(b, value->type->count);
    for (uint32_t lane = 0; lane < value->type->count; lane++) {
        ir_value *draft = ir_redraft(b, value, value->type->element, NULL, value->operand_count);
        for (uint32_t i = 0; i < value->operand_count; i++) {
            ir_value *operand = value->operands[i];
            draft->operands[i] = operand->type->kind == IR_TYPE_VECTOR ? select_lane(b, operand, lane) : operand;
        }
        lanes[lane] = ir_emit(b, draft);
    }
    return select_from_lanes(b, value->type, lanes);
}

// Leaves

void select_add_leaves(ir_builder *b, ir_value *value, ir_values *leaves) {
    if (!select_is_split(value->type))
        vector_push(b->function->arena, leaves, value);
    else
        for (uint32_t i = 0, count = select_part_count(value->type); i < count; i++)
            select_add_leaves(b, select_part(b, value, i), leaves);
}

ir_value *select_from_leaves(ir_builder *b, const ir_type *type,
                             ir_value *(*next)(ir_builder *b, const ir_type *type, void *user), void *user) {
    if (!select_is_split(type))
        return next(b, type, user);
    ir_value *parts = select_new_parts(b, type);
    for (uint32_t i = 0; i < parts->operand_count; i++)
        select_set_part(parts, i, select_from_leaves(b, select_part_type(b, type, i), next, user));
    return parts;
}

typedef struct tuple_reader {
    ir_value *tuple;
    uint32_t *count;
} tuple_reader;

static ir_value *next_result(ir_builder *b, const ir_type *type, void *user) {
    const tuple_reader *reader = user;
    return ir_result(b, reader->tuple, (*reader->count)++, type);
}

ir_value *select_from_tuple(ir_builder *b, const ir_type *type, ir_value *tuple, uint32_t *count) {
    return select_from_leaves(b, type, next_result, &(tuple_reader){tuple, count});
}

static ir_value *next_phi(ir_builder *b, const ir_type *type, void *user) {
    return ir_keep(b, ir_draft(b, IR_PHI, type, NULL, *(const uint32_t *)user));
}

ir_value *select_new_phi(ir_builder *b, const ir_type *type, uint32_t count) {
    return select_shared(select_from_leaves(b, type, next_phi, &count));
}

void select_set_incoming(ir_builder *b, ir_value *phi, uint32_t index, ir_value *value) {
    if (phi->op == IR_PHI)
        phi->operands[index] = value;
    else
        for (uint32_t i = 0; i < phi->operand_count; i++)
            select_set_incoming(b, phi->operands[i], index, select_part(b, value, i));
}
