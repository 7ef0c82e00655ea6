// What the shared selector is told about NVPTX, and the few operations that PTX has a better way to do.
#include "nvptx/select/select.h"

#include "select/legalise/legalise.h"

// prmt's selectors have a digit for each byte of the result: 0 to 3 from the first source, 4 to 7 from the second.
enum { SECOND_SOURCE = 4, SAME_BYTES = 0x3210, LOW_HALVES = 0x5410 };

static ir_value *split(ir_builder *b, ir_value *value) {
    switch (value->op) {
    case IR_ARGUMENT:
        return nvptx_receive_argument(b, value);
    case IR_CALL:
        return nvptx_split_call(b, value);
    case IR_RETURN:
        return nvptx_split_return(b, value);
    case IR_VA_ARG:
        return nvptx_take_from_list(b, value);
    case IR_ASSEMBLY:
        return nvptx_split_assembly(b, value);
    case IR_INTRINSIC:
        return nvptx_split_intrinsic(b, value);
    default:
        return nvptx_legalise_atomic(b, value);
    }
}

static ir_value *permute(ir_builder *b, ir_value *x, ir_value *y, uint32_t bytes) {
    return ir_machine(b, NVPTX_PRMT_B32rri, 0, ir_i32, IR_VALUES(x, y, nvptx_mode(b, bytes), nvptx_mode(b, 0)));
}

// A byte of a register.
typedef struct byte_source {
    ir_value *word;
    uint32_t place;
} byte_source;

static byte_source source_of(ir_value *byte) {
    while (byte->op == IR_TRUNC || (byte->op == IR_BITCAST && byte->operands[0]->type->kind == IR_TYPE_INTEGER))
        byte = byte->operands[0];
    const ir_value *amount = byte->op == IR_LSHR ? byte->operands[1] : NULL;
    if (amount && amount->op == IR_NUMBER && amount->bits % 8 == 0 && amount->bits < MIN(byte->type->bits, 32))
        return (byte_source){byte->operands[0], (uint32_t)amount->bits / 8};
    return (byte_source){byte, 0};
}

// The bytes as the low ones of a word, if they come from at most two registers; or NULL.
static ir_value *permute_sources(ir_builder *b, const byte_source *bytes, uint32_t count) {
    ir_value *first = bytes->word, *second = first;
    uint32_t digits = 0;
    for (uint32_t i = 0; i < count; i++) {
        second = second == first ? bytes[i].word : second;
        if (bytes[i].word != first && bytes[i].word != second)
            return NULL;
        digits |= (bytes[i].place + (bytes[i].word == first ? 0 : SECOND_SOURCE)) << 4 * i;
    }
    ir_value *x = select_any_extend(b, first, ir_i32);
    if (digits == number_low_bits(SAME_BYTES, 4 * count))
        return x;
    return permute(b, x, second == first ? x : select_any_extend(b, second, ir_i32), digits);
}

static ir_value *pack_bytes(ir_builder *b, ir_value *pack) {
    if (pack->type->simple != IR_V4I8)
        return NULL;
    byte_source bytes[4];
    for (size_t i = 0; i < COUNT_OF(bytes); i++)
        bytes[i] = source_of(pack->operands[i]);
    ir_value *word = permute_sources(b, bytes, 4), *low = word ? NULL : permute_sources(b, bytes, 2);
    return ir_reinterpret(b, word ? word : permute(b, low, permute_sources(b, bytes + 2, 2), LOW_HALVES), pack->type);
}

static ir_value *extend_byte(ir_builder *b, ir_value *extension) {
    ir_value *x = extension->operands[0];
    const ir_type *type = extension->type;
    if (x->type->simple != IR_I8 || select_is_narrow(type) ||
        (x->op == IR_LOAD && x->uses == 1 && select_of(b)->has_counted_uses))
        return NULL;
    unsigned opcode = type->bits == 16 ? NVPTX_CVT_s16_s8 : type->bits == 32 ? NVPTX_CVT_s32_s8 : NVPTX_CVT_s64_s8;
    return ir_machine(b, opcode, 0, type, IR_VALUES(x, nvptx_mode(b, 0)));
}

// ptxas makes one instruction of a byte's `bfe`, or none, where it would leave two shifts, or a shift and a mask.
static ir_value *extract_byte(ir_builder *b, ir_value *value) {
    const ir_value *shift = value->operands[0];
    bool is_signed = value->op == IR_ASHR;
    if (shift->op != (is_signed ? IR_SHL : IR_LSHR) || value->type->simple != IR_I32 ||
        !ir_is_number(value->operands[1], is_signed ? 24 : UINT8_MAX) || shift->operands[1]->op != IR_NUMBER)
        return NULL;
    uint64_t first_bit = is_signed ? 24 - shift->operands[1]->bits : shift->operands[1]->bits;
    if (first_bit % 8 || first_bit >= 24)
        return NULL;
    return ir_machine(b, is_signed ? NVPTX_BFE_S32rii : NVPTX_BFE_U32rii, 0, value->type,
                      IR_VALUES(shift->operands[0], nvptx_mode(b, first_bit), nvptx_mode(b, 8)));
}

