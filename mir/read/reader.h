// What the parts of the function reader share.
#ifndef MIR_READ_READER_H
#define MIR_READ_READER_H

#include "mir/read/read.h"
#include "support/ascii.h"

typedef struct read_stack_entry {
    uint32_t index;
    slice name;
} read_stack_entry;

typedef struct reader {
    mir_function *function;
    const mir_tables *tables;
    const char *text; // positions count from here
    arena *arena;
    diag *diag;

    // From the numbers and names in the text. A register's entry is 1 + its index.
    id_table registers, blocks, stack_objects;
    map named_registers;
    VECTOR(mir_block *) mentioned_blocks;

    const char *line, *end; // in the body
    mir_block *block;
    VECTOR(mir_operand) operands;
} reader;

static inline uint32_t read_position(const reader *r, const char *p) {
    return (uint32_t)(p - r->text);
}

static inline const char *read_skip_blanks(const char *p) {
    return ascii_skip(p, ASCII_BLANK);
}

// A register that is first mentioned here gets no class.
static inline uint32_t read_register_in(reader *r, void **slot, const char *where) {
    if (!*slot) // NOLINTNEXTLINE(performance-no-int-to-ptr): the table holds pointers, and this is never one
        *slot = (void *)((uintptr_t)mir_add_register(r->function, MIR_NO_CLASS, read_position(r, where)) + 1);
    return (uint32_t)((uintptr_t)*slot - 1);
}

// sniff.c

// Fails if the text is some other kind of file that people mistake for MIR.
void read_refuse_other_formats(slice text, diag *d);

// operand.c

COLD _Noreturn void read_fail(const reader *r, const char *p, const char *message);

// A number such as a block's. Gives its end.
const char *read_id(const reader *r, const char *p, uint32_t *id);
unsigned read_class(const reader *r, slice name, slice where);
mir_block *read_mention_block(reader *r, uint32_t number, const char *where);

// True if a word is one of those that come before a register, like "killed".
bool read_is_register_flag(slice word);

// Only the reader sees this flag of an operand.
enum { READ_IS_IMPLICIT = 1 << 7 };

// Gives the end of the operand.
const char *read_operand(reader *r, const char *p, mir_operand *operand);

// body.c

void read_body(reader *r, slice body);

#endif
