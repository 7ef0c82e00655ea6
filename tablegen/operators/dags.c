// The operators that make, read and change dags. A dag's operator is its item 0, so argument n is item n + 1.
#include "tablegen/operators/operators.h"
#include "tablegen/print.h"

enum { OPERATOR };

// The operators must agree, except where they are unset. The first that has a name gives it.
static const tg_value *concatenate(const tg_call *call) {
    uint64_t total = 1;
    for (uint32_t i = 0; i < call->count; i++)
        total += call->values[i]->count - 1;
    const tg_value **items = tg_new_items(call->context, tg_check_length(call->at, total));
    const tg_value **names = tg_new_items(call->context, total);
    items[OPERATOR] = names[OPERATOR] = &tg_unset;

    uint32_t count = 1;
    for (uint32_t i = 0; i < call->count; i++) {
        const tg_value *dag = call->values[i], *op = dag->items[OPERATOR];
        if (items[OPERATOR]->kind == TG_UNSET)
            items[OPERATOR] = op;
        else if (op->kind != TG_UNSET && !tg_are_equal(op, items[OPERATOR]))
            tg_fail(tg_operand_place(call, i), "this dag's operator is %s, but that of the ones before it is %s",
                    tg_show_value(call->context, op), tg_show_value(call->context, items[OPERATOR]));
        if (names[OPERATOR]->kind == TG_UNSET)
            names[OPERATOR] = dag->names[OPERATOR];
        for (uint32_t j = 1; j < dag->count; j++, count++) {
            items[count] = dag->items[j];
            names[count] = dag->names[j];
        }
    }
    return tg_dag(call->context, items, names, count);
}

// `first`, and then the list's items, or as many unset ones if the list is unset.
static const tg_value **prepend(tg_context *c, const tg_value *first, const tg_value *list, uint32_t count) {
    const tg_value **items = tg_new_items(c, count + 1);
    items[0] = first;
    for (uint32_t i = 0; i < count; i++)
        items[i + 1] = list->kind == TG_LIST ? list->items[i] : &tg_unset;
    return items;
}

static const tg_value *make_dag(const tg_call *call) {
    const tg_value *arguments = call->values[1], *names = call->values[2];
    if (arguments->kind == TG_UNSET && names->kind == TG_UNSET)
        tg_fail(call->at, "the arguments and the names can't both be unset");
    if (arguments->kind == names->kind && arguments->count != names->count)
        tg_fail(call->at, "there are %u arguments, but %u names", arguments->count, names->count);
    if (names->kind == TG_LIST && names->gap)
        return tg_unknown_from(call->at, names);
    tg_coerce(tg_operand_place(call, 2), names,
              &(tg_type){TG_TYPE_LIST, .element = &(tg_type){.kind = TG_TYPE_STRING}});

    tg_context *c = call->context;
    uint32_t count = MAX(arguments->count, names->count);
    return tg_dag(c, prepend(c, call->values[0], arguments, count), prepend(c, &tg_unset, names, count), count + 1);
}

// An operator's variant tells which part of the dag it reads or replaces.
enum { OF_ARGUMENT = 0, OF_OPERATOR = 1 << 0, THE_NAME = 1 << 1 };

// An argument is chosen by the second operand: its number or its name.
static uint32_t chosen_item(const tg_call *call) {
    if (call->expr->op->variant & OF_OPERATOR)
        return OPERATOR;
    const tg_value *dag = call->values[0], *key = call->values[1];
    for (uint32_t i = 1; i < dag->count; i++)
        if (key->kind == TG_INT ? key->integer == i - 1 : tg_are_equal(key, dag->names[i]))
            return i;
    tg_fail(tg_operand_place(call, 1), "there is no argument %s in %s", tg_show_value(call->context, key),
            tg_show_value(call->context, dag));
}

static const tg_value *get_name(const tg_call *call) {
    return call->values[0]->names[chosen_item(call)];
}

static const tg_value *get_operator(const tg_call *call) {
    const tg_value *op = call->values[0]->items[OPERATOR];
    return call->expr->type ? tg_coerce(call->at, op, call->expr->type) : op;
}

static const tg_value *get_argument(const tg_call *call) {
    const tg_value *argument = call->values[0]->items[chosen_item(call)];
    return tg_convert(call->context, argument, call->expr->type) ? argument : &tg_unset;
}

static const tg_value **copy_with(tg_context *c, const tg_value *const *items, uint32_t count, uint32_t index,
                                  const tg_value *item) {
    const tg_value **copy = memcpy(tg_new_items(c, count), items, count * sizeof *copy);
    copy[index] = item;
    return copy;
}

// A new operator doesn't take over the old one's name.
static const tg_value *set_part(const tg_call *call) {
    tg_context *c = call->context;
    const tg_value *dag = call->values[0], *part = call->values[call->count - 1];
    uint32_t index = chosen_item(call);
    if (call->expr->op->variant & THE_NAME)
        return tg_dag(c, dag->items, copy_with(c, dag->names, dag->count, index, part), dag->count);
    const tg_value *const *names =
        index == OPERATOR ? copy_with(c, dag->names, dag->count, index, &tg_unset) : dag->names;
    return tg_dag(c, copy_with(c, dag->items, dag->count, index, part), names, dag->count);
}

enum { KEY = TG_INT | TG_STRING, NAME = TG_STRING | TG_UNSET };

const tg_operator tg_dag_operators[] = {
    {"con", concatenate, 2, TG_ANY_NUMBER, .takes = {TG_DAG}},
    {"dag", make_dag, 3, 3, .takes = {TG_ANYTHING, TG_LIST | TG_UNSET}},
    {"getdagop", get_operator, 1, 1, .takes = {TG_DAG}, .flags = TG_MAY_HAVE_TYPE},
    {"getdagopname", get_name, 1, 1, .takes = {TG_DAG}, .variant = OF_OPERATOR},
    {"getdagarg", get_argument, 2, 2, .takes = {TG_DAG, KEY}, .variant = OF_ARGUMENT, .flags = TG_NEEDS_TYPE},
    {"getdagname", get_name, 2, 2, .takes = {TG_DAG, TG_INT}, .variant = OF_ARGUMENT},
    {"setdagop", set_part, 2, 2, .takes = {TG_DAG, TG_RECORD}, .variant = OF_OPERATOR},
    {"setdagopname", set_part, 2, 2, .takes = {TG_DAG, NAME}, .variant = THE_NAME | OF_OPERATOR},
    {"setdagarg", set_part, 3, 3, .takes = {TG_DAG, KEY, TG_ANYTHING}, .variant = OF_ARGUMENT},
    {"setdagname", set_part, 3, 3, .takes = {TG_DAG, KEY, NAME}, .variant = THE_NAME | OF_ARGUMENT},
    {0},
};
