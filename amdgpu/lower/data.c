// Initialisers as runs of bytes, and placing and writing them.
#include "amdgpu/lower/data.h"

enum { LARGEST_SPELT_OUT = 256 }; // of a struct, or of an array's element, whose zeros are kept among its other bytes

// In these spaces 0 is a good address.
static int64_t null_in(uint32_t space) {
    return space == AMDGPU_REGION_SPACE || space == AMDGPU_LDS_SPACE || space == AMDGPU_PRIVATE_SPACE ? -1 : 0;
}

lower_addresses amdgpu_addresses_in(const amdgpu_module *m) {
    return (lower_addresses){m->mir, m->symbols, null_in};
}

static _Noreturn void fail_for_size(const amdgpu_module *m, const ir_global *variable) {
    diag_fail(m->mir->diag, variable->where, "'@%.*s' is past the limits of %d MiB of data and %d MiB of alignment",
              DIAG_ARG(variable->name), MC_MOST_BYTES >> 20, MC_MOST_ALIGNMENT >> 20);
}

// Evaluating

// A few words of text can put a great many zeros between the elements of these.
static bool may_be_sparse(const ir_type *type) {
    if (type->kind == IR_TYPE_ARRAY)
        return type->element->size > LARGEST_SPELT_OUT;
    return type->kind == IR_TYPE_STRUCT && type->size > LARGEST_SPELT_OUT;
}

static void add_whole(const amdgpu_module *m, amdgpu_datum *datum, const ir_global *part, uint64_t offset) {
    arena *a = m->object->arena;
    lower_addresses addresses = amdgpu_addresses_in(m);
    lower_data data = lower_initial_data(&addresses, part, a);
    if (datum->size > MC_MOST_BYTES && (data.bytes.count || data.fixups.count))
        fail_for_size(m, datum->global);
    if (data.bytes.count)
        vector_push(a, &datum->runs, (amdgpu_run){offset, {(const char *)data.bytes.items, data.bytes.count}});
    vector_for_each (fixup, &data.fixups)
        vector_push(a, &datum->fixups, (lower_fixup){offset + fixup->offset, fixup->size, fixup->expr});
}

// `part` is the variable, but with the type and the initialiser of what lies at that offset in it.
static void add_part(const amdgpu_module *m, amdgpu_datum *datum, const ir_global *part, uint64_t offset) {
    const ir_type *type = part->type;
    if (part->initialiser->kind != IR_CONSTANT_AGGREGATE || !may_be_sparse(type)) {
        add_whole(m, datum, part, offset);
        return;
    }
    ir_global element = *part;
    for (uint32_t i = 0; i < part->initialiser->operand_count; i++) {
        element.type = ir_element_type(type, i);
        element.initialiser = &part->initialiser->operands[i];
        uint64_t distance = type->kind == IR_TYPE_STRUCT ? type->offsets[i] : i * element.type->size;
        add_part(m, datum, &element, offset + distance);
    }
}

amdgpu_datum amdgpu_evaluate_variable(const amdgpu_module *m, const ir_global *variable) {
    amdgpu_datum datum = {.global = variable, .size = variable->type->size};
    add_part(m, &datum, variable, 0);
    return datum;
}

// Placing

static void check_datum(const amdgpu_module *m, const amdgpu_datum *datum) {
    const ir_global *global = datum->global;
    bool is_among_zeros = datum->section->type == MC_SECTION_ZEROS;
    if (is_among_zeros && (datum->runs.count || datum->fixups.count))
        diag_fail(m->mir->diag, global->where, "'@%.*s' is not all zeros, so it can't be in the section '%.*s'",
                  DIAG_ARG(global->name), DIAG_ARG(datum->section->name));
    if (datum->alignment > MC_MOST_ALIGNMENT || (!is_among_zeros && datum->size > MC_MOST_BYTES))
        fail_for_size(m, global);
    vector_for_each (fixup, &datum->fixups)
        if (!number_is_power_of_two(fixup->size))
            diag_fail(m->mir->diag, global->where, "the initialiser of '@%.*s' has an address in %u bytes",
                      DIAG_ARG(global->name), fixup->size);
}

static bool has_room(const amdgpu_data *data, const mc_section *section) {
    const mc_object *object = data->module->object;
    uint64_t added = data->added.items[section->index];
    if (section->type == MC_SECTION_ZEROS)
        return section->size + added <= MC_MOST_ZEROS;
    return mc_has_room(object, section, added) && object->room_taken + data->total <= MC_MOST_ROOM;
}

uint64_t amdgpu_place_datum(amdgpu_data *data, const amdgpu_datum *datum) {
    arena *a = data->module->object->arena;
    const mc_section *section = datum->section;
    check_datum(data->module, datum);
    while (data->added.count <= section->index)
        vector_push(a, &data->added, 0);
    uint64_t end = section->size + data->added.items[section->index];
    uint64_t offset = number_align_up(end, datum->alignment), more = offset + datum->size - end;
    data->added.items[section->index] += more;
    data->total += section->type == MC_SECTION_ZEROS ? 0 : more;
    if (!has_room(data, section))
        amdgpu_fail_for_room(data->module, datum->global, section);
    vector_push(a, &data->placed, *datum);
    return offset;
}

// Writing

static void write_datum(mc_object *object, const amdgpu_datum *datum) {
    mc_section *section = datum->section;
    mc_align(object, section, (uint32_t)datum->alignment);
    uint64_t start = section->size;
    mc_append_zeros(object, section, datum->size);
    vector_for_each (run, &datum->runs)
        memcpy(section->data + start + run->offset, run->bytes.data, run->bytes.size);
    vector_for_each (fixup, &datum->fixups) {
        uint8_t kind = (uint8_t)(MC_FIXUP_DATA_1 + __builtin_ctz(fixup->size));
        vector_push(object->arena, &section->fixups,
                    (mc_fixup){fixup->expr, datum->global->where, (uint32_t)(start + fixup->offset), .kind = kind});
    }
}

void amdgpu_write_data(const amdgpu_data *data) {
    mc_object *object = data->module->object;
    for (uint32_t i = 0; i < data->added.count; i++) {
        mc_section *section = object->sections.items[i];
        if (section->type != MC_SECTION_ZEROS && section->size + data->added.items[i] > section->capacity)
            mc_section_grow(object, section, data->added.items[i]);
    }
    vector_for_each (datum, &data->placed)
        write_datum(object, datum);
}
