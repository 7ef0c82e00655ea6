// Writing what a runtime reads: descriptors as .amdhsa_kernel blocks, and notes as the directives that make them.
// Whatever those would not give back exactly stays data.
#include "amdgpu/listing/lister.h"

#include "amdgpu/asm/object.h"
#include "amdgpu/object/descriptor.h"
#include "amdgpu/object/metadata/pal.h"
#include "amdgpu/object/occupancy.h"

// Descriptors

// A block gives its symbol the kernel's binding and visibility, and then makes a visible kernel protected. Older
// compilers left it visible, which a linked object can do without.
static bool has_symbols_of_block(const lister *l, const mc_symbol *descriptor, const mc_symbol *kernel) {
    if (descriptor->binding != kernel->binding &&
        (descriptor->binding != MC_GLOBAL || kernel->definition != MC_UNDEFINED))
        return false;
    if (descriptor->visibility != MC_DEFAULT)
        return descriptor->visibility == kernel->visibility;
    return kernel->visibility == MC_PROTECTED || (kernel->visibility == MC_DEFAULT && l->object->was_linked);
}

static bool points_at(const list_reference *reference, const mc_symbol *kernel) {
    const mc_relocation *r = &reference->relocation;
    if (r->type != R_AMDGPU_REL64 || r->addend != AMDGPU_KD_AT_ENTRY || !r->symbol)
        return false;
    return r->symbol == kernel || (r->symbol->definition == MC_LABEL && kernel->definition == MC_LABEL &&
                                   r->symbol->section == kernel->section && r->symbol->value == kernel->value);
}

// Its label is the last mark at its start, the next is its own end, and its one reference is the entry.
static bool stands_alone(const list_section *s, uint32_t mark, uint32_t reference, const mc_symbol *kernel) {
    uint64_t start = s->marks.items[mark].offset, end = start + AMDGPU_DESCRIPTOR_SIZE;
    if (s->marks.items[mark + 1].offset != end || reference == s->references.count)
        return false;
    const list_reference *entry = &s->references.items[reference];
    bool is_only = reference + 1 == s->references.count || entry[1].relocation.offset >= end;
    bool is_clear = entry->is_recovered || !bytes_load_64(s->section->data + start + AMDGPU_KD_AT_ENTRY);
    return entry->relocation.offset == start + AMDGPU_KD_AT_ENTRY && points_at(entry, kernel) && is_only && is_clear;
}

// The kernel, if the label at that mark is a descriptor that a block can give.
static const mc_symbol *kernel_of_block(const lister *l, const list_section *s, uint32_t mark, uint32_t reference) {
    const mc_symbol *symbol = s->marks.items[mark].symbol, *kernel = amdgpu_kernel_of(l->object, symbol);
    if (!kernel || s->marks.items[mark].is_end || l->platform->system != AMDGPU_HSA)
        return NULL;
    bool owns_name = mc_find_symbol(l->object, symbol->name) == symbol;
    if (!owns_name || !has_symbols_of_block(l, symbol, kernel) || !stands_alone(s, mark, reference, kernel))
        return NULL;
    amdgpu_descriptor descriptor;
    bool is_exact = amdgpu_decode_descriptor(&l->platform->subtarget, amdgpu_descriptor_bytes(symbol), 0, &descriptor);
    return is_exact ? kernel : NULL;
}

void list_plan_descriptors(lister *l) {
    for (list_section *s = l->sections; s < l->sections + l->object->sections.count; s++) {
        for (uint32_t mark = 0, reference = 0; mark < s->marks.count; mark++) {
            const list_mark *m = &s->marks.items[mark];
            while (reference < s->references.count && s->references.items[reference].relocation.offset < m->offset)
                reference++;
            const mc_symbol *kernel = kernel_of_block(l, s, mark, reference);
            if (kernel)
                l->symbols.items[kernel->index].is_protected_by_descriptor = m->symbol->visibility == MC_DEFAULT;
        }
    }
}

// These change nothing on that GPU, or can have only one value.
static bool is_idle(const amdgpu_subtarget *subtarget, amdgpu_kd_field field) {
    bool reserves = field == AMDGPU_KD_RESERVE_VCC || field == AMDGPU_KD_RESERVE_FLAT_SCRATCH;
    return field == AMDGPU_KD_RESERVE_XNACK_MASK || (reserves && !amdgpu_shares_out_sgprs(subtarget));
}

static void write_field(buffer *out, amdgpu_kd_field field, int64_t value) {
    buffer_literal(out, "\t\t.amdhsa_");
    buffer_string(out, amdgpu_kd_name(field));
    buffer_char(out, ' ');
    buffer_signed(out, value);
    buffer_char(out, '\n');
}

