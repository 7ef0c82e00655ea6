// The listing's header, and the second pass: each section from one mark to the next.
#include "amdgpu/listing/lister.h"

#include "amdgpu/object/descriptor.h"

// The header

static void write_feature(lister *l, bool differs, bool is_on, const char *name) {
    if (differs)
        buffer_printf(l->out, "%s%c%s", l->out->size ? "," : AMDGPU_FEATURES_COMMENT, is_on ? '+' : '-', name);
}

// Only HSA's target ID says whether xnack and sramecc are on.
static void write_header(lister *l) {
    const amdgpu_subtarget *subtarget = &l->platform->subtarget;
    amdgpu_subtarget usual = amdgpu_default_subtarget(subtarget->gpu);
    uint32_t changed = subtarget->features ^ usual.features;
    bool is_hsa = l->platform->system == AMDGPU_HSA;
    write_feature(l, changed & AMDGPU_BIT(AMDGPU_WAVE32), true,
                  amdgpu_has(subtarget, AMDGPU_WAVE32) ? "wavefrontsize32" : "wavefrontsize64");
    write_feature(l, changed & AMDGPU_BIT(AMDGPU_TRUE16), amdgpu_has(subtarget, AMDGPU_TRUE16), "real-true16");
    write_feature(l, !is_hsa && subtarget->xnack == AMDGPU_OFF, false, "xnack");
    write_feature(l, !is_hsa && subtarget->sramecc == AMDGPU_OFF, false, "sramecc");
    buffer_string(l->out, l->out->size ? "\n" : "");
    buffer_printf(l->out, "\t.amdgcn_target \"%.*s\"\n", SLICE_ARG(amdgpu_target_id(l->platform, l->arena)));
    if (is_hsa)
        buffer_printf(l->out, "\t.amdhsa_code_object_version %u\n", l->platform->version);
}

// The directive that starts a section

static void write_section_kind(lister *l, const mc_section *section) {
    static const struct {
        uint32_t flag;
        char letter;
    } letters[] = {{MC_SECTION_ALLOC, 'a'},      {MC_SECTION_EXCLUDE, 'e'}, {MC_SECTION_EXECUTE, 'x'},
                   {MC_SECTION_WRITE, 'w'},      {MC_SECTION_MERGE, 'M'},   {MC_SECTION_STRINGS, 'S'},
                   {MC_SECTION_LINK_ORDER, 'o'}, {MC_SECTION_TLS, 'T'},     {MC_SECTION_GROUP, 'G'},
                   {MC_SECTION_RETAIN, 'R'}};
    static const char types[][14] = {
        [MC_SECTION_BYTES] = "progbits",        [MC_SECTION_NOTES] = "note",
        [MC_SECTION_ZEROS] = "nobits",          [MC_SECTION_INIT_ARRAY] = "init_array",
        [MC_SECTION_FINI_ARRAY] = "fini_array", [MC_SECTION_PREINIT_ARRAY] = "preinit_array",
    };
    buffer *out = l->out;
    buffer_literal(out, ",\"");
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (list_flags_of(l, section) & letters[i].flag && (letters[i].flag != MC_SECTION_GROUP || section->group))
            buffer_char(out, letters[i].letter);
    if (section->type < COUNT_OF(types) && *types[section->type])
        buffer_printf(out, "\",@%s", types[section->type]);
    else
        buffer_printf(out, "\",@0x%x", section->type);
}

static void write_section_links(lister *l, const mc_section *section) {
    if (list_flags_of(l, section) & MC_SECTION_MERGE)
        buffer_printf(l->out, ",%u", MAX(section->entry_size, 1));
    if (section->flags & MC_SECTION_LINK_ORDER) {
        const mc_symbol *other = section->linked_to;
        if (other && other->section && other == other->section->symbol)
            other = list_find_label(l, other->section, 0);
        buffer_printf(l->out, ",%.*s", SLICE_ARG(other ? list_name(l, other) : SLICE("0")));
    }
    if (section->flags & MC_SECTION_GROUP && section->group) {
        buffer_char(l->out, ',');
        list_write_string(l->out, section->group->name);
        buffer_string(l->out, section->is_comdat ? ",comdat" : "");
    }
    if (mc_find_section(l->object, section->name) != section)
        buffer_printf(l->out, ",unique,%u", section->index);
}

