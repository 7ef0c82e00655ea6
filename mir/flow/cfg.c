// The edges of a machine function's control-flow graph.
#include "mir/flow/cfg.h"

const mir_instr *mir_last_real_instr(const mir_function *function, const mir_block *block) {
    if (!block->last || !mir_is_meta(function, block->last))
        return block->last;
    const mir_instr *last = NULL;
    mir_for_each_instr (instr, block)
        if (!mir_is_meta(function, instr))
            last = instr;
    return last;
}

bool mir_falls_through(const mir_function *function, const mir_block *block) {
    const mir_block *next = mir_next_block(function, block);
    const mir_instr *last = mir_last_real_instr(function, block);
    unsigned flags = last ? mir_opcode_of(function, last)->flags : 0;
    if (!next || flags & MIR_IS_BARRIER)
        return false;
    if (flags & MIR_IS_TERMINATOR || !block->lists_successors)
        return true;
    // Only the list shows that a block ends in something like a call that doesn't return.
    return block->listed.count > 0;
}

typedef VECTOR(uint32_t) index_list;

static void add_successor(arena *a, index_list *edges, uint32_t *last_source, uint32_t from, uint32_t to) {
    if (last_source[to] != from + 1)
        vector_push(a, edges, to);
    last_source[to] = from + 1;
}

static graph_edges find_successors(const mir_function *function) {
    arena *a = function->arena;
    uint32_t count = function->blocks.count;
    uint32_t *first = arena_array(a, uint32_t, count + 1), *last_source = arena_array(a, uint32_t, count);
    index_list edges = {.items = arena_array(a, uint32_t, count), .capacity = count};
    mir_for_each_block (block, function) {
        for (const mir_instr *instr = block->first_branch; instr; instr = instr->next)
            for (uint32_t i = 0; i < instr->operand_count && instr->opcode != MIR_OPCODE_PHI; i++)
                if (instr->operands[i].kind == MIR_OPERAND_BLOCK)
                    add_successor(a, &edges, last_source, block->index, instr->operands[i].block->index);
        if (mir_falls_through(function, block))
            add_successor(a, &edges, last_source, block->index, block->index + 1);
        first[block->index + 1] = edges.count;
    }
    return (graph_edges){first, edges.items};
}

graph mir_build_cfg(const mir_function *function) {
    return graph_of_successors(function->blocks.count, find_successors(function), function->arena);
}

const graph *mir_dominators(mir_function *function) {
    if (!function->cfg.block_count) {
        function->cfg = mir_build_cfg(function);
        graph_find_dominators(&function->cfg, function->arena);
    }
    return &function->cfg;
}
