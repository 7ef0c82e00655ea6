// Integers to and from text, without the C library's locale or format parsing.
#ifndef SUPPORT_NUMBER_H
#define SUPPORT_NUMBER_H

#include <stdint.h>

#include "support/bytes.h"
#include "support/text/ascii.h"
#include "support/text/slice.h"

// The room that a writer below needs. Each returns the end of the number, and may have written past it.
enum { NUMBER_MAX_LENGTH = 24 };

// For each number below 1000: its digits, the first one lowest, and in the top byte how many there are.
extern const uint32_t number_small[1000];

char *number_write_large(char *out, uint64_t value);

static inline char *number_write_unsigned(char *out, uint64_t value) {
    if (value >= COUNT_OF(number_small))
        return number_write_large(out, value);
    bytes_store_32(out, number_small[value]);
    return out + (number_small[value] >> 24);
}

static inline char *number_write_signed(char *out, int64_t value) {
    if (value >= 0)
        return number_write_unsigned(out, (uint64_t)value);
    *out = '-';
    return number_write_unsigned(out + 1, -(uint64_t)value);
}

typedef enum number_case { NUMBER_UPPER, NUMBER_LOWER } number_case;

// Hexadecimal with no prefix, padded with zeros to at least `digits`.
char *number_write_hex(char *out, uint64_t value, unsigned digits, number_case letters);

// All of `digits` as a number in base 2 to 16. False if it is empty, holds anything else, or overflows.
bool number_parse(slice digits, unsigned base, uint64_t *value);

// Just sixteen hexadecimal digits, all at once. They are written in upper case.
void number_write_sixteen_hex(char *out, uint64_t value);
bool number_parse_sixteen_hex(const char *digits, uint64_t *value);

// LEB128, in which each byte holds seven bits, the lowest first, and its top bit says whether another follows.
enum { NUMBER_LEB_BITS = 7, NUMBER_LEB_MORE = 0x80, NUMBER_LEB_SIGN = 0x40 };
char *number_write_leb128(char *out, int64_t value, bool is_signed);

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

// The low bits of `value`, spread over the bits that are set in `mask`.
static inline unsigned number_scatter(unsigned value, unsigned mask) {
    unsigned bits = 0;
    for (; value && mask; mask &= mask - 1, value >>= 1)
        bits |= value & 1 ? mask & -mask : 0;
    return bits;
}

// The bits under `mask`, side by side.
static inline unsigned number_gather(unsigned bits, unsigned mask) {
    unsigned value = 0;
    for (unsigned place = 0; mask; mask &= mask - 1, place++)
        value |= bits & mask & -mask ? 1u << place : 0;
    return value;
}

#endif
