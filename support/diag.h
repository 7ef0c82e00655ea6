// Errors and warnings. A place is a slice of a source; its line and column are worked out only when it is reported.
// Reporting allocates nothing.
#ifndef SUPPORT_DIAG_H
#define SUPPORT_DIAG_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include "support/compiler.h"
#include "support/text/slice.h"

typedef enum diag_severity { DIAG_ERROR, DIAG_WARNING, DIAG_NOTE } diag_severity;

// What becomes of a warning.
typedef enum diag_warnings { DIAG_SHOW_WARNINGS, DIAG_IGNORE_WARNINGS, DIAG_FAIL_ON_WARNINGS } diag_warnings;

typedef struct diag_source {
    const char *name;
    slice text;
    struct diag_source *next;
    bool is_unseen;        // the file's text isn't known: this one is only blanks, up to a column
    bool is_users;         // the text is in the user's memory, and so lasts until the job ends
    uint32_t lines_before; // if the text stands for a part of the file
    // The last place that was asked for, the start of its line, and the lines before that. The next is mostly near.
    size_t known_place, known_start;
    uint32_t known_line;
} diag_source;

// Valid during the callback only.
typedef struct diag_message {
    diag_severity severity;
    const char *file;      // NULL when the message has no place
    uint32_t line, column; // from 1; the column counts bytes
    const char *text;
    const char *rendered; // "FILE:LINE:COLUMN: error: text", the line and a caret, ending in a newline
} diag_message;

typedef struct diag {
    void (*report)(void *user, const diag_message *message);
    void *user;
    diag_source *sources;
    jmp_buf *recover;     // where diag_fail goes; a parser that can go on after an error sets its own
    uint32_t errors;      // how many so far
    uint32_t error_limit; // errors past this many are counted but not shown; 0 for no limit
    diag_warnings warnings;
    bool is_muted; // the last message was an ignored warning, so the notes that explain it are ignored too
} diag;

#define DIAG_NOWHERE ((slice){NULL, 0})

// The two arguments of "%.*s" for text from the input, cut to a length that suits a message.
#define DIAG_ARG(s) (int)MIN((s).size, 200), (s).data ? (s).data : ""

// The source must outlive the diag's use of it.
void diag_add_source(diag *d, diag_source *source);

// The source that holds `at`, or NULL.
diag_source *diag_source_of(diag *d, const char *at);

void diag_report(diag *d, diag_severity severity, slice where, const char *format, va_list arguments) PRINTF_LIKE(4, 0);
COLD void diag_error(diag *d, slice where, const char *format, ...) PRINTF_LIKE(3, 4);
COLD void diag_warning(diag *d, slice where, const char *format, ...) PRINTF_LIKE(3, 4);

// Explains the error or warning before it.
COLD void diag_note(diag *d, slice where, const char *format, ...) PRINTF_LIKE(3, 4);

// A note that stands alone.
COLD void diag_remark(diag *d, slice where, const char *format, ...) PRINTF_LIKE(3, 4);

// Reports a message that another diag has rendered.
void diag_pass_on(diag *d, const diag_message *message);

// A diag with no sources and no errors yet, which passes its messages on to `outer` and jumps where that does.
diag diag_forwarding_to(diag *outer);

// Reports an error and jumps to `recover`.
COLD _Noreturn void diag_fail(diag *d, slice where, const char *format, ...) PRINTF_LIKE(3, 4);

// Jumps to `recover` for an error that has been reported.
COLD _Noreturn void diag_abandon(diag *d);

static inline bool diag_is_full(const diag *d) {
    return d->error_limit && d->errors > d->error_limit;
}

// The line and column of `at`, which lies in the source or just after it.
void diag_locate(diag_source *source, const char *at, uint32_t *line, uint32_t *column);

#endif
