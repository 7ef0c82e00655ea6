// Reading the values of constants, as their types say.
#include <stdio.h>

#include "spirv/serialize/serialize.h"
#include "support/ieee.h"

spirv_float_format spirv_float_format_of(unsigned width) {
    if (width == 16)
        return (spirv_float_format){.exponent_bits = 5, .fraction_bits = 10, .bias = 15, .sure_digits = 3};
    if (width == 32)
        return (spirv_float_format){.exponent_bits = 8, .fraction_bits = 23, .bias = 127, .sure_digits = 6};
    return (spirv_float_format){.exponent_bits = 11, .fraction_bits = 52, .bias = 1023, .sure_digits = 15};
}

// The next digit of a decimal number, or after the last, zeros for ever.
static char take_digit(slice *number) {
    while (number->size && ascii_lower(number->data[0]) != 'e') {
        char c = number->data[0];
        *number = slice_drop(*number, 1);
        if (ascii_is_digit(c))
            return c;
    }
    return '0';
}

// As strcmp, for the magnitude of a decimal number and the double nearest to that, which lies halfway between two
// narrower floats. No such double is a power of ten, so the two have their first digits in the same place.
static int compare_with_halfway(slice decimal, uint64_t halfway_bits) {
    enum { EXACT_DIGITS = 120 }; // more than any of those doubles has
    char room[2 * EXACT_DIGITS];
    double value;
    memcpy(&value, &halfway_bits, sizeof value);
    slice halfway = {room, (size_t)snprintf(room, sizeof room, "%.*e", EXACT_DIGITS, value)};
    while (!ascii_is_digit(decimal.data[0]) || decimal.data[0] == '0')
        decimal = slice_drop(decimal, 1);

    int order = 0;
    for (size_t left = MAX(decimal.size, halfway.size); left && order == 0; left--)
        order = take_digit(&decimal) - take_digit(&halfway);
    return order;
}

// Rounds a decimal number, whose magnitude is nearest to the double `bits`, to a narrower format, with ties to even.
// One that is too large comes out at or above the format's infinity.
static uint64_t round_magnitude(slice decimal, uint64_t bits, spirv_float_format to) {
    spirv_float_format from = spirv_float_format_of(64);
    int exponent = (int)(bits >> from.fraction_bits) - from.bias + to.bias;
    unsigned dropped = from.fraction_bits - to.fraction_bits + (unsigned)MAX(1 - exponent, 0);
    if (dropped > from.fraction_bits + 1)
        return 0;
    uint64_t significand = number_low_bits(bits, from.fraction_bits) | (uint64_t)1 << from.fraction_bits;
    uint64_t kept = significand >> dropped, rest = number_low_bits(significand, dropped);
    uint64_t half = ((uint64_t)1 << dropped) / 2;
    // A tie may come only of the rounding to a double.
    int side = rest == half ? compare_with_halfway(decimal, bits) : rest > half ? 1 : -1;
    kept += side > 0 || (side == 0 && kept % 2);
    // The leading 1 of a normal number, and any carry from rounding, add themselves to the exponent.
    return ((uint64_t)MAX(exponent - 1, 0) << to.fraction_bits) + kept;
}

bool spirv_parse_float(slice text, unsigned width, uint64_t *bits) {
    spirv_float_format format = spirv_float_format_of(width);
    uint64_t wide;
    if (!ieee_parse_decimal(text, &wide))
        return false;
    uint64_t sign = wide >> 63, magnitude = number_low_bits(wide, 63);
    if (width < 64)
        magnitude = round_magnitude(text, magnitude, format);
    *bits = sign << (width - 1) | magnitude;
    return magnitude >> format.fraction_bits < number_low_bits(UINT64_MAX, format.exponent_bits);
}

bool spirv_parse_unsigned(slice text, uint64_t *value) {
    return slice_starts(text, "0x") ? number_parse(slice_drop(text, 2), 16, value) : number_parse(text, 10, value);
}

// Hexadecimal gives the bits, so it may fill the sign bit too.
static bool parse_integer(slice token, spirv_number_type type, uint64_t *bits) {
    bool is_negative = slice_starts(token, "-");
    uint64_t largest = number_low_bits(UINT64_MAX, type.bits);
    if (is_negative)
        largest = type.is_signed ? largest / 2 + 1 : 0;
    else if (type.is_signed && !slice_starts(token, "0x"))
        largest /= 2;
    if (!spirv_parse_unsigned(slice_drop(token, is_negative), bits) || *bits > largest)
        return false;
    *bits = is_negative ? -*bits : *bits;
    return true;
}

uint64_t spirv_read_number(slice token, spirv_number_type type, diag *d) {
    uint64_t bits;
    bool is_decimal_float = type.is_float && !slice_starts(token, "0x");
    if (is_decimal_float ? spirv_parse_float(token, type.bits, &bits) : parse_integer(token, type, &bits))
        return spirv_extend(bits, type);
    if (type.is_float)
        diag_fail(d, token, "expected a %u-bit float: a finite decimal number, or its bits after '0x'", type.bits);
    diag_fail(d, token, "expected %s integer of %u bits", type.is_signed ? "a signed" : "an unsigned", type.bits);
}
