// The assembler: text to the sections, symbols and fixups of an object. It takes the GNU syntax as llvm-mc does, with
// ';' and "//" for comments. A target adds instructions and directives of its own.
#ifndef MC_ASM_ASSEMBLER_H
#define MC_ASM_ASSEMBLER_H

#include "mc/asm/parser.h"
#include "support/driver.h"

// A build for fuzzing lowers this, since every line that a loop makes has to be assembled.
#ifndef MC_MOST_EXPANDED_BYTES
#define MC_MOST_EXPANDED_BYTES MC_MOST_BYTES
#endif

enum {
    MC_MOST_NESTING = 256,                      // of macros, loops and files; and of parentheses
    MC_MOST_DEPTH = 1000,                       // of operators over symbols whose values aren't known yet
    MC_MOST_PARAMETERS = 256,                   // of a macro
    MC_MOST_EXPANSION = MC_MOST_EXPANDED_BYTES, // from macros, loops and files, with the expressions that wait
    MC_MOST_STEPS = MC_MOST_EXPANSION / 4,      // of evaluation, before the end
    MC_MOST_REMARKS = 10000,                    // warnings and lines from .print
    MC_MOST_SYMBOLS = 1 << 21,
    MC_MOST_FIXUPS = 1 << 22,
    MC_MOST_CALLERS = 1 << 20, // that are kept for later messages
    MC_MOST_PASSES = 16,
};

typedef struct mc_asm_target {
    // Each reads what follows the name. `directive` is false for a name that isn't the target's.
    void (*instruction)(mc_parser *parser, slice mnemonic);
    bool (*directive)(mc_parser *parser, slice name);

    unsigned (*find_variant)(slice text); // from its first '@'; MC_VARIANT_NONE if there is none
    const mc_function *(*find_function)(mc_parser *parser, slice name);
} mc_asm_target;

// A value that decides how many bytes a directive gives, and that depends on later lines.
typedef struct mc_guess {
    int64_t value;
    const mc_expr *expr;
    slice where;
    uint32_t caller;
} mc_guess;

// Labels are placed as they are read. Source that looks ahead for a size, which is rare, is assembled again with each
// such value as the last pass found it, until none changes. A zeroed layout is ready for the first pass.
typedef struct mc_layout {
    VECTOR(mc_guess) guesses;
    uint32_t used, pass;
    map files; // that were included
    struct mc_frame *frames;
} mc_layout;

typedef struct mc_assembler mc_assembler;

// It lives in the object's arena, and starts in .text. Without a layout, nothing may look ahead for a size.
mc_assembler *mc_new_assembler(driver_job *job, mc_object *object, const mc_asm_target *target, void *target_state,
                               mc_layout *layout);

mc_parser *mc_parser_of(mc_assembler *assembler);

// Defines the job's symbols and assembles its input. After an error it goes on with the next line.
void mc_assemble_input(mc_assembler *assembler);

// Assembles text that is in no source, at the end of `section`. Errors are reported at `where`.
void mc_assemble_piece(mc_assembler *assembler, mc_section *section, slice text, slice where);

// After mc_assemble_input: whether it must all be done again, with a new object and assembler and the same layout.
bool mc_needs_another_pass(mc_assembler *assembler);

// As ".set name, value" does. Gives the symbol that now has the name.
mc_symbol *mc_assign(mc_parser *parser, slice where, mc_symbol *symbol, mc_number value);

#endif
