// Reading the LLVM IR module that heads a MIR file. Function bodies are skimmed, not parsed.
#ifndef MIR_IR_IR_H
#define MIR_IR_IR_H

#include "mir/module.h"

// Fills in the module from its `ir_text`. The first error goes to diag_fail.
void mir_ir_read_module(mir_module *module);

// Takes "!7" or "!DILocation(...)" from the start of `*line`, which ends in a newline. The module is not changed.
const mir_node *mir_ir_read_location(const mir_module *module, slice *line, arena *a, diag *d);

// The bits of a float as the IR writes it. One that the format cannot hold exactly is an error.
uint64_t mir_ir_read_float(slice text, ieee_format format, diag *d);

// The end of the string whose opening quote is at `quote`.
const char *mir_ir_string_end(const char *quote, diag *d);

// The bytes that a string stands for, given what is between its quotes.
slice mir_ir_unescape(slice text, arena *a);

// The labels of the blocks whose branch has an !llvm.loop that forbids unrolling, as the keys of a map.
map mir_ir_find_rolled_latches(const mir_module *module, const mir_global *function, arena *a);

// How an IR block ends.
typedef struct mir_ir_block {
    bool returns;
} mir_ir_block;

typedef struct mir_ir_body {
    map blocks;
    const mir_ir_block *unlabelled_entry;
    bool has_unreachable;
} mir_ir_body;

// This goes over the whole body again, so it is for the few functions that need it.
mir_ir_body mir_ir_read_body(const mir_global *function, arena *a);

// NULL if the body has no such block.
const mir_ir_block *mir_ir_find_block(const mir_ir_body *body, slice name);

#endif
