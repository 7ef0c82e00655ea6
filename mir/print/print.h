// Printing MIR that reads back as the same module. What the model doesn't keep is left out: instruction flags, memory
// operands, branch probabilities and the descriptions of variables.
#ifndef MIR_PRINT_PRINT_H
#define MIR_PRINT_PRINT_H

#include "mir/function.h"
#include "support/memory/buffer.h"

// The first document: the IR as it was read, or for a module that was built, IR with stubs for bodies.
void mir_print_module(const mir_module *module, buffer *out);

// One function's document. The function need not be valid.
void mir_print_function(const mir_function *function, buffer *out);

// For the printer's own parts.

// A name after its sigil, in quotes if it needs them.
void mir_print_name(buffer *out, char sigil, slice name, bool is_unnamed);
void mir_print_float(buffer *out, ieee_format format, uint64_t bits);
void mir_print_node(buffer *out, const ir_node *node);

#endif
