// The loop over statements: labels, assignments, macros, directives and instructions, and going on after an error.
#include "mc/asm/state.h"
#include "support/table/hash.h"
#include "support/text/suggest.h"

enum { TEXT_FOR_A_BYTE = 6 }; // of code; a compiler's assembly has a little more

static const mc_directive **slot_for(mc_assembler *as, slice name) {
    for (uint32_t i = hash_slice(name);; i++) {
        const mc_directive **slot = &as->directives[i % MC_DIRECTIVE_SLOTS];
        if (!*slot || (!(*slot)->name[name.size] && scan_equal((*slot)->name, name.data, name.size)))
            return slot;
    }
}

static void add_directives(mc_assembler *as, const mc_directive *list) {
    for (; list->name[0]; list++)
        *slot_for(as, slice_of(list->name)) = list;
}

static const mc_directive *find_directive(mc_assembler *as, slice name) {
    char lower[sizeof as->directives[0]->name];
    if (name.size >= sizeof lower)
        return NULL;
    const mc_directive *directive = *slot_for(as, name);
    if (directive)
        return directive;
    mc_lower_name(name, lower, sizeof lower);
    return *slot_for(as, (slice){lower, name.size});
}

mc_assembler *mc_new_assembler(driver_job *job, mc_object *object, const mc_asm_target *target, void *target_state,
                               mc_layout *layout) {
    mc_assembler *as = arena_new(object->arena, mc_assembler);
    as->parser = (mc_parser){.object = object, .section = object->sections.items[0], .target_state = target_state};
    as->target = target;
    as->job = job;
    as->arena = object->arena;
    as->diag = object->diag;
    as->may_look_ahead = layout;
    as->layout = layout ? layout : arena_new(job->arena, mc_layout);
    add_directives(as, mc_data_directives);
    add_directives(as, mc_symbol_directives);
    add_directives(as, mc_section_directives);
    add_directives(as, mc_condition_directives);
    add_directives(as, mc_macro_directives);
    add_directives(as, mc_file_directives);
    add_directives(as, mc_line_directives);
    return as;
}

mc_parser *mc_parser_of(mc_assembler *assembler) {
    return &assembler->parser;
}

static COLD _Noreturn void fail_unknown_directive(mc_assembler *as, slice name) {
    suggestion near = {.wanted = name};
    for (size_t i = 0; i < MC_DIRECTIVE_SLOTS; i++)
        if (as->directives[i])
            suggest_offer(&near, slice_of(as->directives[i]->name));
    for (const map_entry *entry = map_first(&as->macros); entry; entry = map_next(entry))
        if (map_value(entry))
            suggest_offer(&near, map_key(entry));
    mc_fail(&as->parser, name, "unknown directive '%.*s'%s", DIAG_ARG(name), suggest_text(&near, ""));
}

static void run_directive(mc_assembler *as, slice name) {
    const mc_directive *directive = find_directive(as, slice_starts(name, ".cfi_") ? SLICE(".cfi_") : name);
    if (directive)
        directive->run(as, directive->detail);
    else if (!as->target->directive(&as->parser, name))
        fail_unknown_directive(as, name);
}

static ALWAYS_INLINE void end_line(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    if (*parser->p != '\n') {
        mc_expect_end(parser);
        parser->p = mc_end_of_line(as, parser->p);
    }
    parser->p++;
}

// A macro or a directive may have taken a block of lines, and may have readied a frame.
static NOINLINE void read_call(mc_assembler *as, slice name, mc_macro *macro) {
    as->directive = name;
    if (macro)
        mc_call_macro(as, macro, name);
    else
        run_directive(as, name);
    end_line(as);
    as->block_end = NULL;
    if (as->entering) {
        as->frame->resume = as->parser.p;
        as->frame = as->entering;
        as->entering = NULL;
        as->parser.is_nested = true;
        as->parser.p = as->frame->text.data;
    }
}

