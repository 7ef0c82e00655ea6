// Writing a relocatable file.
#include <inttypes.h>

#include "emit/elf/file.h"

// The sections of the file that stand for one of the object's.
typedef struct numbering {
    uint32_t contents, relocations;
    const mc_section *next_in_group;
} numbering;

typedef struct symbol_use {
    uint32_t number; // in the symbol table
    bool is_needed;
    uint32_t group; // the section, if the symbol is the signature of one
    const mc_section *first_member, *last_member;
} symbol_use;

typedef struct writer {
    elf_file file;
    const mc_object *object;
    bool has_addends_in_place;
    numbering *sections;
    symbol_use *symbols; // by elf_slot
} writer;

static symbol_use *use_of(const writer *w, const mc_symbol *symbol) {
    return &w->symbols[elf_slot(w->object, symbol)];
}

// A local label is named by its section and an offset, unless a linker needs to know which label it was: to give it a
// slot in the GOT, or to find its entry in a section whose entries get merged.
static const mc_symbol *named_symbol(const writer *w, const mc_relocation *relocation) {
    const mc_symbol *symbol = relocation->symbol;
    if (!symbol || symbol->definition != MC_LABEL || mc_is_global(symbol))
        return symbol;
    bool uses_got = mc_find_rule(w->object->target, relocation->type)->base == MC_FROM_PLACE_TO_GOT;
    bool may_merge = symbol->section->flags & MC_SECTION_MERGE && relocation->addend;
    return uses_got || may_merge ? symbol : symbol->section->symbol;
}

static void join_group(writer *w, const mc_section *section) {
    symbol_use *signature = use_of(w, section->group);
    if (signature->group) {
        w->sections[signature->last_member->index].next_in_group = section;
    } else {
        elf_section group = {.type = ELF_GROUP, .alignment = ELF_WORD, .entry_size = ELF_WORD};
        signature->group = elf_add_section(&w->file, SLICE(".group"), group);
        signature->first_member = section;
        signature->is_needed = true;
    }
    signature->last_member = section;
}

static void number_section(writer *w, const mc_section *section) {
    if (section->group)
        join_group(w, section);
    numbering *numbers = &w->sections[section->index];
    elf_section contents = {.type = section->type, .flags = section->flags, .size = section->size};
    contents.alignment = section->alignment;
    contents.entry_size = section->entry_size;
    numbers->contents = elf_add_section(&w->file, section->name, contents);
    if (!section->relocations.count)
        return;

    elf_section table = {.type = w->has_addends_in_place ? ELF_REL : ELF_RELA, .info = numbers->contents};
    table.flags = ELF_INFO_LINK | (section->flags & MC_SECTION_GROUP);
    table.alignment = ELF_POINTER;
    table.entry_size = w->has_addends_in_place ? ELF_REL_SIZE : sizeof(elf_relocation);
    slice prefix = w->has_addends_in_place ? SLICE(".rel") : SLICE(".rela");
    numbers->relocations = elf_add_section(&w->file, arena_concat(w->file.arena, prefix, section->name), table);
    vector_for_each (relocation, &section->relocations) {
        const mc_symbol *symbol = named_symbol(w, relocation);
        if (symbol)
            use_of(w, symbol)->is_needed = true;
    }
}

static bool is_bare_signature(const writer *w, const mc_symbol *symbol) {
    return use_of(w, symbol)->group && elf_only_signs_group(symbol);
}

static uint32_t section_number(const writer *w, const mc_symbol *symbol) {
    switch (symbol->definition) {
    case MC_LABEL:
        return w->sections[symbol->section->index].contents;
    case MC_ABSOLUTE:
        return ELF_ABSOLUTE;
    case MC_COMMON:
        return ELF_COMMON;
    case MC_TARGET_COMMON:
        return w->object->target->common_section;
    default:
        return is_bare_signature(w, symbol) ? use_of(w, symbol)->group : ELF_UNDEFINED;
    }
}

static void add_symbol(writer *w, const mc_symbol *symbol, bool wants_global) {
    symbol_use *use = use_of(w, symbol);
    bool is_global = mc_is_global(symbol) && !is_bare_signature(w, symbol);
    bool is_section = symbol->type == MC_TYPE_SECTION;
    if (is_global != wants_global || !(use->is_needed || (elf_is_listed(symbol) && !is_section)))
        return;
    elf_symbol entry = elf_describe_symbol(symbol, is_global);
    entry.section = (uint16_t)section_number(w, symbol);
    entry.value = symbol->value;
    use->number = elf_add_symbol(&w->file, is_section ? SLICE("") : symbol->name, entry);
}

