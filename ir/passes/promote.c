// Turning allocas into values. An alloca whose address only ever reaches loads and stores, at constant offsets, is cut
// at both ends of each of those. Every cell between two cuts is a variable, and variables get PHIs at the iterated
// dominance frontiers of their stores (Cytron et al.). Nothing else can see that memory, so nothing else can tell.
#include "ir/bits.h"
#include "ir/passes/passes.h"
#include "support/table/sort.h"

enum {
    MOST_ROUNDS = 4,    // an alloca whose address was kept in another is free in the round after that one
    LARGEST_COPY = 512, // a longer memcpy stays a loop, and keeps its allocas in memory
    MOST_CELLS = 8,     // under one access
};

typedef VECTOR(ir_block *) block_list;

// A value that a cell had from some point in a block on.
typedef struct definition {
    ir_value *value;
    const ir_block *block;
    struct definition *earlier;
} definition;

typedef struct cell {
    uint64_t start;
    const ir_type *type;
    block_list stores;
    bool is_live_in; // some block may read it before it writes it
    definition *current;
} cell;

// An alloca's note.
typedef struct slot {
    uint64_t size;
    bool escapes, is_copied;
    VECTOR(cell) cells; // in order; the last only marks an end
} slot;

typedef struct placed_phi {
    ir_value *phi;
    cell *cell;
} placed_phi;

typedef struct edge {
    const ir_block *to;
    uint32_t place; // among its predecessors
} edge;

typedef struct block_facts {
    block_list frontier;
    VECTOR(placed_phi) phis;
    VECTOR(edge) edges;              // to blocks that have such PHIs
    const cell *has_phi, *is_queued; // the last cell for which each was so
} block_facts;

typedef struct promoter {
    ir_function *function;
    const graph *cfg;
    VECTOR(ir_value *) allocas, accesses;
    block_facts *blocks;
} promoter;

// Finding what is free

static bool is_copy(const ir_value *value) {
    return value->op >= IR_MEMCPY && value->op <= IR_MEMSET;
}

static bool derives_pointer(const ir_value *value) {
    return value->op == IR_ADDRSPACECAST || (value->op == IR_PTRADD && value->operands[1]->op == IR_NUMBER);
}

// The alloca that a pointer lies in, if it has a slot; or NULL.
static ir_value *alloca_of(ir_value *pointer, uint64_t *offset) {
    *offset = 0;
    for (unsigned steps = 0; derives_pointer(pointer) && steps < IR_DEEPEST_NESTING; steps++) {
        int64_t own;
        ir_split_offset(pointer, &own);
        *offset += (uint64_t)own;
        pointer = pointer->operands[0];
    }
    return pointer->op == IR_ALLOCA && pointer->note ? pointer : NULL;
}

static uint64_t size_of_access(const ir_value *value) {
    return is_copy(value) ? value->operands[2]->bits
                          : (value->op == IR_STORE ? value->operands[0] : value)->type->store_size;
}

static bool keeps_address_hidden(ir_value *user, uint32_t index, const slot *s, uint64_t offset) {
    if (derives_pointer(user)) // as long as alloca_of still finds it from there
        return alloca_of(user, &offset);
    bool is_access =
        is_copy(user) ? user->operands[2]->op == IR_NUMBER && size_of_access(user) <= LARGEST_COPY
                      : (user->op == IR_LOAD || user->op == IR_STORE) && ir_pointer_of(user) == &user->operands[index];
    return is_access && ir_is_plain_access(user) && offset <= s->size && size_of_access(user) <= s->size - offset;
}

static void survey_value(promoter *p, ir_value *value) {
    arena *a = p->function->arena;
    uint64_t offset;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        ir_value *alloca =
            value->operands[i]->type->kind == IR_TYPE_POINTER ? alloca_of(value->operands[i], &offset) : NULL;
        if (!alloca)
            continue;
        slot *s = alloca->note;
        s->escapes |= !keeps_address_hidden(value, i, s, offset);
        s->is_copied |= is_copy(value);
        if (value->op == IR_LOAD || value->op == IR_STORE)
            vector_push(a, &p->accesses, value);
    }
}

static void forget_slots(promoter *p) {
    vector_for_each (alloca, &p->allocas)
        (*alloca)->note = NULL;
    p->allocas.count = p->accesses.count = 0;
}

