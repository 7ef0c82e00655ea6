// The assembler's state, and what its files share.
#ifndef MC_ASM_STATE_H
#define MC_ASM_STATE_H

#include "mc/asm/assembler.h"
#include "support/text/scan.h"

// Whole lines. If `is_mapped`, its line N was made from line N of `origin`; otherwise `origin` is its only place.
typedef struct mc_body {
    slice text, origin;
    bool is_mapped;
} mc_body;

typedef struct mc_parameter {
    slice name, fallback;
    bool is_required, takes_rest;
} mc_parameter;

typedef struct mc_macro {
    slice name;
    mc_body body;
    const mc_parameter *parameters;
    uint32_t parameter_count;
    uint64_t uses;
} mc_macro;

// A part of mc_frame.argument_text.
typedef struct mc_argument {
    size_t start, size;
    bool is_given;
} mc_argument;

typedef enum mc_frame_kind {
    MC_FRAME_FILE,
    MC_FRAME_PIECE,
    MC_FRAME_MACRO,
    MC_FRAME_REPEAT,
    MC_FRAME_EACH
} mc_frame_kind;

// Text that is being read. There is one for each depth, which is used again with its buffers.
typedef struct mc_frame {
    struct mc_frame *parent, *child;
    uint32_t depth;
    buffer *expansion, *argument_text;
    VECTOR(mc_argument) arguments;

    mc_frame_kind kind;
    slice text;        // ends in a newline, unless it is empty
    mc_macro macro;    // a loop's has one parameter at most
    mc_parameter each; // which is this
    uint64_t turn, turns;
    slice called_at;     // in the parent's text
    const char *resume;  // there too
    uint32_t conditions; // how many were open at its start
    uint32_t caller;     // that stands for this turn in the object; 0 until one is needed
    // The last line that mc_place was asked for, in `text` and in the body's origin.
    slice known_line, known_origin;
} mc_frame;

typedef struct mc_condition {
    slice where;
    bool has_matched, has_else;
} mc_condition;

typedef struct mc_directive {
    char name[16];
    void (*run)(mc_assembler *as, int detail);
    int detail;
} mc_directive;

// Each ends with one that has no name.
extern const mc_directive mc_condition_directives[], mc_data_directives[], mc_file_directives[], mc_line_directives[],
    mc_macro_directives[], mc_section_directives[], mc_symbol_directives[];

enum { MC_DIRECTIVE_SLOTS = 512 };

struct mc_assembler {
    mc_parser parser; // first, so that mc_assembler_of is a cast
    const mc_asm_target *target;
    driver_job *job;
    arena *arena;
    diag *diag;
    mc_layout *layout;
    bool may_look_ahead;

    mc_frame *frame;
    mc_frame *entering;    // once this statement is over
    slice directive;       // the name that the statement starts with
    const char *block_end; // if it has a block of lines: where to go on after an error
    uint32_t nesting;      // in an expression
    bool has_stopped;

    map macros, numbered_labels, section_keys;
    VECTOR(mc_condition) conditions;
    VECTOR(mc_section *) saved_sections; // two for each .pushsection: the current and the previous
    // Of the calls that are being read, in step with each other. The expression is NULL where the value is known.
    VECTOR(int64_t) argument_values;
    VECTOR(const mc_expr *) argument_exprs;
    mc_section *previous_section;
    uint64_t expanded_bytes, macro_uses, fixup_count;
    uint32_t remarks;
    bool is_alternate; // .altmacro
    bool has_warned_of_frames;

    bool gives_own_lines;    // each instruction gets a row for its place in the assembly
    mc_section *row_section; // where the last .loc has put its row, until an instruction follows
    uint8_t statement_flag;  // as the last .loc with is_stmt has set it

    const mc_directive *directives[MC_DIRECTIVE_SLOTS];
};

static inline mc_assembler *mc_assembler_of(mc_parser *parser) {
    return (mc_assembler *)parser;
}

static inline slice mc_since(const mc_assembler *as, const char *start) {
    return slice_between(start, as->parser.p);
}

#define MC_IS_WITHIN(c, first, last) ((((c) - (first)) & UINT8_MAX) <= (last) - (first))

// Passes over the characters of a name, but for the rare '$' and '?'.
SCAN_DEFINE(mc_scan_name,
            (MC_IS_WITHIN(c | ('a' - 'A'), 'a', 'z') | MC_IS_WITHIN(c, '0', '9') | (c == '_') | (c == '.')) == 0)

