// A run of bytes that something else owns. A slice is not NUL-terminated.
#ifndef SUPPORT_TEXT_SLICE_H
#define SUPPORT_TEXT_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "support/compiler.h"

typedef struct slice {
    const char *data;
    size_t size;
} slice;

#define SLICE(literal) ((slice){"" literal, sizeof(literal) - 1})

// The two arguments that printf's "%.*s" takes.
#define SLICE_ARG(s) (int)(s).size, (s).data ? (s).data : ""

// These take a string literal, so that the comparison compiles to a few word compares.
#define slice_is(s, literal) slice_equal(s, SLICE(literal))
#define slice_starts(s, literal) slice_has_prefix(s, SLICE(literal))

static inline slice slice_of(const char *string) {
    return (slice){string, strlen(string)};
}

static inline slice slice_between(const char *begin, const char *end) {
    return (slice){begin, (size_t)(end - begin)};
}

static inline const char *slice_end(slice s) {
    return s.data + s.size;
}

static inline slice slice_drop(slice s, size_t count) {
    return (slice){s.data + count, s.size - count};
}

static ALWAYS_INLINE bool slice_has_prefix(slice s, slice prefix) {
    return s.size >= prefix.size && (prefix.size == 0 || memcmp(s.data, prefix.data, prefix.size) == 0);
}

static ALWAYS_INLINE bool slice_equal(slice a, slice b) {
    return a.size == b.size && slice_has_prefix(a, b);
}

static ALWAYS_INLINE bool slice_has_suffix(slice s, slice suffix) {
    return s.size >= suffix.size && slice_has_prefix(slice_drop(s, s.size - suffix.size), suffix);
}

// Where `part` first occurs in `s`, or NULL.
const char *slice_find(slice s, slice part);

// Orders as strcmp does.
int slice_compare(slice a, slice b);

// Takes from `*list` the text before its first `separator`, and the separator.
slice slice_split(slice *list, char separator);

// Whether `word` is one of `words`, which have a space between each two.
bool slice_has_word(slice words, slice word);

// Whether each byte is in one of the classes of ascii.h. An empty slice is.
bool slice_is_all(slice s, unsigned classes);

// Without the blanks and line ends at either end.
slice slice_trim(slice s);

#endif
