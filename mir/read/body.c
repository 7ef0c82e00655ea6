// Reading a function's body, a line at a time: its blocks, with their headers and successors.
#include "ir/text/text.h"
#include "mir/read/reader.h"
#include "support/text/scan.h"

enum { MOST_HEADER_LINES = 8, USUAL_SUCCESSORS = 2 };
enum { BYTES_PER_BLOCK = 128, MOST_EXPECTED_BLOCKS = 128 }; // a first guess, since growing a list copies it

SCAN_DEFINE(scan_closing, (c == ')') | (c == '\n'))
SCAN_DEFINE(scan_colon, (c == ':') | (c == '\n'))
SCAN_DEFINE(scan_past_space, ((c == ' ') | (c == '\n') | (c == '\t') | (c == '\r')) == 0)

// Blocks

// llc prints a block's IR name as it stands, so the name may have colons and brackets of its own.
static const char *header_colon(const reader *r, const char *start) {
    for (const char *p = scan_colon(start, r->end); *p == ':'; p = scan_colon(p + 1, r->end))
        if (read_at_line_end(read_skip_blanks(p + 1)))
            return p;
    return NULL;
}

// It may even have newlines. A header goes on over several lines only if the IR has a block of just that name.
static COLD const char *read_broken_header(reader *r, const char *dot) {
    const mir_function *function = r->function;
    size_t indent = 0;
    while (r->line[-1 - (ptrdiff_t)indent] == ' ')
        indent++;
    const char *p = scan_newline(dot, r->end);
    slice name = slice_between(dot + 1, p + 1);
    for (int lines = 1; *dot == '.' && lines < MOST_HEADER_LINES && (size_t)(r->end - p) > indent + 1; lines++) {
        const char *line = p + 1 + indent, *colon = header_colon(r, line);
        p = scan_newline(line, r->end);
        name = arena_concat(r->arena, name, slice_between(line, colon ? colon : p + 1));
        if (!colon)
            continue;
        ll_block_ends body = ll_read_block_ends(function->global, r->arena);
        if (!map_get(&body.blocks, name))
            break;
        r->block->ir_name = name;
        return colon;
    }
    read_fail(r, r->line, "a block's header ends in ':', with nothing after it on the line");
}

static slice without_attributes(slice name) {
    static const char attributes[][32] = {" (align ", " (machine-block-address-taken", " (ir-block-address-taken",
                                          " (call-frame-size ", " (bb_id "};
    for (size_t i = 0; i < COUNT_OF(attributes) && slice_end(name)[-1] == ')'; i++) {
        const char *found = slice_find(name, slice_of(attributes[i]));
        if (found)
            return slice_between(name.data, found);
    }
    return name;
}

// From ".name" or " (%ir-block.7)", either with attributes.
static slice ir_name_in(const reader *r, slice header) {
    if (slice_starts(header, "."))
        return without_attributes(slice_drop(header, 1));
    header = slice_trim(header);
    if (header.size && (header.data[0] != '(' || slice_end(header)[-1] != ')'))
        read_fail(r, header.data, "expected ':' after the block's number");
    if (!slice_starts(header, "(%ir-block."))
        return SLICE("");
    const char *name = header.data + strlen("(%ir-block.");
    return slice_between(name, ascii_skip(name, ASCII_NAME));
}

// From "(align 64)" or "(%ir-block.3, align 64)".
static uint8_t alignment_bits_in(const reader *r, slice attributes) {
    const char *word = slice_find(attributes, SLICE("(align "));
    if (!word && !(word = slice_find(attributes, SLICE(" align "))))
        return 0;
    uint32_t alignment;
    const char *digits = word + strlen("(align ");
    read_id(r, digits, &alignment);
    if (!number_is_power_of_two(alignment))
        read_fail(r, digits, "an alignment is a power of two");
    return (uint8_t)__builtin_ctz(alignment);
}

// From ".name:" or " (%ir-block.7):" at the end of a line. Gives the colon, or NULL for anything else.
static const char *read_usual_ir_name(const reader *r, const char *p) {
    const slice numbered = SLICE(" (%ir-block.");
    bool is_numbered = slice_has_prefix(slice_between(p, r->end), numbered);
    if (!is_numbered && *p != '.')
        return NULL;
    const char *name = p + (is_numbered ? numbered.size : 1);
    const char *end = is_numbered ? ascii_skip(name, ASCII_DIGIT) : scan_colon(name, r->end);
    const char *colon = end + (*end == ')');
    if ((colon[-1] == ')') != is_numbered || colon[0] != ':' || colon[1] != '\n')
        return NULL;
    r->block->ir_name = slice_between(name, end);
    return colon;
}

static const char *read_header(reader *r, const char *start) {
    r->block = NULL;
    uint32_t number;
    const char *p = read_id(r, start + strlen("bb."), &number);
    mir_block *block = read_mention_block(r, number, start);
    if (block->is_placed) {
        diag_error(r->diag, slice_between(start, p), "the block 'bb.%u' is defined twice", number);
        diag_note(r->diag, ir_token_at(r->function->module->ir, block->position), "the first definition is here");
        diag_abandon(r->diag);
    }
    block->position = read_position(r, start);
    mir_place_block(r->function, block);
    r->block = block;
    const char *colon = read_usual_ir_name(r, p);
    if (LIKELY(colon))
        return colon + 1;
    if (!(colon = header_colon(r, p)))
        return read_broken_header(r, p);
    block->ir_name = ir_name_in(r, slice_between(p, colon));
    block->must_not_be_unrolled = slice_is(slice_between(p, colon), " (nounroll)");
    if (r->allocated && colon[-1] == ')')
        block->alignment_bits = alignment_bits_in(r, slice_between(*p == '.' ? slice_end(block->ir_name) : p, colon));
    return colon + 1;
}

