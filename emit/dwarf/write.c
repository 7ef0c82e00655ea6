// Writing a line table, and a compilation unit that names it and the functions. The table is of DWARF 4 unless the
// source has a file 0, which only DWARF 5 has.
#include "emit/dwarf/dwarf.h"

#include "emit/dwarf/format.h"
#include "support/number.h"

enum { UNIT_VERSION = 4, LINE_BASE = -5, LINE_RANGE = 14 };
enum { UNIT_ABBREVIATION = 1, FUNCTION_ABBREVIATION };

typedef struct writer {
    mc_object *object;
    mc_section *section;
} writer;

static writer open_section(mc_object *object, slice name) {
    return (writer){object, mc_section_named(object, name, MC_SECTION_BYTES, 0)};
}

static void put(writer w, uint64_t value, unsigned size) {
    mc_store(mc_extend(w.object, w.section, size), value, size);
}

static void put_leb128(writer w, int64_t value, bool is_signed) {
    char bytes[NUMBER_MAX_LENGTH];
    mc_append(w.object, w.section, slice_between(bytes, number_write_leb128(bytes, value, is_signed)));
}

// An opcode and its operand, or a column of a table and its form.
static void put_pair(writer w, uint32_t first, uint32_t second) {
    put_leb128(w, first, false);
    put_leb128(w, second, false);
}

static void put_string(writer w, slice text) {
    mc_append(w.object, w.section, text);
    put(w, 0, 1);
}

// An address or a section's offset, which the linker fills in.
static void put_place(writer w, const mc_section *section, uint64_t offset, unsigned size) {
    mc_fixup fixup = {.kind = size == DWARF_ADDRESS_SIZE ? MC_FIXUP_DATA_8 : MC_FIXUP_DATA_4};
    uint32_t type = w.object->target->relocation_type(&fixup, &(mc_value){.symbol = section->symbol}, false);
    mc_relocation relocation = {section->symbol, (int64_t)offset, .offset = (uint32_t)w.section->size, .type = type};
    vector_push(w.object->arena, &w.section->relocations, relocation);
    put(w, 0, size);
}

// Leaves room for the size of what follows, and gives where that starts.
static uint64_t begin_sized(writer w) {
    put(w, 0, DWARF_OFFSET_SIZE);
    return w.section->size;
}

static void end_sized(writer w, uint64_t start) {
    mc_store(w.section->data + start - DWARF_OFFSET_SIZE, w.section->size - start, DWARF_OFFSET_SIZE);
}

// The line table

// An empty name would end DWARF 4's list.
static slice path_of(const mc_file *file) {
    return file->path.size ? file->path : SLICE("<unknown>");
}

static void put_files_4(writer w, const mc_files *files) {
    put(w, 0, 1); // no directories, since each path has its own
    for (uint32_t i = 1; i < files->by_number.count; i++) {
        put_string(w, path_of(&files->by_number.items[i]));
        put(w, 0, 3); // its directory, time and size
    }
    put(w, 0, 1);
}

static void put_files_5(writer w, const mc_files *files) {
    bool has_checksums = true, has_texts = false;
    vector_for_each (file, &files->by_number) {
        has_checksums &= file->checksum.size > 0;
        has_texts |= file->text.size > 0;
    }
    put(w, 1, 1);
    put_pair(w, DW_LNCT_PATH, DW_FORM_STRING);
    put(w, 1, 1);
    put_string(w, files->directory);

    put(w, 1u + has_checksums + has_texts, 1);
    put_pair(w, DW_LNCT_PATH, DW_FORM_STRING);
    if (has_checksums)
        put_pair(w, DW_LNCT_MD5, DW_FORM_DATA16);
    if (has_texts)
        put_pair(w, DW_LNCT_LLVM_SOURCE, DW_FORM_STRING);
    put_leb128(w, files->by_number.count, false);
    vector_for_each (file, &files->by_number) {
        put_string(w, path_of(file));
        if (has_checksums)
            mc_append(w.object, w.section, file->checksum);
        if (has_texts)
            put_string(w, file->text);
    }
}

