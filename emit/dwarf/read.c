// Reading line tables. Nothing in them is trusted: a read past the end gives zeros and marks the table as damaged.
#include "emit/dwarf/dwarf.h"

#include "emit/dwarf/format.h"
#include "emit/elf/elf.h"
#include "support/number.h"
#include "support/table/sort.h"
#include "support/text/path.h"

enum { LONGEST_PATH = 4096 };

typedef struct reader {
    mc_object *object;
    const mc_section *section;
    elf_loaded_sections loaded;
    slice rest;          // of the table that is being read
    uint32_t relocation; // the first that may lie ahead
    bool is_damaged;

    // From the table's header.
    unsigned step, line_range, opcode_base;
    int line_base;
    uint8_t first_flags;
    slice operand_counts;
    VECTOR(slice) directories;
    VECTOR(uint32_t) files; // the object's number for each of the table's; 0 if there is none
} reader;

static slice take(reader *r, uint64_t size) {
    r->is_damaged |= size > r->rest.size;
    slice bytes = {r->rest.data, MIN(size, r->rest.size)};
    r->rest = slice_drop(r->rest, bytes.size);
    return bytes;
}

static uint64_t take_number(reader *r, unsigned size) {
    slice bytes = take(r, size);
    return mc_load(bytes.data, (unsigned)bytes.size);
}

static uint64_t take_leb128(reader *r, bool is_signed) {
    uint64_t value = 0, byte;
    unsigned bits = 0;
    do {
        byte = take_number(r, 1);
        value |= bits < 64 ? (byte & (NUMBER_LEB_MORE - 1)) << bits : 0;
        bits = MIN(bits + NUMBER_LEB_BITS, 64);
    } while (byte & NUMBER_LEB_MORE);
    return is_signed ? (uint64_t)number_sign_extend(value, bits) : value;
}

// An address or an offset. In a relocatable file a relocation holds it, and names its section; else `*section` is NULL.
static uint64_t take_place(reader *r, unsigned size, mc_section **section) {
    const mc_relocation *items = r->section->relocations.items;
    uint64_t offset = (uint64_t)(r->rest.data - r->section->data), stored = take_number(r, size);
    while (r->relocation < r->section->relocations.count && items[r->relocation].offset < offset)
        r->relocation++;
    bool has_one = r->relocation < r->section->relocations.count && items[r->relocation].offset == offset;
    const mc_symbol *symbol = has_one ? items[r->relocation].symbol : NULL;
    *section = symbol ? symbol->section : NULL;
    return symbol ? symbol->value + (uint64_t)items[r->relocation].addend : stored;
}

// Only a path's worth is looked at, since many entries may point at one long string.
static slice take_pooled_string(reader *r, slice pool_name) {
    mc_section *unused;
    const mc_section *strings = mc_find_section(r->object, pool_name);
    uint64_t offset = take_place(r, DWARF_OFFSET_SIZE, &unused);
    if (!strings || !strings->data || offset >= strings->size) {
        r->is_damaged = true;
        return SLICE("");
    }
    slice rest = {strings->data + offset, MIN(strings->size - offset, LONGEST_PATH)};
    return slice_split(&rest, '\0');
}

// A string, or else a number.
static slice take_form(reader *r, uint64_t form, uint64_t *number) {
    switch (form) {
    case DW_FORM_STRING:
        r->is_damaged |= !r->rest.size;
        return slice_split(&r->rest, '\0');
    case DW_FORM_STRP:
    case DW_FORM_LINE_STRP:
        return take_pooled_string(r, form == DW_FORM_STRP ? SLICE(".debug_str") : SLICE(".debug_line_str"));
    case DW_FORM_DATA16:
        return take(r, MC_CHECKSUM_SIZE);
    case DW_FORM_UDATA:
        *number = take_leb128(r, false);
        break;
    case DW_FORM_DATA1:
    case DW_FORM_DATA2:
    case DW_FORM_DATA4:
    case DW_FORM_DATA8:
        *number = take_number(r, form == DW_FORM_DATA1 ? 1 : 2u << (form - DW_FORM_DATA2));
        break;
    default:
        r->is_damaged = true;
    }
    return SLICE("");
}

