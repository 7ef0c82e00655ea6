// Choosing what to generate code for. Options win over what the module records.
#include "amdgpu/amdgpu.h"
#include "amdgpu/lower/module.h"

static slice choose_triple(const amdgpu_module *m) {
    const mir_module *module = m->mir;
    slice triple = m->job->options.triple.size ? m->job->options.triple : module->ir->triple;
    if (triple.size && !amdgpu_driver.has_triple(triple))
        diag_fail(module->diag, module->ir->triple_where, "this module is for '%.*s', which is not AMDGPU",
                  DIAG_ARG(triple));
    return triple.size ? triple : slice_of(amdgpu_driver.default_triple);
}

// MIR holds numbers, such as those of S_WAITCNT and S_SETREG, that mean something else to another generation.
static const amdgpu_gpu *check_generation(const amdgpu_module *m, const amdgpu_gpu *chosen) {
    vector_for_each (definition, &m->mir->definitions) {
        const ir_attribute *cpu = ir_find_attribute(definition->global->attributes, SLICE("target-cpu"));
        const amdgpu_gpu *recorded = cpu && m->job->options.is_checked ? amdgpu_find_gpu(cpu->value) : NULL;
        if (recorded && recorded->generation != chosen->generation)
            diag_fail(m->mir->diag, cpu->where,
                      "this MIR was made for %s, and its waits and modes mean something else on %s; make it again for "
                      "that GPU",
                      recorded->name, chosen->name);
    }
    return chosen;
}

static const amdgpu_gpu *choose_gpu(const amdgpu_module *m) {
    if (m->job->options.cpu.size)
        return check_generation(m, amdgpu_find_gpu(m->job->options.cpu));
    diag *d = m->mir->diag;
    const ir_attribute *first = NULL;
    vector_for_each (definition, &m->mir->definitions) {
        const ir_attribute *cpu = ir_find_attribute(definition->global->attributes, SLICE("target-cpu"));
        if (!cpu || !cpu->value.size)
            continue;
        if (first && !slice_equal(cpu->value, first->value))
            diag_fail(d, cpu->where, "one function is for %.*s and another for %.*s; choose a GPU with --cpu",
                      DIAG_ARG(first->value), DIAG_ARG(cpu->value));
        first = cpu;
    }
    if (!first)
        diag_fail(d, (slice){m->mir->ir->text.data, 0},
                  "no function has a \"target-cpu\"; choose a GPU with --cpu (--list-cpus lists them)");
    const amdgpu_gpu *gpu = amdgpu_find_gpu(first->value);
    if (!gpu) {
        amdgpu_report_unknown_gpu(d, first->where, first->value);
        diag_abandon(d);
    }
    return gpu;
}

static amdgpu_subtarget subtarget_with(const amdgpu_module *m, const amdgpu_gpu *gpu, const ir_attribute *recorded) {
    amdgpu_subtarget subtarget = amdgpu_default_subtarget(gpu);
    const char *fault = recorded ? amdgpu_apply_features(&subtarget, recorded->value) : NULL;
    if (fault)
        diag_fail(m->mir->diag, recorded->where, "%s", fault);
    fault = amdgpu_apply_features(&subtarget, m->job->options.features);
    if (fault)
        diag_fail(m->mir->diag, DIAG_NOWHERE, "%s", fault);
    return subtarget;
}

// Code that works with either setting can share an object with code that needs one.
static void settle(const amdgpu_module *m, const ir_global *function, const char *name, amdgpu_setting own,
                   amdgpu_setting *shared) {
    if (own != AMDGPU_ON && own != AMDGPU_OFF)
        return;
    if (*shared != AMDGPU_ANY && *shared != own)
        diag_error(m->mir->diag, function->where, "'@%.*s' needs %s %s, and an earlier function needs it %s",
                   DIAG_ARG(function->name), name, own == AMDGPU_ON ? "on" : "off", own == AMDGPU_ON ? "off" : "on");
    else
        *shared = own;
}

void amdgpu_choose_subtargets(amdgpu_module *m) {
    slice triple = choose_triple(m);
    mir_lay_out_module(m->mir, triple);
    const amdgpu_gpu *gpu = choose_gpu(m);
    amdgpu_subtarget shared = subtarget_with(m, gpu, NULL), own = shared;
    const ir_attributes *previous = NULL;
    for (uint32_t i = 0; i < m->mir->definitions.count; i++) {
        const ir_global *function = m->mir->definitions.items[i].global;
        if (function->attributes != previous)
            own = subtarget_with(m, gpu, ir_find_attribute(function->attributes, SLICE("target-features")));
        previous = function->attributes;
        m->routines[i] = (amdgpu_routine){.global = function, .subtarget = own};
        settle(m, function, "xnack", own.xnack, &shared.xnack);
        settle(m, function, "sramecc", own.sramecc, &shared.sramecc);
    }
    if (m->mir->definitions.count)
        shared.features = m->routines[0].subtarget.features;
    *m->platform = amdgpu_make_platform(triple, shared);
    m->platform->version =
        amdgpu_code_object_version(m->mir, AMDGPU_NEWEST_CODE_OBJECT - m->job->options.versions_back);
}
