// Constants: how each type of operand reads one, and whether it has an inline code or needs the literal word.
#include "amdgpu/mc/internal.h"
#include "mc/object.h"
#include "support/ieee.h"
#include "support/number.h"

enum { INVERSE_TWO_PI = AMDGPU_CODE_INVERSE_TWO_PI - AMDGPU_CODE_HALF, INLINE_FLOAT_COUNT };
enum { BOTH_HALVES = 0x10001, WITH_SIGNS = AMDGPU_WITH_NEG | AMDGPU_WITH_ABS };

static const char too_wide[] = "the constant doesn't fit the 32 bits of a literal";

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
    [AMDGPU_B32] = {32, IEEE_SINGLE, false},        [AMDGPU_F32] = {32, IEEE_SINGLE, true},
    [AMDGPU_B64] = {64, IEEE_DOUBLE, false},        [AMDGPU_F64] = {64, IEEE_DOUBLE, true},
    [AMDGPU_B16] = {16, IEEE_SINGLE, false},        [AMDGPU_F16] = {16, IEEE_HALF, true},
    [AMDGPU_BF16] = {16, IEEE_BFLOAT, true},        [AMDGPU_V2B16] = {32, IEEE_SINGLE, false},
    [AMDGPU_V2F16] = {32, IEEE_HALF, true},         [AMDGPU_V2BF16] = {32, IEEE_BFLOAT, true},
    [AMDGPU_V2F32] = {32, IEEE_SINGLE, true},       [AMDGPU_F16_AS_BITS] = {32, IEEE_HALF, true},
    [AMDGPU_V2F16_SPLAT] = {32, IEEE_HALF, true},   [AMDGPU_I64] = {64, IEEE_DOUBLE, false},
    [AMDGPU_V2F16_LITERAL] = {32, IEEE_HALF, true},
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

