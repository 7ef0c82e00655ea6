// The directive that opens a section, and what of a section it has no way to say.
#include "amdgpu/listing/lister.h"

enum { CODE_FLAGS = MC_SECTION_ALLOC | MC_SECTION_EXECUTE };

static const struct {
    uint32_t flag;
    char letter;
} letters[] = {
    {MC_SECTION_ALLOC, 'a'}, {MC_SECTION_EXCLUDE, 'e'}, {MC_SECTION_EXECUTE, 'x'},    {MC_SECTION_WRITE, 'w'},
    {MC_SECTION_MERGE, 'M'}, {MC_SECTION_STRINGS, 'S'}, {MC_SECTION_LINK_ORDER, 'o'}, {MC_SECTION_TLS, 'T'},
    {MC_SECTION_GROUP, 'G'}, {MC_SECTION_RETAIN, 'R'},
};

static const char type_names[][14] = {
    [MC_SECTION_BYTES] = "progbits",        [MC_SECTION_NOTES] = "note",
    [MC_SECTION_ZEROS] = "nobits",          [MC_SECTION_INIT_ARRAY] = "init_array",
    [MC_SECTION_FINI_ARRAY] = "fini_array", [MC_SECTION_PREINIT_ARRAY] = "preinit_array",
};

static bool is_first_of_name(const lister *l, const mc_section *section) {
    return mc_find_section(l->object, section->name) == section;
}

// The one that an assembler starts in.
static bool is_usual_text(const lister *l, const mc_section *section) {
    return slice_is(section->name, ".text") && section->flags == CODE_FLAGS && section->type == MC_SECTION_BYTES &&
           is_first_of_name(l, section);
}

static slice usable_name(lister *l, const mc_section *section) {
    return list_can_say(section->name) ? section->name : arena_printf(l->arena, "unnamed.%u", section->index);
}

static bool needs_quotes(slice name) {
    for (size_t i = 0; i < name.size; i++)
        if (!ascii_is(name.data[i], ASCII_WORD | ASCII_DOT))
            return true;
    return name.size < 2 || ascii_is_digit(name.data[1]);
}

static void write_group(lister *l, const mc_section *section) {
    const mc_symbol *signature = section->group;
    slice name = signature->type == MC_TYPE_SECTION ? list_quote(l, usable_name(l, signature->section))
                                                    : list_name(l, signature);
    buffer_char(l->out, ',');
    buffer_write(l->out, name.data[0] == '"' ? name : list_quote(l, name));
    buffer_string(l->out, section->is_comdat ? ",comdat" : "");
}

static void write_links(lister *l, const mc_section *section) {
    if (list_flags_of(l, section) & MC_SECTION_MERGE)
        buffer_printf(l->out, ",%u", MAX(section->entry_size, 1));
    if (section->flags & MC_SECTION_LINK_ORDER) {
        const mc_symbol *other = section->linked_to;
        if (other && other->section && other == other->section->symbol)
            other = list_find_label(l, other->section, 0);
        buffer_printf(l->out, ",%.*s", SLICE_ARG(other ? list_name(l, other) : SLICE("0")));
    }
    if (section->group)
        write_group(l, section);
    if (!is_first_of_name(l, section) || (slice_is(section->name, ".text") && !section->group))
        buffer_printf(l->out, ",unique,%u", section->index);
}

void list_open_section(lister *l, const mc_section *section) {
    if (is_usual_text(l, section)) {
        buffer_literal(l->out, "\n\t.text\n");
        return;
    }
    slice name = usable_name(l, section);
    buffer_literal(l->out, "\n\t.section ");
    buffer_write(l->out, needs_quotes(name) ? list_quote(l, name) : name);
    buffer_literal(l->out, ",\"");
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (list_flags_of(l, section) & letters[i].flag)
            buffer_char(l->out, letters[i].letter);
    buffer_printf(l->out, "\",@%s", type_names[section->type]);
    write_links(l, section);
    buffer_char(l->out, '\n');
}

static void warn_if_changed(const lister *l, const mc_section *section, const char *what, uint32_t own,
                            uint32_t listed) {
    if (own != listed)
        list_warn(l, "the section '%.*s' has the %s 0x%x, but its listing gives 0x%x", DIAG_ARG(section->name), what,
                  own, listed);
}

void list_review_section(lister *l, const mc_section *section, bool is_made_by_notes) {
    slice name = usable_name(l, section);
    if (!list_can_say(section->name))
        list_warn(l, "the section '%.*s' is called '%.*s' in the listing", DIAG_ARG(section->name), DIAG_ARG(name));

    uint32_t flags = list_flags_of(l, section), listed_flags = mc_flags_of_name(name);
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        listed_flags |= flags & letters[i].flag;
    warn_if_changed(l, section, "flags", flags, listed_flags);

    // In a linked file, nothing reads the size of an entry.
    uint32_t entry_size = flags & MC_SECTION_MERGE ? MAX(section->entry_size, 1) : 0;
    if (!l->object->was_linked)
        warn_if_changed(l, section, "entry size", section->entry_size, entry_size);
    if (is_made_by_notes)
        warn_if_changed(l, section, "alignment", section->alignment, LIST_WORD);
    else if (is_usual_text(l, section))
        warn_if_changed(l, section, "alignment", section->alignment, MAX(section->alignment, LIST_WORD));
}
