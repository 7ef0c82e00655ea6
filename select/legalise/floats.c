// The operations on floats that a GPU may lack. All are exact: each result is rounded once.
#include "select/legalise/legalise.h"

enum { BFLOAT_SHIFT = 16, QUIET_BFLOAT = 0x7FFF };

static unsigned fraction_bits(const ir_type *type) {
    static const uint8_t bits[] = {[IEEE_HALF] = 10, [IEEE_BFLOAT] = 7, [IEEE_SINGLE] = 23, [IEEE_DOUBLE] = 52};
    return bits[ir_lane_type(type)->format];
}

static uint64_t sign_bit(const ir_type *type) {
    return (uint64_t)1 << (ir_lane_type(type)->bits - 1);
}

static uint64_t infinity(const ir_type *type) {
    return sign_bit(type) - ((uint64_t)1 << fraction_bits(type));
}

static ir_value *bits_of(ir_builder *b, ir_value *x) {
    return ir_cast(b, IR_BITCAST, x, ir_shaped_type(b, x->type, ir_integer_type(b, ir_lane_type(x->type)->bits)));
}

static ir_value *nan_of(ir_builder *b, const ir_type *type) {
    return ir_number(b->function, type, sign_bit(type) - 1);
}

ir_value *select_resize_float(ir_builder *b, ir_value *x, const ir_type *type) {
    return x->type->bits == type->bits ? x : ir_cast(b, x->type->bits < type->bits ? IR_FPEXT : IR_FPTRUNC, x, type);
}

// By magnitude, the classes are ranges of bit patterns: zero, subnormal, normal, infinite, signalling and quiet.
ir_value *select_classify(ir_builder *b, ir_value *x, uint32_t classes) {
    enum { RANGES = 6 };
    static const uint8_t places[2][RANGES] = {{6, 7, 8, 9, 0, 1}, {5, 4, 3, 2, 0, 1}}; // in `classes`, by sign
    uint64_t normal = (uint64_t)1 << fraction_bits(x->type), top = infinity(x->type), sign = sign_bit(x->type);
    const uint64_t starts[RANGES + 1] = {0, 1, normal, top, top + 1, top + normal / 2, sign};
    uint32_t wanted[2] = {0, 0};
    for (unsigned i = 0; i < 2 * RANGES; i++)
        wanted[i / RANGES] |= (classes >> places[i / RANGES][i % RANGES] & 1) << i % RANGES;

    bool ignores_sign = wanted[0] == wanted[1];
    ir_value *bits = ir_with_number(b, IR_AND, bits_of(b, x), ignores_sign ? sign - 1 : UINT64_MAX);
    ir_value *result = ir_number(b->function, ir_shaped_type(b, x->type, ir_i1), 0);
    for (unsigned side = 0; side < 2u - ignores_sign; side++) {
        for (uint32_t left = wanted[side], first, end; left; left &= ~0u << end) {
            first = (uint32_t)__builtin_ctz(left);
            end = first + (uint32_t)__builtin_ctz(~(left >> first));
            ir_value *distance = ir_with_number(b, IR_SUB, bits, side * sign + starts[first]);
            result = ir_binary(b, IR_OR, result, ir_with_number(b, IR_ULT, distance, starts[end] - starts[first]));
        }
    }
    return result;
}

static ir_value *change_sign(ir_builder *b, const ir_value *value) {
    uint64_t sign = sign_bit(value->type);
    bool negates = value->op == IR_FNEG;
    ir_value *bits = ir_with_number(b, negates ? IR_XOR : IR_AND, bits_of(b, value->operands[0]), sign - !negates);
    if (value->op == IR_COPYSIGN)
        bits = ir_binary(b, IR_OR, bits, ir_with_number(b, IR_AND, bits_of(b, value->operands[1]), sign));
    return ir_cast(b, IR_BITCAST, bits, value->type);
}

// The float just below a half, so that the sum never rounds up to the next integer.
static ir_value *round_away(ir_builder *b, ir_value *x) {
    ir_value *almost_half = ir_number(b->function, x->type, ir_float(b, x->type, 0.5)->bits - 1);
    return ir_unary(b, IR_FTRUNC, ir_binary(b, IR_FADD, x, ir_binary(b, IR_COPYSIGN, almost_half, x)));
}

// The remainder

// A magnitude as digits * 2^exponent, in the units of the least normal exponent.
typedef struct unpacked {
    ir_value *magnitude, *digits, *exponent;
} unpacked;

static unpacked unpack(ir_builder *b, ir_value *x) {
    unsigned fraction = fraction_bits(x->type);
    ir_value *magnitude = ir_with_number(b, IR_AND, bits_of(b, x), sign_bit(x->type) - 1);
    magnitude = ir_resize(b, magnitude, ir_i64, false);
    ir_value *exponent = ir_with_number(b, IR_UMAX, ir_with_number(b, IR_LSHR, magnitude, fraction), 1);
    ir_value *excess = ir_with_number(b, IR_SHL, ir_with_number(b, IR_SUB, exponent, 1), fraction);
    return (unpacked){magnitude, ir_binary(b, IR_SUB, magnitude, excess), exponent};
}

