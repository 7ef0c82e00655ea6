// The register table. It is about a third of llc's text, and its entries differ in little but their numbers. So the
// text around the number is remembered from entries that were read in full, and one that has the same is not parsed.
#include "mir/read/reader.h"

enum {
    BYTES_PER_REGISTER = 160, // of a function's whole text, typically
    CLASS_OFFSET = 9,         // of the class's name in a tail, as llc prints it
    LONGEST_NUMBER = 9,
    READ_AHEAD = sizeof(read_pattern) + LONGEST_NUMBER + 1 + sizeof(read_pattern),
};

void read_expect_registers(reader *r, size_t text_size) {
    uint32_t count = (uint32_t)(text_size / BYTES_PER_REGISTER);
    vector_reserve(r->arena, &r->function->registers, count);
    id_table_slot(&r->registers, r->arena, count / 2);
}

void read_declare_register(reader *r, uint32_t id, unsigned class_index, const char *where) {
    void **slot = id_table_slot(&r->registers, r->arena, id);
    if (*slot)
        diag_fail(r->diag, (slice){where, 1}, "the register '%%%u' is listed twice", id);
    *slot = read_new_register(r, class_index, where);
}

static read_pattern pattern_of(slice text) {
    read_pattern pattern = {.size = text.size};
    memcpy(pattern.bytes, text.data, text.size);
    memset(pattern.mask, 0xFF, text.size);
    return pattern;
}

// Compares `vectors` of them, which must cover the pattern.
static ALWAYS_INLINE bool matches(const read_pattern *pattern, const char *p, size_t vectors) {
    scan_bytes differ = {0};
    for (size_t at = 0; at < vectors * SCAN_WIDTH; at += SCAN_WIDTH)
        differ |= (scan_load(p + at) ^ scan_load(pattern->bytes + at)) & scan_load(pattern->mask + at);
    return !scan_any(differ != 0);
}

static inline read_entry_tail *tail_for(mir_reader_memory *memory, const char *tail) {
    return &memory->entry_tails[hash_mix(0, bytes_load_32(tail + CLASS_OFFSET)) % READ_ENTRY_TAILS];
}

// From the newline after one entry to that after the last with a known shape.
static const char *read_repeats(reader *r, const char *p, const char *end) {
    mir_reader_memory *memory = r->memory;
    const size_t head_size = memory->entry_head.size;
    while (end - p >= READ_AHEAD && matches(&memory->entry_head, p, 1) && ascii_is_digit(p[head_size])) {
        uint32_t id;
        const char *digits = p + head_size, *rest = read_short_number(digits, &id);
        const read_entry_tail *tail = rest ? tail_for(memory, rest) : NULL;
        if (!tail || !tail->pattern.size || !matches(&tail->pattern, rest, READ_LONGEST_PATTERN / SCAN_WIDTH))
            break;
        if (LIKELY(id < r->registers.dense.count && !r->registers.dense.items[id]))
            r->registers.dense.items[id] = read_new_register(r, tail->class_index, digits);
        else
            read_declare_register(r, id, tail->class_index, digits);
        p = rest + tail->pattern.size;
    }
    return p;
}

const char *read_registers_like(reader *r, slice entry, slice number, unsigned class_index, const char *end) {
    mir_reader_memory *memory = r->memory;
    const char *newline = read_skip_blanks(slice_end(entry));
    slice head = slice_between(entry.data - 1, number.data), tail = slice_between(slice_end(number), newline);
    bool is_decimal = ascii_skip(number.data, ASCII_DIGIT) == tail.data;
    if (*newline != '\n' || *head.data != '\n' || !is_decimal || head.size > SCAN_WIDTH ||
        tail.size > READ_LONGEST_PATTERN || tail.size < CLASS_OFFSET + sizeof(uint32_t))
        return slice_end(entry);
    if (!slice_equal(head, (slice){memory->entry_head.bytes, memory->entry_head.size})) {
        memory->entry_head = pattern_of(head);
        memset(memory->entry_tails, 0, sizeof memory->entry_tails);
    }
    *tail_for(memory, tail.data) = (read_entry_tail){pattern_of(tail), (uint8_t)class_index};
    return read_repeats(r, newline, end);
}
