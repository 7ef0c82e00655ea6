// A source or a result as text: a register or a constant, inside any of -x, |x|, neg(x), abs(x), sext(x) and lit(x).
#include "amdgpu/isa/syntax/text.h"
#include "support/ieee.h"

// The end of a number with a point or an exponent, or NULL if none starts here.
static const char *end_of_float(const char *start) {
    const char *p = ascii_skip(start, ASCII_DIGIT);
    bool has_point = *p == '.' && (p > start || ascii_is_digit(p[1]));
    if (has_point)
        p = ascii_skip(p + 1, ASCII_DIGIT);
    if (p > start && ascii_lower(*p) == 'e') {
        const char *digits = p + 1 + (p[1] == '+' || p[1] == '-');
        if (ascii_is_digit(*digits))
            return ascii_skip(digits, ASCII_DIGIT);
    }
    return has_point && !ascii_is(*p, MC_NAME_CHARACTERS) ? p : NULL;
}

// A float is no part of an expression; it may only have a sign.
static bool read_float(mc_parser *parser, amdgpu_value *value) {
    bool is_negative = *parser->p == '-';
    const char *start = is_negative ? ascii_skip(parser->p + 1, ASCII_BLANK) : parser->p, *end = end_of_float(start);
    uint64_t bits;
    if (!end)
        return false;
    if (!ieee_parse_decimal(slice_between(start, end), &bits))
        mc_fail(parser, slice_between(start, end), "this is not a number");
    parser->p = end;
    value->kind = AMDGPU_IS_DOUBLE;
    value->bits = (int64_t)(bits | (uint64_t)is_negative << 63);
    return true;
}

static void read_constant(mc_parser *parser, bool is_between_bars, amdgpu_value *value) {
    mc_skip_blanks(parser);
    if (read_float(parser, value))
        return;
    mc_number number = is_between_bars ? mc_parse_primary(parser) : mc_parse_expression(parser);
    value->kind = number.expr ? AMDGPU_IS_EXPRESSION : AMDGPU_IS_INTEGER;
    if (number.expr)
        value->expr = number.expr;
    else
        value->bits = number.value;
}

// These names always open a modifier, and are never symbols.
static bool accept_modifier(mc_parser *parser, const char *name) {
    slice found = amdgpu_peek_name(parser);
    if (!slice_equal(found, slice_of(name)))
        return false;
    parser->p = slice_end(found);
    mc_expect(parser, '(');
    return true;
}

// A minus before a constant belongs to the constant.
static bool accept_minus(const amdgpu_reader *r) {
    mc_parser *parser = r->parser;
    const char *start = parser->p;
    if (!mc_accept(parser, '-'))
        return false;
    slice name = amdgpu_peek_name(parser);
    if (*name.data == '-')
        mc_fail(parser, amdgpu_since(parser, start),
                "'--' is unclear here; write neg(-x) to negate a negative constant");
    if (*name.data == '|' || slice_is(name, "abs") || amdgpu_is_at_register(r))
        return true;
    parser->p = start;
    return false;
}

static void read_inside(const amdgpu_reader *r, bool is_between_bars, amdgpu_value *value) {
    mc_parser *parser = r->parser;
    if (accept_modifier(parser, "lit")) {
        if (amdgpu_is_at_register(r))
            mc_fail_expected(parser, "a constant");
        value->with |= AMDGPU_WITH_LIT;
        read_constant(parser, false, value);
        mc_expect(parser, ')');
    } else if (!amdgpu_read_register(r, &value->reg)) {
        read_constant(parser, is_between_bars, value);
    }
}

static void read_with_modifiers(const amdgpu_reader *r, amdgpu_value *value) {
    mc_parser *parser = r->parser;
    bool has_sext = accept_modifier(parser, "sext");
    bool has_minus = !has_sext && accept_minus(r), has_neg = !has_sext && !has_minus && accept_modifier(parser, "neg");
    bool has_abs = !has_sext && accept_modifier(parser, "abs"),
         has_bars = !has_sext && !has_abs && mc_accept(parser, '|');
    read_inside(r, has_bars, value);
    if (has_bars)
        mc_expect(parser, '|');
    for (int open = has_sext + has_neg + has_abs; open > 0; open--)
        mc_expect(parser, ')');
    value->with |= (has_sext ? AMDGPU_WITH_SEXT : 0) | (has_minus || has_neg ? AMDGPU_WITH_NEG : 0) |
                   (has_abs || has_bars ? AMDGPU_WITH_ABS : 0);
}

