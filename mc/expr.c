// Making expressions, and the arithmetic of their operators.
#include "mc/expr.h"

enum { SHIFT_MASK = 63 };

static const mc_expr *keep(arena *a, mc_expr expr) {
    mc_expr *copy = arena_alloc(a, sizeof *copy);
    *copy = expr;
    return copy;
}

static uint16_t above(uint16_t depth) {
    return depth == UINT16_MAX ? depth : (uint16_t)(depth + 1);
}

const mc_expr *mc_constant(arena *a, int64_t value) {
    return keep(a, (mc_expr){.kind = MC_EXPR_CONSTANT, .value = value});
}

const mc_expr *mc_reference(arena *a, const mc_symbol *symbol, unsigned variant) {
    return keep(a, (mc_expr){.kind = MC_EXPR_SYMBOL, .variant = (uint8_t)variant, .symbol = symbol});
}

const mc_expr *mc_add(arena *a, const mc_expr *base, int64_t addend) {
    if (!addend)
        return base;
    return keep(a, (mc_expr){.kind = MC_EXPR_ADD, .depth = above(base->depth), .base = base, .value = addend});
}

const mc_expr *mc_unary(arena *a, mc_operator op, const mc_expr *operand) {
    return keep(a, (mc_expr){.kind = MC_EXPR_UNARY, .op = op, .depth = above(operand->depth), .base = operand});
}

const mc_expr *mc_binary(arena *a, mc_operator op, const mc_expr *left, const mc_expr *right) {
    uint16_t depth = above(MAX(left->depth, right->depth));
    return keep(a, (mc_expr){.kind = MC_EXPR_BINARY, .op = op, .depth = depth, .base = left, .right = right});
}

const mc_expr *mc_call(arena *a, const mc_function *function, const mc_expr *const *arguments, uint16_t count) {
    const mc_expr **copies = arena_array(a, const mc_expr *, count);
    uint16_t depth = 0;
    for (uint16_t i = 0; i < count; i++) {
        copies[i] = arguments[i];
        depth = MAX(depth, arguments[i]->depth);
    }
    mc_expr call = {.kind = MC_EXPR_CALL, .depth = above(depth), .argument_count = count};
    call.function = function;
    call.arguments = copies;
    return keep(a, call);
}

static uint64_t truth(bool holds) {
    return holds ? UINT64_MAX : 0;
}

// Unsigned, so that overflow wraps. A shift uses the low six bits of its count, as the hosts of other assemblers do.
static uint64_t operate(mc_operator op, int64_t left, int64_t right) {
    uint64_t x = (uint64_t)left, y = (uint64_t)right;
    switch (op) {
    case MC_NEGATE:
        return -x;
    case MC_COMPLEMENT:
        return ~x;
    case MC_NOT:
        return !x;
    case MC_PLUS:
        return x + y;
    case MC_MINUS:
        return x - y;
    case MC_MULTIPLY:
        return x * y;
    case MC_DIVIDE:
        return right == -1 ? -x : (uint64_t)(left / right);
    case MC_REMAINDER:
        return right == -1 ? 0 : (uint64_t)(left % right);
    case MC_SHIFT_LEFT:
        return x << (y & SHIFT_MASK);
    case MC_SHIFT_RIGHT:
        return x >> (y & SHIFT_MASK);
    case MC_SHIFT_RIGHT_SIGNED:
        return (uint64_t)(left >> (y & SHIFT_MASK));
    case MC_AND:
        return x & y;
    case MC_OR:
        return x | y;
    case MC_OR_NOT:
        return x | ~y;
    case MC_XOR:
        return x ^ y;
    case MC_EQUAL:
        return truth(left == right);
    case MC_NOT_EQUAL:
        return truth(left != right);
    case MC_LESS:
        return truth(left < right);
    case MC_LESS_OR_EQUAL:
        return truth(left <= right);
    case MC_GREATER:
        return truth(left > right);
    case MC_GREATER_OR_EQUAL:
        return truth(left >= right);
    case MC_LOGICAL_AND:
        return x && y;
    case MC_LOGICAL_OR:
        break;
    }
    return x || y;
}

bool mc_operate(mc_operator op, int64_t left, int64_t right, int64_t *result) {
    if (!right && (op == MC_DIVIDE || op == MC_REMAINDER))
        return false;
    *result = (int64_t)operate(op, left, right);
    return true;
}

mc_value mc_evaluate(const mc_expr *expr) {
    uint64_t sum = 0;
    for (; expr->kind == MC_EXPR_ADD; expr = expr->base)
        sum += (uint64_t)expr->value;
    if (expr->kind == MC_EXPR_SYMBOL)
        return (mc_value){.symbol = expr->symbol, .addend = (int64_t)sum, .variant = expr->variant};
    return (mc_value){.addend = (int64_t)(sum + (uint64_t)expr->value)};
}
