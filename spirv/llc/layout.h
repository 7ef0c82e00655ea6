// Where the specification puts operands among an instruction's words, for the code that looks into types. A name that
// ends in _WORDS is the least size of an instruction that has the operands before it.
#ifndef SPIRV_LLC_LAYOUT_H
#define SPIRV_LLC_LAYOUT_H

#include "spirv/module.h"

// An instruction with a typed result, and then OpFunction.
enum { RESULT_TYPE = 1, RESULT, FIRST_OPERAND };
enum { FUNCTION_TYPE = 4, FUNCTION_WORDS };

// Types, whose result is word 1.
enum { FIRST_PART = 2 };
enum { WIDTH = 2, SCALAR_WORDS };
enum { ELEMENT = 2, LENGTH, VECTOR_WORDS };
enum { POINTEE = 3, POINTER_WORDS };
enum { RETURN_TYPE = 2, FIRST_PARAMETER };
enum { DIM = 3, ARRAYED = 5, MULTISAMPLED, SAMPLED, FORMAT, IMAGE_WORDS, ACCESS = IMAGE_WORDS };

// The type that a type points to; 0 if it is no pointer.
static inline uint32_t llc_pointee_of(const spirv_module *module, uint32_t type) {
    const uint32_t *pointer = spirv_find(module, type, SpvOpTypePointer, POINTER_WORDS);
    return pointer ? pointer[POINTEE] : 0;
}

#endif
