// From a JSON grammar to entries and kinds. Older grammars give each alias a row; newer ones list them in one.
#include <cjson/cJSON.h>

#include "spirv/generator/generator.h"
#include "support/number.h"

typedef VECTOR(spirv_slot) slot_list;

static const struct {
    const char *name;
    spirv_category category;
} fixed_kinds[SPIRV_KIND_FIXED_COUNT] = {
    [SPIRV_KIND_END] = {"end", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_ID] = {"id", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_RESULT_TYPE] = {"type", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_RESULT] = {"result", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_INTEGER] = {"integer", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_FLOAT] = {"float", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_STRING] = {"string", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_NUMBER] = {"value", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_CASE] = {"case", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_RAW] = {"raw", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_EXTENDED] = {"instruction", SPIRV_CATEGORY_PLAIN},
    [SPIRV_KIND_UNKNOWN_SET] = {"extended", SPIRV_CATEGORY_SET},
    [SPIRV_KIND_UNKNOWN_NON_SEMANTIC_SET] = {"non-semantic", SPIRV_CATEGORY_NON_SEMANTIC_SET},
    [SPIRV_KIND_OPCODE] = {"opcode", SPIRV_CATEGORY_OPCODE},
    [SPIRV_KIND_CAPABILITY] = {"Capability", SPIRV_CATEGORY_VALUE},
};

// The grammar's kinds that are not enumerations. A pair has two.
static const struct {
    const char *name;
    uint8_t first, second;
} plain_kinds[] = {
    {"IdResultType", SPIRV_KIND_RESULT_TYPE, 0},
    {"IdResult", SPIRV_KIND_RESULT, 0},
    {"IdRef", SPIRV_KIND_ID, 0},
    {"IdScope", SPIRV_KIND_ID, 0},
    {"IdMemorySemantics", SPIRV_KIND_ID, 0},
    {"LiteralInteger", SPIRV_KIND_INTEGER, 0},
    {"LiteralFloat", SPIRV_KIND_FLOAT, 0},
    {"LiteralString", SPIRV_KIND_STRING, 0},
    {"LiteralContextDependentNumber", SPIRV_KIND_NUMBER, 0},
    {"LiteralExtInstInteger", SPIRV_KIND_EXTENDED, 0},
    {"LiteralSpecConstantOpInteger", SPIRV_KIND_OPCODE, 0},
    {"PairLiteralIntegerIdRef", SPIRV_KIND_CASE, SPIRV_KIND_ID},
    {"PairIdRefLiteralInteger", SPIRV_KIND_ID, SPIRV_KIND_INTEGER},
    {"PairIdRefIdRef", SPIRV_KIND_ID, SPIRV_KIND_ID},
};

// The grammar doesn't record the layout of a module. An opcode goes by the first of these that its name starts with.
static const struct {
    const char *prefix;
    spirv_section section;
} homes[] = {
    {"Capability", SPIRV_SECTION_CAPABILITIES},
    {"Extension", SPIRV_SECTION_EXTENSIONS},
    {"ExtInstImport", SPIRV_SECTION_IMPORTS},
    {"MemoryModel", SPIRV_SECTION_MEMORY_MODEL},
    {"EntryPoint", SPIRV_SECTION_ENTRY_POINTS},
    {"ExecutionMode", SPIRV_SECTION_EXECUTION_MODES},
    {"String", SPIRV_SECTION_SOURCES},
    {"Source", SPIRV_SECTION_SOURCES},
    {"NamedBarrier", SPIRV_SECTION_ANY},
    {"Name", SPIRV_SECTION_NAMES},
    {"MemberName", SPIRV_SECTION_NAMES},
    {"ModuleProcessed", SPIRV_SECTION_PROCESSES},
    {"Type", SPIRV_SECTION_GLOBALS},
    {"Constant", SPIRV_SECTION_GLOBALS},
    {"SpecConstant", SPIRV_SECTION_GLOBALS},
};

// JSON

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

// Empty if the item is missing or not a string.
static slice text_of(const cJSON *item) {
    return cJSON_IsString(item) ? slice_of(item->valuestring) : SLICE("");
}

