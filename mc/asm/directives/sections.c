// Choosing the section that bytes go to.
#include <inttypes.h>

#include "mc/asm/state.h"

enum { NOT_UNIQUE = -1 };
enum { TEXT, RODATA, DATA, BSS };

typedef struct section_request {
    slice name;
    uint32_t type, flags, entry_size;
    bool has_attributes, has_type, is_comdat;
    mc_symbol *group, *linked_to;
    int64_t unique;
} section_request;

static const struct {
    char letter, word[10];
    uint32_t flag;
} flag_names[] = {
    {'a', "alloc", MC_SECTION_ALLOC}, {'w', "write", MC_SECTION_WRITE}, {'x', "execinstr", MC_SECTION_EXECUTE},
    {'T', "tls", MC_SECTION_TLS},     {'M', "", MC_SECTION_MERGE},      {'S', "", MC_SECTION_STRINGS},
    {'G', "", MC_SECTION_GROUP},      {'o', "", MC_SECTION_LINK_ORDER}, {'R', "", MC_SECTION_RETAIN},
    {'e', "", MC_SECTION_EXCLUDE},
};

static const struct {
    char name[16];
    uint32_t type;
} type_names[] = {
    {"progbits", MC_SECTION_BYTES},
    {"nobits", MC_SECTION_ZEROS},
    {"note", MC_SECTION_NOTES},
    {"init_array", MC_SECTION_INIT_ARRAY},
    {"fini_array", MC_SECTION_FINI_ARRAY},
    {"preinit_array", MC_SECTION_PREINIT_ARRAY},
};

static section_request request_for(slice name) {
    return (section_request){name, mc_type_of_name(name), mc_flags_of_name(name), .unique = NOT_UNIQUE};
}

// Without quotes, a name is anything up to a blank or a comma, as in .note.GNU-stack.
static slice parse_section_name(mc_parser *parser) {
    if (mc_at_statement_end(parser) || *parser->p == '"' || *parser->p == ',')
        return mc_parse_name(parser, "the name of a section");
    const char *start = parser->p, *p = start;
    while ((uint8_t)*p > ' ' && *p != ',' && *p != ';' && !(p[0] == '/' && (p[1] == '/' || p[1] == '*')))
        p++;
    if (p == start)
        mc_fail_expected(parser, "the name of a section");
    parser->p = p;
    return slice_between(start, p);
}

// One letter, or with `is_word` what follows a '#'.
static uint32_t find_flag(mc_assembler *as, slice text, bool is_word) {
    for (size_t i = 0; i < COUNT_OF(flag_names); i++)
        if (is_word ? mc_is_spelled(text, flag_names[i].word) : text.data[0] == flag_names[i].letter)
            return flag_names[i].flag;
    mc_fail(&as->parser, text, "unknown flag '%.*s'; a section's flags are among \"awxMSGToRe\"", DIAG_ARG(text));
}

static uint32_t parse_flags(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    uint32_t flags = 0;
    if (mc_accept(parser, '"')) {
        for (; *parser->p != '"' && *parser->p != '\n'; parser->p++)
            flags |= find_flag(as, (slice){parser->p, 1}, false);
        mc_expect(parser, '"');
        return flags;
    }
    do {
        if (!mc_accept(parser, '#'))
            mc_fail_expected(parser, "the section's flags in quotes");
        flags |= find_flag(as, mc_parse_name(parser, "a flag"), true);
    } while (mc_accept(parser, ','));
    return flags;
}

static uint32_t parse_type(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    (void)(mc_accept(parser, '@') || mc_accept(parser, '%'));
    slice name = mc_parse_name(parser, "a type, such as @progbits");
    for (size_t i = 0; i < COUNT_OF(type_names); i++)
        if (mc_is_spelled(name, type_names[i].name))
            return type_names[i].type;
    mc_fail(parser, name, "unknown type '%.*s'; a section is @progbits, @nobits, @note, @init_array or @fini_array",
            DIAG_ARG(name));
}

static void expect_more(mc_parser *parser, const char *what) {
    if (!mc_accept(parser, ','))
        mc_fail_expected(parser, what);
}

static bool accept_keyword(mc_parser *parser, const char *keyword) {
    const char *start = parser->p;
    if (mc_accept(parser, ',') && mc_is_spelled(mc_accept_name(parser), keyword))
        return true;
    parser->p = start;
    return false;
}

// "flags"[, @type[, entry size][, linked symbol][, group[, comdat]][, unique, number]]
static void parse_attributes(mc_assembler *as, section_request *request) {
    mc_parser *parser = &as->parser;
    uint32_t flags = parse_flags(as);
    request->flags |= flags;
    request->has_type = mc_accept(parser, ',');
    request->has_attributes = flags || request->has_type;
    if (request->has_type)
        request->type = parse_type(as);
    if (flags & MC_SECTION_MERGE) {
        expect_more(parser, "',' and the size of an entry");
        request->entry_size = (uint32_t)mc_parse_in_range(&as->parser, "the size of an entry", 1, INT32_MAX);
    }
    if (flags & MC_SECTION_LINK_ORDER) {
        expect_more(parser, "',' and the symbol that the section goes with");
        request->linked_to = mc_accept(parser, '0') ? NULL : mc_parse_symbol(parser);
    }
    if (flags & MC_SECTION_GROUP) {
        expect_more(parser, "',' and the name of the group");
        request->group = mc_parse_symbol(parser);
        request->is_comdat = accept_keyword(parser, "comdat");
    }
    if (accept_keyword(parser, "unique")) {
        mc_expect(parser, ',');
        request->unique = mc_parse_in_range(&as->parser, "the number", 0, UINT32_MAX - 1);
    }
}

