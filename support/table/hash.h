// The one string hash. Tables generated at build time use it too, so it is the same on every host.
#ifndef SUPPORT_TABLE_HASH_H
#define SUPPORT_TABLE_HASH_H

#include <stdint.h>

#include "support/bytes.h"
#include "support/text/slice.h"

#define HASH_MULTIPLIER UINT64_C(0x9E3779B97F4A7C15) // 2^64 over the golden ratio

static inline uint64_t hash_mix(uint64_t state, uint64_t word) {
    state = (state ^ word) * HASH_MULTIPLIER;
    return state ^ state >> 32;
}

// A place in a table of 2^`bits` slots, for a word that need not be mixed.
static inline size_t hash_to_bits(uint64_t word, unsigned bits) {
    return (size_t)(word * HASH_MULTIPLIER >> (64 - bits));
}

// Eight bytes a step; the last step overlaps the one before it, so that no byte outside the slice is read.
static inline uint32_t hash_slice(slice s) {
    const char *p = s.size ? s.data : "", *end = p + s.size;
    uint64_t state = s.size, tail = 0;
    if (s.size >= 8) {
        for (; end - p > 8; p += 8)
            state = hash_mix(state, bytes_load_64(p));
        tail = bytes_load_64(end - 8);
    } else if (s.size >= 4) {
        tail = bytes_load_32(p) | (uint64_t)bytes_load_32(end - 4) << 32;
    } else if (s.size > 0) {
        tail = (uint64_t)(uint8_t)p[0] << 8 | (uint64_t)(uint8_t)p[s.size / 2] << 16 | (uint64_t)(uint8_t)end[-1] << 24;
    }
    return (uint32_t)(hash_mix(state, tail ^ tail >> 29));
}

#endif