static uint32_t number_of(generator *g, const cJSON *item) {
    slice text = text_of(item);
    uint64_t value;
    if (cJSON_IsNumber(item) && item->valuedouble >= 0 && item->valuedouble <= UINT32_MAX)
        return (uint32_t)item->valuedouble;
    if (!(slice_starts(text, "0x") ? number_parse(slice_drop(text, 2), 16, &value) : number_parse(text, 10, &value)))
        generator_fail(g, "a number is missing");
    return (uint32_t)value;
}

static cJSON *parse(generator *g, slice text) {
    cJSON *json = cJSON_ParseWithLength(text.data, text.size);
    if (!cJSON_IsArray(member(json, "instructions")))
        generator_fail(g, "this is not a SPIR-V grammar in JSON");
    return json;
}

// Pools

// The index of the run's first item.
static uint32_t intern(generator *g, run_pool *pool, const void *items, size_t count, size_t item_size) {
    slice run = arena_copy(g->arena, (slice){items, count * item_size});
    void **start = map_slot(&pool->starts, g->arena, run);
    if (!*start) {
        uint32_t *index = *start = arena_new(g->arena, uint32_t);
        *index = (uint32_t)(pool->bytes.count / item_size);
        for (size_t i = 0; i < run.size; i++)
            vector_push(g->arena, &pool->bytes, run.data[i]);
    }
    return *(const uint32_t *)*start;
}

static uint32_t intern_string(generator *g, slice text) {
    return intern(g, &g->strings, arena_copy(g->arena, text).data, text.size + 1, 1);
}

// Operands

static uint8_t add_kind(generator *g, slice name, spirv_category category) {
    if (g->kinds.count > UINT8_MAX)
        generator_fail(g, "there are too many kinds of operands");
    spirv_kind kind = {.name = intern_string(g, name), .category = (uint8_t)category};
    vector_push(g->arena, &g->kinds, kind);
    return (uint8_t)(g->kinds.count - 1);
}

// The last of that name, since a set's own kinds hide those of the others.
static uint8_t find_enumeration(const generator *g, slice name) {
    for (unsigned kind = g->kinds.count; kind-- > SPIRV_KIND_CAPABILITY;)
        if (g->kinds.items[kind].category < SPIRV_CATEGORY_SET &&
            slice_equal(name, slice_of(g->strings.bytes.items + g->kinds.items[kind].name)))
            return (uint8_t)kind;
    generator_fail(g, "operands of the kind '%.*s' are not supported", SLICE_ARG(name));
}

static void add_slots(generator *g, slot_list *slots, const cJSON *operand) {
    slice name = text_of(member(operand, "kind")), quantifier = text_of(member(operand, "quantifier"));
    uint8_t quantity = slice_is(quantifier, "*") ? SPIRV_REPEATED : quantifier.size ? SPIRV_OPTIONAL : SPIRV_ONE;
    size_t i = 0;
    while (i < COUNT_OF(plain_kinds) && !slice_equal(name, slice_of(plain_kinds[i].name)))
        i++;
    if (i == COUNT_OF(plain_kinds)) {
        vector_push(g->arena, slots, (spirv_slot){find_enumeration(g, name), quantity});
    } else if (!plain_kinds[i].second) {
        vector_push(g->arena, slots, (spirv_slot){plain_kinds[i].first, quantity});
    } else {
        bool repeats = quantity == SPIRV_REPEATED;
        vector_push(g->arena, slots, (spirv_slot){plain_kinds[i].first, repeats ? SPIRV_OPTIONAL : quantity});
        vector_push(g->arena, slots, (spirv_slot){plain_kinds[i].second, repeats ? SPIRV_ENDS_PAIR : SPIRV_ONE});
    }
}

static uint16_t read_slots(generator *g, const cJSON *operands) {
    slot_list slots = {0};
    const cJSON *operand;
    cJSON_ArrayForEach(operand, operands) {
        add_slots(g, &slots, operand);
    }
    vector_push(g->arena, &slots, (spirv_slot){SPIRV_KIND_END, SPIRV_ONE});
    return (uint16_t)intern(g, &g->slots, slots.items, slots.count, sizeof *slots.items);
}

