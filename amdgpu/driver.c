// AMDGPU as the API sees it. Each kind of input becomes an object, and each format is made from that.
#include "amdgpu/amdgpu.h"
#include "amdgpu/asm/assembler.h"
#include "amdgpu/asm/object.h"
#include "amdgpu/catalogue.h"
#include "amdgpu/listing/listing.h"
#include "amdgpu/lower/lower.h"
#include "amdgpu/object/join.h"
#include "amdgpu/object/review.h"
#include "emit/elf/elf.h"

enum { LINKED = DRIVER_GIVES(DRIVER_CODE_OBJECT) };
enum { FROM_OBJECT = DRIVER_GIVES(DRIVER_ASSEMBLY) | DRIVER_GIVES(DRIVER_OBJECT) | LINKED };

static bool has_triple(slice triple) {
    return slice_equal(slice_split(&triple, '-'), SLICE("amdgcn"));
}

static void apply_features(const driver_options *options, amdgpu_subtarget *subtarget, diag *d) {
    const char *fault = options->features.size ? amdgpu_apply_features(subtarget, options->features) : NULL;
    if (fault)
        diag_error(d, DIAG_NOWHERE, "%s", fault);
}

static void check_options(const driver_options *options, diag *d) {
    if (options->cpu.size) {
        amdgpu_subtarget subtarget = amdgpu_default_subtarget(amdgpu_find_gpu(options->cpu));
        apply_features(options, &subtarget, d);
    }
}

// Bytes mean what they were encoded for, so here the options can't win over the file.
static void read_elf(driver_job *job, mc_object *object, amdgpu_platform *platform) {
    elf_read(object, job->arena, job->diag, &amdgpu_object_target, job->input, job->name);
    if (object->dropped.size && job->format != DRIVER_ASSEMBLY && job->options.is_checked)
        diag_fail(job->diag, DIAG_NOWHERE,
                  "%s: the output would lack '%.*s'; remove or decompress it with llvm-objcopy", job->name,
                  DIAG_ARG(object->dropped));
    if (!amdgpu_read_platform(object, platform))
        return;
    const amdgpu_gpu *gpu = platform->subtarget.gpu;
    if (job->options.cpu.size && amdgpu_find_gpu(job->options.cpu) != gpu)
        diag_fail(job->diag, DIAG_NOWHERE, "%s is for %s, not for %.*s", job->name, gpu->name,
                  DIAG_ARG(job->options.cpu));
    if (object->was_linked && job->format != DRIVER_ASSEMBLY)
        diag_fail(job->diag, DIAG_NOWHERE, "%s is already linked; to change it, assemble what --emit=asm gives",
                  job->name);
    amdgpu_subtarget own = platform->subtarget;
    apply_features(&job->options, &platform->subtarget, job->diag);
    if ((own.xnack > AMDGPU_ANY && own.xnack != platform->subtarget.xnack) ||
        (own.sramecc > AMDGPU_ANY && own.sramecc != platform->subtarget.sramecc))
        diag_fail(job->diag, DIAG_NOWHERE, "%s was made with another setting of xnack or sramecc", job->name);
    if (job->format == DRIVER_CODE_OBJECT)
        amdgpu_review_kernels(job, object, platform, (amdgpu_register_ends){UINT16_MAX, UINT16_MAX, UINT16_MAX});
    amdgpu_measure_kernels(job, object, &platform->subtarget);
}

// Makes the job's input the object's listing, in which every branch has a label.
static void take_listing(driver_job *job, mc_object *object, amdgpu_platform *platform) {
    amdgpu_write_listing(job, object, platform);
    diag_source *source = arena_new(job->arena, diag_source);
    *source = (diag_source){.name = "<listing>", .text = arena_copy(job->arena, buffer_slice(job->output))};
    diag_add_source(job->diag, source);
    job->output->size = job->options.symbol_count = 0;
    job->input = source->text;
    job->kind = DRIVER_INPUT_ASSEMBLY;
}

static void assemble_again(driver_job *job, mc_object *object, amdgpu_platform *platform,
                           const amdgpu_remedies *remedies) {
    diag_warnings shown = job->diag->warnings;
    job->diag->warnings = DIAG_IGNORE_WARNINGS;
    job->kernels.count = 0;
    amdgpu_assemble(job, object, platform, remedies);
    job->diag->warnings = shown;
    if (job->diag->errors)
        diag_abandon(job->diag);
}

