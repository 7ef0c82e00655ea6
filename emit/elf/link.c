// Linking one object into a shared object, with the tables that a loader reads: .dynsym, .hash and .dynamic.
#include "emit/elf/linker.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    READ_ONLY = MC_SECTION_ALLOC,
    WRITABLE = MC_SECTION_ALLOC | MC_SECTION_WRITE,
    HASH_HEADER_WORDS = 2,
    MOST_TAGS = 13,
};

typedef struct tag_list {
    elf_tag items[MOST_TAGS];
    uint32_t count;
} tag_list;

static void add_tag(tag_list *tags, uint64_t tag, uint64_t value) {
    tags->items[tags->count++] = (elf_tag){tag, value};
}

static void add_extent(tag_list *tags, const elf_output *output, uint64_t address_tag, uint64_t size_tag) {
    if (output) {
        add_tag(tags, address_tag, output->header.address);
        add_tag(tags, size_tag, output->header.size);
    }
}

static tag_list dynamic_tags(const elf_linker *l) {
    tag_list tags = {0};
    add_extent(&tags, l->patches, ELF_DT_RELA, ELF_DT_RELASZ);
    if (l->patches)
        add_tag(&tags, ELF_DT_RELAENT, sizeof(elf_relocation));
    add_tag(&tags, ELF_DT_SYMTAB, l->dynamic_symbols->header.address);
    add_tag(&tags, ELF_DT_SYMENT, sizeof(elf_symbol));
    add_extent(&tags, l->dynamic_names, ELF_DT_STRTAB, ELF_DT_STRSZ);
    add_tag(&tags, ELF_DT_HASH, l->hash->header.address);
    add_extent(&tags, map_get(&l->output_names, SLICE(".init_array")), ELF_DT_INIT_ARRAY, ELF_DT_INIT_ARRAYSZ);
    add_extent(&tags, map_get(&l->output_names, SLICE(".fini_array")), ELF_DT_FINI_ARRAY, ELF_DT_FINI_ARRAYSZ);
    add_tag(&tags, ELF_DT_NULL, 0);
    return tags;
}

static elf_output *add_table(elf_linker *l, const char *name, uint32_t type, uint64_t flags, uint64_t entry_size,
                             uint64_t count) {
    elf_output *output = elf_add_output(l, slice_of(name), type, flags, MIN(entry_size, ELF_POINTER));
    output->header.entry_size = type == ELF_STRTAB || type == MC_SECTION_BYTES ? 0 : entry_size;
    output->header.size = entry_size * count;
    return output;
}

// The hash table has as many buckets as there are symbols.
static void add_tables(elf_linker *l) {
    uint64_t name_bytes = 1;
    vector_for_each (symbol, &l->object->symbols) {
        elf_placement *placement = elf_placement_of(l, *symbol);
        if (placement->is_exported) {
            vector_push(l->file.arena, &l->exports, *symbol);
            placement->dynamic_number = l->exports.count;
            name_bytes += (*symbol)->name.size + 1;
        }
    }
    uint64_t count = l->exports.count + 1;
    l->dynamic_symbols = add_table(l, ".dynsym", ELF_DYNSYM, READ_ONLY, sizeof(elf_symbol), count);
    l->hash = add_table(l, ".hash", ELF_HASH, READ_ONLY, ELF_WORD, HASH_HEADER_WORDS + 2 * count);
    l->dynamic_names = add_table(l, ".dynstr", ELF_STRTAB, READ_ONLY, 1, name_bytes);
    if (l->patch_count)
        l->patches = add_table(l, ".rela.dyn", ELF_RELA, READ_ONLY, sizeof(elf_relocation), l->patch_count);
    l->dynamic = add_table(l, ".dynamic", ELF_DYNAMIC, WRITABLE, sizeof(elf_tag), dynamic_tags(l).count);
    if (l->got_symbols.count)
        l->got = add_table(l, ".got", MC_SECTION_BYTES, WRITABLE, ELF_POINTER, l->got_symbols.count);
}

static elf_symbol linked_symbol(const elf_linker *l, const mc_symbol *symbol) {
    const elf_placement *placement = elf_placement_of(l, symbol);
    elf_symbol entry = elf_describe_symbol(symbol, placement->is_exported);
    if (!placement->is_undefined) {
        entry.section = placement->output ? (uint16_t)placement->output->number : ELF_ABSOLUTE;
        entry.value = elf_address_of(placement);
    }
    return entry;
}

// The System V ABI's function.
static uint32_t hash_of(slice name) {
    uint32_t hash = 0;
    for (size_t i = 0; i < name.size; i++) {
        hash = (hash << 4) + (uint8_t)name.data[i];
        hash ^= hash >> 24 & 0xF0;
    }
    return hash & 0x0FFFFFFF;
}

