// The processor and the output version that code is held to. When no version is fixed, each requirement narrows a
// range of versions, and the lowest one left is used. When no processor is fixed either, a requirement that the present
// one doesn't meet moves the gate on to the first that does.
#ifndef MIR_CHECK_GATE_H
#define MIR_CHECK_GATE_H

#include "mir/target.h"
#include "support/diag.h"

typedef struct mir_gate {
    const mir_target *target;
    unsigned processor;
    bool is_checked; // if not, a requirement that can't be met is passed over
    bool is_fixed;
    uint64_t candidates; // bit n if the gate may still move to processor n; 0 if the processor is fixed
    bool has_moved;
    mir_versions range;
    slice lowest_cause, highest_cause; // what last narrowed each end
} mir_gate;

// `version` is 0 to leave it open.
mir_gate mir_open_gate(const mir_target *target, unsigned processor, unsigned version, bool is_checked);

// Lets the gate move on from its processor to later ones.
void mir_free_processor(mir_gate *gate);

static inline const mir_processor *mir_gate_processor(const mir_gate *gate) {
    return &gate->target->tables->processors[gate->processor];
}

// True if the versions allow all that the gate does. One that has moved must see each requirement, since the next
// candidate may lack what the present one has.
static inline bool mir_gate_is_within(const mir_gate *gate, mir_versions versions) {
    return versions.lowest <= gate->range.lowest && versions.highest >= gate->range.highest && !gate->has_moved;
}

// Holds the code to one of the tables' requirements. `what` names the cause, as in "'ADD32rr'". False after an error.
COLD bool mir_require(mir_gate *gate, diag *d, unsigned requirement, slice where, const char *what);

// The same, for what every processor from that number on has from that version on.
bool mir_require_since(mir_gate *gate, diag *d, unsigned number, unsigned version, slice where, const char *what);

enum { MIR_REQUIREMENT_TEXT_SIZE = 400 };

// "sm_90 and PTX 7.8": the first processors that meet a requirement, and at which versions.
void mir_describe_requirement(const mir_target *target, unsigned requirement,
                              char text[static MIR_REQUIREMENT_TEXT_SIZE]);

// Whether a copy of a gate has learnt anything.
static inline bool mir_gates_differ(const mir_gate *a, const mir_gate *b) {
    return a->range.lowest != b->range.lowest || a->range.highest != b->range.highest || a->candidates != b->candidates;
}

// Narrows `gate` by what a copy of it has learnt.
void mir_merge_gate(mir_gate *gate, diag *d, const mir_gate *copy);

#endif
