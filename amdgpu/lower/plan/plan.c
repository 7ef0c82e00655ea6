// Making a plan: the opcodes that are no instruction's, the choice of a family's planner, and the reasons for refusal.
#include <assert.h>

#include "amdgpu/lower/plan/planner.h"
#include "mir/read/read.h"
#include "support/text/suggest.h"

enum { MOST_PREFETCH_LENGTH = 31 };

// Steps

bool amdgpu_plan_opcode(amdgpu_planner *p, amdgpu_variant variant) {
    p->opcode = amdgpu_opcode_for(p->subtarget, &p->name, variant);
    if (!p->opcode)
        return false;
    p->variant = variant;
    amdgpu_begin(&p->plan->start, p->opcode, NULL);
    // A flag that assembly must spell out, such as `lds`, goes without saying in MIR.
    const amdgpu_form *form = amdgpu_form_of(p->opcode);
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        if (modifier->notation == AMDGPU_FLAG && modifier->flags & AMDGPU_IS_REQUIRED)
            amdgpu_put(&p->plan->start, (amdgpu_field)modifier->field, 1);
    }
    return true;
}

// llc copies these from an intrinsic's arguments without looking, and leaves it to the encoder to cut them short.
static uint32_t kept_bits_for(const amdgpu_planner *p, amdgpu_field field) {
    static const uint8_t fields[] = {AMDGPU_ROW_MASK, AMDGPU_BANK_MASK, AMDGPU_DPP8_LANES, AMDGPU_BITOP3,
                                     AMDGPU_FORMAT,   AMDGPU_DMASK,     AMDGPU_TARGET,     AMDGPU_ENABLE,
                                     AMDGPU_SIMM16,   AMDGPU_BLGP,      AMDGPU_INDEX_KEY};
    const amdgpu_operand *operand = amdgpu_find_operand(p->opcode, field);
    if (field == AMDGPU_SRC0 && amdgpu_stem_is(&p->name, "v_mov_b32"))
        return UINT32_MAX;
    if (field == AMDGPU_SDATA && amdgpu_stem_is(&p->name, "s_*prefetch_*"))
        return MOST_PREFETCH_LENGTH;
    bool is_listed =
        memchr(fields, (int)field, sizeof fields) || (field == AMDGPU_OFFSET && amdgpu_planned_format(p) == AMDGPU_DS);
    return is_listed && (!operand || operand->kind == AMDGPU_NUMBER) ? amdgpu_mask_of(&p->plan->start, field) : 0;
}

void amdgpu_plan_step(amdgpu_planner *p, amdgpu_action action, amdgpu_field field, unsigned index, const char *name) {
    assert(p->plan->step_count < AMDGPU_MOST_STEPS);
    p->plan->steps[p->plan->step_count++] = (amdgpu_step){
        .action = (uint8_t)action,
        .field = (uint8_t)field,
        .index = (uint8_t)index,
        .kept_bits = field ? kept_bits_for(p, field) : 0,
        .operand = field ? amdgpu_find_operand(p->opcode, field) : NULL,
        .name = name,
    };
}

bool amdgpu_plan_operand(amdgpu_planner *p, amdgpu_field field, const char *name) {
    const amdgpu_operand *operand = amdgpu_find_operand(p->opcode, field);
    if (!operand || operand->kind == AMDGPU_VCC)
        return false;
    amdgpu_plan_step(p, AMDGPU_STEP_OPERAND, field, 0, name);
    return true;
}

bool amdgpu_plan_modifier(amdgpu_planner *p, amdgpu_action action, amdgpu_field field, const char *name) {
    bool is_there = amdgpu_find_modifier(p->opcode, field);
    if (is_there)
        amdgpu_plan_step(p, action, field, 0, name);
    return is_there;
}

bool amdgpu_plan_constant(amdgpu_planner *p, amdgpu_field field, mc_operand value) {
    const amdgpu_operand *operand = amdgpu_find_operand(p->opcode, field);
    return !operand || !amdgpu_set_operand(p->subtarget, &p->plan->start, operand, &value);
}

