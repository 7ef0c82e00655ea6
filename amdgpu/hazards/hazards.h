// Missing waits and wait states. Whoever encodes an instruction leaves a *step* for it, with the registers that it
// reads and writes. Once the object is finished, the steps of each section are followed along every path.
#ifndef AMDGPU_HAZARDS_HAZARDS_H
#define AMDGPU_HAZARDS_HAZARDS_H

#include "amdgpu/mc/inst.h"
#include "mc/object.h"
#include "support/driver.h"

typedef struct amdgpu_access {
    uint16_t first, end; // of the registers
    uint8_t field, half;
    bool is_read, is_written;
} amdgpu_access;

typedef struct hazard_step {
    const char *where; // NULL if it was decoded from bytes
    const amdgpu_access *accesses;
    uint32_t offset, caller;
    uint16_t opcode; // 0 for a word that is no instruction
    uint16_t number; // its 16-bit operand, an export's target, or the waits that it has of its own
    uint8_t words : 3, access_count : 5;
    uint8_t modes;  // HAZARD_STEP_*
    uint16_t class; // set by the search: an index in its classes
} hazard_step;

// What tells apart the steps of one opcode.
enum {
    HAZARD_STEP_WRITES_PART = 1 << 0, // of a register, by dst_sel or op_sel
    HAZARD_STEP_USES_GDS = 1 << 1,
    HAZARD_STEP_HAS_NARROW_FACTORS = 1 << 2, // both of a multiplication's formats have under 8 bits
    HAZARD_STEP_SELECTS_THIRD = 1 << 3,      // the bit of op_sel that a conversion takes for its result's byte
    HAZARD_STEP_READS_SCALAR = 1 << 4,       // or a literal
    HAZARD_STEP_WRITES_SCALAR = 1 << 5,
    HAZARD_STEP_HAS_SYMBOL = 1 << 6,
};

typedef VECTOR(hazard_step) hazard_steps;

// Leaves `caller` 0, and takes `where` from the instruction.
void amdgpu_make_step(hazard_step *step, arena *a, const mc_inst *inst, const amdgpu_encoded *enc, uint64_t offset);

// Adds a step for amdgpu_make_step to fill in.
static inline hazard_step *amdgpu_new_step(arena *a, hazard_steps *steps) {
    if (UNLIKELY(steps->count == steps->capacity))
        vector_reserve(a, steps, 2 * (size_t)steps->count + 16);
    return &steps->items[steps->count++];
}

// In the order of their offsets.
static inline hazard_steps *amdgpu_steps_of(mc_object *object, mc_section *section) {
    if (UNLIKELY(!section->target_state))
        section->target_state = arena_new(object->arena, hazard_steps);
    return section->target_state;
}

// Before GFX12, the first counter stands for all three of vector memory, and AMDGPU_DS_COUNT for the next one too.
typedef enum amdgpu_counter {
    AMDGPU_LOAD_COUNT,
    AMDGPU_SAMPLE_COUNT,
    AMDGPU_BVH_COUNT,
    AMDGPU_DS_COUNT,
    AMDGPU_KM_COUNT,
    AMDGPU_EXPORT_COUNT,
    AMDGPU_COUNTER_COUNT,
} amdgpu_counter;

// What must go before an instruction. All zeros are nothing.
typedef struct amdgpu_remedy {
    uint8_t below[AMDGPU_COUNTER_COUNT]; // unless it is 0, the counter must fall below this
    uint8_t wait_states;                 // on RDNA, as v_nops
    bool moves_scalar;
    uint16_t dependencies; // the bits of s_waitcnt_depctr's counters that must fall to 0
    uint16_t moved_vgpr;   // a register to move to itself
    bool replaces_wait;    // the s_waitcnt just before, all of whose waits it has too
} amdgpu_remedy;

// By section, and then by recorded step.
typedef VECTOR(amdgpu_remedy) amdgpu_section_remedies;
typedef VECTOR(amdgpu_section_remedies) amdgpu_remedies;

// Calls `add` with each instruction of a remedy.
void amdgpu_spell_remedy(const amdgpu_subtarget *subtarget, const amdgpu_remedy *remedy,
                         void (*add)(void *user, const mc_inst *inst), void *user);

// Reports each hazard, as a warning if the job's option says so and otherwise as an error.
void amdgpu_report_hazards(driver_job *job, mc_object *object, const amdgpu_subtarget *subtarget);

// Gives what would mend them, in the job's arena. If all is well that is nothing, and it has said what
// amdgpu_report_hazards would. `has_numbered_branch` is set if a branch has a number for its target, which adding
// instructions would make wrong.
amdgpu_remedies amdgpu_find_remedies(driver_job *job, mc_object *object, const amdgpu_subtarget *subtarget,
                                     bool *has_numbered_branch);

#endif
