// Evaluating constants. An address may have a number added and be cut short; any other arithmetic on it is an error.
#include "lower/data.h"

#include "support/number.h"

typedef struct evaluator {
    const lower_addresses *addresses;
    const ir_global *variable;
    arena *arena;
    lower_data data;
} evaluator;

static _Noreturn void fail(const evaluator *e, const ir_constant *c, const char *reason) {
    diag_fail(e->addresses->module->diag, (slice){c->where, 1}, "the initialiser of '@%.*s' %s",
              DIAG_ARG(e->variable->name), reason);
}

// Scalars

static unsigned width_of(const evaluator *e, const ir_constant *c) {
    if (c->type->kind == IR_TYPE_POINTER)
        return ir_pointer_bits(&e->addresses->module->ir->layout, c->type->address_space);
    if (c->type->bits == 0 || c->type->bits > 64)
        fail(e, c, "has an expression on an aggregate or on more than 64 bits, which is not supported");
    return c->type->bits;
}

static lower_scalar evaluate(const evaluator *e, const ir_constant *c, mc_variant variant);

static bool is_distance(const mc_expr *expr) {
    while (expr->kind == MC_EXPR_ADD)
        expr = expr->base;
    return expr->kind == MC_EXPR_BINARY;
}

// A distance between two addresses counts as an address that is like no other.
static mc_value value_of(const evaluator *e, lower_scalar scalar) {
    return is_distance(scalar.expr) ? (mc_value){.symbol = arena_new(e->arena, mc_symbol)} : mc_evaluate(scalar.expr);
}

static lower_scalar number(const evaluator *e, uint64_t value, unsigned bits) {
    return (lower_scalar){mc_constant(e->arena, (int64_t)number_low_bits(value, bits)), bits};
}

static int64_t evaluate_index(const evaluator *e, const ir_constant *c) {
    lower_scalar index = evaluate(e, c, MC_VARIANT_NONE);
    mc_value value = value_of(e, index);
    if (value.symbol)
        fail(e, c, "uses an address as an index, which no loader can compute");
    return number_sign_extend((uint64_t)value.addend, width_of(e, c));
}

static lower_scalar evaluate_element_pointer(const evaluator *e, const ir_constant *c, mc_variant variant) {
    const ir_type *type = c->indexed_type;
    if (!type->is_laid_out)
        fail(e, c, "indexes a type that has no size");
    uint64_t offset = c->operand_count > 1 ? (uint64_t)evaluate_index(e, &c->operands[1]) * type->size : 0;
    for (uint32_t i = 2; i < c->operand_count; i++) {
        uint64_t index = (uint64_t)evaluate_index(e, &c->operands[i]);
        if (!ir_type_has_elements(type) || (type->kind == IR_TYPE_STRUCT && index >= type->count))
            fail(e, &c->operands[i], "has an index for which its type has no element");
        offset += type->kind == IR_TYPE_STRUCT ? type->offsets[index] : index * type->element->size;
        type = ir_element_type(type, index);
    }
    lower_scalar base = evaluate(e, &c->operands[0], variant);
    return (lower_scalar){mc_add(e->arena, base.expr, number_sign_extend(offset, width_of(e, c))), base.bits};
}

static lower_scalar evaluate_arithmetic(const evaluator *e, const ir_constant *c, mc_variant variant) {
    lower_scalar left = evaluate(e, &c->operands[0], variant), right = evaluate(e, &c->operands[1], variant);
    mc_value a = value_of(e, left), b = value_of(e, right);
    uint64_t x = (uint64_t)a.addend, y = (uint64_t)b.addend;
    unsigned bits = width_of(e, c);
    if (c->kind == IR_CONSTANT_SUBTRACT && a.symbol == b.symbol)
        return number(e, x - y, bits);
    if (!a.symbol && !b.symbol)
        return number(e, c->kind == IR_CONSTANT_ADD ? x + y : c->kind == IR_CONSTANT_MULTIPLY ? x * y : x ^ y, bits);
    if (c->kind == IR_CONSTANT_ADD && !a.symbol)
        return (lower_scalar){mc_add(e->arena, right.expr, number_sign_extend(x, bits)), right.bits};
    if ((c->kind == IR_CONSTANT_ADD || c->kind == IR_CONSTANT_SUBTRACT) && !b.symbol)
        return (lower_scalar){
            mc_add(e->arena, left.expr, number_sign_extend(c->kind == IR_CONSTANT_ADD ? y : -y, bits)), left.bits};
    if (c->kind == IR_CONSTANT_SUBTRACT && a.symbol && e->addresses->null_in)
        return (lower_scalar){mc_binary(e->arena, MC_MINUS, left.expr, right.expr), bits};
    fail(e, c,
         c->kind == IR_CONSTANT_SUBTRACT ? "subtracts an address, and a loader can only add a number to one"
                                         : "does arithmetic on an address, and a loader can only add a number to one");
}

