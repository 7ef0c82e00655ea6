// Making records. A record is first assembled, which only notes the last assignment of each field and evaluates
// nothing, and then completed.
#ifndef TABLEGEN_EVAL_RECORD_H
#define TABLEGEN_EVAL_RECORD_H

#include "tablegen/eval/eval.h"

// Items of a body, in the frame they were written in. A def has its own, and then those of each defm around it.
typedef struct tg_layer {
    const tg_block *items;
    tg_frame *frame;
    const struct tg_layer *outer;
} tg_layer;

// What a field, or some of its bits, was last given.
typedef struct tg_assignment {
    tg_thunk thunk;
    tg_expr *bits;                 // NULL for the whole field
    const tg_value *numbers;       // what `bits` comes to, once that has been needed
    struct tg_assignment *earlier; // for the other bits
} tg_assignment;

// The frame of a top-level statement.
tg_frame *tg_new_frame(tg_context *c, uint32_t slot_count);

// The frame of a class or a multiclass, with NAME and its parameters bound.
tg_frame *tg_enter_template(tg_context *c, tg_frame *caller, const tg_reference *reference, const tg_value *name);

// A name that no record has had.
const tg_value *tg_anonymous_name(tg_context *c);

// With no name, the record is anonymous.
void tg_define_record(tg_context *c, const tg_value *name, tg_origin origin, const tg_layer *layers);

// The anonymous record of a class with these arguments. Equal arguments give the same record.
const tg_record *tg_instantiate(tg_place at, const tg_reference *reference);

// Evaluates the arguments that were written for a class's frame, and puts in `c->text` bytes that are equal just when
// the class and those arguments are (instance_key.c).
slice tg_instance_key(tg_context *c, tg_frame *frame);

// Runs an assert or a dump (check.c).
void tg_run_check(tg_context *c, tg_frame *frame, const tg_statement *check);

// Fields (field.c).

tg_field *tg_require_field(tg_place at, const tg_record *record, const tg_symbol *name);
const tg_value *tg_field_value(tg_context *c, tg_field *field);

// A field of the record that is being built, or a bit of one, as its other fields see it.
const tg_value *tg_read_own_field(tg_place at, const tg_symbol *name);
const tg_value *tg_read_own_bit(tg_place at, const tg_symbol *name, uint32_t number);

#endif
