// The table of types. Only a pointer may refer to a later one, so no other type can contain itself.
#include "ir/bitcode/reader.h"

enum {
    COUNT = 1,
    VOID = 2,
    FLOAT = 3,
    DOUBLE = 4,
    INTEGER = 7,
    TYPED_POINTER = 8,
    HALF = 10,
    ARRAY = 11,
    VECTOR_TYPE = 12,
    X86_FP80 = 13,
    FP128 = 14,
    PPC_FP128 = 15,
    METADATA = 16,
    STRUCT = 18,
    NAME = 19,
    NAMED_STRUCT = 20,
    FUNCTION = 21,
    BFLOAT = 23,
    POINTER = 25,
    BYTE = 27,
};

enum { LARGEST_ADDRESS_SPACE = (1 << 24) - 1 };

static ir_type floating(ieee_format format) {
    return (ir_type){.kind = IR_TYPE_FLOAT, .bits = ieee_width(format), .format = format};
}

static uint32_t take_up_to(bc_stream *s, uint32_t least, uint32_t most) {
    uint64_t number = bc_take(s);
    if (number < least || number > most)
        bc_fail(s, "a type's width, length or address space is out of range");
    return (uint32_t)number;
}

static ir_type with_members(bc_reader *r, ir_type type) {
    type.count = bc_fields_left(&r->stream);
    type.members = arena_array(r->stream.arena, ir_type *, type.count);
    for (uint64_t i = 0; i < type.count; i++)
        type.members[i] = bc_type(r, bc_take(&r->stream));
    return type;
}

static ir_type read_type(bc_reader *r) {
    bc_stream *s = &r->stream;
    ir_type type = {.kind = IR_TYPE_UNSIZED};
    switch (s->code) {
    case VOID:
        return *ir_void;
    case HALF:
    case BFLOAT:
        return floating(s->code == HALF ? IEEE_HALF : IEEE_BFLOAT);
    case FLOAT:
    case DOUBLE:
        return floating(s->code == FLOAT ? IEEE_SINGLE : IEEE_DOUBLE);
    case X86_FP80:
    case FP128:
    case PPC_FP128:
        return (ir_type){.kind = IR_TYPE_WIDE_FLOAT, .bits = s->code == X86_FP80 ? 80 : 128};
    case INTEGER:
    case BYTE:
        return (ir_type){.kind = IR_TYPE_INTEGER, .bits = take_up_to(s, 1, IR_WIDEST_INTEGER)};
    case TYPED_POINTER:
        bc_take(s);
        return (ir_type){.kind = IR_TYPE_POINTER, .address_space = take_up_to(s, 0, LARGEST_ADDRESS_SPACE)};
    case POINTER:
        return (ir_type){.kind = IR_TYPE_POINTER, .address_space = take_up_to(s, 0, LARGEST_ADDRESS_SPACE)};
    case ARRAY:
        return (ir_type){.kind = IR_TYPE_ARRAY, .count = bc_field(s, 0), .element = bc_type(r, bc_field(s, 1))};
    case VECTOR_TYPE:
        type = (ir_type){
            .kind = IR_TYPE_VECTOR, .count = take_up_to(s, 1, UINT32_MAX), .element = bc_type(r, bc_field(s, 1))};
        if (bc_field(s, 2) || (!type.element->bits && type.element->kind != IR_TYPE_POINTER))
            bc_fail(s, "a vector is scalable, or holds neither numbers nor pointers");
        return type;
    case STRUCT:
    case NAMED_STRUCT:
        return with_members(r, (ir_type){.kind = IR_TYPE_STRUCT,
                                         .is_packed = bc_take(s),
                                         .name = s->code == STRUCT ? SLICE("") : SLICE("%struct")});
    case FUNCTION:
        type.is_function = true;
        type.is_variadic = bc_take(s);
        type.element = bc_type(r, bc_take(s));
        return with_members(r, type);
    default:
        type.name = s->code == METADATA ? SLICE("metadata") : SLICE("opaque");
        return type;
    }
}

typedef struct pointee {
    ir_type *pointer;
    uint64_t number;
} pointee;

void bc_read_types(bc_reader *r) {
    bc_stream *s = &r->stream;
    VECTOR(pointee) pointees = {0};
    for (bc_block block = bc_enter(s, BC_TYPE_BLOCK); bc_next_record(s, &block);) {
        if (s->code == COUNT || s->code == NAME)
            continue;
        ir_type *type = arena_alloc(s->arena, sizeof *type);
        *type = read_type(r);
        if (s->code == TYPED_POINTER)
            vector_push(s->arena, &pointees, (pointee){type, bc_field(s, 0)});
        vector_push(s->arena, &r->tables->types, type);
        vector_push(s->arena, &r->module->shared_types, type);
    }
    vector_for_each (each, &pointees)
        each->pointer->element = bc_type(r, each->number);
}
