// The directives that give bytes: numbers, strings, fills, alignment and files.
#include <inttypes.h>

#include "mc/asm/state.h"

enum {
    WIDEST_FILL_VALUE = 4, // of a wider .fill, the rest is zeros
    IN_BYTES = 1 << 4,     // added to the size of an alignment's fill; without it, the alignment is an exponent
};

void mc_check_room(mc_parser *parser, slice where, uint64_t size) {
    const mc_section *section = parser->section;
    if (section->type == MC_SECTION_ZEROS)
        mc_fail(parser, where, "the section '%.*s' can hold only zeros", DIAG_ARG(section->name));
    if (!mc_has_room(parser->object, section, size))
        mc_give_up(parser, where, "a section can hold at most %d MiB, and all of them can take %d", MC_MOST_BYTES >> 20,
                   MC_MOST_ROOM >> 20);
}

// To a section of any type.
static void emit_zeros(mc_assembler *as, slice where, uint64_t size) {
    mc_section *section = as->parser.section;
    if (section->type != MC_SECTION_ZEROS)
        memset(mc_emit(&as->parser, where, size), 0, size);
    else if (size <= MC_MOST_ZEROS - section->size)
        section->size += size;
    else
        mc_fail(&as->parser, where, "the section would be larger than the address space");
}

void mc_emit_fixup(mc_parser *parser, slice where, uint64_t offset, unsigned kind, const mc_expr *expr) {
    mc_assembler *as = mc_assembler_of(parser);
    if (++as->fixup_count > MC_MOST_FIXUPS)
        mc_give_up(parser, where, "at most %d values can wait for later lines or for the linker", MC_MOST_FIXUPS);
    mc_fixup fixup = {expr, mc_place(parser, where), (uint32_t)offset, (uint8_t)kind, mc_keep_caller(parser)};
    vector_push(as->arena, &parser->section->fixups, fixup);
}

static void emit_repeated(mc_assembler *as, slice where, uint64_t count, uint64_t value, unsigned size) {
    uint64_t total;
    if (__builtin_mul_overflow(count, size, &total))
        total = UINT64_MAX;
    if (!value) {
        emit_zeros(as, where, total);
        return;
    }
    char *bytes = mc_emit(&as->parser, where, total);
    mc_store(bytes, value, total ? size : 0);
    for (uint64_t done = size; done < total; done *= 2)
        memcpy(bytes + done, bytes, MIN(done, total - done));
}

static ALWAYS_INLINE void emit_value(mc_assembler *as, slice where, uint64_t value, unsigned size) {
    mc_section *section = as->parser.section;
    if (LIKELY(section->size + sizeof value < section->capacity)) {
        bytes_store_64(section->data + section->size, value);
        section->size += size;
    } else {
        emit_repeated(as, where, 1, value, size);
    }
}

static ALWAYS_INLINE mc_number parse_value(mc_assembler *as, slice *where) {
    mc_skip_blanks(&as->parser);
    const char *start = as->parser.p;
    mc_number number = mc_parse_expression(&as->parser);
    *where = mc_since(as, start);
    return number;
}

static void check_fit(mc_assembler *as, slice where, int64_t value, unsigned size) {
    if (!mc_fits(value, size))
        mc_fail(&as->parser, where, "the value, %" PRId64 ", doesn't fit in %u bits", value, 8 * size);
}

// A list may be empty.
static bool has_first(mc_assembler *as) {
    return !mc_at_statement_end(&as->parser);
}

static bool has_next(mc_assembler *as) {
    return mc_accept(&as->parser, ',');
}

static void integers(mc_assembler *as, int kind) {
    unsigned size = 1u << (kind - MC_FIXUP_DATA_1);
    for (bool more = has_first(as); more; more = has_next(as)) {
        slice where;
        mc_number number = parse_value(as, &where);
        if (number.expr) {
            memset(mc_emit(&as->parser, where, size), 0, size);
            mc_emit_fixup(&as->parser, where, as->parser.section->size - size, (unsigned)kind, number.expr);
        } else {
            check_fit(as, where, number.value, size);
            emit_value(as, where, (uint64_t)number.value, size);
        }
    }
}

