// The target's face to the API: any of three readers makes a module, and any of three writers takes it.
#include "spirv/spirv.h"

#include "spirv/deserialize/deserialize.h"
#include "spirv/llc/llc.h"
#include "spirv/serialize/serialize.h"

static bool has_triple(slice triple) {
    return slice_starts(triple, "spirv");
}

// The features are the extensions that llc was given. SPV_KHR_float_controls2 would change what fast-math flags mean.
static void check_options(const driver_options *options, diag *d) {
    for (slice rest = options->features; rest.size;) {
        slice feature = slice_split(&rest, ',');
        if (slice_is(feature, "+SPV_KHR_float_controls2"))
            diag_error(d, DIAG_NOWHERE, "SPV_KHR_float_controls2 is not supported for llc's MIR");
        else if (feature.size && !slice_starts(feature, "+SPV_") && !slice_starts(feature, "-SPV_"))
            diag_error(d, DIAG_NOWHERE, "unknown feature '%.*s': those of SPIR-V are extensions, as in +SPV_KHR_name",
                       DIAG_ARG(feature));
    }
}

static void refuse_assembly(slice text, diag *d) {
    slice line = SLICE(";");
    while (text.size && (!line.size || line.data[0] == ';'))
        line = slice_trim(slice_split(&text, '\n'));
    if (slice_starts(line, "OpCapability"))
        diag_fail(d, line, "this is SPIR-V assembly, not MIR; make a binary of it first, with: spirv-as FILE");
}

static void read_text(spirv_module *module, const driver_job *job) {
    module->text = job->input;
    if (module->text.size > SPIRV_LARGEST_INPUT)
        spirv_fail(module, 0, "the input is larger than 4 GiB");
    refuse_assembly(module->text, module->diag);
    if (spirv_is_own_mir(module->text))
        spirv_read_mir(module);
    else
        spirv_read_llc_mir(module, &job->options, pool_arena(job->pool));
}

static void run(driver_job *job) {
    spirv_module module = {
        .arena = job->arena,
        .diag = job->diag,
        .name = job->name,
        .words = pool_buffer(job->pool),
        .definitions = id_table_for_text(job->input.size),
    };
    if (job->kind == DRIVER_INPUT_SPIRV)
        spirv_read_binary(&module, job->input);
    else
        read_text(&module, job);
    spirv_arrange(&module);
    spirv_check(&module);
    if (job->diag->errors)
        return;

    if (job->format == DRIVER_OBJECT)
        spirv_write_binary(&module, job->output);
    else if (job->format == DRIVER_MIR)
        spirv_print_mir(&module, job->output);
    else
        spirv_print_assembly(&module, job->output);
}

// The list of opcodes

static const char *take_text(driver_job *job) {
    const char *text = arena_copy(job->arena, buffer_slice(job->output)).data;
    job->output->size = 0;
    return text;
}

static const char *describe_syntax(driver_job *job, const spirv_entry *opcode) {
    static const char marks[][4] = {[SPIRV_OPTIONAL] = "?", [SPIRV_REPEATED] = "...", [SPIRV_ENDS_PAIR] = "..."};
    buffer_printf(job->output, "%sOp%.*s", spirv_result_index(opcode) ? "%result = " : "", SPIRV_NAME_ARG(opcode));
    const char *separator = " ";
    for (const spirv_slot *slot = &spirv_slots[opcode->slots]; slot->kind != SPIRV_KIND_END; slot++) {
        if (slot->kind == SPIRV_KIND_RESULT)
            continue;
        buffer_printf(job->output, "%s%s%s%s", separator, spirv_kind_is_id(slot->kind) ? "%" : "",
                      spirv_kind_name(slot->kind), marks[slot->quantity]);
        separator = ", ";
    }
    return take_text(job);
}

static const char *describe_needs(driver_job *job, const spirv_entry *opcode) {
    const char *extension = spirv_strings + opcode->extension;
    if (opcode->version != SPIRV_NEVER_IN_CORE)
        buffer_printf(job->output, "SPIR-V 1.%u%s", opcode->version, *extension ? " or " : "");
    buffer_string(job->output, extension);
    const uint16_t *capabilities = &spirv_capability_lists[opcode->capabilities];
    for (unsigned i = 1; i <= capabilities[0]; i++) {
        const char *separator = i > 1 ? " or " : job->output->size ? ", with " : "";
        buffer_printf(job->output, "%s%.*s", separator,
                      SPIRV_NAME_ARG(spirv_find_value(SPIRV_KIND_CAPABILITY, capabilities[i])));
    }
    return take_text(job);
}

static void list_opcodes(driver_job *job, driver_opcode_visitor *visit, void *user) {
    const spirv_entry *next = &spirv_entries[spirv_kinds[SPIRV_KIND_OPCODE].first];
    for (const spirv_entry *end = next + spirv_kinds[SPIRV_KIND_OPCODE].count; next != end;) {
        const spirv_entry *opcode = next++;
        for (; next != end && next->value == opcode->value; next++)
            buffer_printf(job->output, "%sOp%.*s", job->output->size ? " " : "", SPIRV_NAME_ARG(next));
        driver_opcode listed = {.aliases = take_text(job), .operands = ""};
        listed.name = arena_printf(job->arena, "Op%.*s", SPIRV_NAME_ARG(opcode)).data;
        listed.syntax = describe_syntax(job, opcode);
        listed.needs = describe_needs(job, opcode);
        visit(user, &listed);
    }
}

#define EVERY_FORMAT (DRIVER_GIVES(DRIVER_ASSEMBLY) | DRIVER_GIVES(DRIVER_MIR) | DRIVER_GIVES(DRIVER_OBJECT))

const driver spirv_driver = {
    .name = "spirv",
    .title = "SPIR-V",
    .default_triple = "spirv64-unknown-unknown",
    .formats = {[DRIVER_INPUT_MIR] = EVERY_FORMAT, [DRIVER_INPUT_SPIRV] = EVERY_FORMAT},
    .has_triple = has_triple,
    .recognises_mir = spirv_is_own_mir,
    .check_options = check_options,
    .run = run,
    .list_opcodes = list_opcodes,
};
