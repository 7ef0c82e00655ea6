// Turns the records of a target's description (mir/target.td) into the C tables of mir/tables.h and mc/tables.h.
#ifndef TABLEGEN_TABLES_TABLES_H
#define TABLEGEN_TABLES_TABLES_H

#include "tablegen/context.h"

// `source` gets PREFIX_mir_tables and PREFIX_mc_tables, and `header` the numbers of opcodes, register classes, physical
// registers and processors. The prefix is a C identifier.
void tg_write_tables(tg_context *c, const char *prefix, buffer *source, buffer *header);

#endif
