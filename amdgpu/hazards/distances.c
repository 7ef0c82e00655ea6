// The distances that software must keep between two instructions. The *recent* ones are those that a later instruction
// may still come too near to. They are not aged one by one: each has the time at which it passed.
#include "amdgpu/hazards/search.h"

enum { MOST_RECENT = 256, FIRST_CAPACITY = 32 };

static unsigned wait_states_of(const amdgpu_distance_rule *rule, const hazard_class *first) {
    int count = rule->wait_states + rule->adds_passes * first->passes + (rule->adds_one_if_long && first->passes != 2);
    return rule->relation == AMDGPU_READS_ALL_AS_SUM && first->passes != 2 ? 0 : (unsigned)MAX(count, 0);
}

// Most instructions neither write nor read a scalar, and so are spared the rules about those.
static void add_rule_to(hazard_class *is, const amdgpu_distance_rule *rule, uint64_t bit) {
    amdgpu_relation kind = rule->relation;
    bool is_about_scalar = kind >= AMDGPU_READS_SGPR && kind < AMDGPU_OVERWRITES_SUM;
    bool writes_scalar = is->modes & HAZARD_STEP_WRITES_SCALAR || is->classes & HAZARD(EXEC_WRITER);
    if (is->classes & rule->first && (writes_scalar || !is_about_scalar) && wait_states_of(rule, is)) {
        is->as_first |= bit;
        is->reach = (uint8_t)MAX(is->reach, wait_states_of(rule, is));
    }
    bool must_read_scalar = is_about_scalar && kind < AMDGPU_FOLLOWS_VCC;
    if (is->classes & rule->second && !(is->classes & rule->exempt) &&
        (is->modes & HAZARD_STEP_READS_SCALAR || !must_read_scalar))
        is->as_second |= bit;
    if (is->classes & rule->ended_by || (rule->is_for_xnack && !(is->classes & rule->second)))
        is->ends |= bit;
}

void hazard_choose_distances(hazard_search *s) {
    for (const amdgpu_distance_rule *rule = amdgpu_distance_rules;
         rule < amdgpu_distance_rules + amdgpu_distance_rule_count; rule++) {
        if (!amdgpu_meets(s->subtarget, rule->properties) || !(rule->first & s->present) ||
            !(rule->second & s->present) || (rule->is_for_xnack && s->subtarget->xnack != AMDGPU_ON))
            continue;
        assert(s->distance_count < HAZARD_MOST_DISTANCES);
        vector_for_each (is, &s->classes)
            add_rule_to(is, rule, (uint64_t)1 << s->distance_count);
        s->distances[s->distance_count++] = rule;
    }
    vector_reserve(s->arena, &s->now.recent, FIRST_CAPACITY);
}

void hazard_forget_distant(hazard_search *s) {
    uint32_t kept = 0;
    s->recent_rules = 0;
    vector_for_each (recent, &s->now.recent) {
        if (recent->rules && s->time - recent->time < recent->reach) {
            s->recent_rules |= recent->rules;
            s->now.recent.items[kept++] = *recent;
        }
    }
    s->now.recent.count = kept;
}

// A parameter load's wait_vdst says how many vector instructions may still be running. Transcendentals finish out of
// order, so after one of those only 0 will do.
static bool waits_by_itself(const hazard_search *s, const hazard_recent *recent, const hazard_step *step,
                            const hazard_class *is) {
    if (!(is->classes & HAZARD(PARAMETER_LOAD)))
        return false;
    bool is_in_order = recent->transcendentals == s->transcendentals &&
                       !(hazard_class_of(s, &s->steps[recent->step])->classes & HAZARD(TRANSCENDENTAL));
    return number_gather(step->number, HAZARD_VA_VDST) <= (is_in_order ? s->time - recent->time : 0);
}

