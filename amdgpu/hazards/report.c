// The messages about hazards.
#include "amdgpu/hazards/flow.h"

#include "amdgpu/mc/syntax.h"
#include "support/text/ascii.h"

enum { MOST_SHOWN = 50 };

typedef struct advice {
    const amdgpu_subtarget *subtarget;
    buffer *text;
} advice;

static void advise(void *user, const mc_inst *inst) {
    advice *a = user;
    buffer_string(a->text, a->text->size ? "' and '" : "");
    amdgpu_print_instruction(a->subtarget, inst, SLICE(""), a->text);
}

static slice place_of(const hazard_step *step) {
    const char *end = step->where;
    while (end && (ascii_is(*end, ASCII_WORD) || *end == '$'))
        end++;
    return step->where ? (slice){step->where, MAX(1, (size_t)(end - step->where))} : DIAG_NOWHERE;
}

// For a step that has no line: "f+0x24: ".
static slice address_of(const hazard_flow *f, const hazard_step *step) {
    const mc_symbol *owner = NULL;
    for (uint32_t i = 0; i < f->functions.count && !step->where; i++)
        if (f->functions.items[i]->value <= step->offset && (!owner || f->functions.items[i]->value > owner->value))
            owner = f->functions.items[i];
    slice name = owner ? owner->name : f->section->name;
    return step->where ? SLICE("")
                       : arena_printf(f->s.arena, "%s: %.*s+0x%x: ", f->job->name, DIAG_ARG(name),
                                      step->offset - (owner ? (uint32_t)owner->value : 0));
}

static void write_subject(const hazard_flow *f, uint16_t reg) {
    if (reg == HAZARD_REGISTER_COUNT)
        buffer_literal(f->text, "the hardware register");
    else if (reg >= AMDGPU_FIRST_VGPR && amdgpu_has(f->s.subtarget, AMDGPU_HIGH_VGPRS))
        buffer_printf(f->text, "v%d", reg - AMDGPU_FIRST_VGPR);
    else
        amdgpu_print_register(f->s.subtarget, (amdgpu_register){reg, 1, AMDGPU_WHOLE}, f->text);
}

void hazard_report(hazard_flow *f) {
    diag *d = f->job->diag;
    uint32_t shown = 0;
    for (uint32_t i = 0; f->step_findings && i < f->steps.count && !diag_is_full(d); i++) {
        const hazard_finding *found = hazard_finding_at(f, i);
        if (!found)
            continue;
        if (shown++ == MOST_SHOWN) {
            diag_note(d, DIAG_NOWHERE, "there are more such places; --hazards=fix mends them all");
            break;
        }
        const hazard_step *step = &f->steps.items[i];
        advice a = {f->s.subtarget, f->text};
        a.text->size = 0;
        amdgpu_spell_remedy(a.subtarget, &found->remedy, advise, &a);
        size_t size = a.text->size;
        write_subject(f, found->reg);
        (f->job->options.hazards == DRIVER_WARN_OF_HAZARDS ? diag_warning : diag_error)(
            d, place_of(step), "%s%.*s %s; add '%.*s' before this", address_of(f, step).data,
            SLICE_ARG(slice_drop(buffer_slice(a.text), size)), found->reason, (int)size, a.text->data);
        mc_note_callers(f->object, step->caller);
        if (found->cause == HAZARD_IN_CALLER) {
            diag_note(d, DIAG_NOWHERE, "a function that returns through s[30:31] must wait for its caller's loads");
            continue;
        }
        const hazard_step *cause = &f->steps.items[found->cause];
        diag_note(d, place_of(cause), "%sit must wait for this %.*s", address_of(f, cause).data,
                  SLICE_ARG(amdgpu_mnemonic(&amdgpu_opcodes[cause->opcode])));
        mc_note_callers(f->object, cause->caller);
    }
    if (f->unseen && d->warnings != DIAG_IGNORE_WARNINGS)
        diag_remark(d, place_of(f->unseen),
                    "%swhich registers are used from here can't be seen, so a wait may be missing",
                    address_of(f, f->unseen).data);
}
