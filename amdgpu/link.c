// Several inputs to one object. They are taken in rounds: threads make the objects of one round's inputs, and the
// caller then joins these in their order. Each round borrows the same memory, so that only what the whole keeps adds
// up.
#include "amdgpu/input.h"

#include <pthread.h>
#include <stdio.h>

#include "amdgpu/asm/object.h"
#include "amdgpu/object/join.h"
#include "support/parallel.h"

// A round ends at whichever of these it reaches first.
enum { INPUTS_PER_THREAD = 32, BYTES_PER_THREAD = 4 << 20 };
enum { COST_OF_AN_INPUT = 16 << 10 }; // in bytes of text
enum { LONGEST_PATH = 4096 };

typedef struct part {
    struct round *round;
    driver_job job;
    diag diag;
    mc_object object;
    amdgpu_platform platform;
    char included[LONGEST_PATH];
} part;

typedef struct round {
    driver_job *job;
    uint32_t first; // of the job's files
    part *parts;
    pthread_mutex_t lock; // for the user's handler of includes, which need not be thread-safe
} round;

// The handler may reuse the memory of its path at the next call, which another thread may make at once.
static bool find_include_in_turn(void *user, const char *name, const char *includer, const char **path,
                                 slice *contents) {
    part *p = user;
    const driver_job *job = p->round->job;
    pthread_mutex_lock(&p->round->lock);
    bool is_found = job->find_include(job->include_user, name, includer, path, contents);
    snprintf(p->included, sizeof p->included, "%s", *path);
    pthread_mutex_unlock(&p->round->lock);
    *path = p->included;
    return is_found;
}

// Each input has a diag of its own, so that what is said of it doesn't depend on the errors in others.
static void make_part(void *user, parallel_worker *worker, uint32_t item) {
    round *r = user;
    part *p = &r->parts[item];
    const driver_file *file = &r->job->files[r->first + item];
    pool *lender = pool_nested(worker->pool, worker->pool->heap);
    p->round = r;
    p->diag = diag_forwarding_to(worker->diag);
    p->job = driver_job_for(r->job, file, lender, &p->diag);
    p->job.find_include = p->job.find_include ? find_include_in_turn : NULL;
    p->job.include_user = p;
    p->job.options.threads = worker->team_size > 1 ? 1 : p->job.options.threads;
    if (file->kind != DRIVER_INPUT_ELF) {
        diag_source *source = arena_new(p->job.arena, diag_source);
        *source = (diag_source){.name = file->name, .text = file->input};
        diag_add_source(&p->diag, source);
    }
    amdgpu_entries entries = amdgpu_unbundle(&p->job);
    if (entries.count)
        p->job.input = entries.items->input;
    amdgpu_make_object(&p->job, &p->object, &p->platform);
}

// A message from the linker may point into a file that an input has included.
static void keep_included(driver_job *job, const diag *d, map *kept) {
    for (const diag_source *source = d->sources; source; source = source->next) {
        slice key = {(const char *)&source->text.data, sizeof source->text.data};
        if (!source->is_users || map_get(kept, key))
            continue;
        diag_source *copy = arena_new(job->arena, diag_source);
        *copy = (diag_source){.name = arena_copy(job->arena, slice_of(source->name)).data, .text = source->text};
        *map_slot(kept, job->arena, (slice){(const char *)&copy->text.data, key.size}) = copy;
        diag_add_source(job->diag, copy);
    }
}

// Gives how many inputs it has taken.
static uint32_t make_round(round *r, pool *lender) {
    const driver_job *job = r->job;
    uint64_t threads = job->options.threads, size = 0;
    uint32_t count = 0;
    while (r->first + count < job->file_count &&
           (count < threads || (count < threads * INPUTS_PER_THREAD && size < threads * BYTES_PER_THREAD)))
        size += job->files[r->first + count++].input.size + COST_OF_AN_INPUT;
    diag without_sources = diag_forwarding_to(job->diag);
    driver_job team = driver_job_for(job, job->files, lender, &without_sources);
    r->parts = arena_alloc(team.arena, count * sizeof *r->parts);
    parallel_run(&team, &(parallel_work){count, size, r, NULL, make_part});
    return count;
}

void amdgpu_join_inputs(driver_job *job, mc_object *whole) {
    mc_object_init(whole, job->arena, job->diag, &amdgpu_object_target);
    amdgpu_joiner joiner = {.merger.whole = whole};
    pool *lender = pool_nested(job->pool, job->heap);
    map included = {0};
    round r = {job, .lock = PTHREAD_MUTEX_INITIALIZER};
    for (uint32_t count; r.first < job->file_count && !diag_is_full(job->diag); r.first += count) {
        pool_reset(lender);
        count = make_round(&r, lender);
        for (uint32_t i = 0; i < count && !job->diag->errors; i++) {
            part *p = &r.parts[i];
            keep_included(job, &p->diag, &included);
            amdgpu_join(&joiner, &p->object, &p->platform, p->job.name);
            driver_take_kernels(job, &p->job, r.first + i);
        }
    }
    if (!job->diag->errors)
        amdgpu_finish_joining(&joiner, pool_buffer(job->pool));
}