static void emit_table(select_emitter *e, ir_value *table) {
    mir_operand index = select_in_register(e, table->operands[0]), number = mir_integer(e->table_count++);
    mir_instr *instr = select_begin(e, NVPTX_BRX_START, 1);
    instr->operands[0] = number;
    for (uint32_t i = 0; i < table->operand_count; i++) {
        select_add(e, instr);
        instr = i + 1 < table->operand_count ? select_begin(e, NVPTX_BRX_ITEM, 1) : select_begin(e, NVPTX_BRX_END, 3);
        instr->operands[0] = select_block(e, table->targets[i]);
    }
    instr->operands[1] = index;
    instr->operands[2] = number;
    select_add(e, instr);
}

static void emit(select_emitter *e, ir_value *value) {
    switch (value->op) {
    case IR_LOAD:
        nvptx_emit_load(e, value);
        break;
    case IR_STORE:
        nvptx_emit_store(e, value);
        break;
    case IR_ALLOCA:
        nvptx_emit_alloca(e, value);
        break;
    case IR_ASSEMBLY:
        nvptx_emit_assembly(e, value);
        break;
    case IR_SWITCH:
        emit_table(e, value);
        break;
    default:
        // Without an `exit` for what can't be reached, ptxas would see an edge to the next block.
        e->block->lists_successors = value->op == IR_UNREACHABLE;
        select_add(e, select_begin(e, value->op == IR_RETURN ? NVPTX_Return : NVPTX_EXIT, 0));
    }
}

static const select_target target = {
    .patterns = &nvptx_patterns,
    .global_space = NVPTX_SPACE_GLOBAL,
    .stack_space = NVPTX_SPACE_LOCAL,
    .launch_space = NVPTX_SPACE_PARAMETER,
    .constant_space = NVPTX_SPACE_CONSTANT,
    .answer = nvptx_reflect,
    .begin = nvptx_find_escapes,
    .split = split,
    .legalise = {[IR_LOAD] = nvptx_legalise_access,
                 [IR_STORE] = nvptx_legalise_access,
                 [IR_ATOMICRMW] = nvptx_legalise_atomic,
                 [IR_CMPXCHG] = nvptx_legalise_atomic,
                 [IR_FENCE] = nvptx_legalise_fence,
                 [IR_ADDRSPACECAST] = nvptx_cast_space,
                 [IR_ALLOCA] = nvptx_legalise_stack,
                 [IR_STACKSAVE] = nvptx_legalise_stack,
                 [IR_STACKRESTORE] = nvptx_legalise_stack,
                 [IR_SEXT] = extend_byte,
                 [IR_AND] = extract_byte,
                 [IR_ASHR] = extract_byte,
                 [IR_PACK] = pack_bytes},
    .emit = emit,
    .has_atomic = nvptx_has_atomic,
    .widest_access = nvptx_widest_access,
    .classes = {[IR_I1] = NVPTX_ClassB1,
                [IR_I16] = NVPTX_ClassB16,
                [IR_I32] = NVPTX_ClassB32,
                [IR_I64] = NVPTX_ClassB64,
                [IR_I128] = NVPTX_ClassB128,
                [IR_F16] = NVPTX_ClassB16,
                [IR_BF16] = NVPTX_ClassB16,
                [IR_F32] = NVPTX_ClassB32,
                [IR_F64] = NVPTX_ClassB64,
                [IR_V2F16] = NVPTX_ClassB32,
                [IR_V2BF16] = NVPTX_ClassB32,
                [IR_V2I16] = NVPTX_ClassB32,
                [IR_V4I8] = NVPTX_ClassB32,
                [IR_V2F32] = NVPTX_ClassB64},
    .jump = NVPTX_GOTO,
    .branch_if = NVPTX_CBranch,
    .branch_unless = NVPTX_CBranchOther,
    .table = NVPTX_BRX_START,
    .moves =
        {[IR_I1] = NVPTX_MOV_B1_i, [IR_I16] = NVPTX_MOV_B16_i, [IR_I32] = NVPTX_MOV_B32_i, [IR_I64] = NVPTX_MOV_B64_i},
    .symbol_moves = {[IR_I32] = NVPTX_MOV_B32_sym, [IR_I64] = NVPTX_MOV_B64_sym},
};

mir_function *nvptx_select(const lower_job *job, const mir_definition *definition, arena *a, diag *d) {
    nvptx_selector n = {{.target = &target, .options = &job->host->options.selection, .gate = &job->gate}, .job = job};
    return select_function(&n.base, job->module, definition, a, d);
}
