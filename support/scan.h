// Searches that cover most of the input's bytes, sixteen at a time. They are written with the compiler's vector
// extensions, which become SSE2 or NEON. None reads at or past `end`, and each returns `end` if it finds nothing.
#ifndef SUPPORT_SCAN_H
#define SUPPORT_SCAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { SCAN_WIDTH = 16 };

typedef uint8_t scan_bytes __attribute__((vector_size(SCAN_WIDTH)));
typedef int8_t scan_matches __attribute__((vector_size(SCAN_WIDTH))); // all ones where a comparison holds

static inline scan_bytes scan_load(const char *p) {
    scan_bytes bytes;
    memcpy(&bytes, p, sizeof bytes);
    return bytes;
}

// The place of the first match, or SCAN_WIDTH.
static inline unsigned scan_first(scan_matches matches) {
#ifdef __SSE2__
    return (unsigned)__builtin_ctz((unsigned)_mm_movemask_epi8((__m128i)matches) | 1u << SCAN_WIDTH);
#else
    uint64_t halves[2];
    memcpy(halves, &matches, sizeof halves);
    unsigned first = halves[0] | halves[1] ? 0 : SCAN_WIDTH;
    while (first < SCAN_WIDTH && !matches[first])
        first++;
    return first;
#endif
}

// Defines `name(p, end)`, which finds the first byte `c` for which `test` holds. `next` is the byte after it, and a
// newline after the last. The test is one expression for single bytes and vectors, so it joins with | and &.
#define SCAN_DEFINE(name, test)                                                                                        \
    static inline const char *name(const char *p, const char *end) {                                                   \
        for (; end - p > SCAN_WIDTH; p += SCAN_WIDTH) {                                                                \
            scan_bytes c = scan_load(p), next __attribute__((unused)) = scan_load(p + 1);                              \
            unsigned first = scan_first(test);                                                                         \
            if (first < SCAN_WIDTH)                                                                                    \
                return p + first;                                                                                      \
        }                                                                                                              \
        for (; p < end; p++) {                                                                                         \
            uint8_t c = (uint8_t)p[0], next __attribute__((unused)) = p + 1 < end ? (uint8_t)p[1] : '\n';              \
            if (test)                                                                                                  \
                return p;                                                                                              \
        }                                                                                                              \
        return end;                                                                                                    \
    }

SCAN_DEFINE(scan_newline, c == '\n')

#endif
