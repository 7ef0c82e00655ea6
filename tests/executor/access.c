// Loads, stores, atomics and the stack. Every access must be aligned, and inside one object of its state space.
#include "machine.h"
#include <inttypes.h>

typedef struct {
    uint8_t *bytes, *rights;
    Space space;
} Place;

static const char *const space_names[] = {"generic", "shared", "local", "const", "param", "global"};

static const Arena *arena_of(const Thread *t, Space space) {
    return space == SHARED      ? &t->block->shared
           : space == LOCAL     ? &t->stack
           : space == PARAMETER ? &t->block->launch->kernel->kernel_parameters
                                : &module_memory[space];
}

static Place locate(Thread *t, const Instruction *in, const Operand *operand, size_t size, int rights) {
    const u64 given = get_bits(t, operand);
    u64 address = given;
    Space space = in->space;
    if (space == GENERIC && operand->kind == SYMBOL) {
        space = operand->symbol->space;
    } else if (space == GENERIC) {
        space = space_holding(address);
        address -= window_of(space);
    } else if (space == PARAMETER && address < origin_of(PARAMETER)) {
        space = LOCAL;
        rights |= IS_PARAMETER;
    }
    const Arena *arena = arena_of(t, space);
    u64 offset = address - origin_of(space);
    bool inside = offset < arena->size && offset + size <= arena->size &&
                  (arena->rights[offset] & arena->rights[offset + size - 1] & rights) == rights;
    if (!inside || address % size)
        fault(t, "%s %s of %zu bytes at the %s address 0x%" PRIx64, inside ? "misaligned" : "out-of-bounds",
              rights & WRITABLE ? "write" : "read", size, space_names[in->space], given);
    if (rights & WRITABLE)
        for (size_t n = 0; n < size; n++)
            arena->rights[offset + n] |= WRITTEN;
    return (Place){arena->bytes + offset, arena->rights + offset, space};
}

static int element_count(const Operand *operand) {
    return operand->kind == LIST ? operand->count : 1;
}
static const Operand *element(const Operand *operand, int n) {
    return operand->kind == LIST ? &operand->items[n] : operand;
}

static i128 value_at(const uint8_t *bytes, Type type) {
    u128 value = 0;
    memcpy(&value, bytes, width_of(type) / 8);
    return extend(value, type);
}

static void load(Thread *t, const Instruction *in) {
    size_t size = width_of(in->type) / 8, count = element_count(&in->operands[0]);
    Place place = locate(t, in, &in->operands[1], size * count, READABLE);
    if (HAS(in, nc) && *place.rights & WRITTEN)
        fault(t, "a non-coherent load of memory that this launch wrote");
    for (size_t n = 0; n < count; n++)
        put(t, element(&in->operands[0], n), value_at(place.bytes + n * size, in->type));
}

static void store(Thread *t, const Instruction *in) {
    size_t size = width_of(in->type) / 8, count = element_count(&in->operands[1]);
    Place place = locate(t, in, &in->operands[0], size * count, WRITABLE);
    for (size_t n = 0; n < count; n++) {
        u128 value = get(t, element(&in->operands[1], n), in->type);
        memcpy(place.bytes + n * size, &value, size);
    }
}

static real sum(real a, real b, real c) {
    return (void)c, a + b;
}

// On global memory, atom.add.f32 flushes subnormals.
static u128 float_sum(Type type, Space space, u128 a, u128 b) {
    bool flushes = type.bits == 32 && space == GLOBAL;
    u128 result = 0;
    for (int shift = 0; shift < width_of(type); shift += type.bits) {
        u64 x = a >> shift & low_bits(type.bits), y = b >> shift & low_bits(type.bits);
        if (flushes)
            x = flushed(type, x), y = flushed(type, y);
        u64 bits = float_bits(type, round_to_odd(sum, float_value(type, x), float_value(type, y), 0, NEAREST), NEAREST);
        result |= (u128)(flushes ? flushed(type, bits) : bits) << shift;
    }
    return result;
}

static u128 updated(Thread *t, const Instruction *in, Space space, i128 old, int operand) {
    i128 b = SOURCE(operand);
    if (is_float(in->type) && !HAS(in, add))
        fault(t, "the executor does not know this form of the instruction");
    if (is_float(in->type))
        return float_sum(in->type, space, old, b);
    if (HAS(in, cas))
        return old == b ? SOURCE(operand + 1) : old;
    if (HAS(in, inc))
        return old >= b ? 0 : old + 1;
    if (HAS(in, dec))
        return old == 0 || old > b ? b : old - 1;
    if (HAS(in, min) || HAS(in, max))
        return (old < b) == HAS(in, min) ? old : b;
    return HAS(in, add) ? old + b : HAS(in, and) ? old & b : HAS(in, or) ? old | b : HAS(in, xor) ? old ^ b : b;
}

static u128 update(Thread *t, const Instruction *in, int address_operand) {
    size_t size = width_of(in->type) / 8;
    Place place = locate(t, in, &in->operands[address_operand], size, READABLE | WRITABLE);
    if (place.space != GLOBAL && place.space != SHARED)
        fault(t, "an atomic operation on %s memory", space_names[place.space]);
    u128 old = value_at(place.bytes, in->type), value = updated(t, in, place.space, old, address_operand + 1);
    memcpy(place.bytes, &value, size);
    return old;
}

static void atomic(Thread *t, const Instruction *in) {
    RESULT(update(t, in, 1));
}
static void reduce(Thread *t, const Instruction *in) {
    update(t, in, 0);
}

static void allocate(Thread *t, const Instruction *in) {
    size_t alignment = in->count > 2 && WORD(2) > 8 ? WORD(2) : 8;
    RESULT(origin_of(LOCAL) + arena_allocate(&t->stack, SOURCE(1), alignment, READABLE | WRITABLE));
}

static void save_stack(Thread *t, const Instruction *in) {
    RESULT(origin_of(LOCAL) + t->stack.size);
}

static void restore_stack(Thread *t, const Instruction *in) {
    u64 size = SOURCE(0) - origin_of(LOCAL);
    if (size > t->stack.size)
        fault(t, "stackrestore of a value that stacksave did not give");
    t->stack.size = size;
}

#define UPDATES "SPACE add min max inc dec and or xor"
const Opcode access_opcodes[] = {
    {"ld", load, "SPACE nc"},
    {"ldu", load, "SPACE"},
    {"st", store, "SPACE"},
    {"atom", atomic, UPDATES " exch cas"},
    {"red", reduce, UPDATES},
    {"alloca", allocate, ""},
    {"stacksave", save_stack, ""},
    {"stackrestore", restore_stack, ""},
    {0},
};
