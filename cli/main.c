// The mclower command: from the options to an action.
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static int lower_to_one_output(mcl_context *context, cli_memory *memory, const cli_options *options,
                               cli_kernels *kernels) {
    host_outputs outputs = {0};
    int status = cli_lower(context, memory, options, options->inputs, options->input_count, &outputs, kernels);
    return cli_commit(&outputs, status == EXIT_DONE) || status != EXIT_DONE ? status : EXIT_BAD_INPUT;
}

static int lower(mcl_context *context, cli_memory *memory, const cli_options *options) {
    cli_kernels *lists = calloc(options->input_count, sizeof *lists);
    if (!lists) {
        cli_error("out of memory");
        return EXIT_BAD_INPUT;
    }
    int status =
        options->output_folder ? cli_lower_batch(options, lists) : lower_to_one_output(context, memory, options, lists);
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
    case CLI_LIST_BUNDLE:
        return cli_list_bundle(context, options->inputs[0]);
    case CLI_LIST_CPUS:
        cli_list_cpus(context);
        break;
    case CLI_HELP:
        fputs(cli_help, cli_out);
        break;
    case CLI_VERSION:
        fprintf(cli_out, "mclower %s (reads the IR of LLVM 7 to 24, and the MIR of LLVM 22)\ntargets: %s\n",
                mcl_version(), mcl_targets());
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
    int status = cli_configure(context, options, options->threads);
    status = status == EXIT_DONE ? act(context, &memory, options) : status;
    mcl_destroy_context(context);
    if (status == EXIT_DONE && (fflush(cli_out) != 0 || ferror(cli_out))) {
        cli_error("can't write to standard output: %s", strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return status;
}

int main(int argc, char **argv) {
    (void)argc;
    host_handle_signals("mclower");
    cli_out = host_open_stream(STDOUT_FILENO);
    cli_err = host_open_stream(STDERR_FILENO);
    if (!cli_out || !cli_err)
        return EXIT_BAD_INPUT;
    setvbuf(cli_err, NULL, _IOLBF, 0);
    cli_share_heap();
    cli_options options;
    int status = !cli_parse_options(argv, &options) ? EXIT_BAD_USAGE
                 : cli_read_libraries(&options)     ? run(&options)
                                                    : EXIT_BAD_INPUT;
    cli_free_options(&options);
    return status;
}
