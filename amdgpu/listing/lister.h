// What the files of the listing share. It works in two passes: the first finds every place that needs a label and every
// value that stands for an address, and the second writes each section from one mark to the next.
#ifndef AMDGPU_LISTING_LISTER_H
#define AMDGPU_LISTING_LISTER_H

#include "amdgpu/listing/listing.h"
#include "amdgpu/mc/inst.h"
#include "amdgpu/object/survey.h"
#include "emit/elf/elf.h"

enum { LIST_WORD = 4 };

// A symbol's label, or the end that gives it its size.
typedef struct list_mark {
    uint64_t offset;
    const mc_symbol *symbol;
    bool is_end;
} list_mark;

// Bytes that are written as an expression: a relocation, or one that a linker or an assembler has already applied.
typedef struct list_reference {
    mc_relocation relocation;
    const mc_symbol *base; // for half of a distance within a section, the label that it is measured from
    bool is_recovered;     // the bytes hold its value, where a relocation's hold nothing
} list_reference;

typedef struct list_section {
    const mc_section *section;
    VECTOR(list_mark) marks;
    VECTOR(list_reference) references;
    const mc_symbol *start; // a label of its own, if a symbol that lies outside it needs one
    bool *starts;           // in code, whether an instruction starts at each word
    // How far the second pass has come.
    uint32_t next_mark, next_reference, next_row;
} list_section;

typedef struct list_symbol {
    slice name; // as it is written; empty until it is first needed
    bool is_marked, is_declared;
    bool is_block; // a descriptor that has been written as one
    bool is_protected_by_descriptor;
} list_symbol;

typedef struct lister {
    driver_job *job;
    mc_object *object;
    const amdgpu_platform *platform;
    arena *arena;
    buffer *out, *scratch;
    list_section *sections;
    VECTOR(list_symbol) symbols;
    map local_labels, bound_labels; // by place; no linker can put another symbol in place of a bound one
    amdgpu_entry_points entry_points;
    elf_loaded_sections loaded;
    bool keeps_only_lines; // of the debug information, since the addresses in the rest won't hold
    uint8_t row_flags;     // of the last .loc, whose is_stmt lasts
} lister;

static inline bool list_is_code(const mc_section *section) {
    return section->flags & MC_SECTION_EXECUTE && section->data;
}

// A linker leaves these flags on a section in which it has put strings among other data, which must not be merged
// again.
static inline uint32_t list_flags_of(const lister *l, const mc_section *section) {
    bool is_mixed = l->object->was_linked && section->flags & MC_SECTION_ALLOC;
    return is_mixed ? section->flags & ~(uint32_t)(MC_SECTION_MERGE | MC_SECTION_STRINGS) : section->flags;
}

// The index of the item at an offset in a sorted vector of hints, fixups or relocations, or else their count.
#define list_index_at(v, at)                                                                                           \
    ((v)->count ? list_find_offset(&(v)->items->offset, sizeof *(v)->items, (v)->count, at) : 0)

static inline uint32_t list_find_offset(const uint32_t *first, size_t stride, uint32_t count, uint64_t offset) {
    for (uint32_t low = 0, high = count; low < high;) {
        uint32_t middle = low + (high - low) / 2, found = *(const uint32_t *)((const char *)first + middle * stride);
        if (found == offset)
            return middle;
        if (found < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return count;
}

// listing.c

// For what the listing can't say, and so won't give back.
COLD void list_warn(const lister *l, const char *format, ...) PRINTF_LIKE(2, 3);

// sections.c

void list_open_section(lister *l, const mc_section *section);

// Warns of what the directive that opens it doesn't give back. `is_made_by_notes` if directives add its contents.
void list_review_section(lister *l, const mc_section *section, bool is_made_by_notes);

// lines.c

void list_write_files(lister *l);

// Writes the section's rows that are still to come, up to those at `offset`.
void list_write_rows(lister *l, list_section *s, uint64_t offset);

// symbols.c

// Marks the labels that the object keeps.
void list_collect_symbols(lister *l);

// Makes sure that a label is written.
void list_mark_symbol(lister *l, const mc_symbol *symbol);

// A label that is written at that place, which is in the section or at its end; a new one if need be.
const mc_symbol *list_label_at(lister *l, const mc_section *section, uint64_t offset, bool may_be_global);

// The local label at that place, if it is written; or NULL.
const mc_symbol *list_find_label(const lister *l, const mc_section *section, uint64_t offset);

slice list_name(lister *l, const mc_symbol *symbol);

// Whether a name can be written at all, and that name between quotes.
bool list_can_say(slice name);
slice list_quote(lister *l, slice name);

// Writes a symbol's binding, visibility and type, unless that has been done.
void list_declare(lister *l, const mc_symbol *symbol);

// The symbols that have no label: before the sections, those that a linker places; after them, those that are set.
void list_write_externals(lister *l);
void list_write_assignments(lister *l);

// references.c

// The first pass.
void list_find_references(lister *l);

// The bytes that it covers; 0 if it can only be written as .reloc.
unsigned list_reference_size(const list_reference *reference);

// As an instruction's operand or as data. It lasts until the next call; empty if no expression gives it back.
slice list_expression(lister *l, const list_section *s, const list_reference *reference, bool is_operand);

// code.c

typedef struct list_instruction {
    mc_inst inst;
    mc_operand operands[AMDGPU_OPERAND_ROOM];
    amdgpu_encoded enc;
    uint64_t size; // in bytes, also of one that doesn't decode
} list_instruction;

// Decodes at `offset`, without reading past `end`.
bool list_decode(const lister *l, const mc_section *section, uint64_t offset, uint64_t end, list_instruction *found);

// Where a branch leads, if that should have a label.
bool list_branch_target(const lister *l, const list_section *s, uint64_t offset, const mc_inst *inst, uint64_t *target);

// code.c and data.c write the bytes from `offset` to `end`, between which there is no mark.
void list_write_code(lister *l, list_section *s, uint64_t offset, uint64_t end);
void list_write_data(lister *l, list_section *s, uint64_t offset, uint64_t end);
void list_write_escaped(buffer *out, char c); // one character of a quoted string

// The relocations that patch no bytes, and lie at the very end.
void list_write_last_relocations(lister *l, list_section *s);

// Bytes with no reference among them, which start at that offset in their section.
void list_write_bytes(lister *l, slice bytes, uint64_t offset, bool is_text);

// runtime.c

// Finds the descriptors that can be written as blocks, before any symbol is declared.
void list_plan_descriptors(lister *l);

// Writes the block for a label at the section's next mark. False if that is no such descriptor.
bool list_write_descriptor(lister *l, list_section *s);

// Writes a note as directives. False if it can only be data.
bool list_write_note(lister *l, const mc_note *note, bool *has_pal);

#endif
