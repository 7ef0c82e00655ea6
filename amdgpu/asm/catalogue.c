// The lists of GPUs and opcodes, for --list-cpus and --list-opcodes.
#include "amdgpu/asm/catalogue.h"

#include "amdgpu/mc/syntax.h"

void amdgpu_list_cpus(driver_cpu_visitor *visit, void *user) {
    static const char generations[AMDGPU_GENERATION_COUNT][16] = {"GCN 5", "RDNA 2", "RDNA 3", "RDNA 4"};
    static const char cdna[][8] = {"CDNA 1", "CDNA 2", "CDNA 3", "CDNA 4"};
    for (const amdgpu_gpu *gpu = amdgpu_gpus; gpu < amdgpu_gpus + amdgpu_gpu_count; gpu++) {
        const char *description = generations[gpu->generation];
        for (unsigned i = 0; i < COUNT_OF(cdna); i++)
            if (gpu->features & AMDGPU_BIT(AMDGPU_CDNA1 + i))
                description = cdna[i];
        visit(user, &(driver_cpu){gpu->name, 0, description});
    }
}

// Whether the GPU has the opcode in any mode that --features can choose; `subtarget` gets such a mode.
static bool has_opcode(const amdgpu_gpu *gpu, const amdgpu_opcode *opcode, amdgpu_subtarget *subtarget) {
    const uint32_t waves = AMDGPU_BIT(AMDGPU_WAVE32) | AMDGPU_BIT(AMDGPU_WAVE64);
    *subtarget = amdgpu_default_subtarget(gpu);
    if (amdgpu_encodings[amdgpu_form_of(opcode)->encoding].generation != gpu->generation)
        return false;
    if (!amdgpu_meets(subtarget, opcode->properties) && gpu->generation != AMDGPU_GFX9)
        subtarget->features ^= waves;
    return amdgpu_meets(subtarget, opcode->properties);
}

// For each opcode, the other mnemonics that lead to it.
static slice *find_aliases(arena *a) {
    slice *aliases = arena_array(a, slice, amdgpu_opcode_count);
    for (uint32_t name = 1; name < amdgpu_name_count; name++) {
        for (unsigned generation = 0; generation < AMDGPU_GENERATION_COUNT; generation++) {
            for (const uint16_t *each = &amdgpu_candidates[amdgpu_names[name].candidates[generation]]; *each; each++) {
                slice *list = &aliases[*each];
                if (amdgpu_opcodes[*each].name != name)
                    *list = arena_printf(a, "%.*s%s%.*s", SLICE_ARG(*list), list->size ? " " : "",
                                         SLICE_ARG(amdgpu_name_text(&amdgpu_names[name])));
            }
        }
    }
    return aliases;
}

static size_t end_string(buffer *out) {
    buffer_char(out, '\0');
    return out->size;
}

// False if there are none, or `wanted` isn't among them. `subtarget` gets one of them.
static bool write_gpus(buffer *out, const amdgpu_opcode *opcode, const amdgpu_gpu *wanted,
                       amdgpu_subtarget *subtarget) {
    bool is_found = false;
    for (const amdgpu_gpu *gpu = amdgpu_gpus; gpu < amdgpu_gpus + amdgpu_gpu_count; gpu++) {
        amdgpu_subtarget candidate;
        if (!has_opcode(gpu, opcode, &candidate))
            continue;
        buffer_string(out, out->size ? ", " : "");
        buffer_string(out, gpu->name);
        if (!is_found && (!wanted || gpu == wanted)) {
            *subtarget = candidate;
            is_found = true;
        }
    }
    return is_found;
}

void amdgpu_list_opcodes(driver_job *job, driver_opcode_visitor *visit, void *user) {
    const amdgpu_gpu *wanted = job->options.cpu.size ? amdgpu_find_gpu(job->options.cpu) : NULL;
    const slice *aliases = find_aliases(job->arena);
    buffer *out = job->output;
    for (uint32_t i = 1; i < amdgpu_opcode_count; i++) {
        const amdgpu_opcode *opcode = &amdgpu_opcodes[i];
        amdgpu_subtarget subtarget;
        out->size = 0;
        if (!write_gpus(out, opcode, wanted, &subtarget))
            continue;
        size_t name = end_string(out);
        amdgpu_print_mnemonic(opcode, out);
        size_t syntax = end_string(out);
        amdgpu_describe_syntax(opcode, out);
        size_t operands = end_string(out);
        for (unsigned operand = 0; operand < amdgpu_form_of(opcode)->operand_count; operand++) {
            amdgpu_describe_operand(&subtarget, amdgpu_operands_of(opcode) + operand, out);
            buffer_char(out, '\n');
        }
        end_string(out);
        const char *text = out->data;
        visit(user, &(driver_opcode){text + name, aliases[i].size ? aliases[i].data : "", text + syntax,
                                     text + operands, text});
    }
}
