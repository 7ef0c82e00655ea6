// The values of fields, worked out from their assignments on demand.
#include "support/text/suggest.h"
#include "tablegen/eval/record.h"
#include "tablegen/eval/select.h"

tg_field *tg_require_field(tg_place at, const tg_record *record, const tg_symbol *name) {
    tg_field *field = tg_find_field(record, name);
    if (field)
        return field;
    suggestion nearest = {.wanted = name->text};
    for (uint32_t i = 0; i < record->field_count; i++)
        suggest_offer(&nearest, record->fields[i].name->text);
    tg_fail(at, "'%.*s' has no field '%.*s'%s", DIAG_ARG(record->name), DIAG_ARG(name->text),
            suggest_text(&nearest, ""));
}

static const tg_value *bit_of_assignment(tg_context *c, tg_assignment *assignment, uint32_t width, uint32_t number) {
    if (!assignment->thunk.type) {
        tg_type *type = arena_new(&c->scratch, tg_type);
        *type = (tg_type){.kind = TG_TYPE_BITS, .width = width};
        assignment->thunk.type = type;
    }
    const tg_value *bits = tg_force(c, &assignment->thunk);
    return bits->kind == TG_BITS ? bits->items[number] : bits;
}

static void require_distinct(tg_place at, const tg_value *numbers, uint32_t width) {
    bool *is_set = arena_array(&at.context->scratch, bool, width);
    for (uint32_t i = 0; i < numbers->count; i++) {
        uint32_t number = (uint32_t)numbers->items[i]->integer;
        if (is_set[number])
            tg_fail(at, "bit %u is set twice here", number);
        is_set[number] = true;
    }
}

// Those that the assignment sets.
static const tg_value *bit_numbers_of(tg_context *c, tg_assignment *assignment, uint32_t width) {
    if (!assignment->numbers) {
        tg_place at = {c, assignment->thunk.frame, assignment->bits->where};
        assignment->numbers = tg_evaluate_bit_numbers(c, at.frame, assignment->bits, width);
        require_distinct(at, assignment->numbers, width);
    }
    return assignment->numbers;
}

static const tg_value *bit_of_field(tg_context *c, const tg_field *field, uint32_t number) {
    if (field->value)
        return field->value->items[number];
    uint32_t width = field->declaration->type->width;
    tg_assignment *assignment = field->assignment;
    for (; assignment && assignment->bits; assignment = assignment->earlier) {
        const tg_value *numbers = bit_numbers_of(c, assignment, width);
        for (uint32_t i = 0; i < numbers->count; i++)
            if (numbers->items[i]->integer == number)
                return bit_of_assignment(c, assignment, numbers->count, numbers->count - 1 - i);
    }
    return assignment ? bit_of_assignment(c, assignment, width, number) : &tg_unset;
}

static const tg_value *gather_bits(tg_context *c, const tg_field *field) {
    uint32_t width = field->declaration->type->width;
    const tg_value **bits = tg_new_items(c, width);
    for (uint32_t i = 0; i < width; i++)
        bits[i] = bit_of_field(c, field, i);
    return tg_sequence(c, TG_BITS, bits, width);
}

const tg_value *tg_field_value(tg_context *c, tg_field *field) {
    if (field->value)
        return field->value;
    tg_assignment *last = field->assignment;
    const tg_value *value = last && !last->bits ? tg_force(c, &last->thunk) : &tg_unset;
    if (value->kind == TG_UNSET)
        value = field->declaration->type->kind == TG_TYPE_BITS ? gather_bits(c, field) : &tg_unset;
    field->value = value;
    return value;
}

static const tg_value *unset_field(tg_place at, tg_kind kind, const tg_symbol *name, int32_t bit) {
    tg_gap gap = {.text = name->text, .where = at.where, .reason = "a field is unset", .is_field = true, .bit = bit};
    return tg_missing(at.context, kind, gap);
}

static bool is_nameless_unset(const tg_value *value) {
    return value->kind == TG_UNSET && !value->gap;
}

const tg_value *tg_read_own_bit(tg_place at, const tg_symbol *name, uint32_t number) {
    const tg_value *bit = bit_of_field(at.context, tg_require_field(at, at.frame->self, name), number);
    return is_nameless_unset(bit) ? unset_field(at, TG_UNSET, name, (int32_t)number) : bit;
}

static const tg_value *name_unset_bits(tg_place at, const tg_symbol *name, const tg_value *bits) {
    int64_t integer;
    if (tg_to_integer(bits, &integer))
        return bits;
    const tg_value **named = tg_new_items(at.context, bits->count);
    for (uint32_t i = 0; i < bits->count; i++)
        named[i] = tg_read_own_bit(at, name, i);
    return tg_sequence(at.context, TG_BITS, named, bits->count);
}

const tg_value *tg_read_own_field(tg_place at, const tg_symbol *name) {
    tg_field *field = tg_require_field(at, at.frame->self, name);
    const tg_value *value = tg_field_value(at.context, field);
    if (value->kind == TG_UNSET)
        return unset_field(at, field->declaration->type->kind == TG_TYPE_BIT ? TG_UNSET : TG_UNKNOWN, name,
                           TG_WHOLE_FIELD);
    return value->kind == TG_BITS ? name_unset_bits(at, name, value) : value;
}
