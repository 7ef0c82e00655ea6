// The top level of an IR module: its header lines, variables, aliases and functions.
#include "mir/ir/parser.h"

static mir_global *define_global(ir_parser *p, mir_global_kind kind) {
    if (p->token.kind != IR_GLOBAL)
        ir_fail_expected(p, "a name that starts with '@'");
    mir_global *global = ir_mention_global(p, p->token.text);
    mir_define_global(p->module, global, kind, p->token.text);
    ir_advance(p);
    return global;
}

static void take_uses(ir_parser *p, mir_global *global) {
    global->uses.count = p->uses.count;
    global->uses.items = ir_take(p, &p->uses, 0);
}

static void read_initialiser(ir_parser *p, mir_global *global, mir_type *type) {
    mir_constant *initialiser = arena_new(p->arena, mir_constant);
    *initialiser = ir_value(p, type);
    global->initialiser = initialiser;
    take_uses(p, global);
}

// Takes "!dbg !3" or the like.
static void read_attachment(ir_parser *p, mir_global *global) {
    slice name = slice_drop(p->token.text, 1);
    ir_advance(p);
    const mir_node *node = ir_node(p);
    if (slice_is(name, "dbg") && global->kind != MIR_GLOBAL_VARIABLE)
        global->subprogram = node;
    vector_push(p->arena, &global->attachments, (mir_attachment){name, node});
}

static void read_attachments(ir_parser *p, mir_global *global) {
    while (p->token.kind == IR_METADATA)
        read_attachment(p, global);
}

static void read_variable_suffix(ir_parser *p, mir_global *global) {
    while (ir_accept(p, ',')) {
        if (ir_accept_word(p, "align")) {
            global->alignment = ir_alignment(p);
        } else if (ir_accept_word(p, "section")) {
            global->section = ir_string(p);
            global->is_compiler_data = slice_is(global->section, "llvm.metadata");
        } else if (p->token.kind == IR_METADATA) {
            read_attachment(p, global);
        } else if (ir_accept_word(p, "partition") || ir_accept_word(p, "code_model")) {
            ir_string(p);
        } else if (ir_accept_word(p, "comdat")) {
            ir_comdat(p, global);
        } else if (slice_find(p->token.text, SLICE("sanitize"))) {
            ir_advance(p);
        } else {
            ir_fail_expected(p, "'align', 'section', 'comdat' or metadata");
        }
    }
    ir_accept(p, IR_GROUP);
}

static void read_aliasee(ir_parser *p, mir_global *alias) {
    alias->kind = MIR_GLOBAL_ALIAS;
    alias->type = ir_type(p);
    ir_expect(p, ',');
    if (ir_at_type(p)) {
        read_initialiser(p, alias, ir_type(p));
        return;
    }
    // An expression comes without its type. Only an object's symbols can stand for one.
    if (!p->module->target->dialect)
        diag_fail(p->diag, p->token.text, "an alias must name a global, not an expression");
    mir_type *pointer = arena_new(p->arena, mir_type);
    pointer->kind = MIR_TYPE_POINTER;
    read_initialiser(p, alias, pointer);
}

static void read_variable(ir_parser *p) {
    mir_global *global = define_global(p, MIR_GLOBAL_VARIABLE);
    ir_expect(p, '=');
    global->is_defined = true;
    ir_global_prefix(p, global);
    global->is_constant = ir_at_word(p, "constant");
    if (ir_accept_word(p, "alias")) {
        read_aliasee(p, global);
    } else if (ir_accept_word(p, "global") || ir_accept_word(p, "constant")) {
        global->type = ir_type(p);
        if (global->is_defined)
            read_initialiser(p, global, global->type);
    } else {
        ir_fail_expected(p, "'global', 'constant' or 'alias'");
    }
    read_variable_suffix(p, global);
}

static void read_parameters(ir_parser *p, mir_global *function) {
    ir_expect(p, '(');
    for (bool more = !ir_accept(p, ')'); more; more = ir_list_goes_on(p, ')')) {
        if (ir_accept(p, '.')) {
            ir_expect(p, '.');
            ir_expect(p, '.');
            function->is_variadic = true;
            continue;
        }
        mir_parameter parameter = {.where = p->token.text};
        parameter.type = ir_type(p);
        ir_parameter_attributes(p, &parameter);
        if (p->token.kind == IR_LOCAL && !ascii_is_digit(p->token.text.data[1]))
            parameter.name = ir_name(p, p->token.text);
        ir_accept(p, IR_LOCAL);
        vector_push(p->arena, &p->parameters, parameter);
    }
    function->parameter_count = p->parameters.count;
    function->parameters = ir_take(p, &p->parameters, 0);
}

