// The operands that only allocated code has: labels, parts of addresses, immediates in words, and register masks.
#include "mir/read/reader.h"

static const char *read_label(const reader *r, const char *p, mir_operand *operand) {
    slice line = slice_between(p, scan_newline(p, r->end));
    const char *close = memchr(line.data, '>', line.size);
    if (!slice_starts(line, "<mcsymbol ") || !close)
        read_fail(r, p, "expected a label, as in <mcsymbol NAME>");
    operand->kind = MIR_OPERAND_LABEL;
    mir_symbol *symbol = arena_new(r->arena, mir_symbol);
    symbol->name = slice_between(p + strlen("<mcsymbol "), close);
    operand->symbol = symbol;
    return close + 1;
}

// llc has no names for the flags of a long branch's labels, so those say nothing.
static const char *read_flagged_symbol(reader *r, const char *open, mir_operand *operand) {
    const char *close = read_past_parentheses(r, open), *p = read_skip_blanks(close);
    if (*p == '<')
        return read_label(r, p, operand);
    slice name = slice_between(open + 1, close - 1);
    uint8_t flag = mir_find_symbol_flag(r->allocated, name);
    if (!flag)
        diag_fail(r->diag, name, "%s has no target flag '%.*s'", r->function->module->target->name, DIAG_ARG(name));
    if (*p != '@' && *p != '&')
        read_fail(r, p, "expected a symbol after the target flags");
    p = read_operand(r, p, operand);
    ((mir_symbol *)operand->symbol)->flag = flag;
    return p;
}

static const char *read_worded_immediate(const reader *r, slice text, mir_operand *operand) {
    operand->kind = MIR_OPERAND_INTEGER;
    if (!r->allocated->read_immediate(text, &operand->integer))
        diag_fail(r->diag, text, "%s has no immediate '%.*s'", r->function->module->target->name, DIAG_ARG(text));
    return slice_end(text);
}

enum { LONGEST_LISTED = 24 }; // with its sigil and what separates it from the next

SCAN_DEFINE(scan_sigil, c == '$')
SCAN_DEFINE_FAR(scan_end_of_mask, (c == ')') | (c == '\n'), SCAN_EVERY_MATCH)

// A spelt-out mask has thousands of registers, and a file mostly has the same one throughout. Those that can't be
// operands are left out. So are long names, which are most of the text: they are tuples, whose parts are listed too.
static const mir_register_mask *mask_of(const reader *r, slice text) {
    mir_reader_memory *memory = r->memory;
    if (memory->last_mask && slice_equal(memory->last_mask->text, text))
        return memory->last_mask;
    mir_register_mask *mask = arena_new(memory->arena, mir_register_mask);
    mask->text = text;
    for (const char *end = slice_end(text), *item = scan_sigil(text.data, end), *next; item != end; item = next) {
        next = scan_sigil(item + 1, end);
        uint32_t reg;
        if (next - item <= LONGEST_LISTED &&
            r->allocated->find_register(slice_between(item + 1, ascii_skip(item + 1, ASCII_WORD)), &reg))
            vector_push(memory->arena, &mask->listed, reg);
    }
    return memory->last_mask = mask;
}

// A named mask is the one operand that is a single word in lower case with an underscore.
static const char *read_register_mask(const reader *r, slice word, mir_operand *operand) {
    const char *end = slice_end(word);
    if (slice_is(word, "CustomRegMask") && *end == '(') {
        end = scan_end_of_mask(end, r->end);
        if (end == r->end || *end++ != ')')
            read_fail(r, slice_end(word), "this '(' is not closed on its line");
    } else if (word.data[0] < 'a' || !memchr(word.data, '_', word.size)) {
        return NULL;
    }
    operand->kind = MIR_OPERAND_REGISTER_MASK;
    operand->flags = MIR_OPERAND_IS_IMPLICIT;
    operand->mask = mask_of(r, slice_between(word.data, end));
    return end;
}

const char *read_allocated_operand(reader *r, const char *p, mir_operand *operand) {
    *operand = (mir_operand){.position = read_position(r, p)};
    slice word = read_word_at(p);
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
    return word.size ? read_register_mask(r, word, operand) : NULL;
}
