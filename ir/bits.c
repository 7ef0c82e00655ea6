// Moving bits between values of different shapes, in registers and through memory.
#include "ir/bits.h"

ir_value *ir_as_integer(ir_builder *b, ir_value *value) {
    if (value->type->kind == IR_TYPE_INTEGER)
        return value;
    const ir_type *integer = ir_integer_type(b, (uint32_t)ir_total_bits(value->type));
    return ir_cast(b, value->type->kind == IR_TYPE_POINTER ? IR_PTRTOINT : IR_BITCAST, value, integer);
}

ir_value *ir_reinterpret(ir_builder *b, ir_value *value, const ir_type *type) {
    if (ir_types_equal(value->type, type))
        return value;
    if (value->op == IR_UNDEFINED)
        return ir_undefined(b->function, type);
    return ir_cast(b, type->kind == IR_TYPE_POINTER ? IR_INTTOPTR : IR_BITCAST, ir_as_integer(b, value), type);
}

ir_value *ir_gather(ir_builder *b, ir_value *const *pieces, uint64_t first_bit, const ir_type *type) {
    uint64_t width = ir_total_bits(type);
    if (!first_bit && ir_total_bits(pieces[0]->type) == width)
        return ir_reinterpret(b, pieces[0], type);
    const ir_type *integer = ir_integer_type(b, (uint32_t)width);
    ir_value *result = NULL;
    for (uint64_t done = 0; done < width; pieces++, first_bit = 0) {
        if ((*pieces)->op != IR_UNDEFINED) {
            ir_value *bits =
                ir_resize(b, ir_with_number(b, IR_LSHR, ir_as_integer(b, *pieces), first_bit), integer, false);
            bits = ir_with_number(b, IR_SHL, bits, done);
            result = result ? ir_binary(b, IR_OR, result, bits) : bits;
        }
        done += ir_total_bits((*pieces)->type) - first_bit;
    }
    return result ? ir_reinterpret(b, result, type) : ir_undefined(b->function, type);
}

// Copies

static ir_value *address_at(ir_builder *b, ir_value *pointer, ir_value *offset) {
    return ir_binary(b, IR_PTRADD, pointer, ir_resize(b, offset, ir_integer_type(b, pointer->type->bits), false));
}

ir_value *ir_read_for_copy(ir_builder *b, const ir_value *copy, ir_value *offset, uint32_t alignment,
                           const ir_type *type) {
    if (copy->op == IR_MEMSET) {
        ir_value *byte = ir_resize(b, copy->operands[1], ir_integer_type(b, (uint32_t)ir_total_bits(type)), false);
        return ir_reinterpret(b, ir_with_number(b, IR_MUL, byte, UINT64_MAX / UINT8_MAX), type);
    }
    ir_value *load = ir_draft(b, IR_LOAD, type, IR_VALUES(address_at(b, copy->operands[1], offset)));
    load->flags = copy->flags & IR_VOLATILE;
    load->access.alignment = alignment;
    return ir_emit(b, load);
}

void ir_write_for_copy(ir_builder *b, const ir_value *copy, ir_value *offset, uint32_t alignment, ir_value *value) {
    ir_value *store = ir_draft(b, IR_STORE, ir_void, IR_VALUES(value, address_at(b, copy->operands[0], offset)));
    store->flags = copy->flags & IR_VOLATILE;
    store->access.alignment = alignment;
    ir_emit(b, store);
}

// The scalar of 2 to 8 bytes that starts at that offset of the type, or of an array of them; or NULL.
static const ir_type *scalar_at(const ir_type *type, uint64_t offset) {
    while (type && type->size && ir_type_has_elements(type)) {
        offset %= type->size;
        uint64_t low = 0;
        for (uint64_t high = type->kind == IR_TYPE_STRUCT ? type->count : 0; low + 1 < high;)
            *(type->offsets[(low + high) / 2] <= offset ? &low : &high) = (low + high) / 2;
        offset -= type->kind == IR_TYPE_STRUCT ? type->offsets[low] : 0;
        if (type->kind == IR_TYPE_STRUCT && offset >= type->members[low]->size)
            return NULL;
        type = ir_element_type(type, low);
    }
    return type && type->simple > IR_I8 && type->simple != IR_I128 && type->size && offset % type->size == 0 ? type
                                                                                                             : NULL;
}

static const ir_type *piece_at(ir_builder *b, const ir_type *shape, uint64_t offset, uint64_t room,
                               uint32_t alignment) {
    const ir_type *scalar = scalar_at(shape, offset);
    if (scalar && scalar->size <= room)
        return scalar;
    uint32_t size = 1;
    while (2 * size <= MIN(room, MIN(alignment, sizeof(uint64_t))) && !scalar_at(shape, offset + size))
        size *= 2;
    return ir_integer_type(b, 8 * size);
}

void ir_unroll_copy(ir_builder *b, const ir_value *copy, const ir_type *shape, uint64_t start) {
    VECTOR(ir_value *) pieces = {0};
    uint32_t alignment = copy->access.alignment;
    for (uint64_t offset = 0, size = copy->operands[2]->bits; offset < size;
         offset += vector_last(&pieces)->type->size) {
        uint32_t own = ir_alignment_at(alignment, offset);
        ir_value *piece = ir_read_for_copy(b, copy, ir_number(b->function, ir_i64, offset), own,
                                           piece_at(b, shape, start + offset, size - offset, own));
        vector_push(b->function->arena, &pieces, piece);
    }
    uint64_t offset = 0;
    vector_for_each (piece, &pieces) {
        ir_write_for_copy(b, copy, ir_number(b->function, ir_i64, offset), ir_alignment_at(alignment, offset), *piece);
        offset += (*piece)->type->size;
    }
}
