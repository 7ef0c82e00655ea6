// A machine instruction with everything decided: an opcode and flat operands, with no function or module behind them.
// Lowering, a parser or a decoder makes one on its stack; a printer or an encoder takes nothing else.
#ifndef MC_INST_H
#define MC_INST_H

#include "mc/expr.h"
#include "support/ieee.h"

// A register is one word. The top four bits are 0 for a physical register, or else 1 + the class of a virtual one.
// The low 28 are its number: within its class if it is virtual, and as the target defines it if it is physical.
typedef uint32_t mc_register;

enum { MC_CLASS_SHIFT = 28, MC_LAST_REGISTER_NUMBER = (1 << MC_CLASS_SHIFT) - 1 };

static inline mc_register mc_virtual_register(unsigned class_index, uint32_t number) {
    return (class_index + 1) << MC_CLASS_SHIFT | number;
}

static inline bool mc_is_virtual(mc_register reg) {
    return reg >> MC_CLASS_SHIFT;
}

// Only for a virtual register.
static inline unsigned mc_class_of(mc_register reg) {
    return (reg >> MC_CLASS_SHIFT) - 1;
}

static inline uint32_t mc_number_of(mc_register reg) {
    return reg & MC_LAST_REGISTER_NUMBER;
}

typedef enum mc_operand_kind {
    MC_OPERAND_NONE, // left out on purpose: PTX's `_`, AMDGPU's `off`
    MC_OPERAND_REGISTER,
    MC_OPERAND_INTEGER, // a number, or the value of a mode or a modifier
    MC_OPERAND_FLOAT,
    MC_OPERAND_LABEL, // a block of the same function, by its number
    MC_OPERAND_EXPR,  // a symbol, or anything else whose value is settled later
} mc_operand_kind;

typedef struct mc_operand {
    uint8_t kind;   // an mc_operand_kind
    uint8_t format; // of a float: an ieee_format
    uint8_t flags;  // the target's, such as AMDGPU's neg and abs
    union {
        mc_register reg;
        int64_t integer;
        uint64_t bits; // of a float
        uint32_t label;
        const mc_expr *expr;
    };
} mc_operand;

// The operands are in the order of the opcode's description. Their array belongs to whoever made the instruction,
// since the longest instruction of one target has ten times as many as that of another.
typedef struct mc_inst {
    uint32_t opcode; // an index in the target's tables
    uint32_t operand_count;
    mc_operand *operands;
    const char *where; // in the input, for messages; NULL if it has no place there
} mc_inst;

static inline mc_operand mc_register_operand(mc_register reg) {
    return (mc_operand){.kind = MC_OPERAND_REGISTER, .reg = reg};
}

static inline mc_operand mc_integer_operand(int64_t value) {
    return (mc_operand){.kind = MC_OPERAND_INTEGER, .integer = value};
}

static inline mc_operand mc_float_operand(ieee_format format, uint64_t bits) {
    return (mc_operand){.kind = MC_OPERAND_FLOAT, .format = (uint8_t)format, .bits = bits};
}

static inline mc_operand mc_expr_operand(const mc_expr *expr) {
    return (mc_operand){.kind = MC_OPERAND_EXPR, .expr = expr};
}

#endif
