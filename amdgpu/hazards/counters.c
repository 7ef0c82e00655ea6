// Wait counters. An operation raises its counter, and lowers it when it has finished. If n later operations of its own
// queue have been issued, it has surely finished once the counter is at most n, whatever else shares that counter.
#include "amdgpu/hazards/search.h"

enum { FIRST_POSITION_TARGET = 12, FIRST_PARAMETER_TARGET = 32, BYTE_BITS = 8, COUNT_MASK = 63 };

static amdgpu_counter counter_of(const amdgpu_subtarget *subtarget, amdgpu_queue queue) {
    bool is_split = amdgpu_has(subtarget, AMDGPU_SPLIT_COUNTERS);
    switch (queue) {
    case AMDGPU_SCALAR_LOAD_QUEUE:
        return is_split ? AMDGPU_KM_COUNT : AMDGPU_DS_COUNT;
    case AMDGPU_SAMPLE_QUEUE:
        return is_split ? AMDGPU_SAMPLE_COUNT : AMDGPU_LOAD_COUNT;
    case AMDGPU_RAY_QUEUE:
        return is_split ? AMDGPU_BVH_COUNT : AMDGPU_LOAD_COUNT;
    case AMDGPU_FLAT_LOAD_QUEUE:
    case AMDGPU_LOAD_QUEUE:
        return AMDGPU_LOAD_COUNT;
    default:
        return queue >= AMDGPU_PARAMETER_LOAD_QUEUE ? AMDGPU_EXPORT_COUNT : AMDGPU_DS_COUNT;
    }
}

unsigned hazard_counter_bits(const amdgpu_subtarget *subtarget, amdgpu_counter counter) {
    enum { SCALAR_BITS = 31, RAY_BITS = 7 };
    const amdgpu_gpu *gpu = subtarget->gpu;
    const unsigned bits[AMDGPU_COUNTER_COUNT] = {gpu->vmcnt_bits,   gpu->vmcnt_bits, RAY_BITS,
                                                 gpu->lgkmcnt_bits, SCALAR_BITS,     gpu->expcnt_bits};
    return bits[counter];
}

void hazard_choose_counters(hazard_search *s) {
    for (amdgpu_counter counter = 0; counter < AMDGPU_COUNTER_COUNT; counter++)
        s->limits[counter] = (uint8_t)number_gather(UINT16_MAX, hazard_counter_bits(s->subtarget, counter));
    for (amdgpu_queue queue = 0; queue < AMDGPU_QUEUE_COUNT; queue++)
        s->counters[queue] = (uint8_t)counter_of(s->subtarget, queue);
}

amdgpu_remedy hazard_waits_of(const amdgpu_subtarget *subtarget, const hazard_step *step, const hazard_class *is) {
    amdgpu_remedy wait = {0};
    if (is->role == AMDGPU_WAITS_FOR_ALL ||
        (is->role == AMDGPU_WAITS_FOR_SEVERAL && amdgpu_has(subtarget, AMDGPU_SPLIT_COUNTERS)))
        memset(wait.below, 1, sizeof wait.below);
    else if (is->role == AMDGPU_WAITS_FOR_SEVERAL)
        wait = hazard_unpack_wait(subtarget, step->number);
    else if (is->role >= AMDGPU_WAITS_FOR_LOADS)
        wait.below[is->role - AMDGPU_WAITS_FOR_LOADS] = (step->number & COUNT_MASK) + 1;
    else if (is->role > AMDGPU_WAITS_FOR_SEVERAL)
        wait.below[AMDGPU_DS_COUNT] = (step->number & COUNT_MASK) + 1;
    else if (amdgpu_form_of(&amdgpu_opcodes[step->opcode])->format == AMDGPU_VINTERP)
        wait.below[AMDGPU_EXPORT_COUNT] = step->number + 1;
    if (is->role == AMDGPU_WAITS_FOR_LOADS_AND_LDS)
        wait.below[AMDGPU_LOAD_COUNT] = (step->number >> BYTE_BITS & COUNT_MASK) + 1;
    return wait;
}

// Queues that share a counter for vector memory lower it in one order, though they write their registers in any.
static bool shares_order(const hazard_search *s, amdgpu_queue queue) {
    return queue >= AMDGPU_LOAD_QUEUE && s->counters[queue] == AMDGPU_LOAD_COUNT;
}

// One entry stands for all the operations of a queue on the same registers, as the last of them.
static bool share_entry(const hazard_pending *a, const hazard_pending *b) {
    return a->first == b->first && a->end == b->end && a->queue == b->queue && a->half == b->half;
}

static void mark(hazard_search *s, const hazard_pending *p, bool is_pending) {
    memset(&s->may_be_pending[p->first], is_pending, p->end - p->first);
}

