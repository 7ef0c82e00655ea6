// Inlining. A callee is read afresh for each call, straight into the caller's arena, so nothing needs cloning and no
// function is ever shared between threads. A call stays where it is in its thread's order, so `convergent` is safe.
#include "ir/passes/passes.h"
#include "ir/read.h"

enum {
    DEEPEST = 200,         // calls inside each other; the rest stay calls
    MOST_VALUES = 1 << 21, // in a caller; past that, too, the rest stay calls
    SMALL_BODY = 150,      // instructions
};

// The calls that led to a block, from the innermost. A block has it as its note.
typedef struct chain {
    const ir_global *callee;
    const struct chain *outer;
    unsigned depth;
} chain;

typedef struct inliner {
    ir_builder builder;
    bool is_optimising;
    const ir_node *last_location, *last_copy;
} inliner;

const ir_global *ir_direct_callee(const ir_value *call) {
    const ir_value *address = call->operands[call->operand_count - 1];
    const ir_global *callee = address->op == IR_ADDRESS && !address->symbol->offset ? address->symbol->global : NULL;
    for (unsigned steps = 0; callee && callee->kind == IR_GLOBAL_ALIAS && steps < IR_DEEPEST_NESTING; steps++)
        callee = callee->initialiser->kind == IR_CONSTANT_GLOBAL ? callee->initialiser->global : NULL;
    if (!callee || callee->kind != IR_GLOBAL_FUNCTION || callee->takes_list != call->call->is_variadic ||
        callee->parameter_count - callee->takes_list != call->call->fixed_count ||
        !ir_types_match(callee->result.type, call->type))
        return NULL;
    for (uint32_t i = 0; i < call->call->fixed_count; i++)
        if (!ir_types_match(callee->parameters[i].type, call->operands[i]->type))
            return NULL;
    return callee;
}

static bool has_dynamic_alloca(const ir_function *body) {
    if (ir_has_op(body, IR_ALLOCA))
        ir_for_each_block (block, body)
            ir_for_each_value (value, block)
                if (value->op == IR_ALLOCA && !(value->flags & IR_IS_STATIC))
                    return true;
    return false;
}

// NULL if the call is to stay. A weak function may be replaced by another, but only by one that does the same if it
// asks to be inlined.
static ir_function *body_to_inline(const inliner *in, const ir_value *call, const chain *outer) {
    ir_function *caller = in->builder.function;
    const ir_global *callee = ir_direct_callee(call);
    if (!callee || !callee->is_defined || callee->takes_list || callee->is_kernel || callee == caller->global ||
        call->flags & IR_NO_INLINE)
        return NULL;
    bool is_forced = callee->attributes->is_always_inlined || call->flags & IR_ALWAYS_INLINE;
    if (!is_forced && (!in->is_optimising || !callee->is_on_demand || callee->attributes->is_noinline))
        return NULL;
    for (const chain *each = outer; each; each = each->outer)
        if (each->callee == callee || each->depth == DEEPEST)
            return NULL;
    if (caller->value_count > MOST_VALUES)
        return NULL;
    ir_function *body = ir_read_function(callee, caller->value_count, caller->oracle, caller->arena, caller->diag);
    if ((!is_forced && body->size > SMALL_BODY) || has_dynamic_alloca(body))
        return NULL;
    return body;
}

static const ir_node *inlined_at(arena *a, const ir_node *location, const ir_node *call, unsigned depth) {
    if (!ir_node_is(location, IR_NODE_LOCATION) || !call || depth == IR_DEEPEST_NESTING)
        return call;
    ir_node *copy = arena_new(a, ir_node);
    *copy = (ir_node){IR_NODE_LOCATION, .line = location->line, .column = location->column, .scope = location->scope,
                      .inlined_at = inlined_at(a, location->inlined_at, call, depth + 1)};
    return copy;
}

// A library's own text is of no use to whoever reads a message, and bitcode has none.
static void move_to_call(inliner *in, ir_value *value, const ir_value *call, const ir_global *callee) {
    if (callee->origin ? callee->is_on_demand || callee->origin->module->bitcode : callee->module->bitcode != NULL)
        value->position = call->position;
    if (value->location != in->last_location || !in->last_copy) {
        in->last_location = value->location;
        in->last_copy = inlined_at(in->builder.function->arena, value->location, call->location, 0);
    }
    value->location = in->last_copy;
}

