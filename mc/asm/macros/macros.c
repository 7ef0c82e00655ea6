// Defining and calling macros, and the loops .rept, .irp and .irpc.
#include "mc/asm/state.h"

enum { EACH_ARGUMENT, EACH_CHARACTER };

// 1 for a word that opens a block of this kind, -1 for one that closes it.
static int nesting_of(slice word, bool is_loop) {
    if (word.data[0] != '.')
        return 0;
    if (!is_loop)
        return mc_is_spelled(word, ".macro") - (mc_is_spelled(word, ".endm") || mc_is_spelled(word, ".endmacro"));
    bool opens = mc_is_spelled(word, ".rept") || mc_is_spelled(word, ".irp") || mc_is_spelled(word, ".irpc") ||
                 mc_is_spelled(word, ".rep");
    return opens - mc_is_spelled(word, ".endr");
}

static const char *start_of_line(const char *p, const char *limit) {
    while (p > limit && p[-1] != '\n')
        p--;
    return p;
}

static mc_body body_of(mc_assembler *as, slice text) {
    const mc_frame *frame = as->frame;
    if (frame->kind != MC_FRAME_FILE && !frame->macro.body.is_mapped)
        return (mc_body){.text = text, .origin = frame->macro.body.origin};
    const char *start = mc_place(&as->parser, (slice){text.data, 0}).data;
    const char *end = mc_place(&as->parser, (slice){slice_end(text), 0}).data;
    return (mc_body){.text = text, .origin = slice_between(start, end), .is_mapped = true};
}

// The lines from this statement to the directive that closes it. The cursor stays, and `block_end` goes after that
// directive, so that an error in the rest of this statement skips the body too.
static mc_body take_body(mc_assembler *as, bool is_loop) {
    mc_parser *parser = &as->parser;
    const char *header = parser->p, *start = mc_end_of_statement(as, header) + 1;
    slice word;
    for (int64_t depth = 1; mc_next_word(as, &word);) {
        depth += nesting_of(word, is_loop);
        if (!depth) {
            as->block_end = slice_end(word);
            parser->p = header;
            return body_of(as, slice_between(start, start_of_line(word.data, start)));
        }
    }
    mc_fail(parser, as->directive, "'%.*s' has no '%s'", DIAG_ARG(as->directive), is_loop ? ".endr" : ".endm");
}

static void move_past_body(mc_assembler *as) {
    mc_expect_end(&as->parser);
    as->parser.p = as->block_end;
}

static void parse_qualifier(mc_assembler *as, mc_parameter *parameter) {
    slice qualifier = mc_accept_name(&as->parser);
    parameter->is_required = slice_is(qualifier, "req");
    parameter->takes_rest = slice_is(qualifier, "vararg");
    if (!parameter->is_required && !parameter->takes_rest) {
        as->parser.p = qualifier.data;
        mc_fail_expected(&as->parser, "'req' or 'vararg'");
    }
}

static mc_parameter parse_parameter(mc_assembler *as, const mc_parameter *earlier, uint32_t count) {
    mc_parser *parser = &as->parser;
    slice name = mc_parse_name(parser, "the name of a parameter");
    if (count == MC_MOST_PARAMETERS)
        mc_fail(parser, name, "a macro can have at most %d parameters", MC_MOST_PARAMETERS);
    if (count && earlier[count - 1].takes_rest)
        mc_fail(parser, name, "no parameter can follow one that is 'vararg'");
    for (uint32_t i = 0; i < count; i++)
        if (slice_equal(earlier[i].name, name))
            mc_fail(parser, name, "the macro already has a parameter '%.*s'", DIAG_ARG(name));

    mc_parameter parameter = {.name = mc_keep(parser, name)};
    if (mc_accept(parser, ':'))
        parse_qualifier(as, &parameter);
    if (mc_accept(parser, '=')) {
        mc_frame *scratch = mc_prepare_frame(as, MC_FRAME_MACRO, name);
        mc_parse_argument(as, scratch, false);
        parameter.fallback = arena_copy(as->arena, buffer_slice(scratch->argument_text));
    }
    return parameter;
}

