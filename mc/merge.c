// Each section of a part gets a place in the whole, then each symbol its counterpart, and then relocations follow both.
#include "mc/merge.h"

typedef struct landing {
    mc_section *section; // NULL for a note, or for a comdat that an earlier input had
    uint64_t offset;
} landing;

typedef struct part_merger {
    mc_merger *m;
    const char *name;
    landing *landings;   // by the part's sections
    mc_symbol **symbols; // by the part's symbols
} part_merger;

static bool is_repeated(const part_merger *p, const mc_section *section) {
    if (!section->is_comdat || !section->group)
        return false;
    arena *a = p->m->whole->arena;
    void **first = map_slot(&p->m->groups, a, arena_copy(a, section->group->name));
    *first = *first ? *first : p->landings;
    return *first != p->landings;
}

static landing land(const part_merger *p, const mc_section *from) {
    mc_object *whole = p->m->whole;
    if (from->type == MC_SECTION_NOTES || is_repeated(p, from))
        return (landing){0};
    uint32_t flags = from->flags & ~(uint32_t)(MC_SECTION_GROUP | MC_SECTION_LINK_ORDER);
    slice key = arena_printf(whole->arena, "%.*s %u %u %u", SLICE_ARG(from->name), from->type, flags, from->entry_size);
    mc_section **slot = (mc_section **)map_slot(&p->m->sections, whole->arena, key);
    mc_section *to = *slot =
        *slot ? *slot : mc_add_section(whole, (slice){key.data, from->name.size}, from->type, flags);
    to->entry_size = from->entry_size;
    mc_align(whole, to, MAX(from->alignment, 1));
    landing place = {to, to->size};
    if (from->data)
        mc_append(whole, to, (slice){from->data, from->size});
    else
        mc_append_zeros(whole, to, from->size);
    return place;
}

typedef enum strength { MISSING, WEAK, COMMON, STRONG } strength;

static strength strength_of(const mc_symbol *symbol) {
    return symbol->definition == MC_UNDEFINED || symbol->definition == MC_VARIABLE ? MISSING
           : symbol->definition >= MC_COMMON                                       ? COMMON
           : symbol->binding == MC_WEAK || symbol->binding == MC_UNIQUE            ? WEAK
                                                                                   : STRONG;
}

static void take_definition(mc_symbol *to, const mc_symbol *from) {
    *to = (mc_symbol){to->name,
                      from->section,
                      from->value,
                      from->size,
                      .where = from->where,
                      .index = to->index,
                      .definition = strength_of(from) == MISSING ? MC_UNDEFINED : from->definition,
                      .binding = from->binding,
                      .type = from->type,
                      .visibility = to->visibility,
                      .has_binding = from->has_binding,
                      .is_temporary = from->is_temporary};
}

static void resolve(const part_merger *p, mc_symbol *known, const mc_symbol *added) {
    mc_object *whole = p->m->whole;
    const char **origin = (const char **)map_slot(&p->m->origins, whole->arena, known->name);
    strength had = strength_of(known), has = strength_of(added);
    if (had == STRONG && has == STRONG) {
        diag_error(whole->diag, mc_symbol_place(added), "'%.*s' is defined in both %s and %s", DIAG_ARG(known->name),
                   *origin, p->name);
        if (known->where)
            diag_note(whole->diag, mc_symbol_place(known), "the other is here");
    } else if (had == COMMON && has == COMMON) {
        known->size = MAX(known->size, added->size);
        known->value = MAX(known->value, added->value);
    } else if (!*origin || has > had || (had == MISSING && known->binding == MC_WEAK)) {
        take_definition(known, added);
        *origin = p->name;
    }
}

// The narrowest visibility that any input gives a name is the one that it gets.
static mc_symbol *merge_symbol(const part_merger *p, const mc_symbol *from) {
    mc_object *whole = p->m->whole;
    mc_symbol moved = *from;
    if (from->definition == MC_LABEL) {
        const landing *place = &p->landings[from->section->index];
        moved.section = place->section;
        moved.value += place->offset;
        moved.definition = place->section ? MC_LABEL : MC_UNDEFINED;
    }
    bool is_global = mc_is_global(from);
    if (!is_global && strength_of(&moved) == MISSING)
        return NULL;
    mc_symbol *to = is_global ? mc_find_symbol(whole, from->name) : NULL;
    if (!to)
        to = (is_global ? mc_symbol_named : mc_add_symbol)(whole, arena_copy(whole->arena, from->name));
    if (from->visibility != MC_DEFAULT && (to->visibility == MC_DEFAULT || from->visibility < to->visibility))
        to->visibility = from->visibility;
    if (is_global)
        resolve(p, to, &moved);
    else
        take_definition(to, &moved);
    return to;
}

static void merge_relocation(const part_merger *p, const mc_section *from, mc_relocation relocation) {
    mc_object *whole = p->m->whole;
    const mc_symbol *symbol = relocation.symbol;
    if (symbol && symbol->section && symbol == symbol->section->symbol) {
        const landing *place = &p->landings[symbol->section->index];
        relocation.symbol = place->section ? place->section->symbol : NULL;
        relocation.addend += (int64_t)place->offset;
    } else if (symbol) {
        relocation.symbol = p->symbols[symbol->index];
    }
    if (symbol && !relocation.symbol && from->flags & MC_SECTION_ALLOC)
        diag_error(whole->diag, relocation.where, "%s refers to '%.*s', which is in a section that linking leaves out",
                   p->name, DIAG_ARG(symbol->name));
    const landing *place = &p->landings[from->index];
    relocation.offset += (uint32_t)place->offset;
    relocation.caller = 0;
    vector_push(whole->arena, &place->section->relocations, relocation);
}

void mc_merge(mc_merger *m, const mc_object *part, const char *name) {
    part_merger p = {m, name, arena_array(m->whole->arena, landing, part->sections.count + 1),
                     arena_array(part->arena, mc_symbol *, part->symbols.count)};
    vector_for_each (section, &part->sections)
        p.landings[(*section)->index] = land(&p, *section);
    vector_for_each (symbol, &part->symbols)
        p.symbols[(*symbol)->index] =
            (*symbol)->is_replaced && mc_is_global(*symbol) ? NULL : merge_symbol(&p, *symbol);
    vector_for_each (section, &part->sections)
        for (uint32_t i = 0; p.landings[(*section)->index].section && i < (*section)->relocations.count; i++)
            merge_relocation(&p, *section, (*section)->relocations.items[i]);
}
