// Adding sections, bytes, notes and symbols to an object, and naming the callers of its lines.
#include "mc/object.h"

#include "support/number.h"
#include "support/table/sort.h"

enum {
    FIRST_CAPACITY = 256,
    NOTE_HEADER_SIZE = 12,
    NOTE_ALIGNMENT = 4,
    INNER_CALLERS = 6, // of a longer chain than these two make, the middle is left out
    OUTER_CALLERS = 3,
};

void mc_object_init(mc_object *object, arena *a, diag *d, const mc_object_target *target) {
    *object = (mc_object){.arena = a, .diag = d, .target = target};
    mc_section *text = mc_add_section(object, SLICE(".text"), MC_SECTION_BYTES, MC_SECTION_ALLOC | MC_SECTION_EXECUTE);
    text->alignment = sizeof target->nop;
}

mc_section *mc_find_section(const mc_object *object, slice name) {
    return map_get(&object->section_names, name);
}

mc_section *mc_add_section(mc_object *object, slice name, uint32_t type, uint32_t flags) {
    if (object->sections.count >= MC_MOST_SECTIONS)
        diag_fail(object->diag, name, "an object can have at most %d sections", MC_MOST_SECTIONS);
    mc_section *section = arena_new(object->arena, mc_section);
    *section = (mc_section){.name = name, .type = type, .flags = flags, .alignment = 1};
    section->index = object->sections.count;
    section->symbol = arena_new(object->arena, mc_symbol);
    *section->symbol = (mc_symbol){.name = name, .type = MC_TYPE_SECTION};
    mc_define_label(section->symbol, section, 0);
    vector_push(object->arena, &object->sections, section);
    void **first = map_slot(&object->section_names, object->arena, name);
    if (!*first)
        *first = section;
    return section;
}

mc_section *mc_section_named(mc_object *object, slice name, uint32_t type, uint32_t flags) {
    mc_section *section = mc_find_section(object, name);
    return section ? section : mc_add_section(object, name, type, flags);
}

static uint64_t largest_capacity(const mc_object *object, const mc_section *section) {
    return MIN(MC_MOST_BYTES, MC_MOST_ROOM - (object->room_taken - section->capacity));
}

bool mc_has_room(const mc_object *object, const mc_section *section, uint64_t more) {
    return section->type != MC_SECTION_ZEROS && more <= largest_capacity(object, section) - section->size;
}

void mc_section_grow(mc_object *object, mc_section *section, uint64_t more) {
    if (!mc_has_room(object, section, more))
        diag_fail(object->diag, DIAG_NOWHERE, "the section '%.*s' %s", DIAG_ARG(section->name),
                  section->type == MC_SECTION_ZEROS ? "can hold only zeros" : "makes the object too large");
    uint64_t doubled = MAX(2 * section->capacity, FIRST_CAPACITY);
    uint64_t capacity = MIN(MAX(section->size + more, doubled), largest_capacity(object, section));
    char *data = arena_alloc(object->arena, capacity);
    if (section->size)
        memcpy(data, section->data, section->size);
    object->room_taken += capacity - section->capacity;
    section->data = data;
    section->capacity = capacity;
}

void mc_append(mc_object *object, mc_section *section, slice bytes) {
    if (bytes.size)
        memcpy(mc_extend(object, section, bytes.size), bytes.data, bytes.size);
}

void mc_append_zeros(mc_object *object, mc_section *section, uint64_t size) {
    if (section->type != MC_SECTION_ZEROS) {
        memset(mc_extend(object, section, size), 0, size);
        return;
    }
    if (size > MC_MOST_ZEROS - section->size)
        diag_fail(object->diag, DIAG_NOWHERE, "section '%.*s' is larger than the address space",
                  DIAG_ARG(section->name));
    section->size += size;
}

void mc_align(mc_object *object, mc_section *section, uint32_t alignment) {
    section->alignment = MAX(section->alignment, alignment);
    uint64_t padding = number_align_up(section->size, alignment) - section->size;
    bool is_code = section->flags & MC_SECTION_EXECUTE && section->type != MC_SECTION_ZEROS;
    uint64_t nops = is_code ? padding / sizeof object->target->nop : 0;
    mc_append_zeros(object, section, padding - nops * sizeof object->target->nop);
    for (; nops; nops--)
        bytes_store_32(mc_extend(object, section, sizeof object->target->nop), object->target->nop);
}

