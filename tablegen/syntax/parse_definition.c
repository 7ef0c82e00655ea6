// class, multiclass, def and defm, and the rules for NAME.
//
// NAME is the first slot of every class and multiclass, and holds the name of the def or defm that instantiates it.
// Inside a multiclass, a name that doesn't mention NAME has NAME put before it.
#include "tablegen/syntax/parser.h"

static tg_template *new_template(tg_parser *p, tg_token name) {
    tg_template *template = arena_new(&p->context->arena, tg_template);
    template->name = name.name;
    template->where = name.text;
    template->slot_count = TG_FIRST_PARAMETER_SLOT;
    return template;
}

// A default sees NAME and the parameters before it.
static void parse_parameters(tg_parser *p, tg_template *template) {
    p->slot_count = TG_NAME_SLOT;
    tg_bind_slot(p, (tg_token){.text = template->where, .name = tg_intern(p->context, SLICE("NAME"))}, NULL, true);
    if (!tg_accept(p, '<'))
        return;
    do {
        tg_accept(p, TG_KEYWORD_FIELD);
        tg_parameter parameter = {.type = tg_parse_type(p)};
        tg_token name = tg_expect_name(p, "the name of a parameter");
        parameter.name = name.name;
        if (tg_accept(p, '='))
            parameter.fallback = tg_parse_typed_value(p, parameter.type);
        tg_bind_slot(p, name, parameter.type, false);
        vector_push(&p->context->arena, &template->parameters, parameter);
    } while (tg_accept(p, ','));
    tg_expect(p, '>');
}

static _Noreturn void fail_redefinition(tg_parser *p, tg_token name, const tg_template *earlier) {
    diag *d = &p->context->diag;
    diag_error(d, name.text, "'%.*s' is already defined", DIAG_ARG(name.text));
    diag_note(d, earlier->where, "the first definition is here");
    diag_abandon(d);
}

// An empty class may be defined again, which is how a class is declared ahead of its use.
static void declare_class(tg_parser *p, tg_token name) {
    const tg_template *earlier = name.name->class;
    if (name.name->type)
        diag_fail(&p->context->diag, name.text, "'%.*s' is already a type", DIAG_ARG(name.text));
    if (earlier && (earlier->parameters.count > 0 || earlier->body.count > 0))
        fail_redefinition(p, name, earlier);
    if (!earlier) {
        name.name->class = new_template(p, name);
        vector_push(&p->context->arena, &p->context->classes, name.name);
    }
}

void tg_parse_class(tg_parser *p) {
    tg_token name = tg_expect_name(p, "the name of a class");
    declare_class(p, name);
    tg_template *class = new_template(p, name);
    uint32_t outer = tg_open_scope(p);
    parse_parameters(p, class);
    name.name->class = class;

    tg_open_record record = {.body = &class->body};
    tg_parse_record(p, &record);
    class->ancestor_count = record.ancestor_count;
    class->slot_count = p->slot_count;
    tg_close_scope(p, outer);
}

static tg_expr *name_variable(tg_parser *p, slice where) {
    tg_expr *name = tg_new_expr(p, TG_EXPR_SLOT, where);
    name->slot = TG_NAME_SLOT;
    return name;
}

static void parse_multiclass_use(tg_parser *p, tg_statement *defm) {
    tg_token name = tg_expect_name(p, "the name of a multiclass");
    if (!name.name->multiclass)
        tg_fail_unknown(p, name, TG_MULTICLASS_NAMES);
    tg_statement *use = tg_new_statement(p, TG_INHERIT, name.text);
    use->reference = tg_parse_arguments(p, name, name.name->multiclass);
    vector_push(&p->context->arena, &defm->body, use);
}

// To inherit from multiclasses is to start with `defm NAME : ...`.
static const tg_statement *parse_inherited_multiclasses(tg_parser *p) {
    tg_statement *defm = tg_new_statement(p, TG_DEFM, p->token.text);
    defm->value = name_variable(p, p->token.text);
    do
        parse_multiclass_use(p, defm);
    while (tg_accept(p, ','));
    return defm;
}

void tg_parse_multiclass(tg_parser *p) {
    tg_token name = tg_expect_name(p, "the name of a multiclass");
    if (name.name->multiclass)
        fail_redefinition(p, name, name.name->multiclass);
    tg_template *multiclass = new_template(p, name);
    uint32_t outer = tg_open_scope(p);
    p->in_multiclass = true;
    parse_parameters(p, multiclass);

    bool inherits = tg_accept(p, ':');
    if (inherits) {
        const tg_statement *defm = parse_inherited_multiclasses(p);
        vector_push(&p->context->arena, &multiclass->body, defm);
    }
    if (p->token.kind == '{')
        tg_parse_block(p, &multiclass->body);
    else if (!inherits || !tg_accept(p, ';'))
        tg_fail_expected(p, "'{'");

    p->in_multiclass = false;
    multiclass->slot_count = p->slot_count;
    tg_close_scope(p, outer);
    name.name->multiclass = multiclass;
}

static tg_statement *parse_definition_name(tg_parser *p, tg_statement_kind kind) {
    tg_statement *definition = tg_new_statement(p, kind, p->previous.text);
    if (tg_accept(p, '?') || p->token.kind == ':' || p->token.kind == ';' || p->token.kind == '{')
        return definition;
    p->saw_name = false;
    tg_expr *name = tg_parse_record_name(p);
    definition->where = name->where;
    definition->value = name;
    if (p->in_multiclass && !p->saw_name) {
        definition->value = tg_new_expr(p, TG_EXPR_PASTE, name->where);
        tg_add_operand(p, definition->value, name_variable(p, name->where));
        tg_add_operand(p, definition->value, name);
    }
    return definition;
}

const tg_statement *tg_parse_def(tg_parser *p) {
    tg_statement *def = parse_definition_name(p, TG_DEF);
    tg_open_record record = {.body = &def->body};
    const tg_value *fixed_name = def->value ? def->value->value : NULL;
    if (fixed_name && fixed_name->kind == TG_STRING)
        record.name = tg_intern(p->context, fixed_name->text);
    tg_parse_record(p, &record);
    return def;
}

// After the first multiclass, the first name of a class starts the list of classes.
const tg_statement *tg_parse_defm(tg_parser *p) {
    tg_statement *defm = parse_definition_name(p, TG_DEFM);
    tg_expect(p, ':');
    parse_multiclass_use(p, defm);
    while (tg_accept(p, ',')) {
        if (defm->additions.count == 0 && !(p->token.name && p->token.name->class)) {
            parse_multiclass_use(p, defm);
            continue;
        }
        const tg_statement *inherit = tg_parse_superclass(p);
        vector_push(&p->context->arena, &defm->additions, inherit);
    }
    tg_expect(p, ';');
    vector_for_each (let, &p->lets)
        vector_push(&p->context->arena, &defm->additions, *let);
    return defm;
}
