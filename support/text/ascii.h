// Character classes that don't depend on the locale.
#ifndef SUPPORT_TEXT_ASCII_H
#define SUPPORT_TEXT_ASCII_H

#include <stdbool.h>
#include <stdint.h>

enum {
    ASCII_BLANK = 1 << 0, // space, tab, and the carriage return of a CRLF
    ASCII_NEWLINE = 1 << 1,
    ASCII_DIGIT = 1 << 2,
    ASCII_LETTER = 1 << 3,
    ASCII_UNDERSCORE = 1 << 4,
    ASCII_DOLLAR = 1 << 5,
    ASCII_DOT = 1 << 6,
    ASCII_DASH = 1 << 7,
    ASCII_WORD = ASCII_DIGIT | ASCII_LETTER | ASCII_UNDERSCORE,
    ASCII_NAME = ASCII_WORD | ASCII_DOLLAR | ASCII_DOT | ASCII_DASH, // what LLVM allows in a name without quotes
};

extern const uint8_t ascii_classes[256];
extern const uint8_t ascii_digits[256]; // 1 + the value of a hexadecimal digit

static inline bool ascii_is(char c, unsigned classes) {
    return ascii_classes[(uint8_t)c] & classes;
}

static inline bool ascii_is_digit(char c) {
    return (unsigned)(c - '0') < 10;
}

static inline bool ascii_is_space(char c) {
    return ascii_is(c, ASCII_BLANK | ASCII_NEWLINE);
}

static inline bool ascii_is_printable(char c) {
    return c >= ' ' && c <= '~';
}

static inline char ascii_lower(char c) {
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

// The value of a hexadecimal digit, or -1.
static inline int ascii_hex_value(char c) {
    return ascii_digits[(uint8_t)c] - 1;
}

// The first character at or after `p` that is in none of the classes. The text must hold one.
static inline const char *ascii_skip(const char *p, unsigned classes) {
    while (ascii_is(*p, classes))
        p++;
    return p;
}

#endif
