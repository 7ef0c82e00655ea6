// Reading a function's body. Values and blocks share their names and numbers, and either may be used before it is
// defined.
#include "ir/text/parser.h"

#include "ir/verify.h"
#include "support/table/hash.h"
#include "support/text/scan.h"

typedef struct local {
    slice name; // without its sigil and quotes
    const char *where;
    ir_value *value;
    ir_block *block;
} local;

typedef struct body_reader {
    ll_parser parser;
    ir_builder builder;
    ir_function *function;
    uintptr_t position_origin; // the address that position 0 stands for

    id_table numbered;
    local **named; // open-addressed, and at most half full
    uint32_t named_count, named_mask;
    uint32_t next_number;
    VECTOR(local *) awaited; // those that were mentioned before their definitions

    // Where lists of unknown length are gathered.
    VECTOR(ir_value *) operands;
    VECTOR(ir_block *) blocks;
    VECTOR(ir_parameter) attributes;
} body_reader;

enum { FIRST_NAMED_SLOTS = 64 };

static uint32_t position_of(const body_reader *r, const char *at) {
    return (uint32_t)((uintptr_t)at - r->position_origin);
}

// Names

static local **named_slot(const body_reader *r, slice name) {
    for (uint32_t i = hash_slice(name);; i++) {
        local **slot = &r->named[i & r->named_mask];
        if (!*slot || ((*slot)->name.size == name.size && scan_equal((*slot)->name.data, name.data, name.size)))
            return slot;
    }
}

static NOINLINE void grow_named(body_reader *r) {
    local **old = r->named;
    uint32_t old_size = old ? r->named_mask + 1 : 0, size = MAX(4 * old_size, FIRST_NAMED_SLOTS);
    r->named = arena_array(r->function->arena, local *, size);
    r->named_mask = size - 1;
    for (uint32_t i = 0; i < old_size; i++)
        if (old[i])
            *named_slot(r, old[i]->name) = old[i];
}

static local *new_local(const body_reader *r, slice name, const char *where) {
    local *entry = arena_alloc(r->function->arena, sizeof *entry);
    *entry = (local){.name = name, .where = where};
    return entry;
}

static local *named_local(body_reader *r, slice name, const char *where) {
    if (2 * r->named_count >= r->named_mask)
        grow_named(r);
    local **slot = named_slot(r, name);
    if (!*slot) {
        *slot = new_local(r, name, where);
        r->named_count++;
    }
    return *slot;
}

static local *numbered_local(body_reader *r, uint32_t number, slice name, const char *where) {
    void **slot = id_table_slot(&r->numbered, r->function->arena, number);
    if (!*slot)
        *slot = new_local(r, name, where);
    return *slot;
}

// `written` is a name without its sigil. The definition of a numbered one sets the next number.
static local *find_local(body_reader *r, slice written, const char *where, bool is_definition) {
    if (written.data[0] == '"')
        return named_local(r, ll_unescape((slice){written.data + 1, written.size - 2}, r->function->arena), where);
    uint64_t number = 0;
    for (size_t i = 0; i < written.size; i++) {
        if (!ascii_is_digit(written.data[i]) || number > UINT32_MAX / 16)
            return named_local(r, written, where);
        number = 10 * number + (uint64_t)(written.data[i] - '0');
    }
    if (is_definition)
        r->next_number = (uint32_t)number + 1;
    return numbered_local(r, (uint32_t)number, written, where);
}

static local *next_unnamed(body_reader *r, const char *where) {
    return numbered_local(r, r->next_number++, SLICE(""), where);
}

static COLD _Noreturn void fail_about(const body_reader *r, const char *where, const local *entry, const char *fault) {
    diag_fail(r->function->diag, slice_between(where, ascii_skip(where + 1, ASCII_NAME)), "'%%%.*s' %s",
              DIAG_ARG(entry->name), fault);
}

static void define_value(body_reader *r, local *entry, ir_value *value, const char *where) {
    if (entry->block || (entry->value && entry->value->op != IR_FORWARD))
        fail_about(r, where, entry, "is defined twice");
    if (entry->value && !ir_types_equal(entry->value->type, value->type))
        fail_about(r, entry->where, entry, "has another type than this use gives it");
    if (entry->value)
        entry->value->replacement = value;
    entry->value = value;
}

// Operands

