// What a thread needs for functions of MIR.
#include "lower/workers.h"

#include "support/parallel.h"

enum { MOST_PREFETCHED = 2 << 10 };
enum { TEXT_PER_BITCODE = 5 }; // roughly, in bytes

typedef struct loop {
    const mir_module *module;
    uint32_t first;
    size_t expected_size; // of all the workers' output
    lower_task *task;
    void *user;
} loop;

static void start_worker(void *user, parallel_worker *base) {
    const loop *l = user;
    lower_worker *worker = base->state = arena_alloc(base->arena, sizeof *worker);
    *worker = (lower_worker){pool_arena(base->pool), base->arena, base->pool, base->output, .diag = base->diag};
    if (l->module->ir->text.size && !l->module->ir->has_bodies)
        worker->memory = mir_create_reader_memory(l->module, base->arena);
    buffer_reserve(base->output, l->expected_size / base->team_size);
}

// GCC takes a function that only prefetches for one that does nothing, and drops its calls.
static ALWAYS_INLINE void prefetch(const void *start, size_t size) {
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)start + offset);
}

// A function's global was made long ago, and its text was last seen by the index. Waiting for those would take a tenth
// of the time for a module of many small functions.
static ALWAYS_INLINE void prefetch_next(const mir_module *module, uint32_t number) {
    if (number + 2 >= module->definitions.count)
        return;
    const mir_definition *next = &module->definitions.items[number + 1];
    const ir_global *function = next->global;
    slice text = module->ir->has_bodies ? function->ir_body : next->document.text;
    prefetch(next[1].global, sizeof(ir_global));
    prefetch(function->name.data, function->name.size);
    prefetch(function->parameters, MIN(function->parameter_count * sizeof(ir_parameter), MOST_PREFETCHED));
    prefetch(text.data, MIN(text.size, MOST_PREFETCHED));
}

static void run_task(void *user, parallel_worker *base, uint32_t item) {
    const loop *l = user;
    uint32_t number = l->first + item;
    lower_worker *worker = base->state;
    prefetch_next(l->module, number);
    arena_reset(worker->function_arena);
    l->task(l->user, worker, number);
}

// A built module has no text, and so no threads: its functions share one arena.
void lower_each_definition(driver_job *job, const mir_module *module, uint32_t first, unsigned output_percent,
                           lower_task *task, void *user) {
    const ir_module *ir = module->ir;
    size_t size = ir->text.size, functions_size = size ? size - ir->ir_text.size : 0;
    if (ir->has_bodies)
        size = functions_size = first ? 0 : job->input.size * (ir->bitcode ? TEXT_PER_BITCODE : 1);
    loop l = {module, first, functions_size / 100 * output_percent, task, user};
    parallel_run(job, &(parallel_work){module->definitions.count - first, job->format == DRIVER_MIR ? 0 : size, &l,
                                       start_worker, run_task});
}
