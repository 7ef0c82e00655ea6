// Waits and idle cycles as instructions.
#include "amdgpu/hazards/search.h"

enum { MOST_IN_ONE_NOP = 16, LOW_LOAD_BITS = 4, HIGH_LOAD_SHIFT = 14, BYTE_BITS = 8 };

// Where s_waitcnt has each count. Before GFX11 the two upper bits of that of loads lie apart.
static unsigned shift_of(const amdgpu_subtarget *subtarget, amdgpu_counter counter) {
    if (subtarget->generation >= AMDGPU_GFX11)
        return counter == AMDGPU_LOAD_COUNT ? 10 : counter == AMDGPU_DS_COUNT ? 4 : 0;
    return counter == AMDGPU_LOAD_COUNT ? 0 : counter == AMDGPU_DS_COUNT ? 8 : 4;
}

static const amdgpu_counter packed[] = {AMDGPU_LOAD_COUNT, AMDGPU_DS_COUNT, AMDGPU_EXPORT_COUNT};

static bool lies_apart(const amdgpu_subtarget *subtarget, amdgpu_counter counter) {
    return counter == AMDGPU_LOAD_COUNT && subtarget->generation < AMDGPU_GFX11;
}

amdgpu_remedy hazard_unpack_wait(const amdgpu_subtarget *subtarget, unsigned number) {
    amdgpu_remedy wait = {0};
    for (size_t i = 0; i < COUNT_OF(packed); i++) {
        unsigned limit = hazard_counter_limit(subtarget, packed[i]);
        unsigned count = lies_apart(subtarget, packed[i])
                             ? number % (1 << LOW_LOAD_BITS) | number >> HIGH_LOAD_SHIFT << LOW_LOAD_BITS
                             : number >> shift_of(subtarget, packed[i]) & limit;
        wait.below[packed[i]] = count == limit ? 0 : (uint8_t)(count + 1);
    }
    return wait;
}

static unsigned pack_wait(const amdgpu_subtarget *subtarget, const amdgpu_remedy *wait) {
    unsigned number = 0;
    for (size_t i = 0; i < COUNT_OF(packed); i++) {
        unsigned below = wait->below[packed[i]], count = below ? below - 1 : hazard_counter_limit(subtarget, packed[i]);
        number |= lies_apart(subtarget, packed[i])
                      ? count % (1 << LOW_LOAD_BITS) | count >> LOW_LOAD_BITS << HIGH_LOAD_SHIFT
                      : count << shift_of(subtarget, packed[i]);
    }
    return number;
}

void hazard_join_waits(amdgpu_remedy *remedy, const amdgpu_remedy *more) {
    for (amdgpu_counter counter = 0; counter < AMDGPU_COUNTER_COUNT; counter++)
        if (more->below[counter] && (!remedy->below[counter] || more->below[counter] < remedy->below[counter]))
            remedy->below[counter] = more->below[counter];
}

typedef struct speller {
    const amdgpu_subtarget *subtarget;
    void (*add)(void *user, const mc_inst *inst);
    void *user;
} speller;

static void spell(const speller *s, const char *mnemonic, unsigned number) {
    mc_operand operand = mc_integer_operand(number);
    mc_inst inst = {.operands = &operand};
    amdgpu_start(&inst,
                 amdgpu_find_opcode(s->subtarget, slice_of(mnemonic), *mnemonic == 'v' ? AMDGPU_E32 : AMDGPU_PLAIN));
    s->add(s->user, &inst);
}

void amdgpu_spell_remedy(const amdgpu_subtarget *subtarget, const amdgpu_remedy *remedy,
                         void (*add)(void *user, const mc_inst *inst), void *user) {
    static const char waits[AMDGPU_COUNTER_COUNT][20] = {"s_wait_loadcnt", "s_wait_samplecnt", "s_wait_bvhcnt",
                                                         "s_wait_dscnt",   "s_wait_kmcnt",     "s_wait_expcnt"};
    speller s = {subtarget, add, user};
    amdgpu_remedy left = *remedy;
    uint8_t *loads = &left.below[AMDGPU_LOAD_COUNT], *ds = &left.below[AMDGPU_DS_COUNT];
    if (subtarget->generation < AMDGPU_GFX12) {
        if (*loads || *ds || left.below[AMDGPU_EXPORT_COUNT])
            spell(&s, "s_waitcnt", pack_wait(subtarget, remedy));
        memset(left.below, 0, sizeof left.below);
    } else if (*loads && *ds) {
        spell(&s, "s_wait_loadcnt_dscnt", (*loads - 1u) << BYTE_BITS | (*ds - 1u));
        *loads = *ds = 0;
    }
    for (amdgpu_counter counter = 0; counter < AMDGPU_COUNTER_COUNT; counter++)
        if (left.below[counter])
            spell(&s, waits[counter], left.below[counter] - 1u);
    for (int count = left.wait_states; count > 0; count -= MOST_IN_ONE_NOP)
        spell(&s, "s_nop", (unsigned)MIN(count, MOST_IN_ONE_NOP) - 1);
    if (left.needs_vector_results)
        spell(&s, "s_waitcnt_depctr", HAZARD_OTHER_DEPENDENCIES);
    if (left.needs_vector_nop)
        spell(&s, "v_nop", 0);
}
