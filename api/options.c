// Options by name, symbols for assembly, and the way to included files. What only a target can judge is kept as text,
// and checked when the target is known.
#include "api/context.h"

#include "support/text/suggest.h"

#define refuse(context, ...) diag_error(&(context)->diag, DIAG_NOWHERE, __VA_ARGS__)

// Each setter takes a value whose `data` is NULL for the default, and leaves the option as it was after an error.

static void set_target(mcl_context *context, slice value) {
    const driver *found = api_driver_named(value);
    if (value.data && !found)
        refuse(context, "there is no target '%.*s'; this build has: %s", DIAG_ARG(value), mcl_targets());
    else
        context->settings.target = found;
}

static slice keep_name(char room[static API_NAME_SIZE], slice value) {
    room[value.size] = '\0';
    return (slice){value.size ? memcpy(room, value.data, value.size) : room, value.size};
}

static void set_triple(mcl_context *context, slice value) {
    api_settings *s = &context->settings;
    if (value.size && (value.size >= API_NAME_SIZE || !api_driver_of_triple(value)))
        refuse(context, "no target has the triple '%.*s'; try '%s'", DIAG_ARG(value),
               (s->target ? s->target : api_drivers[0])->default_triple);
    else
        s->options.triple = keep_name(s->triple, value);
}

static void set_cpu(mcl_context *context, slice value) {
    api_settings *s = &context->settings;
    if (value.size && (value.size >= API_NAME_SIZE || !api_driver_of_cpu(value)))
        api_refuse_cpu(context, s->target, value);
    else
        s->options.cpu = keep_name(s->cpu, value);
}

static slice keep_text(buffer *room, slice value) {
    room->size = 0;
    if (value.size) {
        buffer_reserve(room, value.size + 1)[value.size] = '\0';
        buffer_write(room, value);
    }
    return buffer_slice(room);
}

static void set_features(mcl_context *context, slice value) {
    context->settings.options.features = keep_text(&context->settings.features, value);
}

static void set_input(mcl_context *context, slice value) {
    static const char names[DRIVER_INPUT_COUNT][8] = {"mir", "asm", "elf", "spirv", "ir"};
    driver_input kind = 0;
    while (kind < DRIVER_INPUT_COUNT && !slice_equal(value, slice_of(names[kind])))
        kind++;
    if (value.data && kind == DRIVER_INPUT_COUNT)
        refuse(context, "the kind of input is 'ir', 'mir', 'asm', 'elf' or 'spirv', not '%.*s'", DIAG_ARG(value));
    else
        context->settings.input = kind;
}

static bool is_truth_value(mcl_context *context, slice value) {
    if (value.data && !slice_is(value, "true") && !slice_is(value, "false"))
        refuse(context, "expected 'true' or 'false', not '%.*s'", DIAG_ARG(value));
    return !context->diag.errors;
}

static void set_truth(mcl_context *context, slice value, bool *setting) {
    if (is_truth_value(context, value))
        *setting = slice_is(value, "true");
}

static void set_unchecked(mcl_context *context, slice value) {
    if (is_truth_value(context, value))
        context->settings.options.is_checked = !slice_is(value, "true");
}

static void set_line_map(mcl_context *context, slice value) {
    set_truth(context, value, &context->settings.options.wants_origins);
}

static void set_statistics(mcl_context *context, slice value) {
    set_truth(context, value, &context->settings.options.wants_statistics);
}

static void set_source_lines(mcl_context *context, slice value) {
    set_truth(context, value, &context->settings.options.wants_lines);
}

static void set_show_encoding(mcl_context *context, slice value) {
    set_truth(context, value, &context->settings.options.shows_encoding);
}

static void set_entry(mcl_context *context, slice value) {
    uint64_t number = 0;
    if (value.data && (!number_parse(value, 10, &number) || number == 0 || number > UINT32_MAX))
        refuse(context, "an entry's number is 1 or more, not '%.*s'", DIAG_ARG(value));
    else
        context->settings.options.entry = (uint32_t)number;
}

static bool parse_build_id(slice digits, driver_build_id *id) {
    *id = (driver_build_id){.is_given = true};
    for (uint64_t byte; digits.size >= 2 && id->size < sizeof id->bytes; digits = slice_drop(digits, 2)) {
        if (!number_parse((slice){digits.data, 2}, 16, &byte))
            return false;
        id->bytes[id->size++] = (char)byte;
    }
    return id->size && !digits.size;
}

