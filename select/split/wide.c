// Integers of more than 64 bits, as arithmetic on their words, the least significant first.
#include "select/legalise/legalise.h"
#include "select/split/split.h"

enum { WORD_SHIFT = 6, DOUBLE_FRACTION_BITS = 52, DOUBLE_BIAS = 1023, DOUBLE_EXPONENT_MASK = 0x7FF };

static ir_value *word(ir_builder *b, uint64_t bits) {
    return ir_number(b->function, ir_i64, bits);
}

// The first `count` words of an integer of any width, which is extended if it has fewer.
static ir_value **words_of(ir_builder *b, ir_value *x, uint32_t count, bool is_signed) {
    ir_value **words = ir_value_array(b, count);
    uint32_t own = MIN(select_part_count(x->type), count);
    for (uint32_t i = 0; i < own; i++)
        words[i] = ir_resize(b, select_is_split(x->type) ? select_part(b, x, i) : x, ir_i64, is_signed);
    for (uint32_t i = own; i < count; i++)
        words[i] = i > own ? words[own] : is_signed ? ir_with_number(b, IR_ASHR, words[own - 1], 63) : word(b, 0);
    return words;
}

static ir_value *from_words(ir_builder *b, const ir_type *type, ir_value *const *words) {
    if (!select_is_split(type))
        return ir_resize(b, words[0], type, false);
    ir_value *parts = select_new_parts(b, type);
    for (uint32_t i = 0; i < parts->operand_count; i++)
        select_set_part(parts, i, ir_resize(b, words[i], select_part_type(b, type, i), false));
    return parts;
}

// Adds or subtracts in place. Gives the carry or the borrow, as a word.
static ir_value *accumulate(ir_builder *b, ir_op op, ir_value **total, ir_value *x) {
    ir_value *before = *total;
    *total = ir_binary(b, op, before, x);
    if (op == IR_ADD && ir_is_number(before, 0))
        return before;
    return ir_cast(b, IR_ZEXT, ir_binary(b, IR_ULT, op == IR_ADD ? *total : before, x), ir_i64);
}

static ir_value **add(ir_builder *b, ir_op op, ir_value **x, ir_value *const *y, uint32_t count) {
    ir_value *carry = word(b, 0);
    for (uint32_t i = 0; i < count; i++) {
        ir_value *first = accumulate(b, op, &x[i], y[i]);
        carry = ir_binary(b, IR_OR, first, accumulate(b, op, &x[i], carry));
    }
    return x;
}

static ir_value **multiply(ir_builder *b, ir_value *const *x, ir_value *const *y, uint32_t count) {
    ir_value **product = words_of(b, word(b, 0), count, false);
    for (uint32_t i = 0; i < count; i++) {
        ir_value *carry = word(b, 0);
        for (uint32_t j = 0; i + j < count && !ir_is_number(y[i], 0); j++) {
            ir_value *high = ir_binary(b, IR_UMULH, x[j], y[i]);
            high = ir_binary(b, IR_ADD, high, accumulate(b, IR_ADD, &product[i + j], ir_binary(b, IR_MUL, x[j], y[i])));
            carry = ir_binary(b, IR_ADD, high, accumulate(b, IR_ADD, &product[i + j], carry));
        }
    }
    return product;
}

// Whole words move first, by each bit of their number in turn. With a constant amount all the choices fold.
static ir_value **shift(ir_builder *b, ir_op op, ir_value **x, ir_value *amount, uint32_t count) {
    ir_value *fill = op == IR_ASHR ? ir_with_number(b, IR_ASHR, x[count - 1], 63) : word(b, 0);
    bool is_left = op == IR_SHL;
    for (uint32_t step = 1; step < count; step *= 2) {
        ir_value *moves = ir_with_number(b, IR_NE, ir_with_number(b, IR_AND, amount, step << WORD_SHIFT), 0);
        for (uint32_t n = 0; n < count; n++) {
            uint32_t i = is_left ? count - 1 - n : n;
            x[i] = ir_select(b, moves, n + step < count ? x[is_left ? i - step : i + step] : fill, x[i]);
        }
    }
    ir_value *bits = ir_with_number(b, IR_AND, amount, SELECT_WORD_BITS - 1);
    for (uint32_t n = 0; n < count; n++) {
        uint32_t i = is_left ? count - 1 - n : n;
        x[i] = n + 1 == count ? ir_binary(b, op, x[i], bits)
               : is_left      ? ir_build(b, IR_FSHL, ir_i64, IR_VALUES(x[i], x[i - 1], bits))
                              : ir_build(b, IR_FSHR, ir_i64, IR_VALUES(x[i + 1], x[i], bits));
    }
    return x;
}

