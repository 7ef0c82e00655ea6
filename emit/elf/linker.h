// The state of a link. It gathers sections, plans what the loader must patch, lays the file out, and then fills it in.
#ifndef EMIT_ELF_LINKER_H
#define EMIT_ELF_LINKER_H

#include "emit/elf/file.h"

// A section of the linked file.
typedef struct elf_output {
    slice name;
    elf_section header;
    uint32_t number; // once it is laid out
} elf_output;

// Where a section or a symbol of the object has gone.
typedef struct elf_placement {
    elf_output *output;                  // NULL for what has no address, or was left out
    uint64_t offset;                     // in it; or a plain number
    uint32_t dynamic_number, got_number; // both count from 1
    bool is_undefined, is_exported, is_hidden;
} elf_placement;

typedef struct elf_linker {
    elf_file file;
    const mc_object *object;
    VECTOR(elf_output *) outputs;
    map output_names;
    elf_placement *placements; // by elf_slot

    elf_output *dynamic_symbols, *hash, *dynamic_names, *patches, *dynamic, *got; // patches and got may be NULL
    VECTOR(const mc_symbol *) exports, got_symbols;
    VECTOR(elf_segment) segments;
    uint32_t patch_count;
} elf_linker;

static inline elf_placement *elf_placement_of(const elf_linker *l, const mc_symbol *symbol) {
    return &l->placements[elf_slot(l->object, symbol)];
}

static inline uint64_t elf_address_of(const elf_placement *place) {
    return (place->output ? place->output->header.address : 0) + place->offset;
}

static inline char *elf_bytes_of(const elf_linker *l, const elf_output *output) {
    return l->file.out->data + output->header.offset;
}

// gather.c

elf_output *elf_add_output(elf_linker *l, slice name, uint32_t type, uint64_t flags, uint64_t alignment);

// Places every section and symbol of the object in an output.
void elf_gather(elf_linker *l);

// Numbers the outputs, gives them offsets and addresses, and makes the segments. Gives the size of all that.
uint64_t elf_lay_out(elf_linker *l);

// relocate.c

// Reports the relocations that can't be linked, and counts the GOT's slots and the loader's patches.
void elf_plan_relocations(elf_linker *l);

// Applies the relocations to the output, and writes the GOT and the patches.
void elf_relocate(elf_linker *l);

#endif