static uint32_t later_count(const hazard_search *s, const hazard_pending *p) {
    return s->clocks[p->queue] - p->ticket;
}

// Whether the instruction's results arrive after those of an earlier one.
static bool writes_after(const hazard_search *s, const hazard_class *is, const hazard_pending *p) {
    bool is_vector_memory = is->queue >= AMDGPU_LOAD_QUEUE && is->queue <= AMDGPU_RAY_QUEUE;
    if (is_vector_memory && !amdgpu_has(s->subtarget, AMDGPU_RDNA))
        return p->queue >= AMDGPU_FLAT_LOAD_QUEUE && p->queue <= AMDGPU_RAY_QUEUE && p->queue != AMDGPU_FLAT_LDS_QUEUE;
    return is->queue == p->queue && is->queue >= AMDGPU_LOAD_QUEUE;
}

static void check_access(const hazard_search *s, const amdgpu_access *access, const hazard_class *is,
                         hazard_finding *found) {
    vector_for_each (p, &s->now.pending) {
        if (!hazard_overlap(access, p->first, p->end) || hazard_are_other_halves(access->half, p->half))
            continue;
        bool reads_early = access->is_read && !p->is_read;
        if (!reads_early && (!access->is_written || writes_after(s, is, p)))
            continue;
        amdgpu_remedy wait = {0};
        wait.below[s->counters[p->queue]] = (uint8_t)(later_count(s, p) + 1);
        hazard_join_waits(&found->remedy, &wait);
        found->cause = p->step;
        found->reg = MAX(access->first, p->first);
        found->reason = reads_early  ? "is read before its load is waited for"
                        : p->is_read ? "is written before its store or export has read it"
                                     : "is written before its load is waited for";
    }
}

void hazard_check_counters(const hazard_search *s, const hazard_step *step, const hazard_class *is,
                           hazard_finding *found) {
    hazard_for_each_access (access, step) {
        bool may_be_pending = false;
        for (unsigned reg = access->first; reg < access->end; reg++)
            may_be_pending |= s->may_be_pending[reg];
        if (may_be_pending)
            check_access(s, access, is, found);
    }
    // A caller takes all its registers to be ready after the return.
    if (hazard_is_return(step, is))
        check_access(s, &(amdgpu_access){AMDGPU_FIRST_VGPR, HAZARD_REGISTER_COUNT, .is_read = true}, is, found);
}

// A full counter holds up the next operation until the oldest has finished. An operation that has finished has also
// read its data.
static bool has_finished(const hazard_search *s, const hazard_pending *p, const amdgpu_remedy *wait) {
    unsigned counter = s->counters[p->queue], later = later_count(s, p);
    if (p->queue >= AMDGPU_STORE_DATA_QUEUE &&
        wait->below[p->queue == AMDGPU_GDS_DATA_QUEUE ? AMDGPU_DS_COUNT : AMDGPU_LOAD_COUNT] == 1)
        return true;
    return (wait->below[counter] && later + 1 >= wait->below[counter]) || later >= s->limits[counter];
}

void hazard_wait(hazard_search *s, const amdgpu_remedy *wait) {
    uint32_t kept = 0, count = s->now.pending.count;
    for (uint32_t i = 0; i < count; i++) {
        const hazard_pending *p = &s->now.pending.items[i];
        if (has_finished(s, p, wait))
            mark(s, p, false);
        else
            s->now.pending.items[kept++] = *p;
    }
    s->now.pending.count = kept;
    for (uint32_t i = 0; i < kept && kept < count; i++)
        mark(s, &s->now.pending.items[i], true);
}

static void add_pending(hazard_search *s, hazard_pending added) {
    added.ticket = s->clocks[added.queue];
    if (s->may_be_pending[added.first])
        vector_for_each (p, &s->now.pending)
            if (share_entry(p, &added)) {
                *p = added;
                return;
            }
    vector_push(s->arena, &s->now.pending, added);
    mark(s, &added, true);
}

// An export holds all its registers, and a store those of its data.
static bool is_held(const amdgpu_access *access, amdgpu_queue queue) {
    if (queue >= AMDGPU_STORE_DATA_QUEUE)
        return access->is_read && (access->field == AMDGPU_VDATA || access->field == AMDGPU_VDATA1);
    return access->is_written || queue >= AMDGPU_COLOUR_EXPORT_QUEUE;
}

