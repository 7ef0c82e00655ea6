// Whether two instructions are related in the way that a rule on distances is about.
#include "amdgpu/hazards/search.h"

enum { STATE_BITS = 63, TRAP_STATE = 3, DESCRIPTOR_DWORDS = 4 };
enum { NO_SUBJECT = -1 };

static bool has_scalar_offset(const hazard_step *step) {
    hazard_for_each_access (access, step)
        if (access->field == AMDGPU_SOFFSET)
            return true;
    return false;
}

// A sparse multiplication adds to its result, and its third source holds indices.
static bool is_sum(const hazard_step *step, const amdgpu_access *access) {
    return access->is_read && (access->is_written || (access->field == AMDGPU_SRC2 && !step->accesses->is_read));
}

// For an access of the first that the second overwrites.
static bool is_overwrite(amdgpu_relation kind, const hazard_step *first, const amdgpu_access *a) {
    if (kind == AMDGPU_OVERWRITES_WIDE_DATA)
        return a->field == AMDGPU_VDATA && a->end - a->first > 2 && !has_scalar_offset(first);
    if (kind == AMDGPU_OVERWRITES_SUM)
        return !a->is_written && is_sum(first, a);
    return a->first >= AMDGPU_FIRST_VGPR && (kind == AMDGPU_OVERWRITES_VGPR || (!a->is_written && !is_sum(first, a)));
}

// For two accesses that overlap.
static bool holds_for(amdgpu_relation kind, const hazard_step *first, const amdgpu_access *a, const hazard_step *second,
                      const amdgpu_access *b) {
    if (kind >= AMDGPU_OVERWRITES_SUM)
        return b->is_written && is_overwrite(kind, first, a);
    if (!a->is_written || (a->first < AMDGPU_FIRST_VGPR) != (kind >= AMDGPU_READS_SGPR))
        return false;
    bool is_same = a->first == b->first && a->end == b->end, is_factor = b->is_read && !is_sum(second, b);
    // clang-format off
    switch (kind) {
    case AMDGPU_USES_VGPR: return true;
    case AMDGPU_WRITES_VGPR: return b->is_written;
    case AMDGPU_READS_AS_LANE: return b->field == AMDGPU_SRC1;
    case AMDGPU_READS_AS_FIRST: return b->field == AMDGPU_SRC0;
    case AMDGPU_READS_AS_DESCRIPTOR: return b->is_read && b->end - b->first == DESCRIPTOR_DWORDS;
    case AMDGPU_READS_AS_FACTOR: return is_factor;
    case AMDGPU_READS_AS_SUM: return is_sum(second, b);
    case AMDGPU_READS_PART_AS_SUM: return is_sum(second, b) && !is_same;
    case AMDGPU_READS_ALL_AS_SUM: return is_sum(second, b) && is_same;
    case AMDGPU_IS_OTHER_AND_USES: return first->opcode != second->opcode || is_factor;
    default: return b->is_read;
    }
    // clang-format on
}

static int relate_accesses(amdgpu_relation kind, const hazard_step *first, const hazard_step *second) {
    hazard_for_each_access (a, first)
        hazard_for_each_access (b, second)
            if (hazard_overlap(b, a->first, a->end) && !hazard_are_other_halves(a->half, b->half) &&
                holds_for(kind, first, a, second, b))
                return MAX(a->first, b->first);
    return NO_SUBJECT;
}

// `reg` is m0, or the first of vcc or exec.
static int if_written(const hazard_search *s, const hazard_step *step, unsigned reg) {
    bool is_written = reg == AMDGPU_EXEC_LO && hazard_class_of(s, step)->classes & HAZARD(EXEC_WRITER);
    hazard_for_each_access (access, step)
        is_written |= access->is_written && hazard_overlap(access, reg, reg + 2);
    return is_written ? (int)reg : NO_SUBJECT;
}