static bool lies_before(const void *first, const void *second) {
    return ((const mc_relocation *)first)->offset < ((const mc_relocation *)second)->offset;
}

void mc_sort_relocations(mc_object *object) {
    vector_for_each (section, &object->sections) {
        sort_vector(object->arena, &(*section)->relocations, lies_before);
    }
}

void mc_append_note(mc_object *object, mc_section *section, const mc_note *note) {
    char *header = mc_extend(object, section, NOTE_HEADER_SIZE);
    bytes_store_32(header, (uint32_t)note->owner.size + 1);
    bytes_store_32(header + 4, (uint32_t)note->contents.size);
    bytes_store_32(header + 8, note->type);
    mc_append(object, section, note->owner);
    mc_append_zeros(object, section, 1);
    mc_align(object, section, NOTE_ALIGNMENT);
    mc_append(object, section, note->contents);
    mc_align(object, section, NOTE_ALIGNMENT);
}

bool mc_take_note(slice *bytes, mc_note *note) {
    if (bytes->size < NOTE_HEADER_SIZE)
        return false;
    uint64_t owner_size = bytes_load_32(bytes->data), size = bytes_load_32(bytes->data + 4);
    uint64_t start = NOTE_HEADER_SIZE + number_align_up(owner_size, NOTE_ALIGNMENT);
    if (start + size > bytes->size)
        return false;
    note->owner = (slice){bytes->data + NOTE_HEADER_SIZE, owner_size};
    if (owner_size && !note->owner.data[owner_size - 1])
        note->owner.size--;
    note->type = bytes_load_32(bytes->data + 8);
    note->contents = (slice){bytes->data + start, size};
    uint64_t end = number_align_up(start + size, NOTE_ALIGNMENT);
    *bytes = slice_drop(*bytes, MIN(end, bytes->size));
    return true;
}

static void list_symbol(mc_object *object, mc_symbol *symbol) {
    symbol->index = object->symbols.count;
    symbol->is_temporary |= !symbol->name.size || slice_starts(symbol->name, ".L");
    vector_push(object->arena, &object->symbols, symbol);
}

mc_symbol *mc_add_symbol(mc_object *object, slice name) {
    mc_symbol *symbol = arena_new(object->arena, mc_symbol);
    symbol->name = name;
    list_symbol(object, symbol);
    return symbol;
}

void mc_adopt_symbol(mc_object *object, mc_symbol *symbol) {
    list_symbol(object, symbol);
    void **known = map_slot(&object->symbol_names, object->arena, symbol->name);
    if (!*known)
        *known = symbol;
}

mc_symbol *mc_find_symbol(const mc_object *object, slice name) {
    return map_get(&object->symbol_names, name);
}

mc_symbol *mc_symbol_named(mc_object *object, slice name) {
    void **known = map_slot(&object->symbol_names, object->arena, name);
    if (!*known)
        *known = mc_add_symbol(object, name);
    return *known;
}

static void note_caller(diag *d, const mc_caller *caller) {
    if (caller->macro.size)
        diag_note(d, caller->where, "in the expansion of '%.*s'", DIAG_ARG(caller->macro));
    else if (caller->turn)
        diag_note(d, caller->where, "in turn %u of this loop", caller->turn);
    else
        diag_note(d, caller->where, "in the file that is included here");
}

void mc_note_callers(const mc_object *object, uint32_t caller) {
    for (uint32_t passed = 0; caller; passed++) {
        const mc_caller *each = &object->callers.items[caller - 1];
        if (passed < INNER_CALLERS || each->depth <= OUTER_CALLERS)
            note_caller(object->diag, each);
        else if (passed == INNER_CALLERS)
            diag_note(object->diag, DIAG_NOWHERE, "(%u more of these)", each->depth - OUTER_CALLERS);
        caller = each->outer;
    }
}
