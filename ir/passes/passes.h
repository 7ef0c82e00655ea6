// The passes that know no target.
#ifndef IR_PASSES_PASSES_H
#define IR_PASSES_PASSES_H

#include "ir/build.h"

// The function that a call names, if the call has just that function's types; otherwise NULL.
const ir_global *ir_direct_callee(const ir_value *call);

// Puts the bodies of functions in place of their calls: those that say `alwaysinline`, and if `is_optimising` also the
// small ones of libraries.
void ir_inline_calls(ir_function *function, bool is_optimising);

// Makes values of the allocas whose addresses never escape. All loads and stores must be of scalars or packed vectors
// of 1, 2, 4 or 8 bytes, and all addresses made by IR_PTRADD.
void ir_promote_allocas(ir_function *function);

#endif