static ir_value *compare(ir_builder *b, ir_op op, ir_value *const *x, ir_value *const *y, uint32_t count) {
    ir_op unsigned_op = op >= IR_SGT ? op - (IR_SGT - IR_UGT) : op;
    ir_value *result = ir_binary(b, unsigned_op, x[0], y[0]);
    for (uint32_t i = 1; i < count; i++) {
        ir_value *own = ir_binary(b, i + 1 == count ? op : unsigned_op, x[i], y[i]);
        if (op == IR_EQ || op == IR_NE)
            result = ir_binary(b, op == IR_EQ ? IR_AND : IR_OR, result, own);
        else
            result = ir_select(b, ir_binary(b, IR_EQ, x[i], y[i]), result, own);
    }
    return result;
}

static ir_value *count_bits(ir_builder *b, const ir_value *value, ir_value *const *x, uint32_t count) {
    ir_value *total = word(b, 0);
    for (uint32_t i = 0; i < count; i++) {
        ir_value *own = ir_unary(b, value->op, x[i]), *sum = ir_binary(b, IR_ADD, own, total);
        total = value->op == IR_CTPOP ? sum : ir_select(b, ir_with_number(b, IR_EQ, x[i], 0), sum, own);
    }
    uint32_t padding = value->op == IR_CTLZ ? count * SELECT_WORD_BITS - value->type->bits : 0;
    return ir_cast(b, IR_ZEXT, ir_with_number(b, IR_SUB, total, padding), value->type);
}

static ir_value **reverse(ir_builder *b, const ir_value *value, ir_value *const *x, uint32_t count) {
    ir_value **words = ir_value_array(b, count);
    for (uint32_t i = 0; i < count; i++)
        words[i] = ir_unary(b, value->op, x[count - 1 - i]);
    return shift(b, IR_LSHR, words, word(b, count * SELECT_WORD_BITS - value->type->bits), count);
}

// Division

static ir_value *is_negative(ir_builder *b, ir_value *x) {
    return ir_with_number(b, IR_SLT, x, 0);
}

static ir_value *negate_if(ir_builder *b, ir_value *condition, ir_value *x) {
    return ir_select(b, condition, ir_binary(b, IR_SUB, ir_number(b->function, x->type, 0), x), x);
}

// One bit a turn, from the dividend's highest that is set. The quotient's bits take the places that those leave. The
// remainder never exceeds the bits that it has taken, so doubling it can't overflow.
static ir_value *divide_unsigned(ir_builder *b, ir_value *x, ir_value *y, bool wants_remainder) {
    const ir_type *type = x->type;
    ir_value *zeros = ir_unary(b, IR_CTLZ, ir_with_number(b, IR_OR, x, 1));
    ir_value *starts[] = {ir_binary(b, IR_SHL, x, zeros), ir_number(b->function, type, 0),
                          ir_resize(b, zeros, ir_i32, false)};
    ir_block *loop = ir_begin_loop(b);
    ir_value *phis[COUNT_OF(starts)];
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        phis[i] = select_new_phi(b, starts[i]->type, 2);
    ir_value *rest = ir_build(b, IR_FSHL, type, IR_VALUES(phis[1], phis[0], ir_number(b->function, type, 1)));
    ir_value *fits = ir_binary(b, IR_UGE, rest, y), *doubled = ir_with_number(b, IR_SHL, phis[0], 1);
    ir_value *quotient = ir_binary(b, IR_OR, doubled, ir_cast(b, IR_ZEXT, fits, type));
    rest = ir_select(b, fits, ir_binary(b, IR_SUB, rest, y), rest);
    ir_value *nexts[] = {quotient, rest, ir_with_number(b, IR_ADD, phis[2], 1)};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        select_set_incoming(b, phis[i], 0, starts[i]);
        select_set_incoming(b, phis[i], 1, nexts[i]);
    }
    ir_repeat_while(b, ir_with_number(b, IR_ULT, nexts[2], type->bits), loop);
    return wants_remainder ? rest : quotient;
}

static ir_value *divide(ir_builder *b, ir_op op, ir_value *x, ir_value *y) {
    if (op == IR_UDIV || op == IR_UREM)
        return divide_unsigned(b, x, y, op == IR_UREM);
    ir_value *sign = is_negative(b, op == IR_SREM ? x : ir_binary(b, IR_XOR, x, y));
    ir_value *dividend = ir_unary(b, IR_ABS, x);
    return negate_if(b, sign, divide_unsigned(b, dividend, ir_unary(b, IR_ABS, y), op == IR_SREM));
}

// Conversions

