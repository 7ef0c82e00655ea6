// Growing and formatting into a buffer.
#include "support/memory/buffer.h"

#include <stdarg.h>
#include <stdio.h>

enum { FIRST_CAPACITY = 16 << 10 };

void buffer_grow(buffer *b, size_t more) {
    if (more > SIZE_MAX / 4 || b->capacity > SIZE_MAX / 4)
        heap_give_up(b->heap);
    size_t doubled = b->capacity ? b->capacity * 2 : FIRST_CAPACITY;
    size_t capacity = MAX(doubled, b->size + more + 1);
    b->data = heap_resize(b->heap, b->data, capacity);
    b->capacity = capacity;
}

void buffer_printf(buffer *b, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        heap_give_up(b->heap);

    char *out = buffer_reserve(b, (size_t)length + 1);
    va_start(arguments, format);
    vsnprintf(out, (size_t)length + 1, format, arguments);
    va_end(arguments);
    b->size += (size_t)length;
}

void buffer_free(buffer *b) {
    heap_free(b->heap, b->data);
    *b = (buffer){.heap = b->heap};
}
