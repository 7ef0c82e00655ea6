// Reading metadata: tuples whole, and from debug information the fields that line tables need.
#include "ir/text/parser.h"

#include "support/text/path.h"

static const struct {
    char name[20];
    ir_node_kind kind;
} node_names[] = {
    {"!DILocation", IR_NODE_LOCATION}, {"!DISubprogram", IR_NODE_SUBPROGRAM},       {"!DILexicalBlock", IR_NODE_BLOCK},
    {"!DIFile", IR_NODE_FILE},         {"!DILexicalBlockFile", IR_NODE_BLOCK_FILE}, {"!DICompileUnit", IR_NODE_UNIT},
};

static ir_node_kind kind_of(slice name) {
    for (size_t i = 0; i < COUNT_OF(node_names); i++)
        if (slice_equal(name, slice_of(node_names[i].name)))
            return node_names[i].kind;
    return IR_NODE_OTHER;
}

static bool at_numbered_node(const ll_parser *p) {
    return p->token.kind == LL_METADATA && ascii_is_digit(p->token.text.data[1]);
}

static ir_node *numbered_node(ll_parser *p) {
    slice name = p->token.text;
    uint32_t id = ll_id(p, name);
    ir_node *node = id_table_get(&p->module->nodes, id);
    if (!node && p->is_read_only)
        diag_fail(p->diag, name, "'%.*s' is not defined in the IR module", DIAG_ARG(name));
    if (!node) {
        *id_table_slot(&p->module->nodes, p->arena, id) = node = arena_new(p->arena, ir_node);
        *node = (ir_node){.is_numbered = true, .number = id, .where = name};
        vector_push(p->arena, &p->mentioned_nodes, node);
    }
    ll_advance(p);
    return node;
}

static const ir_node *node_or_null(ll_parser *p) {
    return ll_accept_word(p, "null") ? NULL : ll_node(p);
}

static ir_node_operand read_operand(ll_parser *p) {
    if (p->token.kind == '!' && *p->p == '"') {
        ll_advance(p);
        return (ir_node_operand){.string = ll_string(p)};
    }
    if (!ll_at_type(p))
        return (ir_node_operand){.node = node_or_null(p)};
    ir_constant *constant = arena_new(p->arena, ir_constant);
    *constant = ll_constant(p);
    p->uses.count = 0; // a mention in metadata is no use
    return (ir_node_operand){.constant = constant};
}

// Adds to the operands that the node has, since a named node may be given in several parts.
static void read_tuple(ll_parser *p, ir_node *node) {
    node->kind = IR_NODE_TUPLE;
    ll_expect(p, '!');
    ll_expect(p, '{');
    for (bool more = !ll_accept(p, '}'); more; more = ll_list_goes_on(p, '}')) {
        ir_node_operand operand = read_operand(p);
        vector_push(p->arena, &node->operands, operand);
    }
}

static ir_emission read_emission(ll_parser *p) {
    ir_emission emission = ll_at_word(p, "FullDebug") || ll_at_word(p, "1")        ? IR_EMIT_FULL_DEBUG
                           : ll_at_word(p, "LineTablesOnly") || ll_at_word(p, "2") ? IR_EMIT_LINE_TABLES
                           : ll_at_word(p, "NoDebug") || ll_at_word(p, "0")        ? IR_EMIT_NOTHING
                                                                                   : IR_EMIT_DIRECTIVES_ONLY;
    ll_skip(p);
    return emission;
}

