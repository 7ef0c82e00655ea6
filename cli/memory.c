// The allocator that the command gives the library. Page faults cost about a fifth of a whole run, and asking for a
// block's pages in one call halves that. Huge pages would be quicker still, but in a virtual machine they often come
// from memory that the host has taken back, and are then far slower.
#include "cli/cli.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SMALLEST_POPULATED = 32 << 10, LARGEST_FILLED = 512 << 10 };

// A block is mostly filled before the next is asked for, but a large one is a buffer with room to spare.
static void populate(char *block, size_t size) {
#ifdef MADV_POPULATE_WRITE
    size_t misalignment = (uintptr_t)block % (uintptr_t)sysconf(_SC_PAGESIZE);
    madvise(block - misalignment, size > LARGEST_FILLED ? size / 4 * 3 : size, MADV_POPULATE_WRITE);
#else
    (void)block, (void)size;
#endif
}

void *cli_reallocate(void *user, void *block, size_t size) {
    (void)user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    bool is_new = !block;
    char *resized = realloc(block, size);
    if (resized && is_new && size >= SMALLEST_POPULATED)
        populate(resized, size);
    return resized;
}
