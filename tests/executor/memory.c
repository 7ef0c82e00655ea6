// Where objects lie. Each state space has addresses of its own, and a window of its own in the generic space;
// only a global address is also a generic one (PTX ISA, "Generic Addressing").
#include "program.h"

enum { GAP = 32, WINDOW_SHIFT = 40, ORIGIN_SHIFT = 28 };
static const u64 GLOBAL_ORIGIN = 0x7f12fffff000; // so that buffers straddle a multiple of 2^32

Arena module_memory[GLOBAL + 1];

u64 garbage(void) {
    static u64 state = 0x9e3779b97f4a7c15;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static size_t aligned(size_t offset, size_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

static void grow(Arena *arena, size_t size) {
    if (size >> ORIGIN_SHIFT)
        fail_at(0, "a state space has grown past %d MiB", 1 << (ORIGIN_SHIFT - 20));
    if (size > arena->capacity) {
        arena->capacity = 2 * size;
        arena->bytes = realloc(arena->bytes, arena->capacity);
        arena->rights = realloc(arena->rights, arena->capacity);
    }
    memset(arena->rights + arena->size, 0, size - arena->size);
    arena->size = size;
}

// The object is as aligned as it asks and no more, and full of garbage. Its padding may be read, as a widened load
// does.
size_t arena_allocate(Arena *arena, size_t size, size_t alignment, int rights) {
    size_t offset = aligned(arena->size + GAP, 2 * alignment) + alignment, padded = aligned(size, alignment);
    grow(arena, offset + padded);
    for (size_t n = 0; n < padded; n++) {
        arena->bytes[offset + n] = garbage();
        arena->rights[offset + n] = n < size ? rights : rights & ~WRITABLE;
    }
    if (alignment > arena->alignment)
        arena->alignment = alignment;
    return offset;
}

size_t arena_append(Arena *arena, const Arena *contents) {
    if (!contents->size)
        return arena->size;
    size_t offset = aligned(arena->size, 2 * contents->alignment);
    grow(arena, offset + contents->size);
    memcpy(arena->bytes + offset, contents->bytes, contents->size);
    memcpy(arena->rights + offset, contents->rights, contents->size);
    return offset;
}

void arena_free(Arena *arena) {
    free(arena->bytes);
    free(arena->rights);
}

u64 origin_of(Space space) {
    return space == GLOBAL ? GLOBAL_ORIGIN : (u64)space << ORIGIN_SHIFT;
}

u64 window_of(Space space) {
    return space == GLOBAL ? 0 : (u64)space << WINDOW_SHIFT;
}

Space space_holding(u64 generic_address) {
    u64 window = generic_address >> WINDOW_SHIFT;
    return window >= SHARED && window < GLOBAL ? (Space)window : GLOBAL;
}
