// The listing's header, and the second pass: each section from one mark to the next.
#include "amdgpu/listing/lister.h"

#include <stdio.h>

#include "amdgpu/object/descriptor.h"
#include "emit/dwarf/dwarf.h"

enum { LONGEST_WARNING = 600 };

void list_warn(const lister *l, const char *format, ...) {
    char text[LONGEST_WARNING];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    diag_warning(l->object->diag, DIAG_NOWHERE, "%s: %s", l->job->name, text);
}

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

// With --features, the header is meant to change.
static void review_header(const lister *l) {
    const mc_object *object = l->object;
    diag quiet = {0};
    mc_object listed = {.diag = &quiet};
    amdgpu_write_header(&listed, l->platform);
    if (quiet.errors)
        list_warn(l, "its version is too old for %s, which an assembler refuses", l->platform->subtarget.gpu->name);
    if (listed.flags != object->flags && !l->job->options.features.size)
        list_warn(l, "its header has the flags 0x%x, but the listing gives 0x%x", object->flags, listed.flags);
    if (listed.os_abi != object->os_abi || listed.abi_version != object->abi_version)
        list_warn(l, "its header has version %u of the ABI %u, but the listing gives version %u of %u",
                  object->abi_version, object->os_abi, listed.abi_version, listed.os_abi);
}

// Sections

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
    list_open_section(l, s->section);
    write_alignment(l, s->section->alignment);
    for (uint64_t offset = 0; offset < size || s->next_mark < s->marks.count;) {
        offset = write_marks(l, s, offset, &data_end);
        uint64_t end = s->next_mark < s->marks.count ? s->marks.items[s->next_mark].offset : size;
        if (offset < end)
            list_write_rows(l, s, offset);
        if (offset < data_end)
            list_write_data(l, s, offset, end);
        else if (offset < end)
            list_write_code(l, s, offset, before_padding(l, s, offset, end));
        offset = end;
    }
    list_write_last_relocations(l, s);
}

// Whether a note's owner ends in a NUL and its padding is zeros, as a directive writes them.
static bool is_tidy(const mc_note *note, slice bytes) {
    const char *owner_end = slice_end(note->owner);
    if (bytes_load_32(bytes.data) != note->owner.size + 1)
        return false;
    for (const char *p = owner_end; p < note->contents.data; p++)
        if (*p)
            return false;
    for (const char *p = slice_end(note->contents); p < slice_end(bytes); p++)
        if (*p)
            return false;
    return true;
}

// True for the section that directives put their notes in, if it holds nothing else.
static bool has_plain_notes(const lister *l, const list_section *s) {
    const mc_section *section = s->section;
    uint32_t usual_flags = l->platform->system == AMDGPU_HSA ? MC_SECTION_ALLOC : 0;
    bool is_usual = section->type == MC_SECTION_NOTES && section->flags == usual_flags &&
                    mc_find_section(l->object, SLICE(".note")) == section;
    if (!is_usual || s->marks.count || s->references.count || section->size % LIST_WORD)
        return false;
    slice rest = {section->data, section->size};
    for (mc_note note; mc_take_note(&rest, &note);)
        continue;
    return !rest.size;
}

static void write_notes(lister *l, const mc_section *section) {
    bool has_pal = false;
    slice rest = {section->data, section->size};
    const char *start = rest.data;
    for (mc_note note; mc_take_note(&rest, &note); start = rest.data) {
        slice bytes = slice_between(start, rest.data);
        if (!is_tidy(&note, bytes) || !list_write_note(l, &note, &has_pal)) {
            list_open_section(l, section);
            write_alignment(l, LIST_WORD);
            list_write_bytes(l, bytes, 0, false);
        }
    }
}

static bool is_debug_information(const mc_section *section) {
    return slice_starts(section->name, ".debug_") || slice_starts(section->name, ".eh_frame");
}

// A linker makes the table of addresses again.
static void write_section(lister *l, list_section *s) {
    if (l->object->was_linked && !s->marks.count && slice_is(s->section->name, ".got"))
        return;
    if (l->keeps_only_lines && is_debug_information(s->section) && (!s->marks.count || !l->object->was_linked)) {
        if (!slice_is(s->section->name, ".debug_line"))
            buffer_literal(l->out, "\n; A section of debug information is left out.\n");
        return;
    }
    bool is_notes = has_plain_notes(l, s);
    list_review_section(l, s->section, is_notes && s->section->size);
    if (is_notes)
        write_notes(l, s->section);
    else
        write_contents(l, s);
}

// The order of the listing, whatever order a linker has put them in.
typedef enum rank { CODE, DATA, NOTES, RANK_COUNT } rank;

static rank rank_of(const mc_section *section) {
    if (section->flags & MC_SECTION_EXECUTE)
        return CODE;
    return section->type == MC_SECTION_NOTES ? NOTES : DATA;
}

void amdgpu_write_listing(driver_job *job, mc_object *object, const amdgpu_platform *platform, bool moves_code) {
    uint32_t count = object->sections.count;
    lister l = {
        .job = job,
        .object = object,
        .platform = platform,
        .arena = object->arena,
        .out = job->output,
        .scratch = pool_buffer(job->pool),
        .sections = arena_array(object->arena, list_section, count),
        .entry_points = amdgpu_find_entry_points(object),
        .loaded = elf_find_loaded(object),
        .keeps_only_lines = moves_code || object->was_linked,
    };
    if (l.keeps_only_lines && !object->files.by_number.count && !dwarf_read_lines(object))
        list_warn(&l, "its line table is damaged or of an unknown form, and is left out");
    if (moves_code && mc_find_section(object, SLICE(".debug_info")))
        list_warn(&l, "its code moves, so of its debug information only the source lines are kept");
    for (uint32_t i = 0; i < count; i++)
        l.sections[i].section = object->sections.items[i];
    list_collect_symbols(&l);
    list_find_references(&l);
    list_plan_descriptors(&l);

    write_header(&l);
    review_header(&l);
    list_write_files(&l);
    list_write_externals(&l);
    for (rank turn = CODE; turn < RANK_COUNT; turn++)
        for (uint32_t i = 0; i < count; i++)
            if (rank_of(l.sections[i].section) == turn)
                write_section(&l, &l.sections[i]);
    list_write_assignments(&l);
}
