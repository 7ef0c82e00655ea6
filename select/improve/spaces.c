// Finding where generic pointers point, and which memory never changes.
//
// A generic pointer that can only have come from one space is rebuilt in that space and cast from there, and an access
// through such a cast goes straight to the space. This is sound because offsets, selects and PHIs never take a pointer
// out of the object that it points into. The same holds for a pointer into memory that nothing writes.
#include <limits.h>

#include "select/select.h"

enum { MOST_ROUNDS = 12 }; // a round for each level of nested loops; after that, PHIs are given up

// What is known of a pointer. All zeros say that it has no value yet, as a PHI at first and `undef` always.
typedef struct origin {
    uint32_t space;
    bool is_known, may_be_null, may_change;
} origin;

typedef struct finder {
    const select_target *target;
    origin *origins; // by id
    ir_values derived, loads;
    VECTOR(ir_value *) phis; // in pairs: a generic one, and the one that replaces it
    bool has_phis, has_work;
} finder;

static bool is_generic(const ir_type *type) {
    return type->kind == IR_TYPE_POINTER && type->address_space == SELECT_GENERIC_SPACE;
}

static origin unknown_origin(const ir_value *pointer) {
    return (origin){pointer->type->address_space, true, .may_change = true};
}

static origin origin_of(const finder *f, const ir_value *pointer) {
    if (pointer->block)
        return f->origins[pointer->id];
    if (pointer->op == IR_UNDEFINED || ir_is_number(pointer, 0))
        return (origin){.may_be_null = pointer->op == IR_NUMBER};
    const ir_global *global = pointer->op == IR_ADDRESS ? pointer->symbol->global : NULL;
    origin result = unknown_origin(pointer);
    result.may_change = !global || !global->is_constant;
    return result;
}

// Only in the global space does null stay null when it is cast.
static origin meet(const finder *f, origin a, origin b) {
    origin result = {a.is_known ? a.space : b.space, a.is_known || b.is_known, a.may_be_null || b.may_be_null,
                     a.may_change || b.may_change};
    if ((b.is_known && b.space != result.space) || (result.may_be_null && result.space != f->target->global_space))
        result.space = SELECT_GENERIC_SPACE;
    return result;
}

static bool is_derived(const ir_value *value) {
    return value->op == IR_PTRADD || value->op == IR_ADDRSPACECAST || value->op == IR_SELECT || value->op == IR_PHI;
}

static origin derive(const finder *f, const ir_value *pointer) {
    origin result = origin_of(f, pointer->operands[pointer->op == IR_SELECT]);
    if (pointer->op == IR_PHI || pointer->op == IR_SELECT)
        for (uint32_t i = 1; i < pointer->operand_count; i++)
            result = meet(f, result, origin_of(f, pointer->operands[i]));
    else if (!pointer->operands[0]->block && !result.is_known)
        return unknown_origin(pointer);
    if (pointer->op == IR_ADDRSPACECAST)
        return (origin){is_generic(pointer->type) ? pointer->operands[0]->type->address_space
                                                  : pointer->type->address_space,
                        true, .may_change = result.may_change};
    return result;
}

// The host can only give a kernel pointers into the global space, also where it calls them integers.
static bool is_from_launch(const finder *f, const ir_value *pointer) {
    const ir_value *load = pointer->op == IR_INTTOPTR ? pointer->operands[0] : pointer;
    if (load->op != IR_LOAD || !is_generic(pointer->type))
        return false;
    const ir_value *address = load->operands[0];
    uint32_t space = is_generic(address->type) ? origin_of(f, address).space : address->type->address_space;
    return space == f->target->launch_space;
}

static void survey(finder *f, ir_function *function) {
    ir_for_each_block (block, function) {
        ir_for_each_value (value, block) {
            if (value->op == IR_LOAD)
                vector_push(function->arena, &f->loads, value);
            if (value->type->kind != IR_TYPE_POINTER)
                continue;
            f->has_phis |= value->op == IR_PHI;
            if (is_derived(value) || value->op == IR_LOAD || value->op == IR_INTTOPTR)
                vector_push(function->arena, &f->derived, value);
            else
                f->origins[value->id] = unknown_origin(value);
        }
    }
}

// Gives whether anything has changed.
static bool propagate(finder *f, bool gives_up) {
    bool has_changed = false;
    vector_for_each (entry, &f->derived) {
        const ir_value *pointer = *entry;
        origin found =
            is_derived(pointer) && !(gives_up && pointer->op == IR_PHI) ? derive(f, pointer) : unknown_origin(pointer);
        found.space = is_from_launch(f, pointer) ? f->target->global_space : found.space;
        found.may_change &= !(pointer->flags & IR_POINTS_TO_CONSTANT);
        origin *old = &f->origins[pointer->id];
        has_changed |= old->space != found.space || old->is_known != found.is_known ||
                       old->may_be_null != found.may_be_null || old->may_change != found.may_change;
        *old = found;
        f->has_work |= is_generic(pointer->type) && found.space;
    }
    return has_changed;
}

