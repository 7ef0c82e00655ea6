// Constants that are more than a number, and addresses.
#include "ir/verify.h"
#include "select/split/split.h"

static ir_value *lower_constant(ir_builder *b, const ir_constant *constant) {
    return select_lower_leaf(b, ir_constant_value(b->function, constant));
}

static ir_value *element_of(ir_builder *b, const ir_constant *c, uint32_t index) {
    if (c->kind == IR_CONSTANT_NUMBER)
        return ir_number(b->function, select_part_type(b, c->type, index), c->words[index]);
    if (c->kind == IR_CONSTANT_BYTES)
        return ir_number(b->function, ir_i8, c->bytes[index]);
    return lower_constant(b, &c->operands[c->kind == IR_CONSTANT_SPLAT ? 0 : index]);
}

static ir_value *lower_elements(ir_builder *b, const ir_constant *c) {
    if (c->type->kind == IR_TYPE_VECTOR) {
        ir_value **lanes = ir_value_array(b, c->type->count);
        for (uint32_t i = 0; i < c->type->count; i++)
            lanes[i] = element_of(b, c, i);
        return select_from_lanes(b, c->type, lanes);
    }
    ir_value *parts = select_new_parts(b, c->type);
    for (uint32_t i = 0; i < parts->operand_count; i++)
        select_set_part(parts, i, element_of(b, c, i));
    return parts;
}

static ir_value *lower_expression(ir_builder *b, const ir_constant *c) {
    if (c->kind == IR_CONSTANT_OTHER)
        select_fail(b, "this constant, such as the address of a block, has no counterpart on a GPU");
    ir_value *draft = ir_draft(b, c->op, c->type, NULL, c->operand_count);
    draft->indexed_type = c->indexed_type;
    for (uint32_t i = 0; i < c->operand_count; i++)
        draft->operands[i] = ir_constant_value(b->function, &c->operands[i]);
    ir_check_instruction(b, draft);
    if (!ir_types_equal(draft->type, c->type))
        select_fail(b, "a constant '%s' here doesn't give the type that it is said to have", ir_op_name(c->op));
    return select_lower_leaf(b, ir_emit(b, draft));
}

ir_value *select_lower_leaf(ir_builder *b, ir_value *leaf) {
    if (leaf->op == IR_CONSTANT)
        return (leaf->constant->kind < IR_CONSTANT_GLOBAL ? lower_elements : lower_expression)(b, leaf->constant);
    const ir_global *global = leaf->op == IR_ADDRESS ? leaf->symbol->global : NULL;
    if (!global || global->kind != IR_GLOBAL_VARIABLE)
        return leaf;
    uint32_t home = global->address_space ? global->address_space : select_of(b)->target->global_space;
    if (leaf->type->address_space == home)
        return leaf;
    return ir_cast(b, IR_ADDRSPACECAST, ir_address(b->function, ir_pointer_type(b, home), *leaf->symbol), leaf->type);
}

// The constant part comes last, where an access can take it as its offset.
ir_value *select_lower_element_pointer(ir_builder *b, ir_value *value) {
    if (value->type->kind == IR_TYPE_VECTOR)
        return select_by_lanes(b, value);
    ir_value *pointer = value->operands[0];
    const ir_type *type = value->indexed_type, *offset_type = ir_integer_type(b, pointer->type->bits);
    uint64_t constant = 0;
    for (uint32_t i = 1; i < value->operand_count; i++) {
        ir_value *index = value->operands[i];
        if (i > 1 && type->kind == IR_TYPE_STRUCT) {
            constant += type->offsets[index->bits];
            type = type->members[index->bits];
            continue;
        }
        type = i > 1 ? type->element : type;
        if (index->op == IR_NUMBER)
            constant += type->size * (uint64_t)number_sign_extend(index->bits, MIN(index->type->bits, 64));
        else
            pointer =
                ir_add_bytes(b, pointer, ir_with_number(b, IR_MUL, ir_resize(b, index, offset_type, true), type->size),
                             value->flags);
    }
    return ir_offset_pointer(b, pointer, (int64_t)constant);
}
