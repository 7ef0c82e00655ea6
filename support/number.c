// Integer formatting and parsing.
#include "support/number.h"

#include "support/text/scan.h"

#define DIGITS(n) (('0' + (n) / 100) | ('0' + (n) / 10 % 10) << 8 | ('0' + (n) % 10) << 16)
#define LENGTH(n) (1 + ((n) >= 10) + ((n) >= 100))
#define ONE(n) (DIGITS(n) >> 8 * (3 - LENGTH(n)) | LENGTH(n) << 24)
#define FIVE(n) ONE(n), ONE((n) + 1), ONE((n) + 2), ONE((n) + 3), ONE((n) + 4)
#define TWENTY(n) FIVE(n), FIVE((n) + 5), FIVE((n) + 10), FIVE((n) + 15)
#define HUNDRED(n) TWENTY(n), TWENTY((n) + 20), TWENTY((n) + 40), TWENTY((n) + 60), TWENTY((n) + 80)

const uint32_t number_small[1000] = {
    HUNDRED(0),   HUNDRED(100), HUNDRED(200), HUNDRED(300), HUNDRED(400),
    HUNDRED(500), HUNDRED(600), HUNDRED(700), HUNDRED(800), HUNDRED(900),
};

char *number_write_large(char *out, uint64_t value) {
    out = number_write_unsigned(out, value / 1000);
    uint32_t last = number_small[value % 1000];
    bytes_store_32(out, last << 8 * (3 - (last >> 24)) | (uint32_t)BYTES_OF('0'));
    return out + 3;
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

// Eight nibbles, one in each byte and the first lowest, as a number.
static uint64_t pack_nibbles(uint64_t nibbles) {
    nibbles = (nibbles << 4 | nibbles >> 8) & 0x00FF00FF00FF00FF;
    nibbles = (nibbles << 8 | nibbles >> 16) & 0x0000FFFF0000FFFF;
    return (uint32_t)(nibbles << 16 | nibbles >> 32);
}

bool number_parse_sixteen_hex(const char *digits, uint64_t *value) {
    scan_bytes text = scan_load(digits), decimal = text - '0', letter = (text | 0x20) - 'a';
    scan_matches is_decimal = decimal <= 9;
    if (scan_any(~(is_decimal | (letter <= 5))))
        return false;
    scan_bytes nibbles = ((scan_bytes)is_decimal & decimal) | (~(scan_bytes)is_decimal & (letter + 10));
    const char *bytes = (const char *)&nibbles;
    *value = pack_nibbles(bytes_load_64(bytes)) << 32 | pack_nibbles(bytes_load_64(bytes + 8));
    return true;
}

bool number_parse(slice digits, unsigned base, uint64_t *value) {
    const size_t safe_length = 16; // so many digits of at most four bits can't overflow
    uint64_t total = 0;
    for (size_t i = 0; i < digits.size; i++) {
        unsigned digit = (unsigned)ascii_hex_value(digits.data[i]);
        if (digit >= base || (i >= safe_length && total > (UINT64_MAX - digit) / base))
            return false;
        total = total * base + digit;
    }
    *value = total;
    return digits.size > 0;
}
