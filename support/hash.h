// The one string hash. Tables generated at build time use it too, so it is the same on every host.
#ifndef SUPPORT_HASH_H
#define SUPPORT_HASH_H

#include <stdint.h>

#include "support/slice.h"

// Compilers turn this into one load.
static inline uint64_t hash_load_32(const char *p) {
    const uint8_t *b = (const uint8_t *)p;
    return (uint32_t)b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

static inline uint64_t hash_mix(uint64_t state, uint64_t word) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    state = (state ^ word) * golden_ratio;
    return state ^ state >> 32;
}

// Eight bytes a step; the last step overlaps the one before it, so that no byte outside the slice is read.
static inline uint32_t hash_slice(slice s) {
    uint64_t state = s.size;
    for (size_t i = 0; i + 8 < s.size; i += 8)
        state = hash_mix(state, hash_load_32(s.data + i) | hash_load_32(s.data + i + 4) << 32);

    uint64_t tail = 0;
    if (s.size >= 4)
        tail = hash_load_32(s.data + (s.size < 8 ? 0 : s.size - 8)) | hash_load_32(s.data + s.size - 4) << 32;
    else if (s.size > 0)
        tail =
            (uint8_t)s.data[0] << 8 | (uint8_t)s.data[s.size / 2] << 16 | (uint64_t)(uint8_t)s.data[s.size - 1] << 24;
    return (uint32_t)hash_mix(hash_mix(state, tail), 0);
}

#endif
