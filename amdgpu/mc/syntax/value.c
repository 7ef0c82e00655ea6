// A source or a result as text: a register or a constant, inside any of -x, |x|, neg(x), abs(x), sext(x), lit(x) and
// lit64(x).
#include "amdgpu/mc/syntax/text.h"

// A float is no part of an expression; it may only have a sign.
static bool read_float(mc_parser *parser, mc_operand *value) {
    const char *start = parser->p;
    uint64_t bits, sign = mc_accept(parser, '-');
    if (!mc_accept_float(parser, &bits)) {
        parser->p = start;
        return false;
    }
    value->kind = MC_OPERAND_FLOAT;
    value->format = IEEE_DOUBLE;
    value->bits = bits | sign << 63;
    return true;
}

static void read_constant(mc_parser *parser, bool is_between_bars, mc_operand *value) {
    if (read_float(parser, value))
        return;
    mc_number number = is_between_bars ? mc_parse_primary(parser) : mc_parse_expression(parser);
    value->kind = number.expr ? MC_OPERAND_EXPR : MC_OPERAND_INTEGER;
    if (number.expr)
        value->expr = number.expr;
    else
        value->integer = number.value;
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

static void read_inside(const amdgpu_reader *r, bool is_between_bars, mc_operand *value) {
    mc_parser *parser = r->parser;
    amdgpu_register reg;
    bool is_wide = accept_modifier(parser, "lit64");
    if (is_wide || accept_modifier(parser, "lit")) {
        if (amdgpu_is_at_register(r))
            mc_fail_expected(parser, "a constant");
        value->flags |= is_wide ? AMDGPU_WITH_LIT64 : AMDGPU_WITH_LIT;
        read_constant(parser, false, value);
        mc_expect(parser, ')');
    } else if (amdgpu_read_register(r, &reg)) {
        value->reg = amdgpu_pack_register(reg);
    } else {
        read_constant(parser, is_between_bars, value);
    }
}

static void read_with_abs(const amdgpu_reader *r, mc_operand *value) {
    bool has_bars = mc_accept(r->parser, '|'), has_abs = has_bars || accept_modifier(r->parser, "abs");
    read_inside(r, has_bars, value);
    if (has_abs) {
        value->flags |= AMDGPU_WITH_ABS;
        mc_expect(r->parser, has_bars ? '|' : ')');
    }
}

static void read_with_modifiers(const amdgpu_reader *r, mc_operand *value) {
    if (accept_modifier(r->parser, "sext")) {
        value->flags = AMDGPU_WITH_SEXT;
        read_inside(r, false, value);
        mc_expect(r->parser, ')');
        return;
    }
    bool is_call = accept_modifier(r->parser, "neg");
    if (is_call || accept_minus(r))
        value->flags = AMDGPU_WITH_NEG;
    read_with_abs(r, value);
    if (is_call)
        mc_expect(r->parser, ')');
}

mc_operand amdgpu_read_value(const amdgpu_reader *r) {
    mc_parser *parser = r->parser;
    mc_operand value = {.kind = MC_OPERAND_REGISTER};
    const char *start = parser->p;
    if (ascii_is_digit(start[*start == '-']))
        read_constant(parser, false, &value);
    else
        read_with_modifiers(r, &value);
    if (value.kind == MC_OPERAND_EXPR && value.flags & ~(AMDGPU_WITH_LIT | AMDGPU_WITH_LIT64))
        mc_fail(parser, amdgpu_since(parser, start), "a constant with a modifier must be known here");
    return value;
}

// A double whose lower half is 0 is written as its upper half.
static void write_wide_literal(buffer *out, const amdgpu_operand *operand, uint64_t bits, bool is_marked) {
    buffer_string(out, is_marked ? "lit64(0x" : "0x");
    buffer_hex(out, operand->type == AMDGPU_F64 && !is_marked && !(uint32_t)bits ? bits >> 32 : bits, 1, NUMBER_LOWER);
    buffer_string(out, is_marked ? ")" : "");
}

static void write_constant(const amdgpu_writer *w, const amdgpu_operand *operand, mc_operand value, slice expression) {
    static const char floats[][12] = {"0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"};
    amdgpu_constant constant;
    value.flags &= AMDGPU_WITH_LIT | AMDGPU_WITH_LIT64 | AMDGPU_AS_BITS;
    amdgpu_encode_constant(w->subtarget, amdgpu_opcode_of(w->inst), operand, &value, &constant);
    if (constant.code == AMDGPU_CODE_WIDE_LITERAL && !expression.size) {
        write_wide_literal(w->out, operand, constant.literal, value.flags & AMDGPU_WITH_LIT64);
        return;
    }
    // Of the constants that are always a literal, only s_setreg_imm32_b32's is shown as an inline one would be.
    bool may_be_inline = operand->field != AMDGPU_LITERAL ||
                         (amdgpu_form_of(amdgpu_opcode_of(w->inst))->format == AMDGPU_SOPK && !expression.size);
    unsigned code = may_be_inline ? constant.code : AMDGPU_CODE_LITERAL;
    if (!amdgpu_inline_value(operand->type, code, &value.integer) && operand->type != AMDGPU_I64)
        value.integer = amdgpu_literal_value(operand->type, (uint32_t)constant.literal);
    if (operand->type == AMDGPU_V2F16_SPLAT && code >= AMDGPU_CODE_HALF)
        code = AMDGPU_CODE_LITERAL; // a float would be only the low half
    bool looks_inline =
        operand->type == AMDGPU_V2F16_LITERAL && value.integer <= AMDGPU_GREATEST_INLINE && !expression.size;
    if (looks_inline || (code >= AMDGPU_CODE_ZERO && code <= AMDGPU_CODE_MINUS_SIXTEEN)) {
        buffer_signed(w->out, value.integer);
    } else if (code >= AMDGPU_CODE_HALF && code <= AMDGPU_CODE_INVERSE_TWO_PI) {
        buffer_string(w->out, floats[code - AMDGPU_CODE_HALF]);
        if (code == AMDGPU_CODE_INVERSE_TWO_PI &&
            (operand->type == AMDGPU_F64 || operand->type == AMDGPU_B64 || operand->type == AMDGPU_I64))
            buffer_literal(w->out, "309189532");
    } else if (expression.size) {
        buffer_write(w->out, expression);
    } else {
        buffer_string(w->out, value.flags & AMDGPU_WITH_LIT ? "lit(" : "");
        amdgpu_write_hex(w->out, value.integer);
        buffer_string(w->out, value.flags & AMDGPU_WITH_LIT ? ")" : "");
    }
}

void amdgpu_write_value(const amdgpu_writer *w, const amdgpu_operand *operand, mc_operand value, slice expression) {
    bool has_abs = value.flags & AMDGPU_WITH_ABS;
    bool is_call = value.flags & AMDGPU_WITH_SEXT ||
                   (value.flags & AMDGPU_WITH_NEG && !has_abs && value.kind != MC_OPERAND_REGISTER);
    if (is_call)
        buffer_string(w->out, value.flags & AMDGPU_WITH_SEXT ? "sext(" : "neg(");
    else if (value.flags & AMDGPU_WITH_NEG)
        buffer_char(w->out, '-');
    if (has_abs)
        buffer_char(w->out, '|');
    if (value.kind == MC_OPERAND_REGISTER)
        amdgpu_print_register(w->subtarget, amdgpu_unpack_register(value.reg), w->out);
    else if (value.kind == MC_OPERAND_NONE)
        buffer_literal(w->out, "off");
    else
        write_constant(w, operand, value, expression);
    if (has_abs)
        buffer_char(w->out, '|');
    if (is_call)
        buffer_char(w->out, ')');
}
