// Reading constants and constant expressions. Each is checked against its type, so later code can trust its shape.
#include "ir/text/words.h"

#include "support/number.h"

static _Noreturn void fail_type(ll_parser *p, const char *what) {
    diag_fail(p->diag, p->token.text, "%s doesn't fit the type before it", what);
}

// Numbers

static uint64_t *words_for(ll_parser *p, ir_constant *c) {
    c->kind = IR_CONSTANT_NUMBER;
    if (c->type->bits <= 64)
        return &c->word;
    uint64_t *words = arena_array(p->arena, uint64_t, (c->type->bits + 63) / 64);
    c->words = words;
    return words;
}

// words = words * factor + addend, for a factor and an addend below 2^32. Gives what is carried out.
static uint64_t multiply_add(uint64_t *words, size_t count, uint64_t factor, uint64_t addend) {
    for (size_t i = 0; i < count; i++) {
        uint64_t low = (words[i] & UINT32_MAX) * factor + addend;
        uint64_t high = (words[i] >> 32) * factor + (low >> 32);
        words[i] = high << 32 | (low & UINT32_MAX);
        addend = high >> 32;
    }
    return addend;
}

static void read_integer(ll_parser *p, ir_constant *c) {
    slice digits = p->token.text;
    bool is_negative = digits.data[0] == '-', is_hex = slice_starts(digits, "u0x") || slice_starts(digits, "s0x");
    digits = slice_drop(digits, is_hex ? 3 : is_negative);
    unsigned base = is_hex ? 16 : 10, top_bits = (c->type->bits - 1) % 64 + 1;
    size_t count = (c->type->bits + 63) / 64;
    uint64_t *words = words_for(p, c), *top = &words[count - 1];
    for (size_t i = 0; i < digits.size; i++) {
        unsigned digit = (unsigned)ascii_hex_value(digits.data[i]);
        if (digit >= base)
            ll_fail_expected(p, "an integer");
        if (multiply_add(words, count, base, digit) || *top != number_low_bits(*top, top_bits))
            diag_fail(p->diag, p->token.text, "this number doesn't fit in %u bits", c->type->bits);
    }
    if (is_negative) {
        for (size_t i = 0; i < count; i++)
            words[i] = ~words[i];
        multiply_add(words, count, 1, 1);
        *top = number_low_bits(*top, top_bits);
    }
}

// 0xL and 0xM have the low word first; 0xK, of 80 bits, and f0x have the high one first.
static void read_wide_float(ll_parser *p, ir_constant *c) {
    slice text = p->token.text;
    size_t first_digits = c->type->bits / 4 - 16;
    bool is_high_first = c->type->bits == 80;
    uint64_t *words = words_for(p, c);
    is_high_first |= slice_starts(text, "f0x");
    if (text.size != 3 + first_digits + 16 || !slice_starts(slice_drop(text, text.data[0] == 'f'), "0x") ||
        !number_parse((slice){text.data + 3, first_digits}, 16, &words[is_high_first]) ||
        !number_parse(slice_drop(text, 3 + first_digits), 16, &words[!is_high_first]))
        ll_fail_expected(p, "the float's bits in hexadecimal");
}

static uint64_t read_short_float(slice text, ieee_format format, diag *d) {
    uint64_t bits;
    ieee_format written = text.data[2] == 'H' ? IEEE_HALF : IEEE_BFLOAT;
    if (format != written || !number_parse(slice_drop(text, 3), 16, &bits) || bits > UINT16_MAX)
        diag_fail(d, text, "'0xH' and four digits make a half, '0xR' and four digits a bfloat");
    return bits;
}

