// Lowering for tests, and a reader of ELF files that shares no code with the library's.
#include "tests/amdgpu/object/objects.h"

#include <stdlib.h>

static mcl_context *context_for(slice input, const char *options) {
    return context_with(text_format("target=amdgpu input=%s %s", slice_starts(input, ELFMAG) ? "elf" : "asm", options));
}

slice output_of(slice input, const char *options, mcl_format format) {
    mcl_context *context = context_for(input, options);
    mcl_output output;
    mcl_status status = mcl_lower(context, "in", input.data, input.size, format, &output);
    require(status == MCL_OK, "%s\n%.*s", mcl_log(context), slice_starts(input, ELFMAG) ? 0 : (int)input.size,
            input.data);
    slice kept = {memcpy(test_keep(output.size + 1), output.data, output.size), output.size};
    mcl_destroy_context(context);
    return kept;
}

slice object_of(const char *text, const char *options) {
    return output_of(slice_of(text), options, MCL_OBJECT);
}

slice linked_of(const char *text, const char *options) {
    return output_of(slice_of(text), text_format("unchecked=true %s", options), MCL_CODE_OBJECT);
}

static const char *log_of_lowering(slice input, const char *options, mcl_format format) {
    mcl_context *context = context_for(input, options);
    mcl_output output;
    mcl_status status = mcl_lower(context, "in", input.data, input.size, format, &output);
    const char *log = text_format("%s", mcl_log(context));
    assert_int_equal(status, strstr(log, "error: ") ? MCL_BAD_INPUT : MCL_OK);
    mcl_destroy_context(context);
    return log;
}

const char *log_of(const char *text, const char *options) {
    return log_of_lowering(slice_of(text), options, MCL_OBJECT);
}

const char *log_of_listing(slice object) {
    return log_of_lowering(object, "", MCL_ASSEMBLY);
}

const char *listing_of(slice object) {
    return output_of(object, "", MCL_ASSEMBLY).data;
}

static void add_kernel(void *user, const mcl_kernel_info *kernel) {
    const char **text = user;
    *text = text_format("%s%s", *text, kernel->name);
    for (const mcl_figure *figure = kernel->figures; figure < kernel->figures + kernel->figure_count; figure++)
        *text = text_format("%s %s=%llu", *text, figure->name, (unsigned long long)figure->value);
    *text = text_format("%s\n", *text);
}

const char *statistics_of(slice input, const char *options) {
    mcl_context *context = context_for(input, text_format("statistics=true %s", options));
    const char *text = "";
    require(mcl_lower(context, "in", input.data, input.size, MCL_ASSEMBLY, &(mcl_output){0}) == MCL_OK, "%s",
            mcl_log(context));
    mcl_list_kernels(context, add_kernel, &text);
    mcl_destroy_context(context);
    return text;
}

// ELF

Elf64_Ehdr *file_header_of(slice object) {
    return (Elf64_Ehdr *)object.data;
}

static const Elf64_Shdr *section_at(slice object, size_t index) {
    return (const Elf64_Shdr *)(object.data + file_header_of(object)->e_shoff) + index;
}

static const char *string_at(slice object, size_t table, size_t offset) {
    return object.data + section_at(object, table)->sh_offset + offset;
}

static const char *section_name(slice object, size_t index) {
    if (index >= file_header_of(object)->e_shnum)
        return text_format("%zx", index);
    return string_at(object, file_header_of(object)->e_shstrndx, section_at(object, index)->sh_name);
}

// 0 if there is none.
static size_t find_section(slice object, const char *name) {
    for (size_t i = 1; i < file_header_of(object)->e_shnum; i++)
        if (!strcmp(section_name(object, i), name))
            return i;
    return 0;
}

slice section_of(slice object, const char *name) {
    const Elf64_Shdr *section = section_at(object, find_section(object, name));
    return (slice){object.data + section->sh_offset, section->sh_size};
}

Elf64_Shdr *section_header_of(slice object, const char *name) {
    size_t index = find_section(object, name);
    require(index, "there is no section %s", name);
    return (Elf64_Shdr *)section_at(object, index);
}

