// The notations of the control instructions: hwreg(...), sendmsg(...), wait counts, delays and index modes. Each may
// also be a plain number, and is written as one if the notation can't say it.
#include "amdgpu/mc/syntax/text.h"

// ---- hwreg(id, offset, size), or {id: ..., offset: ..., size: ...} ----

enum { HWREG_LAST_ID = 63, HWREG_OFFSET_SHIFT = 6, HWREG_SIZE_SHIFT = 11, HWREG_BITS = 32 };
enum { HWREG_ID, HWREG_OFFSET, HWREG_SIZE, HWREG_PART_COUNT };

static int64_t read_hwreg_part(const amdgpu_reader *r, unsigned part) {
    if (part == HWREG_ID)
        return amdgpu_read_word_or_number(r, AMDGPU_HARDWARE_REGISTERS, "a hardware register", HWREG_LAST_ID);
    return part == HWREG_OFFSET ? mc_parse_in_range(r->parser, "the first bit", 0, HWREG_BITS - 1)
                                : mc_parse_in_range(r->parser, "the number of bits", 1, HWREG_BITS);
}

static void read_hwreg_fields(const amdgpu_reader *r, int64_t parts[HWREG_PART_COUNT]) {
    static const char names[HWREG_PART_COUNT][8] = {"id", "offset", "size"};
    bool is_given[HWREG_PART_COUNT] = {false};
    do {
        slice name = amdgpu_peek_name(r->parser);
        unsigned part = 0;
        while (part < HWREG_PART_COUNT && !amdgpu_accept_opening(r->parser, names[part], ':'))
            part++;
        if (part == HWREG_PART_COUNT)
            mc_fail_expected(r->parser, "'id:', 'offset:' or 'size:'");
        if (is_given[part])
            mc_fail(r->parser, name, "'%s' is given twice", names[part]);
        is_given[part] = true;
        parts[part] = read_hwreg_part(r, part);
    } while (mc_accept(r->parser, ','));
    mc_expect(r->parser, '}');
}

int64_t amdgpu_read_hwreg(const amdgpu_reader *r) {
    int64_t parts[HWREG_PART_COUNT] = {0, 0, HWREG_BITS};
    if (mc_accept(r->parser, '{')) {
        if (!mc_accept(r->parser, '}'))
            read_hwreg_fields(r, parts);
    } else if (amdgpu_accept_opening(r->parser, "hwreg", '(')) {
        parts[HWREG_ID] = read_hwreg_part(r, HWREG_ID);
        if (mc_accept(r->parser, ',')) {
            parts[HWREG_OFFSET] = read_hwreg_part(r, HWREG_OFFSET);
            mc_expect(r->parser, ',');
            parts[HWREG_SIZE] = read_hwreg_part(r, HWREG_SIZE);
        }
        mc_expect(r->parser, ')');
    } else {
        return mc_parse_absolute(r->parser);
    }
    return parts[HWREG_ID] | parts[HWREG_OFFSET] << HWREG_OFFSET_SHIFT | (parts[HWREG_SIZE] - 1) << HWREG_SIZE_SHIFT;
}

void amdgpu_write_hwreg(const amdgpu_writer *w, int64_t value) {
    int offset = (int)(value >> HWREG_OFFSET_SHIFT) % HWREG_BITS, size = (int)(value >> HWREG_SIZE_SHIFT) + 1;
    slice name = amdgpu_word_for(w->subtarget, AMDGPU_HARDWARE_REGISTERS, value & HWREG_LAST_ID);
    buffer_literal(w->out, "hwreg(");
    if (name.size)
        buffer_write(w->out, name);
    else
        buffer_signed(w->out, value & HWREG_LAST_ID);
    if (offset || size != HWREG_BITS)
        buffer_printf(w->out, ", %d, %d", offset, size);
    buffer_char(w->out, ')');
}

// ---- sendmsg(message, operation, stream) ----

