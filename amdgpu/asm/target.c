// Settling the triple, the GPU and its features. The options win over what the source says.
#include "amdgpu/amdgpu.h"
#include "amdgpu/asm/state.h"
#include "amdgpu/listing/listing.h"
#include "support/text/scan.h"

typedef struct target_id {
    slice text, triple, gpu, settings;
} target_id;

static mc_parser *parser_of(const amdgpu_assembler *as) {
    return mc_parser_of(as->assembler);
}

// Those that the first line of a listing records.
static slice recorded_features(slice input) {
    if (!slice_starts(input, AMDGPU_FEATURES_COMMENT))
        return DIAG_NOWHERE;
    slice rest = slice_drop(input, sizeof AMDGPU_FEATURES_COMMENT - 1);
    return slice_trim(slice_split(&rest, '\n'));
}

static void apply_features(amdgpu_assembler *as, amdgpu_subtarget *subtarget, slice features, slice where) {
    const char *fault = features.size ? amdgpu_apply_features(subtarget, features) : NULL;
    if (fault)
        mc_give_up(parser_of(as), where, "%s", fault);
}

// `id` is empty if the source hasn't named a target. Without a GPU from either side, nothing is settled.
static void settle(amdgpu_assembler *as, const target_id *id) {
    const driver_options *options = &as->job->options;
    mc_parser *parser = parser_of(as);
    if (!options->cpu.size && !id->gpu.size)
        return;
    const amdgpu_gpu *gpu = amdgpu_find_gpu(options->cpu.size ? options->cpu : id->gpu);
    if (!gpu) {
        amdgpu_report_unknown_gpu(as->job->diag, mc_place(parser, id->gpu), id->gpu);
        mc_abandon(parser);
    }
    amdgpu_subtarget subtarget = amdgpu_default_subtarget(gpu);
    if (!id->gpu.size || amdgpu_find_gpu(id->gpu) == gpu) {
        const char *fault = amdgpu_apply_settings(&subtarget, id->settings);
        if (fault)
            mc_give_up(parser, id->settings, "%s", fault);
        apply_features(as, &subtarget, recorded_features(as->job->input), recorded_features(as->job->input));
    }
    apply_features(as, &subtarget, options->features, id->gpu);

    slice triple = options->triple.size ? options->triple : mc_keep(parser, id->triple);
    uint32_t version = as->subtarget ? as->platform->version : AMDGPU_NEWEST_CODE_OBJECT - options->versions_back;
    *as->platform = amdgpu_make_platform(triple.size ? triple : slice_of(amdgpu_driver.default_triple), subtarget);
    as->platform->version = version;
    as->subtarget = &as->platform->subtarget;
    amdgpu_predefine_symbols(as);
}

static bool split(slice text, target_id *id) {
    id->text = text;
    return amdgpu_split_target_id(text, &id->triple, &id->gpu, &id->settings);
}

// The string after `word`, which must be the first on its line; or nothing.
static slice quoted_after(slice input, slice word) {
    const char *before = word.data, *open = ascii_skip(slice_end(word), ASCII_BLANK), *close = open + 1;
    while (before > input.data && ascii_is(before[-1], ASCII_BLANK))
        before--;
    if ((before > input.data && before[-1] != '\n') || *open != '"')
        return DIAG_NOWHERE;
    while (*close != '"' && *close != '\n' && *close != '\\')
        close++;
    return *close == '"' ? slice_between(open + 1, close) : DIAG_NOWHERE;
}

SCAN_DEFINE_FAR(scan_dot_and_a, (c == '.') & (next == 'a'), SCAN_EVERY_MATCH)

// What every such directive in the input says; nothing if they differ, since conditions then choose among them. Its
// name starts with ".a".
static slice look_ahead(slice input, slice directive) {
    slice found = DIAG_NOWHERE;
    for (const char *p = input.data, *end = slice_end(input); (p = scan_dot_and_a(p, end)) < end; p++) {
        if (!slice_has_prefix(slice_between(p, end), directive))
            continue;
        slice text = quoted_after(input, (slice){p, directive.size});
        if (text.size && found.size && !slice_equal(text, found))
            return DIAG_NOWHERE;
        found = text.size ? text : found;
    }
    return found;
}

// The source may use the GPU's predefined symbols before it names the GPU, and PAL's directive comes last of all.
void amdgpu_choose_target(amdgpu_assembler *as) {
    const driver_job *job = as->job;
    *as->platform = (amdgpu_platform){0};
    slice text = DIAG_NOWHERE;
    if (!job->options.cpu.size || !job->options.triple.size) {
        text = look_ahead(job->input, SLICE(".amdgcn_target"));
        if (!text.size)
            text = look_ahead(job->input, SLICE(".amd_amdgpu_isa"));
    }
    target_id id;
    settle(as, text.size && split(text, &id) ? &id : &(target_id){0});
}

void amdgpu_read_target(amdgpu_assembler *as, slice directive) {
    mc_parser *parser = parser_of(as);
    mc_skip_blanks(parser);
    const char *start = parser->p;
    slice text = mc_parse_string(parser), written = slice_between(start + 1, parser->p - 1);
    target_id id;
    if (!slice_equal(text, written) || !split(written, &id))
        mc_give_up(parser, written, "expected a target such as \"amdgcn-amd-amdhsa--gfx90a:xnack-\"");
    if (as->target_id.size && !slice_equal(text, as->target_id))
        mc_fail(parser, written, "an earlier '%.*s' says \"%.*s\"", DIAG_ARG(directive), DIAG_ARG(as->target_id));
    if (as->target_id.size)
        return;
    as->target_id = text;

    const amdgpu_gpu *gpu = as->platform->subtarget.gpu;
    bool is_other_gpu = gpu && amdgpu_find_gpu(id.gpu) != gpu;
    if (is_other_gpu && (as->is_inline || !as->job->options.cpu.size))
        mc_give_up(parser, id.gpu, "the code so far is for %s", gpu->name);
    if (is_other_gpu)
        mc_warn(parser, id.gpu, "the options choose %s, and they win over this", gpu->name);
    if (!as->is_inline)
        settle(as, &id);
}

void amdgpu_require_gpu(amdgpu_assembler *as, slice where) {
    if (!as->subtarget)
        mc_give_up(parser_of(as), where, "the GPU is not known; name it with --cpu, or with '.amdgcn_target'");
}
