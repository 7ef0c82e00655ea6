// State spaces, the frame, loads, stores, atomics and fences. Orderings map as the PTX atomics ABI has it: a
// sequentially consistent access is `fence.sc` and then one that acquires or releases. Before sm_70 there are only
// `membar` and volatile accesses.
#include "nvptx/select/select.h"
#include "select/split/split.h"

// The values of the modes; see td/core/memory.
enum { WEAK = 0, RELAXED = 2, ACQUIRE = 4, RELEASE = 5, ACQUIRE_RELEASE = 6, VOLATILE = 8 };
enum { NO_SCOPE, BLOCK, CLUSTER, DEVICE, SYSTEM };
enum { LOADS_UNSIGNED, LOADS_SIGNED, LOADS_BITS = 3 };
enum { ALL_BYTES_USED = -1, STACK_ALIGNMENT = 8 };

static uint32_t space_of(ir_value *access) {
    uint32_t space = (*ir_pointer_of(access))->type->address_space;
    return space == NVPTX_SPACE_CALL ? NVPTX_SPACE_PARAMETER : space;
}

// Whether another thread could write there.
static bool is_shared(uint32_t space) {
    return space != NVPTX_SPACE_CONSTANT && space != NVPTX_SPACE_LOCAL && space != NVPTX_SPACE_PARAMETER;
}

// Spaces

static ir_value *convert_address(ir_builder *b, ir_value *pointer, uint32_t space, bool is_to_generic) {
#define CONVERSIONS(name)                                                                                              \
    {                                                                                                                  \
        {NVPTX_cvta_to_##name, NVPTX_cvta_##name}, {                                                                   \
            NVPTX_cvta_to_##name##_64, NVPTX_cvta_##name##_64                                                          \
        }                                                                                                              \
    }
    static const uint16_t opcodes[][2][2] = {
        [NVPTX_SPACE_GENERIC] = CONVERSIONS(param),
        [NVPTX_SPACE_GLOBAL] = CONVERSIONS(global),
        [NVPTX_SPACE_SHARED] = CONVERSIONS(shared),
        [NVPTX_SPACE_CONSTANT] = CONVERSIONS(const),
        [NVPTX_SPACE_LOCAL] = CONVERSIONS(local),
        [NVPTX_SPACE_SHARED_CLUSTER] = {[true] = {NVPTX_cvta_to_shared_cluster_64, NVPTX_cvta_shared_cluster_64}}};
#undef CONVERSIONS
    if (space == NVPTX_SPACE_GENERIC)
        return pointer;
    const ir_type *type = ir_integer_type(b, ir_pointer_type(b, NVPTX_SPACE_GENERIC)->bits);
    uint32_t row = space == NVPTX_SPACE_PARAMETER ? 0 : space;
    unsigned opcode = row < COUNT_OF(opcodes) ? opcodes[row][type->bits == 64][is_to_generic] : 0;
    if (!opcode)
        select_fail(b, "PTX has no generic addresses for address space %u", space);
    pointer = pointer->type->bits == type->bits ? pointer : ir_resize(b, ir_as_integer(b, pointer), type, false);
    return ir_machine(b, opcode, 0, type, &pointer, 1);
}

ir_value *nvptx_cast_space(ir_builder *b, ir_value *cast) {
    ir_value *pointer = cast->operands[0];
    uint32_t from = pointer->type->address_space, to = cast->type->address_space;
    if (from != to)
        pointer = convert_address(b, convert_address(b, pointer, from, true), to, false);
    return ir_reinterpret(b, ir_resize(b, ir_as_integer(b, pointer), ir_integer_type(b, cast->type->bits), false),
                          cast->type);
}

// The frame

