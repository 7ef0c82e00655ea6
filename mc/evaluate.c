// Evaluating expressions over an object's symbols. The depth of one expression is limited, but a chain of variables is
// as long as a call graph is deep, so variables are evaluated from a stack of our own, and each result is remembered.
#include "mc/object.h"

typedef enum failure { NO_FAILURE, NEEDS_NUMBERS, DIVIDES_BY_ZERO, HAS_NO_RESULT, IS_CIRCULAR } failure;

typedef struct outcome {
    mc_value value;
    const mc_symbol *culprit; // of a failure; an undefined symbol if there is one to blame
    failure failure;
    bool measures; // it holds a distance between labels
} outcome;

typedef struct mc_evaluation {
    outcome outcome;
    bool is_in_progress;
    bool is_final; // made once the object was complete
} mc_evaluation;

static bool is_undefined(const mc_symbol *symbol) {
    return symbol && symbol->definition == MC_UNDEFINED;
}

static bool is_defined_since(const mc_symbol *symbol) {
    return symbol && (symbol->definition == MC_VARIABLE || symbol->definition == MC_ABSOLUTE);
}

static bool are_neighbours(const mc_symbol *a, const mc_symbol *b) {
    return a && b && (a == b || (a->definition == MC_LABEL && b->definition == MC_LABEL && a->section == b->section));
}

// A result lasts until one of the undefined symbols in it is defined.
static bool is_current(const mc_object *object, const mc_evaluation *evaluation) {
    if (!evaluation || evaluation->is_in_progress || evaluation->is_final)
        return evaluation;
    const outcome *last = &evaluation->outcome;
    if (last->failure)
        return !object->is_complete &&
               (last->failure != NEEDS_NUMBERS || !last->culprit || is_undefined(last->culprit));
    const mc_value *value = &last->value;
    return !is_defined_since(value->symbol) && !is_defined_since(value->subtracted) &&
           (value->variant || !are_neighbours(value->symbol, value->subtracted));
}

static bool is_number(const outcome *o) {
    return !o->value.symbol && !o->value.subtracted;
}

// Only an undefined culprit is kept; see is_current.
static void fail_for_symbols(outcome *left, const outcome *right) {
    const mc_symbol *symbols[] = {left->value.symbol, left->value.subtracted, right->value.symbol,
                                  right->value.subtracted};
    *left = (outcome){.failure = NEEDS_NUMBERS};
    for (size_t i = 0; i < COUNT_OF(symbols) && !left->culprit; i++)
        if (is_undefined(symbols[i]))
            left->culprit = symbols[i];
}

static void cancel(outcome *sum, mc_value *positive, mc_value *negative) {
    const mc_symbol *end = positive->symbol, *start = negative->subtracted;
    if (!end || !start || positive->variant || !are_neighbours(end, start))
        return;
    sum->value.addend = (int64_t)((uint64_t)sum->value.addend + end->value - start->value);
    sum->measures = true;
    positive->symbol = negative->subtracted = NULL;
}

static void add(outcome *left, outcome right) {
    mc_value *a = &left->value, *b = &right.value;
    a->addend = (int64_t)((uint64_t)a->addend + (uint64_t)b->addend);
    cancel(left, a, b);
    cancel(left, b, a);
    if ((a->symbol && b->symbol) || (a->subtracted && b->subtracted)) {
        fail_for_symbols(left, &right);
        return;
    }
    if (b->symbol) {
        a->symbol = b->symbol;
        a->variant = b->variant;
    }
    if (b->subtracted)
        a->subtracted = b->subtracted;
}

static outcome negated(outcome o) {
    mc_value value = o.value;
    o.value = (mc_value){.symbol = value.subtracted, .subtracted = value.symbol};
    o.value.addend = (int64_t) - (uint64_t)value.addend;
    return o;
}

static void operate(mc_operator op, outcome *left, const outcome *right) {
    left->measures |= right->measures;
    if (op == MC_PLUS)
        add(left, *right);
    else if (op == MC_MINUS && !right->value.variant)
        add(left, negated(*right));
    else if (op == MC_NEGATE && !left->value.variant)
        *left = negated(*left);
    else if (!is_number(left) || !is_number(right))
        fail_for_symbols(left, right);
    else if (!mc_operate(op, left->value.addend, right->value.addend, &left->value.addend))
        *left = (outcome){.failure = DIVIDES_BY_ZERO};
}

static void evaluate_symbol(const mc_object *object, const mc_expr *expr, outcome *result) {
    const mc_symbol *symbol = expr->symbol;
    if (symbol->definition == MC_ABSOLUTE)
        *result = (outcome){.value.addend = (int64_t)symbol->value};
    else if (symbol->definition != MC_VARIABLE)
        *result = (outcome){.value.symbol = symbol};
    else if (symbol->evaluation->is_in_progress)
        *result = (outcome){.failure = IS_CIRCULAR, .culprit = symbol};
    else
        *result = symbol->evaluation->outcome;

    if (!expr->variant || result->failure)
        return;
    if (result->value.symbol && !result->value.variant)
        result->value.variant = expr->variant;
    else if (!is_number(result) || !object->target->apply_variant(expr->variant, &result->value.addend))
        *result = (outcome){.failure = HAS_NO_RESULT};
}

static void evaluate(mc_object *object, const mc_expr *expr, outcome *result);

