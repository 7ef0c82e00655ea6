// From a mnemonic, with its suffix, to the opcodes that it may mean.
#include "amdgpu/isa/syntax/forms.h"
#include "support/text/suggest.h"

enum { LONGEST_MNEMONIC = 64, ANY_VARIANT = 0xffff };

static amdgpu_choice choose(const amdgpu_subtarget *subtarget, const amdgpu_name *name, unsigned variants,
                            slice suffix) {
    const amdgpu_name *entry = name ? name : &amdgpu_names[0];
    return (amdgpu_choice){subtarget, name, &amdgpu_candidates[entry->candidates[subtarget->generation]], variants,
                           suffix};
}

static amdgpu_choice look_up_exactly(const amdgpu_subtarget *subtarget, slice mnemonic) {
    slice suffix = SLICE("");
    unsigned variants = ANY_VARIANT;
    if (slice_has_suffix(mnemonic, SLICE("_e32"))) {
        suffix = SLICE("_e32");
        variants &= ~(AMDGPU_VARIANT(AMDGPU_DUAL_X) - AMDGPU_VARIANT(AMDGPU_E64)); // all but those with another suffix
    } else if (slice_has_suffix(mnemonic, SLICE("_e64"))) {
        suffix = SLICE("_e64");
        variants = AMDGPU_VARIANT(AMDGPU_E64);
    } else if (slice_has_suffix(mnemonic, SLICE("_e64_dpp"))) {
        suffix = SLICE("_e64_dpp");
        variants = AMDGPU_VARIANT(AMDGPU_E64_DPP) | AMDGPU_VARIANT(AMDGPU_E64_DPP8);
    } else if (slice_has_suffix(mnemonic, SLICE("_dpp"))) {
        suffix = SLICE("_dpp");
        variants = AMDGPU_VARIANT(AMDGPU_DPP) | AMDGPU_VARIANT(AMDGPU_DPP8);
    } else if (slice_has_suffix(mnemonic, SLICE("_sdwa"))) {
        suffix = SLICE("_sdwa");
        variants = AMDGPU_VARIANT(AMDGPU_SDWA);
    }
    return choose(subtarget, amdgpu_find_name((slice){mnemonic.data, mnemonic.size - suffix.size}), variants, suffix);
}

static COLD amdgpu_choice look_up_in_any_case(const amdgpu_subtarget *subtarget, slice mnemonic) {
    char lower[LONGEST_MNEMONIC];
    size_t size = MIN(mnemonic.size, sizeof lower);
    for (size_t i = 0; i < size; i++)
        lower[i] = ascii_lower(mnemonic.data[i]);
    return look_up_exactly(subtarget, (slice){lower, size});
}

amdgpu_choice amdgpu_look_up(const amdgpu_subtarget *subtarget, slice mnemonic) {
    amdgpu_choice choice = look_up_exactly(subtarget, mnemonic);
    return LIKELY(choice.name) ? choice : look_up_in_any_case(subtarget, mnemonic);
}

static bool has_any_form(const amdgpu_subtarget *subtarget, const amdgpu_name *name) {
    amdgpu_choice choice = choose(subtarget, name, ANY_VARIANT, SLICE(""));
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
        if (amdgpu_feature_names[i].name[0] && has_any_form(&changed, name))
            return amdgpu_feature_names[i].name;
    }
    return NULL;
}

_Noreturn void amdgpu_fail_mnemonic(mc_parser *parser, slice mnemonic, amdgpu_choice choice) {
    const amdgpu_subtarget *subtarget = choice.subtarget;
    if (!choice.name) {
        suggestion near = {.wanted = {mnemonic.data, mnemonic.size - choice.suffix.size}};
        for (uint32_t i = 1; i < amdgpu_name_count; i++)
            if (has_any_form(subtarget, &amdgpu_names[i]))
                suggest_offer(&near, amdgpu_name_text(&amdgpu_names[i]));
        mc_fail(parser, mnemonic, "unknown instruction '%.*s'%s", DIAG_ARG(mnemonic), suggest_text(&near, ""));
    }
    slice name = amdgpu_name_text(choice.name);
    if (has_any_form(subtarget, choice.name) && !choice.suffix.size)
        mc_fail(parser, mnemonic, "'%.*s' can't be this half of a dual instruction", SLICE_ARG(name));
    if (has_any_form(subtarget, choice.name))
        mc_fail(parser, mnemonic, "%s has no %.*s form of '%.*s'", subtarget->gpu->name, SLICE_ARG(choice.suffix),
                SLICE_ARG(name));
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