static void put_header(writer w, const mc_files *files) {
    static const char operand_counts[DW_LNS_COUNT] = {
        [DW_LNS_ADVANCE_PC] = 1, [DW_LNS_ADVANCE_LINE] = 1,     [DW_LNS_SET_FILE] = 1,
        [DW_LNS_SET_COLUMN] = 1, [DW_LNS_FIXED_ADVANCE_PC] = 1, [DW_LNS_SET_ISA] = 1};
    bool has_file_0 = files->by_number.items->path.data;
    put(w, has_file_0 ? 5 : 4, 2);
    if (has_file_0)
        put(w, DWARF_ADDRESS_SIZE, 2); // and no segment
    uint64_t start = begin_sized(w);
    // An address advances by bytes, an instruction is one operation, and a row starts as a statement.
    const char settings[] = {1, 1, true, LINE_BASE, LINE_RANGE, DW_LNS_COUNT};
    mc_append(w.object, w.section, (slice){settings, sizeof settings});
    mc_append(w.object, w.section, (slice){operand_counts + 1, sizeof operand_counts - 1});
    (has_file_0 ? put_files_5 : put_files_4)(w, files);
    end_sized(w, start);
}

static void put_extended(writer w, unsigned opcode, size_t operand_size) {
    put_pair(w, DW_LNS_EXTENDED, (uint32_t)operand_size + 1);
    put(w, opcode, 1);
}

static void put_marks(writer w, const mc_row *row, const mc_row *last) {
    if (row->discriminator) {
        char bytes[NUMBER_MAX_LENGTH];
        slice operand = slice_between(bytes, number_write_leb128(bytes, row->discriminator, false));
        put_extended(w, DW_LNE_SET_DISCRIMINATOR, operand.size);
        mc_append(w.object, w.section, operand);
    }
    if ((row->flags ^ last->flags) & MC_NOT_A_STATEMENT)
        put(w, DW_LNS_NEGATE_STMT, 1);
    if (row->flags & MC_STARTS_BLOCK)
        put(w, DW_LNS_SET_BASIC_BLOCK, 1);
    if (row->flags & MC_ENDS_PROLOGUE)
        put(w, DW_LNS_SET_PROLOGUE_END, 1);
    if (row->flags & MC_STARTS_EPILOGUE)
        put(w, DW_LNS_SET_EPILOGUE_BEGIN, 1);
}

static void put_row(writer w, const mc_row *row, const mc_row *last) {
    if (row->file != last->file)
        put_pair(w, DW_LNS_SET_FILE, row->file);
    if (row->column != last->column)
        put_pair(w, DW_LNS_SET_COLUMN, row->column);
    put_marks(w, row, last);
    int64_t lines = (int64_t)row->line - last->line;
    if (lines < LINE_BASE || lines >= LINE_BASE + LINE_RANGE) {
        put(w, DW_LNS_ADVANCE_LINE, 1);
        put_leb128(w, lines, true);
        lines = 0;
    }
    uint64_t special = (uint64_t)(DW_LNS_COUNT + lines - LINE_BASE), bytes = row->offset - last->offset;
    if (special + bytes * LINE_RANGE > UINT8_MAX) {
        put_pair(w, DW_LNS_ADVANCE_PC, (uint32_t)bytes);
        bytes = 0;
    }
    put(w, special + bytes * LINE_RANGE, 1);
}

static void put_sequence(writer w, const mc_section *code) {
    mc_row last = {code->rows.items->offset, .file = 1, .line = 1};
    put_extended(w, DW_LNE_SET_ADDRESS, DWARF_ADDRESS_SIZE);
    put_place(w, code, last.offset, DWARF_ADDRESS_SIZE);
    vector_for_each (row, &code->rows) {
        put_row(w, row, &last);
        last = *row;
    }
    put_pair(w, DW_LNS_ADVANCE_PC, (uint32_t)code->size - last.offset);
    put_extended(w, DW_LNE_END_SEQUENCE, 0);
}

// The unit

static bool has_lines(const mc_section *section) {
    return section->rows.count && section->rows.items->offset < section->size;
}

