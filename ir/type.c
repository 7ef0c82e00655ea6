// Data layout strings, and the sizes and alignments that follow from them (LLVM's LangRef, "Data Layout").
#include "ir/type.h"

#include "support/number.h"

enum { MOST_LAYOUT_ENTRIES = 256 };

static const ir_layout_entry default_entries[] = {
    {'i', 8, 0, 1, 1},  {'i', 16, 0, 2, 2},    {'i', 32, 0, 4, 4}, {'i', 64, 0, 4, 8},
    {'f', 16, 0, 2, 2}, {'f', 32, 0, 4, 4},    {'f', 64, 0, 8, 8}, {'f', 128, 0, 16, 16},
    {'v', 64, 0, 8, 8}, {'v', 128, 0, 16, 16}, {'p', 0, 64, 8, 8}, {'a', 0, 0, 1, 8},
};

#define SIMPLE(name, width, ...)                                                                                       \
    [name] = {__VA_ARGS__,                                                                                             \
              .is_laid_out = true,                                                                                     \
              .simple = (name),                                                                                        \
              .store_size = ((width) + 7) / 8,                                                                         \
              .size = ((width) + 7) / 8,                                                                               \
              .alignment = ((width) + 7) / 8,                                                                          \
              .preferred_alignment = ((width) + 7) / 8}
#define INTEGER(name, width) SIMPLE(name, width, .kind = IR_TYPE_INTEGER, .bits = (width))
#define FLOAT(name, width) SIMPLE(name, width, .kind = IR_TYPE_FLOAT, .bits = (width), .format = (name)-IR_F16)
#define PACKED(name, width, lanes, lane)                                                                               \
    SIMPLE(name, width, .kind = IR_TYPE_VECTOR, .count = (lanes), .element = (ir_type *)&ir_simple_types[lane])

const ir_type ir_simple_types[IR_SIMPLE_COUNT] = {
    INTEGER(IR_I1, 1),
    INTEGER(IR_I8, 8),
    INTEGER(IR_I16, 16),
    INTEGER(IR_I32, 32),
    INTEGER(IR_I64, 64),
    INTEGER(IR_I128, 128),
    FLOAT(IR_F16, 16),
    FLOAT(IR_BF16, 16),
    FLOAT(IR_F32, 32),
    FLOAT(IR_F64, 64),
    PACKED(IR_V2F16, 32, 2, IR_F16),
    PACKED(IR_V2BF16, 32, 2, IR_BF16),
    PACKED(IR_V2I16, 32, 2, IR_I16),
    PACKED(IR_V4I8, 32, 4, IR_I8),
    PACKED(IR_V2F32, 64, 2, IR_F32),
};

ir_simple ir_simple_integer(uint32_t bits) {
    if (bits == 1)
        return IR_I1;
    return bits >= 8 && bits <= 128 && number_is_power_of_two(bits) ? IR_I8 + __builtin_ctz(bits / 8) : IR_NOT_SIMPLE;
}

static ir_simple simple_of(const ir_type *type) {
    if (type->kind == IR_TYPE_INTEGER || type->kind == IR_TYPE_POINTER)
        return ir_simple_integer(type->bits);
    if (type->kind == IR_TYPE_FLOAT)
        return (ir_simple)(IR_F16 + type->format);
    for (ir_simple packed = IR_V2F16; type->kind == IR_TYPE_VECTOR && packed < IR_SIMPLE_COUNT; packed++)
        if (ir_simple_types[packed].count == type->count &&
            ir_simple_types[packed].element->simple == type->element->simple)
            return packed;
    return IR_NOT_SIMPLE;
}

static const ir_layout_entry *find_among(const ir_layout_entry *entries, size_t count, char kind, uint64_t key) {
    while (count--)
        if (entries[count].key == key && entries[count].kind == kind)
            return &entries[count];
    return NULL;
}

static const ir_layout_entry *find_entry(const ir_layout *layout, char kind, uint64_t key) {
    const ir_layout_entry *entry = find_among(layout->entries, layout->count, kind, key);
    return entry ? entry : find_among(default_entries, COUNT_OF(default_entries), kind, key);
}

