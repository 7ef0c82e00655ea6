// The parts of an ELF file that don't depend on whether it is linked.
#include "emit/elf/file.h"

enum { SPARE_ROOM = 1024 }; // for the sections that no object has, and their names

_Static_assert(sizeof(elf_header) == 64 && sizeof(elf_section) == 64 && sizeof(elf_segment) == 56 &&
                   sizeof(elf_symbol) == 24 && sizeof(elf_relocation) == 24,
               "the records have no padding");

static void pad(buffer *out, size_t size) {
    memset(buffer_reserve(out, size), 0, size);
    out->size += size;
}

static void align(buffer *out, uint64_t alignment) {
    pad(out, number_align_up(out->size, MAX(alignment, 1)) - out->size);
}

void elf_begin(elf_file *file, const mc_object *object, pool *lender, buffer *out) {
    *file = (elf_file){.object = object, .arena = pool_arena(lender), .out = out};
    file->names = pool_buffer(lender);
    file->symbols = pool_buffer(lender);
    pad(out, sizeof(elf_header));
    buffer_char(file->names, '\0');
    elf_add_section(file, SLICE(""), (elf_section){0});
    elf_add_symbol(file, SLICE(""), (elf_symbol){0});
}

void elf_reserve(elf_file *file, uint64_t contents_size) {
    const mc_object *object = file->object;
    uint64_t names = SPARE_ROOM, symbols = object->sections.count + 1;
    vector_for_each (section, &object->sections)
        names += (*section)->name.size + 1;
    vector_for_each (symbol, &object->symbols) {
        names += elf_is_listed(*symbol) ? (*symbol)->name.size + 1 : 0;
        symbols += elf_is_listed(*symbol);
    }
    uint64_t headers = MAX(file->sections.count, object->sections.count) * sizeof(elf_section) + SPARE_ROOM;
    buffer_reserve(file->names, names);
    buffer_reserve(file->symbols, symbols * sizeof(elf_symbol));
    buffer_reserve(file->out, contents_size + file->names->size + names + symbols * sizeof(elf_symbol) + headers);
}

// Gives its offset in the table.
static uint32_t add_name(buffer *names, slice name) {
    if (!name.size)
        return 0;
    size_t offset = names->size;
    if (name.size >= UINT32_MAX - offset)
        heap_give_up(names->heap);
    buffer_write(names, name);
    buffer_char(names, '\0');
    return (uint32_t)offset;
}

uint32_t elf_add_section(elf_file *file, slice name, elf_section section) {
    section.name = add_name(file->names, name);
    vector_push(file->arena, &file->sections, section);
    return file->sections.count - 1;
}

uint32_t elf_add_symbol(elf_file *file, slice name, elf_symbol symbol) {
    symbol.name = add_name(file->names, name);
    elf_append(file->symbols, &symbol, ELF_SYMBOL_LAYOUT);
    file->first_global += symbol.info >> ELF_BINDING_SHIFT == MC_LOCAL;
    return file->symbol_count++;
}

elf_symbol elf_describe_symbol(const mc_symbol *symbol, bool is_global) {
    unsigned binding = MC_LOCAL;
    if (is_global)
        binding = symbol->binding == MC_LOCAL ? MC_GLOBAL : symbol->binding;
    return (elf_symbol){.info = (uint8_t)(binding << ELF_BINDING_SHIFT | symbol->type),
                        .other = symbol->visibility,
                        .size = symbol->size};
}

void elf_open_section(elf_file *file, uint32_t index) {
    elf_section *section = &file->sections.items[index];
    align(file->out, MIN(section->alignment, ELF_MOST_FILE_ALIGNMENT));
    section->offset = file->out->size;
}

void elf_close_section(elf_file *file, uint32_t index) {
    elf_section *section = &file->sections.items[index];
    section->size = file->out->size - section->offset;
}

static void write_table(elf_file *file, uint32_t index, const buffer *contents) {
    elf_open_section(file, index);
    buffer_write(file->out, buffer_slice(contents));
    elf_close_section(file, index);
}

void elf_end(elf_file *file, uint16_t type, uint16_t segment_count) {
    elf_section symbols = {.type = ELF_SYMTAB, .link = file->sections.count + 1, .info = file->first_global};
    symbols.alignment = ELF_POINTER;
    symbols.entry_size = sizeof(elf_symbol);
    write_table(file, elf_add_section(file, SLICE(".symtab"), symbols), file->symbols);
    uint32_t names = elf_add_section(file, SLICE(".strtab"), (elf_section){.type = ELF_STRTAB, .alignment = 1});
    write_table(file, names, file->names);

    align(file->out, ELF_POINTER);
    elf_header header = {
        .magic = ELF_MAGIC,
        .word_class = ELF_CLASS_64,
        .byte_order = ELF_LITTLE_ENDIAN,
        .identity_version = ELF_VERSION,
        .os_abi = file->object->os_abi,
        .abi_version = file->object->abi_version,
        .type = type,
        .machine = file->object->target->machine,
        .version = ELF_VERSION,
        .segments = segment_count ? sizeof header : 0,
        .sections = file->out->size,
        .flags = file->object->flags,
        .header_size = sizeof header,
        .segment_size = segment_count ? sizeof(elf_segment) : 0,
        .segment_count = segment_count,
        .section_size = sizeof(elf_section),
        .section_count = (uint16_t)file->sections.count,
        .names = (uint16_t)names,
    };
    elf_copy(file->out->data, &header, sizeof header, ELF_HEADER_LAYOUT);
    vector_for_each (section, &file->sections) {
        elf_append(file->out, section, ELF_SECTION_LAYOUT);
    }
}
