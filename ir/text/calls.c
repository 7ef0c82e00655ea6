// Reading calls: of functions, of intrinsics and of inline assembly.
#include "ir/text/body.h"

#include "ir/verify.h"

static void skip_hints(ll_body *r) {
    while (*r->at == 'n' && ll_take_kind(r, LL_HINT))
        ;
}

// Gives the list of attributes that many entries. It stays empty while none matters.
static void pad_attributes(ll_body *r, uint32_t count) {
    while (r->attributes.count < count)
        vector_push(r->function->arena, &r->attributes, (ir_parameter){0});
}

// `place` is 0 for the result, and counts the arguments from 1.
static void note_attributes(ll_body *r, uint32_t place, const ir_parameter *attributes) {
    if (!ir_matters_to_a_call(attributes))
        return;
    pad_attributes(r, place + 1);
    r->attributes.items[place] = *attributes;
}

// The calling convention, and the attributes of the result.
static NOINLINE void read_prefix(ll_body *r) {
    ir_global head = {0};
    ll_global_prefix(ll_hand_over(r), &head);
    ll_take_back(r);
    note_attributes(r, 0, &head.result);
}

// Only a string is kept, as constrained operations have them.
static NOINLINE ir_value *read_metadata_argument(ll_body *r) {
    ll_parser *p = ll_hand_over(r);
    ir_value *value = ir_create_value(r->function, IR_METADATA, ll_type(p), 0);
    ir_node_operand *metadata = arena_new(p->arena, ir_node_operand);
    if (p->token.kind == '!' && *p->p == '"' && ll_accept(p, '!'))
        metadata->string = ll_string(p);
    while (p->token.kind != ',' && p->token.kind != ')')
        ll_skip(p);
    ll_take_back(r);
    value->metadata = metadata;
    return value;
}

static bool may_start_attribute(char c) {
    return ascii_is(c, ASCII_LETTER | ASCII_UNDERSCORE) || c == '"';
}

static NOINLINE void read_argument_attributes(ll_body *r, ir_type *type) {
    const char *end;
    const ll_word *word;
    while ((word = ll_peek_word(r, &end))->kind == LL_HINT)
        ll_move_past(r, end);
    ir_op truth = ll_comparison_of(word, true);
    if (!may_start_attribute(*r->at) || word->kind == LL_CONSTANT || truth == IR_FTRUE || truth == IR_FFALSE)
        return;
    ir_parameter attributes = {.type = type};
    ll_parameter_attributes(ll_hand_over(r), &attributes);
    ll_take_back(r);
    note_attributes(r, r->operands.count + 1, &attributes);
}

static ir_value *read_argument(ll_body *r) {
    if (*r->at == 'm' && ll_is_at(r, "metadata"))
        return read_metadata_argument(r);
    ir_type *type = ll_read_type(r);
    if (*r->at != '%' && may_start_attribute(*r->at) && (!ll_take_word(r, "noundef") || *r->at != '%'))
        read_argument_attributes(r, type);
    return ll_read_value(r, type);
}

static void read_arguments(ll_body *r, ir_call *call) {
    ll_need_char(r, '(');
    if (*r->at != ')') {
        do
            ll_push_operand(r, read_argument(r));
        while (ll_take_char(r, ','));
    }
    if (!ll_take_char(r, ')'))
        ll_list_goes_on(ll_hand_over(r), ')');
    if (r->attributes.count) {
        pad_attributes(r, r->operands.count + 1);
        call->attributes = ll_take(&r->parser, &r->attributes, 0);
    }
}

static bool starts_line(const char *at) {
    while (at[-1] == ' ' || at[-1] == '\t')
        at--;
    return at[-1] == '\n' || at[-1] == '\r';
}

// Takes an attribute that is spelled out, or a list of operand bundles, unless the call has ended.
static NOINLINE bool take_own_attribute(ll_body *r, uint32_t *flags) {
    const char *end;
    if (ll_peek_word(r, &end)->kind == LL_OPERATION || *ll_hand_over(r)->p == ':')
        return false;
    ir_attributes own = {0};
    ir_note_attribute_word(&own, r->parser.token.text, SLICE(""));
    *flags |= ir_flags_of_call(&own);
    ll_skip(&r->parser);
    ll_take_back(r);
    return true;
}

// What comes after the arguments. Gives the flags that it stands for.
static uint32_t read_suffix(ll_body *r) {
    for (uint32_t flags = 0;;) {
        char first = *r->at;
        if (first == '#' && ascii_is_digit(r->at[1])) {
            uint64_t id;
            const char *end = ll_digits(r->at + 1, &id);
            if (end - r->at > LL_SAFE_DIGITS || id > UINT32_MAX || ascii_is(*end, ASCII_NAME))
                id = ll_id(&r->parser, ll_hand_over(r)->token.text);
            const ir_attributes *group = id_table_get(&r->tables->groups, (uint32_t)id);
            flags |= group ? ir_flags_of_call(group) : 0;
            ll_move_past(r, end);
        } else if (first == '%' || first == ',' || first == '}' || first == '#' || starts_line(r->at) ||
                   !take_own_attribute(r, &flags)) {
            return flags;
        }
    }
}

static NOINLINE uint32_t read_assembly(ll_body *r, ir_call *call) {
    ll_parser *p = ll_hand_over(r);
    uint32_t flags = 0;
    for (; p->token.kind == LL_WORD; ll_advance(p))
        flags |= ll_at_word(p, "sideeffect") ? IR_HAS_EFFECTS : 0;
    call->name = ll_string(p);
    ll_expect(p, ',');
    call->constraints = ll_string(p);
    ll_take_back(r);
    return flags;
}

ir_value *ll_read_call(ll_body *r) {
    uint32_t flags = *r->at == 'c' && ll_take_word(r, "call") ? ll_take_flags(r) : 0;
    skip_hints(r);
    const ir_type *type = ll_take_usual_type(r);
    if (!type) {
        read_prefix(r);
        type = ll_read_type(r);
    }

    ir_call *call = arena_new(r->function->arena, ir_call);
    ir_value *callee = NULL;
    ir_op op = IR_CALL;
    if (slice_starts(slice_between(r->at, r->end), "@llvm.")) { // an intrinsic need not be declared
        op = IR_INTRINSIC;
        call->name = slice_between(r->at + 1, ll_name_end(r->at + strlen("@llvm."), r->end));
        ll_move_past(r, slice_end(call->name));
    } else if (ll_take_word(r, "asm")) {
        op = IR_ASSEMBLY;
        flags |= read_assembly(r, call);
    } else {
        callee = ll_read_value(r, r->tables->pointers[0]);
    }
    read_arguments(r, call);
    call->is_variadic = type->is_variadic;
    call->fixed_count = type->is_variadic ? (uint32_t)MIN(type->count, r->operands.count) : r->operands.count;
    if (callee)
        ll_push_operand(r, callee);
    ir_value *value = ll_make_instruction(r, op, type->is_function ? type->element : type);
    value->flags = flags | read_suffix(r);
    return ir_settle_call(value, call) ? value : NULL;
}
