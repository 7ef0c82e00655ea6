// MIR after register allocation, for a target whose names are too many to list: a rule gives their meaning.
//
// An instruction's opcode is then an index in a vocabulary, which grows as names are met, and it is for the target to
// say whether a name means anything. A physical register is whatever word the target makes of its name. Implicit
// operands, bundles and alignments are kept, and virtual registers are refused.
#ifndef MIR_DIALECT_H
#define MIR_DIALECT_H

#include "mir/function.h"
#include "support/memory/buffer.h"

typedef struct mir_dialect {
    // Each gives false for text that means nothing.
    bool (*find_register)(slice name, uint32_t *reg);    // without its '$'
    bool (*read_immediate)(slice text, int64_t *value);  // one that is written in words, which start with '.'
    bool (*find_symbol_flag)(slice name, uint8_t *flag); // what `target-flags(...)` holds; 0 stands for none

    void (*print_register)(buffer *out, uint32_t reg);
    const char *(*symbol_flag_name)(uint8_t flag);

    // The key `machineFunctionInfo`, to and from the function's `target_info`.
    void (*read_function_info)(mir_function *function, yaml_reader *y, const yaml_collection *parent);
    void (*print_function_info)(const mir_function *function, buffer *out);
} mir_dialect;

enum { MIR_MOST_WORDS = UINT16_MAX - 1 };

// The opcodes that have been met. A zeroed one is empty.
typedef struct mir_vocabulary {
    VECTOR(slice) names;
    map indices;
} mir_vocabulary;

// The name's index, or MIR_NOT_FOUND if the vocabulary is full. The name is not copied.
int mir_learn_opcode(mir_vocabulary *vocabulary, arena *a, slice name);

// For a target with a dialect.
extern const mir_tables mir_empty_tables;

#endif
