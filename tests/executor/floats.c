// Floating-point arithmetic, for every format and for pairs of them.
#include "machine.h"
#include <math.h>

// With two types, as in add.f32.f16, the last operand has the result's.
static void lanewise(Thread *t, const Instruction *in, Formula *formula, bool exactly) {
    u128 result = 0;
    for (int lane = 0; lane < in->type.lanes; lane++) {
        real x[3] = {0};
        for (int n = 1; n < in->count && n <= 3; n++) {
            Type type = n == in->count - 1 ? in->type : in->source_type;
            x[n - 1] = float_input(in, type, get(t, &in->operands[n], type), lane);
        }
        real value = exactly ? round_to_odd(formula, x[0], x[1], x[2], rounding_of(in)) : formula(x[0], x[1], x[2]);
        result |= (u128)float_result(in, value) << lane * in->type.bits;
    }
    RESULT(result);
}

#define ARITHMETIC(name, exactly, expression)                                                                          \
    static real name##_formula(real a, real b, real c) {                                                               \
        return (void)b, (void)c, expression;                                                                           \
    }                                                                                                                  \
    static void name(Thread *t, const Instruction *in) {                                                               \
        lanewise(t, in, name##_formula, exactly);                                                                      \
    }

ARITHMETIC(add, true, a + b)
ARITHMETIC(subtract, true, a - b)
ARITHMETIC(multiply, true, a *b)
ARITHMETIC(fused, true, fmal(a, b, c))
ARITHMETIC(divide, true, a / b)
ARITHMETIC(reciprocal, true, 1 / a)
ARITHMETIC(root, true, sqrtl(a))
ARITHMETIC(reciprocal_root, false, 1 / sqrtl(a))
ARITHMETIC(sine, false, sinl(a))
ARITHMETIC(cosine, false, cosl(a))
ARITHMETIC(logarithm, false, log2l(a))
ARITHMETIC(power_of_two, false, a >= 128 ? INFINITY : exp2l(a))
ARITHMETIC(hyperbolic_tangent, false, tanhl(a))

static void change_signs(Thread *t, const Instruction *in, bool negate) {
    u128 result = 0;
    u64 sign = (u64)1 << (in->type.bits - 1);
    for (int lane = 0; lane < in->type.lanes; lane++) {
        u64 bits = SOURCE(1) >> lane * in->type.bits & low_bits(in->type.bits);
        if (HAS(in, ftz))
            bits = flushed(in->type, bits);
        result |= (u128)(negate ? bits ^ sign : bits & ~sign) << lane * in->type.bits;
    }
    RESULT(result);
}

static void negate(Thread *t, const Instruction *in) {
    change_signs(t, in, true);
}
static void absolute(Thread *t, const Instruction *in) {
    change_signs(t, in, false);
}

static void copy_sign(Thread *t, const Instruction *in) {
    u128 magnitude = low_bits(in->type.bits - 1);
    RESULT((SOURCE(1) & ~magnitude) | (SOURCE(2) & magnitude));
}

static real extreme_of(const Instruction *in, real a, real b, bool greatest) {
    if (isnan(a) || isnan(b))
        return HAS(in, NaN) ? NAN : isnan(a) ? b : a;
    bool a_is_less = a < b || (a == b && signbit(a));
    return a_is_less == greatest ? b : a;
}

static void extreme(Thread *t, const Instruction *in, bool greatest) {
    u128 result = 0;
    for (int lane = 0; lane < in->type.lanes; lane++) {
        real best = 0;
        bool negative = false;
        for (int n = 1; n < in->count; n++) {
            real x = float_input(in, in->type, SOURCE(n), lane);
            negative ^= signbit(x) != 0;
            if (HAS(in, abs))
                x = fabsl(x);
            best = n == 1 ? x : extreme_of(in, best, x, greatest);
        }
        result |= (u128)float_result(in, HAS(in, xorsign) && negative ? -best : best) << lane * in->type.bits;
    }
    RESULT(result);
}

static void minimum(Thread *t, const Instruction *in) {
    extreme(t, in, false);
}
static void maximum(Thread *t, const Instruction *in) {
    extreme(t, in, true);
}

// Zeros count as normal here.
static void test_class(Thread *t, const Instruction *in) {
    real x = float_value(in->type, SOURCE(1));
    bool subnormal = is_subnormal(in->type, SOURCE(1));
    RESULT(HAS(in, finite)       ? isfinite(x) != 0
           : HAS(in, infinite)   ? isinf(x) != 0
           : HAS(in, number)     ? !isnan(x)
           : HAS(in, notanumber) ? isnan(x) != 0
           : HAS(in, normal)     ? isfinite(x) && !subnormal
                                 : subnormal);
}

#define ROUNDED "rn rz rm rp ftz"
const Opcode float_opcodes[] = {
    {"add", add, ROUNDED " sat"},
    {"sub", subtract, ROUNDED " sat"},
    {"mul", multiply, ROUNDED " sat"},
    {"fma", fused, ROUNDED " sat relu"},
    {"mad", fused, ROUNDED " sat"},
    {"div", divide, ROUNDED " approx full"},
    {"rcp", reciprocal, ROUNDED " approx"},
    {"sqrt", root, ROUNDED " approx"},
    {"rsqrt", reciprocal_root, "approx ftz"},
    {"sin", sine, "approx ftz"},
    {"cos", cosine, "approx ftz"},
    {"lg2", logarithm, "approx ftz"},
    {"ex2", power_of_two, "approx ftz"},
    {"tanh", hyperbolic_tangent, "approx"},
    {"neg", negate, "ftz"},
    {"abs", absolute, "ftz"},
    {"copysign", copy_sign, ""},
    {"min", minimum, "ftz NaN xorsign abs"},
    {"max", maximum, "ftz NaN xorsign abs"},
    {"testp", test_class, "finite infinite number notanumber normal subnormal"},
    {0},
};
