// Integers to and from text, without the C library's locale or format parsing.
#ifndef SUPPORT_NUMBER_H
#define SUPPORT_NUMBER_H

#include <stdint.h>

#include "support/ascii.h"
#include "support/bytes.h"
#include "support/slice.h"

// The room that a writer below needs. Each returns the end of the number, and may have written past it.
enum { NUMBER_MAX_LENGTH = 20 };

char *number_write_large(char *out, uint64_t value);

// Registers have numbers of mixed lengths, so up to four digits are written without a branch on how many.
static inline char *number_write_unsigned(char *out, uint64_t value) {
    if (value >= 10000)
        return number_write_large(out, value);
    // A digit in each byte, the first one lowest. The multiplications divide by 100 and by 10.
    uint32_t hundreds = (uint32_t)value * 5243 >> 19;
    uint32_t pairs = hundreds | ((uint32_t)value - hundreds * 100) << 16;
    uint32_t tens = pairs * 103 >> 10 & 0x000F000F;
    uint32_t digits = tens | (pairs - tens * 10) << 8;
    unsigned zeros = (unsigned)__builtin_ctz(digits | 1u << 24) / 8;
    bytes_store_32(out, (digits | (uint32_t)BYTES_OF('0')) >> 8 * zeros);
    return out + 4 - zeros;
}

static inline char *number_write_signed(char *out, int64_t value) {
    *out = '-';
    return number_write_unsigned(out + (value < 0), value < 0 ? -(uint64_t)value : (uint64_t)value);
}

typedef enum number_case { NUMBER_UPPER, NUMBER_LOWER } number_case;

// Hexadecimal with no prefix, padded with zeros to at least `digits`.
char *number_write_hex(char *out, uint64_t value, unsigned digits, number_case letters);

// All of `digits` as a number in base 2 to 16. False if it is empty, holds anything else, or overflows.
bool number_parse(slice digits, unsigned base, uint64_t *value);

static inline bool number_is_power_of_two(uint64_t value) {
    return value && !(value & (value - 1));
}

// `alignment` is a power of two.
static inline uint64_t number_align_up(uint64_t value, uint64_t alignment) {
    return (value + alignment - 1) & ~(alignment - 1);
}

// The least power of two that is not below `value`, which is at most 2^63.
static inline uint64_t number_power_of_two_above(uint64_t value) {
    return value <= 1 ? 1 : (uint64_t)1 << (64 - __builtin_clzll(value - 1));
}

static inline uint64_t number_low_bits(uint64_t value, unsigned bits) {
    return bits >= 64 ? value : value & (((uint64_t)1 << bits) - 1);
}

// `bits` is at least 1.
static inline int64_t number_sign_extend(uint64_t value, unsigned bits) {
    uint64_t sign = (uint64_t)1 << (bits >= 64 ? 63 : bits - 1);
    return (int64_t)((number_low_bits(value, bits) ^ sign) - sign);
}

#endif
