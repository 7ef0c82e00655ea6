// Following a section's code along every path.
//
// Each block has the state at its start, which only ever gains entries or has them come nearer. A block is looked at
// again when that changes, which the counters' limits and the rules' reach allow only so many times. At a hazard the
// search goes on as if the remedy were there, so that one cause gives one finding.
#include "amdgpu/hazards/flow.h"

#define SILENCER "hazard-ok"

enum { CLAUSE_MASK = 63, NOP_MASK = 15 };

// Edges

// `from` is the step that leads there.
static void flow_to(hazard_flow *f, uint32_t number, const hazard_step *from) {
    hazard_block *b = &f->blocks.items[number];
    if (number == HAZARD_NO_BLOCK || b->is_entry)
        return;
    bool is_too_much = false, has_changed = hazard_flow_counters(&f->s, &b->start);
    has_changed |= hazard_flow_distances(&f->s, &b->start, &is_too_much);
    has_changed |= hazard_flow_dependencies(&f->s, &b->start);
    if (has_changed)
        hazard_wake(f, number);
    if (is_too_much && !f->unseen)
        f->unseen = from;
}

static void start_from(hazard_search *s, const hazard_state *start, bool is_callable, bool follows_other_code) {
    hazard_start_counters(s, start, is_callable);
    hazard_start_dependencies(s, start, follows_other_code);
    s->now.recent.count = s->time = s->transcendentals = 0;
    s->recent_rules = 0;
    vector_for_each (recent, &start->recent) {
        vector_push(s->arena, &s->now.recent, *recent);
        s->recent_rules |= recent->rules;
    }
}

// One step

static bool is_silenced(const hazard_step *step) {
    const char *end = step->where;
    while (end && *end && *end != '\n')
        end++;
    return end && slice_find(slice_between(step->where, end), SLICE(SILENCER));
}

// No wait may stand inside a clause, so what its instructions need goes before it.
static void check_clause(hazard_flow *f, const hazard_block *b, uint32_t index, hazard_finding *found) {
    const hazard_step *steps = f->s.steps;
    for (uint32_t i = index + 1; i < MIN(b[1].first, index + (steps[index].number & CLAUSE_MASK) + 2); i++)
        hazard_check_counters(&f->s, &steps[i], hazard_class_of(&f->s, &steps[i]), found);
}

// A new wait is merged with an s_waitcnt just before it. Any other is one more instruction, and so a wait state.
static NOINLINE void take_wait(hazard_flow *f, const hazard_block *b, uint32_t index, amdgpu_remedy *remedy) {
    hazard_search *s = &f->s;
    const hazard_step *before = index > b->first ? &s->steps[index - 1] : NULL;
    hazard_wait(s, remedy);
    remedy->replaces_wait = f->s.is_fixing && before && hazard_class_of(s, before)->role == AMDGPU_WAITS_FOR_SEVERAL &&
                            before->where && !(before->modes & HAZARD_STEP_HAS_SYMBOL) &&
                            !amdgpu_has(s->subtarget, AMDGPU_SPLIT_COUNTERS);
    if (remedy->replaces_wait) {
        amdgpu_remedy own = hazard_waits_of(s->subtarget, before, hazard_class_of(s, before));
        hazard_join_waits(remedy, &own);
    } else if (!amdgpu_has(s->subtarget, AMDGPU_RDNA)) {
        hazard_pass_remedy_distances(s, &(amdgpu_remedy){.wait_states = 1});
    }
}

static NOINLINE void keep_finding(hazard_flow *f, uint32_t index, const hazard_finding *found) {
    hazard_search *s = &f->s;
    hazard_pass_remedy_distances(s, &found->remedy);
    hazard_pass_remedy_dependencies(s, &found->remedy);
    if (!f->step_findings)
        f->step_findings = arena_array(s->arena, uint32_t, f->steps.count);
    vector_push(s->arena, &f->findings, *found);
    f->step_findings[index] = f->findings.count;
}