ir_value *nvptx_legalise_stack(ir_builder *b, ir_value *value) {
    const ir_type *local = ir_pointer_type(b, NVPTX_SPACE_LOCAL);
    bool is_wide = local->bits == 64;
    if (value->op == IR_STACKSAVE)
        return ir_cast(b, IR_ADDRSPACECAST,
                       ir_machine(b, is_wide ? NVPTX_STACKSAVE_64 : NVPTX_STACKSAVE_32, IR_HAS_EFFECTS, local, NULL, 0),
                       value->type);
    if (value->op == IR_STACKRESTORE)
        return nvptx_act(b, is_wide ? NVPTX_STACKRESTORE_64 : NVPTX_STACKRESTORE_32,
                         IR_VALUES(ir_cast(b, IR_ADDRSPACECAST, value->operands[0], local)));
    if (value->flags & IR_IS_STATIC)
        return NULL;
    ir_value *size = ir_with_number(b, IR_MUL, value->operands[0], value->indexed_type->size);
    size = ir_with_number(b, IR_AND, ir_with_number(b, IR_ADD, size, STACK_ALIGNMENT - 1), -(uint64_t)STACK_ALIGNMENT);
    return ir_machine(b, is_wide ? NVPTX_DYNAMIC_STACKALLOC64 : NVPTX_DYNAMIC_STACKALLOC32, IR_HAS_EFFECTS, local,
                      IR_VALUES(size, nvptx_mode(b, MAX(value->access.alignment, STACK_ALIGNMENT))));
}

// A narrow atomic swaps a whole word, so no word has only a part of an object at the frame's end.
void nvptx_emit_alloca(select_emitter *e, const ir_value *alloca) {
    mir_function *mir = e->mir;
    mir->stack_alignment = MAX(mir->stack_alignment, MAX(alloca->access.alignment, sizeof(uint32_t)));
    uint64_t offset = number_align_up(mir->stack_size, alloca->access.alignment), size;
    if (__builtin_mul_overflow(alloca->indexed_type->size, alloca->operands[0]->bits, &size) || size > INT32_MAX ||
        offset + size > INT32_MAX)
        ir_fail(e->selector->builder.function, alloca, "with this, the function's frame has more than 2 GiB");
    vector_push(mir->arena, &mir->stack_objects,
                (mir_stack_object){size, (int64_t)offset, alloca->access.alignment, .position = alloca->position});
    mir->stack_size = number_align_up(offset + MAX(size, 1), sizeof(uint32_t));

    bool is_wide = ir_pointer_bits(&mir->module->ir->layout, NVPTX_SPACE_GENERIC) == 64,
         is_short = is_wide && alloca->type->bits != 64;
    mir_instr *address = select_begin(e, is_wide ? NVPTX_LEA_ADDRi64 : NVPTX_LEA_ADDRi, 3);
    address->operands[0] = select_result(e, is_wide ? ir_i64 : ir_i32, true);
    address->operands[1] =
        (mir_operand){MIR_OPERAND_PHYSICAL, .reg = is_wide ? NVPTX_VRFrameLocal64 : NVPTX_VRFrameLocal32};
    address->operands[2] = mir_integer((int64_t)offset);
    select_add(e, address);
    if (is_short) {
        mir_instr *cut = select_begin(e, NVPTX_CVT_u32_u64, 3);
        cut->operands[0] = select_result(e, ir_i32, true);
        cut->operands[1] = mir_use_of(address->operands[0].reg);
        cut->operands[2] = mir_integer(0);
        select_add(e, cut);
    }
}

// Orderings

static bool has_memory_model(const selector *s) {
    return select_has_opcode(s, NVPTX_atomic_thread_fence_seq_cst_gpu);
}

// Where a GPU has no such scope, it is the next that is wider.
static unsigned scope_of(const selector *s, const ir_value *value) {
    static const uint8_t scopes[] = {[IR_SCOPE_SYSTEM] = SYSTEM,
                                     [IR_SCOPE_THREAD] = BLOCK,
                                     [IR_SCOPE_BLOCK] = BLOCK,
                                     [IR_SCOPE_CLUSTER] = CLUSTER,
                                     [IR_SCOPE_DEVICE] = DEVICE};
    unsigned scope = scopes[value->access.scope];
    return scope == CLUSTER && !select_has_opcode(s, NVPTX_INT_FENCE_SC_CLUSTER) ? DEVICE : scope;
}

static unsigned ordering_of(const ir_value *value) {
    static const uint8_t orderings[] = {WEAK, RELAXED, RELAXED, ACQUIRE, RELEASE, ACQUIRE_RELEASE};
    return orderings[value->access.ordering];
}

