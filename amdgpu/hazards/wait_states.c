// The distances that software must keep between two instructions. Each other instruction is one wait state.
//
// The rules are those of the ISA manuals' sections "Manually Inserted Wait States (NOPs)" and, for matrices,
// "Dependency Resolution: Required Independent Instructions". Their numbers agree with what llc 22 inserts.
#include "amdgpu/hazards/search.h"

// How the two instructions must be related. "Result" and "sum" are the first's, and the rest the second's.
typedef enum relation {
    READS_VGPR,
    READS_SGPR,
    USES_VGPR, // reads or writes
    WRITES_VGPR,
    READS_AS_LANE,
    READS_AS_FIRST,
    READS_AS_FACTOR,
    READS_AS_SUM,
    READS_PART_AS_SUM,
    READS_ALL_AS_SUM,
    IS_OTHER_AND_USES, // or is of the same opcode, and reads the result as a factor
    OVERWRITES_SUM,
    OVERWRITES_WIDE_DATA,
    FOLLOWS_VCC,
    FOLLOWS_EXEC,
    FOLLOWS_M0,
    HAS_SAME_STATE,
} relation;

enum { GCN = 1, CDNA1 = 2, CDNA2 = 4, CDNA3 = 8, CDNA4 = 16, RDNA3 = 32, OTHER_RDNA = 64 };
enum { RDNA = RDNA3 | OTHER_RDNA };
enum { FROM_CDNA3 = CDNA3 | CDNA4, FROM_CDNA2 = CDNA2 | FROM_CDNA3, CDNA = CDNA1 | FROM_CDNA2, GFX9 = GCN | CDNA };

enum {
    VALU = HAZARD_VALU,
    MEMORY = HAZARD_VMEM | HAZARD_DS,
    XDL = HAZARD_XDL,
    SGEMM = HAZARD_SGEMM,
    SMALL = HAZARD_SMALL_DGEMM,
    LARGE = HAZARD_LARGE_DGEMM,
    DGEMM = SMALL | LARGE,
    MFMA = XDL | SGEMM | DGEMM,
};

// Added to a count of wait states: the first instruction's passes, and one more unless those are 2.
enum { PASSES = 100, PASSES_AND_MORE = 200, SLACK = 20, STATE_BITS = 63, NOP_BITS = 15, ENOUGH_TRANSCENDENTALS = 2 };

