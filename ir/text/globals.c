// The top level of an IR module: its header lines, variables, aliases and functions.
#include "ir/text/words.h"

static ir_global *define_global(ll_parser *p, ir_global_kind kind) {
    if (p->token.kind != LL_GLOBAL)
        ll_fail_expected(p, "a name that starts with '@'");
    ir_global *global = ll_mention_global(p, p->token.text);
    ir_define_global(p->module, global, kind, p->token.text);
    ll_advance(p);
    return global;
}

static void take_uses(ll_parser *p, ir_global *global) {
    global->uses.count = p->uses.count;
    global->uses.items = ll_take(p, &p->uses, 0);
}

static void read_initialiser(ll_parser *p, ir_global *global, ir_type *type) {
    ir_constant *initialiser = arena_new(p->arena, ir_constant);
    *initialiser = ll_value(p, type);
    global->initialiser = initialiser;
    take_uses(p, global);
}

// Takes "!dbg !3" or the like.
static void read_attachment(ll_parser *p, ir_global *global) {
    slice name = slice_drop(p->token.text, 1);
    ll_advance(p);
    const ir_node *node = ll_node(p);
    if (slice_is(name, "dbg") && global->kind != IR_GLOBAL_VARIABLE)
        global->subprogram = node;
    vector_push(p->arena, &global->attachments, (ir_attachment){name, node});
}

static void read_attachments(ll_parser *p, ir_global *global) {
    while (p->token.kind == LL_METADATA)
        read_attachment(p, global);
}

static void read_variable_suffix(ll_parser *p, ir_global *global) {
    while (ll_accept(p, ',') || ll_at_word(p, "align")) {
        if (ll_accept_word(p, "align")) {
            global->alignment = ll_alignment(p);
        } else if (ll_accept_word(p, "section")) {
            global->section = ll_string(p);
            global->is_compiler_data = slice_is(global->section, "llvm.metadata");
        } else if (p->token.kind == LL_METADATA) {
            read_attachment(p, global);
        } else if (ll_accept_word(p, "partition") || ll_accept_word(p, "code_model")) {
            ll_string(p);
        } else if (ll_accept_word(p, "comdat")) {
            ll_comdat(p, global);
        } else if (slice_find(p->token.text, SLICE("sanitize"))) {
            ll_advance(p);
        } else {
            ll_fail_expected(p, "'align', 'section', 'comdat' or metadata");
        }
    }
    ll_accept(p, LL_GROUP);
}

static void read_aliasee(ll_parser *p, ir_global *alias) {
    alias->kind = IR_GLOBAL_ALIAS;
    alias->type = ll_type(p);
    ll_expect(p, ',');
    if (ll_at_type(p)) {
        read_initialiser(p, alias, ll_type(p));
        return;
    }
    // An expression comes without its type.
    ir_type *pointer = arena_new(p->arena, ir_type);
    pointer->kind = IR_TYPE_POINTER;
    read_initialiser(p, alias, pointer);
}

static void read_variable(ll_parser *p) {
    ir_global *global = define_global(p, IR_GLOBAL_VARIABLE);
    ll_expect(p, '=');
    global->is_defined = true;
    ll_global_prefix(p, global);
    global->is_constant = ll_at_word(p, "constant");
    if (ll_accept_word(p, "alias")) {
        read_aliasee(p, global);
    } else if (ll_accept_word(p, "global") || ll_accept_word(p, "constant")) {
        global->type = ll_type(p);
        if (global->is_defined)
            read_initialiser(p, global, global->type);
    } else {
        ll_fail_expected(p, "'global', 'constant' or 'alias'");
    }
    read_variable_suffix(p, global);
}

static void read_parameters(ll_parser *p, ir_global *function) {
    uint32_t next_number = 0;
    ll_expect(p, '(');
    for (bool more = !ll_accept(p, ')'); more; more = ll_list_goes_on(p, ')')) {
        if (ll_accept(p, '.')) {
            ll_expect(p, '.');
            ll_expect(p, '.');
            function->is_variadic = true;
            continue;
        }
        ir_parameter parameter = {.where = p->token.text};
        parameter.type = ll_type(p);
        ll_parameter_attributes(p, &parameter);
        if (p->token.kind == LL_LOCAL && !ascii_is_digit(p->token.text.data[1]))
            parameter.name = ll_name(p, p->token.text);
        else
            next_number = 1 + (parameter.number = p->token.kind == LL_LOCAL ? ll_id(p, p->token.text) : next_number);
        ll_accept(p, LL_LOCAL);
        vector_push(p->arena, &p->parameters, parameter);
    }
    function->parameter_count = p->parameters.count;
    function->parameters = ll_take(p, &p->parameters, 0);
}

