// The expressions that take part of a value. Each is given the place of its expression.
#ifndef TABLEGEN_EVAL_SELECT_H
#define TABLEGEN_EVAL_SELECT_H

#include "tablegen/eval/eval.h"

const tg_value *tg_evaluate_member(tg_place at, const tg_expr *expr);
const tg_value *tg_evaluate_range(tg_place at, const tg_expr *expr);
const tg_value *tg_evaluate_indices(tg_place at, const tg_expr *expr);
const tg_value *tg_evaluate_bits_of(tg_place at, const tg_expr *expr);
const tg_value *tg_evaluate_slice(tg_place at, const tg_expr *expr);

// A list of integers below `width`.
const tg_value *tg_evaluate_bit_numbers(tg_context *c, tg_frame *frame, tg_expr *indices, uint32_t width);

#endif
