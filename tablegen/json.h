// The records as JSON, in the layout that the TableGen documentation gives for `--dump-json`.
#ifndef TABLEGEN_JSON_H
#define TABLEGEN_JSON_H

#include "tablegen/context.h"

void tg_write_json(tg_context *c, buffer *out);

#endif
