// Gathering an object's sections into those of a linked file, and laying these out in segments.
#include "emit/elf/linker.h"
#include "support/table/sort.h"

enum {
    SMALLEST_PAGE = 4096,
    FIXED_SEGMENTS = 3,  // the table of segments, the first to be loaded, and the dynamic section's
    NO_PRIORITY = 65536, // of a constructor or a destructor; it comes last
    KEPT_FLAGS = MC_SECTION_WRITE | MC_SECTION_ALLOC | MC_SECTION_EXECUTE,
};

// The order of sections in the file.
typedef enum rank { NOTES, TABLES, READ_ONLY, CODE, DATA, ZEROS, NOT_LOADED } rank;

elf_output *elf_add_output(elf_linker *l, slice name, uint32_t type, uint64_t flags, uint64_t alignment) {
    elf_output *output = arena_new(l->file.arena, elf_output);
    *output = (elf_output){.name = name, .header = {.type = type, .flags = flags, .alignment = alignment}};
    vector_push(l->file.arena, &l->outputs, output);
    return output;
}

// ".text.hot" goes into ".text", and so on.
static slice output_name(slice name) {
    static const char families[][16] = {".text", ".rodata",     ".data.rel.ro", ".data",
                                        ".bss",  ".init_array", ".fini_array"};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        slice family = slice_of(families[i]);
        if (mc_is_of_family(name, family))
            return (slice){name.data, family.size};
    }
    return name;
}

static elf_placement place(elf_linker *l, slice name, const mc_section *section) {
    void **known = map_slot(&l->output_names, l->file.arena, name);
    if (!*known)
        *known = elf_add_output(l, name, section->type, 0, 1);
    elf_output *output = *known;
    elf_section *header = &output->header;
    if (header->type != section->type)
        header->type = MC_SECTION_BYTES;
    header->flags |= section->flags & KEPT_FLAGS;
    header->alignment = MAX(header->alignment, section->alignment);
    uint64_t offset = number_align_up(header->size, section->alignment);
    header->size = offset + section->size;
    if (header->size > MC_MOST_ZEROS)
        diag_fail(l->object->diag, DIAG_NOWHERE, "'%.*s' is larger than the address space", DIAG_ARG(name));
    return (elf_placement){.output = output, .offset = offset};
}

static uint64_t priority_of(const mc_section *section) {
    slice suffix = slice_drop(section->name, output_name(section->name).size);
    bool is_array = section->type == MC_SECTION_INIT_ARRAY || section->type == MC_SECTION_FINI_ARRAY;
    uint64_t priority;
    return is_array && suffix.size && number_parse(slice_drop(suffix, 1), 10, &priority) ? priority : NO_PRIORITY;
}

static bool runs_earlier(const void *first, const void *second) {
    return priority_of(*(const mc_section *const *)first) < priority_of(*(const mc_section *const *)second);
}

static void place_sections(elf_linker *l) {
    uint32_t count = l->object->sections.count;
    const mc_section **order = arena_array(l->file.arena, const mc_section *, count);
    for (uint32_t i = 0; i < count; i++)
        order[i] = l->object->sections.items[i];
    sort_items(l->file.arena, (void *)order, count, sizeof(const mc_section *), runs_earlier);
    for (uint32_t i = 0; i < count; i++) {
        const mc_section *section = order[i];
        if (section->flags & MC_SECTION_TLS)
            diag_error(l->object->diag, DIAG_NOWHERE,
                       "'%.*s' is thread-local, which a GPU's loader doesn't provide for", DIAG_ARG(section->name));
        if (!(section->flags & MC_SECTION_EXCLUDE) && !slice_is(section->name, ".note.GNU-stack"))
            *elf_placement_of(l, section->symbol) = place(l, output_name(section->name), section);
    }
}

// The code that runs constructors and destructors finds them by these names.
static bool place_array_bound(elf_linker *l, slice name, elf_placement *placement) {
    bool is_init = slice_is(name, "__init_array_start") || slice_is(name, "__init_array_end");
    if (!is_init && !slice_is(name, "__fini_array_start") && !slice_is(name, "__fini_array_end"))
        return false;
    mc_section empty = {.type = is_init ? MC_SECTION_INIT_ARRAY : MC_SECTION_FINI_ARRAY, .alignment = 1};
    empty.flags = MC_SECTION_ALLOC | MC_SECTION_WRITE;
    *placement = place(l, is_init ? SLICE(".init_array") : SLICE(".fini_array"), &empty);
    if (slice_find(name, SLICE("_start")))
        placement->offset = 0;
    placement->is_hidden = true;
    return true;
}

static void place_symbol(elf_linker *l, const mc_symbol *symbol) {
    elf_placement *placement = elf_placement_of(l, symbol);
    if (symbol->definition == MC_LABEL) {
        const elf_placement *section = elf_placement_of(l, symbol->section->symbol);
        *placement = (elf_placement){.output = section->output, .offset = section->offset + symbol->value};
        placement->is_undefined = !section->output;
    } else if (symbol->definition == MC_ABSOLUTE) {
        placement->offset = symbol->value;
    } else if (symbol->definition == MC_COMMON) {
        mc_section room = {
            .type = MC_SECTION_ZEROS, .flags = MC_SECTION_ALLOC | MC_SECTION_WRITE, .size = symbol->size};
        room.alignment = (uint32_t)symbol->value;
        *placement = place(l, SLICE(".bss"), &room);
    } else if (symbol->definition != MC_UNDEFINED || !place_array_bound(l, symbol->name, placement)) {
        placement->is_undefined = true;
    }
    placement->is_hidden |= symbol->visibility == MC_HIDDEN || symbol->visibility == MC_INTERNAL;
    bool is_lost = placement->is_undefined && symbol->definition != MC_UNDEFINED;
    placement->is_exported = mc_is_global(symbol) && elf_is_listed(symbol) && !placement->is_hidden && !is_lost;
}

