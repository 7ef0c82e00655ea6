// Symbols, and the expressions that operands and initialisers make of them.
#ifndef MC_EXPR_H
#define MC_EXPR_H

#include <stdint.h>

#include "support/arena.h"

// Its name is as the output spells it.
typedef struct mc_symbol {
    slice name;
} mc_symbol;

typedef enum mc_expr_kind { MC_EXPR_CONSTANT, MC_EXPR_SYMBOL, MC_EXPR_ADD } mc_expr_kind;

// Which of a symbol's addresses is meant.
typedef enum mc_variant { MC_VARIANT_NONE, MC_VARIANT_GENERIC } mc_variant;

typedef struct mc_expr {
    mc_expr_kind kind;
    mc_variant variant;
    union {
        const mc_symbol *symbol;
        const struct mc_expr *base; // of a sum
    };
    int64_t value; // a constant, or what a sum adds
} mc_expr;

const mc_expr *mc_constant(arena *a, int64_t value);
const mc_expr *mc_reference(arena *a, const mc_symbol *symbol, mc_variant variant);

// Adding 0 gives `base` itself.
const mc_expr *mc_add(arena *a, const mc_expr *base, int64_t addend);

// An expression with its constants summed.
typedef struct mc_value {
    const mc_symbol *symbol; // NULL for a plain number
    int64_t addend;
} mc_value;

mc_value mc_evaluate(const mc_expr *expr);

#endif
