// Running statements.
#ifndef TABLEGEN_EVAL_EXECUTE_H
#define TABLEGEN_EVAL_EXECUTE_H

#include "tablegen/syntax/tree.h"

// Resets `c->scratch` afterwards.
void tg_execute_top_level(tg_context *c, const tg_statement *statement, uint32_t slot_count);

#endif
