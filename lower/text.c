// Output as text: marks in the fragments, and the frame that the finish writes around them.
#include "lower/lower.h"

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

// Lays the fragments' text and the frame's pieces out in the output, from the back. Text that is in the output already
// only ever moves up, so doing it in place saves a second copy.
void lower_splice(lower_job *job) {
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
