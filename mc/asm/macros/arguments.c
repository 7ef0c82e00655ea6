// Splitting a macro's arguments. Commas separate them, and so do blanks, except beside an operator or in parentheses.
#include "mc/asm/state.h"
#include "support/text/suggest.h"

// A dot is an operator only where it doesn't start a name. '%' is none, since it starts an argument in .altmacro.
static bool is_operator(const char *p) {
    switch (*p) {
    case '+':
    case '-':
    case '*':
    case '~':
    case '=':
    case '|':
    case '^':
    case '&':
    case '!':
    case '<':
    case '>':
        return true;
    case '/':
        return p[1] != '/' && p[1] != '*';
    case '.':
        return !ascii_is(p[1], MC_NAME_CHARACTERS);
    default:
        return false;
    }
}

// A string gives what is between its quotes.
static void copy_token(mc_assembler *as, buffer *out) {
    const char *start = as->parser.p,
               *end = mc_continues_name(*start) ? mc_end_of_name(as, start) : mc_step_over(start);
    if (!end)
        mc_fail(&as->parser, (slice){start, 1}, "this string doesn't end on its line");
    buffer_write(out, *start == '"' ? slice_between(start + 1, end - 1) : slice_between(start, end));
    as->parser.p = end;
}

static void copy_plain(mc_assembler *as, buffer *out) {
    mc_parser *parser = &as->parser;
    const char *start = parser->p;
    bool is_joined = true; // to whatever comes next, across blanks
    for (uint32_t depth = 0;;) {
        const char *before_blanks = parser->p;
        if (mc_at_statement_end(parser)) {
            if (depth)
                mc_fail(parser, mc_since(as, start), "this argument has a '(' with no ')'");
            return;
        }
        bool has_blanks = parser->p != before_blanks, at_operator = is_operator(parser->p);
        if (!depth && (*parser->p == ',' || (has_blanks && !is_joined && !at_operator)))
            return;
        if (depth)
            buffer_write(out, slice_between(before_blanks, ascii_skip(before_blanks, ASCII_BLANK)));
        is_joined = at_operator;
        depth += *parser->p == '(';
        depth -= *parser->p == ')' && depth;
        copy_token(as, out);
    }
}

// A block comment may hold line ends, which would shift the lines of the expansion.
static void copy_rest(mc_assembler *as, buffer *out) {
    slice rest = mc_take_rest(as);
    char *text = buffer_reserve(out, rest.size);
    for (size_t i = 0; i < rest.size; i++)
        text[i] = (char)(rest.data[i] == '\n' ? ' ' : rest.data[i]);
    out->size += rest.size;
}

// In .altmacro, <text> with '!' to protect a character. False if there is no '>'.
static bool copy_bracketed(mc_assembler *as, buffer *out) {
    size_t size = out->size;
    const char *p = as->parser.p + 1;
    for (; *p != '>'; p++) {
        p += *p == '!';
        if (*p == '\n') {
            mc_charge(as, mc_here(&as->parser), out->size - size); // each argument might search the line again
            out->size = size;
            return false;
        }
        buffer_char(out, *p);
    }
    as->parser.p = p + 1;
    return true;
}

mc_argument mc_parse_argument(mc_assembler *as, mc_frame *frame, bool takes_rest) {
    mc_parser *parser = &as->parser;
    buffer *out = frame->argument_text;
    mc_argument argument = {.start = out->size, .is_given = !mc_at_statement_end(parser) && *parser->p != ','};
    if (as->is_alternate && mc_accept(parser, '%')) {
        buffer_signed(out, mc_parse_absolute(parser));
    } else if (as->is_alternate && *parser->p == '<' && copy_bracketed(as, out)) {
        argument.is_given = true;
    } else if (takes_rest) {
        copy_rest(as, out);
        argument.is_given = out->size > argument.start;
    } else {
        copy_plain(as, out);
    }
    argument.size = out->size - argument.start;
    return argument;
}

// The index of the parameter in "name=", if that comes next; or else -1.
static int parse_keyword(mc_assembler *as, const mc_macro *macro) {
    mc_parser *parser = &as->parser;
    slice name = mc_accept_name(parser);
    const char *next = ascii_skip(parser->p, ASCII_BLANK);
    if (!name.size || next[0] != '=' || next[1] == '=') {
        parser->p = name.data;
        return -1;
    }
    parser->p = next + 1;
    for (uint32_t i = 0; i < macro->parameter_count; i++)
        if (slice_equal(macro->parameters[i].name, name))
            return (int)i;
    suggestion near = {.wanted = name};
    for (uint32_t i = 0; i < macro->parameter_count; i++)
        suggest_offer(&near, macro->parameters[i].name);
    mc_fail(parser, name, "the macro '%.*s' has no parameter '%.*s'%s", DIAG_ARG(macro->name), DIAG_ARG(name),
            suggest_text(&near, ""));
}

static void fill_in_defaults(mc_assembler *as, mc_frame *frame) {
    for (uint32_t i = 0; i < frame->macro.parameter_count; i++) {
        const mc_parameter *parameter = &frame->macro.parameters[i];
        if (frame->arguments.items[i].is_given)
            continue;
        if (parameter->is_required)
            mc_fail(&as->parser, frame->called_at, "the macro '%.*s' needs an argument for '%.*s'",
                    DIAG_ARG(frame->macro.name), DIAG_ARG(parameter->name));
        frame->arguments.items[i] = (mc_argument){frame->argument_text->size, parameter->fallback.size, false};
        mc_charge(as, frame->called_at, parameter->fallback.size + 1);
        buffer_write(frame->argument_text, parameter->fallback);
    }
}

void mc_parse_arguments(mc_assembler *as, mc_frame *frame) {
    mc_parser *parser = &as->parser;
    const mc_macro *macro = &frame->macro;
    for (uint32_t i = 0; i < macro->parameter_count; i++)
        vector_push(as->job->arena, &frame->arguments, (mc_argument){0});
    bool has_keyword = false;
    for (uint32_t position = 0; !mc_at_statement_end(parser); position++) {
        int keyword = parse_keyword(as, macro);
        if (keyword < 0 && has_keyword)
            mc_fail(parser, mc_here(parser), "an argument after one with a name needs a name too");
        if (keyword < 0 && position >= macro->parameter_count)
            mc_fail(parser, mc_here(parser), "the macro '%.*s' takes %u argument%s, and blanks separate them too",
                    DIAG_ARG(macro->name), macro->parameter_count, macro->parameter_count == 1 ? "" : "s");
        has_keyword = keyword >= 0;
        uint32_t index = has_keyword ? (uint32_t)keyword : position;
        mc_argument argument = mc_parse_argument(as, frame, macro->parameters[index].takes_rest);
        if (argument.is_given)
            frame->arguments.items[index] = argument;
        mc_accept(parser, ',');
    }
    fill_in_defaults(as, frame);
}