static void write_section_directive(lister *l, const mc_section *section) {
    if (slice_is(section->name, ".text") && section->flags == (MC_SECTION_ALLOC | MC_SECTION_EXECUTE) &&
        section->type == MC_SECTION_BYTES && mc_find_section(l->object, section->name) == section) {
        buffer_literal(l->out, "\n\t.text\n");
        return;
    }
    bool is_plain = section->name.size > 1 && !ascii_is_digit(section->name.data[1]);
    for (size_t i = 0; i < section->name.size; i++)
        is_plain &= ascii_is(section->name.data[i], ASCII_WORD | ASCII_DOT);
    buffer_literal(l->out, "\n\t.section ");
    (is_plain ? buffer_write : list_write_string)(l->out, section->name);
    write_section_kind(l, section);
    write_section_links(l, section);
    buffer_char(l->out, '\n');
}

// Its contents

static void write_alignment(lister *l, uint64_t alignment) {
    if (alignment > 1)
        buffer_printf(l->out, "\t.p2align %d\n", __builtin_ctzll(alignment));
}

// An object doesn't record a symbol's alignment, so the listing keeps all that it has.
static uint64_t alignment_at(const lister *l, const list_section *s, uint32_t mark) {
    uint64_t offset = s->marks.items[mark].offset, largest = MIN(offset & -offset, s->section->alignment);
    if (s->marks.items[mark].is_end)
        return 1;
    if (list_is_code(s->section) && amdgpu_is_entry_point(&l->entry_points, s->section, offset))
        return MIN(largest, AMDGPU_KERNEL_ALIGNMENT);
    for (; mark < s->marks.count && s->marks.items[mark].offset == offset; mark++)
        if (s->marks.items[mark].symbol->type == MC_TYPE_OBJECT)
            return largest;
    return 1;
}

// Leaves out of a run of code the padding that an alignment at its end will give back.
static uint64_t before_padding(const lister *l, const list_section *s, uint64_t offset, uint64_t end) {
    uint64_t alignment = s->next_mark < s->marks.count ? alignment_at(l, s, s->next_mark) : 1, start = end;
    for (uint32_t i = s->next_reference; i < s->references.count && s->references.items[i].relocation.offset < end; i++)
        offset = MAX(offset, MIN(s->references.items[i].relocation.offset + 2 * (uint64_t)LIST_WORD, end));
    while (start - offset >= LIST_WORD && end - start + LIST_WORD < alignment &&
           bytes_load_32(s->section->data + start - LIST_WORD) == l->object->target->nop)
        start -= LIST_WORD;
    return start;
}

// Writes the marks at `offset`. Gives the offset after what they have written, and where the data that they start ends.
static uint64_t write_marks(lister *l, list_section *s, uint64_t offset, uint64_t *data_end) {
    for (bool is_aligned = false; s->next_mark < s->marks.count; s->next_mark++) {
        const list_mark *mark = &s->marks.items[s->next_mark];
        const mc_symbol *symbol = mark->symbol;
        if (mark->offset != offset)
            break;
        slice name = list_name(l, symbol);
        if (mark->is_end) {
            if (!l->symbols.items[symbol->index].is_block)
                buffer_printf(l->out, "\t.size %.*s, .-%.*s\n", SLICE_ARG(name), SLICE_ARG(name));
            continue;
        }
        if (!is_aligned && offset && (symbol->type != MC_TYPE_NONE || alignment_at(l, s, s->next_mark) > 1))
            buffer_char(l->out, '\n');
        if (!is_aligned)
            write_alignment(l, alignment_at(l, s, s->next_mark));
        is_aligned = true;
        if (list_write_descriptor(l, s)) {
            s->next_mark++;
            return offset + AMDGPU_DESCRIPTOR_SIZE;
        }
        list_declare(l, symbol);
        buffer_printf(l->out, "%.*s:\n", SLICE_ARG(name));
        if (symbol->type == MC_TYPE_OBJECT)
            *data_end = MAX(*data_end, offset + MIN(symbol->size, s->section->size));
    }
    return offset;
}

