// Writing files. A regular file is written beside its place and renamed, so that it is never seen half written, and so
// that a program can read all its inputs before it replaces anything.
#include "host/host.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define IS_AN_INPUT "it is an input, or a file that an input includes; choose another name for the output"

enum { MOST_LINKS = 40, TEMPORARY_NAME_SIZE = 48, PERMISSIONS = 0777, NEW_FILE_MODE = 0666 };

typedef struct host_output {
    struct host_output *next;
    host_temporary temporary; // its path is NULL unless the file is there
    char *name;               // as the user gave it
    char *place;              // absolute, with no link in it
    char temporary_path[];
} host_output;

// The page cache takes memory in runs as long as a write. In a virtual machine, a long run often comes from memory that
// the host has taken back; one write of libclc's PTX then costs 18 ms more than these pieces do.
enum { LONGEST_WRITE = 64 << 10 };

static bool write_all(int descriptor, const char *data, size_t size) {
    while (size) {
        ssize_t count = write(descriptor, data, size < LONGEST_WRITE ? size : LONGEST_WRITE);
        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static ssize_t write_to_stream(void *descriptor, const char *data, size_t size) {
    return write_all((int)(intptr_t)descriptor, data, size) ? (ssize_t)size : -1;
}

FILE *host_open_stream(int descriptor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the cookie is the descriptor
    return fopencookie((void *)(intptr_t)descriptor, "w", (cookie_io_functions_t){.write = write_to_stream});
}

static const char *write_and_close(int descriptor, const char *data, size_t size) {
    if (descriptor < 0)
        return strerror(errno);
    int error = write_all(descriptor, data, size) ? 0 : errno;
    if (close(descriptor) != 0 && !error)
        error = errno;
    return error ? strerror(error) : NULL;
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// A link stays, and the file at its end is what gets replaced, even if it doesn't exist yet.
static bool follow_links(char path[static PATH_MAX]) {
    char target[PATH_MAX];
    for (int links = 0; links < MOST_LINKS; links++) {
        ssize_t size = readlink(path, target, sizeof target);
        if (size <= 0)
            return true;
        size_t kept = target[0] == '/' ? 0 : (size_t)(last_part(path) - path);
        if (kept + (size_t)size >= PATH_MAX)
            break;
        memcpy(path + kept, target, (size_t)size);
        path[kept + (size_t)size] = '\0';
    }
    errno = ELOOP;
    return false;
}

// The one spelling of the file that `name` stands for, to be freed; or NULL, with errno set.
static char *find_place(const char *name) {
    char path[PATH_MAX], folder[PATH_MAX + 1], real_folder[PATH_MAX], *place;
    errno = ENAMETOOLONG;
    if (snprintf(path, sizeof path, "%s", name) >= PATH_MAX || !follow_links(path))
        return NULL;
    snprintf(folder, sizeof folder, "%.*s.", (int)(last_part(path) - path), path);
    return realpath(folder, real_folder) && asprintf(&place, "%s/%s", real_folder, last_part(path)) >= 0 ? place : NULL;
}

// Unlike mkstemp, this leaves the mode to the umask.
static int create_file(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
}

static int create_temporary(host_output *output) {
    static atomic_uint count;
    int folder_size = (int)(last_part(output->place) - output->place), descriptor;
    output->temporary.path = output->temporary_path;
    do {
        sprintf(output->temporary_path, "%.*s.mclower-%d-%u", folder_size, output->place, (int)getpid(), count++);
        descriptor = host_add_temporary(&output->temporary, create_file);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0)
        output->temporary.path = NULL;
    return descriptor;
}

// `old` is NULL for a new file.
static const char *stage_file(host_outputs *outputs, const char *name, const struct stat *old, const char *data,
                              size_t size) {
    char *place = find_place(name);
    if (!place)
        return strerror(errno);
    host_output **link = &outputs->first;
    while (*link && strcmp((*link)->place, place) != 0)
        link = &(*link)->next;
    host_output *output = *link ? NULL : calloc(1, sizeof *output + strlen(place) + TEMPORARY_NAME_SIZE);
    if (!output) {
        free(place);
        return *link ? "two outputs would be this one file; choose another name for one" : strerror(ENOMEM);
    }
    *link = output;
    output->place = place;
    output->name = strdup(name);
    int descriptor = output->name ? create_temporary(output) : -1;
    if (old && descriptor >= 0)
        fchmod(descriptor, old->st_mode & PERMISSIONS); // not every file system has modes
    return write_and_close(descriptor, data, size);
}

const char *host_stage(host_outputs *outputs, const char *path, const char *data, size_t size) {
    struct stat old, standard;
    bool is_standard = strcmp(path, "-") == 0;
    bool exists = (is_standard ? fstat(STDOUT_FILENO, &old) : stat(path, &old)) == 0;
    if (exists && host_is_input(&old))
        return IS_AN_INPUT;
    // /dev/stdout may lead to a regular file, which the shell has opened.
    is_standard |= exists && fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == old.st_dev &&
                   standard.st_ino == old.st_ino;
    if (is_standard)
        return write_all(STDOUT_FILENO, data, size) ? NULL : strerror(errno);
    if (exists && !S_ISREG(old.st_mode))
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC), data, size);
    return stage_file(outputs, path, exists ? &old : NULL, data, size);
}

// Renaming over a file makes ext4 start writing the new one to disk, which takes longer than a small lowering does.
// Swapping the two is as atomic, and doesn't. The old file is then the temporary one.
static bool move_into_place(const host_output *output) {
#ifdef RENAME_EXCHANGE
    if (renameat2(AT_FDCWD, output->temporary_path, AT_FDCWD, output->place, RENAME_EXCHANGE) == 0)
        return true;
#endif
    return rename(output->temporary_path, output->place) == 0;
}

const char *host_commit(host_outputs *outputs, const char **path) {
    struct stat old;
    for (const host_output *output = outputs->first; output; output = output->next) {
        *path = output->name;
        if (stat(output->place, &old) == 0 && host_is_input(&old))
            return IS_AN_INPUT;
    }
    for (const host_output *output = outputs->first; output; output = output->next) {
        *path = output->name;
        if (!move_into_place(output))
            return strerror(errno);
    }
    return NULL;
}

void host_discard(host_outputs *outputs) {
    while (outputs->first) {
        host_output *output = outputs->first;
        outputs->first = output->next;
        if (output->temporary.path) {
            unlink(output->temporary.path);
            host_drop_temporary(&output->temporary);
        }
        free(output->name);
        free(output->place);
        free(output);
    }
}
