// Plans the launch of each function that can be started from outside, and has the system's own code describe them.
#include "amdgpu/object/program/launch.h"

#include "amdgpu/object/survey.h"

void amdgpu_add_launch_figures(const amdgpu_program *p, const amdgpu_launch *launch, const metadata_node *kernel) {
    const amdgpu_routine *routine = launch->routine;
    amdgpu_figures figures = {
        .sgprs = launch->padded_sgprs,
        .vgprs = launch->padded_vgprs,
        .agprs = routine->resources.usage.agprs,
        .lds_size = launch->info->lds_size,
        .stack_size = routine->resources.usage.stack_size,
        .code_size = routine->symbol->size,
        .workgroup_size = launch->workgroup_size,
    };
    amdgpu_add_figures(p->job, routine->symbol->name, &launch->subtarget, &figures);
    amdgpu_add_arguments(p->job, kernel);
}

void amdgpu_describe_program(driver_job *job, mc_object *object, const amdgpu_platform *platform,
                             const mir_module *module, const amdgpu_routine *routines, uint32_t count) {
    amdgpu_program p = {job, object, platform, module, object->arena, object->diag};
    VECTOR(amdgpu_launch) launches = {0};
    for (const amdgpu_routine *routine = routines; routine < routines + count; routine++) {
        if (routine->stage == AMDGPU_STAGE_NONE)
            continue;
        amdgpu_launch launch = amdgpu_plan_launch(&p, routine);
        vector_push(p.arena, &launches, launch);
        if (launch.stage <= AMDGPU_STAGE_KERNEL && platform->system != AMDGPU_HSA)
            amdgpu_add_launch_figures(&p, &launch, NULL);
    }
    amdgpu_write_header(object, platform);
    if (platform->system == AMDGPU_HSA) {
        amdgpu_describe_to_hsa(&p, launches.items, launches.count);
        return;
    }
    amdgpu_add_note(object, platform, AMDGPU_NOTE_ISA, amdgpu_target_id(platform, p.arena));
    if (platform->system == AMDGPU_PAL)
        amdgpu_describe_to_pal(&p, launches.items, launches.count);
    else
        amdgpu_describe_in_config(&p, routines, count, launches.items);
}
