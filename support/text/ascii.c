// The tables behind the character classes.
#include "support/text/ascii.h"

#define IN_RANGE(c, first, last) ((c) >= (first) && (c) <= (last))
#define CLASSES_OF(c)                                                                                                  \
    (((c) == ' ' || (c) == '\t' || (c) == '\r') * ASCII_BLANK | ((c) == '\n') * ASCII_NEWLINE |                        \
     IN_RANGE(c, '0', '9') * ASCII_DIGIT | (IN_RANGE(c, 'a', 'z') || IN_RANGE(c, 'A', 'Z')) * ASCII_LETTER |           \
     ((c) == '_') * ASCII_UNDERSCORE | ((c) == '$') * ASCII_DOLLAR | ((c) == '.') * ASCII_DOT |                        \
     ((c) == '-') * ASCII_DASH)
#define FOUR(c) CLASSES_OF(c), CLASSES_OF((c) + 1), CLASSES_OF((c) + 2), CLASSES_OF((c) + 3)
#define SIXTEEN(c) FOUR(c), FOUR((c) + 4), FOUR((c) + 8), FOUR((c) + 12)

const uint8_t ascii_classes[256] = {
    SIXTEEN(0), SIXTEEN(16), SIXTEEN(32), SIXTEEN(48), SIXTEEN(64), SIXTEEN(80), SIXTEEN(96), SIXTEEN(112),
};

// clang-format off
const uint8_t ascii_digits[256] = {
    ['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    ['A'] = 11, 12, 13, 14, 15, 16,
    ['a'] = 11, 12, 13, 14, 15, 16,
};
// clang-format on
