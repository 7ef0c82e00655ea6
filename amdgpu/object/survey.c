// The kernels of a finished object, and their statistics.
#include "amdgpu/object/survey.h"

#include "amdgpu/object/descriptor.h"
#include "amdgpu/object/metadata/notes.h"
#include "support/table/sort.h"

enum { WORD = 4 };

static bool lies_before(const void *first, const void *second) {
    const mc_symbol *a = *(const mc_symbol *const *)first, *b = *(const mc_symbol *const *)second;
    return a->section != b->section ? a->section->index < b->section->index : a->value < b->value;
}

const mc_symbol *amdgpu_kernel_of(const mc_object *object, const mc_symbol *descriptor) {
    return amdgpu_descriptor_bytes(descriptor) ? mc_find_symbol(object, amdgpu_kernel_name(descriptor)) : NULL;
}

// Each kernel's code is decoded on its own, so many kernels that overlap would take quadratic time.
static void limit_overlap(const mc_object *object, const amdgpu_entry_points *entry_points) {
    uint64_t total = 0;
    vector_for_each (symbol, &object->symbols) {
        const mc_symbol *kernel = amdgpu_kernel_of(object, *symbol);
        if (kernel && (total += amdgpu_code_of(entry_points, kernel).size) > MC_MOST_ROOM)
            diag_fail(object->diag, mc_symbol_place(kernel),
                      "the kernels overlap, and with '%.*s' their sizes add up to more than %d MiB",
                      DIAG_ARG(kernel->name), MC_MOST_ROOM >> 20);
    }
}

amdgpu_entry_points amdgpu_find_entry_points(const mc_object *object) {
    amdgpu_entry_points found = {0};
    vector_for_each (symbol, &object->symbols) {
        const mc_symbol *function = (*symbol)->type == MC_TYPE_FUNCTION ? *symbol : amdgpu_kernel_of(object, *symbol);
        if (function && function->definition == MC_LABEL)
            vector_push(object->arena, &found, function);
    }
    sort_vector(object->arena, &found, lies_before);
    limit_overlap(object, &found);
    return found;
}

