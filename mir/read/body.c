// Reading a function's body, a line at a time: block headers, successor lists and instructions.
#include "mir/ir/ir.h"
#include "mir/read/reader.h"
#include "support/scan.h"
#include "support/suggest.h"

static inline bool at_line_end(const char *p) {
    return *p == '\n' || *p == ';';
}

// Skips blanks and /* comments */.
static inline const char *skip_space(const reader *r, const char *p) {
    p = read_skip_blanks(p);
    while (UNLIKELY(p[0] == '/' && p[1] == '*')) {
        const char *close = p + 2;
        while (*close != '\n' && !(close[0] == '*' && close[1] == '/'))
            close++;
        if (*close == '\n')
            read_fail(r, p, "this comment is not closed on its line");
        p = read_skip_blanks(close + 2);
    }
    return p;
}

// Blocks

// llc prints a block's IR name as it stands, so the name may have colons and brackets of its own.
static const char *header_colon(const reader *r, const char *start) {
    for (const char *p = start; *p != '\n'; p++)
        if (*p == ':' && at_line_end(read_skip_blanks(p + 1)))
            return p;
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

static const char *read_header(reader *r, const char *start) {
    // If the header is bad, the lines below still need a block to go in.
    r->block = mir_create_block(r->function, 0, read_position(r, start));
    uint32_t number;
    const char *p = read_id(r, start + strlen("bb."), &number);
    mir_block *block = read_mention_block(r, number, start);
    if (block->is_placed) {
        diag_error(r->diag, slice_between(start, p), "the block 'bb.%u' is defined twice", number);
        diag_note(r->diag, mir_token_at(r->function->module, block->position), "the first definition is here");
        diag_abandon(r->diag);
    }
    block->position = read_position(r, start);
    mir_place_block(r->function, block);
    r->block = block;
    const char *colon = header_colon(r, p);
    block->ir_name = ir_name_in(r, slice_between(p, colon));
    return colon;
}

static const char *read_successors(reader *r, const char *p) {
    r->block->lists_successors = true;
    for (p = read_skip_blanks(p); !at_line_end(p);) {
        mir_operand successor;
        const char *end = read_operand(r, p, &successor);
        if (successor.kind != MIR_OPERAND_BLOCK)
            read_fail(r, p, "expected a block, such as %bb.1");
        vector_push(r->arena, &r->block->listed, successor.block);
        if (*end == '(') { // the edge's probability
            end = ascii_skip(end + 1, ASCII_WORD);
            end += *end == ')';
        }
        p = read_skip_blanks(end);
        if (*p == ',')
            p = read_skip_blanks(p + 1);
        else if (!at_line_end(p))
            read_fail(r, p, "expected ',' or the end of the line");
    }
    return p;
}

// Instructions

static bool is_instruction_flag(slice word) {
    static const char flags[][16] = {
        "nsw",      "nuw",        "contract", "disjoint",      "samesign",     "nneg",        "nnan",
        "ninf",     "nsz",        "arcp",     "afn",           "reassoc",      "exact",       "nusw",
        "inbounds", "nofpexcept", "nomerge",  "unpredictable", "noconvergent", "frame-setup", "frame-destroy"};
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (word.size < sizeof *flags && flags[i][0] == word.data[0] && slice_equal(word, slice_of(flags[i])))
            return true;
    return false;
}

static COLD _Noreturn void fail_unknown_opcode(const reader *r, slice word) {
    if (!word.size)
        read_fail(r, word.data, "expected an opcode");
    if (slice_starts(word, "G_"))
        diag_fail(r->diag, word,
                  "'%.*s' is a generic opcode, so the MIR is from too early a pass; make it with: " MIR_HOW_TO_MAKE,
                  DIAG_ARG(word));
    suggestion near = {.wanted = word};
    if (!slice_starts(word, "anonymous_")) // one number is as near as another
        mir_offer_names(r->tables, &r->tables->opcode_names, &near);
    diag_error(r->diag, word, "unknown opcode '%.*s'%s", DIAG_ARG(word), suggest_text(&near, ""));
    diag_note(r->diag, DIAG_NOWHERE,
              "mclower reads the MIR of LLVM 22, and other versions name some opcodes differently; "
              "--list-opcodes=PATTERN lists them");
    diag_abandon(r->diag);
}

static inline slice word_at(const char *p) {
    return slice_between(p, ascii_skip(p, ASCII_NAME));
}

static inline mir_operand *push_operand(reader *r) {
    vector_reserve(r->arena, &r->operands, (size_t)r->operands.count + 1);
    return &r->operands.items[r->operands.count++];
}

// Gives what follows the '='.
static const char *read_results(reader *r, const char *p) {
    for (;; p = read_skip_blanks(p + 1)) {
        mir_operand *result = push_operand(r);
        const char *start = p;
        p = read_skip_blanks(read_operand(r, p, result));
        if (UNLIKELY(result->kind != MIR_OPERAND_VIRTUAL && result->kind != MIR_OPERAND_PHYSICAL))
            read_fail(r, start, "a result is a register");
        result->flags = MIR_OPERAND_IS_DEF;
        if (*p == '=')
            return read_skip_blanks(p + 1);
        if (UNLIKELY(*p != ','))
            read_fail(r, p, "expected '=' after the results");
    }
}

static const char *read_opcode(const reader *r, slice word, unsigned *opcode) {
    for (;; word = word_at(read_skip_blanks(slice_end(word)))) {
        int found = mir_find_name(r->tables, &r->tables->opcode_names, word);
        if (LIKELY(found != MIR_NOT_FOUND)) {
            *opcode = (unsigned)found;
            return slice_end(word);
        }
        if (!is_instruction_flag(word))
            fail_unknown_opcode(r, word);
    }
}

// Takes "debug-location !7" or the like if that is at `p`, and otherwise gives NULL.
static const char *read_annotation(reader *r, const char *p, uint32_t *location) {
    slice word = word_at(p);
    const char *value = read_skip_blanks(slice_end(word));
    if (slice_is(word, "debug-location")) {
        slice rest = slice_between(value, scan_newline(value, r->end) + 1);
        const mir_node *node = mir_ir_read_location(r->function->module, &rest, r->arena, r->diag);
        vector_push(r->arena, &r->function->locations, node);
        *location = r->function->locations.count;
        return rest.data;
    }
    if (slice_is(word, "debug-instr-number") || slice_is(word, "pcsections") || slice_is(word, "mmra") ||
        slice_is(word, "heap-alloc-marker"))
        return read_operand(r, value, &(mir_operand){0});
    return NULL;
}

// What follows "::" describes memory for the optimiser, and is not read.
static inline bool at_operands_end(const char *p) {
    return at_line_end(p) || (p[0] == ':' && p[1] == ':');
}

static const char *read_sources(reader *r, const char *p, bool is_variadic, uint32_t *location) {
    if (at_operands_end(p))
        return p;
    for (;; p = skip_space(r, p + 1)) {
        const char *end = *p >= 'a' && *p != 'k' ? read_annotation(r, p, location) : NULL; // most words are "killed"
        if (!end) {
            mir_operand *operand = push_operand(r);
            end = read_operand(r, p, operand);
            if (UNLIKELY(operand->flags & READ_IS_IMPLICIT)) {
                operand->flags ^= READ_IS_IMPLICIT;
                r->operands.count -= !is_variadic;
            }
        }
        p = *end == ',' ? end : skip_space(r, end);
        if (*p != ',')
            break;
    }
    if (UNLIKELY(!at_operands_end(p)))
        read_fail(r, p, "expected ',' before the next operand, or the end of the line");
    return p;
}

static const char *read_instruction(reader *r, const char *p, slice word) {
    r->operands.count = 0;
    if (!word.size || *p == '$' || (*p >= 'a' && read_is_register_flag(word))) {
        if (UNLIKELY(!word.size && *p != '%'))
            read_fail(r, p, "expected an instruction, or a block's header such as 'bb.1:'");
        word = word_at(read_results(r, p));
    }
    uint32_t result_count = r->operands.count, location = 0;
    unsigned opcode;
    p = skip_space(r, read_opcode(r, word, &opcode));
    p = read_sources(r, p, r->tables->opcodes[opcode].flags & MIR_IS_VARIADIC, &location);

    mir_instr *instr = mir_create_instr(r->function, opcode, r->operands.count);
    instr->position = read_position(r, word.data);
    instr->location = location;
    instr->result_count = (uint8_t)MIN(result_count, UINT8_MAX);
    for (uint32_t i = 0; i < instr->operand_count; i++)
        instr->operands[i] = r->operands.items[i];
    mir_insert_after(r->block, r->block->last, instr);
    return p;
}

// Gives some place in the line after which nothing matters.
static inline const char *read_line(reader *r, const char *p) {
    if (at_line_end(p))
        return p;
    if (p[0] == 'b' && p[1] == 'b' && p[2] == '.')
        return read_header(r, p);
    if (UNLIKELY(!r->block)) {
        r->block = mir_create_block(r->function, 0, 0);
        read_fail(r, p, "a body starts with a block's header, such as 'bb.0:'");
    }
    slice word = word_at(p);
    if (*slice_end(word) == ':' && slice_is(word, "successors"))
        return read_successors(r, slice_end(word) + 1);
    if (*slice_end(word) == ':' && slice_is(word, "liveins"))
        return p;
    return read_instruction(r, p, word);
}

static void read_lines(reader *r) {
    while (r->line != r->end) {
        const char *p = read_line(r, r->line = read_skip_blanks(r->line));
        r->line = (*p == '\n' ? p : scan_newline(p, r->end)) + 1;
    }
}

static void read_lines_past_errors(reader *r) {
    jmp_buf recover, *outer = r->diag->recover;
    r->diag->recover = &recover;
    if (setjmp(recover)) {
        r->function->is_damaged = true;
        r->line = diag_is_full(r->diag) ? r->end : scan_newline(r->line, r->end) + 1;
    }
    read_lines(r);
    r->diag->recover = outer;
}

static void check_mentions(const reader *r) {
    mir_function *function = r->function;
    uint32_t errors = r->diag->errors;
    vector_for_each (block, &r->mentioned_blocks)
        if (!(*block)->is_placed)
            mir_error(function, (*block)->position, "the function has no block 'bb.%u'", (*block)->number);
    vector_for_each (reg, &function->registers)
        if (reg->class_index == MIR_NO_CLASS && !function->is_damaged) {
            slice name = mir_token_at(function->module, reg->position);
            diag_error(r->diag, name,
                       "'%.*s' has no class: no instruction defines it with one, as in '%.*s:b32 = ...', and "
                       "'registers:' doesn't list it",
                       DIAG_ARG(name), DIAG_ARG(name));
        }
    function->is_damaged |= r->diag->errors != errors;
}

void read_body(reader *r, slice body) {
    if (body.size) {
        r->line = body.data;
        r->end = slice_end(body);
        read_lines_past_errors(r);
    }
    if (!r->block)
        diag_fail(r->diag, mir_token_at(r->function->module, r->function->position),
                  "this function has no blocks; if the MIR is from before instruction selection, make it "
                  "with: " MIR_HOW_TO_MAKE);
    check_mentions(r);
}
