// Logic, shifts and bit fields.
#include "machine.h"

static uint32_t at_most(uint32_t value, uint32_t limit) {
    return value < limit ? value : limit;
}
static int significant_bits(u64 value) {
    return value ? 64 - __builtin_clzll(value) : 0;
}

static void logical_and(Thread *t, const Instruction *in) {
    RESULT(SOURCE(1) & SOURCE(2));
}
static void logical_or(Thread *t, const Instruction *in) {
    RESULT(SOURCE(1) | SOURCE(2));
}
static void logical_xor(Thread *t, const Instruction *in) {
    RESULT(SOURCE(1) ^ SOURCE(2));
}
static void complement(Thread *t, const Instruction *in) {
    RESULT(~SOURCE(1));
}
static void is_zero(Thread *t, const Instruction *in) {
    RESULT(!SOURCE(1));
}
static void shift_left(Thread *t, const Instruction *in) {
    RESULT((u128)SOURCE(1) << at_most(WORD(2), in->type.bits));
}
static void shift_right(Thread *t, const Instruction *in) {
    RESULT(SOURCE(1) >> at_most(WORD(2), in->type.bits));
}
static void count_ones(Thread *t, const Instruction *in) {
    RESULT(__builtin_popcountll(SOURCE(1)));
}
static void count_leading_zeros(Thread *t, const Instruction *in) {
    RESULT(in->type.bits - significant_bits(SOURCE(1)));
}

static void look_up_logic(Thread *t, const Instruction *in) {
    uint32_t a = WORD(1), b = WORD(2), c = WORD(3), result = 0;
    for (int row = 0; row < 8; row++)
        if (WORD(4) >> row & 1)
            result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
    RESULT(result);
}

static uint32_t amount(const Instruction *in, uint32_t value) {
    return HAS(in, clamp) ? at_most(value, 32) : value % 32;
}

static void funnel_shift(Thread *t, const Instruction *in) {
    u64 both = (u64)WORD(2) << 32 | WORD(1);
    RESULT(HAS(in, l) ? both << amount(in, WORD(3)) >> 32 : both >> amount(in, WORD(3)));
}

static void reverse(Thread *t, const Instruction *in) {
    u64 value = SOURCE(1), result = 0;
    for (int n = 0; n < in->type.bits; n++)
        result = result << 1 | (value >> n & 1);
    RESULT(result);
}

static void find_highest(Thread *t, const Instruction *in) {
    int length = significant_bits(SOURCE(1) < 0 ? ~SOURCE(1) : SOURCE(1));
    RESULT(length && HAS(in, shiftamt) ? in->type.bits - length : length - 1);
}

static void extract_field(Thread *t, const Instruction *in) {
    int position = at_most(WORD(2) & 0xff, in->type.bits), length = at_most(WORD(3) & 0xff, in->type.bits);
    RESULT(length ? extend(SOURCE(1) >> position, (Type){in->type.kind, length, 1}) : 0);
}

static void insert_field(Thread *t, const Instruction *in) {
    int position = at_most(WORD(3) & 0xff, in->type.bits);
    u128 field = low_bits(WORD(4) & 0xff) << position;
    RESULT((SOURCE(2) & ~field) | ((u128)SOURCE(1) << position & field));
}

static void extend_field(Thread *t, const Instruction *in) {
    int length = amount(in, WORD(2));
    RESULT(length ? extend(SOURCE(1), (Type){in->type.kind, length, 1}) : 0);
}

static void make_mask(Thread *t, const Instruction *in) {
    RESULT(low_bits(amount(in, WORD(2))) << amount(in, WORD(1)));
}

// Each mode is four selectors of the general form.
static uint32_t byte_selector(const Instruction *in, uint32_t c) {
    static const uint16_t f4e[] = {0x3210, 0x4321, 0x5432, 0x6543}, b4e[] = {0x5670, 0x6701, 0x7012, 0x0123},
                          rc8[] = {0x0000, 0x1111, 0x2222, 0x3333}, ecl[] = {0x3210, 0x3211, 0x3222, 0x3333},
                          ecr[] = {0x0000, 0x1110, 0x2210, 0x3210}, rc16[] = {0x1010, 0x3232, 0x1010, 0x3232};
    const uint16_t *mode = HAS(in, f4e)    ? f4e
                           : HAS(in, b4e)  ? b4e
                           : HAS(in, rc8)  ? rc8
                           : HAS(in, ecl)  ? ecl
                           : HAS(in, ecr)  ? ecr
                           : HAS(in, rc16) ? rc16
                                           : NULL;
    return mode ? mode[c % 4] : c;
}

static void permute(Thread *t, const Instruction *in) {
    enum { BYTE_NUMBER = 7, SPREAD_SIGN = 8 };
    u64 bytes = (u64)WORD(2) << 32 | WORD(1);
    uint32_t selector = byte_selector(in, WORD(3)), result = 0;
    for (int n = 0; n < 4; n++, selector >>= 4) {
        int8_t byte = bytes >> (selector & BYTE_NUMBER) * 8;
        result |= (uint32_t)(uint8_t)(selector & SPREAD_SIGN ? byte >> 7 : byte) << n * 8;
    }
    RESULT(result);
}

const Opcode bit_opcodes[] = {
    {"and", logical_and, ""},
    {"or", logical_or, ""},
    {"xor", logical_xor, ""},
    {"not", complement, ""},
    {"cnot", is_zero, ""},
    {"lop3", look_up_logic, ""},
    {"shl", shift_left, ""},
    {"shr", shift_right, ""},
    {"shf", funnel_shift, "l r clamp wrap"},
    {"popc", count_ones, ""},
    {"clz", count_leading_zeros, ""},
    {"brev", reverse, ""},
    {"bfind", find_highest, "shiftamt"},
    {"bfe", extract_field, ""},
    {"bfi", insert_field, ""},
    {"szext", extend_field, "clamp wrap"},
    {"bmsk", make_mask, "clamp wrap"},
    {"prmt", permute, "f4e b4e rc8 ecl ecr rc16"},
    {0},
};
