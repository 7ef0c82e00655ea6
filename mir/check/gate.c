// Narrowing the range of versions, and saying what would allow the code when nothing in it does.
#include "mir/check/gate.h"

#include <stdio.h>

enum { MOST_PROCESSORS_LISTED = 6, LIST_SIZE = 160 };

// "PTX 7.8", for the format "%s %u.%u".
#define VERSION_ARGS(gate, version) (gate)->target->version_name, (version) / 10u, (version) % 10u

// One of the tables' requirements, or with MIR_NO_REQUIREMENT a first processor and version.
typedef struct demand {
    unsigned requirement, number, version;
    slice where;
    const char *what;
} demand;

mir_gate mir_open_gate(const mir_target *target, unsigned processor, unsigned version, bool is_checked) {
    mir_gate gate = {target, processor, is_checked, version != 0, .range = {(uint8_t)version, (uint8_t)version}};
    if (!version)
        gate.range = (mir_versions){mir_gate_processor(&gate)->lowest_version, MIR_LAST_VERSION};
    return gate;
}

void mir_free_processor(mir_gate *gate) {
    const mir_tables *tables = gate->target->tables;
    for (unsigned p = gate->processor; p < tables->processor_count; p++)
        gate->candidates |= (uint64_t)(tables->processors[p].lowest_version <= gate->range.highest) << p;
}

// Moves to the first candidate that is also one of `allowed`. False if there is none.
static bool keep_candidates(mir_gate *gate, uint64_t allowed) {
    if (!(gate->candidates & allowed))
        return false;
    gate->candidates &= allowed;
    unsigned first = (unsigned)__builtin_ctzll(gate->candidates);
    gate->has_moved |= first != gate->processor;
    gate->processor = first;
    return true;
}

static bool is_empty(mir_versions versions) {
    return versions.lowest > versions.highest;
}

static mir_versions versions_on(const mir_tables *tables, unsigned processor, const demand *need) {
    const mir_processor *facts = &tables->processors[processor];
    mir_versions versions = mir_versions_of(tables, processor, need->requirement);
    unsigned lowest = MAX(versions.lowest, need->version);
    versions.lowest = (uint8_t)MAX(lowest, facts->lowest_version);
    return facts->number >= need->number ? versions : (mir_versions){MIR_LAST_VERSION, 0};
}

static bool narrow(mir_gate *gate, mir_versions versions, slice lowest_cause, slice highest_cause) {
    if (is_empty(versions) || versions.lowest > gate->range.highest || versions.highest < gate->range.lowest)
        return false;
    if (versions.lowest > gate->range.lowest) {
        gate->range.lowest = versions.lowest;
        gate->lowest_cause = lowest_cause;
    }
    if (versions.highest < gate->range.highest) {
        gate->range.highest = versions.highest;
        gate->highest_cause = highest_cause;
    }
    return true;
}

static void report_conflict(const mir_gate *gate, diag *d, mir_versions versions, slice where, const char *what) {
    bool is_too_new = versions.lowest > gate->range.highest;
    unsigned needed = is_too_new ? versions.lowest : versions.highest;
    unsigned limit = is_too_new ? gate->range.highest : gate->range.lowest;
    const char *direction = is_too_new ? "later" : "earlier";
    if (gate->is_fixed) {
        diag_error(d, where, "%s needs %s %u.%u or %s; the target is %s %u.%u (use --features=+%s%u)", what,
                   VERSION_ARGS(gate, needed), direction, VERSION_ARGS(gate, limit), gate->target->version_feature,
                   needed);
        return;
    }
    diag_error(d, where, "%s needs %s %u.%u or %s, which other code in the module rules out", what,
               VERSION_ARGS(gate, needed), direction);
    diag_note(d, is_too_new ? gate->highest_cause : gate->lowest_cause, "this needs %s %u.%u or %s",
              VERSION_ARGS(gate, limit), is_too_new ? "earlier" : "later");
}

// Writes "sm_90", or "sm_100a, sm_103a or sm_110a" where later processors lack the feature. Gives the one to suggest.
static int list_processors(const mir_gate *gate, const demand *need, char list[static LIST_SIZE]) {
    const mir_tables *tables = gate->target->tables;
    unsigned found[UINT8_MAX], count = 0;
    for (unsigned p = 0; p < tables->processor_count && count < COUNT_OF(found); p++)
        if (!is_empty(versions_on(tables, p, need)))
            found[count++] = p;
    if (count == 0)
        return MIR_NOT_FOUND;
    const char *first = mir_c_string(tables, tables->processors[found[0]].name);
    bool is_run = found[count - 1] - found[0] + 1 == count;
    if (is_run && count > 2 && found[count - 1] + 1 < tables->processor_count) {
        snprintf(list, LIST_SIZE, "one of %s to %s", first,
                 mir_c_string(tables, tables->processors[found[count - 1]].name));
    } else {
        unsigned shown = is_run && count > 2 ? 1 : MIN(count, MOST_PROCESSORS_LISTED);
        int length = snprintf(list, LIST_SIZE, "%s", first);
        for (unsigned i = 1; i < shown && length < LIST_SIZE; i++)
            length += snprintf(list + length, LIST_SIZE - (size_t)length, "%s%s", i + 1 == count ? " or " : ", ",
                               mir_c_string(tables, tables->processors[found[i]].name));
        if (shown < count && shown > 1 && length < LIST_SIZE)
            snprintf(list + length, LIST_SIZE - (size_t)length, " or the like");
    }
    unsigned nearest = 0;
    while (nearest + 1 < count && found[nearest] < gate->processor)
        nearest++;
    return (int)found[nearest];
}