// Takes the next number of "p3:32:32"; an absent one leaves `*value` as it is.
static bool take_number(slice *fields, uint32_t *value) {
    slice digits = slice_split(fields, ':');
    uint64_t number = *value;
    bool is_valid = !digits.size || (number_parse(digits, 10, &number) && number < 1 << 24);
    *value = (uint32_t)number;
    return is_valid;
}

static bool parse_entry(slice text, ir_layout_entry *entry) {
    *entry = (ir_layout_entry){.kind = text.data[0]};
    slice fields = slice_drop(text, 1);
    uint32_t alignment = 0;
    bool is_valid = take_number(&fields, &entry->key);
    if (entry->kind == 'p')
        is_valid &= take_number(&fields, &entry->pointer_bits) && entry->pointer_bits && entry->pointer_bits % 8 == 0;
    is_valid &= take_number(&fields, &alignment);
    if (entry->kind == 'a' && alignment == 0)
        alignment = 8;
    uint32_t preferred = alignment;
    is_valid &= take_number(&fields, &preferred);
    entry->alignment = alignment / 8;
    entry->preferred_alignment = MAX(alignment, preferred) / 8;
    return is_valid && number_is_power_of_two(entry->alignment) && number_is_power_of_two(entry->preferred_alignment);
}

ir_layout ir_parse_layout(slice text, slice where, arena *a, diag *d) {
    VECTOR(ir_layout_entry) entries = {0};
    while (text.size) {
        slice item = slice_split(&text, '-');
        if (slice_is(item, "E"))
            diag_fail(d, where, "the data layout is big-endian, which no GPU is");
        if (item.size && item.data[0] && strchr("emnSPAGF", item.data[0]))
            continue; // these say nothing about sizes
        ir_layout_entry entry;
        if (!item.size || !item.data[0] || !strchr("ifvpa", item.data[0]) || !parse_entry(item, &entry) ||
            entries.count == MOST_LAYOUT_ENTRIES)
            diag_fail(d, where, "'%.*s' is not a valid part of a data layout", DIAG_ARG(item));
        vector_push(a, &entries, entry);
    }
    return (ir_layout){entries.items, entries.count};
}

static const ir_layout_entry *pointer_entry(const ir_layout *layout, uint32_t address_space) {
    const ir_layout_entry *entry = find_entry(layout, 'p', address_space);
    return entry ? entry : find_entry(layout, 'p', 0);
}

uint32_t ir_pointer_bits(const ir_layout *layout, uint32_t address_space) {
    return pointer_entry(layout, address_space)->pointer_bits;
}

// The narrowest entry that is wide enough, or else the widest. The defaults have every power of two up to 64.
static const ir_layout_entry *integer_entry(const ir_layout *layout, uint32_t bits) {
    uint32_t best = (uint32_t)number_power_of_two_above(MIN(MAX(bits, 8), 64));
    for (size_t i = 0; i < layout->count && best != bits; i++) {
        uint32_t width = layout->entries[i].key;
        if (layout->entries[i].kind == 'i' && (best < bits ? width > best : width >= bits && width < best))
            best = width;
    }
    return find_entry(layout, 'i', best);
}

// Without an entry, a type is aligned to its size.
static void set_size(ir_type *type, uint64_t bits, const ir_layout_entry *entry) {
    type->store_size = (bits + 7) / 8;
    uint32_t natural = (uint32_t)MIN(number_power_of_two_above(type->store_size), IR_LARGEST_ALIGNMENT);
    type->alignment = entry ? entry->alignment : natural;
    type->preferred_alignment = entry ? entry->preferred_alignment : natural;
    type->size = number_align_up(type->store_size, type->alignment);
}

static const char too_large[] = "is too large";
static const char too_deep[] = "contains itself, or is nested too deeply";

static const char *lay_out(ir_type *type, const ir_layout *layout, arena *a, unsigned depth);

static const char *lay_out_part(ir_type *whole, ir_type *part, const ir_layout *layout, arena *a, unsigned depth) {
    const char *fault = lay_out(part, layout, a, depth + 1);
    whole->height = MAX(whole->height, part->height + 1);
    return !fault && whole->height > IR_DEEPEST_NESTING ? too_deep : fault;
}

