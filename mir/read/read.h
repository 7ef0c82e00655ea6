// Reading MIR text: first an index of the whole file, then each function when it is wanted.
#ifndef MIR_READ_READ_H
#define MIR_READ_READ_H

#include "mir/function.h"

struct driver_job;

// Positions are 32 bits wide.
#define MIR_LARGEST_INPUT ((size_t)UINT32_MAX - 16)

// How to make MIR, for errors about input that isn't.
#define MIR_HOW_TO_MAKE "llc-22 -stop-after=stack-frame-layout FILE.ll -o FILE.mir"

// What one function's text teaches about the next. It is good for one module, and for one thread at a time.
typedef struct mir_reader_memory mir_reader_memory;

mir_reader_memory *mir_create_reader_memory(const mir_module *module, arena *a);

// Reads the IR module in the module's `text`, and finds each function's document. An error goes to diag_fail.
void mir_read_index(mir_module *module);

// An error in the YAML goes to diag_fail. After one in the body, the reader goes on with the next line.
mir_function *mir_read_function(const mir_module *module, const mir_definition *definition, mir_reader_memory *memory,
                                arena *a, diag *d);

#endif
