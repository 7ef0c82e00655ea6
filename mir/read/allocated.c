// Reading the instructions of a dialect, whose registers are all physical.
//
// Few different operands occur, and each, such as "killed renamable $vgpr1", is longer than what it says. So an operand
// that has been read in full is remembered by its text, and found again with one hash and one comparison.
#include "mir/read/reader.h"

enum { KNOWN_OPERAND_BITS = 11, KNOWN_VECTORS = 3, LONGEST_KNOWN = KNOWN_VECTORS * SCAN_WIDTH };

typedef struct read_known_operand {
    char text[LONGEST_KNOWN]; // padded with zeros
    mir_operand operand;
} read_known_operand;

// Operands in full

static const mir_symbol *new_symbol(const reader *r, slice name) {
    mir_symbol *symbol = arena_new(r->arena, mir_symbol);
    symbol->name = name;
    return symbol;
}

static const char *read_label(const reader *r, const char *p, mir_operand *operand) {
    slice line = slice_between(p, scan_newline(p, r->end));
    const char *close = memchr(line.data, '>', line.size);
    if (!slice_starts(line, "<mcsymbol ") || !close)
        read_fail(r, p, "expected a label, as in <mcsymbol NAME>");
    operand->kind = MIR_OPERAND_LABEL;
    operand->symbol = new_symbol(r, slice_between(p + strlen("<mcsymbol "), close));
    return close + 1;
}

// llc has no names for the flags of a long branch's labels, so those say nothing.
static const char *read_flagged_symbol(reader *r, const char *open, mir_operand *operand) {
    const char *close = read_past_parentheses(r, open), *p = read_skip_blanks(close);
    if (*p == '<')
        return read_label(r, p, operand);
    slice name = slice_between(open + 1, close - 1);
    uint8_t flag;
    if (!r->dialect->find_symbol_flag(name, &flag))
        diag_fail(r->diag, name, "%s has no target flag '%.*s'", r->function->module->target->name, DIAG_ARG(name));
    if (*p != '@' && *p != '&')
        read_fail(r, p, "expected a symbol after the target flags");
    p = read_operand(r, p, operand);
    ((mir_symbol *)operand->symbol)->flag = flag;
    return p;
}

static const char *read_worded_immediate(const reader *r, slice text, mir_operand *operand) {
    operand->kind = MIR_OPERAND_INTEGER;
    if (!r->dialect->read_immediate(text, &operand->integer))
        diag_fail(r->diag, text, "%s has no immediate '%.*s'", r->function->module->target->name, DIAG_ARG(text));
    return slice_end(text);
}

// A named mask is the one operand that is a single word in lower case with an underscore.
static const char *read_register_mask(const reader *r, slice word, mir_operand *operand) {
    const char *end = slice_end(word);
    if (slice_is(word, "CustomRegMask") && *end == '(') {
        const char *line_end = scan_newline(end, r->end);
        if (!(end = memchr(end, ')', (size_t)(line_end - end))))
            read_fail(r, slice_end(word), "this '(' is not closed on its line");
        end++;
    } else if (word.data[0] < 'a' || !memchr(word.data, '_', word.size)) {
        return NULL;
    }
    operand->kind = MIR_OPERAND_REGISTER_MASK;
    operand->symbol = new_symbol(r, slice_between(word.data, end));
    return end;
}

static const char *read_any_operand(reader *r, const char *p, mir_operand *operand) {
    *operand = (mir_operand){.position = read_position(r, p)};
    slice word = read_word_at(p);
    if (read_at_block(p))
        return read_block_operand(r, p, operand);
    if (*p == '.')
        return read_worded_immediate(r, word, operand);
    if (*p == '<')
        return read_label(r, p, operand);
    if (slice_is(word, "target-flags") && *slice_end(word) == '(')
        return read_flagged_symbol(r, slice_end(word), operand);
    if (slice_is(word, "post-instr-symbol")) {
        operand->flags = MIR_OPERAND_IS_IMPLICIT | MIR_OPERAND_IS_DEF;
        return read_label(r, read_skip_blanks(slice_end(word)), operand);
    }
    const char *end = *p >= 'A' ? read_register_mask(r, word, operand) : NULL;
    if (!end && *p >= 'a')
        end = read_float(r, p, operand);
    return end ? end : read_operand(r, p, operand);
}

// Operands that are known

// An operand's text as a key: up to the comma, newline, '=' or ':' after it, so a blank may be last.
typedef struct operand_text {
    scan_bytes vectors[KNOWN_VECTORS];
    size_t size; // 0 if it is too long
} operand_text;

static ALWAYS_INLINE operand_text text_at(const char *p) {
    operand_text text = {0};
#pragma GCC unroll 3
    for (size_t i = 0; i < KNOWN_VECTORS; i++) {
        scan_bytes c = scan_load(p + i * SCAN_WIDTH);
        scan_matches ends = (c == ',') | (c == '\n') | (c == '=') | (c == ':');
        text.vectors[i] = c;
        if (scan_any(ends)) {
            size_t size = scan_first(ends);
            text.vectors[i] &= scan_keep_first(size, 0);
            text.size = i * SCAN_WIDTH + size;
            break;
        }
    }
    return text;
}

static ALWAYS_INLINE read_known_operand *slot_for(const reader *r, const operand_text *text) {
    uint64_t halves[2];
    scan_bytes folded = text->vectors[0] + text->vectors[1] + text->vectors[1] + text->vectors[2];
    memcpy(halves, &folded, sizeof halves);
    return &r->memory->known_operands[hash_to_bits(hash_mix(hash_mix(0, halves[0]), halves[1]), KNOWN_OPERAND_BITS)];
}

