// Choosing among the code objects of offload bundles.
#include "amdgpu/input.h"

#include "emit/bundle.h"

enum { MOST_NAMED = 12 }; // target IDs in a message

typedef struct chooser {
    const driver_job *job;
    amdgpu_entries chosen;
    slice target; // that of the first one chosen
    bool is_ambiguous;
    map targets; // of all the entries
} chooser;

// The end of an entry's ID, as in "gfx942:xnack-"; empty if it is for another vendor.
static slice target_of(slice id) {
    const char *start = slice_find(id, SLICE("-amdgcn-")) ? slice_find(id, SLICE("-gfx")) : NULL;
    return start ? slice_between(start + 1, slice_end(id)) : SLICE("");
}

// Code that names neither setting of a feature works with both.
static bool suits(const driver_options *options, slice target) {
    const amdgpu_gpu *gpu = amdgpu_find_gpu(slice_split(&target, ':'));
    if (options->cpu.size && gpu != amdgpu_find_gpu(options->cpu))
        return false;
    while (target.size) {
        slice own = slice_split(&target, ':');
        bool conflicts = false;
        for (slice list = options->features; own.size && list.size;) {
            slice wanted = slice_trim(slice_split(&list, ','));
            if (wanted.size && slice_equal(slice_drop(wanted, 1), (slice){own.data, own.size - 1}))
                conflicts = wanted.data[0] != slice_end(own)[-1];
        }
        if (conflicts)
            return false;
    }
    return true;
}

static void consider(void *user, const bundle_entry *entry) {
    chooser *c = user;
    const driver_job *job = c->job;
    slice target = arena_copy(job->arena, target_of(entry->id));
    if (!target.size)
        return;
    map_slot(&c->targets, job->arena, target);
    if (job->options.entry ? entry->number != job->options.entry : !suits(&job->options, target))
        return;
    c->target = c->chosen.count ? c->target : target;
    c->is_ambiguous |= !slice_equal(target, c->target);
    if (c->is_ambiguous)
        return;
    const char *name = arena_printf(job->arena, "%s(entry %u)", job->name, entry->number).data;
    if (!slice_starts(entry->contents, "\177ELF"))
        diag_fail(job->diag, DIAG_NOWHERE, "%s is no code object; with -fgpu-rdc, clang bundles bitcode", name);
    vector_push(job->arena, &c->chosen, (driver_file){DRIVER_INPUT_ELF, name, arena_copy(job->arena, entry->contents)});
}

static COLD const char *name_targets(const chooser *c) {
    slice names = SLICE("");
    unsigned count = 0;
    for (const map_entry *each = map_first(&c->targets); each && count <= MOST_NAMED; each = map_next(each), count++)
        names = arena_printf(c->job->arena, "%s%s%s", names.data, count ? ", " : "",
                             count < MOST_NAMED ? map_key(each).data : "and more");
    return count ? names.data : "no AMD GPU";
}

amdgpu_entries amdgpu_unbundle(const driver_job *job) {
    chooser c = {.job = job};
    if (job->kind != DRIVER_INPUT_ELF || !bundle_read(job, consider, &c))
        return c.chosen;
    if (job->options.entry && !c.chosen.count)
        diag_fail(job->diag, DIAG_NOWHERE, "%s has no entry %u for an AMD GPU; --list-bundle shows what it holds",
                  job->name, job->options.entry);
    if (!c.chosen.count || c.is_ambiguous)
        diag_fail(job->diag, DIAG_NOWHERE, "%s has code for %s%s", job->name, name_targets(&c),
                  map_count(&c.targets) ? "; choose one with --cpu" : "");
    if (c.chosen.count > 1 && job->format != DRIVER_ASSEMBLY)
        diag_fail(job->diag, DIAG_NOWHERE,
                  "%s has %u code objects for %s; choose one with --entry, by its number in --list-bundle", job->name,
                  c.chosen.count, c.target.data);
    return c.chosen;
}
