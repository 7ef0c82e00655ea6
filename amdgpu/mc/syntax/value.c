// A source or a result as text: a register or a constant, inside any of -x, |x|, neg(x), abs(x), sext(x) and lit(x).
#include "amdgpu/mc/syntax/text.h"

// A float is no part of an expression; it may only have a sign.
static bool read_float(mc_parser *parser, amdgpu_value *value) {
    const char *start = parser->p;
    uint64_t bits, sign = mc_accept(parser, '-');
    if (!mc_accept_float(parser, &bits)) {
        parser->p = start;
        return false;
    }
    value->kind = AMDGPU_IS_DOUBLE;
    value->bits = (int64_t)(bits | sign << 63);
    return true;
}

static void read_constant(mc_parser *parser, bool is_between_bars, amdgpu_value *value) {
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
static ALWAYS_INLINE bool accept_modifier(mc_parser *parser, const char *name) {
    if (!amdgpu_accept_name(parser, name))
        return false;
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

static void read_with_abs(const amdgpu_reader *r, amdgpu_value *value) {
    bool has_bars = mc_accept(r->parser, '|'), has_abs = has_bars || accept_modifier(r->parser, "abs");
    read_inside(r, has_bars, value);
    if (has_abs) {
        value->with |= AMDGPU_WITH_ABS;
        mc_expect(r->parser, has_bars ? '|' : ')');
    }
}

static void read_with_modifiers(const amdgpu_reader *r, amdgpu_value *value) {
    if (accept_modifier(r->parser, "sext")) {
        value->with = AMDGPU_WITH_SEXT;
        read_inside(r, false, value);
        mc_expect(r->parser, ')');
        return;
    }
    bool is_call = accept_modifier(r->parser, "neg");
    if (is_call || accept_minus(r))
        value->with = AMDGPU_WITH_NEG;
    read_with_abs(r, value);
    if (is_call)
        mc_expect(r->parser, ')');
}

amdgpu_value amdgpu_read_value(const amdgpu_reader *r) {
    mc_parser *parser = r->parser;
    amdgpu_value value = {.kind = AMDGPU_IS_REGISTER};
    const char *start = parser->p;
    if (ascii_is_digit(start[*start == '-']))
        read_constant(parser, false, &value);
    else
        read_with_modifiers(r, &value);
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
