// Reading one instruction: `results = flags OPCODE sources, annotations :: memory operands`.
// It is put together in place, at the free end of a slab. This is the hottest code there is, so numbered registers and
// plain integers, which are most operands, are read here without a call.
#include <stdio.h>

#include "mir/ir/ir.h"
#include "mir/read/reader.h"

enum { SLAB_SIZE = 8 << 10 };

const char *read_past_comments(const reader *r, const char *p) {
    p = read_skip_blanks(p);
    while (p[0] == '/' && p[1] == '*') {
        const char *close = p + 2;
        while (*close != '\n' && !(close[0] == '*' && close[1] == '/'))
            close++;
        if (*close == '\n')
            read_fail(r, p, "this comment is not closed on its line");
        p = read_skip_blanks(close + 2);
    }
    return p;
}

NOINLINE mir_operand *read_move_to_new_slab(reader *r, const mir_operand *next) {
    size_t count = next ? (size_t)(next - r->instr->operands) : 0;
    size_t size = SLAB_SIZE + 2 * count * sizeof *next;
    mir_instr *moved = arena_alloc(r->arena, size);
    if (next)
        memcpy(moved, r->instr, sizeof *moved + count * sizeof *next);
    r->instr = moved;
    r->slab_limit = (char *)moved + size - sizeof *moved - 2 * sizeof *next; // room for one more, and the next's start
    return moved->operands + count;
}

// Operands

// Each of these three gives the end of what it has read, or NULL to leave it to the general reader.

// ":b32 = " after a result, where the class only repeats what the register table said.
static ALWAYS_INLINE const char *read_known_ending(const reader *r, const char *p, uint32_t reg) {
    const read_result_ending *known = &r->memory->result_endings[r->function->registers.items[reg].class_index];
    return r->end - p > (ptrdiff_t)sizeof(uint64_t) && (bytes_load_64(p) & known->mask) == known->bytes
               ? p + known->size
               : NULL;
}

static ALWAYS_INLINE const char *read_numbered_register(reader *r, const char *p, mir_operand *operand, uint8_t flags) {
    uint32_t id;
    const char *end = p[0] == '%' && ascii_is_digit(p[1]) ? read_short_number(p + 1, &id) : NULL;
    if (!end)
        return NULL;
    uint32_t reg = read_register_numbered(r, id, p);
    *operand = (mir_operand){.kind = MIR_OPERAND_VIRTUAL, .flags = flags, .position = read_position(r, p), .reg = reg};
    return end;
}

static ALWAYS_INLINE const char *read_plain_integer(const reader *r, const char *p, mir_operand *operand,
                                                    bool is_negative) {
    uint32_t magnitude;
    const char *end = ascii_is_digit(p[is_negative]) ? read_short_number(p + is_negative, &magnitude) : NULL;
    if (!end)
        return NULL;
    int64_t value = is_negative ? -(int64_t)magnitude : magnitude;
    *operand = (mir_operand){.kind = MIR_OPERAND_INTEGER, .position = read_position(r, p), .integer = value};
    return end;
}

// Results

static const char *read_other_result(reader *r, const char *p, mir_operand *result) {
    const char *end = read_operand(r, p, result);
    if (!mir_is_register(result))
        read_fail(r, p, "a result is a register");
    result->flags = MIR_OPERAND_IS_DEF;
    return end;
}

// Gives what follows the '='.
static ALWAYS_INLINE const char *read_results(reader *r, const char *p, mir_operand **next) {
    for (;; p = read_skip_blanks(p + 1)) {
        mir_operand *result = *next;
        const char *end = read_numbered_register(r, p, result, MIR_OPERAND_IS_DEF);
        const char *opcode = end ? read_known_ending(r, end, result->reg) : NULL;
        if (!opcode)
            p = read_skip_blanks(end ? read_register_suffix(r, p, end, result->reg) : read_other_result(r, p, result));
        *next = read_with_room(r, result + 1);
        if (LIKELY(opcode))
            return *opcode > ' ' ? opcode : read_skip_blanks(opcode);
        if (*p == '=')
            return read_skip_blanks(p + 1);
        if (UNLIKELY(*p != ','))
            read_fail(r, p, "expected '=' after the results");
    }
}

