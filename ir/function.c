// Making functions, blocks and leaves, and the facts about operations.
#include "ir/function.h"

#include "support/number.h"

const uint8_t ir_op_traits[IR_OP_COUNT] = {
#define X(enumerator, name, traits) traits,
    IR_OPS(X)
#undef X
};

const char *ir_op_name(ir_op op) {
    static const char names[IR_OP_COUNT][sizeof "llvm.stackrestore"] = {
#define X(enumerator, name, traits) name,
        IR_OPS(X)
#undef X
    };
    return names[op];
}

// A float comparison's place among its kind has a bit for each outcome that makes it true.
enum { IF_EQUAL = 1, IF_GREATER = 2, IF_LESS = 4, IF_UNORDERED = 8 };

ir_op ir_inverse_comparison(ir_op op) {
    static const uint8_t integers[] = {IR_NE, IR_EQ, IR_ULE, IR_ULT, IR_UGE, IR_UGT, IR_SLE, IR_SLT, IR_SGE, IR_SGT};
    if (ir_is_integer_comparison(op))
        return integers[op - IR_EQ];
    return IR_FFALSE + ((op - IR_FFALSE) ^ (IF_EQUAL | IF_GREATER | IF_LESS | IF_UNORDERED));
}

ir_op ir_swapped_comparison(ir_op op) {
    static const uint8_t integers[] = {IR_EQ, IR_NE, IR_ULT, IR_ULE, IR_UGT, IR_UGE, IR_SLT, IR_SLE, IR_SGT, IR_SGE};
    if (ir_is_integer_comparison(op))
        return integers[op - IR_EQ];
    return ir_op_traits[op] & IR_COMMUTES ? op : IR_FFALSE + ((op - IR_FFALSE) ^ (IF_GREATER | IF_LESS));
}

ir_function *ir_create_function(const ir_module *module, const ir_global *global, arena *a, diag *d) {
    ir_function *function = arena_new(a, ir_function);
    *function = (ir_function){module, global, a, d, .arguments = arena_array(a, ir_value *, global->parameter_count)};
    for (uint32_t i = 0; i < global->parameter_count; i++) {
        function->arguments[i] = ir_create_value(function, IR_ARGUMENT, global->parameters[i].type, 0);
        function->arguments[i]->index = i;
    }
    return function;
}

ir_block *ir_create_block(ir_function *function, uint32_t position) {
    ir_block *block = arena_new(function->arena, ir_block);
    block->position = position;
    return block;
}

void ir_place_block(ir_function *function, ir_block *block) {
    block->index = function->blocks.count;
    vector_push(function->arena, &function->blocks, block);
}

ir_value *ir_number(ir_function *function, const ir_type *type, uint64_t bits) {
    ir_value *number = ir_create_value(function, IR_NUMBER, type, 0);
    number->bits = number_low_bits(bits, ir_lane_type(type)->bits);
    return number;
}

ir_value *ir_undefined(ir_function *function, const ir_type *type) {
    return ir_create_value(function, IR_UNDEFINED, type, 0);
}

ir_value *ir_address(ir_function *function, const ir_type *type, ir_symbol symbol) {
    ir_symbol *kept = arena_new(function->arena, ir_symbol);
    *kept = symbol;
    ir_value *address = ir_create_value(function, IR_ADDRESS, type, 0);
    address->symbol = kept;
    return address;
}

static bool fits_one_word(const ir_constant *constant) {
    if (constant->kind != IR_CONSTANT_NUMBER)
        return constant->kind == IR_CONSTANT_ZERO;
    for (uint32_t i = 1; i * 64 < constant->type->bits; i++)
        if (constant->words[i])
            return false;
    return true;
}

ir_value *ir_constant_value(ir_function *function, const ir_constant *constant) {
    const ir_constant *lane = constant->kind == IR_CONSTANT_SPLAT ? constant->operands : constant;
    if (fits_one_word(lane))
        return ir_number(function, constant->type, lane->kind == IR_CONSTANT_ZERO ? 0 : *ir_constant_words(lane));
    if (constant->kind == IR_CONSTANT_UNDEFINED)
        return ir_undefined(function, constant->type);
    if (constant->kind == IR_CONSTANT_GLOBAL)
        return ir_address(function, constant->type, (ir_symbol){.global = constant->global});
    ir_value *value = ir_create_value(function, IR_CONSTANT, constant->type, 0);
    value->constant = constant;
    return value;
}

void ir_fail(const ir_function *function, const ir_value *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diag_report(function->diag, DIAG_ERROR, ir_token_at(function->module, at->position), format, arguments);
    va_end(arguments);
    diag_abandon(function->diag);
}
