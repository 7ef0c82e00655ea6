// The dependencies that software must wait for on RDNA, however far apart the two instructions are. Each rule has a set
// of registers that its firsts have *armed*. A second that touches one of those is early.
#include "amdgpu/hazards/search.h"

enum { WORD_BITS = 64, LONGEST_LOOK_BACK = 256 };

void hazard_choose_dependencies(hazard_search *s) {
    for (uint32_t i = 0; i < amdgpu_dependency_rule_count; i++) {
        const amdgpu_dependency_rule *rule = &amdgpu_dependency_rules[i];
        if (amdgpu_meets(s->subtarget, rule->properties) && rule->second & s->present) {
            assert(s->dependency_count < HAZARD_MOST_DEPENDENCIES);
            s->dependencies[s->dependency_count++] = rule;
        }
    }
    s->now.dependencies = arena_array(s->arena, hazard_dependency, s->dependency_count);
}

static bool is_touched(amdgpu_touch touch, const amdgpu_access *access) {
    bool is_sgpr = access->first <= AMDGPU_VCC_HI, is_vcc = is_sgpr && access->first >= AMDGPU_VCC_LO;
    bool is_scalar = access->first <= AMDGPU_EXEC_HI, is_vector = access->first >= AMDGPU_FIRST_VGPR;
    // clang-format off
    switch (touch) {
    case AMDGPU_SGPRS_WRITTEN: return is_sgpr && access->is_written;
    case AMDGPU_MASK_READ: return is_sgpr && access->is_read && (is_vcc || access->field == AMDGPU_SRC2);
    case AMDGPU_VCC_WRITTEN: return is_vcc && access->is_written;
    case AMDGPU_OTHER_SGPRS_WRITTEN: return is_sgpr && !is_vcc && access->is_written;
    case AMDGPU_EXEC_READ: return is_scalar && access->first >= AMDGPU_EXEC_LO && access->is_read;
    case AMDGPU_SCALARS_READ: return is_scalar && access->is_read;
    case AMDGPU_SCALARS_WRITTEN: return is_scalar && access->is_written;
    case AMDGPU_VGPRS_USED: return is_vector;
    case AMDGPU_VGPRS_WRITTEN: return is_vector && access->is_written;
    default: return is_sgpr && access->is_read;
    }
    // clang-format on
}

static void add_range(hazard_registers *set, unsigned first, unsigned end) {
    for (unsigned reg = first; reg < end; reg++)
        set->words[reg / WORD_BITS % COUNT_OF(set->words)] |= (uint64_t)1 << reg % WORD_BITS;
}

static hazard_registers touched_by(const hazard_step *step, amdgpu_touch touch) {
    hazard_registers set = {0};
    unsigned odd = touch == AMDGPU_PAIRS_READ;
    hazard_for_each_access (access, step)
        if (is_touched(touch, access))
            add_range(&set, access->first & ~odd, (access->end + odd) & ~odd);
    const amdgpu_opcode *opcode = &amdgpu_opcodes[step->opcode];
    bool is_cmpx = amdgpu_is(opcode, AMDGPU_WRITES_EXEC) && amdgpu_form_of(opcode)->format == AMDGPU_VOPC;
    bool is_for_reads = touch == AMDGPU_EXEC_READ || touch == AMDGPU_SCALARS_READ;
    if (is_for_reads ? amdgpu_is(opcode, AMDGPU_READS_EXEC) : touch == AMDGPU_SCALARS_WRITTEN && is_cmpx)
        add_range(&set, AMDGPU_EXEC_LO, AMDGPU_EXEC_HI + 1);
    return set;
}

static bool is_empty(const hazard_registers *set) {
    return !(set->words[0] | set->words[1] | set->words[2] | set->words[3]);
}

static hazard_registers common_to(hazard_registers a, const hazard_registers *b) {
    for (size_t i = 0; i < COUNT_OF(a.words); i++)
        a.words[i] &= b->words[i];
    return a;
}

// Tells whether the set has grown.
static bool add_all(hazard_registers *set, hazard_registers more) {
    uint64_t gained = 0;
    for (size_t i = 0; i < COUNT_OF(more.words); i++) {
        gained |= more.words[i] & ~set->words[i];
        set->words[i] |= more.words[i];
    }
    return gained;
}

// Only the last first is kept, and that may have been about other registers. The right one is mostly just before.
static uint32_t cause_of(const hazard_search *s, uint32_t rule, const hazard_registers *early) {
    uint32_t last = s->now.dependencies[rule].step;
    for (uint32_t back = 0; back <= MIN(last, LONGEST_LOOK_BACK); back++) {
        const hazard_step *step = &s->steps[last - back];
        hazard_registers common = common_to(touched_by(step, s->dependencies[rule]->first_touch), early);
        if (hazard_class_of(s, step)->classes & s->dependencies[rule]->first && !is_empty(&common))
            return last - back;
    }
    return last;
}