// Gives the end, after any blanks. `known` is where to remember the operand, if `size` bytes turn out to be all of it.
static NOINLINE const char *read_new_operand(reader *r, const char *start, mir_operand *operand, size_t size,
                                             read_known_operand *known) {
    const char *end = read_past_comments(r, read_any_operand(r, read_past_comments(r, start), operand));
    if (size && end == start + size &&
        (operand->kind == MIR_OPERAND_PHYSICAL || operand->kind == MIR_OPERAND_INTEGER)) {
        memcpy(memset(known->text, 0, LONGEST_KNOWN), start, size);
        known->operand = *operand;
        known->operand.position -= read_position(r, start);
    }
    return end;
}

// Gives the end, or NULL if the operand is not known.
static ALWAYS_INLINE const char *read_known(const reader *r, const char *p, mir_operand *operand, size_t *size,
                                            read_known_operand **slot) {
    *size = 0;
    if (UNLIKELY(r->function->module->ir->text.size - read_position(r, p) < LONGEST_KNOWN))
        return NULL;
    operand_text text = text_at(p);
    read_known_operand *known = *slot = slot_for(r, &text);
    scan_matches same = text.vectors[0] == scan_load(known->text);
    for (size_t i = 1; i < KNOWN_VECTORS; i++)
        same &= text.vectors[i] == scan_load(known->text + i * SCAN_WIDTH);
    *size = text.size;
    if (UNLIKELY(!text.size || !scan_all(same)))
        return NULL;
    *operand = known->operand;
    operand->position += read_position(r, p);
    return p + text.size;
}

// Instructions

// Gives what follows the '='.
static ALWAYS_INLINE const char *read_results(reader *r, const char *p, mir_operand **next) {
    for (;;) {
        size_t size;
        read_known_operand *slot = NULL;
        const char *end = read_known(r, p, *next, &size, &slot);
        end = end ? end : read_new_operand(r, p, *next, size, slot);
        if (UNLIKELY((*next)->kind != MIR_OPERAND_PHYSICAL))
            read_fail(r, p, "a result is a register");
        if (UNLIKELY(*end != '=' && *end != ','))
            read_fail(r, end, "expected '=' after the results");
        (*next)->flags = MIR_OPERAND_IS_DEF;
        *next = read_with_room(r, *next + 1);
        p = read_skip_blanks(end + 1);
        if (*end == '=')
            return p;
    }
}

static inline bool at_operands_end(const char *p) {
    return read_at_sources_end(p) || *p == '{';
}

static ALWAYS_INLINE const char *read_sources(reader *r, const char *p, mir_operand **next) {
    p = read_skip_blanks(p);
    if (at_operands_end(*p == '/' ? p = read_past_comments(r, p) : p))
        return p;
    for (;; p = read_skip_blanks(p + 1)) {
        size_t size;
        read_known_operand *slot = NULL;
        const char *end = read_known(r, p, *next, &size, &slot);
        if (!end && *p >= 'a' && (end = read_annotation(r, p))) {
            p = read_past_comments(r, end);
        } else {
            p = end ? end : read_new_operand(r, p, *next, size, slot);
            *next = read_with_room(r, *next + 1);
        }
        if (*p != ',')
            break;
    }
    if (UNLIKELY(!at_operands_end(p)))
        read_fail(r, p, "expected ',' before the next operand, or the end of the line");
    return p;
}

// Most results are "renamable", and no flag of an instruction starts as that does.
static inline bool starts_with_result(const char *p) {
    if (*p < 'a')
        return *p == '$' || *p == '%';
    return bytes_load_32(p) == bytes_load_32("rena") || read_is_register_flag(read_word_at(p));
}

// Gives the end of the line.
static ALWAYS_INLINE const char *read_instruction(reader *r, const char *p) {
    mir_operand *next = read_with_room(r, r->instr->operands);
    if (r->end - p > (ptrdiff_t)sizeof(uint32_t) && starts_with_result(p))
        p = read_results(r, p, &next);
    uint16_t opcode;
    slice name = read_flags_and_opcode(r, p, &opcode);
    read_begin_sources(r, name, opcode, next);
    p = read_sources(r, slice_end(name), &next);
    mir_instr *instr = read_end_instruction(r, next);
    if (*p == '\n')
        return p;
    const char *end = scan_newline(p, r->end);
    instr->opens_bundle = *p == '{' || (*p == ':' && end[-1 - (end[-1] == '\r')] == '{');
    return end;
}

// As llc indents an instruction, and with a first character that nothing else in a body has.
static inline bool is_plainly_instruction(const reader *r, const char *line) {
    char first =
        r->end - line > READ_INDENT && bytes_load_32(line) == (uint32_t)BYTES_OF(' ') ? line[READ_INDENT] : '\0';
    return first == '$' || first == 'r' || (first >= 'A' && first <= 'Z');
}

const char *read_allocated_instructions(reader *r) {
    if (*r->line == '}') {
        if (!r->block->last || !read_at_line_end(read_skip_blanks(r->line + 1)))
            read_fail(r, r->line, "a '}' closes a bundle, on a line of its own");
        r->block->last->closes_bundle = true;
        return r->line;
    }
    if (*r->line != '%' && !ascii_is(*r->line, ASCII_NAME))
        read_fail(r, r->line, "expected an instruction, or a block's header such as 'bb.1:'");
    if (!r->instr)
        read_move_to_new_slab(r, NULL);
    if (!r->memory->known_operands)
        r->memory->known_operands = arena_array(r->memory->arena, read_known_operand, 1 << KNOWN_OPERAND_BITS);
    for (const char *p = r->line;; p = r->line = p + 1 + READ_INDENT) {
        p = read_instruction(r, p);
        if (!is_plainly_instruction(r, p + 1))
            return p;
    }
}
