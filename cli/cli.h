// The parts of the mclower command. It uses the library through the public header alone.
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <mclower.h>
#include <stdbool.h>

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

// Prints "mclower: error: ..." and gives false.
bool cli_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

// options.c

typedef enum cli_action { CLI_LOWER, CLI_LIST_OPCODES, CLI_LIST_CPUS, CLI_HELP, CLI_VERSION } cli_action;
typedef enum cli_emit { CLI_EMIT_ASSEMBLY, CLI_EMIT_MIR, CLI_EMIT_CUBIN } cli_emit;

typedef struct cli_options {
    cli_action action;
    cli_emit emit;
    const char *input;
    const char *output; // "-" for standard output
    const char *pattern;
    const char *ptxas; // NULL to look for it
    bool verify;
} cli_options;

extern const char cli_help[];

// Those that belong to the library are set in the context. False after an error.
bool cli_parse_options(int argc, char **argv, mcl_context *context, cli_options *options);

// memory.c

// It starts zeroed.
typedef struct cli_memory {
    char *page;
    size_t used;
} cli_memory;

mcl_allocator cli_reallocate;
void cli_expect_input(cli_memory *memory, size_t size);

// files.c

typedef struct cli_file {
    char *data;
    size_t size;
    bool is_mapped;
} cli_file;

// "-" is standard input. False after an error.
bool cli_read_file(const char *path, cli_file *file);
void cli_close_file(cli_file *file);

// Replaces a regular file only once all is written, and writes straight to anything else. False after an error.
bool cli_write_file(const char *path, const char *data, size_t size);

// ptxas.c

// Runs ptxas on the context's last output, and reports what it says at the input's lines. With `cubin` it assembles a
// loadable module into that; without, it only checks. False after an error.
bool cli_run_ptxas(mcl_context *context, const cli_options *options, mcl_output ptx, cli_file *cubin);

// lists.c

void cli_list_cpus(mcl_context *context);

// False if nothing matches.
bool cli_list_opcodes(mcl_context *context, const char *pattern);

#endif
