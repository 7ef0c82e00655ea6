// A growing run of output bytes. Hot code reserves room once, writes through the pointer, and commits.
// `(buffer){.heap = h}` is an empty buffer.
#ifndef SUPPORT_MEMORY_BUFFER_H
#define SUPPORT_MEMORY_BUFFER_H

#include "support/compiler.h"
#include "support/memory/heap.h"
#include "support/number.h"
#include "support/text/slice.h"

typedef struct buffer {
    heap *heap;
    char *data;
    size_t size, capacity;
} buffer;

void buffer_grow(buffer *b, size_t more);

// The end of the buffer, with room for `more` bytes after it.
static inline char *buffer_reserve(buffer *b, size_t more) {
    if (UNLIKELY(more >= b->capacity - b->size))
        buffer_grow(b, more);
    return b->data + b->size;
}

// Keeps what was written after a reserve, up to `end`.
static inline void buffer_commit(buffer *b, const char *end) {
    b->size = (size_t)(end - b->data);
}

static inline void buffer_write(buffer *b, slice text) {
    if (text.size)
        memcpy(buffer_reserve(b, text.size), text.data, text.size);
    b->size += text.size;
}

#define buffer_literal(b, literal) buffer_write(b, SLICE(literal))

static inline void buffer_string(buffer *b, const char *string) {
    buffer_write(b, slice_of(string));
}

static inline void buffer_char(buffer *b, char c) {
    *buffer_reserve(b, 1) = c;
    b->size++;
}

static inline void buffer_unsigned(buffer *b, uint64_t value) {
    buffer_commit(b, number_write_unsigned(buffer_reserve(b, NUMBER_MAX_LENGTH), value));
}

static inline void buffer_signed(buffer *b, int64_t value) {
    buffer_commit(b, number_write_signed(buffer_reserve(b, NUMBER_MAX_LENGTH), value));
}

static inline void buffer_hex(buffer *b, uint64_t value, unsigned digits, number_case letters) {
    buffer_commit(b, number_write_hex(buffer_reserve(b, NUMBER_MAX_LENGTH), value, digits, letters));
}

static inline slice buffer_slice(const buffer *b) {
    return (slice){b->data ? b->data : "", b->size};
}

// For code that is not hot.
void buffer_printf(buffer *b, const char *format, ...) PRINTF_LIKE(2, 3);

void buffer_free(buffer *b);

#endif