ir_value *nvptx_legalise_fence(ir_builder *b, ir_value *fence) {
#define FENCES(ordering)                                                                                               \
    {                                                                                                                  \
        0, NVPTX_atomic_thread_fence_##ordering##_cta, NVPTX_atomic_thread_fence_##ordering##_cluster,                 \
            NVPTX_atomic_thread_fence_##ordering##_gpu, NVPTX_atomic_thread_fence_##ordering##_sys                     \
    }
    static const uint16_t opcodes[][SYSTEM + 1] = {
        {0, NVPTX_INT_MEMBAR_CTA, 0, NVPTX_INT_MEMBAR_GL, NVPTX_INT_MEMBAR_SYS}, FENCES(acq_rel), FENCES(seq_cst)};
#undef FENCES
    const selector *s = select_of(b);
    if (fence->access.scope == IR_SCOPE_THREAD)
        return fence;
    unsigned row = !has_memory_model(s) ? 0 : fence->access.ordering == IR_SEQUENTIAL ? 2 : 1;
    return nvptx_act(b, opcodes[row][scope_of(s, fence)], NULL, 0);
}

static void add_fence(ir_builder *b, const ir_value *access, ir_ordering ordering) {
    ir_value *fence = ir_draft(b, IR_FENCE, ir_void, NULL, 0);
    fence->access = (ir_access){.ordering = (uint8_t)ordering, .scope = access->access.scope};
    ir_emit(b, fence);
}

// Only the threads of a cluster can meet in shared memory, and what they have seen passes on from them to others.
static void narrow_scope(const selector *s, ir_value *access) {
    bool is_wider = access->access.scope == IR_SCOPE_SYSTEM || access->access.scope == IR_SCOPE_DEVICE;
    if (is_wider && space_of(access) == NVPTX_SPACE_SHARED && !s->gate->candidates)
        access->access.scope = select_has_opcode(s, NVPTX_INT_FENCE_SC_CLUSTER) ? IR_SCOPE_CLUSTER : IR_SCOPE_BLOCK;
}

// For an ordering that no instruction has; otherwise NULL.
static ir_value *with_fences(ir_builder *b, ir_value *access) {
    narrow_scope(select_of(b), access);
    ir_ordering ordering = access->access.ordering;
    bool is_modern = has_memory_model(select_of(b));
    if (ordering <= (is_modern ? IR_ACQUIRE_RELEASE : IR_MONOTONIC))
        return NULL;
    if (ordering >= IR_RELEASE)
        add_fence(b, access, ordering);
    access->access.ordering = !is_modern ? IR_MONOTONIC : access->op == IR_STORE ? IR_RELEASE : IR_ACQUIRE;
    ir_value *result = ir_emit(b, access);
    if (!is_modern && ordering != IR_RELEASE && access->op != IR_STORE)
        add_fence(b, access, ordering);
    return result;
}

// Atomics

static const select_pattern *atomic_pattern(const selector *s, const ir_value *atomic, ir_value *const *arguments,
                                            uint32_t count) {
    static const char names[IR_UPDATE_COUNT][24] = {[IR_UPDATE_XCHG] = "atomicrmw.xchg",
                                                    [IR_UPDATE_ADD] = "atomicrmw.add",
                                                    [IR_UPDATE_AND] = "atomicrmw.and",
                                                    [IR_UPDATE_OR] = "atomicrmw.or",
                                                    [IR_UPDATE_XOR] = "atomicrmw.xor",
                                                    [IR_UPDATE_MAX] = "atomicrmw.max",
                                                    [IR_UPDATE_MIN] = "atomicrmw.min",
                                                    [IR_UPDATE_UMAX] = "atomicrmw.umax",
                                                    [IR_UPDATE_UMIN] = "atomicrmw.umin",
                                                    [IR_UPDATE_FADD] = "atomicrmw.fadd",
                                                    [IR_UPDATE_UINC_WRAP] = "atomicrmw.uinc_wrap",
                                                    [IR_UPDATE_UDEC_WRAP] = "atomicrmw.udec_wrap"};
    slice name = slice_of(atomic->op == IR_CMPXCHG ? "cmpxchg" : names[atomic->access.update]);
    return select_choose(s, select_find_name(s, name), atomic->type, arguments, count);
}

