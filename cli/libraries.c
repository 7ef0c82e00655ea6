// The libraries of --link, and where CUDA's libdevice may be.
#include "cli/cli.h"

#include <glob.h>
#include <limits.h>
#include <stdlib.h>

#define IN_TOOLKIT "/nvvm/libdevice/libdevice.10.bc"
#define IN_PYTHON "/lib/python3*/*-packages/nvidia/cu*" IN_TOOLKIT

// The last file that the pattern matches inside a folder, or NULL. The folder's own name is no pattern.
static char *find_in(const char *folder, size_t size, const char *pattern) {
    char path[2 * PATH_MAX], *end = path;
    if (!size || size + strlen(pattern) >= PATH_MAX)
        return NULL;
    for (size_t i = 0; i < size; i++)
        end += sprintf(end, strchr("*?[\\", folder[i]) ? "\\%c" : "%c", folder[i]);
    memcpy(end, pattern, strlen(pattern) + 1);
    glob_t matches;
    char *found = glob(path, 0, NULL, &matches) == 0 ? strdup(matches.gl_pathv[matches.gl_pathc - 1]) : NULL;
    globfree(&matches);
    return found;
}

static char *find_under(const char *variable, const char *pattern) {
    const char *folder = getenv(variable);
    return folder ? find_in(folder, strlen(folder), pattern) : NULL;
}

// A folder of the PATH is the bin/ of a toolkit, of a conda environment or of a Python.
static char *find_libdevice(void) {
    char *found = find_under("CUDA_PATH", IN_TOOLKIT);
    found = found ? found : find_under("CUDA_HOME", IN_TOOLKIT);
    for (const char *path = getenv("PATH"); !found && path && *path;) {
        size_t size = strcspn(path, ":");
        found = find_in(path, size, "/.." IN_TOOLKIT);
        found = found ? found : find_in(path, size, "/.." IN_PYTHON);
        path += size + (path[size] == ':');
    }
    found = found ? found : find_under("HOME", "/.local" IN_PYTHON);
    found = found ? found : find_in("/usr", strlen("/usr"), "/l*/cuda" IN_TOOLKIT);
    return found;
}

bool cli_read_libraries(cli_options *options) {
    for (cli_library *library = options->libraries; library < options->libraries + options->library_count; library++) {
        if (strcmp(library->path, "libdevice") == 0 && !(library->path = library->found = find_libdevice()))
            return cli_error("libdevice was not found under CUDA_PATH or beside the PATH; install the CUDA toolkit, or "
                             "run 'pip install nvidia-nvvm', or give --link=FILE");
        // One context copies the last library before any other file is mapped, so that one need not be read as well.
        bool is_mapped = !options->output_folder && library + 1 == options->libraries + options->library_count;
        if (!cli_check_read(library->path,
                            host_read(library->path, is_mapped ? HOST_MAPPED_INPUT : HOST_INPUT, &library->file)))
            return false;
    }
    return true;
}
