// The types and values in a body. The usual ones are read here, which saves 20% of the instructions executed for
// libdevice, and the rest by the parser for tokens.
#include "ir/text/body.h"

#include "support/number.h"

const ll_word *ll_take_kind(ll_body *r, ll_word_kind kind) {
    const char *end;
    const ll_word *word = ll_peek_word(r, &end);
    if (word->kind != kind)
        return NULL;
    ll_move_past(r, end);
    return word;
}

// Types

enum { LONGEST_USUAL_TYPE = sizeof "<99 x bfloat>" + sizeof(uint64_t) }; // with what may be read after it

// The commonest come first, but none before another that starts with it.
static const struct {
    char text[sizeof(uint64_t)];
    uint8_t place;
} scalars[] = {
    {"i32", IR_I32},           {"double", IR_F64},  {"float", IR_F32},       {"i64", IR_I64},
    {"ptr", LL_USUAL_POINTER}, {"i16", IR_I16},     {"i1", IR_I1},           {"i8", IR_I8},
    {"half", IR_F16},          {"bfloat", IR_BF16}, {"void", IR_NOT_SIMPLE},
};

// The scalar that the text starts with, though its word may go on; or NULL. Unrolled, this is a compare for each.
static ALWAYS_INLINE ir_type *match_scalar(const ll_tables *tables, const char **at) {
    uint64_t text = bytes_load_64(*at);
#pragma GCC unroll 16
    for (size_t i = 0; i < COUNT_OF(scalars); i++) {
        uint64_t word = bytes_load_64(scalars[i].text);
        unsigned size = sizeof word - (unsigned)__builtin_clzll(word) / 8;
        if (number_low_bits(text, 8 * size) == word) {
            *at += size;
            return tables->usual_types[scalars[i].place];
        }
    }
    return NULL;
}

// "<4 x float>"
static ALWAYS_INLINE ir_type *match_vector(ll_body *r, const char **at) {
    const char *p = *at + 1;
    if (!ascii_is_digit(*p))
        return NULL;
    uint64_t count = (uint64_t)(*p++ - '0');
    if (ascii_is_digit(*p))
        count = 10 * count + (uint64_t)(*p++ - '0');
    if (!count || memcmp(p, " x ", strlen(" x ")) != 0)
        return NULL;
    p += strlen(" x ");
    ir_type *lane = match_scalar(r->tables, &p);
    *at = p + 1;
    return lane && lane->kind != IR_TYPE_VOID && *p == '>' ? ll_sequence_of(&r->parser, IR_TYPE_VECTOR, count, lane)
                                                           : NULL;
}

static NOINLINE ir_type *read_any_type(ll_body *r) {
    ir_type *type = ll_type(ll_hand_over(r));
    ll_take_back(r);
    return type;
}

// For a type that is not followed by a space and a value. It may be only the start of another, such as
// "ptr addrspace(3)".
static NOINLINE ir_type *end_type(ll_body *r, ir_type *type, const char *end) {
    const slice space = SLICE(" addrspace(");
    const char *start = r->at;
    if (ascii_is(*end, ASCII_WORD))
        return NULL;
    if (type->kind == IR_TYPE_POINTER && r->end - end > (ptrdiff_t)space.size + 2 &&
        !memcmp(end, space.data, space.size) && (uint8_t)(end[space.size] - '0') < LL_CACHED_SPACES &&
        end[space.size + 1] == ')') {
        type = r->tables->pointers[end[space.size] - '0'];
        end += space.size + 2;
    }
    ll_move_past(r, end);
    if (*r->at != '(' && *r->at != '*' && (*r->at != 'a' || !ll_is_at(r, "addrspace")))
        return type;
    r->at = start;
    return read_any_type(r);
}

static ALWAYS_INLINE ir_type *take_usual_type(ll_body *r) {
    const char *end = r->at;
    if (UNLIKELY(r->end - end < LONGEST_USUAL_TYPE))
        return NULL;
    ir_type *type = *end == '<' ? match_vector(r, &end) : match_scalar(r->tables, &end);
    if (UNLIKELY(!type || *end != ' ' || ll_characters[(uint8_t)end[1]]))
        return type ? end_type(r, type, end) : NULL;
    r->at = end + 1;
    return type;
}