uint64_t ll_read_float(slice text, ieee_format format, diag *d) {
    bool is_hex = text.size > 2 && slice_starts(text, "0x");
    if (is_hex && (text.data[2] == 'H' || text.data[2] == 'R'))
        return read_short_float(text, format, d);
    uint64_t bits;
    bool is_read = !is_hex                             ? ieee_parse_decimal(text, &bits)
                   : text.size == sizeof "0x" - 1 + 16 ? number_parse_sixteen_hex(text.data + 2, &bits)
                                                       : number_parse(slice_drop(text, 2), 16, &bits);
    if (!is_read)
        diag_fail(d, text, "expected a float, such as 1.5, 2.0e-3, or a double's bits as in 0x3FF8000000000000");
    uint64_t narrowed = bits;
    if (format == IEEE_DOUBLE || ieee_narrow(bits, format, &narrowed))
        return narrowed;
    if (format != IEEE_SINGLE)
        diag_fail(d, text, "this type cannot hold the number exactly; write its bits, as in %s",
                  format == IEEE_HALF ? "0xH3C00" : "0xR3F80");
    ieee_round(bits, IEEE_SINGLE, &narrowed);
    diag_fail(d, text, "a float cannot hold this number exactly; the nearest is written 0x%016llX, as a double's bits",
              (unsigned long long)ieee_widen_single((uint32_t)narrowed));
}

uint64_t ll_nearest_float(slice text, ieee_format format, diag *d) {
    uint64_t bits;
    if (slice_starts(text, "0x") || !ieee_parse_decimal(text, &bits))
        return ll_read_float(text, format, d);
    if (format != IEEE_DOUBLE)
        ieee_round(bits, format, &bits);
    return bits;
}

// "+inf", "-qnan", "+nan(0x1)" or "+snan(0x1)", at its sign.
static uint64_t read_special_float(ll_parser *p, ieee_format format) {
    static const uint8_t fraction_bits[] = {
        [IEEE_HALF] = 10, [IEEE_BFLOAT] = 7, [IEEE_SINGLE] = 23, [IEEE_DOUBLE] = 52};
    uint64_t sign = (uint64_t)1 << (ieee_width(format) - 1), quiet = (uint64_t)1 << (fraction_bits[format] - 1);
    uint64_t bits = (p->token.kind == '-' ? sign : 0) | (sign - 2 * quiet), payload;
    ll_advance(p);
    if (ll_at_word(p, "inf") || ll_at_word(p, "qnan"))
        return bits | (ll_at_word(p, "qnan") ? quiet : 0);
    bits |= ll_at_word(p, "nan") ? quiet : 0;
    if (!ll_accept_word(p, "nan") && !ll_accept_word(p, "snan"))
        ll_fail_expected(p, "a number, 'inf', 'qnan', 'nan' or 'snan'");
    ll_expect(p, '(');
    if (!slice_starts(p->token.text, "0x") || !number_parse(slice_drop(p->token.text, 2), 16, &payload) ||
        payload >= quiet)
        ll_fail_expected(p, "a NaN's payload");
    ll_advance(p);
    if (p->token.kind != ')')
        ll_fail_expected(p, "')'");
    return bits | payload;
}

// From LLVM 23 on, a float may also be its own bits after "f0x", or a decimal that has to be rounded.
static uint64_t read_float(ll_parser *p, ieee_format format) {
    slice text = p->token.text;
    uint64_t bits;
    if (p->token.kind == '+' || p->token.kind == '-')
        return read_special_float(p, format);
    if (slice_starts(text, "f0x")) {
        if (!number_parse(slice_drop(text, 3), 16, &bits) || bits != number_low_bits(bits, ieee_width(format)))
            ll_fail_expected(p, "the float's bits in hexadecimal");
        return bits;
    }
    return (p->module->has_bodies ? ll_nearest_float : ll_read_float)(text, format, p->diag);
}

static void read_number(ll_parser *p, ir_constant *c) {
    if (c->type->kind == IR_TYPE_INTEGER)
        read_integer(p, c);
    else if (c->type->kind == IR_TYPE_FLOAT)
        *words_for(p, c) = read_float(p, c->type->format);
    else if (c->type->kind == IR_TYPE_WIDE_FLOAT)
        read_wide_float(p, c);
    else
        fail_type(p, "a number");
    ll_advance(p);
}

// Aggregates

