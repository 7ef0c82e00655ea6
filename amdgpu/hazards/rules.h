// The tables that td/hazards.td becomes. That explains the members.
#ifndef AMDGPU_HAZARDS_RULES_H
#define AMDGPU_HAZARDS_RULES_H

#include "amdgpu/mc/tables.h"

// A bit for each amdgpu_hazard_class.
typedef uint64_t hazard_classes;

#define HAZARD(class) AMDGPU_BIT(AMDGPU_ANY_##class)

typedef struct amdgpu_distance_rule {
    hazard_classes first, second, ended_by, exempt;
    uint16_t properties, counter;
    int16_t wait_states;
    uint8_t mending, relation, transcendentals;
    bool adds_passes, adds_one_if_long, is_for_xnack;
} amdgpu_distance_rule;

typedef struct amdgpu_dependency_rule {
    hazard_classes first, second, ended_by, primer, unprimed_by;
    uint16_t properties, counter;
    uint8_t mending, first_touch, second_touch, primer_touch;
    bool is_ended_by_scalar_read;
} amdgpu_dependency_rule;

extern const amdgpu_distance_rule amdgpu_distance_rules[];
extern const amdgpu_dependency_rule amdgpu_dependency_rules[];
extern const uint32_t amdgpu_distance_rule_count, amdgpu_dependency_rule_count;

#endif
