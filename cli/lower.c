// Inputs to one output, with its depfile and its statistics.
#include "cli/cli.h"

#include <limits.h>
#include <stdlib.h>

typedef struct task {
    mcl_context *context;
    const cli_options *options;
    char *const *inputs;
    size_t count;
    host_outputs *outputs;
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

// To make, "out//k.o" is another target than "out/k.o".
static bool name_output(const task *t, char path[static PATH_MAX]) {
    const char *folder = t->options->output_folder, *stem;
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/";
    int stem_size = cli_stem(t->inputs[0], &stem);
    if (snprintf(path, PATH_MAX, "%s%s%.*s.%s", folder, separator, stem_size, stem, output_suffix(t)) >= PATH_MAX)
        return cli_error("the output's path is too long");
    return true;
}

static bool write_depfile(const task *t, const char *output) {
    char beside_output[PATH_MAX];
    const char *stem;
    int stem_size = cli_stem(output, &stem);
    if (snprintf(beside_output, PATH_MAX, "%.*s.d", (int)(stem - output) + stem_size, output) >= PATH_MAX)
        return cli_error("the depfile's path is too long");
    const char *path = t->options->depfile ? t->options->depfile : beside_output;
    return cli_stage_depfile(&t->includes, t->outputs, path, t->inputs, t->count, output);
}

// The depfile comes first, so that a failure to write it leaves the old output, which make still knows to be stale.
static bool write_files(const task *t, const char *data, size_t size) {
    char in_folder[PATH_MAX];
    if (t->options->output_folder && !name_output(t, in_folder))
        return false;
    const char *path = t->options->output_folder ? in_folder : t->options->output;
    if (!path) // only statistics are wanted
        return true;
    if (t->options->wants_depfile && !write_depfile(t, path))
        return false;
    return cli_check_written(path, host_stage(t->outputs, path, data, size));
}

static bool deliver(const task *t, mcl_output output) {
    const cli_options *options = t->options;
    if (!options->wants_cubin)
        return (!options->verify || cli_run_ptxas(t->context, options, output, NULL)) &&
               write_files(t, output.data, output.size);
    host_file cubin = {0};
    bool is_written = cli_run_ptxas(t->context, options, output, &cubin) && write_files(t, cubin.data, cubin.size);
    host_close(&cubin);
    return is_written;
}

static int lower_files(task *t, const host_file *files, const mcl_file *inputs, cli_kernels *kernels) {
    const cli_options *options = t->options;
    mcl_output output;
    mcl_status status = mcl_link(t->context, inputs, t->count, options->format, &output);
    if (!cli_check_read(t->inputs[0], host_check(files)))
        return EXIT_BAD_INPUT;
    if (status != MCL_OK)
        return status == MCL_BAD_USAGE ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
    if ((options->verify || options->wants_cubin) && !is_for(t, "nvptx")) {
        cli_error("%s runs ptxas, but this input is for the target '%s'",
                  options->wants_cubin ? "--emit=cubin" : "--verify", mcl_last_target(t->context));
        return EXIT_BAD_USAGE;
    }
    if (options->statistics && is_for(t, "spirv")) {
        mcl_report_output_line(t->context, MCL_WARNING, 0,
                               "--stats has no figures for SPIR-V, which leaves registers and memory to the driver");
        if (options->fails_on_warnings)
            return EXIT_BAD_INPUT;
    }
    return deliver(t, output) && cli_gather_kernels(t->context, kernels) ? EXIT_DONE : EXIT_BAD_INPUT;
}

// Names every file that can't be read.
static bool read_inputs(const task *t, cli_memory *memory, host_file *files, mcl_file *inputs) {
    bool has_all = true;
    size_t total = 0;
    for (size_t i = 0; i < t->count; i++) {
        host_reading how = i == 0 && !t->options->output_folder ? HOST_MAPPED_INPUT : HOST_INPUT;
        has_all &= cli_check_read(t->inputs[i], host_read(t->inputs[i], how, &files[i]));
        inputs[i] = (mcl_file){strcmp(t->inputs[i], "-") == 0 ? "<stdin>" : t->inputs[i], files[i].data, files[i].size};
        total += files[i].size;
    }
    if (memory)
        cli_expect_input(memory, total, cli_names_ir(t->inputs[0]));
    return has_all;
}

int cli_lower(mcl_context *context, cli_memory *memory, const cli_options *options, char *const *paths, size_t count,
              host_outputs *outputs, cli_kernels *kernels) {
    task t = {context, options, paths, count, outputs, {.options = options}};
    host_file *files = calloc(count, sizeof *files);
    mcl_file *inputs = calloc(count, sizeof *inputs);
    bool has_inputs = files && inputs ? read_inputs(&t, memory, files, inputs) : cli_error("out of memory");
    mcl_set_include_handler(context, cli_find_include, &t.includes);
    int status = has_inputs ? lower_files(&t, files, inputs, kernels) : EXIT_BAD_INPUT;
    mcl_set_include_handler(context, NULL, NULL);
    cli_close_includes(&t.includes);
    for (size_t i = 0; files && i < count; i++)
        host_close(&files[i]);
    free(files);
    free(inputs);
    return status;
}
