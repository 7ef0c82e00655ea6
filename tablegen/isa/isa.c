// Goes through an instruction-set description: features, GPUs and words here, and then the instructions.
#include "tablegen/isa/isa.h"

#include <inttypes.h>

#include "support/text/ascii.h"
#include "tablegen/isa/writer.h"

enum { MOST_SET_MEMBERS = 64 };

const char *tg_isa_name_of(tg_isa *isa, const tg_record *record) {
    return arena_concat(isa->g.arena, SLICE("AMDGPU_"), tg_get_string(&isa->g, record, "Enumerator")).data;
}

const char *tg_isa_name(tg_isa *isa, const tg_record *record, const char *field) {
    return tg_isa_name_of(isa, tg_get(&isa->g, record, field, TG_RECORD)->record);
}

const char *tg_isa_flags(tg_isa *isa, const tg_record *record, const char *field) {
    const char *flags = "0";
    tg_for_each_record (flag, isa, record, field)
        flags = tg_c_flag(&isa->g, flags, true, tg_isa_name_of(isa, flag));
    return flags;
}

static tg_set set_in(tg_isa *isa, const tg_record *record, const char *field) {
    tg_set set = 0;
    tg_for_each_record (member, isa, record, field)
        set |= (tg_set)1 << isa->g.memos[member->index].index;
    return set;
}

tg_properties tg_isa_properties(tg_isa *isa, const tg_record *record) {
    return (tg_properties){set_in(isa, record, "Needs"), set_in(isa, record, "Lacks"),
                           tg_has_field(&isa->g, record, "Traits") ? set_in(isa, record, "Traits") : 0, NULL};
}

uint32_t tg_isa_share_properties(tg_isa *isa, tg_properties properties) {
    tg_rows row = {0};
    tg_add_row(&isa->g, &row, "{%#" PRIx64 ", %#" PRIx64 ", %#" PRIx64 ", %s}", properties.needs, properties.lacks,
               properties.traits, properties.effects ? properties.effects : "0, 0, 0, 0");
    return tg_share_rows(&isa->g, &isa->property_sets, row);
}

static tg_records members_of(tg_isa *isa, const char *class, uint32_t most) {
    tg_records members = tg_records_of(&isa->g, class);
    if (members.count)
        tg_fit(&isa->g, vector_last(&members), members.count, most, "of this kind");
    return members;
}

static void write_features(tg_isa *isa, buffer *out) {
    tg_generator *g = &isa->g;
    tg_rows rows = {0};
    for (uint32_t i = 0; i < isa->features.count; i++) {
        const tg_record *feature = isa->features.items[i];
        slice option = tg_get_string(g, feature, "Option");
        isa->optional_features |= (tg_set)(option.size > 0) << i;
        tg_add_row(g, &rows, "[%s] = \"%.*s\"", tg_isa_name_of(isa, feature), SLICE_ARG(option));
    }
    tg_write_array(out, "const amdgpu_feature_name", "amdgpu_feature_names", rows);
}

static slice member_value(tg_isa *isa, const tg_record *record, const char *name, const tg_value *value) {
    tg_generator *g = &isa->g;
    switch (value->kind) {
    case TG_STRING:
        return arena_printf(g->arena, "\"%.*s\"", SLICE_ARG(tg_get_string(g, record, name)));
    case TG_RECORD:
        return slice_of(tg_isa_name(isa, record, name));
    case TG_LIST:
        return arena_printf(g->arena, "%#" PRIx64, set_in(isa, record, name));
    default:
        return arena_printf(g->arena, "%" PRId64, tg_get_int(g, record, name));
    }
}

// The fields whose names are in lower case are members of a C structure.
static const char *initialisers_of(tg_isa *isa, const tg_record *record) {
    const char *members = "";
    for (const tg_field *field = record->fields; field < record->fields + record->field_count; field++) {
        const char *name = arena_printf(isa->g.arena, "%.*s", SLICE_ARG(field->name->text)).data;
        if (ascii_lower(*name) == *name)
            members = arena_printf(isa->g.arena, "%s.%s = %s, ", members, name,
                                   member_value(isa, record, name, field->value).data)
                          .data;
    }
    return members;
}

static void write_table(tg_isa *isa, const tg_record *table, buffer *out) {
    tg_generator *g = &isa->g;
    slice type = tg_get_string(g, table, "Type");
    tg_records records = tg_records_of(g, arena_copy(g->arena, tg_get_string(g, table, "Members")).data);
    tg_rows rows = {0};
    vector_for_each (record, &records)
        tg_add_row(g, &rows, "{%s.properties = %u}", initialisers_of(isa, *record),
                   tg_isa_share_properties(isa, tg_isa_properties(isa, *record)));
    tg_write_array(out, arena_concat(g->arena, SLICE("const "), type).data,
                   arena_concat(g->arena, type, SLICE("s")).data, rows);
    buffer_printf(out, "const uint32_t %.*s_count = %u;\n", SLICE_ARG(type), rows.count);
}

