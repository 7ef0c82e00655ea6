// Look-ups in the generated tables.
#include "spirv/grammar.h"

#include "support/text/scan.h"
#include "support/text/suggest.h"

const spirv_entry *spirv_find_value(unsigned kind, uint32_t value) {
    for (uint32_t i = spirv_hash_value(kind, value); spirv_value_table[i & spirv_table_mask]; i++) {
        const spirv_entry *entry = &spirv_entries[spirv_value_table[i & spirv_table_mask] - 1];
        if (entry->value == value && entry->kind == kind)
            return entry;
    }
    return NULL;
}

const spirv_entry *spirv_find_name(unsigned kind, slice name) {
    for (uint32_t i = spirv_hash_name(kind, name); spirv_name_table[i & spirv_table_mask]; i++) {
        const spirv_entry *entry = &spirv_entries[spirv_name_table[i & spirv_table_mask] - 1];
        if (entry->kind == kind && entry->name_size == name.size &&
            scan_equal(spirv_strings + entry->name, name.data, name.size))
            return entry;
    }
    return NULL;
}

unsigned spirv_find_set(slice import_name) {
    for (unsigned kind = SPIRV_KIND_FIXED_COUNT; kind < spirv_kind_count; kind++) {
        slice name = slice_of(spirv_kind_name(kind));
        bool has_version = slice_end(name)[-1] == '.';
        if (spirv_kinds[kind].category >= SPIRV_CATEGORY_SET &&
            (has_version ? slice_has_prefix(import_name, name) : slice_equal(import_name, name)))
            return kind;
    }
    return slice_starts(import_name, "NonSemantic.") ? SPIRV_KIND_UNKNOWN_NON_SEMANTIC_SET : SPIRV_KIND_UNKNOWN_SET;
}

void spirv_offer_names(unsigned kind, suggestion *near) {
    for (unsigned i = 0; i < spirv_kinds[kind].count; i++)
        suggest_offer(near, spirv_entry_name(&spirv_entries[spirv_kinds[kind].first + i]));
}
