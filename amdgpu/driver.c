// AMDGPU as the API sees it. Each kind of input becomes an object, and each format is made from that.
#include "amdgpu/amdgpu.h"
#include "amdgpu/catalogue.h"
#include "amdgpu/input.h"
#include "amdgpu/listing/listing.h"
#include "amdgpu/lower/lower.h"
#include "emit/elf/elf.h"

enum { LINKED = DRIVER_GIVES(DRIVER_CODE_OBJECT) };
enum { FROM_OBJECT = DRIVER_GIVES(DRIVER_ASSEMBLY) | DRIVER_GIVES(DRIVER_OBJECT) | LINKED };

static bool has_triple(slice triple) {
    return slice_equal(slice_split(&triple, '-'), SLICE("amdgcn"));
}

static void check_options(const driver_options *options, diag *d) {
    if (options->cpu.size) {
        amdgpu_subtarget subtarget = amdgpu_default_subtarget(amdgpu_find_gpu(options->cpu));
        amdgpu_take_features(options, &subtarget, d);
    }
}

static void make_output(driver_job *job) {
    mc_object object;
    amdgpu_platform platform;
    if (job->file_count > 1)
        amdgpu_join_inputs(job, &object);
    else
        amdgpu_make_object(job, &object, &platform);
    if (job->diag->errors)
        return;

    if (job->format == DRIVER_OBJECT)
        elf_write_object(&object, job->pool, job->output);
    else if (job->format == DRIVER_CODE_OBJECT)
        elf_link(&object, &job->options.build_id, job->pool, job->output);
    else if (job->format == DRIVER_ASSEMBLY)
        amdgpu_write_listing(job, &object, &platform, false);
}

// A code object that is asked for is taken out of its bundle as it is. Several listings follow each other.
static void make_output_of_entries(driver_job *job, const amdgpu_entries *entries) {
    pool *lender = pool_nested(job->pool, job->heap);
    vector_for_each (entry, entries) {
        pool_reset(lender);
        driver_job one = driver_job_for(job, entry, lender, job->diag);
        bool is_extracted = job->format == DRIVER_CODE_OBJECT && elf_is_linked(entry->input);
        if (!is_extracted)
            make_output(&one);
        if (entries->count > 1)
            buffer_printf(job->output, "%s; Code object %td of %u\n", job->output->size ? "\n" : "",
                          entry - entries->items + 1, entries->count);
        buffer_write(job->output, is_extracted ? entry->input : buffer_slice(one.output));
        driver_take_kernels(job, &one, 0);
    }
}

static void run(driver_job *job) {
    amdgpu_entries entries = job->file_count == 1 ? amdgpu_unbundle(job) : (amdgpu_entries){0};
    if (entries.count)
        make_output_of_entries(job, &entries);
    else
        make_output(job);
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