// Requirements

static void name_capability(generator *g, slice name, uint32_t value) {
    if (value > UINT16_MAX)
        generator_fail(g, "the number of the capability '%.*s' doesn't fit the tables", SLICE_ARG(name));
    uint16_t *kept = arena_new(g->arena, uint16_t);
    *kept = (uint16_t)value;
    *map_slot(&g->capabilities, g->arena, arena_copy(g->arena, name)) = kept;
}

static void name_capabilities(generator *g, const cJSON *enumerants) {
    const cJSON *row, *alias;
    cJSON_ArrayForEach(row, enumerants) {
        uint32_t value = number_of(g, member(row, "value"));
        name_capability(g, text_of(member(row, "enumerant")), value);
        cJSON_ArrayForEach(alias, member(row, "aliases")) {
            name_capability(g, text_of(alias), value);
        }
    }
}

static uint16_t read_capabilities(generator *g, const cJSON *names) {
    VECTOR(uint16_t) list = {0};
    vector_push(g->arena, &list, (uint16_t)cJSON_GetArraySize(names));
    const cJSON *name;
    cJSON_ArrayForEach(name, names) {
        const uint16_t *value = map_get(&g->capabilities, text_of(name));
        if (!value)
            generator_fail(g, "the capability '%.*s' is not defined", SLICE_ARG(text_of(name)));
        vector_push(g->arena, &list, *value);
    }
    return (uint16_t)intern(g, &g->capability_lists, list.items, list.count, sizeof *list.items);
}

static slice choose_extension(const cJSON *names) {
    slice chosen = SLICE("");
    const cJSON *name;
    cJSON_ArrayForEach(name, names) {
        if (slice_starts(text_of(name), "SPV_KHR_"))
            return text_of(name);
        if (!chosen.size && slice_starts(text_of(name), "SPV_"))
            chosen = text_of(name);
    }
    return chosen;
}

static bool has_vendor(slice name) {
    return name.size && slice_end(name)[-1] >= 'A' && slice_end(name)[-1] <= 'Z';
}

// Older grammars give no version for 1.0, nor for some of what only extensions have.
static uint8_t read_version(const cJSON *row, slice name) {
    slice text = text_of(member(row, "version"));
    uint64_t minor;
    if (slice_starts(text, "1.") && number_parse(slice_drop(text, 2), 10, &minor))
        return (uint8_t)minor;
    return text.size || (member(row, "extensions") && has_vendor(name)) ? SPIRV_NEVER_IN_CORE : 0;
}

// Entries

static spirv_section home_of(const cJSON *row) {
    slice name = spirv_without_op(text_of(member(row, "opname")));
    for (size_t i = 0; i < COUNT_OF(homes); i++)
        if (slice_has_prefix(name, slice_of(homes[i].prefix)))
            return homes[i].section;
    return slice_is(text_of(member(row, "class")), "Annotation") ? SPIRV_SECTION_ANNOTATIONS : SPIRV_SECTION_ANY;
}

// The core's name is better than Khronos's, which is better than one of several vendors, or of one.
static unsigned rank_of(const generator *g, const spirv_entry *entry) {
    slice name = {g->strings.bytes.items + entry->name, entry->name_size};
    if (!has_vendor(name))
        return 0;
    return slice_has_suffix(name, SLICE("KHR")) ? 1 : slice_has_suffix(name, SLICE("EXT")) ? 2 : 3;
}

// Keeps the kind's entries sorted.
static void add_entry(generator *g, spirv_entry entry, slice name) {
    if (entry.kind == SPIRV_KIND_OPCODE)
        name = spirv_without_op(name);
    if (name.size == 0 || name.size > UINT8_MAX || g->entries.count == UINT16_MAX)
        generator_fail(g, "the name '%.*s' doesn't fit the tables", SLICE_ARG(name));
    entry.name = intern_string(g, name);
    entry.name_size = (uint8_t)name.size;
    vector_push(g->arena, &g->entries, entry);

    spirv_kind *kind = &g->kinds.items[entry.kind];
    spirv_entry *first = &g->entries.items[kind->first], *place = first + kind->count++;
    for (; place != first && place[-1].value >= entry.value; place--) {
        if (place[-1].value == entry.value && rank_of(g, &place[-1]) <= rank_of(g, &entry))
            break;
        place[0] = place[-1];
    }
    *place = entry;
}

