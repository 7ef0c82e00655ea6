// Bits, abbreviations, records and blocks. Each field of a record takes at least one bit, or is a literal of an
// abbreviation, and those are limited; so the work is in proportion to the input.
#include "ir/bitcode/stream.h"

#include "support/bytes.h"
#include "support/number.h"

enum { END_BLOCK, ENTER_BLOCK, DEFINE_ABBREVIATION, PLAIN_RECORD, FIRST_ABBREVIATION };
enum { LITERAL, FIXED, CHUNKED, ARRAY, CHARACTER, BLOB };
enum { WORD_BITS = 32, PLAIN_CHUNK = 6, MOST_PARTS = 256, BLOCK_INFO_SET_KIND = 1 };

typedef struct part {
    uint8_t kind;
    uint64_t value; // of a literal; or a width
} part;

typedef struct bc_abbreviation {
    uint32_t count;
    part parts[];
} bc_abbreviation;

void bc_fail(const bc_stream *s, const char *what) {
    diag_fail(s->diag, DIAG_NOWHERE, "%s: the bitcode is damaged, near byte %llu: %s", s->name,
              (unsigned long long)s->bit / 8, what);
}

static uint64_t bits_left(const bc_stream *s) {
    return 8 * (uint64_t)s->bytes.size - s->bit;
}

static NOINLINE uint64_t load_last_bytes(const bc_stream *s, unsigned width) {
    char last[sizeof(uint64_t)] = {0};
    if (width > bits_left(s))
        bc_fail(s, "it ends too soon");
    memcpy(last, s->bytes.data + s->bit / 8, s->bytes.size - s->bit / 8);
    return bytes_load_64(last);
}

// At most 32 bits.
static ALWAYS_INLINE uint64_t read_fixed(bc_stream *s, unsigned width) {
    size_t byte = s->bit / 8;
    uint64_t word =
        LIKELY(byte + sizeof word <= s->bytes.size) ? bytes_load_64(s->bytes.data + byte) : load_last_bytes(s, width);
    word = word >> s->bit % 8 & (((uint64_t)1 << width) - 1);
    s->bit += width;
    return word;
}

static ALWAYS_INLINE uint64_t read_chunked(bc_stream *s, unsigned width) {
    uint64_t more = (uint64_t)1 << (width - 1), chunk = read_fixed(s, width), value = chunk & (more - 1);
    for (unsigned shift = width - 1; chunk & more; shift += width - 1) {
        if (shift >= 64)
            bc_fail(s, "a number has more than 64 bits");
        chunk = read_fixed(s, width);
        value |= (chunk & (more - 1)) << shift;
    }
    return value;
}

uint64_t bc_read_chunked(bc_stream *s, unsigned width) {
    return read_chunked(s, width);
}

// Skips that many bytes, from the next word up to a whole word.
static const char *skip_bytes(bc_stream *s, uint64_t size) {
    uint64_t start = number_align_up(s->bit, WORD_BITS) / 8;
    if (size > s->bytes.size || start + number_align_up(size, WORD_BITS / 8) > s->bytes.size)
        bc_fail(s, "it ends too soon");
    s->bit = number_align_up(8 * (start + size), WORD_BITS);
    return s->bytes.data + start;
}

// Abbreviations

static part read_part(bc_stream *s) {
    if (read_fixed(s, 1))
        return (part){LITERAL, read_chunked(s, 8)};
    uint8_t kind = (uint8_t)read_fixed(s, 3);
    uint64_t width = kind == FIXED || kind == CHUNKED ? read_chunked(s, 5) : 1;
    if (kind == LITERAL || kind > BLOB || width > WORD_BITS || (kind == CHUNKED && width == 1))
        bc_fail(s, "an abbreviation has an unknown encoding");
    return (part){width ? kind : LITERAL, width};
}

// An array is followed by the encoding of its items, and that or a blob comes last.
static const bc_abbreviation *read_abbreviation(bc_stream *s) {
    uint64_t count = read_chunked(s, 5);
    if (!count || count > MOST_PARTS)
        bc_fail(s, "an abbreviation has too many parts");
    bc_abbreviation *abbreviation = arena_alloc(s->arena, sizeof *abbreviation + count * sizeof(part));
    abbreviation->count = (uint32_t)count;
    for (uint32_t i = 0; i < count; i++) {
        uint8_t kind = (abbreviation->parts[i] = read_part(s)).kind;
        bool is_item = i && abbreviation->parts[i - 1].kind == ARRAY, is_list = kind == ARRAY || kind == BLOB;
        if ((is_list && (!i || is_item || i + 1 + (kind == ARRAY) != count)) || (is_item && kind == LITERAL))
            bc_fail(s, "an abbreviation has a list in the wrong place");
    }
    return abbreviation;
}

// Records

