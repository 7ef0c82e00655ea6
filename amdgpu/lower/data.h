// The contents of variables, on their way into sections. All are given their places before any is written, so that too
// much data is refused before it takes memory, and each section grows only once.
#ifndef AMDGPU_LOWER_DATA_H
#define AMDGPU_LOWER_DATA_H

#include "amdgpu/lower/module.h"
#include "lower/data.h"

// Bytes that end in one that is not zero.
typedef struct amdgpu_run {
    uint64_t offset;
    slice bytes;
} amdgpu_run;

// What lies between its runs is zeros.
typedef struct amdgpu_datum {
    const ir_global *global; // for messages
    uint64_t size, alignment;
    VECTOR(amdgpu_run) runs;
    VECTOR(lower_fixup) fixups;
    mc_section *section;
} amdgpu_datum;

// Start with `(amdgpu_data){.module = m}`.
typedef struct amdgpu_data {
    amdgpu_module *module;
    VECTOR(amdgpu_datum) placed;
    VECTOR(uint64_t) added; // to each section, by its index
    uint64_t total;         // of those that hold bytes
} amdgpu_data;

lower_addresses amdgpu_addresses_in(const amdgpu_module *m);

// A variable's size, runs and fixups.
amdgpu_datum amdgpu_evaluate_variable(const amdgpu_module *m, const ir_global *variable);

// Gives its offset in its section. Nothing else may be added to the section until amdgpu_write_data.
uint64_t amdgpu_place_datum(amdgpu_data *data, const amdgpu_datum *datum);

void amdgpu_write_data(const amdgpu_data *data);

#endif
