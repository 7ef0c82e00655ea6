// The targets' CPUs and opcodes: those of the one that the options choose, or else of all. And what a bundle holds.
#include "api/context.h"

#include "emit/bundle.h"

typedef struct listing {
    const driver *target;
    void (*visit_cpu)(void *user, const mcl_cpu_info *cpu);
    void (*visit_opcode)(void *user, const mcl_opcode_info *opcode);
    void *user;
} listing;

static void pass_on_cpu(void *user, const driver_cpu *cpu) {
    const listing *l = user;
    l->visit_cpu(l->user, &(mcl_cpu_info){cpu->name, cpu->lowest_version, l->target->name, cpu->description});
}

void mcl_list_cpus(mcl_context *context, void (*visit)(void *user, const mcl_cpu_info *cpu), void *user) {
    const driver *chosen = api_driver_of_options(context);
    for (const driver *const *each = api_drivers; *each; each++)
        if ((!chosen || chosen == *each) && (*each)->list_cpus)
            (*each)->list_cpus(pass_on_cpu, &(listing){*each, .visit_cpu = visit, .user = user});
}

static void pass_on_opcode(void *user, const driver_opcode *opcode) {
    const listing *l = user;
    l->visit_opcode(l->user, &(mcl_opcode_info){opcode->name, opcode->aliases, opcode->syntax, opcode->operands,
                                                opcode->needs, l->target->name});
}

static void list_opcodes(mcl_context *context, void *argument) {
    listing *l = argument;
    const driver *chosen = api_driver_of_options(context);
    for (const driver *const *each = api_drivers; *each; each++) {
        l->target = *each;
        if ((!chosen || chosen == *each) && (*each)->list_opcodes)
            (*each)->list_opcodes(api_begin_job(context, *each, DRIVER_INPUT_MIR, MCL_ASSEMBLY), pass_on_opcode, l);
    }
}

mcl_status mcl_list_opcodes(mcl_context *context, void (*visit)(void *user, const mcl_opcode_info *opcode),
                            void *user) {
    api_reset(context);
    const driver *chosen = api_driver_of_options(context);
    mcl_status status = chosen ? api_check_options(context, chosen) : MCL_OK;
    return status ? status : api_run(context, list_opcodes, &(listing){.visit_opcode = visit, .user = user});
}

typedef struct bundle_listing {
    const mcl_file *file;
    void (*visit)(void *user, const mcl_bundle_entry *entry);
    void *user;
    arena *arena;
} bundle_listing;

static void pass_on_entry(void *user, const bundle_entry *entry) {
    const bundle_listing *l = user;
    l->visit(l->user, &(mcl_bundle_entry){entry->number, arena_copy(l->arena, entry->id).data, entry->contents.data,
                                          entry->contents.size});
}

static void list_bundle(mcl_context *context, void *argument) {
    const mcl_file *file = ((const bundle_listing *)argument)->file;
    const driver_job *job = api_begin_job(context, NULL, DRIVER_INPUT_ELF, MCL_ASSEMBLY);
    api_set_input(context, file->path ? file->path : "<input>",
                  file->data ? (slice){file->data, file->size} : SLICE(""));
    if (!bundle_read(job, pass_on_entry, argument))
        diag_error(job->diag, DIAG_NOWHERE, "%s is no offload bundle, and has no .hip_fatbin section", job->name);
}

mcl_status mcl_list_bundle(mcl_context *context, const mcl_file *file,
                           void (*visit)(void *user, const mcl_bundle_entry *entry), void *user) {
    api_reset(context);
    return api_run(context, list_bundle, &(bundle_listing){file, visit, user, &context->arena});
}
