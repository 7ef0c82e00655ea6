// The way into the interpreter.
#ifndef TABLEGEN_INTERPRET_H
#define TABLEGEN_INTERPRET_H

#include "tablegen/context.h"

// Reads and runs a source (see files.h), which leaves its records in the context.
void tg_interpret(tg_context *c, const diag_source *source);

#endif
