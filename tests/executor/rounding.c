// Floats of each format as reals and back. A result is first rounded to odd with bits to spare, so that rounding it
// again to its format gives what one rounding would.
#include "machine.h"
#include <fenv.h>
#include <float.h>
#include <math.h>

_Static_assert(LDBL_MANT_DIG >= 64 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "needs a wide, little-endian long double");

static int fraction_bits(Type type) {
    return type.kind == BFLOAT ? 7 : type.bits == 16 ? 10 : type.bits == 32 ? 23 : 52;
}
static int bias_of(Type type) {
    return (1 << (type.bits - fraction_bits(type) - 2)) - 1;
}
static u64 sign_bit(Type type) {
    return (u64)1 << (type.bits - 1);
}
static u64 infinity_bits(Type type) {
    return (sign_bit(type) - 1) & ~(u64)low_bits(fraction_bits(type));
}

// An approximation is cut short, so that using one in place of the exact instruction shows.
Rounding rounding_of(const Instruction *in) {
    if (HAS(in, rz) || HAS(in, rzi) || HAS(in, approx) || HAS(in, full))
        return TO_ZERO;
    return HAS(in, rm) || HAS(in, rmi) ? DOWNWARD : HAS(in, rp) || HAS(in, rpi) ? UPWARD : NEAREST;
}

real round_to_integer(real value, Rounding rounding) {
    return rounding == NEAREST    ? rintl(value)
           : rounding == TO_ZERO  ? truncl(value)
           : rounding == DOWNWARD ? floorl(value)
                                  : ceill(value);
}

real round_to_odd(Formula *formula, real a, real b, real c, Rounding rounding) {
    fesetround(FE_TOWARDZERO);
    feclearexcept(FE_INEXACT);
    volatile union {
        real value;
        uint8_t lowest;
    } result = {formula(a, b, c)};
    if (fetestexcept(FE_INEXACT) && isfinite(result.value))
        result.lowest |= 1;
    if (result.value == 0 && rounding == DOWNWARD) { // x - x is -0 in this mode alone
        fesetround(FE_DOWNWARD);
        result.value = formula(a, b, c);
    }
    fesetround(FE_TONEAREST);
    return result.value;
}

real float_value(Type type, u64 bits) {
    int precision = fraction_bits(type);
    u64 magnitude = bits & (sign_bit(type) - 1), fraction = bits & low_bits(precision);
    int exponent = magnitude >> precision;
    real value = magnitude > infinity_bits(type) ? NAN : INFINITY;
    if (magnitude < infinity_bits(type))
        value = ldexpl(exponent ? fraction | (u64)1 << precision : 2 * fraction, exponent - bias_of(type) - precision);
    return bits & sign_bit(type) ? -value : value;
}

u64 float_bits(Type type, real value, Rounding rounding) {
    if (isnan(value))
        return sign_bit(type) - 1;
    u64 sign = signbit(value) ? sign_bit(type) : 0, infinity = infinity_bits(type);
    if (isinf(value) || value == 0)
        return sign | (value == 0 ? 0 : infinity);
    int precision = fraction_bits(type), bias = bias_of(type), exponent = ilogbl(value);
    if (exponent > bias)
        return sign | (rounding == NEAREST || rounding == (sign ? DOWNWARD : UPWARD) ? infinity : infinity - 1);
    if (exponent < 1 - bias)
        exponent = 1 - bias;
    u64 significand = fabsl(round_to_integer(ldexpl(value, precision - exponent), rounding));
    return sign | (((u64)(exponent + bias - 1) << precision) + significand);
}

bool is_subnormal(Type type, u64 bits) {
    return !(bits & infinity_bits(type)) && bits & (sign_bit(type) - 1);
}

u64 flushed(Type type, u64 bits) {
    return is_subnormal(type, bits) ? bits & sign_bit(type) : bits;
}

// A conversion's .ftz concerns only its .f32 side.
static bool flushes(const Instruction *in, Type type) {
    return HAS(in, ftz) && (type.bits == 32 || in->run != convert);
}

real float_input(const Instruction *in, Type type, u128 packed, int lane) {
    u64 bits = packed >> lane * type.bits & low_bits(type.bits);
    return float_value(type, flushes(in, type) ? flushed(type, bits) : bits);
}

u64 float_result(const Instruction *in, real value) {
    if (HAS(in, sat))
        value = value > 1 ? 1 : value > 0 ? value : 0;
    if (HAS(in, relu) && value <= 0)
        value = 0;
    u64 bits = float_bits(in->type, value, rounding_of(in));
    if (HAS(in, satfinite) && (bits & ~sign_bit(in->type)) == infinity_bits(in->type))
        bits--;
    return flushes(in, in->type) ? flushed(in->type, bits) : bits;
}