static void add_symbols(writer *w) {
    vector_for_each (section, &w->object->sections) {
        add_symbol(w, (*section)->symbol, false);
    }
    vector_for_each (symbol, &w->object->symbols) {
        add_symbol(w, *symbol, false);
    }
    vector_for_each (symbol, &w->object->symbols) {
        add_symbol(w, *symbol, true);
    }
}

// The symbol table is the next section to be added.
static void open_table(writer *w, uint32_t index) {
    w->file.sections.items[index].link = w->file.sections.count;
    elf_open_section(&w->file, index);
}

static void write_word(buffer *out, uint32_t word) {
    elf_append(out, &word, "4");
}

static void write_group(writer *w, const symbol_use *signature) {
    w->file.sections.items[signature->group].info = signature->number;
    open_table(w, signature->group);
    write_word(w->file.out, signature->first_member->is_comdat ? ELF_COMDAT : 0);
    for (const mc_section *member = signature->first_member; member;) {
        const numbering *numbers = &w->sections[member->index];
        write_word(w->file.out, numbers->contents);
        if (numbers->relocations)
            write_word(w->file.out, numbers->relocations);
        member = numbers->next_in_group;
    }
    elf_close_section(&w->file, signature->group);
}

// The bytes hold what an addend of 0 gives. A branch counts in its own units.
static void put_addend_in_place(writer *w, const mc_section *section, const mc_relocation *relocation, int64_t addend) {
    const mc_relocation_rule *rule = mc_find_rule(w->object->target, relocation->type);
    const elf_section *header = &w->file.sections.items[w->sections[section->index].contents];
    char *bytes = w->file.out->data + header->offset + relocation->offset;
    uint64_t value =
        (uint64_t)mc_load_signed(bytes, rule->size) + (uint64_t)(addend >> (rule->is_branch ? rule->shift : 0));
    if (rule->size && !mc_fits((int64_t)value, rule->size)) {
        diag_error(w->object->diag, relocation->where, "a relocation's addend, %" PRId64 ", doesn't fit in its %u bits",
                   addend, 8 * rule->size);
        mc_note_callers(w->object, relocation->caller);
    }
    mc_store(bytes, value, rule->size);
}

static void write_relocations(writer *w, const mc_section *section, uint32_t index) {
    open_table(w, index);
    vector_for_each (relocation, &section->relocations) {
        const mc_symbol *symbol = named_symbol(w, relocation);
        uint64_t moved = symbol != relocation->symbol ? relocation->symbol->value : 0;
        elf_relocation entry = {relocation->offset, relocation->type, symbol ? use_of(w, symbol)->number : 0,
                                (int64_t)((uint64_t)relocation->addend + moved)};
        elf_append(w->file.out, &entry, ELF_RELOCATION_LAYOUT);
        if (w->has_addends_in_place) {
            w->file.out->size -= sizeof entry - ELF_REL_SIZE;
            put_addend_in_place(w, section, relocation, entry.addend);
        }
    }
    elf_close_section(&w->file, index);
}

static void write_section(writer *w, const mc_section *section) {
    const numbering *numbers = &w->sections[section->index];
    if (section->group && use_of(w, section->group)->first_member == section)
        write_group(w, use_of(w, section->group));
    if (section->linked_to && section->linked_to->definition == MC_LABEL)
        w->file.sections.items[numbers->contents].link = section_number(w, section->linked_to);
    elf_open_section(&w->file, numbers->contents);
    if (section->type != MC_SECTION_ZEROS)
        buffer_write(w->file.out, (slice){section->data, section->size});
    if (numbers->relocations)
        write_relocations(w, section, numbers->relocations);
}

// At most, with the padding before each section.
static uint64_t size_of_contents(const mc_object *object) {
    uint64_t size = sizeof(elf_header);
    vector_for_each (entry, &object->sections) {
        const mc_section *section = *entry;
        size += MIN(section->alignment, ELF_MOST_FILE_ALIGNMENT) + (section->data ? section->size : 0);
        size += ELF_POINTER + section->relocations.count * sizeof(elf_relocation);
    }
    return size;
}

void elf_write_object(const mc_object *object, pool *lender, buffer *out) {
    writer w = {.object = object, .has_addends_in_place = object->target->has_addends_in_place(object)};
    elf_begin(&w.file, object, lender, out);
    w.sections = arena_array(w.file.arena, numbering, object->sections.count);
    w.symbols = arena_array(w.file.arena, symbol_use, elf_slot_count(object));
    vector_for_each (section, &object->sections) {
        number_section(&w, *section);
    }
    elf_reserve(&w.file, size_of_contents(object));
    add_symbols(&w);
    vector_for_each (section, &object->sections) {
        write_section(&w, *section);
    }
    elf_end(&w.file, ELF_RELOCATABLE, 0);
}
