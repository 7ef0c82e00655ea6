// Labels, assignments, and the directives that describe a symbol.
#include "mc/asm/state.h"

typedef struct numbered_label {
    mc_symbol *last, *next;
} numbered_label;

static void count_symbol(mc_assembler *as, slice where) {
    if (as->parser.object->symbols.count >= MC_MOST_SYMBOLS)
        mc_give_up(&as->parser, where, "an object can have at most %d symbols", MC_MOST_SYMBOLS);
}

static mc_symbol *new_symbol(mc_assembler *as, slice name, slice where) {
    count_symbol(as, where);
    return mc_add_symbol(as->parser.object, name);
}

mc_symbol *mc_symbol_for(mc_parser *parser, slice name) {
    mc_assembler *as = mc_assembler_of(parser);
    mc_object *object = parser->object;
    if (as->frame->kind != MC_FRAME_FILE) {
        mc_symbol *known = mc_find_symbol(object, name);
        if (known)
            return known;
    }
    count_symbol(as, name);
    return mc_symbol_named(object, mc_keep(&as->parser, name));
}

mc_symbol *mc_parse_symbol(mc_parser *parser) {
    return mc_symbol_for(parser, mc_parse_name(parser, "a symbol"));
}

static COLD _Noreturn void fail_redefinition(mc_assembler *as, slice where, const mc_symbol *symbol) {
    mc_error(&as->parser, where, "'%.*s' is already defined", DIAG_ARG(symbol->name));
    if (symbol->where)
        diag_note(as->diag, mc_symbol_place(symbol), "it was defined here");
    diag_abandon(as->diag);
}

// Expressions that hold a symbol keep the value that it had, so the name passes to a new one.
static mc_symbol *replace(mc_assembler *as, slice where, mc_symbol *old) {
    mc_symbol *symbol = new_symbol(as, old->name, where);
    uint32_t index = symbol->index;
    *symbol = *old;
    symbol->index = index;
    symbol->is_referenced = false;
    *map_slot(&as->parser.object->symbol_names, as->arena, symbol->name) = symbol;
    old->binding = MC_LOCAL;
    old->has_binding = false;
    old->is_temporary = old->is_replaced = true;
    return symbol;
}

// The symbol that takes a new definition of this one's name.
static mc_symbol *make_definable(mc_assembler *as, slice where, mc_symbol *symbol) {
    if (symbol->definition == MC_UNDEFINED)
        return symbol;
    if (!symbol->is_redefinable)
        fail_redefinition(as, where, symbol);
    return symbol->is_referenced ? replace(as, where, symbol) : symbol;
}

void mc_emit_label(mc_parser *parser, slice where, mc_symbol *symbol) {
    symbol = make_definable(mc_assembler_of(parser), where, symbol);
    mc_define_label(symbol, parser->section, parser->section->size);
    symbol->is_redefinable = false;
    symbol->where = mc_place(parser, where).data;
}

mc_symbol *mc_label_here(mc_assembler *as, slice where) {
    mc_symbol *label = new_symbol(as, SLICE(""), where);
    mc_define_label(label, as->parser.section, as->parser.section->size);
    return label;
}

static numbered_label *find_numbered(mc_assembler *as, slice digits) {
    while (digits.size > 1 && digits.data[0] == '0')
        digits = slice_drop(digits, 1);
    numbered_label *label = map_get(&as->numbered_labels, digits);
    if (!label) {
        label = arena_new(as->arena, numbered_label);
        *map_slot(&as->numbered_labels, as->arena, mc_keep(&as->parser, digits)) = label;
    }
    return label;
}

mc_symbol *mc_find_numbered_label(mc_assembler *as, slice digits, bool is_forward) {
    numbered_label *label = find_numbered(as, digits);
    if (!is_forward && !label->last)
        mc_fail(&as->parser, digits, "no label '%.*s:' comes before this", DIAG_ARG(digits));
    if (is_forward && !label->next)
        label->next = new_symbol(as, SLICE(""), digits);
    return is_forward ? label->next : label->last;
}

void mc_define_numbered_label(mc_assembler *as, slice digits) {
    numbered_label *label = find_numbered(as, digits);
    label->last = label->next ? label->next : new_symbol(as, SLICE(""), digits);
    label->next = NULL;
    mc_define_label(label->last, as->parser.section, as->parser.section->size);
}

mc_symbol *mc_assign(mc_parser *parser, slice where, mc_symbol *symbol, mc_number value) {
    symbol = make_definable(mc_assembler_of(parser), where, symbol);
    symbol->is_redefinable = true;
    if (value.expr) {
        mc_define_variable(symbol, value.expr);
        symbol->where = mc_place(parser, where).data;
        symbol->caller = mc_keep_caller(parser);
    } else {
        mc_define_absolute(symbol, value.value);
    }
    return symbol;
}

void mc_parse_assignment(mc_assembler *as, slice name, bool may_redefine) {
    mc_parser *parser = &as->parser;
    mc_number value = mc_parse_expression(parser);
    mc_expect_end(parser);
    if (slice_is(name, ".")) {
        mc_move_to(as, name, value, 0);
        return;
    }
    mc_symbol *symbol = mc_symbol_for(&as->parser, name);
    if (!may_redefine && symbol->definition != MC_UNDEFINED)
        fail_redefinition(as, name, symbol);
    mc_assign(parser, name, symbol, value)->is_redefinable = may_redefine;
}

static void set(mc_assembler *as, int may_redefine) {
    slice name = mc_parse_name(&as->parser, "a symbol");
    mc_expect(&as->parser, ',');
    mc_parse_assignment(as, name, may_redefine);
}

static const char *name_of_binding(mc_binding binding) {
    if (binding == MC_LOCAL)
        return "local";
    return binding == MC_WEAK ? "weak" : "global";
}

