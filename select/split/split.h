// The jobs of the first pass. Each takes an instruction whose operands have been rewritten, and is an ir_hook.
#ifndef SELECT_SPLIT_SPLIT_H
#define SELECT_SPLIT_SPLIT_H

#include "select/split/parts.h"

// constants.c

// A leaf as the passes want it: a constant expression computed, an aggregate split, a variable in its real space.
ir_value *select_lower_leaf(ir_builder *b, ir_value *leaf);
ir_hook select_lower_element_pointer;

// accesses.c

ir_hook select_split_access;

// A load or a store of one register, as narrower ones of at most `widest` bytes.
ir_value *select_cut_access(ir_builder *b, ir_value *access, uint32_t widest);

// atomics.c

ir_hook select_split_atomic;

// What an atomicrmw leaves in memory.
ir_value *select_updated(ir_builder *b, const ir_value *atomic, ir_value *old, ir_value *operand);

// intrinsics.c

ir_hook select_lower_intrinsic;

// Makes a call that operation on its arguments, and emits it.
ir_value *select_as_operation(ir_builder *b, ir_value *call, ir_op op);

// Fails unless the result and then the arguments have the kinds of type in `signature`:
//   I, F  the overloaded type: an integer or a float, or a vector of them      T  the overloaded type, whatever it is
//   i, f  an integer or a float with as many lanes as that                     e  one of its lanes
//   n  any integer   p  a pointer   k  a constant   o  {I, i1}   v  void   *  anything   .  and anything more
void select_check_signature(ir_builder *b, const ir_value *call, const char *signature);

// wide.c

ir_hook select_split_wide;

#endif