static void wide_integers(mc_assembler *as, int unused) {
    (void)unused;
    for (bool more = has_first(as); more; more = has_next(as)) {
        mc_skip_blanks(&as->parser);
        if (!ascii_is_digit(*as->parser.p))
            mc_fail_expected(&as->parser, "an integer");
        uint64_t high, low = mc_parse_integer(as, &high);
        emit_value(as, as->directive, low, sizeof low);
        emit_value(as, as->directive, high, sizeof high);
    }
}

static void floats(mc_assembler *as, int size) {
    for (bool more = has_first(as); more; more = has_next(as)) {
        uint64_t sign = mc_accept(&as->parser, '-');
        if (!sign)
            mc_accept(&as->parser, '+');
        mc_skip_blanks(&as->parser);
        uint64_t bits = mc_parse_float(as, (unsigned)size);
        emit_value(as, as->directive, bits | sign << (8 * size - 1), (unsigned)size);
    }
}

static void emit_leb128(mc_assembler *as, slice where, int64_t value, bool is_signed) {
    char bytes[NUMBER_MAX_LENGTH];
    const char *end = number_write_leb128(bytes, value, is_signed);
    for (const char *p = bytes; p < end; p++)
        emit_value(as, where, (uint8_t)*p, 1);
}

static void variable_integers(mc_assembler *as, int is_signed) {
    for (bool more = has_first(as); more; more = has_next(as)) {
        slice where;
        mc_number number = parse_value(as, &where);
        emit_leb128(as, where, mc_look_ahead(as, where, number, 0), is_signed);
    }
}

static void emit_bytes(mc_assembler *as, slice bytes) {
    size_t zeros = 0;
    while (zeros < bytes.size && !bytes.data[zeros])
        zeros++;
    if (zeros == bytes.size)
        emit_zeros(as, as->directive, zeros);
    else
        memcpy(mc_emit(&as->parser, as->directive, bytes.size), bytes.data, bytes.size);
}

// Strings with no comma between them are joined.
static void strings(mc_assembler *as, int is_terminated) {
    for (bool more = has_first(as); more; more = has_next(as)) {
        do
            emit_bytes(as, mc_parse_string(&as->parser));
        while (!mc_at_statement_end(&as->parser) && *as->parser.p == '"');
        emit_zeros(as, as->directive, (uint64_t)is_terminated);
    }
}

// .incbin "file"[, skip[, count]]
static void include_bytes(mc_assembler *as, int unused) {
    (void)unused;
    slice bytes = mc_parse_file_name(as, false)->text;
    if (has_next(as)) {
        if (has_first(as) && *as->parser.p != ',')
            bytes = slice_drop(bytes, (size_t)mc_parse_in_range(&as->parser, "the offset", 0, (int64_t)bytes.size));
        if (has_next(as))
            bytes.size = (size_t)mc_parse_in_range(&as->parser, "the count", 0, (int64_t)bytes.size);
    }
    mc_charge(as, as->directive, bytes.size);
    emit_bytes(as, bytes);
}

static uint64_t parse_count(mc_assembler *as, slice *where) {
    mc_number number = parse_value(as, where);
    int64_t count = mc_look_ahead(as, *where, number, 0);
    if (count < 0)
        mc_fail(&as->parser, *where, "the count, %" PRId64 ", is negative", count);
    return (uint64_t)count;
}

// An optional last operand.
static uint8_t parse_fill_byte(mc_assembler *as) {
    return has_next(as) ? (uint8_t)mc_parse_in_range(&as->parser, "the byte to fill with", INT8_MIN, UINT8_MAX) : 0;
}

