// Values that take several registers, and the lanes of vectors.
//
// Such a value is split into parts: an aggregate into its members, an integer into words of 64 bits with the rest on
// top, and a vector into lanes or, where they fill 32 bits, into packed vectors. A part may be split in turn; one that
// is not is a leaf. Once it has been rewritten, a split value is IR_PARTS, IR_NUMBER or IR_UNDEFINED.
#ifndef SELECT_SPLIT_PARTS_H
#define SELECT_SPLIT_PARTS_H

#include "select/select.h"

enum { SELECT_WORD_BITS = 64 };

// Split values may be changed in place by their only user. Being a part counts as more uses than an instruction's one.
enum { SELECT_USES_OF_A_PART = 2 };

static inline bool select_is_split(const ir_type *type) {
    if (type->simple)
        return type->simple == IR_I128 || type->simple == IR_V2F32;
    return ir_type_has_elements(type) || type->bits > SELECT_WORD_BITS;
}

static inline uint32_t select_lanes_per_part(const ir_type *vector) {
    enum { PACKED_BITS = 32 };
    uint32_t bits = vector->element->bits, lanes = bits == 8 ? PACKED_BITS / 8 : PACKED_BITS / 16;
    bool packs = (bits == 8 || bits == 16) && vector->element->kind != IR_TYPE_POINTER;
    return packs && (vector->count & (lanes - 1)) == 0 ? lanes : 1;
}

uint32_t select_part_count(const ir_type *type);
const ir_type *select_part_type(ir_builder *b, const ir_type *type, uint32_t index);

// Its parts are for the caller to set.
ir_value *select_new_parts(ir_builder *b, const ir_type *type);

static inline ir_value *select_shared(ir_value *value) {
    if (value->op == IR_PARTS)
        value->uses += SELECT_USES_OF_A_PART;
    return value;
}

static inline void select_set_part(ir_value *parts, uint32_t index, ir_value *part) {
    parts->operands[index] = select_shared(part);
}

ir_value *select_part_of_leaf(ir_builder *b, const ir_value *whole, uint32_t index);

static inline ir_value *select_part(ir_builder *b, ir_value *whole, uint32_t index) {
    return whole->op == IR_PARTS ? whole->operands[index] : select_part_of_leaf(b, whole, index);
}

// For any vector, split or packed.
ir_value *select_lane(ir_builder *b, ir_value *vector, uint32_t index);
ir_value *select_from_lanes(ir_builder *b, const ir_type *type, ir_value *const *lanes);

// Does an operation on each lane of its vector operands.
ir_value *select_by_lanes(ir_builder *b, const ir_value *value);

// Appends a value's leaves; and makes a value of that type from the leaves that `next` gives, in order.
void select_add_leaves(ir_builder *b, ir_value *value, ir_values *leaves);
ir_value *select_from_leaves(ir_builder *b, const ir_type *type,
                             ir_value *(*next)(ir_builder *b, const ir_type *type, void *user), void *user);

// The same from the registers of a tuple, of which `*count` have been taken.
ir_value *select_from_tuple(ir_builder *b, const ir_type *type, ir_value *tuple, uint32_t *count);

// A PHI of any type, in the builder's block. Its operands are set one by one.
ir_value *select_new_phi(ir_builder *b, const ir_type *type, uint32_t count);
void select_set_incoming(ir_builder *b, ir_value *phi, uint32_t index, ir_value *value);

#endif