static ir_value *read_value(body_reader *r, ir_type *type) {
    ll_parser *p = &r->parser;
    slice token = p->token.text;
    if (p->token.kind != LL_LOCAL) {
        ir_constant constant = ll_value(p, type);
        ir_value *value = ir_constant_value(r->function, &constant);
        if (value->op == IR_CONSTANT)
            value->constant = memcpy(arena_alloc(p->arena, sizeof constant), &constant, sizeof constant);
        return value;
    }
    local *entry = find_local(r, slice_drop(token, 1), token.data, false);
    if (UNLIKELY(!entry->value)) {
        if (entry->block)
            fail_about(r, token.data, entry, "is a block, not a value");
        entry->value = ir_create_value(r->function, IR_FORWARD, type, 0);
        vector_push(p->arena, &r->awaited, entry);
    } else if (entry->value->type != type && !ir_types_equal(entry->value->type, type)) {
        fail_about(r, token.data, entry, "has another type than this use gives it");
    }
    ll_advance(p);
    return entry->value;
}

static ir_value *read_operand(body_reader *r) {
    return read_value(r, ll_type(&r->parser));
}

static ir_block *block_of(body_reader *r, local *entry, const char *where) {
    if (entry->value)
        fail_about(r, where, entry, "is a value, not a block");
    if (!entry->block) {
        entry->block = ir_create_block(r->function, 0);
        vector_push(r->function->arena, &r->awaited, entry);
    }
    return entry->block;
}

static void push_block(body_reader *r) {
    slice token = r->parser.token.text;
    if (!ll_accept(&r->parser, LL_LOCAL))
        ll_fail_expected(&r->parser, "a block's name");
    ir_block *block = block_of(r, find_local(r, slice_drop(token, 1), token.data, false), token.data);
    vector_push(r->function->arena, &r->blocks, block);
}

static void push_label(body_reader *r) {
    if (!ll_accept_word(&r->parser, "label"))
        ll_fail_expected(&r->parser, "'label'");
    push_block(r);
}

static void push(body_reader *r, ir_value *operand) {
    vector_push(r->function->arena, &r->operands, operand);
}

// With commas between them.
static void push_operands(body_reader *r, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        if (i)
            ll_expect(&r->parser, ',');
        push(r, read_operand(r));
    }
}

// Takes a comma unless metadata follows it.
static bool has_more_operands(ll_parser *p) {
    return p->token.kind == ',' && *ascii_skip(p->p, ASCII_BLANK) != '!' && ll_accept(p, ',');
}

// An instruction with the operands and the blocks that have been gathered.
static ir_value *make(body_reader *r, ir_op op, const ir_type *type) {
    ir_value *value = ir_draft(&r->builder, op, type, r->operands.items, r->operands.count);
    r->operands.count = 0;
    if (r->blocks.count)
        value->targets = ll_take(&r->parser, &r->blocks, 0);
    return value;
}

// Memory

static ir_ordering accept_ordering(ll_parser *p) {
    const ll_word *word = ll_find_word(p);
    return word->kind == LL_ORDERING && ll_accept(p, LL_WORD) ? word->value : IR_NOT_ATOMIC;
}

static ir_value *with_access(body_reader *r, ir_value *value) {
    ll_parser *p = &r->parser;
    if (p->token.kind == LL_WORD && ll_accept_word(p, "syncscope")) {
        ll_expect(p, '(');
        value->access.scope = (uint8_t)ir_scope_named(r->function, value, ll_string(p));
        ll_expect(p, ')');
    }
    ir_ordering ordering = accept_ordering(p);
    value->access.ordering =
        (uint8_t)(value->op == IR_CMPXCHG ? ir_join_orderings(ordering, accept_ordering(p)) : ordering);
    if (has_more_operands(p)) {
        if (!ll_accept_word(p, "align"))
            ll_fail_expected(p, "'align' or metadata");
        value->access.alignment = ll_alignment(p);
    }
    return value;
}

static ir_value *read_alloca(body_reader *r) {
    ll_parser *p = &r->parser;
    const ir_type *type = ll_type(p);
    ir_value *count = ir_number(r->function, ir_i32, 1);
    uint32_t alignment = 0, space = 0;
    while (has_more_operands(p)) {
        if (ll_accept_word(p, "align"))
            alignment = ll_alignment(p);
        else if (ll_at_word(p, "addrspace"))
            space = ll_address_space(p);
        else
            count = read_operand(r);
    }
    push(r, count);
    ir_value *value =
        make(r, IR_ALLOCA, space < LL_CACHED_SPACES ? p->tables->pointers[space] : ir_pointer_type(&r->builder, space));
    value->indexed_type = type;
    value->access.alignment = alignment;
    return value;
}

// Calls