static void write_contents(lister *l, list_section *s) {
    uint64_t size = s->section->size, data_end = list_is_code(s->section) ? 0 : size;
    write_section_directive(l, s->section);
    write_alignment(l, s->section->alignment);
    for (uint64_t offset = 0; offset < size || s->next_mark < s->marks.count;) {
        offset = write_marks(l, s, offset, &data_end);
        uint64_t end = s->next_mark < s->marks.count ? s->marks.items[s->next_mark].offset : size;
        if (offset < data_end)
            list_write_data(l, s, offset, end);
        else if (offset < end)
            list_write_code(l, s, offset, before_padding(l, s, offset, end));
        offset = end;
    }
}

// True for the section that directives put their notes in, if it holds nothing else.
static bool has_plain_notes(const lister *l, const list_section *s) {
    const mc_section *section = s->section;
    if (section->type != MC_SECTION_NOTES || mc_find_section(l->object, SLICE(".note")) != section || s->marks.count ||
        s->references.count || section->flags != (l->platform->system == AMDGPU_HSA ? MC_SECTION_ALLOC : 0))
        return false;
    slice rest = {section->data, section->size};
    for (mc_note note; mc_take_note(&rest, &note);)
        continue;
    return !rest.size;
}

static void write_notes(lister *l, const mc_section *section) {
    bool has_pal = false;
    slice rest = {section->data, section->size};
    for (mc_note note; rest.size;) {
        const char *start = rest.data;
        mc_take_note(&rest, &note);
        if (!list_write_note(l, &note, &has_pal)) {
            write_section_directive(l, section);
            write_alignment(l, LIST_WORD);
            list_write_bytes(l, slice_between(start, rest.data), 0, false);
        }
    }
}

// A linker makes the table of addresses again. The addresses in debug information hold only as they were linked.
static void write_section(lister *l, list_section *s) {
    slice name = s->section->name;
    bool may_be_left_out = l->object->was_linked && !s->marks.count;
    if (may_be_left_out && (slice_starts(name, ".debug_") || slice_starts(name, ".eh_frame")))
        buffer_literal(l->out, "\n; A section of debug information is left out.\n");
    else if (has_plain_notes(l, s))
        write_notes(l, s->section);
    else if (!may_be_left_out || !slice_is(name, ".got"))
        write_contents(l, s);
}

// Code comes first and notes last, whatever order a linker has put them in.
static unsigned rank_of(const mc_section *section) {
    return section->flags & MC_SECTION_EXECUTE ? 0 : section->type != MC_SECTION_NOTES ? 1 : 2;
}

void amdgpu_write_listing(driver_job *job, mc_object *object, const amdgpu_platform *platform) {
    uint32_t count = object->sections.count;
    lister l = {job,
                object,
                platform,
                object->arena,
                job->output,
                pool_buffer(job->pool),
                .sections = arena_array(object->arena, list_section, count),
                .entry_points = amdgpu_find_entry_points(object)};
    for (uint32_t i = 0; i < count; i++)
        l.sections[i].section = object->sections.items[i];
    list_collect_symbols(&l);
    list_find_references(&l);
    list_plan_descriptors(&l);

    write_header(&l);
    list_write_unplaced(&l, false);
    for (unsigned rank = 0; rank <= 2; rank++)
        for (uint32_t i = 0; i < count; i++)
            if (rank_of(l.sections[i].section) == rank)
                write_section(&l, &l.sections[i]);
    list_write_unplaced(&l, true);
}

void amdgpu_measure_object(driver_job *job, const mc_object *object, const amdgpu_platform *platform) {
    amdgpu_measure_kernels(job, object, &platform->subtarget);
}