// Long division of the digits, by as many bits a turn as 64 have room for. The remainder times the divisor's unit is
// exact, as it is below the divisor.
static ir_value *exact_remainder(ir_builder *b, ir_value *x, ir_value *y) {
    const ir_type *type = x->type;
    unsigned fraction = fraction_bits(type);
    unpacked top = unpack(b, x), bottom = unpack(b, y);
    ir_value *divisor = ir_with_number(b, IR_UMAX, bottom.digits, 1);
    ir_value *distance = ir_with_number(b, IR_SMAX, ir_binary(b, IR_SUB, top.exponent, bottom.exponent), 0);
    ir_block *loop = ir_begin_loop(b);
    ir_value *before = ir_phi(b, ir_i64), *left = ir_phi(b, ir_i64);
    ir_value *step = ir_with_number(b, IR_UMIN, left, 63 - fraction);
    ir_value *rest = ir_binary(b, IR_UREM, ir_binary(b, IR_SHL, before, step), divisor);
    before->operands[0] = top.digits;
    before->operands[1] = rest;
    left->operands[0] = distance;
    left->operands[1] = ir_binary(b, IR_SUB, left, step);
    ir_repeat_while(b, ir_with_number(b, IR_NE, left->operands[1], 0), loop);

    ir_value *power = ir_with_number(b, IR_SHL, bottom.exponent, fraction);
    power = ir_reinterpret(b, ir_resize(b, power, ir_integer_type(b, type->bits), false), type);
    ir_value *result =
        ir_binary(b, IR_FMUL, ir_cast(b, IR_UITOFP, rest, type), ir_float(b, type, 1.0 / (double)(1ull << fraction)));
    result = ir_binary(b, IR_COPYSIGN, ir_binary(b, IR_FMUL, result, power), x);
    result = ir_select(b, ir_binary(b, IR_ULT, top.magnitude, bottom.magnitude), x, result);
    ir_value *is_invalid = ir_with_number(b, IR_UGE, top.magnitude, infinity(type));
    is_invalid = ir_binary(b, IR_OR, is_invalid, ir_with_number(b, IR_FUEQ, y, 0));
    return ir_select(b, is_invalid, nan_of(b, type), result);
}

static ir_value *remainder_of(ir_builder *b, const ir_value *value) {
    ir_value *x = value->operands[0], *y = value->operands[1];
    if (!(value->flags & IR_APPROXIMATE))
        return exact_remainder(b, x, y);
    ir_value *quotient = ir_redraft(b, value, x->type, value->operands, 2);
    quotient->op = IR_FDIV;
    quotient = ir_unary(b, IR_FNEG, ir_unary(b, IR_FTRUNC, ir_emit(b, quotient)));
    ir_value *result = ir_build(b, IR_FMA, x->type, IR_VALUES(quotient, y, x));
    if (value->flags & IR_NO_INFINITIES)
        return result;
    return ir_select(b, ir_with_number(b, IR_FOEQ, ir_unary(b, IR_FABS, y), infinity(y->type)), x, result);
}

// Floats of 16 bits

// Rounds towards zero, and sets the lowest bit if that lost anything. A second rounding, to at least two bits fewer,
// then gives what one alone would have.
static ir_value *round_to_odd(ir_builder *b, ir_value *nearest, ir_value *is_too_large, ir_value *is_inexact) {
    ir_value *bits = bits_of(b, nearest);
    bits = ir_binary(b, IR_SUB, bits, ir_cast(b, IR_ZEXT, is_too_large, bits->type));
    return ir_reinterpret(b, ir_binary(b, IR_OR, bits, ir_cast(b, IR_ZEXT, is_inexact, bits->type)), nearest->type);
}

static ir_value *to_bfloat(ir_builder *b, ir_value *x, const ir_type *type) {
    if (x->type->bits == 64) {
        ir_value *nearest = ir_cast(b, IR_FPTRUNC, x, ir_f32);
        ir_value *back = ir_unary(b, IR_FABS, ir_cast(b, IR_FPEXT, nearest, ir_f64)), *exact = ir_unary(b, IR_FABS, x);
        ir_value *is_too_large = ir_binary(b, IR_FOGT, back, exact);
        return ir_cast(b, IR_FPTRUNC, round_to_odd(b, nearest, is_too_large, ir_binary(b, IR_FONE, back, exact)), type);
    }
    ir_value *bits = bits_of(b, x),
             *is_odd = ir_with_number(b, IR_AND, ir_with_number(b, IR_LSHR, bits, BFLOAT_SHIFT), 1);
    bits = ir_with_number(b, IR_ADD, ir_binary(b, IR_ADD, bits, is_odd), (1 << (BFLOAT_SHIFT - 1)) - 1);
    ir_value *rounded = ir_gather(b, &bits, BFLOAT_SHIFT, type);
    return ir_select(b, ir_binary(b, IR_FUNO, x, x), ir_number(b->function, type, QUIET_BFLOAT), rounded);
}

