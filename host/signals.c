// Ending cleanly on a signal, whichever thread takes it.
#include "host/host.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGXCPU, SIGBUS};

static const char *program_name;
static _Atomic(const char *) mapped_file;

// A handler can't take a mutex. Whoever holds this flag has all signals blocked, so a handler never waits for its own
// thread.
static atomic_flag is_list_taken = ATOMIC_FLAG_INIT;
static host_temporary *newest;

static sigset_t take_list(void) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    while (atomic_flag_test_and_set(&is_list_taken))
        sched_yield();
    return before;
}

static void release_list(const sigset_t *before) {
    atomic_flag_clear(&is_list_taken);
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

int host_add_temporary(host_temporary *temporary, int (*make)(const char *path)) {
    sigset_t before = take_list();
    int result = make ? make(temporary->path) : 0;
    if (result != -1) {
        temporary->older = newest;
        temporary->newer = NULL;
        if (newest)
            newest->newer = temporary;
        newest = temporary;
    }
    release_list(&before);
    return result;
}

void host_drop_temporary(host_temporary *temporary) {
    sigset_t before = take_list();
    if (temporary->older)
        temporary->older->newer = temporary->newer;
    *(temporary->newer ? &temporary->newer->older : &newest) = temporary->older;
    release_list(&before);
}

void host_note_mapped_file(const char *path) {
    mapped_file = path;
}

static _Noreturn void blame_mapped_file(const char *path) {
    const char *parts[] = {program_name, ": error: can't read '", path, "': " HOST_SHRANK "\n"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts && write(STDERR_FILENO, parts[i], strlen(parts[i])) >= 0;)
        i++;
    _exit(1);
}

// The list stays taken, so that no other thread makes a file in the time that is left.
static void end_program(int number) {
    take_list();
    for (const host_temporary *each = newest; each; each = each->older) {
        if (each->process && kill(each->process, SIGKILL) == 0)
            waitpid(each->process, NULL, 0);
        if (each->path && unlink(each->path) != 0)
            rmdir(each->path);
    }
    const char *mapped = mapped_file;
    if (number == SIGBUS && mapped)
        blame_mapped_file(mapped);
    signal(number, SIG_DFL);
    raise(number); // it is delivered when this handler returns
}

void host_handle_signals(const char *program) {
    program_name = program;
    signal(SIGXFSZ, SIG_IGN); // passing the limit on a file's size is then an error like any other
    signal(SIGCHLD, SIG_DFL); // if the parent ignored it, a child's exit status would be lost
    struct sigaction ending = {.sa_handler = end_program}, inherited;
    sigfillset(&ending.sa_mask);
    for (size_t i = 0; i < sizeof fatal_signals / sizeof *fatal_signals; i++)
        if (sigaction(fatal_signals[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN) // as under nohup
            sigaction(fatal_signals[i], &ending, NULL);
}
