// The instruction sets as tables, which mclower-tblgen generates from td/. They link by index. The
// enumerations come from td/ too, where their members are explained.
//
// An *opcode* is one mnemonic in one encoding on one generation. Its *form* lists operands, which are written by
// position, and modifiers, which are written by name. Each of those lives in a *field*, which the *encoding* places.
#ifndef AMDGPU_MC_TABLES_H
#define AMDGPU_MC_TABLES_H

#include "amdgpu/mc/gpu.h"

typedef struct amdgpu_operand {
    uint8_t kind, field;
    uint8_t type;  // an amdgpu_type, or for a number its amdgpu_notation
    uint8_t width; // in dwords, or an amdgpu_width
    uint32_t accepts;
    uint8_t place; // of its field, in amdgpu_places
    uint8_t index; // in its instruction; those of VOPD's second half start at AMDGPU_MOST_OPERANDS / 2
} amdgpu_operand;

typedef struct amdgpu_modifier {
    char name[22];
    uint8_t name_size;
    uint8_t field, notation, flags;
    uint8_t count; // of a list's bits
    uint8_t words; // the amdgpu_word_set that names its values
    int32_t least, most, initial;
} amdgpu_modifier;

// Some bits of a field's value: rotated left, they are those of `mask` in one word.
typedef struct amdgpu_piece {
    uint32_t mask;
    uint32_t inverted; // the mask again if they are stored as their opposites, or else 0
    uint8_t word, rotation;
} amdgpu_piece;

// The generator holds the description to these.
enum { AMDGPU_MOST_PIECES = 3, AMDGPU_MOST_FIXED_WORDS = 4, AMDGPU_MOST_OPERANDS = 8, AMDGPU_MOST_MODIFIERS = 16 };

// A field's value is its pieces and its implied bits: one that holds only VGPRs doesn't store bit 8.
typedef struct amdgpu_place {
    amdgpu_piece pieces[AMDGPU_MOST_PIECES + 1]; // one with no mask ends them
    uint32_t mask;                               // of the bits that are stored
    uint32_t implied;
    int64_t sign; // its bit, if it has one
} amdgpu_place;

typedef struct amdgpu_encoding {
    uint8_t generation, word_count;
    uint32_t mask, match;               // of the first word
    uint8_t places[AMDGPU_FIELD_COUNT]; // 0 for a field that it lacks
} amdgpu_encoding;

typedef struct amdgpu_form {
    uint32_t words[AMDGPU_MOST_FIXED_WORDS]; // with no opcode and no operands, and each modifier as it is if left out
    uint16_t first_operand, first_modifier;
    uint16_t required; // a bit for each modifier that can't be left out
    uint16_t encoding;
    uint8_t operand_count, modifier_count;
    uint8_t format, variant;
    uint8_t word_count, number_place; // as in the encoding, which most instructions then never look at
} amdgpu_form;

// What an opcode needs, and what it does beyond its operands; td/effects.td explains the effects.
typedef struct amdgpu_properties {
    uint64_t needs, lacks; // features
    uint64_t traits;
    uint8_t role, unit, queue, passes;
} amdgpu_properties;

typedef struct amdgpu_opcode {
    uint16_t name; // in amdgpu_names
    uint16_t number;
    uint16_t form;
    uint16_t properties;
} amdgpu_opcode;

// A mnemonic without a suffix, or an alias of one.
typedef struct amdgpu_name {
    uint32_t text : 24, size : 8;                 // in amdgpu_text
    uint16_t candidates[AMDGPU_GENERATION_COUNT]; // where its list starts in amdgpu_candidates
} amdgpu_name;

typedef struct amdgpu_word {
    uint32_t text : 24, size : 8;
    uint16_t value;
    uint16_t properties;
    uint8_t generations; // a bit for each
} amdgpu_word;

typedef struct amdgpu_word_range {
    uint16_t first, end;
} amdgpu_word_range;

typedef char amdgpu_feature_name[32]; // in --features; empty if it can't be set

// Entry 0 of the places, the names and the opcodes stands for none.
extern const char amdgpu_text[];
extern const amdgpu_place amdgpu_places[];
extern const amdgpu_encoding amdgpu_encodings[];
extern const amdgpu_operand amdgpu_operands[];
extern const amdgpu_modifier amdgpu_modifiers[];
extern const uint8_t amdgpu_modifier_lists[];
extern const amdgpu_form amdgpu_forms[];
extern const amdgpu_properties amdgpu_property_sets[];
extern const amdgpu_opcode amdgpu_opcodes[]; // in order of encoding and number
extern const amdgpu_name amdgpu_names[];
extern const uint16_t amdgpu_candidates[]; // lists of opcodes, each ending in 0, in the order to try them
extern const uint16_t amdgpu_name_slots[]; // a hash table with linear probing
extern const amdgpu_word amdgpu_words[];
extern const amdgpu_word_range amdgpu_word_ranges[AMDGPU_WORD_SET_COUNT];
extern const amdgpu_feature_name amdgpu_feature_names[AMDGPU_FEATURE_COUNT];
// Encodings, and so opcodes, are in the order of their generations. These have the first of each, and then the count.
extern const uint16_t amdgpu_first_encodings[AMDGPU_GENERATION_COUNT + 1];
extern const uint16_t amdgpu_first_opcodes[AMDGPU_GENERATION_COUNT + 1];
extern const uint32_t amdgpu_opcode_count, amdgpu_name_count, amdgpu_name_mask;

#endif
