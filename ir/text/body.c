// Reading a function's body: its blocks and their instructions.
#include "ir/text/body.h"

#include "ir/verify.h"
#include "support/number.h"

// Lists of operands

// With the operands and the blocks that have been gathered.
static ir_value *make_with_blocks(ll_body *r, ir_op op, const ir_type *type) {
    ir_value *value = ll_make_instruction(r, op, type);
    value->targets = ll_take(&r->parser, &r->blocks, 0);
    return value;
}

// With commas between them.
static ALWAYS_INLINE ir_value *read_with_operands(ll_body *r, ir_op op, const ir_type *type, unsigned count) {
    ir_value *operands[3];
    for (unsigned i = 0; i < count; i++) {
        if (i)
            ll_need_char(r, ',');
        operands[i] = ll_read_operand(r);
    }
    return ir_draft(&r->builder, op, type, operands, count);
}

// Takes a comma unless metadata follows it.
static ALWAYS_INLINE bool has_more_operands(ll_body *r) {
    return *r->at == ',' && *ascii_skip(r->at + 1, ASCII_BLANK) != '!' && ll_take_char(r, ',');
}

static ALWAYS_INLINE ir_block *read_label(ll_body *r) {
    if (!ll_take_word(r, "label"))
        ll_fail_expected(ll_hand_over(r), "'label'");
    return ll_read_block_name(r);
}

// Memory

// After the word "align".
static uint32_t read_alignment(ll_body *r) {
    uint64_t alignment;
    const char *end = ll_digits(r->at, &alignment);
    if (end - r->at > LL_SAFE_DIGITS || alignment > IR_LARGEST_ALIGNMENT || !number_is_power_of_two(alignment) ||
        ascii_is(*end, ASCII_NAME))
        alignment = ll_alignment(ll_hand_over(r));
    ll_move_past(r, end);
    return (uint32_t)alignment;
}

static ir_ordering take_ordering(ll_body *r) {
    const ll_word *word = ll_take_kind(r, LL_ORDERING);
    return word ? word->value : IR_NOT_ATOMIC;
}

static NOINLINE void read_atomicity(ll_body *r, ir_value *value) {
    if (ll_take_word(r, "syncscope")) {
        ll_need_char(r, '(');
        value->access.scope = (uint8_t)ir_scope_named(r->function, value, ll_string(ll_hand_over(r)));
        ll_take_back(r);
        ll_need_char(r, ')');
    }
    ir_ordering ordering = take_ordering(r);
    value->access.ordering =
        (uint8_t)(value->op == IR_CMPXCHG ? ir_join_orderings(ordering, take_ordering(r)) : ordering);
}

static ir_value *with_access(ll_body *r, ir_value *value) {
    if (*r->at != ',')
        read_atomicity(r, value);
    if (has_more_operands(r)) {
        if (!ll_take_word(r, "align"))
            ll_fail_expected(ll_hand_over(r), "'align' or metadata");
        value->access.alignment = read_alignment(r);
    }
    return value;
}

static ir_value *read_load(ll_body *r) {
    const ir_type *type = ll_read_type(r);
    ll_need_char(r, ',');
    return with_access(r, read_with_operands(r, IR_LOAD, type, 1));
}

static ir_value *read_update(ll_body *r) {
    ir_update update = ll_update(ll_hand_over(r));
    ll_take_back(r);
    ir_value *value = read_with_operands(r, IR_ATOMICRMW, ir_void, 2);
    value->access.update = (uint8_t)update;
    return with_access(r, value);
}

static ir_value *read_alloca(ll_body *r) {
    const ir_type *type = ll_read_type(r);
    ir_value *count = ir_number(r->function, ir_i32, 1);
    uint32_t alignment = 0, space = 0;
    while (has_more_operands(r)) {
        if (ll_take_word(r, "align")) {
            alignment = read_alignment(r);
        } else if (ll_is_at(r, "addrspace")) {
            space = ll_address_space(ll_hand_over(r));
            ll_take_back(r);
        } else {
            count = ll_read_operand(r);
        }
    }
    const ir_type *pointer =
        space < LL_CACHED_SPACES ? r->tables->pointers[space] : ir_pointer_type(&r->builder, space);
    ir_value *value = ir_draft(&r->builder, IR_ALLOCA, pointer, &count, 1);
    value->indexed_type = type;
    value->access.alignment = alignment;
    return value;
}

static ir_value *read_element_pointer(ll_body *r) {
    const ir_type *type = ll_read_type(r);
    ll_need_char(r, ',');
    do
        ll_push_operand(r, ll_read_operand(r));
    while (has_more_operands(r));
    ir_value *value = ll_make_instruction(r, IR_GETELEMENTPTR, ir_void);
    value->indexed_type = type;
    return value;
}

