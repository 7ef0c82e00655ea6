// Mnemonics that are not as the tables have them: in upper case, misspelt, or of another GPU.
#include "amdgpu/mc/syntax/mnemonic.h"

#include "support/text/suggest.h"

enum { LONGEST_MNEMONIC = 64 };

amdgpu_choice amdgpu_look_up_in_any_case(const amdgpu_subtarget *subtarget, slice mnemonic) {
    char lower[LONGEST_MNEMONIC];
    if (mc_lower_name(mnemonic, lower, sizeof lower))
        mnemonic.data = lower;
    return amdgpu_look_up_exactly(subtarget, mnemonic);
}

static bool has_any_form(const amdgpu_subtarget *subtarget, const amdgpu_name *name) {
    amdgpu_choice choice = amdgpu_choose(subtarget, name, AMDGPU_ANY_VARIANT);
    return amdgpu_next_form(&choice);
}

// The nearest later GPU that has the instruction, or else the last of the earlier ones.
static const amdgpu_gpu *gpu_with(const amdgpu_name *name, const amdgpu_gpu *near) {
    const amdgpu_gpu *found = NULL;
    for (const amdgpu_gpu *gpu = amdgpu_gpus; gpu < amdgpu_gpus + amdgpu_gpu_count; gpu++) {
        amdgpu_subtarget subtarget = amdgpu_default_subtarget(gpu);
        if (!gpu->generic_version && (!found || found < near) && has_any_form(&subtarget, name))
            found = gpu;
    }
    return found;
}

// The feature whose change would give the subtarget the instruction, or NULL.
static const char *feature_for(const amdgpu_subtarget *subtarget, const amdgpu_name *name) {
    for (unsigned i = 0; i < AMDGPU_FEATURE_COUNT; i++) {
        amdgpu_subtarget changed = *subtarget;
        changed.features |= AMDGPU_BIT(i);
        if (amdgpu_feature_names[i][0] && has_any_form(&changed, name))
            return amdgpu_feature_names[i];
    }
    return NULL;
}

static _Noreturn void fail_unknown(mc_parser *parser, const amdgpu_subtarget *subtarget, slice mnemonic) {
    suggestion near = {.wanted = {mnemonic.data, mnemonic.size - amdgpu_ending_of(mnemonic).size}};
    for (uint32_t i = 1; i < amdgpu_name_count; i++)
        if (has_any_form(subtarget, &amdgpu_names[i]))
            suggest_offer(&near, amdgpu_name_text(&amdgpu_names[i]));
    mc_fail(parser, mnemonic, "unknown instruction '%.*s'%s", DIAG_ARG(mnemonic), suggest_text(&near, ""));
}

_Noreturn void amdgpu_fail_mnemonic(mc_parser *parser, slice mnemonic, amdgpu_choice choice) {
    const amdgpu_subtarget *subtarget = choice.subtarget;
    if (!choice.name)
        fail_unknown(parser, subtarget, mnemonic);
    slice name = amdgpu_name_text(choice.name);
    if (has_any_form(subtarget, choice.name) && name.size == mnemonic.size)
        mc_fail(parser, mnemonic, "'%.*s' can't be this half of a dual instruction", SLICE_ARG(name));
    if (has_any_form(subtarget, choice.name))
        mc_fail(parser, mnemonic, "%s has no %.*s form of '%.*s'", subtarget->gpu->name,
                SLICE_ARG(slice_drop(mnemonic, name.size)), SLICE_ARG(name));
    const amdgpu_opcode *renamed = amdgpu_find_opcode(subtarget, name, AMDGPU_E64);
    if (renamed)
        mc_fail(parser, mnemonic, "on %s, '%.*s' is called '%.*s'", subtarget->gpu->name, SLICE_ARG(name),
                SLICE_ARG(amdgpu_mnemonic(renamed)));
    const char *feature = feature_for(subtarget, choice.name);
    if (feature)
        mc_fail(parser, mnemonic, "'%.*s' needs the feature +%s", SLICE_ARG(name), feature);
    const amdgpu_gpu *other = gpu_with(choice.name, subtarget->gpu);
    mc_fail(parser, mnemonic, "%s has no instruction '%.*s'%s%s%s", subtarget->gpu->name, SLICE_ARG(name),
            other ? " (" : "", other ? other->name : "", other ? " has)" : "");
}
