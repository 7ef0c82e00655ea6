// The processor and the output version that code is held to. When no version is fixed, each requirement narrows a
// range of versions, and the lowest one left is used.
#ifndef MIR_CHECK_GATE_H
#define MIR_CHECK_GATE_H

#include "mir/target.h"
#include "support/diag.h"

typedef struct mir_gate {
    const mir_target *target;
    unsigned processor;
    bool is_checked; // if not, a requirement that can't be met is passed over
    bool is_fixed;
    mir_versions range;
    slice lowest_cause, highest_cause; // what last narrowed each end
} mir_gate;

// `version` is 0 to leave it open.
mir_gate mir_open_gate(const mir_target *target, unsigned processor, unsigned version, bool is_checked);

static inline const mir_processor *mir_gate_processor(const mir_gate *gate) {
    return &gate->target->tables->processors[gate->processor];
}

// True if the versions allow all that the gate does.
static inline bool mir_gate_is_within(const mir_gate *gate, mir_versions versions) {
    return versions.lowest <= gate->range.lowest && versions.highest >= gate->range.highest;
}

// Holds the code to one of the tables' requirements. `what` names the cause, as in "'ADD32rr'". False after an error.
COLD bool mir_require(mir_gate *gate, diag *d, unsigned requirement, slice where, const char *what);

// The same, for what every processor from that number on has from that version on.
bool mir_require_since(mir_gate *gate, diag *d, unsigned number, unsigned version, slice where, const char *what);

enum { MIR_REQUIREMENT_TEXT_SIZE = 400 };

// "sm_90 and PTX 7.8": the first processors that meet a requirement, and at which versions.
void mir_describe_requirement(const mir_target *target, unsigned requirement,
                              char text[static MIR_REQUIREMENT_TEXT_SIZE]);

// Narrows `gate` by what a copy of it has learnt.
void mir_merge_gate(mir_gate *gate, diag *d, const mir_gate *copy);

#endif
