// An instruction stands for its equals in the blocks that its own dominates. A cheap one is also hoisted out of the
// side of a branch for that, which is sound because nothing pure can fault.
#include "select/improve/reuse.h"

enum { MOST_BRANCHES_LEFT = 3 }; // by an instruction that is hoisted

static bool is_same_operand(const ir_value *x, const ir_value *y) {
    if (x == y || x->op != y->op || !ir_types_equal(x->type, y->type))
        return x == y;
    if (x->op == IR_ADDRESS)
        return x->symbol->offset == y->symbol->offset && ir_names_same_symbol(x->symbol, y->symbol);
    return x->op == IR_UNDEFINED || (x->op == IR_NUMBER && x->bits == y->bits);
}

static bool is_same(const ir_value *x, const ir_value *y) {
    if (x->op != y->op || x->flags != y->flags || x->operand_count != y->operand_count ||
        (x->op == IR_ASSEMBLY ? !slice_equal(x->call->name, y->call->name) : x->bits != y->bits))
        return false;
    for (uint32_t i = 0; i < x->operand_count; i++)
        if (!is_same_operand(x->operands[i], y->operands[i]))
            return false;
    return ir_types_equal(x->type, y->type);
}

static bool dominates_here(ir_builder *b, const ir_block *block) {
    return block == b->block || graph_dominates(ir_dominators(b->function), block->index, b->block->index);
}

// What addresses and their guards are made of. An intrinsic with no arguments reads a special register.
static bool is_cheap(const ir_value *value) {
    if (value->op == IR_MATCHED)
        return !value->operand_count;
    bool divides = value->op >= IR_UDIV && value->op <= IR_SREM;
    bool is_whole = value->type->kind == IR_TYPE_INTEGER || value->type->kind == IR_TYPE_POINTER;
    return ir_has_trait(value, IR_IS_LANEWISE) && is_whole && !divides;
}

// The operands of `earlier` are those of an instruction here, so they dominate any block that dominates both. For now
// it only gets its new block, and stays in the list of the old one.
static bool hoist(ir_builder *b, select_known *known, ir_value *earlier) {
    ir_block *block = earlier->block;
    for (unsigned i = 0; i < MOST_BRANCHES_LEFT && block->predecessors.count == 1; i++) {
        block = block->predecessors.items[0];
        if (dominates_here(b, block)) {
            earlier->block = block;
            known->has_hoisted = true;
            return true;
        }
    }
    return false;
}

// Assembly may look at which threads run it, and those can differ from one block to another.
static bool can_stand_here(ir_builder *b, select_known *known, ir_value *earlier) {
    if (earlier->op == IR_ASSEMBLY)
        return earlier->block == b->block;
    return dominates_here(b, earlier->block) || (is_cheap(earlier) && hoist(b, known, earlier));
}

ir_value *select_search_known(ir_builder *b, select_known *known, ir_value *value, size_t slot) {
    while (known->slots[slot] && !is_same(known->slots[slot], value))
        slot = (slot + 1) & known->mask;
    ir_value *earlier = known->slots[slot];
    if (!earlier)
        return select_remember(known, value, slot);
    if (can_stand_here(b, known, earlier))
        return earlier;
    known->slots[slot] = value;
    return NULL;
}

ir_value *select_reuse_assembly(ir_builder *b, select_known *known, ir_value *assembly) {
    if (!(assembly->flags & IR_TOUCHES_NO_MEMORY))
        return NULL;
    return select_search_known(b, known, assembly,
                               select_first_slot(known, assembly, hash_slice(assembly->call->name)));
}

// Each goes to the end of its block, which has been passed by then and has the link to its terminator as its note.
void select_move_hoisted(ir_function *function) {
    ir_for_each_block (block, function) {
        ir_value **link = &block->first;
        for (ir_value *value; (value = *link) != block->last;) {
            if (value->block == block) {
                link = &value->next;
                continue;
            }
            *link = value->next;
            value->next = value->block->last;
            *(ir_value **)value->block->note = value;
            value->block->note = &value->next;
        }
        block->note = link;
    }
    ir_for_each_block (block, function)
        block->note = NULL;
}
