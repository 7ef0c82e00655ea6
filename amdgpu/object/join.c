// Whether objects are for the same platform, and their notes.
#include "amdgpu/object/join.h"

// Code that works with either setting can share an object with code that needs one.
static bool join_setting(amdgpu_setting *shared, amdgpu_setting own) {
    *shared = *shared == AMDGPU_ANY ? own : *shared;
    return own == AMDGPU_ANY || own == *shared;
}

static void join_platform(amdgpu_joiner *j, const amdgpu_platform *own, const char *name) {
    mc_object *whole = j->merger.whole;
    amdgpu_platform *shared = &j->platform;
    if (!j->first_name) {
        *shared = *own;
        shared->triple = arena_copy(whole->arena, own->triple);
        j->first_name = name;
    } else if (own->system != shared->system || own->subtarget.gpu != shared->subtarget.gpu ||
               !join_setting(&shared->subtarget.xnack, own->subtarget.xnack) ||
               !join_setting(&shared->subtarget.sramecc, own->subtarget.sramecc)) {
        diag_error(whole->diag, DIAG_NOWHERE, "%s is for %s, and the inputs before it for %s", name,
                   amdgpu_target_id(own, whole->arena).data, amdgpu_target_id(shared, whole->arena).data);
    } else if (own->system == AMDGPU_HSA && own->version != shared->version) {
        diag_error(whole->diag, DIAG_NOWHERE, "%s has code object version %u, and %s version %u", name, own->version,
                   j->first_name, shared->version);
    }
}

// A weak kernel that several inputs have is described once. Only lists grow; any other key stays as it first was.
static void join_metadata(amdgpu_joiner *j, slice contents, const char *name) {
    mc_object *whole = j->merger.whole;
    arena *a = whole->arena;
    const char *fault = "is not a map";
    metadata_node *root = metadata_unpack(arena_copy(a, contents), a, &fault);
    if (!metadata_is(root, METADATA_MAP))
        diag_fail(whole->diag, DIAG_NOWHERE, "%s: the metadata %s", name, root ? "is not a map" : fault);
    j->metadata = j->metadata ? j->metadata : metadata_new(a, METADATA_MAP);
    vector_for_each (entry, &root->entries) {
        metadata_node **kept = metadata_slot(a, j->metadata, entry->key);
        bool grows = metadata_is(entry->value, METADATA_ARRAY) && !slice_is(entry->key->text, "amdhsa.version");
        *kept = *kept ? *kept : grows ? metadata_new(a, METADATA_ARRAY) : entry->value;
        for (uint32_t i = 0; grows && metadata_is(*kept, METADATA_ARRAY) && i < entry->value->items.count; i++) {
            metadata_node *item = entry->value->items.items[i], *symbol = metadata_get(item, ".symbol");
            metadata_node **first =
                metadata_is(symbol, METADATA_STRING) ? (metadata_node **)map_slot(&j->kernels, a, symbol->text) : NULL;
            const mc_symbol *descriptor = first ? mc_find_symbol(whole, symbol->text) : NULL;
            if (!first || !*first)
                metadata_append(a, *kept, item);
            if (first && !*first)
                *first = item;
            else if (descriptor && descriptor->binding == MC_GLOBAL &&
                     map_get(&j->merger.origins, symbol->text) == name)
                **first = *item; // it has won over a weak one
        }
    }
}

static void join_note(amdgpu_joiner *j, const mc_section *from, const mc_note *note, const char *name) {
    mc_object *whole = j->merger.whole;
    if (amdgpu_note_is(note, AMDGPU_NOTE_METADATA) && j->platform.system == AMDGPU_HSA) {
        join_metadata(j, note->contents, name);
        return;
    }
    void **kept = map_slot(&j->notes, whole->arena, arena_copy(whole->arena, note->contents));
    if (*kept)
        return;
    mc_section *to = *kept = mc_section_named(whole, arena_copy(whole->arena, from->name), from->type, from->flags);
    mc_append_note(whole, to, note);
}

void amdgpu_join(amdgpu_joiner *j, const mc_object *part, const amdgpu_platform *platform, const char *name) {
    join_platform(j, platform, name);
    mc_merge(&j->merger, part, name);
    vector_for_each (section, &part->sections) {
        slice rest = {(*section)->data, (*section)->type == MC_SECTION_NOTES ? (*section)->size : 0};
        for (mc_note note; mc_take_note(&rest, &note);)
            join_note(j, *section, &note, name);
        if (rest.size)
            diag_error(j->merger.whole->diag, DIAG_NOWHERE,
                       "%s: '%.*s' holds something that is no note, which linking would lose", name,
                       DIAG_ARG((*section)->name));
    }
}

void amdgpu_finish_joining(amdgpu_joiner *j, buffer *scratch) {
    amdgpu_write_header(j->merger.whole, &j->platform);
    if (j->metadata)
        amdgpu_add_metadata(j->merger.whole, &j->platform, j->metadata, scratch);
}
