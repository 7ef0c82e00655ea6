// --output-dir: many inputs on threads, each thread with a context of its own. An input's messages are held back until
// those before it are done, so that they come in one order for any number of threads. No output is moved into place
// before all inputs are read, since one of them may include the file that it would replace.
#include "cli/cli.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { MOST_THREADS = 128, STACK_SIZE = 2 << 20, QUIET_MILLISECONDS = 500, PROGRESS_MILLISECONDS = 100 };

#define ERASE_LINE "\r\033[K"

typedef struct outcome {
    bool is_done;
    int status;
    host_outputs outputs;
    char *messages;
    size_t size;
} outcome;

typedef struct batch {
    const cli_options *options;
    cli_kernels *lists;
    unsigned threads_each; // for the functions of one input

    pthread_mutex_t lock; // for the rest
    outcome *outcomes;
    size_t started, done, reported;
    bool is_on_terminal, shows_progress;
    long long progress_time; // when to show it next
} batch;

static long long milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static void erase_progress(batch *b) {
    if (b->shows_progress)
        fputs(ERASE_LINE, cli_err);
    b->shows_progress = false;
}

static void show_progress(batch *b) {
    if (!b->is_on_terminal || milliseconds() < b->progress_time)
        return;
    fprintf(cli_err, ERASE_LINE "%zu of %zu inputs", b->done, b->options->input_count);
    fflush(cli_err);
    b->shows_progress = true;
    b->progress_time = milliseconds() + PROGRESS_MILLISECONDS;
}

static void finish_input(batch *b, size_t index, int status) {
    pthread_mutex_lock(&b->lock);
    b->outcomes[index].is_done = true;
    b->outcomes[index].status = status;
    b->done++;
    for (; b->reported < b->options->input_count && b->outcomes[b->reported].is_done; b->reported++) {
        const outcome *o = &b->outcomes[b->reported];
        if (o->size) {
            erase_progress(b);
            fwrite(o->messages, 1, o->size, cli_err);
        }
        free(o->messages);
    }
    show_progress(b);
    pthread_mutex_unlock(&b->lock);
}

static size_t claim_input(batch *b) {
    pthread_mutex_lock(&b->lock);
    size_t index = b->started++;
    pthread_mutex_unlock(&b->lock);
    return index;
}

static void *work(void *argument) {
    batch *b = argument;
    mcl_context *context = mcl_create_context(NULL, NULL);
    bool is_ready = context && cli_configure(context, b->options, b->threads_each) == EXIT_DONE;
    for (size_t i; is_ready && (i = claim_input(b)) < b->options->input_count;) {
        const char *input = b->options->inputs[i];
        FILE *messages = open_memstream(&b->outcomes[i].messages, &b->outcomes[i].size);
        cli_redirect_messages(messages, input);
        int status =
            cli_lower(context, NULL, b->options, &b->options->inputs[i], 1, &b->outcomes[i].outputs, &b->lists[i]);
        cli_redirect_messages(NULL, NULL);
        if (messages)
            fclose(messages);
        finish_input(b, i, status);
    }
    mcl_destroy_context(context);
    return NULL;
}

// A thread that can't be started leaves its share to the others.
static void run_threads(batch *b, size_t count) {
    pthread_t threads[MOST_THREADS];
    size_t started = 0;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_SIZE);
        while (started + 1 < count && pthread_create(&threads[started], &attributes, work, b) == 0)
            started++;
        pthread_attr_destroy(&attributes);
    }
    work(b);
    while (started)
        pthread_join(threads[--started], NULL);
}

static int compare_stems(const void *a, const void *b) {
    const char *first, *second;
    int first_size = cli_stem(*(char *const *)a, &first), second_size = cli_stem(*(char *const *)b, &second);
    return first_size != second_size ? first_size - second_size : memcmp(first, second, (size_t)first_size);
}

static bool check_distinct(const cli_options *options) {
    size_t count = options->input_count;
    char **sorted = malloc(count * sizeof *sorted);
    if (!sorted)
        return cli_error("out of memory");
    memcpy(sorted, options->inputs, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_stems);
    bool is_distinct = true;
    for (char **path = sorted + 1; is_distinct && path < sorted + count; path++) {
        is_distinct = compare_stems(path - 1, path) != 0;
        if (!is_distinct)
            cli_error("'%s' and '%s' would have outputs of the same name; give them in separate runs", path[-1], *path);
    }
    free(sorted);
    return is_distinct;
}

// Gives the highest exit status.
static int commit_outputs(const batch *b) {
    size_t count = b->options->input_count, failed = 0;
    int status = EXIT_DONE;
    for (size_t i = 0; i < count; i++) {
        outcome *o = &b->outcomes[i];
        cli_redirect_messages(NULL, b->options->inputs[i]);
        if (!cli_commit(&o->outputs, o->status == EXIT_DONE)) {
            failed++;
            status = o->status == EXIT_BAD_USAGE || status == EXIT_BAD_USAGE ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
        }
    }
    cli_redirect_messages(NULL, NULL);
    if (failed && count > 1)
        cli_error("%zu of %zu inputs failed", failed, count);
    return status;
}

static int run_batch(const cli_options *options, cli_kernels *lists) {
    size_t count = options->input_count;
    outcome *outcomes = calloc(count, sizeof *outcomes);
    size_t threads = options->threads < count ? options->threads : count;
    batch b = {.options = options,
               .lists = lists,
               .threads_each = (unsigned)(options->threads / threads),
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .outcomes = outcomes,
               .is_on_terminal = isatty(STDERR_FILENO),
               .progress_time = milliseconds() + QUIET_MILLISECONDS};
    if (b.outcomes)
        run_threads(&b, threads < MOST_THREADS ? threads : MOST_THREADS);
    erase_progress(&b);
    int status = EXIT_BAD_INPUT;
    if (b.done == count)
        status = commit_outputs(&b);
    else
        cli_error("out of memory"); // no thread could make a context
    free(b.outcomes);
    return status;
}

int cli_lower_batch(const cli_options *options, cli_kernels *lists) {
    if (!check_distinct(options))
        return EXIT_BAD_USAGE;
    return cli_make_folder(options->output_folder) ? run_batch(options, lists) : EXIT_BAD_INPUT;
}
