// Constants: how each type of operand reads one, and whether it has an inline code or needs the literal word.
#include "amdgpu/isa/internal.h"
#include "mc/object.h"
#include "support/ieee.h"
#include "support/number.h"

enum { BOTH_HALVES = 0x10001, INLINE_FLOAT_COUNT = AMDGPU_CODE_INVERSE_TWO_PI - AMDGPU_CODE_HALF + 1 };

static const uint64_t inline_floats[][INLINE_FLOAT_COUNT] = {
    [IEEE_HALF] = {0x3800, 0xb800, 0x3c00, 0xbc00, 0x4000, 0xc000, 0x4400, 0xc400, 0x3118},
    [IEEE_BFLOAT] = {0x3f00, 0xbf00, 0x3f80, 0xbf80, 0x4000, 0xc000, 0x4080, 0xc080, 0x3e22},
    [IEEE_SINGLE] = {0x3f000000, 0xbf000000, 0x3f800000, 0xbf800000, 0x40000000, 0xc0000000, 0x40800000, 0xc0800000,
                     0x3e22f983},
    [IEEE_DOUBLE] = {0x3fe0000000000000, 0xbfe0000000000000, 0x3ff0000000000000, 0xbff0000000000000, 0x4000000000000000,
                     0xc000000000000000, 0x4010000000000000, 0xc010000000000000, 0x3fc45f306dc9c882},
};

// A 16-bit integer operand reads the inline floats as singles. A packed operand's constant is one dword.
static const struct reading {
    uint8_t width, format;
    bool is_float;
} readings[] = {
    [AMDGPU_B32] = {32, IEEE_SINGLE, false},      [AMDGPU_F32] = {32, IEEE_SINGLE, true},
    [AMDGPU_B64] = {64, IEEE_DOUBLE, false},      [AMDGPU_F64] = {64, IEEE_DOUBLE, true},
    [AMDGPU_B16] = {16, IEEE_SINGLE, false},      [AMDGPU_F16] = {16, IEEE_HALF, true},
    [AMDGPU_BF16] = {16, IEEE_BFLOAT, true},      [AMDGPU_V2B16] = {32, IEEE_SINGLE, false},
    [AMDGPU_V2F16] = {32, IEEE_HALF, true},       [AMDGPU_V2BF16] = {32, IEEE_BFLOAT, true},
    [AMDGPU_V2F32] = {32, IEEE_SINGLE, true},     [AMDGPU_F16_AS_BITS] = {32, IEEE_HALF, true},
    [AMDGPU_V2F16_SPLAT] = {32, IEEE_HALF, true},
};

bool amdgpu_inline_value(amdgpu_type type, unsigned code, int64_t *bits) {
    if (code >= AMDGPU_CODE_ZERO && code <= AMDGPU_CODE_MINUS_SIXTEEN)
        *bits = code < AMDGPU_CODE_MINUS_ONE ? (int)code - AMDGPU_CODE_ZERO : AMDGPU_CODE_MINUS_ONE - 1 - (int)code;
    else if (code >= AMDGPU_CODE_HALF && code <= AMDGPU_CODE_INVERSE_TWO_PI)
        *bits = (int64_t)inline_floats[readings[type].format][code - AMDGPU_CODE_HALF] *
                (type == AMDGPU_V2F16_SPLAT ? BOTH_HALVES : 1);
    else
        return false;
    return true;
}

static unsigned integer_code(int64_t value) {
    if (value < AMDGPU_LEAST_INLINE || value > AMDGPU_GREATEST_INLINE)
        return AMDGPU_CODE_LITERAL;
    return (unsigned)(value >= 0 ? AMDGPU_CODE_ZERO + value : AMDGPU_CODE_MINUS_ONE - 1 - value);
}

static unsigned float_code(ieee_format format, uint64_t bits) {
    for (unsigned i = 0; i < INLINE_FLOAT_COUNT; i++)
        if (inline_floats[format][i] == bits)
            return AMDGPU_CODE_HALF + i;
    return AMDGPU_CODE_LITERAL;
}

static unsigned splat_code(uint32_t bits) {
    uint16_t half = (uint16_t)bits;
    if (bits != (uint32_t)half * BOTH_HALVES)
        return AMDGPU_CODE_LITERAL;
    return MIN(integer_code((int16_t)half), float_code(IEEE_HALF, half));
}

// To nearest even. False if the value is too large, or so small that it loses digits.
static bool round_double(uint64_t bits, ieee_format format, uint64_t *rounded) {
    enum { FRACTION_BITS = 52, BIAS = 1023, EXPONENT_MASK = 0x7ff };
    if (ieee_narrow(bits, format, rounded))
        return true;
    int fraction_bits = format == IEEE_SINGLE ? 23 : format == IEEE_HALF ? 10 : 7;
    int bias = format == IEEE_HALF ? 15 : 127;
    uint64_t unit = (uint64_t)1 << (FRACTION_BITS - fraction_bits);
    uint64_t nearest = (bits + unit / 2 - 1 + (bits / unit & 1)) & -unit;
    int exponent = (int)(nearest >> FRACTION_BITS & EXPONENT_MASK) - BIAS;
    return exponent > -bias && exponent <= bias && ieee_narrow(nearest, format, rounded);
}

