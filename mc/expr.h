// Symbols, and the expressions that operands, initialisers and directives make of them.
#ifndef MC_EXPR_H
#define MC_EXPR_H

#include <stdint.h>

#include "support/memory/arena.h"

typedef enum mc_definition {
    MC_UNDEFINED,
    MC_LABEL,         // `value` is an offset in `section`
    MC_ABSOLUTE,      // `value` is a plain number
    MC_VARIABLE,      // stands for `variable`; finishing the object makes it a label or a number where it can
    MC_COMMON,        // `value` is its alignment
    MC_TARGET_COMMON, // the same, in memory of the target's own, such as AMDGPU's LDS
} mc_definition;

// These three have ELF's numbers. A symbol that is undefined or common is global even if nothing says so.
typedef enum mc_binding { MC_LOCAL, MC_GLOBAL, MC_WEAK, MC_UNIQUE = 10 } mc_binding;
typedef enum mc_visibility { MC_DEFAULT, MC_INTERNAL, MC_HIDDEN, MC_PROTECTED } mc_visibility;
typedef enum mc_symbol_type {
    MC_TYPE_NONE,
    MC_TYPE_OBJECT,
    MC_TYPE_FUNCTION,
    MC_TYPE_SECTION,
    MC_TYPE_FILE,
    MC_TYPE_TLS = 6,
    MC_TYPE_FIRST_OF_SYSTEM = 10,
} mc_symbol_type;

// Its name is as the output spells it. A target that only writes text needs no more than that.
typedef struct mc_symbol {
    slice name;
    struct mc_section *section;
    uint64_t value, size;
    const struct mc_expr *variable;
    struct mc_evaluation *evaluation; // what was last worked out of `variable`
    const char *where;                // in the source, for a message; may be NULL
    uint32_t index;                   // in mc_object.symbols
    uint32_t caller;                  // of the line that made it a variable; in mc_object.callers
    uint8_t definition, binding, type, visibility;
    bool has_binding : 1;    // a directive gave it one
    bool is_temporary : 1;   // a label such as .L1, which a file leaves out unless it is made global
    bool is_redefinable : 1; // by another .set
    bool is_referenced : 1;  // an expression holds it, so another .set makes a new symbol
    bool is_replaced : 1;    // by such a new symbol
} mc_symbol;

typedef enum mc_expr_kind {
    MC_EXPR_CONSTANT,
    MC_EXPR_SYMBOL,
    MC_EXPR_ADD, // of a constant
    MC_EXPR_UNARY,
    MC_EXPR_BINARY,
    MC_EXPR_CALL,
} mc_expr_kind;

// Which of a symbol's addresses is meant. A target numbers its own, such as @rel32@lo, from the last.
typedef enum mc_variant { MC_VARIANT_NONE, MC_VARIANT_GENERIC, MC_VARIANT_FIRST_OF_TARGET } mc_variant;

// All work on 64 bits. Comparisons are signed and give -1 for true; MC_SHIFT_RIGHT shifts zeros in.
typedef enum mc_operator {
    MC_NEGATE,
    MC_COMPLEMENT,
    MC_NOT,
    MC_PLUS,
    MC_MINUS,
    MC_MULTIPLY,
    MC_DIVIDE,
    MC_REMAINDER,
    MC_SHIFT_LEFT,
    MC_SHIFT_RIGHT,
    MC_SHIFT_RIGHT_SIGNED,
    MC_AND,
    MC_OR,
    MC_OR_NOT,
    MC_XOR,
    MC_EQUAL,
    MC_NOT_EQUAL,
    MC_LESS,
    MC_LESS_OR_EQUAL,
    MC_GREATER,
    MC_GREATER_OR_EQUAL,
    MC_LOGICAL_AND,
    MC_LOGICAL_OR,
} mc_operator;

// A function that a target adds to expressions. `apply` gets the object's `target_data`, and is false for arguments
// that have no result.
typedef struct mc_function {
    char name[16];
    uint32_t least, most; // arguments
    bool (*apply)(const void *target_data, const int64_t *arguments, uint32_t count, int64_t *result);
} mc_function;

typedef struct mc_expr {
    uint8_t kind;    // an mc_expr_kind
    uint8_t variant; // of a symbol
    uint8_t op;      // an mc_operator
    uint16_t depth;  // of the tree below it
    uint16_t argument_count;
    union {
        const mc_symbol *symbol;
        const struct mc_expr *base; // of a sum; the only or the left operand of an operator
        const mc_function *function;
    };
    union {
        int64_t value; // a constant, or what a sum adds
        const struct mc_expr *right;
        const struct mc_expr *const *arguments;
    };
} mc_expr;

const mc_expr *mc_constant(arena *a, int64_t value);
const mc_expr *mc_reference(arena *a, const mc_symbol *symbol, unsigned variant);

// Adding 0 gives `base` itself.
const mc_expr *mc_add(arena *a, const mc_expr *base, int64_t addend);

const mc_expr *mc_unary(arena *a, mc_operator op, const mc_expr *operand);
const mc_expr *mc_binary(arena *a, mc_operator op, const mc_expr *left, const mc_expr *right);

// The arguments are copied.
const mc_expr *mc_call(arena *a, const mc_function *function, const mc_expr *const *arguments, uint16_t count);

// False for a division by zero. A unary operator ignores `right`.
bool mc_operate(mc_operator op, int64_t left, int64_t right, int64_t *result);

// An expression as `symbol@variant - subtracted + addend`.
typedef struct mc_value {
    const mc_symbol *symbol; // NULL for a plain number
    int64_t addend;
    const mc_symbol *subtracted;
    uint8_t variant;
} mc_value;

// For an expression of constants, one symbol and mc_add alone. mc/object.h evaluates the others.
mc_value mc_evaluate(const mc_expr *expr);

#endif