static int relate_zero_flag(const hazard_search *s, const hazard_step *first, const hazard_step *second) {
    hazard_for_each_access (access, second)
        if (access->first == AMDGPU_VCCZ || access->first == AMDGPU_EXECZ)
            return if_written(s, first, access->first == AMDGPU_VCCZ ? AMDGPU_VCC_LO : AMDGPU_EXEC_LO);
    return NO_SUBJECT;
}

static int overwritten_source(const hazard_step *writer, const hazard_step *reader) {
    hazard_for_each_access (a, writer)
        hazard_for_each_access (b, reader)
            if (a->is_written && b->is_read && hazard_overlap(b, a->first, a->end))
                return MAX(a->first, b->first);
    return NO_SUBJECT;
}

// After a page fault, a run that has begun to write results is issued again from its start.
static int relate_replay(const hazard_step *first, const hazard_step *second) {
    if (!first->access_count || !first->accesses->is_written)
        return NO_SUBJECT;
    int own = MAX(overwritten_source(first, first), overwritten_source(second, second));
    return MAX(own, overwritten_source(second, first));
}

// In wave64 the two halves of a wave are forwarded apart, and go wrong if exec changes between the writers of two
// sources. This looks back along the code as it is laid out, and counts vector instructions.
static int relate_around_exec(const hazard_search *s, const hazard_step *first, const hazard_step *second) {
    enum { MOST_AFTER = 4, MOST_BETWEEN = 2, MOST_STEPS = 64 };
    const hazard_classes drains = HAZARD(VMEM) | HAZARD(LDS) | HAZARD(EXPORT);
    int count = 0, later_writer = -1;
    uint32_t found = 0; // a bit for each of the second's accesses whose writer has been passed
    if (first > second || if_written(s, first, AMDGPU_EXEC_LO) < 0)
        return NO_SUBJECT;
    for (const hazard_step *step = second; step > s->steps && second - step < MOST_STEPS;) {
        const hazard_class *is = hazard_class_of(s, --step);
        if (!hazard_runs_on(is->role) || is->classes & drains || hazard_drains(step, is, HAZARD_VA_VDST))
            break;
        for (unsigned i = 0; is->classes & HAZARD(VALU) && i < second->access_count; i++) {
            const amdgpu_access *source = &second->accesses[i];
            if (found >> i & 1 || !source->is_read || source->first < AMDGPU_FIRST_VGPR ||
                !step->accesses->is_written || !hazard_overlap(source, step->accesses->first, step->accesses->end))
                continue;
            found |= 1u << i;
            if (step < first)
                return later_writer >= 0 && count - later_writer - 1 <= MOST_BETWEEN ? source->first : NO_SUBJECT;
            later_writer = later_writer < 0 && count <= MOST_AFTER ? count : later_writer;
        }
        count += is->wait_states;
    }
    return NO_SUBJECT;
}

int hazard_relate(const hazard_search *s, amdgpu_relation kind, const hazard_step *first, const hazard_step *second) {
    switch (kind) {
    case AMDGPU_READS_ZERO_FLAG:
        return relate_zero_flag(s, first, second);
    case AMDGPU_FOLLOWS_VCC:
        return if_written(s, first, AMDGPU_VCC_LO);
    case AMDGPU_FOLLOWS_EXEC:
        return if_written(s, first, AMDGPU_EXEC_LO);
    case AMDGPU_FOLLOWS_M0:
        return if_written(s, first, AMDGPU_M0);
    case AMDGPU_READS_AROUND_EXEC:
        return relate_around_exec(s, first, second);
    case AMDGPU_SPOILS_REPLAY:
        return relate_replay(first, second);
    case AMDGPU_HAS_SAME_STATE:
        return (first->number ^ second->number) & STATE_BITS ? NO_SUBJECT : HAZARD_REGISTER_COUNT;
    case AMDGPU_FOLLOWS_TRAP_STATE:
        return (first->number & STATE_BITS) == TRAP_STATE ? HAZARD_REGISTER_COUNT : NO_SUBJECT;
    default:
        return relate_accesses(kind, first, second);
    }
}
