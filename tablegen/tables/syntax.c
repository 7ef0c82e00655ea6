// Compiles an instruction's syntax to a head and steps. The text after the last operand goes in the closing step.
#include "support/text/suggest.h"
#include "tablegen/tables/generator.h"

typedef struct step {
    slice format;
    uint32_t operand, field;
    size_t text_start; // in the compiler's text; it runs to the next step's start
} step;

typedef struct compiler {
    tg_generator *generator;
    const tg_instruction *instruction;
    VECTOR(char) text; // all that prints as it stands
    VECTOR(step) steps;
    size_t choice_size; // the most that the fields can add to the text
} compiler;

static void add_step(compiler *k, slice format, uint32_t operand, uint32_t field) {
    vector_push(k->generator->arena, &k->steps, (step){format, operand, field, k->text.count});
}

static void add_field_step(compiler *k, const tg_named_operand *operand, const tg_value *field) {
    tg_generator *g = k->generator;
    add_step(k, SLICE("MC_FORMAT_FIELD"), operand->place, tg_printed_field(g, field->record));
    const tg_value *choices = tg_get_list(g, field->record, "Choices", TG_RECORD);
    size_t longest = 0;
    for (uint32_t i = 0; i < choices->count; i++)
        longest = MAX(longest, tg_get_string(g, choices->items[i]->record, "Text").size);
    k->choice_size += longest;
}

// A mode that has been given a format of its own is left to that.
static void add_whole_operand(compiler *k, const tg_named_operand *operand) {
    tg_generator *g = k->generator;
    slice format = tg_get_enumerator(g, operand->type, "Format");
    const tg_value *fields = tg_get_list(g, operand->type, "Fields", TG_RECORD);
    bool is_plain = slice_is(format, "MC_FORMAT_PLAIN");
    if (is_plain && tg_get(g, operand->type, "Parts", TG_LIST)->count > 1)
        tg_reject(g, k->instruction->record, "'$%.*s' has parts, but no Format that prints them",
                  DIAG_ARG(operand->name));
    if (!is_plain || fields->count == 0) {
        add_step(k, format, operand->place, 0);
        return;
    }
    for (uint32_t i = 0; i < fields->count; i++)
        add_field_step(k, operand, fields->items[i]);
}

static void add_named_field(compiler *k, const tg_named_operand *operand, slice name) {
    tg_generator *g = k->generator;
    const tg_value *fields = tg_get_list(g, operand->type, "Fields", TG_RECORD);
    suggestion nearest = {.wanted = name};
    for (uint32_t i = 0; i < fields->count; i++) {
        if (slice_equal(name, tg_get_string(g, fields->items[i]->record, "Name"))) {
            add_field_step(k, operand, fields->items[i]);
            return;
        }
    }
    for (uint32_t i = 0; i < fields->count; i++)
        suggest_offer(&nearest, tg_get_string(g, fields->items[i]->record, "Name"));
    tg_reject(g, k->instruction->record, "the syntax mentions the field '%.*s', which '$%.*s' doesn't have%s",
              DIAG_ARG(name), DIAG_ARG(operand->name), suggest_text(&nearest, ""));
}

// Compiles `x`, `{x}` or `{x:f}` at the start of `rest`, and returns what follows.
static slice compile_placeholder(compiler *k, slice rest) {
    tg_generator *g = k->generator;
    slice inside = {rest.data, 0};
    const char *end;
    if (slice_starts(rest, "{")) {
        const char *closing = slice_find(rest, SLICE("}"));
        if (!closing)
            tg_reject(g, k->instruction->record, "the syntax has a '${' with no '}'");
        inside = slice_between(rest.data + 1, closing);
        end = closing + 1;
    } else {
        while (inside.size < rest.size && ascii_is(rest.data[inside.size], ASCII_WORD))
            inside.size++;
        end = slice_end(inside);
    }

    bool names_field = slice_find(inside, SLICE(":"));
    const tg_named_operand *operand = tg_find_operand(g, k->instruction, slice_split(&inside, ':'), "the syntax");
    if (names_field)
        add_named_field(k, operand, inside);
    else
        add_whole_operand(k, operand);
    return slice_between(end, slice_end(rest));
}

static void compile(compiler *k, slice syntax) {
    arena *a = k->generator->arena;
    vector_push(a, &k->text, '\t');
    while (syntax.size > 0) {
        if (syntax.data[0] == '$' && !slice_starts(syntax, "$$")) {
            syntax = compile_placeholder(k, slice_drop(syntax, 1));
        } else {
            vector_push(a, &k->text, syntax.data[0]);
            syntax = slice_drop(syntax, syntax.data[0] == '$' ? 2 : 1);
        }
    }
}

static slice text_between(const compiler *k, size_t start, size_t end) {
    tg_fit(k->generator, k->instruction->record, end - start, UINT16_MAX, "characters in a row in the syntax");
    return start == end ? SLICE("") : (slice){k->text.items + start, end - start};
}

void tg_add_syntax(tg_generator *g, const tg_instruction *instruction) {
    compiler k = {.generator = g, .instruction = instruction};
    slice syntax = tg_get_string(g, instruction->record, "Syntax");
    if (syntax.size > 0)
        compile(&k, syntax);
    size_t last_text = k.steps.count ? vector_last(&k.steps).text_start : k.text.count;
    vector_push(g->arena, &k.steps, (step){.format = SLICE("MC_FORMAT_END"), .text_start = last_text});
    if (syntax.size > 0)
        vector_push(g->arena, &k.text, '\n');

    tg_rows rows = {0};
    vector_for_each (s, &k.steps) {
        slice text = text_between(&k, s->text_start, s == &vector_last(&k.steps) ? k.text.count : s[1].text_start);
        tg_add_row(g, &rows, "{.text_offset = %u, .text_size = %zu, .operand = %u, .field = %u, .format = %.*s}",
                   tg_share_string(g, &g->text, text), text.size, s->operand, s->field, SLICE_ARG(s->format));
    }
    slice head = text_between(&k, 0, k.steps.items[0].text_start);
    tg_add_row(g, &g->tables[TG_MC_SYNTAXES].rows,
               "{.head_offset = %u, .first_step = %u, .head_size = %zu, .step_count = %u, .text_size = %zu}",
               tg_share_string(g, &g->text, head), tg_share_rows(g, &g->tables[TG_MC_STEPS], rows), head.size,
               tg_fit(g, instruction->record, k.steps.count, UINT16_MAX, "operands in the syntax"),
               k.text.count + k.choice_size);
}
