// The tree of PAL's metadata, and its note in either format.
#include "amdgpu/object/metadata/pal.h"

static metadata_node *settle(amdgpu_pal *pal, metadata_node **slot, metadata_kind kind) {
    if (!metadata_is(*slot, kind))
        *slot = metadata_new(pal->arena, kind);
    return *slot;
}

static metadata_node **slot_for(amdgpu_pal *pal, metadata_node *parent, slice key) {
    return metadata_slot(pal->arena, parent, metadata_string(pal->arena, key));
}

metadata_node *amdgpu_pal_child(amdgpu_pal *pal, metadata_node *parent, slice key) {
    return settle(pal, slot_for(pal, parent, key), METADATA_MAP);
}

metadata_node *amdgpu_pal_part(amdgpu_pal *pal, const char *key) {
    metadata_node *root = settle(pal, &pal->root, METADATA_MAP);
    metadata_node *pipelines = settle(pal, slot_for(pal, root, SLICE("amdpal.pipelines")), METADATA_ARRAY);
    if (!pipelines->items.count)
        metadata_append(pal->arena, pipelines, NULL);
    return amdgpu_pal_child(pal, settle(pal, &pipelines->items.items[0], METADATA_MAP), slice_of(key));
}

void amdgpu_pal_set_bits(amdgpu_pal *pal, uint32_t number, uint32_t bits) {
    metadata_node *registers = amdgpu_pal_part(pal, ".registers");
    metadata_node **slot = metadata_slot(pal->arena, registers, metadata_unsigned(pal->arena, number));
    settle(pal, slot, METADATA_UNSIGNED)->number |= bits;
}

static bool check_kind(const metadata_node *node, metadata_kind kind, const char *what, diag *d) {
    if (node && node->kind != kind)
        diag_error(d, node->where, "%s must be %s", what, kind == METADATA_MAP ? "'key: value' pairs" : "a list");
    return metadata_is(node, kind);
}

static void number_registers(amdgpu_pal *pal, metadata_node *registers, diag *d) {
    metadata_node named = *registers;
    *registers = (metadata_node){.kind = METADATA_MAP};
    vector_for_each (entry, &named.entries) {
        metadata_node *key = entry->key;
        slice where = key->where, spelling = key->text, rest = spelling;
        if (key->kind == METADATA_STRING)
            *key = metadata_infer(slice_trim(slice_split(&rest, '(')));
        if (key->kind != METADATA_UNSIGNED) {
            diag_error(d, where, "a register goes by its number, as in '0x2c0a (SPI_SHADER_PGM_RSRC1_PS)', not '%.*s'",
                       DIAG_ARG(spelling));
            continue;
        }
        metadata_node **slot = metadata_slot(pal->arena, registers, key);
        if (*slot)
            diag_error(d, where, "the register 0x%llx is given twice", (unsigned long long)key->number);
        *slot = entry->value;
    }
}

void amdgpu_pal_adopt_yaml(amdgpu_pal *pal, metadata_node *root, slice where, diag *d) {
    if (root->kind != METADATA_MAP && root->kind != METADATA_NIL)
        diag_error(d, root->where.data ? root->where : where, "PAL's metadata must be 'key: value' pairs");
    const metadata_node *pipelines = metadata_get(root, "amdpal.pipelines");
    if (check_kind(pipelines, METADATA_ARRAY, "'amdpal.pipelines'", d) && pipelines->items.count &&
        check_kind(pipelines->items.items[0], METADATA_MAP, "a pipeline", d))
        check_kind(metadata_get(pipelines->items.items[0], ".registers"), METADATA_MAP, "'.registers'", d);
    pal->root = root;
    number_registers(pal, amdgpu_pal_part(pal, ".registers"), d);
}

static void write_word(buffer *out, uint64_t word) {
    bytes_store_32(buffer_reserve(out, sizeof(uint32_t)), (uint32_t)word);
    out->size += sizeof(uint32_t);
}

void amdgpu_pal_add_note(amdgpu_pal *pal, mc_object *object, const amdgpu_platform *platform, buffer *scratch) {
    if (!pal->root)
        return;
    if (!pal->is_pairs) {
        amdgpu_add_metadata(object, platform, pal->root, scratch);
        return;
    }
    const metadata_node *registers = amdgpu_pal_part(pal, ".registers");
    const metadata_entry *entries = metadata_sorted(pal->arena, registers);
    scratch->size = 0;
    for (uint32_t i = 0; i < registers->entries.count; i++) {
        write_word(scratch, entries[i].key->number);
        write_word(scratch, entries[i].value->number);
    }
    if (scratch->size)
        amdgpu_add_note(object, platform, AMDGPU_NOTE_PAL_PAIRS, buffer_slice(scratch));
}
