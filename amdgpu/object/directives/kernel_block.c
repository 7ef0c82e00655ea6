// .amdhsa_kernel blocks. A value may name symbols that are set further down, so the bytes are written at the end.
#include "amdgpu/object/descriptor.h"
#include "amdgpu/object/directives/directives.h"
#include "support/text/suggest.h"

#define PREFIX ".amdhsa_"
#define END ".end_amdhsa_kernel"

typedef struct amdgpu_kernel_block {
    const mc_symbol *symbol;
    amdgpu_descriptor descriptor;
    slice where;
    uint32_t caller;
    slice places[AMDGPU_KD_FIELD_COUNT]; // of the values that are given
    const mc_expr *late[AMDGPU_KD_FIELD_COUNT];
} block;

static const amdgpu_kd_field required_fields[] = {AMDGPU_KD_NEXT_FREE_VGPR, AMDGPU_KD_NEXT_FREE_SGPR,
                                                  AMDGPU_KD_ACCUM_OFFSET};

static void report_unknown_field(mc_parser *parser, slice name) {
    suggestion near = {.wanted = slice_starts(name, PREFIX) ? slice_drop(name, SLICE(PREFIX).size) : name};
    for (amdgpu_kd_field field = 0; field < AMDGPU_KD_FIELD_COUNT; field++)
        suggest_offer(&near, slice_of(amdgpu_kd_name(field)));
    mc_error(parser, name, "'%.*s' is not a field of a kernel descriptor%s", DIAG_ARG(name),
             suggest_text(&near, PREFIX));
}

// AMDGPU_KD_FIELD_COUNT after reporting that the GPU has no such field.
static amdgpu_kd_field find_field(mc_parser *parser, const amdgpu_subtarget *subtarget, slice name) {
    const char *owners = NULL;
    for (amdgpu_kd_field field = 0; slice_starts(name, PREFIX) && field < AMDGPU_KD_FIELD_COUNT; field++) {
        if (!slice_equal(slice_drop(name, SLICE(PREFIX).size), slice_of(amdgpu_kd_name(field))))
            continue;
        if (!amdgpu_kd_lacks(subtarget, field))
            return field;
        owners = owners ? owners : amdgpu_kd_lacks(subtarget, field);
    }
    if (owners)
        mc_error(parser, name, "%s has no '%.*s', which is only for %s", subtarget->gpu->name, DIAG_ARG(name), owners);
    else
        report_unknown_field(parser, name);
    return AMDGPU_KD_FIELD_COUNT;
}

static void read_field(mc_parser *parser, const amdgpu_subtarget *subtarget, block *b, slice name) {
    amdgpu_kd_field field = find_field(parser, subtarget, name);
    if (field == AMDGPU_KD_FIELD_COUNT) {
        amdgpu_skip_statement(parser);
        return;
    }
    if (b->places[field].data)
        mc_error(parser, name, "'%.*s' is given twice for this kernel", DIAG_ARG(name));
    mc_skip_blanks(parser);
    const char *start = parser->p;
    mc_number number = mc_parse_expression(parser);
    b->places[field] = mc_place(parser, slice_trim(slice_between(start, parser->p)));
    b->descriptor.values[field] = number.value;
    b->late[field] = number.expr;
}

// False if the block doesn't end.
static bool read_fields(mc_parser *parser, const amdgpu_subtarget *subtarget, block *b) {
    while (mc_next_statement(parser)) {
        slice name = mc_accept_name(parser);
        if (slice_is(name, END))
            return true;
        if (!slice_starts(name, ".amd") || slice_is(name, PREFIX "kernel"))
            mc_fail(parser, name.size ? name : mc_here(parser), "expected a field of the descriptor, or " END);
        read_field(parser, subtarget, b, name);
    }
    return false;
}

void amdgpu_read_kernel_block(amdgpu_directives *state, mc_parser *parser, slice opening) {
    const amdgpu_subtarget *subtarget = &state->platform->subtarget;
    mc_object *object = parser->object;
    block *b = arena_new(object->arena, block);
    b->where = mc_place(parser, opening);
    b->caller = mc_keep_caller(parser);
    b->descriptor = amdgpu_default_descriptor(subtarget);

    mc_skip_blanks(parser);
    slice name = mc_here(parser);
    mc_symbol *kernel = mc_parse_symbol(parser), *symbol = amdgpu_descriptor_symbol(object, kernel);
    b->symbol = symbol;
    state->is_in_kernel_block = true;
    mc_emit_label(parser, name, symbol);
    memset(mc_emit(parser, opening, AMDGPU_DESCRIPTOR_SIZE), 0, AMDGPU_DESCRIPTOR_SIZE);
    amdgpu_point_descriptor(object, symbol, kernel, b->where);

    uint32_t errors = object->diag->errors;
    if (!read_fields(parser, subtarget, b))
        diag_error(object->diag, b->where, "this " PREFIX "kernel has no " END);
    state->is_in_kernel_block = false;
    if (object->diag->errors == errors)
        vector_push(object->arena, &state->kernels, b);
}

static bool settle_values(const amdgpu_subtarget *subtarget, mc_object *object, block *b) {
    uint32_t errors = object->diag->errors;
    for (size_t i = 0; i < COUNT_OF(required_fields); i++)
        if (!b->places[required_fields[i]].data && !amdgpu_kd_lacks(subtarget, required_fields[i]))
            diag_error(object->diag, b->where, "this kernel needs '" PREFIX "%s'", amdgpu_kd_name(required_fields[i]));
    for (amdgpu_kd_field field = 0; field < AMDGPU_KD_FIELD_COUNT; field++) {
        if (b->late[field] && !mc_resolve_absolute(object, b->late[field], &b->descriptor.values[field])) {
            slice what = arena_printf(object->arena, "'" PREFIX "%s'", amdgpu_kd_name(field));
            mc_report_unresolved(object, b->late[field], b->places[field], what.data);
        }
    }
    if (!b->places[AMDGPU_KD_USER_SGPR_COUNT].data)
        b->descriptor.values[AMDGPU_KD_USER_SGPR_COUNT] = amdgpu_implied_user_sgprs(&b->descriptor);
    amdgpu_cover_preloads(&b->descriptor);
    return object->diag->errors == errors;
}

void amdgpu_finish_kernel_blocks(const amdgpu_directives *state, mc_object *object) {
    const amdgpu_subtarget *subtarget = &state->platform->subtarget;
    vector_for_each (entry, &state->kernels) {
        block *b = *entry;
        char *bytes = b->symbol->section->data + b->symbol->value;
        amdgpu_kd_fault fault;
        uint32_t errors = object->diag->errors;
        if (settle_values(subtarget, object, b) && !amdgpu_encode_descriptor(subtarget, &b->descriptor, bytes, &fault))
            diag_error(object->diag, b->places[fault.field].data ? b->places[fault.field] : b->where,
                       "'" PREFIX "%s' %s", amdgpu_kd_name(fault.field), fault.text);
        if (object->diag->errors != errors)
            mc_note_callers(object, b->caller);
    }
}
