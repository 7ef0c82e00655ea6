// The tables of select/patterns.h, for a description that has patterns.
#include <limits.h>

#include "tablegen/print.h"
#include "tablegen/tables/generator.h"

enum { NOT_GIVEN = -1 };

// The patterns of one operation on one type, or of one intrinsic.
typedef struct group {
    tg_records patterns;
    uint32_t first;
} group;

typedef struct writer {
    tg_generator *g;
    map operations, intrinsics; // to groups; an operation's key is its designator in C
    tg_rows patterns;
    tg_table steps;
} writer;

static slice name_at(const tg_value *dag, uint32_t index) {
    return dag->names[index]->kind == TG_STRING ? dag->names[index]->text : SLICE("");
}

// The place of the item with that name, from 0; or NOT_GIVEN.
static int place_in(const tg_value *dag, slice name) {
    for (uint32_t i = 1; name.size && i < dag->count; i++)
        if (slice_equal(name_at(dag, i), name))
            return (int)i - 1;
    return NOT_GIVEN;
}

static void add_fixed_step(tg_generator *g, tg_rows *steps, const tg_record *pattern, const tg_value *value) {
    if (value->kind == TG_INT)
        tg_add_row(g, steps, "{SELECT_NUMBER, 0, 0, %d}", (int32_t)value->integer);
    else if (tg_has_class(g, value, "Computed"))
        tg_add_row(g, steps, "{%.*s, 0, %d, %d}", SLICE_ARG(tg_get_string(g, value->record, "Enumerator")),
                   (int16_t)tg_get_int(g, value->record, "Otherwise"), (int32_t)tg_get_int(g, value->record, "Value"));
    else
        tg_reject(g, pattern, "Fixed holds %s, which is neither an integer nor Computed",
                  tg_show_value(g->context, value));
}

static void check_names(tg_generator *g, const tg_record *pattern, const tg_value *given, const tg_value *sources) {
    for (uint32_t i = 1; i < given->count; i++)
        if (name_at(given, i).size && place_in(sources, name_at(given, i)) == NOT_GIVEN)
            tg_reject(g, pattern, "its instruction has no source '$%.*s'", DIAG_ARG(name_at(given, i)));
}

// Gives the number of arguments.
static uint32_t add_steps(tg_generator *g, tg_rows *steps, const tg_record *pattern, const tg_record *instruction) {
    const tg_value *sources = tg_get(g, instruction, "Sources", TG_DAG);
    const tg_value *arguments = tg_get(g, pattern, "Arguments", TG_DAG), *fixed = tg_get(g, pattern, "Fixed", TG_DAG);
    check_names(g, pattern, arguments, sources);
    check_names(g, pattern, fixed, sources);
    uint32_t count = arguments->count - 1;
    for (uint32_t i = 0; i < count; i++)
        if (arguments->items[i + 1]->kind == TG_INT && !name_at(arguments, i + 1).size)
            tg_add_row(g, steps, "{SELECT_TEST, %u, 0, %d}", i, (int32_t)arguments->items[i + 1]->integer);
    for (uint32_t i = 1; i < sources->count; i++) {
        const tg_record *operand = sources->items[i]->record;
        int fixed_place = place_in(fixed, name_at(sources, i)), place = place_in(arguments, name_at(sources, i));
        if (fixed_place != NOT_GIVEN)
            add_fixed_step(g, steps, pattern, fixed->items[fixed_place + 1]);
        else if (place == NOT_GIVEN && tg_has_field(g, operand, "Default"))
            add_fixed_step(g, steps, pattern, tg_get(g, operand, "Default", TG_RECORD));
        else if (place == NOT_GIVEN && arguments->count > 1)
            tg_reject(g, pattern, "nothing gives the source '$%.*s'", DIAG_ARG(name_at(sources, i)));
        else
            tg_add_row(g, steps, "{%s, %u, 0, 0}",
                       tg_get_list(g, operand, "Parts", TG_RECORD)->count ? "SELECT_ADDRESS" : "SELECT_ARGUMENT",
                       place == NOT_GIVEN ? count++ : (uint32_t)place);
    }
    return count;
}

static unsigned mask_of_spaces(tg_generator *g, const tg_record *pattern, const char *field) {
    const tg_value *spaces = tg_get_list(g, pattern, field, TG_INT);
    unsigned mask = 0;
    for (uint32_t i = 0; i < spaces->count; i++)
        mask |= 1u << tg_fit(g, pattern, (uint64_t)spaces->items[i]->integer, CHAR_BIT - 1, "address spaces");
    return mask;
}

