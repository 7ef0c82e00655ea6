// The command line of mclower-tblgen.
#include <stdio.h>

#include "host/host.h"
#include "tablegen/files.h"
#include "tablegen/interpret.h"
#include "tablegen/isa/isa.h"
#include "tablegen/json.h"
#include "tablegen/tables/tables.h"

typedef enum exit_status { DONE, BAD_INPUT, BAD_USAGE } exit_status;

static const char usage[] =
    "usage: mclower-tblgen [-I DIR] [-D NAME] --dump-json FILE.td [-o FILE]\n"
    "       mclower-tblgen [-I DIR] [-D NAME] --tables=PREFIX FILE.td [-o FILE.c] [--header=FILE.h]\n"
    "       mclower-tblgen [-I DIR] [-D NAME] --encodings FILE.td [-o FILE.c] [--header=FILE.h]\n"
    "\n"
    "Runs a TableGen file, and writes its records as JSON or as the C tables of a target.\n"
    "\n"
    "  -I DIR           also look for included files in DIR\n"
    "  -D NAME          define a macro for #ifdef\n"
    "  --dump-json      write every record as JSON\n"
    "  --tables=PREFIX  write the C file that defines PREFIX_mir_tables and PREFIX_mc_tables\n"
    "  --header=FILE    also write the enumerations that go with the tables\n"
    "  --encodings      write the C file that defines the tables of AMDGPU's instruction sets\n"
    "  --depfile=FILE   also write a Make rule that lists the files that were read\n"
    "  -o FILE          the output; the default, or -, is standard output\n"
    "  --help           show this text\n"
    "\n"
    "Exit status: 0 done, 1 bad input, 2 bad usage.\n";

typedef struct command {
    tg_context context;
    const char *input, *output, *prefix, *header, *depfile;
    bool dumps_json, writes_encodings, wants_help;
    buffer output_text, header_text;
    host_outputs outputs;
    jmp_buf out_of_memory, failure;
} command;

static void print_message(void *user, const diag_message *message) {
    (void)user;
    fprintf(stderr, "%s%s",
            message->file || message->severity == DIAG_NOTE ? "" : "mclower-tblgen: ", message->rendered);
}

// Whether `**arguments` is this option. Its value is attached, with or without `=`, or else is the next argument.
static bool take_option(diag *d, char ***arguments, const char *name, const char **value) {
    if (!slice_has_prefix(slice_of(**arguments), slice_of(name)))
        return false;
    const char *rest = **arguments + strlen(name);
    bool is_long = name[1] == '-';
    if (is_long && *rest && *rest != '=')
        return false;
    *value = *rest ? rest + (*rest == '=') : *++*arguments;
    if (!*value || !**value)
        diag_fail(d, DIAG_NOWHERE, "%s needs a value", name);
    return true;
}

static bool is_identifier(const char *text) {
    return *ascii_skip(text, ASCII_WORD) == '\0' && !ascii_is_digit(*text);
}

static void take_argument(command *run, char ***arguments) {
    tg_context *c = &run->context;
    diag *d = &c->diag;
    const char *argument = **arguments, *value;
    if (take_option(d, arguments, "-o", &run->output) || take_option(d, arguments, "--tables", &run->prefix) ||
        take_option(d, arguments, "--header", &run->header) || take_option(d, arguments, "--depfile", &run->depfile))
        return;
    if (take_option(d, arguments, "-I", &value)) {
        vector_push(&c->arena, &c->include_folders, value);
    } else if (take_option(d, arguments, "-D", &value)) {
        if (!is_identifier(value))
            diag_fail(d, DIAG_NOWHERE, "'%s' is not a name for a macro; macros have no values", value);
        tg_intern(c, slice_of(value))->is_macro = true;
    } else if (strcmp(argument, "--dump-json") == 0 || strcmp(argument, "-dump-json") == 0) {
        run->dumps_json = true;
    } else if (strcmp(argument, "--encodings") == 0) {
        run->writes_encodings = true;
    } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
        run->wants_help = true;
    } else if (argument[0] == '-' && argument[1]) {
        diag_fail(d, DIAG_NOWHERE, "unknown option '%s'; see --help", argument);
    } else if (run->input) {
        diag_fail(d, DIAG_NOWHERE, "there can be only one input, but '%s' follows '%s'", argument, run->input);
    } else {
        run->input = argument;
    }
}

static void parse_arguments(command *run, char **arguments) {
    diag *d = &run->context.diag;
    for (; *arguments; arguments++)
        take_argument(run, &arguments);
    if (run->wants_help)
        return;
    if (!run->input)
        diag_fail(d, DIAG_NOWHERE, "there is no input file; see --help");
    if (run->dumps_json + run->writes_encodings + (run->prefix != NULL) != 1)
        diag_fail(d, DIAG_NOWHERE, "choose one of --dump-json, --tables and --encodings");
    if (run->prefix && !is_identifier(run->prefix))
        diag_fail(d, DIAG_NOWHERE, "the prefix '%s' is not a C identifier", run->prefix);
    if (run->header && run->dumps_json)
        diag_fail(d, DIAG_NOWHERE, "--header needs --tables or --encodings");
    if (run->depfile && strcmp(run->output, "-") == 0)
        diag_fail(d, DIAG_NOWHERE, "--depfile needs -o");
}

static void check_written(command *run, const char *path, const char *failure) {
    if (failure)
        diag_fail(&run->context.diag, DIAG_NOWHERE, "cannot write '%s': %s", path, failure);
}

static void stage(command *run, const char *path, slice text) {
    check_written(run, path, host_stage(&run->outputs, path, text.data, text.size));
}

// The main output goes last, so that a build tool never finds it newer than the others.
static void generate(command *run) {
    tg_context *c = &run->context;
    tg_interpret(c, tg_read_input(c, run->input));
    if (run->dumps_json)
        tg_write_json(c, &run->output_text);
    else if (run->writes_encodings)
        tg_write_isa(c, &run->output_text, &run->header_text);
    else
        tg_write_tables(c, run->prefix, &run->output_text, &run->header_text);
    const char *path = NULL, *failure;
    if (run->header)
        stage(run, run->header, buffer_slice(&run->header_text));
    if (run->depfile) {
        host_rule rule = {run->output, c->files.items, c->files.count, c->files.count};
        failure = host_stage_depfile(&run->outputs, run->depfile, rule, &path);
        check_written(run, path, failure);
    }
    stage(run, run->output, buffer_slice(&run->output_text));
    failure = host_commit(&run->outputs, &path);
    check_written(run, path, failure);
}

static exit_status run_command(command *run, char **arguments) {
    run->context.heap.exhausted = &run->out_of_memory;
    run->context.diag.recover = &run->failure;
    run->context.diag.report = print_message;
    if (setjmp(run->out_of_memory)) {
        fputs("mclower-tblgen: error: out of memory\n", stderr);
        return BAD_INPUT;
    }

    if (setjmp(run->failure))
        return BAD_USAGE;
    parse_arguments(run, arguments);

    if (setjmp(run->failure))
        return BAD_INPUT;
    if (run->wants_help)
        stage(run, "-", slice_of(usage));
    else
        generate(run);
    return DONE;
}

int main(int argc, char **argv) {
    host_handle_signals("mclower-tblgen");
    command run = {.output = "-"};
    tg_context_init(&run.context);
    run.output_text = run.header_text = (buffer){.heap = &run.context.heap};
    exit_status status = run_command(&run, argv + (argc > 0));
    buffer_free(&run.output_text);
    buffer_free(&run.header_text);
    host_discard(&run.outputs);
    tg_context_free(&run.context);
    return (int)status;
}