// How many lie at that place or before it.
static uint32_t count_up_to(const amdgpu_entry_points *entry_points, const mc_section *section, uint64_t offset) {
    uint32_t low = 0;
    for (uint32_t high = entry_points->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        const mc_symbol *entry = entry_points->items[middle];
        if (entry->section != section ? entry->section->index < section->index : entry->value <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool amdgpu_is_entry_point(const amdgpu_entry_points *entry_points, const mc_section *section, uint64_t offset) {
    uint32_t count = count_up_to(entry_points, section, offset);
    return count && entry_points->items[count - 1]->section == section &&
           entry_points->items[count - 1]->value == offset;
}

slice amdgpu_code_of(const amdgpu_entry_points *entry_points, const mc_symbol *function) {
    const mc_section *section = function->section;
    if (function->definition != MC_LABEL || !section->data || function->value > section->size)
        return (slice){0};
    slice rest = slice_drop((slice){section->data, section->size}, function->value);
    if (function->size)
        return (slice){rest.data, MIN(rest.size, function->size)};
    uint32_t next = count_up_to(entry_points, section, function->value);
    if (next < entry_points->count && entry_points->items[next]->section == section)
        rest.size = MIN(rest.size, entry_points->items[next]->value - function->value);
    return rest;
}

amdgpu_register_ends amdgpu_registers_in(const amdgpu_subtarget *subtarget, slice code) {
    amdgpu_register_ends ends = {0};
    while (code.size >= WORD) {
        mc_operand room[AMDGPU_OPERAND_ROOM];
        mc_inst inst = {.operands = room};
        amdgpu_encoded enc;
        bool is_instruction = amdgpu_decode(subtarget, code, 0, &inst, &enc);
        if (is_instruction)
            amdgpu_count_registers(&ends, &enc);
        code = slice_drop(code, is_instruction ? WORD * enc.word_count : amdgpu_instruction_size(subtarget, code));
    }
    return ends;
}

static uint32_t saturate(uint64_t value) {
    return (uint32_t)MIN(value, UINT32_MAX);
}

void amdgpu_add_figures(driver_job *job, slice name, const amdgpu_subtarget *subtarget, const amdgpu_figures *figures) {
    uint32_t by_sgprs = amdgpu_waves_with_sgprs(subtarget, saturate(figures->sgprs));
    uint32_t by_vgprs = amdgpu_waves_with_vgprs(subtarget, saturate(figures->vgprs));
    uint64_t granule = subtarget->gpu->lds_granule, allocated = (figures->lds_size + granule - 1) / granule * granule;
    uint32_t by_lds = amdgpu_waves_with_lds(subtarget, saturate(allocated), figures->workgroup_size);
    const driver_figure row[] = {
        {"sgprs", figures->sgprs},
        {"vgprs", figures->vgprs},
        {"agprs", figures->agprs},
        {"shared_bytes", figures->lds_size},
        {"stack_bytes", figures->stack_size},
        {"code_bytes", figures->code_size},
        {"occupancy", MIN(by_lds, MIN(by_sgprs, by_vgprs))},
    };
    driver_add_kernel(job, name, row, COUNT_OF(row));
}

static amdgpu_figures figures_in_descriptor(const amdgpu_subtarget *subtarget, const char *bytes) {
    amdgpu_descriptor descriptor;
    amdgpu_decode_descriptor(subtarget, bytes, 0, &descriptor);
    const int64_t *values = descriptor.values;
    return (amdgpu_figures){
        .sgprs = (uint64_t)amdgpu_declared_sgprs(subtarget, &descriptor),
        .vgprs = (uint64_t)values[AMDGPU_KD_NEXT_FREE_VGPR],
        .lds_size = (uint64_t)values[AMDGPU_KD_GROUP_SIZE],
        .stack_size = (uint64_t)values[AMDGPU_KD_PRIVATE_SIZE],
        .workgroup_size = {1, AMDGPU_LARGEST_WORKGROUP},
    };
}

amdgpu_described amdgpu_find_described(const mc_object *object) {
    amdgpu_described found = {0};
    vector_for_each (section, &object->sections) {
        slice rest = {(*section)->data, (*section)->type == MC_SECTION_NOTES ? (*section)->size : 0};
        for (mc_note note; mc_take_note(&rest, &note);) {
            const char *fault;
            const metadata_node *root = amdgpu_note_is(&note, AMDGPU_NOTE_METADATA)
                                            ? metadata_unpack(note.contents, object->arena, &fault)
                                            : NULL;
            const metadata_node *list = metadata_get(root, "amdhsa.kernels");
            for (uint32_t i = 0; metadata_is(list, METADATA_ARRAY) && i < list->items.count; i++) {
                const metadata_node *symbol = metadata_get(list->items.items[i], ".symbol");
                if (!metadata_is(symbol, METADATA_STRING))
                    continue;
                *map_slot(&found.by_symbol, object->arena, symbol->text) = list->items.items[i];
                vector_push(object->arena, &found.names, symbol->text);
            }
        }
    }
    return found;
}

// A descriptor's count is rounded up. The metadata's is more exact, unless it is stale.
static uint64_t exact_count(const metadata_node *metadata, const char *key, uint64_t rounded) {
    enum { LARGEST_GRANULE = 8 };
    uint64_t stated = metadata_number(metadata, key, rounded);
    return stated <= rounded && stated + LARGEST_GRANULE > rounded ? stated : rounded;
}

void amdgpu_add_arguments(driver_job *job, const metadata_node *kernel) {
    const metadata_node *arguments = metadata_get(kernel, ".args");
    for (uint32_t i = 0; arguments && arguments->kind == METADATA_ARRAY && i < arguments->items.count; i++) {
        const metadata_node *argument = arguments->items.items[i], *kind = metadata_get(argument, ".value_kind");
        if (!kind || kind->kind != METADATA_STRING || !slice_starts(kind->text, "hidden_"))
            driver_add_argument(job, metadata_number(argument, ".offset", 0), metadata_number(argument, ".size", 0));
    }
}

void amdgpu_measure_kernels(driver_job *job, const mc_object *object, const amdgpu_subtarget *subtarget) {
    if (!job->options.wants_statistics)
        return;
    amdgpu_entry_points entry_points = amdgpu_find_entry_points(object);
    map described = amdgpu_find_described(object).by_symbol;
    vector_for_each (symbol, &object->symbols) {
        const mc_symbol *kernel = amdgpu_kernel_of(object, *symbol);
        if (!kernel)
            continue;
        const char *bytes = amdgpu_descriptor_bytes(*symbol);
        const metadata_node *metadata = map_get(&described, (*symbol)->name);
        amdgpu_subtarget own = amdgpu_subtarget_of_kernel(subtarget, bytes);
        amdgpu_figures figures = figures_in_descriptor(&own, bytes);
        slice code = amdgpu_code_of(&entry_points, kernel);
        amdgpu_register_ends named = amdgpu_registers_in(&own, code);
        figures.code_size = code.size;
        figures.sgprs = amdgpu_shares_out_sgprs(&own)
                            ? exact_count(metadata, ".sgpr_count", figures.sgprs)
                            : metadata_number(metadata, ".sgpr_count", named.sgprs); // later descriptors have no count
        figures.vgprs = exact_count(metadata, ".vgpr_count", figures.vgprs);
        figures.agprs = metadata_number(metadata, ".agpr_count", named.agprs);
        uint64_t largest = metadata_number(metadata, ".max_flat_workgroup_size", 0);
        if (largest && largest <= AMDGPU_LARGEST_WORKGROUP)
            figures.workgroup_size.most = (uint32_t)largest;
        amdgpu_add_figures(job, kernel->name, &own, &figures);
        amdgpu_add_arguments(job, metadata);
    }
}
