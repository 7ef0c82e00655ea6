// Keeping a function's blocks, their predecessors and their PHIs in step with its branches.
#include "ir/function.h"

#define UNSEEN UINT32_MAX

// Fills `order` from the back. Later targets are visited first, which leaves blocks much in the order of the source.
// A block's index counts the targets that are left to visit.
static uint32_t order_blocks(ir_function *function, ir_block **order) {
    uint32_t count = function->blocks.count, start = count, depth = 0;
    for (uint32_t i = 0; i < count; i++)
        function->blocks.items[i]->index = UNSEEN;
    ir_block **stack = order; // a block is on the stack or in the order, never both
    stack[depth++] = function->blocks.items[0];
    stack[0]->index = ir_target_count(stack[0]->last);
    while (depth) {
        ir_block *block = stack[depth - 1];
        if (!block->index) {
            depth--;
            order[--start] = block;
            continue;
        }
        ir_block *target = block->last->targets[--block->index];
        if (target->index == UNSEEN) {
            target->index = ir_target_count(target->last);
            stack[depth++] = target;
        }
    }
    return start;
}

static graph_edges find_successors(ir_function *function) {
    arena *a = function->arena;
    uint32_t *first = arena_array(a, uint32_t, function->blocks.count + 1);
    uint32_t *last_source = arena_array(a, uint32_t, function->blocks.count);
    VECTOR(uint32_t) edges = {0};
    vector_reserve(a, &edges, (size_t)2 * function->blocks.count);
    ir_for_each_block (block, function) {
        for (uint32_t i = 0; i < ir_target_count(block->last); i++) {
            uint32_t target = block->last->targets[i]->index;
            if (last_source[target] != block->index + 1)
                vector_push(a, &edges, target);
            last_source[target] = block->index + 1;
        }
        first[block->index + 1] = edges.count;
    }
    return (graph_edges){first, edges.items};
}

// The old predecessors have their place in that list as their mark.
static uint32_t old_place(const ir_block *block, const ir_block *predecessor) {
    while (predecessor->mark >= block->predecessors.count ||
           block->predecessors.items[predecessor->mark] != predecessor)
        predecessor = predecessor->origin;
    return predecessor->mark;
}

static void realign_phis(ir_function *function, ir_block *block, ir_block **predecessors, uint32_t count) {
    for (uint32_t i = 0; i < block->predecessors.count; i++)
        block->predecessors.items[i]->mark = i;
    ir_for_each_phi (phi, block) {
        ir_value **operands = arena_alloc(function->arena, count * sizeof(ir_value *));
        for (uint32_t i = 0; i < count; i++)
            operands[i] = phi->operands[old_place(block, predecessors[i])];
        phi->operands = operands;
        phi->operand_count = count;
    }
}

static void update_predecessors(ir_function *function, ir_block *block) {
    const graph_edges *edges = &function->cfg.predecessors;
    const uint32_t *indices = edges->items + edges->first[block->index];
    uint32_t count = edges->first[block->index + 1] - edges->first[block->index], same = 0;
    while (same < MIN(count, block->predecessors.count) &&
           block->predecessors.items[same] == function->blocks.items[indices[same]])
        same++;
    if (same == count && same == block->predecessors.count)
        return;
    ir_block **predecessors = arena_alloc(function->arena, count * sizeof(ir_block *));
    for (uint32_t i = 0; i < count; i++)
        predecessors[i] = function->blocks.items[indices[i]];
    if (block->predecessors.count) // or it has just been read, and ir_verify aligns its PHIs
        realign_phis(function, block, predecessors, count);
    block->predecessors.items = predecessors;
    block->predecessors.count = block->predecessors.capacity = count;
}

void ir_update_cfg(ir_function *function) {
    ir_block **order = arena_alloc(function->arena, function->blocks.count * sizeof(ir_block *));
    uint32_t start = order_blocks(function, order);
    function->blocks.items = order + start;
    function->blocks.capacity = function->blocks.count -= start;
    for (uint32_t i = 0; i < function->blocks.count; i++)
        function->blocks.items[i]->index = i;

    function->cfg = graph_of_successors(function->blocks.count, find_successors(function), function->arena);
    ir_for_each_block (block, function)
        update_predecessors(function, block);
    ir_for_each_block (block, function)
        block->origin = NULL;
}

const graph *ir_dominators(ir_function *function) {
    if (!function->cfg.enter)
        graph_find_dominators(&function->cfg, function->arena);
    return &function->cfg;
}

// The successors go on listing the absorbed block. It has become the origin of the one that absorbs it, for
// ir_update_cfg to go by.
static void absorb(ir_block *block, ir_value **link, ir_block *next) {
    ir_value *first = next->first;
    for (; first->op == IR_PHI; first = first->next)
        ir_replace(first, first->operands[0]);
    *link = first;
    block->last = next->last;
    block->origin = next;
    next->first = NULL;
}

void ir_merge_blocks(ir_function *function) {
    bool has_merged = false;
    ir_for_each_block (block, function) {
        for (ir_value **link = &block->first; *link;) {
            ir_value *value = *link;
            if (value->op == IR_JUMP && value->targets[0]->predecessors.count == 1) {
                absorb(block, link, value->targets[0]);
                has_merged = true;
            } else {
                value->block = block;
                ir_resolve_operands(value);
                link = &value->next;
            }
        }
    }
    if (!has_merged)
        return;
    ir_update_cfg(function);
    ir_for_each_block (block, function)
        ir_for_each_phi (phi, block)
            ir_resolve_operands(phi);
}
