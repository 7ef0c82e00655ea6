// Initialisers as expressions and as bytes, laid out as the module's data layout says.
#ifndef LOWER_DATA_H
#define LOWER_DATA_H

#include "mc/expr.h"
#include "mir/module.h"

// The most bytes of one variable that are ever spelt out. Zeros at its end don't count.
enum { LOWER_LARGEST_INITIALISER = 1 << 30, LOWER_LARGEST_SPLAT = 1 << 20 };

// What the names in an initialiser stand for.
typedef struct lower_addresses {
    const mir_module *module;
    const mc_symbol *symbols; // by the globals' indices
    // The null pointer of an address space, for a target that writes objects; those can also hold the distance between
    // two addresses. NULL for one whose loader turns addresses into generic ones.
    int64_t (*null_in)(uint32_t address_space);
} lower_addresses;

// A number or an address, and how many of its low bits count.
typedef struct lower_scalar {
    const mc_expr *expr;
    unsigned bits;
} lower_scalar;

// Bytes that the loader fills in with the low `size` bytes of an expression.
typedef struct lower_fixup {
    uint64_t offset;
    uint32_t size;
    const mc_expr *expr;
} lower_fixup;

typedef struct lower_data {
    VECTOR(uint8_t) bytes;      // up to the last that is not zero
    VECTOR(lower_fixup) fixups; // in order
} lower_data;

// Both work on `variable`'s initialiser, in the arena `a`. What no loader can compute goes to diag_fail.
lower_scalar lower_initial_value(const lower_addresses *addresses, const ir_global *variable, arena *a);
lower_data lower_initial_data(const lower_addresses *addresses, const ir_global *variable, arena *a);

#endif
