// Reading sources.
#ifndef TABLEGEN_FILES_H
#define TABLEGEN_FILES_H

#include "tablegen/context.h"

// Makes the text a source that errors can point into. A NUL must follow it, and it must outlive the context.
const diag_source *tg_add_source(tg_context *c, const char *name, slice text);

// The path "-" is standard input.
const diag_source *tg_read_input(tg_context *c, const char *path);

// Looks in the working folder, and then in each include folder.
const diag_source *tg_read_include(tg_context *c, slice path, slice where);

#endif
