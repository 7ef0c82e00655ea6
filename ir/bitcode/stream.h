// The container of bitcode: nested blocks of records, which are lists of numbers packed by abbreviations. "LLVM Bitcode
// File Format" describes it.
#ifndef IR_BITCODE_STREAM_H
#define IR_BITCODE_STREAM_H

#include "support/diag.h"
#include "support/memory/vector.h"

enum { BC_KNOWN_BLOCKS = 32 };

typedef VECTOR(const struct bc_abbreviation *) bc_abbreviations;

// The abbreviations that every block of a kind starts with.
typedef struct bc_block_info {
    bc_abbreviations of[BC_KNOWN_BLOCKS];
} bc_block_info;

typedef struct bc_stream {
    slice bytes;
    uint64_t bit;
    const char *name; // of the file
    arena *arena;
    diag *diag;
    const bc_block_info *info;

    // The last record.
    uint32_t code;
    VECTOR(uint64_t) fields;
    uint32_t next_field; // for bc_take
    slice blob;
} bc_stream;

// A block that is being read.
typedef struct bc_block {
    unsigned width; // of an abbreviation's number
    bc_abbreviations abbreviations;
} bc_block;

typedef enum bc_entry { BC_END, BC_BLOCK, BC_RECORD } bc_entry;

// The block around all others.
#define BC_TOP_LEVEL ((bc_block){.width = 2})

// After BC_BLOCK, `code` is its kind, and the caller either enters or skips it.
bc_entry bc_next(bc_stream *s, bc_block *block);
bc_block bc_enter(bc_stream *s, uint32_t kind);
void bc_skip(bc_stream *s);

// Skips inner blocks. False at the end.
bool bc_next_record(bc_stream *s, bc_block *block);

// In place of bc_enter, for the block that holds other blocks' abbreviations.
void bc_read_block_info(bc_stream *s, bc_block_info *info);

// A number in chunks of that many bits, the last of which has its top bit clear.
uint64_t bc_read_chunked(bc_stream *s, unsigned width);

// `what` follows "the bitcode is damaged: ".
COLD _Noreturn void bc_fail(const bc_stream *s, const char *what);

static inline uint32_t bc_fields_left(const bc_stream *s) {
    return s->fields.count - s->next_field;
}

// The record's next field.
static inline uint64_t bc_take(bc_stream *s) {
    if (UNLIKELY(s->next_field == s->fields.count))
        bc_fail(s, "a record is too short");
    return s->fields.items[s->next_field++];
}

// The same for a field that later versions have added; 0 if it isn't there.
static inline uint64_t bc_take_optional(bc_stream *s) {
    return bc_fields_left(s) ? bc_take(s) : 0;
}

static inline uint64_t bc_field(const bc_stream *s, uint32_t index) {
    return index < s->fields.count ? s->fields.items[index] : 0;
}

// The next `count` fields as bytes.
slice bc_take_text(bc_stream *s, uint64_t count);

// The sign is in the lowest bit.
static inline uint64_t bc_signed(uint64_t field) {
    return !(field & 1) ? field >> 1 : field == 1 ? (uint64_t)1 << 63 : -(field >> 1);
}

#endif
