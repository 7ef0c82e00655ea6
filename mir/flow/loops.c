// Natural loops, found to carry the IR's "don't unroll" hints over to machine blocks.
#include "ir/text/text.h"
#include "mir/flow/cfg.h"

typedef struct loop_finder {
    graph cfg;
    arena *arena;
    uint32_t *innermost; // each block's loop, by its header; GRAPH_NO_BLOCK if it is in none so far
    uint32_t *enclosing; // a union-find forest: towards the header of the outermost loop found so far
    VECTOR(uint32_t) pending;
} loop_finder;

static uint32_t outermost(loop_finder *f, uint32_t block) {
    while (f->enclosing[block] != block)
        block = f->enclosing[block] = f->enclosing[f->enclosing[block]];
    return block;
}

// Those of the block's predecessors that the header dominates: for the header itself, its back edges.
static void push_predecessors(loop_finder *f, uint32_t header, uint32_t block) {
    const graph_edges *edges = &f->cfg.predecessors;
    for (uint32_t e = edges->first[block]; e < edges->first[block + 1]; e++)
        if (graph_is_reachable(&f->cfg, edges->items[e]) && graph_dominates(&f->cfg, header, edges->items[e]))
            vector_push(f->arena, &f->pending, edges->items[e]);
}

// Walks back from the back edges, stepping over inner loops by way of their headers.
static void find_loop(loop_finder *f, uint32_t header) {
    push_predecessors(f, header, header);
    if (f->pending.count)
        f->innermost[header] = header;
    while (f->pending.count) {
        uint32_t block = outermost(f, vector_pop(&f->pending));
        if (block == header)
            continue;
        if (f->innermost[block] == GRAPH_NO_BLOCK)
            f->innermost[block] = header;
        f->enclosing[block] = header;
        push_predecessors(f, header, block);
    }
}

static const uint32_t *find_innermost_loops(loop_finder *f) {
    f->innermost = arena_array(f->arena, uint32_t, f->cfg.block_count);
    f->enclosing = arena_array(f->arena, uint32_t, f->cfg.block_count);
    for (uint32_t b = 0; b < f->cfg.block_count; b++) {
        f->innermost[b] = GRAPH_NO_BLOCK;
        f->enclosing[b] = b;
    }
    for (uint32_t i = f->cfg.reachable_count; i-- > 0;)
        find_loop(f, f->cfg.preorder[i]);
    return f->innermost;
}

// The hint is on the branch that ends a latch: a block of the loop itself, not an inner one, that goes to the header.
void mir_find_rolled_loops(mir_function *function) {
    if (!function->branches_back || !function->global->ir_body.size || function->module->ir->has_bodies)
        return;
    map latches = ll_find_rolled_latches(function->module->ir, function->global, function->arena);
    if (!map_first(&latches))
        return;
    loop_finder f = {.cfg = *mir_dominators(function), .arena = function->arena};
    const uint32_t *innermost = find_innermost_loops(&f);

    mir_for_each_block (block, function) {
        if (innermost[block->index] == GRAPH_NO_BLOCK || !map_get(&latches, block->ir_name))
            continue;
        for (uint32_t e = f.cfg.successors.first[block->index]; e < f.cfg.successors.first[block->index + 1]; e++)
            if (f.cfg.successors.items[e] == innermost[block->index])
                function->blocks.items[innermost[block->index]]->must_not_be_unrolled = true;
    }
}
