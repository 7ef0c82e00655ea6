// The typed operations that are intrinsics: where a thread is, how threads meet, and any other by its name.
#include "api/builder/typed.h"

enum { LAST_LANE = 31, WORD_BITS = 32 };

static ir_value *word(mcl_builder *b, uint32_t bits) {
    return ir_number(b->body.typed.function, ir_i32, bits);
}

static mcl_value read_number(mcl_builder *b, mcl_number number, uint32_t axis) {
#define SPECIAL(name) "llvm.nvvm.read.ptx.sreg." name
#define AXES(name)                                                                                                     \
    { SPECIAL(name ".x"), SPECIAL(name ".y"), SPECIAL(name ".z") }
    static const char names[][3][sizeof SPECIAL("nctaid.x")] = {
        AXES("tid"), AXES("ctaid"), AXES("ntid"), AXES("nctaid"), {SPECIAL("laneid")}};
    builder_begin_typed(b);
    if ((unsigned)number >= COUNT_OF(names) || axis >= COUNT_OF(*names) || !*names[number][axis])
        builder_fail(b, "there is no launch number %d on axis %u", (int)number, axis);
    return builder_give(b, MCL_U32, builder_call_intrinsic(b, slice_of(names[number][axis]), ir_i32, NULL, 0));
}

mcl_value mcl_launch_number(mcl_builder *builder, mcl_number number, uint32_t axis) {
    BUILDER_ENTER(builder, mcl_none());
    return read_number(builder, number, axis);
}

void mcl_barrier(mcl_builder *builder) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    builder_begin_typed(builder);
    builder_call_intrinsic(builder, SLICE("llvm.nvvm.barrier.cta.sync.aligned.all"), ir_void,
                           IR_VALUES(word(builder, 0)));
}

// A value of any type goes in words.
static mcl_value shuffle(mcl_builder *b, mcl_shuffle_kind kind, mcl_type type, mcl_value value, mcl_value lane) {
    static const char names[][32] = {"llvm.nvvm.shfl.sync.idx.i32", "llvm.nvvm.shfl.sync.up.i32",
                                     "llvm.nvvm.shfl.sync.down.i32", "llvm.nvvm.shfl.sync.bfly.i32"};
    ir_builder *ir = builder_begin_typed(b);
    if ((unsigned)kind >= COUNT_OF(names))
        builder_fail(b, "there is no kind of shuffle %d", (int)kind);
    ir_value *x = builder_typed(b, type, value), *chooser = builder_typed(b, MCL_U32, lane), *words[2];
    ir_value *bits = ir_resize(ir, ir_as_integer(ir, x), x->type->bits > WORD_BITS ? ir_i64 : ir_i32, false);
    for (uint32_t i = 0; i * WORD_BITS < x->type->bits; i++) {
        ir_value *own = ir_gather(ir, &bits, (uint64_t)i * WORD_BITS, ir_i32),
                 *limit = word(b, kind == MCL_FROM_BELOW ? 0 : LAST_LANE);
        words[i] = builder_call_intrinsic(b, slice_of(names[kind]), ir_i32,
                                          IR_VALUES(word(b, UINT32_MAX), own, chooser, limit));
    }
    return builder_give(b, type, ir_gather(ir, words, 0, x->type));
}

mcl_value mcl_shuffle(mcl_builder *builder, mcl_shuffle_kind kind, mcl_type type, mcl_value value, mcl_value lane) {
    BUILDER_ENTER(builder, mcl_none());
    return shuffle(builder, kind, type, value, lane);
}

static mcl_value vote(mcl_builder *b, mcl_vote_kind kind, mcl_value predicate) {
    static const char names[][32] = {"llvm.nvvm.vote.all.sync", "llvm.nvvm.vote.any.sync",
                                     "llvm.nvvm.vote.ballot.sync"};
    builder_begin_typed(b);
    if ((unsigned)kind >= COUNT_OF(names))
        builder_fail(b, "there is no kind of vote %d", (int)kind);
    mcl_type type = kind == MCL_BALLOT ? MCL_U32 : MCL_PRED;
    ir_value *own = builder_typed(b, MCL_PRED, predicate);
    return builder_give(b, type,
                        builder_call_intrinsic(b, slice_of(names[kind]), builder_ir_type(b, type),
                                               IR_VALUES(word(b, UINT32_MAX), own)));
}

mcl_value mcl_vote(mcl_builder *builder, mcl_vote_kind kind, mcl_value predicate) {
    BUILDER_ENTER(builder, mcl_none());
    return vote(builder, kind, predicate);
}

// Any intrinsic

static bool has_space(mcl_type type) {
    return type > MCL_PTR && type <= MCL_PTR_IN(MCL_SPACE_PARAM);
}

static const ir_type *type_in_call(mcl_builder *b, mcl_type type) {
    return has_space(type) ? ir_pointer_type(&b->body.typed, type - MCL_PTR) : builder_ir_type(b, type);
}

static void call_by_name(mcl_builder *b, const char *name, const mcl_type *types, mcl_value *values,
                         uint32_t result_count, size_t count) {
    ir_builder *ir = builder_begin_typed(b);
    if (!name || !ir_is_reserved_name(slice_of(name)) || result_count > count || count > BUILDER_MOST_OPERANDS ||
        (count && (!types || !values)))
        builder_fail(b, "an intrinsic's name starts with \"llvm.\", and its results are the first of its values");
    const ir_type **own = arena_array(b->module->arena, const ir_type *, count);
    ir_value **arguments = ir_value_array(ir, count);
    for (uint32_t i = 0; i < count; i++) {
        own[i] = type_in_call(b, types[i]);
        if (i >= result_count)
            arguments[i] = has_space(types[i])
                               ? ir_cast(ir, IR_ADDRSPACECAST, builder_typed(b, MCL_PTR, values[i]), own[i])
                               : builder_typed(b, types[i], values[i]);
    }
    const ir_type *type = result_count > 1 ? ir_struct_type(ir, own, result_count) : result_count ? own[0] : ir_void;
    ir_value *call = builder_call_intrinsic(b, arena_copy(b->module->arena, slice_of(name)), type,
                                            arguments + result_count, (uint32_t)count - result_count);
    for (uint32_t i = 0; i < result_count; i++) {
        ir_value *result = result_count > 1 ? ir_member(ir, call, i) : call;
        values[i] = has_space(types[i])
                        ? builder_give(b, MCL_PTR, ir_cast(ir, IR_ADDRSPACECAST, result, builder_ir_type(b, MCL_PTR)))
                        : builder_give(b, types[i], result);
    }
}

void mcl_intrinsic(mcl_builder *builder, const char *name, const mcl_type *types, mcl_value *values,
                   size_t result_count, size_t count) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    call_by_name(builder, name, types, values, (uint32_t)MIN(result_count, UINT32_MAX), count);
}