int64_t amdgpu_literal_value(amdgpu_type type, uint32_t literal) {
    return type == AMDGPU_B16 || type == AMDGPU_I64 ? (int64_t)(int32_t)literal : (int64_t)literal;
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

// Whether a double rounds to the hardware's 1/2pi as a single.
static bool is_inverse_two_pi(uint64_t double_bits) {
    uint64_t single;
    return ieee_round(double_bits, IEEE_SINGLE, &single) && single == inline_floats[IEEE_SINGLE][INVERSE_TWO_PI];
}

static uint64_t with_signs(uint64_t bits, unsigned width, unsigned with) {
    uint64_t sign = (uint64_t)1 << (width - 1);
    bits = with & AMDGPU_WITH_ABS ? bits & ~sign : bits;
    return with & AMDGPU_WITH_NEG ? bits ^ sign : bits;
}

static bool is_written_integer(const mc_operand *value) {
    return value->kind == MC_OPERAND_INTEGER && !(value->flags & AMDGPU_AS_BITS);
}

static bool is_inline(const amdgpu_constant *constant, const mc_operand *value) {
    return constant->code != AMDGPU_CODE_LITERAL && !(value->flags & AMDGPU_WITH_LIT);
}

// A double's literal is its upper half, and an integer of 32 bits is taken as that half.
static const char *encode_double(const mc_operand *value, amdgpu_constant *constant) {
    if (value->flags & WITH_SIGNS && is_written_integer(value))
        return "neg and abs of an integer need the _e64 form here";
    uint64_t bits = with_signs((uint64_t)value->integer, 64, value->flags);
    unsigned as_integer = integer_code((int64_t)bits);
    if (is_written_integer(value) && mc_fits(value->integer, sizeof(uint32_t)))
        bits <<= 32;
    *constant = (amdgpu_constant){MIN(as_integer, float_code(IEEE_DOUBLE, bits)), (uint32_t)(bits >> 32)};
    bool is_cut = (uint32_t)bits && value->kind != MC_OPERAND_FLOAT; // one with a point gets an objection
    return is_cut && !is_inline(constant, value) ? too_wide : NULL;
}

// The hardware extends the literal.
static const char *encode_wide_integer(const mc_operand *value, amdgpu_constant *constant) {
    constant->code = MIN(integer_code(value->integer), float_code(IEEE_DOUBLE, (uint64_t)value->integer));
    constant->literal = (uint32_t)value->integer;
    if (is_inline(constant, value))
        return NULL;
    if (value->kind == MC_OPERAND_FLOAT)
        return "a 64-bit integer operand takes no float but the inline ones";
    return mc_fits(value->integer, sizeof(uint32_t)) ? NULL : too_wide;
}

static const char *round_to(ieee_format format, const mc_operand *value, uint64_t *bits) {
    if (!ieee_round(with_signs((uint64_t)value->integer, 64, value->flags), format, bits))
        return "the number is out of the range of the operand's type";
    // 1/2pi rounds up to a bfloat, but the hardware's is cut short.
    uint64_t cut_short = inline_floats[IEEE_BFLOAT][INVERSE_TWO_PI];
    if (format == IEEE_BFLOAT && *bits == cut_short + 1 && is_inverse_two_pi((uint64_t)value->integer))
        *bits = cut_short;
    return NULL;
}

// Its constant has 32 bits, of which the low half is read. MIR gives an inline float as all of them.
static const char *encode_short_integer(const mc_operand *value, amdgpu_constant *constant) {
    uint64_t bits = (uint64_t)value->integer;
    const char *fault = value->kind == MC_OPERAND_FLOAT ? round_to(IEEE_SINGLE, value, &bits) : NULL;
    unsigned as_float = float_code(IEEE_SINGLE, (uint32_t)bits);
    *constant = (amdgpu_constant){MIN(integer_code((int32_t)bits), as_float), (uint32_t)bits};
    if (value->kind == MC_OPERAND_FLOAT || mc_fits(value->integer, sizeof(uint16_t)))
        return fault;
    bool is_single = value->flags & AMDGPU_AS_BITS && mc_fits(value->integer, sizeof(uint32_t));
    return is_single && as_float != AMDGPU_CODE_LITERAL ? NULL : "the constant doesn't fit 16 bits";
}

static const char *encode_narrow(const struct reading *r, const mc_operand *value, amdgpu_constant *constant) {
    uint64_t bits = with_signs(number_low_bits((uint64_t)value->integer, r->width), r->width, value->flags);
    const char *fault = NULL;
    if (value->kind == MC_OPERAND_FLOAT)
        fault = round_to(r->format, value, &bits);
    else if (!mc_fits(value->integer, r->width / 8))
        fault = r->width == 16 ? "the constant doesn't fit 16 bits" : "the constant doesn't fit 32 bits";
    constant->code = MIN(integer_code(number_sign_extend(bits, r->width)), float_code(r->format, bits));
    constant->literal = (uint32_t)bits;
    return fault;
}

static const char *encode_as(const struct reading *r, const mc_operand *value, amdgpu_constant *constant) {
    if (value->flags & WITH_SIGNS && !r->is_float)
        return "an integer operand takes no neg or abs";
    if (r->width == 64)
        return r->is_float ? encode_double(value, constant) : encode_wide_integer(value, constant);
    return r->width == 16 && !r->is_float ? encode_short_integer(value, constant) : encode_narrow(r, value, constant);
}

// Only an encoding of one word has room for two more.
static bool takes_wide_literal(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode,
                               const amdgpu_operand *operand) {
    return amdgpu_has(subtarget, AMDGPU_WIDE_LITERALS) && readings[operand->type].width == 64 &&
           amdgpu_form_of(opcode)->word_count == 1;
}

// A literal of one word is for a double's upper half, and for an integer that is the same however it is extended. The
// constant of v_fmaak_f64 has two, and a source can only share that.
static const char *encode_wide(const amdgpu_opcode *opcode, const amdgpu_operand *operand, const mc_operand *value,
                               amdgpu_constant *constant) {
    bool is_double = operand->type == AMDGPU_F64, is_marked = value->flags & AMDGPU_WITH_LIT64;
    const char *fault = encode_as(&readings[operand->type], value, constant);
    if (fault && fault != too_wide)
        return fault;
    uint64_t bits = with_signs(value->bits, 64, value->flags);
    if (is_double && !is_marked && is_written_integer(value) && mc_fits(value->integer, sizeof(uint32_t)))
        bits <<= 32;
    bool has_code = is_inline(constant, value) && operand->field != AMDGPU_LITERAL;
    bool fits = is_double ? !(uint32_t)bits && !amdgpu_find_operand(opcode, AMDGPU_LITERAL) : bits <= INT32_MAX;
    if (is_marked || !(has_code || fits))
        *constant = (amdgpu_constant){AMDGPU_CODE_WIDE_LITERAL, bits};
    else if (!has_code)
        constant->code = AMDGPU_CODE_LITERAL;
    return NULL;
}

const char *amdgpu_encode_constant(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode,
                                   const amdgpu_operand *operand, const mc_operand *value, amdgpu_constant *constant) {
    amdgpu_type type = operand->type;
    bool may_be_wide = takes_wide_literal(subtarget, opcode, operand);
    *constant = (amdgpu_constant){may_be_wide ? AMDGPU_CODE_WIDE_LITERAL : AMDGPU_CODE_LITERAL, 0};
    if (value->kind == MC_OPERAND_EXPR)
        return NULL;
    if (UNLIKELY(may_be_wide))
        return encode_wide(opcode, operand, value, constant);
    if (UNLIKELY(value->flags & AMDGPU_WITH_LIT64))
        return "there is no room for a literal of 64 bits here";
    const char *fault = encode_as(&readings[type], value, constant);
    if (UNLIKELY(constant->code == AMDGPU_CODE_INVERSE_TWO_PI) && !amdgpu_has(subtarget, AMDGPU_INVERSE_TWO_PI)) {
        mc_operand as_literal = *value;
        as_literal.flags |= AMDGPU_WITH_LIT;
        fault = encode_as(&readings[type], &as_literal, constant);
        constant->code = AMDGPU_CODE_LITERAL;
    }
    if (fault)
        return fault;
    if (type == AMDGPU_F16_AS_BITS && value->kind != MC_OPERAND_FLOAT && constant->code >= AMDGPU_CODE_HALF)
        constant->code = AMDGPU_CODE_LITERAL;
    if (type == AMDGPU_V2F16_SPLAT && constant->code >= AMDGPU_CODE_HALF)
        constant->code = splat_code((uint32_t)constant->literal);
    if (value->flags & AMDGPU_WITH_LIT || type == AMDGPU_V2F16_LITERAL)
        constant->code = AMDGPU_CODE_LITERAL;
    return NULL;
}

const char *amdgpu_literal_objection(amdgpu_type type, const mc_operand *value, uint32_t literal) {
    if (type == AMDGPU_F64 && value->kind == MC_OPERAND_FLOAT && (uint32_t)value->bits)
        return "a literal holds only the upper half of a double, and this number needs more; load it into registers";
    if (type == AMDGPU_B16 && value->kind == MC_OPERAND_FLOAT)
        return "the operand is a 16-bit integer, and would get half of a float's 32 bits; write the bits that you mean";
    if (value->kind != MC_OPERAND_INTEGER || amdgpu_literal_value(type, literal) == value->integer)
        return NULL;
    if (type == AMDGPU_B64)
        return "the GPU extends a literal with zeros here, so it can't be negative; load it into registers";
    return type == AMDGPU_I64
               ? "the GPU extends a literal's sign here, so this one would be negative; load it into registers"
               : NULL;
}

bool amdgpu_is_literal(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode, const amdgpu_operand *operand,
                       const mc_operand *value) {
    amdgpu_constant constant;
    if (operand->kind != AMDGPU_VALUE || value->kind == MC_OPERAND_REGISTER || value->kind == MC_OPERAND_NONE)
        return false;
    return operand->field == AMDGPU_LITERAL || (!amdgpu_encode_constant(subtarget, opcode, operand, value, &constant) &&
                                                constant.code >= AMDGPU_CODE_WIDE_LITERAL);
}

bool amdgpu_can_wait_for_symbol(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode,
                                const amdgpu_operand *operand) {
    const struct reading *r = &readings[operand->type];
    return r->width == 32 || (r->width == 16 && !r->is_float) || takes_wide_literal(subtarget, opcode, operand);
}