// The opcode

// As read_new_word, by way of the words that were seen lately. One of those is compared whole, in two vectors.
static ALWAYS_INLINE slice read_word(const reader *r, const char *p, uint16_t *opcode) {
    if (UNLIKELY(r->end - p < 2 * SCAN_WIDTH))
        return read_new_word(r, p, opcode);
    scan_bytes first = scan_load(p), second = scan_load(p + SCAN_WIDTH);
    uint32_t ends = scan_bits(first <= ' ') | scan_bits(second <= ' ') << SCAN_WIDTH;
    if (UNLIKELY(!ends || ends & 1))
        return read_new_word(r, p, opcode);
    size_t size = (unsigned)__builtin_ctz(ends);
    first &= scan_keep_first(size, 0);
    second &= scan_keep_first(size, 1);
    uint64_t halves[2];
    scan_bytes folded = first + second;
    memcpy(halves, &folded, sizeof halves);
    size_t slot = hash_to_bits(halves[0] + 3 * halves[1], READ_RECENT_WORD_BITS);
    char *recent = r->memory->recent_words[slot];
    if (LIKELY(scan_all((first == scan_load(recent)) & (second == scan_load(recent + SCAN_WIDTH))))) {
        *opcode = r->memory->recent_opcodes[slot];
        return (slice){p, size};
    }
    slice word = read_new_word(r, p, opcode);
    if (word.size == size) {
        memcpy(memset(recent, 0, 2 * SCAN_WIDTH), p, size);
        r->memory->recent_opcodes[slot] = *opcode;
    }
    return word;
}

// Gives the opcode's name, which may come after flags.
static ALWAYS_INLINE slice read_opcode(const reader *r, const char *p, uint16_t *opcode) {
    for (;;) {
        slice word = read_word(r, p, opcode);
        if (LIKELY(*opcode != READ_IS_FLAG))
            return word;
        p = read_skip_blanks(slice_end(word));
    }
}

slice read_flags_and_opcode(const reader *r, const char *p, uint16_t *opcode) {
    return read_opcode(r, p, opcode);
}

// Sources

const char *read_annotation(reader *r, const char *p) {
    slice word = read_word_at(p);
    const char *value = read_skip_blanks(slice_end(word));
    if (slice_is(word, "debug-location")) {
        slice rest = slice_between(value, scan_newline(value, r->end) + 1);
        const mir_node *node = mir_ir_read_location(r->function->module, &rest, r->arena, r->diag);
        vector_push(r->arena, &r->function->locations, node);
        r->instr->location = r->function->locations.count;
        return rest.data;
    }
    if (slice_is(word, "debug-instr-number") || slice_is(word, "pcsections") || slice_is(word, "mmra") ||
        slice_is(word, "heap-alloc-marker"))
        return read_operand(r, value, &(mir_operand){0});
    return NULL;
}

// Gives the end, and in `*is_kept` whether there is a new operand.
static const char *read_other_source(reader *r, const char *p, mir_operand *operand, bool *is_kept) {
    p = *p > '/' || *p == '%' ? p : read_past_comments(r, p);
    *is_kept = true;
    if (read_at_block(p))
        return read_block_operand(r, p, operand);
    const char *end = *p >= 'a' ? read_float(r, p, operand) : NULL;
    if (end)
        return end;
    if (*p >= 'a' && (end = read_annotation(r, p))) {
        *is_kept = false;
        return end;
    }
    end = read_operand(r, p, operand);
    if (operand->flags & MIR_OPERAND_IS_IMPLICIT) {
        operand->flags ^= MIR_OPERAND_IS_IMPLICIT;
        *is_kept = r->tables->opcodes[r->instr->opcode].flags & MIR_IS_VARIADIC;
    }
    return end;
}

// Takes the source at `p` and the comma after it. Gives whether there was a comma.
static NOINLINE bool read_any_source(reader *r, const char **p, mir_operand **next) {
    bool is_kept;
    const char *end = read_other_source(r, *p, *next, &is_kept);
    *next = read_with_room(r, *next + is_kept);
    if (*end != ',' && *end != '\n')
        end = read_past_comments(r, end);
    if (*end != ',' && !read_at_sources_end(end))
        read_fail(r, end, "expected ',' before the next operand, or the end of the line");
    *p = *end == ',' ? end + 1 + (end[1] == ' ') : end;
    return *end == ',';
}

