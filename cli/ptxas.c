// Running NVIDIA's ptxas, without a shell, and turning its messages about PTX lines into ours about MIR lines.
#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NAME_SIZE = 32, MESSAGE_SIZE = 1024, FILE_NAME_SIZE = PATH_MAX + NAME_SIZE, TEMPORARY_COUNT = 4 };

// The oldest GPU that current ptxas compiles for. It still checks PTX for older ones, when told to compile for this.
#define OLDEST_CURRENT_GPU "sm_75"
// CUDA 13 renamed this GPU. Its ptxas takes the old name in PTX, but not as an option.
#define OLD_NAME "sm_101"
#define NEW_NAME "sm_110"
#define UNDEFINED_MESSAGE "Unresolved extern"
#define UNKNOWN_GPU_MESSAGE "is not defined for option 'gpu-name'"

typedef struct run {
    const char *ptx;
    bool fails_on_warnings;
    char program[PATH_MAX];
    char folder[PATH_MAX];
    char input[FILE_NAME_SIZE], output[FILE_NAME_SIZE], log[FILE_NAME_SIZE];
    host_temporary temporaries[TEMPORARY_COUNT]; // the folder and those three files
    char gpu[NAME_SIZE];
    int status; // of the last run, as waitpid gives it
    host_file messages;
} run;

