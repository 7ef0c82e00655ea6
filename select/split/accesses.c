// Loads and stores of any type, as those of one register and 1, 2, 4 or 8 bytes. improve/join.c may put them together
// again.
#include "select/split/split.h"

static const ir_type *accessed_type(const ir_value *access) {
    return (access->op == IR_STORE ? access->operands[0] : access)->type;
}

// Like `access`, at an offset from it. `stored` is NULL for a load.
static ir_value *access_at(ir_builder *b, ir_value *access, uint64_t offset, const ir_type *type, ir_value *stored) {
    ir_value *pointer = ir_offset_pointer(b, *ir_pointer_of(access), (int64_t)offset);
    ir_value *draft = stored ? ir_redraft(b, access, ir_void, IR_VALUES(stored, pointer))
                             : ir_redraft(b, access, type, IR_VALUES(pointer));
    draft->access.alignment = ir_alignment_at(access->access.alignment, offset);
    return ir_emit(b, draft);
}

static ir_value *as_integer(ir_builder *b, ir_value *access, uint32_t bits) {
    const ir_type *type = accessed_type(access), *integer = ir_integer_type(b, bits);
    if (access->op == IR_STORE)
        return access_at(b, access, 0, integer, ir_resize(b, ir_as_integer(b, access->operands[0]), integer, false));
    ir_value *loaded = access_at(b, access, 0, integer, NULL);
    return ir_reinterpret(b, ir_resize(b, loaded, ir_integer_type(b, (uint32_t)ir_total_bits(type)), false), type);
}

ir_value *select_cut_access(ir_builder *b, ir_value *access, uint32_t widest) {
    const ir_type *type = accessed_type(access);
    if (access->access.ordering != IR_NOT_ATOMIC)
        select_fail(b, "an atomic access has 1, 2, 4, 8 or 16 bytes, and is aligned to that size");
    ir_value *pieces[sizeof(uint64_t)];
    for (uint32_t offset = 0, count = 0, size = widest; offset < type->store_size; offset += size) {
        while (offset + size > type->store_size)
            size /= 2;
        const ir_type *piece = ir_integer_type(b, 8 * size);
        ir_value *stored = access->op == IR_STORE ? ir_gather(b, access->operands, 8 * (uint64_t)offset, piece) : NULL;
        pieces[count++] = access_at(b, access, offset, piece, stored);
    }
    return access->op == IR_STORE ? access : ir_gather(b, pieces, 0, type);
}

static uint64_t offset_of_part(const ir_type *type, uint32_t index) {
    if (type->kind == IR_TYPE_VECTOR)
        return (uint64_t)index * select_lanes_per_part(type) * type->element->bits / 8;
    return type->kind == IR_TYPE_STRUCT
               ? type->offsets[index]
               : index * (type->kind == IR_TYPE_ARRAY ? type->element->size : sizeof(uint64_t));
}

static ir_value *by_parts(ir_builder *b, ir_value *access) {
    const ir_type *type = accessed_type(access);
    ir_value *result = select_new_parts(b, type);
    for (uint32_t i = 0; i < result->operand_count; i++) {
        ir_value *stored = access->op == IR_STORE ? select_part(b, access->operands[0], i) : NULL;
        select_set_part(result, i, access_at(b, access, offset_of_part(type, i), select_part_type(b, type, i), stored));
    }
    return result;
}

ir_value *select_split_access(ir_builder *b, ir_value *access) {
    const ir_type *type = accessed_type(access);
    uint32_t bits = 8 * (uint32_t)type->store_size;
    if (!select_is_split(type)) {
        if (bits != ir_total_bits(type))
            return as_integer(b, access, bits);
        return number_is_power_of_two(bits) ? NULL : select_cut_access(b, access, sizeof(uint32_t));
    }
    bool is_atomic = access->access.ordering != IR_NOT_ATOMIC;
    if (is_atomic && type->kind == IR_TYPE_INTEGER)
        return select_split_atomic(b, access);
    if (is_atomic || (type->kind == IR_TYPE_VECTOR && type->element->bits % 8))
        return as_integer(b, access, bits);
    return by_parts(b, access);
}
