// What the files of this folder share: how one function is started, which every system's description is made from.
#ifndef AMDGPU_OBJECT_PROGRAM_LAUNCH_H
#define AMDGPU_OBJECT_PROGRAM_LAUNCH_H

#include "amdgpu/object/descriptor.h"
#include "amdgpu/object/metadata/pal.h"
#include "amdgpu/object/occupancy.h"
#include "amdgpu/object/program/program.h"

typedef struct amdgpu_program {
    driver_job *job;
    mc_object *object;
    const amdgpu_platform *platform;
    const mir_module *module;
    arena *arena;
    diag *diag;
} amdgpu_program;

typedef struct amdgpu_launch {
    const amdgpu_routine *routine;
    const amdgpu_function_info *info;
    amdgpu_subtarget subtarget;
    amdgpu_stage stage;
    amdgpu_range workgroup_size;
    uint64_t sgprs, vgprs;               // with the SGPRs that are set aside, and with AGPRs
    uint64_t padded_sgprs, padded_vgprs; // enough to keep to the most waves that it is meant to have
    bool has_dynamic_stack, has_trap_handler;
    amdgpu_descriptor descriptor;
    char bytes[AMDGPU_DESCRIPTOR_SIZE]; // once it is encoded
} amdgpu_launch;

// program.c. `kernel` is its metadata, if the system has any.
void amdgpu_add_launch_figures(const amdgpu_program *p, const amdgpu_launch *launch, const metadata_node *kernel);

// launch.c

// All but the size of the kernel's arguments.
amdgpu_launch amdgpu_plan_launch(const amdgpu_program *p, const amdgpu_routine *routine);

// False after reporting what the hardware can't give.
bool amdgpu_encode_launch(const amdgpu_program *p, amdgpu_launch *launch);

// ir.c

// As metadata has it: empty for a function such as @0.
slice amdgpu_name_of(const amdgpu_routine *routine);

const ir_attribute *amdgpu_attribute(const amdgpu_routine *routine, const char *key);

// Reads from `least` to `most` numbers, with commas between them, if the function has that attribute.
bool amdgpu_read_attribute(const amdgpu_program *p, const amdgpu_routine *routine, const char *key, uint32_t *numbers,
                           unsigned least, unsigned most);

// An operand of a tuple; an empty one if `node` is NULL, is not a tuple, or is too short.
ir_node_operand amdgpu_operand_at(const ir_node *node, uint32_t index);

// False unless the operand is an integer.
bool amdgpu_integer_at(const ir_node *node, uint32_t index, uint64_t *value);

const ir_node *amdgpu_named_node(const mir_module *module, const char *name);

// hsa.c and arguments.c

void amdgpu_describe_to_hsa(const amdgpu_program *p, amdgpu_launch *launches, uint32_t count);

// Adds .args and the size and alignment of their segment to a kernel's metadata, and gives that size.
uint64_t amdgpu_describe_arguments(const amdgpu_program *p, const amdgpu_launch *launch, metadata_node *kernel);

// shaders.c

void amdgpu_describe_to_pal(const amdgpu_program *p, amdgpu_launch *launches, uint32_t count);

// It has an entry for every routine. `launches` are those of the routines that have a stage, in the same order.
void amdgpu_describe_in_config(const amdgpu_program *p, const amdgpu_routine *routines, uint32_t count,
                               amdgpu_launch *launches);

#endif
