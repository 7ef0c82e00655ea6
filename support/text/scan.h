// Searches that cover most of the input's bytes, sixteen at a time. They are written with the compiler's vector
// extensions, which become SSE2 or NEON. None reads at or past `end`, and each returns `end` if it finds nothing.
#ifndef SUPPORT_TEXT_SCAN_H
#define SUPPORT_TEXT_SCAN_H

#include <stdbool.h>

#include "support/bytes.h"
#include "support/compiler.h"

// SCAN_PORTABLE lets a test choose the code for a processor that has neither.
#if defined(__SSE2__) && !defined(SCAN_PORTABLE)
#define SCAN_SSE2
#elif defined(__ARM_NEON) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && !defined(SCAN_PORTABLE)
#define SCAN_NEON
#include <arm_neon.h>
#endif

enum { SCAN_WIDTH = 16, SCAN_FAR_STEP = 64, SCAN_PREFETCH_DISTANCE = 2048 };

typedef uint8_t scan_bytes __attribute__((vector_size(SCAN_WIDTH)));
typedef int8_t scan_matches __attribute__((vector_size(SCAN_WIDTH))); // all ones where a comparison holds

static inline scan_bytes scan_load(const char *p) {
    scan_bytes bytes;
    memcpy(&bytes, p, sizeof bytes);
    return bytes;
}

// The same where fewer bytes may be left, and then with zeros after them.
static inline scan_bytes scan_load_before(const char *p, const char *end) {
    if (LIKELY(end - p >= SCAN_WIDTH))
        return scan_load(p);
    char rest[SCAN_WIDTH] = {0};
    memcpy(rest, p, (size_t)(end - p));
    return scan_load(rest);
}

#if defined(SCAN_SSE2)
// The builtins stand in for <immintrin.h>, which would double the time that most files take to compile.
#define SCAN_TOP_BITS(bits, matches)                                                                                   \
    (uint32_t) __builtin_ia32_pmovmskb##bits((char __attribute__((vector_size((bits) / 8))))(matches))

// Bit n is set if byte n matches.
static inline uint32_t scan_bits(scan_matches matches) {
    return SCAN_TOP_BITS(128, matches);
}

static inline bool scan_any(scan_matches matches) {
    return scan_bits(matches);
}

static inline bool scan_all(scan_matches matches) {
    return scan_bits(matches) == UINT16_MAX;
}

// The place of the first match, where there is one.
static inline size_t scan_first(scan_matches matches) {
    return (unsigned)__builtin_ctz(scan_bits(matches));
}
#else
// Each byte keeps the bit of its own place, and a product adds them up.
static inline uint32_t scan_bits(scan_matches matches) {
    const uint64_t places = 0x8040201008040201;
    uint64_t low = bytes_load_64((const char *)&matches), high = bytes_load_64((const char *)&matches + 8);
    return (uint32_t)((low & places) * BYTES_OF(1) >> 56 | (high & places) * BYTES_OF(1) >> 56 << 8);
}

#if defined(SCAN_NEON)
// NEON can't gather one bit of each byte, but a narrowing shift keeps four.
static inline uint64_t scan_nibbles(scan_matches matches) {
    return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16((uint16x8_t)matches, 4)), 0);
}

static inline bool scan_any(scan_matches matches) {
    return scan_nibbles(matches);
}

static inline size_t scan_first(scan_matches matches) {
    return (unsigned)__builtin_ctzll(scan_nibbles(matches)) / 4;
}
#else
static inline bool scan_any(scan_matches matches) {
    return bytes_load_64((const char *)&matches) | bytes_load_64((const char *)&matches + 8);
}

static inline size_t scan_first(scan_matches matches) {
    return (unsigned)__builtin_ctz(scan_bits(matches));
}
#endif

static inline bool scan_all(scan_matches matches) {
    return !scan_any(~matches);
}
#endif

// Vector `index`, 0 or 1, of a mask that keeps the first `size` bytes of two.
static inline scan_bytes scan_keep_first(size_t size, size_t index) {
    static const int64_t edge[2 * 2 * SCAN_WIDTH / sizeof(int64_t)] = {-1, -1, -1, -1};
    return scan_load((const char *)edge + (2 + index) * SCAN_WIDTH - size);
}

// Whether an ASCII byte is above another. Bytes from 128 up are not, which lets SSE2 do this in one step.
#define SCAN_IS_ABOVE(c, limit) ((__typeof__(_Generic(c, uint8_t : (int8_t)0, default : (c) == (c))))(c) > (limit))

// Whether a byte is in a range of ASCII. The sum moves the range to the top of the signed bytes.
#define SCAN_IS_WITHIN(c, first, last)                                                                                 \
    SCAN_IS_ABOVE((__typeof__(c))((c) + (INT8_MAX - (last))), INT8_MAX - 1 - ((last) - (first)))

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

// Defines `name(begin, p)`, which finds the place just after the last byte `c` before `p` for which `test` holds, or
// else `begin`.
#define SCAN_DEFINE_BACK(name, test)                                                                                   \
    static inline const char *name(const char *begin, const char *p) {                                                 \
        for (; p - begin >= SCAN_WIDTH; p -= SCAN_WIDTH) {                                                             \
            scan_bytes c = scan_load(p - SCAN_WIDTH);                                                                  \
            if (scan_any(test))                                                                                        \
                return p - __builtin_clz(scan_bits(test) << SCAN_WIDTH);                                               \
        }                                                                                                              \
        for (; p > begin; p--) {                                                                                       \
            uint8_t c = (uint8_t)p[-1];                                                                                \
            if (test)                                                                                                  \
                break;                                                                                                 \
        }                                                                                                              \
        return p;                                                                                                      \
    }

