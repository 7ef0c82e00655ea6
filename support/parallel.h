// Runs the independent items of a job, such as a module's functions, on threads. Whatever the number of threads, the
// job's diag gets the same messages in the same order, and only on the caller's thread.
#ifndef SUPPORT_PARALLEL_H
#define SUPPORT_PARALLEL_H

#include "support/driver.h"

// An item must use these in place of the job's own, and may only read what other items can see.
// What is in the arena and the buffers stays good until the job ends.
typedef struct parallel_worker {
    arena *arena;
    pool *pool;
    diag *diag;
    buffer *output; // the job's own, for the first worker
    uint32_t team_size;
    void *state; // for `start` to set
} parallel_worker;

typedef struct parallel_work {
    uint32_t count;
    size_t input_size; // of all the items together; a small one gets no threads
    void *user;
    // Prepares a worker, before its first item. It reports nothing, and may be NULL.
    void (*start)(void *user, parallel_worker *worker);
    // Each worker gets its items in rising order. diag_fail ends only the item.
    void (*run)(void *user, parallel_worker *worker, uint32_t item);
} parallel_work;

// Returns when every item is done, or when the diag is full.
void parallel_run(driver_job *job, const parallel_work *work);

#endif
