// Printing MIR that reads back as the same module. What the model doesn't keep is left out: instruction flags, memory
// operands, branch probabilities and the descriptions of variables.
#ifndef MIR_PRINT_PRINT_H
#define MIR_PRINT_PRINT_H

#include "mir/function.h"
#include "support/memory/buffer.h"

// The first document: the IR as it was read, or for a module that was built or selected, IR with stubs for bodies.
void mir_print_module(const mir_module *module, buffer *out);

// One function's document. The function need not be valid.
void mir_print_function(const mir_function *function, buffer *out);

#endif
