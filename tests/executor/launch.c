// Running a grid, one block after another. A block's threads take turns of very different lengths: the quick ones
// show a missing barrier, and the slow ones interleave finely enough to show an update that is not atomic.
#include "machine.h"
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum { PACES = 13, DYNAMIC_SHARED_ALIGNMENT = 128 };

void fault(const Thread *t, const char *format, ...) {
    char message[300];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    Extent id = t->block->id;
    fail_at(t->current ? t->current->line : 0, "kernel %s, block %u,%u,%u, thread %u: %s",
            t->block->launch->kernel->name, id.x, id.y, id.z, t->index, message);
}

static u64 take_turn(Thread *t) {
    u64 steps = 0, turn = (u64)1 << (t->index * 5 + PACES - 1) % PACES;
    for (; steps < turn && t->state == RUNNING; steps++) {
        Frame *frame = t->frame;
        if (frame->next == frame->function->code + frame->function->length) {
            frame_return(t, NULL);
            continue;
        }
        const Instruction *in = t->current = frame->next++;
        if (in->guard.kind == SINK || get_bits(t, &in->guard))
            in->run(t, in);
    }
    if (t->state == EXITED)
        t->block->live--;
    if (t->state != RUNNING)
        release_waiters(t);
    return steps;
}

static void run_threads(Block *block, u64 *steps) {
    while (block->live) {
        const u64 before = *steps;
        const Thread *waiting = NULL;
        for (Thread *t = block->threads; t < block->threads + block->size; t++) {
            if (t->state != RUNNING)
                waiting = t->state == EXITED ? waiting : t;
            else if ((*steps += take_turn(t)) > block->launch->step_limit)
                fault(t, "still running after %" PRIu64 " instructions", block->launch->step_limit);
        }
        if (*steps == before)
            fault(waiting, "a deadlock");
    }
}

static void run_block(const Launch *launch, Extent id, u64 *steps) {
    unsigned size = launch->block.x * launch->block.y * launch->block.z;
    Block block = {.launch = launch, .id = id, .threads = calloc(size, sizeof(Thread)), .size = size, .live = size};
    arena_append(&block.shared, &module_memory[SHARED]);
    block.dynamic_offset =
        arena_allocate(&block.shared, launch->dynamic_shared, DYNAMIC_SHARED_ALIGNMENT, READABLE | WRITABLE);
    for (unsigned n = 0; n < size; n++) {
        block.threads[n] = (Thread){.block = &block, .index = n, .carry = garbage() & 1};
        frame_push(&block.threads[n], launch->kernel);
    }
    run_threads(&block, steps);
    for (unsigned n = 0; n < size; n++)
        arena_free(&block.threads[n].stack);
    arena_free(&block.shared);
    free(block.threads);
}

void launch_run(const Launch *launch) {
    for (size_t n = 0; n < module_memory[GLOBAL].size; n++)
        module_memory[GLOBAL].rights[n] &= ~WRITTEN;
    u64 steps = 0;
    for (unsigned z = 0; z < launch->grid.z; z++)
        for (unsigned y = 0; y < launch->grid.y; y++)
            for (unsigned x = 0; x < launch->grid.x; x++)
                run_block(launch, (Extent){x, y, z}, &steps);
}
