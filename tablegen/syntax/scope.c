// What a name means where it is written. From the inside out: the variables of a record's body, the record's fields,
// template arguments and the variables of enclosing statements, and last the globals.
#include "support/text/suggest.h"
#include "tablegen/syntax/parser.h"

uint32_t tg_open_scope(tg_parser *p) {
    uint32_t outer = p->scope_start;
    p->scope_start = p->bindings.count;
    p->scope_depth++;
    return outer;
}

void tg_close_scope(tg_parser *p, uint32_t outer) {
    p->bindings.count = p->scope_start;
    p->scope_start = outer;
    p->scope_depth--;
}

// The innermost binding of the name, from `first` on.
static const tg_binding *find_binding(const tg_parser *p, const tg_symbol *name, uint32_t first) {
    for (uint32_t i = p->bindings.count; i-- > first;)
        if (p->bindings.items[i].name == name)
            return &p->bindings.items[i];
    return NULL;
}

void tg_require_unbound(tg_parser *p, tg_token name) {
    if (find_binding(p, name.name, p->scope_start))
        diag_fail(&p->context->diag, name.text, "'%.*s' is already defined in this scope", DIAG_ARG(name.text));
}

void tg_bind(tg_parser *p, tg_token name, const tg_expr *meaning, bool uses_name) {
    tg_require_unbound(p, name);
    vector_push(&p->context->arena, &p->bindings, (tg_binding){name.name, meaning, uses_name});
}

uint32_t tg_bind_slot(tg_parser *p, tg_token name, const tg_type *type, bool uses_name) {
    tg_expr *variable = tg_new_expr(p, TG_EXPR_SLOT, name.text);
    variable->slot = p->slot_count++;
    variable->type = type;
    tg_bind(p, name, variable, uses_name);
    return variable->slot;
}

const tg_declaration *tg_find_declaration(const tg_block *body, const tg_symbol *name) {
    for (uint32_t i = 0; name->names_a_field && i < body->count; i++) {
        const tg_statement *item = body->items[i];
        if (item->kind == TG_DECLARE && item->declaration->name == name)
            return item->declaration;
        const tg_declaration *inherited =
            item->kind == TG_INHERIT ? tg_find_declaration(&item->reference->template->body, name) : NULL;
        if (inherited)
            return inherited;
    }
    return NULL;
}

static tg_expr *find_field(tg_parser *p, tg_token name) {
    if (!p->record || find_binding(p, name.name, p->record->first_binding))
        return NULL;
    const tg_declaration *declaration = tg_find_declaration(p->record->body, name.name);
    if (!declaration)
        return NULL;
    tg_expr *field = tg_new_expr(p, TG_EXPR_FIELD, name.text);
    field->name = name.name;
    field->type = declaration->type;
    return field;
}

tg_expr *tg_find_local(tg_parser *p, tg_token name) {
    tg_expr *field = find_field(p, name);
    const tg_binding *binding = field ? NULL : find_binding(p, name.name, 0);
    if (!binding)
        return field;
    p->saw_name |= binding->uses_name;
    tg_expr *use = arena_new(&p->context->arena, tg_expr);
    *use = *binding->meaning;
    use->where = name.text;
    return use;
}

tg_expr *tg_find_global(tg_parser *p, tg_token name) {
    if (name.name->record)
        return tg_literal(p, &name.name->record->value, name.text);
    if (name.name->global)
        return tg_literal(p, name.name->global, name.text);
    if (p->record && p->record->name == name.name)
        return tg_new_expr(p, TG_EXPR_SELF, name.text);
    return NULL;
}

static bool is_defined_in(const tg_parser *p, const tg_symbol *symbol, tg_namespace names) {
    bool is_field = p->record && tg_find_declaration(p->record->body, symbol);
    switch (names) {
    case TG_VALUE_NAMES:
        return is_field || symbol->record || symbol->global || find_binding(p, symbol, 0);
    case TG_CLASS_NAMES:
        return symbol->class;
    case TG_MULTICLASS_NAMES:
        return symbol->multiclass;
    case TG_FIELD_NAMES:
        return is_field;
    }
    return false;
}

_Noreturn void tg_fail_unknown(tg_parser *p, tg_token name, tg_namespace names) {
    static const char *const nouns[] = {[TG_VALUE_NAMES] = "name",
                                        [TG_CLASS_NAMES] = "class",
                                        [TG_MULTICLASS_NAMES] = "multiclass",
                                        [TG_FIELD_NAMES] = "field"};
    suggestion nearest = {.wanted = name.text};
    for (const map_entry *entry = map_first(&p->context->symbols); entry; entry = map_next(entry))
        if (is_defined_in(p, map_value(entry), names))
            suggest_offer(&nearest, map_key(entry));
    diag_fail(&p->context->diag, name.text, "unknown %s '%.*s'%s", nouns[names], DIAG_ARG(name.text),
              suggest_text(&nearest, ""));
}
