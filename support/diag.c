// Finding a place's line, and rendering a message with that line and a caret.
#include "support/diag.h"

#include <assert.h>
#include <stdio.h>

#include "support/text/scan.h"
#include "support/text/utf8.h"

enum {
    FORMATTED_SIZE = 1024,
    TEXT_SIZE = FORMATTED_SIZE + 128, // with room to name a character
    FILE_NAME_SIZE = 1024,
    EXCERPT_WIDTH = 160, // of a longer line, only the part around the place is shown
    RENDERED_SIZE = TEXT_SIZE + FILE_NAME_SIZE + 2 * EXCERPT_WIDTH + 128,
};

static const char *const severity_names[] = {[DIAG_ERROR] = "error", [DIAG_WARNING] = "warning", [DIAG_NOTE] = "note"};

void diag_add_source(diag *d, diag_source *source) {
    source->next = d->sources;
    d->sources = source;
}

// What is found moves to the front, so that a file which includes thousands of others isn't sought behind them all.
diag_source *diag_source_of(diag *d, const char *at) {
    for (diag_source **link = &d->sources, *source; at && (source = *link); link = &source->next) {
        if ((uintptr_t)at - (uintptr_t)source->text.data <= source->text.size) {
            *link = source->next;
            diag_add_source(d, source);
            return source;
        }
    }
    return NULL;
}

void diag_locate(diag_source *source, const char *at, uint32_t *line, uint32_t *column) {
    const char *text = source->text.data, *start = text + source->known_start, *searched = text + source->known_place;
    while (at < start) {
        for (start--; start > text && start[-1] != '\n';)
            start--;
        source->known_line--;
    }
    size_t passed = searched < at ? scan_count(searched, at, '\n') : 0;
    if (passed)
        start = scan_back_to_line(searched, at);
    source->known_line += (uint32_t)passed;
    source->known_place = (size_t)(at - text);
    source->known_start = (size_t)(start - text);
    *line = source->lines_before + source->known_line + 1;
    *column = (uint32_t)(at - start) + 1;
}

// Control characters from the input must not reach a terminal, and a message is always valid UTF-8.
static char *write_visible(char *out, utf8_character c) {
    bool is_control = (c.code < ' ' && c.code != '\t') || (c.code >= 0x7F && c.code <= 0x9F);
    slice bytes = is_control || c.code == UTF8_INVALID ? SLICE("?") : c.bytes;
    return (char *)memcpy(out, bytes.data, bytes.size) + bytes.size;
}

// The nearest start of a character, from `p` back.
static const char *start_of_character(const char *p, const char *first) {
    for (int steps = 1; steps < UTF8_LONGEST && p > first && utf8_is_continuation(*p); steps++)
        p--;
    return p;
}

// The part of a line that a message shows.
typedef struct excerpt {
    slice text;
    bool is_cut_before, is_cut_after;
} excerpt;

static excerpt excerpt_around(const diag_source *source, const char *at) {
    const char *line = at;
    while (line > source->text.data && line[-1] != '\n' && at - line < EXCERPT_WIDTH * 3 / 4)
        line--;
    size_t reach = MIN((size_t)(slice_end(source->text) - at), 2 * EXCERPT_WIDTH); // more than is ever shown
    const char *newline = memchr(at, '\n', reach);
    const char *line_end = newline ? newline : at + reach;
    if (line_end > at && line_end[-1] == '\r')
        line_end--;
    const char *begin = at - line < EXCERPT_WIDTH * 3 / 4 ? line : start_of_character(at - EXCERPT_WIDTH / 2, line);
    const char *end = line_end - begin > EXCERPT_WIDTH ? start_of_character(begin + EXCERPT_WIDTH, at) : line_end;
    return (excerpt){slice_between(begin, end), begin > line, end < line_end};
}

// Writes the line that holds `where`, and under it a caret and tildes.
static void render_excerpt(char *out, excerpt shown, slice where) {
    const char *cut = shown.is_cut_before ? "..." : "";
    out += sprintf(out, "%s", cut);
    for (slice rest = shown.text; rest.size;)
        out = write_visible(out, utf8_take(&rest));
    out += sprintf(out, "%s\n%*s", shown.is_cut_after ? "..." : "", (int)strlen(cut), "");

    slice rest = shown.text;
    while (rest.data < where.data)
        *out++ = utf8_take(&rest).code == '\t' ? '\t' : ' ';
    *out++ = '^';
    if (rest.size)
        utf8_take(&rest);
    for (; rest.size && rest.data < slice_end(where); utf8_take(&rest))
        *out++ = '~';
    sprintf(out, "\n");
}

