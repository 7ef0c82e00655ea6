// What mclower and mclower-tblgen need of the operating system. None of it is part of the library.
// A function that gives a string gives NULL if it succeeds, and otherwise the reason, to follow "can't read 'x': ".
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/types.h>

// input.c

typedef struct host_file {
    char *data;
    size_t size;
    bool is_mapped;
    int descriptor; // of a mapped file
} host_file;

typedef enum host_reading {
    HOST_SCRATCH,     // a file of the program's own
    HOST_INPUT,       // one of the user's, which no output of this process may replace
    HOST_MAPPED_INPUT // the same, mapped if it is large; for one file at a time
} host_reading;

// "-" is standard input. A file has at most 4 GiB.
const char *host_read(const char *path, host_reading how, host_file *file);

// Fails if a mapped file has shrunk. Whatever was made of it is then void.
const char *host_check(const host_file *file);

void host_close(host_file *file);

bool host_is_input(const struct stat *file);

// output.c

// Files that are written, but not yet in their places. It starts zeroed.
typedef struct host_outputs {
    struct host_output *first;
} host_outputs;

// Writes a temporary file beside `path`. Standard output ("-"), a device or a pipe is written to at once.
const char *host_stage(host_outputs *outputs, const char *path, const char *data, size_t size);

// Moves the files into place in the order they were staged, unless one would replace an input. On failure `*path` is
// the one at fault, until host_discard.
const char *host_commit(host_outputs *outputs, const char **path);

// Removes what was not committed, and frees the list.
void host_discard(host_outputs *outputs);

// A stream that waits when a non-blocking descriptor is full, where stdio's own would lose text. NULL without memory.
FILE *host_open_stream(int descriptor);

// depfile.c

typedef struct host_rule {
    const char *target;
    const char *const *sources;
    size_t source_count;
    size_t first_optional; // the sources from here on get empty rules, so that make goes on when one is removed
} host_rule;

// Stages a depfile for make and ninja. If make has no way to spell a name, `*refused` is that name.
const char *host_stage_depfile(host_outputs *outputs, const char *path, host_rule rule, const char **refused);

// signals.c

// A file, an empty folder or a child process that must not outlive the program.
typedef struct host_temporary {
    const char *path;
    pid_t process;
    struct host_temporary *older, *newer;
} host_temporary;

// To be called first. From then on, a signal that ends the program removes the temporaries, the newest first.
void host_handle_signals(const char *program);

// Calls `make`, if it isn't NULL, and lists the temporary unless that gives -1. No interrupt falls between the two.
int host_add_temporary(host_temporary *temporary, int (*make)(const char *path));

// Takes it off the list, and does nothing to the file or the process.
void host_drop_temporary(host_temporary *temporary);

// The file that a SIGBUS is to be blamed on, or NULL.
void host_note_mapped_file(const char *path);

#define HOST_SHRANK "it shrank while it was read"

#endif