static const struct {
    uint32_t first, second;
    uint8_t relation, wait_states, gpus;
} rules[] = {
    {VALU, HAZARD_VMEM, READS_SGPR, 5, GFX9},
    {VALU, HAZARD_SELECTS_LANE, READS_AS_LANE, 4, GFX9},
    {VALU, HAZARD_DIV_FMAS, FOLLOWS_VCC, 4, GFX9},
    {VALU, HAZARD_DPP, READS_VGPR, 2, GFX9},
    {VALU, HAZARD_DPP, FOLLOWS_EXEC, 5, GFX9},
    {HAZARD_SALU, HAZARD_USES_M0, FOLLOWS_M0, 1, GFX9},
    {HAZARD_SETREG, HAZARD_SETREG | HAZARD_GETREG, HAS_SAME_STATE, 2, GFX9},
    {HAZARD_STORE, VALU | MFMA, OVERWRITES_WIDE_DATA, 1, GFX9},

    // Forwarding
    {HAZARD_STORE, VALU | MFMA, OVERWRITES_WIDE_DATA, 2, FROM_CDNA3},
    {HAZARD_TRANSCENDENTAL, VALU, READS_VGPR, 1, FROM_CDNA3},
    {HAZARD_WRITES_PART, VALU, READS_VGPR, 1, FROM_CDNA3},
    {VALU, VALU, READS_SGPR, 2, FROM_CDNA3},
    {VALU, HAZARD_READS_LANE, READS_AS_FIRST, 1, FROM_CDNA3},
    {VALU, HAZARD_READS_LANE | HAZARD_SELECTS_LANE, FOLLOWS_EXEC, 4, FROM_CDNA3},
    {VALU, HAZARD_PERMUTES, USES_VGPR, 2, CDNA4},
    {VALU, HAZARD_PERMUTES, FOLLOWS_EXEC, 4, CDNA4},
    {HAZARD_DOT, VALU | MEMORY, IS_OTHER_AND_USES, 3, FROM_CDNA2},

    // Before a matrix multiplication
    {VALU, MFMA, READS_VGPR, 2, FROM_CDNA2},
    {VALU, MFMA, FOLLOWS_EXEC, 4, CDNA},

    // The first CDNA, whose sums are in AGPRs only
    {VALU, MFMA, READS_AS_FACTOR, 2, CDNA1},
    {VALU, HAZARD_WRITES_AGPR, READS_VGPR, 2, CDNA1},
    {VALU, HAZARD_WRITES_AGPR, FOLLOWS_EXEC, 4, CDNA1},
    {HAZARD_WRITES_AGPR, MFMA, READS_AS_SUM, 1, CDNA1},
    {HAZARD_WRITES_AGPR, MFMA, READS_AS_FACTOR, 3, CDNA1},
    {HAZARD_WRITES_AGPR, HAZARD_READS_AGPR, READS_VGPR, 3, CDNA1},
    {HAZARD_READS_AGPR, MEMORY, READS_VGPR, 2, CDNA1},
    {XDL, XDL, READS_PART_AS_SUM, 2, CDNA1},
    {XDL, XDL, READS_AS_FACTOR, 4, CDNA1},
    {XDL, HAZARD_READS_AGPR, READS_VGPR, PASSES + 2, CDNA1},
    {XDL, HAZARD_WRITES_AGPR, WRITES_VGPR, PASSES - 1, CDNA1},
    {XDL, HAZARD_WRITES_AGPR, OVERWRITES_SUM, PASSES - 3, CDNA1},

    // After one of floats or integers
    {XDL, XDL, READS_PART_AS_SUM, PASSES, CDNA2},
    {XDL, MFMA, READS_PART_AS_SUM, PASSES + 1, FROM_CDNA3},
    {XDL, DGEMM, READS_PART_AS_SUM, PASSES + 1, CDNA2},
    {XDL, XDL, READS_PART_AS_SUM, PASSES + 2, CDNA4},
    {XDL, MFMA, READS_AS_FACTOR, PASSES + 3, CDNA2 | CDNA3},
    {XDL, MFMA, READS_AS_FACTOR, PASSES_AND_MORE + 3, CDNA4},
    {XDL, VALU | MEMORY, USES_VGPR, PASSES + 3, CDNA2 | CDNA3},
    {XDL, VALU | MEMORY, USES_VGPR, PASSES_AND_MORE + 3, CDNA4},
    {XDL, VALU | MEMORY, OVERWRITES_SUM, PASSES - 1, FROM_CDNA2},
    {SGEMM, SGEMM | DGEMM, READS_PART_AS_SUM, PASSES, FROM_CDNA3},
    {SGEMM, MFMA, READS_AS_FACTOR, PASSES + 2, FROM_CDNA3},
    {SGEMM, VALU | MEMORY, USES_VGPR, PASSES + 2, FROM_CDNA3},
    {XDL | SGEMM, MFMA, READS_ALL_AS_SUM, 2, FROM_CDNA3}, // if the first has two passes

    // After one of doubles
    {SMALL, SMALL, READS_AS_SUM, 4, FROM_CDNA2},
    {SMALL, DGEMM | SGEMM, READS_PART_AS_SUM, 4, FROM_CDNA2},
    {SMALL, MFMA, READS_AS_FACTOR, 6, FROM_CDNA2},
    {SMALL, VALU | MEMORY, USES_VGPR, 6, FROM_CDNA2},
    {SMALL, MEMORY, READS_VGPR, 9, FROM_CDNA2},
    {LARGE, DGEMM | SGEMM, READS_PART_AS_SUM, 9, FROM_CDNA2},
    {LARGE, DGEMM | SGEMM, READS_PART_AS_SUM, 17, CDNA4},
    {LARGE, MFMA, READS_AS_FACTOR, 11, FROM_CDNA2},
    {LARGE, MFMA, READS_AS_FACTOR, 19, CDNA4},
    {LARGE, VALU | MEMORY, USES_VGPR, 11, FROM_CDNA2},
    {LARGE, VALU, READS_VGPR, 19, CDNA4},
    {LARGE, MEMORY, READS_VGPR, 18, FROM_CDNA2},

    // Here only a vector instruction is a wait state.
    {HAZARD_WMMA, HAZARD_WMMA, READS_AS_FACTOR, 1, RDNA},
    {HAZARD_TRANSCENDENTAL, VALU | HAZARD_WMMA, READS_VGPR, 6, RDNA3},
};

