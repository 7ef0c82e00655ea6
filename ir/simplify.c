// Folding constants and plain identities as instructions are built. Only integers of up to 64 bits are computed; ptxas
// and its like fold floats themselves. The usual form has a number on the right, and adds rather than subtracts one.
#include "ir/build.h"

#include "support/number.h"

static bool is_word(const ir_value *value) {
    return value->op == IR_NUMBER && ir_lane_type(value->type)->bits <= 64;
}

static unsigned width_of(const ir_value *value) {
    return ir_lane_type(value->type)->bits;
}

static bool is_all_ones(const ir_value *value) {
    return is_word(value) && value->bits == number_low_bits(UINT64_MAX, width_of(value));
}

// False if the operation isn't computed here, or is undefined on these operands.
static bool compute(ir_op op, uint64_t x, uint64_t y, unsigned width, uint64_t *result) {
    int64_t sx = number_sign_extend(x, width), sy = number_sign_extend(y, width);
    bool is_shift = op == IR_SHL || op == IR_LSHR || op == IR_ASHR;
    if ((op >= IR_UDIV && op <= IR_SREM && (!y || sy == -1)) || (is_shift && y >= width))
        return false;
    // clang-format off
    switch (op) {
    case IR_ADD: *result = x + y; break;
    case IR_SUB: *result = x - y; break;
    case IR_MUL: *result = x * y; break;
    case IR_UDIV: *result = x / y; break;
    case IR_SDIV: *result = (uint64_t)(sx / sy); break;
    case IR_UREM: *result = x % y; break;
    case IR_SREM: *result = (uint64_t)(sx % sy); break;
    case IR_SHL: *result = x << y; break;
    case IR_LSHR: *result = x >> y; break;
    case IR_ASHR: *result = (uint64_t)(sx >> y); break;
    case IR_AND: *result = x & y; break;
    case IR_OR: *result = x | y; break;
    case IR_XOR: *result = x ^ y; break;
    case IR_EQ: *result = x == y; break;
    case IR_NE: *result = x != y; break;
    case IR_UGT: *result = x > y; break;
    case IR_UGE: *result = x >= y; break;
    case IR_ULT: *result = x < y; break;
    case IR_ULE: *result = x <= y; break;
    case IR_SGT: *result = sx > sy; break;
    case IR_SGE: *result = sx >= sy; break;
    case IR_SLT: *result = sx < sy; break;
    case IR_SLE: *result = sx <= sy; break;
    case IR_SMIN: *result = sx < sy ? x : y; break;
    case IR_SMAX: *result = sx > sy ? x : y; break;
    case IR_UMIN: *result = MIN(x, y); break;
    case IR_UMAX: *result = MAX(x, y); break;
    default: return false;
    }
    // clang-format on
    return true;
}

// (x op c) op d is x op (c op d).
static NOINLINE ir_value *join_numbers(ir_builder *b, ir_value *value) {
    ir_value *x = value->operands[0], *y = value->operands[1];
    if (x->op != value->op || !is_word(y) || !is_word(x->operands[1]))
        return NULL;
    return ir_binary(b, value->op, x->operands[0],
                     ir_binary(b, value->op == IR_PTRADD ? IR_ADD : value->op, x->operands[1], y));
}

static NOINLINE ir_value *simplify_mask(ir_builder *b, ir_value *value, ir_value *x, ir_value *mask) {
    if (!mask->bits || is_all_ones(mask))
        return mask->bits ? x : mask;
    if (x->op == IR_ZEXT && width_of(x->operands[0]) < 64 && !number_low_bits(~mask->bits, width_of(x->operands[0])))
        return x;
    return join_numbers(b, value);
}

static NOINLINE ir_value *subtract_number(ir_builder *b, ir_value *value, const ir_value *y) {
    value->flags &= y->bits == (uint64_t)1 << (width_of(y) - 1) ? 0 : IR_NO_SIGNED_WRAP;
    value->op = IR_ADD;
    value->operands[1] = ir_number(b->function, y->type, -y->bits);
    return join_numbers(b, value);
}

