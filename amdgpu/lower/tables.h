// MIR's opcodes as tables, which mclower-tblgen generates from td/mir/. model.td there explains pseudos and steps.
#ifndef AMDGPU_LOWER_TABLES_H
#define AMDGPU_LOWER_TABLES_H

#include "amdgpu/mc/tables.h"
#include "mir/tables.h"

enum {
    AMDGPU_ROLE_NO_CODE = MIR_ROLE_FIRST_OF_TARGET, // but unlike a marker, it counts for the registers that it names
    AMDGPU_ROLE_TOO_EARLY,                          // a later pass of llc replaces it
};

typedef struct amdgpu_step {
    uint8_t action, field, index;
    uint32_t value;
} amdgpu_step;

// One of the instruction sets' opcodes that a pseudo may become. A dual instruction's second half is in the next row.
typedef struct amdgpu_lowering {
    uint32_t opcode : 15, first_step : 17;
} amdgpu_lowering;

typedef struct amdgpu_lowering_range {
    uint32_t first : 24, count : 8;
} amdgpu_lowering_range;

extern const mir_tables amdgpu_mir_tables;
extern const amdgpu_step amdgpu_steps[]; // lists with one for each of a pseudo's operands, and then those for none
extern const amdgpu_lowering amdgpu_lowerings[];
extern const amdgpu_lowering_range amdgpu_lowering_ranges[]; // by pseudo

#endif
