// The operands of INLINEASM. After the text and its flags come groups: a word that gives a kind and a count, then
// that many operands. `$N` in the text stands for group N. Metadata may follow the last group.
#ifndef MIR_INLINE_ASM_H
#define MIR_INLINE_ASM_H

#include "mir/function.h"

enum { MIR_ASM_TEXT, MIR_ASM_FLAGS, MIR_ASM_FIRST_GROUP };

typedef enum mir_asm_kind {
    MIR_ASM_USE = 1,
    MIR_ASM_DEF,
    MIR_ASM_EARLY_DEF,
    MIR_ASM_CLOBBER,
    MIR_ASM_IMMEDIATE,
    MIR_ASM_MEMORY,
} mir_asm_kind;

enum { MIR_ASM_COUNT_SHIFT = 3, MIR_ASM_TIED_SHIFT = 16, MIR_ASM_IS_TIED_SHIFT = 31, MIR_ASM_NOT_TIED = -1 };

static inline uint32_t mir_asm_word(mir_asm_kind kind, uint32_t count) {
    return kind | count << MIR_ASM_COUNT_SHIFT;
}

// For one register that is read from where that group's result goes.
static inline uint32_t mir_asm_tied_word(uint32_t group) {
    return mir_asm_word(MIR_ASM_USE, 1) | group << MIR_ASM_TIED_SHIFT | 1u << MIR_ASM_IS_TIED_SHIFT;
}

static inline bool mir_asm_is_output(uint32_t word) {
    return word == mir_asm_word(MIR_ASM_DEF, 1);
}

typedef struct mir_asm_group {
    mir_asm_kind kind;
    int tied_to; // for a use that must be in the register of an earlier group's result
    uint32_t count;
    mir_operand *operands;
} mir_asm_group;

typedef VECTOR(mir_asm_group) mir_asm_groups;

// False after an error.
bool mir_check_inline_asm(mir_function *function, mir_instr *instr);

// The groups of an instruction that has been checked.
mir_asm_groups mir_asm_groups_of(const mir_function *function, mir_instr *instr);

#endif
