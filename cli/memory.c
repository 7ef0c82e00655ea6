// The allocator that the command gives the library. For a large input, page faults cost as much as the lowering does,
// so its memory comes in huge pages. The command lowers one module and ends, so a small block is never reused.
#include "cli/cli.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, LARGEST_SMALL_BLOCK = 1 << 20, SMALLEST_HUGE_INPUT = 256 << 10 };

typedef struct header {
    _Alignas(max_align_t) size_t size; // with the header
    enum { FROM_MALLOC, IN_SHARED_PAGE, IN_OWN_PAGES } source;
} header;

void cli_expect_input(cli_memory *memory, size_t size) {
#ifdef MADV_HUGEPAGE
    memory->uses_huge_pages = size >= SMALLEST_HUGE_INPUT;
#else
    (void)memory, (void)size;
#endif
}

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

// `size` is a multiple of HUGE_PAGE.
static char *map_pages(size_t size) {
    char *start = mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    size_t lead = round_up((uintptr_t)start, HUGE_PAGE) - (uintptr_t)start;
    if (lead)
        munmap(start, lead);
    munmap(start + lead + size, HUGE_PAGE - lead);
#ifdef MADV_HUGEPAGE
    madvise(start + lead, size, MADV_HUGEPAGE);
#endif
    return start + lead;
}

static header *label(void *block, size_t size, int source) {
    header *h = block;
    if (h)
        *h = (header){size, source};
    return h;
}

static header *allocate(cli_memory *memory, size_t size) {
    if (!memory->uses_huge_pages)
        return label(malloc(size), size, FROM_MALLOC);
    if (size > LARGEST_SMALL_BLOCK && round_up(size, sizeof(header)) > memory->room)
        return label(map_pages(round_up(size, HUGE_PAGE)), round_up(size, HUGE_PAGE), IN_OWN_PAGES);
    size = round_up(size, sizeof(header));
    if (size > memory->room) {
        memory->next = map_pages(HUGE_PAGE);
        memory->room = memory->next ? HUGE_PAGE : 0;
        if (!memory->next)
            return NULL;
    }
    memory->room -= size;
    return label(memory->next + memory->room, size, IN_SHARED_PAGE);
}

static void release(header *h) {
    if (h->source == FROM_MALLOC)
        free(h);
    else if (h->source == IN_OWN_PAGES)
        munmap(h, h->size);
}

static header *resize(cli_memory *memory, header *old, size_t size) {
    if (size <= old->size)
        return old;
#ifdef MREMAP_MAYMOVE
    if (old->source == IN_OWN_PAGES) {
        void *moved = mremap(old, old->size, round_up(size, HUGE_PAGE), MREMAP_MAYMOVE);
        return label(moved == MAP_FAILED ? NULL : moved, round_up(size, HUGE_PAGE), IN_OWN_PAGES);
    }
#endif
    header *h = allocate(memory, size);
    if (h) {
        memcpy(h + 1, old + 1, old->size - sizeof *old);
        release(old);
    }
    return h;
}

void *cli_reallocate(void *memory, void *block, size_t size) {
    header *h = block ? (header *)block - 1 : NULL;
    if (size == 0 && h)
        release(h);
    if (size == 0 || size > SIZE_MAX / 2)
        return NULL;
    h = h ? resize(memory, h, size + sizeof *h) : allocate(memory, size + sizeof *h);
    return h ? h + 1 : NULL;
}
