// From a module's words to text: our MIR, or the assembly that spirv-as reads.
#ifndef SPIRV_DESERIALIZE_DESERIALIZE_H
#define SPIRV_DESERIALIZE_DESERIALIZE_H

#include "spirv/operands.h"

// module.c

void spirv_print_mir(const spirv_module *module, buffer *out);
void spirv_print_assembly(const spirv_module *module, buffer *out);

// instructions.c

typedef enum spirv_syntax {
    SPIRV_SYNTAX_MIR,
    SPIRV_SYNTAX_ASSEMBLY,
    SPIRV_SYNTAX_WORDS, // assembly in which the opcode and every literal are "!word"
} spirv_syntax;

// A whole line, but for its indentation.
void spirv_print_instruction(const spirv_module *module, const spirv_instruction *instruction, spirv_syntax syntax,
                             buffer *out);

// types.c

// False, with nothing written, for a float that only its bits can stand for.
bool spirv_print_number(uint64_t bits, spirv_number_type type, spirv_syntax syntax, buffer *out);

#endif