void hazard_check_dependencies(const hazard_search *s, uint32_t index, const hazard_class *is, hazard_finding *found) {
    const hazard_step *step = &s->steps[index];
    for (uint32_t i = 0; i < s->dependency_count; i++) {
        const amdgpu_dependency_rule *rule = s->dependencies[i];
        const hazard_registers *armed = &s->now.dependencies[i].armed;
        if (!(is->classes & rule->second) || is_empty(armed) || hazard_drains(step, is, rule->counter))
            continue;
        bool leaves = is->role == AMDGPU_CALLS || hazard_is_return(step, is); // for code that may read any
        hazard_registers early = leaves && rule->second_touch == AMDGPU_SGPRS_READ
                                     ? *armed
                                     : common_to(touched_by(step, rule->second_touch), armed);
        if (is_empty(&early))
            continue;
        unsigned word = 0;
        while (!early.words[word])
            word++;
        found->reg = (uint16_t)((rule->second_touch == AMDGPU_VGPRS_WRITTEN ? AMDGPU_FIRST_VGPR : 0) +
                                word * WORD_BITS + (unsigned)__builtin_ctzll(early.words[word]));
        found->remedy.dependencies |= rule->counter;
        found->remedy.moves_scalar |= rule->mending == AMDGPU_BY_SCALAR_MOVE;
        found->cause = cause_of(s, i, &early);
        found->reason = rule->second_touch == AMDGPU_SGPRS_READ ? "is read before its new value is waited for"
                                                                : "is written before its old value has been read";
    }
}

// What a wait is depends on its operand.
static hazard_classes classes_with_waits(const hazard_search *s, const hazard_step *step, const hazard_class *is) {
    if (is->role < AMDGPU_WAITS_FOR_ALL)
        return is->classes;
    amdgpu_remedy wait = hazard_waits_of(s->subtarget, step, is);
    bool is_for_scalars = wait.below[AMDGPU_DS_COUNT] == 1;
    return is->classes | (is_for_scalars ? HAZARD(SCALAR_WAIT) : 0) |
           (is_for_scalars && wait.below[AMDGPU_LOAD_COUNT] == 1 && wait.below[AMDGPU_EXPORT_COUNT] == 1
                ? HAZARD(FULL_WAIT)
                : 0);
}

// An SALU waits by itself for the VALUs that write its sources, and vcc has a counter of its own for that.
static bool ends(const amdgpu_dependency_rule *rule, const hazard_step *step, const hazard_class *is,
                 hazard_classes classes) {
    if (rule->is_ended_by_scalar_read && classes & HAZARD(SALU))
        hazard_for_each_access (access, step)
            if (is_touched(AMDGPU_SGPRS_READ, access) &&
                (access->first >= AMDGPU_VCC_LO) == (rule->first_touch == AMDGPU_VCC_WRITTEN))
                return true;
    return classes & rule->ended_by || hazard_drains(step, is, rule->counter);
}

static void prime(const amdgpu_dependency_rule *rule, hazard_dependency *state, const hazard_step *step,
                  hazard_classes classes) {
    if (classes & rule->unprimed_by)
        state->primed = (hazard_registers){0};
    if (classes & rule->primer && step->modes & HAZARD_STEP_READS_SCALAR)
        add_all(&state->primed, touched_by(step, rule->primer_touch));
}

static void arm(const amdgpu_dependency_rule *rule, hazard_dependency *state, const hazard_step *step, uint32_t index) {
    if (rule->primer && !(step->modes & HAZARD_STEP_WRITES_SCALAR))
        return;
    hazard_registers touched = touched_by(step, rule->first_touch);
    touched = rule->primer ? common_to(touched, &state->primed) : touched;
    add_all(&state->armed, touched);
    state->step = is_empty(&touched) ? state->step : index;
}

void hazard_pass_dependencies(hazard_search *s, uint32_t index, const hazard_class *is) {
    const hazard_step *step = &s->steps[index];
    hazard_classes classes = classes_with_waits(s, step, is);
    for (uint32_t i = 0; i < s->dependency_count; i++) {
        const amdgpu_dependency_rule *rule = s->dependencies[i];
        hazard_dependency *state = &s->now.dependencies[i];
        if (!is_empty(&state->armed) && ends(rule, step, is, classes))
            state->armed = (hazard_registers){0};
        if (!rule->unprimed_by)
            prime(rule, state, step, classes);
        if (classes & rule->first)
            arm(rule, state, step, index);
        if (rule->unprimed_by) { // such a primer must be an earlier instruction, and counts only for the next write
            hazard_registers written = touched_by(step, AMDGPU_SGPRS_WRITTEN);
            for (size_t word = 0; word < COUNT_OF(written.words); word++)
                state->primed.words[word] &= ~written.words[word];
            prime(rule, state, step, classes);
        }
    }
}

void hazard_pass_remedy_dependencies(hazard_search *s, const amdgpu_remedy *remedy) {
    for (uint32_t i = 0; i < s->dependency_count; i++)
        if (s->dependencies[i]->counter & remedy->dependencies ||
            (s->dependencies[i]->mending == AMDGPU_BY_SCALAR_MOVE && remedy->moves_scalar))
            s->now.dependencies[i].armed = (hazard_registers){0};
}

bool hazard_flow_dependencies(const hazard_search *s, hazard_state *start) {
    bool has_changed = false;
    if (s->dependency_count && !start->dependencies)
        start->dependencies = arena_array(s->arena, hazard_dependency, s->dependency_count);
    for (uint32_t i = 0; i < s->dependency_count; i++) {
        const hazard_dependency *now = &s->now.dependencies[i];
        has_changed |= add_all(&start->dependencies[i].primed, now->primed);
        if (add_all(&start->dependencies[i].armed, now->armed)) {
            start->dependencies[i].step = now->step;
            has_changed = true;
        }
    }
    return has_changed;
}

// Only a primer that nothing undoes lasts from a caller or a callee.
void hazard_start_dependencies(hazard_search *s, const hazard_state *start, bool follows_other_code) {
    for (uint32_t i = 0; i < s->dependency_count; i++) {
        s->now.dependencies[i] = start->dependencies ? start->dependencies[i] : (hazard_dependency){0};
        if (follows_other_code && !s->dependencies[i]->unprimed_by)
            memset(&s->now.dependencies[i].primed, UINT8_MAX, sizeof(hazard_registers));
    }
}
