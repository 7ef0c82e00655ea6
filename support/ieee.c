// Reading decimal numbers, and converting between formats.
#include "support/ieee.h"

#include <stdlib.h>

#include "support/compiler.h"
#include "support/number.h"
#include "support/text/scan.h"

enum {
    DOUBLE_FRACTION_BITS = 52,
    DOUBLE_EXPONENT_MAX = 0x7FF,
    DOUBLE_BIAS = 1023,
    SINGLE_FRACTION_BITS = 23,
    EXACT_DIGITS = 15,       // every integer this long is a double
    EXACT_POWER_OF_TEN = 22, // and so is every power of ten up to this
    MOST_DIGITS = 1100,      // more than any double takes when written out in full
    LARGEST_EXPONENT = 99999,
};

static const int fraction_widths[] = {
    [IEEE_HALF] = 10, [IEEE_BFLOAT] = 7, [IEEE_SINGLE] = SINGLE_FRACTION_BITS, [IEEE_DOUBLE] = DOUBLE_FRACTION_BITS};

static uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static double scale_exactly(uint64_t integer, int exponent) {
    static const double powers[EXACT_POWER_OF_TEN + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                          1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                          1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    double power = powers[abs(exponent)];
    return exponent < 0 ? (double)integer / power : (double)integer * power;
}

// `digits` has room for an exponent after it. If they are few, `integer` is their value.
static double scale(char *digits, size_t count, uint64_t integer, int exponent) {
    if (count <= EXACT_DIGITS && abs(exponent) <= EXACT_POWER_OF_TEN)
        return scale_exactly(integer, exponent);
    // With no decimal point in its text, strtod is the same in every locale.
    digits[count] = 'e';
    *number_write_signed(digits + count + 1, exponent) = '\0';
    return strtod(digits, NULL);
}

static bool take_sign(slice *text) {
    bool is_negative = slice_starts(*text, "-");
    *text = slice_drop(*text, is_negative || slice_starts(*text, "+"));
    return is_negative;
}

bool ieee_parse_decimal(slice text, uint64_t *double_bits) {
    char digits[MOST_DIGITS + NUMBER_MAX_LENGTH + 2];
    size_t count = 0, point = SIZE_MAX;
    uint64_t integer = 0;
    bool is_negative = take_sign(&text);
    const char *p = text.data, *end = slice_end(text);
    for (; p != end; p++) {
        if (ascii_is_digit(*p) && count < MOST_DIGITS) {
            integer = integer * 10 + (uint64_t)(*p - '0');
            digits[count++] = *p;
        } else if (*p == '.' && point == SIZE_MAX) {
            point = count;
        } else {
            break;
        }
    }
    int exponent = point < count ? -(int)(count - point) : 0;
    text = slice_between(p, end);
    if (text.size && ascii_lower(*p) != 'e')
        return false;
    if (text.size) {
        text = slice_drop(text, 1);
        int sign = take_sign(&text) ? -1 : 1;
        uint64_t magnitude;
        if (!number_parse(text, 10, &magnitude))
            return false;
        exponent += sign * (int)MIN(magnitude, LARGEST_EXPONENT);
    }
    if (count == 0)
        return false;
    *double_bits = bits_of(scale(digits, count, integer, exponent)) | (uint64_t)is_negative << 63;
    return true;
}

// As in "-1.500000e+03". Gives the end, or NULL for another form or a far exponent.
static NOINLINE const char *parse_scientific(const char *text, uint64_t *double_bits) {
    static const char lowest[SCAN_WIDTH] = "0.000000e+00", highest[SCAN_WIDTH + 1] = "9.999999e-99\xFF\xFF\xFF\xFF";
    enum { FRACTION = 2, FRACTION_DIGITS = 6, SIGN = 9, SIZE = 12 };
    bool is_negative = *text == '-';
    const char *p = text + is_negative;
    scan_bytes bytes = scan_load(p);
    // Each byte has a range. That of the exponent's sign takes in the comma, which lies between '+' and '-'.
    if (!scan_all((bytes >= scan_load(lowest)) & (bytes <= scan_load(highest))) || p[SIGN] == ',')
        return NULL;
    int integer = p[0] - '0', exponent = (p[SIGN + 1] - '0') * 10 + (p[SIGN + 2] - '0');
    for (int i = FRACTION; i < FRACTION + FRACTION_DIGITS; i++)
        integer = integer * 10 + (p[i] - '0');
    exponent = (p[SIGN] == '-' ? -exponent : exponent) - FRACTION_DIGITS;
    if (abs(exponent) > EXACT_POWER_OF_TEN)
        return NULL;
    *double_bits = bits_of(scale_exactly((uint64_t)integer, exponent)) | (uint64_t)is_negative << 63;
    return p + SIZE;
}

static ALWAYS_INLINE bool narrow(uint64_t double_bits, ieee_format format, uint64_t *bits) {
    int width = (int)ieee_width(format), fraction_bits = fraction_widths[format];
    int exponent_max = (1 << (width - 1 - fraction_bits)) - 1;

    uint64_t fraction = number_low_bits(double_bits, DOUBLE_FRACTION_BITS);
    int exponent = (int)(double_bits >> DOUBLE_FRACTION_BITS & DOUBLE_EXPONENT_MAX);
    int shift = DOUBLE_FRACTION_BITS - fraction_bits;
    if (exponent == DOUBLE_EXPONENT_MAX) {
        exponent = exponent_max;
    } else if (format != IEEE_DOUBLE && (exponent || fraction)) {
        exponent += exponent_max / 2 - DOUBLE_BIAS;
        if (exponent >= exponent_max || exponent < -fraction_bits)
            return false;
        if (exponent <= 0) { // a subnormal: the leading one becomes part of the fraction
            fraction |= (uint64_t)1 << DOUBLE_FRACTION_BITS;
            shift += 1 - exponent;
            exponent = 0;
        }
    }
    *bits = double_bits >> 63 << (width - 1) | (uint64_t)exponent << fraction_bits | fraction >> shift;
    return number_low_bits(fraction, (unsigned)shift) == 0;
}

// Singles are so common that they have a copy of their own, in which the widths are constants.
bool ieee_narrow(uint64_t double_bits, ieee_format format, uint64_t *bits) {
    return format == IEEE_SINGLE ? narrow(double_bits, IEEE_SINGLE, bits) : narrow(double_bits, format, bits);
}

const char *ieee_parse_printed(const char *text, ieee_format format, uint64_t *bits) {
    enum { PREFIX = sizeof "0x" - 1, DIGITS = 16 };
    const char *end = text + PREFIX + DIGITS;
    uint64_t wide;
    if (memcmp(text, "0x", PREFIX) != 0 || !number_parse_sixteen_hex(text + PREFIX, &wide))
        end = parse_scientific(text, &wide);
    if (!end)
        return NULL;
    *bits = wide;
    return format == IEEE_DOUBLE || ieee_narrow(wide, format, bits) ? end : NULL;
}

// To nearest even.
static uint64_t shift_rounding(uint64_t value, int shift) {
    uint64_t half = (uint64_t)1 << (shift - 1), is_odd = value >> shift & 1;
    return (value + half - 1 + is_odd) >> shift;
}

bool ieee_round(uint64_t double_bits, ieee_format format, uint64_t *bits) {
    if (ieee_narrow(double_bits, format, bits))
        return true;
    int width = (int)ieee_width(format), fraction_bits = fraction_widths[format];
    int exponent_max = (1 << (width - 1 - fraction_bits)) - 1;
    uint64_t least_normal = (uint64_t)1 << fraction_bits, infinity = (uint64_t)exponent_max << fraction_bits;
    int exponent = (int)(double_bits >> DOUBLE_FRACTION_BITS & DOUBLE_EXPONENT_MAX);
    if (exponent == DOUBLE_EXPONENT_MAX) { // a NaN whose payload is cut short becomes quiet
        *bits |= least_normal / 2;
        return true;
    }
    exponent += exponent_max / 2 - DOUBLE_BIAS;
    uint64_t significand = number_low_bits(double_bits, DOUBLE_FRACTION_BITS) | (uint64_t)1 << DOUBLE_FRACTION_BITS;
    int shift = DOUBLE_FRACTION_BITS - fraction_bits + MAX(1 - exponent, 0);
    // The leading one adds itself to the exponent, and so does a carry out of the fraction.
    uint64_t magnitude = (uint64_t)MAX(exponent - 1, 0) * least_normal + shift_rounding(significand, MIN(shift, 63));
    *bits = double_bits >> 63 << (width - 1) | MIN(magnitude, infinity);
    return magnitude >= least_normal && magnitude < infinity;
}

uint64_t ieee_widen_single(uint32_t bits) {
    const uint32_t exponent_mask = 0xFFu << SINGLE_FRACTION_BITS;
    if ((bits & exponent_mask) != exponent_mask) {
        float value;
        memcpy(&value, &bits, sizeof value);
        return bits_of(value);
    }
    // The hardware's conversion would make a signalling NaN quiet.
    return (uint64_t)(bits >> 31) << 63 | (uint64_t)DOUBLE_EXPONENT_MAX << DOUBLE_FRACTION_BITS |
           number_low_bits(bits, SINGLE_FRACTION_BITS) << (DOUBLE_FRACTION_BITS - SINGLE_FRACTION_BITS);
}
