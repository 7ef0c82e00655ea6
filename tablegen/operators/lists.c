// The operators that make, measure and take apart lists.
#include "tablegen/operators/operators.h"

const tg_value *tg_join_lists(tg_place at, const tg_value *const *lists, uint32_t count) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += lists[i]->count;
    const tg_value **items = tg_new_items(at.context, tg_check_length(at, total));
    uint32_t next = 0;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < lists[i]->count; j++)
            items[next++] = lists[i]->items[j];
    return tg_sequence(at.context, TG_LIST, items, next);
}

static const tg_value *concatenate(const tg_call *call) {
    return tg_join_lists(call->at, call->values, call->count);
}

// A list of anything but lists is already flat.
static const tg_value *flatten(const tg_call *call) {
    const tg_value *list = call->values[0];
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i]->kind != TG_LIST)
            return list;
    return tg_join_lists(call->at, list->items, list->count);
}

static const tg_value *splat(const tg_call *call) {
    if (call->values[1]->integer < 0)
        tg_fail_not(tg_operand_place(call, 1), call->values[1], "a count that is not negative");
    uint32_t count = tg_check_length(call->at, (uint64_t)call->values[1]->integer);
    const tg_value **items = tg_new_items(call->context, count);
    for (uint32_t i = 0; i < count; i++)
        items[i] = call->values[0];
    return tg_sequence(call->context, TG_LIST, items, count);
}

static bool contains(const tg_value *list, const tg_value *item) {
    for (uint32_t i = 0; i < list->count; i++)
        if (tg_are_equal(list->items[i], item))
            return true;
    return false;
}

static const tg_value *remove_items(const tg_call *call) {
    const tg_value *list = call->values[0];
    tg_charge(call->context, (uint64_t)list->count * call->values[1]->count * TG_ITEMS_IN_A_STEP);
    const tg_value **kept = tg_new_items(call->context, list->count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (!contains(call->values[1], list->items[i]))
            kept[count++] = list->items[i];
    return tg_sequence(call->context, TG_LIST, kept, count);
}

static uint64_t count_steps(int64_t start, int64_t end, int64_t step) {
    if (step > 0 ? start >= end : start <= end)
        return 0;
    uint64_t distance = step > 0 ? (uint64_t)end - (uint64_t)start : (uint64_t)start - (uint64_t)end;
    return (distance - 1) / (step > 0 ? (uint64_t)step : -(uint64_t)step) + 1;
}

static const tg_value *range(const tg_call *call) {
    const tg_value *first = call->values[0];
    if (first->kind == TG_LIST && call->count > 1)
        tg_fail_not(tg_operand_place(call, 0), first, "an integer");
    int64_t start = 0, end = first->kind == TG_LIST ? first->count : first->integer;
    if (call->count > 1) {
        start = end;
        end = call->values[1]->integer;
    }
    int64_t step = call->count > 2 ? call->values[2]->integer : 1;
    if (step == 0)
        tg_fail(tg_operand_place(call, 2), "the step of a range can't be 0");

    uint32_t count = tg_check_length(call->at, count_steps(start, end, step));
    const tg_value **items = tg_new_items(call->context, count);
    for (uint32_t i = 0; i < count; i++)
        items[i] = tg_int(call->context, (int64_t)((uint64_t)start + (uint64_t)step * i));
    return tg_sequence(call->context, TG_LIST, items, count);
}

static const tg_value *head(const tg_call *call) {
    const tg_value *list = call->values[0];
    return list->count ? list->items[0] : tg_unknown(call->at, "an empty list has no head");
}

static const tg_value *tail(const tg_call *call) {
    const tg_value *list = call->values[0];
    if (list->count == 0)
        return tg_unknown(call->at, "an empty list has no tail");
    return tg_sequence(call->context, TG_LIST, list->items + 1, list->count - 1);
}

static int64_t length_of(const tg_value *value) {
    return value->kind == TG_STRING ? (int64_t)value->text.size : value->count - (value->kind == TG_DAG);
}

static const tg_value *size(const tg_call *call) {
    return tg_int(call->context, length_of(call->values[0]));
}

static const tg_value *is_empty(const tg_call *call) {
    return tg_bit(length_of(call->values[0]) == 0);
}

const tg_operator tg_list_operators[] = {
    {"listconcat", concatenate, 2, TG_ANY_NUMBER, .takes = {TG_LIST}},
    {"listflatten", flatten, 1, 1, .takes = {TG_LIST}},
    {"listsplat", splat, 2, 2, .takes = {TG_ANYTHING, TG_INT}},
    {"listremove", remove_items, 2, 2, .takes = {TG_LIST}},
    {"range", range, 1, 3, .takes = {TG_INT | TG_LIST, TG_INT}},
    {"head", head, 1, 1, .takes = {TG_LIST}},
    {"tail", tail, 1, 1, .takes = {TG_LIST}},
    {"size", size, 1, 1, .takes = {TG_STRING | TG_LIST | TG_DAG}},
    {"empty", is_empty, 1, 1, .takes = {TG_STRING | TG_LIST | TG_DAG}},
    {0},
};