static ir_value *from_bfloat(ir_builder *b, ir_value *x, const ir_type *type) {
    if (type->bits == 64)
        return ir_cast(b, IR_FPEXT, ir_cast(b, IR_FPEXT, x, ir_f32), type);
    ir_value *bits = ir_cast(b, IR_ZEXT, bits_of(b, x), ir_i32);
    return ir_reinterpret(b, ir_with_number(b, IR_SHL, bits, BFLOAT_SHIFT), type);
}

// By way of the float that is as wide. An integer that it can't hold has the bits that would be lost gathered into one.
static ir_value *from_integer(ir_builder *b, const ir_value *cast, ir_value *x) {
    const ir_type *between = x->type->bits == 64 ? ir_f64 : ir_f32;
    unsigned digits = fraction_bits(between) + 1;
    if (x->type->bits > digits) {
        uint64_t lost = number_low_bits(UINT64_MAX, x->type->bits - digits), exact = (uint64_t)1 << digits;
        ir_value *sticky = ir_with_number(b, IR_ADD, ir_with_number(b, IR_AND, x, lost), lost);
        ir_value *coarse = ir_with_number(b, IR_AND, ir_binary(b, IR_OR, x, sticky), ~lost);
        ir_value *magnitude = cast->op == IR_SITOFP ? ir_unary(b, IR_ABS, x) : x;
        x = ir_select(b, ir_with_number(b, IR_UGE, magnitude, exact), coarse, x);
    }
    return ir_cast(b, IR_FPTRUNC, ir_cast(b, cast->op, x, between), cast->type);
}

// The product is exact in a double, and the sum's error is found as Knuth's TwoSum does.
static ir_value *fused_in_double(ir_builder *b, const ir_value *value) {
    ir_value *in[3];
    for (size_t i = 0; i < COUNT_OF(in); i++)
        in[i] = select_resize_float(b, value->operands[i], ir_f64);
    ir_value *product = ir_binary(b, IR_FMUL, in[0], in[1]), *sum = ir_binary(b, IR_FADD, product, in[2]);
    ir_value *taken = ir_binary(b, IR_FSUB, sum, product);
    ir_value *error = ir_binary(b, IR_FSUB, product, ir_binary(b, IR_FSUB, sum, taken));
    error = ir_binary(b, IR_FADD, error, ir_binary(b, IR_FSUB, in[2], taken));
    ir_value *is_too_large = ir_with_number(b, IR_FOLT, ir_binary(b, IR_FMUL, error, sum), 0);
    return ir_cast(b, IR_FPTRUNC, round_to_odd(b, sum, is_too_large, ir_with_number(b, IR_FONE, error, 0)),
                   value->type);
}

static ir_value *as_fused(ir_builder *b, const ir_value *value) {
    const ir_type *type = value->type;
    ir_value *x = value->operands[0], *y = value->operands[1];
    if (value->op == IR_FMUL)
        return ir_build(b, IR_FMA, type, IR_VALUES(x, y, ir_float(b, type, -0.0)));
    return ir_build(b, IR_FMA, type, IR_VALUES(y, ir_float(b, type, value->op == IR_FADD ? 1 : -1), x));
}

// A float has over twice the digits, so that for the basic operations two roundings give what one would.
static ir_value *in_single(ir_builder *b, const ir_value *value) {
    bool gives_float = value->type->kind == IR_TYPE_FLOAT;
    ir_value *draft = ir_redraft(b, value, gives_float ? ir_f32 : value->type, NULL, value->operand_count);
    for (uint32_t i = 0; i < value->operand_count; i++)
        draft->operands[i] = ir_cast(b, IR_FPEXT, value->operands[i], ir_f32);
    ir_value *result = ir_emit(b, draft);
    return gives_float ? ir_cast(b, IR_FPTRUNC, result, value->type) : result;
}

ir_value *select_expand_float(ir_builder *b, ir_value *value) {
    const ir_type *type = value->type;
    ir_value *x = value->operands[0];
    ir_op op = value->op;
    if (op == IR_FNEG || op == IR_FABS || op == IR_COPYSIGN)
        return change_sign(b, value);
    if (op >= IR_FADD && op <= IR_FMUL && select_find(select_of(b), IR_FMA, type, type, 0))
        return as_fused(b, value);
    if (type->kind == IR_TYPE_VECTOR)
        return NULL;
    if (op == IR_UITOFP || op == IR_SITOFP)
        return from_integer(b, value, x);
    if (op == IR_FPEXT || op == IR_FPTRUNC)
        return op == IR_FPEXT ? from_bfloat(b, x, type) : to_bfloat(b, x, type);
    if (x->type->bits == 16)
        return op == IR_FMA ? fused_in_double(b, value) : in_single(b, value);
    if (op == IR_MINIMUM || op == IR_MAXIMUM) {
        ir_value *y = value->operands[1], *number = ir_binary(b, op == IR_MINIMUM ? IR_MINNUM : IR_MAXNUM, x, y);
        return value->flags & IR_NO_NANS ? number : ir_select(b, ir_binary(b, IR_FUNO, x, y), nan_of(b, type), number);
    }
    return op == IR_ROUND ? round_away(b, x) : op == IR_FREM ? remainder_of(b, value) : NULL;
}
