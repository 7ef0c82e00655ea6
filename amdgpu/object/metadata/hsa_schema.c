// The schema of HSA's metadata. Keys that it doesn't list are allowed, since runtimes and vendors add their own.
#include "amdgpu/object/metadata/notes.h"

#include "support/text/suggest.h"

typedef enum shape {
    INTEGER,
    BOOLEAN,
    STRING,
    // Strings from a list
    LANGUAGE,
    VALUE_KIND,
    ADDRESS_SPACE,
    ACCESS,
    // Maps
    ROOT,
    KERNEL,
    ARGUMENT,
} shape;

enum { SINGLE, ANY_LENGTH = UINT8_MAX };
enum { OPTIONAL, REQUIRED };

typedef struct rule {
    char key[28];
    uint8_t parent, shape;
    uint8_t length; // of a list of such values
    bool is_required;
} rule;

static const rule rules[] = {
    {"amdhsa.version", ROOT, INTEGER, 2, REQUIRED},
    {"amdhsa.printf", ROOT, STRING, ANY_LENGTH, OPTIONAL},
    {"amdhsa.kernels", ROOT, KERNEL, ANY_LENGTH, REQUIRED},

    {".name", KERNEL, STRING, SINGLE, REQUIRED},
    {".symbol", KERNEL, STRING, SINGLE, REQUIRED},
    {".language", KERNEL, LANGUAGE, SINGLE, OPTIONAL},
    {".language_version", KERNEL, INTEGER, 2, OPTIONAL},
    {".args", KERNEL, ARGUMENT, ANY_LENGTH, OPTIONAL},
    {".reqd_workgroup_size", KERNEL, INTEGER, 3, OPTIONAL},
    {".workgroup_size_hint", KERNEL, INTEGER, 3, OPTIONAL},
    {".vec_type_hint", KERNEL, STRING, SINGLE, OPTIONAL},
    {".device_enqueue_symbol", KERNEL, STRING, SINGLE, OPTIONAL},
    {".kernarg_segment_size", KERNEL, INTEGER, SINGLE, REQUIRED},
    {".kernarg_segment_align", KERNEL, INTEGER, SINGLE, REQUIRED},
    {".group_segment_fixed_size", KERNEL, INTEGER, SINGLE, REQUIRED},
    {".private_segment_fixed_size", KERNEL, INTEGER, SINGLE, REQUIRED},
    {".uses_dynamic_stack", KERNEL, BOOLEAN, SINGLE, OPTIONAL},
    {".workgroup_processor_mode", KERNEL, INTEGER, SINGLE, OPTIONAL},
    {".wavefront_size", KERNEL, INTEGER, SINGLE, REQUIRED},
    {".sgpr_count", KERNEL, INTEGER, SINGLE, REQUIRED},
    {".vgpr_count", KERNEL, INTEGER, SINGLE, REQUIRED},
    {".agpr_count", KERNEL, INTEGER, SINGLE, OPTIONAL},
    {".max_flat_workgroup_size", KERNEL, INTEGER, SINGLE, REQUIRED},
    {".sgpr_spill_count", KERNEL, INTEGER, SINGLE, OPTIONAL},
    {".vgpr_spill_count", KERNEL, INTEGER, SINGLE, OPTIONAL},
    {".uniform_work_group_size", KERNEL, INTEGER, SINGLE, OPTIONAL},

    {".name", ARGUMENT, STRING, SINGLE, OPTIONAL},
    {".type_name", ARGUMENT, STRING, SINGLE, OPTIONAL},
    {".size", ARGUMENT, INTEGER, SINGLE, REQUIRED},
    {".offset", ARGUMENT, INTEGER, SINGLE, REQUIRED},
    {".value_kind", ARGUMENT, VALUE_KIND, SINGLE, REQUIRED},
    {".pointee_align", ARGUMENT, INTEGER, SINGLE, OPTIONAL},
    {".address_space", ARGUMENT, ADDRESS_SPACE, SINGLE, OPTIONAL},
    {".access", ARGUMENT, ACCESS, SINGLE, OPTIONAL},
    {".actual_access", ARGUMENT, ACCESS, SINGLE, OPTIONAL},
    {".is_const", ARGUMENT, BOOLEAN, SINGLE, OPTIONAL},
    {".is_restrict", ARGUMENT, BOOLEAN, SINGLE, OPTIONAL},
    {".is_volatile", ARGUMENT, BOOLEAN, SINGLE, OPTIONAL},
    {".is_pipe", ARGUMENT, BOOLEAN, SINGLE, OPTIONAL},
};

static const char *choices_of(shape wanted) {
    switch (wanted) {
    case LANGUAGE:
        return "OpenCL C, OpenCL C++, HCC, HIP, OpenMP, Assembler";
    case ADDRESS_SPACE:
        return "private, global, constant, local, generic, region";
    case ACCESS:
        return "read_only, write_only, read_write";
    default:
        return "by_value, global_buffer, dynamic_shared_pointer, sampler, image, pipe, queue, hidden_none, "
               "hidden_block_count_x, hidden_block_count_y, hidden_block_count_z, "
               "hidden_group_size_x, hidden_group_size_y, hidden_group_size_z, "
               "hidden_remainder_x, hidden_remainder_y, hidden_remainder_z, "
               "hidden_global_offset_x, hidden_global_offset_y, hidden_global_offset_z, "
               "hidden_grid_dims, hidden_printf_buffer, hidden_hostcall_buffer, hidden_heap_v1, hidden_default_queue, "
               "hidden_completion_action, hidden_multigrid_sync_arg, hidden_dynamic_lds_size, hidden_private_base, "
               "hidden_shared_base, hidden_queue_ptr";
    }
}