void elf_gather(elf_linker *l) {
    place_sections(l);
    vector_for_each (section, &l->object->sections) {
        elf_placement *placement = elf_placement_of(l, (*section)->symbol);
        placement->is_undefined = !placement->output;
        if ((*section)->group && elf_only_signs_group((*section)->group))
            elf_placement_of(l, (*section)->group)->is_hidden = true;
    }
    vector_for_each (symbol, &l->object->symbols) {
        place_symbol(l, *symbol);
    }
}

static rank rank_of(const elf_section *header) {
    if (!(header->flags & MC_SECTION_ALLOC))
        return NOT_LOADED;
    if (header->type == MC_SECTION_ZEROS)
        return ZEROS;
    if (header->flags & (MC_SECTION_WRITE | MC_SECTION_EXECUTE))
        return header->flags & MC_SECTION_WRITE ? DATA : CODE;
    if (header->type == MC_SECTION_NOTES)
        return NOTES;
    return header->type == MC_SECTION_BYTES ? READ_ONLY : TABLES;
}

static bool ranks_before(const void *first, const void *second) {
    return rank_of(&(*(elf_output *const *)first)->header) < rank_of(&(*(elf_output *const *)second)->header);
}

static uint32_t permissions_of(const elf_section *header) {
    return ELF_PF_READ | (header->flags & MC_SECTION_WRITE ? ELF_PF_WRITE : 0) |
           (header->flags & MC_SECTION_EXECUTE ? ELF_PF_EXECUTE : 0);
}

static elf_segment segment_of(const elf_section *header, uint32_t type, uint64_t alignment) {
    return (elf_segment){
        .type = type,
        .flags = permissions_of(header),
        .offset = header->offset,
        .address = header->address,
        .physical_address = header->address,
        .file_size = header->size,
        .memory_size = header->size,
        .alignment = alignment,
    };
}

// A segment starts on a page of its own, at the place in it that its bytes have in the file.
static void load(elf_linker *l, elf_section *header, uint64_t page) {
    elf_segment *last = &vector_last(&l->segments);
    uint64_t file_end = last->offset + last->file_size, memory_end = last->address + last->memory_size;
    if (last->flags != permissions_of(header)) {
        uint64_t offset = number_align_up(file_end, header->alignment);
        elf_section start = {.flags = header->flags, .offset = offset};
        start.address = memory_end = number_align_up(memory_end, page) + offset % page;
        vector_push(l->file.arena, &l->segments, segment_of(&start, ELF_PT_LOAD, page));
        last = &vector_last(&l->segments);
    }
    header->address = number_align_up(memory_end, header->alignment);
    last->memory_size = header->address + header->size - last->address;
    if (header->type != MC_SECTION_ZEROS)
        last->file_size = last->memory_size;
    header->offset = last->offset + MIN(header->address - last->address, last->file_size);
}

static uint32_t count_segments(const elf_linker *l) {
    uint32_t count = FIXED_SEGMENTS, permissions = ELF_PF_READ;
    vector_for_each (output, &l->outputs) {
        const elf_section *header = &(*output)->header;
        if (rank_of(header) == NOT_LOADED)
            break;
        count += (permissions_of(header) != permissions) + (rank_of(header) == NOTES);
        permissions = permissions_of(header);
    }
    return count;
}

static uint64_t page_size(const elf_linker *l) {
    uint64_t page = SMALLEST_PAGE;
    vector_for_each (output, &l->outputs)
        if (rank_of(&(*output)->header) != NOT_LOADED)
            page = MAX(page, (*output)->header.alignment);
    return page;
}

uint64_t elf_lay_out(elf_linker *l) {
    arena *a = l->file.arena;
    sort_vector(a, &l->outputs, ranks_before);
    uint64_t page = page_size(l), table_size = count_segments(l) * sizeof(elf_segment), end = 0;
    elf_section table = {.offset = sizeof(elf_header), .address = sizeof(elf_header), .size = table_size};
    vector_push(a, &l->segments, segment_of(&table, ELF_PT_PHDR, ELF_POINTER));
    vector_push(a, &l->segments, segment_of(&(elf_section){.size = table.offset + table_size}, ELF_PT_LOAD, page));
    for (uint32_t i = 0; i < l->outputs.count; i++) {
        elf_section *header = &l->outputs.items[i]->header;
        l->outputs.items[i]->number = i + 1;
        if (rank_of(header) == NOT_LOADED)
            header->offset = number_align_up(end, MIN(header->alignment, SMALLEST_PAGE));
        else
            load(l, header, page);
        end = header->offset + (header->type == MC_SECTION_ZEROS ? 0 : header->size);
        if (end > MC_MOST_ROOM)
            diag_fail(l->object->diag, DIAG_NOWHERE, "with '%.*s', the linked file would be larger than %d MiB",
                      DIAG_ARG(l->outputs.items[i]->name), MC_MOST_ROOM >> 20);
    }
    vector_push(a, &l->segments, segment_of(&l->dynamic->header, ELF_PT_DYNAMIC, ELF_POINTER));
    vector_for_each (output, &l->outputs) {
        if (rank_of(&(*output)->header) == NOTES)
            vector_push(a, &l->segments, segment_of(&(*output)->header, ELF_PT_NOTE, (*output)->header.alignment));
    }
    return end;
}