static const char *read_successors(reader *r, const char *p) {
    r->block->lists_successors = true;
    if (!r->block->listed.capacity) {
        r->block->listed.items = arena_alloc(r->arena, USUAL_SUCCESSORS * sizeof(mir_block *));
        r->block->listed.capacity = USUAL_SUCCESSORS;
    }
    for (p = read_skip_blanks(p); !read_at_line_end(p);) {
        if (!read_at_block(p))
            read_fail(r, p, "expected a block, such as %bb.1");
        mir_block *successor;
        const char *end = read_block(r, p, &successor);
        vector_push(r->arena, &r->block->listed, successor);
        if (*end == '(') { // the edge's probability
            end = scan_closing(end, r->end);
            end += *end == ')';
        }
        p = read_skip_blanks(end);
        if (*p == ',')
            p = read_skip_blanks(p + 1);
        else if (!read_at_line_end(p))
            read_fail(r, p, "expected ',' or the end of the line");
    }
    return p;
}

// Lines

// Gives some place in the line after which nothing matters.
static inline const char *read_line(reader *r, const char *p) {
    if (read_at_line_end(p))
        return p;
    if (p[0] == 'b' && p[1] == 'b' && p[2] == '.')
        return read_header(r, p);
    if (UNLIKELY(!r->block))
        read_fail(r, p, "a body starts with a block's header, such as 'bb.0:'");
    if (*p == 's' && slice_starts(slice_between(p, r->end), "successors:"))
        return read_successors(r, p + strlen("successors:"));
    if (*p == 'l' && slice_starts(slice_between(p, r->end), "liveins:"))
        return p;
    return r->allocated ? read_allocated_instruction(r) : read_instructions(r);
}

// Where the next text after a newline starts. llc indents an instruction, and puts an empty line before a header.
static inline const char *next_line(const reader *r, const char *newline) {
    slice rest = slice_between(newline, r->end);
    const char *p = slice_starts(rest, "\n    ")     ? newline + strlen("\n    ")
                    : slice_starts(rest, "\n  \n  ") ? newline + strlen("\n  \n  ")
                                                     : newline;
    return LIKELY(*p > ' ') ? p : scan_past_space(p, r->end);
}

// Not in line, since no variable stays in a register in a function that calls setjmp.
static NOINLINE void read_lines(reader *r) {
    for (r->line = scan_past_space(r->line, r->end); r->line != r->end;) {
        const char *p = read_line(r, r->line);
        r->line = next_line(r, *p == '\n' ? p : scan_newline(p, r->end));
    }
}

static void read_lines_past_errors(reader *r) {
    jmp_buf recover, *outer = r->diag->recover;
    r->diag->recover = &recover;
    if (setjmp(recover)) {
        r->function->is_damaged = true;
        if (!r->block) // after a bad or missing header, the lines below still need a block to go in
            r->block = mir_create_block(r->function, 0, read_position(r, r->line));
        r->line = diag_is_full(r->diag) ? r->end : scan_newline(r->line, r->end) + 1;
    }
    read_lines(r);
    r->diag->recover = outer;
}

// The first `listed_count` registers come from the table, and so have classes.
static void check_mentions(const reader *r, uint32_t listed_count) {
    mir_function *function = r->function;
    uint32_t errors = r->diag->errors;
    vector_for_each (block, &r->mentioned_blocks)
        if (!(*block)->is_placed)
            mir_error(function, (*block)->position, "the function has no block 'bb.%u'", (*block)->number);
    for (uint32_t i = listed_count; i < function->registers.count; i++)
        if (function->registers.items[i].class_index == MIR_NO_CLASS && !function->is_damaged) {
            slice name = ir_token_at(function->module->ir, function->registers.items[i].position);
            diag_error(r->diag, name,
                       "'%.*s' has no class: no instruction defines it with one, as in '%.*s:b32 = ...', and "
                       "'registers:' doesn't list it",
                       DIAG_ARG(name), DIAG_ARG(name));
        }
    function->is_damaged |= r->diag->errors != errors;
}

void read_body(reader *r, slice body) {
    uint32_t listed_count = r->function->registers.count;
    if (body.size) {
        r->line = body.data;
        r->end = slice_end(body);
        size_t block_count = MIN(body.size / BYTES_PER_BLOCK + 1, MOST_EXPECTED_BLOCKS);
        vector_reserve(r->arena, &r->function->blocks, block_count);
        vector_reserve(r->arena, &r->mentioned_blocks, block_count);
        read_lines_past_errors(r);
    }
    if (!r->block)
        diag_fail(r->diag, ir_token_at(r->function->module->ir, r->function->position),
                  "this function has no blocks; if the MIR is from before instruction selection, make it "
                  "with: " MIR_HOW_TO_MAKE);
    check_mentions(r, listed_count);
}
