// Barriers and warp-wide operations. A thread stops at one, and all go on when the last has arrived or exited.
#include "machine.h"

static void barrier(Thread *t, const Instruction *in) {
    if (HAS(in, warp)) {
        t->awaited = WORD(0);
        t->state = AT_WARP_OPERATION;
        return;
    }
    int first = HAS(in, red), given = in->count - 2 * HAS(in, red);
    t->awaited = WORD(first);
    if (t->awaited >= BARRIER_COUNT)
        fault(t, "there is no barrier %u", t->awaited);
    Barrier *state = &t->block->barriers[t->awaited];
    state->arrived++;
    state->expected = given > 1 ? WORD(first + 1) : 0;
    if (HAS(in, arrive))
        release_waiters(t);
    else
        t->state = AT_BARRIER;
}

static void release_barrier(Block *block, unsigned number) {
    unsigned waiting = 0, ayes = 0;
    for (Thread *t = block->threads; t < block->threads + block->size; t++)
        if (t->state == AT_BARRIER && t->awaited == number && HAS(t->current, red)) {
            const Instruction *in = t->current;
            waiting++;
            ayes += WORD(in->count - 1);
        }
    for (Thread *t = block->threads; t < block->threads + block->size; t++)
        if (t->state == AT_BARRIER && t->awaited == number) {
            const Instruction *in = t->current;
            if (HAS(in, red))
                RESULT(HAS(in, popc) ? ayes : HAS(in, and) ? ayes == waiting : ayes > 0);
            t->state = RUNNING;
        }
    block->barriers[number].arrived = 0;
}

// What the members of a warp operation brought to it: the lanes that take part, and operand 1 of each.
typedef struct {
    uint32_t lanes;
    i128 values[WARP_SIZE];
} Gathering;

static void await_members(Thread *t, const Instruction *in) {
    t->awaited = WORD(in->count - 1);
    if (!(t->awaited >> t->index % WARP_SIZE & 1))
        fault(t, "the thread is not in its own member mask 0x%x", t->awaited);
    t->state = AT_WARP_OPERATION;
}

static void shuffle(Thread *t, const Instruction *in) {
    await_members(t, in);
}
static void vote(Thread *t, const Instruction *in) {
    await_members(t, in);
}
static void match(Thread *t, const Instruction *in) {
    await_members(t, in);
}
static void reduce(Thread *t, const Instruction *in) {
    await_members(t, in);
}

static uint32_t lanes_holding(const Gathering *all, i128 value) {
    uint32_t lanes = 0;
    for (int lane = 0; lane < WARP_SIZE; lane++)
        lanes |= (uint32_t)(all->values[lane] == value) << lane;
    return lanes & all->lanes;
}

static void finish_shuffle(Thread *t, const Instruction *in, const Gathering *all) {
    int lane = t->index % WARP_SIZE, b = WORD(2) % WARP_SIZE, segment = (WORD(3) >> 8) % WARP_SIZE;
    int lowest = lane & segment, bound = lowest | (WORD(3) % WARP_SIZE & ~segment);
    int source = HAS(in, up) ? lane - b : HAS(in, down) ? lane + b : HAS(in, bfly) ? lane ^ b : lowest | (b & ~segment);
    bool in_range = HAS(in, up) ? source >= bound : source <= bound;
    if (!in_range)
        source = lane;
    RESULT(all->lanes >> source & 1 ? (u128)all->values[source] : garbage());
    put(t, &in->second, in_range);
}

static void finish_vote(Thread *t, const Instruction *in, const Gathering *all) {
    uint32_t ayes = lanes_holding(all, 1);
    RESULT(HAS(in, ballot) ? ayes : HAS(in, any) ? ayes != 0 : ayes == all->lanes || (HAS(in, uni) && !ayes));
}

static void finish_match(Thread *t, const Instruction *in, const Gathering *all) {
    uint32_t same = lanes_holding(all, all->values[t->index % WARP_SIZE]);
    RESULT(HAS(in, any) || same == all->lanes ? same : 0);
    put(t, &in->second, same == all->lanes);
}

static void finish_reduce(Thread *t, const Instruction *in, const Gathering *all) {
    if (is_float(in->type))
        fault(t, "the executor does not know this form of the instruction");
    i128 total = all->values[__builtin_ctz(all->lanes)];
    for (uint32_t rest = all->lanes; (rest &= rest - 1);) {
        i128 x = all->values[__builtin_ctz(rest)];
        total = HAS(in, add)                  ? total + x
                : HAS(in, and)                ? total & x
                : HAS(in, or)                 ? total | x
                : HAS(in, xor)                ? total ^ x
                : (x < total) == HAS(in, min) ? x
                                              : total;
    }
    RESULT(total);
}

static void release_warp(Thread *waiter) {
    Thread *warp = waiter - waiter->index % WARP_SIZE;
    Gathering all = {0};
    for (unsigned lane = 0; lane < WARP_SIZE && warp->index + lane < warp->block->size; lane++) {
        Thread *t = warp + lane;
        const Instruction *in = t->current;
        if (!(waiter->awaited >> lane & 1) || t->state == EXITED)
            continue;
        if (t->state != AT_WARP_OPERATION || t->awaited != waiter->awaited || in->run != waiter->current->run ||
            in->modifiers != waiter->current->modifiers)
            return;
        all.lanes |= 1u << lane;
        if (in->run != barrier)
            all.values[lane] = SOURCE(1);
    }
    for (uint32_t rest = all.lanes; rest; rest &= rest - 1) {
        Thread *t = warp + __builtin_ctz(rest);
        const Instruction *in = t->current;
        if (in->run == shuffle)
            finish_shuffle(t, in, &all);
        else if (in->run == vote)
            finish_vote(t, in, &all);
        else if (in->run == match)
            finish_match(t, in, &all);
        else if (in->run == reduce)
            finish_reduce(t, in, &all);
        t->state = RUNNING;
    }
}

void release_waiters(Thread *stopped) {
    Block *block = stopped->block;
    for (unsigned number = 0; number < BARRIER_COUNT; number++) {
        Barrier state = block->barriers[number];
        if (state.arrived && state.arrived >= (state.expected ? state.expected : block->live))
            release_barrier(block, number);
    }
    unsigned first = stopped->index / WARP_SIZE * WARP_SIZE;
    for (unsigned n = first; n < first + WARP_SIZE && n < block->size; n++)
        if (block->threads[n].state == AT_WARP_OPERATION && (n == stopped->index || stopped->state == EXITED))
            release_warp(&block->threads[n]);
}

// Threads never run in step here, which the ISA allows from sm_70 on.
static void active_mask(Thread *t, const Instruction *in) {
    RESULT(1u << t->index % WARP_SIZE);
}

static void nothing(Thread *t, const Instruction *in) {
    (void)t, (void)in;
}

const Opcode synchronise_opcodes[] = {
    {"bar", barrier, "arrive red popc and or warp"},
    {"barrier", barrier, "arrive red popc and or"},
    {"shfl", shuffle, "up down bfly idx"},
    {"vote", vote, "all any uni ballot"},
    {"match", match, "all any"},
    {"redux", reduce, "add min max and or xor"},
    {"activemask", active_mask, ""},
    {"membar", nothing, ""},
    {"fence", nothing, ""},
    {"prefetch", nothing, "SPACE"},
    {"nanosleep", nothing, ""},
    {0},
};
