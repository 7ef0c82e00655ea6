// Finding an operator, and checking its operands before it is applied.
#include "tablegen/operators/operators.h"

const tg_operator *tg_find_operator(suggestion *search) {
    static const tg_operator *const tables[] = {tg_control_operators, tg_number_operators, tg_list_operators,
                                                tg_string_operators,  tg_record_operators, tg_dag_operators};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const tg_operator *op = tables[i]; op->name; op++)
            if (slice_equal(search->wanted, slice_of(op->name)))
                return op;
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const tg_operator *op = tables[i]; op->name; op++)
            suggest_offer(search, slice_of(op->name));
    return NULL;
}

tg_place tg_operand_place(const tg_call *call, uint32_t index) {
    return (tg_place){call->context, call->at.frame, call->expr->operands.items[index]->where};
}

static const char *describe_kinds(tg_context *c, unsigned kinds) {
    static const struct {
        tg_kind kind;
        const char *noun;
    } nouns[] = {{TG_INT, "an integer"},
                 {TG_STRING, "a string"},
                 {TG_LIST, "a list"},
                 {TG_DAG, "a dag"},
                 {TG_RECORD, "a record"}};
    buffer *text = tg_begin_text(c);
    for (size_t i = 0; i < COUNT_OF(nouns); i++)
        if (kinds & nouns[i].kind)
            buffer_printf(text, "%s%s", text->size ? " or " : "", nouns[i].noun);
    return tg_keep_text(c).data;
}

const tg_value *tg_evaluate_operand(const tg_call *call, uint32_t index, unsigned kinds) {
    const tg_value *value = tg_evaluate(call->context, call->at.frame, call->expr->operands.items[index]);
    if (value->kind & kinds)
        return value;
    if (tg_is_missing(value))
        return tg_unknown_from(call->at, value);
    if (value->kind != TG_BITS || !(kinds & TG_INT))
        tg_fail_not(tg_operand_place(call, index), value, describe_kinds(call->context, kinds));
    int64_t integer;
    return tg_to_integer(value, &integer) ? tg_int(call->context, integer) : tg_unknown_from(call->at, value);
}

const tg_value *tg_apply_operator(tg_place at, const tg_expr *expr) {
    const tg_operator *op = expr->op;
    tg_call call = {.at = at, .context = at.context, .expr = expr, .count = expr->operands.count};
    if (op->flags & TG_IS_LAZY)
        return op->apply(&call);

    const tg_value *few[COUNT_OF(op->takes)];
    const tg_value **values =
        call.count <= COUNT_OF(few) ? few : arena_alloc(&at.context->scratch, call.count * sizeof *values);
    unsigned kinds = 0;
    for (uint32_t i = 0; i < call.count; i++) {
        if (i < COUNT_OF(op->takes) && op->takes[i])
            kinds = op->takes[i];
        values[i] = tg_evaluate_operand(&call, i, kinds);
        if (!(values[i]->kind & kinds))
            return values[i];
        if (values[i]->kind == TG_STRING)
            tg_charge(at.context, values[i]->text.size);
    }
    call.values = values;
    return op->apply(&call);
}
