// The context behind the public API.
#ifndef API_CONTEXT_H
#define API_CONTEXT_H

#include "api/builder/state.h"
#include "ir/read.h"
#include "support/driver.h"

enum { API_LOG_SIZE = 16 << 10, API_NAME_SIZE = 128, API_ERROR_LIMIT = 50 };

// What mcl_set_option and its like have chosen.
typedef struct api_settings {
    const driver *target; // NULL to choose by the other options or by the input
    driver_input input;   // DRIVER_INPUT_COUNT to go by the input's contents and name
    uint32_t error_limit;
    diag_warnings warnings;
    driver_options options; // its texts and symbols are kept below
    const driver *checked;  // the last one whose check these options passed
    const driver *implied;  // by the triple or the CPU, if that has been worked out

    char triple[API_NAME_SIZE], cpu[API_NAME_SIZE];
    buffer features, reflections;
    arena library_arena;
    VECTOR(const ir_module *) libraries;
    arena symbol_arena;
    VECTOR(driver_symbol) symbols;

    mcl_include_handler *include;
    void *include_user;
} api_settings;

struct mcl_context {
    heap heap;
    arena arena; // for one module
    pool pool;
    buffer output;
    api_settings settings;

    diag diag;
    mcl_diagnostic_handler *handler;
    void *handler_user;
    size_t log_size;

    const driver *driver; // that of the last job
    driver_job job;
    const mcl_kernel_info *kernels; // the job's
    mcl_builder builder;
    char log[API_LOG_SIZE];
};

// context.c

// Ends the last module, and takes back its memory.
void api_reset(mcl_context *context);

// Calls `work` with the jumps for errors and for lack of memory set, and gives what came of it.
mcl_status api_run(mcl_context *context, void (*work)(mcl_context *context, void *argument), void *argument);

// Reports that memory ran out.
mcl_status api_out_of_memory(mcl_context *context);

// jobs.c

// Sets up the context's job, with no input yet, and gives it.
driver_job *api_begin_job(mcl_context *context, const driver *target, driver_input kind, mcl_format format);

// Under api_run: gives the job its input, and makes that a source if it is text.
void api_set_input(mcl_context *context, const char *name, slice input);

// Under api_run: has the driver do the job.
void api_do_job(mcl_context *context);

// Fills in `*output` for a status, and gives the status.
mcl_status api_hand_over(mcl_context *context, mcl_status status, mcl_output *output);

// libraries.c

// Under api_run: gives the job the libraries, and makes those that are text its sources.
void api_offer_libraries(mcl_context *context);

// targets.c

extern const driver *const api_drivers[]; // ending in NULL

// Each gives NULL if there is none.
const driver *api_driver_named(slice name);
const driver *api_driver_of_triple(slice triple);
const driver *api_driver_of_cpu(slice cpu);
const driver *api_driver_of_options(mcl_context *context);

// Reports a CPU that the target lacks, or with NULL that all do, suggesting the nearest.
void api_refuse_cpu(mcl_context *context, const driver *target, slice cpu);

// Reports options that are each valid but don't go together.
mcl_status api_check_options(mcl_context *context, const driver *target);

// The same, and that the target makes that format from that kind of input.
mcl_status api_check_request(mcl_context *context, const driver *target, driver_input kind, mcl_format format);

// recognise.c

static inline bool api_is_text(driver_input kind, slice input) {
    return kind == DRIVER_INPUT_MIR || kind == DRIVER_INPUT_ASSEMBLY ||
           (kind == DRIVER_INPUT_IR && !ir_is_bitcode(input));
}

// Under api_run: gives the driver for an input and what kind of input it is, and prepares it if it is text.
const driver *api_recognise(mcl_context *context, slice name, slice *input, driver_input *kind);

#endif
