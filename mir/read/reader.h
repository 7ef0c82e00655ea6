// What the parts of the function reader share.
#ifndef MIR_READ_READER_H
#define MIR_READ_READER_H

#include "mir/read/read.h"
#include "support/number.h"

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
    mir_instr *instr; // where the next one goes
    char *slab_limit;
    const read_class_name *class_names;
} reader;

static inline uint32_t read_position(const reader *r, const char *p) {
    return (uint32_t)(p - r->text);
}

static inline const char *read_skip_blanks(const char *p) {
    return ascii_skip(p, ASCII_BLANK);
}

static inline bool read_at_line_end(const char *p) {
    return *p == '\n' || *p == ';';
}

// Gives the end of the digits, or NULL if there are none or too many.
static ALWAYS_INLINE const char *read_digits(const char *start, uint64_t *value) {
    const size_t safe_length = 18; // no number this long overflows
    const char *p = start;
    uint64_t total = 0;
    for (unsigned digit; (digit = (unsigned)(*p - '0')) < 10; p++)
        total = total * 10 + digit;
    if (UNLIKELY((size_t)(p - start) - 1 >= safe_length)) {
        uint64_t checked = 0;
        p = number_parse(slice_between(start, p), 10, &checked) ? p : NULL;
        total = checked;
    }
    *value = total;
    return p;
}

// Adds a register, and gives its entry for a table.
static inline void *read_new_register(reader *r, unsigned class_index, const char *where) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the tables hold pointers, and this is never used as one
    return (void *)((uintptr_t)mir_add_register(r->function, class_index, read_position(r, where)) + 1);
}

// A register that is first mentioned here gets no class.
static inline uint32_t read_register_in(reader *r, void **slot, const char *where) {
    if (!*slot)
        *slot = read_new_register(r, MIR_NO_CLASS, where);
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

// Gives the end of a float constant, or NULL if there is none at `p`.
const char *read_float(const reader *r, const char *p, mir_operand *operand);

// Gives the end of any other operand.
const char *read_operand(reader *r, const char *p, mir_operand *operand);

// The rest of a virtual register after its name: its class, or a tie. `start` is its '%'.
const char *read_register_suffix(reader *r, const char *start, const char *p, uint32_t reg);

static inline bool read_at_block(const char *p) {
    return p[0] == '%' && p[1] == 'b' && p[2] == 'b' && p[3] == '.';
}

const char *read_block(reader *r, const char *p, mir_block **block);

// instr.c

void read_learn_class_names(const mir_tables *tables, read_class_name names[static MIR_NO_CLASS]);

// Adds it to the current block. Gives some place in the line after which nothing matters.
const char *read_instruction(reader *r, const char *p);

// body.c

void read_body(reader *r, slice body);

#endif
