// From our MIR to a module's words. docs/spirv.md defines the format.
#ifndef SPIRV_SERIALIZE_SERIALIZE_H
#define SPIRV_SERIALIZE_SERIALIZE_H

#include "spirv/operands.h"

// module.c

extern const char spirv_section_keys[SPIRV_SECTION_DECLARATIONS][16];

// Whether the text's first document has the key "spirv".
bool spirv_is_own_mir(slice text);

// Reads the module's `text`. After an error in an instruction it goes on with the next line, and fails at the end.
void spirv_read_mir(spirv_module *module);

// instructions.c

// A mention of an id that has to be looked at again once all are defined: one by name, or as a block.
typedef struct spirv_mention {
    slice token;
    uint32_t id;
} spirv_mention;

typedef struct spirv_reader {
    spirv_module *module;
    const char *p; // in a line, which ends in a newline
    map named_ids;
    uint32_t last_id; // the last that was given to a name; 0 before the first
    VECTOR(spirv_mention) mentions;
} spirv_reader;

// Reads the instruction or the label at `p`, and leaves `p` on the same line.
void spirv_read_instruction(spirv_reader *reader, spirv_section section);

void spirv_check_mentions(const spirv_reader *reader);

// types.c

typedef struct spirv_float_format {
    unsigned exponent_bits, fraction_bits;
    int bias;
    int sure_digits; // every decimal number this short survives the trip through the format
} spirv_float_format;

spirv_float_format spirv_float_format_of(unsigned width);

// The nearest float to a decimal number. False if the text is not one, or is too large.
bool spirv_parse_float(slice text, unsigned width, uint64_t *bits);

// An unsigned number, in decimal or after "0x".
bool spirv_parse_unsigned(slice text, uint64_t *value);

// The words of a number of that type, as spirv_extend gives them. Errors go to diag_fail.
uint64_t spirv_read_number(slice token, spirv_number_type type, diag *d);

#endif
