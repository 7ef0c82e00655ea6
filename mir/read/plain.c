// A second reader, for the lines of instructions that are just as llc prints them for NVPTX. At anything unusual it
// hands the line, or the rest of it, to instr.c. It takes only lines that have READ_AHEAD bytes of text after them, and
// so never asks where the text ends. It saves 33% of the instructions executed for libdevice.
#include "mir/read/reader.h"

enum { READ_AHEAD = 32 };

#define starts_with(p, literal) (memcmp(p, literal, sizeof(literal) - 1) == 0)

// Operands. Each of these gives the end of what it has read, or NULL.

// Field by field, which takes fewer steps than clearing it first.
static ALWAYS_INLINE void set_operand(const reader *r, const char *p, mir_operand *operand, mir_operand_kind kind,
                                      uint8_t flags, uint64_t bits) {
    operand->kind = (uint8_t)kind;
    operand->flags = flags;
    operand->position = read_position(r, p);
    operand->bits = bits;
}

static ALWAYS_INLINE const char *read_register(reader *r, const char *p, mir_operand *operand, uint8_t flags) {
    uint32_t id = 0;
    const char *end = read_short_number(p + 1, &id);
    if (UNLIKELY(!end))
        return NULL;
    id = read_register_numbered(r, id, p);
    set_operand(r, p, operand, MIR_OPERAND_VIRTUAL, flags, 0);
    operand->reg = id;
    return end;
}

static ALWAYS_INLINE const char *read_integer(const reader *r, const char *p, mir_operand *operand, bool is_negative) {
    uint32_t magnitude = 0;
    const char *end = read_short_number(p + is_negative, &magnitude);
    if (LIKELY(end))
        set_operand(r, p, operand, MIR_OPERAND_INTEGER, 0, is_negative ? -(uint64_t)magnitude : magnitude);
    return end;
}

static ALWAYS_INLINE const char *read_usual_float(const reader *r, const char *p, const char *value, ieee_format format,
                                                  mir_operand *operand) {
    uint64_t bits;
    const char *end = ieee_parse_printed(value, format, &bits);
    if (UNLIKELY(!end || (*end != ',' && *end != '\n')))
        return NULL;
    set_operand(r, p, operand, MIR_OPERAND_FLOAT, 0, bits);
    operand->format = (uint8_t)format;
    return end;
}

static NOINLINE const char *read_word_source(reader *r, const char *p, mir_operand *operand) {
    if (starts_with(p, "double "))
        return read_usual_float(r, p, p + strlen("double "), IEEE_DOUBLE, operand);
    if (starts_with(p, "float "))
        return read_usual_float(r, p, p + strlen("float "), IEEE_SINGLE, operand);
    bool is_killed = starts_with(p, "killed %") && ascii_is_digit(p[strlen("killed %")]);
    return is_killed ? read_register(r, p + strlen("killed "), operand, 0) : NULL;
}

static ALWAYS_INLINE const char *read_source(reader *r, const char *p, mir_operand *operand) {
    if (LIKELY(*p == '%')) {
        if (LIKELY(ascii_is_digit(p[1])))
            return read_register(r, p, operand, 0);
        return read_at_block(p) ? read_block_operand(r, p, operand) : NULL;
    }
    if (ascii_is_digit(*p))
        return read_integer(r, p, operand, false);
    if (*p >= 'a')
        return read_word_source(r, p, operand);
    if (*p == '-' && ascii_is_digit(p[1]))
        return read_integer(r, p, operand, true);
    return *p == '&' && p[1] != '"' ? read_symbol(r, p, operand) : NULL;
}

// "%7:b32 = ", where the class only repeats what the register table said, so that all after the number is compared as
// one word. This alone saves 15%.
static ALWAYS_INLINE const char *read_result(reader *r, const char *p, mir_operand *result) {
    const char *end = LIKELY(ascii_is_digit(p[1])) ? read_register(r, p, result, MIR_OPERAND_IS_DEF) : NULL;
    if (UNLIKELY(!end))
        return NULL;
    const read_result_ending *known = &r->memory->result_endings[r->function->registers.items[result->reg].class_index];
    if (UNLIKELY((bytes_load_64(end) & known->mask) != known->bytes))
        return NULL;
    // The usual size is told from the text, so that the processor can go on before it has the number and the class.
    if (LIKELY(end[strlen(":b32 ")] == '='))
        return end + strlen(":b32 = ");
    return end + known->size;
}

