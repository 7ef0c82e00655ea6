// Types, values and records as TableGen text, for `!repr`, for JSON and for messages.
#ifndef TABLEGEN_PRINT_H
#define TABLEGEN_PRINT_H

#include "tablegen/value.h"

void tg_print_value(buffer *out, const tg_value *value);

// The same, but a record comes with its superclasses and with each field that has been worked out.
void tg_print_in_full(buffer *out, const tg_value *value);

// These two give text for a message, and use `c->text`. A long value is cut short.
const char *tg_show_type(tg_context *c, const tg_type *type);
const char *tg_show_value(tg_context *c, const tg_value *value);

#endif
