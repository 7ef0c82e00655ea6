// Statements. One at the top level runs as soon as it is read, because the next may name the records it makes. `let`
// and `defset` leave no trace in the tree, so what is inside them is still at the top level.
#include "tablegen/eval/eval.h"
#include "tablegen/eval/execute.h"
#include "tablegen/interpret.h"
#include "tablegen/syntax/parser.h"

static void parse_statement(tg_parser *p);

static void run_or_keep(tg_parser *p, const tg_statement *statement) {
    if (p->block)
        vector_push(&p->context->arena, p->block, statement);
    else
        tg_execute_top_level(p->context, statement, p->slot_count);
}

static void parse_statements_to_brace(tg_parser *p) {
    while (!tg_accept(p, '}')) {
        if (p->token.kind == TG_TOKEN_END)
            tg_fail_expected(p, "'}'");
        parse_statement(p);
    }
}

static void parse_scoped_statements(tg_parser *p) {
    uint32_t outer = tg_open_scope(p);
    if (tg_accept(p, '{'))
        parse_statements_to_brace(p);
    else
        parse_statement(p);
    tg_close_scope(p, outer);
}

void tg_parse_block(tg_parser *p, tg_block *block) {
    tg_block *outer = p->block;
    p->block = block;
    parse_scoped_statements(p);
    p->block = outer;
}

static void expect_keyword(tg_parser *p, int keyword, const char *quoted) {
    if (!tg_accept(p, keyword))
        tg_fail_expected(p, quoted);
}

static void parse_let(tg_parser *p) {
    uint32_t outer_count = p->lets.count;
    do {
        const tg_statement *let = tg_parse_let_item(p);
        vector_push(&p->context->arena, &p->lets, let);
    } while (tg_accept(p, ','));
    expect_keyword(p, TG_KEYWORD_IN, "'in'");
    if (p->token.kind == '{')
        parse_scoped_statements(p);
    else
        parse_statement(p);
    p->lets.count = outer_count;
}

static const tg_statement *parse_foreach(tg_parser *p) {
    tg_statement *loop = tg_new_statement(p, TG_FOREACH, p->previous.text);
    tg_token name = tg_expect_name(p, "the name of a variable");
    tg_expect(p, '=');
    loop->value = tg_accept(p, '{') ? tg_parse_indices(p, '}') : tg_parse_range(p);
    expect_keyword(p, TG_KEYWORD_IN, "'in'");

    uint32_t outer = tg_open_scope(p);
    loop->slot = tg_bind_slot(p, name, NULL, false);
    tg_parse_block(p, &loop->body);
    tg_close_scope(p, outer);
    return loop;
}

static const tg_statement *parse_if(tg_parser *p) {
    tg_statement *choice = tg_new_statement(p, TG_IF, p->previous.text);
    choice->value = tg_parse_value(p);
    expect_keyword(p, TG_KEYWORD_THEN, "'then'");
    tg_parse_block(p, &choice->body);
    if (tg_accept(p, TG_KEYWORD_ELSE))
        tg_parse_block(p, &choice->otherwise);
    return choice;
}

static void define_global(tg_parser *p, tg_token name, const tg_value *value) {
    if (name.name->global || name.name->record)
        diag_fail(&p->context->diag, name.text, "'%.*s' is already defined", DIAG_ARG(name.text));
    name.name->global = value;
}

// At the top level no variable can be waiting for a value, so a defvar is a constant.
static void parse_constant(tg_parser *p) {
    tg_token name = tg_expect_name(p, "the name of a variable");
    tg_expect(p, '=');
    tg_expr *definition = tg_parse_value(p);
    tg_expect(p, ';');
    const tg_value *value = tg_evaluate(p->context, NULL, definition);
    if (p->scope_depth == 0)
        define_global(p, name, value);
    else
        tg_bind(p, name, tg_literal(p, value, name.text), false);
}