_Static_assert(COUNT_OF(rules) <= 64, "a class has a bit for each rule");

static unsigned family_of(const amdgpu_subtarget *subtarget) {
    unsigned family = GCN;
    for (amdgpu_feature feature = AMDGPU_CDNA1; feature <= AMDGPU_CDNA4; feature++)
        family <<= amdgpu_has(subtarget, feature);
    bool is_rdna3 = amdgpu_has(subtarget, AMDGPU_RDNA3) && !amdgpu_has(subtarget, AMDGPU_SCALAR_FLOAT);
    return !amdgpu_has(subtarget, AMDGPU_RDNA) ? family : is_rdna3 ? RDNA3 : OTHER_RDNA;
}

static unsigned wait_states_of(unsigned rule, const hazard_class *first) {
    int count = rules[rule].wait_states;
    if (count > PASSES_AND_MORE - SLACK)
        count += first->passes - PASSES_AND_MORE + (first->passes != 2);
    else if (count > PASSES - SLACK)
        count += first->passes - PASSES;
    return rules[rule].relation == READS_ALL_AS_SUM && first->passes != 2 ? 0 : (unsigned)MAX(count, 0);
}

void hazard_find_rules(const amdgpu_subtarget *subtarget, hazard_class *is) {
    unsigned family = family_of(subtarget);
    for (unsigned i = 0; i < COUNT_OF(rules); i++) {
        if (!(rules[i].gpus & family))
            continue;
        bool is_exempt =
            family != RDNA3 && rules[i].first == HAZARD_TRANSCENDENTAL && is->classes & HAZARD_TRANSCENDENTAL;
        is->as_second |= (uint64_t)(is->classes & rules[i].second && !is_exempt) << i;
        if (is->classes & rules[i].first) {
            is->as_first |= (uint64_t)1 << i;
            is->without_result |= (uint64_t)(rules[i].relation >= OVERWRITES_SUM) << i;
            is->reach = (uint8_t)MAX(is->reach, wait_states_of(i, is));
        }
    }
}

static bool has_scalar_offset(const hazard_step *step) {
    for (unsigned i = 0; i < step->access_count; i++)
        if (step->accesses[i].field == AMDGPU_SOFFSET)
            return true;
    return false;
}

// For two accesses that overlap.
static bool relates(relation kind, const hazard_step *first, const amdgpu_access *a, const hazard_step *second,
                    const amdgpu_access *b) {
    bool is_vector = a->first >= AMDGPU_FIRST_VGPR, is_same = a->first == b->first && a->end == b->end;
    bool is_sum = b->is_read && (b->is_written || (b->field == AMDGPU_SRC2 && !second->accesses->is_read));
    if (kind == OVERWRITES_SUM)
        return a->field == AMDGPU_SRC2 && b->is_written && !first->accesses->is_read;
    if (kind == OVERWRITES_WIDE_DATA)
        return a->field == AMDGPU_VDATA && a->end - a->first > 2 && b->is_written && !has_scalar_offset(first);
    if (!a->is_written || is_vector == (kind == READS_SGPR || kind == READS_AS_LANE))
        return false;
    // clang-format off
    switch (kind) {
    case USES_VGPR: return true;
    case WRITES_VGPR: return b->is_written;
    case READS_AS_LANE: return b->field == AMDGPU_SRC1;
    case READS_AS_FIRST: return b->field == AMDGPU_SRC0;
    case READS_AS_FACTOR: return b->is_read && !is_sum;
    case READS_AS_SUM: return is_sum;
    case READS_PART_AS_SUM: return is_sum && !is_same;
    case READS_ALL_AS_SUM: return is_sum && is_same;
    case IS_OTHER_AND_USES: return first->opcode != second->opcode || (b->is_read && !is_sum);
    default: return b->is_read;
    }
    // clang-format on
}

