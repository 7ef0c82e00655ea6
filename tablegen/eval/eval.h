// Evaluation. Arguments, defvars and fields are worked out when they are first needed, which is how a field sees the
// last `let` of the fields it mentions, wherever that was written.
#ifndef TABLEGEN_EVAL_EVAL_H
#define TABLEGEN_EVAL_EVAL_H

#include "tablegen/syntax/tree.h"

typedef struct tg_frame tg_frame;

// A value, or what is needed to work it out.
typedef struct tg_thunk {
    const tg_value *value;
    tg_expr *expr;
    tg_frame *frame;
    const tg_type *type; // to convert it to, if any
    bool is_running;
} tg_thunk;

// The variables of one use of a class or a multiclass, or of one top-level statement.
struct tg_frame {
    const tg_reference *reference; // NULL at the top level
    tg_frame *caller;
    tg_record *self; // the record that is being built
    tg_thunk slots[];
};

// Where something happens: in the source, and in the chain of instantiations. The frame may be NULL.
typedef struct tg_place {
    tg_context *context;
    tg_frame *frame;
    slice where;
} tg_place;

// Reports an error and the chain of instantiations that led to it.
COLD _Noreturn void tg_fail(tg_place at, const char *format, ...) PRINTF_LIKE(2, 3);

// For a value that is not `what`, such as "a list".
COLD _Noreturn void tg_fail_not(tg_place at, const tg_value *value, const char *what);

// The unknown value of the expression at that place.
const tg_value *tg_unknown(tg_place at, const char *reason);

// The same, where the reason is an operand that is unset or unknown, or has such a part.
const tg_value *tg_unknown_from(tg_place at, const tg_value *operand);

// Every cycle of the evaluator's calls goes through these, so that no input overflows the stack.
void tg_descend(tg_place at);
void tg_ascend(tg_context *c);

// Fails if a list or a string of that length is out of all proportion.
uint32_t tg_check_length(tg_place at, uint64_t length);

const tg_value *tg_evaluate(tg_context *c, tg_frame *frame, tg_expr *expr);
const tg_value *tg_force(tg_context *c, tg_thunk *thunk);

// For the statements `if` and `assert`, which can't do without an answer.
bool tg_evaluate_condition(tg_context *c, tg_frame *frame, tg_expr *condition);

// As tg_convert, but an error if it can't be done.
const tg_value *tg_coerce(tg_place at, const tg_value *value, const tg_type *type);

// The string that stands for a string, an integer or a record in a paste; NULL for anything else.
const tg_value *tg_to_string(tg_context *c, const tg_value *value);

#endif
