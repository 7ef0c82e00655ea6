// Files and folders, with the command's messages for what goes wrong.
#include "cli/cli.h"

#include <errno.h>
#include <limits.h>

enum { FOLDER_MODE = 0777 };

bool cli_check_read(const char *path, const char *failure) {
    return !failure || cli_error("can't read '%s': %s", path, failure);
}

bool cli_check_written(const char *path, const char *failure) {
    if (failure && strcmp(path, "-") == 0)
        return cli_error("can't write to standard output: %s", failure);
    return !failure || cli_error("can't write '%s': %s", path, failure);
}

bool cli_commit(host_outputs *outputs, bool is_wanted) {
    const char *path = NULL, *failure = is_wanted ? host_commit(outputs, &path) : NULL;
    bool is_done = is_wanted && cli_check_written(path, failure);
    host_discard(outputs);
    return is_done;
}

bool cli_make_folder(const char *path) {
    char part[PATH_MAX];
    struct stat status;
    for (size_t end = 1; end <= strlen(path) && end < sizeof part; end++) {
        if (path[end] && path[end] != '/')
            continue;
        snprintf(part, sizeof part, "%.*s", (int)end, path);
        if (stat(part, &status) != 0 && mkdir(part, FOLDER_MODE) != 0 && errno != EEXIST)
            return cli_error("can't make the folder '%s': %s", part, strerror(errno));
    }
    return (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) || cli_error("'%s' is not a folder", path);
}

int cli_stem(const char *path, const char **stem) {
    const char *slash = strrchr(path, '/');
    *stem = slash ? slash + 1 : path;
    const char *dot = strrchr(*stem, '.');
    return (int)(dot && dot != *stem ? (size_t)(dot - *stem) : strlen(*stem));
}