static void mend(amdgpu_remedy *remedy, const amdgpu_distance_rule *rule, const hazard_step *step, unsigned missing) {
    if (rule->mending == AMDGPU_BY_WAITING)
        remedy->dependencies |= rule->counter;
    else if (rule->mending == AMDGPU_BY_VECTOR_MOVE)
        remedy->moved_vgpr = step->accesses[1].first;
    else
        remedy->wait_states = (uint8_t)MAX(remedy->wait_states, rule->mending == AMDGPU_BY_IDLING ? missing : 1);
}

void hazard_check_distances(hazard_search *s, uint32_t index, const hazard_class *is, hazard_finding *found) {
    const hazard_step *step = &s->steps[index];
    hazard_forget_distant(s);
    vector_for_each (recent, &s->now.recent) {
        const hazard_step *first = &s->steps[recent->step];
        unsigned distance = s->time - recent->time;
        for (uint64_t left = recent->rules & is->as_second; left; left &= left - 1) {
            const amdgpu_distance_rule *rule = s->distances[__builtin_ctzll(left)];
            unsigned needed = wait_states_of(rule, hazard_class_of(s, first));
            if (needed <= distance + found->remedy.wait_states ||
                (rule->transcendentals && s->transcendentals - recent->transcendentals >= rule->transcendentals))
                continue;
            int subject = hazard_relate(s, rule->relation, first, step);
            if (subject < 0 || waits_by_itself(s, recent, step, is))
                continue;
            mend(&found->remedy, rule, step, needed - distance);
            found->cause = recent->step;
            found->reg = (uint16_t)subject;
            found->reason = rule->is_for_xnack ? "is overwritten in a run of loads that XNACK may replay"
                                               : "is used too soon, with wait states missing";
        }
    }
}

void hazard_end_distances(hazard_search *s, uint64_t rules) {
    s->recent_rules &= ~rules;
    vector_for_each (recent, &s->now.recent)
        recent->rules &= ~rules;
}

void hazard_drain_distances(hazard_search *s, const hazard_step *step, const hazard_class *is) {
    for (uint64_t left = s->recent_rules; left; left &= left - 1)
        if (hazard_drains(step, is, s->distances[__builtin_ctzll(left)]->counter))
            hazard_end_distances(s, left & -left);
}

void hazard_pass_remedy_distances(hazard_search *s, const amdgpu_remedy *remedy) {
    s->time += remedy->wait_states + !!remedy->moved_vgpr;
    for (uint64_t left = s->recent_rules; left; left &= left - 1) {
        const amdgpu_distance_rule *rule = s->distances[__builtin_ctzll(left)];
        if (rule->is_for_xnack || rule->counter & remedy->dependencies ||
            (remedy->moved_vgpr && rule->ended_by & HAZARD(VALU)))
            hazard_end_distances(s, left & -left);
    }
}

// Times count back from 0, so the later of two is the greater as a signed number.
static bool join(hazard_recent *known, const hazard_recent *added) {
    hazard_recent was = *known;
    known->rules |= added->rules;
    known->time = (uint32_t)MAX((int32_t)known->time, (int32_t)added->time);
    known->transcendentals = (uint32_t)MAX((int32_t)known->transcendentals, (int32_t)added->transcendentals);
    return known->rules != was.rules || known->time != was.time || known->transcendentals != was.transcendentals;
}

bool hazard_flow_distances(hazard_search *s, hazard_state *start, bool *is_too_much) {
    bool has_changed = false;
    hazard_forget_distant(s);
    vector_for_each (recent, &s->now.recent) {
        hazard_recent moved = *recent;
        moved.time -= s->time;
        moved.transcendentals -= s->transcendentals;
        uint32_t i = 0;
        while (i < start->recent.count && start->recent.items[i].step != moved.step)
            i++;
        if (i < start->recent.count) {
            has_changed |= join(&start->recent.items[i], &moved);
        } else if (i < MOST_RECENT) {
            vector_push(s->arena, &start->recent, moved);
            has_changed = true;
        } else {
            *is_too_much = true;
        }
    }
    return has_changed;
}