enum { MSG_GS = 2, MSG_GS_DONE = 3, MSG_SYSMSG = 15, GS_OP_NOP = 0 };
enum { OPERATION_SHIFT = 4, LAST_OPERATION = 7, STREAM_SHIFT = 8, LAST_STREAM = 3 };

static int64_t last_message(const amdgpu_subtarget *subtarget) {
    return amdgpu_has(subtarget, AMDGPU_LONG_MESSAGES) ? 0xff : 0xf;
}

static amdgpu_word_set operations_of(const amdgpu_subtarget *subtarget, int64_t message) {
    if (!amdgpu_has(subtarget, AMDGPU_LONG_MESSAGES) && (message == MSG_GS || message == MSG_GS_DONE))
        return AMDGPU_GS_OPERATIONS;
    return message == MSG_SYSMSG ? AMDGPU_SYSTEM_OPERATIONS : AMDGPU_NO_WORDS;
}

static bool has_operation(const amdgpu_subtarget *subtarget, int64_t message, int64_t operation) {
    return amdgpu_word_for(subtarget, operations_of(subtarget, message), operation).size &&
           (message != MSG_GS || operation != GS_OP_NOP);
}

static bool has_stream(const amdgpu_subtarget *subtarget, int64_t message, int64_t operation) {
    return operations_of(subtarget, message) == AMDGPU_GS_OPERATIONS && operation != GS_OP_NOP;
}

// A message that is given by its name must have just the parts that it takes.
int64_t amdgpu_read_message(const amdgpu_reader *r) {
    mc_parser *parser = r->parser;
    const char *start = parser->p;
    if (!amdgpu_accept_opening(parser, "sendmsg", '('))
        return mc_parse_absolute(parser);
    int64_t message, operation = 0, stream = 0;
    bool is_named = amdgpu_accept_word(r, AMDGPU_MESSAGES, &message);
    if (!is_named)
        message = mc_parse_in_range(r->parser, "a message", 0, last_message(r->subtarget));
    amdgpu_word_set operations = operations_of(r->subtarget, message);
    bool gives_operation = mc_accept(parser, ',');
    if (gives_operation)
        operation = amdgpu_read_word_or_number(r, operations, "an operation", LAST_OPERATION);
    bool gives_stream = gives_operation && mc_accept(parser, ',');
    if (gives_stream)
        stream = mc_parse_in_range(r->parser, "a stream", 0, LAST_STREAM);
    mc_expect(parser, ')');

    slice where = amdgpu_since(parser, start);
    if (is_named && gives_operation != (operations != AMDGPU_NO_WORDS))
        mc_fail(parser, where, gives_operation ? "this message takes no operation" : "this message needs an operation");
    if (is_named && gives_operation && !has_operation(r->subtarget, message, operation))
        mc_fail(parser, where, "this message has no such operation");
    if (is_named && gives_stream && !has_stream(r->subtarget, message, operation))
        mc_fail(parser, where, "this operation takes no stream");
    return message | operation << OPERATION_SHIFT | stream << STREAM_SHIFT;
}

void amdgpu_write_message(const amdgpu_writer *w, int64_t value) {
    const amdgpu_subtarget *subtarget = w->subtarget;
    bool has_parts = !amdgpu_has(subtarget, AMDGPU_LONG_MESSAGES);
    int64_t message = value & last_message(subtarget);
    int64_t operation = has_parts ? value >> OPERATION_SHIFT & LAST_OPERATION : 0;
    int64_t stream = has_parts ? value >> STREAM_SHIFT & LAST_STREAM : 0;
    amdgpu_word_set operations = operations_of(subtarget, message);
    slice name = amdgpu_word_for(subtarget, AMDGPU_MESSAGES, message);
    bool is_valid = name.size && (operations ? has_operation(subtarget, message, operation) : operation == 0) &&
                    (stream == 0 || has_stream(subtarget, message, operation));
    if (value != (message | operation << OPERATION_SHIFT | stream << STREAM_SHIFT)) {
        buffer_signed(w->out, value);
    } else if (!is_valid) {
        buffer_printf(w->out, "sendmsg(%d, %d, %d)", (int)message, (int)operation, (int)stream);
    } else {
        slice operation_name = amdgpu_word_for(subtarget, operations, operation);
        buffer_printf(w->out, "sendmsg(%.*s%s%.*s", SLICE_ARG(name), operations ? ", " : "", SLICE_ARG(operation_name));
        if (has_stream(subtarget, message, operation))
            buffer_printf(w->out, ", %d", (int)stream);
        buffer_char(w->out, ')');
    }
}

