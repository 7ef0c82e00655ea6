// Integers and floats as assembly spells them.
#include <stdio.h>
#include <stdlib.h>

#include "mc/asm/state.h"
#include "support/ieee.h"

enum {
    MOST_FLOAT_DIGITS = 1100, // more than any double takes when written out in full
    MOST_EXPONENT = 100000,
    BITS_OF_HEX_DIGIT = 4,
};

static bool is_hexadecimal(const char *p) {
    return p[0] == '0' && ascii_lower(p[1]) == 'x';
}

static bool is_digit_in(char c, unsigned base) {
    return (unsigned)ascii_hex_value(c) < base;
}

static const char *skip_digits(const char *p, unsigned base) {
    while (is_digit_in(*p, base))
        p++;
    return p;
}

bool mc_starts_float(const char *p) {
    if (is_hexadecimal(p)) {
        p = skip_digits(p + 2, 16);
        return *p == '.' || ascii_lower(*p) == 'p';
    }
    const char *end = ascii_skip(p, ASCII_DIGIT);
    if (end > p)
        return *end == '.' || ascii_lower(*end) == 'e';
    // ".5" is a number, and ".5x" a name.
    end = *p == '.' ? ascii_skip(p + 1, ASCII_DIGIT) : p;
    return end > p + 1 && (!ascii_is(*end, MC_NAME_CHARACTERS) || ascii_lower(*end) == 'e');
}

static COLD _Noreturn void fail_number(mc_assembler *as, const char *start, const char *reason) {
    slice text = slice_between(start, ascii_skip(start, MC_NAME_CHARACTERS));
    mc_fail(&as->parser, text, "'%.*s' %s", DIAG_ARG(text), reason);
}

static long parse_exponent(mc_assembler *as, const char *start) {
    const char *p = as->parser.p + 1;
    long sign = *p == '-' ? -1 : 1, exponent = 0;
    p += *p == '-' || *p == '+';
    if (!ascii_is_digit(*p))
        fail_number(as, start, "has no digits in its exponent");
    for (; ascii_is_digit(*p); p++)
        exponent = MIN(exponent * 10 + (*p - '0'), MOST_EXPONENT);
    as->parser.p = p;
    return sign * exponent;
}

static uint64_t convert(const char *text, unsigned size) {
    if (size == sizeof(float)) {
        union {
            float value;
            uint32_t bits;
        } single = {strtof(text, NULL)};
        return single.bits;
    }
    union {
        double value;
        uint64_t bits;
    } wide = {strtod(text, NULL)};
    return wide.bits;
}

static uint64_t parse_named_float(mc_assembler *as, unsigned size) {
    const char *start = as->parser.p;
    slice name = mc_accept_name(&as->parser);
    if (mc_is_spelled(name, "inf") || mc_is_spelled(name, "infinity"))
        return convert("inf", size);
    if (mc_is_spelled(name, "nan"))
        return number_low_bits(UINT64_MAX, 8 * size - 1); // as llvm-mc has it
    as->parser.p = start;
    mc_fail_expected(&as->parser, "a number");
}

uint64_t mc_parse_float(mc_assembler *as, unsigned size) {
    const char *start = as->parser.p;
    if (!ascii_is_digit(*start) && !mc_starts_float(start))
        return parse_named_float(as, size);
    bool is_hex = is_hexadecimal(start);
    unsigned base = is_hex ? 16 : 10;
    const char *point = skip_digits(is_hex ? start + 2 : start, base);
    const char *fraction = point + (*point == '.'), *end = skip_digits(fraction, base);
    if (end - start > MOST_FLOAT_DIGITS)
        fail_number(as, start, "has too many digits");

    as->parser.p = end;
    long exponent = 0;
    if (ascii_lower(*end) == (is_hex ? 'p' : 'e'))
        exponent = parse_exponent(as, start);
    else if (is_hex)
        fail_number(as, start, "needs an exponent to be a float, as in 0x1.8p3");
    if (ascii_is(*as->parser.p, MC_NAME_CHARACTERS))
        fail_number(as, start, "is not a number");

    uint64_t bits;
    if (size == sizeof(double) && ieee_parse_decimal(mc_since(as, start), &bits))
        return bits;
    // The C library gets the digits with no point, since the locale decides what a point is.
    char text[MOST_FLOAT_DIGITS + NUMBER_MAX_LENGTH];
    exponent -= (end - fraction) * (is_hex ? BITS_OF_HEX_DIGIT : 1);
    snprintf(text, sizeof text, "%.*s%.*s%c%ld", (int)(point - start), start, (int)(end - fraction), fraction,
             is_hex ? 'p' : 'e', exponent);
    return convert(text, size);
}

bool mc_accept_float(mc_parser *parser, uint64_t *bits) {
    mc_skip_blanks(parser);
    if (!mc_starts_float(parser->p))
        return false;
    *bits = mc_parse_float(mc_assembler_of(parser), sizeof(double));
    return true;
}

// Multiplies by the base and adds a digit, a half word at a time. False if that overflows both words.
static bool shift_in(uint64_t *low, uint64_t *high, unsigned base, unsigned digit) {
    uint64_t bottom = (*low & UINT32_MAX) * base + digit, top = (*low >> 32) * base + (bottom >> 32);
    *low = top << 32 | (bottom & UINT32_MAX);
    return !__builtin_mul_overflow(*high, base, high) && !__builtin_add_overflow(*high, top >> 32, high);
}

// C's suffixes mean nothing here.
static const char *skip_suffix(const char *p) {
    p += ascii_lower(*p) == 'u';
    p += ascii_lower(*p) == 'l';
    return p + (ascii_lower(*p) == 'l');
}

uint64_t mc_parse_integer(mc_assembler *as, uint64_t *high) {
    const char *start = as->parser.p, *digits = start;
    unsigned base = *start == '0' ? 8 : 10;
    if (*start == '0' && (is_hexadecimal(start) || ascii_lower(start[1]) == 'b')) {
        base = is_hexadecimal(start) ? 16 : 2;
        digits += 2;
    }
    uint64_t low = 0, upper = 0;
    bool fits = true;
    const char *p = digits;
    for (; is_digit_in(*p, base); p++)
        fits &= shift_in(&low, &upper, base, (unsigned)ascii_hex_value(*p));
    as->parser.p = skip_suffix(p);
    if (p == digits || ascii_is(*as->parser.p, MC_NAME_CHARACTERS))
        fail_number(as, start, base == 8 && ascii_is_digit(*p) ? "starts with 0 but is not octal" : "is not a number");
    if (!fits || (upper && !high))
        fail_number(as, start, high ? "doesn't fit in 128 bits" : "doesn't fit in 64 bits");
    if (high)
        *high = upper;
    return low;
}