// Leaves a slot on each alloca that is free. Gives how many aren't.
static uint32_t survey(promoter *p, bool allows_copies) {
    arena *a = p->function->arena;
    ir_for_each_block (block, p->function) {
        ir_for_each_value (value, block) {
            if (value->op == IR_ALLOCA && value->operands[0]->op == IR_NUMBER) {
                slot *s = value->note = arena_new(a, slot);
                s->escapes = __builtin_mul_overflow(value->indexed_type->size, value->operands[0]->bits, &s->size);
                vector_push(a, &p->allocas, value);
            } else if (value->op != IR_PHI) {
                survey_value(p, value);
            }
        }
    }
    ir_for_each_block (block, p->function)
        ir_for_each_phi (phi, block)
            survey_value(p, phi);
    uint32_t free_count = 0, count = p->allocas.count;
    vector_for_each (alloca, &p->allocas) {
        const slot *s = (*alloca)->note;
        if (s->escapes || (s->is_copied && !allows_copies))
            (*alloca)->note = NULL;
        else
            p->allocas.items[free_count++] = *alloca;
    }
    p->allocas.count = free_count;
    return count - free_count;
}

static ir_value *unroll_copy(ir_builder *b, ir_value *value) {
    uint64_t offset;
    for (uint32_t i = 0; is_copy(value) && i < 2; i++) {
        const ir_value *alloca = alloca_of(value->operands[i], &offset);
        if (alloca) {
            ir_unroll_copy(b, value, alloca->indexed_type, offset);
            return value;
        }
    }
    return NULL;
}

// Cells

static bool starts_before(const void *a, const void *b) {
    return ((const cell *)a)->start < ((const cell *)b)->start;
}

// The first cell under a load or a store, or NULL if that is not of a free alloca. `*end` is the offset after it.
static cell *cells_under(ir_value *access, uint64_t *end) {
    uint64_t offset;
    const ir_value *alloca = alloca_of(*ir_pointer_of(access), &offset);
    if (!alloca)
        return NULL;
    const slot *s = alloca->note;
    uint32_t low = 0;
    for (uint32_t high = s->cells.count; low + 1 < high;)
        *(s->cells.items[(low + high) / 2].start <= offset ? &low : &high) = (low + high) / 2;
    *end = offset + size_of_access(access);
    return &s->cells.items[low];
}

static void cut_slots(promoter *p) {
    arena *a = p->function->arena;
    vector_for_each (access, &p->accesses) {
        uint64_t offset;
        const ir_value *alloca = alloca_of(*ir_pointer_of(*access), &offset);
        slot *s = alloca ? alloca->note : NULL;
        if (!s || (s->cells.count && s->cells.items[0].start == offset &&
                   s->cells.items[1].start == offset + size_of_access(*access)))
            continue;
        vector_push(a, &s->cells, (cell){.start = offset});
        vector_push(a, &s->cells, (cell){.start = offset + size_of_access(*access)});
    }
    vector_for_each (alloca, &p->allocas) {
        slot *s = (*alloca)->note;
        uint32_t count = 0;
        sort_vector(a, &s->cells, starts_before);
        vector_for_each (cut, &s->cells)
            if (!count || cut->start != s->cells.items[count - 1].start)
                s->cells.items[count++] = *cut;
        s->cells.count = count;
    }
}

// A cell has the type of an access that fits it exactly, and rather a pointer's, which says more. Accesses come in
// order.
static void describe_cells(promoter *p, ir_builder *b) {
    vector_for_each (entry, &p->accesses) {
        ir_value *access = *entry;
        const ir_type *type = (access->op == IR_STORE ? access->operands[0] : access)->type;
        uint64_t end = 0;
        for (cell *c = cells_under(access, &end); c && c->start < end; c++) {
            uint64_t size = c[1].start - c->start;
            if (size == type->store_size &&
                (!c->type || c->type->kind == IR_TYPE_INTEGER || type->kind == IR_TYPE_POINTER))
                c->type = type;
            c->type = c->type ? c->type : ir_integer_type(b, 8 * (uint32_t)size);
            bool is_stored_here = c->stores.count && vector_last(&c->stores) == access->block;
            if (access->op == IR_STORE && !is_stored_here)
                vector_push(p->function->arena, &c->stores, access->block);
            c->is_live_in |= access->op == IR_LOAD && !is_stored_here;
        }
    }
}

// PHIs

static void find_frontiers(promoter *p) {
    ir_for_each_block (block, p->function) {
        for (uint32_t i = 0; block->predecessors.count > 1 && i < block->predecessors.count; i++) {
            for (uint32_t at = block->predecessors.items[i]->index; at != p->cfg->dominator[block->index];
                 at = p->cfg->dominator[at]) {
                block_list *frontier = &p->blocks[at].frontier;
                if (frontier->count && vector_last(frontier) == block)
                    break;
                vector_push(p->function->arena, frontier, block);
            }
        }
    }
}

