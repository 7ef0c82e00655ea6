// Control-flow graphs over numbered blocks, and their dominators. Nothing here recurses, and all of it is near linear.
#ifndef SUPPORT_GRAPH_H
#define SUPPORT_GRAPH_H

#include "support/memory/arena.h"

#define GRAPH_NO_BLOCK UINT32_MAX

// For each block, a list of blocks: those of block b are items[first[b]] up to items[first[b + 1]].
typedef struct graph_edges {
    uint32_t *first;
    uint32_t *items;
} graph_edges;

// Block 0 is the entry.
typedef struct graph {
    uint32_t block_count;
    graph_edges successors, predecessors;

    // Set by graph_find_dominators.
    uint32_t reachable_count;
    uint32_t *preorder;  // the reachable blocks, each after its dominators
    uint32_t *dominator; // the immediate one, of each reachable block but the entry
    uint32_t *enter,
        *leave; // a block dominates those whose `enter` is in [enter, leave); GRAPH_NO_BLOCK if unreachable
} graph;

graph graph_of_successors(uint32_t block_count, graph_edges successors, arena *a);
graph graph_of_predecessors(uint32_t block_count, graph_edges predecessors, arena *a);

void graph_find_dominators(graph *cfg, arena *a);

static inline bool graph_is_reachable(const graph *cfg, uint32_t block) {
    return cfg->enter[block] != GRAPH_NO_BLOCK;
}

// Both blocks must be reachable. A block dominates itself.
static inline bool graph_dominates(const graph *cfg, uint32_t above, uint32_t below) {
    return cfg->enter[above] <= cfg->enter[below] && cfg->enter[below] < cfg->leave[above];
}

#endif
