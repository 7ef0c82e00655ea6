// The parts of the mclower command. It uses the library through the public header alone.
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <mclower.h>
#include <stdbool.h>
#include <stdio.h>

#include "host/host.h"

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

// messages.c

// Standard output and standard error, as streams that wait if a non-blocking pipe is full.
extern FILE *cli_out, *cli_err;

// This thread's messages go to `stream`, or with NULL to standard error. Those with no place name `subject`, if any.
void cli_redirect_messages(FILE *stream, const char *subject);

// Prints "mclower: error: ..." and gives false.
bool cli_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

mcl_diagnostic_handler cli_print_diagnostic;

// clang.c

typedef struct cli_words {
    char **items; // with a NULL after them
    int count;
    bool links; // unless an option says otherwise, as clang does
} cli_words;

// `words` starts empty, and must be freed even after a failure.
bool cli_translate_words(char **given, cli_words *words);
void cli_free_words(cli_words *words);

// options.c

typedef enum cli_action {
    CLI_LOWER,
    CLI_LIST_OPCODES,
    CLI_LIST_CPUS,
    CLI_LIST_BUNDLE,
    CLI_HELP,
    CLI_VERSION
} cli_action;
typedef enum cli_statistics { CLI_NO_STATISTICS, CLI_TABLE, CLI_JSON } cli_statistics;

// One of the library's options, or with NULL for its name a --defsym.
typedef struct cli_setting {
    const char *name, *value;
} cli_setting;

typedef struct cli_library {
    const char *path;
    char *found; // the path of libdevice, which `path` then is
    host_file file;
} cli_library;

typedef struct cli_options {
    cli_words words; // which the strings below point into
    cli_action action;
    mcl_format format;
    bool has_format; // --emit was given
    bool wants_cubin, verify, wants_depfile;
    bool ignores_warnings, fails_on_warnings; // never both
    cli_statistics statistics;
    unsigned threads;

    char **inputs;
    size_t input_count;
    const char *output; // "-" for standard output; NULL for none, or for a file in `output_folder`
    const char *output_folder;
    const char *depfile; // NULL to name it after the output
    const char *pattern;
    const char *ptxas; // NULL to look for it

    cli_setting *settings;
    const char **include_folders;
    size_t setting_count, include_folder_count;
    cli_library *libraries;
    size_t library_count;
    char *features, *reflections; // all that were given, with commas between them
} cli_options;

extern const char cli_help[];

// False after an error. The options need freeing either way.
bool cli_parse_options(char **given, cli_options *options);
void cli_free_options(cli_options *options);

// Whether a path ends as that of LLVM's IR does.
bool cli_names_ir(const char *path);

// llc.c

// Gives the setting that does what one of llc's options does. `value` may be NULL. False after an error.
bool cli_translate_llc_option(const char *name, const char *value, cli_setting *setting);

// libraries.c

// Finds and reads what --link names. False after an error.
bool cli_read_libraries(cli_options *options);

// settings.c

// Gives a context the options and the libraries, and gives an exit status.
int cli_configure(mcl_context *context, const cli_options *options, unsigned threads);

// memory.c

// It starts zeroed.
typedef struct cli_memory {
    char *region;
    size_t size, used;
} cli_memory;

// glibc would reserve 64 MiB of address space for each thread, though ours seldom allocate.
void cli_share_heap(void);

mcl_allocator cli_reallocate;
void cli_expect_input(cli_memory *memory, size_t size, bool is_ir);

// files.c

// Each reports the failure that a function of host.h gave, if any, and then gives false.
bool cli_check_read(const char *path, const char *failure);
bool cli_check_written(const char *path, const char *failure);

// Moves staged files into place if they are wanted, and otherwise removes them. Gives whether they are in place.
bool cli_commit(host_outputs *outputs, bool is_wanted);

// Makes it and its parents, unless they are there. False after an error.
bool cli_make_folder(const char *path);

// The last part of a path, without its suffix. Gives its length.
int cli_stem(const char *path, const char **stem);

// includes.c

// The files that one input has included. It starts zeroed but for the options.
typedef struct cli_includes {
    const cli_options *options;
    void *by_path;                     // a tree, for tsearch
    struct cli_included *first, *last; // in the order they were found
    size_t count;
} cli_includes;

mcl_include_handler cli_find_include;
void cli_close_includes(cli_includes *includes);

// False after an error.
bool cli_stage_depfile(const cli_includes *includes, host_outputs *outputs, const char *path, char *const *inputs,
                       size_t count, const char *output);

// statistics.c

// The kernels of one input. It starts zeroed.
typedef struct cli_kernels {
    struct cli_kernel *first, *last;
    bool is_incomplete; // for lack of memory
} cli_kernels;

// False after an error.
bool cli_gather_kernels(const mcl_context *context, cli_kernels *kernels);

// Takes a list for each of the options' inputs, and frees them.
void cli_print_kernels(const cli_options *options, cli_kernels *lists);

// lower.c

// Takes the inputs to one staged output, and gives an exit status. `memory` is the context's, or NULL in a batch.
int cli_lower(mcl_context *context, cli_memory *memory, const cli_options *options, char *const *paths, size_t count,
              host_outputs *outputs, cli_kernels *kernels);

// batch.c

// Takes each input to an output of its own, on threads. Messages come in the order of the inputs.
int cli_lower_batch(const cli_options *options, cli_kernels *lists);

// ptxas.c

// Runs ptxas on the context's last output, and reports what it says at the input's lines. With `cubin` it assembles a
// loadable module into that; without, it only checks. False after an error.
bool cli_run_ptxas(mcl_context *context, const cli_options *options, mcl_output ptx, host_file *cubin);

// lists.c

void cli_list_cpus(mcl_context *context);

// Gives an exit status, which is not 0 if nothing matches.
int cli_list_opcodes(mcl_context *context, const char *pattern);

// Gives an exit status.
int cli_list_bundle(mcl_context *context, const char *path);

#endif
