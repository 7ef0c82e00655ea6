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
    uint8_t memory_format; // writes an address's parts, which the caller puts between brackets

    // Writes what the tables can't: the target's own formats, and in the plain format floats, labels and expressions.
    void (*write_operand)(const struct emit_text *writer, const mc_operand *operand, unsigned format);
} mc_target;

#endif