// ---- vmcnt(0) lgkmcnt(0), and depctr_va_vdst(0) ----

// A counter that is left out has all its bits set, which waits for nothing.
typedef struct counter {
    char name[16];
    uint16_t mask; // 0 ends a list
} counter;

static const counter dependency_counters[] = {
    {"depctr_hold_cnt", 0x0080}, {"depctr_sa_sdst", 0x0001}, {"depctr_va_vdst", 0xf000}, {"depctr_va_sdst", 0x0e00},
    {"depctr_va_ssrc", 0x0100},  {"depctr_va_vcc", 0x0002},  {"depctr_vm_vsrc", 0x001c}, {"", 0},
};

// The list lasts until the end of the block. The first RDNA has no hold count.
#define counters_for(subtarget, notation)                                                                              \
    ((notation) == AMDGPU_WAIT_COUNTS ? (const counter[]){{"vmcnt", (subtarget)->gpu->vmcnt_bits},                     \
                                                          {"expcnt", (subtarget)->gpu->expcnt_bits},                   \
                                                          {"lgkmcnt", (subtarget)->gpu->lgkmcnt_bits},                 \
                                                          {"", 0}}                                                     \
                                      : dependency_counters + !amdgpu_has(subtarget, AMDGPU_RDNA2))

static unsigned all_bits(const counter *counters) {
    unsigned bits = 0;
    for (; counters->mask; counters++)
        bits |= counters->mask;
    return bits;
}

// With "_sat" after its name, a wait count that is too large becomes the largest.
static unsigned read_counter(const amdgpu_reader *r, const counter *counters, unsigned value, unsigned *given) {
    slice whole = amdgpu_peek_name(r->parser), name = whole;
    r->parser->p = slice_end(whole);
    bool is_wait = *counters->name != 'd';
    bool saturates = is_wait && slice_has_suffix(name, SLICE("_sat"));
    name.size -= saturates ? strlen("_sat") : 0;
    const counter *c = counters;
    while (c->mask && (c->name[0] != name.data[0] || !slice_equal(name, slice_of(c->name))))
        c++;
    if (!c->mask)
        mc_fail(r->parser, whole.size ? whole : mc_here(r->parser), "expected a counter, such as %s(0)",
                counters->name);
    if (*given & c->mask && !is_wait)
        mc_fail(r->parser, whole, "'%s' is given twice", c->name);
    *given |= c->mask;
    mc_expect(r->parser, '(');
    int64_t most = (1 << __builtin_popcount(c->mask)) - 1;
    int64_t count = saturates ? mc_parse_absolute(r->parser) : mc_parse_in_range(r->parser, c->name, 0, most);
    mc_expect(r->parser, ')');
    return (value & ~c->mask) | number_scatter((unsigned)(count < 0 || count > most ? most : count), c->mask);
}

int64_t amdgpu_read_counters(const amdgpu_reader *r, amdgpu_notation notation) {
    if (!amdgpu_is_called(amdgpu_peek_name(r->parser)))
        return mc_parse_absolute(r->parser);
    const counter *counters = counters_for(r->subtarget, notation);
    unsigned value = all_bits(counters), given = 0;
    do {
        value = read_counter(r, counters, value, &given);
    } while (mc_accept(r->parser, '&') || mc_accept(r->parser, ',') || !mc_at_statement_end(r->parser));
    return value;
}

