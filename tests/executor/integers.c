// Integer arithmetic. Operands arrive extended to 128 bits, and a register keeps the low bits of its result.
#include "machine.h"

static i128 saturated(const Instruction *in, i128 value) {
    return !HAS(in, sat) ? value : value > INT32_MAX ? INT32_MAX : value < INT32_MIN ? INT32_MIN : value;
}

static i128 lane_of(const Instruction *in, u128 packed, int lane) {
    return extend(packed >> lane * in->type.bits, (Type){in->type.kind, in->type.bits, 1});
}

#define LANEWISE(name, expression)                                                                                     \
    static void name(Thread *t, const Instruction *in) {                                                               \
        u128 result = 0;                                                                                               \
        for (int lane = 0; lane < in->type.lanes; lane++) {                                                            \
            i128 a = lane_of(in, SOURCE(1), lane), b = lane_of(in, SOURCE(2), lane), value = expression;               \
            if (HAS(in, relu) && value < 0)                                                                            \
                value = 0;                                                                                             \
            result |= (value & low_bits(in->type.bits)) << lane * in->type.bits;                                       \
        }                                                                                                              \
        RESULT(result);                                                                                                \
    }

LANEWISE(plain_add, saturated(in, a + b))
LANEWISE(plain_subtract, saturated(in, a - b))
LANEWISE(minimum, a < b ? a : b)
LANEWISE(maximum, a > b ? a : b)
LANEWISE(divide, b ? a / b : (i128)garbage())
LANEWISE(take_remainder, b ? a % b : (i128)garbage())

// A subtraction adds the complement, so it sets the flag when it does not borrow. The manual says the opposite, which
// matters only where additions and subtractions share a chain; this is what ptxas does.
static void carrying(Thread *t, const Instruction *in, u128 a, u128 b, bool carry) {
    u128 mask = low_bits(in->type.bits), sum = (a & mask) + (b & mask) + carry;
    if (HAS(in, cc))
        t->carry = sum >> in->type.bits & 1;
    RESULT(sum);
}

static void add(Thread *t, const Instruction *in) {
    if (HAS(in, cc))
        carrying(t, in, SOURCE(1), SOURCE(2), false);
    else
        plain_add(t, in);
}

static void subtract(Thread *t, const Instruction *in) {
    if (HAS(in, cc))
        carrying(t, in, SOURCE(1), ~SOURCE(2), true);
    else
        plain_subtract(t, in);
}

static void add_carry(Thread *t, const Instruction *in) {
    carrying(t, in, SOURCE(1), SOURCE(2), t->carry);
}
static void subtract_borrow(Thread *t, const Instruction *in) {
    carrying(t, in, SOURCE(1), ~SOURCE(2), t->carry);
}

static i128 product(Thread *t, const Instruction *in) {
    i128 whole = (u128)SOURCE(1) * (u128)SOURCE(2);
    return HAS(in, hi) ? whole >> in->type.bits : whole;
}

static void multiply(Thread *t, const Instruction *in) {
    RESULT(product(t, in));
}

static void multiply_add(Thread *t, const Instruction *in) {
    if (HAS(in, cc))
        carrying(t, in, product(t, in), SOURCE(3), false);
    else
        RESULT(saturated(in, (u128)product(t, in) + (HAS(in, wide) ? get_bits(t, &in->operands[3]) : (u128)SOURCE(3))));
}

static void multiply_add_carry(Thread *t, const Instruction *in) {
    carrying(t, in, product(t, in), SOURCE(3), t->carry);
}

static void multiply_24(Thread *t, const Instruction *in) {
    Type narrow = {in->type.kind, 24, 1};
    i128 whole = extend(SOURCE(1), narrow) * extend(SOURCE(2), narrow);
    RESULT(saturated(in, extend(HAS(in, hi) ? whole >> 16 : whole, in->type) + (in->count > 3 ? SOURCE(3) : 0)));
}

static void negate(Thread *t, const Instruction *in) {
    RESULT(-SOURCE(1));
}
static void absolute(Thread *t, const Instruction *in) {
    RESULT(SOURCE(1) < 0 ? -SOURCE(1) : SOURCE(1));
}

static void add_difference(Thread *t, const Instruction *in) {
    i128 a = SOURCE(1), b = SOURCE(2);
    RESULT(SOURCE(3) + (a < b ? b - a : a - b));
}

static void dot_product(Thread *t, const Instruction *in, int terms) {
    Type left = {in->type.kind, 32 / terms, 1}, right = {in->source_type.kind, 8, 1};
    i128 sum = WORD(3);
    for (int n = 0; n < terms; n++)
        sum += extend(WORD(1) >> n * left.bits, left) * extend(WORD(2) >> (n + 2 * HAS(in, hi)) * 8, right);
    RESULT(sum);
}

static void dot_product_of_4(Thread *t, const Instruction *in) {
    dot_product(t, in, 4);
}
static void dot_product_of_2(Thread *t, const Instruction *in) {
    dot_product(t, in, 2);
}

const Opcode integer_opcodes[] = {
    {"add", add, "sat cc"},
    {"sub", subtract, "sat cc"},
    {"addc", add_carry, "cc"},
    {"subc", subtract_borrow, "cc"},
    {"mul", multiply, "lo hi wide"},
    {"mad", multiply_add, "lo hi wide sat cc"},
    {"madc", multiply_add_carry, "lo hi cc"},
    {"mul24", multiply_24, "lo hi"},
    {"mad24", multiply_24, "lo hi sat"},
    {"div", divide, ""},
    {"rem", take_remainder, ""},
    {"neg", negate, ""},
    {"abs", absolute, ""},
    {"min", minimum, "relu"},
    {"max", maximum, "relu"},
    {"sad", add_difference, ""},
    {"dp4a", dot_product_of_4, ""},
    {"dp2a", dot_product_of_2, "lo hi"},
    {0},
};