// Spaces with the same null and width share their addresses. Between others, only null has a counterpart.
static lower_scalar evaluate_object_cast(const evaluator *e, const ir_constant *c) {
    lower_scalar source = evaluate(e, &c->operands[0], MC_VARIANT_NONE);
    mc_value value = value_of(e, source);
    int64_t from = e->addresses->null_in(c->operands[0].type->address_space);
    int64_t to = e->addresses->null_in(c->type->address_space);
    unsigned bits = width_of(e, c);
    if (!value.symbol && number_sign_extend((uint64_t)value.addend, source.bits) == from)
        return number(e, (uint64_t)to, bits);
    if (from != to || bits != source.bits)
        fail(e, c, "casts an address to a space where it is not known until the code runs");
    return source;
}

static lower_scalar evaluate_cast(const evaluator *e, const ir_constant *c, mc_variant variant) {
    if (c->kind == IR_CONSTANT_ADDRESS_SPACE_CAST) {
        if (e->addresses->null_in)
            return evaluate_object_cast(e, c);
        if (c->type->address_space != 0)
            fail(e, c, "casts an address out of the generic space, which no loader can do");
        variant = MC_VARIANT_GENERIC;
    }
    lower_scalar source = evaluate(e, &c->operands[0], variant);
    mc_value value = value_of(e, source);
    unsigned bits = width_of(e, c);
    if (!value.symbol && bits != source.bits)
        return number(e, number_low_bits((uint64_t)value.addend, source.bits), bits);
    return (lower_scalar){source.expr, c->kind == IR_CONSTANT_CAST ? MIN(source.bits, bits) : bits};
}

static lower_scalar evaluate(const evaluator *e, const ir_constant *c, mc_variant variant) {
    unsigned bits = width_of(e, c);
    uint64_t address;
    switch (c->kind) {
    case IR_CONSTANT_ZERO:
    case IR_CONSTANT_UNDEFINED:
        return number(e, 0, bits);
    case IR_CONSTANT_NUMBER:
        return number(e, c->word, bits);
    case IR_CONSTANT_GLOBAL: // a function has one address in all spaces
        if (e->addresses->null_in && ir_has_fixed_address(c->global, &address))
            return number(e, address, bits);
        if (!e->addresses->null_in && c->global->address_space == 0) // it lives in another space all the same
            variant = MC_VARIANT_GENERIC;
        variant = c->global->kind == IR_GLOBAL_VARIABLE ? variant : MC_VARIANT_NONE;
        return (lower_scalar){mc_reference(e->arena, &e->addresses->symbols[c->global->index], variant), bits};
    case IR_CONSTANT_ELEMENT_POINTER:
        return evaluate_element_pointer(e, c, variant);
    case IR_CONSTANT_ADDRESS_SPACE_CAST:
    case IR_CONSTANT_CAST:
        return evaluate_cast(e, c, variant);
    case IR_CONSTANT_ADD:
    case IR_CONSTANT_SUBTRACT:
    case IR_CONSTANT_MULTIPLY:
    case IR_CONSTANT_XOR:
        return evaluate_arithmetic(e, c, variant);
    default:
        fail(e, c, "has a kind of constant that no loader can compute");
    }
}

