// What the planners of the families share. Each chooses an opcode and then lists MIR's operands, a step for each.
#ifndef AMDGPU_LOWER_PLAN_PLANNER_H
#define AMDGPU_LOWER_PLAN_PLANNER_H

#include "amdgpu/lower/plan/names.h"
#include "amdgpu/lower/plan/plan.h"

typedef struct amdgpu_planner {
    const amdgpu_subtarget *subtarget;
    amdgpu_name_parts name;
    const amdgpu_opcode *opcode; // whose operands the next steps are for
    amdgpu_variant variant;      // of that opcode
    bool wants_high_half;        // this is to be some plan's `high`
    bool has_high_half;          // and this says that there should be one
    amdgpu_plan *plan;           // with room for the most steps
} amdgpu_planner;

static inline bool amdgpu_says(const amdgpu_planner *p, uint32_t any) {
    return p->name.says & any;
}

static inline amdgpu_format amdgpu_planned_format(const amdgpu_planner *p) {
    return (amdgpu_format)amdgpu_form_of(p->opcode)->format;
}

// Begins the instruction with the stem's opcode; false if the subtarget has none in that variant.
bool amdgpu_plan_opcode(amdgpu_planner *p, amdgpu_variant variant);

void amdgpu_plan_step(amdgpu_planner *p, amdgpu_action action, amdgpu_field field, unsigned index, const char *name);

static inline void amdgpu_plan_number(amdgpu_planner *p, amdgpu_field field, const char *name) {
    amdgpu_plan_step(p, AMDGPU_STEP_FIELD, field, 0, name);
}

static inline void amdgpu_plan_flag(amdgpu_planner *p, amdgpu_field field, const char *name) {
    amdgpu_plan_step(p, AMDGPU_STEP_FLAG, field, 0, name);
}

static inline void amdgpu_plan_tied(amdgpu_planner *p, unsigned result, const char *name) {
    amdgpu_plan_step(p, AMDGPU_STEP_TIED, AMDGPU_NO_FIELD, result, name);
}

static inline void amdgpu_plan_unused(amdgpu_planner *p, const char *name) {
    amdgpu_plan_step(p, AMDGPU_STEP_UNUSED, AMDGPU_NO_FIELD, 0, name);
}

static inline void amdgpu_plan_attribute(amdgpu_planner *p) {
    amdgpu_plan_step(p, AMDGPU_STEP_ATTRIBUTE, AMDGPU_ATTR, 0, "attr");
    amdgpu_plan_step(p, AMDGPU_STEP_CHANNEL, AMDGPU_ATTR, 0, "attrchan");
}

// These two add a step, and give true, only if the opcode has an operand or a modifier for the field.
bool amdgpu_plan_operand(amdgpu_planner *p, amdgpu_field field, const char *name);
bool amdgpu_plan_modifier(amdgpu_planner *p, amdgpu_action action, amdgpu_field field, const char *name);

// Settles an operand that MIR leaves out, if the opcode has it. False if it can't be that value.
bool amdgpu_plan_constant(amdgpu_planner *p, amdgpu_field field, mc_operand value);

// An operand that is half of a register, where the opcode has a twin for the high half.
void amdgpu_plan_half(amdgpu_planner *p, amdgpu_field field, const char *name);

// Each gives false if the subtarget has no such opcode.
bool amdgpu_plan_scalar(amdgpu_planner *p);
bool amdgpu_plan_vector(amdgpu_planner *p);
bool amdgpu_plan_dual(amdgpu_planner *p, slice first, slice second);
bool amdgpu_plan_ds(amdgpu_planner *p);
bool amdgpu_plan_flat(amdgpu_planner *p);
bool amdgpu_plan_buffer(amdgpu_planner *p);
bool amdgpu_plan_image(amdgpu_planner *p);
bool amdgpu_plan_export(amdgpu_planner *p);

#endif
