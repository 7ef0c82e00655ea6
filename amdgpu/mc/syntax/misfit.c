// The message for a statement that fits no form of its mnemonic. The forms are tried again, and the one that got
// furthest is blamed.
#include <inttypes.h>
#include <stdio.h>

#include "amdgpu/mc/syntax/forms.h"

enum { MODIFIER_LIST_SIZE = 320 };

typedef struct verdict {
    amdgpu_misfit misfit;
    const char *reached; // NULL before the first
    const amdgpu_opcode *opcode;
    amdgpu_operand expected; // all that the forms which stopped there would take
} verdict;

static bool is_about_kind(const amdgpu_misfit *m) {
    return m->kind == AMDGPU_MISSING_OPERAND || m->reason == amdgpu_wrong_kind || m->reason == amdgpu_wrong_width;
}

// A form that took the kind of an operand got further than one that didn't.
static const char *progress(const amdgpu_attempt *a) {
    const amdgpu_misfit *m = &a->misfit;
    if (m->kind == AMDGPU_BROKEN_RULE || m->kind == AMDGPU_MISSING_MODIFIER)
        return a->r.parser->p + (m->kind == AMDGPU_BROKEN_RULE);
    return m->where.data + (m->kind == AMDGPU_BAD_OPERAND && !is_about_kind(m));
}

static void widen(amdgpu_operand *expected, const amdgpu_operand *operand) {
    if (operand->kind != AMDGPU_VALUE)
        return;
    uint32_t accepts = expected->kind == AMDGPU_NUMBER ? AMDGPU_TAKES_LITERAL : expected->accepts;
    *expected = *operand;
    expected->accepts |= accepts;
}

static slice place_of(const amdgpu_attempt *a, amdgpu_field field) {
    return a->places[field].data ? slice_trim(a->places[field]) : a->mnemonic;
}

// An operand that was read but that the encoder refuses comes before whatever else is wrong.
static void blame_first_operand(amdgpu_attempt *a) {
    mc_inst *inst = a->r.inst;
    for (unsigned i = a->read; i < amdgpu_positional_count(inst); i++)
        inst->operands[i] = (mc_operand){.kind = MC_OPERAND_NONE};
    amdgpu_encoded enc;
    const char *fault = amdgpu_encode_unchecked(a->r.subtarget, inst, &enc);
    if (enc.misfit && amdgpu_operand_in(inst, enc.culprit) < inst->operands + a->read)
        a->misfit = (amdgpu_misfit){AMDGPU_BAD_OPERAND, place_of(a, enc.culprit), fault, .operand = enc.misfit};
}

static void consider(amdgpu_attempt *a, const amdgpu_opcode *opcode, verdict *v) {
    memset(a->places, 0, sizeof a->places);
    amdgpu_try_form(a, opcode);
    blame_first_operand(a);
    amdgpu_misfit *m = &a->misfit;
    if (m->kind == AMDGPU_BROKEN_RULE)
        m->where = place_of(a, a->enc->culprit);
    const char *reached = progress(a);
    if (!v->reached || reached > v->reached)
        *v = (verdict){*m, reached, opcode, m->operand ? *m->operand : (amdgpu_operand){0}};
    else if (reached == v->reached && m->operand && v->misfit.operand && is_about_kind(m))
        widen(&v->expected, m->operand);
}

static bool has_modifier(const amdgpu_opcode *opcode, slice name) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    for (unsigned i = 0; i < form->modifier_count; i++)
        if (amdgpu_is_named(amdgpu_modifier_of(form, i), name))
            return true;
    return false;
}

// With a name, only the forms that have such a modifier count.
static verdict judge(amdgpu_attempt *a, amdgpu_choice choice, slice name) {
    verdict v = {.reached = NULL};
    for (const amdgpu_opcode *opcode; (opcode = amdgpu_next_form(&choice));)
        if (!name.size || has_modifier(opcode, name))
            consider(a, opcode, &v);
    return v;
}

// Those of the plainest form that has any.
static void list_modifiers(amdgpu_choice choice, char text[MODIFIER_LIST_SIZE]) {
    size_t size = 0;
    text[0] = '\0';
    for (const amdgpu_opcode *opcode; size == 0 && (opcode = amdgpu_next_form(&choice));) {
        const amdgpu_form *form = amdgpu_form_of(opcode);
        for (unsigned i = 0; i < form->modifier_count && size < MODIFIER_LIST_SIZE; i++)
            size += (size_t)snprintf(text + size, MODIFIER_LIST_SIZE - size, "%s%s", i ? ", " : "; it takes ",
                                     amdgpu_modifier_of(form, i)->name);
    }
}