// A label leaves the cursor in its line, for the statement after it.
static ALWAYS_INLINE void read_named_statement(mc_assembler *as, slice name) {
    mc_parser *parser = &as->parser;
    mc_skip_blanks(parser);
    if (UNLIKELY(*parser->p == ':')) {
        parser->p++;
        mc_emit_label(parser, name, mc_symbol_for(parser, name));
        return;
    }
    if (UNLIKELY(parser->p[0] == '=') && parser->p[1] != '=') {
        parser->p++;
        mc_parse_assignment(as, name, true);
        end_line(as);
        return;
    }
    mc_macro *macro = as->macros.head ? map_get(&as->macros, name) : NULL;
    if (macro || name.data[0] == '.') {
        read_call(as, name, macro);
        return;
    }
    if (UNLIKELY(as->gives_own_lines || as->row_section))
        mc_start_row(as, name);
    as->target->instruction(parser, name);
    end_line(as);
}

static void read_other_statement(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    const char *p = parser->p;
    if (*p == '#' || mc_at_statement_end(parser)) { // a C preprocessor leaves lines with '#'
        parser->p = mc_end_of_line(as, p) + 1;
    } else if (ascii_is_digit(*p) && *ascii_skip(ascii_skip(p, ASCII_DIGIT), ASCII_BLANK) == ':') {
        parser->p = ascii_skip(p, ASCII_DIGIT);
        slice digits = mc_since(as, p);
        mc_expect(parser, ':');
        mc_define_numbered_label(as, digits);
    } else {
        mc_fail_expected(parser, "an instruction, a directive or a label");
    }
}

static NOINLINE void read_statements(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    while (!as->has_stopped) {
        if (UNLIKELY(parser->p == slice_end(as->frame->text))) {
            if (!mc_leave_frame(as))
                return;
            continue;
        }
        mc_skip_blanks(parser);
        const char *start = parser->p;
        slice name;
        if (ascii_is(*start, MC_NAME_CHARACTERS & ~ASCII_DIGIT)) {
            parser->p = mc_end_of_name(as, start + 1);
            name = mc_since(as, start);
        } else if (*start == '"') {
            name = mc_parse_name(parser, "a name");
        } else {
            read_other_statement(as);
            continue;
        }
        read_named_statement(as, name);
    }
}

static void skip_failed_statement(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    const char *from = as->block_end ? as->block_end : parser->p;
    if (from != slice_end(as->frame->text))
        parser->p = mc_end_of_statement(as, from) + 1;
    as->block_end = NULL;
    as->entering = NULL;
    as->nesting = as->argument_values.count = as->argument_exprs.count = 0;
    as->has_stopped |= diag_is_full(as->diag);
}

static void run(mc_assembler *as, mc_frame *frame) {
    as->frame = frame;
    as->parser.is_nested = frame->kind != MC_FRAME_FILE;
    as->parser.p = frame->text.data;
    jmp_buf recover, *outer = as->diag->recover;
    as->diag->recover = &recover;
    if (setjmp(recover))
        skip_failed_statement(as);
    read_statements(as);
    as->diag->recover = outer;
    as->frame = NULL;
}

void mc_assemble_input(mc_assembler *assembler) {
    const driver_options *options = &assembler->job->options;
    for (uint32_t i = 0; i < options->symbol_count; i++) {
        mc_symbol *symbol = mc_symbol_named(assembler->parser.object, options->symbols[i].name);
        mc_define_absolute(symbol, options->symbols[i].value);
        symbol->is_redefinable = true;
    }
    mc_frame *frame = mc_prepare_frame(assembler, MC_FRAME_FILE, DIAG_NOWHERE);
    frame->text = assembler->job->input;
    assembler->gives_own_lines = assembler->parser.object->files.are_assembly = options->wants_lines;
    mc_check_line_ends(assembler, frame->text);
    // Growing leaves the old bytes behind in the arena, so the first section starts with room for what is likely.
    mc_section_grow(assembler->parser.object, assembler->parser.section,
                    MIN(frame->text.size, MC_MOST_BYTES / 4) / TEXT_FOR_A_BYTE);
    run(assembler, frame);
}

void mc_assemble_piece(mc_assembler *assembler, mc_section *section, slice text, slice where) {
    mc_frame *frame = mc_prepare_frame(assembler, MC_FRAME_PIECE, DIAG_NOWHERE);
    buffer_write(frame->expansion, text);
    buffer_char(frame->expansion, '\n');
    frame->text = buffer_slice(frame->expansion);
    frame->macro.body.origin = where;
    assembler->parser.section = section;
    assembler->has_stopped = false;
    assembler->conditions.count = frame->conditions = 0;
    run(assembler, frame);
}