static void set_build_id(mcl_context *context, slice value) {
    static const struct {
        char name[8];
        uint8_t size;
    } kinds[] = {{"none", 0}, {"fast", 8}, {"md5", 16}, {"uuid", 16}, {"sha1", 20}, {"tree", 20}};
    driver_build_id given, *id = &context->settings.options.build_id;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (!value.data || slice_equal(value, slice_of(kinds[i].name))) {
            *id = (driver_build_id){.size = kinds[i].size};
            return;
        }
    }
    if (slice_starts(value, "0x") && parse_build_id(slice_drop(value, 2), &given))
        *id = given;
    else
        refuse(context, "a build ID is none, fast, md5, sha1, or 0x and 1 to %zu bytes, not '%.*s'", sizeof id->bytes,
               DIAG_ARG(value));
}

static void set_threads(mcl_context *context, slice value) {
    uint64_t count = 1;
    if (value.data && (!number_parse(value, 10, &count) || count == 0))
        refuse(context, "the number of threads is 1 or more, not '%.*s'", DIAG_ARG(value));
    else
        context->settings.options.threads = (uint32_t)MIN(count, INT32_MAX);
}

static void set_error_limit(mcl_context *context, slice value) {
    uint64_t count = API_ERROR_LIMIT;
    if (value.data && !number_parse(value, 10, &count))
        refuse(context, "the error limit is a number, or 0 for none, not '%.*s'", DIAG_ARG(value));
    else
        context->settings.error_limit = (uint32_t)MIN(count, INT32_MAX);
}

static void set_warnings(mcl_context *context, slice value) {
    if (!value.data || slice_is(value, "show"))
        context->settings.warnings = DIAG_SHOW_WARNINGS;
    else if (slice_is(value, "ignore"))
        context->settings.warnings = DIAG_IGNORE_WARNINGS;
    else if (slice_is(value, "error"))
        context->settings.warnings = DIAG_FAIL_ON_WARNINGS;
    else
        refuse(context, "for warnings, choose 'show', 'ignore' or 'error', not '%.*s'", DIAG_ARG(value));
}

// Choices among words

// The value's place among words with '|' between them, the first of which is the default; `kept` after an error.
static unsigned choose(mcl_context *context, slice value, const char *words, unsigned kept) {
    slice list = slice_of(words);
    for (unsigned place = 0; list.size; place++)
        if (slice_equal(slice_split(&list, '|'), value) || !value.data)
            return place;
    refuse(context, "expected one of %s, not '%.*s'", words, DIAG_ARG(value));
    return kept;
}

static void set_hazards(mcl_context *context, slice value) {
    driver_options *options = &context->settings.options;
    options->hazards = choose(context, value, "warn|error|fix|ignore", options->hazards);
}

static void set_code_object_version(mcl_context *context, slice value) {
    driver_options *options = &context->settings.options;
    options->versions_back = choose(context, value, "6|5|4", options->versions_back);
}

static void set_level(mcl_context *context, slice value) {
    bool *only_selects = &context->settings.options.selection.only_selects;
    *only_selects = choose(context, value, "2|0|1|3", *only_selects) == 1;
}

static void set_contraction(mcl_context *context, slice value) {
    driver_selection *s = &context->settings.options.selection;
    s->contraction = choose(context, value, "on|off|fast", s->contraction);
}

static void set_division(mcl_context *context, slice value) {
    driver_selection *s = &context->settings.options.selection;
    s->division = choose(context, value, "exact|2ulp|approx", s->division);
}

static void set_sqrt(mcl_context *context, slice value) {
    driver_selection *s = &context->settings.options.selection;
    s->approximates_sqrt = choose(context, value, "exact|approx", s->approximates_sqrt);
}

static void set_log2(mcl_context *context, slice value) {
    driver_selection *s = &context->settings.options.selection;
    s->approximates_log2 = choose(context, value, "exact|approx", s->approximates_log2);
}

static void set_flushing(mcl_context *context, slice value) {
    set_truth(context, value, &context->settings.options.selection.flushes);
}

static void set_short_pointers(mcl_context *context, slice value) {
    set_truth(context, value, &context->settings.options.selection.has_short_pointers);
}

static void set_cuda_atomics(mcl_context *context, slice value) {
    set_truth(context, value, &context->settings.options.selection.relaxes_atomics);
}