// The assembler adds the waits, and so works out branches, sizes and relocations anew.
static void fix_hazards(driver_job *job, mc_object *object, amdgpu_platform *platform) {
    bool has_numbered_branch;
    amdgpu_remedies remedies = amdgpu_find_remedies(job, object, &platform->subtarget, &has_numbered_branch);
    if (remedies.count && (job->kind != DRIVER_INPUT_ASSEMBLY || has_numbered_branch)) {
        take_listing(job, object, platform);
        assemble_again(job, object, platform, NULL);
        remedies = amdgpu_find_remedies(job, object, &platform->subtarget, &has_numbered_branch);
    }
    if (remedies.count && !has_numbered_branch)
        assemble_again(job, object, platform, &remedies);
}

static void make_object(driver_job *job, mc_object *object, amdgpu_platform *platform) {
    if (job->kind == DRIVER_INPUT_MIR)
        amdgpu_lower(job, object, platform);
    else if (job->kind == DRIVER_INPUT_ASSEMBLY)
        amdgpu_assemble(job, object, platform, NULL);
    else
        read_elf(job, object, platform);
    if (!job->diag->errors && job->kind == DRIVER_INPUT_MIR && job->format != DRIVER_MIR &&
        amdgpu_has_unsafe_branch(object, &platform->subtarget)) {
        take_listing(job, object, platform);
        assemble_again(job, object, platform, NULL);
    }
    if (!job->diag->errors && job->options.hazards == DRIVER_FIX_HAZARDS && job->format != DRIVER_MIR)
        fix_hazards(job, object, platform);
    if (!job->diag->errors && job->options.hazards != DRIVER_IGNORE_HAZARDS)
        amdgpu_report_hazards(job, object, &platform->subtarget);
}

// Each input in turn borrows the same memory, so that only what the whole keeps adds up.
static void join_inputs(driver_job *job, mc_object *whole) {
    mc_object_init(whole, job->arena, job->diag, &amdgpu_object_target);
    amdgpu_joiner joiner = {.merger.whole = whole};
    pool *lender = pool_nested(job->pool, job->heap);
    for (uint32_t i = 0; i < job->file_count && !job->diag->errors; i++) {
        pool_reset(lender);
        driver_job one = *job;
        one.kind = job->files[i].kind;
        one.name = job->files[i].name;
        one.input = job->files[i].input;
        one.pool = lender;
        memset(&one.kernels, 0, sizeof one.kernels);
        mc_object part;
        amdgpu_platform platform;
        make_object(&one, &part, &platform);
        if (!job->diag->errors)
            amdgpu_join(&joiner, &part, &platform, one.name);
        vector_for_each (kernel, &one.kernels) {
            kernel->file = i;
            vector_push(job->arena, &job->kernels, *kernel);
        }
    }
    if (!job->diag->errors)
        amdgpu_finish_joining(&joiner, pool_buffer(job->pool));
}

static void run(driver_job *job) {
    mc_object object;
    amdgpu_platform platform;
    if (job->file_count > 1)
        join_inputs(job, &object);
    else
        make_object(job, &object, &platform);
    if (job->diag->errors)
        return;

    if (job->format == DRIVER_OBJECT)
        elf_write_object(&object, job->pool, job->output);
    else if (job->format == DRIVER_CODE_OBJECT)
        elf_link(&object, job->pool, job->output);
    else if (job->format == DRIVER_ASSEMBLY)
        amdgpu_write_listing(job, &object, &platform);
}

const driver amdgpu_driver = {
    .name = "amdgpu",
    .title = "AMDGPU",
    .default_triple = "amdgcn-amd-amdhsa",
    .formats = {[DRIVER_INPUT_MIR] = FROM_OBJECT | DRIVER_GIVES(DRIVER_MIR),
                [DRIVER_INPUT_ASSEMBLY] = FROM_OBJECT,
                [DRIVER_INPUT_ELF] = FROM_OBJECT},
    .linked_formats = {[DRIVER_INPUT_MIR] = LINKED, [DRIVER_INPUT_ASSEMBLY] = LINKED, [DRIVER_INPUT_ELF] = LINKED},
    .mir = &amdgpu_mir_target,
    .has_triple = has_triple,
    .recognises_mir = amdgpu_recognises_mir,
    .list_cpus = amdgpu_list_cpus,
    .check_options = check_options,
    .run = run,
    .list_opcodes = amdgpu_list_opcodes,
};
