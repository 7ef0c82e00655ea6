// Finding out about the kernels of a finished object: where their code is, and what it uses.
#ifndef AMDGPU_OBJECT_SURVEY_H
#define AMDGPU_OBJECT_SURVEY_H

#include "amdgpu/mc/inst.h"
#include "amdgpu/object/occupancy.h"
#include "emit/metadata/document.h"
#include "mc/object.h"
#include "support/driver.h"

// One past the highest register of each kind.
typedef struct amdgpu_register_ends {
    uint16_t sgprs, vgprs, agprs;
} amdgpu_register_ends;

static inline void amdgpu_count_registers(amdgpu_register_ends *ends, const amdgpu_encoded *enc) {
    ends->sgprs = MAX(ends->sgprs, enc->sgpr_end);
    ends->vgprs = MAX(ends->vgprs, enc->vgpr_end);
    ends->agprs = MAX(ends->agprs, enc->agpr_end);
}

// The labels of an object's functions and kernels, in order of section and offset.
typedef VECTOR(const mc_symbol *) amdgpu_entry_points;

// Fails if the kernels have more code between them than an object can hold.
amdgpu_entry_points amdgpu_find_entry_points(const mc_object *object);

bool amdgpu_is_entry_point(const amdgpu_entry_points *entry_points, const mc_section *section, uint64_t offset);

// The kernel of a descriptor, by its name; or NULL.
const mc_symbol *amdgpu_kernel_of(const mc_object *object, const mc_symbol *descriptor);

// A function's bytes: as many as its size, or without one all up to the next entry point. Empty if it isn't here.
slice amdgpu_code_of(const amdgpu_entry_points *entry_points, const mc_symbol *function);

// What the code names itself; that leaves out its callees, and any words that aren't instructions.
amdgpu_register_ends amdgpu_registers_in(const amdgpu_subtarget *subtarget, slice code);

// The kernels that HSA's metadata describes, in any of the object's notes.
typedef struct amdgpu_described {
    map by_symbol;       // from the name of a descriptor to a metadata_node
    VECTOR(slice) names; // of those descriptors
} amdgpu_described;

amdgpu_described amdgpu_find_described(const mc_object *object);

typedef struct amdgpu_figures {
    uint64_t sgprs, vgprs, agprs; // the VGPRs include AGPRs that share their file
    uint64_t lds_size, stack_size, code_size;
    amdgpu_range workgroup_size;
} amdgpu_figures;

// Gives the job a kernel's statistics, with the occupancy that follows from them.
void amdgpu_add_figures(driver_job *job, slice name, const amdgpu_subtarget *subtarget, const amdgpu_figures *figures);

// Adds to those the arguments in the kernel's metadata, which may be NULL.
void amdgpu_add_arguments(driver_job *job, const metadata_node *kernel);

// Both for every kernel of an object, as far as its descriptors and metadata record them.
void amdgpu_measure_kernels(driver_job *job, const mc_object *object, const amdgpu_subtarget *subtarget);

#endif