// .space count[, byte]
static void space(mc_assembler *as, int unused) {
    (void)unused;
    slice where;
    uint64_t count = parse_count(as, &where);
    emit_repeated(as, where, count, parse_fill_byte(as), 1);
}

// .fill count[, size[, value]]
static void fill(mc_assembler *as, int unused) {
    (void)unused;
    slice where;
    uint64_t count = parse_count(as, &where);
    unsigned size = has_next(as) ? (unsigned)mc_parse_in_range(&as->parser, "the size", 0, sizeof(uint64_t)) : 1;
    uint64_t value = 0;
    if (has_next(as)) {
        mc_skip_blanks(&as->parser);
        slice value_at = mc_here(&as->parser);
        value = (uint64_t)mc_parse_absolute(&as->parser);
        unsigned kept = MIN(size, WIDEST_FILL_VALUE);
        bool is_cut = size > kept ? value > UINT32_MAX : size && !mc_fits((int64_t)value, size);
        if (is_cut)
            mc_fail(&as->parser, value_at, "this value doesn't fit the %u bits that '.fill' keeps; %s", 8 * kept,
                    size > kept ? "use '.quad' inside '.rept'" : "give a larger size");
        value = number_low_bits(value, 8 * kept);
    }
    emit_repeated(as, where, count, value, size);
}

void mc_move_to(mc_assembler *as, slice where, mc_number target, uint8_t fill_byte) {
    mc_object *object = as->parser.object;
    mc_section *section = as->parser.section;
    mc_value value = {0};
    // A label stands for its offset.
    if (target.expr && mc_resolve(object, target.expr, &value) && value.symbol && !value.subtracted &&
        value.symbol->definition == MC_LABEL)
        target.expr = mc_binary(as->arena, MC_MINUS, target.expr, mc_reference(as->arena, section->symbol, 0));
    int64_t offset = mc_look_ahead(as, where, target, (int64_t)section->size);
    if (offset < (int64_t)section->size)
        mc_fail(&as->parser, where, "the section is already %" PRIu64 " bytes long, so it can't go back to %" PRId64,
                section->size, offset);
    emit_repeated(as, where, (uint64_t)offset - section->size, fill_byte, 1);
}

static void origin(mc_assembler *as, int unused) {
    (void)unused;
    slice where;
    mc_number target = parse_value(as, &where);
    mc_move_to(as, where, target, parse_fill_byte(as));
}

uint32_t mc_parse_alignment_exponent(mc_assembler *as) {
    return 1u << mc_parse_in_range(&as->parser, "the alignment's exponent", 0, __builtin_ctz(MC_MOST_ALIGNMENT));
}

// alignment[, [fill][, most bytes to skip]]
static void align(mc_assembler *as, int detail) {
    mc_section *section = as->parser.section;
    unsigned size = (unsigned)detail & ~IN_BYTES;
    uint32_t alignment = detail & IN_BYTES ? mc_parse_alignment(&as->parser) : mc_parse_alignment_exponent(as);
    int64_t value = 0, most = INT64_MAX;
    bool has_more = has_next(as), has_fill = has_more && has_first(as) && *as->parser.p != ',';
    if (has_fill) {
        slice where = mc_here(&as->parser);
        value = mc_parse_absolute(&as->parser);
        check_fit(as, where, value, size);
    }
    if (has_more && has_next(as))
        most = mc_parse_in_range(&as->parser, "the most bytes to skip", 1, INT64_MAX);

    section->alignment = MAX(section->alignment, alignment);
    uint64_t padding = number_align_up(section->size, alignment) - section->size;
    if (padding > (uint64_t)most)
        return;
    if (!has_fill) {
        bool is_code = section->flags & MC_SECTION_EXECUTE && section->type != MC_SECTION_ZEROS;
        uint32_t nop = as->parser.object->target->nop;
        emit_zeros(as, as->directive, padding % sizeof nop);
        emit_repeated(as, as->directive, padding / sizeof nop, is_code ? nop : 0, sizeof nop);
    } else if (padding % size) {
        mc_fail(&as->parser, as->directive, "%" PRIu64 " bytes can't be filled with values of %u", padding, size);
    } else {
        emit_repeated(as, as->directive, padding / size, (uint64_t)value, size);
    }
}

