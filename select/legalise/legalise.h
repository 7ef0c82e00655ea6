// The jobs of the last rewrite. Each hook gives NULL for an instruction that it has nothing to do with.
#ifndef SELECT_LEGALISE_LEGALISE_H
#define SELECT_LEGALISE_LEGALISE_H

#include "select/select.h"

#define SELECT_USE_LIBRARY "call libdevice's, such as __nv_expf, and add --link=libdevice"

// integers.c

// An integer is narrow if it doesn't fill its register, or is a truth value, which has no arithmetic.
static inline bool select_is_narrow(const ir_type *type) {
    return type->kind == IR_TYPE_INTEGER && (type->simple < IR_I16);
}

// The same integer in a type that fills a register, with garbage in the new bits.
ir_value *select_any_extend(ir_builder *b, ir_value *x, const ir_type *type);

// For an operation whose result or first operand is narrow.
ir_hook select_legalise_narrow;

// Writes an operation on integers of any width in terms of simpler ones.
ir_hook select_expand_integer;

// For those of 16, 32 and 64 bits, where that is needed or better.
ir_hook select_legalise_integer;

// divide.c

// For quotients and remainders of 16, 32 and 64 bits.
ir_hook select_legalise_division;

// floats.c

// For an operation that gives or takes floats, and has no pattern.
ir_hook select_expand_float;

ir_value *select_resize_float(ir_builder *b, ir_value *x, const ir_type *type);

// Whether a float, or each lane, is in one of the classes that llvm.is.fpclass has a bit for.
ir_value *select_classify(ir_builder *b, ir_value *x, uint32_t classes);

// switch.c

ir_hook select_lower_switch;

#endif
