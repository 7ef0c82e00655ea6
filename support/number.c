// Integer formatting and parsing.
#include "support/number.h"

char *number_write_large(char *out, uint64_t value) {
    out = number_write_unsigned(out, value / 10000);
    unsigned rest = (unsigned)(value % 10000);
    for (int i = 3; i >= 0; i--, rest /= 10)
        out[i] = (char)('0' + rest % 10);
    return out + 4;
}

// Eight digits, the first one lowest.
static uint64_t hex_digits(uint32_t value, number_case letters) {
    uint64_t nibbles = (value | (uint64_t)value << 16) & 0x0000FFFF0000FFFF;
    nibbles = (nibbles | nibbles << 8) & 0x00FF00FF00FF00FF;
    nibbles = __builtin_bswap64((nibbles | nibbles << 4) & BYTES_OF(0xF));
    uint64_t is_letter = (nibbles + BYTES_OF(16 - 10)) >> 4 & BYTES_OF(1);
    return nibbles + BYTES_OF('0') + is_letter * ((letters == NUMBER_UPPER ? 'A' : 'a') - '0' - 10);
}

char *number_write_hex(char *out, uint64_t value, unsigned digits, number_case letters) {
    while (digits == 0 || (digits < 16 && value >> (4 * digits)))
        digits++;
    value <<= 64 - 4 * digits;
    bytes_store_64(out, hex_digits((uint32_t)(value >> 32), letters));
    if (digits > 8)
        bytes_store_64(out + 8, hex_digits((uint32_t)value, letters));
    return out + digits;
}

// Eight hexadecimal digits at once, as float constants have them.
static bool parse_hex_word(const char *text, uint64_t *value) {
    uint64_t bytes = bytes_load_64(text), lower = bytes | BYTES_OF(0x20), top = BYTES_OF(0x80);
    // Adding 0x80 - c sets the top bit of each byte that is at least c.
    uint64_t is_digit = (bytes + BYTES_OF(0x80 - '0')) & ~(bytes + BYTES_OF(0x80 - '9' - 1));
    uint64_t is_letter = (lower + BYTES_OF(0x80 - 'a')) & ~(lower + BYTES_OF(0x80 - 'f' - 1));
    uint64_t nibbles = __builtin_bswap64((bytes & BYTES_OF(0xF)) + ((is_letter & top) >> 7) * 9);
    nibbles = (nibbles | nibbles >> 4) & 0x00FF00FF00FF00FF;
    nibbles = (nibbles | nibbles >> 8) & 0x0000FFFF0000FFFF;
    *value = *value << 32 | (uint32_t)(nibbles | nibbles >> 16);
    return ((is_digit | is_letter) & ~bytes & top) == top;
}

bool number_parse(slice digits, unsigned base, uint64_t *value) {
    const size_t safe_length = 16; // so many digits of at most four bits can't overflow
    uint64_t total = 0;
    if (base == 16 && digits.size == 16) {
        if (!parse_hex_word(digits.data, &total) || !parse_hex_word(digits.data + 8, &total))
            return false;
        *value = total;
        return true;
    }
    for (size_t i = 0; i < digits.size; i++) {
        unsigned digit = (unsigned)ascii_hex_value(digits.data[i]);
        if (digit >= base || (i >= safe_length && total > (UINT64_MAX - digit) / base))
            return false;
        total = total * base + digit;
    }
    *value = total;
    return digits.size > 0;
}
