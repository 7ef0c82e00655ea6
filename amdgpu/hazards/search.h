// What the parts of the search share: the classes of steps, and what is in flight at a point of the code.
#ifndef AMDGPU_HAZARDS_SEARCH_H
#define AMDGPU_HAZARDS_SEARCH_H

#include "amdgpu/hazards/hazards.h"
#include "amdgpu/hazards/rules.h"

// The most rules that apply to one subtarget. A set of rules has a bit for each.
enum { HAZARD_MOST_DISTANCES = 64, HAZARD_MOST_DEPENDENCIES = 4 };

// Two of the counters in the operand of s_waitcnt_depctr.
enum { HAZARD_VM_VSRC = 0x1C, HAZARD_VA_VDST = 0xF000 };

// gfx1250's VGPRs go on where other GPUs have their AGPRs.
enum { HAZARD_REGISTER_COUNT = AMDGPU_FIRST_VGPR + 1024 };

// What all the steps with one opcode and the same modes share.
typedef struct hazard_class {
    hazard_classes classes;
    uint64_t as_first, as_second, ends; // sets of rules on distances
    uint16_t next;                      // with the same opcode, or 0
    uint8_t modes, role, queue, passes;
    uint8_t reach;       // the most wait states that any rule asks for after it
    uint8_t wait_states; // that it counts as
    bool is_plain;       // it doesn't wait, idle, leave, or hide which registers it uses
} hazard_class;

// Registers that an operation has yet to fill, or to read.
typedef struct hazard_pending {
    uint32_t step;   // HAZARD_IN_CALLER if it was before the function's start
    uint32_t ticket; // the number that its queue's clock had just after it
    uint16_t first, end;
    uint8_t queue, half;
    bool is_read;
} hazard_pending;

#define HAZARD_IN_CALLER UINT32_MAX

// An instruction that later ones may have to keep their distance from.
typedef struct hazard_recent {
    uint64_t rules; // in which it is the first, and that nothing has ended
    uint32_t step, reach;
    uint32_t time, transcendentals; // as the search counted them just after it
} hazard_recent;

// A bit for each scalar register, or for each VGPR.
typedef struct hazard_registers {
    uint64_t words[4];
} hazard_registers;

// The registers that a rule's primers and its firsts have touched.
typedef struct hazard_dependency {
    hazard_registers primed, armed;
    uint32_t step; // the last first
} hazard_dependency;

// Between blocks, the clocks and the time are all 0, so tickets and times count back from there.
typedef struct hazard_state {
    VECTOR(hazard_pending) pending;
    VECTOR(hazard_recent) recent;
    hazard_dependency *dependencies; // by rule; NULL for a block that nothing has flowed to
} hazard_state;

// The early instruction's remedy, and the instruction that it must wait for.
typedef struct hazard_finding {
    amdgpu_remedy remedy;
    uint16_t reg;
    uint32_t cause;
    const char *reason;
} hazard_finding;

typedef struct hazard_search {
    const amdgpu_subtarget *subtarget;
    arena *arena;
    bool is_fixing;
    const hazard_step *steps;
    VECTOR(hazard_class) classes;
    hazard_classes present; // in the object; a rule whose second is not among them is left out
    const amdgpu_distance_rule *distances[HAZARD_MOST_DISTANCES];
    const amdgpu_dependency_rule *dependencies[HAZARD_MOST_DEPENDENCIES];
    uint32_t distance_count, dependency_count;
    uint8_t limits[AMDGPU_COUNTER_COUNT]; // the most that each counter holds
    uint8_t counters[AMDGPU_QUEUE_COUNT]; // the one that each queue raises

    hazard_state now;
    uint32_t clocks[AMDGPU_QUEUE_COUNT]; // how many operations have joined each queue
    uint32_t time, transcendentals;      // how many wait states, and how many of those instructions, have passed
    uint64_t recent_rules;               // at least those of all that is recent
    bool may_be_pending[HAZARD_REGISTER_COUNT];
} hazard_search;

// NOLINTBEGIN(bugprone-macro-parentheses): declarators can't be put in parentheses
#define hazard_for_each_access(access, step)                                                                           \
    for (const amdgpu_access *access = (step)->accesses; (access) < (step)->accesses + (step)->access_count; (access)++)
// NOLINTEND(bugprone-macro-parentheses)

static inline const hazard_class *hazard_class_of(const hazard_search *s, const hazard_step *step) {
    return &s->classes.items[step->class];
}

static inline bool hazard_runs_on(unsigned role) {
    return role != AMDGPU_JUMPS && role != AMDGPU_JUMPS_TO_REGISTER && role != AMDGPU_ENDS;
}

static inline bool hazard_overlap(const amdgpu_access *access, unsigned first, unsigned end) {
    return access->first < end && first < access->end;
}

