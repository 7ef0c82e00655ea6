// One section's code as blocks, and what the search has found in it.
#ifndef AMDGPU_HAZARDS_FLOW_H
#define AMDGPU_HAZARDS_FLOW_H

#include "amdgpu/hazards/search.h"
#include "support/table/id_table.h"

enum { HAZARD_NO_BLOCK };

typedef VECTOR(const mc_symbol *) hazard_symbols;

typedef struct hazard_block {
    hazard_state start;
    uint32_t first, next_waiting;
    bool is_waiting, is_entry, is_callable;
} hazard_block;

typedef struct hazard_place {
    const hazard_class *is;
    uint32_t block; // that starts here, counted from 1
    uint32_t finding;
} hazard_place;

typedef struct hazard_flow {
    hazard_search s;
    driver_job *job;
    mc_object *object;
    const mc_section *section;
    hazard_symbols functions; // of the section
    buffer *text;
    id_table classes;
    hazard_steps steps;
    hazard_place *places; // one for each step, and one more
    VECTOR(hazard_block) blocks;
    uint32_t first_waiting, last_waiting;
    VECTOR(hazard_finding) findings;
    const hazard_step *unseen; // the first place where something in flight is lost from sight
    bool is_fixing, has_numbered_branch;
} hazard_flow;

static inline bool hazard_runs_on(const hazard_class *is) {
    return is->role != AMDGPU_JUMPS && is->role != AMDGPU_JUMPS_TO_REGISTER && is->role != AMDGPU_ENDS;
}

// blocks.c

// Fills in the steps, the places and the blocks, all of which then wait to be followed.
void hazard_find_blocks(hazard_flow *f, const hazard_steps *recorded);

// The index of a branch's target, or the count of steps if none starts there.
uint32_t hazard_target_of(const hazard_flow *f, const hazard_step *branch);

void hazard_wake(hazard_flow *f, uint32_t number);

// report.c

void hazard_report(hazard_flow *f);

#endif
