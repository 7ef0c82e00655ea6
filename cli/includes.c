// Finding the files that assembly includes, and listing them in a depfile.
#include "cli/cli.h"

#include <limits.h>
#include <search.h>
#include <stdlib.h>

typedef struct cli_included {
    const char *path;
    struct cli_included *next;
    host_file file;
    char path_text[];
} cli_included;

// Only regular files, since a device or a pipe may never end.
static bool try_path(char path[static PATH_MAX], const char *folder, size_t folder_size, const char *name) {
    const char *separator = folder_size && folder[folder_size - 1] != '/' ? "/" : "";
    struct stat status;
    return snprintf(path, PATH_MAX, "%.*s%s%s", (int)folder_size, folder, separator, name) < PATH_MAX &&
           stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

// First as llvm-mc does: the working folder, then those of -I. Last, beside the file that includes it.
static bool search(char path[static PATH_MAX], const cli_options *options, const char *name, const char *includer) {
    const char *here = strcmp(name, "-") == 0 ? "." : ""; // or it would be standard input
    if (try_path(path, here, strlen(here), name))
        return true;
    if (name[0] == '/')
        return false;
    for (size_t i = 0; i < options->include_folder_count; i++)
        if (try_path(path, options->include_folders[i], strlen(options->include_folders[i]), name))
            return true;
    const char *slash = strrchr(includer, '/');
    return slash && try_path(path, includer, (size_t)(slash + 1 - includer), name);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const cli_included *)a)->path, ((const cli_included *)b)->path);
}

static void close_included(void *included) {
    host_close(&((cli_included *)included)->file);
    free(included);
}

static cli_included *open_included(cli_includes *includes, const char *path) {
    size_t size = strlen(path) + 1;
    cli_included *included = calloc(1, sizeof *included + size);
    if (!included)
        return NULL;
    included->path = memcpy(included->path_text, path, size);
    if (!cli_check_read(path, host_read(path, HOST_INPUT, &included->file)) ||
        !tsearch(included, &includes->by_path, compare_paths)) {
        close_included(included);
        return NULL;
    }
    *(includes->last ? &includes->last->next : &includes->first) = included;
    includes->count++;
    return includes->last = included;
}

int cli_find_include(void *user, const char *name, const char *includer, mcl_file *file) {
    cli_includes *includes = user;
    char path[PATH_MAX];
    if (!search(path, includes->options, name, includer))
        return 0;
    cli_included **known = tfind(&(cli_included){.path = path}, &includes->by_path, compare_paths);
    const cli_included *included = known ? *known : open_included(includes, path);
    if (included)
        *file = (mcl_file){included->path, included->file.data, included->file.size};
    return included != NULL;
}

void cli_close_includes(cli_includes *includes) {
    tdestroy(includes->by_path, close_included);
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool cli_stage_depfile(const cli_includes *includes, host_outputs *outputs, const char *path, char *const *inputs,
                       size_t count, const char *output) {
    const char **sources = calloc(count + includes->options->library_count + includes->count, sizeof *sources),
               *refused;
    if (!sources)
        return cli_error("out of memory");
    host_rule rule = {.target = output, .sources = sources};
    for (size_t i = 0; i < count; i++)
        if (strcmp(inputs[i], "-") != 0)
            sources[rule.source_count++] = inputs[i];
    for (size_t i = 0; i < includes->options->library_count; i++)
        sources[rule.source_count++] = includes->options->libraries[i].path;
    rule.first_optional = rule.source_count;
    for (const cli_included *included = includes->first; included; included = included->next)
        sources[rule.source_count++] = included->path;
    if (count > 1) // threads find them in any order
        qsort((void *)(sources + rule.first_optional), includes->count, sizeof *sources, compare_strings);
    const char *failure = host_stage_depfile(outputs, path, rule, &refused);
    free(sources);
    return cli_check_written(refused, failure);
}
