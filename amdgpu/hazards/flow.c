// Following a section's code along every path.
//
// Each block has the state at its start, which only ever gains entries or has them come nearer. A block is looked at
// again when that changes, which the counters' limits and the rules' reach allow only so many times. At a hazard the
// search goes on as if the remedy were there, so that one cause gives one finding.
#include "amdgpu/hazards/flow.h"

#define SILENCER "hazard-ok"

enum { MOST_RECENT = 256, CLAUSE_MASK = 63 };

// Edges

// Tickets count back from clocks of 0, so the later of two has the greater signed one.
static bool merge_pending(arena *a, hazard_state *state, hazard_pending added) {
    vector_for_each (p, &state->pending) {
        if (hazard_share_entry(p, &added)) {
            bool is_later = (int32_t)added.ticket > (int32_t)p->ticket;
            *p = is_later ? added : *p;
            return is_later;
        }
    }
    vector_push(a, &state->pending, added);
    return true;
}

static bool merge_recent(arena *a, hazard_state *state, hazard_recent added) {
    vector_for_each (recent, &state->recent) {
        if (recent->step == added.step) {
            bool is_nearer = added.distance < recent->distance || added.transcendentals < recent->transcendentals;
            recent->transcendentals = MIN(recent->transcendentals, added.transcendentals);
            recent->distance = MIN(recent->distance, added.distance);
            return is_nearer;
        }
    }
    if (state->recent.count == MOST_RECENT)
        return false;
    vector_push(a, &state->recent, added);
    return true;
}

static void flow_to(hazard_flow *f, uint32_t index) {
    uint32_t number = f->places[index].block;
    hazard_block *b = &f->blocks.items[number];
    if (number == HAZARD_NO_BLOCK || b->is_entry)
        return;
    bool has_changed = false;
    vector_for_each (p, &f->s.now.pending) {
        hazard_pending moved = *p;
        moved.ticket -= f->s.clocks[p->queue];
        has_changed |= merge_pending(f->s.arena, &b->start, moved);
    }
    vector_for_each (recent, &f->s.now.recent)
        has_changed |= merge_recent(f->s.arena, &b->start, *recent);
    if (has_changed)
        hazard_wake(f, number);
}

// One step

static void forget(hazard_search *s) {
    vector_for_each (p, &s->now.pending)
        hazard_mark(s, p, false);
    s->now.pending.count = s->now.recent.count = 0;
}

static bool is_silenced(const hazard_step *step) {
    const char *end = step->where;
    while (end && *end && *end != '\n')
        end++;
    return end && slice_find(slice_between(step->where, end), SLICE(SILENCER));
}

// No wait may stand inside a clause, so what its instructions need goes before it.
static void check_clause(hazard_flow *f, uint32_t index, hazard_finding *found) {
    uint32_t end = MIN(f->steps.count, index + (f->steps.items[index].number & CLAUSE_MASK) + 2);
    for (uint32_t i = index + 1; i < end && !f->places[i].block; i++)
        hazard_check_counters(&f->s, &f->steps.items[i], f->places[i].is, found);
}

static void check(hazard_flow *f, uint32_t index) {
    hazard_search *s = &f->s;
    const hazard_step *step = &s->steps[index];
    hazard_place *here = &f->places[index];
    hazard_finding found = {0};
    if (s->now.pending.count)
        hazard_check_counters(s, step, here->is, &found);
    if (here->is->role == AMDGPU_OPENS_CLAUSE && f->is_fixing)
        check_clause(f, index, &found);
    if (found.reason && !is_silenced(step)) {
        hazard_wait(s, &found.remedy);
        found.remedy.replaces_wait = f->is_fixing && !here->block && here[-1].is->role == AMDGPU_WAITS_FOR_SEVERAL &&
                                     step[-1].where && !step[-1].has_symbol &&
                                     !amdgpu_has(s->subtarget, AMDGPU_SPLIT_COUNTERS);
        if (found.remedy.replaces_wait) {
            amdgpu_remedy before = hazard_waits_of(s->subtarget, &step[-1], here[-1].is);
            hazard_join_waits(&found.remedy, &before);
        } else if (!amdgpu_has(s->subtarget, AMDGPU_RDNA)) {
            hazard_pass_remedy(s, &(amdgpu_remedy){.wait_states = 1}); // a wait is a wait state too
        }
    }
    if (here->is->as_second)
        hazard_check_distances(s, step, here->is, &found);
    here->finding = 0;
    if (found.reason && !is_silenced(step)) {
        hazard_pass_remedy(s, &found.remedy);
        vector_push(s->arena, &f->findings, found);
        here->finding = f->findings.count;
    }
}

static bool has_own_load_pending(const hazard_search *s) {
    vector_for_each (p, &s->now.pending)
        if (p->step != HAZARD_IN_CALLER && !p->is_read)
            return true;
    return false;
}