static ALWAYS_INLINE uint64_t read_scalar(bc_stream *s, const part *p) {
    static const char characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
    if (p->kind == CHUNKED)
        return read_chunked(s, (unsigned)p->value);
    if (p->kind == FIXED)
        return read_fixed(s, (unsigned)p->value);
    return p->kind == LITERAL ? p->value : (uint64_t)characters[read_fixed(s, PLAIN_CHUNK)];
}

static ALWAYS_INLINE void read_list(bc_stream *s, const part *item) {
    uint64_t count = read_chunked(s, PLAIN_CHUNK);
    if (count > bits_left(s) || count > INT32_MAX)
        bc_fail(s, "it ends too soon");
    vector_reserve(s->arena, &s->fields, s->fields.count + count);
    while (count--)
        s->fields.items[s->fields.count++] = read_scalar(s, item);
}

static void read_abbreviated(bc_stream *s, const bc_abbreviation *abbreviation) {
    const part *p = abbreviation->parts, *end = p + abbreviation->count;
    s->code = (uint32_t)read_scalar(s, p++);
    vector_reserve(s->arena, &s->fields, abbreviation->count);
    for (; p != end && p->kind != ARRAY && p->kind != BLOB; p++)
        s->fields.items[s->fields.count++] = read_scalar(s, p);
    if (p != end && p->kind == ARRAY) {
        read_list(s, p + 1);
    } else if (p != end) {
        uint64_t size = read_chunked(s, PLAIN_CHUNK);
        s->blob = (slice){skip_bytes(s, size), size};
    }
}

static void read_record(bc_stream *s, const bc_block *block, uint64_t number) {
    s->fields.count = s->next_field = 0;
    s->blob = (slice){0};
    if (number == PLAIN_RECORD) {
        s->code = (uint32_t)read_chunked(s, PLAIN_CHUNK);
        read_list(s, &(part){CHUNKED, PLAIN_CHUNK});
    } else if (number - FIRST_ABBREVIATION < block->abbreviations.count) {
        read_abbreviated(s, block->abbreviations.items[number - FIRST_ABBREVIATION]);
    } else {
        bc_fail(s, "a record has an abbreviation that is not defined");
    }
}

slice bc_take_text(bc_stream *s, uint64_t count) {
    if (count > bc_fields_left(s))
        bc_fail(s, "a record is too short");
    char *text = arena_alloc(s->arena, count + 1);
    for (size_t i = 0; i < count; i++)
        text[i] = (char)bc_take(s);
    text[count] = '\0';
    return (slice){text, count};
}

// Blocks

// `defined` gets the abbreviations that are met on the way.
static bc_entry next_entry(bc_stream *s, const bc_block *block, bc_abbreviations *defined) {
    for (;;) {
        uint64_t number = read_fixed(s, block->width);
        if (number > DEFINE_ABBREVIATION) {
            read_record(s, block, number);
            return BC_RECORD;
        }
        if (number == ENTER_BLOCK) {
            s->code = (uint32_t)read_chunked(s, 8);
            return BC_BLOCK;
        }
        if (number == END_BLOCK) {
            skip_bytes(s, 0);
            return BC_END;
        }
        const bc_abbreviation *abbreviation = read_abbreviation(s);
        vector_push(s->arena, defined, abbreviation);
    }
}

bc_entry bc_next(bc_stream *s, bc_block *block) {
    return next_entry(s, block, &block->abbreviations);
}

// Gives the block's size in bytes.
static uint64_t read_block_header(bc_stream *s, unsigned *width) {
    uint64_t given = read_chunked(s, 4);
    if (given < 2 || given > WORD_BITS)
        bc_fail(s, "a block has an impossible width");
    *width = (unsigned)given;
    return (uint64_t)bytes_load_32(skip_bytes(s, WORD_BITS / 8)) * (WORD_BITS / 8);
}

bc_block bc_enter(bc_stream *s, uint32_t kind) {
    bc_block block = {.abbreviations = s->info->of[kind]};
    block.abbreviations.capacity = block.abbreviations.count; // so that adding one copies the shared ones
    read_block_header(s, &block.width);
    return block;
}

void bc_skip(bc_stream *s) {
    unsigned width;
    skip_bytes(s, read_block_header(s, &width));
}

bool bc_next_record(bc_stream *s, bc_block *block) {
    bc_entry entry;
    while ((entry = bc_next(s, block)) == BC_BLOCK)
        bc_skip(s);
    return entry == BC_RECORD;
}

void bc_read_block_info(bc_stream *s, bc_block_info *info) {
    bc_block block = {0};
    bc_abbreviations unknown = {0}, *defined = &unknown;
    read_block_header(s, &block.width);
    for (bc_entry entry; (entry = next_entry(s, &block, defined)) != BC_END;) {
        if (entry == BC_BLOCK)
            bc_skip(s);
        else if (s->code == BLOCK_INFO_SET_KIND)
            defined = bc_field(s, 0) < BC_KNOWN_BLOCKS ? &info->of[bc_field(s, 0)] : &unknown;
    }
}