static void set_binding(mc_assembler *as, int binding) {
    do {
        slice name = mc_parse_name(&as->parser, "a symbol");
        mc_symbol *symbol = mc_symbol_for(&as->parser, name);
        bool is_weakened = symbol->binding == MC_GLOBAL && binding == MC_WEAK;
        if (symbol->has_binding && symbol->binding != binding && !is_weakened)
            mc_fail(&as->parser, name, "'%.*s' was already made %s", DIAG_ARG(name), name_of_binding(symbol->binding));
        symbol->binding = (uint8_t)binding;
        symbol->has_binding = true;
    } while (mc_accept(&as->parser, ','));
}

static void set_visibility(mc_assembler *as, int visibility) {
    do
        mc_parse_symbol(&as->parser)->visibility = (uint8_t)visibility;
    while (mc_accept(&as->parser, ','));
}

static void mention(mc_assembler *as, int unused) {
    (void)unused;
    do
        mc_parse_symbol(&as->parser);
    while (mc_accept(&as->parser, ','));
}

static const struct {
    char name[24];
    uint8_t type;
} types[] = {
    {"function", MC_TYPE_FUNCTION},
    {"stt_func", MC_TYPE_FUNCTION},
    {"object", MC_TYPE_OBJECT},
    {"stt_object", MC_TYPE_OBJECT},
    {"notype", MC_TYPE_NONE},
    {"stt_notype", MC_TYPE_NONE},
    {"tls_object", MC_TYPE_TLS},
    {"stt_tls", MC_TYPE_TLS},
    {"common", MC_TYPE_OBJECT},
    {"stt_common", MC_TYPE_OBJECT},
    {"gnu_indirect_function", MC_TYPE_FIRST_OF_SYSTEM},
};

static void set_type(mc_assembler *as, int unused) {
    (void)unused;
    mc_parser *parser = &as->parser;
    mc_symbol *symbol = mc_parse_symbol(parser);
    mc_accept(parser, ',');
    (void)(mc_accept(parser, '@') || mc_accept(parser, '%') || mc_accept(parser, '#'));
    slice name = mc_parse_name(parser, "a type, such as @function or @object");
    if (mc_is_spelled(name, "gnu_unique_object")) {
        symbol->binding = MC_UNIQUE;
        symbol->has_binding = true;
        name = SLICE("object");
    }
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (mc_is_spelled(name, types[i].name)) {
            symbol->type = MAX(symbol->type, types[i].type); // a type is only ever made more specific
            return;
        }
    }
    mc_fail(parser, name, "unknown type '%.*s'; a symbol is a @function, an @object or @notype", DIAG_ARG(name));
}

static void set_size(mc_assembler *as, int unused) {
    (void)unused;
    mc_parser *parser = &as->parser;
    mc_symbol *symbol = mc_parse_symbol(parser);
    mc_expect(parser, ',');
    mc_skip_blanks(parser);
    const char *start = parser->p;
    const mc_expr *size = mc_expr_of(as, mc_parse_expression(parser));
    mc_charge(as, as->directive, 2 * sizeof(mc_late_size));
    mc_late_size late = {symbol, size, mc_place(parser, mc_since(as, start)), mc_keep_caller(parser)};
    vector_push(as->arena, &parser->object->late_sizes, late);
}

static void place_in_bss(mc_assembler *as, mc_symbol *symbol, uint32_t alignment) {
    mc_object *object = as->parser.object;
    mc_section *bss = mc_section_named(object, SLICE(".bss"), MC_SECTION_ZEROS, MC_SECTION_ALLOC | MC_SECTION_WRITE);
    mc_align(object, bss, alignment);
    mc_define_label(symbol, bss, bss->size);
    mc_append_zeros(object, bss, symbol->size);
}

// The alignment is a power of two's exponent, as llvm-mc takes it for GPUs.
static void declare_common(mc_assembler *as, int is_local) {
    mc_parser *parser = &as->parser;
    slice name = mc_parse_name(parser, "a symbol");
    mc_expect(parser, ',');
    int64_t size = mc_parse_in_range(&as->parser, "the size", 0, MC_MOST_ZEROS);
    uint32_t alignment = !is_local && mc_accept(parser, ',') ? mc_parse_alignment_exponent(as) : 1;
    mc_symbol *symbol = mc_symbol_for(&as->parser, name);
    if (symbol->definition == MC_COMMON && symbol->size == (uint64_t)size && symbol->value == alignment)
        return;
    symbol = make_definable(as, name, symbol);
    symbol->is_redefinable = false;
    symbol->where = mc_place(parser, name).data;
    symbol->type = MC_TYPE_OBJECT;
    symbol->size = (uint64_t)size;
    if (is_local || (symbol->has_binding && symbol->binding == MC_LOCAL)) {
        place_in_bss(as, symbol, alignment);
    } else {
        symbol->definition = MC_COMMON;
        symbol->value = alignment;
    }
}

const mc_directive mc_symbol_directives[] = {
    {".set", set, true},
    {".equ", set, true},
    {".equiv", set, false},
    {".globl", set_binding, MC_GLOBAL},
    {".global", set_binding, MC_GLOBAL},
    {".weak", set_binding, MC_WEAK},
    {".local", set_binding, MC_LOCAL},
    {".hidden", set_visibility, MC_HIDDEN},
    {".protected", set_visibility, MC_PROTECTED},
    {".internal", set_visibility, MC_INTERNAL},
    {".no_dead_strip", mention, 0},
    {".type", set_type, 0},
    {".size", set_size, 0},
    {".comm", declare_common, false},
    {".common", declare_common, false},
    {".lcomm", declare_common, true},
    {"", NULL, 0},
};
