// Reading sources and writing results.
#ifndef TABLEGEN_FILES_H
#define TABLEGEN_FILES_H

#include "tablegen/context.h"

// Makes the text a source that errors can point into. A NUL must follow it, and it must outlive the context.
const diag_source *tg_add_source(tg_context *c, const char *name, slice text);

// The path "-" is standard input.
const diag_source *tg_read_input(tg_context *c, const char *path);

// Looks in the working folder, and then in each include folder.
const diag_source *tg_read_include(tg_context *c, slice path, slice where);

// Replaces a regular file only once all the text is written. The path "-" is standard output.
void tg_write_output(tg_context *c, const char *path, slice text);

// A Make rule that has `target` depend on every source.
void tg_write_dependencies(const tg_context *c, buffer *out, const char *target);

#endif