// GNU's names are for no relocation, and for a whole address of some size.
static bool is_generic_name(slice name, const mc_relocation_rule *rule) {
    bool is_whole_address = rule->base == MC_FROM_ZERO && !rule->shift && !rule->is_truncated;
    return rule->size
               ? is_whole_address && slice_equal(name, slice_of(rule->size == 4 ? "BFD_RELOC_32" : "BFD_RELOC_64"))
               : rule->name[0] && slice_is(name, "BFD_RELOC_NONE");
}

static uint32_t parse_relocation_type(mc_assembler *as) {
    const mc_object_target *target = as->parser.object->target;
    slice name = mc_parse_name(&as->parser, "the name of a relocation");
    for (uint32_t type = 0; type < target->rule_count; type++)
        if (slice_equal(name, slice_of(target->rules[type].name)) || is_generic_name(name, &target->rules[type]))
            return type;
    mc_fail(&as->parser, name, "unknown relocation '%.*s'", DIAG_ARG(name));
}

// .reloc place, type[, value]
static void relocation(mc_assembler *as, int unused) {
    (void)unused;
    mc_parser *parser = &as->parser;
    slice where;
    mc_late_relocation late = {.section = parser->section, .offset = mc_expr_of(as, parse_value(as, &where))};
    mc_expect(parser, ',');
    late.type = parse_relocation_type(as);
    late.value = mc_expr_of(as, has_next(as) ? mc_parse_expression(parser) : (mc_number){0});
    late.where = mc_place(parser, where);
    late.caller = mc_keep_caller(parser);
    mc_charge(as, where, 4 * sizeof late);
    vector_push(as->arena, &parser->object->late_relocations, late);
}

const mc_directive mc_data_directives[] = {
    {".long", integers, MC_FIXUP_DATA_4},
    {".int", integers, MC_FIXUP_DATA_4},
    {".4byte", integers, MC_FIXUP_DATA_4},
    {".dc.l", integers, MC_FIXUP_DATA_4},
    {".byte", integers, MC_FIXUP_DATA_1},
    {".dc.b", integers, MC_FIXUP_DATA_1},
    {".short", integers, MC_FIXUP_DATA_2},
    {".value", integers, MC_FIXUP_DATA_2},
    {".2byte", integers, MC_FIXUP_DATA_2},
    {".dc.w", integers, MC_FIXUP_DATA_2},
    {".quad", integers, MC_FIXUP_DATA_8},
    {".8byte", integers, MC_FIXUP_DATA_8},
    {".dc.a", integers, MC_FIXUP_DATA_8},
    {".octa", wide_integers, 0},
    {".float", floats, sizeof(float)},
    {".single", floats, sizeof(float)},
    {".double", floats, sizeof(double)},
    {".uleb128", variable_integers, false},
    {".sleb128", variable_integers, true},
    {".ascii", strings, false},
    {".asciz", strings, true},
    {".string", strings, true},
    {".incbin", include_bytes, 0},
    {".zero", space, 0},
    {".space", space, 0},
    {".skip", space, 0},
    {".fill", fill, 0},
    {".org", origin, 0},
    {".p2align", align, 1},
    {".p2alignw", align, 2},
    {".p2alignl", align, 4},
    {".align", align, IN_BYTES | 1},
    {".balign", align, IN_BYTES | 1},
    {".balignw", align, IN_BYTES | 2},
    {".balignl", align, IN_BYTES | 4},
    {".reloc", relocation, 0},
    {"", NULL, 0},
};
