// The notes of a code object.
#ifndef AMDGPU_OBJECT_METADATA_NOTES_H
#define AMDGPU_OBJECT_METADATA_NOTES_H

#include "amdgpu/object/platform.h"
#include "emit/metadata/document.h"

// ELF's numbers.
typedef enum amdgpu_note_type {
    AMDGPU_NOTE_ISA = 11,       // the target ID, outside HSA
    AMDGPU_NOTE_PAL_PAIRS = 12, // PAL's older metadata
    AMDGPU_NOTE_METADATA = 32,  // MessagePack, for HSA or for PAL
} amdgpu_note_type;

void amdgpu_add_note(mc_object *object, const amdgpu_platform *platform, amdgpu_note_type type, slice contents);

// `scratch` is overwritten.
void amdgpu_add_metadata(mc_object *object, const amdgpu_platform *platform, const metadata_node *root,
                         buffer *scratch);

bool amdgpu_note_is(const mc_note *note, amdgpu_note_type type);

// The first of that type.
bool amdgpu_find_note(const mc_object *object, amdgpu_note_type type, mc_note *note);

// The first MessagePack note, in the object's arena; NULL if there is none that can be read.
metadata_node *amdgpu_find_metadata(const mc_object *object);

// Holds HSA's metadata to its schema, and gives whether it passes. Where the schema wants a string, any scalar from
// YAML becomes one. Faults are reported to `d`; `where` is the place for those of an empty document.
bool amdgpu_check_hsa_metadata(metadata_node *root, slice where, diag *d);

#endif
