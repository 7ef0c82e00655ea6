// What the files that read and write instructions share. Each irregular notation has its reader beside its writer.
#ifndef AMDGPU_MC_SYNTAX_TEXT_H
#define AMDGPU_MC_SYNTAX_TEXT_H

#include "amdgpu/mc/internal.h"
#include "amdgpu/mc/syntax.h"
#include "mc/asm/parser.h"

// Mistakes that don't depend on the form go straight to mc_fail.
typedef struct amdgpu_reader {
    const amdgpu_subtarget *subtarget;
    mc_parser *parser;
    mc_inst *inst;
    bool is_checked;
} amdgpu_reader;

typedef struct amdgpu_writer {
    const amdgpu_subtarget *subtarget;
    const mc_inst *inst;
    buffer *out;
} amdgpu_writer;

// The name at the cursor, which stays where it is.
static inline slice amdgpu_peek_name(mc_parser *parser) {
    mc_skip_blanks(parser);
    const char *start = parser->p;
    bool is_name = ascii_is(*start, MC_NAME_CHARACTERS & ~ASCII_DIGIT);
    return slice_between(start, is_name ? mc_skip_name(start) : start);
}

// Whether a parenthesis follows the name.
static inline bool amdgpu_is_called(slice name) {
    return name.size && *ascii_skip(slice_end(name), ASCII_BLANK) == '(';
}

// The place after `prefix`, if the text at `p` starts with that; or else NULL.
static ALWAYS_INLINE const char *amdgpu_past_prefix(const char *p, const char *prefix) {
    for (; *prefix; prefix++, p++)
        if (*p != *prefix)
            return NULL;
    return p;
}

// The same for a whole name.
static ALWAYS_INLINE const char *amdgpu_past_name(const char *p, const char *name) {
    p = amdgpu_past_prefix(p, name);
    return p && !mc_continues_name(*p) ? p : NULL;
}

// Steps over `name` if it comes next.
static inline bool amdgpu_accept_name(mc_parser *parser, const char *name) {
    mc_skip_blanks(parser);
    const char *end = amdgpu_past_name(parser->p, name);
    if (end)
        parser->p = end;
    return end;
}

// The text from `start` to the cursor.
static inline slice amdgpu_since(const mc_parser *parser, const char *start) {
    return slice_trim(slice_between(start, parser->p));
}

enum { AMDGPU_LAST_ATTRIBUTE = 32, AMDGPU_CHANNELS = 4, AMDGPU_LAST_QUAD_PERM = 0xff, AMDGPU_LAST_INDEX_MODE = 0xf };

// registers.c

// False, with the cursor unmoved, if no register comes next.
bool amdgpu_read_register(const amdgpu_reader *r, amdgpu_register *reg);
bool amdgpu_is_at_register(const amdgpu_reader *r);

// value.c

// Anything but `off` or a bare register: a constant, or a value with neg, abs, sext or lit around it.
mc_operand amdgpu_read_value(const amdgpu_reader *r);

// `expression`, unless it is empty, stands for the literal.
void amdgpu_write_value(const amdgpu_writer *w, const amdgpu_operand *operand, mc_operand value, slice expression);

// notations/notation.c

// Steps over `name` and `opener` if both come next.
bool amdgpu_accept_opening(mc_parser *parser, const char *name, char opener);

// The value of a name in the set. False, with the cursor unmoved, for any other name.
bool amdgpu_accept_word(const amdgpu_reader *r, amdgpu_word_set set, int64_t *value);
int64_t amdgpu_read_word(const amdgpu_reader *r, amdgpu_word_set set, const char *what);
int64_t amdgpu_read_word_or_number(const amdgpu_reader *r, amdgpu_word_set set, const char *what, int64_t most);

// Whether a modifier is written with that name; some have several.
bool amdgpu_is_named(const amdgpu_modifier *modifier, slice name);

// The cursor is just after the name.
int64_t amdgpu_read_modifier(const amdgpu_reader *r, const amdgpu_modifier *modifier, slice name);
void amdgpu_write_modifier(const amdgpu_writer *w, const amdgpu_modifier *modifier);

int64_t amdgpu_read_number(const amdgpu_reader *r, amdgpu_notation notation);
void amdgpu_write_number(const amdgpu_writer *w, amdgpu_notation notation, int64_t value);

// Writes "0x1f" or "-0x1f".
void amdgpu_write_hex(buffer *out, int64_t value);

// notations/control.c

int64_t amdgpu_read_hwreg(const amdgpu_reader *r);
void amdgpu_write_hwreg(const amdgpu_writer *w, int64_t value);
int64_t amdgpu_read_message(const amdgpu_reader *r);
void amdgpu_write_message(const amdgpu_writer *w, int64_t value);
int64_t amdgpu_read_counters(const amdgpu_reader *r, amdgpu_notation notation);
void amdgpu_write_counters(const amdgpu_writer *w, amdgpu_notation notation, int64_t value);
int64_t amdgpu_read_delay(const amdgpu_reader *r);
void amdgpu_write_delay(const amdgpu_writer *w, int64_t value);
int64_t amdgpu_read_index_mode(const amdgpu_reader *r);
void amdgpu_write_index_mode(const amdgpu_writer *w, int64_t value);

// notations/lanes.c

bool amdgpu_is_dpp_control(slice name);
int64_t amdgpu_read_dpp_control(const amdgpu_reader *r, slice name);
void amdgpu_write_dpp_control(const amdgpu_writer *w, int64_t value);
int64_t amdgpu_read_lanes(const amdgpu_reader *r, unsigned count, unsigned bits);
void amdgpu_write_lanes(buffer *out, int64_t value, unsigned count, unsigned bits);
int64_t amdgpu_read_swizzle(const amdgpu_reader *r);
void amdgpu_write_swizzle(const amdgpu_writer *w, int64_t value);

// notations/memory.c

int64_t amdgpu_read_format(const amdgpu_reader *r);
void amdgpu_write_format(const amdgpu_writer *w, int64_t value);

// The older way to give a format, before the scalar offset. False if it isn't there.
bool amdgpu_accept_early_format(const amdgpu_reader *r, int64_t *value);

int64_t amdgpu_read_hint(const amdgpu_reader *r);

// Empty for a hint that has no name.
slice amdgpu_hint_name(const amdgpu_subtarget *subtarget, const mc_inst *inst, int64_t value);

int64_t amdgpu_read_dimension(const amdgpu_reader *r);
int64_t amdgpu_read_channel(const amdgpu_reader *r);
void amdgpu_write_channel(buffer *out, int64_t value);

// describe.c

enum { AMDGPU_DESCRIPTION_SIZE = 160 };

void amdgpu_operand_description(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand,
                                char text[AMDGPU_DESCRIPTION_SIZE]);

// What a variant adds to its mnemonic.
const char *amdgpu_suffix(amdgpu_variant variant);

#endif
