// The mclower command: options, one input, one output.
#include "cli/cli.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>

bool cli_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("mclower: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}

static void print_diagnostic(void *user, const mcl_diagnostic *diagnostic) {
    (void)user;
    fprintf(stderr, "%s%s", diagnostic->file ? "" : "mclower: ", diagnostic->rendered);
}

static bool write_output(mcl_context *context, const cli_options *options, mcl_output output) {
    if (options->emit != CLI_EMIT_CUBIN)
        return (!options->verify || cli_run_ptxas(context, options, output, NULL)) &&
               cli_write_file(options->output, output.data, output.size);
    cli_file cubin = {0};
    bool is_written =
        cli_run_ptxas(context, options, output, &cubin) && cli_write_file(options->output, cubin.data, cubin.size);
    cli_close_file(&cubin);
    return is_written;
}

static int lower(mcl_context *context, cli_memory *memory, const cli_options *options) {
    cli_file input;
    if (!cli_read_file(options->input, &input))
        return EXIT_BAD_INPUT;
    cli_expect_input(memory, input.size);
    mcl_output output;
    mcl_status status = mcl_lower(context, strcmp(options->input, "-") == 0 ? "<stdin>" : options->input, input.data,
                                  input.size, options->emit == CLI_EMIT_MIR ? MCL_MIR : MCL_ASSEMBLY, &output);
    bool is_done = status == MCL_OK && write_output(context, options, output);
    cli_close_file(&input);
    return is_done ? EXIT_DONE : status == MCL_BAD_USAGE ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}

static int run(mcl_context *context, cli_memory *memory, const cli_options *options) {
    switch (options->action) {
    case CLI_LOWER:
        return lower(context, memory, options);
    case CLI_LIST_OPCODES:
        if (!cli_list_opcodes(context, options->pattern))
            return EXIT_BAD_INPUT;
        break;
    case CLI_LIST_CPUS:
        cli_list_cpus(context);
        break;
    case CLI_HELP:
        fputs(cli_help, stdout);
        break;
    case CLI_VERSION:
        printf("mclower %s (reads the MIR of LLVM 22)\n", mcl_version());
        break;
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_DONE : EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // so that passing a file size limit is an error like any other, and is cleaned up
    cli_memory memory = {0};
    mcl_context *context = mcl_create_context(cli_reallocate, &memory);
    if (!context) {
        cli_error("out of memory");
        return EXIT_BAD_INPUT;
    }
    mcl_set_diagnostic_handler(context, print_diagnostic, NULL);
    cli_options options;
    int status = cli_parse_options(argc, argv, context, &options) ? run(context, &memory, &options) : EXIT_BAD_USAGE;
    mcl_destroy_context(context);
    return status;
}
