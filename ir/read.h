// Reading LLVM IR, as text or as bitcode: a module at once, and then each function when it is wanted.
#ifndef IR_READ_H
#define IR_READ_H

#include "ir/fold.h"

bool ir_is_bitcode(slice input);

// Whether a text whose first line, comments aside, is this one looks like IR.
bool ir_starts_text(slice line);

// `input` is bitcode, or a text that is a source of `d` and ends in a newline; it must outlast the module. The module
// is not yet laid out. The first error goes to diag_fail.
ir_module *ir_read_module(const char *name, slice input, arena *a, diag *d);

// The checked body of a function that is defined in a module which is laid out. It may be called on any thread.
// Its values are numbered from `first_id`. `oracle` may be NULL.
ir_function *ir_read_function(const ir_global *global, uint32_t first_id, const ir_oracle *oracle, arena *a, diag *d);

#endif
