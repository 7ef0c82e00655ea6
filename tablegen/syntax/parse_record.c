// The superclasses and the body of a class or a def.
#include "tablegen/syntax/parser.h"

// This bounds both the depth of inheritance and the work that repeated diamonds can cause.
enum { MOST_ANCESTORS = 1000 };

tg_statement *tg_new_statement(tg_parser *p, tg_statement_kind kind, slice where) {
    tg_statement *statement = arena_new(&p->context->arena, tg_statement);
    statement->kind = kind;
    statement->where = where;
    return statement;
}

static void add_to_body(tg_parser *p, const tg_statement *item) {
    vector_push(&p->context->arena, p->record->body, item);
}

const tg_statement *tg_parse_let_item(tg_parser *p) {
    tg_token name = tg_expect_name(p, "the name of a field");
    const tg_declaration *field = p->record ? tg_find_declaration(p->record->body, name.name) : NULL;
    if (p->record && !field)
        tg_fail_unknown(p, name, TG_FIELD_NAMES);
    tg_statement *let = tg_new_statement(p, TG_LET, name.text);
    let->name = name.name;
    if (tg_accept(p, '{'))
        let->bits = tg_parse_indices(p, '}');
    else if (tg_accept(p, '<'))
        let->bits = tg_parse_indices(p, '>');
    tg_expect(p, '=');
    let->value = field && !let->bits ? tg_parse_typed_value(p, field->type) : tg_parse_value(p);
    return let;
}

const tg_statement *tg_parse_defvar(tg_parser *p) {
    tg_token name = tg_expect_name(p, "the name of a variable");
    if (p->record && tg_find_declaration(p->record->body, name.name))
        diag_fail(&p->context->diag, name.text, "'%.*s' is already a field", DIAG_ARG(name.text));
    tg_statement *defvar = tg_new_statement(p, TG_DEFVAR, name.text);
    tg_expect(p, '=');
    p->saw_name = false;
    defvar->value = tg_parse_value(p);
    tg_expect(p, ';');
    defvar->slot = tg_bind_slot(p, name, defvar->value->kind == TG_EXPR_SLOT ? defvar->value->type : NULL, p->saw_name);
    return defvar;
}

const tg_statement *tg_parse_assert(tg_parser *p) {
    tg_statement *assertion = tg_new_statement(p, TG_ASSERT, p->previous.text);
    assertion->value = tg_parse_value(p);
    tg_expect(p, ',');
    assertion->message = tg_parse_value(p);
    tg_expect(p, ';');
    return assertion;
}

const tg_statement *tg_parse_dump(tg_parser *p) {
    tg_statement *dump = tg_new_statement(p, TG_DUMP, p->previous.text);
    dump->message = tg_parse_value(p);
    tg_expect(p, ';');
    return dump;
}

// The field is in scope in its own value, where one bit may depend on another.
static void parse_declaration(tg_parser *p) {
    tg_declaration *declaration = arena_new(&p->context->arena, tg_declaration);
    declaration->may_be_unknown = tg_accept(p, TG_KEYWORD_FIELD);
    declaration->type = tg_parse_type(p);
    tg_token name = tg_expect_name(p, "the name of a field");
    if (slice_is(name.text, "NAME"))
        diag_fail(&p->context->diag, name.text, "a field can't be called NAME");
    tg_require_unbound(p, name);
    declaration->name = name.name;
    declaration->name->names_a_field = true;

    tg_statement *statement = tg_new_statement(p, TG_DECLARE, name.text);
    statement->declaration = declaration;
    add_to_body(p, statement);
    if (tg_accept(p, '='))
        statement->value = tg_parse_typed_value(p, declaration->type);
    tg_expect(p, ';');
}

static void parse_body_item(tg_parser *p) {
    const tg_statement *item;
    if (tg_accept(p, TG_KEYWORD_LET)) {
        item = tg_parse_let_item(p);
        tg_expect(p, ';');
    } else if (tg_accept(p, TG_KEYWORD_DEFVAR)) {
        item = tg_parse_defvar(p);
    } else if (tg_accept(p, TG_KEYWORD_ASSERT)) {
        item = tg_parse_assert(p);
    } else if (tg_accept(p, TG_KEYWORD_DUMP)) {
        item = tg_parse_dump(p);
    } else {
        parse_declaration(p);
        return;
    }
    add_to_body(p, item);
}

const tg_statement *tg_parse_superclass(tg_parser *p) {
    tg_token name = tg_expect_name(p, "the name of a class");
    if (!name.name->class)
        tg_fail_unknown(p, name, TG_CLASS_NAMES);
    tg_statement *inherit = tg_new_statement(p, TG_INHERIT, name.text);
    inherit->reference = tg_parse_arguments(p, name, name.name->class);
    return inherit;
}

static bool inherits_from(const tg_block *body, const tg_template *class) {
    for (uint32_t i = 0; i < body->count && body->items[i]->kind == TG_INHERIT; i++) {
        const tg_template *parent = body->items[i]->reference->template;
        if (parent == class || inherits_from(&parent->body, class))
            return true;
    }
    return false;
}

static void add_superclass(tg_parser *p, const tg_statement *inherit) {
    diag *d = &p->context->diag;
    const tg_template *class = inherit->reference->template;
    if (&class->body == p->record->body)
        diag_fail(d, inherit->where, "a class can't inherit from itself");
    if (inherits_from(p->record->body, class))
        diag_fail(d, inherit->where, "'%.*s' is already a superclass", DIAG_ARG(inherit->where));
    p->record->ancestor_count += 1 + class->ancestor_count;
    if (p->record->ancestor_count > MOST_ANCESTORS)
        diag_fail(d, inherit->where, "a record can have at most %d superclasses", MOST_ANCESTORS);
    add_to_body(p, inherit);
}

void tg_parse_record(tg_parser *p, tg_open_record *record) {
    uint32_t outer = tg_open_scope(p);
    record->first_binding = p->bindings.count;
    p->record = record;
    if (tg_accept(p, ':')) {
        do
            add_superclass(p, tg_parse_superclass(p));
        while (tg_accept(p, ','));
    }
    vector_for_each (let, &p->lets)
        add_to_body(p, *let);
    if (tg_accept(p, '{')) {
        while (!tg_accept(p, '}'))
            parse_body_item(p);
    } else if (!tg_accept(p, ';')) {
        tg_fail_expected(p, "'{' or ';'");
    }
    p->record = NULL;
    tg_close_scope(p, outer);
}
