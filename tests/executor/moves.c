// Moves, packing, and conversions of numbers and addresses.
#include "machine.h"
#include <math.h>

static void move(Thread *t, const Instruction *in) {
    const Operand *target = &in->operands[0], *source = &in->operands[1];
    u128 value = source->kind == LIST ? 0 : SOURCE(1);
    for (int n = 0; n < source->count; n++) {
        Type part = {BITS, width_of(in->type) / source->count, 1};
        value |= (u128)get(t, &source->items[n], part) << n * part.bits;
    }
    if (target->kind != LIST)
        RESULT(value);
    for (int n = 0; n < target->count; n++)
        put(t, &target->items[n], value >> n * width_of(in->type) / target->count);
}

static i128 clamped(real value, Type type) {
    i128 highest = low_bits(type.bits - (type.kind == SIGNED)), lowest = type.kind == SIGNED ? -highest - 1 : 0;
    return value >= highest ? highest : value <= lowest ? lowest : (i128)value;
}

// A NaN becomes 0, or the top bit alone if either type has 64 bits (PTX ISA, "cvt").
static i128 to_integer(Thread *t, const Instruction *in) {
    if (!is_float(in->source_type))
        return HAS(in, sat) ? clamped(SOURCE(1), in->type) : SOURCE(1);
    real value = float_input(in, in->source_type, SOURCE(1), 0);
    if (isnan(value))
        return in->source_type.bits == 64 || in->type.bits == 64 ? (i128)1 << (in->type.bits - 1) : 0;
    return clamped(round_to_integer(value, rounding_of(in)), in->type);
}

static u64 to_float(Thread *t, const Instruction *in, int operand) {
    real value =
        is_float(in->source_type) ? float_input(in, in->source_type, SOURCE(operand), 0) : (real)SOURCE(operand);
    bool integral = HAS(in, rni) || HAS(in, rzi) || HAS(in, rmi) || HAS(in, rpi);
    return float_result(in, integral ? round_to_integer(value, rounding_of(in)) : value);
}

void convert(Thread *t, const Instruction *in) {
    if (!is_float(in->type))
        RESULT(extend(to_integer(t, in), in->type));
    else if (in->type.lanes == 2)
        RESULT(to_float(t, in, 1) << in->type.bits | to_float(t, in, 2));
    else
        RESULT(to_float(t, in, 1));
}

static void convert_address(Thread *t, const Instruction *in) {
    RESULT(HAS(in, to) ? SOURCE(1) - window_of(in->space) : SOURCE(1) + window_of(in->space));
}

static void is_in_space(Thread *t, const Instruction *in) {
    RESULT(space_holding(get_bits(t, &in->operands[1])) == in->space);
}

const Opcode move_opcodes[] = {
    {"mov", move, ""},
    {"cvt", convert, "rn rz rm rp rni rzi rmi rpi ftz sat relu satfinite"},
    {"cvta", convert_address, "SPACE to"},
    {"isspacep", is_in_space, "SPACE"},
    {0},
};
