// What a function needs from the hardware and from its launch. The lowering of MIR works these out; descriptors and
// metadata are made from them.
#ifndef AMDGPU_OBJECT_PROGRAM_RESOURCES_H
#define AMDGPU_OBJECT_PROGRAM_RESOURCES_H

#include "support/memory/buffer.h"
#include "support/text/yaml.h"

// What the code uses, with all that it may call. These are the values of llc's symbols NAME.num_vgpr, NAME.num_agpr,
// NAME.numbered_sgpr, NAME.private_seg_size, NAME.uses_vcc and so on.
typedef struct amdgpu_usage {
    uint32_t vgprs, agprs, sgprs; // one past the highest that is named; VCC and FLAT_SCRATCH are not among the SGPRs
    uint64_t stack_size;          // bytes for each lane, along the deepest chain of calls
    bool uses_vcc, uses_flat_scratch;
    bool has_dynamic_stack, has_recursion, has_indirect_call;
} amdgpu_usage;

// What is in registers when a function starts, in the order in which the hardware sets them up.
typedef enum amdgpu_input {
    AMDGPU_INPUT_PRIVATE_SEGMENT_BUFFER,
    AMDGPU_INPUT_IMPLICIT_BUFFER_PTR,
    AMDGPU_INPUT_DISPATCH_PTR,
    AMDGPU_INPUT_QUEUE_PTR,
    AMDGPU_INPUT_KERNARG_SEGMENT_PTR,
    AMDGPU_INPUT_DISPATCH_ID,
    AMDGPU_INPUT_FLAT_SCRATCH_INIT,
    AMDGPU_INPUT_PRIVATE_SEGMENT_SIZE,
    AMDGPU_INPUT_FIRST_KERNARG_PRELOAD,
    AMDGPU_INPUT_LDS_KERNEL_ID,
    AMDGPU_INPUT_WORKGROUP_ID_X,
    AMDGPU_INPUT_WORKGROUP_ID_Y,
    AMDGPU_INPUT_WORKGROUP_ID_Z,
    AMDGPU_INPUT_WORKGROUP_INFO,
    AMDGPU_INPUT_WAVE_BYTE_OFFSET,
    AMDGPU_INPUT_IMPLICIT_ARG_PTR,
    AMDGPU_INPUT_WORKITEM_ID_X,
    AMDGPU_INPUT_WORKITEM_ID_Y,
    AMDGPU_INPUT_WORKITEM_ID_Z,
    AMDGPU_INPUT_COUNT,
} amdgpu_input;

// A function's `machineFunctionInfo`. All zeros are the defaults.
typedef struct amdgpu_function_info {
    slice where;                             // its first key; nowhere if the function has none
    uint32_t inputs;                         // a bit for each amdgpu_input in `argumentInfo`
    uint8_t input_sgprs[AMDGPU_INPUT_COUNT]; // for those in an SGPR, 1 + the number of the first
    uint32_t lds_size, gds_size, dynamic_lds_alignment;
    uint32_t dispatch_sgprs, dispatch_vgprs; // those that hold a value when the wave starts
    uint32_t kernarg_preload_sgprs;
    uint32_t ps_input_address, ps_input_enable;
    uint32_t dynamic_vgpr_block_size, dynamic_vgpr_scratch;
    bool has_argument_info;
    bool has_spilled_sgprs, has_spilled_vgprs;
    bool is_entry, is_chain;
    bool no_ieee_mode, no_dx10_clamp;
    bool flushes_f32_inputs, flushes_f32_outputs, flushes_f64_inputs, flushes_f64_outputs; // f64 stands for f16 too
} amdgpu_function_info;

typedef struct amdgpu_resources {
    amdgpu_function_info info;
    amdgpu_usage usage;
    uint64_t frame_size; // its own `frameInfo.stackSize`
    uint64_t code_size;  // the bytes of its instructions, without inline assembly and padding
} amdgpu_resources;

// In dwords.
uint32_t amdgpu_input_size(amdgpu_input input);

// Reads the value of the key `machineFunctionInfo`, which is the current entry of `parent`.
void amdgpu_read_function_info(yaml_reader *y, const yaml_collection *parent, amdgpu_function_info *info);

// Writes the key `machineFunctionInfo` with what differs from the defaults, or nothing if nothing does.
void amdgpu_print_function_info(buffer *out, const amdgpu_function_info *info);

#endif
