// Running NVIDIA's ptxas, without a shell, and turning its messages about PTX lines into ours about MIR lines.
#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NAME_SIZE = 32, MESSAGE_SIZE = 1024, FILE_NAME_SIZE = PATH_MAX + NAME_SIZE };

// The oldest GPU that current ptxas compiles for. It still checks PTX for older ones, when told to compile for this.
#define OLDEST_CURRENT_GPU "sm_75"
#define UNKNOWN_GPU_MESSAGE "is not defined for option 'gpu-name'"

typedef struct run {
    bool fails_on_warnings;
    char program[PATH_MAX];
    char folder[PATH_MAX];
    char input[FILE_NAME_SIZE], output[FILE_NAME_SIZE], log[FILE_NAME_SIZE];
} run;

static bool try_program(run *r, const char *folder, size_t folder_size, const char *rest) {
    return snprintf(r->program, sizeof r->program, "%.*s/%s", (int)folder_size, folder, rest) < PATH_MAX &&
           access(r->program, X_OK) == 0;
}

static bool find_ptxas(run *r, const char *given) {
    if (given) {
        snprintf(r->program, sizeof r->program, "%s", given);
        return true;
    }
    for (const char *path = getenv("PATH"); path && *path;) {
        size_t size = strcspn(path, ":");
        if (size && try_program(r, path, size, "ptxas"))
            return true;
        path += size + (path[size] == ':');
    }
    const char *toolkit = getenv("CUDA_PATH");
    if (toolkit && try_program(r, toolkit, strlen(toolkit), "bin/ptxas"))
        return true;
    return cli_error(
        "ptxas was not found on the PATH or under CUDA_PATH; install the CUDA toolkit, or give --ptxas=PATH");
}

static bool make_folder(run *r) {
    const char *parent = getenv("TMPDIR");
    snprintf(r->folder, sizeof r->folder, "%s/mclower-XXXXXX", parent && *parent ? parent : "/tmp");
    if (!mkdtemp(r->folder))
        return cli_error("can't make the folder '%s' for ptxas: %s", r->folder, strerror(errno));
    snprintf(r->input, sizeof r->input, "%s/module.ptx", r->folder);
    snprintf(r->output, sizeof r->output, "%s/module.cubin", r->folder);
    snprintf(r->log, sizeof r->log, "%s/log", r->folder);
    return true;
}

static void remove_folder(const run *r) {
    unlink(r->input);
    unlink(r->output);
    unlink(r->log);
    rmdir(r->folder);
}

// Gives the wait status and the log; false if it could not be run. A check makes an object, which may lack functions.
static bool spawn(const run *r, const char *gpu, bool is_check, int *status, cli_file *log) {
    const char *words[] = {r->program, "-arch", gpu, r->input, "-o", r->output, is_check ? "-c" : NULL, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, r->log, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child;
    int error = posix_spawnp(&child, r->program, &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    while (!error && waitpid(child, status, 0) < 0)
        error = errno == EINTR ? 0 : errno;
    if (error)
        return cli_error("can't run ptxas as '%s': %s", r->program, strerror(error));
    cli_close_file(log);
    return cli_read_file(r->log, log);
}

static mcl_severity severity_of(const char *line) {
    if (strstr(line, "info    : "))
        return MCL_NOTE;
    return strstr(line, "warning : ") ? MCL_WARNING : MCL_ERROR;
}

// "ptxas FILE, line 7; error   : TEXT" or "ptxas fatal   : TEXT". Gives whether it was an error.
static bool pass_on(mcl_context *context, const run *r, const char *line) {
    const char *file = strstr(line, r->input);
    const char *after_file = file ? file + strlen(r->input) : line;
    const char *colon = strstr(after_file, " : ");
    const char *text = colon ? colon + strlen(" : ") : line;
    if (!*line || strstr(text, "Ptx assembly aborted"))
        return false;
    unsigned long number = 0;
    if (file && strncmp(after_file, ", line ", strlen(", line ")) == 0)
        number = strtoul(after_file + strlen(", line "), NULL, 10);
    mcl_severity severity = colon ? severity_of(line) : MCL_NOTE;
    char message[MESSAGE_SIZE + NAME_SIZE];
    snprintf(message, sizeof message, "ptxas: %.*s", MESSAGE_SIZE, text);
    mcl_report_output_line(context, severity, (uint32_t)number, message);
    return severity == MCL_ERROR || (severity == MCL_WARNING && r->fails_on_warnings);
}

static bool report(mcl_context *context, const run *r, const cli_file *log, int status) {
    bool has_error = false;
    for (size_t start = 0, end; start < log->size; start = end + 1) {
        for (end = start; end < log->size && log->data[end] != '\n';)
            end++;
        char line[FILE_NAME_SIZE + MESSAGE_SIZE];
        snprintf(line, sizeof line, "%.*s", (int)(end - start), log->data + start);
        has_error |= pass_on(context, r, line);
    }
    if (WIFSIGNALED(status))
        return cli_error("ptxas crashed with signal %d", WTERMSIG(status));
    if (status != 0 && !has_error)
        cli_error("ptxas failed with exit status %d", WEXITSTATUS(status));
    return status == 0 && !has_error;
}

static bool has_dropped(const char *gpu, const cli_file *log) {
    bool is_older = strlen(gpu) == strlen(OLDEST_CURRENT_GPU) && strcmp(gpu, OLDEST_CURRENT_GPU) < 0;
    return is_older && log->size && memmem(log->data, log->size, UNKNOWN_GPU_MESSAGE, strlen(UNKNOWN_GPU_MESSAGE));
}

static bool assemble(mcl_context *context, const run *r, mcl_output ptx, cli_file *cubin) {
    char gpu[NAME_SIZE] = "";
    const char *target = strstr(ptx.data, ".target ");
    if (target)
        sscanf(target, ".target %31[a-z0-9_]", gpu);
    cli_file log = {0};
    int status = 0;
    bool has_run = cli_write_file(r->input, ptx.data, ptx.size) && spawn(r, gpu, !cubin, &status, &log);
    bool is_too_old = has_run && has_dropped(gpu, &log);
    if (is_too_old && cubin)
        has_run = cli_error(
            "this ptxas no longer compiles for %s; use --cpu=" OLDEST_CURRENT_GPU " or later, or an older ptxas", gpu);
    else if (is_too_old)
        has_run = spawn(r, OLDEST_CURRENT_GPU, true, &status, &log);
    bool is_accepted = has_run && report(context, r, &log, status);
    cli_close_file(&log);
    return is_accepted && (!cubin || cli_read_file(r->output, cubin));
}

bool cli_run_ptxas(mcl_context *context, const cli_options *options, mcl_output ptx, cli_file *cubin) {
    run r = {.fails_on_warnings = options->fails_on_warnings};
    if (!find_ptxas(&r, options->ptxas) || !make_folder(&r))
        return false;
    bool is_accepted = assemble(context, &r, ptx, cubin);
    remove_folder(&r);
    return is_accepted;
}
