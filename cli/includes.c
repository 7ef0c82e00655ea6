// Finding the files that assembly includes, and listing them in a depfile.
#include "cli/cli.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct cli_included {
    struct cli_included *next;
    cli_file file;
    char path[];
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

static cli_included *open_included(const char *path) {
    size_t size = strlen(path) + 1;
    cli_included *included = calloc(1, sizeof *included + size);
    if (included && cli_read_file(memcpy(included->path, path, size), &included->file))
        return included;
    free(included);
    return NULL;
}

int cli_find_include(void *user, const char *name, const char *includer, mcl_file *file) {
    cli_includes *includes = user;
    char path[PATH_MAX];
    if (!search(path, includes->options, name, includer))
        return 0;
    cli_included **link = &includes->first;
    while (*link && strcmp((*link)->path, path) != 0)
        link = &(*link)->next;
    if (!*link)
        *link = open_included(path);
    if (*link)
        *file = (mcl_file){(*link)->path, (*link)->file.data, (*link)->file.size};
    return *link != NULL;
}

void cli_close_includes(cli_includes *includes) {
    while (includes->first) {
        cli_included *included = includes->first;
        includes->first = included->next;
        cli_close_file(&included->file);
        free(included);
    }
}

static void write_escaped(FILE *out, const char *path) {
    for (; *path; path++) {
        if (*path == '$')
            fputc('$', out);
        else if (strchr(" \t#", *path))
            fputc('\\', out);
        fputc(*path, out);
    }
}

// Each included file also gets an empty rule, so that make goes on when one is removed.
static void write_rules(FILE *out, const cli_includes *includes, char *const *inputs, size_t count,
                        const char *output) {
    write_escaped(out, output);
    fputc(':', out);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(inputs[i], "-") == 0)
            continue;
        fputc(' ', out);
        write_escaped(out, inputs[i]);
    }
    for (const cli_included *included = includes->first; included; included = included->next) {
        fputs(" \\\n  ", out);
        write_escaped(out, included->path);
    }
    fputc('\n', out);
    for (const cli_included *included = includes->first; included; included = included->next) {
        write_escaped(out, included->path);
        fputs(":\n", out);
    }
}

bool cli_write_depfile(const cli_includes *includes, const char *path, char *const *inputs, size_t count,
                       const char *output) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return cli_error("out of memory");
    write_rules(out, includes, inputs, count, output);
    bool is_written = fclose(out) == 0 ? cli_write_file(path, text, size) : cli_error("out of memory");
    free(text);
    return is_written;
}
