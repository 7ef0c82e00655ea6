// What the generated tables of the toy target need.
#ifndef TOY_TABLES_H
#define TOY_TABLES_H

#include "mc/tables.h"
#include "mir/tables.h"

enum { TOY_ROLE_HALT = MIR_ROLE_FIRST_OF_TARGET };
enum { TOY_FORMAT_ADDRESS = MC_FORMAT_FIRST_OF_TARGET };

extern const mir_tables toy_mir_tables;
extern const mc_tables toy_mc_tables;

#endif
