// Filling in the operands of inline assembly.
#ifndef LOWER_INLINE_ASM_H
#define LOWER_INLINE_ASM_H

#include "mir/inline_asm.h"
#include "support/memory/buffer.h"

// How a target writes what the text refers to. The functions write to the same buffer as the text goes to.
typedef struct lower_asm_writer {
    const char *comment, *private_prefix;
    void (*write_operand)(void *user, const mir_operand *operand);
    // False if the target has no way to write a group as an address.
    bool (*write_memory)(void *user, const mir_asm_group *group);
    // A number that no other instruction has. `is_first` for the instruction's first mention of it.
    void (*write_unique_id)(void *user, bool is_first);
} lower_asm_writer;

// The instruction has been checked. False after an error.
bool lower_substitute(const lower_asm_writer *writer, void *user, mir_function *function, mir_instr *instr,
                      buffer *out);

#endif