static void put_abbreviations(writer w) {
    // clang-format off
    static const char table[] = {
        UNIT_ABBREVIATION, DW_TAG_COMPILE_UNIT, true,
            DW_AT_NAME, DW_FORM_STRING, DW_AT_LANGUAGE, DW_FORM_DATA2, DW_AT_STMT_LIST, DW_FORM_SEC_OFFSET,
            DW_AT_LOW_PC, DW_FORM_ADDR, DW_AT_RANGES, DW_FORM_SEC_OFFSET, 0, 0,
        FUNCTION_ABBREVIATION, DW_TAG_SUBPROGRAM, false,
            DW_AT_NAME, DW_FORM_STRING, DW_AT_LOW_PC, DW_FORM_ADDR, DW_AT_HIGH_PC, DW_FORM_DATA4, 0, 0,
        0};
    // clang-format on
    mc_append(w.object, w.section, (slice){table, sizeof table});
}

static void put_ranges(writer w) {
    vector_for_each (section, &w.object->sections) {
        if (has_lines(*section)) {
            put_place(w, *section, 0, DWARF_ADDRESS_SIZE);
            put_place(w, *section, (*section)->size, DWARF_ADDRESS_SIZE);
        }
    }
    mc_append_zeros(w.object, w.section, (size_t)2 * DWARF_ADDRESS_SIZE);
}

// The entries of a unit may not overlap, so of several names for one function only the first gets one.
static void put_functions(writer w) {
    map starts = {0};
    vector_for_each (entry, &w.object->symbols) {
        const mc_symbol *symbol = *entry;
        if (symbol->definition != MC_LABEL || symbol->type != MC_TYPE_FUNCTION || !has_lines(symbol->section) ||
            !symbol->size || symbol->size > symbol->section->size - MIN(symbol->value, symbol->section->size))
            continue;
        uint64_t start[] = {symbol->section->index, symbol->value};
        void **first =
            map_slot(&starts, w.object->arena, arena_copy(w.object->arena, (slice){(char *)start, sizeof start}));
        if (*first)
            continue;
        *first = *entry;
        put(w, FUNCTION_ABBREVIATION, 1);
        put_string(w, symbol->name);
        put_place(w, symbol->section, symbol->value, DWARF_ADDRESS_SIZE);
        put(w, symbol->size, sizeof(uint32_t));
    }
    put(w, 0, 1);
}

static void write_unit(mc_object *object, const mc_section *lines, uint64_t table) {
    const mc_files *files = &object->files;
    const mc_file *first = files->by_number.items;
    writer abbreviations = open_section(object, SLICE(".debug_abbrev"));
    writer ranges = open_section(object, SLICE(".debug_ranges")), w = open_section(object, SLICE(".debug_info"));
    uint64_t start = begin_sized(w);
    put(w, UNIT_VERSION, 2);
    put_place(w, abbreviations.section, abbreviations.section->size, DWARF_OFFSET_SIZE);
    put(w, DWARF_ADDRESS_SIZE, 1);

    put(w, UNIT_ABBREVIATION, 1);
    put_string(w, path_of(first->path.data ? first : first + 1));
    put(w, files->are_assembly ? DW_LANG_MIPS_ASSEMBLER : DW_LANG_C99, 2);
    put_place(w, lines, table, DWARF_OFFSET_SIZE);
    put(w, 0, DWARF_ADDRESS_SIZE); // what the ranges count from
    put_place(w, ranges.section, ranges.section->size, DWARF_OFFSET_SIZE);
    put_functions(w);
    end_sized(w, start);
    put_abbreviations(abbreviations);
    put_ranges(ranges);
}

// A unit that the source spells out refers to the table for its files' names, even where there is no code.
void dwarf_write_lines(mc_object *object) {
    const mc_section *info = mc_find_section(object, SLICE(".debug_info"));
    bool has_unit = info && info->size, has_rows = false;
    vector_for_each (section, &object->sections)
        has_rows |= has_lines(*section);
    if (!has_rows && !(has_unit && object->files.by_number.count))
        return;
    writer w = open_section(object, SLICE(".debug_line"));
    uint64_t table = w.section->size, start = begin_sized(w);
    put_header(w, &object->files);
    vector_for_each (section, &object->sections)
        if (has_lines(*section) && *section != w.section)
            put_sequence(w, *section);
    end_sized(w, start);
    if (!has_unit)
        write_unit(object, w.section, table);
}
