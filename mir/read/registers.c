// The register table. It is about a third of llc's text, and its entries differ in little but their numbers. So the
// text around the number is remembered from entries that were read in full, and one that has the same is not parsed.
// That saves 50% of the instructions executed for libdevice.
#include "mir/read/reader.h"

enum {
    BYTES_PER_REGISTER = 100, // of a function's text: an entry, and the line that defines it
    CLASS_OFFSET = 9,         // of the class's name in a tail, as llc prints it
};

void read_expect_registers(reader *r, size_t text_size) {
    vector_reserve(r->arena, &r->function->registers, text_size / BYTES_PER_REGISTER);
}

// `slot` holds 1 + the index, or NULL until the register is first mentioned.
static uint32_t register_in(reader *r, void **slot, const char *where) {
    if (!*slot) // NOLINTNEXTLINE(performance-no-int-to-ptr): the tables hold pointers, and this is never used as one
        *slot = (void *)((uintptr_t)mir_add_register(r->function, MIR_NO_CLASS, read_position(r, where)) + 1);
    return (uint32_t)((uintptr_t)*slot - 1);
}

uint32_t read_named_register(reader *r, slice name, const char *where) {
    return register_in(r, map_slot(&r->named_registers, r->arena, name), where);
}

uint32_t read_register_out_of_order(reader *r, uint32_t id, const char *where) {
    if (id != r->ordered_count || id != r->function->registers.count)
        return register_in(r, id_table_slot(&r->registers, r->arena, id), where);
    r->ordered_count++;
    return mir_add_register(r->function, MIR_NO_CLASS, read_position(r, where));
}

void read_declare_register(reader *r, uint32_t id, unsigned class_index, const char *where) {
    uint32_t index = read_register_numbered(r, id, where);
    mir_register *reg = &r->function->registers.items[index];
    if (reg->class_index != MIR_NO_CLASS)
        diag_fail(r->diag, (slice){where, 1}, "the register '%%%u' is listed twice", id);
    reg->class_index = (uint8_t)class_index;
}

// Entries with known shapes

void read_learn_register_entry(reader *r, slice entry, slice number, unsigned class_index) {
    mir_reader_memory *memory = r->memory;
    const char *newline = read_skip_blanks(slice_end(entry));
    slice head = slice_between(entry.data - 1, number.data), tail = slice_between(slice_end(number), newline);
    bool is_decimal = ascii_skip(number.data, ASCII_DIGIT) == tail.data;
    size_t size = head.size + tail.size;
    if (*newline != '\n' || *head.data != '\n' || !is_decimal || size > READ_LONGEST_SHAPE)
        return;
    if (memory->entry_shape_count == 0)
        memory->entry_head = head;
    if (memory->entry_shape_count == READ_ENTRY_SHAPES || !slice_equal(head, memory->entry_head))
        return;
    for (uint32_t i = 0; i < memory->entry_shape_count; i++)
        if (memcmp(memory->entry_shapes[i].text, tail.data, tail.size + 1) == 0)
            return;
    read_entry_shape *shape = &memory->entry_shapes[memory->entry_shape_count++];
    memcpy(shape->text, tail.data, tail.size);
    memcpy(shape->text + tail.size, head.data, head.size);
    memset(shape->mask, UINT8_MAX, size);
    shape->size = (uint8_t)size;
    shape->class_index = (uint8_t)class_index;
}

static inline read_shape_guess *guess_for(mir_reader_memory *memory, const char *tail) {
    return &memory->shape_guesses[hash_to_bits(bytes_load_32(tail + CLASS_OFFSET), READ_GUESS_BITS)];
}

// The shape that has this tail and the newline after it, or NULL.
static NOINLINE const read_entry_shape *find_shape(mir_reader_memory *memory, const char *tail) {
    for (uint32_t i = 0; i < memory->entry_shape_count; i++) {
        const read_entry_shape *shape = &memory->entry_shapes[i];
        if (scan_equal(tail, shape->text, shape->size - memory->entry_head.size + 1)) {
            *guess_for(memory, tail) = (read_shape_guess){(uint8_t)i, shape->size, shape->class_index};
            return shape;
        }
    }
    return NULL;
}

// Gives the end of the number, if it is `id`. No shape starts with a digit, so a longer number is caught there.
static ALWAYS_INLINE const char *past_number(const char *digits, uint32_t id) {
    if (LIKELY(id < COUNT_OF(number_small))) {
        uint32_t size = number_small[id] >> 24;
        return (bytes_load_32(digits) ^ number_small[id]) << (32 - 8 * size) ? NULL : digits + size;
    }
    uint32_t written;
    const char *end = ascii_is_digit(*digits) ? read_short_number(digits, &written) : NULL;
    return end && written == id ? end : NULL;
}

static ALWAYS_INLINE bool has_shape(const char *tail, const read_entry_shape *shape) {
    scan_bytes differences = {0};
    for (size_t i = 0; i < READ_LONGEST_SHAPE; i += SCAN_WIDTH)
        differences |= (scan_load(tail + i) ^ scan_load(shape->text + i)) & scan_load(shape->mask + i);
    return scan_all(differences == 0);
}

// Takes entries for as long as each has the shape that is guessed, and so has another after it. Gives where that
// other's number is.
static NOINLINE const char *read_guessed_entries(reader *r, const char *digits, const char *limit) {
    mir_reader_memory *memory = r->memory;
    mir_register *registers = r->function->registers.items;
    uint32_t count = r->ordered_count, capacity = r->function->registers.capacity;
    const char *text = r->text;
    for (const char *tail; count < capacity && digits < limit && (tail = past_number(digits, count));) {
        read_shape_guess guess = *guess_for(memory, tail);
        if (UNLIKELY(!guess.size || !has_shape(tail, &memory->entry_shapes[guess.index])))
            break;
        registers[count++] = (mir_register){.position = (uint32_t)(digits - text), .class_index = guess.class_index};
        digits = tail + guess.size;
        scan_prefetch(digits);
    }
    r->ordered_count = r->function->registers.count = count;
    return digits;
}

const char *read_known_register_entries(reader *r, const char *p, const char *end) {
    const size_t read_ahead = READ_LONGEST_SHORT_NUMBER + READ_LONGEST_SHAPE;
    const slice head = r->memory->entry_head;
    if (!head.size || (size_t)(end - p) <= head.size + read_ahead || r->ordered_count != r->function->registers.count ||
        !slice_has_prefix(slice_between(p, end), head))
        return p;
    const char *digits = read_guessed_entries(r, p + head.size, end - read_ahead);
    const char *tail = digits < end - read_ahead ? past_number(digits, r->ordered_count) : NULL;
    const read_entry_shape *shape = tail ? find_shape(r->memory, tail) : NULL;
    if (!shape)
        return digits - head.size;
    read_declare_register(r, r->ordered_count, shape->class_index, digits);
    return tail + shape->size - head.size;
}
