// What a target tells the MC layer and the writers.
#ifndef MC_TARGET_H
#define MC_TARGET_H

#include "mc/inst.h"
#include "mc/tables.h"
#include "support/memory/buffer.h"

struct emit_text;

typedef struct mc_target {
    const mc_tables *tables;
    const char *comment;   // what starts a comment
    uint8_t memory_format; // that of an address: a base and an offset, which the syntax puts between brackets

    // These write what the tables can't: an operand that is no register or integer, and a step of the target's format.
    void (*write_operand)(const struct emit_text *writer, const mc_operand *operand);
    void (*write_format)(const struct emit_text *writer, const mc_inst *inst, const mc_step *step);
} mc_target;

#endif
