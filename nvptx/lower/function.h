// The second phase for NVPTX: one function's passes, and what they share.
#ifndef NVPTX_LOWER_FUNCTION_H
#define NVPTX_LOWER_FUNCTION_H

#include "lower/operand.h"
#include "nvptx/module/module.h"
#include "nvptx/opcodes.h"

enum { NVPTX_CLASS_COUNT = NVPTX_ClassB128 + 1 };

// An argument or a result, as a DECLARE_PARAM has made it.
typedef struct nvptx_declared {
    nvptx_slot slot;
    uint32_t position, place;
    uint32_t depth;                // of its scope
    struct nvptx_declared *hidden; // what has the same name in a scope further out
    struct nvptx_declared *older;  // what was declared before it
    bool is_after_call;
    const mir_operand *late_store; // one that no call has followed yet
} nvptx_declared;

typedef struct nvptx_prototype {
    slice label;
    VECTOR(nvptx_slot) slots; // by place; the result's size is 0 if there is none
} nvptx_prototype;

// The calls whose scopes are open.
typedef struct nvptx_call_scope {
    const mir_instr *begin; // the outermost Callseq_Start, or NULL
    uint32_t depth;
    id_table declared; // by place
    nvptx_declared *newest;
    nvptx_prototype prototype;
} nvptx_call_scope;

// What the last .loc said.
typedef struct nvptx_lines {
    bool is_on, says_inlining;
    const mir_instr **restated; // by block: an instruction whose line is written even if it is the current one
    const mir_instr *body_start;
    const ir_node *previous; // the last location that had a line
    const mir_block *previous_block;
    bool is_at_line_zero, is_at_label;
} nvptx_lines;

// What lowering a function's instructions in order keeps track of.
typedef struct nvptx_function {
    lower_function *base;
    nvptx_call_scope call;
    const mir_instr *table;       // the BRX_START whose list is open, or NULL
    const mir_instr *block_group; // the first with a .cta_group
    bool has_short_pointers;      // a prototype has found that it has
    nvptx_lines lines;
} nvptx_function;

// As nvptx_refuse, at a position in a function.
#define nvptx_refuse_at(f, position, ...)                                                                              \
    ((f)->job->gate.is_checked ? mir_error((f)->mir, position, __VA_ARGS__) : (void)0)

// For something that is missing, which in a damaged function has been reported already.
#define nvptx_refuse_unless_damaged(n, position, ...)                                                                  \
    ((n)->base->mir->is_damaged ? (void)0 : nvptx_refuse_at((n)->base, position, __VA_ARGS__))

static inline nvptx_summary *nvptx_summary_of(const lower_function *f) {
    if (!f->fragment->target_summary)
        f->fragment->target_summary = arena_new(f->summary_arena, nvptx_summary);
    return f->fragment->target_summary;
}

// ../passes/prepare.c

void nvptx_prepare(lower_function *f);

// ../passes/images.c

// Turns each handle that is an index, or that can be traced, into its symbol.
void nvptx_resolve_image_handles(lower_function *f);

// ../passes/frame.c

// Gives the function its depot, and makes stack objects offsets into it.
void nvptx_lower_frame(lower_function *f);

// body.c

void nvptx_lower(lower_function *f);

// instructions.c

void nvptx_write_instructions(nvptx_function *n, const mir_block *block);

// symbols.c

const mc_symbol *nvptx_find_external(lower_function *f, const mir_operand *operand);

const mc_symbol *nvptx_new_symbol(const lower_function *f, slice name);

// One of the names that a function makes for itself, such as "param0".
mc_operand nvptx_numbered_name(const lower_function *f, slice stem, uint64_t number);

// The parameter of `function` that an external symbol names; `parameter_count` for its variadic part; or -1.
int64_t nvptx_parameter_named(const ir_global *function, slice name);

// True for a name that is `stem` and a number.
bool nvptx_is_numbered(slice name, slice stem, uint32_t *number);

// calls.c

// True for "retval0", "param0" and the like.
bool nvptx_is_call_name(slice name, uint32_t *place);

// NULL if no open scope has declared it.
nvptx_declared *nvptx_find_declared(const nvptx_function *n, uint32_t place);

// NULL if the call names no global. An alias is followed.
const ir_global *nvptx_callee_of(const lower_function *f, const mir_instr *call);

void nvptx_begin_call(nvptx_function *n, const mir_instr *instr);
void nvptx_declare_parameter(nvptx_function *n, mir_instr *instr);
void nvptx_check_call(nvptx_function *n, const mir_instr *call);
void nvptx_end_call(nvptx_function *n, const mir_instr *instr);

// prototype.c

// Makes it the open call's prototype, and gives its text. False after an error.
bool nvptx_lower_prototype(nvptx_function *n, const mir_instr *instr, mc_operand *lowered);

// flow.c

// Follows call scopes and branch tables through an instruction that has a role, before it is lowered.
// False after an error.
bool nvptx_follow_scopes(nvptx_function *n, mir_instr *instr, unsigned role);

// After the last instruction: every scope is closed, and control can't run off the end.
void nvptx_check_end(const nvptx_function *n);

// rules.c

// For an instruction with the role of a load or a store.
void nvptx_check_address_width(const lower_function *f, const mir_instr *instr, unsigned role);

// For an operand that is a global or an external symbol: its space, and for a parameter its extent.
void nvptx_check_symbol(nvptx_function *n, const mir_instr *instr, const mir_operand *symbol);

void nvptx_check_block_group(nvptx_function *n, const mir_instr *instr);

// lines.c

void nvptx_begin_lines(nvptx_function *n);
void nvptx_write_line(nvptx_function *n, const mir_block *block, const mir_instr *instr);

#endif