static void define_macro(mc_assembler *as, int unused) {
    (void)unused;
    mc_parser *parser = &as->parser;
    mc_body body = take_body(as, false);
    slice name = mc_parse_name(parser, "the macro's name");
    if (map_get(&as->macros, name))
        mc_fail(parser, name, "the macro '%.*s' is already defined; '.purgem' removes one", DIAG_ARG(name));
    VECTOR(mc_parameter) parameters = {0};
    for (mc_accept(parser, ','); !mc_at_statement_end(parser); mc_accept(parser, ',')) {
        mc_parameter parameter = parse_parameter(as, parameters.items, parameters.count);
        vector_push(as->arena, &parameters, parameter);
    }
    mc_charge(as, name, sizeof(mc_macro) + parameters.capacity * sizeof(mc_parameter));
    mc_macro *macro = arena_new(as->arena, mc_macro);
    *macro = (mc_macro){mc_keep(parser, name), body, parameters.items, .parameter_count = parameters.count};
    macro->body.text = mc_keep(parser, body.text);
    *map_slot(&as->macros, as->arena, macro->name) = macro;
    move_past_body(as);
}

void mc_call_macro(mc_assembler *as, mc_macro *macro, slice name) {
    mc_frame *frame = mc_prepare_frame(as, MC_FRAME_MACRO, name);
    frame->macro = *macro;
    mc_parse_arguments(as, frame);
    mc_enter(as, frame);
    macro->uses++;
    as->macro_uses++;
}

static void purge_macro(mc_assembler *as, int unused) {
    (void)unused;
    slice name = mc_parse_name(&as->parser, "the macro's name");
    if (!map_get(&as->macros, name))
        mc_fail(&as->parser, name, "there is no macro '%.*s'", DIAG_ARG(name));
    *map_slot(&as->macros, as->arena, name) = NULL;
}

// Leaves the innermost macro or loop.
static void exit_macro(mc_assembler *as, int unused) {
    (void)unused;
    mc_frame *frame = as->frame;
    if (frame->kind < MC_FRAME_MACRO)
        mc_fail(&as->parser, as->directive, "'.exitm' is not in a macro");
    mc_expect_end(&as->parser);
    as->conditions.count = frame->conditions;
    frame->turns = 0;
    as->parser.p = slice_end(frame->text) - 1;
}

static mc_frame *prepare_loop(mc_assembler *as, mc_frame_kind kind) {
    mc_body body = take_body(as, true);
    mc_frame *frame = mc_prepare_frame(as, kind, as->directive);
    frame->macro.body = body;
    return frame;
}

static void repeat(mc_assembler *as, int unused) {
    (void)unused;
    mc_frame *frame = prepare_loop(as, MC_FRAME_REPEAT);
    frame->turns = (uint64_t)mc_parse_in_range(&as->parser, "the count", 0, INT64_MAX);
    move_past_body(as);
    mc_enter(as, frame);
}

static void parse_characters(mc_assembler *as, mc_frame *frame) {
    mc_argument all = mc_parse_argument(as, frame, false);
    for (size_t i = 0; i < all.size; i++)
        vector_push(as->job->arena, &frame->arguments, (mc_argument){all.start + i, 1, true});
}

static void parse_list(mc_assembler *as, mc_frame *frame) {
    for (; !mc_at_statement_end(&as->parser); mc_accept(&as->parser, ',')) {
        mc_argument argument = mc_parse_argument(as, frame, false);
        vector_push(as->job->arena, &frame->arguments, argument);
    }
}

static void for_each(mc_assembler *as, int what) {
    mc_frame *frame = prepare_loop(as, MC_FRAME_EACH);
    frame->each = (mc_parameter){.name = mc_parse_name(&as->parser, "the name of a parameter")};
    frame->macro.parameters = &frame->each;
    frame->macro.parameter_count = 1;
    mc_expect(&as->parser, ',');
    if (what == EACH_CHARACTER)
        parse_characters(as, frame);
    else
        parse_list(as, frame);
    frame->turns = frame->arguments.count;
    move_past_body(as);
    mc_enter(as, frame);
}

static void set_alternate(mc_assembler *as, int is_on) {
    as->is_alternate = is_on;
}

static void refuse_stray_end(mc_assembler *as, int is_loop) {
    mc_fail(&as->parser, as->directive, "'%.*s' has no %s before it", DIAG_ARG(as->directive),
            is_loop ? "'.rept', '.irp' or '.irpc'" : "'.macro'");
}

const mc_directive mc_macro_directives[] = {
    {".macro", define_macro, 0},
    {".purgem", purge_macro, 0},
    {".exitm", exit_macro, 0},
    {".rept", repeat, 0},
    {".rep", repeat, 0},
    {".irp", for_each, EACH_ARGUMENT},
    {".irpc", for_each, EACH_CHARACTER},
    {".altmacro", set_alternate, true},
    {".noaltmacro", set_alternate, false},
    {".endm", refuse_stray_end, false},
    {".endmacro", refuse_stray_end, false},
    {".endr", refuse_stray_end, true},
    {"", NULL, 0},
};
