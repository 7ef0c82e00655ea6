// Reading LLVM IR as text, the language of .ll files, whose names start with ll_. Reading a module only skims its
// functions' bodies; each is parsed when it is wanted.
#ifndef IR_TEXT_TEXT_H
#define IR_TEXT_TEXT_H

#include "ir/module.h"
#include "support/memory/buffer.h"

// Fills in the module from its `ir_text`. The first error goes to diag_fail.
void ll_read_module(ir_module *module);

struct ir_function;

// Gives a new function the blocks of `source`, whose positions then count from `position_base`. No module is changed.
void ll_read_body(struct ir_function *function, const ir_global *source, uint32_t position_base);

// Takes "!7" or "!DILocation(...)" from the start of `*line`, which ends in a newline. The module is not changed.
const ir_node *ll_read_location(const ir_module *module, slice *line, arena *a, diag *d);

// The bits of a float as the IR writes it. One that the format cannot hold exactly is an error.
uint64_t ll_read_float(slice text, ieee_format format, diag *d);

// The end of the string whose opening quote is at `quote`.
const char *ll_string_end(const char *quote, diag *d);

// Prints a module whose functions have stubs for bodies, with two spaces before each line.
void ll_print_module(const ir_module *module, buffer *out);

// A name with its sigil, a float with its type, and a node: "!7", or all of one that has no number.
void ll_print_name(buffer *out, char sigil, slice name, bool is_unnamed);
void ll_print_float(buffer *out, ieee_format format, uint64_t bits);
void ll_print_location(buffer *out, const ir_node *location);

// The bytes that a string stands for, given what is between its quotes.
slice ll_unescape(slice text, arena *a);

// The labels of the blocks whose branch has an !llvm.loop that forbids unrolling, as the keys of a map.
map ll_find_rolled_latches(const ir_module *module, const ir_global *function, arena *a);

// How an IR block ends.
typedef struct ll_block_end {
    bool returns;
} ll_block_end;

typedef struct ll_block_ends {
    map blocks;
    const ll_block_end *unlabelled_entry;
    bool has_unreachable;
} ll_block_ends;

// This goes over the whole body again, so it is for the few functions that need it.
ll_block_ends ll_read_block_ends(const ir_global *function, arena *a);

// NULL if the body has no such block.
const ll_block_end *ll_find_block_end(const ll_block_ends *body, slice name);

#endif
