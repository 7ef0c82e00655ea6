// Tables of inputs and the message that each must get.
#ifndef TESTS_UNIT_ERRORS_TABLE_H
#define TESTS_UNIT_ERRORS_TABLE_H

#include "tests/common/lowering.h"

// A '^' in the input stands before the message's line and column, and is taken out.
typedef struct message_row {
    const char *input, *words;
} message_row;

typedef enum message_kind {
    REFUSED,            // an error, checked or not
    REFUSED_IF_CHECKED, // an error, but PTX can be written, and is when the option "unchecked" is set
    WARNED,
} message_kind;

// Each input takes the place of the '~' in `frame`. It must get no other error or warning.
void check_messages(message_kind kind, const char *options, const char *frame, const message_row *rows, size_t count);

#define CHECK_MESSAGES(kind, options, frame, ...)                                                                      \
    check_messages(kind, options, frame, (const message_row[]){__VA_ARGS__},                                           \
                   sizeof((const message_row[]){__VA_ARGS__}) / sizeof(message_row))

#endif