static void add_phi(promoter *p, ir_block *block, cell *c) {
    arena *a = p->function->arena;
    block_facts *facts = &p->blocks[block->index];
    for (uint32_t i = 0; !facts->phis.count && i < block->predecessors.count; i++)
        vector_push(a, &p->blocks[block->predecessors.items[i]->index].edges, (edge){block, i});
    ir_value *phi = ir_create_value(p->function, IR_PHI, c->type, block->predecessors.count);
    phi->position = block->position;
    vector_push(a, &facts->phis, (placed_phi){phi, c});
    facts->has_phi = c;
}

static void place_phis(promoter *p, cell *c) {
    vector_for_each (block, &c->stores)
        p->blocks[(*block)->index].is_queued = c;
    while (c->stores.count) {
        const block_list *frontier = &p->blocks[vector_pop(&c->stores)->index].frontier;
        vector_for_each (block, frontier) {
            block_facts *facts = &p->blocks[(*block)->index];
            if (facts->has_phi != c)
                add_phi(p, *block, c);
            if (facts->is_queued != c)
                vector_push(p->function->arena, &c->stores, *block);
            facts->is_queued = c;
        }
    }
}

// Renaming

static void define(const promoter *p, cell *c, const ir_block *block, ir_value *value) {
    definition *earlier = c->current;
    if (!earlier || earlier->block != block) {
        c->current = arena_alloc(p->function->arena, sizeof *c->current);
        *c->current = (definition){.block = block, .earlier = earlier};
    }
    c->current->value = value;
}

// Blocks come in the dominator tree's preorder, so a definition that doesn't dominate this one is done with.
static ir_value *current_value(const promoter *p, cell *c, const ir_block *block) {
    while (c->current && !graph_dominates(p->cfg, c->current->block->index, block->index))
        c->current = c->current->earlier;
    return c->current ? c->current->value : ir_undefined(p->function, c->type);
}

static ir_value *rename_access(ir_builder *b, ir_value *value) {
    const promoter *p = b->user;
    uint64_t end;
    bool is_marked = value->note == p;
    cell *first = is_marked ? cells_under(value, &end) : NULL;
    if (!first)
        return NULL;
    ir_value *pieces[MOST_CELLS];
    for (cell *c = first; c->start < end; c++) {
        if (value->op == IR_STORE)
            define(p, c, b->block, ir_gather(b, value->operands, 8 * (c->start - first->start), c->type));
        else
            pieces[c - first] = current_value(p, c, b->block);
    }
    return value->op == IR_STORE ? value : ir_gather(b, pieces, 0, value->type);
}

static void rename_block(promoter *p, ir_builder *b, ir_block *block) {
    const block_facts *facts = &p->blocks[block->index];
    vector_for_each (placed, &facts->phis)
        define(p, placed->cell, block, placed->phi);
    ir_rewrite_block(b, block, rename_access);
    vector_for_each (placed, &facts->phis)
        ir_prepend(block, placed->phi);
    vector_for_each (e, &facts->edges)
        vector_for_each (placed, &p->blocks[e->to->index].phis)
            placed->phi->operands[e->place] = current_value(p, placed->cell, block);
}

// Only the accesses that the survey saw are renamed: another may come to point into a slot as loads are replaced, but
// only through an address that was stored, and such a slot is not free in this round.
static void promote(promoter *p) {
    ir_function *function = p->function;
    ir_builder b = {function, .hook = rename_access, .user = p};
    p->cfg = ir_dominators(function);
    p->blocks = arena_array(function->arena, block_facts, function->blocks.count);
    cut_slots(p);
    describe_cells(p, &b);
    find_frontiers(p);
    vector_for_each (alloca, &p->allocas)
        vector_for_each (c, &((slot *)(*alloca)->note)->cells)
            if (c->is_live_in)
                place_phis(p, c);
    vector_for_each (access, &p->accesses)
        (*access)->note = p;
    for (uint32_t i = 0; i < p->cfg->reachable_count; i++)
        rename_block(p, &b, function->blocks.items[p->cfg->preorder[i]]);
    vector_for_each (access, &p->accesses)
        (*access)->note = NULL;
    ir_finish_rewrite(&b);
}

static bool is_any_copied(const promoter *p) {
    vector_for_each (alloca, &p->allocas)
        if (((const slot *)(*alloca)->note)->is_copied)
            return true;
    return false;
}

void ir_promote_allocas(ir_function *function) {
    promoter p = {.function = function};
    for (unsigned round = 0, left = 1; round < MOST_ROUNDS && left; round++) {
        left = survey(&p, true);
        if (is_any_copied(&p)) {
            ir_rewrite(&(ir_builder){.function = function}, unroll_copy, NULL);
            forget_slots(&p);
            // That rewrite may have made the size of another copy constant. Its alloca waits for the next round.
            left = survey(&p, false);
        }
        if (!p.allocas.count)
            return;
        promote(&p);
        forget_slots(&p);
        ir_remove_dead_code(function);
    }
}