// The top 64 bits are converted, with their lowest set if any below them is, which rounds as all of them would. Scaling
// that by a power of two is exact, or overflows.
static ir_value *to_float(ir_builder *b, ir_value *x, const ir_type *type) {
    ir_value *zeros = ir_resize(b, ir_unary(b, IR_CTLZ, x), ir_i64, false);
    ir_value *excess = ir_binary(b, IR_SUB, word(b, x->type->bits - SELECT_WORD_BITS), zeros);
    excess = ir_with_number(b, IR_SMAX, excess, 0);
    ir_value *amount = ir_cast(b, IR_ZEXT, excess, x->type), *top = ir_binary(b, IR_LSHR, x, amount);
    ir_value *is_inexact = ir_cast(b, IR_ZEXT, ir_binary(b, IR_NE, ir_binary(b, IR_SHL, top, amount), x), ir_i64);
    ir_value *rounded = ir_cast(b, IR_UITOFP, ir_binary(b, IR_OR, ir_cast(b, IR_TRUNC, top, ir_i64), is_inexact), type);
    ir_value *exponent = ir_with_number(b, IR_ADD, ir_with_number(b, IR_UMIN, excess, DOUBLE_BIAS), DOUBLE_BIAS);
    ir_value *scale = ir_cast(b, IR_BITCAST, ir_with_number(b, IR_SHL, exponent, DOUBLE_FRACTION_BITS), ir_f64);
    return select_resize_float(b, ir_binary(b, IR_FMUL, select_resize_float(b, rounded, ir_f64), scale), type);
}

static ir_value *from_float(ir_builder *b, ir_value *x, const ir_type *type) {
    const uint64_t leading_one = (uint64_t)1 << DOUBLE_FRACTION_BITS;
    x = select_resize_float(b, x, ir_f64);
    ir_value *bits = ir_as_integer(b, x);
    ir_value *amount =
        ir_with_number(b, IR_AND, ir_with_number(b, IR_LSHR, bits, DOUBLE_FRACTION_BITS), DOUBLE_EXPONENT_MASK);
    amount = ir_with_number(b, IR_SUB, amount, DOUBLE_BIAS + DOUBLE_FRACTION_BITS);
    ir_value *digits = ir_with_number(b, IR_OR, ir_with_number(b, IR_AND, bits, leading_one - 1), leading_one);
    digits = ir_cast(b, IR_SEXT, negate_if(b, is_negative(b, bits), digits), type);
    ir_value *large = ir_binary(b, IR_SHL, digits, ir_cast(b, IR_ZEXT, amount, type));
    ir_value *small = ir_cast(b, IR_SEXT, ir_cast(b, IR_FPTOSI, x, ir_i64), type);
    return ir_select(b, is_negative(b, amount), small, large);
}

static ir_value *convert(ir_builder *b, const ir_value *cast, ir_value *x) {
    if (cast->op == IR_FPTOUI || cast->op == IR_FPTOSI)
        return from_float(b, x, cast->type);
    if (cast->op == IR_UITOFP)
        return to_float(b, x, cast->type);
    if (cast->op != IR_SITOFP)
        return from_words(b, cast->type, words_of(b, x, select_part_count(cast->type), cast->op == IR_SEXT));
    ir_value *magnitude = to_float(b, ir_unary(b, IR_ABS, x), cast->type), *sign = is_negative(b, x);
    return ir_select(b, sign, ir_unary(b, IR_FNEG, magnitude), magnitude);
}

// It comes to switch on the number of the case that matches.
static ir_value *narrow_switch(ir_builder *b, ir_value *value) {
    ir_value *matching = ir_number(b->function, ir_i32, 0);
    for (uint32_t i = 1; i < value->operand_count; i++) {
        ir_value *matches = ir_binary(b, IR_EQ, value->operands[0], value->operands[i]);
        value->operands[i] = ir_number(b->function, ir_i32, i);
        matching = ir_select(b, matches, value->operands[i], matching);
    }
    value->operands[0] = matching;
    return NULL;
}

ir_value *select_split_wide(ir_builder *b, ir_value *value) {
    ir_op op = value->op;
    ir_value *first = value->operands[0];
    if (value->type->kind == IR_TYPE_WIDE_FLOAT || first->type->kind == IR_TYPE_WIDE_FLOAT)
        select_fail(b, "a GPU has no '%s' on floats of more than 64 bits, which can only be moved; use double",
                    ir_op_name(op));
    if (op == IR_SWITCH || ir_is_cast(op))
        return op == IR_SWITCH ? narrow_switch(b, value) : convert(b, value, first);
    if (op >= IR_UDIV && op <= IR_SREM)
        return divide(b, op, first, value->operands[1]);
    ir_value *expansion = select_expand_integer(b, value);
    if (expansion)
        return expansion;

    uint32_t count = select_part_count(first->type);
    bool is_signed = op == IR_ASHR || (op >= IR_SGT && op <= IR_SLE);
    ir_value **x = words_of(b, first, count, is_signed);
    if (op == IR_CTPOP || op == IR_CTLZ)
        return count_bits(b, value, x, count);
    if (op == IR_BSWAP || op == IR_BITREVERSE)
        return from_words(b, value->type, reverse(b, value, x, count));
    ir_value **y = words_of(b, value->operands[1], count, is_signed);
    if (ir_is_comparison(op))
        return compare(b, op, x, y, count);
    return from_words(b, value->type,
                      op == IR_MUL                   ? multiply(b, x, y, count)
                      : op == IR_ADD || op == IR_SUB ? add(b, op, x, y, count)
                                                     : shift(b, op, x, y[0], count));
}
