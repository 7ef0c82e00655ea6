// Choosing what to generate code for. Options win over what the module records.
#include "lower/lower.h"

#include "support/number.h"
#include "support/text/suggest.h"

static bool version_exists(const lower_target *target, uint64_t version) {
    const uint8_t *known = target->versions;
    while (*known && *known != version)
        known++;
    return *known;
}

// The highest version that a list like "+ptx78,-foo" selects, or 0. `unknown` gets one that doesn't exist, if any.
static unsigned version_in(const lower_target *target, slice features, slice *unknown) {
    slice prefix = slice_of(target->mir->version_feature);
    unsigned highest = 0;
    while (features.size) {
        slice feature = slice_trim(slice_split(&features, ','));
        slice name = slice_drop(feature, slice_starts(feature, "+"));
        uint64_t version;
        if (!slice_has_prefix(name, prefix))
            continue; // it only steers code generation
        if (number_parse(slice_drop(name, prefix.size), 10, &version) && version_exists(target, version))
            highest = MAX(highest, (unsigned)version);
        else
            *unknown = feature;
    }
    return highest;
}

static void choose_triple(lower_job *job) {
    mir_module *module = job->module;
    const lower_target *target = job->target;
    bool is_overridden = job->host->options.triple.size > 0;
    slice triple = job->options.triple = is_overridden ? job->host->options.triple : module->ir->triple;
    if (triple.size && !target->pointer_bits(triple))
        diag_fail(module->diag, module->ir->triple_where, "this module is for '%.*s', which is not %s",
                  DIAG_ARG(triple), target->mir->name);

    mir_lay_out_module(module, triple);
    unsigned bits = ir_pointer_bits(&module->ir->layout, 0);
    if (bits != 32 && bits != 64)
        diag_fail(module->diag, module->ir->layout_where, "pointers have 32 or 64 bits, not %u", bits);
    if (is_overridden && bits != target->pointer_bits(triple))
        diag_fail(module->diag, module->ir->layout_where,
                  "this module's code is for %u-bit pointers, but the triple '%.*s' has %u-bit ones", bits,
                  DIAG_ARG(triple), target->pointer_bits(triple));
}

// Where functions differ, the latest processor, since the tables list them from old to new. May be MIR_NOT_FOUND.
static int recorded_processor(const lower_job *job, slice *where) {
    const mir_tables *tables = job->target->mir->tables;
    int latest = MIR_NOT_FOUND;
    vector_for_each (set, &job->module->ir->attribute_sets) {
        const ir_attribute *cpu = ir_find_attribute(*set, SLICE("target-cpu"));
        if (!cpu || !cpu->value.size)
            continue;
        int processor = mir_find_processor(tables, cpu->value);
        if (processor == MIR_NOT_FOUND)
            diag_fail(job->module->diag, cpu->where,
                      "%s has no CPU '%.*s'; choose one with --cpu (--list-cpus lists them)", job->target->mir->name,
                      DIAG_ARG(cpu->value));
        if (processor > latest) {
            latest = processor;
            *where = cpu->where;
        }
    }
    return latest;
}

static unsigned recorded_version(const lower_job *job) {
    unsigned highest = 0;
    vector_for_each (set, &job->module->ir->attribute_sets) {
        const ir_attribute *features = ir_find_attribute(*set, SLICE("target-features"));
        slice unknown = {0};
        unsigned version = features ? version_in(job->target, features->value, &unknown) : 0;
        if (unknown.size)
            diag_fail(job->module->diag, features->where,
                      "'%.*s' is not a %s version that we know; choose one with --features", DIAG_ARG(unknown),
                      job->target->mir->version_name);
        highest = MAX(highest, version);
    }
    return highest;
}

// Reports a version that is too low for a processor. 0 stands for none.
static bool check_version(const lower_target *target, unsigned processor, unsigned version, slice where, diag *d) {
    const mir_target *mir = target->mir;
    const mir_processor *facts = &mir->tables->processors[processor];
    unsigned lowest = facts->lowest_version;
    if (version && version < lowest)
        diag_error(d, where, "%s needs %s %u.%u or later (use --features=+%s%u)",
                   mir_c_string(mir->tables, facts->name), mir->version_name, lowest / 10, lowest % 10,
                   mir->version_feature, lowest);
    return !version || version >= lowest;
}

void lower_check_options(const lower_target *target, const driver_options *options, diag *d) {
    slice unknown = {0};
    unsigned version = version_in(target, options->features, &unknown);
    if (unknown.size)
        diag_error(d, DIAG_NOWHERE, "'%.*s' is not a %s version that we know; one is written as in '+%s78'",
                   DIAG_ARG(unknown), target->mir->version_name, target->mir->version_feature);
    else if (options->cpu.size)
        check_version(target, (unsigned)mir_find_processor(target->mir->tables, options->cpu), version, DIAG_NOWHERE,
                      d);
}

// The target's default, or for a version from before that one the latest processor of that time.
static unsigned first_processor(const lower_target *target, unsigned version) {
    const mir_tables *tables = target->mir->tables;
    int processor = mir_find_processor(tables, slice_of(target->default_processor));
    while (version && processor && tables->processors[processor].lowest_version > version)
        processor--;
    return (unsigned)processor;
}

void lower_choose_subtarget(lower_job *job) {
    const driver_options *chosen = &job->host->options;
    const mir_tables *tables = job->target->mir->tables;
    job->options.wants_origins = chosen->wants_origins;
    choose_triple(job);
    slice where = DIAG_NOWHERE, unknown;
    int named = chosen->cpu.size ? mir_find_processor(tables, chosen->cpu) : recorded_processor(job, &where);
    unsigned version = version_in(job->target, chosen->features, &unknown);
    unsigned processor = named == MIR_NOT_FOUND ? first_processor(job->target, version) : (unsigned)named;
    if (!check_version(job->target, processor, version, where, job->module->diag))
        diag_abandon(job->module->diag);
    if (!version) {
        version = recorded_version(job);
        if (version < tables->processors[processor].lowest_version)
            version = 0; // it was recorded for an older processor, and says nothing about this one
    }
    job->gate = mir_open_gate(job->target->mir, processor, version, chosen->is_checked);
    if (named == MIR_NOT_FOUND)
        mir_free_processor(&job->gate);
}