static bool try_program(run *r, const char *folder, size_t folder_size, const char *rest) {
    struct stat status;
    return snprintf(r->program, sizeof r->program, "%.*s/%s", (int)folder_size, folder, rest) < PATH_MAX &&
           stat(r->program, &status) == 0 && S_ISREG(status.st_mode) && access(r->program, X_OK) == 0;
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

static int make_unique_folder(const char *pattern) {
    return mkdtemp((char *)pattern) ? 0 : -1;
}

static bool make_folder(run *r) {
    const char *parent = getenv("TMPDIR");
    snprintf(r->folder, sizeof r->folder, "%s/mclower-XXXXXX", parent && *parent ? parent : "/tmp");
    const char *paths[TEMPORARY_COUNT] = {r->folder, r->input, r->output, r->log};
    for (size_t i = 0; i < TEMPORARY_COUNT; i++)
        r->temporaries[i].path = paths[i];
    if (host_add_temporary(&r->temporaries[0], make_unique_folder) != 0)
        return cli_error("can't make the folder '%s' for ptxas: %s", r->folder, strerror(errno));
    snprintf(r->input, sizeof r->input, "%s/module.ptx", r->folder);
    snprintf(r->output, sizeof r->output, "%s/module.cubin", r->folder);
    snprintf(r->log, sizeof r->log, "%s/log", r->folder);
    for (size_t i = 1; i < TEMPORARY_COUNT; i++)
        host_add_temporary(&r->temporaries[i], NULL);
    return true;
}

static void remove_folder(run *r) {
    for (size_t i = TEMPORARY_COUNT; i-- > 0;) {
        remove(r->temporaries[i].path);
        host_drop_temporary(&r->temporaries[i]);
    }
}

// Sets the run's status and messages; false if ptxas could not be run. An object, unlike a whole program, may leave
// names undefined.
static bool spawn(run *r, bool makes_object) {
    const char *words[] = {r->program, "-arch", r->gpu, r->input, "-o", r->output, makes_object ? "-c" : NULL, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, r->log, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    host_temporary child = {0};
    int error = posix_spawnp(&child.process, r->program, &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (!error) {
        host_add_temporary(&child, NULL);
        while (!error && waitpid(child.process, &r->status, 0) < 0)
            error = errno == EINTR ? 0 : errno;
        host_drop_temporary(&child);
    }
    if (error)
        return cli_error("can't run ptxas as '%s': %s", r->program, strerror(error));
    host_close(&r->messages);
    return cli_check_read(r->log, host_read(r->log, HOST_SCRATCH, &r->messages));
}

// ptxas says of a variable that is declared ahead of its definition just what it says of one that has none.
static bool is_about_defined_variable(const run *r, const char *line) {
    char name[MESSAGE_SIZE], mention[MESSAGE_SIZE + NAME_SIZE];
    const char *words = strstr(line, UNDEFINED_MESSAGE);
    if (!words || sscanf(words, UNDEFINED_MESSAGE " variable '%1023[^']", name) != 1)
        return false;
    size_t size = (size_t)snprintf(mention, sizeof mention, " %s", name);
    for (const char *p = r->ptx; (p = strstr(p, mention)); p += size) {
        const char *after = p + size + (p[size] == '[' ? strcspn(p + size, " ;") : 0);
        if (strncmp(after, " = ", strlen(" = ")) == 0)
            return true;
    }
    return false;
}

// ptxas only warns of a variable that a whole program lacks, and gives it memory of its own.
static mcl_severity severity_of(const char *line) {
    if (strstr(line, "info    : "))
        return MCL_NOTE;
    return strstr(line, "warning : ") && !strstr(line, UNDEFINED_MESSAGE) ? MCL_WARNING : MCL_ERROR;
}

// "ptxas FILE, line 7; error   : TEXT" or "ptxas fatal   : TEXT". Gives whether it was an error.
static bool pass_on(mcl_context *context, const run *r, const char *line) {
    const char *file = strstr(line, r->input);
    const char *after_file = file ? file + strlen(r->input) : line;
    const char *colon = strstr(after_file, " : ");
    const char *text = colon ? colon + strlen(" : ") : line;
    if (!*line || strstr(text, "Ptx assembly aborted") || is_about_defined_variable(r, line))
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

static bool report(mcl_context *context, const run *r) {
    const host_file *log = &r->messages;
    int status = r->status;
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

static bool has_said(const run *r, const char *words) {
    return r->messages.size && memmem(r->messages.data, r->messages.size, words, strlen(words));
}

// Compiles a whole program, under another name for the GPU if this ptxas has dropped the module's.
static bool compile(run *r, bool is_check) {
    if (!spawn(r, false))
        return false;
    if (!has_said(r, UNKNOWN_GPU_MESSAGE))
        return true;
    bool is_too_old = strlen(r->gpu) == strlen(OLDEST_CURRENT_GPU) && strcmp(r->gpu, OLDEST_CURRENT_GPU) < 0;
    if (is_too_old && !is_check)
        return cli_error("this ptxas no longer compiles for %s; use --cpu=" OLDEST_CURRENT_GPU
                         " or later, or an older ptxas",
                         r->gpu);
    if (is_too_old)
        memcpy(r->gpu, OLDEST_CURRENT_GPU, strlen(OLDEST_CURRENT_GPU));
    else if (strncmp(r->gpu, OLD_NAME, strlen(OLD_NAME)) == 0)
        memcpy(r->gpu, NEW_NAME, strlen(NEW_NAME)); // a suffix stays
    else
        return true;
    return spawn(r, false);
}

static bool write_input(const run *r, mcl_output ptx) {
    host_outputs outputs = {0};
    return cli_commit(&outputs, cli_check_written(r->input, host_stage(&outputs, r->input, ptx.data, ptx.size)));
}

// Only a whole program is held to the GPU's limits, such as that on shared memory, so a check starts as a cubin does.
// It goes on to make an object if names are undefined, or if there are functions, which a whole program drops unless
// a kernel calls them.
static bool assemble(mcl_context *context, run *r, mcl_output ptx, host_file *cubin) {
    const char *target = strstr(ptx.data, ".target ");
    if (target)
        sscanf(target, ".target %31[a-z0-9_]", r->gpu);
    if (!write_input(r, ptx) || !compile(r, !cubin))
        return false;
    bool needs_object = !cubin && (has_said(r, UNDEFINED_MESSAGE) || (r->status == 0 && strstr(ptx.data, ".func")));
    if ((needs_object && !spawn(r, true)) || !report(context, r))
        return false;
    return !cubin || cli_check_read(r->output, host_read(r->output, HOST_SCRATCH, cubin));
}

bool cli_run_ptxas(mcl_context *context, const cli_options *options, mcl_output ptx, host_file *cubin) {
    run r = {.ptx = ptx.data, .fails_on_warnings = options->fails_on_warnings};
    if (!find_ptxas(&r, options->ptxas) || !make_folder(&r))
        return false;
    bool is_accepted = assemble(context, &r, ptx, cubin);
    host_close(&r.messages);
    remove_folder(&r);
    return is_accepted;
}