#define SCAN_BITS(matches) scan_bits((scan_matches)(matches))

// The body of a far search: 64 bytes at a time, as vectors of `type`, and then the rest with `nearby`.
#define SCAN_FAR(type, bits_of, test, is_wanted, nearby)                                                               \
    for (; end - p > SCAN_FAR_STEP; scan_prefetch(p += SCAN_FAR_STEP)) {                                               \
        type c, next __attribute__((unused)), matches[SCAN_FAR_STEP / sizeof c], any = {0};                            \
        for (size_t i = 0; i < COUNT_OF(matches); i++) {                                                               \
            memcpy(&c, p + i * sizeof c, sizeof c);                                                                    \
            memcpy(&next, p + i * sizeof c + 1, sizeof c);                                                             \
            any |= matches[i] = (type)(test);                                                                          \
        }                                                                                                              \
        if (!bits_of(any))                                                                                             \
            continue;                                                                                                  \
        uint64_t bits = 0;                                                                                             \
        for (size_t i = 0; i < COUNT_OF(matches); i++)                                                                 \
            bits |= (uint64_t)bits_of(matches[i]) << i * sizeof c;                                                     \
        for (; bits; bits &= bits - 1)                                                                                 \
            if (is_wanted(p + __builtin_ctzll(bits), end))                                                             \
                return p + __builtin_ctzll(bits);                                                                      \
    }                                                                                                                  \
    while ((p = nearby(p, end)) != end && !is_wanted(p, end))                                                          \
        p++;                                                                                                           \
    return p

// The C library has already asked the processor what it has. Asking again would be slow in a virtual machine.
#if defined(SCAN_SSE2) && defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>

typedef uint8_t scan_wide_bytes __attribute__((vector_size(2 * SCAN_WIDTH)));

#define SCAN_HAS_WIDE CPU_FEATURE_ACTIVE(AVX2)
#define SCAN_WIDE __attribute__((target("avx2")))
#define SCAN_WIDE_BITS(matches) SCAN_TOP_BITS(256, matches)
#else
typedef scan_bytes scan_wide_bytes;

#define SCAN_HAS_WIDE false
#define SCAN_WIDE
#define SCAN_WIDE_BITS SCAN_BITS
#endif

// The same as SCAN_DEFINE for a search that usually goes far, with wider vectors if the processor has them. It passes
// over a match for which `is_wanted(match, end)` is false.
#define SCAN_DEFINE_FAR(name, test, is_wanted)                                                                         \
    SCAN_DEFINE(name##_nearby, test)                                                                                   \
    static SCAN_WIDE const char *name##_wide(const char *p, const char *end) {                                         \
        SCAN_FAR(scan_wide_bytes, SCAN_WIDE_BITS, test, is_wanted, name##_nearby);                                     \
    }                                                                                                                  \
    static NOINLINE const char *name##_narrow(const char *p, const char *end) {                                        \
        SCAN_FAR(scan_bytes, SCAN_BITS, test, is_wanted, name##_nearby);                                               \
    }                                                                                                                  \
    static inline const char *name(const char *p, const char *end) {                                                   \
        return SCAN_HAS_WIDE ? name##_wide(p, end) : name##_narrow(p, end);                                            \
    }

#define SCAN_EVERY_MATCH(match, end) true

// As memcmp(a, b, size) == 0, but without the call, which costs more than comparing a name does.
static ALWAYS_INLINE bool scan_equal(const char *a, const char *b, size_t size) {
    if (size >= SCAN_WIDTH) {
        size_t last = size - SCAN_WIDTH;
        scan_matches same = scan_load(a + last) == scan_load(b + last);
        for (size_t i = 0; i < last; i += SCAN_WIDTH)
            same &= scan_load(a + i) == scan_load(b + i);
        return scan_all(same);
    }
    // Two pieces that overlap in the middle.
    if (size >= 8)
        return !((bytes_load_64(a) ^ bytes_load_64(b)) | (bytes_load_64(a + size - 8) ^ bytes_load_64(b + size - 8)));
    if (size >= 4)
        return !((bytes_load_32(a) ^ bytes_load_32(b)) | (bytes_load_32(a + size - 4) ^ bytes_load_32(b + size - 4)));
    return size == 0 || ((a[0] == b[0]) & (a[size / 2] == b[size / 2]) & (a[size - 1] == b[size - 1]));
}

// How many of the bytes are `wanted`. Each lane counts for itself, as far as a byte can.
static inline size_t scan_count(const char *p, const char *end, uint8_t wanted) {
    size_t count = 0;
    while (end - p >= SCAN_WIDTH) {
        scan_bytes lanes = {0};
        for (size_t steps = MIN((size_t)(end - p) / SCAN_WIDTH, UINT8_MAX); steps--; p += SCAN_WIDTH)
            lanes -= (scan_bytes)(scan_load(p) == wanted);
        for (size_t i = 0; i < SCAN_WIDTH; i++)
            count += lanes[i];
    }
    for (; p < end; p++)
        count += (uint8_t)*p == wanted;
    return count;
}

SCAN_DEFINE(scan_newline, c == '\n')
SCAN_DEFINE_BACK(scan_back_to_line, c == '\n')

#endif
