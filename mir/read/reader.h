// What the parts of the function reader share.
#ifndef MIR_READ_READER_H
#define MIR_READ_READER_H

#include "mir/read/read.h"
#include "support/number.h"

enum { READ_KEY_SETS = 6, READ_MOST_RUNS = 10, READ_ENTRY_SHAPES = 16, READ_GUESS_BITS = 7 };
enum { READ_LONGEST_SHAPE = 4 * SCAN_WIDTH };

// The *shape* of an entry of the register table is the text between its number and the next entry's: its own *tail*,
// and the next one's *head*.
typedef struct read_entry_shape {
    char text[READ_LONGEST_SHAPE], mask[READ_LONGEST_SHAPE];
    uint8_t size, class_index;
} read_entry_shape;

// Which shape an entry probably has. It holds a copy of the shape's size, so that the next entry can be found without
// waiting for another load.
typedef struct read_shape_guess {
    _Alignas(4) uint8_t index;
    uint8_t size, class_index; // the size is 0 until there is a guess
} read_shape_guess;

// What follows a result of some class, as in ":b32 = ", as a word to compare with.
typedef struct read_result_ending {
    uint64_t bytes, mask;
    size_t size;
} read_result_ending;

// What one thread remembers from function to function.
struct mir_reader_memory {
    yaml_run runs[READ_KEY_SETS][READ_MOST_RUNS];
    slice entry_head; // from the newline before an entry of the register table to its number
    read_entry_shape entry_shapes[READ_ENTRY_SHAPES];
    uint32_t entry_shape_count;
    read_shape_guess shape_guesses[1 << READ_GUESS_BITS]; // by a hash of the class's name
    read_result_ending result_endings[MIR_NO_CLASS + 1];
    const char *plain_limit; // the lines from here on are too near the end of the text for plain.c
    // For allocated code.
    arena *arena;
    const mir_register_mask *last_mask;
    struct read_known_operand *known_operands;
    const char *known_limit; // the operands from here on are too near the end of the text to be looked up
};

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
    uint32_t ordered_count; // the registers from %0 that came first and in order: each is its own index, with no entry
    map named_registers;
    VECTOR(mir_block *) mentioned_blocks;

    const char *line, *end; // in the body
    mir_block *block;
    mir_instr *instr; // where the next one goes
    char *slab_limit;
    mir_reader_memory *memory;
    const mir_allocated_syntax *allocated;
} reader;

static inline uint32_t read_position(const reader *r, const char *p) {
    return (uint32_t)(p - r->text);
}

static inline const char *read_skip_blanks(const char *p) {
    return ascii_skip(p, ASCII_BLANK);
}

static inline slice read_word_at(const char *p) {
    return slice_between(p, ascii_skip(p, ASCII_NAME));
}

static inline bool read_at_line_end(const char *p) {
    return *p == '\n' || *p == ';';
}

enum { READ_LONGEST_SHORT_NUMBER = 9 };

// `start` is at a digit. Gives the end, or NULL for a number that might not fit in 32 bits.
static ALWAYS_INLINE const char *read_short_number(const char *start, uint32_t *value) {
    uint32_t total = (uint8_t)*start - (uint32_t)'0';
#pragma GCC unroll 9
    for (int size = 1; size <= READ_LONGEST_SHORT_NUMBER; size++) {
        uint32_t digit = (uint8_t)start[size] - (uint32_t)'0';
        if (digit >= 10) {
            *value = total;
            return start + size;
        }
        total = total * 10 + digit;
    }
    return NULL;
}

// sniff.c

// Fails if the text is some other kind of file that people mistake for MIR.
void read_refuse_other_formats(slice text, diag *d);

// operand.c

COLD _Noreturn void read_fail(const reader *r, const char *p, const char *message);

const char *read_long_id(const reader *r, const char *p, uint32_t *id);

// A number such as a block's. Gives its end.
static inline const char *read_id(const reader *r, const char *p, uint32_t *id) {
    const char *end = ascii_is_digit(*p) ? read_short_number(p, id) : NULL;
    return end ? end : read_long_id(r, p, id);
}

unsigned read_class(const reader *r, slice name, slice where);

// True if a word is one of those that come before a register, like "killed".
bool read_is_register_flag(slice word);

COLD _Noreturn void read_refuse_virtual(const reader *r, slice where);

// Gives the end of the brackets that open at `open`.
const char *read_past_parentheses(const reader *r, const char *open);

// The name after a '$'. A name that the target lacks is an error at `where`.
uint32_t read_allocated_register(const reader *r, slice name, slice where);

// Gives the end of a float constant, or NULL if there is none at `p`.
const char *read_float(const reader *r, const char *p, mir_operand *operand);

// `start` is at an '&' or an '@'. Gives the end.
const char *read_symbol(reader *r, const char *start, mir_operand *operand);

// Gives the end of any other operand.
const char *read_operand(reader *r, const char *p, mir_operand *operand);

