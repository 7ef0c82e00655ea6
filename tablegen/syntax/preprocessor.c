// Everything between tokens: blanks, comments, and the directives #define, #ifdef, #ifndef, #else and #endif.
#include "tablegen/syntax/lexer.h"

typedef enum directive { DEFINE, IFDEF, IFNDEF, ELSE, ENDIF, NO_DIRECTIVE } directive;

static const char *const directive_names[] = {
    [DEFINE] = "#define", [IFDEF] = "#ifdef", [IFNDEF] = "#ifndef", [ELSE] = "#else", [ENDIF] = "#endif"};

static bool at_end(const tg_input *input) {
    return input->next == slice_end(input->source->text);
}

static bool starts_comment(const char *p, char second) {
    return p[0] == '/' && p[1] == second;
}

// A bare carriage return ends it too, or a comment would take all the rest of a file whose lines end so.
static void skip_rest_of_line(tg_input *input) {
    while (!at_end(input) && *input->next != '\n' && *input->next != '\r')
        input->next++;
}

// These comments nest.
static void skip_block_comment(tg_context *c, tg_input *input) {
    slice opening = {input->next, 2};
    size_t depth = 0;
    do {
        if (at_end(input))
            diag_fail(&c->diag, opening, "this comment has no end");
        bool opens = starts_comment(input->next, '*');
        bool closes = input->next[0] == '*' && input->next[1] == '/';
        depth = depth + opens - closes;
        input->next += opens || closes ? 2 : 1;
    } while (depth > 0);
}

// Stops at a line's end.
static void skip_blanks_and_comments(tg_context *c, tg_input *input) {
    for (;;) {
        input->next = ascii_skip(input->next, ASCII_BLANK);
        if (starts_comment(input->next, '*'))
            skip_block_comment(c, input);
        else if (starts_comment(input->next, '/'))
            skip_rest_of_line(input);
        else
            return;
    }
}

// Any other `#` is the paste operator, and stays unread.
static directive read_directive(tg_input *input, slice *word) {
    if (*input->next != '#')
        return NO_DIRECTIVE;
    *word = slice_between(input->next, ascii_skip(input->next + 1, ASCII_WORD));
    char after = *slice_end(*word);
    if (after && after != '/' && !ascii_is_space(after))
        return NO_DIRECTIVE;
    for (directive d = DEFINE; d < NO_DIRECTIVE; d++) {
        if (slice_equal(*word, slice_of(directive_names[d]))) {
            input->next = slice_end(*word);
            return d;
        }
    }
    return NO_DIRECTIVE;
}

static void finish_directive(tg_context *c, tg_input *input, slice word) {
    skip_blanks_and_comments(c, input);
    if (!at_end(input) && *input->next != '\n')
        diag_fail(&c->diag, (slice){input->next, 1}, "expected the end of the line after %.*s", DIAG_ARG(word));
}

static tg_symbol *read_macro(tg_context *c, tg_input *input, slice word) {
    const char *start = ascii_skip(input->next, ASCII_BLANK);
    if (!ascii_is(*start, ASCII_LETTER | ASCII_UNDERSCORE))
        diag_fail(&c->diag, word, "expected the name of a macro after %.*s", DIAG_ARG(word));
    input->next = ascii_skip(start, ASCII_WORD);
    tg_symbol *macro = tg_intern(c, slice_between(start, input->next));
    finish_directive(c, input, word);
    return macro;
}

// Opens, turns or closes a conditional. Returns whether the text after an #ifdef or #ifndef is wanted.
static bool track_conditional(tg_context *c, tg_input *input, directive d, slice word) {
    if (d == IFDEF || d == IFNDEF) {
        vector_push(&c->arena, &input->conditionals, (tg_conditional){.where = word});
        return read_macro(c, input, word)->is_macro == (d == IFDEF);
    }
    if (input->conditionals.count == 0)
        diag_fail(&c->diag, word, "this %.*s has no #ifdef or #ifndef", DIAG_ARG(word));
    finish_directive(c, input, word);
    if (d == ENDIF) {
        input->conditionals.count--;
        return true;
    }
    if (vector_last(&input->conditionals).has_else)
        diag_fail(&c->diag, word, "this conditional already has an #else");
    vector_last(&input->conditionals).has_else = true;
    return false;
}

// Moves past the #else or #endif of the innermost conditional.
static void skip_excluded_lines(tg_context *c, tg_input *input) {
    uint32_t depth = input->conditionals.count;
    while (!at_end(input)) {
        input->next++;
        skip_blanks_and_comments(c, input);
        slice word;
        directive d = read_directive(input, &word);
        if (d == NO_DIRECTIVE || d == DEFINE) {
            skip_rest_of_line(input);
            continue;
        }
        bool is_last = (d == ELSE || d == ENDIF) && input->conditionals.count == depth;
        track_conditional(c, input, d, word);
        if (is_last)
            return;
    }
}

static bool run_directive(tg_context *c, tg_input *input) {
    slice word;
    directive d = read_directive(input, &word);
    if (d == NO_DIRECTIVE)
        return false;
    if (d == DEFINE)
        read_macro(c, input, word)->is_macro = true;
    else if (!track_conditional(c, input, d, word))
        skip_excluded_lines(c, input);
    return true;
}

void tg_skip_to_token(tg_context *c, tg_input *input) {
    for (;;) {
        skip_blanks_and_comments(c, input);
        if (*input->next == '\n') {
            input->next++;
            input->at_line_start = true;
        } else if (!input->at_line_start || !run_directive(c, input)) {
            break;
        }
    }
    input->at_line_start = false;
    if (at_end(input) && input->conditionals.count > 0)
        diag_fail(&c->diag, vector_last(&input->conditionals).where, "this conditional has no #endif in its file");
}