Elf64_Sym *symbol_entry_of(slice object, const char *name) {
    const Elf64_Shdr *table = section_header_of(object, ".symtab");
    Elf64_Sym *symbol = (Elf64_Sym *)(object.data + table->sh_offset), *end = symbol + table->sh_size / sizeof *symbol;
    while (symbol < end && strcmp(string_at(object, table->sh_link, symbol->st_name), name) != 0)
        symbol++;
    require(symbol < end, "there is no symbol %s", name);
    return symbol;
}

enum { MOST_FACTS = 500 };

typedef struct facts {
    const char *lines[MOST_FACTS];
    size_t count;
} facts;

static void add_fact(facts *f, const char *line) {
    assert_true(f->count < MOST_FACTS);
    f->lines[f->count++] = line;
}

static void add_section(facts *f, slice object, size_t index) {
    const Elf64_Shdr *s = section_at(object, index);
    char *hex = test_keep(2 * s->sh_size + 1);
    for (size_t i = 0; s->sh_type != SHT_NOBITS && i < 2 * s->sh_size; i++)
        hex[i] = "0123456789abcdef"[(uint8_t)object.data[s->sh_offset + i / 2] >> (i % 2 ? 0 : 4) & 0xF];
    add_fact(f,
             text_format("section %s type %x flags %lx align %lu entries %lu size %lu %s", section_name(object, index),
                         s->sh_type, s->sh_flags, s->sh_addralign, s->sh_entsize, s->sh_size, hex));
}

static void add_symbols(facts *f, slice object, const Elf64_Shdr *table) {
    const Elf64_Sym *symbols = (const Elf64_Sym *)(object.data + table->sh_offset);
    for (const Elf64_Sym *s = symbols + 1; s < symbols + table->sh_size / sizeof *s; s++) {
        const char *name = string_at(object, table->sh_link, s->st_name);
        if (*name && strncmp(name, ".L", 2) != 0)
            add_fact(f, text_format("symbol %s info %x other %x at %s+%lu size %lu", name, s->st_info, s->st_other,
                                    section_name(object, s->st_shndx), s->st_value, s->st_size));
    }
}

// A local symbol counts by its place.
static void add_relocations(facts *f, slice object, const Elf64_Shdr *table) {
    const Elf64_Shdr *symbols = section_at(object, table->sh_link);
    const Elf64_Rela *entries = (const Elf64_Rela *)(object.data + table->sh_offset);
    for (const Elf64_Rela *r = entries; r < entries + table->sh_size / sizeof *r; r++) {
        const Elf64_Sym *s = (const Elf64_Sym *)(object.data + symbols->sh_offset) + ELF64_R_SYM(r->r_info);
        bool is_local = ELF64_ST_BIND(s->st_info) == STB_LOCAL;
        const char *name =
            is_local ? section_name(object, s->st_shndx) : string_at(object, symbols->sh_link, s->st_name);
        add_fact(f,
                 text_format("relocation %s+%lu type %lu to %s%+ld", section_name(object, table->sh_info), r->r_offset,
                             ELF64_R_TYPE(r->r_info), name, r->r_addend + (is_local ? (long)s->st_value : 0)));
    }
}

static int compare_lines(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *facts_of(slice object) {
    const Elf64_Ehdr *header = file_header_of(object);
    facts f = {0};
    add_fact(&f, text_format("header abi %d version %d flags %x", header->e_ident[EI_OSABI],
                             header->e_ident[EI_ABIVERSION], header->e_flags));
    for (size_t i = 1; i < header->e_shnum; i++) {
        const Elf64_Shdr *s = section_at(object, i);
        if (s->sh_type == SHT_SYMTAB)
            add_symbols(&f, object, s);
        else if (s->sh_type == SHT_RELA)
            add_relocations(&f, object, s);
        else if (s->sh_type != SHT_STRTAB && s->sh_type != SHT_GROUP && s->sh_size)
            add_section(&f, object, i);
    }
    qsort((void *)f.lines, f.count, sizeof *f.lines, compare_lines);
    const char *text = "";
    for (size_t i = 0; i < f.count; i++)
        text = text_format("%s%s\n", text, f.lines[i]);
    return text;
}

const char *assert_round_trip(slice object) {
    const char *listing = listing_of(object);
    assert_string_equal(log_of_listing(object), "");
    assert_same_text(facts_of(object_of(listing, "")), facts_of(object), text_format("the object of\n%s", listing));
    return listing;
}