// The name comes late, so what is before it is gathered in `head`.
static void read_function(ll_parser *p, bool is_defined) {
    ir_global head = {0};
    read_attachments(p, &head);
    ll_global_prefix(p, &head);
    head.result.where = p->token.text;
    head.result.type = ll_type(p);

    ir_global *function = define_global(p, IR_GLOBAL_FUNCTION);
    function->is_defined = is_defined;
    function->is_kernel = head.is_kernel;
    function->convention = head.convention;
    function->linkage = head.linkage;
    function->visibility = head.visibility;
    function->is_dso_local = head.is_dso_local;
    function->attachments = head.attachments;
    function->result = head.result;
    read_parameters(p, function);
    ll_function_suffix(p, function);
    if (is_defined) {
        read_attachments(p, function);
        ll_skim_body(p, function);
    }
    take_uses(p, function);
}

static slice read_setting(ll_parser *p, slice *where) {
    ll_expect(p, '=');
    *where = p->token.text;
    return ll_string(p);
}

static void read_target(ll_parser *p) {
    ir_module *module = p->module;
    if (ll_accept_word(p, "triple"))
        module->triple = ir_named_triple(read_setting(p, &module->triple_where));
    else if (ll_accept_word(p, "datalayout"))
        module->layout_text = read_setting(p, &module->layout_where);
    else
        ll_fail_expected(p, "'triple' or 'datalayout'");
}

static void read_module_assembly(ll_parser *p) {
    if (!ll_accept_word(p, "asm"))
        ll_fail_expected(p, "'asm'");
    slice line = ll_string(p);
    vector_push(p->arena, &p->module->assembly, line);
}

// "$name = comdat any"
static void skip_comdat(ll_parser *p) {
    ll_expect(p, '=');
    if (!ll_accept_word(p, "comdat") || !ll_accept(p, LL_WORD))
        ll_fail_expected(p, "'comdat' and its kind");
}

static void read_entity(ll_parser *p) {
    if (ll_accept_word(p, "define"))
        read_function(p, true);
    else if (ll_accept_word(p, "declare"))
        read_function(p, false);
    else if (p->token.kind == LL_METADATA)
        ll_metadata_definition(p);
    else if (p->token.kind == LL_GLOBAL)
        read_variable(p);
    else if (p->token.kind == LL_LOCAL)
        ll_type_definition(p);
    else if (ll_accept(p, LL_COMDAT))
        skip_comdat(p);
    else if (ll_accept_word(p, "attributes"))
        ll_attribute_group(p);
    else if (ll_accept_word(p, "target"))
        read_target(p);
    else if (ll_accept_word(p, "module"))
        read_module_assembly(p);
    else if (p->token.kind == '^' || ll_at_word(p, "uselistorder")) // a summary for ThinLTO, or an order of uses
        ll_resume(p, ll_line_end(p->token.text.data, p->end));
    else if (ll_accept_word(p, "source_filename"))
        read_setting(p, &(slice){0});
    else
        ll_fail_expected(p, "a global, a function, a type, attributes or metadata");
}

static void check_all_defined(ll_parser *p, const map *globals) {
    for (const map_entry *entry = map_first(globals); entry; entry = map_next(entry)) {
        const ir_global *global = map_value(entry);
        if (global->kind == IR_GLOBAL_UNDEFINED)
            ir_fail_unknown_global(p->module, p->diag, global->name, global->where);
    }
}

void ll_read_module(ir_module *module) {
    slice text = module->ir_text;
    ll_tables *tables = arena_new(module->arena, ll_tables);
    ll_parser p = {
        .module = module, .arena = module->arena, .diag = module->diag, .end = slice_end(text), .tables = tables};
    module->text_tables = tables;
    tables->groups = module->nodes = id_table_for_text(text.size);
    ll_index_words(tables);

    for (ll_resume(&p, text.data); p.token.kind != LL_END;)
        read_entity(&p);

    ll_resolve_attribute_groups(&p);
    if (module->has_bodies)
        ll_share_types(&p);
    if (module->globals.count != map_count(&module->named_globals) + map_count(&module->unnamed_globals)) {
        check_all_defined(&p, &module->named_globals);
        check_all_defined(&p, &module->unnamed_globals);
    }
    vector_for_each (node, &p.mentioned_nodes)
        if ((*node)->kind == IR_NODE_UNDEFINED)
            diag_fail(p.diag, (*node)->where, "'%.*s' is not defined", DIAG_ARG((*node)->where));
}
