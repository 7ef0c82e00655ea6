// Two registers become one if, wherever both are live, they hold the same value. ptxas leaves many of these copies in,
// even inside loops.
//
// Time counts through the blocks in their order, two ticks for each instruction: it reads in the first and writes in
// the second. A register's life is a list of segments of that time.
#include "mir/flow/coalesce.h"

#include "mir/flow/cfg.h"

// Past these, copies stay, which keeps the time linear.
enum { MOST_SEGMENTS = 1024, STEPS_PER_TICK = 32 };

typedef struct segment {
    uint32_t start, end; // the first tick, and the one after the last
    uint32_t value;      // named by the register that had it in SSA form
} segment;

typedef VECTOR(segment) segments;

typedef struct mention {
    struct mention *next;
    mir_instr *instr;
    mir_operand *operand;
    uint32_t block, tick;
} mention;

// A register that some copy names. Those that have become one form a tree, whose root stands for them all.
typedef struct member {
    struct member *parent;
    uint32_t reg;
    bool is_copied_into; // and so holds the values of other registers
    mention *first, **end;
    segments life; // in order, and apart; empty if it was too long to follow
} member;

// What is known of a block for the register that is being followed. It is stale unless `reg` is 1 + that register.
typedef struct block_note {
    uint32_t reg;
    uint32_t last_segment; // 1 + its index; 0 if the block doesn't mention the register, which only passes through
} block_note;

typedef struct coalescer {
    mir_function *function;
    uint32_t first_carrier;
    member **by_register;
    VECTOR(member *) members;
    uint32_t *starts; // the first tick of each block, and then the number of ticks
    block_note *notes;
    VECTOR(uint32_t) live_in; // the blocks whose predecessors are yet to be looked at
    segments own, passing, joined;
    int64_t steps_left;
} coalescer;

// Mentions

static member *add_member(coalescer *c, uint32_t reg) {
    if (!c->by_register[reg]) {
        member *m = c->by_register[reg] = arena_alloc(c->function->arena, sizeof *m);
        *m = (member){.reg = reg, .end = &m->first};
        vector_push(c->function->arena, &c->members, m);
    }
    return c->by_register[reg];
}

// From the last operand to the first, so that an instruction's sources come before its results.
static void note_mentions(const coalescer *c, mir_instr *instr, uint32_t block, uint32_t tick) {
    for (mir_operand *operand = instr->operands + instr->operand_count; operand != instr->operands;) {
        member *m = (--operand)->kind == MIR_OPERAND_VIRTUAL ? c->by_register[operand->reg] : NULL;
        if (!m)
            continue;
        mention *new = *m->end = arena_alloc(c->function->arena, sizeof *new);
        *new = (mention){NULL, instr, operand, block, tick};
        m->end = &new->next;
    }
}

static uint32_t count_ticks(const coalescer *c) {
    uint32_t tick = 0;
    mir_for_each_block (block, c->function) {
        c->starts[block->index] = tick;
        mir_for_each_instr (instr, block) {
            note_mentions(c, instr, block->index, tick);
            tick += 2;
        }
    }
    return c->starts[c->function->blocks.count] = tick;
}

// Lives

// Into `joined`. False if two segments overlap that have different values.
static bool join(coalescer *c, segments a, segments b) {
    c->joined.count = 0;
    for (uint32_t i = 0, j = 0; i < a.count || j < b.count;) {
        bool is_from_a = j == b.count || (i < a.count && a.items[i].start < b.items[j].start);
        segment next = is_from_a ? a.items[i++] : b.items[j++];
        segment *last = c->joined.count ? &vector_last(&c->joined) : NULL;
        if (last && next.start <= last->end && next.value == last->value)
            last->end = MAX(last->end, next.end);
        else if (last && next.start < last->end)
            return false;
        else
            vector_push(c->function->arena, &c->joined, next);
    }
    return true;
}

static void set_life(const coalescer *c, member *m, segments life) {
    if (life.count > m->life.capacity) {
        m->life.capacity = 2 * life.count;
        m->life.items = arena_alloc(c->function->arena, m->life.capacity * sizeof(segment));
    }
    for (m->life.count = 0; m->life.count < life.count; m->life.count++)
        m->life.items[m->life.count] = life.items[m->life.count];
}

// Inline assembly may write a result before it has read all of its inputs.
static segment segment_from(const coalescer *c, const member *m, const mention *def) {
    const mir_instr *instr = def->instr;
    bool is_early = mir_role_of(c->function, instr) == MIR_ROLE_INLINE_ASM;
    bool is_copied = m->is_copied_into && instr->opcode == MIR_OPCODE_COPY && mir_is_virtual_use(&instr->operands[1]);
    return (segment){def->tick + !is_early, def->tick + 2, is_copied ? instr->operands[1].reg : m->reg};
}

