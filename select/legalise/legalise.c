// The last rewrite. After it each operation has its `pattern`, or is one that emit.c or the target writes by itself.
// A bitcast is no instruction: it stands for the same register, which for a narrow integer may hold more bits.
#include "select/legalise/legalise.h"

#include "select/split/split.h"

static ir_value *legalise_access(ir_builder *b, ir_value *access) {
    const ir_type *type = (access->op == IR_STORE ? access->operands[0] : access)->type;
    if (access->access.alignment < type->store_size)
        return select_cut_access(b, access, access->access.alignment);
    *ir_pointer_of(access) = select_split_address(*ir_pointer_of(access), &access->offset);
    return NULL;
}

static bool has_floats(const ir_value *value) {
    return ir_lane_type(value->type)->kind == IR_TYPE_FLOAT ||
           ir_lane_type(value->operands[0]->type)->kind == IR_TYPE_FLOAT;
}

static NOINLINE ir_value *expand(ir_builder *b, ir_value *value) {
    if (value->op == IR_PACK)
        return ir_gather(b, value->operands, 0, value->type);
    ir_value *result = has_floats(value) ? select_expand_float(b, value) : NULL;
    if (!result && value->type->kind == IR_TYPE_VECTOR)
        result = select_by_lanes(b, value);
    result = result ? result : select_expand_integer(b, value);
    if (!result)
        select_fail(b,
                    "this GPU has no instruction for '%s' on this type, or none that is exact; " SELECT_USE_LIBRARY
                    ", or for float allow an approximation with the flag 'afn'",
                    ir_op_name(value->op));
    return result;
}

static ALWAYS_INLINE ir_value *legalise_operation(ir_builder *b, ir_value *value) {
    const ir_type *first = value->operands[0]->type;
    ir_value *result =
        select_is_narrow(first) || select_is_narrow(value->type) ? select_legalise_narrow(b, value) : NULL;
    if (!result && first->kind == IR_TYPE_INTEGER)
        result = select_legalise_integer(b, value);
    if (result)
        return result;
    value->pattern = select_find(select_of(b), value->op, value->type, first, value->flags);
    return value->pattern ? NULL : expand(b, value);
}

static ALWAYS_INLINE ir_value *legalise(ir_builder *b, ir_value *value) {
    ir_hook *hook = select_of(b)->target->legalise[value->op];
    ir_value *own = hook ? hook(b, value) : NULL;
    if (own)
        return own;
    switch (value->op) {
    case IR_LOAD:
    case IR_STORE:
        return legalise_access(b, value);
    case IR_PTRTOINT:
    case IR_INTTOPTR:
        return ir_cast(b, IR_BITCAST, value->operands[0], value->type);
    case IR_SWITCH:
        return select_lower_switch(b, value);
    case IR_BITCAST:
    case IR_RESULT:
    case IR_MATCHED:
    case IR_MACHINE:
        return NULL;
    default:
        return ir_has_trait(value, IR_IS_ORDERED) ? NULL : legalise_operation(b, value);
    }
}

void select_legalise(selector *s) {
    ir_rewrite(&s->builder, legalise, NULL);
}
