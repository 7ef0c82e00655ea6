// The names and numbers of a body's values and blocks.
#include "ir/text/body.h"

#include "support/number.h"

typedef struct ll_named_local {
    ll_local local;
    const char *name; // without its sigil and quotes
    uint32_t size, hash;
} ll_named_local;

enum { FIRST_NAMED_SLOTS = 64 };

// Few lines are shorter, so nearly every number has a place in an array about half as large as the text.
enum { TEXT_PER_NUMBER = 32, SPARE_NUMBERS = 8 };

// Finding entries

static NOINLINE void grow_named(ll_body *r) {
    ll_named_local **old = r->named;
    uint32_t old_size = old ? r->named_mask + 1 : 0, size = MAX(4 * old_size, FIRST_NAMED_SLOTS);
    r->named = arena_array(r->function->arena, ll_named_local *, size);
    r->named_mask = size - 1;
    for (uint32_t i = 0; i < old_size; i++) {
        if (!old[i])
            continue;
        uint32_t place = old[i]->hash & r->named_mask;
        while (r->named[place])
            place = (place + 1) & r->named_mask;
        r->named[place] = old[i];
    }
}

static NOINLINE ll_local *add_named(ll_body *r, ll_named_local **slot, slice name, uint32_t hash) {
    ll_named_local *entry = *slot = arena_alloc(r->function->arena, sizeof *entry);
    *entry = (ll_named_local){.name = name.data, (uint32_t)name.size, hash};
    if (4 * ++r->named_count > r->named_mask)
        grow_named(r);
    return &entry->local;
}

static ALWAYS_INLINE ll_local *find_named(ll_body *r, slice name) {
    if (UNLIKELY(!r->named))
        grow_named(r);
    for (uint32_t hash = hash_slice(name), i = hash;; i++) {
        ll_named_local *entry = r->named[i & r->named_mask];
        if (!entry)
            return add_named(r, &r->named[i & r->named_mask], name, hash);
        if (entry->hash == hash && entry->size == name.size && scan_equal(entry->name, name.data, name.size))
            return &entry->local;
    }
}

static NOINLINE ll_local *named_local(ll_body *r, slice name) {
    return find_named(r, name);
}

// A high number is kept under its bytes and a NUL, which no name has.
static ll_local *numbered_local(ll_body *r, uint32_t number) {
    if (number < r->numbered_count)
        return &r->numbered[number];
    slice bytes = arena_copy(r->function->arena, (slice){(const char *)&number, sizeof number});
    return named_local(r, (slice){bytes.data, bytes.size + 1});
}

ll_local *ll_next_unnamed(ll_body *r) {
    return numbered_local(r, r->next_number++);
}

static NOINLINE ll_local *take_unusual_local(ll_body *r, const char *name, bool is_definition) {
    const char *end = ll_local_end(r, name);
    if (end == name)
        ll_fail_expected(ll_hand_over(r), "a name");
    ll_move_past(r, end);
    if (*name == '"')
        return named_local(r, ll_unescape(slice_between(name + 1, end - 1), r->function->arena));
    uint64_t number;
    if (!number_parse(slice_between(name, end), 10, &number) || number >= UINT32_MAX)
        return named_local(r, slice_between(name, end));
    if (is_definition)
        r->next_number = (uint32_t)number + 1;
    return numbered_local(r, (uint32_t)number);
}

ll_local *ll_take_named_local(ll_body *r, const char *name, bool is_definition) {
    const char *end = ll_name_end(name, r->end);
    if (UNLIKELY(end == name || ascii_is_digit(*name)))
        return take_unusual_local(r, name, is_definition);
    ll_move_past(r, end);
    return find_named(r, slice_between(name, end));
}

// Uses and definitions. A local that is used early has the place of that use as its position.

static const char *place_of(const ll_body *r, uint32_t position) {
    return (const char *)(r->position_origin + position); // NOLINT(performance-no-int-to-ptr)
}

