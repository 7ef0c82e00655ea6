// The text between a pair of directives, for another reader.
#include "mc/asm/state.h"

enum { COST_OF_A_SOURCE = 16 << 10 }; // each makes the search for any place longer

// An expansion is copied, and becomes a source with the original's name. Empty lines before it keep the line numbers.
static slice copy_as_source(mc_assembler *as, slice block) {
    slice place = mc_place(&as->parser, (slice){block.data, 0});
    diag_source *original = diag_source_of(as->diag, place.data);
    uint32_t line = 1, column;
    if (original)
        diag_locate(original, place.data, &line, &column);
    mc_charge(as, as->directive, line + block.size + COST_OF_A_SOURCE);

    char *text = arena_alloc(as->job->arena, line + block.size), *start = text + line - 1;
    memset(text, '\n', line - 1);
    memcpy(start, block.data, block.size);
    diag_source *source = arena_new(as->job->arena, diag_source);
    *source = (diag_source){.name = original ? original->name : as->job->name};
    source->text = slice_between(text, start + block.size);
    diag_add_source(as->diag, source);
    return (slice){start, block.size};
}

slice mc_take_block(mc_parser *parser, slice opening, const char *end) {
    mc_assembler *as = mc_assembler_of(parser);
    mc_expect_end(parser);
    const char *limit = slice_end(as->frame->text), *start = mc_end_of_statement(as, parser->p) + 1;
    for (const char *line = start; line < limit; line = mc_end_of_line(as, line) + 1) {
        const char *word = ascii_skip(line, ASCII_BLANK);
        if (*word != '.' || !mc_is_spelled(slice_between(word, mc_end_of_name(as, word)), end))
            continue;
        parser->p = mc_end_of_name(as, word);
        slice block = slice_between(start, line);
        return as->frame->kind == MC_FRAME_FILE ? block : copy_as_source(as, block);
    }
    parser->p = limit - 1;
    mc_fail(parser, opening, "'%.*s' has no '%s'", DIAG_ARG(opening), end);
}
