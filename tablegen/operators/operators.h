// The bang operators. Each file of this folder has a table of its own, from which the parser learns their syntax and
// the evaluator what their operands must be.
#ifndef TABLEGEN_OPERATORS_OPERATORS_H
#define TABLEGEN_OPERATORS_OPERATORS_H

#include "support/text/suggest.h"
#include "tablegen/eval/eval.h"

// How an operator is written, and the operands that it gets from that.
typedef enum tg_form {
    TG_FORM_PLAIN,   // !op(a, b, ...)
    TG_FORM_CLAUSES, // !op(a: b, c: d, ...)             a, b, c, d, ...
    TG_FORM_MAPPING, // !op(x, list, body)               list, x, body
    TG_FORM_FOLD,    // !op(start, list, sum, x, body)   start, list, sum, x, body
} tg_form;

enum {
    TG_NEEDS_TYPE = 1 << 0, // !op<type>(...)
    TG_MAY_HAVE_TYPE = 1 << 1,
    TG_SEES_RECORDS = 1 << 2, // its result changes as records are defined
    TG_IS_LAZY = 1 << 3,      // it evaluates its own operands
};

enum { TG_ANY_NUMBER = UINT8_MAX };

// Sets of kinds. Where TG_INT is wanted and TG_BITS is not, bits are converted.
enum {
    TG_ANY_KNOWN = TG_UNSET | TG_INT | TG_STRING | TG_BITS | TG_LIST | TG_DAG | TG_RECORD,
    TG_ANYTHING = TG_ANY_KNOWN | TG_UNKNOWN,
};

typedef struct tg_call {
    tg_place at;
    tg_context *context;
    const tg_expr *expr;
    const tg_value *const *values; // of the operands, unless the operator is lazy
    uint32_t count;
} tg_call;

struct tg_operator {
    const char *name; // NULL ends a table
    const tg_value *(*apply)(const tg_call *call);
    uint8_t fewest, most;
    uint8_t takes[3]; // the kinds of each operand; the last that is given serves for the rest
    uint8_t variant;  // for operators that share a function
    uint8_t flags;
    tg_form form;
};

extern const tg_operator tg_number_operators[], tg_string_operators[], tg_list_operators[], tg_dag_operators[],
    tg_record_operators[], tg_control_operators[];

// The operator named `search->wanted`, or NULL after offering every name.
const tg_operator *tg_find_operator(suggestion *search);

const tg_value *tg_apply_operator(tg_place at, const tg_expr *expr);

tg_place tg_operand_place(const tg_call *call, uint32_t index);

// The operand's value, which is one of `kinds` or else unknown.
const tg_value *tg_evaluate_operand(const tg_call *call, uint32_t index, unsigned kinds);

// As `!eq` sees it. Values of other kinds than integers, strings and records are never equal.
bool tg_are_equal(const tg_value *a, const tg_value *b);

const tg_value *tg_join_lists(tg_place at, const tg_value *const *lists, uint32_t count);
const tg_value *tg_join_strings(tg_place at, const tg_value *const *strings, uint32_t count, slice separator);

// Whether a POSIX extended regular expression, the call's operand `index`, matches part of the text.
bool tg_matches(const tg_call *call, uint32_t index, slice text);

#endif
