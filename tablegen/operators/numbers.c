// Arithmetic, which wraps at 64 bits, and comparisons.
#include "tablegen/operators/operators.h"

typedef enum arithmetic { ADD, SUB, MUL, AND, OR, XOR, SHL, SRL, SRA } arithmetic;

static uint64_t combine(arithmetic operation, uint64_t a, uint64_t b) {
    switch (operation) {
    case ADD:
        return a + b;
    case SUB:
        return a - b;
    case MUL:
        return a * b;
    case AND:
        return a & b;
    case OR:
        return a | b;
    case XOR:
        return a ^ b;
    case SHL:
        return a << b;
    case SRL:
        return a >> b;
    case SRA:
        return (uint64_t)number_sign_extend(a >> b, TG_INT_BITS - b);
    }
    return 0;
}

static const tg_value *reduce(const tg_call *call) {
    uint64_t result = (uint64_t)call->values[0]->integer;
    for (uint32_t i = 1; i < call->count; i++)
        result = combine(call->expr->op->variant, result, (uint64_t)call->values[i]->integer);
    return tg_int(call->context, (int64_t)result);
}

static const tg_value *shift(const tg_call *call) {
    if ((uint64_t)call->values[1]->integer >= TG_INT_BITS)
        tg_fail_not(tg_operand_place(call, 1), call->values[1], "a shift from 0 to 63");
    return reduce(call);
}

// `!and(0, x)` and `!or(-1, x)` don't evaluate x, which may make no sense in that case.
static const tg_value *reduce_until_decided(const tg_call *call) {
    arithmetic operation = call->expr->op->variant;
    uint64_t decided = operation == AND ? 0 : UINT64_MAX;
    uint64_t result = ~decided;
    for (uint32_t i = 0; i < call->count && result != decided; i++) {
        const tg_value *operand = tg_evaluate_operand(call, i, TG_INT);
        if (operand->kind != TG_INT)
            return operand;
        result = combine(operation, result, (uint64_t)operand->integer);
    }
    return tg_int(call->context, (int64_t)result);
}

static const tg_value *divide(const tg_call *call) {
    int64_t dividend = call->values[0]->integer, divisor = call->values[1]->integer;
    if (divisor == 0)
        tg_fail(call->at, "division by zero");
    if (dividend == INT64_MIN && divisor == -1)
        tg_fail(call->at, "the quotient does not fit in 64 bits");
    return tg_int(call->context, dividend / divisor);
}

static const tg_value *logarithm(const tg_call *call) {
    if (call->values[0]->integer <= 0)
        tg_fail_not(tg_operand_place(call, 0), call->values[0], "a positive integer");
    return tg_int(call->context, TG_INT_BITS - 1 - __builtin_clzll((uint64_t)call->values[0]->integer));
}

static const tg_value *negate(const tg_call *call) {
    return tg_bit(call->values[0]->integer == 0);
}

bool tg_are_equal(const tg_value *a, const tg_value *b) {
    int64_t x, y;
    if (tg_to_integer(a, &x) && tg_to_integer(b, &y))
        return x == y;
    if (a->kind != b->kind)
        return false;
    return a->kind == TG_STRING ? slice_equal(a->text, b->text) : a->kind == TG_RECORD && a->record == b->record;
}

// A comparison's variant is the set of outcomes that make it true.
enum { LESS = 1 << 0, EQUAL = 1 << 1, GREATER = 1 << 2 };

static unsigned outcome(const tg_value *a, const tg_value *b) {
    if (tg_are_equal(a, b))
        return EQUAL;
    if (a->kind == TG_STRING)
        return slice_compare(a->text, b->text) < 0 ? LESS : GREATER;
    return a->kind == TG_INT && a->integer < b->integer ? LESS : GREATER;
}

static const tg_value *compare(const tg_call *call) {
    if (call->values[0]->kind != call->values[1]->kind)
        tg_fail_not(tg_operand_place(call, 1), call->values[1], "a value of the same type as the first");
    return tg_bit(outcome(call->values[0], call->values[1]) & call->expr->op->variant);
}

enum { ORDERED = TG_INT | TG_STRING, COMPARABLE = ORDERED | TG_RECORD };

const tg_operator tg_number_operators[] = {
    {"add", reduce, 2, TG_ANY_NUMBER, .takes = {TG_INT}, .variant = ADD},
    {"mul", reduce, 2, TG_ANY_NUMBER, .takes = {TG_INT}, .variant = MUL},
    {"xor", reduce, 2, TG_ANY_NUMBER, .takes = {TG_INT}, .variant = XOR},
    {"and", reduce_until_decided, 2, TG_ANY_NUMBER, .variant = AND, .flags = TG_IS_LAZY},
    {"or", reduce_until_decided, 2, TG_ANY_NUMBER, .variant = OR, .flags = TG_IS_LAZY},
    {"sub", reduce, 2, 2, .takes = {TG_INT}, .variant = SUB},
    {"shl", shift, 2, 2, .takes = {TG_INT}, .variant = SHL},
    {"srl", shift, 2, 2, .takes = {TG_INT}, .variant = SRL},
    {"sra", shift, 2, 2, .takes = {TG_INT}, .variant = SRA},
    {"div", divide, 2, 2, .takes = {TG_INT}},
    {"logtwo", logarithm, 1, 1, .takes = {TG_INT}},
    {"not", negate, 1, 1, .takes = {TG_INT}},
    {"eq", compare, 2, 2, .takes = {COMPARABLE}, .variant = EQUAL},
    {"ne", compare, 2, 2, .takes = {COMPARABLE}, .variant = LESS | GREATER},
    {"lt", compare, 2, 2, .takes = {ORDERED}, .variant = LESS},
    {"le", compare, 2, 2, .takes = {ORDERED}, .variant = LESS | EQUAL},
    {"gt", compare, 2, 2, .takes = {ORDERED}, .variant = GREATER},
    {"ge", compare, 2, 2, .takes = {ORDERED}, .variant = GREATER | EQUAL},
    {0},
};