static NOINLINE void check(hazard_flow *f, const hazard_block *b, uint32_t index, const hazard_class *is) {
    hazard_search *s = &f->s;
    const hazard_step *step = &s->steps[index];
    hazard_finding found = {0};
    if (s->now.pending.count)
        hazard_check_counters(s, step, is, &found);
    if (is->role == AMDGPU_OPENS_CLAUSE && f->s.is_fixing)
        check_clause(f, b, index, &found);
    if (found.reason && !is_silenced(step))
        take_wait(f, b, index, &found.remedy);
    if (is->as_second & s->recent_rules)
        hazard_check_distances(s, index, is, &found);
    if (s->dependency_count)
        hazard_check_dependencies(s, index, is, &found);
    if (found.reason && !is_silenced(step))
        keep_finding(f, index, &found);
}

static ALWAYS_INLINE void take_plain_step(hazard_flow *f, const hazard_block *b, uint32_t index,
                                          const hazard_class *is) {
    hazard_search *s = &f->s;
    if (s->now.pending.count || is->as_second & s->recent_rules || s->dependency_count)
        check(f, b, index, is);
    hazard_pass_distances(s, index, is);
    if (s->dependency_count)
        hazard_pass_dependencies(s, index, is);
    if (is->queue)
        hazard_pass_counters(s, index, is);
}

static bool has_own_load_pending(const hazard_search *s) {
    vector_for_each (p, &s->now.pending)
        if (p->step != HAZARD_IN_CALLER && !p->is_read)
            return true;
    return false;
}

// A jump to an address that the block has made from its own is mostly a tail call, after which the callee waits. So
// that is mentioned only to those who have asked for more than warnings.
static bool hides_uses(const hazard_flow *f, const hazard_block *b, const hazard_step *step, const hazard_class *is) {
    if (is->role != AMDGPU_JUMPS_TO_REGISTER)
        return !step->opcode || is->classes & HAZARD(RELATIVE);
    if (hazard_is_return(step, is))
        return false;
    for (const hazard_step *each = &f->s.steps[b->first]; each < step; each++)
        if (amdgpu_is(&amdgpu_opcodes[each->opcode], AMDGPU_READS_PC))
            return f->job->options.hazards != DRIVER_WARN_OF_HAZARDS;
    return true;
}

static NOINLINE void take_other_step(hazard_flow *f, const hazard_block *b, uint32_t index, const hazard_class *is) {
    hazard_search *s = &f->s;
    const hazard_step *step = &s->steps[index];
    if (s->now.pending.count && (is->role >= AMDGPU_WAITS_FOR_ALL || !is->role)) {
        amdgpu_remedy wait = hazard_waits_of(s->subtarget, step, is);
        hazard_wait(s, &wait);
    }
    take_plain_step(f, b, index, is);
    if (is->role == AMDGPU_IDLES)
        s->time += is->wait_states * (step->number & NOP_MASK);
    else if (is->role == AMDGPU_WAITS_FOR_DEPENDENCIES || is->classes & HAZARD(PARAMETER_LOAD))
        hazard_drain_distances(s, step, is);
    else if (is->role == AMDGPU_BRANCHES || is->role == AMDGPU_JUMPS)
        flow_to(f, hazard_target_of(f, step), step);
    else if (is->role == AMDGPU_CALLS) // the callee waits for everything
        start_from(s, &(hazard_state){0}, false, true);
    else if (!f->unseen && hides_uses(f, b, step, is) && has_own_load_pending(s))
        f->unseen = step;
}

