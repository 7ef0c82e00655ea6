// The operators that choose and that loop.
#include "tablegen/operators/operators.h"

static const tg_value *evaluate(const tg_call *call, uint32_t index) {
    return tg_evaluate(call->context, call->at.frame, call->expr->operands.items[index]);
}

static const tg_value *choose(const tg_call *call) {
    enum { TEST, THEN, ELSE };
    const tg_value *test = tg_evaluate_operand(call, TEST, TG_INT);
    return test->kind == TG_INT ? evaluate(call, test->integer ? THEN : ELSE) : test;
}

static const tg_value *choose_first(const tg_call *call) {
    for (uint32_t i = 0; i < call->count; i += 2) {
        const tg_value *test = tg_evaluate_operand(call, i, TG_INT);
        if (test->kind != TG_INT)
            return test;
        if (test->integer)
            return evaluate(call, i + 1);
    }
    tg_fail(call->at, "none of the conditions of this !cond is true");
}

// Evaluates the last operand, with the variable before it bound to `item`. A variable has just one place, so what it
// held is put back for any call of the same operator that this one is inside.
static const tg_value *evaluate_body(const tg_call *call, const tg_value *item, unsigned kinds) {
    const tg_value **variable = call->expr->operands.items[call->count - 2]->iterator;
    const tg_value *outer = *variable;
    *variable = item;
    tg_charge(call->context, TG_ITEMS_IN_A_STEP);
    const tg_value *result = tg_evaluate_operand(call, call->count - 1, kinds);
    *variable = outer;
    return result;
}

// In a dag, the operator counts as an item, and an argument that is a dag is mapped in its turn.
static const tg_value *map_items(const tg_call *call, const tg_value *sequence) {
    const tg_value **items = tg_new_items(call->context, sequence->count);
    tg_descend(call->at);
    for (uint32_t i = 0; i < sequence->count; i++) {
        const tg_value *item = sequence->items[i];
        bool is_subtree = sequence->kind == TG_DAG && item->kind == TG_DAG && i > 0;
        items[i] = is_subtree ? map_items(call, item) : evaluate_body(call, item, TG_ANYTHING);
    }
    tg_ascend(call->context);
    if (sequence->kind == TG_DAG)
        return tg_dag(call->context, items, sequence->names, sequence->count);
    return tg_sequence(call->context, TG_LIST, items, sequence->count);
}

static const tg_value *for_each(const tg_call *call) {
    const tg_value *sequence = tg_evaluate_operand(call, 0, TG_LIST | TG_DAG);
    return sequence->kind == TG_UNKNOWN ? sequence : map_items(call, sequence);
}

static const tg_value *filter(const tg_call *call) {
    const tg_value *list = tg_evaluate_operand(call, 0, TG_LIST);
    if (list->kind != TG_LIST)
        return list;
    const tg_value **kept = tg_new_items(call->context, list->count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const tg_value *test = evaluate_body(call, list->items[i], TG_INT);
        if (test->kind != TG_INT)
            return test;
        if (test->integer)
            kept[count++] = list->items[i];
    }
    return tg_sequence(call->context, TG_LIST, kept, count);
}

static const tg_value *fold(const tg_call *call) {
    enum { START, LIST, ACCUMULATOR };
    const tg_value *result = evaluate(call, START);
    const tg_value *list = tg_evaluate_operand(call, LIST, TG_LIST);
    if (list->kind != TG_LIST)
        return list;
    const tg_value **accumulator = call->expr->operands.items[ACCUMULATOR]->iterator;
    const tg_value *outer = *accumulator;
    for (uint32_t i = 0; i < list->count; i++) {
        *accumulator = result;
        result = evaluate_body(call, list->items[i], TG_ANYTHING);
    }
    *accumulator = outer;
    return result;
}

const tg_operator tg_control_operators[] = {
    {"if", choose, 3, 3, .flags = TG_IS_LAZY},
    {"cond", choose_first, .flags = TG_IS_LAZY, .form = TG_FORM_CLAUSES},
    {"foreach", for_each, .flags = TG_IS_LAZY, .form = TG_FORM_MAPPING},
    {"filter", filter, .flags = TG_IS_LAZY, .form = TG_FORM_MAPPING},
    {"foldl", fold, .flags = TG_IS_LAZY, .form = TG_FORM_FOLD},
    {0},
};
