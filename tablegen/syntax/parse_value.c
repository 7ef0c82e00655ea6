// Values: literals, lists, bits and dags, their suffixes, and pasting.
#include "tablegen/eval/eval.h"
#include "tablegen/syntax/parser.h"

// What becomes of a word that is no local variable.
typedef enum word_rule {
    WORD_IS_GLOBAL,
    WORD_IS_TEXT,   // in the name of a record, where a `{` also starts the body and not a range of bits
    WORD_IS_PASTED, // after `#`: text, unless it is a global and the paste turns out to join lists
} word_rule;

tg_expr *tg_new_expr(tg_parser *p, tg_expr_kind kind, slice where) {
    tg_expr *expr = arena_new(&p->context->arena, tg_expr);
    expr->kind = kind;
    expr->where = where;
    expr->is_constant =
        kind != TG_EXPR_SLOT && kind != TG_EXPR_ITERATOR && kind != TG_EXPR_FIELD && kind != TG_EXPR_SELF;
    return expr;
}

tg_expr *tg_literal(tg_parser *p, const tg_value *value, slice where) {
    tg_expr *literal = tg_new_expr(p, TG_EXPR_VALUE, where);
    literal->value = value;
    return literal;
}

void tg_add_operand(tg_parser *p, tg_expr *expr, tg_expr *operand) {
    vector_push(&p->context->arena, &expr->operands, operand);
    expr->is_constant &= operand->is_constant;
}

static tg_expr *wrap(tg_parser *p, tg_expr_kind kind, tg_expr *first_operand) {
    tg_expr *expr = tg_new_expr(p, kind, first_operand->where);
    tg_add_operand(p, expr, first_operand);
    return expr;
}

static bool is_plain_string(const tg_token *token) {
    return token->kind == TG_TOKEN_LITERAL && token->text.data[0] == '"';
}

// Strings that follow each other are one string.
static tg_expr *parse_literal(tg_parser *p) {
    tg_token first = tg_advance(p);
    const tg_value *value = first.value;
    while (is_plain_string(&first) && is_plain_string(&p->token)) {
        slice joined = arena_concat(&p->context->arena, value->text, tg_advance(p).value->text);
        value = tg_string(p->context, joined, false);
    }
    return tg_literal(p, value, first.text);
}

// A comma may follow the last item.
static tg_expr *parse_items(tg_parser *p, tg_expr_kind kind, char closing) {
    tg_expr *sequence = tg_new_expr(p, kind, tg_advance(p).text);
    while (p->token.kind != closing) {
        tg_add_operand(p, sequence, tg_parse_value(p));
        if (!tg_accept(p, ','))
            break;
    }
    tg_expect(p, closing);
    return sequence;
}

static tg_expr *parse_list(tg_parser *p) {
    tg_expr *list = parse_items(p, TG_EXPR_LIST, ']');
    if (tg_accept(p, '<')) {
        list->type = tg_parse_type(p);
        tg_expect(p, '>');
    }
    return list;
}

// `value`, `value:$name` or `$name`. Returns the name.
static const tg_value *parse_dag_item(tg_parser *p, tg_expr *dag) {
    if (p->token.kind == TG_TOKEN_DAG_NAME) {
        tg_add_operand(p, dag, tg_literal(p, &tg_unset, p->token.text));
    } else {
        tg_add_operand(p, dag, tg_parse_value(p));
        if (!tg_accept(p, ':'))
            return &tg_unset;
        if (p->token.kind != TG_TOKEN_DAG_NAME)
            tg_fail_expected(p, "a name that starts with '$'");
    }
    return tg_string(p->context, slice_drop(tg_advance(p).text, 1), false);
}

static tg_expr *parse_dag(tg_parser *p) {
    tg_expr *dag = tg_new_expr(p, TG_EXPR_DAG, tg_advance(p).text);
    VECTOR(const tg_value *) names = {0};
    bool has_more;
    do {
        const tg_value *name = parse_dag_item(p, dag);
        vector_push(&p->context->arena, &names, name);
        has_more = names.count == 1 ? p->token.kind != ')' : tg_accept(p, ',');
    } while (has_more);
    tg_expect(p, ')');
    dag->names = names.items;
    return dag;
}

static tg_expr *parse_instance(tg_parser *p, tg_token name) {
    const tg_template *class = name.name->class;
    if (!class)
        tg_fail_unknown(p, name, TG_CLASS_NAMES);
    tg_expr *instance = tg_new_expr(p, TG_EXPR_INSTANCE, name.text);
    instance->reference = tg_parse_arguments(p, name, class);
    for (uint32_t i = 0; i < class->parameters.count; i++)
        if (instance->reference->arguments[i])
            instance->is_constant &= instance->reference->arguments[i]->is_constant;
    return instance;
}

