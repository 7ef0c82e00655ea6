// Source lines: those that .file and .loc give, or else, if the job asks for lines, the assembly's own.
#include "mc/asm/state.h"
#include "support/text/path.h"

// A macro's instructions count as the line that calls it, as they do in llvm-mc. A loop's keep their own lines.
static slice own_place(mc_assembler *as, slice where) {
    for (const mc_frame *frame = as->frame; frame->kind != MC_FRAME_FILE; frame = frame->parent)
        where = frame->kind == MC_FRAME_MACRO ? frame->called_at : where;
    return mc_place(&as->parser, where);
}

static void add_own_row(mc_assembler *as, slice mnemonic) {
    const char *place = own_place(as, mnemonic).data;
    diag_source *source = diag_source_of(as->diag, place);
    if (!source)
        return;
    mc_section *section = as->parser.section;
    uint32_t file = mc_number_file(&as->parser.object->files, as->arena, slice_of(source->name)), line, column;
    diag_locate(source, place, &line, &column);
    if (!section->rows.count || vector_last(&section->rows).line != line || vector_last(&section->rows).file != file)
        vector_push(as->arena, &section->rows, (mc_row){(uint32_t)section->size, file, line, .column = 0});
}

// A .loc is about the next instruction, even if another section is opened before that.
void mc_start_row(mc_assembler *as, slice mnemonic) {
    mc_section *from = as->row_section, *to = as->parser.section;
    as->row_section = NULL;
    if (!from) {
        add_own_row(as, mnemonic);
    } else if (from != to && vector_last(&from->rows).offset == from->size) {
        mc_row row = vector_pop(&from->rows);
        row.offset = (uint32_t)to->size;
        vector_push(as->arena, &to->rows, row);
    }
}

// A source that numbers files of its own wants their lines, and not those of the assembly.
static void forget_own_lines(mc_assembler *as) {
    mc_object *object = as->parser.object;
    as->gives_own_lines = false;
    object->files = (mc_files){0};
    vector_for_each (section, &object->sections)
        (*section)->rows.count = 0;
}

static bool at_string(mc_parser *parser) {
    return !mc_at_statement_end(parser) && *parser->p == '"';
}

static slice parse_text(mc_parser *parser) {
    slice text = mc_parse_string(parser);
    if (text.size && memchr(text.data, '\0', text.size))
        mc_fail(parser, mc_assembler_of(parser)->directive, "a line table's strings can't hold a NUL");
    return text;
}

static slice parse_checksum(mc_assembler *as) {
    mc_skip_blanks(&as->parser);
    if (!ascii_is_digit(*as->parser.p))
        mc_fail_expected(&as->parser, "a checksum");
    uint64_t high, low = mc_parse_integer(as, &high);
    char *bytes = arena_alloc(as->arena, MC_CHECKSUM_SIZE);
    bytes_store_64(bytes, __builtin_bswap64(high));
    bytes_store_64(bytes + sizeof high, __builtin_bswap64(low));
    return (slice){bytes, MC_CHECKSUM_SIZE};
}

// .file NUMBER ["directory"] "name" [md5 NUMBER] [source "text"]. With no number it only names the unit.
static void declare_file(mc_assembler *as, int unused) {
    (void)unused;
    mc_parser *parser = &as->parser;
    if (at_string(parser)) {
        mc_parse_string(parser);
        return;
    }
    uint32_t number = (uint32_t)mc_parse_in_range(parser, "a file's number", 0, MC_LAST_FILE_NUMBER);
    slice name = parse_text(parser), directory = SLICE("");
    if (at_string(parser)) {
        directory = name;
        name = parse_text(parser);
    }
    mc_file file = {.path = path_join(as->arena, directory, name.size ? name : SLICE("<stdin>"))};
    while (!mc_at_statement_end(parser)) {
        slice word = mc_parse_name(parser, "'md5' or 'source'");
        if (slice_is(word, "md5"))
            file.checksum = parse_checksum(as);
        else if (slice_is(word, "source"))
            file.text = parse_text(parser);
        else
            mc_fail(parser, word, "expected 'md5' or 'source', found '%.*s'", DIAG_ARG(word));
    }
    if (as->gives_own_lines)
        forget_own_lines(as);
    mc_file *entry = mc_file_at(&parser->object->files, as->arena, number);
    if (entry->path.data && !slice_equal(entry->path, file.path))
        mc_fail(parser, as->directive, "file %u is already '%.*s'", number, DIAG_ARG(entry->path));
    *entry = file;
    if (number == 0)
        parser->object->files.directory = directory;
}

static void parse_row_option(mc_assembler *as, mc_row *row) {
    mc_parser *parser = &as->parser;
    slice word = mc_parse_name(parser, "an option of '.loc'");
    if (slice_is(word, "basic_block"))
        row->flags |= MC_STARTS_BLOCK;
    else if (slice_is(word, "prologue_end"))
        row->flags |= MC_ENDS_PROLOGUE;
    else if (slice_is(word, "epilogue_begin"))
        row->flags |= MC_STARTS_EPILOGUE;
    else if (slice_is(word, "is_stmt"))
        as->statement_flag = mc_parse_in_range(parser, "is_stmt", 0, 1) ? 0 : MC_NOT_A_STATEMENT;
    else if (slice_is(word, "discriminator"))
        row->discriminator = (uint32_t)mc_parse_in_range(parser, "a discriminator", 0, UINT32_MAX);
    else if (slice_is(word, "isa")) // an object is for one instruction set
        mc_parse_absolute(parser);
    else
        mc_fail(parser, word, "'.loc' has no option '%.*s'", DIAG_ARG(word));
}

static uint32_t accept_number(mc_parser *parser, const char *what, int64_t most) {
    bool has_one = !mc_at_statement_end(parser) && !ascii_is(*parser->p, ASCII_LETTER);
    return has_one ? (uint32_t)mc_parse_in_range(parser, what, 0, most) : 0;
}

// .loc FILE [LINE [COLUMN]] [OPTION...]
static void add_row(mc_assembler *as, int unused) {
    (void)unused;
    mc_parser *parser = &as->parser;
    const mc_files *files = &parser->object->files;
    mc_row row = {.offset = (uint32_t)parser->section->size};
    row.file = (uint32_t)mc_parse_in_range(parser, "a file's number", 0, MC_LAST_FILE_NUMBER);
    if (as->gives_own_lines || row.file >= files->by_number.count || !files->by_number.items[row.file].path.data)
        mc_fail(parser, as->directive, "no '.file' before this line has the number %u", row.file);
    row.line = accept_number(parser, "a line", UINT32_MAX);
    row.column = (uint16_t)accept_number(parser, "a column", UINT16_MAX);
    while (!mc_at_statement_end(parser))
        parse_row_option(as, &row);
    row.flags |= as->statement_flag;
    if (parser->section->type == MC_SECTION_ZEROS)
        mc_fail(parser, as->directive, "'%.*s' holds only zeros, which have no lines", DIAG_ARG(parser->section->name));
    vector_push(as->arena, &parser->section->rows, row);
    as->row_section = parser->section;
}

const mc_directive mc_line_directives[] = {{".file", declare_file, 0}, {".loc", add_row, 0}, {"", NULL, 0}};
