// The generated tables, and the roles and formats that the descriptions in td/ name.
#ifndef NVPTX_TABLES_H
#define NVPTX_TABLES_H

#include "mc/tables.h"
#include "select/patterns.h"

enum {
    NVPTX_ROLE_TABLE_BEGIN = MIR_ROLE_FIRST_OF_TARGET,
    NVPTX_ROLE_TABLE_ITEM,
    NVPTX_ROLE_TABLE_END,
    NVPTX_ROLE_CALL_BEGIN,
    NVPTX_ROLE_CALL_END,
    NVPTX_ROLE_CALL_PARAMETER,
    NVPTX_ROLE_PROTOTYPE,
    NVPTX_ROLE_PROXY,
    NVPTX_ROLE_DEPOT,
    NVPTX_ROLE_OFFSET_ADDRESS,
    NVPTX_ROLE_PARAMETER_ADDRESS,
    NVPTX_ROLE_LOCAL_CAST, // between the local and the generic space
    NVPTX_ROLE_IMAGE_HANDLE,
    NVPTX_ROLE_LOAD,
    NVPTX_ROLE_STORE,
    NVPTX_ROLE_ONE_BLOCK, // tcgen05 with .cta_group::1
    NVPTX_ROLE_BLOCK_PAIR,
    NVPTX_ROLE_END,
};

_Static_assert(NVPTX_ROLE_END <= 32, "a function's roles are a 32-bit set");

enum {
    NVPTX_FORMAT_ADDRESS = MC_FORMAT_FIRST_OF_TARGET,
    NVPTX_FORMAT_HEX_32,
    NVPTX_FORMAT_USED_BYTES,
    NVPTX_FORMAT_SINK,
    NVPTX_FORMAT_CALL_RESULT,
    NVPTX_FORMAT_CALL_ARGUMENTS,
    // These two print as plain. They mark a sampler that ptxas takes only in the independent texture mode.
    NVPTX_FORMAT_INDEPENDENT_SAMPLER,
    NVPTX_FORMAT_INDEPENDENT_SAMPLER_FROM_SM_90,
};

// The places of a load's or store's modes, counted back from its address.
enum {
    NVPTX_LOAD_ORDERING = -6,
    NVPTX_LOAD_SPACE = -4,
    NVPTX_LOAD_WIDTH = -2,
    NVPTX_STORE_ORDERING = -4,
    NVPTX_STORE_SPACE = -2,
    NVPTX_STORE_WIDTH = -1,
};

// The places of a call's operands. Only an indirect call has a prototype.
enum { NVPTX_CALLEE, NVPTX_RESULT_COUNT, NVPTX_ARGUMENT_COUNT, NVPTX_PROTOTYPE_NUMBER };

// LLVM's numbers, both in the IR and in the modes of instructions.
typedef enum nvptx_space {
    NVPTX_SPACE_GENERIC = 0,
    NVPTX_SPACE_GLOBAL = 1,
    NVPTX_SPACE_SHARED = 3,
    NVPTX_SPACE_CONSTANT = 4,
    NVPTX_SPACE_LOCAL = 5,
    NVPTX_SPACE_SHARED_CLUSTER = 7,
    NVPTX_SPACE_PARAMETER = 101,
} nvptx_space;

extern const mir_tables nvptx_mir_tables;
extern const select_patterns nvptx_patterns;
extern const mc_tables nvptx_mc_tables;

#endif