static void check_choice(const metadata_node *node, const rule *r, diag *d) {
    for (slice rest = slice_of(choices_of(r->shape)); rest.size;)
        if (slice_equal(slice_trim(slice_split(&rest, ',')), node->text))
            return;
    suggestion near = {.wanted = node->text};
    for (slice rest = slice_of(choices_of(r->shape)); rest.size;)
        suggest_offer(&near, slice_trim(slice_split(&rest, ',')));
    if (near.best.size)
        diag_error(d, node->where, "'%s' can't be '%.*s'%s", r->key, DIAG_ARG(node->text), suggest_text(&near, ""));
    else
        diag_error(d, node->where, "'%s' can't be '%.*s'; it is one of %s", r->key, DIAG_ARG(node->text),
                   choices_of(r->shape));
}

static bool has_rule(shape parent, slice key) {
    for (const rule *r = rules; r < rules + COUNT_OF(rules); r++)
        if (r->parent == parent && slice_equal(slice_of(r->key), key))
            return true;
    return false;
}

// A key that is missing may only be misspelt, and then that is the place to show.
static void report_missing(const metadata_node *node, const rule *r, diag *d) {
    suggestion near = {.wanted = slice_of(r->key)};
    vector_for_each (entry, &node->entries)
        if (entry->key->kind == METADATA_STRING && !has_rule(r->parent, entry->key->text))
            suggest_offer(&near, entry->key->text);
    static const char owners[][14] = {[ROOT] = "the metadata", [KERNEL] = "this kernel", [ARGUMENT] = "this argument"};
    const char *owner = owners[r->parent];
    vector_for_each (entry, &node->entries) {
        if (near.best.size && entry->key->text.data == near.best.data) {
            diag_error(d, entry->key->where, "%s needs the key '%s'; is '%.*s' a misspelling of it?", owner, r->key,
                       DIAG_ARG(near.best));
            return;
        }
    }
    diag_error(d, node->where, "%s needs the key '%s'", owner, r->key);
}

static void check_map(metadata_node *node, shape parent, diag *d);

static void check_value(metadata_node *node, const rule *r, diag *d) {
    const char *each = r->length == SINGLE ? "" : "each item of ";
    if (node->kind == METADATA_STRING && (r->shape == INTEGER || r->shape == BOOLEAN)) { // it was quoted
        slice where = node->where;
        *node = metadata_infer(node->text);
        node->where = where;
    }
    if (r->shape >= ROOT && node->kind == METADATA_MAP) {
        check_map(node, r->shape, d);
    } else if (r->shape >= ROOT) {
        diag_error(d, node->where, "%s'%s' must be 'key: value' pairs", each, r->key);
    } else if (r->shape == INTEGER) {
        if (node->kind != METADATA_UNSIGNED && node->kind != METADATA_NEGATIVE)
            diag_error(d, node->where, "%s'%s' must be an integer", each, r->key);
    } else if (r->shape == BOOLEAN) {
        if (node->kind != METADATA_BOOLEAN)
            diag_error(d, node->where, "'%s' must be true or false", r->key);
    } else if (node->kind > METADATA_STRING || !node->text.data) {
        diag_error(d, node->where, "%s'%s' must be a string", each, r->key);
    } else {
        node->kind = METADATA_STRING; // an argument called n is not a boolean
        if (r->shape != STRING)
            check_choice(node, r, d);
    }
}

static void check_list(metadata_node *node, const rule *r, diag *d) {
    if (node->kind != METADATA_ARRAY)
        diag_error(d, node->where, "'%s' must be a list", r->key);
    else if (r->length != ANY_LENGTH && node->items.count != r->length)
        diag_error(d, node->where, "'%s' must have %d items, not %u", r->key, r->length, node->items.count);
    else
        vector_for_each (item, &node->items)
            check_value(*item, r, d);
}

static void check_map(metadata_node *node, shape parent, diag *d) {
    for (const rule *r = rules; r < rules + COUNT_OF(rules); r++) {
        if (r->parent != parent)
            continue;
        metadata_node *value = metadata_get(node, r->key);
        if (value)
            (r->length == SINGLE ? check_value : check_list)(value, r, d);
        else if (r->is_required)
            report_missing(node, r, d);
    }
}

bool amdgpu_check_hsa_metadata(metadata_node *root, slice where, diag *d) {
    uint32_t errors = d->errors;
    if (root->kind == METADATA_MAP)
        check_map(root, ROOT, d);
    else
        diag_error(d, where, "the metadata needs the keys 'amdhsa.version' and 'amdhsa.kernels'");
    return d->errors == errors;
}
