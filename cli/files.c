// Reading the input and writing the output.
#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define LARGEST_FILE UINT32_MAX

enum { FIRST_READ_SIZE = 64 << 10, MOST_LINKS = 40, TEMPORARY_PATH_SIZE = PATH_MAX + 48 };

static bool read_stream(int descriptor, cli_file *file) {
    for (size_t capacity = 0;;) {
        if (file->size == capacity) {
            capacity = capacity ? 2 * capacity : FIRST_READ_SIZE;
            errno = EFBIG;
            char *grown = file->size <= LARGEST_FILE ? realloc(file->data, capacity) : NULL;
            if (!grown)
                return false;
            file->data = grown;
        }
        ssize_t count = read(descriptor, file->data + file->size, capacity - file->size);
        if (count == 0 || (count < 0 && errno != EINTR))
            return count == 0;
        file->size += count > 0 ? (size_t)count : 0;
    }
}

// Mapping saves copying a regular file.
static bool read_descriptor(int descriptor, cli_file *file) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size <= 0)
        return read_stream(descriptor, file);
    errno = EFBIG;
    if ((uint64_t)status.st_size > LARGEST_FILE)
        return false;
    void *data = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (data == MAP_FAILED)
        return errno != ENOMEM && read_stream(descriptor, file);
    cli_advise_input(data, (size_t)status.st_size);
    *file = (cli_file){data, (size_t)status.st_size, true};
    return true;
}

bool cli_read_file(const char *path, cli_file *file) {
    *file = (cli_file){0};
    bool is_standard = strcmp(path, "-") == 0;
    int descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    bool is_read = descriptor >= 0 && (is_standard ? read_stream : read_descriptor)(descriptor, file);
    if (!is_read) {
        cli_error("can't read '%s': %s", path, errno == EFBIG ? "it is larger than 4 GiB" : strerror(errno));
        cli_close_file(file);
    }
    if (descriptor >= 0 && !is_standard)
        close(descriptor);
    return is_read;
}

void cli_close_file(cli_file *file) {
    if (file->is_mapped)
        munmap(file->data, file->size);
    else
        free(file->data);
    *file = (cli_file){0};
}

static bool write_all(int descriptor, const char *data, size_t size) {
    while (size) {
        ssize_t count = write(descriptor, data, size);
        if (count < 0 && errno != EINTR)
            return false;
        data += count > 0 ? count : 0;
        size -= count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool write_and_close(int descriptor, const char *data, size_t size) {
    bool is_written = write_all(descriptor, data, size);
    int error = errno;
    bool is_closed = close(descriptor) == 0;
    errno = is_written ? errno : error;
    return is_written && is_closed;
}

// A link stays, and the file at its end is what gets replaced, even if it doesn't exist yet.
static bool follow_links(char path[static PATH_MAX]) {
    char target[PATH_MAX];
    for (int links = 0; links < MOST_LINKS; links++) {
        ssize_t size = readlink(path, target, sizeof target);
        if (size <= 0)
            return true;
        const char *slash = strrchr(path, '/');
        size_t kept = slash && target[0] != '/' ? (size_t)(slash + 1 - path) : 0;
        if (kept + (size_t)size >= PATH_MAX)
            break;
        memcpy(path + kept, target, (size_t)size);
        path[kept + (size_t)size] = '\0';
    }
    errno = ELOOP;
    return false;
}

// Beside `path`, so that it can be renamed to that. Unlike mkstemp, this leaves the mode to the umask.
static int create_temporary(const char *path, char temporary[static TEMPORARY_PATH_SIZE]) {
    static atomic_uint count;
    const char *slash = strrchr(path, '/');
    int descriptor;
    do {
        snprintf(temporary, TEMPORARY_PATH_SIZE, "%.*s.mclower-%d-%u", slash ? (int)(slash + 1 - path) : 0, path,
                 (int)getpid(), count++);
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    } while (descriptor < 0 && errno == EEXIST);
    return descriptor;
}

// Renaming over a file makes ext4 start writing the new one to disk, which takes longer than a small lowering does.
// Swapping the two is as atomic, and doesn't.
static bool move_into_place(const char *temporary, const char *path) {
#ifdef RENAME_EXCHANGE
    if (renameat2(AT_FDCWD, temporary, AT_FDCWD, path, RENAME_EXCHANGE) == 0) {
        unlink(temporary);
        return true;
    }
#endif
    return rename(temporary, path) == 0;
}

// `old` is NULL for a new file.
static bool replace_file(const char *given, const struct stat *old, const char *data, size_t size) {
    char path[PATH_MAX], temporary[TEMPORARY_PATH_SIZE];
    errno = ENAMETOOLONG;
    if (snprintf(path, sizeof path, "%s", given) >= PATH_MAX || !follow_links(path))
        return false;
    int descriptor = create_temporary(path, temporary);
    if (descriptor < 0)
        return false;
    if (old)
        fchmod(descriptor, old->st_mode & ACCESSPERMS); // not every file system has modes
    if (write_and_close(descriptor, data, size) && move_into_place(temporary, path))
        return true;
    int error = errno;
    unlink(temporary);
    errno = error;
    return false;
}

static bool is_standard_output(const struct stat *file) {
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev && output.st_ino == file->st_ino;
}

bool cli_write_file(const char *path, const char *data, size_t size) {
    struct stat status;
    bool exists = stat(path, &status) == 0, is_written;
    if (strcmp(path, "-") == 0 ||
        (exists && is_standard_output(&status))) // as /dev/stdout may be, even if it is a file
        return write_all(STDOUT_FILENO, data, size) || cli_error("can't write to standard output: %s", strerror(errno));
    if (exists && !S_ISREG(status.st_mode)) {
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        is_written = descriptor >= 0 && write_and_close(descriptor, data, size);
    } else {
        is_written = replace_file(path, exists ? &status : NULL, data, size);
    }
    return is_written || cli_error("can't write '%s': %s", path, strerror(errno));
}

bool cli_make_folder(const char *path) {
    char part[PATH_MAX];
    struct stat status;
    for (size_t end = 1; end <= strlen(path) && end < sizeof part; end++) {
        if (path[end] && path[end] != '/')
            continue;
        snprintf(part, sizeof part, "%.*s", (int)end, path);
        if (stat(part, &status) != 0 && mkdir(part, ACCESSPERMS) != 0 && errno != EEXIST)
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
