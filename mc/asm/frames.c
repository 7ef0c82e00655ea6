// The stack of texts that are being read: files, expansions of macros, and turns of loops.
#include "mc/asm/state.h"

enum { COST_OF_A_FRAME = 16 }; // so that empty texts can't go on for ever either

void mc_charge(mc_assembler *as, slice where, uint64_t size) {
    if (size > MC_MOST_EXPANSION - as->expanded_bytes)
        mc_give_up(&as->parser, where, "the source expands to more than %d MiB, which is the limit",
                   MC_MOST_EXPANSION >> 20);
    as->expanded_bytes += size;
}

static mc_frame *new_frame(mc_assembler *as) {
    mc_frame *frame = arena_new(as->job->arena, mc_frame);
    frame->parent = as->frame;
    frame->depth = as->frame ? as->frame->depth + 1 : 0;
    frame->expansion = pool_buffer(as->job->pool);
    frame->argument_text = pool_buffer(as->job->pool);
    return frame;
}

mc_frame *mc_prepare_frame(mc_assembler *as, mc_frame_kind kind, slice called_at) {
    if (as->frame && as->frame->depth == MC_MOST_NESTING)
        mc_give_up(&as->parser, called_at, "macros, loops and included files can be nested at most %d deep",
                   MC_MOST_NESTING);
    mc_frame **link = as->frame ? &as->frame->child : &as->layout->frames;
    if (!*link)
        *link = new_frame(as);
    mc_frame *frame = *link;
    frame->expansion->size = frame->argument_text->size = frame->arguments.count = 0;
    frame->kind = kind;
    frame->macro = (mc_macro){0};
    frame->turn = 0;
    frame->turns = 1;
    frame->called_at = called_at;
    frame->conditions = as->conditions.count;
    frame->known_line.data = NULL;
    return frame;
}

void mc_check_line_ends(mc_assembler *as, slice text) {
    for (const char *p = text.data; (p = memchr(p, '\r', (size_t)(slice_end(text) - p))); p++)
        if (p[1] != '\n' && p[1] != '\r')
            mc_give_up(&as->parser, (slice){p, 1},
                       "a line ends in a bare carriage return, not in LF or CRLF; convert it with: tr '\\r' '\\n'");
}

static void start_turn(mc_assembler *as, mc_frame *frame) {
    mc_charge(as, frame->called_at, COST_OF_A_FRAME);
    if (frame->kind == MC_FRAME_FILE)
        mc_charge(as, frame->called_at, frame->text.size);
    else
        mc_expand(as, frame);
    frame->caller = 0;
    frame->known_line.data = NULL;
}

void mc_enter(mc_assembler *as, mc_frame *frame) {
    uint64_t least; // known now, so that a runaway count is refused at once
    if (__builtin_mul_overflow(frame->turns, frame->macro.body.text.size + COST_OF_A_FRAME, &least) ||
        (frame->kind == MC_FRAME_REPEAT && least > MC_MOST_EXPANSION - as->expanded_bytes))
        mc_charge(as, frame->called_at, UINT64_MAX);
    if (frame->turns) {
        start_turn(as, frame);
        as->entering = frame;
    }
}

bool mc_leave_frame(mc_assembler *as) {
    mc_frame *frame = as->frame;
    for (; as->conditions.count > frame->conditions; as->conditions.count--) {
        slice where = vector_last(&as->conditions).where;
        mc_error(&as->parser, where, "'%.*s' has no '.endif'", DIAG_ARG(where));
    }
    if (!frame->parent || diag_is_full(as->diag))
        return false;
    as->frame = frame->parent;
    as->parser.p = as->frame->resume;
    if (++frame->turn < frame->turns) {
        start_turn(as, frame);
        as->frame = frame;
        as->parser.p = frame->text.data;
    }
    as->parser.is_nested = as->frame->parent || as->frame->kind != MC_FRAME_FILE;
    return true;
}
