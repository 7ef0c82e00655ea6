// The first pass. After it no value takes more than one register, and there are no constant expressions, no GEPs, no
// generic intrinsics and no calls. Vectors are left only where they are packed into 32 bits.
#include "select/split/split.h"

typedef struct pending_phi {
    ir_value *original, *result;
} pending_phi;

typedef VECTOR(pending_phi) pending_phis;

// Aggregates and vectors

// A copy whose parts may be set. A value that only `user` needs is its own copy, which keeps a chain of insertions
// linear. `own_uses` is what that user counts for.
static ir_value *writable(ir_builder *b, const ir_value *user, ir_value *whole, uint32_t own_uses) {
    if (whole->op == IR_PARTS && whole->uses == own_uses && user->block) {
        whole->uses = 0;
        return whole;
    }
    ir_value *copy = select_new_parts(b, whole->type);
    for (uint32_t i = 0; i < copy->operand_count; i++)
        select_set_part(copy, i, select_part(b, whole, i));
    return copy;
}

static ir_value *insert_member(ir_builder *b, const ir_value *insert, ir_value *whole, uint32_t operand) {
    if (operand == insert->operand_count)
        return insert->operands[1];
    uint32_t index = (uint32_t)insert->operands[operand]->bits;
    ir_value *result = writable(b, insert, whole, whole == insert->operands[0] ? 1 : SELECT_USES_OF_A_PART);
    select_set_part(result, index, insert_member(b, insert, result->operands[index], operand + 1));
    return result;
}

static ir_value *insert_value(ir_builder *b, ir_value *insert) {
    return insert_member(b, insert, insert->operands[0], 2);
}

static ir_value *extract_value(ir_builder *b, ir_value *extract) {
    ir_value *member = extract->operands[0];
    for (uint32_t i = 1; i < extract->operand_count; i++)
        member = select_part(b, member, (uint32_t)extract->operands[i]->bits);
    return member;
}

static ir_value *is_lane(ir_builder *b, ir_value *index, uint32_t lane) {
    return ir_with_number(b, IR_EQ, ir_resize(b, index, ir_i32, false), lane);
}

static ir_value *extract_element(ir_builder *b, ir_value *extract) {
    ir_value *vector = extract->operands[0], *index = extract->operands[1];
    uint32_t count = (uint32_t)vector->type->count;
    ir_value *result =
        select_lane(b, vector, index->op == IR_NUMBER && index->bits < count ? (uint32_t)index->bits : 0);
    for (uint32_t i = 1; i < count && index->op != IR_NUMBER; i++)
        result = ir_select(b, is_lane(b, index, i), select_lane(b, vector, i), result);
    return result;
}

static ir_value *insert_element(ir_builder *b, ir_value *insert) {
    ir_value *vector = insert->operands[0], *lane = insert->operands[1], *index = insert->operands[2];
    uint32_t count = (uint32_t)vector->type->count, step = select_lanes_per_part(vector->type);
    if (index->op == IR_NUMBER && index->bits < count && select_is_split(vector->type)) {
        uint32_t place = (uint32_t)index->bits / step;
        ir_value *part = step > 1 ? ir_with_member(b, select_part(b, vector, place), index->bits % step, lane) : lane;
        ir_value *result = writable(b, insert, vector, 1);
        select_set_part(result, place, part);
        return result;
    }
    ir_value **lanes = ir_value_array(b, count);
    for (uint32_t i = 0; i < count; i++)
        lanes[i] = ir_select(b, is_lane(b, index, i), lane, select_lane(b, vector, i));
    return select_from_lanes(b, vector->type, lanes);
}

static ir_value *shuffle(ir_builder *b, ir_value *value) {
    uint32_t count = (uint32_t)value->operands[0]->type->count;
    ir_value **lanes = ir_value_array(b, value->type->count);
    for (uint32_t i = 0; i < value->type->count; i++) {
        const ir_value *index = select_lane(b, value->operands[2], i);
        lanes[i] = index->op == IR_NUMBER ? select_lane(b, value->operands[index->bits / count], index->bits % count)
                                          : ir_undefined(b->function, value->type->element);
    }
    return select_from_lanes(b, value->type, lanes);
}

typedef struct bit_reader {
    ir_value **pieces;
    uint64_t bit; // in the first of those
} bit_reader;

