// Messages. One about an expansion points at the line that the macro's author wrote; notes then give that line as it
// was expanded, and the chain of calls that led to it.
#include "mc/asm/state.h"

enum { LONGEST_MATCHED_LINE = 1000 }; // a longer one may have very many places

static bool holds(slice text, const char *p) {
    return (uintptr_t)p - (uintptr_t)text.data < text.size;
}

static slice line_from(const char *start, slice text) {
    return slice_between(start, memchr(start, '\n', (size_t)(slice_end(text) - start)));
}

static mc_frame *frame_of(const mc_assembler *as, const char *p) {
    mc_frame *frame = as->frame;
    while (frame && !holds(frame->text, p))
        frame = frame->parent;
    return frame;
}

static void know_line(mc_frame *frame, const char *start, const char *origin_start) {
    frame->known_line = line_from(start, frame->text);
    if (frame->macro.body.is_mapped)
        frame->known_origin = line_from(origin_start, frame->macro.body.origin);
}

// Makes the line that holds `p` the frame's known one. Places mostly come in order, so the search goes on from there.
static void find_line(mc_frame *frame, const char *p) {
    const mc_body *body = &frame->macro.body;
    if (!frame->known_line.data || p < frame->known_line.data)
        know_line(frame, frame->text.data, body->origin.data);
    while (p > slice_end(frame->known_line))
        know_line(frame, slice_end(frame->known_line) + 1, body->is_mapped ? slice_end(frame->known_origin) + 1 : NULL);
}

// A place keeps its distance from the start of the line, or else from the end, if no argument lies between.
static slice match_column(slice where, slice line, slice origin) {
    size_t before = (size_t)(where.data - line.data), after = line.size - before;
    if (line.size > LONGEST_MATCHED_LINE || origin.size > LONGEST_MATCHED_LINE)
        return origin;
    if (before <= origin.size && memcmp(line.data, origin.data, before) == 0)
        return (slice){origin.data + before, MIN(where.size, origin.size - before)};
    if (after <= origin.size && memcmp(where.data, slice_end(origin) - after, after) == 0)
        return (slice){slice_end(origin) - after, MIN(where.size, after)};
    return slice_trim(origin);
}

slice mc_place(mc_parser *parser, slice where) {
    mc_frame *frame = frame_of(mc_assembler_of(parser), where.data);
    if (!frame || frame->kind == MC_FRAME_FILE)
        return where;
    const mc_body *body = &frame->macro.body;
    if (!body->is_mapped)
        return body->origin;
    if (holds(body->origin, where.data))
        return where;
    find_line(frame, where.data);
    return match_column(where, frame->known_line, frame->known_origin);
}

static void note_expanded_line(mc_assembler *as, slice where) {
    mc_frame *frame = frame_of(as, where.data);
    if (!frame || frame->kind == MC_FRAME_FILE)
        return;
    find_line(frame, where.data);
    if (!frame->macro.body.is_mapped || !slice_equal(frame->known_line, frame->known_origin))
        diag_note(as->diag, DIAG_NOWHERE, "the assembler read: %.*s", DIAG_ARG(slice_trim(frame->known_line)));
}

// The recursion is at most MC_MOST_NESTING deep.
static uint32_t caller_of(mc_assembler *as, mc_frame *frame) {
    if (!frame || !frame->parent)
        return 0;
    if (!frame->caller) {
        bool is_loop = frame->kind == MC_FRAME_REPEAT || frame->kind == MC_FRAME_EACH;
        mc_caller caller = {.macro = frame->macro.name, .outer = caller_of(as, frame->parent), .depth = frame->depth};
        caller.where = mc_place(&as->parser, frame->called_at);
        caller.turn = is_loop ? (uint32_t)frame->turn + 1 : 0;
        vector_push(as->arena, &as->parser.object->callers, caller);
        frame->caller = as->parser.object->callers.count;
    }
    return frame->caller;
}

uint32_t mc_keep_caller(mc_parser *parser) {
    mc_assembler *as = mc_assembler_of(parser);
    return parser->object->callers.count < MC_MOST_CALLERS ? caller_of(as, as->frame) : 0;
}

static PRINTF_LIKE(4, 0) void report(mc_assembler *as, diag_severity severity, slice where, const char *format,
                                     va_list arguments) {
    diag_report(as->diag, severity, mc_place(&as->parser, where), format, arguments);
    note_expanded_line(as, where);
    mc_note_callers(as->parser.object, caller_of(as, as->frame));
}

#define REPORT(as, severity)                                                                                           \
    do {                                                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        report(as, severity, where, format, arguments);                                                                \
        va_end(arguments);                                                                                             \
    } while (0)

void mc_error(mc_parser *parser, slice where, const char *format, ...) {
    REPORT(mc_assembler_of(parser), DIAG_ERROR);
}

void mc_warn(mc_parser *parser, slice where, const char *format, ...) {
    if (parser->object->diag->warnings != DIAG_IGNORE_WARNINGS && mc_may_speak(mc_assembler_of(parser)))
        REPORT(mc_assembler_of(parser), DIAG_WARNING);
}

_Noreturn void mc_fail(mc_parser *parser, slice where, const char *format, ...) {
    REPORT(mc_assembler_of(parser), DIAG_ERROR);
    diag_abandon(parser->object->diag);
}

_Noreturn void mc_give_up(mc_parser *parser, slice where, const char *format, ...) {
    REPORT(mc_assembler_of(parser), DIAG_ERROR);
    mc_abandon(parser);
}

_Noreturn void mc_abandon(mc_parser *parser) {
    mc_assembler_of(parser)->has_stopped = true;
    diag_abandon(parser->object->diag);
}

bool mc_may_speak(mc_assembler *as) {
    if (as->layout->pass || as->remarks > MC_MOST_REMARKS)
        return false;
    if (++as->remarks > MC_MOST_REMARKS)
        diag_note(as->diag, DIAG_NOWHERE, "there are more warnings or lines from .print, which are not shown");
    return as->remarks <= MC_MOST_REMARKS;
}

slice mc_here(const mc_parser *parser) {
    const char *p = parser->p, *end = ascii_skip(p, MC_NAME_CHARACTERS);
    return slice_between(p, end == p && *p != '\n' ? p + 1 : end);
}

_Noreturn void mc_fail_expected(mc_parser *parser, const char *what) {
    bool is_at_end = mc_at_statement_end(parser);
    slice found = mc_here(parser);
    if (is_at_end)
        mc_fail(parser, found, "expected %s, found the end of the line", what);
    if (found.data[0] == '\x1B')
        mc_fail(parser, found, "expected %s, found a terminal's colour code; take those out of the file", what);
    if (!ascii_is_printable(found.data[0]))
        mc_fail(parser, found, "expected %s, found the byte 0x%02X", what, (uint8_t)found.data[0]);
    const char *hint = found.data[0] == '\\' ? ", which starts no parameter of an enclosing macro" : "";
    mc_fail(parser, found, "expected %s, found '%.*s'%s", what, DIAG_ARG(found), hint);
}
