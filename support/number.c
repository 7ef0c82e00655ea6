// Integer formatting and parsing.
#include "support/number.h"

char *number_write_large(char *out, uint64_t value) {
    char *end = out + 3;
    for (uint64_t rest = value; rest >= 1000; rest /= 10)
        end++;
    for (char *p = end; p != out; value /= 10)
        *--p = (char)('0' + value % 10);
    return end;
}

char *number_write_hex(char *out, uint64_t value, unsigned digits, number_case letters) {
    const char *alphabet = letters == NUMBER_UPPER ? "0123456789ABCDEF" : "0123456789abcdef";
    while (digits < 16 && value >> (4 * digits))
        digits++;
    while (digits--)
        *out++ = alphabet[value >> (4 * digits) & 0xF];
    return out;
}

bool number_parse(slice digits, unsigned base, uint64_t *value) {
    uint64_t total = 0;
    for (size_t i = 0; i < digits.size; i++) {
        unsigned digit = (unsigned)ascii_hex_value(digits.data[i]);
        if (digit >= base || __builtin_mul_overflow(total, base, &total) ||
            __builtin_add_overflow(total, digit, &total))
            return false;
    }
    *value = total;
    return digits.size > 0;
}
