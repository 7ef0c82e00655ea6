// Folds requirements into one range of versions for each processor.
#include "tablegen/tables/generator.h"

// As mir_versions in the tables.
typedef struct version_range {
    uint8_t lowest, highest;
} version_range;

static const version_range every_version = {0, TG_LAST_VERSION};
static const version_range no_version = {TG_LAST_VERSION, 0};

static version_range hull(version_range a, version_range b) {
    return (version_range){MIN(a.lowest, b.lowest), MAX(a.highest, b.highest)};
}

// There is only one empty range, so that requirements that mean the same are the same.
static version_range intersection(version_range a, version_range b) {
    version_range both = {MAX(a.lowest, b.lowest), MIN(a.highest, b.highest)};
    return both.lowest <= both.highest ? both : no_version;
}

static version_range *new_versions(tg_generator *g, version_range each) {
    version_range *versions = arena_array(g->arena, version_range, g->processors.count);
    for (uint32_t i = 0; i < g->processors.count; i++)
        versions[i] = each;
    return versions;
}

static void add_availability(tg_generator *g, version_range *versions, const tg_record *availability) {
    version_range range = {tg_get_bounded(g, availability, "LowestVersion", TG_LAST_VERSION),
                           tg_get_bounded(g, availability, "HighestVersion", TG_LAST_VERSION)};
    range = intersection(range, every_version);
    const tg_value *processors = tg_get_list(g, availability, "Processors", TG_RECORD);
    for (uint32_t i = 0; i < processors->count; i++) {
        if (!tg_has_class(g, processors->items[i], "Processor"))
            tg_reject(g, availability, "Processors can hold only processors");
        version_range *entry = &versions[g->memos[processors->items[i]->record->index].index];
        *entry = hull(*entry, range);
    }
}

static const version_range *versions_of(tg_generator *g, const tg_record *requirement) {
    tg_memo *memo = &g->memos[requirement->index];
    if (!memo->versions) {
        version_range *versions = new_versions(g, no_version);
        const tg_value *any_of = tg_get_list(g, requirement, "AnyOf", TG_RECORD);
        for (uint32_t i = 0; i < any_of->count; i++)
            add_availability(g, versions, any_of->items[i]->record);
        memo->versions = versions;
    }
    return memo->versions;
}

static uint32_t share_requirement(tg_generator *g, const version_range *versions, slice reason) {
    slice key = arena_concat(g->arena, (slice){(const char *)versions, g->processors.count * sizeof *versions}, reason);
    void **slot = map_slot(&g->requirement_numbers, g->arena, key);
    if (!*slot) {
        uint32_t *number = *slot = arena_new(g->arena, uint32_t);
        *number = g->requirements.count;
        vector_push(g->arena, &g->requirements, versions);
        tg_add_row(g, &g->tables[TG_REASONS].rows, "%s", tg_c_string(g, &g->strings, reason));
    }
    return *(const uint32_t *)*slot;
}

void tg_begin_requirements(tg_generator *g) {
    share_requirement(g, new_versions(g, every_version), SLICE(""));
}

uint32_t tg_requirement_of(tg_generator *g, const tg_record *user, const tg_value *const *all, uint32_t count) {
    version_range *versions = new_versions(g, every_version);
    slice reason = SLICE("");
    for (uint32_t i = 0; i < count; i++) {
        const version_range *one = versions_of(g, all[i]->record);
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
