// Making values, and converting them between types.
#include "tablegen/value.h"

const tg_value tg_unset = {.kind = TG_UNSET};
const tg_value tg_false = {.kind = TG_INT, .integer = 0};
const tg_value tg_true = {.kind = TG_INT, .integer = 1};

static tg_value *new_value(tg_context *c, tg_value contents) {
    tg_value *value = arena_alloc(&c->arena, sizeof *value);
    *value = contents;
    return value;
}

const tg_value *tg_int(tg_context *c, int64_t integer) {
    if (integer == 0 || integer == 1)
        return tg_bit(integer);
    return new_value(c, (tg_value){.kind = TG_INT, .integer = integer});
}

const tg_value *tg_string(tg_context *c, slice text, bool is_code) {
    return new_value(c, (tg_value){.kind = TG_STRING, .is_code = is_code, .text = text});
}

const tg_value *tg_missing(tg_context *c, tg_kind kind, tg_gap gap) {
    tg_gap *kept = arena_new(&c->arena, tg_gap);
    *kept = gap;
    return new_value(c, (tg_value){.kind = kind, .gap = kept});
}

const tg_value *tg_bits_of_int(tg_context *c, int64_t integer, uint32_t width) {
    const tg_value **bits = tg_new_items(c, width);
    for (uint32_t i = 0; i < width; i++)
        bits[i] = tg_bit(i < TG_INT_BITS && ((uint64_t)integer >> i & 1));
    return tg_sequence(c, TG_BITS, bits, width);
}

const tg_value **tg_new_items(tg_context *c, size_t count) {
    return arena_alloc(&c->arena, count * sizeof(const tg_value *));
}

static tg_value *new_sequence(tg_context *c, tg_kind kind, const tg_value *const *items, uint32_t count) {
    tg_value *value = new_value(c, (tg_value){.kind = kind, .depth = 1, .count = count, .items = items});
    for (uint32_t i = 0; i < count; i++) {
        value->depth = MAX(value->depth, items[i]->depth + 1);
        if (!value->gap && items[i]->kind != TG_UNSET)
            value->gap = items[i]->gap;
    }
    return value;
}

const tg_value *tg_sequence(tg_context *c, tg_kind kind, const tg_value *const *items, uint32_t count) {
    tg_charge(c, count);
    return new_sequence(c, kind, items, count);
}

const tg_value *tg_dag(tg_context *c, const tg_value *const *items, const tg_value *const *names, uint32_t count) {
    tg_value *dag = new_sequence(c, TG_DAG, items, count);
    dag->names = names;
    return dag;
}

bool tg_to_integer(const tg_value *value, int64_t *integer) {
    if (value->kind == TG_INT) {
        *integer = value->integer;
        return true;
    }
    if (value->kind != TG_BITS)
        return false;
    uint64_t word = 0;
    for (uint32_t i = 0; i < value->count; i++) {
        const tg_value *bit = value->items[i];
        if (bit->kind != TG_INT || (i >= TG_INT_BITS && bit->integer))
            return false;
        if (bit->integer)
            word |= (uint64_t)1 << i;
    }
    *integer = (int64_t)word;
    return true;
}

static const tg_value *to_bit(const tg_value *value) {
    if (value->kind == TG_BITS)
        return value->count == 1 ? value->items[0] : NULL;
    return value->kind == TG_INT && (value->integer == 0 || value->integer == 1) ? value : NULL;
}

// Either as a signed or as an unsigned number.
static bool fits_in_bits(int64_t integer, uint32_t width) {
    if (width == 0)
        return integer == 0;
    return (int64_t)number_low_bits((uint64_t)integer, width) == integer ||
           number_sign_extend((uint64_t)integer, width) == integer;
}

static const tg_value *to_bits(tg_context *c, const tg_value *value, uint32_t width) {
    if (value->kind == TG_BITS)
        return value->count == width ? value : NULL;
    if (value->kind == TG_INT)
        return fits_in_bits(value->integer, width) ? tg_bits_of_int(c, value->integer, width) : NULL;
    if (value->kind != TG_UNKNOWN)
        return NULL;
    tg_gap part = *value->gap;
    part.is_field = false;
    const tg_value *unknown_bit = tg_missing(c, TG_UNKNOWN, part);
    const tg_value **bits = tg_new_items(c, width);
    for (uint32_t i = 0; i < width; i++)
        bits[i] = unknown_bit;
    return tg_sequence(c, TG_BITS, bits, width);
}

static const tg_value *to_int(tg_context *c, const tg_value *value) {
    if (value->kind != TG_BITS)
        return value->kind == TG_INT ? value : NULL;
    int64_t integer;
    if (tg_to_integer(value, &integer))
        return tg_int(c, integer);
    if (value->gap)
        return tg_missing(c, TG_UNKNOWN, *value->gap);
    return tg_missing(c, TG_UNKNOWN, (tg_gap){.text = SLICE("!cast<int>(?)"), .reason = "its bits make no integer"});
}

// The list is copied only if an item changes.
static const tg_value *to_list(tg_context *c, const tg_value *list, const tg_type *element) {
    tg_charge(c, list->count);
    const tg_value **copy = NULL;
    for (uint32_t i = 0; i < list->count; i++) {
        const tg_value *item = tg_convert(c, list->items[i], element);
        if (!item)
            return NULL;
        if (item == list->items[i])
            continue;
        if (!copy)
            copy = memcpy(tg_new_items(c, list->count), list->items, list->count * sizeof *copy);
        copy[i] = item;
    }
    return copy ? tg_sequence(c, TG_LIST, copy, list->count) : list;
}

const tg_value *tg_convert(tg_context *c, const tg_value *value, const tg_type *type) {
    if (value->kind == TG_UNSET || (value->kind == TG_UNKNOWN && type->kind != TG_TYPE_BITS))
        return value;
    switch (type->kind) {
    case TG_TYPE_BIT:
        return to_bit(value);
    case TG_TYPE_BITS:
        return to_bits(c, value, type->width);
    case TG_TYPE_INT:
        return to_int(c, value);
    case TG_TYPE_STRING:
        return value->kind == TG_STRING ? value : NULL;
    case TG_TYPE_DAG:
        return value->kind == TG_DAG ? value : NULL;
    case TG_TYPE_LIST:
        return value->kind == TG_LIST ? to_list(c, value, type->element) : NULL;
    case TG_TYPE_CLASS:
        return value->kind == TG_RECORD && tg_is_a(value->record, type->class) ? value : NULL;
    }
    return NULL;
}

bool tg_is_a(const tg_record *record, const tg_symbol *class) {
    for (uint32_t i = 0; i < record->classes.count; i++)
        if (record->classes.items[i] == class)
            return true;
    return false;
}

tg_field *tg_find_field(const tg_record *record, const tg_symbol *name) {
    if (name->field_hint < record->field_count && record->fields[name->field_hint].name == name)
        return &record->fields[name->field_hint];
    for (uint32_t i = 0; i < record->field_count; i++)
        if (record->fields[i].name == name)
            return &record->fields[i];
    return NULL;
}