// Readers take bytes for characters, so one that quotes the byte at its place may quote only the first of several.
static char *write_text(char *out, slice text, const diag_source *source, const char *at) {
    slice from_place = source ? slice_between(at, slice_end(source->text)) : SLICE("");
    utf8_character at_place = from_place.size ? utf8_take(&from_place) : (utf8_character){0};
    while (text.size) {
        utf8_character c = utf8_take(&text);
        if (c.code == UTF8_INVALID && at_place.bytes.size > 1 && c.bytes.data[0] == at[0]) {
            c = at_place;
            at_place.bytes.size = 0; // once only, for which the text has room
        }
        out = write_visible(out, c);
    }
    *out = '\0';
    return out;
}

// A character that looks like another is the likely cause of an error on its line, and nobody could spot it.
static void name_lookalike(char *out, slice line) {
    while (line.size) {
        uint32_t code = utf8_take(&line).code;
        const char *words = utf8_describe_lookalike(code);
        if (words) {
            sprintf(out, " (this line has U+%04X, %s)", code, words);
            return;
        }
    }
}

static void deliver(diag *d, diag_severity severity, slice where, const char *formatted) {
    char text[TEXT_SIZE], rendered[RENDERED_SIZE];
    diag_message message = {.severity = severity, .text = text, .rendered = rendered};
    diag_source *source = diag_source_of(d, where.data);
    char *text_end = write_text(text, slice_of(formatted), source, where.data);
    if (source) {
        excerpt shown = excerpt_around(source, where.data);
        if (severity == DIAG_ERROR)
            name_lookalike(text_end, shown.text);
        message.file = source->name;
        diag_locate(source, where.data, &message.line, &message.column);
        int length = sprintf(rendered, "%.*s:%u:%u: %s: %s\n", FILE_NAME_SIZE, source->name, message.line,
                             message.column, severity_names[severity], text);
        if (!source->is_unseen)
            render_excerpt(rendered + length, shown, where);
    } else {
        sprintf(rendered, "%s: %s\n", severity_names[severity], text);
    }
    d->report(d->user, &message);
}

// Counts a message, and gives whether it is to be shown.
static bool admit(diag *d, diag_severity severity) {
    bool was_full = diag_is_full(d);
    d->errors += severity == DIAG_ERROR;
    if (was_full || !d->report)
        return false;
    if (diag_is_full(d))
        deliver(d, DIAG_NOTE, DIAG_NOWHERE, "there are more errors, which are not shown");
    return !diag_is_full(d);
}

void diag_pass_on(diag *d, const diag_message *message) {
    if (admit(d, message->severity))
        d->report(d->user, message);
}

void diag_report(diag *d, diag_severity severity, slice where, const char *format, va_list arguments) {
    if (severity == DIAG_WARNING && d->warnings == DIAG_FAIL_ON_WARNINGS)
        severity = DIAG_ERROR;
    if (severity != DIAG_NOTE)
        d->is_muted = severity == DIAG_WARNING && d->warnings == DIAG_IGNORE_WARNINGS;
    if (d->is_muted || !admit(d, severity))
        return;
    char formatted[FORMATTED_SIZE];
    vsnprintf(formatted, sizeof formatted, format, arguments);
    deliver(d, severity, where, formatted);
}

#define REPORT(severity)                                                                                               \
    do {                                                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        diag_report(d, severity, where, format, arguments);                                                            \
        va_end(arguments);                                                                                             \
    } while (0)

void diag_error(diag *d, slice where, const char *format, ...) {
    REPORT(DIAG_ERROR);
}

void diag_warning(diag *d, slice where, const char *format, ...) {
    REPORT(DIAG_WARNING);
}

void diag_note(diag *d, slice where, const char *format, ...) {
    REPORT(DIAG_NOTE);
}

void diag_remark(diag *d, slice where, const char *format, ...) {
    d->is_muted = false;
    REPORT(DIAG_NOTE);
}

_Noreturn void diag_fail(diag *d, slice where, const char *format, ...) {
    REPORT(DIAG_ERROR);
    diag_abandon(d);
}

_Noreturn void diag_abandon(diag *d) {
    assert(d->recover && d->errors);
    longjmp(*d->recover, 1);
}

static void forward(void *outer, const diag_message *message) {
    diag_pass_on(outer, message);
}

// One error more than the limit, since that is the one which the outer diag turns into its last note.
diag diag_forwarding_to(diag *outer) {
    return (diag){forward, outer, .recover = outer->recover,
                  .error_limit = outer->error_limit ? outer->error_limit + 1 : 0, .warnings = outer->warnings};
}
