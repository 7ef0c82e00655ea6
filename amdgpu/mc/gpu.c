// Finding a GPU, and settling its features.
#include <stdio.h>

#include "amdgpu/mc/tables.h"

enum { GPU_LIST_SIZE = 768 };

static bool is_named(const amdgpu_gpu *gpu, slice name) {
    for (slice others = slice_of(gpu->other_names); others.size;)
        if (slice_equal(name, slice_split(&others, ' ')))
            return true;
    return slice_equal(name, slice_of(gpu->name));
}

const amdgpu_gpu *amdgpu_find_gpu(slice name) {
    for (uint32_t i = 0; i < amdgpu_gpu_count; i++)
        if (is_named(&amdgpu_gpus[i], name))
            return &amdgpu_gpus[i];
    return NULL;
}

const amdgpu_gpu *amdgpu_find_elf_machine(unsigned elf_machine) {
    for (uint32_t i = 0; i < amdgpu_gpu_count; i++)
        if (amdgpu_gpus[i].elf_machine == elf_machine)
            return &amdgpu_gpus[i];
    return NULL;
}

void amdgpu_report_unknown_gpu(diag *d, slice where, slice name) {
    char list[GPU_LIST_SIZE] = "";
    size_t size = 0;
    for (uint32_t i = 0; i < amdgpu_gpu_count && size < sizeof list; i++)
        size += (size_t)snprintf(list + size, sizeof list - size, "%s%s", i ? ", " : "", amdgpu_gpus[i].name);
    diag_error(d, where, "the GPU '%.*s' is not supported; these are: %s", DIAG_ARG(name), list);
}

amdgpu_subtarget amdgpu_default_subtarget(const amdgpu_gpu *gpu) {
    amdgpu_subtarget subtarget = {gpu, gpu->generation, gpu->features, AMDGPU_UNSUPPORTED, AMDGPU_UNSUPPORTED};
    if (amdgpu_has(&subtarget, AMDGPU_SUPPORTS_XNACK))
        subtarget.xnack = AMDGPU_ANY;
    if (amdgpu_has(&subtarget, AMDGPU_SUPPORTS_SRAMECC))
        subtarget.sramecc = AMDGPU_ANY;
    return subtarget;
}

// A GPU without the setting ignores it, as it does in llc.
static void change_setting(amdgpu_setting *setting, bool is_on) {
    if (*setting != AMDGPU_UNSUPPORTED)
        *setting = is_on ? AMDGPU_ON : AMDGPU_OFF;
}

static uint64_t feature_named(slice name) {
    for (unsigned i = 0; i < AMDGPU_FEATURE_COUNT; i++)
        if (name.size && slice_equal(name, slice_of(amdgpu_feature_names[i])))
            return AMDGPU_BIT(i);
    return 0;
}

const char *amdgpu_apply_features(amdgpu_subtarget *subtarget, slice features) {
    const uint64_t waves = AMDGPU_BIT(AMDGPU_WAVE32) | AMDGPU_BIT(AMDGPU_WAVE64);
    uint64_t on = 0, off = 0;
    while (features.size) {
        slice feature = slice_trim(slice_split(&features, ','));
        bool is_on = !slice_starts(feature, "-");
        slice name = slice_drop(feature, !is_on || slice_starts(feature, "+"));
        if (slice_is(name, "xnack"))
            change_setting(&subtarget->xnack, is_on);
        if (slice_is(name, "sramecc"))
            change_setting(&subtarget->sramecc, is_on);
        uint64_t bit = feature_named(name);
        on = is_on ? on | bit : on & ~bit;
        off = is_on ? off & ~bit : off | bit;
    }
    if (on & AMDGPU_BIT(AMDGPU_WAVE32) && !(subtarget->gpu->features & AMDGPU_BIT(AMDGPU_WAVE32)))
        return "this GPU has no wave32";
    if (!amdgpu_has(subtarget, AMDGPU_REGISTER_HALVES))
        on &= ~AMDGPU_BIT(AMDGPU_TRUE16);
    // A wave size takes the place of the default. Assembly may ask for both, to allow the syntax of either.
    uint64_t kept = subtarget->features & ~off & ~(on & waves ? waves : 0);
    subtarget->features = kept | on;
    if (!(subtarget->features & waves))
        subtarget->features |= subtarget->gpu->features & waves;
    return NULL;
}
