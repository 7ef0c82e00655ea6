// Running the phases, and putting fragments together.
#include "lower/lower.h"

#include "mir/check.h"
#include "mir/print/print.h"
#include "mir/read/read.h"
#include "mir/ssa.h"

enum { TYPICAL_SHRINKAGE = 4 }; // from MIR to assembly

static NOINLINE void lower_definition(lower_job *job, uint32_t number, mir_reader_memory *memory) {
    mir_module *module = job->module;
    lower_workspace *workspace = job->workspace;
    const mir_definition *definition = &module->definitions.items[number];
    lower_fragment *fragment = &job->fragments[number];
    *fragment = (lower_fragment){.function = definition->global,
                                 .text = &workspace->fragments,
                                 .begin = workspace->fragments.size,
                                 .gate = job->gate};

    arena_reset(&workspace->function_arena);
    mir_function *function = definition->built;
    if (!function)
        function = mir_read_function(module, definition, memory, &workspace->function_arena, module->diag);
    mir_check(function, &fragment->gate);
    if (function->is_ssa && job->gate.is_checked && !function->is_damaged)
        mir_check_ssa(function);
    if (job->options.wants_mir && !function->is_damaged)
        mir_print_function(function, &workspace->scratch);

    lower_function f = {job,      function,      number,
                        fragment, module->arena, .writer = {job->target->mc, &workspace->fragments, NULL}};
    if (!function->is_damaged) {
        job->target->prepare(&f);
        mir_leave_ssa(function);
    }
    job->target->lower(&f);
    fragment->end = workspace->fragments.size;
}

// An error that ends the work on one function leaves the others to be checked.
static void lower_definitions(lower_job *job) {
    diag *d = job->module->diag;
    mir_reader_memory *memory = job->module->text.size ? arena_new(job->module->arena, mir_reader_memory) : NULL;
    jmp_buf recover, *outer = d->recover;
    volatile uint32_t next = 0;
    d->recover = &recover;
    setjmp(recover);
    while (next < job->module->definitions.count && !diag_is_full(d))
        lower_definition(job, next++, memory);
    d->recover = outer;
}

static void finish(lower_job *job) {
    mir_module *module = job->module;
    lower_workspace *workspace = job->workspace;
    for (uint32_t i = 0; i < module->definitions.count; i++)
        mir_merge_gate(&job->gate, module->diag, &job->fragments[i].gate);

    // The assembly is finished even when MIR is wanted, so that both have the same errors.
    slice functions = job->options.wants_mir ? arena_copy(module->arena, buffer_slice(&workspace->scratch)) : SLICE("");
    workspace->scratch.size = 0;
    buffer_reserve(&workspace->output, workspace->fragments.size + module->ir_text.size / TYPICAL_SHRINKAGE);
    job->target->finish(job);
    if (job->options.wants_mir) {
        workspace->output.size = job->origins.count = 0;
        mir_print_module(module, &workspace->output);
        buffer_write(&workspace->output, functions);
    }
}

void lower_run(lower_job *job) {
    mir_module *module = job->module;
    lower_workspace *workspace = job->workspace;
    workspace->fragments.size = workspace->scratch.size = workspace->output.size = 0;
    module->target = job->target->mir;
    lower_choose_subtarget(job);
    job->symbols = arena_array(module->arena, mc_symbol, module->globals.count);
    job->fragments = arena_array(module->arena, lower_fragment, module->definitions.count);

    buffer_reserve(&workspace->fragments, module->text.size / TYPICAL_SHRINKAGE);
    job->target->begin(job);
    lower_definitions(job);
    if (!module->diag->errors)
        finish(job);
}

void lower_add_mark(lower_function *f, enum lower_mark_kind kind, uint32_t value) {
    lower_mark mark = {f->writer.out->size - f->fragment->begin, kind, value};
    vector_push(f->summary_arena, &f->fragment->marks, mark);
}

void lower_note_origin(lower_job *job, slice where) {
    if (job->options.wants_origins)
        vector_push(job->module->arena, &job->origins, (lower_origin){job->workspace->output.size, where.data});
}

void lower_write_fragment(lower_job *job, const lower_fragment *fragment,
                          void (*write_locals)(lower_job *job, const mir_global *function)) {
    buffer *out = &job->workspace->output;
    slice text = {buffer_slice(fragment->text).data + fragment->begin, fragment->end - fragment->begin};
    size_t written = 0;
    vector_for_each (mark, &fragment->marks) {
        buffer_write(out, (slice){text.data + written, mark->offset - written});
        written = mark->offset;
        if (mark->kind == LOWER_MARK_UNIQUE_ID)
            buffer_unsigned(out, job->unique_id_count + mark->value);
        else if (mark->kind == LOWER_MARK_ORIGIN)
            lower_note_origin(job, mir_token_at(job->module, mark->value));
        else
            write_locals(job, fragment->function);
    }
    buffer_write(out, slice_drop(text, written));
    job->unique_id_count += fragment->unique_id_count;
}