// The same as mc_skip_name, and faster for a name that may be long.
static inline const char *mc_end_of_name(const mc_assembler *as, const char *p) {
    p = mc_scan_name(p, slice_end(as->frame->text));
    return UNLIKELY(*p == '$' || *p == '?') ? mc_skip_name(p) : p;
}

// report.c

// Whether to give a warning or a line from .print: only in the first pass, and not without end.
bool mc_may_speak(mc_assembler *as);

// read/scan.c

// The newline that ends the line at `p`.
static inline const char *mc_end_of_line(const mc_assembler *as, const char *p) {
    return scan_newline(p, slice_end(as->frame->text));
}

// The newline that ends the statement at `p`, which a block comment may put lines ahead.
const char *mc_end_of_statement(const mc_assembler *as, const char *p);

// After a string that starts at `p`; NULL if it doesn't end on its line.
const char *mc_end_of_string(const char *p);

// After a constant such as 'a' or '\n' that starts at `p`; NULL if there is none.
const char *mc_end_of_character(const char *p);

// After the string or the character constant at `p`, or else after one byte. NULL for a string that doesn't end.
const char *mc_step_over(const char *p);

// What is left of the statement, without a comment or blanks at its ends. The cursor moves past it.
slice mc_take_rest(mc_assembler *as);

// Moves to the first word of the next line that has one; false, at the last newline, if the frame has no more.
bool mc_next_word(mc_assembler *as, slice *word);

// read/numbers.c

// Whether a number with a point or an exponent starts at `p`.
bool mc_starts_float(const char *p);

// A number with no sign, which may also be "inf" or "nan", as the bits of a float of 4 or 8 bytes.
uint64_t mc_parse_float(mc_assembler *as, unsigned size);

// An integer in any base, as its low and high halves. Without `high` it must fit in 64 bits.
uint64_t mc_parse_integer(mc_assembler *as, uint64_t *high);

// read/expression.c

const mc_expr *mc_expr_of(mc_assembler *as, mc_number number);

// frames.c

// Readies the frame below this one, which mc_enter makes current once the statement is over.
mc_frame *mc_prepare_frame(mc_assembler *as, mc_frame_kind kind, slice called_at);
void mc_enter(mc_assembler *as, mc_frame *frame);

// At the end of the current frame's text: starts a loop's next turn, or goes back to the parent. False at the top.
bool mc_leave_frame(mc_assembler *as);

// Refuses a file with a bare carriage return, after which a comment would hide what looks like the next line.
void mc_check_line_ends(mc_assembler *as, slice text);

// Counts bytes against MC_MOST_EXPANSION.
void mc_charge(mc_assembler *as, slice where, uint64_t size);

// macros/

void mc_call_macro(mc_assembler *as, mc_macro *macro, slice name);

// Appends the argument at the cursor to the frame's text for them.
mc_argument mc_parse_argument(mc_assembler *as, mc_frame *frame, bool takes_rest);

// Gives each of the macro's parameters its argument.
void mc_parse_arguments(mc_assembler *as, mc_frame *frame);

// Sets the frame's text to its body, with the arguments of its turn.
void mc_expand(mc_assembler *as, mc_frame *frame);

// directives/symbols.c

// A label with no name at the end of the current section.
mc_symbol *mc_label_here(mc_assembler *as, slice where);

// "12:", and "12b" or "12f".
void mc_define_numbered_label(mc_assembler *as, slice digits);
mc_symbol *mc_find_numbered_label(mc_assembler *as, slice digits, bool is_forward);

// The cursor is after "name =".
void mc_parse_assignment(mc_assembler *as, slice name, bool may_redefine);

// directives/data.c

// Pads the current section up to an offset in it, or a label.
void mc_move_to(mc_assembler *as, slice where, mc_number target, uint8_t fill);

// Gives 2 to the power of what it reads.
uint32_t mc_parse_alignment_exponent(mc_assembler *as);

// directives/files.c

// The file that a string in the statement names.
const diag_source *mc_parse_file_name(mc_assembler *as, bool is_text);

// directives/lines.c

// Before an instruction, if the assembler gives its own lines or a row waits for one.
void mc_start_row(mc_assembler *as, slice mnemonic);

// layout.c

// The value if it is known now, or else what the last pass found; `first_guess` in the first.
int64_t mc_look_ahead(mc_assembler *as, slice where, mc_number number, int64_t first_guess);

#endif