static void take_step(hazard_flow *f, uint32_t index) {
    hazard_search *s = &f->s;
    const hazard_step *step = &s->steps[index];
    const hazard_class *is = f->places[index].is;
    if (s->now.pending.count &&
        (is->role >= AMDGPU_WAITS_FOR_ALL || amdgpu_form_of(&amdgpu_opcodes[step->opcode])->format == AMDGPU_VINTERP)) {
        amdgpu_remedy wait = hazard_waits_of(s->subtarget, step, is);
        hazard_wait(s, &wait);
    }
    if (is->as_first | is->as_second)
        s->digest = hazard_digest_of(step);
    check(f, index);
    if (s->now.recent.count)
        hazard_pass_instruction(s, step, is);
    if (is->reach)
        vector_push(s->arena, &s->now.recent, (hazard_recent){is, s->digest.written, .step = index});
    if (is->queue)
        hazard_issue(s, index, is);
    if (is->role == AMDGPU_BRANCHES || is->role == AMDGPU_JUMPS)
        flow_to(f, hazard_target_of(f, step));
    else if (is->role == AMDGPU_CALLS) // the callee waits for everything
        forget(s);
    else if ((!step->opcode || is->role == AMDGPU_JUMPS_TO_REGISTER || is->classes & HAZARD_IS_RELATIVE) &&
             !f->unseen && has_own_load_pending(s))
        f->unseen = step;
}

static void follow_block(hazard_flow *f, hazard_block *b) {
    hazard_search *s = &f->s;
    forget(s);
    memset(s->clocks, 0, sizeof s->clocks);
    vector_for_each (p, &b->start.pending) {
        vector_push(s->arena, &s->now.pending, *p);
        hazard_mark(s, p, true);
    }
    vector_for_each (recent, &b->start.recent)
        vector_push(s->arena, &s->now.recent, *recent);
    if (b->is_callable)
        hazard_enter_function(s);
    uint32_t index = b->first;
    do
        take_step(f, index++);
    while (index < f->steps.count && !f->places[index].block);
    if (hazard_runs_on(f->places[index - 1].is))
        flow_to(f, index);
}

// Sections

static amdgpu_section_remedies remedies_of(const hazard_flow *f) {
    amdgpu_section_remedies remedies = {0};
    for (uint32_t i = 0; i < f->steps.count && f->findings.count; i++) {
        uint32_t finding = f->places[i].finding;
        if (f->steps.items[i].where)
            vector_push(f->job->arena, &remedies, finding ? f->findings.items[finding - 1].remedy : (amdgpu_remedy){0});
    }
    return remedies;
}

static amdgpu_remedies search(hazard_flow *f) {
    mc_object *object = f->object;
    amdgpu_remedies remedies = {0};
    bool has_remedy = false;
    f->s.arena = pool_arena(f->job->pool);
    for (amdgpu_counter counter = 0; counter < AMDGPU_COUNTER_COUNT; counter++)
        f->s.limits[counter] = (uint8_t)number_gather(UINT16_MAX, hazard_counter_bits(f->s.subtarget, counter));
    f->classes.dense_limit = amdgpu_opcode_count;
    f->text = pool_buffer(f->job->pool);
    hazard_symbols *functions = arena_array(f->s.arena, hazard_symbols, object->sections.count);
    vector_for_each (symbol, &object->symbols)
        if ((*symbol)->definition == MC_LABEL && (*symbol)->type == MC_TYPE_FUNCTION)
            vector_push(f->s.arena, &functions[(*symbol)->section->index], *symbol);
    vector_for_each (each, &object->sections) {
        const mc_section *section = f->section = *each;
        f->functions = functions[section->index];
        f->findings.count = f->steps.count = 0;
        f->unseen = NULL;
        if (section->flags & MC_SECTION_EXECUTE && section->data)
            hazard_find_blocks(f, amdgpu_steps_of(object, *each));
        while (f->first_waiting) {
            hazard_block *b = &f->blocks.items[f->first_waiting];
            f->first_waiting = b->next_waiting;
            b->is_waiting = false;
            follow_block(f, b);
        }
        if (f->is_fixing)
            vector_push(f->job->arena, &remedies, remedies_of(f));
        else
            hazard_report(f);
        has_remedy |= f->findings.count > 0;
    }
    return has_remedy ? remedies : (amdgpu_remedies){0};
}

void amdgpu_report_hazards(driver_job *job, mc_object *object, const amdgpu_subtarget *subtarget) {
    search(&(hazard_flow){.s.subtarget = subtarget, .job = job, .object = object});
}

amdgpu_remedies amdgpu_find_remedies(driver_job *job, mc_object *object, const amdgpu_subtarget *subtarget,
                                     bool *has_numbered_branch) {
    hazard_flow f = {.s.subtarget = subtarget, .job = job, .object = object, .is_fixing = true};
    amdgpu_remedies remedies = search(&f);
    *has_numbered_branch = f.has_numbered_branch;
    return remedies;
}
