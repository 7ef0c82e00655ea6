// The context behind the public API.
#ifndef API_CONTEXT_H
#define API_CONTEXT_H

#include "api/builder/state.h"
#include "lower/lower.h"

enum { API_LOG_SIZE = 16 << 10, API_TRIPLE_SIZE = 128 };

struct mcl_context {
    heap heap;
    arena arena; // for one module
    lower_workspace workspace;

    const lower_target *target; // NULL to take it from the input
    lower_options options;
    char triple[API_TRIPLE_SIZE];

    diag diag;
    diag_source source;
    mcl_diagnostic_handler *handler;
    void *handler_user;
    size_t log_size;

    lower_job job; // the last one
    slice output;
    mcl_builder builder;
    char log[API_LOG_SIZE];
};

// The target that the options name, or else the first.
const lower_target *api_target(const mcl_context *context);

// Ends the last module, and takes back its memory.
void api_reset(mcl_context *context);

// Calls `work` with the jumps for errors and for lack of memory set, and gives what came of it.
mcl_status api_run(mcl_context *context, void (*work)(mcl_context *context, void *argument), void *argument);

// Reports that memory ran out.
mcl_status api_out_of_memory(mcl_context *context);

// Both are for use under api_run. They leave the output in the workspace.
void api_lower_text(mcl_context *context, const char *name, slice text, mcl_format format);
void api_lower_module(mcl_context *context, mir_module *module, mcl_format format);

// Fills in `*output` for a status, and gives the status.
mcl_status api_hand_over(mcl_context *context, mcl_status status, mcl_output *output);

// options.c

const lower_target *api_target_for_triple(slice triple);

// Reports options that are each valid but don't go together.
mcl_status api_check_options(mcl_context *context, mcl_format format);

#endif
