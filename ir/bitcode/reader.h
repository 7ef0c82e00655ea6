// What the parts of the bitcode reader share. Types, values and metadata are numbered in the order of their records. A
// function's own values and metadata go on from the module's numbers.
#ifndef IR_BITCODE_READER_H
#define IR_BITCODE_READER_H

#include "ir/bitcode/bitcode.h"
#include "ir/bitcode/stream.h"

enum {
    BC_INFO_BLOCK = 0,
    BC_MODULE_BLOCK = 8,
    BC_ATTRIBUTE_LIST_BLOCK = 9,
    BC_ATTRIBUTE_GROUP_BLOCK = 10,
    BC_CONSTANT_BLOCK = 11,
    BC_FUNCTION_BLOCK = 12,
    BC_SYMBOL_TABLE_BLOCK = 14,
    BC_METADATA_BLOCK = 15,
    BC_ATTACHMENT_BLOCK = 16,
    BC_TYPE_BLOCK = 17,
    BC_STRING_TABLE_BLOCK = 23,
    BC_SCOPE_BLOCK = 26,
};

// A value has just one of the first three.
typedef struct bc_value {
    ir_constant *constant;
    ir_value *value;
    const ir_call *assembly;
    uint32_t height, weight; // of a constant: its nesting, and its size as a tree; 0 until its operands are in place
    bool has_effects;        // of assembly
} bc_value;

typedef VECTOR(bc_value) bc_values;
typedef VECTOR(ir_node_operand) bc_metadata;

// The attributes of a function, its result or one parameter.
typedef struct bc_group {
    uint32_t place; // 0 for the result, 1 + a parameter's index, or BC_OF_FUNCTION
    ir_parameter parameter;
    bool is_by_value; // with or without its type
    ir_attributes function;
} bc_group;

#define BC_OF_FUNCTION UINT32_MAX

typedef struct bc_attribute_list {
    VECTOR(const bc_group *) groups; // but for the function's
    const ir_attributes *function;
} bc_attribute_list;

typedef struct bc_module {
    slice bytes;
    bc_block_info info;
    VECTOR(ir_type *) types;
    ir_type *pointer; // into the generic space
    VECTOR(bc_attribute_list) attribute_lists;
    VECTOR(slice) scopes;
    bc_values values;
    bc_metadata metadata;
} bc_module;

typedef struct bc_reader {
    bc_stream stream;
    ir_module *module; // must stay as it is while a function is read
    bc_module *tables; // likewise
    bool is_in_function;
    uint32_t first_value, first_metadata; // the numbers of the first in these two
    bc_values values;
    bc_metadata metadata;
    id_table groups;
} bc_reader;

static inline ir_type *bc_type(const bc_reader *r, uint64_t number) {
    if (number >= r->tables->types.count)
        bc_fail(&r->stream, "a type is not defined");
    return r->tables->types.items[number];
}

// NULL if it has no record yet.
static inline bc_value *bc_find_value(const bc_reader *r, uint64_t number) {
    if (number < r->first_value)
        return &r->tables->values.items[number];
    return number - r->first_value < r->values.count ? &r->values.items[number - r->first_value] : NULL;
}

// A record has 0 for none, or 1 + the exponent.
static inline uint32_t bc_alignment(const bc_reader *r, uint64_t field) {
    if (field > 32)
        bc_fail(&r->stream, "an alignment is too large");
    return field ? (uint32_t)1 << (field - 1) : 0;
}

// Each of these reads a block whose kind the stream has just given.
void bc_read_types(bc_reader *r);            // types.c
void bc_read_attribute_groups(bc_reader *r); // attributes.c
void bc_read_attribute_lists(bc_reader *r);
void bc_read_constants(bc_reader *r); // constants.c
void bc_read_metadata(bc_reader *r);  // metadata.c

// A record has 0 for none, or 1 + the number.
const bc_attribute_list *bc_attributes(const bc_reader *r, uint64_t field);

// `parameter` has its type, as the function's type gives it.
void bc_apply_group(const bc_reader *r, const bc_group *group, ir_parameter *parameter);

const ir_constant *bc_constant(const bc_reader *r, uint64_t number);

// The operation for the fields of a binary operator, a cast or a comparison.
ir_op bc_binary_op(const bc_reader *r, uint64_t field, const ir_type *type);
ir_op bc_cast_op(const bc_reader *r, uint64_t field);
ir_op bc_comparison_op(const bc_reader *r, uint64_t field);

// A record has 0 for none, or 1 + the number. What isn't there is empty.
ir_node_operand bc_metadata_at(const bc_reader *r, uint64_t field);

#endif
