// The allocator that the command gives the library. Page faults would cost a fifth of a run, so the first blocks are
// packed into one region, and later ones get all their pages in one call. For a large input the region is a huge page,
// which saves no instructions of ours but a quarter of the time for libdevice's MIR. In a virtual machine, though, a
// huge page often comes from memory that the host has taken back, and then costs several times what it can save. So
// there is never more than one, and none for IR, of whose time it saves only a twentieth.
#include "cli/cli.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    HUGE_PAGE = 2 << 20,
    SMALLEST_HUGE_INPUT = 1 << 20,
    HEADER_SIZE = _Alignof(max_align_t), // before a block in the region; it holds the block's size
    SMALLEST_POPULATED = 128 << 10,
    SMALL_REGION = 1 << 20,
    LARGEST_FILLED = 512 << 10,
};

void cli_share_heap(void) {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
#endif
}

void cli_expect_input(cli_memory *memory, size_t size, bool is_ir) {
    bool is_huge = size >= SMALLEST_HUGE_INPUT && !is_ir;
    char *start = mmap(NULL, is_huge ? 2 * (size_t)HUGE_PAGE : SMALL_REGION, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return;
    *memory = is_huge ? (cli_memory){start + -(uintptr_t)start % HUGE_PAGE, HUGE_PAGE, 0}
                      : (cli_memory){start, SMALL_REGION, 0};
#ifdef MADV_HUGEPAGE
    if (is_huge)
        madvise(memory->region, HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

// A block is mostly filled before the next is asked for, but a large one is a buffer with room to spare.
static void populate(char *block, size_t size) {
#ifdef MADV_POPULATE_WRITE
    size_t misalignment = (uintptr_t)block % (uintptr_t)sysconf(_SC_PAGESIZE);
    madvise(block - misalignment, size > LARGEST_FILLED ? size / 4 * 3 : size, MADV_POPULATE_WRITE);
#else
    (void)block, (void)size;
#endif
}

static char *allocate(cli_memory *memory, size_t size) {
    if (size < memory->size && memory->used + HEADER_SIZE + size <= memory->size) {
        char *header = memcpy(memory->region + memory->used, &size, sizeof size);
        memory->used += HEADER_SIZE + (size + HEADER_SIZE - 1) / HEADER_SIZE * HEADER_SIZE;
        return header + HEADER_SIZE;
    }
    char *block = malloc(size);
    if (block && size >= SMALLEST_POPULATED)
        populate(block, size);
    return block;
}

// The command lowers one module and ends, so a block in the region is never reused.
void *cli_reallocate(void *user, void *block, size_t size) {
    cli_memory *memory = user;
    bool is_in_region = (uintptr_t)block - (uintptr_t)memory->region < memory->size;
    if (size == 0) {
        free(is_in_region ? NULL : block);
        return NULL;
    }
    if (block && !is_in_region)
        return realloc(block, size);
    char *moved = allocate(memory, size);
    if (moved && block) {
        size_t old_size;
        memcpy(&old_size, (char *)block - HEADER_SIZE, sizeof old_size);
        memcpy(moved, block, old_size < size ? old_size : size);
    }
    return moved;
}