enum { ATOMIC_MODES = 3 };

bool nvptx_has_atomic(const selector *s, const ir_value *atomic) {
    if (atomic->type->simple <= IR_I8 || select_is_split(atomic->type))
        return false;
    const select_pattern *pattern =
        atomic_pattern(s, atomic, &atomic->operands[1], atomic->operand_count + ATOMIC_MODES);
    return pattern && select_has_opcode(s, pattern->opcode);
}

// No other thread can see the local space, and PTX has no atomics for it.
static ir_value *update_privately(ir_builder *b, const ir_value *atomic) {
    ir_value *pointer = atomic->operands[0], *x = atomic->operands[1],
             *old = ir_load(b, x->type, pointer, atomic->access.alignment);
    ir_value *updated = atomic->op == IR_CMPXCHG ? ir_select(b, ir_binary(b, IR_EQ, old, x), atomic->operands[2], old)
                                                 : select_updated(b, atomic, old, x);
    ir_store(b, updated, pointer, atomic->access.alignment);
    return old;
}

ir_value *nvptx_legalise_atomic(ir_builder *b, ir_value *atomic) {
    const selector *s = select_of(b);
    ir_value *result = space_of(atomic) == NVPTX_SPACE_LOCAL ? update_privately(b, atomic) : with_fences(b, atomic);
    if (result)
        return result;
    ir_values arguments = {0};
    for (uint32_t i = 1; i <= atomic->operand_count; i++)
        select_add_leaves(b, atomic->operands[i % atomic->operand_count], &arguments);
    const unsigned modes[ATOMIC_MODES] = {has_memory_model(s) ? ordering_of(atomic) : WEAK,
                                          select_has_version(s, SM(60), PTX(5, 0)) ? scope_of(s, atomic) : NO_SCOPE,
                                          space_of(atomic)};
    for (size_t i = 0; i < ATOMIC_MODES; i++)
        vector_push(b->function->arena, &arguments, nvptx_mode(b, modes[i]));
    result = select_keep_matched(b, ir_draft(b, IR_MATCHED, atomic->type, arguments.items, arguments.count),
                                 atomic_pattern(s, atomic, arguments.items, arguments.count));
    return select_is_split(atomic->type) ? select_from_tuple(b, atomic->type, result, &(uint32_t){0}) : result;
}

// Loads and stores

uint32_t nvptx_widest_access(const selector *s, uint32_t space) {
    return space == NVPTX_SPACE_GLOBAL && select_has_version(s, SM(100), PTX(8, 8)) &&
                   s->gate->range.lowest >= PTX(8, 8)
               ? 32
               : 16;
}

ir_value *nvptx_legalise_access(ir_builder *b, ir_value *access) {
    if (access->access.ordering == IR_NOT_ATOMIC)
        return NULL;
    if (is_shared(space_of(access)))
        return with_fences(b, access);
    access->access.ordering = IR_NOT_ATOMIC;
    return NULL;
}

// Sets the ordering, the scope and the space.
static void set_qualifiers(const selector *s, ir_value *access, mir_operand *modes) {
    bool is_atomic = access->access.ordering != IR_NOT_ATOMIC, is_scoped = is_atomic && has_memory_model(s);
    bool is_volatile = (is_atomic || access->flags & IR_VOLATILE) && is_shared(space_of(access));
    modes[0] = mir_integer(is_scoped ? ordering_of(access) : is_volatile ? VOLATILE : WEAK);
    modes[1] = mir_integer(is_scoped ? scope_of(s, access) : NO_SCOPE);
    modes[2] = mir_integer(space_of(access));
}

// By the width of the registers, from 16 bits, and then by the logarithm of their number.
typedef uint16_t access_opcodes[3][4];

static unsigned opcode_for(const access_opcodes opcodes, const ir_type *type, uint32_t count) {
    uint64_t bits = ir_total_bits(type);
    return opcodes[(bits > 16) + (bits > 32)][__builtin_ctz(count)];
}