// Rebuilding

// The pointer that a generic one is cast from, or NULL.
static ir_value *uncast(const ir_value *pointer) {
    return pointer->op == IR_ADDRSPACECAST && is_generic(pointer->type) ? pointer->operands[0] : NULL;
}

// What isn't a cast comes from `undef`, or is null in the global space, which has the same addresses.
static ir_value *in_space(ir_builder *b, ir_value *pointer, const ir_type *type) {
    if (uncast(pointer) || pointer->type->bits == type->bits)
        return uncast(pointer) ? uncast(pointer) : pointer;
    return ir_undefined(b->function, type);
}

static ir_value *rebuild_pointer(ir_builder *b, ir_value *value, uint32_t space) {
    finder *f = b->user;
    const ir_type *type = ir_pointer_type(b, space);
    ir_value *own, *x = value->operands[0];
    if (value->op == IR_PHI) {
        own = ir_keep(b, ir_draft(b, IR_PHI, type, NULL, value->operand_count));
        vector_push(b->function->arena, &f->phis, value);
        vector_push(b->function->arena, &f->phis, own);
    } else if (value->op == IR_SELECT) {
        own = ir_keep(
            b, ir_draft(b, IR_SELECT, type,
                        IR_VALUES(x, in_space(b, value->operands[1], type), in_space(b, value->operands[2], type))));
    } else {
        own = ir_keep(b, ir_redraft(b, value, value->type, value->operands, 1));
        own->operands[0] = uncast(x) && value->op == IR_LOAD ? uncast(x) : x;
        own = ir_cast(b, IR_ADDRSPACECAST, own, type);
    }
    return ir_cast(b, IR_ADDRSPACECAST, own, value->type);
}

static void redirect(const finder *f, ir_value **pointer, bool writes) {
    ir_value *own = uncast(*pointer);
    uint32_t space = own ? own->type->address_space : SELECT_GENERIC_SPACE;
    if (own && !(writes && (space == f->target->launch_space || space == f->target->constant_space)))
        *pointer = own;
}

// Libraries ask where a pointer points, to choose between instructions.
static ir_value *answer_test(ir_builder *b, const ir_value *test, uint32_t space) {
    const select_pattern *pattern = test->pattern;
    bool is_known = space < CHAR_BIT && (pattern->true_in | pattern->false_in) >> space & 1;
    return is_known ? ir_number(b->function, test->type, pattern->true_in >> space & 1) : NULL;
}

static ir_value *rebuild(ir_builder *b, ir_value *value) {
    const finder *f = b->user;
    ir_value *own = value->operand_count ? uncast(value->operands[0]) : NULL;
    if (value->op == IR_PTRADD && own) {
        ir_value *offset = ir_resize(b, value->operands[1], ir_integer_type(b, own->type->bits), true);
        return ir_cast(b, IR_ADDRSPACECAST, ir_add_bytes(b, own, offset, value->flags), value->type);
    }
    ir_value *answer = value->op == IR_MATCHED && own ? answer_test(b, value, own->type->address_space) : NULL;
    if (answer)
        return answer;
    if (value->op == IR_ADDRSPACECAST)
        return own && own->type->address_space == value->type->address_space ? own : NULL;
    if (value->block && is_generic(value->type) && value->op != IR_PTRADD && f->origins[value->id].space)
        return rebuild_pointer(b, value, f->origins[value->id].space);
    if (value->op >= IR_LOAD && value->op <= IR_CMPXCHG)
        redirect(f, ir_pointer_of(value), value->op != IR_LOAD);
    for (uint32_t i = 0; i < 2 && value->op >= IR_MEMCPY && value->op <= IR_MEMSET; i++)
        redirect(f, &value->operands[i], i == 0);
    ir_value *other = own && value->op >= IR_EQ && value->op <= IR_ULE ? uncast(value->operands[1]) : NULL;
    return other && other->type->address_space == own->type->address_space ? ir_binary(b, value->op, own, other) : NULL;
}

void select_infer_spaces(selector *s) {
    ir_function *function = s->builder.function;
    finder f = {s->target, .origins = ir_zeroed_scratch(function, function->value_count * sizeof(origin))};
    survey(&f, function);
    for (unsigned round = 0; propagate(&f, round == MOST_ROUNDS) && round < MOST_ROUNDS && f.has_phis;)
        round++;
    vector_for_each (load, &f.loads) {
        origin from = origin_of(&f, (*load)->operands[0]);
        (*load)->flags |= from.is_known && !from.may_change ? IR_INVARIANT : 0;
    }
    if (!f.has_work)
        return;
    ir_rewrite_blocks(&s->builder, rebuild, &f);
    for (uint32_t pair = 0; pair < f.phis.count; pair += 2) {
        ir_value *generic = f.phis.items[pair], *own = f.phis.items[pair + 1];
        for (uint32_t i = 0; i < own->operand_count; i++)
            own->operands[i] = in_space(&s->builder, ir_resolve(generic->operands[i]), own->type);
    }
    ir_finish_rewrite(&s->builder);
}
