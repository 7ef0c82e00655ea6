// The functions in expressions, with which llc works out a kernel's resources from those of the functions that it
// calls.
#include "amdgpu/asm/state.h"
#include "amdgpu/object/occupancy.h"

// The arguments of occupancy(), and the number that llc gives GFX10 among the generations.
enum { MOST_WAVES, VGPR_GRANULE, VGPR_FILE, GENERATION, FIRST_ESTIMATE, SGPRS, VGPRS, OCCUPANCY_ARGUMENTS };
enum { LLC_GFX10 = 9 };

static bool maximum(const void *subtarget, const int64_t *arguments, uint32_t count, int64_t *result) {
    (void)subtarget;
    *result = arguments[0];
    for (uint32_t i = 1; i < count; i++)
        *result = MAX(*result, arguments[i]);
    return true;
}

static bool bitwise_or(const void *subtarget, const int64_t *arguments, uint32_t count, int64_t *result) {
    (void)subtarget;
    *result = 0;
    for (uint32_t i = 0; i < count; i++)
        *result |= arguments[i];
    return true;
}

static uint64_t round_up(uint64_t value, uint64_t multiple) {
    return (value / multiple + (value % multiple != 0)) * multiple;
}

static bool align_to(const void *subtarget, const int64_t *arguments, uint32_t count, int64_t *result) {
    (void)subtarget, (void)count;
    if (!arguments[1])
        return false;
    *result = (int64_t)round_up((uint64_t)arguments[0], (uint64_t)arguments[1]);
    return true;
}

// (uses VCC, uses flat scratch, uses XNACK)
static bool extra_sgprs(const void *subtarget, const int64_t *arguments, uint32_t count, int64_t *result) {
    (void)count;
    *result = amdgpu_extra_sgprs(subtarget, arguments[0], arguments[1], arguments[2]);
    return true;
}

// (AGPRs, VGPRs)
static bool total_vgprs(const void *subtarget, const int64_t *arguments, uint32_t count, int64_t *result) {
    (void)count;
    *result = (int64_t)amdgpu_total_vgprs(subtarget, (uint64_t)arguments[1], (uint64_t)arguments[0]);
    return true;
}

// Before GFX10, SGPRs limit the waves too.
static uint64_t waves_with_sgprs(uint64_t sgprs) {
    static const struct { uint8_t most_sgprs, waves; } steps[] = {{80, 10}, {88, 9}, {100, 8}, {0, 7}};
    size_t step = 0;
    while (step + 1 < COUNT_OF(steps) && sgprs > steps[step].most_sgprs)
        step++;
    return steps[step].waves;
}

static uint64_t waves_with_vgprs(const uint64_t values[OCCUPANCY_ARGUMENTS]) {
    if (values[VGPRS] < values[VGPR_GRANULE])
        return values[MOST_WAVES];
    uint64_t waves = values[VGPR_FILE] / round_up(values[VGPRS], values[VGPR_GRANULE]);
    return MIN(MAX(waves, 1), values[MOST_WAVES]);
}

static bool occupancy(const void *subtarget, const int64_t *arguments, uint32_t count, int64_t *result) {
    (void)subtarget;
    uint64_t values[OCCUPANCY_ARGUMENTS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        values[i] = (uint64_t)arguments[i];
        if (values[i] > UINT32_MAX)
            return false;
    }
    if (!values[VGPR_GRANULE])
        return false;
    uint64_t waves = values[FIRST_ESTIMATE];
    if (values[SGPRS])
        waves = MIN(waves, values[GENERATION] >= LLC_GFX10 ? values[MOST_WAVES] : waves_with_sgprs(values[SGPRS]));
    if (values[VGPRS])
        waves = MIN(waves, waves_with_vgprs(values));
    *result = (int64_t)waves;
    return true;
}

static const mc_function functions[] = {
    {"max", 1, UINT16_MAX, maximum},      {"or", 1, UINT16_MAX, bitwise_or},
    {"alignto", 2, 2, align_to},          {"extrasgprs", 3, 3, extra_sgprs},
    {"totalnumvgprs", 2, 2, total_vgprs}, {"occupancy", OCCUPANCY_ARGUMENTS, OCCUPANCY_ARGUMENTS, occupancy},
};

const mc_function *amdgpu_find_function(mc_parser *parser, slice name) {
    for (const mc_function *function = functions; function < functions + COUNT_OF(functions); function++) {
        if (!slice_equal(name, slice_of(function->name)))
            continue;
        if (function->apply == extra_sgprs || function->apply == total_vgprs)
            amdgpu_require_gpu(amdgpu_assembler_of(parser), name);
        return function;
    }
    return NULL;
}
