// The second phase's loop, for any target: each function of a module on its own, on as many threads as the job allows.
#ifndef LOWER_WORKERS_H
#define LOWER_WORKERS_H

#include "mir/read/read.h"
#include "support/driver.h"

// Work on a function must use these in place of the job's and the module's own, and may change nothing that is shared.
typedef struct lower_worker {
    arena *function_arena; // reset for each function
    arena *summary_arena;  // lasts as long as the job
    pool *pool;
    buffer *output; // lasts too; the first worker has the job's own
    diag *diag;
    mir_reader_memory *memory; // NULL for a module that was built
    void *state;               // the target's; NULL at first
} lower_worker;

typedef void lower_task(void *user, lower_worker *worker, uint32_t number);

// Calls `task` with the number of each definition from `first` on. Messages reach the job's diag in that order, and
// diag_fail goes on with the next one. For a built module, or where MIR is wanted, there is one worker, on the caller's
// thread. `output_percent` guesses how much goes to `output`, from the functions' text, since growing a buffer copies
// it.
void lower_each_definition(driver_job *job, const mir_module *module, uint32_t first, unsigned output_percent,
                           lower_task *task, void *user);

#endif
