// Symbols in the listing: their names, their labels and the directives that describe them.
#include "amdgpu/listing/lister.h"

#include "mc/asm/parser.h"

typedef struct place {
    uint64_t section, offset;
} place;

static slice key_of(const place *p) {
    return (slice){(const char *)p, sizeof *p};
}

static list_symbol *state_of(lister *l, const mc_symbol *symbol) {
    while (symbol->index >= l->symbols.count)
        vector_push(l->arena, &l->symbols, (list_symbol){0});
    return &l->symbols.items[symbol->index];
}

// Names

// In an operand, such a name would be taken for a register or a modifier.
static bool is_like_operand(slice name) {
    slice stem = name;
    while (stem.size && ascii_is_digit(slice_end(stem)[-1]))
        stem.size--;
    slice words = stem.size < name.size ? SLICE("v s a acc ttmp m")
                                        : SLICE("vcc vcc_lo vcc_hi vccz exec exec_lo exec_hi execz scc null pc off "
                                                "flat_scratch xnack_mask abs neg sext lit");
    return slice_has_word(words, stem) || slice_starts(name, "src_");
}

bool list_can_say(slice name) {
    for (size_t i = 0; i < name.size; i++)
        if ((uint8_t)name.data[i] < ' ' && name.data[i] != '\t')
            return false;
    return name.size;
}

// Between quotes, a name has escapes only for quotes and backslashes.
slice list_quote(lister *l, slice name) {
    char *quoted = arena_alloc(l->arena, 2 * name.size + 2), *end = quoted;
    *end++ = '"';
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] == '"' || name.data[i] == '\\')
            *end++ = '\\';
        *end++ = name.data[i];
    }
    *end++ = '"';
    return slice_between(quoted, end);
}

static bool needs_quotes(slice name) {
    for (size_t i = 0; i < name.size; i++)
        if (!ascii_is(name.data[i], MC_NAME_CHARACTERS))
            return true;
    bool is_like_fraction = name.data[0] == '.' && (name.size == 1 || ascii_is_digit(name.data[1]));
    return ascii_is_digit(name.data[0]) || name.data[0] == '$' || is_like_fraction || is_like_operand(name);
}

// A name that no symbol has, which is then taken.
static mc_symbol *add_unique(lister *l, slice name) {
    while (mc_find_symbol(l->object, name))
        name = arena_concat(l->arena, name, SLICE("_"));
    mc_symbol *symbol = mc_symbol_named(l->object, name);
    symbol->is_temporary = true;
    return symbol;
}

static bool is_kept(const mc_symbol *symbol) {
    return (!symbol->is_temporary || symbol->binding != MC_LOCAL) && symbol->type != MC_TYPE_SECTION;
}

// A linked object's local symbols only help a debugger.
static bool matters(const lister *l, const mc_symbol *symbol) {
    return is_kept(symbol) && (mc_is_global(symbol) || !l->object->was_linked);
}

// A linked object may have several local symbols of one name, and a damaged one any bytes in a name.
static slice usable_name(lister *l, const mc_symbol *symbol) {
    bool can_be_said = list_can_say(symbol->name) && !slice_is(symbol->name, ".");
    if (can_be_said && mc_find_symbol(l->object, symbol->name) == symbol)
        return symbol->name;
    slice stem = can_be_said ? symbol->name : SLICE("unnamed");
    if (!is_kept(symbol))
        stem = SLICE(".Ltmp");
    slice name = add_unique(l, arena_printf(l->arena, "%.*s.%u", SLICE_ARG(stem), symbol->index))->name;
    if (matters(l, symbol))
        list_warn(l, "the symbol '%.*s' is called '%.*s' in the listing", DIAG_ARG(symbol->name), DIAG_ARG(name));
    return name;
}

slice list_name(lister *l, const mc_symbol *symbol) {
    if (!state_of(l, symbol)->name.size) {
        slice name = usable_name(l, symbol);
        state_of(l, symbol)->name = needs_quotes(name) ? list_quote(l, name) : name;
    }
    return state_of(l, symbol)->name;
}

// Labels

static bool is_placed(const mc_symbol *symbol) {
    return symbol->definition == MC_LABEL && symbol->value <= symbol->section->size;
}

static bool has_end_mark(const mc_symbol *symbol) {
    return is_placed(symbol) && symbol->size && symbol->size <= symbol->section->size - symbol->value;
}

