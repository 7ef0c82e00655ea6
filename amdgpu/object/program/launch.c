// From a function's resources and attributes to the fields of a descriptor. Shaders have no descriptor, but their
// registers take the same fields.
#include "amdgpu/object/program/launch.h"

enum { PREFETCH_LINE = 128 };
enum { KEEPS_DENORMAL_INPUTS = 1, KEEPS_DENORMAL_RESULTS = 2 };

typedef enum axis { X, Y, Z } axis;

// Registers

static amdgpu_range workgroup_size_of(const amdgpu_program *p, const amdgpu_launch *launch) {
    uint32_t asked[2];
    if (amdgpu_read_attribute(p, launch->routine, "amdgpu-flat-work-group-size", asked, 2, 2) && asked[0] >= 1 &&
        asked[0] <= asked[1] && asked[1] <= AMDGPU_LARGEST_WORKGROUP)
        return (amdgpu_range){asked[0], asked[1]};
    bool is_one_wave = launch->stage < AMDGPU_STAGE_CS;
    return (amdgpu_range){1, is_one_wave ? amdgpu_wave_size(&launch->subtarget) : AMDGPU_LARGEST_WORKGROUP};
}

// As many as LDS allows, or fewer if "amdgpu-waves-per-eu" asks for a range that can be had.
static uint32_t most_waves_of(const amdgpu_program *p, const amdgpu_launch *launch) {
    const amdgpu_subtarget *subtarget = &launch->subtarget;
    uint32_t lds_size[2] = {0}, asked[2] = {1, subtarget->gpu->waves};
    amdgpu_read_attribute(p, launch->routine, "amdgpu-lds-size", lds_size, 1, 2);
    amdgpu_read_attribute(p, launch->routine, "amdgpu-waves-per-eu", asked, 1, 2);
    uint32_t most = amdgpu_waves_with_lds(subtarget, lds_size[0], launch->workgroup_size);
    uint32_t least = MIN(most, amdgpu_waves_for_workgroup(subtarget, launch->workgroup_size.most));
    bool can_be_had = asked[0] >= least && asked[0] <= MIN(most, asked[1]) && asked[1] <= subtarget->gpu->waves;
    return can_be_had ? MIN(most, asked[1]) : most;
}

static void plan_registers(const amdgpu_program *p, amdgpu_launch *launch) {
    const amdgpu_subtarget *subtarget = &launch->subtarget;
    const amdgpu_usage *usage = &launch->routine->resources.usage;
    const amdgpu_function_info *info = launch->info;
    uint32_t extra =
        amdgpu_extra_sgprs(subtarget, usage->uses_vcc, usage->uses_flat_scratch, amdgpu_may_replay(subtarget));
    launch->sgprs = (uint64_t)MAX(usage->sgprs, info->dispatch_sgprs) + extra;
    launch->vgprs = amdgpu_total_vgprs(subtarget, usage->vgprs, usage->agprs);
    if (info->dispatch_vgprs) // llc counts the AGPRs twice here
        launch->vgprs = amdgpu_total_vgprs(subtarget, MAX(launch->vgprs, info->dispatch_vgprs), usage->agprs);

    uint32_t waves = most_waves_of(p, launch);
    uint32_t least_sgprs = amdgpu_sgprs_to_limit_waves(subtarget, waves, launch->has_trap_handler);
    uint32_t least_vgprs = amdgpu_vgprs_to_limit_waves(subtarget, waves, info->dynamic_vgpr_block_size);
    launch->padded_sgprs = MAX(launch->sgprs, MAX(least_sgprs, 1));
    if (amdgpu_has(subtarget, AMDGPU_FIXED_SGPRS))
        launch->sgprs = launch->padded_sgprs = MAX(launch->sgprs, AMDGPU_FIXED_SGPR_COUNT);
    launch->padded_vgprs = MAX(launch->vgprs, MAX(least_vgprs, 1));

    int64_t *values = launch->descriptor.values;
    values[AMDGPU_KD_NEXT_FREE_VGPR] = (int64_t)launch->padded_vgprs;
    values[AMDGPU_KD_ACCUM_OFFSET] = (int64_t)number_align_up(MAX(usage->vgprs, 1), AMDGPU_ACCUM_GRANULE);
    values[AMDGPU_KD_RESERVE_VCC] = usage->uses_vcc;
    if (amdgpu_has(subtarget, AMDGPU_GCN2))
        values[AMDGPU_KD_RESERVE_FLAT_SCRATCH] = usage->uses_flat_scratch;
    else
        extra = amdgpu_extra_sgprs(subtarget, true, true, false);
    values[AMDGPU_KD_NEXT_FREE_SGPR] = MAX((int64_t)launch->padded_sgprs - extra, 0);
}

