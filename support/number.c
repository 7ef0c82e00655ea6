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

// A byte's two hexadecimal digits are a pair, with the high one first in memory.
typedef uint16_t digit_pairs __attribute__((vector_size(SCAN_WIDTH)));
typedef uint8_t eight_bytes __attribute__((vector_size(sizeof(uint64_t))));

static ALWAYS_INLINE void write_sixteen_hex(char *out, uint64_t value, number_case letters) {
    eight_bytes bytes;
    bytes_store_64((char *)&bytes, __builtin_bswap64(value));
    digit_pairs pairs = __builtin_convertvector(bytes, digit_pairs);
    scan_bytes nibbles = (scan_bytes)(BYTES_ARE_SWAPPED ? pairs << 4 | pairs : pairs >> 4 | pairs << 8) & 0xF;
    uint8_t gap = (letters == NUMBER_UPPER ? 'A' : 'a') - '0' - 10;
    scan_bytes text = nibbles + '0' + ((scan_bytes)((scan_matches)nibbles > 9) & gap);
    memcpy(out, &text, sizeof text);
}

void number_write_sixteen_hex(char *out, uint64_t value) {
    write_sixteen_hex(out, value, NUMBER_UPPER);
}

char *number_write_hex(char *out, uint64_t value, unsigned digits, number_case letters) {
    while (digits == 0 || (digits < 16 && value >> (4 * digits)))
        digits++;
    write_sixteen_hex(out, value << (64 - 4 * digits), letters);
    return out + digits;
}

bool number_parse_sixteen_hex(const char *digits, uint64_t *value) {
    scan_bytes text = scan_load(digits), decimal = text - '0', letter = (text | ('a' - 'A')) - 'a';
    scan_matches is_letter = letter <= 5;
    digit_pairs pairs = (digit_pairs)((text & 0xF) + ((scan_bytes)is_letter & 9)); // 'A' and 'a' end in the nibble 1
    pairs = BYTES_ARE_SWAPPED ? pairs >> 4 | pairs : pairs << 4 | pairs >> 8;
    eight_bytes bytes = __builtin_convertvector(pairs, eight_bytes);
    *value = __builtin_bswap64(bytes_load_64((const char *)&bytes));
    return scan_all(is_letter | (decimal <= 9));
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

char *number_write_leb128(char *out, int64_t value, bool is_signed) {
    for (bool is_last = false; !is_last;) {
        unsigned byte = (unsigned)value & (NUMBER_LEB_MORE - 1);
        value = is_signed ? value >> NUMBER_LEB_BITS : (int64_t)((uint64_t)value >> NUMBER_LEB_BITS);
        is_last = value == (is_signed && byte & NUMBER_LEB_SIGN ? -1 : 0);
        *out++ = (char)(is_last ? byte : byte | NUMBER_LEB_MORE);
    }
    return out;
}