static COLD _Noreturn void fail_about(const ll_body *r, const char *where, const char *fault) {
    const char *name = where + (*where == '%');
    const char *end = ll_local_end(r, name);
    slice shown = *name == '"' ? slice_between(name + 1, end - 1) : slice_between(name, end);
    diag_fail(r->function->diag, slice_between(where, end), "'%%%.*s' %s", DIAG_ARG(shown), fault);
}

void ll_settle_forward(ll_body *r, const ll_local *entry, ir_value *value, const char *where) {
    if (entry->block || entry->value->op != IR_FORWARD)
        fail_about(r, where, "is defined twice");
    if (!ir_types_equal(entry->value->type, value->type))
        fail_about(r, place_of(r, entry->value->position), "has another type than this use gives it");
    entry->value->replacement = value;
    r->awaited_count--;
}

ir_value *ll_use_local(ll_body *r, ll_local *entry, const ir_type *type, const char *where) {
    if (entry->block)
        fail_about(r, where, "is a block, not a value");
    if (!entry->value) {
        entry->value = ir_create_value(r->function, IR_FORWARD, type, 0);
        entry->value->position = ll_position_of(r, where);
        r->awaited_count++;
    } else if (!ir_types_equal(entry->value->type, type)) {
        fail_about(r, where, "has another type than this use gives it");
    }
    return entry->value;
}

static ALWAYS_INLINE ir_block *block_of(ll_body *r, ll_local *entry, const char *where) {
    if (entry->value)
        fail_about(r, where, "is a value, not a block");
    if (!entry->block) {
        entry->block = ir_create_block(r->function, ll_position_of(r, where));
        r->awaited_count++;
    }
    return entry->block;
}

ir_block *ll_read_block_name(ll_body *r) {
    const char *where = r->at;
    if (*where != '%')
        ll_fail_expected(ll_hand_over(r), "a block's name");
    return block_of(r, ll_take_local(r, where + 1, false), where);
}

ir_block *ll_define_block(ll_body *r, ll_local *entry, const char *where) {
    ir_block *block = block_of(r, entry, where);
    if (block->first)
        fail_about(r, where, "is defined twice");
    block->position = ll_position_of(r, where);
    r->awaited_count--;
    ir_place_block(r->function, block);
    return block;
}

void ll_define_arguments(ll_body *r, const ir_global *source) {
    r->numbered_count = (uint32_t)(source->ir_body.size / TEXT_PER_NUMBER) + source->parameter_count + SPARE_NUMBERS;
    r->numbered = ir_zeroed_scratch(r->function, r->numbered_count * sizeof(ll_local));
    for (uint32_t i = 0; i < source->parameter_count - source->takes_list; i++) {
        const ir_parameter *parameter = &source->parameters[i];
        if (!parameter->name.data)
            r->next_number = parameter->number;
        ll_local *entry = parameter->name.data ? named_local(r, parameter->name) : ll_next_unnamed(r);
        if (entry->value)
            diag_fail(r->function->diag, parameter->where, "'%%%.*s' is defined twice", DIAG_ARG(parameter->name));
        entry->value = r->function->arguments[i];
    }
}

// The earlier of `position` and the first use of a local that is still awaited.
static uint32_t earlier_awaited(const ll_local *entry, uint32_t position) {
    if (entry->block && !entry->block->first)
        return MIN(position, entry->block->position);
    return entry->value && entry->value->op == IR_FORWARD ? MIN(position, entry->value->position) : position;
}

void ll_check_all_defined(ll_body *r) {
    if (!r->awaited_count)
        return;
    uint32_t first = UINT32_MAX;
    for (uint32_t i = 0; i < r->numbered_count; i++)
        first = earlier_awaited(&r->numbered[i], first);
    for (uint32_t i = 0; r->named && i <= r->named_mask; i++)
        first = r->named[i] ? earlier_awaited(&r->named[i]->local, first) : first;
    fail_about(r, place_of(r, first), "is not defined in this function");
}