static tg_expr *parse_word(tg_parser *p, word_rule rule) {
    tg_token name = tg_advance(p);
    if (p->token.kind == '<')
        return parse_instance(p, name);
    tg_expr *local = tg_find_local(p, name);
    if (local)
        return local;

    tg_expr *global = rule == WORD_IS_TEXT ? NULL : tg_find_global(p, name);
    if (global && (rule == WORD_IS_GLOBAL || p->token.kind == '.' || p->token.kind == '['))
        return global;
    if (rule == WORD_IS_GLOBAL)
        tg_fail_unknown(p, name, TG_VALUE_NAMES);
    if (!global || !global->value)
        return tg_literal(p, tg_string(p->context, name.text, false), name.text);
    global->kind = TG_EXPR_WORD;
    global->name = name.name;
    return global;
}

static tg_expr *parse_simple_value(tg_parser *p, word_rule rule) {
    switch (p->token.kind) {
    case TG_TOKEN_LITERAL:
        return parse_literal(p);
    case TG_TOKEN_NAME:
        return parse_word(p, rule);
    case TG_TOKEN_OPERATOR:
        return tg_parse_operator(p);
    case '?':
        return tg_literal(p, &tg_unset, tg_advance(p).text);
    case '[':
        return parse_list(p);
    case '{':
        return parse_items(p, TG_EXPR_BITS, '}');
    case '(':
        return parse_dag(p);
    default:
        tg_fail_expected(p, "a value");
    }
}

// In the older spelling `7-4`, the dash has become the sign of the second number.
static tg_expr *parse_range_end(tg_parser *p) {
    if (tg_accept(p, TG_TOKEN_ELLIPSIS) || tg_accept(p, '-'))
        return tg_parse_value(p);
    if (p->token.kind != TG_TOKEN_LITERAL || p->token.text.data[0] != '-')
        return NULL;
    tg_token end = tg_advance(p);
    return tg_literal(p, tg_int(p->context, (int64_t)(0 - (uint64_t)end.value->integer)), end.text);
}

tg_expr *tg_parse_range(tg_parser *p) {
    tg_token first = p->token;
    tg_expr *start = tg_parse_value(p);
    tg_expr *end = parse_range_end(p);
    if (!end)
        return start;
    tg_expr *range = wrap(p, TG_EXPR_RANGE, start);
    tg_add_operand(p, range, end);
    range->where = tg_span_from(p, first);
    return range;
}

static tg_expr *parse_more_indices(tg_parser *p, tg_expr *first, char closing) {
    tg_expr *indices = wrap(p, TG_EXPR_INDICES, first);
    while (tg_accept(p, ',') && p->token.kind != closing)
        tg_add_operand(p, indices, tg_parse_range(p));
    tg_expect(p, closing);
    return indices;
}

tg_expr *tg_parse_indices(tg_parser *p, char closing) {
    return parse_more_indices(p, tg_parse_range(p), closing);
}

// NULL if no suffix follows.
static tg_expr *parse_suffix(tg_parser *p, tg_expr *base, word_rule rule) {
    if (tg_accept(p, '.')) {
        tg_expr *member = wrap(p, TG_EXPR_MEMBER, base);
        member->name = tg_expect_name(p, "the name of a field").name;
        return member;
    }
    if (tg_accept(p, '[')) {
        tg_expr *part = wrap(p, TG_EXPR_SLICE, base);
        tg_expr *index = tg_parse_range(p);
        tg_add_operand(p, part, tg_accept(p, ']') ? index : parse_more_indices(p, index, ']'));
        return part;
    }
    if (rule != WORD_IS_TEXT && tg_accept(p, '{')) {
        tg_expr *bits = wrap(p, TG_EXPR_BITS_OF, base);
        tg_add_operand(p, bits, tg_parse_indices(p, '}'));
        return bits;
    }
    return NULL;
}

static tg_expr *parse_suffixed_value(tg_parser *p, word_rule rule) {
    tg_token first = p->token;
    tg_nest(p);
    tg_expr *whole = NULL;
    for (tg_expr *longer = parse_simple_value(p, rule); longer; longer = parse_suffix(p, whole, rule)) {
        whole = longer;
        whole->where = tg_span_from(p, first);
    }
    tg_unnest(p);
    return whole;
}

static tg_expr *parse_pasted_values(tg_parser *p, word_rule first_rule, word_rule later_rule) {
    tg_token first = p->token;
    tg_expr *value = parse_suffixed_value(p, first_rule);
    if (p->token.kind != '#')
        return value;
    tg_expr *paste = wrap(p, TG_EXPR_PASTE, value);
    // A `#` at the end pastes nothing.
    while (tg_accept(p, '#') && p->token.kind != ':' && p->token.kind != ';' && p->token.kind != '{')
        tg_add_operand(p, paste, parse_suffixed_value(p, later_rule));
    paste->where = tg_span_from(p, first);
    return paste;
}

tg_expr *tg_parse_value(tg_parser *p) {
    return parse_pasted_values(p, WORD_IS_GLOBAL, WORD_IS_PASTED);
}

tg_expr *tg_parse_typed_value(tg_parser *p, const tg_type *type) {
    tg_expr *expr = tg_parse_value(p);
    if (expr->kind == TG_EXPR_VALUE)
        expr->value = tg_coerce((tg_place){p->context, NULL, expr->where}, expr->value, type);
    return expr;
}

tg_expr *tg_parse_record_name(tg_parser *p) {
    return parse_pasted_values(p, WORD_IS_TEXT, WORD_IS_TEXT);
}
