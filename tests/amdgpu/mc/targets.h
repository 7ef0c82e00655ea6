// GPUs with features, written as in "gfx1100:+wavefrontsize64".
#ifndef TESTS_AMDGPU_MC_TARGETS_H
#define TESTS_AMDGPU_MC_TARGETS_H

#include "amdgpu/mc/gpu.h"
#include "tests/common/check.h"

// Between them these have every opcode.
static const char *const every_target[] = {
    "gfx600",
    "gfx700",
    "gfx803",
    "gfx810",
    "gfx900",
    "gfx906",
    "gfx908",
    "gfx90a",
    "gfx942",
    "gfx950",
    "gfx1010",
    "gfx1010:+wavefrontsize64",
    "gfx1030",
    "gfx1030:+wavefrontsize64",
    "gfx1100:-real-true16,+wavefrontsize64",
    "gfx1100",
    "gfx1150",
    "gfx1150:-real-true16",
    "gfx1200",
    "gfx1201:+real-true16,+wavefrontsize64",
    "gfx1250",
    "gfx1251:+real-true16",
};

static inline amdgpu_subtarget subtarget_of(const char *target) {
    slice features = slice_of(target), name = slice_split(&features, ':');
    const amdgpu_gpu *gpu = amdgpu_find_gpu(name);
    require(gpu, "there is no GPU in '%s'", target);
    amdgpu_subtarget subtarget = amdgpu_default_subtarget(gpu);
    require(!amdgpu_apply_features(&subtarget, features), "'%s' has a wrong feature", target);
    return subtarget;
}

#endif
