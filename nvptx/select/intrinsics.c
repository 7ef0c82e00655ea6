// The llvm.nvvm.* intrinsics. Nearly all have patterns; those here are the ones that stand for ordinary operations,
// most of which LLVM has retired.
#include "nvptx/select/select.h"
#include "select/split/split.h"

// Ordinary operations

typedef ir_value *expansion(ir_builder *b, ir_value *call, unsigned detail);

static ir_value *operation(ir_builder *b, ir_value *call, unsigned op) {
    if (op == IR_BITCAST && call->type->bits != call->operands[0]->type->bits)
        select_fail(b, "'%.*s' gives as many bits as it takes", DIAG_ARG(call->call->name));
    return select_as_operation(b, call, op);
}

static ir_value *keep_address(ir_builder *b, ir_value *call, unsigned unused) {
    (void)unused;
    return ir_cast(b, IR_INTTOPTR, ir_as_integer(b, call->operands[0]), call->type);
}

static ir_value *rotate(ir_builder *b, ir_value *call, unsigned op) {
    ir_value *x = call->operands[0];
    ir_value *amount =
        call->operand_count > 1 ? ir_resize(b, call->operands[1], x->type, false) : ir_number(b->function, x->type, 32);
    return ir_build(b, op, x->type, IR_VALUES(x, x, amount));
}

static ir_value *load_global(ir_builder *b, ir_value *call, unsigned is_uniform) {
    ir_value *pointer = ir_cast(b, IR_ADDRSPACECAST, call->operands[0], ir_pointer_type(b, NVPTX_SPACE_GLOBAL));
    ir_value *load = ir_draft(b, IR_LOAD, call->type, &pointer, 1);
    uint64_t alignment = call->operands[1]->op == IR_NUMBER ? call->operands[1]->bits : 0;
    load->access.alignment = number_is_power_of_two(alignment) && alignment <= IR_LARGEST_ALIGNMENT
                                 ? (uint32_t)alignment
                                 : call->type->alignment;
    load->flags = IR_INVARIANT | (is_uniform ? IR_IS_UNIFORM : 0);
    return ir_emit(b, load);
}

static ir_value *update(ir_builder *b, ir_value *call, unsigned kind) {
    ir_value *atomic = ir_draft(b, IR_ATOMICRMW, call->type, call->operands, 2);
    atomic->access = (ir_access){(uint32_t)call->type->size, IR_MONOTONIC, IR_SCOPE_DEVICE, .update = (uint8_t)kind};
    return ir_emit(b, atomic);
}

static ir_value *vote_at_barrier(ir_builder *b, ir_value *call, unsigned opcode) {
    ir_value *vote = ir_with_number(b, IR_NE, call->operands[0], 0);
    const ir_type *type = opcode == NVPTX_BARRIER_CTA_RED_POPC_ALIGNED_ALL_ip ? ir_i32 : ir_i1;
    return ir_resize(b, ir_machine(b, opcode, IR_HAS_EFFECTS, type, IR_VALUES(nvptx_mode(b, 0), vote)), call->type,
                     false);
}

static ir_value *read_environment(ir_builder *b, ir_value *call, unsigned count) {
    slice digits = slice_drop(call->call->name, strlen("llvm.nvvm.read.ptx.sreg.envreg"));
    uint64_t number;
    if (!number_parse(digits, 10, &number) || number >= count)
        select_fail(b, "there are %u environment registers, counted from 0", count);
    ir_value *source = select_verbatim(b, (mir_operand){MIR_OPERAND_PHYSICAL, .reg = NVPTX_EnvReg0 + (uint32_t)number});
    return ir_resize(b, ir_machine(b, NVPTX_MOV_SPECIAL, 0, ir_i32, &source, 1), call->type, false);
}

static ir_value *instruction(ir_builder *b, ir_value *call, unsigned opcode) {
    return ir_machine(b, opcode, IR_HAS_EFFECTS, call->type, NULL, 0);
}

static ir_value *start_list(ir_builder *b, ir_value *call, unsigned is_copy) {
    if (!is_copy)
        return nvptx_start_list(b, call);
    const ir_type *pointer = ir_pointer_type(b, NVPTX_SPACE_GENERIC);
    return ir_store(b, ir_load(b, pointer, call->operands[1], pointer->alignment), call->operands[0],
                    pointer->alignment);
}

