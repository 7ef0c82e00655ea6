// The types and values in a body. The usual ones are read here, which saves 13% of the instructions executed for
// libdevice, and the rest by the parser for tokens.
#include "ir/text/body.h"

#include "support/number.h"

// Types. Each of the three below gives NULL if the text is not of the plain sort that it reads.

// "addrspace(3)"
static NOINLINE ir_type *take_address_space(ll_body *r) {
    if (!ll_take_word(r, "addrspace") || r->at[0] != '(' || !ascii_is_digit(r->at[1]) || r->at[2] != ')' ||
        r->at[1] - '0' >= LL_CACHED_SPACES)
        return NULL;
    ir_type *type = r->tables->pointers[r->at[1] - '0'];
    ll_move_past(r, r->at + strlen("(3)"));
    return type;
}

static ALWAYS_INLINE ir_type *take_scalar(ll_body *r) {
    const ll_word *word = ll_take_kind(r, LL_TYPE);
    if (word && word->value == LL_USUAL_POINTER && *r->at == 'a' && ll_is_at(r, "addrspace"))
        return take_address_space(r);
    return word ? r->tables->usual_types[word->value] : NULL;
}

// "<4 x float>"
static NOINLINE ir_type *take_vector(ll_body *r) {
    uint64_t count;
    const char *end = ll_digits(r->at + 1, &count);
    if (end - r->at > LL_SAFE_DIGITS || !count || count > UINT32_MAX ||
        !slice_starts(slice_between(end, r->end), " x "))
        return NULL;
    r->at = end + strlen(" x ");
    ir_type *lane = take_scalar(r);
    return lane && lane->kind != IR_TYPE_VOID && ll_take_char(r, '>')
               ? ll_sequence_of(&r->parser, IR_TYPE_VECTOR, count, lane)
               : NULL;
}

static NOINLINE ir_type *read_any_type(ll_body *r, const char *start) {
    r->at = start;
    ir_type *type = ll_type(ll_hand_over(r));
    ll_take_back(r);
    return type;
}

// A '(', a '*' or "addrspace" after a type makes another of it.
static ALWAYS_INLINE ir_type *read_type(ll_body *r) {
    const char *start = r->at;
    ir_type *type = *start == '<' ? take_vector(r) : take_scalar(r);
    bool goes_on = *r->at == '(' || *r->at == '*' || (*r->at == 'a' && ll_is_at(r, "addrspace"));
    return LIKELY(type && !goes_on) ? type : read_any_type(r, start);
}

ir_type *ll_read_type(ll_body *r) {
    return read_type(r);
}

// Values

static NOINLINE ir_value *read_any_constant(ll_body *r, ir_type *type) {
    ir_constant constant = ll_value(ll_hand_over(r), type);
    ll_take_back(r);
    ir_value *value = ir_constant_value(r->function, &constant);
    if (value->op == IR_CONSTANT)
        value->constant = memcpy(arena_alloc(r->function->arena, sizeof constant), &constant, sizeof constant);
    return value;
}

static NOINLINE ir_value *read_address(ll_body *r, ir_type *type) {
    slice token = slice_between(r->at, ll_name_end(r->at + 1, r->end));
    if (token.size == 1 || type->kind != IR_TYPE_POINTER)
        return read_any_constant(r, type);
    ll_move_past(r, slice_end(token));
    ir_global *global = ir_own_global(r->function->module, ll_mention_global(&r->parser, token));
    return ir_address(r->function, type, (ir_symbol){.global = global});
}

// "splat (i32 1)"
static NOINLINE ir_value *read_splat(ll_body *r, ir_type *type) {
    const char *start = r->at;
    bool is_splat = type->kind == IR_TYPE_VECTOR && ll_take_word(r, "splat") && ll_take_char(r, '(');
    ir_type *lane_type = is_splat ? take_scalar(r) : NULL;
    if (lane_type && lane_type == type->element && (ascii_is_digit(*r->at) || *r->at == '-')) {
        const ir_value *lane = ll_read_value(r, lane_type);
        if (lane->op == IR_NUMBER && ll_take_char(r, ')'))
            return ir_number(r->function, type, lane->bits);
    }
    r->at = start;
    return read_any_constant(r, type);
}

static NOINLINE ir_value *read_constant(ll_body *r, ir_type *type) {
    const char *digits = r->at + (*r->at == '-'), *end;
    uint64_t bits;
    if (!ascii_is_digit(*digits))
        return (*r->at == '@' ? read_address : *r->at == 's' ? read_splat : read_any_constant)(r, type);
    if (type->kind == IR_TYPE_FLOAT) {
        end = ll_number_end(r->at, r->end);
        bits = ll_nearest_float(slice_between(r->at, end), type->format, r->function->diag);
    } else {
        end = ll_digits(digits, &bits);
        if (type->kind != IR_TYPE_INTEGER || type->bits > 64 || end - digits > LL_SAFE_DIGITS ||
            ascii_is(*end, ASCII_NAME) || bits != number_low_bits(bits, type->bits))
            return read_any_constant(r, type);
        bits = digits == r->at ? bits : -bits;
    }
    ll_move_past(r, end);
    return ir_number(r->function, type, bits);
}

static ALWAYS_INLINE ir_value *read_value(ll_body *r, ir_type *type) {
    const char *where = r->at;
    if (*where != '%')
        return read_constant(r, type);
    ll_local *entry = ll_take_local(r, where + 1, false);
    return LIKELY(entry->value && entry->value->type == type) ? entry->value : ll_use_local(r, entry, type, where);
}

ir_value *ll_read_value(ll_body *r, ir_type *type) {
    return read_value(r, type);
}

ir_value *ll_read_operand(ll_body *r) {
    return read_value(r, read_type(r));
}
