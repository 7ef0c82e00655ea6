// Rows and strings, and the sharing of equal ones.
#include <inttypes.h>
#include <stdio.h>

#include "tablegen/tables/generator.h"

enum { USUAL_ROW_SIZE = 256 };
enum { LONGEST_NAME = 160, LAST_STEM_OFFSET = (1 << 24) - 1 }; // as in mir/

void tg_add_row(tg_generator *g, tg_rows *rows, const char *format, ...) {
    buffer *text = tg_begin_text(g->context);
    size_t size = USUAL_ROW_SIZE, room;
    do {
        room = size + 1;
        va_list arguments;
        va_start(arguments, format);
        size = (size_t)vsnprintf(buffer_reserve(text, room), room, format, arguments);
        va_end(arguments);
    } while (size >= room);
    text->size = size;
    vector_push(g->arena, rows, tg_keep_text(g->context));
}

uint32_t *tg_keep_number(tg_generator *g, uint32_t number) {
    uint32_t *kept = arena_new(g->arena, uint32_t);
    *kept = number;
    return kept;
}

uint32_t tg_share_rows(tg_generator *g, tg_table *table, tg_rows rows) {
    if (rows.count == 0)
        return 0;
    buffer *key = tg_begin_text(g->context);
    vector_for_each (row, &rows) {
        buffer_write(key, *row);
        buffer_char(key, '\n');
    }
    const uint32_t *earlier = map_get(&table->runs, buffer_slice(key));
    if (earlier)
        return *earlier;

    uint32_t first = table->rows.count;
    *map_slot(&table->runs, g->arena, tg_keep_text(g->context)) = tg_keep_number(g, first);
    vector_for_each (row, &rows)
        vector_push(g->arena, &table->rows, *row);
    return first;
}

uint32_t tg_share_string(tg_generator *g, tg_pool *pool, slice string) {
    const uint32_t *earlier = map_get(&pool->offsets, string);
    if (earlier)
        return *earlier;

    slice kept = arena_copy(g->arena, string);
    uint32_t offset = pool->size;
    if (__builtin_add_overflow(offset, kept.size + pool->has_terminators, &pool->size))
        diag_fail(&g->context->diag, DIAG_NOWHERE, "the description has too much text for the tables");
    *map_slot(&pool->offsets, g->arena, kept) = tg_keep_number(g, offset);
    vector_push(g->arena, &pool->strings, kept);
    return offset;
}

const char *tg_c_string(tg_generator *g, tg_pool *pool, slice string) {
    return arena_printf(g->arena, "{%u, %zu}", tg_share_string(g, pool, string), string.size).data;
}

// C has no literal for the lowest integer.
const char *tg_c_int(tg_generator *g, int64_t integer) {
    return integer == INT64_MIN ? "INT64_MIN" : arena_printf(g->arena, "%" PRId64, integer).data;
}

const char *tg_c_flag(tg_generator *g, const char *flags, bool is_set, const char *flag) {
    if (!is_set)
        return flags;
    return strcmp(flags, "0") == 0 ? flag : arena_printf(g->arena, "%s | %s", flags, flag).data;
}

static uint32_t share_suffix(tg_generator *g, slice suffix) {
    tg_rows row = {0};
    vector_push(g->arena, &row, slice_of(tg_c_string(g, &g->strings, suffix)));
    return tg_share_rows(g, &g->tables[TG_SUFFIXES], row);
}

bool tg_add_name(tg_generator *g, tg_names *names, const tg_record *giver, slice stem, slice suffix, uint32_t index) {
    if (stem.size == 0)
        tg_reject(g, giver, "a name can't be empty");
    tg_fit(g, giver, stem.size + suffix.size, LONGEST_NAME, "characters in a name");
    void **slot = map_slot(&names->places, g->arena, arena_concat(g->arena, stem, suffix));
    if (*slot)
        return false;
    *slot = tg_keep_number(g, tg_fit(g, giver, names->rows.count, UINT16_MAX - 1, "names of this kind"));
    if (!g->tables[TG_SUFFIXES].rows.count)
        share_suffix(g, SLICE(""));
    uint32_t offset = tg_fit(g, giver, tg_share_string(g, &g->strings, stem), LAST_STEM_OFFSET, "characters in all");
    uint32_t ending = tg_fit(g, giver, share_suffix(g, suffix), UINT16_MAX, "suffixes");
    tg_add_row(g, &names->rows, "{%u, %zu, %u, %u}", offset, stem.size, ending, index);
    return true;
}