// Only a string is kept, as constrained operations have them.
static ir_value *read_metadata_argument(body_reader *r, const ir_type *type) {
    ll_parser *p = &r->parser;
    ir_node_operand *metadata = arena_new(p->arena, ir_node_operand);
    if (p->token.kind == '!' && *p->p == '"' && ll_accept(p, '!'))
        metadata->string = ll_string(p);
    while (p->token.kind != ',' && p->token.kind != ')')
        ll_skip(p);
    ir_value *value = ir_create_value(r->function, IR_METADATA, type, 0);
    value->metadata = metadata;
    return value;
}

static void read_arguments(body_reader *r, const ir_parameter *result, ir_call *call) {
    ll_parser *p = &r->parser;
    bool has_attributes = ir_matters_to_a_call(result);
    vector_push(p->arena, &r->attributes, *result);
    ll_expect(p, '(');
    for (bool more = !ll_accept(p, ')'); more; more = ll_list_goes_on(p, ')')) {
        bool is_metadata = ll_at_word(p, "metadata");
        ir_parameter attributes = {.type = ll_type(p)};
        if (!is_metadata)
            ll_parameter_attributes(p, &attributes);
        push(r, is_metadata ? read_metadata_argument(r, attributes.type) : read_value(r, attributes.type));
        has_attributes |= ir_matters_to_a_call(&attributes);
        vector_push(p->arena, &r->attributes, attributes);
    }
    call->attributes = has_attributes ? ll_take(p, &r->attributes, 0) : NULL;
    r->attributes.count = 0;
}

// The call's own attributes, and its operand bundles.
static uint32_t read_call_suffix(ll_parser *p) {
    ir_attributes own = {0};
    uint32_t flags = 0;
    for (;; ll_skip(p)) {
        int kind = p->token.kind;
        if (kind == LL_GROUP && ascii_is_digit(p->token.text.data[1])) {
            const ir_attributes *group = id_table_get(&p->tables->groups, ll_id(p, p->token.text));
            flags |= group ? ir_flags_of_call(group) : 0;
        } else if (kind == LL_LOCAL || kind == ',' || kind == '}' || kind == LL_END || kind == LL_GROUP ||
                   ll_is_on_new_line(p) || ll_find_word(p)->kind == LL_OPERATION || *p->p == ':') {
            return flags | ir_flags_of_call(&own);
        } else {
            ir_note_attribute_word(&own, p->token.text);
        }
    }
}

static uint32_t read_assembly(ll_parser *p, ir_call *call) {
    uint32_t flags = 0;
    for (; p->token.kind == LL_WORD; ll_advance(p))
        flags |= ll_at_word(p, "sideeffect") ? IR_HAS_EFFECTS : 0;
    call->name = ll_string(p);
    ll_expect(p, ',');
    call->constraints = ll_string(p);
    return flags;
}

// A global's address has its own space, and any other callee that of programs.
static ir_value *read_callee(body_reader *r) {
    ll_parser *p = &r->parser;
    if (p->token.kind == LL_GLOBAL && slice_starts(p->token.text, "@llvm.")) { // these need not be declared
        ir_global *intrinsic = ir_find_global(p->module, slice_drop(p->token.text, 1), false);
        if (!intrinsic)
            *(intrinsic = arena_alloc(p->arena, sizeof *intrinsic)) = (ir_global){.name = slice_drop(p->token.text, 1)};
        ll_advance(p);
        return ir_address(r->function, p->tables->pointers[0], (ir_symbol){.global = intrinsic});
    }
    return read_value(r, p->tables->pointers[0]);
}

// NULL for a call that is left out.
static ir_value *read_call(body_reader *r) {
    ll_parser *p = &r->parser;
    uint32_t flags = ll_accept_word(p, "call") ? ll_flags(p) : 0;
    ir_parameter result = {0};
    if (!ll_at_type(p)) {
        ir_global head = {0};
        ll_global_prefix(p, &head);
        result = head.result;
    }
    const ir_type *type = ll_type(p);
    ir_call *call = arena_new(p->arena, ir_call);
    ir_value *callee = NULL;
    if (ll_accept_word(p, "asm"))
        flags |= read_assembly(p, call);
    else
        callee = read_callee(r);
    read_arguments(r, &result, call);
    call->is_variadic = type->is_variadic;
    call->fixed_count = type->is_variadic ? (uint32_t)MIN(type->count, r->operands.count) : r->operands.count;
    if (callee)
        push(r, callee);
    ir_value *value = make(r, callee ? IR_CALL : IR_ASSEMBLY, type->is_function ? type->element : type);
    value->flags = flags | read_call_suffix(p);
    value->call = call;
    return !callee || ir_settle_call(value, call) ? value : NULL;
}

