// The interpreter's only contact with the file system.
#include "tablegen/files.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 64 << 10 };

static const char standard_input_name[] = "<stdin>";

const diag_source *tg_add_source(tg_context *c, const char *name, slice text) {
    diag_source *source = arena_new(&c->arena, diag_source);
    source->name = name;
    source->text = text;
    diag_add_source(&c->diag, source);
    vector_push(&c->arena, &c->files, source);
    return source;
}

static const diag_source *read_and_close(tg_context *c, FILE *file, const char *name, slice where) {
    buffer *text = tg_begin_text(c);
    size_t size;
    do {
        size = fread(buffer_reserve(text, READ_SIZE), 1, READ_SIZE, file);
        text->size += size;
    } while (size == READ_SIZE);
    int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error)
        diag_fail(&c->diag, where, "cannot read '%s': %s", name, strerror(error));
    return tg_add_source(c, name, tg_keep_text(c));
}

const diag_source *tg_read_input(tg_context *c, const char *path) {
    if (strcmp(path, "-") == 0)
        return read_and_close(c, stdin, standard_input_name, DIAG_NOWHERE);
    FILE *file = fopen(path, "rb");
    if (!file)
        diag_fail(&c->diag, DIAG_NOWHERE, "cannot read '%s': %s", path, strerror(errno));
    return read_and_close(c, file, path, DIAG_NOWHERE);
}

const diag_source *tg_read_include(tg_context *c, slice path, slice where) {
    const char *name = arena_copy(&c->arena, path).data;
    FILE *file = fopen(name, "rb");
    for (uint32_t i = 0; !file && i < c->include_folders.count; i++) {
        name = arena_printf(&c->arena, "%s/%.*s", c->include_folders.items[i], SLICE_ARG(path)).data;
        file = fopen(name, "rb");
    }
    if (!file)
        diag_fail(&c->diag, where, "cannot find '%.*s'; name its folder with -I", DIAG_ARG(path));
    return read_and_close(c, file, name, where);
}

// Returns an errno, or 0.
static int write_and_close(FILE *file, slice text) {
    if (!file)
        return errno;
    int error = fwrite(text.data, 1, text.size, file) == text.size ? 0 : errno;
    if (fclose(file) != 0 && !error)
        error = errno;
    return error;
}

static int replace_file(tg_context *c, const char *path, slice text) {
    const char *temporary = arena_printf(&c->arena, "%s.%ld.tmp", path, (long)getpid()).data;
    int error = write_and_close(fopen(temporary, "wb"), text);
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        remove(temporary);
    return error;
}

void tg_write_output(tg_context *c, const char *path, slice text) {
    struct stat status;
    int error;
    if (strcmp(path, "-") == 0)
        error = write_and_close(stdout, text);
    else if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        error = write_and_close(fopen(path, "wb"), text); // a device, a pipe or a link must stay what it is
    else
        error = replace_file(c, path, text);
    if (error)
        diag_fail(&c->diag, DIAG_NOWHERE, "cannot write '%s': %s", path, strerror(error));
}

static void write_make_word(buffer *out, const char *path) {
    for (const char *p = path; *p; p++) {
        if (*p == ' ' || *p == '#')
            buffer_char(out, '\\');
        else if (*p == '$')
            buffer_char(out, '$');
        buffer_char(out, *p);
    }
}

void tg_write_dependencies(const tg_context *c, buffer *out, const char *target) {
    write_make_word(out, target);
    buffer_char(out, ':');
    for (uint32_t i = 0; i < c->files.count; i++) {
        if (c->files.items[i]->name == standard_input_name)
            continue;
        buffer_literal(out, " \\\n  ");
        write_make_word(out, c->files.items[i]->name);
    }
    buffer_char(out, '\n');
}
