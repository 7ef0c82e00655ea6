// Directives about the source as a whole: other files, messages, and the end.
#include "mc/asm/state.h"

// A file is asked for once from each file that names it, however often the line is read.
const diag_source *mc_parse_file_name(mc_assembler *as, bool is_text) {
    mc_parser *parser = &as->parser;
    mc_skip_blanks(parser);
    const char *start = parser->p;
    slice name = mc_parse_string(parser), where = mc_place(parser, mc_since(as, start));
    arena *lasting = as->job->arena;
    slice key = arena_printf(as->arena, "%p %d %.*s", (const void *)where.data, is_text, SLICE_ARG(name));
    const diag_source *source = map_get(&as->layout->files, key);
    if (!source) {
        source = driver_include(as->job, name, where, is_text);
        if (!source)
            mc_abandon(parser); // all that it defines would be missed too
        *map_slot(&as->layout->files, lasting, arena_copy(lasting, key)) = (void *)source;
    }
    return source;
}

static void include(mc_assembler *as, int unused) {
    (void)unused;
    mc_frame *frame = mc_prepare_frame(as, MC_FRAME_FILE, as->directive);
    frame->text = mc_parse_file_name(as, true)->text;
    mc_check_line_ends(as, frame->text);
    mc_enter(as, frame);
}

static void stop(mc_assembler *as, int unused) {
    (void)unused;
    as->has_stopped = true;
}

static slice parse_message(mc_assembler *as) {
    slice text = mc_at_statement_end(&as->parser) ? SLICE("") : mc_parse_string(&as->parser);
    return text.size && text.data[0] ? text : SLICE("the source asks for this message, and gives it no text");
}

static void say(mc_assembler *as, int severity) {
    slice text = parse_message(as);
    if (severity == DIAG_ERROR)
        mc_fail(&as->parser, as->directive, "%.*s", SLICE_ARG(text));
    if (severity == DIAG_WARNING)
        mc_warn(&as->parser, as->directive, "%.*s", SLICE_ARG(text));
    else if (mc_may_speak(as))
        diag_remark(as->diag, DIAG_NOWHERE, "%.*s", SLICE_ARG(text));
}

static void abort_assembly(mc_assembler *as, int unused) {
    (void)unused;
    slice reason = mc_take_rest(as);
    mc_give_up(&as->parser, as->directive, "the source stops the assembly%s%.*s", reason.size ? ": " : "",
               DIAG_ARG(reason));
}

// For what has no effect on an object that is loaded.
static void pass_over(mc_assembler *as, int unused) {
    (void)unused;
    mc_take_rest(as);
}

static void leave_out_call_frames(mc_assembler *as, int unused) {
    pass_over(as, unused);
    if (!as->has_warned_of_frames)
        mc_warn(&as->parser, as->directive, "no call frame table is written, so '%.*s' has no effect",
                DIAG_ARG(as->directive));
    as->has_warned_of_frames = true;
}

const mc_directive mc_file_directives[] = {
    {".include", include, 0},
    {".end", stop, 0},
    {".error", say, DIAG_ERROR},
    {".err", say, DIAG_ERROR},
    {".warning", say, DIAG_WARNING},
    {".print", say, DIAG_NOTE},
    {".abort", abort_assembly, 0},
    {".line", pass_over, 0},
    {".extern", pass_over, 0},  // as any undefined symbol is
    {".addrsig", pass_over, 0}, // without its table, a linker assumes that every address matters
    {".addrsig_sym", pass_over, 0},
    {".cfi_", leave_out_call_frames, 0}, // stands for all that start so
    {"", NULL, 0},
};
