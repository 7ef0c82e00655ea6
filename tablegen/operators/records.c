// The operators that ask about types, and those that look records up.
#include "support/table/sort.h"
#include "tablegen/operators/operators.h"
#include "tablegen/print.h"

static const tg_record *record_named(const tg_context *c, slice name) {
    const tg_symbol *symbol = tg_find_symbol(c, name);
    return symbol ? symbol->record : NULL;
}

static const tg_value *look_up(const tg_call *call, slice name) {
    const tg_record *record = record_named(call->context, name);
    if (record)
        return tg_coerce(call->at, &record->value, call->expr->type);
    suggestion nearest = {.wanted = name};
    vector_for_each (other, &call->context->records)
        suggest_offer(&nearest, (*other)->name);
    tg_fail(call->at, "there is no record named '%.*s'%s", DIAG_ARG(name), suggest_text(&nearest, ""));
}

static const tg_value *cast(const tg_call *call) {
    const tg_type *type = call->expr->type;
    const tg_value *value = call->values[0];
    if (type->kind == TG_TYPE_CLASS && value->kind == TG_STRING)
        return look_up(call, value->text);
    const tg_value *result = type->kind == TG_TYPE_STRING ? tg_to_string(call->context, value) : NULL;
    if (!result)
        result = tg_convert(call->context, value, type);
    return result ? result : tg_unknown(call->at, "a value can't be cast to that type");
}

// Any integer counts as a bit or as bits, as its type can be converted to theirs. An unset argument is known to be of
// the class that it was declared with.
static const tg_value *is_a(const tg_call *call) {
    const tg_type *type = call->expr->type, *declared = call->expr->operands.items[0]->type;
    const tg_value *value = call->values[0];
    if (value->kind == TG_UNSET)
        return declared && type->class && declared->class == type->class ? &tg_true : tg_unknown_from(call->at, value);
    if (value->kind == TG_INT && (type->kind == TG_TYPE_BIT || type->kind == TG_TYPE_BITS))
        return &tg_true;
    return tg_bit(tg_convert(call->context, value, type));
}

static const tg_symbol *class_in_brackets(const tg_call *call) {
    if (call->expr->type->kind != TG_TYPE_CLASS)
        tg_fail(call->at, "'%s' is not a class", tg_show_type(call->context, call->expr->type));
    return call->expr->type->class;
}

static const tg_value *exists(const tg_call *call) {
    const tg_symbol *class = class_in_brackets(call);
    const tg_record *record = record_named(call->context, call->values[0]->text);
    return tg_bit(record && tg_is_a(record, class));
}

static size_t count_leading_digits(slice text) {
    size_t count = 0;
    while (count < text.size && ascii_is_digit(text.data[count]))
        count++;
    return count;
}

// By name, where the shorter of two runs of digits comes first: R9 before R10.
static bool precedes(const void *left, const void *right) {
    slice a = (*(const tg_value *const *)left)->record->name, b = (*(const tg_value *const *)right)->record->name;
    for (; a.size && b.size; a = slice_drop(a, 1), b = slice_drop(b, 1)) {
        size_t a_digits = count_leading_digits(a), b_digits = count_leading_digits(b);
        if (a_digits && b_digits && a_digits != b_digits)
            return a_digits < b_digits;
        if (a.data[0] != b.data[0])
            break;
    }
    return slice_compare(a, b) < 0;
}

static const tg_value *instances(const tg_call *call) {
    tg_context *c = call->context;
    const tg_symbol *class = class_in_brackets(call);
    VECTOR(const tg_value *) found = {0};
    tg_charge(c, (uint64_t)c->records.count * TG_ITEMS_IN_A_STEP);
    vector_for_each (record, &c->records)
        if (tg_is_a(*record, class) && (call->count == 0 || tg_matches(call, 0, (*record)->name)))
            vector_push(&c->arena, &found, &(*record)->value);
    sort_vector(&c->scratch, &found, precedes);
    return tg_sequence(c, TG_LIST, found.items, found.count);
}

static const tg_value *is_initialized(const tg_call *call) {
    return tg_bit(call->values[0]->kind != TG_UNSET);
}

const tg_operator tg_record_operators[] = {
    {"cast", cast, 1, 1, .takes = {TG_ANY_KNOWN}, .flags = TG_NEEDS_TYPE},
    {"isa", is_a, 1, 1, .takes = {TG_ANY_KNOWN}, .flags = TG_NEEDS_TYPE},
    {"exists", exists, 1, 1, .takes = {TG_STRING}, .flags = TG_NEEDS_TYPE | TG_SEES_RECORDS},
    {"instances", instances, 0, 1, .takes = {TG_STRING}, .flags = TG_NEEDS_TYPE | TG_SEES_RECORDS},
    {"initialized", is_initialized, 1, 1, .takes = {TG_ANY_KNOWN}},
    {0},
};
