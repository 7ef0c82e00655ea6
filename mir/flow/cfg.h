// A machine function's control-flow graph, and its loops.
#ifndef MIR_FLOW_CFG_H
#define MIR_FLOW_CFG_H

#include "mir/function.h"

// The last instruction that stands for machine code, or NULL.
const mir_instr *mir_last_real_instr(const mir_function *function, const mir_block *block);

// Whether control can pass from the block's end to the next block.
bool mir_falls_through(const mir_function *function, const mir_block *block);

// Blocks go by their index, and an edge is listed once, however many branches take it.
// The edges come from the branches themselves, so a stale `successors:` line does no harm.
graph mir_build_cfg(const mir_function *function);

// The same with its dominators. It is kept until the function is checked again, since no later pass changes an edge.
const graph *mir_dominators(mir_function *function);

// Marks the headers of the loops whose IR asks not to be unrolled.
void mir_find_rolled_loops(mir_function *function);

#endif
