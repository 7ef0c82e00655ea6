// The three phases that take a module to its output:
//   1. begin:  the target looks over the indexed module;
//   2. lower:  each function on its own becomes a fragment, without any change to the module or the job;
//   3. finish: the target puts the fragments together, in a text or in an object.
#ifndef LOWER_LOWER_H
#define LOWER_LOWER_H

#include "emit/text.h"
#include "lower/workers.h"
#include "mir/check/gate.h"
#include "mir/function.h"
#include "support/driver.h"

typedef struct lower_options {
    slice triple; // the user's, or else the module's
    bool wants_origins;
    bool wants_mir; // print the module as MIR in place of its assembly
} lower_options;

// A place in a fragment's text where the finish has something to do.
typedef struct lower_mark {
    size_t offset; // from the fragment's start
    enum lower_mark_kind {
        LOWER_MARK_UNIQUE_ID,     // insert a number that no other function has; `value` counts them within this one
        LOWER_MARK_ORIGIN,        // the text from here on comes from the position `value` of the input
        LOWER_MARK_FILE,          // insert the number of the source file `names[value]`
        LOWER_MARK_FUNCTION_NAME, // the same for the name of a function that was inlined
        LOWER_MARK_LOCALS,        // insert the variables that only this function uses
    } kind;
    uint32_t value;
} lower_mark;

// One function's output, and the summary that the finish needs.
typedef struct lower_fragment {
    ir_global *function;
    const buffer *text; // that of the worker which lowered it
    size_t begin, end;  // in that
    VECTOR(lower_mark) marks;
    uint32_t unique_id_count;
    ir_uses uses;
    VECTOR(slice) names;  // for marks
    const mir_gate *gate; // NULL unless the function has narrowed or moved the job's
    void *target_summary;
} lower_fragment;

// Text of a fragment, which goes in at an offset of the frame.
typedef struct lower_piece {
    size_t in_frame;
    const buffer *text;
    size_t offset, size;
} lower_piece;

typedef struct lower_job {
    const struct lower_target *target;
    mir_module *module;
    driver_job *host;

    lower_options options;
    mir_gate gate;
    mc_symbol *symbols; // by the globals' indices; the target names them when it begins
    void *state;        // the target's
    lower_fragment *fragments;
    bool *is_demanded; // by the globals' indices, in a module of IR
    buffer *printed;   // the functions as MIR, if that is wanted

    // The finish writes the frame: all of the output but the fragments' own text.
    buffer *frame;
    VECTOR(lower_piece) pieces;
    size_t placed_size;        // of the fragments that have their place in it
    uint32_t unique_id_count;  // in those
    map files, function_names; // that those name, in the order of their numbers, which count from 1
} lower_job;

// The work on one function, which may be on any thread. Its errors go to mir->diag, never to the module's.
typedef struct lower_function {
    const lower_job *job;
    mir_function *mir;
    uint32_t number; // its place in the module
    lower_fragment *fragment;
    lower_worker *worker;
    arena *summary_arena; // outlives the function's own
    void *state;          // the target's
    emit_text writer;
    mir_gate *gate;               // a copy of the job's
    const mc_register *registers; // the target's encoding of each virtual register
} lower_function;

typedef struct lower_target {
    const mir_target *mir;
    unsigned output_percent; // a guess at the size of a function's output, from that of its text

    // For lower_choose_subtarget, and for writing text.
    const mc_target *mc;
    const char *default_processor; // the oldest that is chosen when nobody names one
    const char *default_triple;
    const char *short_pointers; // what that option adds to a data layout
    const uint8_t *versions;    // those that exist, ending in 0

    // The width of a generic pointer under a triple; 0 if the triple is another target's.
    unsigned (*pointer_bits)(slice triple);

    // Lays the module out, and opens the job's gate.
    void (*choose_subtarget)(lower_job *job);
    // Adds to a module of IR whatever the target needs, once its inputs are linked.
    void (*complete_ir)(lower_job *job);
    void (*begin)(lower_job *job);
    // The MIR for a function of IR. The gate is the job's.
    mir_function *(*select)(const lower_job *job, const mir_definition *definition, arena *a, diag *d);
    // Rewrites a checked, undamaged function while it is still in SSA form, if it ever was. Allocated code is
    // left as it is.
    void (*prepare)(lower_function *f);
    // Also called on a damaged function, for the errors that it finds; it must pass over invalid instructions.
    void (*lower)(lower_function *f);
    // What `&name` stands for; NULL after an error.
    const mc_symbol *(*find_external)(lower_function *f, const mir_operand *operand);
    void (*finish)(lower_job *job);
} lower_target;

// Does a driver's job on MIR or IR. `state` is the job's first.
void lower_run(const lower_target *target, driver_job *host, void *state);

// Says so if the module describes its variables for a debugger, since only lines are passed on.
void lower_warn_of_variables(const lower_job *job);

// text.c, for a target whose output is text

void lower_add_mark(lower_function *f, enum lower_mark_kind kind, uint32_t value);

// For a file or a function's name.
void lower_mark_name(lower_function *f, enum lower_mark_kind kind, slice name);

// For the finish: puts the next fragment at the end of the frame, calling `write_locals` at its mark.
void lower_place_fragment(lower_job *job, const lower_fragment *fragment,
                          void (*write_locals)(lower_job *job, const ir_global *function));

// For the finish: what is written next comes from `where`.
void lower_note_origin(lower_job *job, slice where);

// For the end of the finish: makes the output of the frame and the fragments.
void lower_splice(lower_job *job);

// subtarget.c, for a target whose tables list its processors

// A driver's check_options.
void lower_check_options(const lower_target *target, const driver_options *options, diag *d);

// Settles the triple, the data layout, the processor and the version, from the options and the module.
void lower_choose_subtarget(lower_job *job);

#endif