static void set_reflections(mcl_context *context, slice value) {
    for (slice list = value; list.size;) {
        slice digits = slice_split(&list, ',');
        uint64_t number;
        if (!slice_split(&digits, '=').size || !number_parse(digits, 10, &number)) {
            refuse(context, "expected names with numbers, as in '__CUDA_FTZ=1,OTHER=2', not '%.*s'", DIAG_ARG(value));
            return;
        }
    }
    context->settings.options.selection.reflections = keep_text(&context->settings.reflections, value);
}

static const struct {
    char name[24];
    void (*set)(mcl_context *context, slice value);
} options[] = {
    {"target", set_target},
    {"triple", set_triple},
    {"cpu", set_cpu},
    {"features", set_features},
    {"input", set_input},
    {"unchecked", set_unchecked},
    {"line-map", set_line_map},
    {"statistics", set_statistics},
    {"threads", set_threads},
    {"error-limit", set_error_limit},
    {"warnings", set_warnings},
    {"code-object-version", set_code_object_version},
    {"hazards", set_hazards},
    {"source-lines", set_source_lines},
    {"show-encoding", set_show_encoding},
    {"entry", set_entry},
    {"build-id", set_build_id},
    {"optimise", set_level},
    {"fp-contract", set_contraction},
    {"f32-division", set_division},
    {"f32-sqrt", set_sqrt},
    {"f32-log2", set_log2},
    {"f32-flush", set_flushing},
    {"short-pointers", set_short_pointers},
    {"reflect", set_reflections},
    {"cuda-atomics", set_cuda_atomics},
};

typedef struct change {
    const char *name, *text;
    int64_t number;
} change;

static void set_by_name(mcl_context *context, void *argument) {
    const change *c = argument;
    suggestion near = {.wanted = slice_of(c->name ? c->name : "")};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (slice_equal(near.wanted, slice_of(options[i].name))) {
            options[i].set(context, c->text ? slice_of(c->text) : (slice){NULL, 0});
            return;
        }
    }
    for (size_t i = 0; i < COUNT_OF(options); i++)
        suggest_offer(&near, slice_of(options[i].name));
    refuse(context, "there is no option '%.*s'%s", DIAG_ARG(near.wanted), suggest_text(&near, ""));
}

// A module that is being built is none the worse for a change, whether that works or not.
static mcl_status apply(mcl_context *context, void (*make)(mcl_context *context, void *argument), change c) {
    jmp_buf *exhausted = context->heap.exhausted, *recover = context->diag.recover;
    context->log_size = context->diag.errors = 0;
    context->settings.checked = context->settings.implied = NULL;
    mcl_status status = api_run(context, make, &c);
    context->diag.errors = 0;
    context->heap.exhausted = exhausted;
    context->diag.recover = recover;
    return status == MCL_BAD_INPUT ? MCL_BAD_USAGE : status;
}

mcl_status mcl_set_option(mcl_context *context, const char *name, const char *value) {
    return apply(context, set_by_name, (change){name, value, 0});
}

static bool is_symbol_name(slice name) {
    return name.size && !ascii_is_digit(name.data[0]) && slice_is_all(name, ASCII_WORD | ASCII_DOT | ASCII_DOLLAR);
}

static void define_symbol(mcl_context *context, void *argument) {
    const change *c = argument;
    api_settings *s = &context->settings;
    if (!c->name) {
        arena_reset(&s->symbol_arena);
        memset(&s->symbols, 0, sizeof s->symbols);
    } else if (!is_symbol_name(slice_of(c->name))) {
        refuse(context, "'%.*s' is not a symbol's name", DIAG_ARG(slice_of(c->name)));
    } else {
        uint32_t i = 0;
        while (i < s->symbols.count && !slice_equal(s->symbols.items[i].name, slice_of(c->name)))
            i++;
        if (i == s->symbols.count) {
            driver_symbol symbol = {arena_copy(&s->symbol_arena, slice_of(c->name)), 0};
            vector_push(&s->symbol_arena, &s->symbols, symbol);
        }
        s->symbols.items[i].value = c->number;
    }
    s->options.symbols = s->symbols.items;
    s->options.symbol_count = s->symbols.count;
}

mcl_status mcl_define_symbol(mcl_context *context, const char *name, int64_t value) {
    return apply(context, define_symbol, (change){name, NULL, value});
}

void mcl_set_include_handler(mcl_context *context, mcl_include_handler *handler, void *user) {
    context->settings.include = handler;
    context->settings.include_user = user;
}