// The header

static slice in_directory(reader *r, uint64_t directory, slice name) {
    slice path = path_join(r->object->arena,
                           directory < r->directories.count ? r->directories.items[directory] : SLICE(""), name);
    r->is_damaged |= path.size > LONGEST_PATH;
    return path;
}

static void add_file(reader *r, uint64_t directory, slice name) {
    mc_object *object = r->object;
    r->is_damaged |= object->files.by_number.count > MC_LAST_FILE_NUMBER;
    uint32_t number = mc_number_file(&object->files, object->arena, in_directory(r, directory, name));
    vector_push(object->arena, &r->files, number);
}

// Before DWARF 5, both lists count from 1 and end at an empty name.
static void read_lists(reader *r) {
    arena *a = r->object->arena;
    vector_push(a, &r->directories, SLICE(""));
    vector_push(a, &r->files, 0);
    for (slice name; (name = slice_split(&r->rest, '\0')).size;)
        vector_push(a, &r->directories, name);
    for (slice name; !r->is_damaged && (name = slice_split(&r->rest, '\0')).size;) {
        add_file(r, take_leb128(r, false), name);
        take_leb128(r, false); // its time and its size
        take_leb128(r, false);
    }
}

// One of DWARF 5's tables, which says what columns it has. Later directories are relative to the first.
static void read_table(reader *r, bool is_of_files) {
    uint64_t contents[UINT8_MAX], forms[UINT8_MAX], columns = take_number(r, 1);
    for (uint64_t i = 0; i < columns; i++) {
        contents[i] = take_leb128(r, false);
        forms[i] = take_leb128(r, false);
    }
    for (uint64_t count = take_leb128(r, false); count && columns && !r->is_damaged; count--) {
        slice name = SLICE("");
        uint64_t directory = 0, unused;
        for (uint64_t i = 0; i < columns; i++) {
            slice text = take_form(r, forms[i], contents[i] == DW_LNCT_DIRECTORY_INDEX ? &directory : &unused);
            name = contents[i] == DW_LNCT_PATH && forms[i] != DW_FORM_DATA16 ? text : name;
        }
        if (is_of_files) {
            add_file(r, directory, name);
        } else {
            name = in_directory(r, 0, name);
            vector_push(r->object->arena, &r->directories, name);
        }
    }
}

static void read_header(reader *r) {
    uint64_t version = take_number(r, 2);
    take(r, version >= 5 ? 2 : 0); // the sizes of an address and a segment
    slice header = take(r, take_number(r, DWARF_OFFSET_SIZE)), program = r->rest;
    r->rest = header;
    r->step = (unsigned)take_number(r, 1);
    take(r, version >= 4); // the operations in an instruction
    r->first_flags = take_number(r, 1) ? 0 : MC_NOT_A_STATEMENT;
    r->line_base = (int)number_sign_extend(take_number(r, 1), 8);
    r->line_range = (unsigned)take_number(r, 1);
    r->opcode_base = (unsigned)take_number(r, 1);
    r->operand_counts = take(r, r->opcode_base - 1);
    r->is_damaged |= version < 2 || version > 5 || !r->line_range;
    r->directories.count = r->files.count = 0;
    if (version < 5) {
        read_lists(r);
    } else {
        read_table(r, false);
        read_table(r, true);
    }
    r->rest = program;
}

// The program

// The registers of DWARF's state machine.
typedef struct machine {
    mc_section *code; // NULL for a sequence whose code the linker has left out
    uint64_t offset, file;
    mc_row row;
} machine;

static void add_row(reader *r, machine *m) {
    m->row.offset = (uint32_t)m->offset;
    m->row.file = m->file < r->files.count ? r->files.items[m->file] : 0;
    if (m->code && m->code->flags & MC_SECTION_EXECUTE && m->offset < m->code->size && m->row.file)
        vector_push(r->object->arena, &m->code->rows, m->row);
    m->row.flags &= MC_NOT_A_STATEMENT;
    m->row.discriminator = 0;
}