static mc_section *add_section(mc_assembler *as, const section_request *request) {
    mc_object *object = as->parser.object;
    if (object->sections.count >= MC_MOST_SECTIONS)
        mc_give_up(&as->parser, request->name, "an object can have at most %d sections", MC_MOST_SECTIONS);
    mc_section *section = mc_add_section(object, mc_keep(&as->parser, request->name), request->type, request->flags);
    section->entry_size = request->entry_size;
    section->group = request->group;
    section->is_comdat = request->is_comdat;
    section->linked_to = request->linked_to;
    return section;
}

// A group, a linked symbol or a number sets a section apart from the one that its bare name means.
static mc_section *find_special(mc_assembler *as, const section_request *request) {
    slice key = arena_printf(as->arena, "%p %p %" PRId64 " %.*s", (void *)request->group, (void *)request->linked_to,
                             request->unique, SLICE_ARG(request->name));
    void **known = map_slot(&as->section_keys, as->arena, key);
    if (!*known) {
        mc_section *section = *known = add_section(as, request);
        void **by_name = map_slot(&as->parser.object->section_names, as->arena, section->name);
        if (*by_name == section)
            *by_name = NULL;
    }
    return *known;
}

static mc_section *find_section(mc_assembler *as, const section_request *request) {
    bool is_special = request->group || request->linked_to || request->unique != NOT_UNIQUE;
    mc_section *section = is_special ? find_special(as, request) : mc_find_section(as->parser.object, request->name);
    if (!section)
        return add_section(as, request);
    bool is_same = section->flags == request->flags && section->entry_size == request->entry_size;
    if ((request->has_attributes && !is_same) || (request->has_type && section->type != request->type))
        mc_error(&as->parser, request->name, "the section '%.*s' already has other flags or another type",
                 DIAG_ARG(request->name));
    return section;
}

static void switch_to(mc_assembler *as, mc_section *section) {
    as->previous_section = as->parser.section;
    as->parser.section = section;
}

static void refuse_subsection(mc_assembler *as, int unused) {
    (void)unused;
    if (!mc_at_statement_end(&as->parser) && mc_parse_absolute(&as->parser) != 0)
        mc_fail(&as->parser, as->directive, "subsections are not supported; use a section of its own, such as .text.1");
}

static void named_section(mc_assembler *as, int is_pushed) {
    section_request request = request_for(parse_section_name(&as->parser));
    if (mc_accept(&as->parser, ','))
        parse_attributes(as, &request);
    if (is_pushed) {
        vector_push(as->arena, &as->saved_sections, as->parser.section);
        vector_push(as->arena, &as->saved_sections, as->previous_section);
    }
    switch_to(as, find_section(as, &request));
}

static void standard_section(mc_assembler *as, int which) {
    static const char names[][8] = {[TEXT] = ".text", [RODATA] = ".rodata", [DATA] = ".data", [BSS] = ".bss"};
    refuse_subsection(as, 0);
    section_request request = request_for(slice_of(names[which]));
    switch_to(as, find_section(as, &request));
}

static void pop_section(mc_assembler *as, int unused) {
    (void)unused;
    if (!as->saved_sections.count)
        mc_fail(&as->parser, as->directive, "'.popsection' has no '.pushsection' before it");
    as->previous_section = vector_pop(&as->saved_sections);
    as->parser.section = vector_pop(&as->saved_sections);
}

static void previous_section(mc_assembler *as, int unused) {
    (void)unused;
    if (!as->previous_section)
        mc_fail(&as->parser, as->directive, "'.previous' has no change of section before it");
    switch_to(as, as->previous_section);
}

static void add_comment(mc_assembler *as, int unused) {
    (void)unused;
    mc_object *object = as->parser.object;
    slice text = mc_parse_string(&as->parser);
    mc_section *section =
        mc_section_named(object, SLICE(".comment"), MC_SECTION_BYTES, MC_SECTION_MERGE | MC_SECTION_STRINGS);
    if (section->type != MC_SECTION_BYTES)
        mc_fail(&as->parser, as->directive, "the section '.comment' can't hold text");
    section->entry_size = 1;
    mc_append_zeros(object, section, !section->size);
    mc_append(object, section, text);
    mc_append_zeros(object, section, 1);
}

const mc_directive mc_section_directives[] = {
    {".text", standard_section, TEXT},
    {".rodata", standard_section, RODATA},
    {".data", standard_section, DATA},
    {".bss", standard_section, BSS},
    {".section", named_section, false},
    {".pushsection", named_section, true},
    {".popsection", pop_section, 0},
    {".previous", previous_section, 0},
    {".subsection", refuse_subsection, 0},
    {".ident", add_comment, 0},
    {"", NULL, 0},
};
