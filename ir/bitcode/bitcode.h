// Reading LLVM's bitcode, of versions 7 and later, whose names start with bc_. Errors go to diag_fail.
#ifndef IR_BITCODE_BITCODE_H
#define IR_BITCODE_BITCODE_H

#include "ir/function.h"

// Whether the bytes start as bitcode does, wrapped or not.
bool bc_is_bitcode(slice bytes);

// Fills in the module but for its functions' bodies. The bytes must outlast it.
void bc_read_module(ir_module *module, slice bytes);

// Gives a new function the blocks of `source`. No module is changed.
void bc_read_body(ir_function *function, const ir_global *source);

#endif