// What is in registers at the start

static bool has_input(uint32_t inputs, amdgpu_input input) {
    return inputs >> input & 1;
}

// A kernel that lists nothing gets the least that it could work with.
static uint32_t inputs_of(const amdgpu_launch *launch) {
    if (launch->stage > AMDGPU_STAGE_KERNEL)
        return 0;
    if (launch->stage != AMDGPU_STAGE_KERNEL || launch->info->has_argument_info)
        return launch->info->inputs;
    return 1u << AMDGPU_INPUT_KERNARG_SEGMENT_PTR | 1u << AMDGPU_INPUT_WORKGROUP_ID_X;
}

static void plan_user_sgprs(amdgpu_launch *launch, uint32_t inputs) {
    static const uint8_t fields[AMDGPU_INPUT_COUNT] = {
        [AMDGPU_INPUT_PRIVATE_SEGMENT_BUFFER] = AMDGPU_KD_PRIVATE_SEGMENT_BUFFER,
        [AMDGPU_INPUT_DISPATCH_PTR] = AMDGPU_KD_DISPATCH_PTR,
        [AMDGPU_INPUT_QUEUE_PTR] = AMDGPU_KD_QUEUE_PTR,
        [AMDGPU_INPUT_KERNARG_SEGMENT_PTR] = AMDGPU_KD_KERNARG_SEGMENT_PTR,
        [AMDGPU_INPUT_DISPATCH_ID] = AMDGPU_KD_DISPATCH_ID,
        [AMDGPU_INPUT_FLAT_SCRATCH_INIT] = AMDGPU_KD_FLAT_SCRATCH_INIT,
        [AMDGPU_INPUT_PRIVATE_SEGMENT_SIZE] = AMDGPU_KD_PRIVATE_SEGMENT_SIZE,
    };
    int64_t *values = launch->descriptor.values, count = launch->info->kernarg_preload_sgprs;
    values[AMDGPU_KD_PRELOAD_LENGTH] = count;
    for (amdgpu_input input = 0; input < AMDGPU_INPUT_WORKGROUP_ID_X; input++) {
        if (!has_input(inputs, input) || input == AMDGPU_INPUT_FIRST_KERNARG_PRELOAD)
            continue;
        count += amdgpu_input_size(input);
        if (fields[input])
            values[fields[input]] = 1;
    }
    // The system SGPRs follow the user SGPRs, which llc pads on some GPUs.
    if (launch->stage == AMDGPU_STAGE_KERNEL)
        count = MAX(count, launch->info->input_sgprs[AMDGPU_INPUT_WORKGROUP_ID_X] - 1);
    values[AMDGPU_KD_USER_SGPR_COUNT] = count;
}

// Where the IDs come in trap registers, `argumentInfo` doesn't list them. A function has all that it doesn't disown.
static uint32_t architected_ids(const amdgpu_launch *launch) {
    static const char disowned[][2][26] = {
        {"amdgpu-no-workgroup-id-x", "amdgpu-no-cluster-id-x"},
        {"amdgpu-no-workgroup-id-y", "amdgpu-no-cluster-id-y"},
        {"amdgpu-no-workgroup-id-z", "amdgpu-no-cluster-id-z"},
    };
    uint32_t inputs = launch->stage == AMDGPU_STAGE_KERNEL ? 1u << AMDGPU_INPUT_WORKGROUP_ID_X : 0;
    for (size_t i = 0; i < COUNT_OF(disowned); i++)
        if (!amdgpu_attribute(launch->routine, disowned[i][0]) || !amdgpu_attribute(launch->routine, disowned[i][1]))
            inputs |= 1u << (AMDGPU_INPUT_WORKGROUP_ID_X + i);
    return inputs;
}

