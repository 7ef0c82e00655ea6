// Reading one instruction: `results = flags OPCODE sources, annotations :: memory operands`.
// It is put together in place, at the free end of a slab.
#include "ir/text/text.h"
#include "mir/read/known.h"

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
    r->slab_limit = (char *)moved + size - sizeof *moved - 2 * sizeof *next; // room for two more, and the next's start
    return moved->operands + count;
}

static NOINLINE const char *read_new_result(reader *r, const char *p, mir_operand *result) {
    const char *end = read_skip_blanks(read_operand(r, p, result));
    read_learn_operand(r, p, end, result);
    return end;
}

static ALWAYS_INLINE const char *read_results(reader *r, const char *p, mir_operand **next) {
    for (;;) {
        const char *end = read_known(r, p, *next);
        end = end ? end : read_new_result(r, p, *next);
        if (UNLIKELY(!mir_is_register(*next)))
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

const char *read_any_results(reader *r, const char *p, mir_operand **next) {
    return read_results(r, p, next);
}

const char *read_annotation(reader *r, const char *p) {
    slice word = read_word_at(p);
    const char *value = read_skip_blanks(slice_end(word));
    if (slice_is(word, "debug-location")) {
        slice rest = slice_between(value, scan_newline(value, r->end) + 1);
        const ir_node *node = ll_read_location(r->function->module->ir, &rest, r->arena, r->diag);
        vector_push(r->arena, &r->function->locations, node);
        r->instr->location = r->function->locations.count;
        return rest.data;
    }
    if (slice_is(word, "debug-instr-number") || slice_is(word, "pcsections") || slice_is(word, "mmra") ||
        slice_is(word, "heap-alloc-marker"))
        return read_operand(r, value, &(mir_operand){0});
    return NULL;
}

static const char *read_source(reader *r, const char *p, mir_operand *operand) {
    if (read_at_block(p))
        return read_block_operand(r, p, operand);
    const char *end = *p >= 'a' ? read_float(r, p, operand) : NULL;
    if (!end && r->allocated)
        end = read_allocated_operand(r, p, operand);
    return end ? end : read_operand(r, p, operand);
}

// Gives the end, after any blanks, and moves `*next` on if there is a new operand. Code with virtual registers has no
// use for implicit operands, except as plain ones of a variadic opcode.
static NOINLINE const char *read_new_source(reader *r, const char *start, mir_operand **next) {
    mir_operand *operand = *next;
    const char *p = read_past_comments(r, start), *end = *p >= 'a' ? read_annotation(r, p) : NULL;
    if (end)
        return read_past_comments(r, end);
    end = read_past_comments(r, read_source(r, p, operand));
    read_learn_operand(r, start, end, operand);
    if (!r->allocated && operand->flags & MIR_OPERAND_IS_IMPLICIT) {
        operand->flags ^= MIR_OPERAND_IS_IMPLICIT;
        if (!(r->tables->opcodes[r->instr->opcode].flags & MIR_IS_VARIADIC))
            return end;
    }
    *next = read_with_room(r, operand + 1);
    return end;
}

static inline bool at_operands_end(const reader *r, const char *p) {
    return read_at_sources_end(p) || (*p == '{' && r->allocated);
}

// `p` is at the end of the operands. Gives the end of the line.
static ALWAYS_INLINE const char *end_instruction(reader *r, const char *p, mir_operand *next) {
    mir_instr *instr = read_end_instruction(r, next);
    if (*p == '\n')
        return p;
    const char *end = scan_newline(p, r->end);
    instr->opens_bundle = r->allocated && (*p == '{' || (*p == ':' && end[-1 - (end[-1] == '\r')] == '{'));
    return end;
}

static ALWAYS_INLINE const char *read_sources(reader *r, const char *p, mir_operand *next) {
    for (;; p += 1 + (p[1] == ' ')) {
        const char *end = read_known(r, p, next);
        if (LIKELY(end)) {
            next = read_with_room(r, next + 1);
        } else {
            mir_operand *moved = next; // a copy, so that `next` can stay in a register
            end = read_new_source(r, p, &moved);
            next = moved;
        }
        if (*(p = end) != ',')
            break;
    }
    if (UNLIKELY(!at_operands_end(r, p)))
        read_fail(r, p, "expected ',' before the next operand, or the end of the line");
    return end_instruction(r, p, next);
}

const char *read_remaining_sources(reader *r, const char *p, mir_operand *next) {
    return read_sources(r, p, next);
}

// In allocated code most results are "renamable".
static inline bool starts_with_result(const reader *r, const char *p) {
    if (*p < 'a')
        return *p == '$' || *p == '%';
    return slice_starts(slice_between(p, r->end), "renamable ") || read_is_register_flag(read_word_at(p));
}

const char *read_any_instruction(reader *r) {
    const char *p = r->line;
    mir_operand *next = read_with_room(r, r->instr->operands);
    if (starts_with_result(r, p))
        p = read_results(r, p, &next);
    else if (!ascii_is(*p, ASCII_NAME))
        read_fail(r, p, "expected an instruction, or a block's header such as 'bb.1:'");
    uint16_t opcode;
    slice name = read_flags_and_opcode(r, p, &opcode);
    read_begin_sources(r, name, opcode, next);
    p = read_skip_blanks(slice_end(name));
    if (UNLIKELY(*p == '/'))
        p = read_past_comments(r, p);
    return at_operands_end(r, p) ? end_instruction(r, p, next) : read_sources(r, p, next);
}

const char *read_allocated_instruction(reader *r) {
    if (*r->line == '}') {
        if (!r->block->last || !read_at_line_end(read_skip_blanks(r->line + 1)))
            read_fail(r, r->line, "a '}' closes a bundle, on a line of its own");
        r->block->last->closes_bundle = true;
        return r->line;
    }
    if (!r->instr)
        read_move_to_new_slab(r, NULL);
    if (!r->memory->known_operands) {
        slice text = r->function->module->ir->text;
        r->memory->known_operands = arena_array(r->memory->arena, read_known_operand, 1 << KNOWN_OPERAND_BITS);
        r->memory->known_limit = slice_end(text) - MIN(text.size, LONGEST_KNOWN);
    }
    return read_any_instruction(r);
}