void list_mark_symbol(lister *l, const mc_symbol *symbol) {
    if (!is_placed(symbol) || state_of(l, symbol)->is_marked)
        return;
    state_of(l, symbol)->is_marked = true;
    list_section *s = &l->sections[symbol->section->index];
    vector_push(l->arena, &s->marks, (list_mark){symbol->value, symbol, false});
    if (has_end_mark(symbol))
        vector_push(l->arena, &s->marks, (list_mark){symbol->value + symbol->size, symbol, true});
}

// Of several at one place, the first with a type is the one to name it by.
static void remember(lister *l, map *labels, const mc_symbol *symbol) {
    place *p = arena_new(l->arena, place);
    *p = (place){symbol->section->index, symbol->value};
    const mc_symbol **slot = (const mc_symbol **)map_slot(labels, l->arena, key_of(p));
    if (!*slot || ((*slot)->type == MC_TYPE_NONE && symbol->type != MC_TYPE_NONE))
        *slot = symbol;
}

static const mc_symbol *add_label(lister *l, const mc_section *section, uint64_t offset) {
    mc_symbol *label = add_unique(l, arena_printf(l->arena, ".L%u_%llx", section->index, (unsigned long long)offset));
    mc_define_label(label, l->object->sections.items[section->index], offset);
    list_mark_symbol(l, label);
    return label;
}

// A symbol that lies outside its section is set from a label at the start. That is a new one, since the symbol would
// take on any other's type and size.
static void anchor(lister *l, const mc_symbol *symbol) {
    list_section *s = &l->sections[symbol->section->index];
    if (!s->start)
        s->start = add_label(l, s->section, 0);
}

void list_collect_symbols(lister *l) {
    for (uint32_t i = 0, count = l->object->symbols.count; i < count; i++) {
        const mc_symbol *symbol = l->object->symbols.items[i];
        state_of(l, symbol);
        if (symbol->definition == MC_LABEL && !is_placed(symbol))
            anchor(l, symbol);
        if (!is_placed(symbol) || symbol->type == MC_TYPE_SECTION)
            continue;
        if (is_kept(symbol))
            list_mark_symbol(l, symbol);
        if (symbol->binding == MC_LOCAL)
            remember(l, &l->local_labels, symbol);
        if (symbol->binding == MC_LOCAL || symbol->visibility != MC_DEFAULT)
            remember(l, &l->bound_labels, symbol);
    }
}

const mc_symbol *list_find_label(const lister *l, const mc_section *section, uint64_t offset) {
    const mc_symbol *symbol = map_get(&l->local_labels, key_of(&(place){section->index, offset}));
    return symbol && l->symbols.items[symbol->index].is_marked ? symbol : NULL;
}

const mc_symbol *list_label_at(lister *l, const mc_section *section, uint64_t offset, bool may_be_global) {
    slice key = key_of(&(place){section->index, offset});
    const mc_symbol *symbol = map_get(may_be_global ? &l->bound_labels : &l->local_labels, key);
    if (!symbol) {
        symbol = add_label(l, section, offset);
        remember(l, &l->local_labels, symbol);
        remember(l, &l->bound_labels, symbol);
    }
    list_mark_symbol(l, symbol);
    return symbol;
}

// Directives

static const char *type_name(const mc_symbol *symbol) {
    if (symbol->binding == MC_UNIQUE)
        return "gnu_unique_object";
    switch (symbol->type) {
    case MC_TYPE_OBJECT:
        return "object";
    case MC_TYPE_FUNCTION:
        return "function";
    case MC_TYPE_TLS:
        return "tls_object";
    case MC_TYPE_FIRST_OF_SYSTEM:
        return "gnu_indirect_function";
    default:
        return NULL;
    }
}

// A symbol that is unique or common is always an object.
static bool keeps_its_type(const mc_symbol *symbol) {
    if (symbol->binding == MC_UNIQUE || symbol->definition >= MC_COMMON)
        return symbol->type == MC_TYPE_OBJECT;
    return symbol->type == MC_TYPE_NONE || type_name(symbol);
}