static const char *lay_out_struct(ir_type *type, const ir_layout *layout, arena *a, unsigned depth) {
    uint64_t size = 0;
    uint32_t alignment = 1;
    type->offsets = arena_array(a, uint64_t, type->count);
    for (uint64_t i = 0; i < type->count; i++) {
        const ir_type *member = type->members[i];
        const char *fault = lay_out_part(type, type->members[i], layout, a, depth);
        if (fault)
            return fault;
        uint32_t member_alignment = type->is_packed ? 1 : member->alignment;
        type->offsets[i] = number_align_up(size, member_alignment);
        size = type->offsets[i] + member->size;
        alignment = MAX(alignment, member_alignment);
        if (size > IR_LARGEST_OBJECT)
            return too_large;
    }
    const ir_layout_entry *aggregates = find_entry(layout, 'a', 0);
    type->alignment = type->is_packed ? 1 : MAX(alignment, aggregates->alignment);
    type->preferred_alignment = MAX(alignment, aggregates->preferred_alignment);
    type->store_size = number_align_up(size, alignment);
    type->size = number_align_up(size, type->alignment);
    return NULL;
}

static const char *lay_out_sequence(ir_type *type, const ir_layout *layout, arena *a, unsigned depth) {
    const ir_type *element = type->element;
    const char *fault = lay_out_part(type, type->element, layout, a, depth);
    if (fault)
        return fault;
    if (element->size && type->count > IR_LARGEST_OBJECT / element->size)
        return too_large;
    if (type->kind == IR_TYPE_VECTOR) {
        uint64_t bits = type->count * element->bits;
        set_size(type, bits, find_entry(layout, 'v', bits));
    } else {
        type->size = type->store_size = type->count * element->size;
        type->alignment = element->alignment;
        type->preferred_alignment = element->preferred_alignment;
    }
    return NULL;
}

static const char *lay_out(ir_type *type, const ir_layout *layout, arena *a, unsigned depth) {
    if (type->is_laid_out)
        return NULL;
    if (depth > IR_DEEPEST_NESTING)
        return too_deep;
    const char *fault = NULL;
    switch (type->kind) {
    case IR_TYPE_INTEGER:
        set_size(type, type->bits, integer_entry(layout, type->bits));
        break;
    case IR_TYPE_FLOAT:
    case IR_TYPE_WIDE_FLOAT:
        set_size(type, type->bits, find_entry(layout, 'f', type->bits));
        break;
    case IR_TYPE_POINTER: {
        const ir_layout_entry *entry = pointer_entry(layout, type->address_space);
        type->bits = entry->pointer_bits;
        set_size(type, type->bits, entry);
        break;
    }
    case IR_TYPE_ARRAY:
    case IR_TYPE_VECTOR:
        fault = lay_out_sequence(type, layout, a, depth);
        break;
    case IR_TYPE_STRUCT:
        fault = lay_out_struct(type, layout, a, depth);
        break;
    case IR_TYPE_VOID:
    case IR_TYPE_UNSIZED:
        return "has no size";
    }
    type->is_laid_out = !fault;
    type->simple = (uint8_t)simple_of(type);
    return fault;
}

const char *ir_lay_out(ir_type *type, const ir_layout *layout, arena *a) {
    return lay_out(type, layout, a, 0);
}

// A named struct is equal only to itself, so the recursion is no deeper than the text's nesting.
bool ir_distinct_types_equal(const ir_type *a, const ir_type *b) {
    if (a->kind != b->kind || a->name.size || b->name.size)
        return false;
    if (a->kind == IR_TYPE_POINTER)
        return a->address_space == b->address_space;
    if (!ir_type_has_elements(a))
        return a->bits == b->bits && a->format == b->format;
    if (a->count != b->count || a->is_packed != b->is_packed)
        return false;
    for (uint64_t i = 0; i < (a->kind == IR_TYPE_STRUCT ? a->count : 1); i++)
        if (!ir_types_equal(ir_element_type(a, i), ir_element_type(b, i)))
            return false;
    return true;
}

bool ir_types_match(const ir_type *a, const ir_type *b) {
    if (a == b || !ir_is_aggregate(a))
        return ir_types_equal(a, b);
    bool is_same = a->kind == b->kind && a->count == b->count && a->size == b->size && a->is_laid_out && b->is_laid_out;
    for (uint64_t i = 0; is_same && i < (a->kind == IR_TYPE_STRUCT ? a->count : 1); i++)
        is_same = ir_types_match(ir_element_type(a, i), ir_element_type(b, i));
    return is_same;
}