// Other instructions

static ir_value *read_arithmetic(body_reader *r, ir_op op) {
    if (ir_is_comparison(op))
        op = ll_predicate(&r->parser, op != IR_EQ);
    ir_type *type = ll_type(&r->parser);
    push(r, read_value(r, type));
    if (op != IR_FNEG) {
        ll_expect(&r->parser, ',');
        push(r, read_value(r, type));
    }
    return make(r, op, type);
}

static ir_value *read_phi(body_reader *r) {
    ll_parser *p = &r->parser;
    ir_type *type = ll_type(p);
    for (bool more = p->token.kind == '['; more; more = has_more_operands(p)) {
        ll_expect(p, '[');
        push(r, read_value(r, type));
        ll_expect(p, ',');
        push_block(r);
        ll_expect(p, ']');
    }
    return make(r, IR_PHI, type);
}

static ir_value *read_branch(body_reader *r) {
    if (ll_at_word(&r->parser, "label")) {
        push_label(r);
        return make(r, IR_JUMP, ir_void);
    }
    push_operands(r, 1);
    for (int i = 0; i < 2; i++) {
        ll_expect(&r->parser, ',');
        push_label(r);
    }
    return make(r, IR_BRANCH, ir_void);
}

static ir_value *read_switch(body_reader *r) {
    ll_parser *p = &r->parser;
    do {
        push_operands(r, 1);
        ll_expect(p, ',');
        push_label(r);
        if (r->operands.count == 1)
            ll_expect(p, '[');
    } while (!ll_accept(p, ']'));
    return make(r, IR_SWITCH, ir_void);
}

static ir_value *read_element_pointer(body_reader *r) {
    const ir_type *type = ll_type(&r->parser);
    ll_expect(&r->parser, ',');
    do
        push_operands(r, 1);
    while (has_more_operands(&r->parser));
    ir_value *value = make(r, IR_GETELEMENTPTR, ir_void);
    value->indexed_type = type;
    return value;
}

static ir_value *read_operation(body_reader *r, ir_op op) {
    ll_parser *p = &r->parser;
    ir_type *type;
    if (op <= IR_SLE)
        return read_arithmetic(r, op);
    if (ir_is_cast(op) || op == IR_VA_ARG) {
        push_operands(r, 1);
        if (op == IR_VA_ARG ? !ll_accept(p, ',') : !ll_accept_word(p, "to"))
            ll_fail_expected(p, op == IR_VA_ARG ? "','" : "'to'");
        return make(r, op, ll_type(p));
    }
    switch (op) {
    case IR_PHI:
        return read_phi(r);
    case IR_GETELEMENTPTR:
        return read_element_pointer(r);
    case IR_EXTRACTVALUE:
    case IR_INSERTVALUE:
        push_operands(r, op == IR_INSERTVALUE ? 2 : 1);
        while (has_more_operands(p))
            push(r, ir_number(r->function, ir_i32, ll_unsigned(p, UINT32_MAX)));
        return make(r, op, ir_void);
    case IR_ALLOCA:
        return read_alloca(r);
    case IR_LOAD:
        type = ll_type(p);
        ll_expect(p, ',');
        push_operands(r, 1);
        return with_access(r, make(r, op, type));
    case IR_ATOMICRMW: {
        ir_update update = ll_update(p);
        push_operands(r, 2);
        ir_value *value = make(r, op, ir_void);
        value->access.update = (uint8_t)update;
        return with_access(r, value);
    }
    case IR_STORE:
    case IR_CMPXCHG:
    case IR_FENCE:
        push_operands(r, op == IR_STORE ? 2 : op == IR_CMPXCHG ? 3 : 0);
        return with_access(r, make(r, op, ir_void));
    case IR_CALL:
        return read_call(r);
    case IR_JUMP:
        return read_branch(r);
    case IR_SWITCH:
        return read_switch(r);
    case IR_RETURN:
        if ((type = ll_type(p))->kind != IR_TYPE_VOID)
            push(r, read_value(r, type));
        return make(r, op, ir_void);
    default:
        push_operands(r, op == IR_UNREACHABLE ? 0 : op == IR_FREEZE ? 1 : ir_expression_operand_count(op));
        return make(r, op, ir_void);
    }
}