void amdgpu_plan_half(amdgpu_planner *p, amdgpu_field field, const char *name) {
    p->has_high_half = true;
    p->plan->half_index = p->plan->step_count;
    amdgpu_plan_step(p, AMDGPU_STEP_FIRST_DWORD, field, 0, name);
}

// Opcodes of the compiler's own

static const struct {
    char name[24];
    uint8_t role;
} silent_opcodes[] = {
    {"INLINEASM", AMDGPU_INLINE_ASM},
    {"INLINEASM_BR", AMDGPU_INLINE_ASM},
    {"BUNDLE", AMDGPU_NO_CODE},
    {"SI_RETURN_TO_EPILOG", AMDGPU_NO_CODE},
    {"IMPLICIT_DEF", AMDGPU_META},
    {"KILL", AMDGPU_META},
    {"FAKE_USE", AMDGPU_META},
    {"MEMBARRIER", AMDGPU_META},
    {"ARITH_FENCE", AMDGPU_META},
    {"PSEUDO_PROBE", AMDGPU_META},
    {"LIFETIME_START", AMDGPU_META},
    {"LIFETIME_END", AMDGPU_META},
    {"WAVE_BARRIER", AMDGPU_META},
    {"SCHED_BARRIER", AMDGPU_META},
    {"SCHED_GROUP_BARRIER", AMDGPU_META},
    {"IGLP_OPT", AMDGPU_META},
    {"SI_MASKED_UNREACHABLE", AMDGPU_META},
    {"DBG_VALUE", AMDGPU_DEBUG},
    {"DBG_VALUE_LIST", AMDGPU_DEBUG},
    {"DBG_INSTR_REF", AMDGPU_DEBUG},
    {"DBG_PHI", AMDGPU_DEBUG},
    {"DBG_LABEL", AMDGPU_DEBUG},
};

static bool plan_call(amdgpu_planner *p, bool is_tail_call) {
    p->name = amdgpu_split_name(is_tail_call ? SLICE("S_SETPC_B64") : SLICE("S_SWAPPC_B64"));
    if (!amdgpu_plan_scalar(p))
        return false;
    p->plan->is_call = true;
    p->plan->is_tail_call = is_tail_call;
    amdgpu_plan_step(p, AMDGPU_STEP_CALLEE, AMDGPU_NO_FIELD, 0, "callee");
    if (is_tail_call)
        amdgpu_plan_unused(p, "fpdiff");
    return true;
}

// Refusals

