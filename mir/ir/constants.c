// Reading constants and constant expressions. Each is checked against its type, so later code can trust its shape.
#include "mir/ir/parser.h"

#include "support/number.h"

static _Noreturn void fail_type(ir_parser *p, const char *what) {
    diag_fail(p->diag, p->token.text, "%s doesn't fit the type before it", what);
}

// Numbers

static uint64_t *words_for(ir_parser *p, mir_constant *c) {
    c->kind = MIR_CONSTANT_NUMBER;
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

static void read_integer(ir_parser *p, mir_constant *c) {
    slice digits = p->token.text;
    bool is_negative = digits.data[0] == '-', is_hex = slice_starts(digits, "u0x");
    digits = slice_drop(digits, is_hex ? 3 : is_negative);
    unsigned base = is_hex ? 16 : 10, top_bits = (c->type->bits - 1) % 64 + 1;
    size_t count = (c->type->bits + 63) / 64;
    uint64_t *words = words_for(p, c), *top = &words[count - 1];
    for (size_t i = 0; i < digits.size; i++) {
        unsigned digit = (unsigned)ascii_hex_value(digits.data[i]);
        if (digit >= base)
            ir_fail_expected(p, "an integer");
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

// 0xL and 0xM have the low word first; 0xK, of 80 bits, has the high one first.
static void read_wide_float(ir_parser *p, mir_constant *c) {
    slice text = p->token.text;
    size_t first_digits = c->type->bits / 4 - 16;
    bool is_high_first = c->type->bits == 80;
    uint64_t *words = words_for(p, c);
    if (text.size != 3 + first_digits + 16 || !slice_starts(text, "0x") ||
        !number_parse((slice){text.data + 3, first_digits}, 16, &words[is_high_first]) ||
        !number_parse(slice_drop(text, 3 + first_digits), 16, &words[!is_high_first]))
        ir_fail_expected(p, "the float's bits in hexadecimal");
}

static uint64_t read_short_float(slice text, ieee_format format, diag *d) {
    uint64_t bits;
    ieee_format written = text.data[2] == 'H' ? IEEE_HALF : IEEE_BFLOAT;
    if (format != written || !number_parse(slice_drop(text, 3), 16, &bits) || bits > UINT16_MAX)
        diag_fail(d, text, "'0xH' and four digits make a half, '0xR' and four digits a bfloat");
    return bits;
}

uint64_t mir_ir_read_float(slice text, ieee_format format, diag *d) {
    bool is_hex = text.size > 2 && slice_starts(text, "0x");
    if (is_hex && (text.data[2] == 'H' || text.data[2] == 'R'))
        return read_short_float(text, format, d);
    uint64_t bits;
    if (!(is_hex ? number_parse(slice_drop(text, 2), 16, &bits) : ieee_parse_decimal(text, &bits)))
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

static void read_number(ir_parser *p, mir_constant *c) {
    if (c->type->kind == MIR_TYPE_INTEGER)
        read_integer(p, c);
    else if (c->type->kind == MIR_TYPE_FLOAT)
        *words_for(p, c) = mir_ir_read_float(p->token.text, c->type->format, p->diag);
    else if (c->type->kind == MIR_TYPE_WIDE_FLOAT)
        read_wide_float(p, c);
    else
        fail_type(p, "a number");
    ir_advance(p);
}

// Aggregates

// After the opening bracket.
static void read_operands(ir_parser *p, mir_constant *c, char closer) {
    uint32_t start = p->constants.count;
    for (bool more = !ir_accept(p, closer); more; more = ir_list_goes_on(p, closer)) {
        mir_constant operand = ir_constant(p);
        vector_push(p->arena, &p->constants, operand);
    }
    c->operand_count = p->constants.count - start;
    c->operands = ir_take(p, &p->constants, start);
}

static _Noreturn void fail_at(ir_parser *p, const mir_constant *c, const char *message) {
    diag_fail(p->diag, (slice){c->where, 1}, "%s", message);
}

static void check_elements(ir_parser *p, const mir_constant *c) {
    for (uint32_t i = 0; i < c->operand_count; i++)
        if (!mir_types_equal(c->operands[i].type, mir_element_type(c->type, i)))
            fail_at(p, &c->operands[i], "this element's type is not the one that its aggregate holds");
}

static void read_aggregate(ir_parser *p, mir_constant *c) {
    mir_type_kind kind = c->type->kind;
    const char *brackets = kind == MIR_TYPE_ARRAY ? "[]" : kind == MIR_TYPE_VECTOR ? "<>" : "{}";
    if (!mir_type_has_elements(c->type))
        fail_type(p, "an aggregate");
    if (c->type->is_packed)
        ir_expect(p, '<');
    ir_expect(p, brackets[0]);
    c->kind = MIR_CONSTANT_AGGREGATE;
    read_operands(p, c, brackets[1]);
    if (c->type->is_packed)
        ir_expect(p, '>');
    if (c->operand_count != c->type->count)
        diag_fail(p->diag, (slice){c->where, 1}, "the type has %llu elements, but this has %u",
                  (unsigned long long)c->type->count, c->operand_count);
    check_elements(p, c);
}

static void read_bytes(ir_parser *p, mir_constant *c) {
    const mir_type *type = c->type;
    if (type->kind != MIR_TYPE_ARRAY || type->element->kind != MIR_TYPE_INTEGER || type->element->bits != 8)
        fail_type(p, "a string");
    slice where = p->token.text, bytes = ir_string(p);
    if (bytes.size != type->count)
        diag_fail(p->diag, where, "the type has %llu bytes, but this string has %zu", (unsigned long long)type->count,
                  bytes.size);
    c->kind = MIR_CONSTANT_BYTES;
    c->bytes = (const uint8_t *)bytes.data;
}

static void read_splat(ir_parser *p, mir_constant *c) {
    ir_expect(p, '(');
    c->kind = MIR_CONSTANT_SPLAT;
    read_operands(p, c, ')');
    if (c->type->kind != MIR_TYPE_VECTOR || c->operand_count != 1)
        fail_at(p, c, "a splat makes a vector from one value");
    check_elements(p, c);
}

// Expressions

static void skip_expression_flags(ir_parser *p) {
    while (p->token.kind == IR_WORD) {
        if (ir_accept_word(p, "inrange"))
            ir_skip(p);
        else
            ir_advance(p);
    }
    ir_expect(p, '(');
}

static void read_element_pointer(ir_parser *p, mir_constant *c) {
    c->indexed_type = ir_type(p);
    ir_expect(p, ',');
    read_operands(p, c, ')');
    if (c->operand_count == 0)
        fail_at(p, c, "getelementptr needs a pointer");
    vector_push(p->arena, &p->module->indexed_types, c->indexed_type);
}

static void read_cast(ir_parser *p, mir_constant *c) {
    mir_constant *source = arena_new(p->arena, mir_constant);
    *source = ir_constant(p);
    c->operands = source;
    c->operand_count = 1;
    if (!ir_accept_word(p, "to"))
        ir_fail_expected(p, "'to'");
    if (!mir_types_equal(ir_type(p), c->type))
        fail_at(p, c, "this cast doesn't give the type before it");
    ir_expect(p, ')');
}

static const struct {
    char word[16];
    mir_constant_kind kind;
} expression_words[] = {
    {"getelementptr", MIR_CONSTANT_ELEMENT_POINTER},
    {"addrspacecast", MIR_CONSTANT_ADDRESS_SPACE_CAST},
    {"bitcast", MIR_CONSTANT_CAST},
    {"ptrtoint", MIR_CONSTANT_CAST},
    {"ptrtoaddr", MIR_CONSTANT_CAST},
    {"inttoptr", MIR_CONSTANT_CAST},
    {"trunc", MIR_CONSTANT_CAST},
    {"add", MIR_CONSTANT_ADD},
    {"sub", MIR_CONSTANT_SUBTRACT},
    {"mul", MIR_CONSTANT_MULTIPLY},
    {"xor", MIR_CONSTANT_XOR},
    {"blockaddress", MIR_CONSTANT_OTHER},
    {"extractelement", MIR_CONSTANT_OTHER},
    {"insertelement", MIR_CONSTANT_OTHER},
    {"shufflevector", MIR_CONSTANT_OTHER},
    {"ptrauth", MIR_CONSTANT_OTHER},
};

static void read_expression(ir_parser *p, mir_constant *c) {
    size_t i = 0;
    while (!ir_accept_slice(p, slice_of(expression_words[i].word)))
        if (++i == COUNT_OF(expression_words))
            ir_fail_expected(p, "a constant");
    c->kind = expression_words[i].kind;
    if (c->kind == MIR_CONSTANT_OTHER) {
        ir_skip(p);
        return;
    }
    skip_expression_flags(p);
    if (c->kind == MIR_CONSTANT_ELEMENT_POINTER) {
        read_element_pointer(p, c);
    } else if (c->kind == MIR_CONSTANT_CAST || c->kind == MIR_CONSTANT_ADDRESS_SPACE_CAST) {
        read_cast(p, c);
    } else {
        read_operands(p, c, ')');
        if (c->operand_count != 2)
            fail_at(p, c, "this operation takes two operands");
    }
}

static void read_global(ir_parser *p, mir_constant *c) {
    if (p->token.kind != IR_GLOBAL)
        ir_fail_expected(p, "a constant");
    if (c->type->kind != MIR_TYPE_POINTER)
        fail_type(p, "a global's address");
    c->kind = MIR_CONSTANT_GLOBAL;
    c->global = ir_mention_global(p, p->token.text);
    vector_push(p->arena, &p->uses, (mir_use){c->global, false});
    ir_advance(p);
}

static void read_word(ir_parser *p, mir_constant *c) {
    bool is_true = ir_at_word(p, "true");
    if (is_true || ir_at_word(p, "false")) {
        if (c->type->kind != MIR_TYPE_INTEGER)
            fail_type(p, "a truth value");
        *words_for(p, c) = is_true;
        ir_advance(p);
    } else if (ir_accept_word(p, "zeroinitializer") || ir_accept_word(p, "null") || ir_accept_word(p, "none")) {
        c->kind = MIR_CONSTANT_ZERO;
    } else if (ir_accept_word(p, "undef") || ir_accept_word(p, "poison")) {
        c->kind = MIR_CONSTANT_UNDEFINED;
    } else if (ir_accept_word(p, "c")) {
        read_bytes(p, c);
    } else if (ir_accept_word(p, "splat")) {
        read_splat(p, c);
    } else if (ir_accept_word(p, "dso_local_equivalent") || ir_accept_word(p, "no_cfi")) {
        read_global(p, c);
    } else if (slice_starts(p->token.text, "u0x")) {
        read_number(p, c);
    } else {
        read_expression(p, c);
    }
}

mir_constant ir_value(ir_parser *p, mir_type *type) {
    mir_constant c = {.type = type, .where = p->token.text.data};
    int kind = p->token.kind;
    ir_enter(p);
    if (kind == IR_NUMBER)
        read_number(p, &c);
    else if (kind == IR_WORD)
        read_word(p, &c);
    else if (kind == '[' || kind == '<' || kind == '{')
        read_aggregate(p, &c);
    else
        read_global(p, &c);
    ir_leave(p);
    return c;
}

mir_constant ir_constant(ir_parser *p) {
    return ir_value(p, ir_type(p));
}
