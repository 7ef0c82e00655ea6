// Dominators by Lengauer and Tarjan's simple algorithm.
#include "support/graph.h"

static graph_edges reversed(graph_edges edges, uint32_t count, arena *a) {
    // While the lists are filled, first[b + 1] is the next free place in that of block b.
    uint32_t *first = arena_array(a, uint32_t, count + 2), *items = arena_array(a, uint32_t, edges.first[count]);
    for (uint32_t e = 0; e < edges.first[count]; e++)
        first[edges.items[e] + 2]++;
    for (uint32_t b = 2; b <= count; b++)
        first[b] += first[b - 1];
    for (uint32_t b = 0; b < count; b++)
        for (uint32_t e = edges.first[b]; e < edges.first[b + 1]; e++)
            items[first[edges.items[e] + 1]++] = b;
    return (graph_edges){first, items};
}

graph graph_of_successors(uint32_t block_count, graph_edges successors, arena *a) {
    return (graph){block_count, successors, .predecessors = reversed(successors, block_count, a)};
}

graph graph_of_predecessors(uint32_t block_count, graph_edges predecessors, arena *a) {
    return (graph){block_count, reversed(predecessors, block_count, a), .predecessors = predecessors};
}

// A reachable block. Vertices are numbered in depth-first order, and refer to each other by those numbers.
typedef struct vertex {
    uint32_t parent, next_edge;
    uint32_t semidominator, dominator;
    uint32_t ancestor, best;         // the forest of linked vertices, and the least semidominator on the way up
    uint32_t bucket, next_in_bucket; // the vertices whose semidominator this is
    uint32_t path;                   // the way back down while a path is compressed
    uint32_t subtree_size;
} vertex;

// Gives each reachable block its number in `numbers`.
static void search_depth_first(graph *cfg, vertex *vertices, uint32_t *numbers) {
    uint32_t count = 0;
    for (uint32_t current = GRAPH_NO_BLOCK, block = 0;;) {
        if (numbers[block] == GRAPH_NO_BLOCK) {
            vertices[count] = (vertex){.parent = current,
                                       .next_edge = cfg->successors.first[block],
                                       .semidominator = count,
                                       .ancestor = GRAPH_NO_BLOCK,
                                       .best = count,
                                       .bucket = GRAPH_NO_BLOCK,
                                       .subtree_size = 1};
            cfg->preorder[count] = block;
            numbers[block] = current = count++;
        }
        while (current != GRAPH_NO_BLOCK &&
               vertices[current].next_edge == cfg->successors.first[cfg->preorder[current] + 1])
            current = vertices[current].parent;
        if (current == GRAPH_NO_BLOCK)
            break;
        block = cfg->successors.items[vertices[current].next_edge++];
    }
    cfg->reachable_count = count;
}

// The vertex with the least semidominator between `v` and the root of its tree, the root left out.
static uint32_t evaluate(vertex *vertices, uint32_t v) {
    if (vertices[v].ancestor == GRAPH_NO_BLOCK)
        return v;
    uint32_t top = v;
    for (; vertices[vertices[top].ancestor].ancestor != GRAPH_NO_BLOCK; top = vertices[top].ancestor)
        vertices[vertices[top].ancestor].path = top;
    for (; top != v; top = vertices[top].path) {
        vertex *above = &vertices[top], *below = &vertices[above->path];
        if (vertices[above->best].semidominator < vertices[below->best].semidominator)
            below->best = above->best;
        below->ancestor = above->ancestor;
    }
    return vertices[v].best;
}

static void find_immediate_dominators(const graph *cfg, vertex *vertices, const uint32_t *numbers) {
    for (uint32_t w = cfg->reachable_count - 1; w > 0; w--) {
        vertex *current = &vertices[w], *parent = &vertices[current->parent];
        uint32_t block = cfg->preorder[w];
        for (uint32_t e = cfg->predecessors.first[block]; e < cfg->predecessors.first[block + 1]; e++) {
            uint32_t v = numbers[cfg->predecessors.items[e]];
            uint32_t candidate = v == GRAPH_NO_BLOCK ? w : vertices[evaluate(vertices, v)].semidominator;
            current->semidominator = MIN(current->semidominator, candidate);
        }
        current->next_in_bucket = vertices[current->semidominator].bucket;
        vertices[current->semidominator].bucket = w;
        current->ancestor = current->parent;

        for (uint32_t v = parent->bucket; v != GRAPH_NO_BLOCK; v = vertices[v].next_in_bucket) {
            uint32_t u = evaluate(vertices, v);
            vertices[v].dominator = vertices[u].semidominator < vertices[v].semidominator ? u : current->parent;
        }
        parent->bucket = GRAPH_NO_BLOCK;
    }
    for (uint32_t w = 1; w < cfg->reachable_count; w++)
        if (vertices[w].dominator != vertices[w].semidominator)
            vertices[w].dominator = vertices[vertices[w].dominator].dominator;
}

// Gives each subtree of the dominator tree a range of numbers. A dominator's vertex comes before those it dominates.
static void number_dominator_tree(graph *cfg, vertex *vertices) {
    for (uint32_t w = cfg->reachable_count - 1; w > 0; w--)
        vertices[vertices[w].dominator].subtree_size += vertices[w].subtree_size;
    cfg->enter[0] = 0;
    cfg->leave[0] = 1; // while the tree is walked, the next number to hand to a child
    for (uint32_t w = 1; w < cfg->reachable_count; w++) {
        uint32_t block = cfg->preorder[w], dominator = cfg->preorder[vertices[w].dominator];
        cfg->dominator[block] = dominator;
        cfg->enter[block] = cfg->leave[dominator];
        cfg->leave[block] = cfg->enter[block] + 1;
        cfg->leave[dominator] += vertices[w].subtree_size;
    }
}

void graph_find_dominators(graph *cfg, arena *a) {
    vertex *vertices = arena_alloc(a, cfg->block_count * sizeof *vertices);
    cfg->preorder = arena_array(a, uint32_t, cfg->block_count);
    cfg->dominator = arena_array(a, uint32_t, cfg->block_count);
    cfg->leave = arena_array(a, uint32_t, cfg->block_count);
    cfg->enter = arena_alloc(a, cfg->block_count * sizeof *cfg->enter);
    for (uint32_t b = 0; b < cfg->block_count; b++)
        cfg->enter[b] = GRAPH_NO_BLOCK;

    search_depth_first(cfg, vertices, cfg->enter); // which holds the vertex numbers until the last step
    find_immediate_dominators(cfg, vertices, cfg->enter);
    number_dominator_tree(cfg, vertices);
}
