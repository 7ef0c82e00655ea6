// Clang's offload bundles, which hold a code object for each of several GPUs. A bundle may be compressed, and several
// may follow each other, as those of a program's source files do in its .hip_fatbin section.
#ifndef EMIT_BUNDLE_H
#define EMIT_BUNDLE_H

#include "support/driver.h"

// Valid during the visitor's call.
typedef struct bundle_entry {
    uint32_t number; // from 1, through all the file's bundles
    slice id;        // as in "hipv4-amdgcn-amd-amdhsa--gfx942:xnack-"
    slice contents;
} bundle_entry;

typedef void bundle_visitor(void *user, const bundle_entry *entry);

// Visits the entries of the job's input, but for empty ones such as the host's. False if it is no bundle and has no
// .hip_fatbin. Damage ends in diag_fail.
bool bundle_read(const driver_job *job, bundle_visitor *visit, void *user);

#endif