lower_scalar lower_initial_value(const lower_addresses *addresses, const ir_global *variable, arena *a) {
    return evaluate(&(evaluator){.addresses = addresses, .variable = variable, .arena = a}, variable->initialiser,
                    MC_VARIANT_NONE);
}

// Bytes. Places are counted in bits, since the elements of a vector are packed.

static void put_byte(evaluator *e, const ir_constant *c, uint64_t offset, uint8_t byte) {
    if (!byte)
        return;
    if (offset >= LOWER_LARGEST_INITIALISER)
        fail(e, c, "would take more than 1 GiB to spell out");
    if (offset >= e->data.bytes.count) {
        vector_reserve(e->arena, &e->data.bytes, offset + 1);
        memset(e->data.bytes.items + e->data.bytes.count, 0, offset + 1 - e->data.bytes.count);
        e->data.bytes.count = (uint32_t)offset + 1;
    }
    e->data.bytes.items[offset] |= byte;
}

static void put_number(evaluator *e, const ir_constant *c, uint64_t place, const uint64_t *words, unsigned bits) {
    for (unsigned i = 0; i < (bits + 7) / 8; i++) {
        unsigned shifted = (unsigned)(words[i / 8] >> i % 8 * 8 & 0xFF) << place % 8;
        put_byte(e, c, place / 8 + i, (uint8_t)shifted);
        put_byte(e, c, place / 8 + i + 1, (uint8_t)(shifted >> 8));
    }
}

// llc leaves every expression of pointer type to the loader, even one that is only a number, and so do we.
static void put_expression(evaluator *e, const ir_constant *c, uint64_t place) {
    lower_scalar scalar = evaluate(e, c, MC_VARIANT_NONE);
    mc_value value = value_of(e, scalar);
    if (!value.symbol && c->type->kind != IR_TYPE_POINTER) {
        put_number(e, c, place, &(uint64_t){number_low_bits((uint64_t)value.addend, scalar.bits)}, scalar.bits);
        return;
    }
    if (place % 8 || scalar.bits % 8)
        fail(e, c, "puts an address in part of a byte, which no loader can do");
    vector_push(e->arena, &e->data.fixups, (lower_fixup){place / 8, scalar.bits / 8, scalar.expr});
}

// `type` is laid out, which the constant's own equal type need not be.
static void put(evaluator *e, const ir_constant *c, const ir_type *type, uint64_t place) {
    switch (c->kind) {
    case IR_CONSTANT_ZERO:
    case IR_CONSTANT_UNDEFINED:
        break;
    case IR_CONSTANT_NUMBER:
        put_number(e, c, place, ir_constant_words(c), type->bits);
        break;
    case IR_CONSTANT_BYTES:
        for (uint64_t i = 0; i < type->count; i++)
            put_byte(e, c, place / 8 + i, c->bytes[i]);
        break;
    case IR_CONSTANT_SPLAT:
        if (type->store_size > LOWER_LARGEST_SPLAT)
            fail(e, c, "has a splat of more than 1 MiB");
        for (uint64_t i = 0; i < type->count; i++)
            put(e, c->operands, type->element, place + i * type->element->bits);
        break;
    case IR_CONSTANT_AGGREGATE:
        for (uint32_t i = 0; i < c->operand_count; i++) {
            const ir_type *element = ir_element_type(type, i);
            uint64_t stride = type->kind == IR_TYPE_VECTOR ? element->bits : element->size * 8;
            put(e, &c->operands[i], element,
                place + (type->kind == IR_TYPE_STRUCT ? type->offsets[i] * 8 : i * stride));
        }
        break;
    default:
        put_expression(e, c, place);
    }
}

lower_data lower_initial_data(const lower_addresses *addresses, const ir_global *variable, arena *a) {
    evaluator e = {.addresses = addresses, .variable = variable, .arena = a};
    put(&e, variable->initialiser, variable->type, 0);
    if (e.data.fixups.count && variable->type->store_size > LOWER_LARGEST_INITIALISER)
        fail(&e, variable->initialiser, "would take more than 1 GiB to spell out");
    return e.data;
}