// After the opening bracket.
static void read_operands(ll_parser *p, ir_constant *c, char closer) {
    uint32_t start = p->constants.count;
    for (bool more = !ll_accept(p, closer); more; more = ll_list_goes_on(p, closer)) {
        ll_accept_word(p, "inrange"); // before an index, in older IR
        ir_constant operand = ll_constant(p);
        vector_push(p->arena, &p->constants, operand);
    }
    c->operand_count = p->constants.count - start;
    c->operands = ll_take(p, &p->constants, start);
}

static _Noreturn void fail_at(ll_parser *p, const ir_constant *c, const char *message) {
    diag_fail(p->diag, (slice){c->where, 1}, "%s", message);
}

static void check_elements(ll_parser *p, const ir_constant *c) {
    for (uint32_t i = 0; i < c->operand_count; i++)
        if (!ir_types_equal(c->operands[i].type, ir_element_type(c->type, i)))
            fail_at(p, &c->operands[i], "this element's type is not the one that its aggregate holds");
}

static void read_aggregate(ll_parser *p, ir_constant *c) {
    ir_type_kind kind = c->type->kind;
    const char *brackets = kind == IR_TYPE_ARRAY ? "[]" : kind == IR_TYPE_VECTOR ? "<>" : "{}";
    if (!ir_type_has_elements(c->type))
        fail_type(p, "an aggregate");
    if (c->type->is_packed)
        ll_expect(p, '<');
    ll_expect(p, brackets[0]);
    c->kind = IR_CONSTANT_AGGREGATE;
    read_operands(p, c, brackets[1]);
    if (c->type->is_packed)
        ll_expect(p, '>');
    if (c->operand_count != c->type->count)
        diag_fail(p->diag, (slice){c->where, 1}, "the type has %llu elements, but this has %u",
                  (unsigned long long)c->type->count, c->operand_count);
    check_elements(p, c);
}

static void read_bytes(ll_parser *p, ir_constant *c) {
    const ir_type *type = c->type;
    if (type->kind != IR_TYPE_ARRAY || type->element->kind != IR_TYPE_INTEGER || type->element->bits != 8)
        fail_type(p, "a string");
    slice where = p->token.text, bytes = ll_string(p);
    if (bytes.size != type->count)
        diag_fail(p->diag, where, "the type has %llu bytes, but this string has %zu", (unsigned long long)type->count,
                  bytes.size);
    c->kind = IR_CONSTANT_BYTES;
    c->bytes = (const uint8_t *)bytes.data;
}

static void read_splat(ll_parser *p, ir_constant *c) {
    ll_expect(p, '(');
    c->kind = IR_CONSTANT_SPLAT;
    read_operands(p, c, ')');
    if (c->type->kind != IR_TYPE_VECTOR || c->operand_count != 1)
        fail_at(p, c, "a splat makes a vector from one value");
    check_elements(p, c);
}

// Expressions

static void skip_expression_flags(ll_parser *p) {
    while (p->token.kind == LL_WORD) {
        if (ll_accept_word(p, "inrange"))
            ll_skip(p);
        else
            ll_advance(p);
    }
    ll_expect(p, '(');
}

static void read_element_pointer(ll_parser *p, ir_constant *c) {
    c->indexed_type = ll_type(p);
    ll_expect(p, ',');
    read_operands(p, c, ')');
    if (c->operand_count == 0)
        fail_at(p, c, "getelementptr needs a pointer");
    if (!p->is_read_only)
        vector_push(p->arena, &p->module->shared_types, c->indexed_type);
}

static void read_cast(ll_parser *p, ir_constant *c) {
    ir_constant *source = arena_new(p->arena, ir_constant);
    *source = ll_constant(p);
    c->operands = source;
    c->operand_count = 1;
    if (!ll_accept_word(p, "to"))
        ll_fail_expected(p, "'to'");
    if (!ir_types_equal(ll_type(p), c->type))
        fail_at(p, c, "this cast doesn't give the type before it");
    ll_expect(p, ')');
}

