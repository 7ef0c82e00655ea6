// Fields of records, items of lists, bits of numbers, and the ranges that pick them.
#include "tablegen/eval/select.h"

#include <inttypes.h>

#include "tablegen/eval/record.h"

static const tg_value *operand(tg_place at, const tg_expr *expr, uint32_t index) {
    return tg_evaluate(at.context, at.frame, expr->operands.items[index]);
}

static tg_place place_of_operand(tg_place at, const tg_expr *expr, uint32_t index) {
    at.where = expr->operands.items[index]->where;
    return at;
}

const tg_value *tg_evaluate_member(tg_place at, const tg_expr *expr) {
    const tg_value *owner = operand(at, expr, 0);
    if (tg_is_missing(owner))
        return tg_unknown_from(at, owner);
    if (owner->kind != TG_RECORD)
        tg_fail_not(place_of_operand(at, expr, 0), owner, "a record");
    return tg_field_value(at.context, tg_require_field(at, owner->record, expr->name));
}

// Both ends are included, and it may run downwards.
const tg_value *tg_evaluate_range(tg_place at, const tg_expr *expr) {
    int64_t ends[2];
    for (uint32_t i = 0; i < COUNT_OF(ends); i++) {
        const tg_value *end = operand(at, expr, i);
        if (tg_is_missing(end))
            return tg_unknown_from(at, end);
        if (!tg_to_integer(end, &ends[i]) || ends[i] < 0)
            tg_fail_not(place_of_operand(at, expr, i), end, "an integer that is not negative");
    }
    int64_t step = ends[0] <= ends[1] ? 1 : -1;
    uint32_t count = tg_check_length(at, (uint64_t)((ends[1] - ends[0]) * step) + 1);
    const tg_value **items = tg_new_items(at.context, count);
    for (uint32_t i = 0; i < count; i++)
        items[i] = tg_int(at.context, ends[0] + step * i);
    return tg_sequence(at.context, TG_LIST, items, count);
}

const tg_value *tg_evaluate_indices(tg_place at, const tg_expr *expr) {
    VECTOR(const tg_value *) indices = {0};
    for (uint32_t i = 0; i < expr->operands.count; i++) {
        const tg_value *piece = operand(at, expr, i);
        bool is_list = piece->kind == TG_LIST;
        uint32_t count = is_list ? piece->count : 1;
        tg_check_length(at, (uint64_t)indices.count + count);
        for (uint32_t j = 0; j < count; j++) {
            const tg_value *index = is_list ? piece->items[j] : piece;
            int64_t integer;
            if (tg_is_missing(index))
                return tg_unknown_from(at, index);
            if (!tg_to_integer(index, &integer))
                tg_fail_not(place_of_operand(at, expr, i), index, "an integer");
            vector_push(&at.context->arena, &indices, index->kind == TG_INT ? index : tg_int(at.context, integer));
        }
    }
    return tg_sequence(at.context, TG_LIST, indices.items, indices.count);
}

const tg_value *tg_evaluate_bit_numbers(tg_context *c, tg_frame *frame, tg_expr *indices, uint32_t width) {
    tg_place at = {c, frame, indices->where};
    const tg_value *numbers = tg_evaluate(c, frame, indices);
    if (numbers->kind != TG_LIST)
        tg_fail_not(at, numbers, "numbers of bits");
    for (uint32_t i = 0; i < numbers->count; i++)
        if ((uint64_t)numbers->items[i]->integer >= width)
            tg_fail(at, "there is no bit %" PRId64 " in a value of %u bits", numbers->items[i]->integer, width);
    return numbers;
}

static const tg_value *bit_of(const tg_value *whole, uint32_t number) {
    if (whole->kind == TG_INT)
        return tg_bit((uint64_t)whole->integer >> number & 1);
    return whole->kind == TG_BITS ? whole->items[number] : whole;
}

// A field of the record that is being built is read bit by bit, since its other bits may be waiting for these.
const tg_value *tg_evaluate_bits_of(tg_place at, const tg_expr *expr) {
    const tg_expr *base = expr->operands.items[0];
    const tg_value *whole = NULL;
    uint32_t width;
    if (base->kind == TG_EXPR_FIELD && base->type->kind == TG_TYPE_BITS) {
        width = base->type->width;
    } else {
        whole = operand(at, expr, 0);
        if (!(whole->kind & (TG_BITS | TG_INT)) && !tg_is_missing(whole))
            tg_fail_not(place_of_operand(at, expr, 0), whole, "bits or an integer");
        width = whole->kind == TG_BITS ? whole->count : whole->kind == TG_INT ? TG_INT_BITS : UINT32_MAX;
    }

    const tg_value *numbers = tg_evaluate_bit_numbers(at.context, at.frame, expr->operands.items[1], width);
    const tg_value **bits = tg_new_items(at.context, numbers->count);
    for (uint32_t i = 0; i < numbers->count; i++) {
        uint32_t number = (uint32_t)numbers->items[numbers->count - 1 - i]->integer;
        bits[i] = whole ? bit_of(whole, number) : tg_read_own_bit(at, base->name, number);
    }
    return tg_sequence(at.context, TG_BITS, bits, numbers->count);
}

static const tg_value *item_of(tg_place at, const tg_value *list, const tg_value *index) {
    int64_t position;
    if (tg_is_missing(index))
        return tg_unknown_from(at, index);
    if (!tg_to_integer(index, &position))
        tg_fail_not(at, index, "an integer for an index");
    return (uint64_t)position < list->count ? list->items[position] : tg_unknown(at, "an index is outside its list");
}

const tg_value *tg_evaluate_slice(tg_place at, const tg_expr *expr) {
    const tg_value *list = operand(at, expr, 0);
    if (tg_is_missing(list))
        return tg_unknown_from(at, list);
    if (list->kind != TG_LIST)
        tg_fail_not(place_of_operand(at, expr, 0), list, "a list");

    const tg_value *index = operand(at, expr, 1);
    if (index->kind != TG_LIST)
        return item_of(at, list, index);
    const tg_value **items = tg_new_items(at.context, index->count);
    for (uint32_t i = 0; i < index->count; i++)
        items[i] = item_of(at, list, index->items[i]);
    return tg_sequence(at.context, TG_LIST, items, index->count);
}
