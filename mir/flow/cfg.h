// The control-flow graph, dominators and loops. Nothing here recurses, and all of it is near linear in the graph.
#ifndef MIR_FLOW_CFG_H
#define MIR_FLOW_CFG_H

#include "mir/function.h"

#define MIR_NO_BLOCK UINT32_MAX

// For each block, a list of blocks: those of block b are items[first[b]] up to items[first[b + 1]].
typedef struct mir_edges {
    uint32_t *first;
    uint32_t *items;
} mir_edges;

// Blocks go by their index. An edge is listed once, however many branches take it.
typedef struct mir_cfg {
    uint32_t block_count;
    mir_edges successors, predecessors;

    // Set by mir_find_dominators.
    uint32_t reachable_count;
    uint32_t *preorder;      // the reachable blocks, each after its dominators
    uint32_t *enter, *leave; // a block dominates those whose `enter` is in [enter, leave); MIR_NO_BLOCK if unreachable
} mir_cfg;

// The last instruction that stands for machine code, or NULL.
const mir_instr *mir_last_real_instr(const mir_function *function, const mir_block *block);

// Whether control can pass from the block's end to the next block.
bool mir_falls_through(const mir_function *function, const mir_block *block);

// The edges come from the branches themselves, so a stale `successors:` line does no harm.
mir_cfg mir_build_cfg(const mir_function *function);

void mir_find_dominators(mir_cfg *cfg, arena *a);

static inline bool mir_is_reachable(const mir_cfg *cfg, uint32_t block) {
    return cfg->enter[block] != MIR_NO_BLOCK;
}

// Both blocks must be reachable. A block dominates itself.
static inline bool mir_dominates(const mir_cfg *cfg, uint32_t above, uint32_t below) {
    return cfg->enter[above] <= cfg->enter[below] && cfg->enter[below] < cfg->leave[above];
}

// Marks the headers of the loops whose IR asks not to be unrolled.
void mir_find_rolled_loops(mir_function *function);

#endif
