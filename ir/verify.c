// The rules of LLVM's language that the passes rely on, for one instruction.
#include "ir/verify.h"

#include "support/number.h"

// Types

static bool has_lanes_of(const ir_type *type, ir_type_kind kind) {
    return ir_lane_type(type)->kind == kind;
}

static bool is_floating(const ir_type *type) {
    return has_lanes_of(type, IR_TYPE_FLOAT) || has_lanes_of(type, IR_TYPE_WIDE_FLOAT);
}

static uint64_t lanes_of(const ir_type *type) {
    return type->kind == IR_TYPE_VECTOR ? type->count : 0;
}

static bool is_truth_value(const ir_type *type) {
    return type->kind == IR_TYPE_INTEGER && type->bits == 1;
}

static NOINLINE bool is_valid_cast(ir_op op, const ir_type *from, const ir_type *to) {
    static const uint8_t kinds[][2] = {
        {IR_TYPE_INTEGER, IR_TYPE_INTEGER}, {IR_TYPE_INTEGER, IR_TYPE_INTEGER}, {IR_TYPE_INTEGER, IR_TYPE_INTEGER},
        {IR_TYPE_FLOAT, IR_TYPE_INTEGER},   {IR_TYPE_FLOAT, IR_TYPE_INTEGER},   {IR_TYPE_INTEGER, IR_TYPE_FLOAT},
        {IR_TYPE_INTEGER, IR_TYPE_FLOAT},   {IR_TYPE_FLOAT, IR_TYPE_FLOAT},     {IR_TYPE_FLOAT, IR_TYPE_FLOAT},
        {IR_TYPE_POINTER, IR_TYPE_INTEGER}, {IR_TYPE_INTEGER, IR_TYPE_POINTER}, {0},
        {IR_TYPE_POINTER, IR_TYPE_POINTER}};
    const ir_type *a = ir_lane_type(from), *b = ir_lane_type(to);
    if (op == IR_BITCAST)
        return a->bits && ir_total_bits(from) == ir_total_bits(to) && a->address_space == b->address_space;
    const uint8_t *wanted = kinds[op - IR_TRUNC];
    if (lanes_of(from) != lanes_of(to) || (is_floating(a) ? IR_TYPE_FLOAT : a->kind) != wanted[0] ||
        (is_floating(b) ? IR_TYPE_FLOAT : b->kind) != wanted[1])
        return false;
    return op == IR_TRUNC || op == IR_FPTRUNC                 ? a->bits > b->bits
           : op == IR_ZEXT || op == IR_SEXT || op == IR_FPEXT ? a->bits < b->bits
                                                              : true;
}

// The member of an aggregate that a constant index names, or NULL.
static const ir_type *member_at(const ir_type *type, const ir_value *index) {
    return ir_is_aggregate(type) && index->op == IR_NUMBER && index->bits < type->count
               ? ir_element_type(type, index->bits)
               : NULL;
}

static const ir_type *type_of_member(const ir_value *value, uint32_t first_index) {
    const ir_type *type = value->operand_count > first_index ? value->operands[0]->type : NULL;
    for (uint32_t i = first_index; type && i < value->operand_count; i++)
        type = member_at(type, value->operands[i]);
    return type;
}

static NOINLINE const ir_type *type_of_element_pointer(ir_builder *b, const ir_value *value) {
    const ir_type *result = value->operands[0]->type, *type = value->indexed_type;
    if (!has_lanes_of(result, IR_TYPE_POINTER) || (!type->is_laid_out && value->operand_count > 1))
        return NULL;
    for (uint32_t i = 1; i < value->operand_count; i++) {
        const ir_type *index = value->operands[i]->type;
        if (i > 1)
            type = type->kind == IR_TYPE_STRUCT ? member_at(type, value->operands[i])
                   : ir_type_has_elements(type) ? type->element
                                                : NULL;
        if (lanes_of(index) && !lanes_of(result))
            result = ir_shaped_type(b, index, result);
        if (!type || !has_lanes_of(index, IR_TYPE_INTEGER) || (lanes_of(index) && lanes_of(index) != lanes_of(result)))
            return NULL;
    }
    return result;
}

static bool is_valid_mask(const ir_value *mask, uint64_t limit) {
    if (!lanes_of(mask->type) || mask->type->element->simple != IR_I32)
        return false;
    if (mask->op != IR_CONSTANT)
        return mask->op == IR_UNDEFINED || (mask->op == IR_NUMBER && mask->bits < limit);
    const ir_constant *lanes = mask->constant->operands;
    bool is_valid = mask->constant->kind == IR_CONSTANT_AGGREGATE;
    for (uint32_t i = 0; is_valid && i < mask->constant->operand_count; i++)
        is_valid =
            lanes[i].kind == IR_CONSTANT_UNDEFINED || (lanes[i].kind == IR_CONSTANT_NUMBER && lanes[i].word < limit);
    return is_valid;
}

