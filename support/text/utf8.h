// UTF-8, as far as messages need it.
#ifndef SUPPORT_TEXT_UTF8_H
#define SUPPORT_TEXT_UTF8_H

#include <stdint.h>

#include "support/text/slice.h"

enum { UTF8_LONGEST = 4, UTF8_INVALID = 0xFFFD };

typedef struct utf8_character {
    uint32_t code; // UTF8_INVALID for a byte that starts no character
    slice bytes;
} utf8_character;

static inline bool utf8_is_continuation(char c) {
    return ((uint8_t)c & 0xC0) == 0x80;
}

// Takes the first character from a text that is not empty.
utf8_character utf8_take(slice *text);

// For a character that passes for ASCII or can't be seen, words such as "a no-break space"; otherwise NULL.
const char *utf8_describe_lookalike(uint32_t code);

#endif
