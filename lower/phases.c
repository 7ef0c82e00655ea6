// Running the phases, and putting fragments together.
#include "lower/lower.h"

#include "mir/check.h"
#include "mir/print/print.h"
#include "mir/read/read.h"
#include "mir/ssa.h"

// First guesses at the sizes of buffers, since growing one copies it.
enum { TYPICAL_SHRINKAGE = 4, TYPICAL_SIGNATURE_SIZE = 256 };

static NOINLINE void lower_definition(lower_job *job, uint32_t number, mir_reader_memory *memory) {
    mir_module *module = job->module;
    lower_workspace *workspace = job->workspace;
    const mir_definition *definition = &module->definitions.items[number];
    lower_fragment *fragment = &job->fragments[number];
    *fragment = (lower_fragment){.function = definition->global,

                                 .begin = workspace->output.size,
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
                        fragment, module->arena, .writer = {job->target->mc, &workspace->output, NULL}};
    if (!function->is_damaged) {
        job->target->prepare(&f);
        mir_leave_ssa(function);
    }
    job->target->lower(&f);
    fragment->end = workspace->output.size;
}

// An error that ends the work on one function leaves the others to be checked.
static void lower_definitions(lower_job *job) {
    diag *d = job->module->diag;
    mir_reader_memory *memory =
        job->module->text.size ? mir_create_reader_memory(job->module, job->module->arena) : NULL;
    jmp_buf recover, *outer = d->recover;
    volatile uint32_t next = 0;
    d->recover = &recover;
    setjmp(recover);
    while (next < job->module->definitions.count && !diag_is_full(d))
        lower_definition(job, next++, memory);
    d->recover = outer;
}

// Spreads the fragments' text apart, from the back, and puts the frame's pieces in the gaps. Doing it in place saves
// a second copy of the whole output.
static void splice(lower_job *job) {
    buffer *output = &job->workspace->output;
    slice frame = buffer_slice(job->frame);
    buffer_reserve(output, frame.size);
    size_t text_end = output->size;
    output->size += frame.size;
    for (uint32_t i = job->cuts.count; i-- > 0;) {
        const lower_cut *cut = &job->cuts.items[i];
        memcpy(output->data + text_end + cut->in_frame, frame.data + cut->in_frame, frame.size - cut->in_frame);
        memmove(output->data + cut->in_text + cut->in_frame, output->data + cut->in_text, text_end - cut->in_text);
        frame.size = cut->in_frame;
        text_end = cut->in_text;
    }
    memcpy(output->data, frame.data, frame.size);
}

static void finish(lower_job *job) {
    mir_module *module = job->module;
    lower_workspace *workspace = job->workspace;
    for (uint32_t i = 0; i < module->definitions.count; i++)
        mir_merge_gate(&job->gate, module->diag, &job->fragments[i].gate);

    // The assembly is finished even when MIR is wanted, so that both have the same errors.
    buffer_reserve(job->frame, (size_t)module->definitions.count * TYPICAL_SIGNATURE_SIZE);
    job->target->finish(job);
    if (!job->options.wants_mir) {
        splice(job);
    } else {
        workspace->output.size = job->origins.count = 0;
        mir_print_module(module, &workspace->output);
        buffer_write(&workspace->output, buffer_slice(&workspace->scratch));
    }
}

void lower_run(lower_job *job) {
    mir_module *module = job->module;
    lower_workspace *workspace = job->workspace;
    workspace->frame.size = workspace->scratch.size = workspace->output.size = 0;
    job->frame = &workspace->frame;
    module->target = job->target->mir;
    lower_choose_subtarget(job);
    job->symbols = arena_array(module->arena, mc_symbol, module->globals.count);
    job->fragments = arena_array(module->arena, lower_fragment, module->definitions.count);

    buffer_reserve(&workspace->output, module->text.size / TYPICAL_SHRINKAGE);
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
        vector_push(job->module->arena, &job->origins, (lower_origin){job->frame->size + job->placed_size, where.data});
}

// The fragments' text up to `end` comes next in the output.
static void place_text(lower_job *job, size_t end) {
    if (!job->cuts.count || vector_last(&job->cuts).in_frame != job->frame->size)
        vector_push(job->module->arena, &job->cuts, (lower_cut){job->frame->size, job->placed_size});
    job->placed_size = end;
}

void lower_place_fragment(lower_job *job, const lower_fragment *fragment,
                          void (*write_locals)(lower_job *job, const mir_global *function)) {
    vector_for_each (mark, &fragment->marks) {
        place_text(job, fragment->begin + mark->offset);
        if (mark->kind == LOWER_MARK_UNIQUE_ID)
            buffer_unsigned(job->frame, job->unique_id_count + mark->value);
        else if (mark->kind == LOWER_MARK_ORIGIN)
            lower_note_origin(job, mir_token_at(job->module, mark->value));
        else
            write_locals(job, fragment->function);
    }
    place_text(job, fragment->end);
    job->unique_id_count += fragment->unique_id_count;
}