// Each is for all the names that start so, after "llvm.". Those that start with "nvvm." come last.
static const struct {
    char start[32], signature[4];
    uint16_t detail;
    expansion *expand;
} expansions[] = {
    {"trap", "v", NVPTX_trapinst, instruction},
    {"ubsantrap", "v*", NVPTX_trapinst, instruction},
    {"debugtrap", "v", NVPTX_debugtrapinst, instruction},
    {"readcyclecounter", "n", NVPTX_SREG_CLOCK64, instruction},
    {"readsteadycounter", "n", NVPTX_SREG_GLOBALTIMER, instruction},
    {"va_start", "vp", false, start_list},
    {"va_copy", "vpp", true, start_list},
    {"nvvm.sqrt.f", "FF", IR_SQRT, operation},
    {"nvvm.abs.i", "II", IR_ABS, operation},
    {"nvvm.abs.ll", "II", IR_ABS, operation},
    {"nvvm.bitcast.f2i", "nF", IR_BITCAST, operation},
    {"nvvm.bitcast.d2ll", "nF", IR_BITCAST, operation},
    {"nvvm.bitcast.", "Fn", IR_BITCAST, operation},
    {"nvvm.ptr.", "pp", IR_ADDRSPACECAST, operation},
    {"nvvm.internal.addrspace.wrap", "pp", 0, keep_address},
    {"nvvm.rotate.b", "IIi", IR_FSHL, rotate},
    {"nvvm.rotate.right.b", "IIi", IR_FSHR, rotate},
    {"nvvm.swap.lo.hi.b64", "II", IR_FSHL, rotate},
    {"nvvm.ldg.global.", "Tpn", false, load_global},
    {"nvvm.ldu.global.", "Tpn", true, load_global},
    {"nvvm.atomic.load.add.f", "FpF", IR_UPDATE_FADD, update},
    {"nvvm.atomic.load.inc.", "IpI", IR_UPDATE_UINC_WRAP, update},
    {"nvvm.atomic.load.dec.", "IpI", IR_UPDATE_UDEC_WRAP, update},
    {"nvvm.barrier0.popc", "nn", NVPTX_BARRIER_CTA_RED_POPC_ALIGNED_ALL_ip, vote_at_barrier},
    {"nvvm.barrier0.and", "nn", NVPTX_BARRIER_CTA_RED_AND_ALIGNED_ALL_ip, vote_at_barrier},
    {"nvvm.barrier0.or", "nn", NVPTX_BARRIER_CTA_RED_OR_ALIGNED_ALL_ip, vote_at_barrier},
    {"nvvm.read.ptx.sreg.envreg", "n", 32, read_environment},
};

// Patterns

static ir_value *by_pattern(ir_builder *b, ir_value *call, const select_pattern *first) {
    const selector *s = select_of(b);
    ir_values leaves = {call->operands, call->operand_count, call->operand_count};
    for (uint32_t i = 0; i < call->operand_count && leaves.items == call->operands; i++)
        leaves = select_is_split(call->operands[i]->type) ? (ir_values){0} : leaves;
    for (uint32_t i = 0, count = leaves.items ? 0 : call->operand_count; i < count; i++)
        select_add_leaves(b, call->operands[i], &leaves);
    const select_pattern *pattern = select_choose(s, first, call->type, leaves.items, leaves.count);
    if (!pattern)
        select_fail(b,
                    "no instruction does '%.*s' with these arguments; check their types, and that those which "
                    "choose a variant are constants in range",
                    DIAG_ARG(call->call->name));
    slice name = call->call->name;
    uint32_t count = 0, wanted = nvptx_mir_tables.opcodes[pattern->opcode].result_count;
    bool is_in_place = leaves.items == call->operands && !select_is_split(call->type);
    ir_value *result = select_keep_matched(
        b, is_in_place ? call : ir_draft(b, IR_MATCHED, call->type, leaves.items, leaves.count), pattern);
    if (select_is_split(call->type)) {
        ir_value *tuple = result;
        result = select_from_tuple(b, call->type, tuple, &count);
        tuple->type = count == 1 ? b->block->last->type : tuple->type;
    } else {
        count = select_container(call->type) != IR_NOT_SIMPLE;
    }
    if (count != wanted)
        select_fail(b, "'%.*s' gives %u register%s, which its type here doesn't match", DIAG_ARG(name), wanted,
                    wanted == 1 ? "" : "s");
    return result;
}

ir_value *nvptx_split_intrinsic(ir_builder *b, ir_value *call) {
    slice name = slice_drop(call->call->name, strlen("llvm."));
    bool is_ours = slice_starts(name, "nvvm.");
    for (slice own = slice_drop(name, is_ours ? strlen("nvvm.") : 0); is_ours;) {
        const select_pattern *first = select_find_name(select_of(b), own);
        if (first)
            return by_pattern(b, call, first);
        if (!select_drop_overload(&own))
            break;
    }
    for (size_t i = 0; i < COUNT_OF(expansions) && name.size && (is_ours || expansions[i].start[0] != 'n'); i++) {
        if (name.data[0] == expansions[i].start[0] && slice_has_prefix(name, slice_of(expansions[i].start))) {
            select_check_signature(b, call, expansions[i].signature);
            return expansions[i].expand(b, call, expansions[i].detail);
        }
    }
    if (is_ours)
        select_fail(b, "'%.*s' is an intrinsic that we don't know; inline assembly can give its instruction",
                    DIAG_ARG(call->call->name));
    return NULL;
}
