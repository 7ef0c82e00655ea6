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

ir_constant_kind ir_kind_of_expression(ir_op op) {
    static const uint8_t kinds[IR_OP_COUNT] = {[IR_ADD] = IR_CONSTANT_ADD,
                                               [IR_SUB] = IR_CONSTANT_SUBTRACT,
                                               [IR_MUL] = IR_CONSTANT_MULTIPLY,
                                               [IR_XOR] = IR_CONSTANT_XOR,
                                               [IR_TRUNC] = IR_CONSTANT_CAST,
                                               [IR_PTRTOINT] = IR_CONSTANT_CAST,
                                               [IR_INTTOPTR] = IR_CONSTANT_CAST,
                                               [IR_BITCAST] = IR_CONSTANT_CAST,
                                               [IR_ADDRSPACECAST] = IR_CONSTANT_ADDRESS_SPACE_CAST,
                                               [IR_GETELEMENTPTR] = IR_CONSTANT_ELEMENT_POINTER};
    return kinds[op] ? kinds[op] : IR_CONSTANT_OPERATION;
}

uint32_t ir_expression_operand_count(ir_op op) {
    if (op == IR_FNEG || ir_is_cast(op))
        return 1;
    if (op == IR_SELECT || op == IR_INSERTELEMENT || op == IR_SHUFFLEVECTOR)
        return 3;
    return (op >= IR_ADD && op <= IR_SLE) || op == IR_EXTRACTELEMENT ? 2 : 0;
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

ir_function *ir_create_function(const ir_global *global, uint32_t first_id, arena *a, diag *d) {
    ir_function *function = arena_alloc(a, sizeof *function);
    *function = (ir_function){global->module,
                              global,
                              a,
                              d,
                              global->subprogram,
                              .value_count = first_id,
                              .arguments = arena_array(a, ir_value *, global->parameter_count)};
    for (uint32_t i = 0; i < global->parameter_count; i++) {
        function->arguments[i] = ir_create_value(function, IR_ARGUMENT, global->parameters[i].type, 0);
        function->arguments[i]->index = i;
    }
    return function;
}

void *ir_scratch(ir_function *function, size_t size) {
    if (!function->scratch || size > function->scratch_size) {
        function->scratch = arena_alloc(function->arena, size);
        function->scratch_size = size;
    }
    return function->scratch;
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

ir_value *ir_offset_address(ir_function *function, const ir_value *address, int64_t bytes) {
    const ir_symbol *symbol = address->symbol;
    int64_t offset = (int64_t)((uint64_t)symbol->offset +
                               (uint64_t)number_sign_extend((uint64_t)bytes, ir_lane_type(address->type)->bits));
    return offset == (int32_t)offset
               ? ir_address(function, address->type, (ir_symbol){symbol->global, symbol->name, offset})
               : NULL;
}

static bool fits_one_word(const ir_constant *constant) {
    if (constant->kind != IR_CONSTANT_NUMBER)
        return constant->kind == IR_CONSTANT_ZERO;
    for (uint32_t i = 1; i * 64 < constant->type->bits; i++)
        if (constant->words[i])
            return false;
    return true;
}

// The one number in all the lanes of a vector; otherwise the constant itself.
static const ir_constant *common_lane(const ir_constant *constant) {
    if (constant->kind == IR_CONSTANT_SPLAT)
        return constant->operands;
    if (constant->kind != IR_CONSTANT_AGGREGATE || constant->type->kind != IR_TYPE_VECTOR ||
        constant->type->element->bits > 64)
        return constant;
    for (uint32_t i = 0; i < constant->operand_count; i++)
        if (constant->operands[i].kind != IR_CONSTANT_NUMBER || constant->operands[i].word != constant->operands->word)
            return constant;
    return constant->operands;
}

ir_value *ir_constant_value(ir_function *function, const ir_constant *constant) {
    const ir_constant *lane = common_lane(constant);
    if (fits_one_word(lane))
        return ir_number(function, constant->type, lane->kind == IR_CONSTANT_ZERO ? 0 : *ir_constant_words(lane));
    if (constant->kind == IR_CONSTANT_UNDEFINED)
        return ir_undefined(function, constant->type);
    if (constant->kind == IR_CONSTANT_GLOBAL)
        return ir_address(function, constant->type,
                          (ir_symbol){.global = ir_own_global(function->module, constant->global)});
    ir_value *value = ir_create_value(function, IR_CONSTANT, constant->type, 0);
    value->constant = constant;
    return value;
}

void ir_fail(const ir_function *function, const ir_value *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ir_report(function->global, function->diag, at->position, format, arguments);
    va_end(arguments);
    diag_abandon(function->diag);
}