static const tg_value *list_defs_since(tg_context *c, uint32_t first, const tg_type *element) {
    const tg_value **members = tg_new_items(c, c->records.count - first);
    uint32_t count = 0;
    for (uint32_t i = first; i < c->records.count; i++) {
        const tg_record *record = c->records.items[i];
        if (!record->is_instance)
            members[count++] = tg_coerce((tg_place){c, NULL, record->origin.where}, &record->value, element);
    }
    return tg_sequence(c, TG_LIST, members, count);
}

static void parse_defset(tg_parser *p) {
    tg_token first = p->token;
    const tg_type *type = tg_parse_type(p);
    if (type->kind != TG_TYPE_LIST)
        diag_fail(&p->context->diag, tg_span_from(p, first), "the type of a defset must be a list");
    tg_token name = tg_expect_name(p, "the name of the set");
    tg_expect(p, '=');
    tg_expect(p, '{');
    uint32_t first_record = p->context->records.count;
    parse_statements_to_brace(p);
    define_global(p, name, list_defs_since(p->context, first_record, type->element));
}

static void parse_deftype(tg_parser *p) {
    tg_token name = tg_expect_name(p, "the name of a type");
    if (name.name->type || name.name->class)
        diag_fail(&p->context->diag, name.text, "'%.*s' is already a type", DIAG_ARG(name.text));
    tg_expect(p, '=');
    const tg_type *type = tg_parse_type(p);
    if (type->kind == TG_TYPE_CLASS)
        diag_fail(&p->context->diag, p->previous.text, "a deftype can't give a class another name");
    tg_expect(p, ';');
    name.name->type = type;
}

static void require_top_level(tg_parser *p) {
    if (p->block)
        diag_fail(&p->context->diag, p->previous.text, "a %.*s can't be inside a multiclass, a foreach or an if",
                  DIAG_ARG(p->previous.text));
}

// NULL for a statement that leaves nothing to run.
static const tg_statement *parse_after_keyword(tg_parser *p, tg_token keyword) {
    switch (keyword.kind) {
    case TG_KEYWORD_DEF:
        return tg_parse_def(p);
    case TG_KEYWORD_DEFM:
        return tg_parse_defm(p);
    case TG_KEYWORD_FOREACH:
        return parse_foreach(p);
    case TG_KEYWORD_IF:
        return parse_if(p);
    case TG_KEYWORD_ASSERT:
        return tg_parse_assert(p);
    case TG_KEYWORD_DUMP:
        return tg_parse_dump(p);
    case TG_KEYWORD_DEFVAR:
        if (p->block)
            return tg_parse_defvar(p);
        parse_constant(p);
        return NULL;
    case TG_KEYWORD_LET:
        parse_let(p);
        return NULL;
    case TG_KEYWORD_DEFTYPE:
        parse_deftype(p);
        return NULL;
    case TG_KEYWORD_CLASS:
        require_top_level(p);
        tg_parse_class(p);
        return NULL;
    case TG_KEYWORD_MULTICLASS:
        require_top_level(p);
        tg_parse_multiclass(p);
        return NULL;
    case TG_KEYWORD_DEFSET:
        require_top_level(p);
        parse_defset(p);
        return NULL;
    default:
        diag_fail(&p->context->diag, keyword.text, "expected a statement, found '%.*s'", DIAG_ARG(keyword.text));
    }
}

static void parse_statement(tg_parser *p) {
    if (p->token.kind == TG_TOKEN_END)
        tg_fail_expected(p, "a statement");
    if (!p->block)
        p->slot_count = 0;
    tg_nest(p);
    const tg_statement *statement = parse_after_keyword(p, tg_advance(p));
    tg_unnest(p);
    if (statement)
        run_or_keep(p, statement);
}

void tg_interpret(tg_context *c, const diag_source *source) {
    tg_parser p = {.context = c};
    tg_lexer_init(&p.lexer, c, source);
    p.next = tg_lex(&p.lexer);
    tg_advance(&p);
    while (p.token.kind != TG_TOKEN_END)
        parse_statement(&p);
}
