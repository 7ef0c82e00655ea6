// Workers claim batches of items in order, and keep each item's messages, which are passed on once all have ended.
#include "support/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    INPUT_PER_THREAD = 128 << 10, // less is lowered in about the time that a thread takes to start
    MOST_THREADS = 64,
    BATCHES_PER_THREAD = 64,
    STACK_SIZE = 1 << 20,
};

typedef struct kept_message {
    struct kept_message *next;
    diag_message message;
} kept_message;

typedef struct team {
    const parallel_work *work;
    heap memory;          // the job's
    pthread_mutex_t lock; // for that, since the user's allocator need not be thread-safe
    uint32_t size, batch_size, error_limit;
    kept_message **messages; // by item
    atomic_uint_least64_t next_item, errors;
    atomic_bool is_exhausted;
} team;

typedef struct member {
    parallel_worker worker;
    team *team;
    heap heap;
    diag diag;
    kept_message **next_message;
    pthread_t thread;
    bool has_thread;
    char padding[CACHE_LINE];
} member;

static void run_alone(driver_job *job, const parallel_work *work) {
    diag *d = job->diag;
    parallel_worker worker = {job->arena, job->pool, d, job->output, 1, NULL};
    if (work->start)
        work->start(work->user, &worker);
    jmp_buf recover, *outer = d->recover;
    volatile uint32_t next = 0;
    d->recover = &recover;
    setjmp(recover);
    while (next < work->count && !diag_is_full(d))
        work->run(work->user, &worker, next++);
    d->recover = outer;
}

static void *reallocate_in_turn(void *user, void *block, size_t size) {
    team *t = user;
    pthread_mutex_lock(&t->lock);
    void *resized = t->memory.reallocate(t->memory.user, block, size);
    pthread_mutex_unlock(&t->lock);
    return resized;
}

static void keep_message(void *user, const diag_message *message) {
    member *m = user;
    arena *a = m->worker.arena;
    kept_message *kept = arena_new(a, kept_message);
    kept->message = *message;
    kept->message.file = message->file ? arena_copy(a, slice_of(message->file)).data : NULL;
    kept->message.text = arena_copy(a, slice_of(message->text)).data;
    kept->message.rendered = arena_copy(a, slice_of(message->rendered)).data;
    *m->next_message = kept;
    m->next_message = &kept->next;
}

static void run_item(member *m, uint32_t item) {
    team *t = m->team;
    jmp_buf recover;
    m->diag.recover = &recover;
    m->diag.errors = 0;
    m->next_message = &t->messages[item];
    if (!setjmp(recover))
        t->work->run(t->work->user, &m->worker, item);
    m->diag.recover = NULL;
    if (m->diag.errors)
        t->errors += m->diag.errors;
}

// A batch that is begun is finished, unless it fills the diag by itself. So when enough errors have been counted, all
// the items that could be shown have been run.
static NOINLINE void run_batches(member *m) {
    team *t = m->team;
    uint64_t limit = t->error_limit ? t->error_limit : UINT64_MAX;
    if (t->work->start)
        t->work->start(t->work->user, &m->worker);
    while (t->errors <= limit && !t->is_exhausted) {
        uint64_t item = atomic_fetch_add(&t->next_item, t->batch_size), errors = 0;
        if (item >= t->work->count)
            return;
        for (uint64_t end = MIN(item + t->batch_size, t->work->count); item < end && errors <= limit; item++) {
            run_item(m, (uint32_t)item);
            errors += m->diag.errors;
        }
    }
}

static void *run_member(void *argument) {
    member *m = argument;
    jmp_buf exhausted;
    m->heap.exhausted = &exhausted;
    if (setjmp(exhausted))
        m->team->is_exhausted = true;
    else
        run_batches(m);
    m->heap.exhausted = NULL;
    return NULL;
}

static void enrol(member *m, team *t, driver_job *job, bool is_first) {
    m->team = t;
    m->heap = *job->heap;
    m->diag = diag_forwarding_to(job->diag);
    m->diag.report = keep_message;
    m->diag.user = m;
    // A source remembers the last line that was asked for, so each member has copies.
    diag_source **link = &m->diag.sources;
    for (const diag_source *source = job->diag->sources; source; source = source->next) {
        *link = arena_new(job->arena, diag_source);
        **link = (diag_source){.name = source->name, .text = source->text, .lines_before = source->lines_before};
        link = &(*link)->next;
    }
    pool *own = pool_nested(job->pool, &m->heap);
    m->worker =
        (parallel_worker){pool_arena(own), own, &m->diag, is_first ? job->output : pool_buffer(own), t->size, NULL};
}

// A thread that can't be started leaves its share to the others.
static void run_members(member *members, uint32_t count) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_SIZE);
        for (member *m = members + 1; m < members + count; m++)
            m->has_thread = pthread_create(&m->thread, &attributes, run_member, m) == 0;
        pthread_attr_destroy(&attributes);
    }
    run_member(members);
    for (const member *m = members + 1; m < members + count; m++)
        if (m->has_thread)
            pthread_join(m->thread, NULL);
}

static void run_together(driver_job *job, const parallel_work *work, uint32_t thread_count) {
    team t = {.work = work,
              .memory = *job->heap,
              .lock = PTHREAD_MUTEX_INITIALIZER,
              .size = thread_count,
              .batch_size = work->count / thread_count / BATCHES_PER_THREAD + 1,
              .error_limit = job->diag->error_limit,
              .messages = arena_array(job->arena, kept_message *, work->count)};
    member *members = arena_array(job->arena, member, thread_count);
    for (uint32_t i = 0; i < thread_count; i++)
        enrol(&members[i], &t, job, i == 0);

    for (uint32_t i = 0; i < thread_count && t.memory.reallocate; i++)
        members[i].heap = (heap){reallocate_in_turn, &t, NULL};
    job->output->heap = &members[0].heap;
    run_members(members, thread_count);
    job->output->heap = job->heap;
    for (uint32_t i = 0; i < thread_count; i++)
        members[i].heap = *job->heap;
    pthread_mutex_destroy(&t.lock);

    if (t.is_exhausted)
        heap_give_up(job->heap);
    for (uint32_t item = 0; item < work->count; item++)
        for (const kept_message *kept = t.messages[item]; kept; kept = kept->next)
            diag_pass_on(job->diag, &kept->message);
}

void parallel_run(driver_job *job, const parallel_work *work) {
    size_t wanted = MIN(work->input_size / INPUT_PER_THREAD, MOST_THREADS);
    uint32_t thread_count = (uint32_t)MIN(wanted, MIN(job->options.threads, work->count));
    if (thread_count > 1)
        run_together(job, work, thread_count);
    else
        run_alone(job, work);
}
