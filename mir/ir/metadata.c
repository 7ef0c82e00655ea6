// Reading metadata: tuples whole, and from debug information the fields that line tables need.
#include "mir/ir/parser.h"

static const struct {
    char name[20];
    mir_node_kind kind;
} node_names[] = {
    {"!DILocation", MIR_NODE_LOCATION},           {"!DISubprogram", MIR_NODE_SUBPROGRAM},
    {"!DILexicalBlock", MIR_NODE_BLOCK},          {"!DIFile", MIR_NODE_FILE},
    {"!DILexicalBlockFile", MIR_NODE_BLOCK_FILE}, {"!DICompileUnit", MIR_NODE_UNIT},
};

static mir_node_kind kind_of(slice name) {
    for (size_t i = 0; i < COUNT_OF(node_names); i++)
        if (slice_equal(name, slice_of(node_names[i].name)))
            return node_names[i].kind;
    return MIR_NODE_OTHER;
}

static bool at_numbered_node(const ir_parser *p) {
    return p->token.kind == IR_METADATA && ascii_is_digit(p->token.text.data[1]);
}

static mir_node *numbered_node(ir_parser *p) {
    slice name = p->token.text;
    uint32_t id = ir_id(p, name);
    mir_node *node = id_table_get(&p->module->nodes, id);
    if (!node && p->is_read_only)
        diag_fail(p->diag, name, "'%.*s' is not defined in the IR module", DIAG_ARG(name));
    if (!node) {
        *id_table_slot(&p->module->nodes, p->arena, id) = node = arena_new(p->arena, mir_node);
        *node = (mir_node){.is_numbered = true, .number = id, .where = name};
        vector_push(p->arena, &p->mentioned_nodes, node);
    }
    ir_advance(p);
    return node;
}

static const mir_node *node_or_null(ir_parser *p) {
    return ir_accept_word(p, "null") ? NULL : ir_node(p);
}

static mir_node_operand read_operand(ir_parser *p) {
    if (p->token.kind == '!' && *p->p == '"') {
        ir_advance(p);
        return (mir_node_operand){.string = ir_string(p)};
    }
    if (!ir_at_type(p))
        return (mir_node_operand){.node = node_or_null(p)};
    mir_constant *constant = arena_new(p->arena, mir_constant);
    *constant = ir_constant(p);
    p->uses.count = 0; // a mention in metadata is no use
    return (mir_node_operand){.constant = constant};
}

// Adds to the operands that the node has, since a named node may be given in several parts.
static void read_tuple(ir_parser *p, mir_node *node) {
    node->kind = MIR_NODE_TUPLE;
    ir_expect(p, '!');
    ir_expect(p, '{');
    for (bool more = !ir_accept(p, '}'); more; more = ir_list_goes_on(p, '}')) {
        mir_node_operand operand = read_operand(p);
        vector_push(p->arena, &node->operands, operand);
    }
}

static mir_emission read_emission(ir_parser *p) {
    mir_emission emission = ir_at_word(p, "FullDebug") || ir_at_word(p, "1")        ? MIR_EMIT_FULL_DEBUG
                            : ir_at_word(p, "LineTablesOnly") || ir_at_word(p, "2") ? MIR_EMIT_LINE_TABLES
                            : ir_at_word(p, "NoDebug") || ir_at_word(p, "0")        ? MIR_EMIT_NOTHING
                                                                                    : MIR_EMIT_DIRECTIVES_ONLY;
    ir_skip(p);
    return emission;
}

// False if the field is not one that is kept.
static bool read_field(ir_parser *p, mir_node *node, slice key) {
    bool is_place = node->kind == MIR_NODE_LOCATION || mir_node_is_scope(node);
    if (node->kind == MIR_NODE_FILE && slice_is(key, "filename"))
        node->filename = ir_string(p);
    else if (node->kind == MIR_NODE_FILE && slice_is(key, "directory"))
        node->directory = ir_string(p);
    else if (node->kind == MIR_NODE_UNIT && slice_is(key, "emissionKind"))
        node->emission = read_emission(p);
    else if (is_place && slice_equal(key, node->kind == MIR_NODE_SUBPROGRAM ? SLICE("scopeLine") : SLICE("line")))
        node->line = (uint32_t)ir_unsigned(p, UINT32_MAX);
    else if (is_place && slice_is(key, "column"))
        node->column = (uint32_t)ir_unsigned(p, UINT16_MAX);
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

static void read_fields(ir_parser *p, mir_node *node) {
    ir_expect(p, '(');
    for (bool more = !ir_accept(p, ')'); more; more = ir_list_goes_on(p, ')')) {
        slice key = p->token.text;
        if (!ir_accept(p, IR_WORD))
            ir_fail_expected(p, "a field's name");
        ir_expect(p, ':');
        if (!read_field(p, node, key))
            while (p->token.kind != ',' && p->token.kind != ')')
                ir_skip(p);
    }
}

static void read_contents(ir_parser *p, mir_node *node) {
    ir_accept_word(p, "distinct");
    slice name = p->token.text;
    if (p->is_read_only && kind_of(name) != MIR_NODE_LOCATION)
        ir_fail_expected(p, "a location, as !7 or !DILocation(...)");
    ir_enter(p);
    if (!ir_accept(p, IR_METADATA)) {
        read_tuple(p, node);
    } else if ((node->kind = kind_of(name)) != MIR_NODE_OTHER) {
        read_fields(p, node);
    } else {
        if (!p->module->variable_where.data &&
            (slice_is(name, "!DILocalVariable") || slice_is(name, "!DIGlobalVariable")))
            p->module->variable_where = name;
        ir_skip(p);
    }
    ir_leave(p);
    if (node->kind == MIR_NODE_FILE)
        mir_register_file(p->module, node);
}

mir_node *ir_node(ir_parser *p) {
    if (at_numbered_node(p))
        return numbered_node(p);
    const char *start = p->token.text.data;
    mir_node *node = arena_new(p->arena, mir_node);
    read_contents(p, node);
    node->where = slice_between(start, p->previous_end);
    return node;
}

void ir_metadata_definition(ir_parser *p) {
    slice name = p->token.text;
    if (at_numbered_node(p)) {
        mir_node *node = numbered_node(p);
        if (node->kind != MIR_NODE_UNDEFINED)
            diag_fail(p->diag, name, "'%.*s' is defined twice", DIAG_ARG(name));
        node->where = name;
        ir_expect(p, '=');
        read_contents(p, node);
    } else {
        void **slot = map_slot(&p->module->named_nodes, p->arena, slice_drop(name, 1));
        if (!*slot)
            *slot = arena_new(p->arena, mir_node);
        ir_advance(p);
        ir_expect(p, '=');
        read_tuple(p, *slot);
    }
}

const mir_node *mir_ir_read_location(const mir_module *module, slice *line, arena *a, diag *d) {
    ir_parser p = {
        .module = (mir_module *)module, .is_read_only = true, .arena = a, .diag = d, .end = slice_end(*line)};
    ir_resume(&p, line->data);
    const mir_node *node = ir_node(&p);
    slice written = slice_between(line->data, p.previous_end);
    if (node->kind != MIR_NODE_LOCATION || !mir_node_is_scope(node->scope))
        diag_fail(d, written, "this is not a DILocation with a scope");
    *line = slice_drop(*line, written.size);
    return node;
}