static void pass_arguments(ir_builder *b, const ir_value *call, const ir_function *body) {
    for (uint32_t i = 0; i < body->global->parameter_count; i++) {
        const ir_parameter *parameter = &body->global->parameters[i];
        ir_value *argument = call->operands[i];
        if (parameter->by_value && parameter->by_value->is_laid_out) {
            ir_value *copy = ir_alloca(b, parameter->by_value, parameter->alignment);
            ir_copy_memory(b, copy, argument, parameter->by_value->size,
                           parameter->alignment ? parameter->alignment : parameter->by_value->alignment);
            argument = ir_cast(b, argument->type->address_space ? IR_ADDRSPACECAST : IR_BITCAST, copy, argument->type);
        }
        ir_replace(body->arguments[i], argument);
    }
}

// The builder's block ends before the call, and `rest` has what came after it.
static void splice(inliner *in, ir_value *call, ir_function *body, ir_block *rest, const chain *outer) {
    ir_builder *b = &in->builder;
    ir_function *caller = b->function;
    chain *link = arena_new(caller->arena, chain);
    *link = (chain){body->global, outer, outer ? outer->depth + 1 : 1};
    caller->value_count = body->value_count;
    for (size_t i = 0; i < COUNT_OF(caller->ops); i++)
        caller->ops[i] |= body->ops[i];
    pass_arguments(b, call, body);
    ir_jump(b, body->blocks.items[0]);

    VECTOR(ir_value *) results = {0};
    in->last_copy = NULL;
    vector_for_each (entry, &body->blocks) {
        ir_block *block = *entry;
        ir_for_each_value (value, block)
            move_to_call(in, value, call, body->global);
        ir_value *last = block->last;
        if (last->op == IR_RETURN) {
            if (last->operand_count)
                vector_push(caller->arena, &results, last->operands[0]);
            *last = (ir_value){IR_JUMP, .position = last->position, .type = ir_void, .id = last->id,
                               .targets = arena_new(caller->arena, ir_block *)};
            last->targets[0] = rest;
            vector_push(caller->arena, &rest->predecessors, block);
        }
        block->note = link;
        ir_place_block(caller, block);
    }
    ir_value *result = results.count ? ir_draft(b, IR_PHI, call->type, results.items, results.count)
                                     : ir_undefined(caller, call->type);
    if (results.count)
        ir_prepend(rest, result);
    ir_replace(call, result);
}

// Inlines the first call that is worth it. What follows that becomes a block of its own, to be looked at later.
static void inline_in_block(inliner *in, ir_block *block) {
    ir_builder *b = &in->builder;
    for (ir_value *value = block->first, *previous = NULL; value; previous = value, value = value->next) {
        if (value->op != IR_CALL)
            continue;
        ir_resolve_operands(value);
        ir_function *body = body_to_inline(in, value, block->note);
        if (!body)
            continue;
        b->block = block;
        b->position = value->position;
        b->location = value->location;
        ir_block *rest = ir_add_block(b);
        rest->first = value->next;
        rest->last = block->last;
        rest->note = block->note;
        *(previous ? &previous->next : &block->first) = NULL;
        block->last = previous;
        splice(in, value, body, rest, block->note);
        return;
    }
}

static void close_seams(ir_block *block) {
    for (ir_value **link = &block->first, *value; (value = *link);) {
        ir_resolve_operands(value);
        bool is_at_seam = value->op == IR_JUMP ? value != block->last : value->op == IR_PHI && value->block != block;
        if (!is_at_seam) {
            value->block = block;
            link = &value->next;
            continue;
        }
        if (value->op == IR_PHI)
            ir_replace(value, value->operands[0]);
        *link = value->next;
    }
}

void ir_inline_calls(ir_function *function, bool is_optimising) {
    inliner in = {{.function = function}, .is_optimising = is_optimising};
    for (uint32_t i = 0; i < function->blocks.count; i++)
        inline_in_block(&in, function->blocks.items[i]);
    if (!in.builder.has_changed_cfg)
        return;
    ir_for_each_block (block, function)
        block->note = NULL;
    ir_update_cfg(function);
    ir_chain_blocks(function);
    ir_for_each_block (block, function)
        close_seams(block);
    ir_resolve_phis(function);
}
