// Evaluating an expression: variables, and the forms that put values together.
#include "tablegen/eval/eval.h"

#include "tablegen/eval/record.h"
#include "tablegen/eval/select.h"
#include "tablegen/operators/operators.h"

// Values are printed and converted by recursion.
enum { DEEPEST_VALUE = 1000 };

const tg_value *tg_force(tg_context *c, tg_thunk *thunk) {
    if (thunk->value)
        return thunk->value;
    tg_place at = {c, thunk->frame, thunk->expr->where};
    if (thunk->is_running)
        tg_fail(at, "this value depends on itself");
    thunk->is_running = true;
    const tg_value *value = tg_evaluate(c, thunk->frame, thunk->expr);
    thunk->value = thunk->type ? tg_coerce(at, value, thunk->type) : value;
    return thunk->value;
}

const tg_value *tg_to_string(tg_context *c, const tg_value *value) {
    if (value->kind == TG_STRING)
        return value;
    if (value->kind == TG_RECORD)
        return tg_string(c, value->record->name, false);
    int64_t integer;
    if (!tg_to_integer(value, &integer))
        return NULL;
    buffer_signed(tg_begin_text(c), integer);
    return tg_string(c, tg_keep_text(c), false);
}

static const tg_value **evaluate_operands(tg_place at, const tg_expr *expr) {
    const tg_value **values = tg_new_items(at.context, expr->operands.count);
    for (uint32_t i = 0; i < expr->operands.count; i++)
        values[i] = tg_evaluate(at.context, at.frame, expr->operands.items[i]);
    return values;
}

static const tg_value *evaluate_list(tg_place at, const tg_expr *expr) {
    const tg_value *list = tg_sequence(at.context, TG_LIST, evaluate_operands(at, expr), expr->operands.count);
    return expr->type ? tg_coerce(at, list, &(tg_type){.kind = TG_TYPE_LIST, .element = expr->type}) : list;
}

static bool is_bits_variable(const tg_expr *expr) {
    return expr->kind == TG_EXPR_SLOT && expr->type && expr->type->kind == TG_TYPE_BITS;
}

// Each operand is one bit or several, and the last is the lowest. Only its type tells how wide an unset variable is.
static const tg_value *evaluate_bits(tg_place at, const tg_expr *expr) {
    tg_context *c = at.context;
    VECTOR(const tg_value *) bits = {0};
    for (uint32_t i = expr->operands.count; i-- > 0;) {
        tg_expr *operand = expr->operands.items[i];
        const tg_value *part = tg_evaluate(c, at.frame, operand);
        uint32_t width = part->count;
        if (part->kind != TG_BITS) {
            part = tg_coerce((tg_place){c, at.frame, operand->where}, part, &(tg_type){.kind = TG_TYPE_BIT});
            width = is_bits_variable(operand) ? operand->type->width : 1;
        }
        tg_check_length(at, (uint64_t)bits.count + width);
        for (uint32_t j = 0; j < width; j++)
            vector_push(&c->arena, &bits, part->kind == TG_BITS ? part->items[j] : part);
    }
    return tg_sequence(c, TG_BITS, bits.items, bits.count);
}

static const tg_value *evaluate_pasted(tg_place at, tg_expr *operand, bool joins_lists) {
    tg_context *c = at.context;
    if (operand->kind == TG_EXPR_WORD && !joins_lists)
        return tg_string(c, operand->name->text, false);
    return tg_evaluate(c, at.frame, operand);
}

// The first operand decides whether lists or strings are joined.
static const tg_value *evaluate_paste(tg_place at, const tg_expr *expr) {
    tg_context *c = at.context;
    uint32_t count = expr->operands.count;
    const tg_value **parts = arena_alloc(&c->scratch, count * sizeof *parts);
    bool joins_lists = false;
    for (uint32_t i = 0; i < count; i++) {
        tg_expr *operand = expr->operands.items[i];
        const tg_value *part = evaluate_pasted(at, operand, joins_lists);
        if (tg_is_missing(part))
            return tg_unknown_from(at, part);
        joins_lists |= i == 0 && part->kind == TG_LIST;
        parts[i] = joins_lists ? part : tg_to_string(c, part);
        if (!parts[i] || (joins_lists && part->kind != TG_LIST))
            tg_fail_not((tg_place){c, at.frame, operand->where}, part,
                        joins_lists ? "a list" : "a string, an integer or a record");
    }
    return joins_lists ? tg_join_lists(at, parts, count) : tg_join_strings(at, parts, count, SLICE(""));
}

static const tg_value *evaluate_by_kind(tg_place at, const tg_expr *expr) {
    switch (expr->kind) {
    case TG_EXPR_SLOT:
        return tg_force(at.context, &at.frame->slots[expr->slot]);
    case TG_EXPR_ITERATOR:
        return *expr->iterator;
    case TG_EXPR_FIELD:
        return tg_read_own_field(at, expr->name);
    case TG_EXPR_SELF:
        return &at.frame->self->value;
    case TG_EXPR_LIST:
        return evaluate_list(at, expr);
    case TG_EXPR_BITS:
        return evaluate_bits(at, expr);
    case TG_EXPR_DAG:
        return tg_dag(at.context, evaluate_operands(at, expr), expr->names, expr->operands.count);
    case TG_EXPR_INSTANCE:
        return &tg_instantiate(at, expr->reference)->value;
    case TG_EXPR_MEMBER:
        return tg_evaluate_member(at, expr);
    case TG_EXPR_RANGE:
        return tg_evaluate_range(at, expr);
    case TG_EXPR_INDICES:
        return tg_evaluate_indices(at, expr);
    case TG_EXPR_BITS_OF:
        return tg_evaluate_bits_of(at, expr);
    case TG_EXPR_SLICE:
        return tg_evaluate_slice(at, expr);
    case TG_EXPR_PASTE:
        return evaluate_paste(at, expr);
    case TG_EXPR_OPERATOR:
        return tg_apply_operator(at, expr);
    case TG_EXPR_VALUE:
    case TG_EXPR_WORD:
        break;
    }
    return expr->value;
}

const tg_value *tg_evaluate(tg_context *c, tg_frame *frame, tg_expr *expr) {
    if (expr->value)
        return expr->value;
    tg_place at = {c, frame, expr->where};
    tg_descend(at);
    const tg_value *value = evaluate_by_kind(at, expr);
    tg_ascend(c);
    if (value->depth > DEEPEST_VALUE)
        tg_fail(at, "this value is nested more than %d deep", DEEPEST_VALUE);
    if (expr->is_constant)
        expr->value = value;
    return value;
}

bool tg_evaluate_condition(tg_context *c, tg_frame *frame, tg_expr *condition) {
    const tg_value *value = tg_evaluate(c, frame, condition);
    int64_t integer;
    if (!tg_to_integer(value, &integer))
        tg_fail_not((tg_place){c, frame, condition->where}, value, "a bit or an integer");
    return integer != 0;
}
