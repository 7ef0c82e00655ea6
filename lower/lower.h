// The three phases that take a module to its output:
//   1. begin:  the target looks over the indexed module;
//   2. lower:  each function on its own becomes a fragment, without any change to the module or the job;
//   3. finish: the target writes the module's header and declarations around the fragments.
#ifndef LOWER_LOWER_H
#define LOWER_LOWER_H

#include "emit/text.h"
#include "mir/function.h"
#include "mir/gate.h"

typedef struct lower_options {
    slice triple;     // empty to take the module's
    int processor;    // MIR_NOT_FOUND to take the module's
    unsigned version; // 0 to take the module's, or else the lowest that works
    bool is_checked;
    bool wants_origins;
    bool wants_mir; // print the module as MIR in place of its assembly
} lower_options;

// A place in a fragment's text where the finish has something to do.
typedef struct lower_mark {
    size_t offset; // from the fragment's start
    enum lower_mark_kind {
        LOWER_MARK_UNIQUE_ID, // insert a number that no other function has; `value` counts them within this one
        LOWER_MARK_ORIGIN,    // the text from here on comes from the position `value` of the input
        LOWER_MARK_LOCALS,    // insert the variables that only this function uses
    } kind;
    uint32_t value;
} lower_mark;

// One function's output, and the summary that the finish needs.
typedef struct lower_fragment {
    mir_global *function;
    size_t begin, end; // of its text, in the workspace's output
    VECTOR(lower_mark) marks;
    uint32_t unique_id_count;
    mir_uses uses;
    VECTOR(uint32_t) files; // the source files that its lines come from
    mir_gate gate;
    void *target_summary;
} lower_fragment;

// Output from this offset on comes from that place in the input.
typedef struct lower_origin {
    size_t offset;
    const char *where;
} lower_origin;

// At this offset of the frame, the fragments' text goes on from that one.
typedef struct lower_cut {
    size_t in_frame, in_text;
} lower_cut;

// Memory that is kept from one job to the next. Each part starts empty, with its heap set.
typedef struct lower_workspace {
    arena function_arena;
    buffer output; // the fragments one after another, until the frame is spliced in
    buffer frame, scratch;
} lower_workspace;

typedef struct lower_job {
    const struct lower_target *target;
    mir_module *module;
    lower_options options;
    lower_workspace *workspace;

    mir_gate gate;
    mc_symbol *symbols; // by the globals' indices; the target names them when it begins
    void *state;        // the target's
    lower_fragment *fragments;

    // The finish writes the frame: all of the output but the fragments' own text.
    buffer *frame;
    VECTOR(lower_cut) cuts;
    size_t placed_size;       // of the fragments that have their place in it
    uint32_t unique_id_count; // in those
    VECTOR(lower_origin) origins;
} lower_job;

// The work on one function.
typedef struct lower_function {
    const lower_job *job;
    mir_function *mir;
    uint32_t number; // its place in the module
    lower_fragment *fragment;
    arena *summary_arena; // outlives the function's own
    emit_text writer;
    const mc_register *registers; // the target's encoding of each virtual register
    VECTOR(mc_operand) operands;
} lower_function;

typedef struct lower_target {
    const char *name; // as in --target
    const mir_target *mir;
    const mc_target *mc;
    const char *default_triple, *default_processor;
    const uint8_t *versions; // those that exist, ending in 0

    // The width of a generic pointer under a triple; 0 if the triple is another target's.
    unsigned (*pointer_bits)(slice triple);

    void (*begin)(lower_job *job);
    // Rewrites a checked, undamaged function while it is still in SSA form, if it ever was.
    void (*prepare)(lower_function *f);
    // Also called on a damaged function, for the errors that it finds; it must pass over invalid instructions.
    void (*lower)(lower_function *f);
    // What `&name` stands for; NULL after an error.
    const mc_symbol *(*find_external)(lower_function *f, const mir_operand *operand);
    void (*finish)(lower_job *job);
} lower_target;

// Takes a job with its first four members set, and leaves the output in the workspace.
// Errors are counted in the module's diag; one that stops all work goes to diag_fail.
void lower_run(lower_job *job);

void lower_add_mark(lower_function *f, enum lower_mark_kind kind, uint32_t value);

// For the finish: puts the next fragment at the end of the frame, calling `write_locals` at its mark.
void lower_place_fragment(lower_job *job, const lower_fragment *fragment,
                          void (*write_locals)(lower_job *job, const mir_global *function));

// For the finish: what is written next comes from `where`.
void lower_note_origin(lower_job *job, slice where);

// The highest version that a list like "+ptx78,-foo" selects, or 0. `unknown` gets one that doesn't exist, if any.
unsigned lower_version_in(const lower_target *target, slice features, slice *unknown);

// Reports a version that is too low for a processor. 0 stands for none.
bool lower_check_version(const lower_target *target, unsigned processor, unsigned version, slice where, diag *d);

// Settles the triple, the data layout, the processor and the version, from the options and the module.
void lower_choose_subtarget(lower_job *job);

#endif