static inline bool hazard_are_other_halves(unsigned one, unsigned other) {
    return one && other && one != other;
}

// Whether the step waits until a counter of s_waitcnt_depctr is 0.
static inline bool hazard_drains(const hazard_step *step, const hazard_class *is, unsigned counter) {
    return counter && (is->role == AMDGPU_WAITS_FOR_DEPENDENCIES || is->classes & HAZARD(PARAMETER_LOAD)) &&
           !(step->number & counter);
}

// By the ABI, s[30:31] holds the address to return to.
static inline bool hazard_is_return(const hazard_step *step, const hazard_class *is) {
    enum { RETURN_ADDRESS = 30 };
    return is->role == AMDGPU_JUMPS_TO_REGISTER && step->access_count && step->accesses->first == RETURN_ADDRESS;
}

// Each of the three kinds of hazard has the same four functions. `check` adds to the finding what the step needs.
// `pass` brings the state up to date after a step, and `pass_remedy` after a remedy. `flow` joins the state with that
// at a block's start, and tells whether that has changed.

// classes.c

// All but the members about rules.
hazard_class hazard_classify(const amdgpu_subtarget *subtarget, const hazard_step *step);

// counters.c

// As many bits as the counter has, where s_waitcnt has them if it does.
unsigned hazard_counter_bits(const amdgpu_subtarget *subtarget, amdgpu_counter counter);

void hazard_choose_counters(hazard_search *s);

// What the instruction itself waits for.
amdgpu_remedy hazard_waits_of(const amdgpu_subtarget *subtarget, const hazard_step *step, const hazard_class *is);

void hazard_check_counters(const hazard_search *s, const hazard_step *step, const hazard_class *is,
                           hazard_finding *found);
void hazard_pass_counters(hazard_search *s, uint32_t index, const hazard_class *is);
void hazard_wait(hazard_search *s, const amdgpu_remedy *wait);
bool hazard_flow_counters(const hazard_search *s, hazard_state *start);

// Makes the pending operations those of a block's start. At a function's, the ABI has any of the caller's loads in
// flight.
void hazard_start_counters(hazard_search *s, const hazard_state *start, bool is_callable);

// distances.c

// Chooses the rules, and fills in the classes' members about them.
void hazard_choose_distances(hazard_search *s);

void hazard_check_distances(hazard_search *s, uint32_t index, const hazard_class *is, hazard_finding *found);
void hazard_end_distances(hazard_search *s, uint64_t rules);
void hazard_drain_distances(hazard_search *s, const hazard_step *step, const hazard_class *is);
void hazard_forget_distant(hazard_search *s);
void hazard_pass_remedy_distances(hazard_search *s, const amdgpu_remedy *remedy);

// `is_too_much` is set if the block's start has no room for all that is recent.
bool hazard_flow_distances(hazard_search *s, hazard_state *start, bool *is_too_much);

static inline void hazard_pass_distances(hazard_search *s, uint32_t index, const hazard_class *is) {
    if (UNLIKELY(is->ends & s->recent_rules))
        hazard_end_distances(s, is->ends);
    s->time += is->wait_states;
    s->transcendentals += !!(is->classes & HAZARD(TRANSCENDENTAL));
    if (!is->as_first)
        return;
    if (s->now.recent.count == s->now.recent.capacity)
        hazard_forget_distant(s);
    s->recent_rules |= is->as_first;
    vector_push(s->arena, &s->now.recent, (hazard_recent){is->as_first, index, is->reach, s->time, s->transcendentals});
}

// relations.c

// Gives the register that the relation is about, HAZARD_REGISTER_COUNT if it is about none, or -1 if it doesn't hold.
int hazard_relate(const hazard_search *s, amdgpu_relation kind, const hazard_step *first, const hazard_step *second);

// dependencies.c

void hazard_choose_dependencies(hazard_search *s);
void hazard_check_dependencies(const hazard_search *s, uint32_t index, const hazard_class *is, hazard_finding *found);
void hazard_pass_dependencies(hazard_search *s, uint32_t index, const hazard_class *is);
void hazard_pass_remedy_dependencies(hazard_search *s, const amdgpu_remedy *remedy);
bool hazard_flow_dependencies(const hazard_search *s, hazard_state *start);

// Makes the dependencies those of a block's start. After code that can't be seen, any register may have been primed.
void hazard_start_dependencies(hazard_search *s, const hazard_state *start, bool follows_other_code);

// remedy.c

// The counts in the operand of s_waitcnt.
amdgpu_remedy hazard_unpack_wait(const amdgpu_subtarget *subtarget, unsigned number);

// Adds the waits of `more`.
void hazard_join_waits(amdgpu_remedy *remedy, const amdgpu_remedy *more);

#endif