// Whether some pass of llc turns the opcode into others.
static bool is_expanded_later(slice name) {
    static const char prefixes[][20] = {"SI_",          "COPY",         "PHI",      "REG_SEQUENCE",   "INSERT_SUBREG",
                                        "ADJCALLSTACK", "ATOMIC_FENCE", "WQM",      "SOFT_WQM",       "STRICT_W",
                                        "ENTER_STRICT", "EXIT_STRICT",  "WWM_COPY", "V_SET_INACTIVE", "SUBREG_TO_REG"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (slice_has_prefix(name, slice_of(prefixes[i])))
            return true;
    return slice_find(name, SLICE("_PSEUDO")) || slice_find(name, SLICE("_term")) ||
           slice_find(name, SLICE("_INDIRECT_"));
}

// The nearest mnemonic, spelt as MIR would have it with the same suffixes.
static const char *suggestion_for(const amdgpu_name_parts *parts, arena *a) {
    suggestion near = {.wanted = amdgpu_stem_of(parts)};
    for (uint32_t i = 1; i < amdgpu_name_count; i++)
        suggest_offer(&near, amdgpu_name_text(&amdgpu_names[i]));
    if (!near.best.size)
        return "";
    char *upper = (char *)arena_copy(a, near.best).data;
    for (char *c = upper; *c; c++)
        *c = (char)(*c >= 'a' && *c <= 'z' ? *c - 'a' + 'A' : *c);
    return arena_printf(a, "; did you mean '%s%.*s'?", upper, SLICE_ARG(parts->suffixes)).data;
}

static slice refusal_for(const amdgpu_planner *p, slice name, arena *a) {
    if (is_expanded_later(name))
        return arena_printf(
            a, "'%.*s' is expanded by a later pass, so the MIR is from too early; make it with: " MIR_HOW_TO_MAKE,
            DIAG_ARG(name));
    if (p->name.family && amdgpu_is_known_stem(&p->name))
        return arena_printf(a, "%s has no '%.*s'%s", p->subtarget->gpu->name, DIAG_ARG(name),
                            p->name.suffixes.size ? "" : ", or its name needs a suffix");
    bool is_dual = slice_starts(name, "V_DUAL_");
    return arena_printf(a, "unknown opcode '%.*s'%s", DIAG_ARG(name), is_dual ? "" : suggestion_for(&p->name, a));
}

// Plans

static bool plan_family(amdgpu_planner *p, slice name) {
    const char *divide = slice_starts(name, "V_DUAL_") ? slice_find(name, SLICE("_X_")) : NULL;
    if (divide)
        return amdgpu_plan_dual(p, slice_between(name.data, divide),
                                slice_between(divide + strlen("_X_"), slice_end(name)));
    p->name = amdgpu_split_name(name);
    switch (p->name.family) {
    case AMDGPU_SCALAR_FAMILY:
        return amdgpu_plan_scalar(p);
    case AMDGPU_VECTOR_FAMILY:
        return amdgpu_plan_vector(p);
    case AMDGPU_DS_FAMILY:
        return amdgpu_plan_ds(p);
    case AMDGPU_FLAT_FAMILY:
        return amdgpu_plan_flat(p);
    case AMDGPU_BUFFER_FAMILY:
        return amdgpu_plan_buffer(p);
    case AMDGPU_IMAGE_FAMILY:
        return amdgpu_plan_image(p);
    case AMDGPU_EXPORT_FAMILY:
        return amdgpu_plan_export(p);
    default:
        break;
    }
    for (size_t i = 0; i < COUNT_OF(silent_opcodes); i++)
        if (slice_equal(name, slice_of(silent_opcodes[i].name))) {
            p->plan->role = (amdgpu_role)silent_opcodes[i].role;
            return true;
        }
    bool is_tail_call =
        slice_is(name, "SI_TCRETURN") || slice_is(name, "SI_TCRETURN_GFX") || slice_is(name, "SI_TCRETURN_CHAIN");
    return (is_tail_call || slice_is(name, "SI_CALL")) && plan_call(p, is_tail_call);
}

static bool uses_vcc(const amdgpu_opcode *opcode) {
    for (unsigned i = 0; opcode && i < amdgpu_form_of(opcode)->operand_count; i++)
        if (amdgpu_operands_of(opcode)[i].kind == AMDGPU_VCC)
            return true;
    return opcode && amdgpu_is(opcode, AMDGPU_READS_VCC);
}

static amdgpu_plan *make_plan(amdgpu_planner *p, slice name, arena *a) {
    p->plan = arena_zeroed(a, 1, sizeof *p->plan + AMDGPU_MOST_STEPS * sizeof(amdgpu_step));
    if (!plan_family(p, name))
        *p->plan = (amdgpu_plan){.role = AMDGPU_REFUSED, .refusal = refusal_for(p, name, a).data};
    p->plan->uses_vcc = uses_vcc(p->plan->start.opcode) || uses_vcc(p->plan->start.partner);
    return p->plan;
}

const amdgpu_plan *amdgpu_make_plan(const amdgpu_subtarget *subtarget, slice name, arena *a) {
    amdgpu_planner low = {.subtarget = subtarget}, high = {.subtarget = subtarget, .wants_high_half = true};
    amdgpu_plan *plan = make_plan(&low, name, a);
    if (low.has_high_half && plan->role == AMDGPU_CODE && make_plan(&high, name, a)->role == AMDGPU_CODE)
        plan->high = high.plan;
    return plan;
}