static void read_attachments(ll_parser *p, ir_value *value) {
    while (ll_accept(p, ',')) {
        slice name = p->token.text;
        if (!ll_accept(p, LL_METADATA))
            ll_fail_expected(p, "metadata, such as '!dbg !7'");
        if (slice_is(name, "!dbg")) {
            const ir_node *location = ll_node(p);
            value->location = location->kind == IR_NODE_LOCATION && ir_node_is_scope(location->scope) ? location : NULL;
            continue;
        }
        if (slice_is(name, "!invariant.load"))
            value->flags |= IR_INVARIANT;
        bool is_numbered = p->token.kind == LL_METADATA && ascii_is_digit(p->token.text.data[1]);
        if (is_numbered && slice_is(name, "!llvm.loop") &&
            ir_forbids_unrolling(id_table_get(&p->module->nodes, ll_id(p, p->token.text))))
            value->flags |= IR_NO_UNROLL;
        ll_skip(p);
        if (!is_numbered)
            ll_skip(p);
    }
}

static void read_instruction(body_reader *r, ir_block *block) {
    ll_parser *p = &r->parser;
    slice name = p->token.text;
    bool is_named = ll_accept(p, LL_LOCAL);
    if (is_named)
        ll_expect(p, '=');
    const ll_word *word = ll_find_word(p);
    if (word->kind != LL_OPERATION)
        ll_fail_unknown_instruction(p);
    r->builder.position = position_of(r, p->token.text.data);
    ll_advance(p);
    uint32_t flags = word->value == IR_UNREACHABLE ? 0 : ll_flags(p);
    ir_value *value = read_operation(r, word->value);
    read_attachments(p, value ? value : &(ir_value){0});
    if (!value)
        return;
    value->flags |= flags;
    ir_check_instruction(&r->builder, value);
    ir_append(block, value);
    if (value->type->kind != IR_TYPE_VOID)
        define_value(r, is_named ? find_local(r, slice_drop(name, 1), name.data, true) : next_unnamed(r, name.data),
                     value, name.data);
    else if (is_named)
        diag_fail(p->diag, name, "this instruction has no result to name");
}

// Blocks

// A label is no one token, since it may start with a digit or a dot.
static ir_block *start_block(body_reader *r) {
    ll_parser *p = &r->parser;
    const char *start = p->token.text.data, *end = p->token.kind == LL_STRING ? p->p : ascii_skip(start, ASCII_NAME);
    bool has_label = *end == ':' && end != start;
    local *entry = has_label ? find_local(r, slice_between(start, end), start, true) : next_unnamed(r, start);
    if (has_label)
        ll_resume(p, end + 1);
    ir_block *block = block_of(r, entry, start);
    if (block->first)
        fail_about(r, start, entry, "is defined twice");
    block->position = position_of(r, start);
    ir_place_block(r->function, block);
    return block;
}

static void read_block(body_reader *r) {
    ll_parser *p = &r->parser;
    for (ir_block *block = start_block(r); !block->last || !ir_has_trait(block->last, IR_IS_TERMINATOR);) {
        if (p->token.kind == LL_GROUP) { // a debug record, such as #dbg_value(...)
            ll_advance(p);
            ll_skip(p);
        } else if (p->token.kind == '}' || (p->token.kind != LL_LOCAL && *ascii_skip(p->p, ASCII_NAME) == ':')) {
            diag_fail(p->diag, p->token.text,
                      "the block before this must end in 'ret', 'br', 'switch' or 'unreachable'");
        } else {
            read_instruction(r, block);
        }
    }
}

void ll_read_body(ir_function *function, const ir_global *source, uint32_t position_base) {
    const ir_module *module = source->module;
    body_reader r = {
        .parser = {(ir_module *)module, true, function->arena, function->diag, .end = slice_end(module->ir_text),
                   .tables = (ll_tables *)module->text_tables},
        .builder = {.function = function},
        .function = function,
        .position_origin = (uintptr_t)module->text.data - position_base,
        .numbered = id_table_for_text(source->ir_body.size),
    };
    for (uint32_t i = 0; i < source->parameter_count - source->takes_list; i++) {
        const ir_parameter *parameter = &source->parameters[i];
        const char *where = parameter->where.data;
        if (!parameter->name.data)
            r.next_number = parameter->number;
        define_value(&r, parameter->name.data ? named_local(&r, parameter->name, where) : next_unnamed(&r, where),
                     function->arguments[i], where);
    }
    ll_resume(&r.parser, source->ir_body.data);
    do
        read_block(&r);
    while (r.parser.token.kind != '}' && !ll_at_word(&r.parser, "uselistorder"));
    vector_for_each (entry, &r.awaited)
        if ((*entry)->block ? !(*entry)->block->first : (*entry)->value->op == IR_FORWARD)
            fail_about(&r, (*entry)->where, *entry, "is not defined in this function");
}