bool list_write_descriptor(lister *l, list_section *s) {
    const amdgpu_subtarget *subtarget = &l->platform->subtarget;
    const mc_symbol *symbol = s->marks.items[s->next_mark].symbol;
    const mc_symbol *kernel = kernel_of_block(l, s, s->next_mark, s->next_reference);
    if (!kernel)
        return false;
    amdgpu_register_ends named = amdgpu_registers_in(subtarget, amdgpu_code_of(&l->entry_points, kernel));
    amdgpu_descriptor descriptor;
    amdgpu_decode_descriptor(subtarget, amdgpu_descriptor_bytes(symbol), named.sgprs, &descriptor);
    list_declare(l, kernel);
    buffer_printf(l->out, "\t.amdhsa_kernel %.*s\n", SLICE_ARG(list_name(l, kernel)));
    for (amdgpu_kd_field field = 0; field < AMDGPU_KD_FIELD_COUNT; field++)
        if (!amdgpu_kd_lacks(subtarget, field) && !is_idle(subtarget, field))
            write_field(l->out, field, descriptor.values[field]);
    buffer_literal(l->out, "\t.end_amdhsa_kernel\n");
    l->symbols.items[symbol->index].is_block = true;
    s->next_reference++;
    return true;
}

// Notes

static void write_yaml(lister *l, const char *directive, const metadata_node *root, metadata_style style) {
    buffer_printf(l->out, "\n\t.%s\n", directive);
    metadata_write_yaml(l->out, root, style, l->arena);
    buffer_printf(l->out, "\t.end_%s\n", directive);
}

// The directive gives metadata a first pipeline if it has none, and takes each key of its registers for a number.
static bool is_whole_pal(const metadata_node *root) {
    const metadata_node *pipelines = metadata_get(root, "amdpal.pipelines");
    if (!metadata_is(pipelines, METADATA_ARRAY) || !pipelines->items.count)
        return false;
    const metadata_node *registers = metadata_get(pipelines->items.items[0], ".registers");
    for (uint32_t i = 0; metadata_is(registers, METADATA_MAP) && i < registers->entries.count; i++)
        if (registers->entries.items[i].key->kind != METADATA_UNSIGNED)
            return false;
    return true;
}

static bool write_pal(lister *l, metadata_node *root) {
    amdgpu_pal pal = {.arena = l->arena};
    diag quiet = {0};
    if (!is_whole_pal(root))
        return false;
    amdgpu_pal_adopt_yaml(&pal, root, DIAG_NOWHERE, &quiet);
    if (quiet.errors)
        return false;
    metadata_style style = {true, amdgpu_pal_part(&pal, ".registers"), amdgpu_pal_register_name};
    write_yaml(l, "amdgpu_pal_metadata", root, style);
    return true;
}

static bool write_metadata(lister *l, slice contents, bool *has_pal) {
    const char *fault;
    metadata_node *root = metadata_unpack(contents, l->arena, &fault);
    if (!metadata_is(root, METADATA_MAP) || *has_pal || !metadata_survives_yaml(root))
        return false;
    if (l->platform->system != AMDGPU_HSA) {
        *has_pal = write_pal(l, root);
        return *has_pal;
    }
    if (!amdgpu_check_hsa_metadata(root, DIAG_NOWHERE, &(diag){0}))
        return false;
    write_yaml(l, "amdgpu_metadata", root, (metadata_style){0});
    return true;
}

// The directive takes the pairs in any order and may be repeated, so each has a line and its register's name.
static bool write_pairs(lister *l, slice contents, bool *has_pal) {
    enum { PAIR = 2 * LIST_WORD };
    if (l->platform->system != AMDGPU_PAL || *has_pal || !contents.size || contents.size % PAIR)
        return false;
    for (size_t i = PAIR; i < contents.size; i += PAIR)
        if (bytes_load_32(contents.data + i) <= bytes_load_32(contents.data + i - PAIR))
            return false;
    buffer_char(l->out, '\n');
    for (; contents.size; contents = slice_drop(contents, PAIR)) {
        uint32_t number = bytes_load_32(contents.data);
        slice name = amdgpu_pal_register_name(number, l->arena);
        buffer_printf(l->out, "\t.amd_amdgpu_pal_metadata 0x%x,0x%x%s%.*s\n", number,
                      bytes_load_32(contents.data + LIST_WORD), name.size ? " ; " : "", SLICE_ARG(name));
    }
    *has_pal = true;
    return true;
}

bool list_write_note(lister *l, const mc_note *note, bool *has_pal) {
    if (amdgpu_note_is(note, AMDGPU_NOTE_METADATA))
        return write_metadata(l, note->contents, has_pal);
    if (amdgpu_note_is(note, AMDGPU_NOTE_PAL_PAIRS))
        return write_pairs(l, note->contents, has_pal);
    if (!amdgpu_note_is(note, AMDGPU_NOTE_ISA) || l->platform->system == AMDGPU_HSA ||
        !slice_equal(note->contents, amdgpu_target_id(l->platform, l->arena)))
        return false;
    buffer_printf(l->out, "\n\t.amd_amdgpu_isa \"%.*s\"\n", SLICE_ARG(note->contents));
    return true;
}