// Into `own`: the segments in the blocks that mention the register, each as far as its last use.
static void follow_mentions(coalescer *c, const member *m) {
    arena *a = c->function->arena;
    c->own.count = c->live_in.count = 0;
    for (const mention *at = m->first; at; at = at->next) {
        bool is_first_here = c->notes[at->block].reg != m->reg + 1;
        if (at->operand->flags & MIR_OPERAND_IS_DEF) {
            segment next = segment_from(c, m, at);
            if (!is_first_here)
                vector_last(&c->own).end = MIN(vector_last(&c->own).end, next.start);
            vector_push(a, &c->own, next);
        } else if (at->operand->flags & MIR_OPERAND_IS_UNDEF || mir_role_of(c->function, at->instr) == MIR_ROLE_DEBUG) {
            continue;
        } else if (is_first_here) {
            vector_push(a, &c->own, (segment){c->starts[at->block], at->tick + 1, m->reg});
            vector_push(a, &c->live_in, at->block);
        } else {
            vector_last(&c->own).end = at->tick + 1;
        }
        c->notes[at->block] = (block_note){m->reg + 1, c->own.count};
    }
}

// Makes `own` reach the ends of the blocks from which the register lives on, and lists in `passing` the blocks that it
// passes through. A carrier passes through none: a predecessor that doesn't write it has no input for its PHI.
static void follow_edges(coalescer *c, const member *m) {
    graph_edges edges = mir_dominators(c->function)->predecessors;
    uint32_t lowest = UINT32_MAX, highest = 0;
    while (c->live_in.count) {
        uint32_t block = vector_pop(&c->live_in);
        for (uint32_t e = edges.first[block]; e < edges.first[block + 1]; e++, c->steps_left--) {
            uint32_t from = edges.items[e];
            block_note *note = &c->notes[from];
            if (note->reg == m->reg + 1 && note->last_segment) {
                c->own.items[note->last_segment - 1].end = c->starts[from + 1];
            } else if (note->reg != m->reg + 1 && m->reg < c->first_carrier) {
                *note = (block_note){m->reg + 1, 0};
                vector_push(c->function->arena, &c->live_in, from);
                lowest = MIN(lowest, from);
                highest = MAX(highest, from);
            }
        }
    }
    c->passing.count = 0;
    for (uint32_t block = lowest; block <= highest; block++, c->steps_left--)
        if (c->notes[block].reg == m->reg + 1 && !c->notes[block].last_segment)
            vector_push(c->function->arena, &c->passing, (segment){c->starts[block], c->starts[block + 1], m->reg});
}

static void find_life(coalescer *c, member *m) {
    follow_mentions(c, m);
    follow_edges(c, m);
    set_life(c, m, c->passing.count && join(c, c->own, c->passing) ? c->joined : c->own);
}

// Merging

static member *root_of(member *m) {
    while (m->parent)
        m = m->parent = m->parent->parent ? m->parent->parent : m->parent;
    return m;
}

// The register that came first gives its name.
static void merge(coalescer *c, member *a, member *b) {
    const mir_register *registers = c->function->registers.items;
    if (a == b || !a->life.count || !b->life.count || a->life.count + b->life.count > MOST_SEGMENTS ||
        registers[a->reg].class_index != registers[b->reg].class_index || !join(c, a->life, b->life))
        return;
    member *root = a->life.capacity < b->life.capacity ? b : a, *other = root == a ? b : a;
    set_life(c, root, c->joined);
    other->parent = root;
    uint32_t later = MAX(a->reg, b->reg);
    root->reg = MIN(a->reg, b->reg);
    c->function->registers.items[later].mentions = 0;
}

static bool is_between_virtuals(const mir_instr *copy) {
    return mir_is_virtual_def(&copy->operands[0]) && mir_is_virtual_use(&copy->operands[1]);
}

void mir_coalesce(mir_function *function, mir_copies copies, uint32_t first_carrier) {
    arena *a = function->arena;
    coalescer c = {function, first_carrier, arena_array(a, member *, function->registers.count),
                   .starts = arena_array(a, uint32_t, function->blocks.count + 1),
                   .notes = arena_array(a, block_note, function->blocks.count)};
    vector_for_each (copy, &copies) {
        const mir_operand *sides = (*copy)->operands;
        if (is_between_virtuals(*copy))
            add_member(&c, sides[0].reg)->is_copied_into |= add_member(&c, sides[1].reg)->reg < first_carrier;
    }
    c.steps_left = (int64_t)STEPS_PER_TICK * count_ticks(&c);
    for (uint32_t i = 0; i < c.members.count && c.steps_left > 0; i++)
        find_life(&c, c.members.items[i]);

    vector_for_each (copy, &copies) {
        const mir_operand *sides = (*copy)->operands;
        if (is_between_virtuals(*copy))
            merge(&c, root_of(c.by_register[sides[0].reg]), root_of(c.by_register[sides[1].reg]));
    }
    vector_for_each (m, &c.members) {
        uint32_t reg = root_of(*m)->reg;
        for (const mention *at = (*m)->first; at; at = at->next)
            at->operand->reg = reg;
    }
    vector_for_each (copy, &copies)
        if (is_between_virtuals(*copy) && (*copy)->operands[0].reg == (*copy)->operands[1].reg)
            mir_discard(*copy);
}
