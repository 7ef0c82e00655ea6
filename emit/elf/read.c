// Reading an ELF file into an object. Nothing in the file is trusted: each offset, size and index is checked here, so
// that what reads the object needn't.
#include <inttypes.h>
#include <stdio.h>

#include "emit/elf/elf.h"
#include "emit/elf/format.h"

enum { LONGEST_MESSAGE = 400 };

typedef struct symbol_table {
    uint32_t section; // 0 if there is none
    mc_symbol **symbols;
    uint64_t count;
} symbol_table;

typedef struct reader {
    mc_object *object;
    slice file;
    const char *name;
    elf_header header;
    elf_section *headers;
    mc_section **sections; // by the file's numbers; NULL for one that isn't kept
    elf_loaded_sections loaded;
    symbol_table symbols, dynamic; // of a linked file, `dynamic` shares the symbols that are in both
    uint64_t bytes_read;           // tables may overlap, so a small file could otherwise ask for endless work
} reader;

static COLD _Noreturn PRINTF_LIKE(2, 3) void refuse(const reader *r, const char *format, ...) {
    char reason[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    diag_fail(r->object->diag, DIAG_NOWHERE, "%s: %s", r->name, reason);
}

static COLD PRINTF_LIKE(2, 3) void warn(const reader *r, const char *format, ...) {
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    diag_warning(r->object->diag, DIAG_NOWHERE, "%s: %s", r->name, text);
}

static COLD void drop(const reader *r, slice name, const char *reason) {
    warn(r, "'%.*s' %s, and is left out", DIAG_ARG(name), reason);
    r->object->dropped = name;
}

static void count_bytes(reader *r, uint64_t size) {
    if (size > MC_MOST_BYTES || size > MC_MOST_ROOM - r->bytes_read)
        refuse(r, "a section can hold at most %d MiB, and all of them with the names %d", MC_MOST_BYTES >> 20,
               MC_MOST_ROOM >> 20);
    r->bytes_read += size;
}

static bool is_within(uint64_t offset, uint64_t size, uint64_t limit) {
    return offset <= limit && size <= limit - offset;
}

static const elf_section *header_of(const reader *r, uint64_t number) {
    if (number >= r->header.section_count)
        refuse(r, "it refers to section %" PRIu64 ", and has only %u", number, r->header.section_count);
    return &r->headers[number];
}

// NULL for one that isn't kept.
static mc_section *section_at(const reader *r, uint64_t number) {
    return r->sections[header_of(r, number) - r->headers];
}

static slice contents_of(const reader *r, uint64_t number) {
    const elf_section *header = header_of(r, number);
    if (!is_within(header->offset, header->size, r->file.size))
        refuse(r, "section %" PRIu64 " lies outside the file, which may have been cut short", number);
    return (slice){r->file.data + header->offset, header->size};
}

static slice entries_of(reader *r, uint32_t number, size_t entry_size) {
    slice bytes = contents_of(r, number);
    if (bytes.size % entry_size)
        refuse(r, "section %u doesn't hold a whole number of entries", number);
    count_bytes(r, bytes.size);
    return bytes;
}

static slice string_at(reader *r, uint32_t table, uint32_t offset) {
    slice names = contents_of(r, table);
    const char *end = offset < names.size ? memchr(names.data + offset, '\0', names.size - offset) : NULL;
    if (!end || r->headers[table].type != ELF_STRTAB)
        refuse(r, "section %u has no name at offset %u", table, offset);
    count_bytes(r, (uint64_t)(end - names.data) - offset);
    return slice_between(names.data + offset, end);
}

static void read_section_headers(reader *r) {
    const elf_header *header = &r->header;
    if (!header->section_count || header->section_size != sizeof(elf_section))
        refuse(r, "it has no table of sections");
    if (!is_within(header->sections, header->section_count * sizeof(elf_section), r->file.size))
        refuse(r, "its table of sections lies outside the file, which may have been cut short");
    r->headers = arena_array(r->object->arena, elf_section, header->section_count);
    for (size_t i = 0; i < header->section_count; i++) {
        const char *entry = r->file.data + header->sections + i * sizeof(elf_section);
        elf_copy(&r->headers[i], entry, sizeof(elf_section), ELF_SECTION_LAYOUT);
    }
}

static void read_header(reader *r) {
    elf_header *header = &r->header;
    if (r->file.size < sizeof *header)
        refuse(r, "it is too short to be an ELF file");
    elf_copy(header, r->file.data, sizeof *header, ELF_HEADER_LAYOUT);
    if (header->magic != ELF_MAGIC)
        refuse(r, "it is not an ELF file");
    if (header->word_class != ELF_CLASS_64 || header->byte_order != ELF_LITTLE_ENDIAN)
        refuse(r, "it is not a 64-bit little-endian ELF file");
    if (header->machine != r->object->target->machine)
        refuse(r, "it is for machine %u, and the target's is %u", header->machine, r->object->target->machine);
    if (header->type != ELF_RELOCATABLE && header->type != ELF_SHARED)
        refuse(r, "it is neither a relocatable file nor a shared object");
    read_section_headers(r);
    r->object->flags = header->flags;
    r->object->os_abi = header->os_abi;
    r->object->abi_version = (uint8_t)header->abi_version;
    r->object->was_linked = header->type == ELF_SHARED;
}

static bool is_valid_alignment(uint64_t alignment) {
    return number_is_power_of_two(alignment) && alignment <= MC_MOST_ALIGNMENT;
}

static void keep_section(reader *r, uint32_t number, slice name) {
    const elf_section *header = &r->headers[number];
    uint64_t alignment = MAX(header->alignment, 1);
    if (!is_valid_alignment(alignment) || header->entry_size > INT32_MAX || header->size > MC_MOST_ZEROS ||
        header->address > MC_MOST_ZEROS)
        refuse(r, "section %u has an impossible alignment, size or address", number);
    uint32_t flags = (uint32_t)header->flags & ~(uint32_t)(MC_SECTION_GROUP | ELF_INFO_LINK);
    mc_section *section = r->sections[number] = mc_add_section(r->object, name, header->type, flags);
    section->alignment = (uint32_t)alignment;
    section->entry_size = (uint32_t)header->entry_size;
    section->size = header->size;
    if (header->type != MC_SECTION_ZEROS) {
        section->data = (char *)entries_of(r, number, 1).data; // with no room to spare, so adding to it copies it
        section->capacity = section->size;
        r->object->room_taken += section->size;
    }
    if (r->object->was_linked && flags & MC_SECTION_ALLOC)
        section->address = header->address;
}

static void note_table(const reader *r, symbol_table *table, uint32_t number) {
    if (table->section)
        refuse(r, "sections %u and %u are both its table of symbols", table->section, number);
    table->section = number;
}

static void read_section(reader *r, uint32_t number) {
    const elf_section *header = &r->headers[number];
    slice name = header->type == ELF_NULL ? SLICE("") : string_at(r, r->header.names, header->name);
    switch (header->type) {
    case MC_SECTION_BYTES:
    case MC_SECTION_NOTES:
    case MC_SECTION_ZEROS:
    case MC_SECTION_INIT_ARRAY:
    case MC_SECTION_FINI_ARRAY:
    case MC_SECTION_PREINIT_ARRAY:
        if (header->flags & ELF_COMPRESSED)
            drop(r, name, "is compressed");
        else if (!slice_is(name, ".relro_padding"))
            keep_section(r, number, name);
        return;
    case ELF_SYMTAB:
        note_table(r, &r->symbols, number);
        return;
    case ELF_DYNSYM:
        note_table(r, &r->dynamic, number);
        return;
    case ELF_NULL:
    case ELF_STRTAB:
    case ELF_REL:
    case ELF_RELA:
    case ELF_GROUP:
    case ELF_HASH:
    case ELF_GNU_HASH:
    case ELF_DYNAMIC:
    case ELF_LLVM_ADDRSIG:
        return;
    default:
        drop(r, name, arena_printf(r->object->arena, "has the unknown type 0x%x", header->type).data);
    }
}

// False for a symbol in a section that isn't kept. A group's signature may lie in the group itself, and stays
// undefined.
static bool define_symbol(const reader *r, const elf_symbol *entry, size_t number, mc_symbol *symbol) {
    if (entry->section == ELF_ABSOLUTE) {
        mc_define_absolute(symbol, (int64_t)entry->value);
    } else if (entry->section == ELF_COMMON || entry->section == r->object->target->common_section) {
        if (!is_valid_alignment(entry->value) || entry->size > MC_MOST_ZEROS)
            refuse(r, "'%.*s' has an impossible alignment or size", DIAG_ARG(symbol->name));
        symbol->definition = entry->section == ELF_COMMON ? MC_COMMON : MC_TARGET_COMMON;
        symbol->value = entry->value;
    } else if (entry->section != ELF_UNDEFINED) {
        const elf_section *header = header_of(r, entry->section);
        mc_section *section = r->sections[entry->section];
        if (!section)
            return header->type == ELF_GROUP && header->info == number;
        mc_define_label(symbol, section, entry->value - section->address);
    }
    return true;
}

static mc_symbol describe_symbol(reader *r, const elf_symbol *entry, uint32_t names) {
    mc_symbol symbol = {
        .name = string_at(r, names, entry->name),
        .size = entry->size,
        .binding = entry->info >> ELF_BINDING_SHIFT,
        .type = entry->info & ELF_TYPE_MASK,
        .visibility = entry->other & ELF_VISIBILITY_MASK,
    };
    symbol.has_binding = symbol.binding != MC_LOCAL;
    if (symbol.binding > MC_WEAK && symbol.binding != MC_UNIQUE)
        refuse(r, "'%.*s' has the unknown binding %u", DIAG_ARG(symbol.name), symbol.binding);
    if (entry->other != symbol.visibility)
        warn(r, "the symbol '%.*s' has unknown bits beside its visibility, which are left out", DIAG_ARG(symbol.name));
    return symbol;
}

static bool is_same_symbol(const mc_symbol *a, const mc_symbol *b) {
    return a->definition == b->definition && a->section == b->section && a->value == b->value && a->size == b->size &&
           a->binding == b->binding && a->type == b->type && a->visibility == b->visibility;
}

// Where a global symbol shares its name with local ones, the name finds the global one.
static mc_symbol *keep_symbol(const reader *r, const mc_symbol *symbol, bool is_dynamic) {
    mc_object *object = r->object;
    mc_symbol *known = symbol->has_binding ? mc_find_symbol(object, symbol->name) : NULL;
    if (known && known->has_binding && is_dynamic) {
        if (!is_same_symbol(known, symbol))
            warn(r, "the loader's table of symbols disagrees with the other about '%.*s'", DIAG_ARG(symbol->name));
        return known;
    }
    mc_symbol *kept = arena_new(object->arena, mc_symbol);
    *kept = *symbol;
    mc_adopt_symbol(object, kept);
    if (known && !known->has_binding)
        *map_slot(&object->symbol_names, object->arena, kept->name) = kept;
    return kept;
}

// NULL for one that isn't kept. A linked file's local symbols only help a debugger, so they go without a word.
static mc_symbol *read_symbol(reader *r, const symbol_table *table, const elf_symbol *entry, size_t number) {
    mc_symbol symbol = describe_symbol(r, entry, r->headers[table->section].link);
    bool matters = symbol.has_binding || !r->object->was_linked;
    bool is_defined = symbol.type != MC_TYPE_FILE && define_symbol(r, entry, number, &symbol);
    if (symbol.type == MC_TYPE_SECTION && !symbol.has_binding && (!symbol.section || !symbol.value))
        return symbol.section ? symbol.section->symbol : NULL;
    if (!is_defined) {
        if (matters)
            warn(r, "the symbol '%.*s' is not in code or data, and is left out", DIAG_ARG(symbol.name));
        return NULL;
    }
    if (!symbol.name.size && mc_is_global(&symbol))
        refuse(r, "a global symbol has no name");
    if (symbol.type == MC_TYPE_SECTION) {
        warn(r, "the symbol of a section is not local or not at its start, and is taken as a plain label");
        symbol.type = MC_TYPE_NONE;
    }
    bool is_left_to_linker = entry->section == ELF_UNDEFINED || symbol.definition >= MC_COMMON;
    if (matters && is_left_to_linker && !symbol.has_binding)
        warn(r, "the symbol '%.*s' is local but has no place, and is taken as global", DIAG_ARG(symbol.name));
    return keep_symbol(r, &symbol, table == &r->dynamic);
}

static void read_symbols(reader *r, symbol_table *table) {
    if (!table->section)
        return;
    slice bytes = entries_of(r, table->section, sizeof(elf_symbol));
    table->count = bytes.size / sizeof(elf_symbol);
    table->symbols = arena_array(r->object->arena, mc_symbol *, table->count);
    for (size_t i = 1; i < table->count; i++) {
        elf_symbol entry;
        elf_copy(&entry, bytes.data + i * sizeof entry, sizeof entry, ELF_SYMBOL_LAYOUT);
        table->symbols[i] = read_symbol(r, table, &entry, i);
    }
}

// Linking the object again would export these.
static void warn_of_unexported(const reader *r) {
    bool *is_exported = arena_array(r->object->arena, bool, r->object->symbols.count);
    for (size_t i = 1; i < r->dynamic.count; i++)
        if (r->dynamic.symbols[i] && r->dynamic.symbols[i]->has_binding)
            is_exported[r->dynamic.symbols[i]->index] = true;
    vector_for_each (entry, &r->object->symbols) {
        const mc_symbol *symbol = *entry;
        bool is_visible = symbol->visibility == MC_DEFAULT || symbol->visibility == MC_PROTECTED;
        if (symbol->has_binding && symbol->definition != MC_UNDEFINED && is_visible && !is_exported[symbol->index])
            warn(r, "the loader's table of symbols lacks '%.*s'", DIAG_ARG(symbol->name));
    }
}

// `user` is the section that refers to it.
static mc_symbol *symbol_at(const reader *r, uint32_t user, uint32_t number) {
    const symbol_table *table = r->headers[user].link == r->dynamic.section ? &r->dynamic : &r->symbols;
    if (r->headers[user].link != table->section || number >= table->count || !table->symbols[number])
        refuse(r, "section %u refers to symbol %u, which is missing", user, number);
    return table->symbols[number];
}

static void read_group(reader *r, uint32_t number) {
    slice words = entries_of(r, number, ELF_WORD);
    mc_symbol *signature = symbol_at(r, number, r->headers[number].info);
    if (words.size && bytes_load_32(words.data) > ELF_COMDAT)
        warn(r, "the group '%.*s' has unknown flags, which are left out", DIAG_ARG(signature->name));
    for (size_t offset = ELF_WORD; offset < words.size; offset += ELF_WORD) {
        mc_section *member = section_at(r, bytes_load_32(words.data + offset));
        if (member) {
            member->flags |= MC_SECTION_GROUP;
            member->group = signature;
            member->is_comdat = bytes_load_32(words.data) & ELF_COMDAT;
        }
    }
}

static mc_section *section_around(const reader *r, uint64_t address) {
    mc_section *section = elf_section_before(&r->loaded, address);
    if (!section)
        refuse(r, "a relocation has the address 0x%" PRIx64 ", which is in no section", address);
    return section;
}

// Leaves the bytes as an addend of 0 has them.
static int64_t take_addend(reader *r, mc_section *section, uint64_t offset, const mc_relocation_rule *rule) {
    if ((uintptr_t)section->data - (uintptr_t)r->file.data <= r->file.size)
        section->data = (char *)arena_copy(r->object->arena, (slice){section->data, section->size}).data;
    int64_t stored = mc_load_signed(section->data + offset, rule->size), unit = rule->is_branch ? 1 << rule->shift : 1;
    mc_store(section->data + offset, (uint64_t)(rule->bias / unit), rule->size);
    return stored * unit - rule->bias;
}

static void read_relocation(reader *r, uint32_t table, mc_section *section, const elf_relocation *entry) {
    const mc_object_target *target = r->object->target;
    const mc_relocation_rule *rule = mc_find_rule(target, entry->type);
    uint64_t offset = entry->offset - section->address;
    if (!rule)
        refuse(r, "a relocation in '%.*s' has the unknown type %u", DIAG_ARG(section->name), entry->type);
    if (section->type == MC_SECTION_ZEROS || !is_within(offset, rule->size, section->size))
        refuse(r, "a relocation lies outside the bytes of '%.*s'", DIAG_ARG(section->name));

    mc_relocation relocation = {.addend = entry->addend, .offset = (uint32_t)offset, .type = entry->type};
    if (r->headers[table].type == ELF_REL)
        relocation.addend = take_addend(r, section, offset, rule);
    if (r->object->was_linked && entry->type == target->rebase_relocation) {
        const mc_section *pointee = section_around(r, (uint64_t)relocation.addend);
        relocation.symbol = pointee->symbol;
        relocation.addend = (int64_t)((uint64_t)relocation.addend - pointee->address);
        relocation.type = target->pointer_relocation;
    } else if (entry->symbol) {
        mc_symbol *symbol = symbol_at(r, table, entry->symbol);
        symbol->is_referenced = true;
        relocation.symbol = symbol;
    }
    vector_push(r->object->arena, &section->relocations, relocation);
}

// In a linked file, a table that isn't loaded only records what the linker has applied.
static void read_relocations(reader *r, uint32_t number) {
    const elf_section *header = &r->headers[number];
    bool is_linked = r->object->was_linked;
    mc_section *section = is_linked ? NULL : section_at(r, header->info);
    if (is_linked && !(header->flags & MC_SECTION_ALLOC))
        return;
    if (!is_linked && !section) {
        if (!(r->headers[header->info].flags & ELF_COMPRESSED))
            warn(r, "the relocations in section %u are not for code or data, and are left out", number);
        return;
    }
    bool has_addends_in_place = header->type == ELF_REL;
    if (!is_linked && has_addends_in_place != r->object->target->has_addends_in_place(r->object))
        warn(r, "the relocations of '%.*s' keep their addends in the way of another system, and are converted",
             DIAG_ARG(section->name));
    size_t entry_size = has_addends_in_place ? ELF_REL_SIZE : sizeof(elf_relocation);
    slice bytes = entries_of(r, number, entry_size);
    for (size_t offset = 0; offset < bytes.size; offset += entry_size) {
        elf_relocation entry = {0};
        elf_copy(&entry, bytes.data + offset, entry_size, ELF_RELOCATION_LAYOUT);
        read_relocation(r, number, is_linked ? section_around(r, entry.offset) : section, &entry);
    }
}

static void connect_section(reader *r, uint32_t number) {
    const elf_section *header = &r->headers[number];
    if (header->type == ELF_GROUP) {
        read_group(r, number);
    } else if (header->type == ELF_RELA || header->type == ELF_REL) {
        read_relocations(r, number);
    } else if (r->sections[number] && header->flags & MC_SECTION_LINK_ORDER) {
        const mc_section *partner = section_at(r, header->link);
        r->sections[number]->linked_to = partner ? partner->symbol : NULL;
    }
}

static void warn_of_changed_flags(const reader *r) {
    for (uint32_t i = 1; i < r->header.section_count; i++)
        if (r->sections[i] && r->sections[i]->flags != r->headers[i].flags)
            warn(r, "'%.*s' has the flags 0x%" PRIx64 ", which are taken as 0x%x", DIAG_ARG(r->sections[i]->name),
                 r->headers[i].flags, r->sections[i]->flags);
}

// Bytes can hold only one addend, which the first relocation to be read has taken.
static void warn_of_shared_addends(const reader *r, const mc_section *section) {
    uint64_t end = 0;
    vector_for_each (relocation, &section->relocations) {
        unsigned size = mc_find_rule(r->object->target, relocation->type)->size;
        if (size && relocation->offset < end)
            warn(r, "two relocations keep their addends at %.*s+0x%x", DIAG_ARG(section->name), relocation->offset);
        end = MAX(end, relocation->offset + size);
    }
}

void elf_read(mc_object *object, arena *a, diag *d, const mc_object_target *target, slice file, const char *name) {
    *object = (mc_object){.arena = a, .diag = d, .target = target, .is_complete = true};
    reader r = {.object = object, .file = file, .name = name};
    read_header(&r);
    r.sections = arena_array(a, mc_section *, r.header.section_count);
    for (uint32_t i = 1; i < r.header.section_count; i++)
        read_section(&r, i);
    r.loaded = elf_find_loaded(object);
    read_symbols(&r, &r.symbols);
    read_symbols(&r, &r.dynamic);
    if (object->was_linked)
        warn_of_unexported(&r);
    for (uint32_t i = 1; i < r.header.section_count; i++)
        connect_section(&r, i);
    warn_of_changed_flags(&r);
    mc_sort_relocations(object);
    if (!object->was_linked && target->has_addends_in_place(object))
        vector_for_each (section, &object->sections)
            warn_of_shared_addends(&r, *section);
}

// All zeros for a file that is too short.
static elf_header peek_at_header(slice file) {
    elf_header header = {0};
    if (file.size >= sizeof header)
        elf_copy(&header, file.data, sizeof header, ELF_HEADER_LAYOUT);
    return header;
}

bool elf_is_linked(slice file) {
    return peek_at_header(file).type == ELF_SHARED;
}

slice elf_read_section(arena *a, diag *d, slice file, const char *name, slice section_name) {
    reader r = {&(mc_object){.arena = a, .diag = d}, file, name, .header = peek_at_header(file)};
    if (r.header.magic != ELF_MAGIC || r.header.word_class != ELF_CLASS_64 || r.header.byte_order != ELF_LITTLE_ENDIAN)
        return (slice){0};
    read_section_headers(&r);
    for (uint32_t i = 1; i < r.header.section_count; i++)
        if (r.headers[i].type == MC_SECTION_BYTES &&
            slice_equal(string_at(&r, r.header.names, r.headers[i].name), section_name))
            return contents_of(&r, i);
    return (slice){0};
}
