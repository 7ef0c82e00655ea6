// Running the phases, and putting fragments together.
#include "lower/lower.h"

#include "lower/selection.h"
#include "lower/workers.h"
#include "mir/check/check.h"
#include "mir/flow/ssa.h"
#include "mir/print/print.h"
#include "mir/read/read.h"

enum { TYPICAL_OUTPUT_PERCENT = 30 };
enum { TYPICAL_SIGNATURE_SIZE = 256 }; // a first guess at the frame's size, since growing a buffer copies it

static mir_function *code_of(const lower_job *job, lower_worker *worker, const mir_definition *definition) {
    if (definition->built)
        return definition->body ? job->target->select(job, definition, NULL, NULL) : definition->built;
    if (!job->module->ir->has_bodies)
        return mir_read_function(job->module, definition, worker->memory, worker->function_arena, worker->diag);
    mir_function *function = job->target->select(job, definition, worker->function_arena, worker->diag);
    if (job->options.wants_mir)
        lower_number_locations(function);
    return function;
}

static void lower_definition(void *user, lower_worker *worker, uint32_t number) {
    const lower_job *job = user;
    const mir_definition *definition = &job->module->definitions.items[number];
    lower_fragment *fragment = &job->fragments[number];
    *fragment = (lower_fragment){
        .function = definition->global, .text = worker->output, .begin = worker->output->size, .gate = job->gate};

    mir_function *function = code_of(job, worker, definition);
    mir_check(function, &fragment->gate);
    if (job->options.wants_mir && !function->is_damaged)
        mir_print_function(function, job->printed);

    lower_function f = {
        job, function, number, fragment, worker->summary_arena, .writer = {job->target->mc, worker->output, number}};
    if (!function->is_damaged) {
        job->target->prepare(&f);
        mir_leave_ssa(function);
    }
    job->target->lower(&f);
    fragment->end = worker->output->size;
}

// Lays the fragments' text and the frame's pieces out in the output, from the back. Text that is in the output already
// only ever moves up, so doing it in place saves a second copy.
static void splice(lower_job *job) {
    buffer *output = job->host->output;
    slice frame = buffer_slice(job->frame);
    size_t end = frame.size + job->placed_size;
    buffer_reserve(output, end - MIN(end, output->size));
    output->size = end;
    for (uint32_t i = job->pieces.count; i-- > 0;) {
        const lower_piece *piece = &job->pieces.items[i];
        size_t after = frame.size - piece->in_frame;
        memcpy(output->data + end - after, frame.data + piece->in_frame, after);
        end -= after + piece->size;
        memmove(output->data + end, piece->text->data + piece->offset, piece->size);
        frame.size = piece->in_frame;
    }
    memcpy(output->data, frame.data, frame.size);
}

static void finish(lower_job *job) {
    mir_module *module = job->module;
    for (uint32_t i = 0; i < module->definitions.count; i++)
        mir_merge_gate(&job->gate, module->diag, &job->fragments[i].gate);
    if (module->ir->has_bodies)
        lower_settle_ir(job);

    // The assembly is finished even when MIR is wanted, so that both have the same errors.
    buffer_reserve(job->frame, (size_t)module->definitions.count * TYPICAL_SIGNATURE_SIZE);
    job->target->finish(job);
    if (!job->options.wants_mir) {
        splice(job);
    } else {
        buffer *output = job->host->output;
        output->size = job->host->origins.count = 0;
        mir_print_module(module, output);
        buffer_write(output, buffer_slice(job->printed));
    }
}

static mir_module *read_module(const lower_target *target, driver_job *host) {
    if (host->kind == DRIVER_INPUT_IR)
        return lower_read_ir(target, host);
    mir_module *module = mir_create_module(target->mir, host->arena, host->diag);
    module->ir->text = host->input;
    mir_read_index(module, host);
    return module;
}

void lower_run(const lower_target *target, driver_job *host) {
    mir_module *module = host->built ? host->built : read_module(target, host);
    lower_job job = {target, module, host, .options.wants_mir = host->format == DRIVER_MIR};
    lower_choose_subtarget(&job);
    bool is_ir = module->ir->has_bodies;
    if (is_ir)
        lower_link_ir(&job);
    job.symbols = arena_array(module->arena, mc_symbol, module->ir->globals.count);
    job.fragments =
        arena_array(module->arena, lower_fragment, is_ir ? module->ir->globals.count : module->definitions.count);
    job.frame = pool_buffer(host->pool);
    job.printed = job.options.wants_mir ? pool_buffer(host->pool) : NULL;

    target->begin(&job);
    for (uint32_t first = 0, end; first < (end = module->definitions.count) && !module->diag->errors; first = end) {
        lower_each_definition(host, module, first, TYPICAL_OUTPUT_PERCENT, lower_definition, &job);
        if (is_ir)
            lower_add_demanded(&job, first);
    }
    if (!module->diag->errors)
        finish(&job);
}

void lower_add_mark(lower_function *f, enum lower_mark_kind kind, uint32_t value) {
    lower_mark mark = {f->writer.out->size - f->fragment->begin, kind, value};
    vector_push(f->summary_arena, &f->fragment->marks, mark);
}

void lower_mark_name(lower_function *f, enum lower_mark_kind kind, slice name) {
    lower_fragment *fragment = f->fragment;
    if (!fragment->names.count || !slice_equal(vector_last(&fragment->names), name))
        vector_push(f->summary_arena, &fragment->names, arena_copy(f->summary_arena, name));
    lower_add_mark(f, kind, fragment->names.count - 1);
}

static void write_number_of(lower_job *job, map *numbers, slice name) {
    void **digits = map_slot(numbers, job->host->arena, name);
    if (!*digits)
        *digits = (void *)arena_printf(job->host->arena, "%zu", map_count(numbers)).data;
    buffer_string(job->frame, *digits);
}

void lower_note_origin(lower_job *job, slice where) {
    if (job->options.wants_origins)
        vector_push(job->host->arena, &job->host->origins, (driver_origin){job->frame->size + job->placed_size, where});
}

// That part of the fragment's buffer comes next in the output.
static void place_text(lower_job *job, const lower_fragment *fragment, size_t begin, size_t end) {
    job->placed_size += end - begin;
    if (job->pieces.count) {
        lower_piece *last = &vector_last(&job->pieces);
        if (last->in_frame == job->frame->size && last->text == fragment->text && last->offset + last->size == begin) {
            last->size += end - begin;
            return;
        }
    }
    vector_push(job->host->arena, &job->pieces, (lower_piece){job->frame->size, fragment->text, begin, end - begin});
}

void lower_place_fragment(lower_job *job, const lower_fragment *fragment,
                          void (*write_locals)(lower_job *job, const ir_global *function)) {
    size_t placed = fragment->begin;
    vector_for_each (mark, &fragment->marks) {
        place_text(job, fragment, placed, fragment->begin + mark->offset);
        placed = fragment->begin + mark->offset;
        if (mark->kind == LOWER_MARK_UNIQUE_ID)
            buffer_unsigned(job->frame, job->unique_id_count + mark->value);
        else if (mark->kind == LOWER_MARK_ORIGIN)
            lower_note_origin(job, ir_token_at(job->module->ir, mark->value));
        else if (mark->kind != LOWER_MARK_LOCALS)
            write_number_of(job, mark->kind == LOWER_MARK_FILE ? &job->files : &job->function_names,
                            fragment->names.items[mark->value]);
        else
            write_locals(job, fragment->function);
    }
    place_text(job, fragment, placed, fragment->end);
    job->unique_id_count += fragment->unique_id_count;
}
