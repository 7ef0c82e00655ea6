// The two things that take arguments: bang operators, and classes and multiclasses.
#include "support/text/suggest.h"
#include "tablegen/operators/operators.h"
#include "tablegen/syntax/parser.h"

static const tg_operator *find_operator(tg_parser *p, tg_token token) {
    suggestion nearest = {.wanted = slice_drop(token.text, 1)};
    const tg_operator *op = tg_find_operator(&nearest);
    if (!op)
        diag_fail(&p->context->diag, token.text, "unknown operator '%.*s'%s", DIAG_ARG(token.text),
                  suggest_text(&nearest, "!"));
    return op;
}

static void parse_operand(tg_parser *p, tg_expr *call) {
    tg_add_operand(p, call, tg_parse_value(p));
}

static void parse_plain_operands(tg_parser *p, tg_expr *call) {
    if (p->token.kind != ')') {
        do
            parse_operand(p, call);
        while (tg_accept(p, ','));
    }
    const tg_operator *op = call->op;
    if (call->operands.count < op->fewest)
        diag_fail(&p->context->diag, call->where, "!%s needs at least %u operand%s", op->name, op->fewest,
                  op->fewest == 1 ? "" : "s");
    if (op->most != TG_ANY_NUMBER && call->operands.count > op->most)
        diag_fail(&p->context->diag, call->operands.items[op->most]->where, "!%s takes at most %u operand%s", op->name,
                  op->most, op->most == 1 ? "" : "s");
}

static void parse_clauses(tg_parser *p, tg_expr *call) {
    do {
        parse_operand(p, call);
        tg_expect(p, ':');
        parse_operand(p, call);
    } while (tg_accept(p, ',') && p->token.kind != ')');
}

static tg_token parse_iterator_name(tg_parser *p) {
    tg_token name = tg_expect_name(p, "the name of a variable");
    tg_expect(p, ',');
    return name;
}

// The variables become operands, and then the expression that sees them.
static void parse_loop_body(tg_parser *p, tg_expr *call, const tg_token *names, size_t count) {
    uint32_t outer = tg_open_scope(p);
    for (size_t i = 0; i < count; i++) {
        tg_expr *variable = tg_new_expr(p, TG_EXPR_ITERATOR, names[i].text);
        variable->iterator = arena_new(&p->context->arena, const tg_value *);
        tg_bind(p, names[i], variable, false);
        tg_add_operand(p, call, variable);
    }
    parse_operand(p, call);
    tg_close_scope(p, outer);
}

static void parse_mapping(tg_parser *p, tg_expr *call) {
    tg_token item = parse_iterator_name(p);
    parse_operand(p, call);
    tg_expect(p, ',');
    parse_loop_body(p, call, &item, 1);
}

static void parse_fold(tg_parser *p, tg_expr *call) {
    parse_operand(p, call);
    tg_expect(p, ',');
    parse_operand(p, call);
    tg_expect(p, ',');
    tg_token accumulator = parse_iterator_name(p);
    tg_token names[] = {accumulator, parse_iterator_name(p)};
    parse_loop_body(p, call, names, COUNT_OF(names));
}

tg_expr *tg_parse_operator(tg_parser *p) {
    static void (*const parse_operands[])(tg_parser *, tg_expr *) = {[TG_FORM_PLAIN] = parse_plain_operands,
                                                                     [TG_FORM_CLAUSES] = parse_clauses,
                                                                     [TG_FORM_MAPPING] = parse_mapping,
                                                                     [TG_FORM_FOLD] = parse_fold};
    tg_token name = tg_advance(p);
    tg_expr *call = tg_new_expr(p, TG_EXPR_OPERATOR, name.text);
    call->op = find_operator(p, name);
    call->is_constant = !(call->op->flags & TG_SEES_RECORDS);
    if (call->op->flags & TG_NEEDS_TYPE || (call->op->flags & TG_MAY_HAVE_TYPE && p->token.kind == '<')) {
        tg_expect(p, '<');
        call->type = tg_parse_type(p);
        tg_expect(p, '>');
    }
    tg_expect(p, '(');
    parse_operands[call->op->form](p, call);
    tg_expect(p, ')');
    return call;
}

// The name may be in quotes.
static uint32_t parse_parameter_name(tg_parser *p, const tg_template *template) {
    tg_token token = tg_advance(p);
    suggestion nearest = {.wanted = token.value && token.value->kind == TG_STRING ? token.value->text : token.text};
    for (uint32_t i = 0; i < template->parameters.count; i++) {
        if (slice_equal(template->parameters.items[i].name->text, nearest.wanted))
            return i;
        suggest_offer(&nearest, template->parameters.items[i].name->text);
    }
    diag_fail(&p->context->diag, token.text, "'%.*s' has no parameter '%.*s'%s", DIAG_ARG(template->name->text),
              DIAG_ARG(nearest.wanted), suggest_text(&nearest, ""));
}

static void parse_argument_list(tg_parser *p, tg_reference *reference) {
    const tg_template *template = reference->template;
    diag *d = &p->context->diag;
    uint32_t next_position = 0;
    bool saw_named = false;
    do {
        slice where = p->token.text;
        uint32_t index;
        if (p->next.kind == '=') {
            index = parse_parameter_name(p, template);
            tg_expect(p, '=');
            saw_named = true;
        } else if (saw_named) {
            diag_fail(d, where, "an argument without a name can't follow one with a name");
        } else {
            index = next_position++;
        }
        if (index == template->parameters.count)
            diag_fail(d, where, "too many arguments: '%.*s' takes %u", DIAG_ARG(template->name->text), index);
        if (reference->arguments[index])
            diag_fail(d, where, "'%.*s' has already been given", DIAG_ARG(where));
        reference->arguments[index] = tg_parse_typed_value(p, template->parameters.items[index].type);
    } while (tg_accept(p, ','));
}

const tg_reference *tg_parse_arguments(tg_parser *p, tg_token name, const tg_template *template) {
    tg_reference *reference = arena_new(&p->context->arena, tg_reference);
    reference->template = template;
    reference->arguments = arena_array(&p->context->arena, tg_expr *, template->parameters.count);
    reference->where = name.text;
    if (tg_accept(p, '<') && !tg_accept(p, '>')) {
        parse_argument_list(p, reference);
        tg_expect(p, '>');
    }
    for (uint32_t i = 0; i < template->parameters.count; i++) {
        const tg_parameter *parameter = &template->parameters.items[i];
        if (!reference->arguments[i] && !parameter->fallback)
            diag_fail(&p->context->diag, name.text, "'%.*s' needs an argument for '%.*s'", DIAG_ARG(name.text),
                      DIAG_ARG(parameter->name->text));
    }
    return reference;
}