static ir_value *next_bits(ir_builder *b, const ir_type *type, void *user) {
    bit_reader *reader = user;
    for (; reader->bit >= ir_total_bits(reader->pieces[0]->type); reader->pieces++)
        reader->bit -= ir_total_bits(reader->pieces[0]->type);
    reader->bit += ir_total_bits(type);
    return ir_gather(b, reader->pieces, reader->bit - ir_total_bits(type), type);
}

static ir_value *split_bitcast(ir_builder *b, ir_value *cast) {
    if (!select_is_split(cast->type) && !select_is_split(cast->operands[0]->type))
        return NULL;
    ir_values leaves = {0};
    select_add_leaves(b, cast->operands[0], &leaves);
    return select_from_leaves(b, cast->type, next_bits, &(bit_reader){leaves.items, 0});
}

// For an operation whose operands are split just as its result is, or not at all.
static ir_value *by_parts(ir_builder *b, const ir_value *value) {
    ir_value *result = select_new_parts(b, value->type);
    for (uint32_t part = 0; part < result->operand_count; part++) {
        const ir_type *type = select_part_type(b, value->type, part);
        ir_value *draft = ir_redraft(b, value, type, NULL, value->operand_count);
        for (uint32_t i = 0; i < value->operand_count; i++) {
            ir_value *operand = value->operands[i];
            draft->operands[i] =
                operand->op == IR_PARTS || select_is_split(operand->type) ? select_part(b, operand, part) : operand;
        }
        select_set_part(result, part, ir_emit(b, draft));
    }
    return result;
}

// Packed floats stay so even with no instruction, since legalise/ may have a way to do them whole.
static NOINLINE ir_value *split_vector_operation(ir_builder *b, const ir_value *value) {
    const ir_type *type = value->type, *first = value->operands[0]->type;
    bool is_uniform = value->op == IR_SELECT ? first->kind != IR_TYPE_VECTOR : ir_types_equal(first, type);
    if (is_uniform && select_is_split(type))
        return by_parts(b, value);
    bool stays = is_uniform && (type->element->kind == IR_TYPE_FLOAT ||
                                select_find(select_of(b), value->op, type, first, value->flags));
    return stays ? NULL : select_by_lanes(b, value);
}

// Scalars

// A pointer is only ever cast to and from the integer that is as wide.
static NOINLINE ir_value *split_pointer_cast(ir_builder *b, const ir_value *cast) {
    ir_value *x = cast->operands[0];
    if (x->type->bits == cast->type->bits)
        return NULL;
    if (cast->op == IR_PTRTOINT)
        return ir_resize(b, ir_as_integer(b, x), cast->type, false);
    return ir_cast(b, IR_INTTOPTR, ir_resize(b, x, ir_integer_type(b, cast->type->bits), false), cast->type);
}

static ir_value *split_alloca(ir_builder *b, ir_value *alloca) {
    uint32_t space = select_of(b)->target->stack_space;
    const ir_type *pointer = ir_pointer_type(b, space);
    ir_value *count = ir_resize(b, alloca->operands[0], ir_integer_type(b, pointer->bits), false);
    ir_value *own = ir_keep(b, ir_redraft(b, alloca, pointer, &count, 1));
    return alloca->type->address_space == space ? own : ir_cast(b, IR_ADDRSPACECAST, own, alloca->type);
}

static ALWAYS_INLINE ir_value *split_operation(ir_builder *b, ir_value *value) {
    driver_contraction contraction = select_of(b)->options->contraction;
    if (contraction && value->block && value->op >= IR_FADD && value->op <= IR_FMUL)
        value->flags =
            (value->flags & ~IR_ALLOW_CONTRACTION) | (contraction == DRIVER_CONTRACT_ALWAYS ? IR_ALLOW_CONTRACTION : 0);
    ir_value *x = value->operands[0];
    if (value->op == IR_FREEZE && !select_is_split(value->type))
        return x->op == IR_UNDEFINED ? ir_number(b->function, value->type, 0) : x;
    if (value->type->kind == IR_TYPE_VECTOR)
        return split_vector_operation(b, value);
    if (value->op == IR_PTRTOINT || value->op == IR_INTTOPTR)
        return split_pointer_cast(b, value);
    if (!select_is_split(value->type) && !select_is_split(x->type))
        return NULL;
    bool is_bitwise = value->op == IR_SELECT || value->op == IR_FREEZE || (value->op >= IR_AND && value->op <= IR_XOR);
    return is_bitwise ? by_parts(b, value) : select_split_wide(b, value);
}

// The pass

