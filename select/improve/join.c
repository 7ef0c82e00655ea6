// Joining neighbouring loads, and stores, into vector accesses.
//
// A run is a set of accesses of one kind that cover an aligned span of bytes after one base, with no gap. Its loads
// move up to the first of them, or its stores down to the last, so nothing that lies between may touch those bytes.
// Runs are looked for in a window of a block's accesses, which ends at anything else that may touch memory.
//
// A joined load is a tuple. A joined store has its further values after its pointer.
#include "select/split/parts.h"

enum { WINDOW = 128, MOST_ELEMENTS = 8, WORD = 4, LONGEST_RUN = 32, FRAME_ALIGNMENT = 16 };

typedef struct access {
    ir_value *value, *base;
    int64_t offset; // from the base, or from the start of the symbol if the base is an address
    uint32_t size;
    uint32_t place; // in the window; once it is in a run, that of the run's anchor
    uint32_t group; // the place of the first access that it could be joined with
} access;

typedef struct run {
    uint32_t count, size, alignment;
    const ir_value *anchor; // the access whose place the run takes
    int64_t offset;         // from the base itself, which may yet be simplified to an address
    access members[];       // by offset
} run;

typedef struct joiner {
    selector *s;
    access window[WINDOW];
    uint32_t count;
    bool has_stores; // in the window
    bool has_runs;
} joiner;

static const ir_type *type_of(const ir_value *value) {
    return (value->op == IR_STORE ? value->operands[0] : value)->type;
}

static bool is_same_base(const ir_value *x, const ir_value *y) {
    return x == y || (x->op == IR_ADDRESS && y->op == IR_ADDRESS && ir_names_same_symbol(x->symbol, y->symbol));
}

static int64_t offset_in_symbol(const ir_value *base) {
    return base->op == IR_ADDRESS ? base->symbol->offset : 0;
}

// Aliasing

static const ir_value *object_of(const ir_value *pointer) {
    for (unsigned steps = 0;
         steps < IR_DEEPEST_NESTING && (pointer->op == IR_PTRADD || pointer->op == IR_ADDRSPACECAST); steps++)
        pointer = pointer->operands[0];
    return pointer;
}

// Variables that are only declared may be one, as all those for dynamic shared memory are.
static bool is_distinct(const ir_value *object) {
    if (object->op == IR_ADDRESS)
        return !object->symbol->global ||
               (object->symbol->global->kind == IR_GLOBAL_VARIABLE && object->symbol->global->is_defined);
    return object->op == IR_ALLOCA || object->flags & IR_IS_UNALIASED;
}

static bool is_root(const ir_value *object) {
    return object->op == IR_ADDRESS || object->op == IR_ALLOCA || object->flags & IR_IS_ARGUMENT;
}

static bool may_overlap(const selector *s, const access *x, const access *y) {
    if (is_same_base(x->base, y->base))
        return x->offset < y->offset + y->size && y->offset < x->offset + x->size;
    uint32_t first = x->base->type->address_space, second = y->base->type->address_space;
    bool is_apart = first == s->target->global_space || second == s->target->global_space ||
                    first == s->target->stack_space || second == s->target->stack_space;
    if (first != second && first != SELECT_GENERIC_SPACE && second != SELECT_GENERIC_SPACE && is_apart)
        return false;
    const ir_value *a = object_of(x->base), *b = object_of(y->base);
    return is_same_base(a, b) || !is_root(a) || !is_root(b) || !(is_distinct(a) || is_distinct(b));
}

static bool conflict(const selector *s, const access *x, const access *y) {
    if (x->value->op == IR_LOAD && y->value->op == IR_LOAD)
        return false;
    return !((x->value->flags | y->value->flags) & IR_INVARIANT) && may_overlap(s, x, y);
}

static bool can_move(const joiner *j, access *const *members, uint32_t count, uint32_t anchor) {
    bool are_together = true;
    for (uint32_t i = 0; i < count; i++)
        are_together &= MAX(members[i]->place, anchor) - MIN(members[i]->place, anchor) < count;
    if (are_together) // with nothing between them
        return true;
    for (const access *other = j->window; j->has_stores && other != j->window + j->count; other++)
        for (uint32_t i = 0; i < count; i++)
            if (other->place > MIN(members[i]->place, anchor) && other->place < MAX(members[i]->place, anchor) &&
                conflict(j->s, members[i], other))
                return false;
    return true;
}

