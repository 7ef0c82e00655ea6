// IEEE 754 numbers as bits. Nothing here depends on the locale, and NaN payloads are kept.
#ifndef SUPPORT_IEEE_H
#define SUPPORT_IEEE_H

#include <stdint.h>

#include "support/text/slice.h"

typedef enum ieee_format { IEEE_HALF, IEEE_BFLOAT, IEEE_SINGLE, IEEE_DOUBLE } ieee_format;

static inline unsigned ieee_width(ieee_format format) {
    return format == IEEE_DOUBLE ? 64 : format == IEEE_SINGLE ? 32 : 16;
}

// The double nearest to all of `text`, which is like "-1.5e+3"; false if it is anything else.
bool ieee_parse_decimal(slice text, uint64_t *double_bits);

// A number in one of the two forms that LLVM prints, "0x" and a double's sixteen digits or printf's "%e", of which so
// many bytes must be there. Gives the end; or NULL for another form, or a value that the format doesn't hold exactly.
enum { IEEE_PRINTED_ROOM = 18 };
const char *ieee_parse_printed(const char *text, ieee_format format, uint64_t *bits);

// A double in another format; false if that would change its value.
bool ieee_narrow(uint64_t double_bits, ieee_format format, uint64_t *bits);

// The number of that format that is nearest to a double, or of two the even one. False if the double is too large, or
// so small that it loses digits; `*bits` is then an infinity, a subnormal or a zero.
bool ieee_round(uint64_t double_bits, ieee_format format, uint64_t *bits);

// The double that has a single's value.
uint64_t ieee_widen_single(uint32_t bits);

#endif