// Other instructions

static ir_value *read_arithmetic(ll_body *r, ir_op op) {
    if (ir_is_comparison(op)) {
        const char *end;
        const ll_word *word = ll_peek_word(r, &end);
        bool is_float = op != IR_EQ;
        op = ll_comparison_of(word, is_float);
        op = op ? op : ll_predicate(ll_hand_over(r), is_float);
        ll_move_past(r, end);
    }
    ir_type *type = ll_read_type(r);
    ir_value *x = ll_read_value(r, type);
    if (op == IR_FNEG)
        return ir_draft(&r->builder, op, type, &x, 1);
    ll_need_char(r, ',');
    ir_value *y = ll_read_value(r, type);
    return ir_draft(&r->builder, op, type, IR_VALUES(x, y));
}

// Also va_arg, which has a comma for the "to".
static ir_value *read_cast(ll_body *r, ir_op op) {
    ir_value *x = ll_read_operand(r);
    if (op == IR_VA_ARG ? !ll_take_char(r, ',') : !ll_take_word(r, "to"))
        ll_fail_expected(ll_hand_over(r), op == IR_VA_ARG ? "','" : "'to'");
    return ir_draft(&r->builder, op, ll_read_type(r), &x, 1);
}

static ir_value *read_member(ll_body *r, ir_op op) {
    ll_push_operand(r, ll_read_operand(r));
    if (op == IR_INSERTVALUE) {
        ll_need_char(r, ',');
        ll_push_operand(r, ll_read_operand(r));
    }
    while (has_more_operands(r)) {
        ll_push_operand(r, ir_number(r->function, ir_i32, ll_unsigned(ll_hand_over(r), UINT32_MAX)));
        ll_take_back(r);
    }
    return ll_make_instruction(r, op, ir_void);
}

static ir_value *read_phi(ll_body *r) {
    ir_type *type = ll_read_type(r);
    for (bool more = *r->at == '['; more; more = has_more_operands(r)) {
        ll_need_char(r, '[');
        ll_push_operand(r, ll_read_value(r, type));
        ll_need_char(r, ',');
        ir_block *from = ll_read_block_name(r);
        vector_push(r->function->arena, &r->blocks, from);
        ll_need_char(r, ']');
    }
    return make_with_blocks(r, IR_PHI, type);
}

static ir_value *read_branch(ll_body *r) {
    if (ll_take_word(r, "label")) {
        ir_value *jump = read_with_operands(r, IR_JUMP, ir_void, 0);
        jump->targets = arena_alloc(r->function->arena, sizeof(ir_block *));
        jump->targets[0] = ll_read_block_name(r);
        return jump;
    }
    ir_value *branch = read_with_operands(r, IR_BRANCH, ir_void, 1);
    branch->targets = arena_alloc(r->function->arena, 2 * sizeof(ir_block *));
    for (uint32_t i = 0; i < 2; i++) {
        ll_need_char(r, ',');
        branch->targets[i] = read_label(r);
    }
    return branch;
}

static ir_value *read_switch(ll_body *r) {
    do {
        ll_push_operand(r, ll_read_operand(r));
        ll_need_char(r, ',');
        ir_block *target = read_label(r);
        vector_push(r->function->arena, &r->blocks, target);
        if (r->operands.count == 1)
            ll_need_char(r, '[');
    } while (!ll_take_char(r, ']'));
    return make_with_blocks(r, IR_SWITCH, ir_void);
}

static ir_value *read_return(ll_body *r) {
    ir_type *type = ll_read_type(r);
    ir_value *result = type->kind == IR_TYPE_VOID ? NULL : ll_read_value(r, type);
    return ir_draft(&r->builder, IR_RETURN, ir_void, &result, result != NULL);
}

static ir_value *read_operation(ll_body *r, ir_op op) {
    if (op <= IR_SLE)
        return read_arithmetic(r, op);
    if (ir_is_cast(op) || op == IR_VA_ARG)
        return read_cast(r, op);
    switch (op) {
    case IR_PHI:
        return read_phi(r);
    case IR_GETELEMENTPTR:
        return read_element_pointer(r);
    case IR_EXTRACTVALUE:
    case IR_INSERTVALUE:
        return read_member(r, op);
    case IR_ALLOCA:
        return read_alloca(r);
    case IR_LOAD:
        return read_load(r);
    case IR_ATOMICRMW:
        return read_update(r);
    case IR_STORE:
    case IR_CMPXCHG:
    case IR_FENCE:
        return with_access(r, read_with_operands(r, op, ir_void, op == IR_STORE ? 2 : op == IR_CMPXCHG ? 3 : 0));
    case IR_CALL:
        return ll_read_call(r);
    case IR_JUMP:
        return read_branch(r);
    case IR_SWITCH:
        return read_switch(r);
    case IR_RETURN:
        return read_return(r);
    default:
        return read_with_operands(r, op, ir_void, op == IR_FREEZE ? 1 : ir_expression_operand_count(op));
    }
}

