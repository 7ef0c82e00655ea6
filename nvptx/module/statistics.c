// Each kernel's figures. Registers are virtual ones, since it is ptxas that allocates the real ones.
#include "nvptx/module/module.h"

// A kernel's shared memory is that of the variables which it names, or any function that it names in turn. Kernels
// are followed through the graph of uses a batch at a time, each as one bit of a word.
enum { BATCH = 64 };

typedef struct survey {
    const lower_job *job;
    VECTOR(const ir_global *) order; // of all that kernels reach; each comes after what it uses, cycles aside
    uint64_t *reached_by;            // by global
} survey;

static ir_uses uses_of(const lower_job *job, const ir_global *global) {
    uint32_t place = nvptx_global_of(job, global)->place;
    return place ? job->fragments[place - 1].uses : (ir_uses){0};
}

static void order_from(survey *s, const ir_global *kernel) {
    typedef struct step {
        const ir_global *global;
        uint32_t next_use;
    } step;
    arena *a = s->job->module->arena;
    VECTOR(step) path = {0};
    for (const ir_global *next = kernel; next || path.count;) {
        if (next && !s->reached_by[next->index]++)
            vector_push(a, &path, (step){next, 0});
        next = NULL;
        ir_uses uses = path.count ? uses_of(s->job, vector_last(&path).global) : (ir_uses){0};
        if (path.count && vector_last(&path).next_use < uses.count)
            next = nvptx_aliasee(uses.items[vector_last(&path).next_use++].global);
        else if (path.count)
            vector_push(a, &s->order, vector_pop(&path).global);
    }
}

static void spread(const survey *s) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (uint32_t i = s->order.count; i-- > 0;) {
            uint64_t kernels = s->reached_by[s->order.items[i]->index];
            ir_uses uses = kernels ? uses_of(s->job, s->order.items[i]) : (ir_uses){0};
            vector_for_each (use, &uses) {
                uint64_t *used = &s->reached_by[nvptx_aliasee(use->global)->index];
                has_grown |= (kernels & ~*used) != 0;
                *used |= kernels;
            }
        }
    }
}

static void measure_shared(const survey *s, const lower_fragment **kernels, uint32_t count, uint64_t sizes[BATCH]) {
    vector_for_each (global, &s->order)
        s->reached_by[(*global)->index] = 0;
    for (uint32_t k = 0; k < count; k++)
        s->reached_by[kernels[k]->function->index] = (uint64_t)1 << k;
    spread(s);
    vector_for_each (entry, &s->order) {
        const ir_global *v = *entry;
        if (v->kind != IR_GLOBAL_VARIABLE || v->address_space != NVPTX_SPACE_SHARED || !v->is_defined)
            continue;
        uint32_t alignment = v->alignment ? v->alignment : v->type->preferred_alignment;
        for (uint64_t rest = s->reached_by[v->index]; rest; rest &= rest - 1) {
            uint64_t *size = &sizes[__builtin_ctzll(rest)];
            *size = MIN(number_align_up(*size, alignment) + v->type->size, IR_LARGEST_OBJECT);
        }
    }
}

static void report_kernel(const lower_job *job, const lower_fragment *fragment, uint64_t shared_size) {
    const nvptx_figures *own = &nvptx_module_of(job)->figures[fragment - job->fragments];
    const driver_figure figures[] = {
        {"virtual_registers", own->register_count},
        {"predicates", own->predicate_count},
        {"shared_bytes", shared_size},
        {"stack_bytes", own->stack_size},
        {"instructions", own->instruction_count},
        {"code_bytes", fragment->end - fragment->begin},
    };
    driver_add_kernel(job->host, nvptx_name_of(job, fragment->function), figures, COUNT_OF(figures));
    uint64_t offset = 0;
    for (uint32_t place = 1; place <= fragment->function->parameter_count; place++) {
        nvptx_slot slot = nvptx_slot_at(job, fragment->function, place);
        offset = number_align_up(offset, slot.alignment);
        driver_add_argument(job->host, offset, slot.size);
        offset += slot.size;
    }
}

void nvptx_report_kernels(const lower_job *job) {
    const mir_module *module = job->module;
    survey s = {job, .reached_by = arena_array(module->arena, uint64_t, module->ir->globals.count)};
    VECTOR(const lower_fragment *) kernels = {0};
    for (uint32_t i = 0; i < module->definitions.count; i++)
        if (job->fragments[i].function->is_kernel) {
            vector_push(module->arena, &kernels, &job->fragments[i]);
            order_from(&s, job->fragments[i].function);
        }
    for (uint32_t first = 0; first < kernels.count; first += BATCH) {
        uint64_t sizes[BATCH] = {0};
        uint32_t count = MIN(kernels.count - first, BATCH);
        measure_shared(&s, kernels.items + first, count, sizes);
        for (uint32_t k = 0; k < count; k++)
            report_kernel(job, kernels.items[first + k], sizes[k]);
    }
}