static NOINLINE void evaluate_call(mc_object *object, const mc_expr *call, outcome *result) {
    int64_t few[8];
    int64_t *arguments =
        call->argument_count <= COUNT_OF(few) ? few : arena_array(object->arena, int64_t, call->argument_count);
    bool measures = false;
    for (uint32_t i = 0; i < call->argument_count; i++) {
        evaluate(object, call->arguments[i], result);
        if (!result->failure && !is_number(result))
            fail_for_symbols(result, result);
        if (result->failure)
            return;
        arguments[i] = result->value.addend;
        measures |= result->measures;
    }
    *result = (outcome){.measures = measures};
    if (!call->function->apply(object->target_data, arguments, call->argument_count, &result->value.addend))
        result->failure = HAS_NO_RESULT;
}

// Every variable in the expression has a current evaluation.
static void evaluate(mc_object *object, const mc_expr *expr, outcome *result) {
    if (expr->kind == MC_EXPR_CONSTANT) {
        *result = (outcome){.value.addend = expr->value};
    } else if (expr->kind == MC_EXPR_SYMBOL) {
        evaluate_symbol(object, expr, result);
    } else if (expr->kind == MC_EXPR_CALL) {
        evaluate_call(object, expr, result);
    } else {
        outcome right = {.value.addend = expr->kind == MC_EXPR_ADD ? expr->value : 0};
        evaluate(object, expr->base, result);
        if (expr->kind == MC_EXPR_BINARY && !result->failure)
            evaluate(object, expr->right, &right);
        if (right.failure)
            *result = right;
        else if (!result->failure)
            operate(expr->kind == MC_EXPR_ADD ? MC_PLUS : expr->op, result, &right);
    }
}

static void push_stale_variables(mc_object *object, const mc_expr *expr) {
    object->evaluation_steps += 1u + expr->depth;
    for (; expr->kind == MC_EXPR_ADD || expr->kind == MC_EXPR_UNARY || expr->kind == MC_EXPR_BINARY; expr = expr->base)
        if (expr->kind == MC_EXPR_BINARY)
            push_stale_variables(object, expr->right);
    for (uint32_t i = 0; i < expr->argument_count; i++)
        push_stale_variables(object, expr->arguments[i]);
    if (expr->kind == MC_EXPR_SYMBOL && expr->symbol->definition == MC_VARIABLE &&
        !is_current(object, expr->symbol->evaluation))
        vector_push(object->arena, &object->unevaluated, (mc_symbol *)expr->symbol);
}

// A variable comes to the top twice: first to push those that it needs, and then to be evaluated.
static void evaluate_variables(mc_object *object) {
    while (object->unevaluated.count) {
        mc_symbol *symbol = vector_last(&object->unevaluated);
        if (!is_current(object, symbol->evaluation)) {
            if (!symbol->evaluation)
                symbol->evaluation = arena_new(object->arena, mc_evaluation);
            symbol->evaluation->is_in_progress = true;
            push_stale_variables(object, symbol->variable);
            continue;
        }
        if (symbol->evaluation->is_in_progress) {
            outcome result;
            evaluate(object, symbol->variable, &result);
            *symbol->evaluation = (mc_evaluation){.outcome = result, .is_final = object->is_complete};
        }
        object->unevaluated.count--;
    }
}

static outcome resolve(mc_object *object, const mc_expr *expr) {
    push_stale_variables(object, expr);
    evaluate_variables(object);
    outcome result;
    evaluate(object, expr, &result);
    return result;
}

bool mc_resolve(mc_object *object, const mc_expr *expr, mc_value *value) {
    outcome result = resolve(object, expr);
    *value = result.value;
    return !result.failure;
}

bool mc_resolve_absolute(mc_object *object, const mc_expr *expr, int64_t *value) {
    outcome result = resolve(object, expr);
    *value = result.value.addend;
    return !result.failure && is_number(&result);
}

void mc_settle_variable(mc_object *object, mc_symbol *symbol) {
    outcome result = resolve(object, &(mc_expr){.kind = MC_EXPR_SYMBOL, .symbol = symbol});
    if (!result.failure && is_number(&result) && !result.measures)
        mc_define_absolute(symbol, result.value.addend);
}

slice mc_explain_unresolved(mc_object *object, const mc_expr *expr) {
    outcome result = resolve(object, expr);
    if (!result.failure)
        fail_for_symbols(&result, &result);
    if (result.failure == DIVIDES_BY_ZERO)
        return SLICE("it divides by zero");
    if (result.failure == HAS_NO_RESULT)
        return SLICE("a function or a specifier in it has no result for its arguments");
    if (!result.culprit)
        return SLICE("it depends on an address, which only the linker knows");
    if (!result.culprit->name.size)
        return SLICE("a label in it is not defined");
    const char *reason = result.failure == IS_CIRCULAR ? "is defined by way of itself"
                         : object->is_complete         ? "is not defined"
                                                       : "is not defined by this point";
    return arena_printf(object->arena, "'%.*s' %s", DIAG_ARG(result.culprit->name), reason);
}

void mc_report_unresolved(mc_object *object, const mc_expr *expr, slice where, const char *what) {
    diag_error(object->diag, where, "%s must be a number, but %s", what, mc_explain_unresolved(object, expr).data);
}
