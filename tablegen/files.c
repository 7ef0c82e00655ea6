// Reading the interpreter's sources.
#include "tablegen/files.h"

#include "host/host.h"
#include "support/driver.h"

enum { MOST_FILES = 100000 };

const diag_source *tg_add_source(tg_context *c, const char *name, slice text) {
    diag_source *source = arena_new(&c->arena, diag_source);
    source->name = name;
    source->text = driver_without_byte_order_mark(text);
    diag_add_source(&c->diag, source);
    if (!driver_check_encoding(source->text, &c->diag))
        diag_abandon(&c->diag);
    return source;
}

// The lexer needs a NUL after the text, which a copy in the arena has.
static const diag_source *read_source(tg_context *c, const char *path, slice where) {
    host_file file;
    const char *failure = host_read(path, HOST_INPUT, &file);
    if (failure)
        diag_fail(&c->diag, where, "cannot read '%s': %s", path, failure);
    slice text = arena_copy(&c->arena, (slice){file.data, file.size});
    host_close(&file);
    if (strcmp(path, "-") == 0)
        return tg_add_source(c, "<stdin>", text);
    vector_push(&c->arena, &c->files, path);
    return tg_add_source(c, path, text);
}

const diag_source *tg_read_input(tg_context *c, const char *path) {
    return read_source(c, path, DIAG_NOWHERE);
}

// Only regular files, since a device or a pipe may never end.
static bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

const diag_source *tg_read_include(tg_context *c, slice path, slice where) {
    if (c->files.count >= MOST_FILES)
        diag_fail(&c->diag, where, "files are included more than %d times", MOST_FILES);
    const char *name = slice_is(path, "-") ? "./-" : arena_copy(&c->arena, path).data;
    for (uint32_t i = 0; !is_file(name); i++) {
        if (i == c->include_folders.count)
            diag_fail(&c->diag, where, "cannot find '%.*s'; name its folder with -I", DIAG_ARG(path));
        name = arena_printf(&c->arena, "%s/%.*s", c->include_folders.items[i], SLICE_ARG(path)).data;
    }
    return read_source(c, name, where);
}
