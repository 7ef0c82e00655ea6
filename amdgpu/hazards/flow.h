// One section's code as blocks, and what the search has found in it.
#ifndef AMDGPU_HAZARDS_FLOW_H
#define AMDGPU_HAZARDS_FLOW_H

#include "amdgpu/hazards/search.h"

enum { HAZARD_NO_BLOCK };

typedef VECTOR(const mc_symbol *) hazard_symbols;

// It runs to the next one's first step. A conditional branch leaves from its middle.
typedef struct hazard_block {
    hazard_state start;
    uint32_t first, offset;
    uint32_t next_waiting;
    bool is_waiting, is_entry, is_callable;
} hazard_block;

typedef struct hazard_flow {
    hazard_search s;
    driver_job *job;
    mc_object *object;
    uint16_t *first_classes; // by opcode; 0 for none yet
    buffer *text;
    bool has_numbered_branch, has_unseen;

    const mc_section *section;
    hazard_symbols functions;
    hazard_steps steps;
    VECTOR(hazard_block) blocks; // from 1, and one more that marks the end
    uint32_t first_waiting, last_waiting;
    VECTOR(hazard_finding) findings;
    uint32_t *step_findings;   // 1 + the index of each step's; NULL until there is any
    const hazard_step *unseen; // the first place where something in flight is lost from sight
} hazard_flow;

static inline const hazard_finding *hazard_finding_at(const hazard_flow *f, uint32_t index) {
    return f->step_findings && f->step_findings[index] ? &f->findings.items[f->step_findings[index] - 1] : NULL;
}

// blocks.c

// Adds the steps that only decoding gives to those of the section, and gives each its class.
void hazard_complete_steps(hazard_flow *f, mc_section *section);

// Finds the blocks of the flow's steps, all of which then wait to be followed.
void hazard_find_blocks(hazard_flow *f);

// HAZARD_NO_BLOCK if no step starts at the branch's target.
uint32_t hazard_target_of(const hazard_flow *f, const hazard_step *branch);

void hazard_wake(hazard_flow *f, uint32_t number);

// report.c

void hazard_report(hazard_flow *f);

#endif
