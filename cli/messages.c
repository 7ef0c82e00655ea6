// Where errors go: to standard error, or in a batch to a stream for each input.
#include "cli/cli.h"

#include <stdarg.h>

FILE *cli_out, *cli_err;

static _Thread_local FILE *redirected;
static _Thread_local const char *current_subject;

void cli_redirect_messages(FILE *stream, const char *subject) {
    redirected = stream;
    current_subject = subject;
}

static FILE *messages(void) {
    return redirected ? redirected : cli_err;
}

static const char *subject_of_messages(void) {
    return current_subject ? current_subject : "mclower";
}

bool cli_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(messages(), "%s: error: ", subject_of_messages());
    vfprintf(messages(), format, arguments);
    fputc('\n', messages());
    va_end(arguments);
    return false;
}

void cli_print_diagnostic(void *user, const mcl_diagnostic *diagnostic) {
    (void)user;
    if (diagnostic->file)
        fputs(diagnostic->rendered, messages());
    else
        fprintf(messages(), "%s: %s", subject_of_messages(), diagnostic->rendered);
}