// Where each name has a row, it may be only the vendor's that names the extension.
static void share_extensions(const generator *g, const spirv_kind *kind) {
    for (unsigned i = kind->first + kind->count; i-- > kind->first + 1u;) {
        spirv_entry *alias = &g->entries.items[i], *better = alias - 1;
        if (better->value == alias->value && !g->strings.bytes.items[better->extension])
            better->extension = alias->extension;
    }
}

static void read_entries(generator *g, uint8_t kind, const cJSON *rows) {
    spirv_category category = g->kinds.items[kind].category;
    bool is_instruction = category >= SPIRV_CATEGORY_OPCODE;
    g->kinds.items[kind].first = (uint16_t)g->entries.count;
    const cJSON *row, *alias;
    cJSON_ArrayForEach(row, rows) {
        const cJSON *operands = member(row, is_instruction ? "operands" : "parameters");
        slice name = text_of(member(row, is_instruction ? "opname" : "enumerant"));
        spirv_entry entry = {
            .value = number_of(g, member(row, is_instruction ? "opcode" : "value")),
            .extension = intern_string(g, choose_extension(member(row, "extensions"))),
            .kind = kind,
            .slots = read_slots(g, category == SPIRV_CATEGORY_NON_SEMANTIC_SET ? NULL : operands),
            .capabilities = read_capabilities(g, member(row, "capabilities")),
            .version = read_version(row, name),
            .section = (uint8_t)(kind == SPIRV_KIND_OPCODE ? home_of(row) : SPIRV_SECTION_ANY),
        };
        g->kinds.items[kind].has_parameters |= cJSON_GetArraySize(operands) > 0;
        add_entry(g, entry, name);
        cJSON_ArrayForEach(alias, member(row, "aliases")) {
            add_entry(g, entry, text_of(alias));
        }
    }
    share_extensions(g, &g->kinds.items[kind]);
}

// All are named before any is read, since one may be the parameter of another.
static void read_enumerations(generator *g, const cJSON *json) {
    const cJSON *kinds = member(json, "operand_kinds"), *kind;
    cJSON_ArrayForEach(kind, kinds) {
        slice name = text_of(member(kind, "kind")), category = text_of(member(kind, "category"));
        if (slice_is(name, "Capability"))
            name_capabilities(g, member(kind, "enumerants"));
        else if (member(kind, "enumerants"))
            add_kind(g, name, slice_is(category, "BitEnum") ? SPIRV_CATEGORY_MASK : SPIRV_CATEGORY_VALUE);
    }
    cJSON_ArrayForEach(kind, kinds) {
        if (member(kind, "enumerants"))
            read_entries(g, find_enumeration(g, text_of(member(kind, "kind"))), member(kind, "enumerants"));
    }
}

void generator_read_core(generator *g, slice text) {
    cJSON *json = parse(g, text);
    g->version = arena_printf(g->arena, "%u.%u revision %u", number_of(g, member(json, "major_version")),
                              number_of(g, member(json, "minor_version")), number_of(g, member(json, "revision")));
    for (size_t i = 0; i < COUNT_OF(fixed_kinds); i++)
        add_kind(g, slice_of(fixed_kinds[i].name), fixed_kinds[i].category);
    read_enumerations(g, json);
    read_entries(g, SPIRV_KIND_OPCODE, member(json, "instructions"));
    cJSON_Delete(json);
}

void generator_read_set(generator *g, slice import_name, slice text) {
    cJSON *json = parse(g, text);
    bool is_semantic = !slice_starts(import_name, "NonSemantic.");
    if (is_semantic)
        read_enumerations(g, json);
    uint8_t set = add_kind(g, import_name, is_semantic ? SPIRV_CATEGORY_SET : SPIRV_CATEGORY_NON_SEMANTIC_SET);
    read_entries(g, set, member(json, "instructions"));
    cJSON_Delete(json);
}