// Such as a constant expression, or the address of a variable.
static bool has_compound_leaf(const ir_value *value) {
    for (ir_value **operand = value->operands, **end = operand + value->operand_count; operand != end; operand++)
        if ((*operand)->op == IR_CONSTANT || ((*operand)->op == IR_ADDRESS && (*operand)->symbol->global))
            return true;
    return false;
}

static NOINLINE ir_value *split_phi(ir_builder *b, ir_value *phi) {
    ir_value *result = select_is_split(phi->type) ? select_new_phi(b, phi->type, phi->operand_count) : ir_keep(b, phi);
    vector_push(b->function->arena, (pending_phis *)b->user, (pending_phi){phi, result});
    return result;
}

static ir_value *split_by_target(ir_builder *b, ir_value *value) {
    return select_of(b)->target->split(b, value);
}

static ir_value *split_call(ir_builder *b, ir_value *call) {
    const selector *s = select_of(b);
    uint64_t bits;
    if (ir_is_query(call) && s->target->answer(s, b->function, call, &bits))
        return ir_number(b->function, call->type, bits);
    return call->op == IR_CALL ? s->target->split(b, call) : select_lower_intrinsic(b, call);
}

static ir_value *split_switch(ir_builder *b, ir_value *value) {
    return select_is_split(value->operands[0]->type) ? select_split_wide(b, value) : NULL;
}

// For the operations that don't work lane by lane.
static ir_hook *const splitters[IR_OP_COUNT] = {
    [IR_CALL] = split_call,
    [IR_INTRINSIC] = split_call,
    [IR_ARGUMENT] = split_by_target,
    [IR_RETURN] = split_by_target,
    [IR_ASSEMBLY] = split_by_target,
    [IR_VA_ARG] = split_by_target,
    [IR_GETELEMENTPTR] = select_lower_element_pointer,
    [IR_LOAD] = select_split_access,
    [IR_STORE] = select_split_access,
    [IR_ATOMICRMW] = select_split_atomic,
    [IR_CMPXCHG] = select_split_atomic,
    [IR_ALLOCA] = split_alloca,
    [IR_BITCAST] = split_bitcast,
    [IR_EXTRACTVALUE] = extract_value,
    [IR_INSERTVALUE] = insert_value,
    [IR_EXTRACTELEMENT] = extract_element,
    [IR_INSERTELEMENT] = insert_element,
    [IR_SHUFFLEVECTOR] = shuffle,
    [IR_SWITCH] = split_switch,
};

static ALWAYS_INLINE ir_value *split_by_op(ir_builder *b, ir_value *value) {
    if (ir_has_trait(value, IR_IS_LANEWISE))
        return split_operation(b, value);
    return splitters[value->op] ? splitters[value->op](b, value) : NULL;
}

static NOINLINE ir_value *lower_leaves(ir_builder *b, ir_value *value) {
    bool has_changed = false;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        ir_value *operand = value->operands[i];
        has_changed |= (value->operands[i] = select_lower_leaf(b, operand)) != operand;
    }
    value->is_simplified &= !has_changed;
    return has_changed ? ir_emit(b, value) : split_by_op(b, value);
}

static ALWAYS_INLINE ir_value *split(ir_builder *b, ir_value *value) {
    if (value->op == IR_PHI)
        return split_phi(b, value);
    return UNLIKELY(has_compound_leaf(value)) ? lower_leaves(b, value) : split_by_op(b, value);
}

// What a constant operand needs goes at the end of the entry block, which comes before every predecessor's end.
static void fill_phis(ir_builder *b, const pending_phis *phis) {
    ir_value *terminator = ir_open_entry(b);
    vector_for_each (phi, phis) {
        b->position = phi->original->position;
        for (uint32_t i = 0; i < phi->original->operand_count; i++)
            select_set_incoming(b, phi->result, i, select_lower_leaf(b, ir_resolve(phi->original->operands[i])));
    }
    ir_keep(b, terminator);
}

void select_split(selector *s) {
    ir_function *function = s->builder.function;
    ir_block *entry = function->blocks.items[0];
    for (uint32_t i = function->global->parameter_count; i-- > 0;) {
        function->arguments[i]->position = entry->position;
        if (function->arguments[i]->uses)
            ir_prepend(entry, function->arguments[i]);
    }
    pending_phis phis = {0};
    ir_rewrite_blocks(&s->builder, split, &phis);
    if (phis.count)
        fill_phis(&s->builder, &phis);
    ir_finish_rewrite(&s->builder);
}
