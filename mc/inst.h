// An instruction's operands with everything decided, ready to be written.
#ifndef MC_INST_H
#define MC_INST_H

#include "mc/expr.h"
#include "support/ieee.h"

// A register is one word. The top four bits are 0 for a physical register, or else 1 + its class; the rest is its
// number.
typedef uint32_t mc_register;

enum { MC_CLASS_SHIFT = 28, MC_LAST_REGISTER_NUMBER = (1 << MC_CLASS_SHIFT) - 1 };

static inline mc_register mc_virtual_register(unsigned class_index, uint32_t number) {
    return (class_index + 1) << MC_CLASS_SHIFT | number;
}

typedef enum mc_operand_kind {
    MC_OPERAND_NONE,
    MC_OPERAND_REGISTER,
    MC_OPERAND_INTEGER,
    MC_OPERAND_FLOAT,
    MC_OPERAND_LABEL, // a block of the same function, by its number
    MC_OPERAND_EXPR,
} mc_operand_kind;

typedef struct mc_operand {
    mc_operand_kind kind;
    ieee_format format; // of a float
    union {
        mc_register reg;
        int64_t integer;
        uint64_t bits;
        uint32_t label;
        const mc_expr *expr;
    };
} mc_operand;

#endif
