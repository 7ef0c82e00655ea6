// Reading files, and remembering which ones are the user's inputs.
#include "host/host.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <search.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define LARGEST_FILE UINT32_MAX
#define TOO_LARGE "it is larger than 4 GiB"

enum { FIRST_STREAM_SIZE = 64 << 10, SMALLEST_MAPPED = 128 << 10 };

// A file is known by its inode, which all its paths and links share.
typedef struct identity {
    dev_t device;
    ino_t inode;
} identity;

static pthread_mutex_t inputs_lock = PTHREAD_MUTEX_INITIALIZER;
static void *inputs; // a tree of identities, for tsearch

static int compare_identities(const void *first, const void *second) {
    const identity *a = first, *b = second;
    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

static bool remember_input(const struct stat *file) {
    identity *key = malloc(sizeof *key);
    if (!key)
        return false;
    *key = (identity){file->st_dev, file->st_ino};
    pthread_mutex_lock(&inputs_lock);
    identity **kept = tsearch(key, &inputs, compare_identities);
    if (!kept || *kept != key)
        free(key);
    pthread_mutex_unlock(&inputs_lock);
    return kept != NULL;
}

bool host_is_input(const struct stat *file) {
    pthread_mutex_lock(&inputs_lock);
    bool is_found = tfind(&(identity){file->st_dev, file->st_ino}, &inputs, compare_identities) != NULL;
    pthread_mutex_unlock(&inputs_lock);
    return is_found;
}

static const char *read_to_end(int descriptor, size_t first_size, host_file *file) {
    for (size_t capacity = 0;;) {
        if (file->size > LARGEST_FILE)
            return TOO_LARGE;
        if (file->size == capacity) {
            capacity = capacity ? 2 * capacity : first_size;
            char *grown = realloc(file->data, capacity);
            if (!grown)
                return strerror(ENOMEM);
            file->data = grown;
        }
        ssize_t count = read(descriptor, file->data + file->size, capacity - file->size);
        if (count == 0)
            return NULL;
        if (count > 0)
            file->size += (size_t)count;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return strerror(errno);
    }
}

static const char *check_size(int descriptor, size_t size) {
    struct stat now;
    return fstat(descriptor, &now) == 0 && (uint64_t)now.st_size < size ? HOST_SHRANK : NULL;
}

// Copying 4 MB of MIR takes half as long as lowering it. The last page is a copy all the same: readers rely on the
// newline that ends a text, which cutting the file would turn into a NUL.
static bool map_file(int descriptor, size_t size, host_file *file) {
    char *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (data == MAP_FAILED)
        return false;
    size_t page = (size_t)sysconf(_SC_PAGESIZE), last = (size - 1) / page * page;
    if (mmap(data + last, page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) == MAP_FAILED ||
        pread(descriptor, data + last, size - last, (off_t)last) != (ssize_t)(size - last)) {
        munmap(data, size);
        return false;
    }
    madvise(data, size, MADV_SEQUENTIAL); // or unmapping would note the use of each page
    *file = (host_file){data, size, true, descriptor};
    return true;
}

static const char *read_descriptor(int descriptor, host_reading how, host_file *file) {
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return read_to_end(descriptor, FIRST_STREAM_SIZE, file);
    if (how != HOST_SCRATCH && !remember_input(&status))
        return strerror(ENOMEM);
    if ((uint64_t)status.st_size > LARGEST_FILE)
        return TOO_LARGE;
    size_t size = (size_t)status.st_size;
    if (how == HOST_MAPPED_INPUT && size >= SMALLEST_MAPPED && map_file(descriptor, size, file))
        return NULL;
    const char *failure = read_to_end(descriptor, size + 1, file);
    return failure ? failure : check_size(descriptor, size);
}

const char *host_read(const char *path, host_reading how, host_file *file) {
    *file = (host_file){0};
    bool is_standard = strcmp(path, "-") == 0;
    int descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return strerror(errno);
    const char *failure = read_descriptor(descriptor, is_standard ? HOST_INPUT : how, file);
    if (file->is_mapped)
        host_note_mapped_file(path);
    else if (!is_standard)
        close(descriptor);
    if (failure)
        host_close(file);
    return failure;
}

const char *host_check(const host_file *file) {
    return file->is_mapped ? check_size(file->descriptor, file->size) : NULL;
}

void host_close(host_file *file) {
    if (file->is_mapped) {
        host_note_mapped_file(NULL);
        munmap(file->data, file->size);
        close(file->descriptor);
    } else {
        free(file->data);
    }
    *file = (host_file){0};
}