static const char *reason_for(const mir_tables *tables, unsigned requirement) {
    return tables->reasons[requirement].size ? mir_c_string(tables, tables->reasons[requirement]) : "no GPU has it";
}

static void report_processor(const mir_gate *gate, diag *d, const demand *need) {
    const mir_tables *tables = gate->target->tables;
    char list[LIST_SIZE], version_flag[32] = "";
    int suggested = list_processors(gate, need, list);
    if (suggested == MIR_NOT_FOUND) {
        diag_error(d, need->where, "%s is not valid: %s", need->what, reason_for(tables, need->requirement));
        return;
    }
    mir_versions versions = versions_on(tables, (unsigned)suggested, need);
    bool is_removed = (unsigned)suggested < gate->processor && versions.highest != MIR_LAST_VERSION;
    unsigned version = is_removed ? versions.highest : versions.lowest;
    if (gate->is_fixed && (versions.lowest > gate->range.lowest || versions.highest < gate->range.highest))
        snprintf(version_flag, sizeof version_flag, " --features=+%s%u", gate->target->version_feature, version);
    const char *target = mir_c_string(tables, mir_gate_processor(gate)->name);
    const char *other = mir_c_string(tables, tables->processors[suggested].name);
    if (is_removed)
        diag_error(d, need->where,
                   "%s no longer exists on %s: the last to have it is %s, up to %s %u.%u (use --cpu=%s%s)", need->what,
                   target, other, VERSION_ARGS(gate, version), other, version_flag);
    else
        diag_error(d, need->where, "%s needs %s and %s %u.%u; the target is %s (use --cpu=%s%s)", need->what, list,
                   VERSION_ARGS(gate, version), target, other, version_flag);
}

void mir_describe_requirement(const mir_target *target, unsigned requirement,
                              char text[static MIR_REQUIREMENT_TEXT_SIZE]) {
    const mir_gate gate = {.target = target};
    const demand need = {.requirement = requirement};
    char list[LIST_SIZE];
    int first = list_processors(&gate, &need, list);
    if (first == MIR_NOT_FOUND) {
        snprintf(text, MIR_REQUIREMENT_TEXT_SIZE, "never valid: %s", reason_for(target->tables, requirement));
        return;
    }
    mir_versions versions = versions_on(target->tables, (unsigned)first, &need);
    int length =
        snprintf(text, MIR_REQUIREMENT_TEXT_SIZE, "%s and %s %u.%u", list, VERSION_ARGS(&gate, versions.lowest));
    if (versions.highest != MIR_LAST_VERSION)
        snprintf(text + length, MIR_REQUIREMENT_TEXT_SIZE - (size_t)length, " to %u.%u", versions.highest / 10u,
                 versions.highest % 10u);
}

static bool require(mir_gate *gate, diag *d, const demand *need) {
    uint64_t allowed = 0;
    for (uint64_t rest = gate->candidates; rest; rest &= rest - 1) {
        unsigned p = (unsigned)__builtin_ctzll(rest);
        allowed |= (uint64_t)!is_empty(versions_on(gate->target->tables, p, need)) << p;
    }
    keep_candidates(gate, allowed);
    mir_versions versions = versions_on(gate->target->tables, gate->processor, need);
    if (narrow(gate, versions, need->where, need->where) || !gate->is_checked)
        return true;
    if (is_empty(versions))
        report_processor(gate, d, need);
    else
        report_conflict(gate, d, versions, need->where, need->what);
    return false;
}

bool mir_require(mir_gate *gate, diag *d, unsigned requirement, slice where, const char *what) {
    return require(gate, d, &(demand){.requirement = requirement, .where = where, .what = what});
}

bool mir_require_since(mir_gate *gate, diag *d, unsigned number, unsigned version, slice where, const char *what) {
    return require(gate, d, &(demand){MIR_NO_REQUIREMENT, number, version, where, what});
}

void mir_merge_gate(mir_gate *gate, diag *d, const mir_gate *copy) {
    if (gate->candidates && !keep_candidates(gate, copy->candidates) && gate->is_checked)
        diag_error(d, copy->lowest_cause, "no one GPU has all that this module uses: one function needs %s, another %s",
                   mir_c_string(gate->target->tables, mir_gate_processor(gate)->name),
                   mir_c_string(gate->target->tables, mir_gate_processor(copy)->name));
    if (narrow(gate, copy->range, copy->lowest_cause, copy->highest_cause) || !gate->is_checked)
        return;
    slice where = copy->range.lowest > gate->range.highest ? copy->lowest_cause : copy->highest_cause;
    report_conflict(gate, d, copy->range, where, "this");
}