static ir_value *simplify_with_number(ir_builder *b, ir_value *value, ir_value *x, ir_value *y) {
    switch (value->op) {
    case IR_PTRADD:
        if (x->op == IR_ADDRESS && y->bits)
            return ir_offset_address(b->function, x, number_sign_extend(y->bits, width_of(y)));
        return y->bits ? join_numbers(b, value) : x;
    case IR_ADD:
    case IR_XOR:
        return y->bits ? join_numbers(b, value) : x;
    case IR_SUB:
        return !y->bits ? x : is_word(y) ? subtract_number(b, value, y) : NULL;
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR:
        return y->bits ? NULL : x;
    case IR_MUL:
        return y->bits > 1 ? NULL : y->bits ? x : y;
    case IR_UMULH:
        return y->bits ? NULL : y;
    case IR_UDIV:
    case IR_SDIV:
        return y->bits == 1 ? x : NULL;
    case IR_AND:
        return simplify_mask(b, value, x, y);
    case IR_OR:
        return !y->bits ? x : is_all_ones(y) ? y : NULL;
    case IR_NE: // of a truth value that was made a number, as unoptimised IR has them
        return !y->bits && x->op == IR_ZEXT && width_of(x->operands[0]) == 1 ? x->operands[0] : NULL;
    case IR_ULT:
    case IR_UGE:
        return y->bits ? NULL : ir_number(b->function, value->type, value->op == IR_UGE);
    default:
        return NULL;
    }
}

static NOINLINE ir_value *simplify_after_number(ir_builder *b, ir_value *value, ir_value *x, ir_value *y) {
    uint64_t result;
    if (is_word(x) && is_word(y) && compute(value->op, x->bits, y->bits, width_of(x), &result))
        return ir_number(b->function, value->type, result);
    if (y->op == IR_NUMBER)
        return simplify_with_number(b, value, x, y);
    if (!ir_has_trait(value, IR_COMMUTES) && !ir_is_comparison(value->op))
        return !x->bits && (value->op == IR_SHL || value->op == IR_LSHR || value->op == IR_ASHR) ? x : NULL;
    value->op = ir_is_comparison(value->op) ? ir_swapped_comparison(value->op) : value->op;
    value->operands[0] = y;
    value->operands[1] = x;
    return simplify_with_number(b, value, y, x);
}

static ir_value *simplify_binary(ir_builder *b, ir_value *value) {
    ir_value *x = value->operands[0], *y = value->operands[1];
    if (x->op == IR_NUMBER)
        return simplify_after_number(b, value, x, y);
    if (y->op == IR_NUMBER)
        return simplify_with_number(b, value, x, y);
    return x == y && (value->op == IR_AND || value->op == IR_OR) ? x : NULL;
}

static NOINLINE ir_value *simplify_resize(ir_builder *b, ir_value *value, ir_value *x) {
    if (x->op == IR_UNDEFINED && value->op == IR_TRUNC)
        return ir_undefined(b->function, value->type);
    if (x->op == IR_NUMBER && (value->op != IR_SEXT || width_of(value) <= 64))
        return ir_number(b->function, value->type,
                         value->op == IR_SEXT ? (uint64_t)number_sign_extend(x->bits, width_of(x)) : x->bits);
    bool is_extension = x->op == IR_ZEXT || x->op == IR_SEXT;
    if (value->op == IR_TRUNC && (is_extension || x->op == IR_TRUNC))
        return ir_resize(b, x->operands[0], value->type, x->op == IR_SEXT);
    if (is_extension && (x->op == IR_ZEXT || value->op == IR_SEXT))
        return ir_cast(b, x->op, x->operands[0], value->type);
    return NULL;
}