amdgpu_value amdgpu_read_value(const amdgpu_reader *r) {
    mc_parser *parser = r->parser;
    amdgpu_value value = {.kind = AMDGPU_IS_REGISTER};
    const char *start = parser->p;
    if (ascii_is_digit(*start)) {
        read_constant(parser, false, &value);
    } else if (slice_is(amdgpu_peek_name(parser), "off")) {
        parser->p += strlen("off");
        value.kind = AMDGPU_IS_OFF;
    } else {
        read_with_modifiers(r, &value);
    }
    if (value.kind == AMDGPU_IS_EXPRESSION && value.with & ~AMDGPU_WITH_LIT)
        mc_fail(parser, amdgpu_since(parser, start), "a constant with a modifier must be known here");
    return value;
}

static void write_constant(const amdgpu_writer *w, const amdgpu_operand *operand, amdgpu_value value,
                           slice expression) {
    static const char floats[][12] = {"0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"};
    int64_t code = amdgpu_get(w->inst, operand->field) % AMDGPU_FIRST_VGPR;
    // s_setreg_imm32_b32 shows its constant as it would an inline one.
    bool is_plain_literal = operand->field == AMDGPU_LITERAL && amdgpu_form_of(w->inst->opcode)->format == AMDGPU_SOPK;
    amdgpu_constant constant;
    if (is_plain_literal && !expression.size && !amdgpu_encode_constant(operand->type, &value, &constant)) {
        code = constant.code;
        amdgpu_inline_value(operand->type, constant.code, &value.bits);
    }
    if (operand->type == AMDGPU_V2F16_SPLAT && code >= AMDGPU_CODE_HALF)
        code = AMDGPU_CODE_LITERAL; // a float would be only the low half
    if (code >= AMDGPU_CODE_ZERO && code <= AMDGPU_CODE_MINUS_SIXTEEN) {
        buffer_signed(w->out, value.bits);
    } else if (code >= AMDGPU_CODE_HALF && code <= AMDGPU_CODE_INVERSE_TWO_PI) {
        buffer_string(w->out, floats[code - AMDGPU_CODE_HALF]);
        if (code == AMDGPU_CODE_INVERSE_TWO_PI && (operand->type == AMDGPU_F64 || operand->type == AMDGPU_B64))
            buffer_literal(w->out, "309189532");
    } else if (expression.size) {
        buffer_write(w->out, expression);
    } else {
        buffer_string(w->out, value.with & AMDGPU_WITH_LIT ? "lit(" : "");
        amdgpu_write_hex(w->out, value.bits);
        buffer_string(w->out, value.with & AMDGPU_WITH_LIT ? ")" : "");
    }
}

void amdgpu_write_value(const amdgpu_writer *w, const amdgpu_operand *operand, slice expression) {
    amdgpu_value value = amdgpu_get_operand(w->subtarget, w->inst, operand);
    bool has_abs = value.with & AMDGPU_WITH_ABS;
    bool is_call =
        value.with & AMDGPU_WITH_SEXT || (value.with & AMDGPU_WITH_NEG && !has_abs && value.kind != AMDGPU_IS_REGISTER);
    if (is_call)
        buffer_string(w->out, value.with & AMDGPU_WITH_SEXT ? "sext(" : "neg(");
    else if (value.with & AMDGPU_WITH_NEG)
        buffer_char(w->out, '-');
    if (has_abs)
        buffer_char(w->out, '|');
    if (value.kind == AMDGPU_IS_REGISTER)
        amdgpu_print_register(w->subtarget, value.reg, w->out);
    else if (value.kind == AMDGPU_IS_OFF)
        buffer_literal(w->out, "off");
    else
        write_constant(w, operand, value, expression);
    if (has_abs)
        buffer_char(w->out, '|');
    if (is_call)
        buffer_char(w->out, ')');
}