// False if the field is not one that is kept.
static bool read_field(ll_parser *p, ir_node *node, slice key, slice *directory) {
    bool is_place = node->kind == IR_NODE_LOCATION || ir_node_is_scope(node);
    if (node->kind == IR_NODE_FILE && slice_is(key, "filename"))
        node->path = ll_string(p);
    else if (node->kind == IR_NODE_FILE && slice_is(key, "directory"))
        *directory = ll_string(p);
    else if (node->kind == IR_NODE_SUBPROGRAM &&
             (slice_is(key, "linkageName") || (slice_is(key, "name") && !node->name.size)))
        node->name = ll_string(p);
    else if (node->kind == IR_NODE_UNIT && slice_is(key, "emissionKind"))
        node->emission = read_emission(p);
    else if (is_place && slice_equal(key, node->kind == IR_NODE_SUBPROGRAM ? SLICE("scopeLine") : SLICE("line")))
        node->line = (uint32_t)ll_unsigned(p, UINT32_MAX);
    else if (is_place && slice_is(key, "column"))
        node->column = (uint32_t)ll_unsigned(p, UINT16_MAX);
    else if (is_place && slice_is(key, "scope"))
        node->scope = node_or_null(p);
    else if (is_place && slice_is(key, "inlinedAt"))
        node->inlined_at = node_or_null(p);
    else if (is_place && slice_is(key, "file"))
        node->file = node_or_null(p);
    else if (is_place && slice_is(key, "unit"))
        node->unit = node_or_null(p);
    else
        return false;
    return true;
}

static void read_fields(ll_parser *p, ir_node *node) {
    slice directory = {0};
    ll_expect(p, '(');
    for (bool more = !ll_accept(p, ')'); more; more = ll_list_goes_on(p, ')')) {
        slice key = p->token.text;
        if (!ll_accept(p, LL_WORD))
            ll_fail_expected(p, "a field's name");
        ll_expect(p, ':');
        if (!read_field(p, node, key, &directory))
            while (p->token.kind != ',' && p->token.kind != ')')
                ll_skip(p);
    }
    if (node->kind == IR_NODE_FILE)
        node->path = path_join(p->arena, directory, node->path);
}

static void read_contents(ll_parser *p, ir_node *node) {
    ll_accept_word(p, "distinct");
    slice name = p->token.text;
    if (p->is_read_only && kind_of(name) != IR_NODE_LOCATION)
        ll_fail_expected(p, "a location, as !7 or !DILocation(...)");
    ll_enter(p);
    if (!ll_accept(p, LL_METADATA)) {
        read_tuple(p, node);
    } else if ((node->kind = kind_of(name)) != IR_NODE_OTHER) {
        read_fields(p, node);
    } else {
        if (!p->module->variable_where.data &&
            (slice_is(name, "!DILocalVariable") || slice_is(name, "!DIGlobalVariable")))
            p->module->variable_where = name;
        ll_skip(p);
    }
    ll_leave(p);
}

ir_node *ll_node(ll_parser *p) {
    if (at_numbered_node(p))
        return numbered_node(p);
    const char *start = p->token.text.data;
    ir_node *node = arena_new(p->arena, ir_node);
    read_contents(p, node);
    node->where = slice_between(start, p->previous_end);
    return node;
}

void ll_metadata_definition(ll_parser *p) {
    slice name = p->token.text;
    if (at_numbered_node(p)) {
        ir_node *node = numbered_node(p);
        if (node->kind != IR_NODE_UNDEFINED)
            diag_fail(p->diag, name, "'%.*s' is defined twice", DIAG_ARG(name));
        node->where = name;
        ll_expect(p, '=');
        read_contents(p, node);
    } else {
        void **slot = map_slot(&p->module->named_nodes, p->arena, slice_drop(name, 1));
        if (!*slot)
            *slot = arena_new(p->arena, ir_node);
        ll_advance(p);
        ll_expect(p, '=');
        read_tuple(p, *slot);
    }
}

const ir_node *ll_read_location(const ir_module *module, slice *line, arena *a, diag *d) {
    ll_parser p = {.module = (ir_module *)module, .is_read_only = true, .arena = a, .diag = d, .end = slice_end(*line)};
    ll_resume(&p, line->data);
    const ir_node *node = ll_node(&p);
    slice written = slice_between(line->data, p.previous_end);
    if (node->kind != IR_NODE_LOCATION || !ir_node_is_scope(node->scope))
        diag_fail(d, written, "this is not a DILocation with a scope");
    *line = slice_drop(*line, written.size);
    return node;
}