static NOINLINE ir_value *simplify_bitcast(ir_builder *b, ir_value *value, ir_value *x) {
    if (ir_types_equal(x->type, value->type))
        return x;
    if (x->op == IR_UNDEFINED)
        return ir_undefined(b->function, value->type);
    if (x->op == IR_NUMBER && (!x->bits || (!ir_type_has_elements(x->type) && !ir_type_has_elements(value->type))))
        return ir_number(b->function, value->type, x->bits);
    return x->op == IR_BITCAST ? ir_cast(b, IR_BITCAST, x->operands[0], value->type) : NULL;
}

// Between a pointer and the integer that is as wide, there and back.
static NOINLINE ir_value *simplify_pointer_cast(const ir_value *value, const ir_value *x) {
    bool is_reverse = x->op == (value->op == IR_PTRTOINT ? IR_INTTOPTR : IR_PTRTOINT);
    return is_reverse && width_of(x) == width_of(value) && ir_types_equal(x->operands[0]->type, value->type)
               ? x->operands[0]
               : NULL;
}

static ir_value *simplify_select(ir_value *value) {
    ir_value *condition = value->operands[0], *if_true = value->operands[1], *if_false = value->operands[2];
    if (condition->op == IR_NUMBER)
        return condition->bits ? if_true : if_false;
    if (if_true == if_false || (if_false->op == IR_NUMBER && ir_is_number(if_true, if_false->bits)))
        return if_true;
    if (condition->op == IR_XOR && is_all_ones(condition->operands[1])) {
        value->operands[0] = condition->operands[0];
        value->operands[1] = if_false;
        value->operands[2] = if_true;
    }
    return NULL;
}

// A PHI whose operands are all one value, or itself. That value dominates every way into the block.
static ir_value *simplify_phi(ir_value *phi) {
    ir_value *only = NULL;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        ir_value *operand = phi->operands[i];
        if (operand == phi || operand == only || (only && only->op == IR_NUMBER && ir_is_number(operand, only->bits)))
            continue;
        if (only)
            return NULL;
        only = operand;
    }
    return only;
}

static NOINLINE ir_value *simplify_branch(ir_builder *b, ir_value *branch) {
    const ir_value *condition = branch->operands[0];
    uint32_t taken = 0;
    if (branch->op == IR_BRANCH) {
        if (condition->op != IR_NUMBER && branch->targets[0] != branch->targets[1])
            return NULL;
        taken = ir_is_number(condition, 0);
    } else {
        if (!is_word(condition) && branch->operand_count > 1)
            return NULL;
        for (uint32_t i = 1; i < branch->operand_count; i++)
            taken = ir_is_number(branch->operands[i], condition->bits) ? i : taken;
    }
    branch->op = IR_JUMP;
    branch->operand_count = 0;
    branch->targets += taken;
    b->has_changed_cfg = true;
    return NULL;
}

// Most values are as simple as they can be. Whatever takes more than a few tests is a last call, so that they cost
// little.
ir_value *ir_simplify(ir_builder *b, ir_value *draft) {
    switch (draft->op) {
    case IR_TRUNC:
    case IR_ZEXT:
    case IR_SEXT:
        return simplify_resize(b, draft, draft->operands[0]);
    case IR_BITCAST:
        return simplify_bitcast(b, draft, draft->operands[0]);
    case IR_PTRTOINT:
    case IR_INTTOPTR:
        return simplify_pointer_cast(draft, draft->operands[0]);
    case IR_FFALSE:
    case IR_FTRUE:
        return ir_number(b->function, draft->type, draft->op == IR_FTRUE);
    case IR_SELECT:
        return simplify_select(draft);
    case IR_PHI:
        return simplify_phi(draft);
    case IR_BRANCH:
    case IR_SWITCH:
        return simplify_branch(b, draft);
    default:
        return draft->operand_count == 2 && ir_has_trait(draft, IR_IS_LANEWISE) ? simplify_binary(b, draft) : NULL;
    }
}
