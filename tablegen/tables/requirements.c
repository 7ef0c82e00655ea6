// Folds requirements into one range of versions for each processor.
#include "tablegen/tables/generator.h"

// As mir_versions in the tables.
typedef struct tg_versions {
    uint8_t lowest, highest;
} tg_versions;

static const tg_versions every_version = {0, TG_LAST_VERSION};
static const tg_versions no_version = {TG_LAST_VERSION, 0};

static tg_versions hull(tg_versions a, tg_versions b) {
    return (tg_versions){MIN(a.lowest, b.lowest), MAX(a.highest, b.highest)};
}

// There is only one empty range, so that requirements that mean the same are the same.
static tg_versions intersection(tg_versions a, tg_versions b) {
    tg_versions both = {MAX(a.lowest, b.lowest), MIN(a.highest, b.highest)};
    return both.lowest <= both.highest ? both : no_version;
}

static tg_versions *new_versions(tg_generator *g, tg_versions each) {
    tg_versions *versions = arena_array(g->arena, tg_versions, g->processors.count);
    for (uint32_t i = 0; i < g->processors.count; i++)
        versions[i] = each;
    return versions;
}

static void add_availability(tg_generator *g, tg_versions *versions, const tg_record *availability) {
    tg_versions range = {tg_get_bounded(g, availability, "LowestVersion", TG_LAST_VERSION),
                         tg_get_bounded(g, availability, "HighestVersion", TG_LAST_VERSION)};
    range = intersection(range, every_version);
    const tg_value *processors = tg_get_list(g, availability, "Processors", TG_RECORD);
    for (uint32_t i = 0; i < processors->count; i++) {
        if (!tg_has_class(g, processors->items[i], "Processor"))
            tg_reject(g, availability, "Processors can hold only processors");
        tg_versions *entry = &versions[g->memos[processors->items[i]->record->index].index];
        *entry = hull(*entry, range);
    }
}

static const tg_versions *versions_of(tg_generator *g, const tg_record *requirement) {
    tg_memo *memo = &g->memos[requirement->index];
    if (!memo->versions) {
        tg_versions *versions = new_versions(g, no_version);
        const tg_value *any_of = tg_get_list(g, requirement, "AnyOf", TG_RECORD);
        for (uint32_t i = 0; i < any_of->count; i++)
            add_availability(g, versions, any_of->items[i]->record);
        memo->versions = versions;
    }
    return memo->versions;
}

static uint32_t share_requirement(tg_generator *g, const tg_versions *versions, slice reason) {
    slice key = arena_concat(g->arena, (slice){(const char *)versions, g->processors.count * sizeof *versions}, reason);
    void **slot = map_slot(&g->requirement_numbers, g->arena, key);
    if (!*slot) {
        *slot = tg_keep_number(g, g->requirements.count);
        vector_push(g->arena, &g->requirements, versions);
        tg_add_row(g, &g->tables[TG_REASONS].rows, "%s", tg_c_string(g, &g->strings, reason));
    }
    return *(const uint32_t *)*slot;
}

void tg_begin_requirements(tg_generator *g) {
    share_requirement(g, new_versions(g, every_version), SLICE(""));
}

uint32_t tg_requirement_of(tg_generator *g, const tg_record *user, const tg_value *const *all, uint32_t count) {
    tg_versions *versions = new_versions(g, every_version);
    slice reason = SLICE("");
    for (uint32_t i = 0; i < count; i++) {
        const tg_versions *one = versions_of(g, all[i]->record);
        for (uint32_t processor = 0; processor < g->processors.count; processor++)
            versions[processor] = intersection(versions[processor], one[processor]);
        if (reason.size == 0)
            reason = tg_get_string(g, all[i]->record, "Reason");
    }
    return tg_fit(g, user, share_requirement(g, versions, reason), UINT16_MAX, "different requirements");
}

uint32_t tg_requirement_of_record(tg_generator *g, const tg_record *record) {
    const tg_value *all = tg_get_list(g, record, "Requires", TG_RECORD);
    return tg_requirement_of(g, record, all->items, all->count);
}

void tg_finish_requirements(tg_generator *g) {
    for (uint32_t processor = 0; processor < g->processors.count; processor++)
        vector_for_each (versions, &g->requirements)
            tg_add_row(g, &g->tables[TG_VERSIONS].rows, "{%u, %u}", (*versions)[processor].lowest,
                       (*versions)[processor].highest);
}
