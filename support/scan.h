// Searches that cover most of the input's bytes, sixteen at a time. They are written with the compiler's vector
// extensions, which become SSE2 or NEON. None reads at or past `end`, and each returns `end` if it finds nothing.
#ifndef SUPPORT_SCAN_H
#define SUPPORT_SCAN_H

#include <stdbool.h>

#include "support/bytes.h"
#include "support/compiler.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { SCAN_WIDTH = 16, SCAN_PREFETCH_DISTANCE = 2048 };

typedef uint8_t scan_bytes __attribute__((vector_size(SCAN_WIDTH)));
typedef int8_t scan_matches __attribute__((vector_size(SCAN_WIDTH))); // all ones where a comparison holds

static inline scan_bytes scan_load(const char *p) {
    scan_bytes bytes;
    memcpy(&bytes, p, sizeof bytes);
    return bytes;
}

#ifdef __SSE2__
static inline bool scan_any(scan_matches matches) {
    return _mm_movemask_epi8((__m128i)matches);
}

// The place of the first match, where there is one.
static inline unsigned scan_first(scan_matches matches) {
    return (unsigned)__builtin_ctz((unsigned)_mm_movemask_epi8((__m128i)matches));
}
#else
static inline bool scan_any(scan_matches matches) {
    uint64_t halves[2];
    memcpy(halves, &matches, sizeof halves);
    return halves[0] | halves[1];
}

static inline unsigned scan_first(scan_matches matches) {
    unsigned first = 0;
    while (!matches[first])
        first++;
    return first;
}
#endif

// Whether an ASCII byte is above another. Bytes from 128 up are not, which lets SSE2 do this in one step.
#define SCAN_IS_ABOVE(c, limit)                                                                                        \
    ((__typeof__(_Generic(c, scan_bytes : (scan_matches){0}, default : (int8_t)0)))(c) > (limit))

// The processor's own prefetching stops at each page boundary. A prefetch past the end of the text is harmless.
static inline void scan_prefetch(const char *p) {
    __builtin_prefetch((const void *)((uintptr_t)p + SCAN_PREFETCH_DISTANCE)); // NOLINT(performance-no-int-to-ptr)
}

// Defines `name(p, end)`, which finds the first byte `c` for which `test` holds. `next` is the byte after it, and a
// newline after the last. The test is one expression for single bytes and vectors, so it joins with | and &.
#define SCAN_DEFINE(name, test)                                                                                        \
    static inline const char *name(const char *p, const char *end) {                                                   \
        for (; end - p > SCAN_WIDTH; p += SCAN_WIDTH) {                                                                \
            scan_bytes c = scan_load(p), next __attribute__((unused)) = scan_load(p + 1);                              \
            scan_matches matches = test;                                                                               \
            if (scan_any(matches))                                                                                     \
                return p + scan_first(matches);                                                                        \
        }                                                                                                              \
        for (; p < end; p++) {                                                                                         \
            uint8_t c = (uint8_t)p[0], next __attribute__((unused)) = p + 1 < end ? (uint8_t)p[1] : '\n';              \
            if (test)                                                                                                  \
                return p;                                                                                              \
        }                                                                                                              \
        return end;                                                                                                    \
    }

// The same for a search that usually goes far: it passes over four vectors at a time while none has a match.
#define SCAN_DEFINE_FAR(name, test)                                                                                    \
    SCAN_DEFINE(name##_nearby, test)                                                                                   \
    static inline scan_matches name##_in(const char *p) {                                                              \
        scan_bytes c = scan_load(p), next __attribute__((unused)) = scan_load(p + 1);                                  \
        return test;                                                                                                   \
    }                                                                                                                  \
    static inline const char *name(const char *p, const char *end) {                                                   \
        while (end - p > 4 * SCAN_WIDTH && !scan_any(name##_in(p) | name##_in(p + SCAN_WIDTH) |                        \
                                                     name##_in(p + 2 * SCAN_WIDTH) | name##_in(p + 3 * SCAN_WIDTH)))   \
            scan_prefetch(p += 4 * SCAN_WIDTH);                                                                        \
        return name##_nearby(p, end);                                                                                  \
    }

// As memcmp(a, b, size) == 0, but without the call, which costs more than comparing a name does.
static ALWAYS_INLINE bool scan_equal(const char *a, const char *b, size_t size) {
    if (size >= SCAN_WIDTH) {
        size_t last = size - SCAN_WIDTH;
        scan_bytes differ = scan_load(a + last) ^ scan_load(b + last);
        for (size_t i = 0; i < last; i += SCAN_WIDTH)
            differ |= scan_load(a + i) ^ scan_load(b + i);
        return !scan_any(differ != 0);
    }
    // Two pieces that overlap in the middle.
    if (size >= 8)
        return !((bytes_load_64(a) ^ bytes_load_64(b)) | (bytes_load_64(a + size - 8) ^ bytes_load_64(b + size - 8)));
    if (size >= 4)
        return !((bytes_load_32(a) ^ bytes_load_32(b)) | (bytes_load_32(a + size - 4) ^ bytes_load_32(b + size - 4)));
    return size == 0 || ((a[0] == b[0]) & (a[size / 2] == b[size / 2]) & (a[size - 1] == b[size - 1]));
}

SCAN_DEFINE(scan_newline, c == '\n')

#endif