static void follow_block(hazard_flow *f, uint32_t number) {
    hazard_search *s = &f->s;
    const hazard_block *b = &f->blocks.items[number];
    uint32_t end = b[1].first;
    start_from(s, &b->start, b->is_callable, b->is_callable);
    if (f->step_findings)
        memset(&f->step_findings[b->first], 0, (end - b->first) * sizeof *f->step_findings);
    for (uint32_t index = b->first; index < end; index++) {
        const hazard_class *is = hazard_class_of(s, &s->steps[index]);
        if (LIKELY(is->is_plain))
            take_plain_step(f, b, index, is);
        else
            take_other_step(f, b, index, is);
    }
    if (hazard_runs_on(hazard_class_of(s, &s->steps[end - 1])->role))
        flow_to(f, number + 1, &s->steps[end - 1]);
}

// Sections

static bool is_code(const mc_section *section) {
    return section->flags & MC_SECTION_EXECUTE && section->data;
}

static void prepare(hazard_flow *f) {
    hazard_search *s = &f->s;
    s->arena = pool_arena(f->job->pool);
    f->text = pool_buffer(f->job->pool);
    f->first_classes = arena_array(s->arena, uint16_t, amdgpu_first_opcodes[s->subtarget->generation + 1]);
    vector_push(s->arena, &s->classes, (hazard_class){0});
    vector_for_each (section, &f->object->sections)
        if (is_code(*section))
            hazard_complete_steps(f, *section);
    hazard_choose_counters(s);
    hazard_choose_distances(s);
    hazard_choose_dependencies(s);
}

static void search_section(hazard_flow *f, mc_section *section) {
    f->section = section;
    f->steps = is_code(section) ? *amdgpu_steps_of(f->object, section) : (hazard_steps){0};
    f->findings.count = 0;
    f->step_findings = NULL;
    f->unseen = NULL;
    if (f->steps.count)
        hazard_find_blocks(f);
    for (uint32_t number; (number = f->first_waiting);) {
        f->first_waiting = f->blocks.items[number].next_waiting;
        f->blocks.items[number].is_waiting = false;
        follow_block(f, number);
    }
}

static amdgpu_section_remedies remedies_of(const hazard_flow *f) {
    amdgpu_section_remedies remedies = {0};
    for (uint32_t i = 0; i < f->steps.count && f->findings.count; i++) {
        const hazard_finding *found = hazard_finding_at(f, i);
        if (f->steps.items[i].where)
            vector_push(f->job->arena, &remedies, found ? found->remedy : (amdgpu_remedy){0});
    }
    return remedies;
}

static amdgpu_remedies search(hazard_flow *f) {
    mc_object *object = f->object;
    amdgpu_remedies remedies = {0};
    bool has_remedy = false;
    prepare(f);
    hazard_symbols *functions = arena_array(f->s.arena, hazard_symbols, object->sections.count);
    vector_for_each (symbol, &object->symbols)
        if ((*symbol)->definition == MC_LABEL && (*symbol)->type == MC_TYPE_FUNCTION)
            vector_push(f->s.arena, &functions[(*symbol)->section->index], *symbol);
    vector_for_each (section, &object->sections) {
        f->functions = functions[(*section)->index];
        search_section(f, *section);
        if (f->s.is_fixing)
            vector_push(f->job->arena, &remedies, remedies_of(f));
        else
            hazard_report(f);
        has_remedy |= f->findings.count > 0;
        f->has_unseen |= f->unseen != NULL;
    }
    return has_remedy ? remedies : (amdgpu_remedies){0};
}

void amdgpu_report_hazards(driver_job *job, mc_object *object, const amdgpu_subtarget *subtarget) {
    search(&(hazard_flow){.s.subtarget = subtarget, .job = job, .object = object});
}

amdgpu_remedies amdgpu_find_remedies(driver_job *job, mc_object *object, const amdgpu_subtarget *subtarget,
                                     bool *has_numbered_branch) {
    hazard_flow f = {.s.subtarget = subtarget, .job = job, .s.is_fixing = true, .object = object};
    amdgpu_remedies remedies = search(&f);
    *has_numbered_branch = f.has_numbered_branch;
    if (!remedies.count && f.has_unseen)
        amdgpu_report_hazards(job, object, subtarget);
    return remedies;
}
