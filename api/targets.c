// The list of targets, finding one by the options, and what each has.
#include "api/context.h"

#include <stdio.h>

#include "support/text/suggest.h"

#ifdef MCLOWER_NVPTX
#include "nvptx/nvptx.h"
#endif
#ifdef MCLOWER_AMDGPU
#include "amdgpu/amdgpu.h"
#endif
#ifdef MCLOWER_SPIRV
#include "spirv/spirv.h"
#endif

enum { CPU_LIST_SIZE = 800 };

const driver *const api_drivers[] = {
#ifdef MCLOWER_NVPTX
    &nvptx_driver,
#endif
#ifdef MCLOWER_AMDGPU
    &amdgpu_driver,
#endif
#ifdef MCLOWER_SPIRV
    &spirv_driver,
#endif
    NULL,
};

const char *mcl_targets(void) {
    return MCLOWER_TARGET_NAMES;
}

// Finding

const driver *api_driver_named(slice name) {
    const driver *const *each = api_drivers;
    while (*each && !slice_equal(name, slice_of((*each)->name)))
        each++;
    return *each;
}

const driver *api_driver_of_triple(slice triple) {
    const driver *const *each = api_drivers;
    while (*each && !(*each)->has_triple(triple))
        each++;
    return *each;
}

typedef struct cpu_search {
    slice wanted;
    bool is_found;
} cpu_search;

static void match_cpu(void *user, const driver_cpu *cpu) {
    cpu_search *search = user;
    search->is_found |= slice_equal(search->wanted, slice_of(cpu->name));
}

static bool has_cpu(const driver *target, slice cpu) {
    cpu_search search = {cpu, false};
    if (target->list_cpus)
        target->list_cpus(match_cpu, &search);
    return search.is_found;
}

const driver *api_driver_of_cpu(slice cpu) {
    const driver *const *each = api_drivers;
    while (*each && !has_cpu(*each, cpu))
        each++;
    return *each;
}

const driver *api_driver_of_options(mcl_context *context) {
    api_settings *s = &context->settings;
    if (s->target)
        return s->target;
    if (!s->implied && s->options.triple.size)
        s->implied = api_driver_of_triple(s->options.triple);
    else if (!s->implied && s->options.cpu.size)
        s->implied = api_driver_of_cpu(s->options.cpu);
    return s->implied;
}

// Checking

static void offer_cpu(void *user, const driver_cpu *cpu) {
    suggest_offer_copy(user, slice_of(cpu->name));
}

static void append_cpu(void *user, const driver_cpu *cpu) {
    char *list = user;
    size_t size = strlen(list);
    snprintf(list + size, CPU_LIST_SIZE - size, "%s%s", size ? ", " : "", cpu->name);
}

// The target whose CPUs begin with the same two letters, as sm_ and gfx do.
static void match_family(void *user, const driver_cpu *cpu) {
    cpu_search *search = user;
    search->is_found |= search->wanted.size >= 2 && strncmp(cpu->name, search->wanted.data, 2) == 0;
}

static const driver *driver_of_family(slice cpu) {
    for (const driver *const *each = api_drivers; *each; each++) {
        cpu_search search = {cpu, false};
        if ((*each)->list_cpus)
            (*each)->list_cpus(match_family, &search);
        if (search.is_found)
            return *each;
    }
    return NULL;
}

void api_refuse_cpu(mcl_context *context, const driver *target, slice cpu) {
    target = target ? target : driver_of_family(cpu);
    if (!target) {
        diag_error(&context->diag, DIAG_NOWHERE, "no target has the CPU '%.*s' (--list-cpus lists them)",
                   DIAG_ARG(cpu));
    } else if (!target->list_cpus) {
        diag_error(&context->diag, DIAG_NOWHERE, "%s has no CPUs to choose from; leave out '%.*s'", target->title,
                   DIAG_ARG(cpu));
    } else {
        suggestion near = {.wanted = cpu};
        char list[CPU_LIST_SIZE] = "";
        target->list_cpus(offer_cpu, &near);
        target->list_cpus(append_cpu, list);
        diag_error(&context->diag, DIAG_NOWHERE, "%s has no CPU '%.*s'%s", target->title, DIAG_ARG(cpu),
                   suggest_text(&near, ""));
        diag_note(&context->diag, DIAG_NOWHERE, "it has %s", list);
    }
}

mcl_status api_check_options(mcl_context *context, const driver *target) {
    api_settings *s = &context->settings;
    if (LIKELY(s->checked == target))
        return MCL_OK;
    uint32_t errors = context->diag.errors;
    if (s->options.triple.size && !target->has_triple(s->options.triple))
        diag_error(&context->diag, DIAG_NOWHERE, "the triple '%.*s' is not for %s; try '%s'",
                   DIAG_ARG(s->options.triple), target->title, target->default_triple);
    else if (s->options.cpu.size && !has_cpu(target, s->options.cpu))
        api_refuse_cpu(context, target, s->options.cpu);
    else if (target->check_options)
        target->check_options(&s->options, &context->diag);
    s->checked = context->diag.errors == errors ? target : NULL;
    return s->checked ? MCL_OK : MCL_BAD_USAGE;
}

static COLD mcl_status refuse_request(diag *d, const driver *target, driver_input kind, mcl_format format) {
    static const char kinds[DRIVER_INPUT_COUNT][16] = {"MIR", "assembly", "an ELF file", "a SPIR-V binary", "LLVM IR"};
    static const char formats[DRIVER_FORMAT_COUNT][8] = {"asm", "mir", "obj", "hsaco"};
    if (!target->formats[kind]) {
        diag_error(d, DIAG_NOWHERE, "this input is %s, which %s doesn't take", kinds[kind], target->title);
        return MCL_BAD_INPUT;
    }
    char list[sizeof formats], *end = list;
    for (unsigned i = 0; i < DRIVER_FORMAT_COUNT; i++)
        if (target->formats[kind] & DRIVER_GIVES(i))
            end += sprintf(end, "%s%s", end > list ? "|" : "", formats[i]);
    diag_error(d, DIAG_NOWHERE, "%s has no output '%s' for %s; use --emit=%s", target->title, formats[format],
               kinds[kind], list);
    return MCL_BAD_USAGE;
}

mcl_status api_check_request(mcl_context *context, const driver *target, driver_input kind, mcl_format format) {
    if ((unsigned)format >= DRIVER_FORMAT_COUNT) {
        diag_error(&context->diag, DIAG_NOWHERE, "there is no output format %d", (int)format);
        return MCL_BAD_USAGE;
    }
    if (!(target->formats[kind] & DRIVER_GIVES(format)))
        return refuse_request(&context->diag, target, kind, format);
    return api_check_options(context, target);
}