// The work-item's IDs come for every axis up to this one.
static axis last_workitem_axis(uint32_t inputs) {
    if (has_input(inputs, AMDGPU_INPUT_WORKITEM_ID_Z))
        return Z;
    return has_input(inputs, AMDGPU_INPUT_WORKITEM_ID_Y) ? Y : X;
}

static void plan_inputs(amdgpu_launch *launch) {
    uint32_t inputs = inputs_of(launch);
    plan_user_sgprs(launch, inputs);
    if (launch->stage >= AMDGPU_STAGE_CS && launch->stage <= AMDGPU_STAGE_CALLABLE &&
        amdgpu_has(&launch->subtarget, AMDGPU_ARCHITECTED_SGPRS))
        inputs |= architected_ids(launch);
    int64_t *values = launch->descriptor.values;
    values[AMDGPU_KD_WORKGROUP_ID_X] = has_input(inputs, AMDGPU_INPUT_WORKGROUP_ID_X);
    values[AMDGPU_KD_WORKGROUP_ID_Y] = has_input(inputs, AMDGPU_INPUT_WORKGROUP_ID_Y);
    values[AMDGPU_KD_WORKGROUP_ID_Z] = has_input(inputs, AMDGPU_INPUT_WORKGROUP_ID_Z);
    values[AMDGPU_KD_WORKGROUP_INFO] = has_input(inputs, AMDGPU_INPUT_WORKGROUP_INFO);
    values[AMDGPU_KD_WORKITEM_ID] = last_workitem_axis(inputs);
}

static int64_t denormal_mode(bool flushes_inputs, bool flushes_outputs) {
    return (flushes_inputs ? 0 : KEEPS_DENORMAL_INPUTS) | (flushes_outputs ? 0 : KEEPS_DENORMAL_RESULTS);
}

static void plan_modes_and_memory(amdgpu_launch *launch) {
    const amdgpu_function_info *info = launch->info;
    const amdgpu_resources *resources = &launch->routine->resources;
    int64_t *values = launch->descriptor.values;
    values[AMDGPU_KD_DENORM_MODE_32] = denormal_mode(info->flushes_f32_inputs, info->flushes_f32_outputs);
    values[AMDGPU_KD_DENORM_MODE_16_64] = denormal_mode(info->flushes_f64_inputs, info->flushes_f64_outputs);
    values[AMDGPU_KD_IEEE_MODE] = !info->no_ieee_mode;
    values[AMDGPU_KD_DX10_CLAMP] = !info->no_dx10_clamp;

    bool has_stack = resources->usage.stack_size || launch->has_dynamic_stack;
    values[AMDGPU_KD_GROUP_SIZE] = info->lds_size;
    values[AMDGPU_KD_PRIVATE_SIZE] = (int64_t)MIN(resources->usage.stack_size, INT64_MAX);
    values[AMDGPU_KD_WAVEFRONT_OFFSET] = values[AMDGPU_KD_PRIVATE_SEGMENT] = has_stack;
    values[AMDGPU_KD_DYNAMIC_STACK] = launch->has_dynamic_stack;

    int64_t lines = (int64_t)(number_align_up(resources->code_size, PREFETCH_LINE) / PREFETCH_LINE);
    values[AMDGPU_KD_PREFETCH_GFX11] = MIN(lines, amdgpu_kd_most(AMDGPU_KD_PREFETCH_GFX11));
    values[AMDGPU_KD_PREFETCH_GFX12] = MIN(lines, amdgpu_kd_most(AMDGPU_KD_PREFETCH_GFX12));
}

amdgpu_launch amdgpu_plan_launch(const amdgpu_program *p, const amdgpu_routine *routine) {
    const amdgpu_usage *usage = &routine->resources.usage;
    amdgpu_launch launch = {
        .routine = routine,
        .info = &routine->resources.info,
        .subtarget = routine->subtarget,
        .stage = routine->stage,
        .has_dynamic_stack = usage->has_dynamic_stack || usage->has_recursion,
        .has_trap_handler = p->platform->system == AMDGPU_HSA || amdgpu_has(&routine->subtarget, AMDGPU_TRAP_HANDLER),
    };
    launch.subtarget.xnack = p->platform->subtarget.xnack;
    launch.workgroup_size = workgroup_size_of(p, &launch);
    launch.descriptor = amdgpu_default_descriptor(&launch.subtarget);
    plan_registers(p, &launch);
    plan_inputs(&launch);
    plan_modes_and_memory(&launch);
    return launch;
}

