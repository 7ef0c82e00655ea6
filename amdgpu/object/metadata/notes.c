// Adding and finding notes.
#include "amdgpu/object/metadata/notes.h"

static slice owner_of(amdgpu_note_type type) {
    return type == AMDGPU_NOTE_METADATA ? SLICE("AMDGPU") : SLICE("AMD");
}

void amdgpu_add_note(mc_object *object, const amdgpu_platform *platform, amdgpu_note_type type, slice contents) {
    uint32_t flags = platform->system == AMDGPU_HSA ? MC_SECTION_ALLOC : 0; // its runtime reads notes from a segment
    mc_section *section = mc_section_named(object, SLICE(".note"), MC_SECTION_NOTES, flags);
    if (section->type != MC_SECTION_NOTES)
        diag_error(object->diag, DIAG_NOWHERE, "the section '.note' is needed for metadata, so its type must be @note");
    else
        mc_append_note(object, section, &(mc_note){owner_of(type), type, contents});
}

void amdgpu_add_metadata(mc_object *object, const amdgpu_platform *platform, const metadata_node *root,
                         buffer *scratch) {
    scratch->size = 0;
    metadata_pack(scratch, root, object->arena);
    amdgpu_add_note(object, platform, AMDGPU_NOTE_METADATA, buffer_slice(scratch));
}

bool amdgpu_note_is(const mc_note *note, amdgpu_note_type type) {
    return note->type == type && slice_equal(note->owner, owner_of(type));
}

bool amdgpu_find_note(const mc_object *object, amdgpu_note_type type, mc_note *note) {
    vector_for_each (section, &object->sections) {
        if ((*section)->type != MC_SECTION_NOTES)
            continue;
        for (slice bytes = {(*section)->data, (*section)->size}; mc_take_note(&bytes, note);)
            if (amdgpu_note_is(note, type))
                return true;
    }
    return false;
}

metadata_node *amdgpu_find_metadata(const mc_object *object) {
    mc_note note;
    const char *fault;
    if (!amdgpu_find_note(object, AMDGPU_NOTE_METADATA, &note))
        return NULL;
    return metadata_unpack(note.contents, object->arena, &fault);
}
