// The rules of SSA form, as the checker's own pass uses them. A use that follows its definition in the same block or in
// the entry block is settled on the way. Dominators are found only if some use is left open, or there is a PHI.
#ifndef MIR_CHECK_CHECK_SSA_H
#define MIR_CHECK_CHECK_SSA_H

#include "mir/function.h"

typedef struct mir_open_operand {
    const mir_operand *operand; // a use, or a definition that is not the first
    uint32_t block;
} mir_open_operand;

typedef struct mir_ssa_notes {
    uint32_t *defined_in; // by register: 0, or 1 + a block's index. NULL if no notes are being taken
    VECTOR(mir_open_operand) open;
} mir_ssa_notes;

mir_ssa_notes mir_begin_ssa_notes(const mir_function *function);

// `here` is 1 + the index of the use's block.
static inline bool mir_is_settled_use(const uint32_t *defined_in, uint32_t reg, uint32_t here) {
    const uint32_t entry = 1;
    return defined_in[reg] == here || defined_in[reg] == entry;
}

// Instructions must come in the order of the layout.
void mir_take_ssa_notes(const mir_function *function, mir_ssa_notes *notes, const mir_instr *instr, uint32_t here);

// For a function that is otherwise valid. It takes the notes itself if none were taken.
void mir_check_ssa(mir_function *function, mir_ssa_notes *notes);

#endif