void nvptx_emit_load(select_emitter *e, ir_value *load) {
    static const access_opcodes plain = {{NVPTX_LD_i16, NVPTX_LDV_i16_v2},
                                         {NVPTX_LD_i32, NVPTX_LDV_i32_v2, NVPTX_LDV_i32_v4, NVPTX_LDV_i32_v8},
                                         {NVPTX_LD_i64, NVPTX_LDV_i64_v2, NVPTX_LDV_i64_v4}};
    static const access_opcodes cached = {
        {NVPTX_LD_GLOBAL_NC_i16, NVPTX_LD_GLOBAL_NC_v2i16},
        {NVPTX_LD_GLOBAL_NC_i32, NVPTX_LD_GLOBAL_NC_v2i32, NVPTX_LD_GLOBAL_NC_v4i32, NVPTX_LD_GLOBAL_NC_v8i32},
        {NVPTX_LD_GLOBAL_NC_i64, NVPTX_LD_GLOBAL_NC_v2i64, NVPTX_LD_GLOBAL_NC_v4i64}};
    static const access_opcodes uniform = {{NVPTX_LDU_GLOBAL_i16, NVPTX_LDU_GLOBAL_v2i16},
                                           {NVPTX_LDU_GLOBAL_i32, NVPTX_LDU_GLOBAL_v2i32, NVPTX_LDU_GLOBAL_v4i32},
                                           {NVPTX_LDU_GLOBAL_i64, NVPTX_LDU_GLOBAL_v2i64}};
    bool is_tuple = load->type->kind == IR_TYPE_ARRAY;
    const ir_type *type = is_tuple ? load->type->element : load->type;
    uint32_t count = is_tuple ? (uint32_t)load->type->count : 1;
    bool is_invariant = load->flags & IR_INVARIANT && ir_is_plain_access(load) && space_of(load) == NVPTX_SPACE_GLOBAL;
    bool is_uniform = is_invariant && load->flags & IR_IS_UNIFORM && !(load->flags & IR_SIGN_EXTENDS) &&
                      opcode_for(uniform, type, count);
    bool is_cached = is_invariant && !is_uniform && select_has_opcode(e->selector, NVPTX_LD_GLOBAL_NC_i32);
    unsigned opcode = opcode_for(is_uniform ? uniform : is_cached ? cached : plain, type, count);

    mir_instr *instr = select_begin(e, opcode, nvptx_mir_tables.opcodes[opcode].operand_count);
    mir_operand *next = instr->operands;
    for (uint32_t i = 0; i < count; i++)
        *next++ = select_result(e, type, !i);
    if (!is_uniform && !is_cached) {
        set_qualifiers(e->selector, load, next);
        next += 3;
    }
    if (!is_uniform)
        *next++ = mir_integer(load->flags & IR_SIGN_EXTENDS ? LOADS_SIGNED : LOADS_BITS);
    *next++ = mir_integer(8 * (int64_t)(load->access.size ? load->access.size : type->store_size));
    if (!is_uniform)
        *next = mir_integer(ALL_BYTES_USED);
    select_set_address(e, instr, instr->operand_count - 2, load->operands[0], load->offset);
    select_add(e, instr);
}

void nvptx_emit_store(select_emitter *e, ir_value *store) {
    static const access_opcodes opcodes = {{NVPTX_ST_i16, NVPTX_STV_i16_v2},
                                           {NVPTX_ST_i32, NVPTX_STV_i32_v2, NVPTX_STV_i32_v4, NVPTX_STV_i32_v8},
                                           {NVPTX_ST_i64, NVPTX_STV_i64_v2, NVPTX_STV_i64_v4}};
    const ir_type *type = store->operands[0]->type;
    uint32_t count = store->operand_count - 1;
    unsigned opcode = opcode_for(opcodes, type, count);
    mir_instr *instr = select_begin(e, opcode, nvptx_mir_tables.opcodes[opcode].operand_count);
    for (uint32_t i = 0; i < count; i++)
        select_set_source(e, instr, i, store->operands[i ? i + 1 : 0]);
    set_qualifiers(e->selector, store, &instr->operands[count]);
    instr->operands[count + 3] = mir_integer(8 * (int64_t)type->store_size);
    select_set_address(e, instr, count + 4, store->operands[1], store->offset);
    select_add(e, instr);
}
