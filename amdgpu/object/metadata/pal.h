// PAL's metadata, which describes graphics and compute pipelines. The older format is a list of register and value
// pairs; the newer one is a tree, with such pairs in amdpal.pipelines[0].registers. Both are kept as that tree.
#ifndef AMDGPU_OBJECT_METADATA_PAL_H
#define AMDGPU_OBJECT_METADATA_PAL_H

#include "amdgpu/object/metadata/notes.h"

// The registers that code decides. Each RSRC2 follows its RSRC1.
enum {
    AMDGPU_SPI_SHADER_PGM_RSRC1_PS = 0x2C0A,
    AMDGPU_SPI_SHADER_PGM_RSRC1_VS = 0x2C4A,
    AMDGPU_SPI_SHADER_PGM_RSRC1_GS = 0x2C8A,
    AMDGPU_SPI_SHADER_PGM_RSRC1_ES = 0x2CCA,
    AMDGPU_SPI_SHADER_PGM_RSRC1_HS = 0x2D0A,
    AMDGPU_SPI_SHADER_PGM_RSRC1_LS = 0x2D4A,
    AMDGPU_COMPUTE_DISPATCH_INITIATOR = 0x2E00,
    AMDGPU_COMPUTE_PGM_RSRC1 = 0x2E12,
    AMDGPU_COMPUTE_TMPRING_SIZE = 0x2E18,
    AMDGPU_SPI_PS_INPUT_ENA = 0xA1B3,
    AMDGPU_SPI_PS_INPUT_ADDR = 0xA1B4,
    AMDGPU_SPI_PS_IN_CONTROL = 0xA1B6,
    AMDGPU_SPI_TMPRING_SIZE = 0xA1BA,
    AMDGPU_VGT_SHADER_STAGES_EN = 0xA2D5,
};

// `(amdgpu_pal){.arena = a}` is empty.
typedef struct amdgpu_pal {
    arena *arena;
    metadata_node *root;
    bool is_pairs;
} amdgpu_pal;

// The map under a key, which is made if the key has none.
metadata_node *amdgpu_pal_child(amdgpu_pal *pal, metadata_node *parent, slice key);

// The same for a key of the first pipeline, such as ".hardware_stages".
metadata_node *amdgpu_pal_part(amdgpu_pal *pal, const char *key);

// Sets these bits of a register, and keeps those that are set already.
void amdgpu_pal_set_bits(amdgpu_pal *pal, uint32_t number, uint32_t bits);

// Takes a tree from YAML, where a register may be written as '0x2c0a (SPI_SHADER_PGM_RSRC1_PS)'. It reports errors;
// `where` is the place for that of an empty document.
void amdgpu_pal_adopt_yaml(amdgpu_pal *pal, metadata_node *root, slice where, diag *d);

// Adds the note, unless there is nothing to say. `scratch` is overwritten.
void amdgpu_pal_add_note(amdgpu_pal *pal, mc_object *object, const amdgpu_platform *platform, buffer *scratch);

// Empty for a register that we don't know.
slice amdgpu_pal_register_name(uint64_t number, arena *a);

#endif
