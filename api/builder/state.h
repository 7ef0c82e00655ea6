// The builder's state, which is a part of the context.
#ifndef API_BUILDER_STATE_H
#define API_BUILDER_STATE_H

#include <mclower.h>

#include "ir/build.h"
#include "mir/function.h"

// What the model doesn't keep of a function.
typedef struct builder_signature {
    mcl_type result;
    const mcl_type *parameters;
    ir_attributes *attributes;
} builder_signature;

// A PHI's inputs come at any time, so the instruction is made when its function ends.
typedef struct builder_phi {
    mir_block *block;
    mcl_type type;
    uint32_t result;
    VECTOR(mir_operand) inputs;
} builder_phi;

typedef struct builder_body {
    mir_function *function; // NULL outside one
    uint32_t owner;         // of its registers and blocks
    mir_block *block;
    VECTOR(mir_block *) blocks; // by number
    VECTOR(builder_phi) phis;   // in the order of their results
    uint32_t call_count;
    uint32_t location;
    const ir_node *scope; // of that location
    uint32_t place_count; // of the module, before this function

    // See typed.h.
    ir_builder typed; // it has no function until the first typed operation
    VECTOR(ir_block *) runs;
    VECTOR(struct builder_register) registers;
} builder_body;

struct mcl_builder {
    mcl_context *context;
    mcl_status status;
    jmp_buf escape;       // for both errors and lack of memory
    uint32_t owner_count; // starts apart from other contexts', and is never reset, so that strange values are known

    const struct driver *target;
    mir_module *module; // NULL outside one
    uint32_t owner;     // of its globals
    bool has_virtual_registers, has_wide_pointers, has_typed_bodies;
    VECTOR(builder_signature) signatures; // by the globals' indices
    map files;                            // from a path to its node
    ir_node *unit;
    builder_body body;

    VECTOR(const mir_symbol *) symbols; // from mcl_symbol
};

#endif
