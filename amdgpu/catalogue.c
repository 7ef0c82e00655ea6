// The lists of GPUs and opcodes, for --list-cpus and --list-opcodes.
#include "amdgpu/catalogue.h"

#include <stdio.h>

#include "amdgpu/lower/tables.h"
#include "amdgpu/mc/syntax.h"
#include "mir/target.h"

void amdgpu_list_cpus(driver_cpu_visitor *visit, void *user) {
    for (const amdgpu_gpu *gpu = amdgpu_gpus; gpu < amdgpu_gpus + amdgpu_gpu_count; gpu++)
        visit(user, &(driver_cpu){gpu->name, 0, gpu->family});
    for (const amdgpu_gpu *gpu = amdgpu_gpus; gpu < amdgpu_gpus + amdgpu_gpu_count; gpu++) {
        for (slice others = slice_of(gpu->other_names); others.size;) {
            char name[sizeof gpu->other_names];
            slice other = slice_split(&others, ' ');
            snprintf(name, sizeof name, "%.*s", SLICE_ARG(other));
            visit(user, &(driver_cpu){name, 0, gpu->name});
        }
    }
}

// Whether the GPU has the opcode in any mode that --features can choose; `subtarget` gets such a mode.
static bool has_opcode(const amdgpu_gpu *gpu, unsigned opcode, amdgpu_subtarget *subtarget) {
    *subtarget = amdgpu_default_subtarget(gpu);
    if (!amdgpu_has_opcode(subtarget, opcode) && amdgpu_has(subtarget, AMDGPU_WAVE32))
        subtarget->features ^= AMDGPU_BIT(AMDGPU_WAVE32) | AMDGPU_BIT(AMDGPU_WAVE64);
    return amdgpu_has_opcode(subtarget, opcode);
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

typedef struct catalogue {
    buffer *out;
    const amdgpu_gpu *wanted; // or NULL for all
    amdgpu_subtarget subtarget;
} catalogue;

// Starts an entry with the GPUs that have any of the opcodes. Gives the one for the wanted GPU, or else for the first,
// and sets the subtarget to that GPU; NULL if there is none.
static const amdgpu_lowering *write_gpus(catalogue *c, const amdgpu_lowering *choices, unsigned count) {
    const amdgpu_lowering *found = NULL;
    c->out->size = 0;
    for (const amdgpu_gpu *gpu = amdgpu_gpus; gpu < amdgpu_gpus + amdgpu_gpu_count; gpu++) {
        amdgpu_subtarget subtarget;
        const amdgpu_lowering *choice = choices;
        while (choice < choices + count && !has_opcode(gpu, choice->opcode, &subtarget))
            choice++;
        if (choice == choices + count)
            continue;
        buffer_string(c->out, c->out->size ? ", " : "");
        buffer_string(c->out, gpu->name);
        if (!found && (!c->wanted || gpu == c->wanted)) {
            c->subtarget = subtarget;
            found = choice;
        }
    }
    return found;
}

static void list_instructions(catalogue *c, const slice *aliases, driver_opcode_visitor *visit, void *user) {
    for (uint32_t i = 1; i < amdgpu_opcode_count; i++) {
        const amdgpu_opcode *opcode = &amdgpu_opcodes[i];
        if (!write_gpus(c, &(amdgpu_lowering){.opcode = i}, 1))
            continue;
        size_t name = end_string(c->out);
        amdgpu_print_mnemonic(opcode, c->out);
        size_t syntax = end_string(c->out);
        amdgpu_describe_syntax(opcode, c->out);
        size_t operands = end_string(c->out);
        for (unsigned operand = 0; operand < amdgpu_form_of(opcode)->operand_count; operand++) {
            amdgpu_describe_operand(&c->subtarget, amdgpu_operands_of(opcode) + operand, c->out);
            buffer_char(c->out, '\n');
        }
        end_string(c->out);
        const char *text = c->out->data;
        visit(user, &(driver_opcode){text + name, aliases[i].size ? aliases[i].data : "", text + syntax,
                                     text + operands, text});
    }
}

// The syntax of one of MIR's opcodes is the mnemonic that it becomes.
static void list_pseudos(catalogue *c, driver_opcode_visitor *visit, void *user) {
    const mir_tables *tables = &amdgpu_mir_tables;
    for (uint32_t i = 0; i < tables->opcode_count; i++) {
        amdgpu_lowering_range range = amdgpu_lowering_ranges[i];
        const amdgpu_lowering *lowering = write_gpus(c, &amdgpu_lowerings[range.first], range.count);
        if (!lowering && (range.count || tables->opcodes[i].role == AMDGPU_ROLE_TOO_EARLY))
            continue;
        buffer_string(c->out, lowering ? "" : "any GPU");
        size_t syntax = end_string(c->out);
        if (lowering)
            amdgpu_print_mnemonic(&amdgpu_opcodes[lowering->opcode], c->out);
        if (lowering && amdgpu_is_first_half(&amdgpu_opcodes[lowering->opcode])) {
            buffer_literal(c->out, " :: ");
            amdgpu_print_mnemonic(&amdgpu_opcodes[lowering[1].opcode], c->out);
        }
        size_t operands = end_string(c->out);
        mir_describe_operands(tables, &tables->opcodes[i], c->out);
        end_string(c->out);
        const char *text = c->out->data;
        visit(user, &(driver_opcode){mir_opcode_name(tables, i), "", text + syntax, text + operands, text});
    }
}

void amdgpu_list_opcodes(driver_job *job, driver_opcode_visitor *visit, void *user) {
    catalogue c = {.out = job->output, .wanted = job->options.cpu.size ? amdgpu_find_gpu(job->options.cpu) : NULL};
    list_instructions(&c, find_aliases(job->arena), visit, user);
    list_pseudos(&c, visit, user);
}