static void write_exports(const elf_linker *l) {
    size_t count = l->exports.count + 1, name_offset = 1;
    char *hash = elf_bytes_of(l, l->hash), *buckets = hash + (size_t)HASH_HEADER_WORDS * ELF_WORD;
    char *chains = buckets + count * ELF_WORD;
    bytes_store_32(hash, (uint32_t)count);
    bytes_store_32(hash + ELF_WORD, (uint32_t)count);
    for (size_t number = 1; number < count; number++) {
        const mc_symbol *symbol = l->exports.items[number - 1];
        elf_symbol entry = linked_symbol(l, symbol);
        entry.name = (uint32_t)name_offset;
        elf_copy(elf_bytes_of(l, l->dynamic_symbols) + number * sizeof entry, &entry, sizeof entry, ELF_SYMBOL_LAYOUT);
        memcpy(elf_bytes_of(l, l->dynamic_names) + name_offset, symbol->name.data, symbol->name.size);
        name_offset += symbol->name.size + 1;

        char *bucket = buckets + hash_of(symbol->name) % count * ELF_WORD;
        bytes_store_32(chains + number * ELF_WORD, bytes_load_32(bucket));
        bytes_store_32(bucket, (uint32_t)number);
    }
}

static void write_loader_tables(elf_linker *l) {
    write_exports(l);
    tag_list tags = dynamic_tags(l);
    for (size_t i = 0; i < tags.count; i++)
        elf_copy(elf_bytes_of(l, l->dynamic) + i * sizeof(elf_tag), &tags.items[i], sizeof(elf_tag), ELF_TAG_LAYOUT);
    for (size_t i = 0; i < l->segments.count; i++) {
        char *entry = l->file.out->data + sizeof(elf_header) + i * sizeof(elf_segment);
        elf_copy(entry, &l->segments.items[i], sizeof(elf_segment), ELF_SEGMENT_LAYOUT);
    }
    l->dynamic_symbols->header.info = 1; // the first that isn't local
    l->dynamic_symbols->header.link = l->dynamic->header.link = l->dynamic_names->number;
    l->hash->header.link = l->dynamic_symbols->number;
    if (l->patches)
        l->patches->header.link = l->dynamic_symbols->number;
}

static void copy_sections(const elf_linker *l, uint64_t size) {
    buffer *out = l->file.out;
    memset(buffer_reserve(out, size - out->size), 0, size - out->size);
    out->size = size;
    vector_for_each (section, &l->object->sections) {
        const elf_placement *placement = elf_placement_of(l, (*section)->symbol);
        if (placement->output && (*section)->type != MC_SECTION_ZEROS && (*section)->size)
            memcpy(elf_bytes_of(l, placement->output) + placement->offset, (*section)->data, (*section)->size);
    }
}

// For debuggers and disassemblers. Hidden symbols have become local.
static void list_symbols(elf_linker *l) {
    vector_for_each (symbol, &l->object->symbols) {
        const elf_placement *placement = elf_placement_of(l, *symbol);
        if (elf_is_listed(*symbol) && !placement->is_exported && !placement->is_undefined)
            elf_add_symbol(&l->file, (*symbol)->name, linked_symbol(l, *symbol));
    }
    vector_for_each (symbol, &l->exports) {
        elf_add_symbol(&l->file, (*symbol)->name, linked_symbol(l, *symbol));
    }
}

static mc_section *add_build_id(mc_object *object, const driver_build_id *id) {
    mc_section *section = mc_add_section(object, SLICE(".note.gnu.build-id"), MC_SECTION_NOTES, READ_ONLY);
    mc_append_note(object, section, &(mc_note){SLICE("GNU"), ELF_NOTE_BUILD_ID, {id->bytes, id->size}});
    return section;
}

// As with ld.lld, the name of a kind of ID gives only its size. It is hashed from the file while its place holds zeros.
static void hash_build_id(const elf_linker *l, const mc_section *note, size_t size) {
    const elf_placement *placement = elf_placement_of(l, note->symbol);
    XXH128_canonical_t hashes[2];
    XXH128_canonicalFromHash(&hashes[0], XXH3_128bits(l->file.out->data, l->file.out->size));
    XXH128_canonicalFromHash(&hashes[1], XXH3_128bits(hashes, sizeof *hashes));
    memcpy(elf_bytes_of(l, placement->output) + placement->offset + note->size - size, hashes, size);
}

void elf_link(mc_object *object, const driver_build_id *id, pool *lender, buffer *out) {
    const mc_section *note = id->size ? add_build_id(object, id) : NULL;
    elf_linker l = {.object = object};
    elf_begin(&l.file, object, lender, out);
    l.placements = arena_array(l.file.arena, elf_placement, elf_slot_count(object));
    elf_gather(&l);
    elf_plan_relocations(&l);
    if (object->diag->errors)
        return;
    add_tables(&l);
    uint64_t size = elf_lay_out(&l);
    elf_reserve(&l.file, size);
    copy_sections(&l, size);
    elf_relocate(&l);
    write_loader_tables(&l);
    list_symbols(&l);
    vector_for_each (output, &l.outputs) {
        elf_add_section(&l.file, (*output)->name, (*output)->header);
    }
    elf_end(&l.file, ELF_SHARED, (uint16_t)l.segments.count);
    if (note && !id->is_given)
        hash_build_id(&l, note, id->size);
}
