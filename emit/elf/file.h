// What writing and linking share: a file's table of sections, its symbol table, and the names of both.
#ifndef EMIT_ELF_FILE_H
#define EMIT_ELF_FILE_H

#include "emit/elf/elf.h"
#include "emit/elf/format.h"

enum { ELF_MOST_FILE_ALIGNMENT = 4096 }; // of what isn't loaded from where it lies

typedef struct elf_file {
    const mc_object *object;
    arena *arena;
    buffer *out, *names, *symbols;
    VECTOR(elf_section) sections;
    uint32_t symbol_count, first_global;
} elf_file;

// Starts with room for the header, the null section and the null symbol.
void elf_begin(elf_file *file, const mc_object *object, pool *lender, buffer *out);

// Makes room for a file with that many bytes before its tables, so that nothing need be moved as it grows.
void elf_reserve(elf_file *file, uint64_t contents_size);

// Both give the new one's index. Local symbols must come first.
uint32_t elf_add_section(elf_file *file, slice name, elf_section section);
uint32_t elf_add_symbol(elf_file *file, slice name, elf_symbol symbol);

// Pads the output for a section, and notes that it starts there. elf_close_section notes its size.
void elf_open_section(elf_file *file, uint32_t index);
void elf_close_section(elf_file *file, uint32_t index);

// Adds the symbol table as the next section, then the names, the table of sections and the header.
void elf_end(elf_file *file, uint16_t type, uint16_t segment_count);

// All but the name, the section and the value.
elf_symbol elf_describe_symbol(const mc_symbol *symbol, bool is_global);

// Whether a file lists it even if no relocation needs it.
static inline bool elf_is_listed(const mc_symbol *symbol) {
    return symbol->definition != MC_VARIABLE && (!symbol->is_temporary || symbol->binding != MC_LOCAL);
}

// For a group's signature: whether that is all it is. The group then defines it.
static inline bool elf_only_signs_group(const mc_symbol *signature) {
    bool is_unused =
        signature->definition == MC_UNDEFINED && !signature->is_referenced && signature->binding == MC_LOCAL;
    return is_unused || signature->definition == MC_VARIABLE;
}

// One numbering for an object's symbols, with those of its sections after the others.
static inline uint32_t elf_slot_count(const mc_object *object) {
    return object->symbols.count + object->sections.count;
}

static inline uint32_t elf_slot(const mc_object *object, const mc_symbol *symbol) {
    bool is_section = symbol->section && symbol == symbol->section->symbol;
    return is_section ? object->symbols.count + symbol->section->index : symbol->index;
}

#define elf_append(out, record, layout)                                                                                \
    (elf_copy(buffer_reserve(out, sizeof *(record)), record, sizeof *(record), layout), (out)->size += sizeof *(record))

#endif
