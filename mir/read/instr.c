// Reading one instruction: `results = flags OPCODE sources, annotations :: memory operands`.
// It is put together in place, at the free end of a slab.
#include "ir/text/text.h"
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
    r->slab_limit = (char *)moved + size - sizeof *moved - 2 * sizeof *next; // room for two more, and the next's start
    return moved->operands + count;
}

const char *read_any_results(reader *r, const char *p, mir_operand **next) {
    for (;; p = read_skip_blanks(p + 1)) {
        const char *end = read_operand(r, p, *next);
        if (!mir_is_register(*next))
            read_fail(r, p, "a result is a register");
        (*next)->flags = MIR_OPERAND_IS_DEF;
        *next = read_with_room(r, *next + 1);
        p = read_skip_blanks(end);
        if (*p == '=')
            return read_skip_blanks(p + 1);
        if (*p != ',')
            read_fail(r, p, "expected '=' after the results");
    }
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

// Gives the end, and in `*is_kept` whether there is a new operand.
static const char *read_source(reader *r, const char *p, mir_operand *operand, bool *is_kept) {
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

const char *read_remaining_sources(reader *r, const char *p, mir_operand *next) {
    for (;; p += 1 + (p[1] == ' ')) {
        bool is_kept;
        p = read_source(r, p, next, &is_kept);
        next = read_with_room(r, next + is_kept);
        if (*p != ',' && *p != '\n')
            p = read_past_comments(r, p);
        if (*p != ',')
            break;
    }
    if (!read_at_sources_end(p))
        read_fail(r, p, "expected ',' before the next operand, or the end of the line");
    read_end_instruction(r, next);
    return p;
}

static bool starts_with_result(const char *p) {
    return *p == '%' || *p == '$' || (*p >= 'a' && read_is_register_flag(read_word_at(p)));
}

const char *read_any_instruction(reader *r) {
    const char *p = r->line;
    mir_operand *next = read_with_room(r, r->instr->operands);
    if (starts_with_result(p))
        p = read_any_results(r, p, &next);
    else if (!ascii_is(*p, ASCII_NAME))
        read_fail(r, p, "expected an instruction, or a block's header such as 'bb.1:'");
    uint16_t opcode;
    slice name = read_flags_and_opcode(r, p, &opcode);
    read_begin_sources(r, name, opcode, next);
    p = read_past_comments(r, slice_end(name));
    if (!read_at_sources_end(p))
        return read_remaining_sources(r, p, next);
    read_end_instruction(r, next);
    return p;
}