static bool is_valid_update(const ir_value *value, const ir_type *type) {
    ir_update update = value->access.update;
    bool takes_floats = (update >= IR_UPDATE_FADD && update <= IR_UPDATE_FMIN) || update >= IR_UPDATE_FMAXIMUM;
    return update == IR_UPDATE_XCHG ? !ir_is_aggregate(type)
           : takes_floats           ? is_floating(type)
                                    : has_lanes_of(type, IR_TYPE_INTEGER);
}

// Also fills in the alignment.
static NOINLINE bool is_valid_access(ir_value *value, const ir_value *pointer, const ir_type *type) {
    bool is_atomic = value->access.ordering != IR_NOT_ATOMIC;
    if (pointer->type->kind != IR_TYPE_POINTER || !type->is_laid_out ||
        (!is_atomic && value->op != IR_LOAD && value->op != IR_STORE))
        return false;
    if (!value->access.alignment)
        value->access.alignment = is_atomic ? (uint32_t)type->store_size : type->alignment;
    return !is_atomic ||
           (!ir_is_aggregate(type) && ir_total_bits(type) >= 8 && number_is_power_of_two(ir_total_bits(type)));
}

static NOINLINE bool are_cases_valid(const ir_value *value) {
    const ir_type *type = value->operands[0]->type;
    for (uint32_t i = 1; i < value->operand_count; i++) {
        const ir_value *each = value->operands[i];
        if (!ir_types_equal(each->type, type) ||
            (each->op != IR_NUMBER && (each->op != IR_CONSTANT || each->constant->kind != IR_CONSTANT_NUMBER)))
            return false;
    }
    return type->kind == IR_TYPE_INTEGER;
}

static const ir_type *only_if(bool is_valid, const ir_type *type) {
    return is_valid ? type : NULL;
}

static const ir_type *type_of_arithmetic(ir_builder *b, ir_op op, const ir_type *x, const ir_type *y) {
    bool is_valid = op >= IR_FADD && op <= IR_FTRUE
                        ? is_floating(x)
                        : has_lanes_of(x, IR_TYPE_INTEGER) || (op >= IR_EQ && has_lanes_of(x, IR_TYPE_POINTER));
    if (!is_valid || (op != IR_FNEG && x != y && !ir_types_equal(x, y)))
        return NULL;
    return ir_is_comparison(op) ? ir_shaped_type(b, x, ir_i1) : x;
}

static const ir_type *type_at(const ir_value *value, uint32_t index) {
    return index < value->operand_count ? value->operands[index]->type : ir_void;
}

static NOINLINE const ir_type *type_of_other(ir_builder *b, ir_value *value) {
    ir_value **operands = value->operands;
    uint32_t count = value->operand_count;
    const ir_type *x = type_at(value, 0), *y = type_at(value, 1), *z = type_at(value, 2);
    switch (value->op) {
    case IR_SELECT:
        return only_if(
            is_truth_value(ir_lane_type(x)) && (!lanes_of(x) || lanes_of(x) == lanes_of(y)) && ir_types_equal(y, z), y);
    case IR_FREEZE:
        return x;
    case IR_GETELEMENTPTR:
        return type_of_element_pointer(b, value);
    case IR_EXTRACTELEMENT:
        return only_if(lanes_of(x) && y->kind == IR_TYPE_INTEGER, x->element);
    case IR_INSERTELEMENT:
        return only_if(lanes_of(x) && ir_types_equal(x->element, y) && z->kind == IR_TYPE_INTEGER, x);
    case IR_SHUFFLEVECTOR:
        if (!lanes_of(x) || !ir_types_equal(x, y) || !is_valid_mask(operands[2], 2 * x->count))
            return NULL;
        return z->count == x->count ? x : ir_shaped_type(b, z, x->element);
    case IR_EXTRACTVALUE:
        return type_of_member(value, 1);
    case IR_INSERTVALUE:
        return only_if(type_of_member(value, 2) && ir_types_equal(type_of_member(value, 2), y), x);
    case IR_ALLOCA:
        if (!value->access.alignment)
            value->access.alignment = value->indexed_type->preferred_alignment;
        return only_if(value->indexed_type->is_laid_out && x->kind == IR_TYPE_INTEGER, value->type);
    case IR_LOAD:
        return only_if(is_valid_access(value, operands[0], value->type), value->type);
    case IR_STORE:
        return only_if(is_valid_access(value, operands[1], x), ir_void);
    case IR_ATOMICRMW:
        return only_if(is_valid_access(value, operands[0], y) && is_valid_update(value, y), y);
    case IR_CMPXCHG:
        if (!is_valid_access(value, operands[0], y) || !ir_types_equal(y, z) ||
            (y->kind != IR_TYPE_INTEGER && y->kind != IR_TYPE_POINTER))
            return NULL;
        return ir_struct_type(b, (const ir_type *[]){y, ir_i1}, 2);
    case IR_VA_ARG:
        return only_if(x->kind == IR_TYPE_POINTER, value->type);
    case IR_CALL:
        return only_if(operands[count - 1]->type->kind == IR_TYPE_POINTER, value->type);
    case IR_BRANCH:
        return only_if(is_truth_value(x), ir_void);
    case IR_SWITCH:
        return only_if(are_cases_valid(value), ir_void);
    case IR_RETURN:
        return only_if(ir_types_equal(x, b->function->global->result.type), ir_void);
    default:
        return value->type;
    }
}