ir_type *ll_take_usual_type(ll_body *r) {
    return take_usual_type(r);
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

static bool starts_number(char c) {
    return ascii_is_digit(c) || c == '-';
}

// Each gives the end of a number that it has read, or NULL.

static const char *parse_float(const ll_body *r, const ir_type *type, uint64_t *bits) {
    return r->end - r->at > IEEE_PRINTED_ROOM ? ieee_parse_printed(r->at, type->format, bits) : NULL;
}

static const char *parse_integer(const ll_body *r, const ir_type *type, uint64_t *bits) {
    const char *digits = r->at + (*r->at == '-'), *end = ll_digits(digits, bits);
    if (type->kind != IR_TYPE_INTEGER || type->bits > 64 || (size_t)(end - digits - 1) >= LL_SAFE_DIGITS ||
        *bits != number_low_bits(*bits, type->bits))
        return NULL;
    *bits = digits == r->at ? *bits : number_low_bits(-*bits, type->bits);
    return end;
}

static NOINLINE ir_value *read_number(ll_body *r, ir_type *type) {
    uint64_t bits;
    const char *end = type->kind == IR_TYPE_FLOAT ? parse_float(r, type, &bits) : parse_integer(r, type, &bits);
    if (UNLIKELY(!end || ascii_is(*end, ASCII_NAME) || *end == '+'))
        return read_any_constant(r, type);
    ll_move_past(r, end);
    ir_value *number = ir_create_value(r->function, IR_NUMBER, type, 0);
    number->bits = bits;
    return number;
}

// After the word "splat", as in "splat (i32 1)". NULL unless the lane is a number.
static ir_value *read_splat(ll_body *r, ir_type *type) {
    ir_type *lane_type = type->kind == IR_TYPE_VECTOR && ll_take_char(r, '(') ? ll_take_usual_type(r) : NULL;
    if (!lane_type || lane_type != type->element || !starts_number(*r->at))
        return NULL;
    ir_value *number = read_number(r, lane_type);
    if (number->op != IR_NUMBER || !ll_take_char(r, ')'))
        return NULL;
    number->type = type;
    return number;
}

static NOINLINE ir_value *read_word(ll_body *r, ir_type *type) {
    const char *start = r->at, *end;
    const ll_word *word = ll_peek_word(r, &end);
    ir_op truth = ll_comparison_of(word, true);
    ir_value *value = NULL;
    ll_move_past(r, end);
    if (word->kind == LL_CONSTANT)
        value = word->value == IR_CONSTANT ? read_splat(r, type) : ir_create_value(r->function, word->value, type, 0);
    else if ((truth == IR_FTRUE || truth == IR_FFALSE) && type->kind == IR_TYPE_INTEGER)
        value = ir_number(r->function, type, truth == IR_FTRUE);
    if (value)
        return value;
    r->at = start;
    return read_any_constant(r, type);
}

static NOINLINE ir_value *read_any_local(ll_body *r, ir_type *type) {
    const char *where = r->at;
    ll_local *entry = ll_take_local(r, where + 1, false);
    return LIKELY(entry->value && entry->value->type == type) ? entry->value : ll_use_local(r, entry, type, where);
}

static NOINLINE ir_value *followed_by_space(ll_body *r, ir_value *value, const char *end) {
    ll_move_past(r, end);
    return value;
}

// Every call is its last step, so that it need save no registers.
ir_value *ll_read_value(ll_body *r, ir_type *type) {
    char first = *r->at;
    if (first != '%')
        return (starts_number(first) ? read_number : first == '@' ? read_address : read_word)(r, type);
    const char *end;
    const ll_local *entry = ll_find_numbered(r, r->at + 1, &end);
    if (!entry || !entry->value || entry->value->type != type)
        return read_any_local(r, type);
    r->at = end;
    return ll_starts_space(*end) ? followed_by_space(r, entry->value, end) : entry->value;
}

ir_type *ll_read_type(ll_body *r) {
    ir_type *type = take_usual_type(r);
    return LIKELY(type) ? type : read_any_type(r);
}
