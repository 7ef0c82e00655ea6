// Cheaper ways to divide. That by a constant is a multiplication by its reciprocal in fixed point (Granlund and
// Montgomery, "Division by Invariant Integers using Multiplication").
#include "select/legalise/legalise.h"

__extension__ typedef unsigned __int128 double_word;

// A factor with one bit more than the type, and the shift that follows the high half of the product.
typedef struct reciprocal {
    double_word factor;
    unsigned shift;
} reciprocal;

// For dividends below 2^precision, and a divisor that is no power of two and below 2^(width - 1). It is the shortest
// factor between the two bounds that give the right quotients.
static reciprocal reciprocal_of(uint64_t divisor, unsigned width, unsigned precision) {
    unsigned shift = 64 - (unsigned)__builtin_clzll(divisor);
    double_word scale = (double_word)1 << (width + shift);
    double_word low = scale / divisor, high = (scale + (scale >> precision)) / divisor;
    for (; low / 2 < high / 2 && shift; shift--) {
        low /= 2;
        high /= 2;
    }
    return (reciprocal){high, shift};
}

static ir_value *divide_unsigned(ir_builder *b, ir_value *x, uint64_t divisor, unsigned precision) {
    unsigned width = x->type->bits, zeros = (unsigned)__builtin_ctzll(divisor);
    if (number_is_power_of_two(divisor))
        return ir_with_number(b, IR_LSHR, x, zeros);
    if (divisor >> (width - 1))
        return ir_cast(b, IR_ZEXT, ir_with_number(b, IR_UGE, x, divisor), x->type);
    reciprocal r = reciprocal_of(divisor, width, precision);
    if (r.factor >> width && zeros) {
        x = ir_with_number(b, IR_LSHR, x, zeros);
        r = reciprocal_of(divisor >> zeros, width, width - zeros);
    }
    ir_value *high = ir_with_number(b, IR_UMULH, x, (uint64_t)r.factor);
    if (!(r.factor >> width))
        return ir_with_number(b, IR_LSHR, high, r.shift);
    ir_value *mean = ir_binary(b, IR_ADD, ir_with_number(b, IR_LSHR, ir_binary(b, IR_SUB, x, high), 1), high);
    return ir_with_number(b, IR_LSHR, mean, r.shift - 1);
}

static ir_value *divide_signed(ir_builder *b, ir_value *x, uint64_t magnitude) {
    unsigned width = x->type->bits, zeros = (unsigned)__builtin_ctzll(magnitude);
    if (magnitude == 1)
        return x;
    if (number_is_power_of_two(magnitude)) {
        ir_value *bias =
            ir_with_number(b, IR_LSHR, ir_with_number(b, IR_ASHR, x, zeros > 1 ? width - 1 : 0), width - zeros);
        return ir_with_number(b, IR_ASHR, ir_binary(b, IR_ADD, x, bias), zeros);
    }
    reciprocal r = reciprocal_of(magnitude, width, width - 1);
    ir_value *high = ir_with_number(b, IR_SMULH, x, (uint64_t)r.factor);
    high = r.factor >> (width - 1) ? ir_binary(b, IR_ADD, high, x) : high;
    ir_value *is_negative = ir_with_number(b, IR_LSHR, high, width - 1);
    return ir_binary(b, IR_ADD, ir_with_number(b, IR_ASHR, high, r.shift), is_negative);
}

// A dividend that is a multiple of the divisor is multiplied by the inverse of its odd part, modulo 2^64.
static ir_value *divide_exactly(ir_builder *b, ir_value *x, uint64_t divisor, bool is_signed) {
    unsigned zeros = (unsigned)__builtin_ctzll(divisor);
    uint64_t odd = divisor >> zeros, inverse = odd;
    while (odd * inverse != 1)
        inverse *= 2 - odd * inverse;
    return ir_with_number(b, IR_MUL, ir_with_number(b, is_signed ? IR_ASHR : IR_LSHR, x, zeros), inverse);
}

static ir_value *divide_by_constant(ir_builder *b, ir_value *value) {
    ir_value *x = value->operands[0];
    uint64_t divisor = value->operands[1]->bits;
    if (value->op == IR_UREM && number_is_power_of_two(divisor))
        return ir_with_number(b, IR_AND, x, divisor - 1);
    bool is_signed = value->op == IR_SDIV || value->op == IR_SREM;
    bool is_negative = is_signed && divisor >> (x->type->bits - 1);
    uint64_t magnitude = is_negative ? number_low_bits(-divisor, x->type->bits) : divisor;
    unsigned precision = value->dividend_bits ? value->dividend_bits : x->type->bits;
    ir_value *quotient = value->flags & IR_EXACT ? divide_exactly(b, x, magnitude, is_signed)
                         : is_signed             ? divide_signed(b, x, magnitude)
                                                 : divide_unsigned(b, x, magnitude, precision);
    if (value->op == IR_UREM || value->op == IR_SREM)
        return ir_binary(b, IR_SUB, x, ir_with_number(b, IR_MUL, quotient, magnitude));
    return is_negative ? ir_binary(b, IR_SUB, ir_number(b->function, x->type, 0), quotient) : quotient;
}

// A GPU computes in 32 bits, and would have to cut each step to 16.
static ir_value *divide_half_word(ir_builder *b, const ir_value *value) {
    bool is_signed = value->op == IR_SDIV || value->op == IR_SREM;
    ir_value *x = ir_resize(b, value->operands[0], ir_i32, is_signed);
    ir_value *wide = ir_redraft(b, value, ir_i32, IR_VALUES(x, ir_resize(b, value->operands[1], ir_i32, is_signed)));
    wide->dividend_bits = is_signed ? 0 : value->type->bits;
    return ir_resize(b, ir_emit(b, wide), value->type, false);
}

// Division in 64 bits is a long routine. A dividend of 32 doesn't need it, since a longer divisor doesn't go into it.
static ir_value *divide_extended_word(ir_builder *b, const ir_value *value) {
    ir_value *x = ir_resize(b, value->operands[0]->operands[0], ir_i32, false), *y = value->operands[1];
    ir_value *is_short = ir_with_number(b, IR_ULE, y, UINT32_MAX), *one = ir_number(b->function, ir_i32, 1);
    ir_value *result = ir_binary(b, value->op, x, ir_select(b, is_short, ir_resize(b, y, ir_i32, false), one));
    result = ir_select(b, is_short, result, value->op == IR_UREM ? x : ir_number(b->function, ir_i32, 0));
    return ir_resize(b, result, value->type, false);
}

ir_value *select_legalise_division(ir_builder *b, ir_value *value) {
    const ir_value *x = value->operands[0], *y = value->operands[1];
    if (y->op == IR_NUMBER && y->bits)
        return value->type->simple == IR_I16 && !number_is_power_of_two(y->bits) ? divide_half_word(b, value)
                                                                                 : divide_by_constant(b, value);
    bool is_unsigned = value->op == IR_UDIV || value->op == IR_UREM;
    bool is_extended = value->type->simple == IR_I64 && x->op == IR_ZEXT && x->operands[0]->type->bits <= 32;
    return is_unsigned && is_extended ? divide_extended_word(b, value) : NULL;
}