static NOINLINE void read_attachments(ll_body *r, ir_value *value) {
    ll_parser *p = ll_hand_over(r);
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
    ll_take_back(r);
}

// Blocks

// The end of the label at the cursor, or NULL if there is none.
static const char *find_colon(const ll_body *r) {
    const char *end = ll_local_end(r, r->at);
    return *end == ':' && end != r->at ? end : NULL;
}

// For what may be an instruction's first word, or else the next block's label or the body's end.
static NOINLINE void check_start(ll_body *r, const ll_word *word, bool is_named) {
    if (!is_named && (*r->at == '}' || find_colon(r)))
        diag_fail(r->function->diag, ll_hand_over(r)->token.text,
                  "the block before this must end in 'ret', 'br', 'switch' or 'unreachable'");
    if (word->kind != LL_OPERATION)
        ll_fail_unknown_instruction(ll_hand_over(r));
}

// Gives whether it ends the block.
static bool read_instruction(ll_body *r, ir_block *block) {
    const char *start = r->at;
    ll_local *entry = *start == '%' ? ll_take_local(r, start + 1, true) : NULL;
    if (entry)
        ll_need_char(r, '=');
    const char *end;
    const ll_word *word = ll_peek_word(r, &end);
    if (UNLIKELY(word->kind != LL_OPERATION || *end != ' '))
        check_start(r, word, entry);
    r->builder.position = ll_position_of(r, r->at);
    ll_move_past(r, end);
    uint32_t flags = word->value == IR_UNREACHABLE || word->value == IR_JUMP ? 0 : ll_take_flags(r);
    ir_value *value = read_operation(r, word->value);
    if (*r->at == ',')
        read_attachments(r, value ? value : &(ir_value){0});
    if (!value)
        return false;
    value->flags |= flags;
    ir_admit_instruction(&r->builder, block, value);
    if (value->type->kind != IR_TYPE_VOID)
        ll_define_value(r, entry ? entry : ll_next_unnamed(r), value, start);
    else if (entry)
        diag_fail(r->function->diag, ir_token_at(r->function->module, ll_position_of(r, start)),
                  "this instruction has no result to name");
    return ir_has_trait(value, IR_IS_TERMINATOR);
}

// Such as #dbg_value(...).
static NOINLINE void skip_debug_record(ll_body *r) {
    if (!ll_accept(ll_hand_over(r), LL_GROUP))
        ll_fail_expected(&r->parser, "an instruction");
    ll_skip(&r->parser);
    ll_take_back(r);
}

// The entry of the label at the cursor, which is taken; without one, that of the next number.
static ll_local *take_label(ll_body *r) {
    const char *colon;
    ll_local *entry = ll_find_numbered(r, r->at, &colon);
    if (entry && *colon == ':')
        r->next_number = (uint32_t)(entry - r->numbered) + 1;
    else if ((colon = find_colon(r)))
        entry = ll_take_named_local(r, r->at, true);
    else
        return ll_next_unnamed(r);
    ll_move_past(r, colon + 1);
    return entry;
}

static void read_block(ll_body *r) {
    const char *start = r->at;
    ir_block *block = ll_define_block(r, take_label(r), start);
    do {
        while (UNLIKELY(*r->at == '#'))
            skip_debug_record(r);
    } while (!read_instruction(r, block));
}

void ll_read_body(ir_function *function, const ir_global *source, uint32_t position_base) {
    const ir_module *module = source->module;
    ll_body r = {
        .end = slice_end(module->ir_text),
        .tables = module->text_tables,
        .function = function,
        .builder = {.function = function},
        .position_origin = (uintptr_t)module->text.data - position_base,
        .parser = {(ir_module *)module, true, function->arena, function->diag, .end = slice_end(module->ir_text),
                   .tables = (ll_tables *)module->text_tables},
    };
    ll_define_arguments(&r, source);
    ll_move_past(&r, source->ir_body.data);
    do
        read_block(&r);
    while (*r.at != '}' && !ll_is_at(&r, "uselistorder"));
    ll_check_all_defined(&r);
}
