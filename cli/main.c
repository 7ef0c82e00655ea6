// The mclower command: from the options to an action.
#include "cli/cli.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

static int lower(mcl_context *context, cli_memory *memory, const cli_options *options) {
    cli_kernels *lists = calloc(options->input_count, sizeof *lists);
    if (!lists) {
        cli_error("out of memory");
        return EXIT_BAD_INPUT;
    }
    int status = options->output_folder
                     ? cli_lower_batch(options, lists)
                     : cli_lower(context, memory, options, options->inputs, options->input_count, lists);
    if (options->statistics && (status == EXIT_DONE || options->output_folder))
        cli_print_kernels(options, lists);
    free(lists);
    return status;
}

static int act(mcl_context *context, cli_memory *memory, const cli_options *options) {
    switch (options->action) {
    case CLI_LOWER:
        return lower(context, memory, options);
    case CLI_LIST_OPCODES:
        return cli_list_opcodes(context, options->pattern);
    case CLI_LIST_CPUS:
        cli_list_cpus(context);
        break;
    case CLI_HELP:
        fputs(cli_help, stdout);
        break;
    case CLI_VERSION:
        printf("mclower %s (reads the MIR of LLVM 22)\ntargets: %s\n", mcl_version(), mcl_targets());
        break;
    }
    return EXIT_DONE;
}

static int run(const cli_options *options) {
    cli_memory memory = {0};
    mcl_context *context = mcl_create_context(cli_reallocate, &memory);
    if (!context) {
        cli_error("out of memory");
        return EXIT_BAD_INPUT;
    }
    int status = cli_configure(context, options, options->threads) ? act(context, &memory, options) : EXIT_BAD_USAGE;
    mcl_destroy_context(context);
    if (status == EXIT_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        cli_error("can't write to standard output: %s", strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return status;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // so that passing a file size limit is an error like any other, and is cleaned up
    cli_share_heap();
    cli_options options;
    int status = cli_parse_options(argc, argv, &options) ? run(&options) : EXIT_BAD_USAGE;
    cli_free_options(&options);
    return status;
}
