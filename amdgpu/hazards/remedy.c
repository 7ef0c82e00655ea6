// Waits and idle cycles as instructions.
#include "amdgpu/hazards/search.h"

enum { BYTE_BITS = 8 };

static const amdgpu_counter packed[] = {AMDGPU_LOAD_COUNT, AMDGPU_DS_COUNT, AMDGPU_EXPORT_COUNT};

amdgpu_remedy hazard_unpack_wait(const amdgpu_subtarget *subtarget, unsigned number) {
    amdgpu_remedy wait = {0};
    for (size_t i = 0; i < COUNT_OF(packed); i++) {
        unsigned bits = hazard_counter_bits(subtarget, packed[i]);
        wait.below[packed[i]] = (number & bits) == bits ? 0 : (uint8_t)(number_gather(number, bits) + 1);
    }
    return wait;
}

static unsigned pack_wait(const amdgpu_subtarget *subtarget, const amdgpu_remedy *wait) {
    unsigned number = 0;
    for (size_t i = 0; i < COUNT_OF(packed); i++)
        number |= number_scatter(wait->below[packed[i]] - 1u, hazard_counter_bits(subtarget, packed[i]));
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
    if (!amdgpu_has(subtarget, AMDGPU_SPLIT_COUNTERS)) {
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
    for (int count = left.wait_states; count > 0; count -= subtarget->gpu->longest_nop)
        spell(&s, "s_nop", (unsigned)MIN(count, subtarget->gpu->longest_nop) - 1);
    if (left.needs_vector_results)
        spell(&s, "s_waitcnt_depctr", HAZARD_OTHER_DEPENDENCIES);
    if (left.needs_vector_nop)
        spell(&s, "v_nop", 0);
}
