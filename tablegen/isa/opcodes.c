// Instructions become opcodes, one for each form on each generation, and names that lead to them.
#include <stdlib.h>

#include "tablegen/isa/writer.h"

typedef struct opcode {
    const tg_form *form;
    uint32_t name, number, properties;
    uint32_t order; // in the description, and after sorting in the table
} opcode;

typedef VECTOR(opcode *) opcode_list;

typedef struct name {
    uint32_t index;
    opcode_list own[TG_MOST_GENERATIONS], aliased[TG_MOST_GENERATIONS];
} name;

typedef struct catalogue {
    tg_isa *isa;
    opcode_list opcodes;
    map names;
    uint32_t name_count;
} catalogue;

static name *name_for(catalogue *c, slice text) {
    void **slot = map_slot(&c->names, c->isa->g.arena, text);
    if (!*slot) {
        name *added = *slot = arena_new(c->isa->g.arena, name);
        added->index = ++c->name_count;
    }
    return *slot;
}

// The features that at least one GPU of a generation has, or can be given.
static tg_set features_in(const tg_isa *isa, uint32_t generation) {
    tg_set features = isa->optional_features;
    vector_for_each (gpu, &isa->gpus)
        features |= gpu->generation == generation ? gpu->features : 0;
    return features;
}

static bool some_gpu_meets(const tg_isa *isa, uint32_t generation, tg_properties properties) {
    tg_set needs = properties.needs & ~isa->optional_features;
    vector_for_each (gpu, &isa->gpus)
        if (gpu->generation == generation && (gpu->features & needs) == needs && !(gpu->features & properties.lacks))
            return true;
    return false;
}

static const tg_value *per_generation(tg_isa *isa, const tg_record *inst, const char *field, tg_kind kind) {
    const tg_value *list = tg_get_list(&isa->g, inst, field, kind);
    if (list->count != isa->generation_count)
        tg_reject(&isa->g, inst, "%s needs an item for each of the %u generations", field, isa->generation_count);
    return list;
}

// The latest name is the opcode's own, and the earlier ones are aliases.
static void add_names(catalogue *c, const tg_record *inst, opcode *added) {
    tg_isa *isa = c->isa;
    uint32_t generation = added->form->generation;
    const tg_value *names = per_generation(isa, inst, "Names", TG_STRING);
    for (uint32_t i = generation + 1; i-- > 0;) {
        if (names->items[i]->text.size == 0)
            continue;
        name *entry = name_for(c, names->items[i]->text);
        opcode_list *list = added->name ? &entry->aliased[generation] : &entry->own[generation];
        vector_push(isa->g.arena, list, added);
        added->name = added->name ? added->name : entry->index;
    }
    tg_for_each_record (alias, isa, inst, "Aliases") {
        opcode_list *list = &name_for(c, tg_get_string(&isa->g, alias, "Name"))->aliased[generation];
        if (tg_get_int(&isa->g, alias, "Since") <= generation)
            vector_push(isa->g.arena, list, added);
    }
}

// What an instruction says in a list of at most one item, or else what its format says.
static const char *effect_of(tg_isa *isa, const tg_record *inst, const tg_record *format, const char *field) {
    const tg_value *own = tg_get_list(&isa->g, inst, field, TG_RECORD);
    return own->count ? tg_isa_name_of(isa, own->items[0]->record) : tg_isa_name(isa, format, field);
}

static tg_properties properties_of(tg_isa *isa, const tg_record *inst, const tg_record *record, const tg_form *form) {
    tg_generator *g = &isa->g;
    const tg_record *format = tg_get(g, record, "Family", TG_RECORD)->record;
    tg_properties own = tg_isa_properties(isa, inst);
    slice effects =
        arena_printf(g->arena, "%s, %s, %s, %u", tg_isa_name(isa, inst, "Plays"), effect_of(isa, inst, format, "Runs"),
                     effect_of(isa, inst, format, "Joins"), tg_get_bounded(g, inst, "Passes", UINT8_MAX));
    return (tg_properties){form->properties.needs | (own.needs & features_in(isa, form->generation)),
                           form->properties.lacks | own.lacks, form->properties.traits | own.traits, effects.data};
}

static void add_instruction(catalogue *c, const tg_record *inst, uint32_t generation) {
    tg_isa *isa = c->isa;
    tg_generator *g = &isa->g;
    int64_t number = per_generation(isa, inst, "Numbers", TG_INT)->items[generation]->integer;
    if (number < 0)
        return;
    tg_for_each_record (record, isa, inst, "Forms") {
        if (tg_get_int(g, tg_get(g, record, "Encodes", TG_RECORD)->record, "Generation") != generation)
            continue;
        const tg_form *form = tg_isa_form(isa, record);
        tg_properties all = properties_of(isa, inst, record, form);
        if (!some_gpu_meets(isa, generation, all))
            continue;
        if (number > (int64_t)form->last_number - form->base)
            tg_reject(g, inst, "the number %lld doesn't fit the opcode's field", (long long)number);
        opcode *added = arena_new(g->arena, opcode);
        *added = (opcode){form, 0, (uint32_t)number + form->base, tg_isa_share_properties(isa, all),
                          tg_fit(g, inst, c->opcodes.count, UINT16_MAX - 1, "opcodes")};
        vector_push(g->arena, &c->opcodes, added);
        add_names(c, inst, added);
        uint32_t key[] = {inst->index, record->index};
        *map_slot(&isa->opcodes, g->arena, arena_copy(g->arena, (slice){(const char *)key, sizeof key})) = added;
    }
}

