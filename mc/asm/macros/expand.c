// Putting arguments into the body of a macro or a loop. No line is added or lost, which keeps places easy to find.
#include "mc/asm/state.h"

enum { PARAMETERS_FOR_A_BYTE = 8 }; // comparing a name with so many is charged as one byte of text

static void write_text(mc_assembler *as, const mc_frame *frame, slice text) {
    mc_charge(as, frame->called_at, text.size);
    buffer_write(frame->expansion, text);
}

// False if no parameter has the name.
static bool write_argument(mc_assembler *as, const mc_frame *frame, slice name) {
    for (uint32_t i = 0; i < frame->macro.parameter_count; i++) {
        slice parameter = frame->macro.parameters[i].name;
        if (parameter.size == name.size && scan_equal(parameter.data, name.data, name.size)) {
            const mc_argument *argument = &frame->arguments.items[frame->kind == MC_FRAME_EACH ? frame->turn : i];
            write_text(as, frame, (slice){buffer_slice(frame->argument_text).data + argument->start, argument->size});
            return true;
        }
    }
    return false;
}

// `p` is at a name, or at a backslash that may start one. In .altmacro an '&' after a parameter only ends its name.
static const char *expand_name(mc_assembler *as, const mc_frame *frame, const char *p) {
    const char *start = p + (*p == '\\'), *end = ascii_skip(start, MC_NAME_CHARACTERS);
    if (write_argument(as, frame, slice_between(start, end)))
        return end + (as->is_alternate && *end == '&');
    write_text(as, frame, slice_between(p, end));
    return end;
}

static const char *expand_escape(mc_assembler *as, const mc_frame *frame, const char *p) {
    if (p[1] == '(' && p[2] == ')')
        return p + 3;
    if (p[1] == '@' && frame->kind != MC_FRAME_REPEAT)
        buffer_unsigned(frame->expansion, as->macro_uses);
    else if (p[1] == '+')
        buffer_unsigned(frame->expansion, frame->macro.uses + frame->turn);
    else
        return expand_name(as, frame, p);
    return p + 2;
}

// The next backslash, or in .altmacro the next name, before `end`.
static const char *find_candidate(const mc_assembler *as, const char *p, const char *end) {
    if (!as->is_alternate) {
        const char *backslash = memchr(p, '\\', (size_t)(end - p));
        return backslash ? backslash : end;
    }
    while (p < end && *p != '\\' && !ascii_is(*p, MC_NAME_CHARACTERS))
        p++;
    return p;
}

void mc_expand(mc_assembler *as, mc_frame *frame) {
    slice body = frame->macro.body.text;
    const char *p = body.data, *end = slice_end(body), *next = find_candidate(as, p, end);
    if (next == end) { // a loop's body is in its parent's text, which outlasts it
        mc_charge(as, frame->called_at, body.size);
        frame->text = body;
        return;
    }
    frame->expansion->size = 0;
    uint64_t cost_of_search = 1 + frame->macro.parameter_count / PARAMETERS_FOR_A_BYTE; // even if nothing is written
    for (; next < end; next = find_candidate(as, p, end)) {
        write_text(as, frame, slice_between(p, next));
        p = *next == '\\' ? expand_escape(as, frame, next) : expand_name(as, frame, next);
        mc_charge(as, frame->called_at, cost_of_search);
    }
    write_text(as, frame, slice_between(p, end));
    frame->text = buffer_slice(frame->expansion);
}