// Gives the register that the rule is about, HAZARD_REGISTER_COUNT if it is about none, or -1 if it doesn't apply.
static int subject_of(relation kind, const hazard_step *first, const hazard_class *is, const hazard_step *second) {
    if (kind == HAS_SAME_STATE)
        return (first->number ^ second->number) & STATE_BITS ? -1 : HAZARD_REGISTER_COUNT;
    unsigned fixed = kind == FOLLOWS_VCC ? AMDGPU_VCC_LO : kind == FOLLOWS_EXEC ? AMDGPU_EXEC_LO : AMDGPU_M0;
    if (kind == FOLLOWS_EXEC && is->classes & HAZARD_WRITES_EXEC)
        return (int)fixed;
    for (const amdgpu_access *a = first->accesses; a < first->accesses + first->access_count; a++) {
        if (kind >= FOLLOWS_VCC && a->is_written && hazard_overlap(a, fixed, fixed + 2))
            return (int)fixed;
        for (unsigned i = 0; i < second->access_count && kind < FOLLOWS_VCC; i++)
            if (hazard_overlap(&second->accesses[i], a->first, a->end) &&
                relates(kind, first, a, second, &second->accesses[i]))
                return MAX(a->first, second->accesses[i].first);
    }
    return -1;
}

void hazard_check_distances(const hazard_search *s, const hazard_step *step, const hazard_class *is,
                            hazard_finding *found) {
    vector_for_each (recent, &s->now.recent) {
        uint64_t possible = recent->written & s->digest.used ? recent->is->as_first : recent->is->without_result;
        for (uint64_t left = possible & is->as_second; left; left &= left - 1) {
            unsigned rule = (unsigned)__builtin_ctzll(left), needed = wait_states_of(rule, recent->is);
            if (needed <= recent->distance + found->remedy.wait_states)
                continue;
            int subject = subject_of(rules[rule].relation, &s->steps[recent->step], recent->is, step);
            if (subject < 0)
                continue;
            if (rules[rule].gpus == RDNA)
                found->remedy.needs_vector_nop = true;
            else if (rules[rule].gpus == RDNA3)
                found->remedy.needs_vector_results = true;
            else
                found->remedy.wait_states = (uint8_t)(needed - recent->distance);
            found->cause = recent->step;
            found->reg = (uint16_t)subject;
            found->reason = "is used too soon, with wait states missing";
        }
    }
}

// On RDNA a transcendental's result is also ready after two more of them.
static void pass(hazard_search *s, unsigned wait_states, unsigned transcendentals) {
    uint32_t kept = 0;
    vector_for_each (recent, &s->now.recent) {
        recent->distance += wait_states;
        recent->transcendentals += recent->is->classes & HAZARD_TRANSCENDENTAL ? transcendentals : 0;
        if (recent->distance < recent->is->reach && recent->transcendentals < ENOUGH_TRANSCENDENTALS)
            s->now.recent.items[kept++] = *recent;
    }
    s->now.recent.count = kept;
}

// An access to memory waits for all vector results by itself.
void hazard_pass_instruction(hazard_search *s, const hazard_step *step, const hazard_class *is) {
    if (!amdgpu_has(s->subtarget, AMDGPU_RDNA))
        pass(s, is->role == AMDGPU_IDLES ? (step->number & NOP_BITS) + 1u : 1, 0);
    else if (is->classes & MEMORY ||
             (is->role == AMDGPU_WAITS_FOR_DEPENDENCIES && step->number <= HAZARD_OTHER_DEPENDENCIES))
        pass(s, 0, ENOUGH_TRANSCENDENTALS);
    else if (is->classes & (VALU | HAZARD_WMMA))
        pass(s, 1, !!(is->classes & HAZARD_TRANSCENDENTAL));
}

void hazard_pass_remedy(hazard_search *s, const amdgpu_remedy *remedy) {
    pass(s, remedy->wait_states + remedy->needs_vector_nop, remedy->needs_vector_results ? ENOUGH_TRANSCENDENTALS : 0);
}