void list_declare(lister *l, const mc_symbol *symbol) {
    static const char visibilities[][10] = {
        [MC_INTERNAL] = "internal", [MC_HIDDEN] = "hidden", [MC_PROTECTED] = "protected"};
    if (state_of(l, symbol)->is_declared)
        return;
    state_of(l, symbol)->is_declared = true;
    slice name = list_name(l, symbol);
    if (symbol->binding == MC_GLOBAL || symbol->binding == MC_WEAK)
        buffer_printf(l->out, "\t.%s %.*s\n", symbol->binding == MC_WEAK ? "weak" : "globl", SLICE_ARG(name));
    if (symbol->visibility != MC_DEFAULT && !state_of(l, symbol)->is_protected_by_descriptor)
        buffer_printf(l->out, "\t.%s %.*s\n", visibilities[symbol->visibility], SLICE_ARG(name));
    if (type_name(symbol))
        buffer_printf(l->out, "\t.type %.*s,@%s\n", SLICE_ARG(name), type_name(symbol));
    if (!keeps_its_type(symbol) && matters(l, symbol))
        list_warn(l, "no directive gives the symbol '%.*s' its type, %u", DIAG_ARG(symbol->name), symbol->type);
    if (symbol->size && !has_end_mark(symbol) && symbol->definition < MC_COMMON)
        buffer_printf(l->out, "\t.size %.*s, %llu\n", SLICE_ARG(name), (unsigned long long)symbol->size);
}

// Those that the assembler defines itself.
static bool is_predefined(slice name) {
    return slice_starts(name, ".amdgcn.") || slice_starts(name, ".option.") || slice_starts(name, ".kernel.") ||
           slice_starts(name, "UC_VERSION_");
}

// A linked object has the same local constants from each of its parts, and one will do.
static bool is_own_constant(const lister *l, const mc_symbol *symbol) {
    if (symbol->binding != MC_LOCAL)
        return true;
    return !is_predefined(symbol->name) &&
           (!l->object->was_linked || mc_find_symbol(l->object, symbol->name) == symbol);
}

static void write_constant(lister *l, const mc_symbol *symbol) {
    list_declare(l, symbol);
    buffer_printf(l->out, "\t.set %.*s, %lld\n", SLICE_ARG(list_name(l, symbol)), (long long)symbol->value);
}

static void write_stray_label(lister *l, const mc_symbol *symbol) {
    slice name = list_name(l, symbol), start = list_name(l, l->sections[symbol->section->index].start);
    list_declare(l, symbol);
    buffer_printf(l->out, "\t.set %.*s, %.*s%+lld\n", SLICE_ARG(name), SLICE_ARG(start), (long long)symbol->value);
}

// One directive takes an alignment as a power of two, and the other in bytes.
static void write_external(lister *l, const mc_symbol *symbol) {
    list_declare(l, symbol);
    if (symbol->definition == MC_UNDEFINED)
        return;
    bool is_lds = symbol->definition == MC_TARGET_COMMON;
    if (is_lds && symbol->size > l->platform->subtarget.gpu->lds)
        list_warn(l, "the symbol '%.*s' is larger than LDS, which an assembler refuses", DIAG_ARG(symbol->name));
    unsigned long long alignment = is_lds ? symbol->value : (unsigned)__builtin_ctzll(MAX(symbol->value, 1));
    buffer_printf(l->out, "\t.%s %.*s, %llu, %llu\n", is_lds ? "amdgpu_lds" : "comm", SLICE_ARG(list_name(l, symbol)),
                  (unsigned long long)symbol->size, alignment);
}

// In both of these, naming a symbol may add another, which moves the list.

void list_write_externals(lister *l) {
    for (uint32_t i = 0; i < l->object->symbols.count; i++) {
        const mc_symbol *symbol = l->object->symbols.items[i];
        if (is_kept(symbol) && (symbol->definition == MC_UNDEFINED || symbol->definition >= MC_COMMON))
            write_external(l, symbol);
    }
}

void list_write_assignments(lister *l) {
    for (uint32_t i = 0; i < l->object->symbols.count; i++) {
        const mc_symbol *symbol = l->object->symbols.items[i];
        bool is_mentioned = state_of(l, symbol)->name.size;
        if (symbol->definition == MC_ABSOLUTE && (is_mentioned || (is_kept(symbol) && is_own_constant(l, symbol))))
            write_constant(l, symbol);
        else if (symbol->definition == MC_LABEL && !is_placed(symbol) && (is_mentioned || is_kept(symbol)))
            write_stray_label(l, symbol);
    }
}