// Lines. Each of these gives the newline.

static ALWAYS_INLINE const char *read_sources(reader *r, const char *p, mir_operand *next) {
    for (;;) {
        const char *end = read_source(r, p, next);
        if (UNLIKELY(!end))
            break;
        if (starts_with(end, ", ")) {
            next = read_with_room(r, next + 1);
            p = end + strlen(", ");
        } else if (LIKELY(*end == '\n') || starts_with(end, " ::")) {
            read_end_instruction(r, next + 1);
            return LIKELY(*end == '\n') ? end : scan_newline(end, r->end);
        } else {
            break;
        }
    }
    bool is_first = next == r->instr->operands + r->instr->result_count; // and so there may be none
    return scan_newline(is_first ? read_any_instruction(r) : read_remaining_sources(r, p, next), r->end);
}

static ALWAYS_INLINE const char *read_instruction(reader *r, const char *p) {
    mir_operand *next = read_with_room(r, r->instr->operands);
    uint8_t result_count = 0;
    if (LIKELY(*p == '%')) {
        const char *after = read_result(r, p, next);
        if (LIKELY(after)) {
            next += result_count = 1;
        } else {
            mir_operand *results_end = next; // a copy, so that `next` can stay in a register
            after = read_any_results(r, p, &results_end);
            next = results_end;
            result_count = read_result_count(r, next);
        }
        p = after;
    }
    uint16_t opcode;
    slice name = read_flags_and_opcode(r, read_skip_blanks(p), &opcode);
    const char *end = slice_end(name);
    *r->instr = (mir_instr){.position = read_position(r, name.data), .opcode = opcode, .result_count = result_count};
    if (LIKELY(*end == ' '))
        return read_sources(r, end + 1, next);
    if (UNLIKELY(*end != '\n'))
        return scan_newline(read_any_instruction(r), r->end);
    read_end_instruction(r, next);
    return end;
}

// A first character that nothing else in a body has.
static inline bool starts_instruction(char first) {
    return LIKELY(first == '%') || (first >= 'A' && first <= 'Z');
}

const char *read_instructions(reader *r) {
    if (!r->instr)
        read_move_to_new_slab(r, NULL);
    const char *p = r->line, *limit = MIN(r->end, r->memory->plain_limit);
    if (p >= limit || !starts_instruction(*p))
        return read_any_instruction(r);
    for (;; r->line = p) {
        scan_prefetch(p);
        const char *newline = read_instruction(r, p);
        p = newline + 1 + READ_INDENT;
        if (p >= limit || !starts_with(newline + 1, "    ") || !starts_instruction(*p))
            return newline;
    }
}

static read_result_ending ending_of(slice class_name) {
    char text[sizeof(uint64_t)] = ":";
    const slice equals = SLICE(" = ");
    size_t size = 1 + class_name.size + equals.size;
    if (!class_name.size || size > sizeof text)
        return (read_result_ending){.bytes = 1}; // which nothing matches
    memcpy(text + 1, class_name.data, class_name.size);
    memcpy(text + 1 + class_name.size, equals.data, equals.size);
    return (read_result_ending){bytes_load_64(text), number_low_bits(UINT64_MAX, 8 * (unsigned)size), size};
}

mir_reader_memory *mir_create_reader_memory(const mir_module *module, arena *a) {
    const mir_tables *tables = module->target->tables;
    mir_reader_memory *memory = arena_new(a, mir_reader_memory);
    memory->arena = a;
    slice text = module->ir->text;
    memory->plain_limit = scan_back_to_line(text.data, slice_end(text) - MIN(text.size, READ_AHEAD));
    for (uint32_t i = 0; i <= MIR_NO_CLASS; i++)
        memory->result_endings[i] =
            ending_of(i < tables->class_count ? mir_text(tables, tables->classes[i].name) : SLICE(""));
    return memory;
}