void amdgpu_write_counters(const amdgpu_writer *w, amdgpu_notation notation, int64_t value) {
    const counter *counters = counters_for(w->subtarget, notation);
    if (value & ~(int64_t)all_bits(counters)) {
        amdgpu_write_hex(w->out, value);
        return;
    }
    const char *separator = "";
    for (const counter *c = counters; c->mask; c++) {
        if ((value & c->mask) == c->mask && value != all_bits(counters))
            continue;
        buffer_string(w->out, separator);
        buffer_string(w->out, c->name);
        buffer_char(w->out, '(');
        buffer_unsigned(w->out, number_gather((unsigned)value, c->mask));
        buffer_char(w->out, ')');
        separator = " ";
    }
}

// ---- instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1) ----

static const struct delay_part {
    char name[12];
    uint8_t shift, mask, words;
} delay_parts[] = {{"instid0", 0, 0xf, AMDGPU_DEPENDENCIES},
                   {"instskip", 4, 0x7, AMDGPU_SKIPS},
                   {"instid1", 7, 0xf, AMDGPU_DEPENDENCIES}};

int64_t amdgpu_read_delay(const amdgpu_reader *r) {
    if (!amdgpu_is_called(amdgpu_peek_name(r->parser)))
        return mc_parse_absolute(r->parser);
    int64_t value = 0;
    do {
        const struct delay_part *part = delay_parts, *end = delay_parts + COUNT_OF(delay_parts);
        while (part < end && !amdgpu_accept_opening(r->parser, part->name, '('))
            part++;
        if (part == end)
            mc_fail_expected(r->parser, "instid0(...), instskip(...) or instid1(...)");
        value |= amdgpu_read_word(r, part->words, "a name") << part->shift;
        mc_expect(r->parser, ')');
    } while (mc_accept(r->parser, '|'));
    return value;
}

void amdgpu_write_delay(const amdgpu_writer *w, int64_t value) {
    size_t start = w->out->size;
    int64_t written = 0;
    for (const struct delay_part *part = delay_parts; part < delay_parts + COUNT_OF(delay_parts); part++) {
        int64_t number = value >> part->shift & part->mask;
        slice name = amdgpu_word_for(w->subtarget, part->words, number);
        if (number && name.size) {
            buffer_printf(w->out, "%s%s(%.*s)", written ? " | " : "", part->name, SLICE_ARG(name));
            written |= number << part->shift;
        }
    }
    if (value == 0 || written != value) {
        w->out->size = start;
        buffer_signed(w->out, value);
    }
}

// ---- gpr_idx(SRC0,DST) ----

int64_t amdgpu_read_index_mode(const amdgpu_reader *r) {
    if (!amdgpu_accept_opening(r->parser, "gpr_idx", '('))
        return mc_parse_in_range(r->parser, "the mode", 0, AMDGPU_LAST_INDEX_MODE);
    int64_t mode = 0;
    if (mc_accept(r->parser, ')'))
        return mode;
    do {
        slice name = amdgpu_peek_name(r->parser);
        int64_t bit = 1 << amdgpu_read_word(r, AMDGPU_INDEXED_OPERANDS, "an operand");
        if (mode & bit)
            mc_fail(r->parser, name, "'%.*s' is given twice", SLICE_ARG(name));
        mode |= bit;
    } while (mc_accept(r->parser, ','));
    mc_expect(r->parser, ')');
    return mode;
}

void amdgpu_write_index_mode(const amdgpu_writer *w, int64_t value) {
    buffer_literal(w->out, "gpr_idx(");
    for (int64_t rest = value; rest; rest &= rest - 1) {
        buffer_string(w->out, rest == value ? "" : ",");
        buffer_write(w->out, amdgpu_word_for(w->subtarget, AMDGPU_INDEXED_OPERANDS, __builtin_ctzll((uint64_t)rest)));
    }
    buffer_char(w->out, ')');
}
