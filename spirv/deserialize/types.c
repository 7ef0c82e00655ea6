// Printing the values of constants, as their types say.
#include <stdio.h>

#include "spirv/deserialize/deserialize.h"
#include "spirv/serialize/serialize.h"
#include "support/ieee.h"

enum {
    SINGLE_DIGITS = 9, // with this many, any reader that rounds correctly gets the same single
    DOUBLE_DIGITS = 17,
    FLOAT_TEXT_SIZE = 48,
};

static double value_of_half(uint64_t bits) {
    spirv_float_format half = spirv_float_format_of(16);
    uint64_t exponent = number_low_bits(bits >> half.fraction_bits, half.exponent_bits);
    uint64_t significand = number_low_bits(bits, half.fraction_bits) | (exponent ? 1u << half.fraction_bits : 0);
    double magnitude = (double)(significand << MAX(exponent, 1)) / (1 << (half.bias + half.fraction_bits));
    return bits >> (half.exponent_bits + half.fraction_bits) ? -magnitude : magnitude;
}

// The value of a finite float, which a double holds exactly.
static double value_of(uint64_t bits, unsigned width) {
    if (width == 16)
        return value_of_half(bits);
    uint64_t wide = width == 32 ? ieee_widen_single((uint32_t)bits) : bits;
    double value;
    memcpy(&value, &wide, sizeof value);
    return value;
}

// As "%.*g", with a full stop in any locale, and never just an integer.
static slice format_decimal(double value, int digits, char text[FLOAT_TEXT_SIZE]) {
    snprintf(text, FLOAT_TEXT_SIZE, "%.*g", digits, value);
    char *end = text;
    bool is_integer = true;
    for (const char *p = text; *p; p++) {
        bool is_point = !ascii_is_digit(*p) && !strchr("+-e", *p);
        if (!is_point || is_integer)
            *end++ = is_point ? '.' : *p;
        is_integer &= !is_point && *p != 'e';
    }
    if (is_integer)
        end = (char *)memcpy(end, ".0", sizeof ".0") + strlen(".0");
    return slice_between(text, end);
}

// MIR gets no more digits than it takes to read the same bits back. spirv-as rounds in its own way, and may flush
// subnormal numbers, so it gets all the digits, or the bits.
static bool print_float(uint64_t bits, unsigned width, spirv_syntax syntax, buffer *out) {
    spirv_float_format format = spirv_float_format_of(width);
    uint64_t exponent = number_low_bits(bits >> format.fraction_bits, format.exponent_bits);
    bool is_subnormal = exponent == 0 && number_low_bits(bits, format.fraction_bits);
    if (exponent == number_low_bits(UINT64_MAX, format.exponent_bits) || (is_subnormal && syntax != SPIRV_SYNTAX_MIR))
        return false;

    int most = width == 64 ? DOUBLE_DIGITS : SINGLE_DIGITS;
    for (int digits = syntax == SPIRV_SYNTAX_MIR ? format.sure_digits : most;; digits++) {
        char room[FLOAT_TEXT_SIZE];
        slice text = format_decimal(value_of(bits, width), digits, room);
        uint64_t again;
        if (digits == most || (spirv_parse_float(text, width, &again) && again == bits)) {
            buffer_write(out, text);
            return true;
        }
    }
}

bool spirv_print_number(uint64_t bits, spirv_number_type type, spirv_syntax syntax, buffer *out) {
    if (type.is_float)
        return print_float(bits, type.bits, syntax, out);
    if (type.is_signed)
        buffer_signed(out, number_sign_extend(bits, type.bits));
    else
        buffer_unsigned(out, bits);
    return true;
}
