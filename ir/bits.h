// Seeing values as runs of bits, the lowest first, as memory has them.
#ifndef IR_BITS_H
#define IR_BITS_H

#include "ir/build.h"
#include "support/number.h"

// The same bits in another type that is as wide: a scalar, or a vector of numbers.
ir_value *ir_reinterpret(ir_builder *b, ir_value *value, const ir_type *type);
ir_value *ir_as_integer(ir_builder *b, ir_value *value);

// Reads a value of that type from `pieces`, which lie side by side and cover it, starting at a bit of the first.
ir_value *ir_gather(ir_builder *b, ir_value *const *pieces, uint64_t first_bit, const ir_type *type);

// A pointer as a base and a constant number of bytes after that.
static inline ir_value *ir_split_offset(ir_value *pointer, int64_t *offset) {
    bool has_offset = pointer->op == IR_PTRADD && pointer->operands[1]->op == IR_NUMBER;
    *offset = has_offset ? number_sign_extend(pointer->operands[1]->bits, pointer->operands[1]->type->bits) : 0;
    return has_offset ? pointer->operands[0] : pointer;
}

// What holds for an address that many bytes after one with that alignment.
static inline uint32_t ir_alignment_at(uint32_t alignment, uint64_t offset) {
    return offset % alignment ? (uint32_t)(offset & -offset) : alignment;
}

static inline ir_value **ir_pointer_of(ir_value *access) {
    return &access->operands[access->op == IR_STORE];
}

// Whether a load or a store may be split, joined, moved among its like, or dropped.
static inline bool ir_is_plain_access(const ir_value *value) {
    return !(value->flags & IR_VOLATILE) && value->access.ordering == IR_NOT_ATOMIC;
}

// Does the part of a memcpy, a memmove or a memset that starts at `offset`, as one load and one store of that type.
// The two are apart, since all of a memmove's loads must come first.
ir_value *ir_read_for_copy(ir_builder *b, const ir_value *copy, ir_value *offset, uint32_t alignment,
                           const ir_type *type);
void ir_write_for_copy(ir_builder *b, const ir_value *copy, ir_value *offset, uint32_t alignment, ir_value *value);

// Does all of one whose size is a constant, in pieces that follow the scalars of `shape` from `start` on. What that
// leaves open, or all if it is NULL, goes in the widest integers that the alignment allows.
void ir_unroll_copy(ir_builder *b, const ir_value *copy, const ir_type *shape, uint64_t start);

#endif
