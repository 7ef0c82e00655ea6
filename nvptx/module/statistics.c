// Each kernel's figures. Registers are virtual ones, since it is ptxas that allocates the real ones.
#include "nvptx/module/module.h"

typedef struct walk {
    const lower_job *job;
    uint32_t *last_kernel; // by global: 1 + the number of the last kernel that reached it
    uint32_t kernel;
    VECTOR(const lower_fragment *) pending;
    uint64_t shared_size;
} walk;

static void reach(walk *w, const ir_global *global) {
    global = nvptx_aliasee(global);
    if (w->last_kernel[global->index] == w->kernel)
        return;
    w->last_kernel[global->index] = w->kernel;
    uint32_t place = nvptx_global_of(w->job, global)->place;
    if (place) {
        vector_push(w->job->module->arena, &w->pending, &w->job->fragments[place - 1]);
    } else if (global->kind == IR_GLOBAL_VARIABLE && global->address_space == NVPTX_SPACE_SHARED &&
               global->is_defined) {
        uint32_t alignment = global->alignment ? global->alignment : global->type->preferred_alignment;
        w->shared_size = MIN(number_align_up(w->shared_size, alignment) + global->type->size, IR_LARGEST_OBJECT);
    }
}

// The variables that the kernel names, or any function that it names in turn.
static uint64_t static_shared_size(walk *w, const ir_global *kernel) {
    w->kernel++;
    w->shared_size = 0;
    for (reach(w, kernel); w->pending.count;) {
        const lower_fragment *fragment = vector_pop(&w->pending);
        vector_for_each (use, &fragment->uses)
            reach(w, use->global);
    }
    return w->shared_size;
}

void nvptx_report_kernels(const lower_job *job) {
    const mir_module *module = job->module;
    walk w = {job, .last_kernel = arena_array(module->arena, uint32_t, module->ir->globals.count)};
    for (uint32_t i = 0; i < module->definitions.count; i++) {
        const lower_fragment *fragment = &job->fragments[i];
        const nvptx_figures *own = &nvptx_module_of(job)->figures[i];
        if (!fragment->function->is_kernel)
            continue;
        const driver_figure figures[] = {
            {"virtual_registers", own->register_count},
            {"predicates", own->predicate_count},
            {"shared_bytes", static_shared_size(&w, fragment->function)},
            {"stack_bytes", own->stack_size},
            {"instructions", own->instruction_count},
            {"code_bytes", fragment->end - fragment->begin},
        };
        driver_add_kernel(job->host, nvptx_name_of(job, fragment->function), figures, COUNT_OF(figures));
    }
}
