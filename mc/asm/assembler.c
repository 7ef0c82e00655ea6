// The loop over statements: labels, assignments, macros, directives and instructions, and going on after an error.
#include "mc/asm/state.h"
#include "support/table/hash.h"
#include "support/text/suggest.h"

static const mc_directive **slot_for(mc_assembler *as, slice name) {
    for (uint32_t i = hash_slice(name);; i++) {
        const mc_directive **slot = &as->directives[i % MC_DIRECTIVE_SLOTS];
        if (!*slot || (memcmp((*slot)->name, name.data, name.size) == 0 && !(*slot)->name[name.size]))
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
    for (size_t i = 0; i < name.size; i++)
        lower[i] = ascii_lower(name.data[i]);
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

static void end_statement(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    if (*parser->p != '\n') {
        mc_expect_end(parser);
        parser->p = memchr(parser->p, '\n', (size_t)(slice_end(as->frame->text) - parser->p));
    }
    parser->p++;
    as->block_end = NULL;
    if (UNLIKELY(as->entering)) {
        as->frame->resume = parser->p;
        as->frame = as->entering;
        as->entering = NULL;
        parser->p = as->frame->text.data;
    }
}

// A label leaves the cursor in its line, for the statement after it.
static void read_named_statement(mc_assembler *as, slice name) {
    mc_parser *parser = &as->parser;
    const char *name_end = parser->p;
    mc_skip_blanks(parser);
    if (UNLIKELY(*parser->p == ':')) {
        parser->p++;
        mc_emit_label(parser, name, mc_symbol_for(&as->parser, name));
        return;
    }
    as->directive = name;
    mc_macro *macro;
    if (UNLIKELY(parser->p[0] == '=') && parser->p[1] != '=') {
        parser->p++;
        mc_parse_assignment(as, name, true);
    } else if (as->macros.head && (macro = map_get(&as->macros, name))) {
        mc_call_macro(as, macro, name);
    } else if (name.data[0] == '.') {
        parser->p = name_end;
        run_directive(as, name);
    } else {
        parser->p = name_end;
        as->target->instruction(parser, name);
    }
    end_statement(as);
}

static void read_other_statement(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    const char *p = parser->p;
    if (*p == '#') { // what a C preprocessor leaves
        parser->p = memchr(p, '\n', (size_t)(slice_end(as->frame->text) - p));
        end_statement(as);
    } else if (*p == '"') {
        read_named_statement(as, mc_parse_name(parser, "a name"));
    } else if (ascii_is_digit(*p) && *ascii_skip(ascii_skip(p, ASCII_DIGIT), ASCII_BLANK) == ':') {
        parser->p = ascii_skip(p, ASCII_DIGIT);
        slice digits = mc_since(as, p);
        mc_expect(parser, ':');
        mc_define_numbered_label(as, digits);
    } else if (mc_at_statement_end(parser)) {
        end_statement(as);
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
        if (ascii_is(*start, MC_NAME_CHARACTERS & ~ASCII_DIGIT)) {
            parser->p = mc_end_of_name(start + 1);
            read_named_statement(as, mc_since(as, start));
        } else {
            read_other_statement(as);
        }
    }
}

static void skip_failed_statement(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    const char *from = as->block_end ? as->block_end : parser->p;
    if (from != slice_end(as->frame->text))
        parser->p = mc_end_of_statement(as, from) + 1;
    as->block_end = NULL;
    as->entering = NULL;
    as->nesting = as->call_arguments.count = 0;
    as->has_stopped |= diag_is_full(as->diag);
}

static void run(mc_assembler *as, mc_frame *frame) {
    as->frame = frame;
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
    mc_check_line_ends(assembler, frame->text);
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
