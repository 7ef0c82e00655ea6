// Finding a place's line, and rendering a message with that line and a caret.
#include "support/diag.h"

#include <assert.h>
#include <stdio.h>

enum {
    TEXT_SIZE = 1024,
    FILE_NAME_SIZE = 1024,
    EXCERPT_WIDTH = 160, // of a longer line, only the part around the place is shown
    RENDERED_SIZE = TEXT_SIZE + FILE_NAME_SIZE + 2 * EXCERPT_WIDTH + 128,
};

static const char *const severity_names[] = {[DIAG_ERROR] = "error", [DIAG_WARNING] = "warning", [DIAG_NOTE] = "note"};

void diag_add_source(diag *d, diag_source *source) {
    source->next = d->sources;
    d->sources = source;
}

diag_source *diag_source_of(const diag *d, const char *at) {
    for (diag_source *source = d->sources; at && source; source = source->next)
        if ((uintptr_t)at - (uintptr_t)source->text.data <= source->text.size)
            return source;
    return NULL;
}

void diag_locate(diag_source *source, const char *at, uint32_t *line, uint32_t *column) {
    const char *text = source->text.data, *start = text + source->known_start, *searched = text + source->known_place;
    while (at < start) {
        for (start--; start > text && start[-1] != '\n';)
            start--;
        source->known_line--;
    }
    for (const char *newline; searched < at && (newline = memchr(searched, '\n', (size_t)(at - searched)));) {
        start = searched = newline + 1;
        source->known_line++;
    }
    source->known_place = (size_t)(at - text);
    source->known_start = (size_t)(start - text);
    *line = source->lines_before + source->known_line + 1;
    *column = (uint32_t)(at - start) + 1;
}

// Control characters from the input must not reach a terminal.
static char visible(char c) {
    return ((uint8_t)c < ' ' && c != '\t') || c == 0x7F ? '?' : c;
}

static bool is_utf8_continuation(char c) {
    return ((uint8_t)c & 0xC0) == 0x80;
}

// Writes the line that holds `where`, and under it a caret and tildes.
static void render_excerpt(char *out, const diag_source *source, slice where, uint32_t column) {
    const char *line = where.data - (column - 1);
    size_t reach = MIN((size_t)(slice_end(source->text) - where.data), 2 * EXCERPT_WIDTH); // more than is ever shown
    const char *newline = memchr(where.data, '\n', reach);
    const char *line_end = newline ? newline : where.data + reach;
    if (line_end > where.data && line_end[-1] == '\r')
        line_end--;

    const char *begin = column > EXCERPT_WIDTH * 3 / 4 ? where.data - EXCERPT_WIDTH / 2 : line;
    const char *end = line_end - begin > EXCERPT_WIDTH ? begin + EXCERPT_WIDTH : line_end;
    const char *cut = begin > line ? "..." : "";
    out += sprintf(out, "%s", cut);
    for (const char *p = begin; p < end; p++)
        *out++ = visible(*p);
    out += sprintf(out, "%s\n%*s", end < line_end ? "..." : "", (int)strlen(cut), "");

    for (const char *p = begin; p < where.data; p++)
        if (!is_utf8_continuation(*p))
            *out++ = *p == '\t' ? '\t' : ' ';
    *out++ = '^';
    for (size_t i = 1; i < where.size && where.data + i < end; i++)
        if (!is_utf8_continuation(where.data[i]))
            *out++ = '~';
    sprintf(out, "\n");
}

static void deliver(diag *d, diag_severity severity, slice where, const char *text) {
    char rendered[RENDERED_SIZE];
    diag_message message = {.severity = severity, .text = text, .rendered = rendered};
    diag_source *source = diag_source_of(d, where.data);
    if (source) {
        message.file = source->name;
        diag_locate(source, where.data, &message.line, &message.column);
        int length = sprintf(rendered, "%.*s:%u:%u: %s: %s\n", FILE_NAME_SIZE, source->name, message.line,
                             message.column, severity_names[severity], text);
        render_excerpt(rendered + length, source, where, message.column);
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
    char text[TEXT_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    for (char *p = text; *p; p++)
        *p = visible(*p);
    deliver(d, severity, where, text);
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
