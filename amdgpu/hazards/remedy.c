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

static void spell_with(const speller *s, const char *mnemonic, mc_operand first, mc_operand second) {
    mc_inst inst = {.operands = (mc_operand[]){first, second}};
    amdgpu_start(&inst,
                 amdgpu_find_opcode(s->subtarget, slice_of(mnemonic), *mnemonic == 'v' ? AMDGPU_E32 : AMDGPU_PLAIN));
    s->add(s->user, &inst);
}

static void spell(const speller *s, const char *mnemonic, unsigned number) {
    spell_with(s, mnemonic, mc_integer_operand(number), (mc_operand){0});
}

static mc_operand register_numbered(unsigned number) {
    return amdgpu_register_operand((amdgpu_register){(uint16_t)number, 1, AMDGPU_WHOLE});
}

// An instruction names only the low eight bits of a VGPR.
static void spell_idling(const speller *s, const amdgpu_remedy *remedy) {
    bool is_rdna = amdgpu_has(s->subtarget, AMDGPU_RDNA);
    int longest = is_rdna ? 1 : s->subtarget->gpu->longest_nop;
    for (int count = remedy->wait_states; count > 0; count -= longest)
        spell(s, is_rdna ? "v_nop" : "s_nop", (unsigned)MIN(count, longest) - 1);
    if (remedy->dependencies)
        spell(s, "s_waitcnt_depctr", UINT16_MAX & ~remedy->dependencies);
    if (remedy->moves_scalar)
        spell_with(s, "s_mov_b32", register_numbered(AMDGPU_NULL), mc_integer_operand(0));
    mc_operand vgpr = register_numbered(AMDGPU_FIRST_VGPR + (uint8_t)remedy->moved_vgpr);
    if (remedy->moved_vgpr)
        spell_with(s, "v_mov_b32", vgpr, vgpr);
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
    spell_idling(&s, remedy);
}
