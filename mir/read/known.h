// Allocated code has few different operands, and each, such as "killed renamable $vgpr1", is longer than what it says.
// So an operand that has been read in full is remembered by its text, and found again with one hash and one comparison.
// That saves 30% of the instructions executed for ROCm's ocml.
#ifndef MIR_READ_KNOWN_H
#define MIR_READ_KNOWN_H

#include "mir/read/reader.h"

enum { KNOWN_OPERAND_BITS = 11, KNOWN_VECTORS = 3, LONGEST_KNOWN = KNOWN_VECTORS * SCAN_WIDTH };

typedef struct read_known_operand {
    char text[LONGEST_KNOWN]; // padded with zeros
    mir_operand operand;
} read_known_operand;

// An operand's text as a key: up to the comma, newline, '=' or ':' after it, so a blank may be last.
typedef struct operand_text {
    scan_bytes vectors[KNOWN_VECTORS];
    size_t size; // 0 if it is too long
} operand_text;

static ALWAYS_INLINE operand_text text_at(const char *p) {
    operand_text text = {0};
#pragma GCC unroll 3
    for (size_t i = 0; i < KNOWN_VECTORS; i++) {
        scan_bytes c = scan_load(p + i * SCAN_WIDTH);
        scan_matches ends = (c == ',') | (c == '\n') | (c == '=') | (c == ':');
        text.vectors[i] = c;
        if (scan_any(ends)) {
            size_t size = scan_first(ends);
            text.vectors[i] &= scan_keep_first(size, 0);
            text.size = i * SCAN_WIDTH + size;
            break;
        }
    }
    return text;
}

static ALWAYS_INLINE read_known_operand *slot_for(const reader *r, const operand_text *text) {
    uint64_t halves[2];
    scan_bytes folded = text->vectors[0] + text->vectors[1] + text->vectors[1] + text->vectors[2];
    memcpy(halves, &folded, sizeof halves);
    return &r->memory->known_operands[hash_to_bits(hash_mix(hash_mix(0, halves[0]), halves[1]), KNOWN_OPERAND_BITS)];
}

static inline bool can_be_known(const reader *r, const char *p) {
    return r->allocated && r->memory->known_limit > p;
}

// Gives the end, or NULL if the operand is not known.
static ALWAYS_INLINE const char *read_known(const reader *r, const char *p, mir_operand *operand) {
    if (!can_be_known(r, p))
        return NULL;
    operand_text text = text_at(p);
    const read_known_operand *known = slot_for(r, &text);
    scan_matches same = text.vectors[0] == scan_load(known->text);
    for (size_t i = 1; i < KNOWN_VECTORS; i++)
        same &= text.vectors[i] == scan_load(known->text + i * SCAN_WIDTH);
    if (UNLIKELY(!text.size || !scan_all(same)))
        return NULL;
    *operand = known->operand;
    operand->position += read_position(r, p);
    return p + text.size;
}

// `end` is after any blanks. A block or a symbol belongs to one function, and so is not remembered.
static inline void read_learn_operand(const reader *r, const char *start, const char *end, const mir_operand *operand) {
    if (!can_be_known(r, start) || (operand->kind != MIR_OPERAND_PHYSICAL && operand->kind != MIR_OPERAND_INTEGER))
        return;
    operand_text text = text_at(start);
    if (start + text.size != end)
        return;
    read_known_operand *known = slot_for(r, &text);
    memcpy(known->text, text.vectors, LONGEST_KNOWN);
    known->operand = *operand;
    known->operand.position -= read_position(r, start);
}

#endif
