// Reading and writing operands, special registers included.
#include "machine.h"

enum {
    TID,
    NTID,
    CTAID,
    NCTAID,
    LANEID,
    WARPID,
    LANEMASK_EQ,
    LANEMASK_LT,
    LANEMASK_LE,
    LANEMASK_GT,
    LANEMASK_GE,
    DYNAMIC_SMEM_SIZE,
    SPECIAL_COUNT,
    AXES = 3
};
static const char *const special_names[] = {"%tid",         "%ntid",        "%ctaid",       "%nctaid",
                                            "%laneid",      "%warpid",      "%lanemask_eq", "%lanemask_lt",
                                            "%lanemask_le", "%lanemask_gt", "%lanemask_ge", "%dynamic_smem_size"};

int special_named(const char *name, const char *component) {
    int axis = *component ? component[1] - 'x' : 0;
    for (int n = 0; n < SPECIAL_COUNT; n++)
        if (!strcmp(name, special_names[n]) && (n <= NCTAID) == (*component != 0) && axis >= 0)
            return n * AXES + axis;
    return -1;
}

static unsigned along(Extent extent, int axis) {
    return axis == 0 ? extent.x : axis == 1 ? extent.y : extent.z;
}

static uint32_t special_value(const Thread *t, int slot) {
    const Launch *launch = t->block->launch;
    Extent size = launch->block;
    uint32_t lane_bit = 1u << t->index % WARP_SIZE;
    switch (slot / AXES) {
    case TID:
        return along((Extent){t->index % size.x, t->index / size.x % size.y, t->index / size.x / size.y}, slot % AXES);
    case NTID:
        return along(size, slot % AXES);
    case CTAID:
        return along(t->block->id, slot % AXES);
    case NCTAID:
        return along(launch->grid, slot % AXES);
    case LANEID:
        return t->index % WARP_SIZE;
    case WARPID:
        return t->index / WARP_SIZE;
    case LANEMASK_EQ:
        return lane_bit;
    case LANEMASK_LT:
        return lane_bit - 1;
    case LANEMASK_LE:
        return 2 * lane_bit - 1;
    case LANEMASK_GT:
        return ~(2 * lane_bit - 1);
    case LANEMASK_GE:
        return ~(lane_bit - 1);
    default:
        return launch->dynamic_shared;
    }
}

i128 extend(u128 bits, Type type) {
    int unused = 128 - width_of(type);
    return type.kind == SIGNED ? (i128)(bits << unused) >> unused : (i128)(bits << unused >> unused);
}

// A float constant takes the precision of the instruction that uses it, and any non-zero predicate is true.
u128 constant_bits(const Operand *operand, Type type) {
    if (operand->kind == INTEGER)
        return type.kind == PREDICATE ? operand->value != 0 : (u128)(i128)operand->value;
    Type written = {FLOAT, operand->kind == FLOAT32 ? 32 : 64, 1};
    if (!is_float(type) || type.bits == written.bits)
        return (u64)operand->value;
    return float_bits(type, float_value(written, operand->value), NEAREST);
}

// Within the symbol's own state space. There is no thread while initialisers are read.
u64 address_of(const Thread *t, const Symbol *symbol) {
    if (symbol->kind == FUNCTION)
        return symbol->function->address;
    if (t && symbol->space == SHARED && !symbol->size)
        return origin_of(SHARED) + t->block->dynamic_offset;
    return origin_of(symbol->space) + symbol->offset + (t && symbol->in_frame ? t->frame->base : 0);
}

u128 get_bits(const Thread *t, const Operand *operand) {
    switch (operand->kind) {
    case REGISTER:
        return ((t->frame->registers[operand->slot] + operand->value) ^ operand->negated) & low_bits(operand->bits);
    case INTEGER:
    case FLOAT32:
    case FLOAT64:
        return operand->negated ? !operand->value : operand->value;
    case SYMBOL:
        return address_of(t, operand->symbol) + operand->value;
    case SPECIAL:
        return special_value(t, operand->slot);
    default:
        fault(t, "the executor does not know this form of the instruction");
    }
}

i128 get(const Thread *t, const Operand *operand, Type type) {
    bool is_constant = operand->kind >= INTEGER && operand->kind <= FLOAT64 && !operand->negated;
    return extend(is_constant ? constant_bits(operand, type) : get_bits(t, operand), type);
}

void put(Thread *t, const Operand *operand, u128 bits) {
    if (operand->kind == REGISTER)
        t->frame->registers[operand->slot] = bits;
    else if (operand->kind != SINK)
        fault(t, "the executor does not know this form of the instruction");
}