static void join_queue(hazard_search *s, uint32_t index, amdgpu_queue queue) {
    if (queue >= AMDGPU_LOAD_QUEUE) {
        for (amdgpu_queue other = AMDGPU_LOAD_QUEUE; other <= AMDGPU_RAY_QUEUE; other++)
            s->clocks[other] += other != queue && shares_order(s, other) && shares_order(s, queue);
        s->clocks[queue]++;
        hazard_wait(s, &(amdgpu_remedy){0});
    }
    hazard_for_each_access (access, &s->steps[index])
        if (is_held(access, queue))
            add_pending(s, (hazard_pending){index, 0, access->first, access->end, queue, access->half,
                                            .is_read = queue >= AMDGPU_COLOUR_EXPORT_QUEUE});
}

// A work-group that is split among compute units has no LDS. Before GFX9, FLAT is also the only way to plain global
// memory, so code is given the benefit of the doubt, unless it is for us to add the waits.
static bool may_reach_lds(const hazard_search *s) {
    return !amdgpu_has(s->subtarget, AMDGPU_TG_SPLIT) && (amdgpu_has(s->subtarget, AMDGPU_GCN5) || s->is_fixing);
}

void hazard_pass_counters(hazard_search *s, uint32_t index, const hazard_class *is) {
    const hazard_step *step = &s->steps[index];
    const amdgpu_opcode *opcode = &amdgpu_opcodes[step->opcode];
    bool is_gcn = !amdgpu_has(s->subtarget, AMDGPU_RDNA), has_result = false;
    hazard_for_each_access (access, step)
        has_result |= access->is_written;
    amdgpu_queue queue = is->queue;
    if (queue == AMDGPU_COLOUR_EXPORT_QUEUE)
        queue += (step->number >= FIRST_POSITION_TARGET) + (step->number >= FIRST_PARAMETER_TARGET);
    if (amdgpu_form_of(opcode)->format == AMDGPU_FLAT && may_reach_lds(s)) {
        join_queue(s, index, is_gcn ? AMDGPU_FLAT_LDS_QUEUE : AMDGPU_LDS_QUEUE);
        queue = is_gcn ? AMDGPU_FLAT_LOAD_QUEUE : queue;
    }
    // From GFX10 on stores have a counter of their own, which no register waits on.
    if (!(is->classes & HAZARD(VMEM)) || has_result || (is_gcn && step->access_count) ||
        amdgpu_is(opcode, AMDGPU_IS_LOAD))
        join_queue(s, index, queue);
    bool stores = amdgpu_is(opcode, AMDGPU_IS_STORE) || amdgpu_is(opcode, AMDGPU_IS_ATOMIC);
    if (queue == AMDGPU_GDS_QUEUE)
        join_queue(s, index, AMDGPU_GDS_DATA_QUEUE);
    else if (stores && is->classes & HAZARD(VMEM) && !amdgpu_has(s->subtarget, AMDGPU_GCN2))
        join_queue(s, index, AMDGPU_STORE_DATA_QUEUE);
}

// Tickets count back from clocks of 0, so the later of two has the greater signed one.
static bool join_pending(arena *a, hazard_state *state, hazard_pending added) {
    vector_for_each (p, &state->pending) {
        if (share_entry(p, &added)) {
            bool is_later = (int32_t)added.ticket > (int32_t)p->ticket;
            *p = is_later ? added : *p;
            return is_later;
        }
    }
    vector_push(a, &state->pending, added);
    return true;
}

bool hazard_flow_counters(const hazard_search *s, hazard_state *start) {
    bool has_changed = false;
    vector_for_each (p, &s->now.pending) {
        hazard_pending moved = *p;
        moved.ticket -= s->clocks[p->queue];
        has_changed |= join_pending(s->arena, start, moved);
    }
    return has_changed;
}

static void enter_function(hazard_search *s) {
    for (amdgpu_queue queue = AMDGPU_LOAD_QUEUE; queue <= AMDGPU_LDS_QUEUE; queue++)
        if (!amdgpu_has(s->subtarget, AMDGPU_NO_GRAPHICS) ||
            (queue != AMDGPU_SAMPLE_QUEUE && queue != AMDGPU_RAY_QUEUE))
            add_pending(
                s, (hazard_pending){HAZARD_IN_CALLER, 0, AMDGPU_FIRST_VGPR, HAZARD_REGISTER_COUNT, .queue = queue});
    add_pending(s, (hazard_pending){HAZARD_IN_CALLER, 0, 0, AMDGPU_VCC_LO, .queue = AMDGPU_SCALAR_LOAD_QUEUE});
}

void hazard_start_counters(hazard_search *s, const hazard_state *start, bool is_callable) {
    vector_for_each (p, &s->now.pending)
        mark(s, p, false);
    s->now.pending.count = 0;
    memset(s->clocks, 0, sizeof s->clocks);
    vector_for_each (p, &start->pending) {
        vector_push(s->arena, &s->now.pending, *p);
        mark(s, p, true);
    }
    if (is_callable)
        enter_function(s);
}