static int compare_opcodes(const void *left, const void *right) {
    const opcode *a = *(opcode *const *)left, *b = *(opcode *const *)right;
    if (a->form->encoding_row != b->form->encoding_row)
        return (int)a->form->encoding_row - (int)b->form->encoding_row;
    return a->number != b->number ? (int)a->number - (int)b->number : (int)a->order - (int)b->order;
}

static void write_opcodes(catalogue *c, buffer *out) {
    tg_generator *g = &c->isa->g;
    if (c->opcodes.count)
        qsort(c->opcodes.items, c->opcodes.count, sizeof(opcode *), compare_opcodes);
    tg_rows rows = {0};
    vector_push(g->arena, &rows, SLICE("{0}"));
    vector_for_each (each, &c->opcodes) {
        opcode *o = *each;
        o->order = rows.count;
        tg_add_row(g, &rows, "{%u, %u, %u, %u}", o->name, o->number, o->form->row, o->properties);
    }
    tg_write_array(out, "const amdgpu_opcode", "amdgpu_opcodes", rows);
    buffer_printf(out, "const uint32_t amdgpu_opcode_count = %u;\n", rows.count);
}

static uint32_t share_candidates(tg_isa *isa, const name *entry, unsigned generation) {
    tg_rows rows = {0};
    vector_for_each (each, &entry->own[generation])
        tg_add_row(&isa->g, &rows, "%u", (*each)->order);
    vector_for_each (each, &entry->aliased[generation])
        tg_add_row(&isa->g, &rows, "%u", (*each)->order);
    vector_push(isa->g.arena, &rows, SLICE("0"));
    uint32_t first = tg_share_rows(&isa->g, &isa->candidates, rows);
    if (first > UINT16_MAX)
        diag_fail(&isa->g.context->diag, DIAG_NOWHERE, "the description has too many opcodes and aliases");
    return first;
}

static void write_names(catalogue *c, buffer *out) {
    tg_isa *isa = c->isa;
    tg_generator *g = &isa->g;
    tg_rows rows = {0}, slot_rows = {0};
    vector_push(g->arena, &rows, SLICE("{0}"));
    share_candidates(isa, &(name){0}, 0); // the empty list comes first, for the entry that stands for none
    for (const map_entry *entry = map_first(&c->names); entry; entry = map_next(entry)) {
        const char *lists = "";
        for (unsigned i = 0; i < isa->generation_count; i++)
            lists = arena_printf(g->arena, "%s%u, ", lists, share_candidates(isa, map_value(entry), i)).data;
        tg_add_row(g, &rows, "{%u, %zu, {%s}}", tg_share_string(g, &isa->text, map_key(entry)), map_key(entry).size,
                   lists);
    }
    const map_entry **slots;
    uint32_t mask = tg_hash_slots(g, &c->names, &slots);
    for (uint32_t i = 0; i <= mask; i++)
        tg_add_row(g, &slot_rows, "%u", slots[i] ? ((const name *)map_value(slots[i]))->index : 0);

    tg_write_array(out, "const amdgpu_name", "amdgpu_names", rows);
    tg_write_array(out, "const uint16_t", "amdgpu_candidates", isa->candidates.rows);
    tg_write_array(out, "const uint16_t", "amdgpu_name_slots", slot_rows);
    buffer_printf(out, "const uint32_t amdgpu_name_count = %u, amdgpu_name_mask = %#x;\n", rows.count, mask);
}

void tg_isa_write_opcodes(tg_isa *isa, buffer *out) {
    catalogue c = {.isa = isa};
    tg_records instructions = tg_records_of(&isa->g, "Inst");
    tg_rows first_encodings = {0}, first_opcodes = {0};
    for (uint32_t generation = 0; generation <= isa->generation_count; generation++) {
        tg_add_row(&isa->g, &first_encodings, "%u", isa->encodings.rows.count);
        tg_add_row(&isa->g, &first_opcodes, "%u", 1 + c.opcodes.count);
        for (uint32_t i = 0; i < instructions.count && generation < isa->generation_count; i++)
            add_instruction(&c, instructions.items[i], generation);
    }
    tg_write_array(out, "const uint16_t", "amdgpu_first_encodings", first_encodings);
    tg_write_array(out, "const uint16_t", "amdgpu_first_opcodes", first_opcodes);
    write_opcodes(&c, out);
    write_names(&c, out);
}

uint32_t tg_isa_opcode_of(tg_isa *isa, const tg_record *inst, const tg_record *form) {
    uint32_t key[] = {inst->index, form->index};
    const opcode *found = map_get(&isa->opcodes, (slice){(const char *)key, sizeof key});
    return found ? found->order : 0;
}