static bool at_other_expression(const ll_parser *p) {
    return ll_at_word(p, "blockaddress") || ll_at_word(p, "ptrauth");
}

// The constants that a loader might compute have kinds of their own.
static void read_expression(ll_parser *p, ir_constant *c) {
    const ll_word *word = ll_find_word(p);
    if (word->kind != LL_OPERATION && !at_other_expression(p))
        ll_fail_expected(p, "a constant");
    ll_advance(p);
    if (word->kind != LL_OPERATION) {
        c->kind = IR_CONSTANT_OTHER;
        ll_skip(p);
        return;
    }
    c->op = (uint8_t)(ir_is_comparison(word->value) ? ll_predicate(p, word->value != IR_EQ) : word->value);
    c->kind = ir_kind_of_expression(c->op);
    skip_expression_flags(p);
    if (c->kind == IR_CONSTANT_ELEMENT_POINTER) {
        read_element_pointer(p, c);
    } else if (ir_is_cast(c->op)) {
        read_cast(p, c);
    } else {
        read_operands(p, c, ')');
        if (c->operand_count != ir_expression_operand_count(c->op))
            fail_at(p, c, "this operation has the wrong number of operands, or can't be a constant");
    }
}

static void read_global(ll_parser *p, ir_constant *c) {
    if (p->token.kind != LL_GLOBAL)
        ll_fail_expected(p, "a constant");
    if (c->type->kind != IR_TYPE_POINTER)
        fail_type(p, "a global's address");
    c->kind = IR_CONSTANT_GLOBAL;
    c->global = ll_mention_global(p, p->token.text);
    if (!p->is_read_only)
        vector_push(p->arena, &p->uses, (ir_use){c->global, false});
    ll_advance(p);
}

static bool at_number_word(const ll_parser *p) {
    return slice_starts(slice_drop(p->token.text, 1), "0x") && strchr("usf", p->token.text.data[0]);
}

bool ll_at_value_word(const ll_parser *p) {
    const slice words =
        SLICE("true false null poison undef zeroinitializer splat none c asm dso_local_equivalent no_cfi");
    return slice_has_word(words, p->token.text) || at_number_word(p) || at_other_expression(p) ||
           ll_find_word(p)->kind == LL_OPERATION;
}

static void read_word(ll_parser *p, ir_constant *c) {
    bool is_true = ll_at_word(p, "true");
    if (is_true || ll_at_word(p, "false")) {
        if (c->type->kind != IR_TYPE_INTEGER)
            fail_type(p, "a truth value");
        *words_for(p, c) = is_true;
        ll_advance(p);
    } else if (ll_accept_word(p, "zeroinitializer") || ll_accept_word(p, "null") || ll_accept_word(p, "none")) {
        c->kind = IR_CONSTANT_ZERO;
    } else if (ll_accept_word(p, "undef") || ll_accept_word(p, "poison")) {
        c->kind = IR_CONSTANT_UNDEFINED;
    } else if (ll_accept_word(p, "c")) {
        read_bytes(p, c);
    } else if (ll_accept_word(p, "splat")) {
        read_splat(p, c);
    } else if (ll_accept_word(p, "dso_local_equivalent") || ll_accept_word(p, "no_cfi")) {
        read_global(p, c);
    } else if (at_number_word(p)) {
        read_number(p, c);
    } else {
        read_expression(p, c);
    }
}

ir_constant ll_value(ll_parser *p, ir_type *type) {
    ir_constant c = {.type = type, .where = p->token.text.data};
    int kind = p->token.kind;
    ll_enter(p);
    if (kind == LL_NUMBER || kind == '+' || kind == '-')
        read_number(p, &c);
    else if (kind == LL_WORD)
        read_word(p, &c);
    else if (kind == '[' || kind == '<' || kind == '{')
        read_aggregate(p, &c);
    else
        read_global(p, &c);
    ll_leave(p);
    return c;
}

ir_constant ll_constant(ll_parser *p) {
    return ll_value(p, ll_type(p));
}