// The name comes late, so what is before it is gathered in `head`.
static void read_function(ir_parser *p, bool is_defined) {
    mir_global head = {0};
    read_attachments(p, &head);
    ir_global_prefix(p, &head);
    head.result.where = p->token.text;
    head.result.type = ir_type(p);

    mir_global *function = define_global(p, MIR_GLOBAL_FUNCTION);
    function->is_defined = is_defined;
    function->is_kernel = head.is_kernel;
    function->convention = head.convention;
    function->linkage = head.linkage;
    function->visibility = head.visibility;
    function->is_dso_local = head.is_dso_local;
    function->attachments = head.attachments;
    function->result = head.result;
    read_parameters(p, function);
    ir_function_suffix(p, function);
    if (is_defined) {
        read_attachments(p, function);
        ir_skim_body(p, function);
    }
    take_uses(p, function);
}

static slice read_setting(ir_parser *p, slice *where) {
    ir_expect(p, '=');
    *where = p->token.text;
    return ir_string(p);
}

static void read_target(ir_parser *p) {
    mir_module *module = p->module;
    if (ir_accept_word(p, "triple"))
        module->triple = read_setting(p, &module->triple_where);
    else if (ir_accept_word(p, "datalayout"))
        module->layout_text = read_setting(p, &module->layout_where);
    else
        ir_fail_expected(p, "'triple' or 'datalayout'");
}

static void read_module_assembly(ir_parser *p) {
    if (!ir_accept_word(p, "asm"))
        ir_fail_expected(p, "'asm'");
    slice line = ir_string(p);
    vector_push(p->arena, &p->module->assembly, line);
}

// "$name = comdat any"
static void skip_comdat(ir_parser *p) {
    ir_expect(p, '=');
    if (!ir_accept_word(p, "comdat") || !ir_accept(p, IR_WORD))
        ir_fail_expected(p, "'comdat' and its kind");
}

static void read_entity(ir_parser *p) {
    if (ir_accept_word(p, "define"))
        read_function(p, true);
    else if (ir_accept_word(p, "declare"))
        read_function(p, false);
    else if (p->token.kind == IR_METADATA)
        ir_metadata_definition(p);
    else if (p->token.kind == IR_GLOBAL)
        read_variable(p);
    else if (p->token.kind == IR_LOCAL)
        ir_type_definition(p);
    else if (ir_accept(p, IR_COMDAT))
        skip_comdat(p);
    else if (ir_accept_word(p, "attributes"))
        ir_attribute_group(p);
    else if (ir_accept_word(p, "target"))
        read_target(p);
    else if (ir_accept_word(p, "module"))
        read_module_assembly(p);
    else if (ir_accept_word(p, "source_filename"))
        read_setting(p, &(slice){0});
    else
        ir_fail_expected(p, "a global, a function, a type, attributes or metadata");
}

static void check_all_defined(ir_parser *p, const map *globals) {
    for (const map_entry *entry = map_first(globals); entry; entry = map_next(entry)) {
        const mir_global *global = map_value(entry);
        if (global->kind == MIR_GLOBAL_UNDEFINED)
            mir_fail_unknown_global(p->module, p->diag, global->name, global->where);
    }
}

void mir_ir_read_module(mir_module *module) {
    slice text = module->ir_text;
    ir_type_cache types = {0};
    ir_parser p = {
        .module = module, .arena = module->arena, .diag = module->diag, .end = slice_end(text), .types = &types};
    p.groups = module->nodes = id_table_for_text(text.size);

    for (ir_resume(&p, text.data); p.token.kind != IR_END;)
        read_entity(&p);

    ir_resolve_attribute_groups(&p);
    if (module->globals.count != map_count(&module->named_globals) + map_count(&module->unnamed_globals)) {
        check_all_defined(&p, &module->named_globals);
        check_all_defined(&p, &module->unnamed_globals);
    }
    vector_for_each (node, &p.mentioned_nodes)
        if ((*node)->kind == MIR_NODE_UNDEFINED)
            diag_fail(p.diag, (*node)->where, "'%.*s' is not defined", DIAG_ARG((*node)->where));
}
