// The rules of SSA form: each PHI has a value for each predecessor, and each definition dominates its uses.
#include "ir/verify.h"

// PHIs

static COLD _Noreturn void fail_missing_value(const ir_function *function, const ir_value *phi, const ir_block *from) {
    const char *branch = ir_token_at(function->module, from->last->position).data;
    diag_source *source = diag_source_of(function->diag, branch);
    uint32_t line, column;
    if (!source)
        ir_fail(function, phi, "this 'phi' has no value for the branch that is instruction %u",
                from->last->position & ~IR_IN_BITCODE);
    diag_locate(source, branch, &line, &column);
    ir_fail(function, phi, "this 'phi' has no value for the branch on line %u", line);
}

static COLD _Noreturn void fail_misplaced(const ir_function *function, const ir_value *phi) {
    ir_fail(function, phi, "a 'phi' must come before the other instructions of its block, and not in the entry block");
}

// The predecessors have their places as their marks.
static void align_phi(ir_function *function, const ir_block *block, ir_value *phi) {
    uint32_t count = block->predecessors.count;
    if (!count)
        fail_misplaced(function, phi);
    ir_value *only = NULL, **operands = count == 1 ? &only : arena_array(function->arena, ir_value *, count);
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        const ir_block *from = phi->incoming[i];
        if (from->mark < count && block->predecessors.items[from->mark] == from)
            operands[from->mark] = phi->operands[i];
        else if (from->index < function->blocks.count && !from->last->was_folded)
            ir_fail(function, phi, "value %u of this 'phi' comes from a block that doesn't branch here", i + 1);
    }
    for (uint32_t i = 0; i < count; i++)
        if (!operands[i])
            fail_missing_value(function, phi, block->predecessors.items[i]);
    for (uint32_t i = 0; i < count; i++)
        phi->operands[i] = operands[i];
    phi->operand_count = count;
    phi->incoming = NULL;
}

static void align_phis(ir_function *function, const ir_block *block) {
    for (uint32_t i = 0; i < block->predecessors.count; i++)
        block->predecessors.items[i]->mark = i;
    ir_for_each_phi (phi, block)
        align_phi(function, block, phi);
}

// Uses

// The blocks are walked in reverse postorder, so a definition that has not been reached dominates nothing so far.
static NOINLINE void verify_distant_use(ir_function *function, const ir_value *user, const ir_value *operand,
                                        const ir_block *block) {
    const ir_block *home = operand->block;
    if (!operand->is_reached || (home->index && !graph_dominates(ir_dominators(function), home->index, block->index)))
        ir_fail(
            function, user,
            "this '%s' uses a value whose definition doesn't dominate it: control can get here without passing that",
            ir_op_name(user->op));
}

// A PHI that has been dropped at a seam must dominate its uses as any other does.
static NOINLINE ir_value *follow_replacement(ir_function *function, const ir_value *user, ir_value *operand,
                                             const ir_block *block) {
    operand = operand->op == IR_FORWARD ? operand->replacement : operand;
    if (operand->op == IR_PHI && operand->replacement && operand->block != block)
        verify_distant_use(function, user, operand, block);
    return ir_resolve(operand);
}

static ALWAYS_INLINE void verify_use(ir_function *function, ir_value *user, uint32_t index, const ir_block *block) {
    ir_value *operand = user->operands[index];
    if (UNLIKELY(operand->replacement))
        operand = user->operands[index] = follow_replacement(function, user, operand, block);
    operand->uses++;
    if (operand->block != (operand->is_reached ? block : NULL))
        verify_distant_use(function, user, operand, block);
}

// Drops the PHIs after a jump that has been left inside a block, and gives what comes after those.
static ir_value *close_seam(ir_function *function, const ir_value *jump, ir_block *block) {
    ir_value *phi;
    for (phi = jump->next; phi->op == IR_PHI; phi = phi->next)
        verify_use(function, phi, 0, block);
    for (phi = jump->next; phi->op == IR_PHI; phi = phi->next) {
        phi->block = block;
        phi->is_reached = true;
        phi->operands[0]->uses--;
        ir_replace(phi, phi->operands[0]);
    }
    return phi;
}

// All but the operands of the block's own PHIs, which may come later.
static void verify_block(ir_function *function, ir_block *block) {
    ir_value **link = &block->first;
    for (; (*link)->op == IR_PHI; link = &(*link)->next, function->size++)
        (*link)->is_reached = true;
    for (ir_value *value; (value = *link);) {
        if (UNLIKELY(value->op == IR_JUMP && value != block->last)) {
            *link = close_seam(function, value, block);
            continue;
        }
        if (value->op == IR_PHI)
            fail_misplaced(function, value);
        if (value->op == IR_ALLOCA && !block->index && ir_resolve(value->operands[0])->op == IR_NUMBER)
            value->flags |= IR_IS_STATIC;
        for (uint32_t i = 0; i < value->operand_count; i++)
            verify_use(function, value, i, block);
        value->block = block;
        value->is_reached = true;
        function->size++;
        link = &value->next;
    }
    function->size -= block->last->op == IR_JUMP;
}

void ir_verify(ir_function *function) {
    ir_update_cfg(function);
    const ir_block *entry = function->blocks.items[0];
    if (entry->predecessors.count)
        ir_fail(function, entry->predecessors.items[0]->last, "nothing may branch to the entry block");
    ir_for_each_block (block, function)
        if (block->first->op == IR_PHI)
            align_phis(function, block);
    if (function->has_folded)
        ir_chain_blocks(function);
    ir_for_each_block (block, function)
        verify_block(function, block);
    ir_for_each_block (block, function)
        ir_for_each_phi (phi, block)
            for (uint32_t i = 0; i < phi->operand_count; i++)
                verify_use(function, phi, i, block->predecessors.items[i]);
}