static ALWAYS_INLINE const char *read_usual_source(reader *r, const char *p, mir_operand *operand) {
    if (*p == '%' && LIKELY(ascii_is_digit(p[1])))
        return read_numbered_register(r, p, operand, 0);
    if (ascii_is_digit(*p))
        return read_plain_integer(r, p, operand, false);
    if (*p >= 'a')
        return read_float(r, p, operand);
    if (*p == '-')
        return read_plain_integer(r, p, operand, true);
    return read_at_block(p) ? read_block_operand(r, p, operand) : NULL;
}

static ALWAYS_INLINE const char *read_sources(reader *r, const char *p, mir_operand **next) {
    if (LIKELY(*p == ' ' && (p[1] == '%' || ascii_is(p[1], ASCII_NAME))))
        p++;
    else if (read_at_sources_end(p = read_past_comments(r, p)))
        return p;
    for (;;) {
        const char *end = read_usual_source(r, p, *next);
        if (end && end[0] == ',' && LIKELY(end[1] == ' ')) {
            *next = read_with_room(r, *next + 1);
            p = end + 2;
        } else if (end && (end[0] == '\n' || (end[0] == ' ' && end[1] == ':' && end[2] == ':'))) {
            *next = read_with_room(r, *next + 1);
            return end;
        } else {
            // Copies, so that the loop's own variables can stay in registers.
            const char *place = p;
            mir_operand *operand = *next;
            bool goes_on = read_any_source(r, &place, &operand);
            p = place;
            *next = operand;
            if (!goes_on)
                return p;
        }
    }
}

static inline bool starts_with_result(const char *p) {
    return *p == '%' || *p == '$' || (*p >= 'a' && read_is_register_flag(read_word_at(p)));
}

static ALWAYS_INLINE const char *read_instruction(reader *r, const char *p) {
    mir_operand *next = read_with_room(r, r->instr->operands);
    if (starts_with_result(p))
        p = read_results(r, p, &next);
    uint16_t opcode;
    slice name = read_opcode(r, p, &opcode);
    read_begin_sources(r, name, opcode, next);
    p = read_sources(r, slice_end(name), &next);
    read_end_instruction(r, next);
    return p;
}

// As llc indents an instruction, and with a first character that nothing else in a body has.
static inline bool is_plainly_instruction(const reader *r, const char *line) {
    char first = read_indented_start(r, line);
    return first == '%' || (first >= 'A' && first <= 'Z');
}

const char *read_instructions(reader *r) {
    if (!starts_with_result(r->line) && !ascii_is(*r->line, ASCII_NAME))
        read_fail(r, r->line, "expected an instruction, or a block's header such as 'bb.1:'");
    if (!r->instr)
        read_move_to_new_slab(r, NULL);
    for (const char *p = r->line;; p = r->line = p + 1 + READ_INDENT) {
        scan_prefetch(p);
        p = read_instruction(r, p);
        p = *p == '\n' ? p : scan_newline(p, r->end);
        if (!is_plainly_instruction(r, p + 1))
            return p;
    }
}

mir_reader_memory *mir_create_reader_memory(const mir_module *module, arena *a) {
    const mir_tables *tables = module->target->tables;
    mir_reader_memory *memory = arena_new(a, mir_reader_memory);
    memory->arena = a;
    for (uint32_t i = 0; i <= MIR_NO_CLASS; i++) {
        char text[sizeof(uint64_t) + 1] = "";
        size_t size = i < tables->class_count
                          ? (size_t)snprintf(text, sizeof text, ":%s = ", mir_c_string(tables, tables->classes[i].name))
                          : sizeof text;
        read_result_ending ending = {bytes_load_64(text), number_low_bits(UINT64_MAX, 8 * (unsigned)size), size};
        memory->result_endings[i] =
            size < sizeof text ? ending : (read_result_ending){.bytes = 1}; // which nothing matches
    }
    return memory;
}
