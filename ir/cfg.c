// Keeping a function's blocks, their predecessors and their PHIs in step with its branches.
#include "ir/function.h"

#define UNSEEN UINT32_MAX

// Fills `order` from the back. Later targets are visited first, which leaves blocks much in the order of the source.
// A block's index counts the targets that are left to visit, and its mark the edges that lead to it.
static uint32_t order_blocks(ir_function *function, ir_block **order) {
    uint32_t count = function->blocks.count, start = count, depth = 0;
    for (uint32_t i = 0; i < count; i++) {
        function->blocks.items[i]->index = UNSEEN;
        function->blocks.items[i]->mark = 0;
    }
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
        target->mark++;
        if (target->index == UNSEEN) {
            target->index = ir_target_count(target->last);
            stack[depth++] = target;
        }
    }
    return start;
}

// By the blocks' indices, which it sets.
static ir_blocks *find_predecessors(const ir_function *function) {
    ir_blocks *lists = arena_alloc(function->arena, function->blocks.count * sizeof *lists);
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        ir_block *block = function->blocks.items[i];
        block->index = i;
        lists[i] = (ir_blocks){arena_alloc(function->arena, block->mark * sizeof(ir_block *)), 0, block->mark};
    }
    ir_for_each_block (block, function) {
        for (uint32_t i = 0, count = ir_target_count(block->last); i < count; i++) {
            ir_blocks *list = &lists[block->last->targets[i]->index];
            if (!list->count || vector_last(list) != block)
                list->items[list->count++] = block;
        }
    }
    return lists;
}

// The old predecessors have their place in that list as their mark.
static uint32_t old_place(const ir_block *block, const ir_block *predecessor) {
    while (predecessor->mark >= block->predecessors.count ||
           block->predecessors.items[predecessor->mark] != predecessor)
        predecessor = predecessor->origin;
    return predecessor->mark;
}

static void realign_phis(ir_function *function, ir_block *block, ir_blocks predecessors) {
    if (predecessors.count == block->predecessors.count &&
        !memcmp(predecessors.items, block->predecessors.items, predecessors.count * sizeof(ir_block *)))
        return;
    for (uint32_t i = 0; i < block->predecessors.count; i++)
        block->predecessors.items[i]->mark = i;
    ir_for_each_phi (phi, block) {
        ir_value **operands = arena_alloc(function->arena, predecessors.count * sizeof(ir_value *));
        for (uint32_t i = 0; i < predecessors.count; i++)
            operands[i] = phi->operands[old_place(block, predecessors.items[i])];
        phi->operands = operands;
        phi->operand_count = predecessors.count;
    }
}

void ir_update_cfg(ir_function *function) {
    ir_block **order = arena_alloc(function->arena, function->blocks.count * sizeof(ir_block *));
    uint32_t start = order_blocks(function, order);
    function->blocks.items = order + start;
    function->blocks.capacity = function->blocks.count -= start;
    function->cfg.block_count = 0;

    const ir_blocks *predecessors = find_predecessors(function);
    ir_for_each_block (block, function) {
        // A block that has just been read has none yet, and ir_verify aligns its PHIs.
        if (block->predecessors.count && block->first->op == IR_PHI)
            realign_phis(function, block, predecessors[block->index]);
        block->predecessors = predecessors[block->index];
    }
    ir_for_each_block (block, function)
        block->origin = NULL;
}

static graph_edges list_predecessors(const ir_function *function) {
    uint32_t *first = arena_alloc(function->arena, (function->blocks.count + 1) * sizeof *first);
    first[0] = 0;
    for (uint32_t i = 0; i < function->blocks.count; i++)
        first[i + 1] = first[i] + function->blocks.items[i]->predecessors.count;
    uint32_t *items = arena_alloc(function->arena, first[function->blocks.count] * sizeof *items), *next = items;
    ir_for_each_block (block, function)
        for (uint32_t i = 0; i < block->predecessors.count; i++)
            *next++ = block->predecessors.items[i]->index;
    return (graph_edges){first, items};
}

const graph *ir_dominators(ir_function *function) {
    if (!function->cfg.block_count) {
        function->cfg = graph_of_predecessors(function->blocks.count, list_predecessors(function), function->arena);
        graph_find_dominators(&function->cfg, function->arena);
    }
    return &function->cfg;
}

// In reverse postorder a block that can be absorbed comes right after its predecessor.
void ir_chain_blocks(ir_function *function) {
    ir_block *head = function->blocks.items[0];
    uint32_t count = function->blocks.count;
    function->blocks.count = 1;
    function->cfg.block_count = 0;
    for (uint32_t i = 1; i < count; i++) {
        ir_block *block = function->blocks.items[i];
        if (head->last->op == IR_JUMP && head->last->targets[0] == block && block->predecessors.count == 1) {
            head->last->next = block->first;
            head->last = block->last;
            block->index = head->index;
        } else {
            block->index = function->blocks.count;
            function->blocks.items[function->blocks.count++] = head = block;
        }
    }
    ir_for_each_block (block, function)
        vector_for_each (predecessor, &block->predecessors)
            *predecessor = function->blocks.items[(*predecessor)->index];
}