// Finding runs

// The frame's layout is ours, so an alloca can be given the alignment that helps.
static uint32_t alignment_of(const access *a) {
    const ir_global *global = a->base->op == IR_ADDRESS ? a->base->symbol->global : NULL;
    uint32_t base = global && global->alignment ? global->alignment : 1;
    base = a->base->op == IR_ALLOCA && a->base->flags & IR_IS_STATIC ? FRAME_ALIGNMENT : base;
    return MAX(a->value->access.alignment, ir_alignment_at(base, (uint64_t)a->offset));
}

static void add_run(joiner *j, access *const *members, uint32_t count, uint32_t anchor) {
    run *r = arena_alloc(j->s->builder.function->arena, sizeof *r + count * sizeof(access));
    ir_value *base = members[0]->base;
    *r = (run){count, count * members[0]->size, alignment_of(members[0]), j->window[anchor].value,
               members[0]->offset - offset_in_symbol(base)};
    for (uint32_t i = 0; i < count; i++) {
        r->members[i] = *members[i];
        members[i]->value->note = r;
        members[i]->place = anchor;
    }
    if (base->op == IR_ALLOCA)
        base->access.alignment = MAX(base->access.alignment, r->size);
    j->has_runs = true;
}

// Gives how many of the accesses, which are in the order of their offsets, it has dealt with.
static uint32_t find_run(joiner *j, access *const *members, uint32_t most) {
    const access *first = members[0];
    uint32_t room = MIN(alignment_of(first), j->s->target->widest_access(j->s, first->base->type->address_space));
    uint32_t count = 1;
    while (count < most && (count + 1) * first->size <= room && members[count]->group == first->group &&
           members[count]->offset == first->offset + (int64_t)count * first->size)
        count++;
    for (count = 1u << (31 - __builtin_clz(count)); count > 1; count /= 2) {
        uint32_t anchor = first->place;
        for (uint32_t i = 1; i < count; i++)
            anchor = first->value->op == IR_LOAD ? MIN(anchor, members[i]->place) : MAX(anchor, members[i]->place);
        if (can_move(j, members, count, anchor)) {
            add_run(j, members, count, anchor);
            break;
        }
    }
    return count;
}