// Limits

// What the WAVESIZE field of TMPRING_SIZE can give each lane.
static uint64_t largest_stack(const amdgpu_subtarget *subtarget) {
    uint64_t granules = ((uint64_t)1 << subtarget->gpu->scratch_size_bits) - 1;
    return granules * subtarget->gpu->scratch_granule / amdgpu_wave_size(subtarget);
}

static bool check_limit(const amdgpu_program *p, const amdgpu_launch *launch, const char *what, uint64_t needed,
                        uint64_t most) {
    const ir_global *function = launch->routine->global;
    if (needed > most)
        diag_error(p->diag, function->where, "'%.*s' needs %llu %s, but %s gives at most %llu",
                   DIAG_ARG(function->name), (unsigned long long)needed, what, launch->subtarget.gpu->name,
                   (unsigned long long)most);
    return needed <= most;
}

// An input that the descriptor can't ask for would leave the others in the wrong registers.
static bool check_inputs(const amdgpu_program *p, const amdgpu_launch *launch) {
    for (amdgpu_kd_field field = AMDGPU_KD_PRIVATE_SEGMENT_BUFFER; field <= AMDGPU_KD_PRIVATE_SEGMENT_SIZE; field++) {
        if (launch->descriptor.values[field] && amdgpu_kd_lacks(&launch->subtarget, field)) {
            const ir_global *function = launch->routine->global;
            diag_error(p->diag, function->where, "the machineFunctionInfo of '%.*s' asks for %s, which %s lacks",
                       DIAG_ARG(function->name), amdgpu_kd_name(field), launch->subtarget.gpu->name);
            return false;
        }
    }
    return true;
}

static bool check_workgroup(const amdgpu_program *p, const amdgpu_launch *launch) {
    const ir_global *function = launch->routine->global;
    bool fits = amdgpu_workgroup_fits(&launch->subtarget, launch->workgroup_size.least, (uint32_t)launch->vgprs);
    if (!fits && p->job->options.is_checked)
        diag_error(p->diag, function->where,
                   "'%.*s' needs %llu VGPRs, too many for its work-group of %u to fit a compute unit",
                   DIAG_ARG(function->name), (unsigned long long)launch->vgprs, launch->workgroup_size.least);
    return fits || !p->job->options.is_checked;
}

static bool check_limits(const amdgpu_program *p, const amdgpu_launch *launch) {
    const amdgpu_subtarget *subtarget = &launch->subtarget;
    uint64_t stack_size = launch->routine->resources.usage.stack_size;
    uint64_t user_sgprs = (uint64_t)launch->descriptor.values[AMDGPU_KD_USER_SGPR_COUNT];
    return check_limit(p, launch, "bytes of LDS", launch->info->lds_size, subtarget->gpu->lds) &&
           check_limit(p, launch, "bytes of stack", stack_size, largest_stack(subtarget)) &&
           check_limit(p, launch, "VGPRs", launch->padded_vgprs, subtarget->gpu->vgprs) &&
           check_limit(p, launch, "user SGPRs", user_sgprs, amdgpu_most_user_sgprs(subtarget)) &&
           check_workgroup(p, launch);
}

bool amdgpu_encode_launch(const amdgpu_program *p, amdgpu_launch *launch) {
    if (!check_limits(p, launch) || (p->platform->system == AMDGPU_HSA && !check_inputs(p, launch)))
        return false;
    const ir_global *function = launch->routine->global;
    amdgpu_kd_fault fault;
    if (amdgpu_encode_descriptor(&launch->subtarget, &launch->descriptor, launch->bytes, &fault))
        return true;
    diag_error(p->diag, function->where, "'%.*s' can't be launched: its %s %s", DIAG_ARG(function->name),
               amdgpu_kd_name(fault.field), fault.text);
    return false;
}