static uint64_t with_signs(uint64_t bits, unsigned width, unsigned with) {
    uint64_t sign = (uint64_t)1 << (width - 1);
    bits = with & AMDGPU_WITH_ABS ? bits & ~sign : bits;
    return with & AMDGPU_WITH_NEG ? bits ^ sign : bits;
}

// A double's literal is its upper half. An integer's is extended by the hardware.
static const char *encode_wide(const struct reading *r, const amdgpu_value *value, amdgpu_constant *constant) {
    int64_t bits = value->bits;
    if (value->with & (AMDGPU_WITH_NEG | AMDGPU_WITH_ABS)) {
        if (value->kind == AMDGPU_IS_INTEGER)
            return "neg and abs of an integer need the _e64 form here";
        bits = (int64_t)with_signs((uint64_t)bits, 64, value->with);
    }
    constant->code = MIN(integer_code(bits), float_code(IEEE_DOUBLE, (uint64_t)bits));
    bool is_whole = r->is_float && (value->kind != AMDGPU_IS_INTEGER || !mc_fits(bits, sizeof(uint32_t)));
    constant->literal = (uint32_t)((uint64_t)bits >> (is_whole ? 32 : 0));
    if (constant->code == AMDGPU_CODE_LITERAL && r->is_float && !is_whole)
        constant->code = float_code(IEEE_DOUBLE, (uint64_t)constant->literal << 32);
    if (constant->code != AMDGPU_CODE_LITERAL && !(value->with & AMDGPU_WITH_LIT))
        return NULL;
    if (!r->is_float && value->kind == AMDGPU_IS_DOUBLE)
        return "a 64-bit integer operand takes no float but the inline ones";
    if (is_whole ? value->kind != AMDGPU_IS_DOUBLE && (uint32_t)bits : !mc_fits(bits, sizeof(uint32_t)))
        return "the constant doesn't fit the 32 bits of a literal";
    return NULL;
}

static const char *encode_narrow(const struct reading *r, const amdgpu_value *value, amdgpu_constant *constant) {
    uint64_t bits = (uint64_t)value->bits;
    bool is_short_integer = r->width == 16 && !r->is_float;
    if (value->kind == AMDGPU_IS_DOUBLE) {
        if (!round_double(with_signs(bits, 64, value->with), r->format, &bits))
            return "the number is out of the range of the operand's type";
        // 1/2pi rounds up to a bfloat, but the hardware's is cut short.
        if (r->format == IEEE_BFLOAT && bits == inline_floats[IEEE_BFLOAT][INLINE_FLOAT_COUNT - 1] + 1 &&
            ieee_round_to_single((uint64_t)value->bits) == inline_floats[IEEE_SINGLE][INLINE_FLOAT_COUNT - 1])
            bits--;
    } else if (mc_fits(value->bits, r->width / 8)) {
        bits = with_signs(number_low_bits(bits, r->width), r->width, value->with);
    } else if (!is_short_integer || value->kind != AMDGPU_IS_BITS || !mc_fits(value->bits, sizeof(uint32_t)) ||
               float_code(IEEE_SINGLE, (uint32_t)bits) == AMDGPU_CODE_LITERAL) {
        return r->width == 16 ? "the constant doesn't fit 16 bits" : "the constant doesn't fit 32 bits";
    }
    int64_t integer = is_short_integer ? (value->kind == AMDGPU_IS_DOUBLE ? (int32_t)bits : (int32_t)value->bits)
                                       : number_sign_extend(bits, r->width);
    constant->code = MIN(integer_code(integer), float_code(r->format, (uint32_t)bits));
    constant->literal = (uint32_t)(is_short_integer ? (uint64_t)integer : bits);
    return NULL;
}

const char *amdgpu_encode_constant(amdgpu_type type, const amdgpu_value *value, amdgpu_constant *constant) {
    const struct reading *r = &readings[type];
    if (value->with & (AMDGPU_WITH_NEG | AMDGPU_WITH_ABS) && !r->is_float)
        return "an integer operand takes no neg or abs";
    const char *fault = r->width == 64 ? encode_wide(r, value, constant) : encode_narrow(r, value, constant);
    if (type == AMDGPU_F16_AS_BITS && value->kind != AMDGPU_IS_DOUBLE && constant->code >= AMDGPU_CODE_HALF)
        constant->code = AMDGPU_CODE_LITERAL;
    if (type == AMDGPU_V2F16_SPLAT && constant->code >= AMDGPU_CODE_HALF)
        constant->code = splat_code(constant->literal);
    if (value->with & AMDGPU_WITH_LIT)
        constant->code = AMDGPU_CODE_LITERAL;
    return fault;
}