static void add_pattern(writer *w, const tg_record *pattern, bool is_last) {
    tg_generator *g = w->g;
    const tg_record *instruction = tg_get(g, pattern, "Instruction", TG_RECORD)->record;
    tg_rows steps = {0};
    uint32_t argument_count = tg_fit(g, pattern, add_steps(g, &steps, pattern, instruction), UINT8_MAX, "arguments");
    const tg_value *facts = tg_get_list(g, pattern, "Needs", TG_RECORD);
    const char *needs = "0";
    for (uint32_t i = 0; i < facts->count; i++)
        needs = tg_c_flag(g, needs, true,
                          arena_copy(g->arena, tg_get_string(g, facts->items[i]->record, "Enumerator")).data);
    uint32_t first_step = tg_share_rows(g, &w->steps, steps);
    tg_add_row(g, &w->patterns, "{%s, %u, %u, %u, %u, %.*s, %.*s, %u, %u, %u, %u, %d, %d, %d}", needs, first_step,
               g->memos[instruction->index].index, tg_fit(g, pattern, steps.count, UINT8_MAX, "steps"), argument_count,
               SLICE_ARG(tg_get_enumerator(g, pattern, "Result")), SLICE_ARG(tg_get_enumerator(g, pattern, "First")),
               (uint8_t)tg_get_int(g, pattern, "Space"), (uint16_t)tg_get_int(g, pattern, "Limit"),
               mask_of_spaces(g, pattern, "TrueIn"), mask_of_spaces(g, pattern, "FalseIn"),
               tg_get_int(g, pattern, "TakesRegisters") != 0, tg_get_int(g, pattern, "HasEffects") != 0, is_last);
}

static void add_to_group(writer *w, tg_record *pattern) {
    tg_generator *g = w->g;
    bool is_operation = tg_has_field(g, pattern, "Op");
    slice key = !is_operation ? tg_get_string(g, pattern, "Name")
                              : arena_printf(g->arena, "[IR_%.*s][%.*s]", SLICE_ARG(tg_get_string(g, pattern, "Op")),
                                             SLICE_ARG(tg_get_enumerator(g, pattern, "First")));
    group **own = (group **)map_slot(is_operation ? &w->operations : &w->intrinsics, g->arena, key);
    if (!*own)
        *own = arena_new(g->arena, group);
    vector_push(g->arena, &(*own)->patterns, pattern);
}

static void add_groups(writer *w, const map *groups) {
    for (const map_entry *entry = map_first(groups); entry; entry = map_next(entry)) {
        group *own = map_value(entry);
        own->first = tg_fit(w->g, own->patterns.items[0], w->patterns.count, UINT16_MAX, "patterns");
        for (uint32_t i = 0; i < own->patterns.count; i++)
            add_pattern(w, own->patterns.items[i], i + 1 == own->patterns.count);
    }
}

static const char *write_names(writer *w, buffer *out) {
    tg_names names = {0};
    for (const map_entry *entry = map_first(&w->intrinsics); entry; entry = map_next(entry)) {
        const group *own = map_value(entry);
        tg_add_name(w->g, &names, own->patterns.items[0], map_key(entry), SLICE(""), own->first);
    }
    return tg_write_name_table(w->g, out, "intrinsic", &names);
}

void tg_write_patterns(tg_generator *g, buffer *out) {
    writer w = {.g = g};
    tg_records patterns = tg_records_of(g, "Pattern");
    if (!patterns.count)
        return;
    vector_for_each (pattern, &patterns)
        add_to_group(&w, *pattern);
    tg_add_row(g, &w.patterns, "{0}");
    add_groups(&w, &w.operations);
    add_groups(&w, &w.intrinsics);
    tg_write_array(out, "static const select_pattern", "patterns", w.patterns);
    tg_write_array(out, "static const select_step", "pattern_steps", w.steps.rows);
    buffer_literal(out, "\nstatic const uint16_t by_operation[IR_OP_COUNT][IR_SIMPLE_COUNT] = {\n");
    for (const map_entry *entry = map_first(&w.operations); entry; entry = map_next(entry))
        buffer_printf(out, "    %.*s = %u,\n", SLICE_ARG(map_key(entry)), ((const group *)map_value(entry))->first);
    buffer_literal(out, "};\n");
    const char *by_name = write_names(&w, out);
    buffer_printf(out, "\nconst select_patterns %s_patterns = {patterns, pattern_steps, by_operation, %s};\n",
                  g->prefix, by_name);
}
