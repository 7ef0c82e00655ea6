// What the phases do for a module of IR, whose functions are selected as they are lowered.
//
// Some functions are on demand: those of libraries, and those that exist to be inlined. They are lowered in further
// rounds, and only if what has been lowered still uses them.
#ifndef LOWER_SELECTION_H
#define LOWER_SELECTION_H

#include "lower/lower.h"

// Reads the job's first input.
mir_module *lower_read_ir(const lower_target *target, driver_job *host);

// Once the subtarget is chosen: links in the other inputs and the libraries, and lists the first round's definitions.
void lower_link_ir(lower_job *job);

// Adds the definitions that the fragments from `first` on need.
void lower_add_demanded(lower_job *job, uint32_t first);

// After the last round: drops what nothing has demanded, and records the subtarget for the MIR that is printed.
void lower_settle_ir(lower_job *job);

// Gives a function's source locations the numbers by which printed MIR refers to them.
void lower_number_locations(mir_function *function);

#endif