static void close_window(joiner *j) {
    access *sorted[WINDOW];
    for (uint32_t i = 0; i < j->count; i++) {
        access *next = &j->window[i];
        uint32_t at = i;
        for (; at && (sorted[at - 1]->group != next->group ? sorted[at - 1]->group > next->group
                                                           : sorted[at - 1]->offset > next->offset);
             at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = next;
    }
    for (uint32_t i = 0; i + 1 < j->count;)
        i += find_run(j, sorted + i, j->count - i);
    j->count = 0;
    j->has_stores = false;
}

// Volatile accesses are joined only where they were one to begin with.
static bool can_join(const access *x, const access *y) {
    const uint32_t kind = IR_VOLATILE | IR_INVARIANT | IR_IS_UNIFORM;
    return x->value->op == y->value->op && x->size == y->size && !((x->value->flags ^ y->value->flags) & kind) &&
           (!(x->value->flags & IR_VOLATILE) || x->value->position == y->value->position) &&
           is_same_base(x->base, y->base);
}

static void add_access(joiner *j, ir_value *value) {
    access a = {value, .size = (uint32_t)type_of(value)->store_size};
    a.base = ir_split_offset(*ir_pointer_of(value), &a.offset);
    a.offset += offset_in_symbol(a.base);
    if (a.offset != (int32_t)a.offset) {
        close_window(j);
        return;
    }
    const ir_value *last = j->count ? j->window[j->count - 1].value : value;
    bool is_nearly_full = j->count >= WINDOW - LONGEST_RUN && a.offset % LONGEST_RUN == 0;
    if (j->count == WINDOW || is_nearly_full ||
        ((last->flags | value->flags) & IR_VOLATILE && last->position != value->position))
        close_window(j);
    a.place = j->count;
    j->has_stores |= value->op == IR_STORE;
    j->window[j->count++] = a;
    access *own = &j->window[a.place];
    own->group = a.place;
    for (uint32_t i = a.place; i-- > 0 && own->group == a.place;)
        own->group = can_join(&j->window[i], own) ? j->window[i].group : a.place;
}

// Rewriting

// Bytes and halves go in words, as packed vectors.
static const ir_type *element_of(ir_builder *b, const run *r) {
    const ir_type *type = type_of(r->members[0].value);
    uint32_t size = r->members[0].size;
    return size >= WORD || r->size < WORD ? type : ir_vector_type(b, type, WORD / size);
}

static ir_value *draft_access(ir_builder *b, const run *r, const ir_type *type, uint32_t operand_count) {
    const access *first = &r->members[0];
    ir_value *draft = ir_redraft(b, first->value, type, NULL, operand_count);
    draft->flags &= IR_VOLATILE | IR_INVARIANT | IR_IS_UNIFORM;
    draft->access.alignment = r->alignment;
    *ir_pointer_of(draft) = ir_offset_pointer(b, ir_resolve(first->base), r->offset);
    return draft;
}

static void join_loads(ir_builder *b, const run *r) {
    const ir_type *element = element_of(b, r);
    uint32_t count = r->size / (uint32_t)element->store_size, lanes = r->count / count;
    ir_type *tuple = arena_new(b->function->arena, ir_type);
    *tuple = (ir_type){IR_TYPE_ARRAY, .count = count, .element = (ir_type *)element};
    ir_value *load = ir_keep(b, draft_access(b, r, count > 1 ? tuple : element, 1)), *word = load;
    for (uint32_t i = 0; i < r->count; i++) {
        ir_value *member = r->members[i].value;
        if (count > 1 && i % lanes == 0)
            word = ir_result(b, load, i / lanes, lanes > 1 ? element : member->type);
        ir_replace(member, lanes > 1 ? ir_reinterpret(b, select_lane(b, word, i % lanes), member->type) : word);
    }
}

static void join_stores(ir_builder *b, const run *r) {
    const ir_type *element = element_of(b, r);
    uint32_t count = r->size / (uint32_t)element->store_size, lanes = r->count / count;
    ir_value *store = draft_access(b, r, ir_void, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        ir_value *values[WORD] = {0};
        for (uint32_t lane = 0; lane < lanes; lane++) {
            ir_value *value = r->members[i * lanes + lane].value->operands[0];
            values[lane] = lanes > 1 ? ir_reinterpret(b, value, element->element) : value;
        }
        store->operands[i ? i + 1 : 0] = lanes > 1 ? select_from_lanes(b, element, values) : values[0];
    }
    ir_keep(b, store);
}

static NOINLINE ir_value *join_member(ir_builder *b, ir_value *value) {
    const run *r = value->note;
    value->note = NULL;
    if (r->anchor == value)
        (value->op == IR_LOAD ? join_loads : join_stores)(b, r);
    return value;
}

static ALWAYS_INLINE ir_value *join(ir_builder *b, ir_value *value) {
    return value->note ? join_member(b, value) : NULL;
}

void select_join_accesses(selector *s) {
    ir_function *function = s->builder.function;
    joiner *j = arena_alloc(function->arena, sizeof *j);
    j->s = s;
    j->count = 0;
    j->has_stores = j->has_runs = false;
    ir_for_each_block (block, function) {
        ir_for_each_value (value, block) {
            if ((value->op == IR_LOAD || value->op == IR_STORE) && value->access.ordering == IR_NOT_ATOMIC)
                add_access(j, value);
            else if (j->count &&
                     (value->op == IR_LOAD || ir_has_trait(value, IR_IS_NEEDED) || value->flags & IR_HAS_EFFECTS))
                close_window(j);
        }
    }
    if (j->has_runs)
        ir_rewrite(&s->builder, join, NULL);
}
