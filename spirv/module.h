// A SPIR-V module in memory: its words, where each instruction starts, and what each id is. Every reader makes one, and
// every writer takes one that has been arranged and checked.
#ifndef SPIRV_MODULE_H
#define SPIRV_MODULE_H

#include <spirv/unified1/spirv.h>

#include "spirv/grammar.h"
#include "support/diag.h"
#include "support/memory/buffer.h"
#include "support/table/id_table.h"

enum { SPIRV_LONGEST_INSTRUCTION = UINT16_MAX }; // in words

// The bound, which is above every id, is a word too.
#define SPIRV_LARGEST_ID (UINT32_MAX - 1)

// Positions are 32 bits wide.
#define SPIRV_LARGEST_INPUT ((size_t)UINT32_MAX - 16)

typedef struct spirv_instruction {
    const spirv_entry *opcode; // NULL if it is newer than the grammar
    uint32_t start;            // in the module's words
    uint32_t position;         // in the input: bytes into a text, or words into a binary
    uint8_t section;
} spirv_instruction;

typedef struct spirv_definition {
    const spirv_entry *opcode; // NULL for an id that an unknown instruction may define
    uint32_t start, position;  // of its instruction
    uint32_t name;             // where the string of its first OpName starts in the words; 0 if it has none
    uint8_t set;               // for an import, the kind of its instructions
} spirv_definition;

typedef struct spirv_module {
    arena *arena;
    diag *diag;
    slice text;       // the input, if that is text
    const char *name; // of the input

    uint32_t version, generator, schema;
    uint32_t bound;      // as the input gives it; 0 if it doesn't
    uint32_t largest_id; // of those defined
    bool is_big_endian;

    buffer *words; // in the host's byte order, and in the order in which they were added
    VECTOR(spirv_instruction) instructions;
    id_table definitions;
} spirv_module;

static inline uint32_t spirv_version(unsigned major, unsigned minor) {
    return major << 16 | minor << 8;
}

static inline unsigned spirv_major_version(uint32_t version) {
    return version >> 16 & UINT8_MAX;
}

static inline unsigned spirv_minor_version(uint32_t version) {
    return version >> 8 & UINT8_MAX;
}

// From a text such as "1.5"; false if it is no version of SPIR-V 1.
bool spirv_parse_version(slice text, uint32_t *version);

static inline uint32_t spirv_opcode_of(uint32_t first_word) {
    return first_word & SpvOpCodeMask;
}

static inline uint32_t spirv_word_count_of(uint32_t first_word) {
    return first_word >> SpvWordCountShift;
}

static inline uint32_t spirv_word_total(const spirv_module *module) {
    return (uint32_t)(module->words->size / sizeof(uint32_t));
}

// Adding a word may move them all.
static inline uint32_t *spirv_words_at(const spirv_module *module, uint32_t start) {
    return (uint32_t *)module->words->data + start;
}

static inline bool spirv_is(const spirv_entry *opcode, SpvOp value) {
    return opcode && opcode->value == value;
}

static inline uint32_t spirv_bound(const spirv_module *module) {
    return MAX(module->bound, module->largest_id + 1);
}

// NULL if nothing defines the id yet.
static inline spirv_definition *spirv_definition_of(const spirv_module *module, uint32_t id) {
    const id_table *table = &module->definitions;
    return LIKELY(id < table->dense.count) ? table->dense.items[id] : id_table_get(table, id);
}

// The instruction that defines an id, if it has that opcode and at least that many words; otherwise NULL.
const uint32_t *spirv_find(const spirv_module *module, uint32_t id, SpvOp opcode, unsigned least_words);

// The id of a value's type; 0 if it has none, or none that is known.
uint32_t spirv_type_of(const spirv_module *module, uint32_t id);

// Strings

static inline char spirv_string_byte(const uint32_t *words, size_t index) {
    return (char)(words[index / 4] >> index % 4 * 8);
}

// The bytes before the first NUL, or all of them.
size_t spirv_string_length(const uint32_t *words, size_t count);
slice spirv_copy_string(const uint32_t *words, size_t count, arena *a);

// Building. An instruction is its first word, then its operands, and then a call of spirv_end.

static inline void spirv_put(spirv_module *module, uint32_t word) {
    buffer_write(module->words, (slice){(const char *)&word, sizeof word});
}

void spirv_put_string(spirv_module *module, slice text);

// Gives the instruction's start.
static inline uint32_t spirv_begin(spirv_module *module, uint32_t opcode) {
    spirv_put(module, opcode);
    return spirv_word_total(module) - 1;
}

// The words that have been put from `start` on, as bytes.
static inline slice spirv_words_from(const spirv_module *module, uint32_t start) {
    return slice_drop(buffer_slice(module->words), start * sizeof(uint32_t));
}

// Forgets those words, which must not have been added as an instruction.
static inline void spirv_take_back(spirv_module *module, uint32_t start) {
    module->words->size = start * sizeof(uint32_t);
}

// Fills in the word count, and adds the instruction.
void spirv_end(spirv_module *module, uint32_t start, uint32_t position, spirv_section section);

// Adds an instruction whose words are complete, and defines its result. It goes in `section`, unless its opcode
// belongs in another.
const spirv_instruction *spirv_add(spirv_module *module, uint32_t start, uint32_t position, spirv_section section);

// Sorts the instructions by section, with the functions that have no body first. Errors in the shape of a function go
// to diag_fail.
void spirv_arrange(spirv_module *module);

// Errors, at a line of a text or a word of a binary.

COLD void spirv_report(const spirv_module *module, diag_severity severity, uint32_t position, const char *format, ...)
    PRINTF_LIKE(4, 5);

#define spirv_error(module, position, ...) spirv_report(module, DIAG_ERROR, position, __VA_ARGS__)
#define spirv_fail(module, position, ...) (spirv_error(module, position, __VA_ARGS__), diag_abandon((module)->diag))

// The two arguments of "Op%.*s".
#define SPIRV_NAME_ARG(entry) (int)(entry)->name_size, spirv_strings + (entry)->name

// binary.c

void spirv_read_binary(spirv_module *module, slice bytes);
void spirv_write_binary(const spirv_module *module, buffer *out);

// check.c

// Holds each instruction's operands against the grammar, and its ids against the definitions. It also notes the ids'
// names. Errors are counted in the diag.
void spirv_check(spirv_module *module);

#endif