static inline bool read_at_block(const char *p) {
    return p[0] == '%' && p[1] == 'b' && p[2] == 'b' && p[3] == '.';
}

mir_block *read_new_block(reader *r, uint32_t number, const char *where);

static inline mir_block *read_mention_block(reader *r, uint32_t number, const char *where) {
    void **slot = id_table_slot(&r->blocks, r->arena, number);
    if (!*slot)
        *slot = read_new_block(r, number, where);
    return *slot;
}

static ALWAYS_INLINE const char *read_block(reader *r, const char *p, mir_block **block) {
    uint32_t number;
    const char *end = read_id(r, p + strlen("%bb."), &number);
    *block = read_mention_block(r, number, p);
    return UNLIKELY(*end == '.') ? ascii_skip(end, ASCII_NAME) : end;
}

static inline const char *read_block_operand(reader *r, const char *p, mir_operand *operand) {
    *operand = (mir_operand){.kind = MIR_OPERAND_BLOCK, .position = read_position(r, p)};
    return read_block(r, p, &operand->block);
}

// registers.c

// These give a register's index. One that is first mentioned here gets no class.
uint32_t read_named_register(reader *r, slice name, const char *where);
uint32_t read_register_out_of_order(reader *r, uint32_t id, const char *where);

static ALWAYS_INLINE uint32_t read_register_numbered(reader *r, uint32_t id, const char *where) {
    return LIKELY(id < r->ordered_count) ? id : read_register_out_of_order(r, id, where);
}

// Makes room for the most that a text of this size usually has.
void read_expect_registers(reader *r, size_t text_size);
void read_declare_register(reader *r, uint32_t id, unsigned class_index, const char *where);

// Learns the shape of an entry that is a flow mapping on one line, from whose start `entry` runs.
void read_learn_register_entry(reader *r, slice entry, slice number, unsigned class_index);

// Reads entries from the newline at `p` that are in order and have known shapes, though maybe not all.
// Gives the newline after the last, or `p`.
const char *read_known_register_entries(reader *r, const char *p, const char *end);

// opcode.c

// Gives the opcode's name, which may come after flags.
slice read_flags_and_opcode(const reader *r, const char *p, uint16_t *opcode);

// plain.c

enum { READ_INDENT = 4 }; // of an instruction, as llc prints it

// Adds the instruction at `line` to the current block, and those on the lines below it for as long as they plainly are
// instructions. Leaves `line` in the last, and gives some place there after which nothing matters.
const char *read_instructions(reader *r);

// instr.c

// Adds the instruction at `line`, or what is left of it from the source at `p`, to the current block. Each gives some
// place in the line after which nothing matters.
const char *read_any_instruction(reader *r);
const char *read_remaining_sources(reader *r, const char *p, mir_operand *next);

// As read_any_instruction, for a line of allocated code, which may also close a bundle.
const char *read_allocated_instruction(reader *r);

// Moves `*next` past the results, and gives what follows the '='.
const char *read_any_results(reader *r, const char *p, mir_operand **next);

// Skips blanks and /* comments */.
const char *read_past_comments(const reader *r, const char *p);

// Takes "debug-location !7" or the like if that is at `p`, and otherwise gives NULL.
const char *read_annotation(reader *r, const char *p);

// Moves the unfinished instruction, whose operands end at `next`, to a new slab. Gives where they end there.
mir_operand *read_move_to_new_slab(reader *r, const mir_operand *next);

static ALWAYS_INLINE mir_operand *read_with_room(reader *r, mir_operand *next) {
    return LIKELY((char *)next < r->slab_limit) ? next : read_move_to_new_slab(r, next);
}

// For these two, the results end at `next`.

static inline uint8_t read_result_count(const reader *r, const mir_operand *next) {
    return (uint8_t)MIN(next - r->instr->operands, UINT8_MAX);
}

static ALWAYS_INLINE void read_begin_sources(reader *r, slice name, uint16_t opcode, const mir_operand *next) {
    *r->instr = (mir_instr){
        .position = read_position(r, name.data), .opcode = opcode, .result_count = read_result_count(r, next)};
}

// Appends the instruction, whose operands end at `next`.
static ALWAYS_INLINE mir_instr *read_end_instruction(reader *r, mir_operand *next) {
    mir_instr *instr = r->instr;
    instr->operand_count = (uint32_t)(next - instr->operands);
    r->instr = (mir_instr *)next;
    mir_append(r->block, instr);
    return instr;
}

// What follows "::" describes memory for the optimiser, and is not read.
static inline bool read_at_sources_end(const char *p) {
    return read_at_line_end(p) || (p[0] == ':' && p[1] == ':');
}

// allocated.c

// Gives the end of an operand of a kind that only allocated code has, or NULL if there is none at `p`.
const char *read_allocated_operand(reader *r, const char *p, mir_operand *operand);

// body.c

void read_body(reader *r, slice body);

#endif
