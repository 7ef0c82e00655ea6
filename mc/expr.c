// Making and evaluating expressions.
#include "mc/expr.h"

static const mc_expr *keep(arena *a, mc_expr expr) {
    mc_expr *copy = arena_alloc(a, sizeof *copy);
    *copy = expr;
    return copy;
}

const mc_expr *mc_constant(arena *a, int64_t value) {
    return keep(a, (mc_expr){.kind = MC_EXPR_CONSTANT, .value = value});
}

const mc_expr *mc_reference(arena *a, const mc_symbol *symbol, mc_variant variant) {
    return keep(a, (mc_expr){.kind = MC_EXPR_SYMBOL, .variant = variant, .symbol = symbol});
}

const mc_expr *mc_add(arena *a, const mc_expr *base, int64_t addend) {
    return addend ? keep(a, (mc_expr){.kind = MC_EXPR_ADD, .base = base, .value = addend}) : base;
}

mc_value mc_evaluate(const mc_expr *expr) {
    uint64_t sum = 0;
    for (; expr->kind == MC_EXPR_ADD; expr = expr->base)
        sum += (uint64_t)expr->value;
    return (mc_value){expr->kind == MC_EXPR_SYMBOL ? expr->symbol : NULL, (int64_t)(sum + (uint64_t)expr->value)};
}