static void write_gpus(tg_isa *isa, buffer *out) {
    tg_generator *g = &isa->g;
    tg_records gpus = tg_records_of(g, "Gpu");
    tg_rows rows = {0};
    vector_for_each (record, &gpus) {
        tg_gpu gpu = {tg_get_bounded(g, *record, "generation", isa->generation_count - 1),
                      set_in(isa, *record, "Features")};
        vector_push(g->arena, &isa->gpus, gpu);
        tg_add_row(g, &rows, "{%s.features = %#" PRIx64 "}", initialisers_of(isa, *record), gpu.features);
    }
    tg_write_array(out, "const amdgpu_gpu", "amdgpu_gpus", rows);
    buffer_printf(out, "const uint32_t amdgpu_gpu_count = %u;\n", rows.count);
}

static void add_word(tg_isa *isa, const tg_record *word, tg_rows *rows) {
    tg_generator *g = &isa->g;
    const tg_value *on = tg_get_list(g, word, "On", TG_INT);
    unsigned generations = 0;
    for (uint32_t i = 0; i < on->count; i++) {
        int64_t generation = on->items[i]->integer;
        if (generation < 0 || generation >= isa->generation_count)
            tg_reject(g, word, "a generation is from 0 to %u", isa->generation_count - 1);
        generations |= 1u << generation;
    }
    slice text = tg_get_string(g, word, "Text");
    tg_add_row(g, rows, "{%u, %u, %u, %u, %#x}", tg_share_string(g, &isa->text, text),
               tg_fit(g, word, text.size, UINT8_MAX, "characters in a name"),
               tg_get_bounded(g, word, "Value", UINT16_MAX), tg_isa_share_properties(isa, tg_isa_properties(isa, word)),
               generations);
}

static void write_words(tg_isa *isa, buffer *out) {
    tg_generator *g = &isa->g;
    tg_records sets = tg_records_of(g, "WordSet"), words = tg_records_of(g, "Word");
    tg_rows rows = {0}, ranges = {0};
    vector_for_each (set, &sets) {
        uint32_t first = rows.count;
        vector_for_each (word, &words)
            if (tg_get(g, *word, "Set", TG_RECORD)->record == *set)
                add_word(isa, *word, &rows);
        tg_add_row(g, &ranges, "[%s] = {%u, %u}", tg_isa_name_of(isa, *set), first, rows.count);
    }
    tg_write_array(out, "const amdgpu_word", "amdgpu_words", rows);
    tg_write_array(out, "const amdgpu_word_range", "amdgpu_word_ranges", ranges);
}

void tg_write_isa(tg_context *c, buffer *source, buffer *header) {
    tg_isa isa = {.g = {.context = c, .arena = &c->arena, .prefix = "amdgpu", .strings.has_terminators = true}};
    isa.g.memos = arena_array(&c->arena, tg_memo, c->records.count);
    isa.forms = arena_array(&c->arena, tg_form *, c->records.count);
    isa.features = members_of(&isa, "Feature", MOST_SET_MEMBERS);
    isa.traits = members_of(&isa, "Trait", MOST_SET_MEMBERS);
    members_of(&isa, "HazardClass", MOST_SET_MEMBERS);
    isa.generation_count = members_of(&isa, "Generation", TG_MOST_GENERATIONS).count;
    vector_push(&c->arena, &isa.places.rows, SLICE("{.mask = 0}"));

    tg_isa_write_names(&isa, header);
    tg_write_banner(&isa.g, source);
    buffer_literal(source, "#include \"amdgpu/hazards/rules.h\"\n#include \"amdgpu/lower/tables.h\"\n");
    write_features(&isa, source);
    write_gpus(&isa, source);
    write_words(&isa, source);
    tg_records tables = tg_records_of(&isa.g, "Table");
    vector_for_each (table, &tables)
        write_table(&isa, *table, source);
    tg_isa_write_opcodes(&isa, source);
    tg_isa_write_pseudos(&isa, source);

    tg_write_array(source, "const amdgpu_place", "amdgpu_places", isa.places.rows);
    tg_write_array(source, "const amdgpu_encoding", "amdgpu_encodings", isa.encodings.rows);
    tg_write_array(source, "const amdgpu_operand", "amdgpu_operands", isa.operands.rows);
    tg_write_array(source, "const amdgpu_modifier", "amdgpu_modifiers", isa.modifiers.rows);
    tg_write_array(source, "const uint8_t", "amdgpu_modifier_lists", isa.modifier_lists.rows);
    tg_write_array(source, "const amdgpu_form", "amdgpu_forms", isa.form_table.rows);
    tg_write_array(source, "const amdgpu_properties", "amdgpu_property_sets", isa.property_sets.rows);
    tg_write_pool(source, "const char", "amdgpu_text", &isa.text, "1");
}
