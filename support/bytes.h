// Several bytes as one little-endian word, on any host. Each of these compiles to one load or store.
#ifndef SUPPORT_BYTES_H
#define SUPPORT_BYTES_H

#include <stdint.h>
#include <string.h>

#define BYTES_ARE_SWAPPED (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

// A word with `byte` in each of its eight places.
#define BYTES_OF(byte) (0x0101010101010101u * (uint8_t)(byte))

static inline uint32_t bytes_load_32(const char *p) {
    uint32_t word;
    memcpy(&word, p, sizeof word);
    return BYTES_ARE_SWAPPED ? __builtin_bswap32(word) : word;
}

static inline uint64_t bytes_load_64(const char *p) {
    uint64_t word;
    memcpy(&word, p, sizeof word);
    return BYTES_ARE_SWAPPED ? __builtin_bswap64(word) : word;
}

static inline void bytes_store_32(char *p, uint32_t word) {
    word = BYTES_ARE_SWAPPED ? __builtin_bswap32(word) : word;
    memcpy(p, &word, sizeof word);
}

static inline void bytes_store_64(char *p, uint64_t word) {
    word = BYTES_ARE_SWAPPED ? __builtin_bswap64(word) : word;
    memcpy(p, &word, sizeof word);
}

#endif