// If some form has the modifier, what is wrong is why that form doesn't fit.
static verdict explain_left_over(amdgpu_attempt *a, amdgpu_choice choice, slice where) {
    mc_parser *parser = a->r.parser;
    parser->p = where.data;
    slice name = amdgpu_peek_name(parser);
    if (!name.size || amdgpu_is_at_register(&a->r))
        mc_fail(parser, where, "'%.*s' takes no more operands", DIAG_ARG(a->mnemonic));
    verdict v = judge(a, choice, name);
    char modifiers[MODIFIER_LIST_SIZE];
    list_modifiers(choice, modifiers);
    if (!v.reached)
        mc_fail(parser, name, "on %s, '%.*s' has no modifier '%.*s'%s", a->r.subtarget->gpu->name,
                DIAG_ARG(a->mnemonic), DIAG_ARG(name), modifiers);
    if (v.misfit.kind != AMDGPU_LEFT_OVER)
        return v;
    const amdgpu_modifier *op_sel = slice_is(name, "op_sel") ? amdgpu_find_modifier(v.opcode, AMDGPU_OP_SEL) : NULL;
    if (v.misfit.where.data == name.data && op_sel && op_sel->flags & AMDGPU_IS_FOR_TRUE16 &&
        !a->places[AMDGPU_OP_SEL].data)
        mc_fail(parser, name, "'%.*s' chooses halves by .l and .h on its VGPRs, which need the feature +real-true16",
                DIAG_ARG(a->mnemonic));
    if (v.misfit.where.data == name.data && has_modifier(v.opcode, name))
        mc_fail(parser, name, "'%.*s' is repeated or out of order; --list-opcodes shows the order", DIAG_ARG(name));
    mc_fail(parser, v.misfit.where, "'%.*s' can't go with '%.*s'", DIAG_ARG(v.misfit.where), DIAG_ARG(name));
}

static _Noreturn void fail_range(amdgpu_attempt *a, const verdict *v) {
    const amdgpu_place *place = &amdgpu_places[v->misfit.operand->place];
    int64_t half = place->mask / 2;
    mc_fail(a->r.parser, v->misfit.where, "the number must be from %" PRId64 " to %" PRId64,
            v->misfit.operand->accepts & AMDGPU_TAKES_NEG ? -half - 1 : 0, place->sign ? half : (int64_t)place->mask);
}

_Noreturn void amdgpu_fail_forms(amdgpu_attempt *a, amdgpu_choice choice) {
    mc_parser *parser = a->r.parser;
    verdict v = judge(a, choice, SLICE(""));
    if (!v.reached)
        amdgpu_fail_mnemonic(parser, a->mnemonic, choice);
    if (v.misfit.kind == AMDGPU_LEFT_OVER)
        v = explain_left_over(a, choice, v.misfit.where);
    const amdgpu_misfit *m = &v.misfit;
    if (m->kind == AMDGPU_BAD_PARTNER)
        mc_fail(parser, m->where, "no encoding has room for both '%.*s' and this", DIAG_ARG(a->mnemonic));
    if (m->kind == AMDGPU_MISSING_MODIFIER && m->modifier->notation == AMDGPU_DPP_CONTROL)
        mc_fail(parser, m->where, "DPP needs a control first, such as quad_perm:[0,1,2,3] or row_shl:1");
    if (m->kind == AMDGPU_MISSING_MODIFIER)
        mc_fail(parser, m->where, "'%.*s' needs the modifier '%s'", DIAG_ARG(a->mnemonic), m->modifier->name);
    if (m->reason == amdgpu_out_of_range)
        fail_range(a, &v);
    if (!is_about_kind(m))
        mc_fail(parser, m->where, "%s", m->reason);
    char expected[AMDGPU_DESCRIPTION_SIZE];
    amdgpu_operand_description(a->r.subtarget, &v.expected, expected);
    mc_fail(parser, m->where, "%sexpected %s", m->kind == AMDGPU_MISSING_OPERAND ? "too few operands: " : "", expected);
}
