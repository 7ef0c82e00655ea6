// What the parts of the search share: the classes of opcodes, and what is in flight at a point of the code.
#ifndef AMDGPU_HAZARDS_SEARCH_H
#define AMDGPU_HAZARDS_SEARCH_H

#include "amdgpu/hazards/hazards.h"

// The classes that the rules on wait states speak of.
enum {
    HAZARD_SALU = 1 << 0,
    HAZARD_VALU = 1 << 1, // but not a matrix multiplication
    HAZARD_VMEM = 1 << 2,
    HAZARD_DS = 1 << 3, // or an export
    HAZARD_STORE = 1 << 4,
    HAZARD_DPP = 1 << 5,
    HAZARD_WRITES_EXEC = 1 << 6,
    HAZARD_DIV_FMAS = 1 << 7,
    HAZARD_SELECTS_LANE = 1 << 8,
    HAZARD_READS_LANE = 1 << 9,
    HAZARD_PERMUTES = 1 << 10,
    HAZARD_SETREG = 1 << 11,
    HAZARD_GETREG = 1 << 12,
    HAZARD_USES_M0 = 1 << 13,
    HAZARD_TRANSCENDENTAL = 1 << 14,
    HAZARD_WRITES_PART = 1 << 15,
    HAZARD_DOT = 1 << 16,
    HAZARD_READS_AGPR = 1 << 17,
    HAZARD_WRITES_AGPR = 1 << 18,
    HAZARD_XDL = 1 << 19,   // an MFMA or SMFMAC on the matrix cores
    HAZARD_SGEMM = 1 << 20, // from CDNA3 on, one of floats is not
    HAZARD_SMALL_DGEMM = 1 << 21,
    HAZARD_LARGE_DGEMM = 1 << 22,
    HAZARD_WMMA = 1 << 23,
    HAZARD_IS_RELATIVE = 1 << 24, // m0 chooses its registers
};

typedef struct hazard_class {
    uint64_t as_first, as_second; // a bit for each rule on wait states that it may be part of
    uint64_t without_result;      // those of `as_first` that aren't about registers which it writes
    uint32_t classes;
    uint8_t role, queue, passes;
    uint8_t reach; // the most wait states that any rule asks for after it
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
    const hazard_class *is;
    uint64_t written;         // as hazard_digest has them
    uint32_t step, distance;  // in wait states
    uint32_t transcendentals; // that have come since
} hazard_recent;

// The bits of s_waitcnt_depctr, but for those that count vector results.
enum { HAZARD_OTHER_DEPENDENCIES = 0xFFF };

enum { HAZARD_REGISTER_COUNT = AMDGPU_FIRST_AGPR + 256 };

// Between blocks the clocks are all 0.
typedef struct hazard_state {
    VECTOR(hazard_pending) pending;
    VECTOR(hazard_recent) recent;
} hazard_state;

// The early instruction's remedy, and the instruction that it must wait for.
typedef struct hazard_finding {
    amdgpu_remedy remedy;
    uint16_t reg;
    uint32_t cause;
    const char *reason;
} hazard_finding;

// A bit for each scalar and each vector register, modulo 32. Most pairs of instructions have none in common.
typedef struct hazard_digest {
    uint64_t used, written;
} hazard_digest;

typedef struct hazard_search {
    const amdgpu_subtarget *subtarget;
    arena *arena;
    const hazard_step *steps;
    hazard_state now;
    hazard_digest digest;                 // of the current step
    uint8_t limits[AMDGPU_COUNTER_COUNT]; // the most that each counter holds
    uint32_t clocks[AMDGPU_QUEUE_COUNT];
    bool may_be_pending[HAZARD_REGISTER_COUNT];
} hazard_search;

static inline bool hazard_overlap(const amdgpu_access *access, unsigned first, unsigned end) {
    return access->first < end && first < access->end;
}

static inline hazard_digest hazard_digest_of(const hazard_step *step) {
    hazard_digest digest = {0};
    for (const amdgpu_access *a = step->accesses; a < step->accesses + step->access_count; a++) {
        uint64_t bits = (((uint64_t)1 << (a->end - a->first)) - 1) << a->first % 32;
        bits = (uint64_t)(uint32_t)(bits | bits >> 32) << (a->first >= AMDGPU_FIRST_VGPR ? 32 : 0);
        digest.used |= bits;
        digest.written |= a->is_written ? bits : 0;
    }
    return digest;
}

// One entry stands for all the operations of a queue on the same registers, as the last of them.
static inline bool hazard_share_entry(const hazard_pending *a, const hazard_pending *b) {
    return a->first == b->first && a->end == b->end && a->queue == b->queue && a->half == b->half;
}

static inline void hazard_mark(hazard_search *s, const hazard_pending *p, bool is_pending) {
    memset(&s->may_be_pending[p->first], is_pending, p->end - p->first);
}

// By the ABI, s[30:31] holds the address to return to.
static inline bool hazard_is_return(const hazard_step *step, const hazard_class *is) {
    enum { RETURN_ADDRESS = 30 };
    return is->role == AMDGPU_JUMPS_TO_REGISTER && step->access_count && step->accesses->first == RETURN_ADDRESS;
}

// classes.c

hazard_class hazard_classify(const amdgpu_subtarget *subtarget, const hazard_step *step);

// counters.c

// As many bits as the counter has, where s_waitcnt has them if it does.
unsigned hazard_counter_bits(const amdgpu_subtarget *subtarget, amdgpu_counter counter);

// What the instruction itself waits for.
amdgpu_remedy hazard_waits_of(const amdgpu_subtarget *subtarget, const hazard_step *step, const hazard_class *is);

void hazard_check_counters(const hazard_search *s, const hazard_step *step, const hazard_class *is,
                           hazard_finding *found);
void hazard_wait(hazard_search *s, const amdgpu_remedy *wait);
void hazard_issue(hazard_search *s, uint32_t index, const hazard_class *is);

// Takes any of the caller's loads to be in flight, as the ABI has it at a function's start.
void hazard_enter_function(hazard_search *s);

// wait_states.c

void hazard_find_rules(const amdgpu_subtarget *subtarget, hazard_class *is);
void hazard_check_distances(const hazard_search *s, const hazard_step *step, const hazard_class *is,
                            hazard_finding *found);

// Ages what is recent by the instruction, or by the remedy.
void hazard_pass_instruction(hazard_search *s, const hazard_step *step, const hazard_class *is);
void hazard_pass_remedy(hazard_search *s, const amdgpu_remedy *remedy);

// remedy.c

// The counts in the operand of s_waitcnt.
amdgpu_remedy hazard_unpack_wait(const amdgpu_subtarget *subtarget, unsigned number);

// Adds the waits of `more`.
void hazard_join_waits(amdgpu_remedy *remedy, const amdgpu_remedy *more);

#endif
