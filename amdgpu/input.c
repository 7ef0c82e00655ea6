// One input to an object: lowering, assembling or reading it, and then the search for hazards.
#include "amdgpu/input.h"

#include "amdgpu/asm/assembler.h"
#include "amdgpu/asm/object.h"
#include "amdgpu/listing/listing.h"
#include "amdgpu/lower/lower.h"
#include "amdgpu/object/review.h"
#include "emit/dwarf/dwarf.h"
#include "emit/elf/elf.h"

void amdgpu_take_features(const driver_options *options, amdgpu_subtarget *subtarget, diag *d) {
    const char *fault = options->features.size ? amdgpu_apply_features(subtarget, options->features) : NULL;
    if (fault)
        diag_error(d, DIAG_NOWHERE, "%s", fault);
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
    amdgpu_take_features(&job->options, &platform->subtarget, job->diag);
    if ((own.xnack > AMDGPU_ANY && own.xnack != platform->subtarget.xnack) ||
        (own.sramecc > AMDGPU_ANY && own.sramecc != platform->subtarget.sramecc))
        diag_fail(job->diag, DIAG_NOWHERE, "%s was made with another setting of xnack or sramecc", job->name);
    if (job->format == DRIVER_CODE_OBJECT)
        amdgpu_review_kernels(job, object, platform, (amdgpu_register_ends){UINT16_MAX, UINT16_MAX, UINT16_MAX});
    amdgpu_measure_kernels(job, object, &platform->subtarget);
}

// Makes the job's input the object's listing, in which every branch has a label.
static void take_listing(driver_job *job, mc_object *object, amdgpu_platform *platform) {
    amdgpu_write_listing(job, object, platform, true);
    diag_source *source = arena_new(job->arena, diag_source);
    *source = (diag_source){.name = "<listing>", .text = arena_copy(job->arena, buffer_slice(job->output))};
    diag_add_source(job->diag, source);
    job->output->size = job->options.symbol_count = 0;
    job->options.wants_lines = false;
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

// The assembler adds the waits, and so works out branches, sizes and relocations anew. What it adds may come too soon
// after something else, so what is left is mended in the next round, by way of a listing.
static void fix_hazards(driver_job *job, mc_object *object, amdgpu_platform *platform) {
    enum { MOST_ROUNDS = 4 };
    bool has_numbered_branch, is_source = job->kind == DRIVER_INPUT_ASSEMBLY;
    for (unsigned round = 0; round < MOST_ROUNDS; round++, is_source = false) {
        amdgpu_remedies remedies = amdgpu_find_remedies(job, object, &platform->subtarget, &has_numbered_branch);
        if (remedies.count && (!is_source || has_numbered_branch)) {
            take_listing(job, object, platform);
            assemble_again(job, object, platform, NULL);
            remedies = amdgpu_find_remedies(job, object, &platform->subtarget, &has_numbered_branch);
        }
        if (!remedies.count)
            return;
        if (has_numbered_branch)
            break;
        assemble_again(job, object, platform, &remedies);
    }
    amdgpu_report_hazards(job, object, &platform->subtarget);
}

// An operand that is refused still has the bytes that --unchecked gives it. If such are the only errors, the hazards
// can be told in the same run.
static void report_hazards_past_errors(driver_job *job) {
    jmp_buf recover;
    diag quiet = {
        .recover = &recover, .sources = job->diag->sources, .error_limit = 1, .warnings = DIAG_IGNORE_WARNINGS};
    driver_job lenient = *job;
    lenient.diag = &quiet;
    lenient.options.is_checked = false;
    mc_object object;
    amdgpu_platform platform;
    if (!setjmp(recover))
        amdgpu_assemble(&lenient, &object, &platform, NULL);
    job->diag->sources = quiet.sources;
    object.diag = job->diag;
    if (!quiet.errors)
        amdgpu_report_hazards(job, &object, &platform.subtarget);
}

void amdgpu_make_object(driver_job *job, mc_object *object, amdgpu_platform *platform) {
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
    else if (!job->diag->errors && job->options.hazards != DRIVER_IGNORE_HAZARDS)
        amdgpu_report_hazards(job, object, &platform->subtarget);
    else if (job->options.hazards == DRIVER_REFUSE_HAZARDS && job->kind == DRIVER_INPUT_ASSEMBLY &&
             job->options.is_checked)
        report_hazards_past_errors(job);
    if (!job->diag->errors && job->format != DRIVER_ASSEMBLY) // a listing has directives for them
        dwarf_write_lines(object);
}
