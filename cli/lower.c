// One input to its output, with its depfile and its statistics.
#include "cli/cli.h"

#include <limits.h>
#include <sys/stat.h>

typedef struct task {
    mcl_context *context;
    const cli_options *options;
    const char *input;
    cli_includes includes;
} task;

static bool is_for(const task *t, const char *target) {
    return strcmp(mcl_last_target(t->context), target) == 0;
}

static const char *output_suffix(const task *t) {
    if (t->options->wants_cubin)
        return "cubin";
    switch (t->options->format) {
    case MCL_MIR:
        return "mir";
    case MCL_OBJECT:
        return is_for(t, "spirv") ? "spv" : "o";
    case MCL_CODE_OBJECT:
        return "hsaco";
    default:
        return is_for(t, "nvptx") ? "ptx" : is_for(t, "spirv") ? "spvasm" : "s";
    }
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool name_output(const task *t, char path[static PATH_MAX]) {
    const char *stem;
    int stem_size = cli_stem(t->input, &stem);
    if (snprintf(path, PATH_MAX, "%s/%.*s.%s", t->options->output_folder, stem_size, stem, output_suffix(t)) >=
        PATH_MAX)
        return cli_error("the output's path is too long");
    return !is_same_file(path, t->input) ||
           cli_error("the output would replace the input; choose another --output-dir");
}

// The depfile comes first, so that a failure to write it leaves the old output, which make still knows to be stale.
static bool write_files(const task *t, const char *data, size_t size) {
    char named[PATH_MAX];
    const char *path = t->options->output_folder ? named : t->options->output;
    if (t->options->output_folder && !name_output(t, named))
        return false;
    return !path || ((!t->options->wants_depfile || cli_write_depfile(&t->includes, t->input, path)) &&
                     cli_write_file(path, data, size));
}

static bool deliver(const task *t, mcl_output output) {
    const cli_options *options = t->options;
    if (!options->wants_cubin)
        return (!options->verify || cli_run_ptxas(t->context, options, output, NULL)) &&
               write_files(t, output.data, output.size);
    cli_file cubin = {0};
    bool is_written = cli_run_ptxas(t->context, options, output, &cubin) && write_files(t, cubin.data, cubin.size);
    cli_close_file(&cubin);
    return is_written;
}

static int lower_file(task *t, const cli_file *file, cli_kernels *kernels) {
    const cli_options *options = t->options;
    const char *name = strcmp(t->input, "-") == 0 ? "<stdin>" : t->input;
    mcl_output output;
    mcl_status status = mcl_lower(t->context, name, file->data, file->size, options->format, &output);
    if (status != MCL_OK)
        return status == MCL_BAD_USAGE ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
    if ((options->verify || options->wants_cubin) && !is_for(t, "nvptx")) {
        cli_error("%s runs ptxas, but this input is for the target '%s'",
                  options->wants_cubin ? "--emit=cubin" : "--verify", mcl_last_target(t->context));
        return EXIT_BAD_USAGE;
    }
    return deliver(t, output) && cli_gather_kernels(t->context, kernels) ? EXIT_DONE : EXIT_BAD_INPUT;
}

int cli_lower(mcl_context *context, cli_memory *memory, const cli_options *options, const char *input,
              cli_kernels *kernels) {
    cli_file file;
    if (!cli_read_file(input, &file))
        return EXIT_BAD_INPUT;
    if (memory)
        cli_expect_input(memory, file.size);
    task t = {context, options, input, {.options = options}};
    mcl_set_include_handler(context, cli_find_include, &t.includes);
    int status = lower_file(&t, &file, kernels);
    mcl_set_include_handler(context, NULL, NULL);
    cli_close_includes(&t.includes);
    cli_close_file(&file);
    return status;
}