// NULL if the operands don't suit the operation.
static const ir_type *type_of_result(ir_builder *b, ir_value *value) {
    if (value->op <= IR_SLE)
        return type_of_arithmetic(b, value->op, type_at(value, 0), type_at(value, 1));
    if (value->op == IR_INTRINSIC || value->op == IR_JUMP || value->op == IR_PHI)
        return value->type;
    if (ir_is_cast(value->op))
        return only_if(is_valid_cast(value->op, type_at(value, 0), value->type), value->type);
    return type_of_other(b, value);
}

// At most IR_MOST_SCALARS + 1. A part of no scalars counts as one, so this takes as many steps as it gives.
static uint64_t count_scalars(const ir_type *type) {
    uint64_t count = 0;
    if (!ir_type_has_elements(type) || !type->count)
        return 1 + type->bits / 64;
    if (type->kind != IR_TYPE_STRUCT)
        count = MIN(type->count, IR_MOST_SCALARS + 1) * count_scalars(type->element);
    for (uint64_t i = 0; type->kind == IR_TYPE_STRUCT && i < type->count && count <= IR_MOST_SCALARS; i++)
        count += count_scalars(type->members[i]);
    return MIN(count, IR_MOST_SCALARS + 1);
}

static NOINLINE void check_size(const ir_function *function, const ir_value *at, const ir_type *type) {
    if (type->kind != IR_TYPE_VOID && !type->is_laid_out && at->op != IR_INTRINSIC)
        ir_fail(function, at, "this '%s' has a value of a type with no size", ir_op_name(at->op));
    if (type->is_laid_out && (type->height > 1 || type->count > IR_MOST_SCALARS / 1024) &&
        count_scalars(type) > IR_MOST_SCALARS)
        ir_fail(function, at,
                "one value holds at most %d scalars; keep this one in memory, and copy it with llvm.memcpy",
                IR_MOST_SCALARS);
}

static NOINLINE void check_leaf(const ir_function *function, const ir_value *at, const ir_type *type) {
    check_size(function, at, type->kind == IR_TYPE_VOID ? &(ir_type){.kind = IR_TYPE_UNSIZED} : type);
}

void ir_check_instruction(ir_builder *b, ir_value *value) {
    const ir_type *type = type_of_result(b, value);
    if (!type)
        ir_fail(b->function, value,
                value->op == IR_RETURN ? "this '%s' doesn't give the function's type of result"
                                       : "the types of this '%s' don't go together",
                ir_op_name(value->op));
    value->type = type;
    if (!type->simple && type != ir_void)
        check_size(b->function, value, type);
    for (ir_value **operand = value->operands, **end = operand + value->operand_count; operand != end; operand++)
        if (UNLIKELY(!(*operand)->type->simple) && !(*operand)->block)
            check_leaf(b->function, value, (*operand)->type);
}

// Calls and atomics

bool ir_settle_call(ir_value *value, ir_call *call) {
    const ir_value *callee = value->op == IR_CALL ? value->operands[value->operand_count - 1] : NULL;
    value->call = call;
    if (callee && callee->op == IR_ADDRESS && ir_is_reserved_name(callee->symbol->global->name)) {
        call->name = callee->symbol->global->name;
        value->op = IR_INTRINSIC;
        value->operand_count--;
    }
    return value->op != IR_INTRINSIC || !slice_starts(call->name, "llvm.dbg.");
}

ir_scope ir_scope_named(ir_function *function, const ir_value *at, slice name) {
    static const char names[][16] = {[IR_SCOPE_SYSTEM] = "",
                                     [IR_SCOPE_THREAD] = "singlethread",
                                     [IR_SCOPE_BLOCK] = "block",
                                     [IR_SCOPE_CLUSTER] = "cluster",
                                     [IR_SCOPE_DEVICE] = "device"};
    for (ir_scope scope = 0; scope < COUNT_OF(names); scope++)
        if (slice_equal(name, slice_of(names[scope])))
            return scope;
    ir_fail(function, at,
            "the scope \"%.*s\" is unknown; there are \"singlethread\", \"block\", \"cluster\" and \"device\"",
            DIAG_ARG(name));
}

ir_ordering ir_join_orderings(ir_ordering success, ir_ordering failure) {
    return success == IR_RELEASE && failure == IR_ACQUIRE ? IR_ACQUIRE_RELEASE : MAX(success, failure);
}