// False at the end of a sequence.
static bool run_extended(reader *r, machine *m) {
    slice operation = take(r, take_leb128(r, false)), after = r->rest;
    r->rest = operation;
    uint64_t opcode = take_number(r, 1);
    if (opcode == DW_LNE_SET_DISCRIMINATOR)
        m->row.discriminator = (uint32_t)take_leb128(r, false);
    if (opcode == DW_LNE_SET_ADDRESS) {
        m->offset = take_place(r, DWARF_ADDRESS_SIZE, &m->code);
        if (!m->code && (m->code = elf_section_before(&r->loaded, m->offset)))
            m->offset -= m->code->address;
    }
    r->rest = after;
    return opcode != DW_LNE_END_SEQUENCE;
}

static void run_standard(reader *r, machine *m, unsigned opcode) {
    switch (opcode) {
    case DW_LNS_COPY:
        add_row(r, m);
        break;
    case DW_LNS_ADVANCE_PC:
        m->offset += r->step * take_leb128(r, false);
        break;
    case DW_LNS_CONST_ADD_PC:
        m->offset += (uint64_t)r->step * ((UINT8_MAX - r->opcode_base) / r->line_range);
        break;
    case DW_LNS_FIXED_ADVANCE_PC:
        m->offset += take_number(r, 2);
        break;
    case DW_LNS_ADVANCE_LINE:
        m->row.line += (uint32_t)take_leb128(r, true);
        break;
    case DW_LNS_SET_FILE:
        m->file = take_leb128(r, false);
        break;
    case DW_LNS_SET_COLUMN:
        m->row.column = (uint16_t)take_leb128(r, false);
        break;
    case DW_LNS_NEGATE_STMT:
        m->row.flags ^= MC_NOT_A_STATEMENT;
        break;
    case DW_LNS_SET_BASIC_BLOCK:
        m->row.flags |= MC_STARTS_BLOCK;
        break;
    case DW_LNS_SET_PROLOGUE_END:
        m->row.flags |= MC_ENDS_PROLOGUE;
        break;
    case DW_LNS_SET_EPILOGUE_BEGIN:
        m->row.flags |= MC_STARTS_EPILOGUE;
        break;
    default:
        for (unsigned i = (uint8_t)r->operand_counts.data[opcode - 1]; i > 0; i--)
            take_leb128(r, false);
    }
}

// What follows a sequence has no line, until another sequence gives it one.
static void run_sequence(reader *r) {
    machine m = {.file = 1, .row = {.line = 1, .flags = r->first_flags}};
    for (bool goes_on = true; goes_on && !r->is_damaged;) {
        unsigned opcode = (unsigned)take_number(r, 1);
        if (opcode >= r->opcode_base) {
            m.offset += (uint64_t)r->step * ((opcode - r->opcode_base) / r->line_range);
            m.row.line += (uint32_t)r->line_base + (opcode - r->opcode_base) % r->line_range;
            add_row(r, &m);
        } else if (opcode == DW_LNS_EXTENDED) {
            goes_on = run_extended(r, &m);
        } else {
            run_standard(r, &m, opcode);
        }
    }
    m.row = (mc_row){0};
    add_row(r, &m);
}

// Where one sequence ends and another starts, the end comes first.
static bool comes_before(const void *first, const void *second) {
    const mc_row *a = first, *b = second;
    return a->offset != b->offset ? a->offset < b->offset : !a->line && b->line;
}

bool dwarf_read_lines(mc_object *object) {
    reader r = {object, mc_find_section(object, SLICE(".debug_line")), .loaded = elf_find_loaded(object)};
    slice tables = r.section && r.section->data ? (slice){r.section->data, r.section->size} : SLICE("");
    while (tables.size && !r.is_damaged) {
        r.rest = tables;
        slice table = take(&r, take_number(&r, DWARF_OFFSET_SIZE));
        tables = r.rest;
        r.rest = table;
        read_header(&r);
        while (r.rest.size && !r.is_damaged)
            run_sequence(&r);
    }
    vector_for_each (section, &object->sections) {
        (*section)->rows.count = r.is_damaged ? 0 : (*section)->rows.count;
        sort_vector(object->arena, &(*section)->rows, comes_before);
    }
    if (r.is_damaged)
        object->files = (mc_files){0};
    return !r.is_damaged;
}
