// Comparison and selection.
#include "machine.h"
#include <math.h>

static bool holds(Thread *t, const Instruction *in, int lane) {
    Type type = in->source_type;
    real a = is_float(type) ? float_input(in, type, SOURCE(1), lane) : (real)SOURCE(1);
    real b = is_float(type) ? float_input(in, type, SOURCE(2), lane) : (real)SOURCE(2);
    if (isnan(a) || isnan(b))
        return HAS(in, equ) || HAS(in, neu) || HAS(in, ltu) || HAS(in, leu) || HAS(in, gtu) || HAS(in, geu) ||
               HAS(in, nan);
    if (HAS(in, eq) || HAS(in, equ))
        return a == b;
    if (HAS(in, ne) || HAS(in, neu))
        return a != b;
    if (HAS(in, lt) || HAS(in, ltu) || HAS(in, lo))
        return a < b;
    if (HAS(in, le) || HAS(in, leu) || HAS(in, ls))
        return a <= b;
    if (HAS(in, gt) || HAS(in, gtu) || HAS(in, hi))
        return a > b;
    if (HAS(in, ge) || HAS(in, geu) || HAS(in, hs))
        return a >= b;
    return HAS(in, num);
}

static bool combined(Thread *t, const Instruction *in, bool truth) {
    if (in->count < 4)
        return truth;
    bool other = WORD(3);
    return HAS(in, and) ? truth && other : HAS(in, or) ? truth || other : truth != other;
}

static void set_predicate(Thread *t, const Instruction *in) {
    bool first = holds(t, in, 0), second = in->source_type.lanes == 2 ? holds(t, in, 1) : !first;
    first = combined(t, in, first);
    second = combined(t, in, second);
    RESULT(first);
    put(t, &in->second, second);
}

static void set_value(Thread *t, const Instruction *in) {
    int lanes = in->source_type.lanes, bits = width_of(in->type) / lanes;
    u128 truth = is_float(in->type) ? float_bits(in->type, 1, NEAREST) : low_bits(bits), result = 0;
    for (int lane = 0; lane < lanes; lane++)
        if (combined(t, in, holds(t, in, lane)))
            result |= truth << lane * bits;
    RESULT(result);
}

static void select_by_predicate(Thread *t, const Instruction *in) {
    RESULT(WORD(3) ? SOURCE(1) : SOURCE(2));
}

static void select_by_sign(Thread *t, const Instruction *in) {
    bool first = is_float(in->source_type) ? float_input(in, in->source_type, SOURCE(3), 0) >= 0 : SOURCE(3) >= 0;
    RESULT(get(t, &in->operands[first ? 1 : 2], in->type));
}

#define COMPARISONS "eq ne lt le gt ge lo ls hi hs equ neu ltu leu gtu geu num nan and or xor ftz"
const Opcode compare_opcodes[] = {
    {"setp", set_predicate, COMPARISONS},
    {"set", set_value, COMPARISONS},
    {"selp", select_by_predicate, ""},
    {"slct", select_by_sign, "ftz"},
    {0},
};
