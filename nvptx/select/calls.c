// The calling convention. A parameter or a result lies in its slot of the .param space just as it would in memory, so
// all of this is ordinary loads and stores, which later passes split and join.
#include <stdio.h>

#include "ir/passes/passes.h"
#include "nvptx/select/select.h"

enum { LARGEST_ARGUMENT = 1 << 20 };

static ir_value *symbol_named(ir_builder *b, uint32_t space, slice name) {
    return ir_address(b->function, ir_pointer_type(b, space), (ir_symbol){.name = name});
}

static slice numbered(ir_builder *b, slice first, slice second, uint32_t number) {
    char *text = arena_alloc(b->function->arena, first.size + second.size + NUMBER_MAX_LENGTH);
    memcpy(text, first.data, first.size);
    memcpy(text + first.size, second.data, second.size);
    return slice_between(text, number_write_unsigned(text + first.size + second.size, number));
}

static void check_size(ir_builder *b, const ir_type *type) {
    if (!type->is_laid_out || type->size > LARGEST_ARGUMENT)
        select_fail(b, "what is passed by value has a size, of at most %d bytes; pass a pointer", LARGEST_ARGUMENT);
}

// An integer that is narrower than its slot is extended as its attributes say.
static void fill_slot(ir_builder *b, ir_value *address, nvptx_slot slot, const ir_parameter *parameter,
                      ir_value *value) {
    if (parameter->by_value) {
        check_size(b, parameter->by_value);
        ir_value *size = ir_number(b->function, ir_i64, parameter->by_value->size);
        ir_value *copy = ir_draft(b, IR_MEMCPY, ir_void, IR_VALUES(address, value, size));
        copy->access.alignment =
            MIN(slot.alignment, parameter->alignment ? parameter->alignment : parameter->by_value->alignment);
        ir_unroll_copy(b, copy, parameter->by_value, 0);
        return;
    }
    if (!slot.is_array && value->type->kind == IR_TYPE_INTEGER)
        value = ir_resize(b, value, ir_integer_type(b, 8 * (uint32_t)slot.size),
                          parameter->flags & IR_PARAMETER_SIGN_EXTENDED);
    ir_store(b, value, address, slot.alignment);
}

// Arguments

static ir_value *argument_behind(const ir_value *pointer) {
    return pointer->op == IR_ARGUMENT ? (ir_value *)pointer : pointer->block ? pointer->note : NULL;
}

static bool only_reads(const ir_value *user, uint32_t index) {
    if (user->op == IR_INTRINSIC)
        return index == 1 &&
               (slice_starts(user->call->name, "llvm.memcpy.") || slice_starts(user->call->name, "llvm.memmove."));
    return user->op == IR_LOAD;
}

static void follow_uses(const nvptx_selector *n, ir_value *user) {
    for (uint32_t i = 0; i < user->operand_count; i++) {
        ir_value *argument = argument_behind(user->operands[i]);
        if (!argument)
            continue;
        if ((user->op == IR_GETELEMENTPTR || user->op == IR_BITCAST) && !i && user->type->kind == IR_TYPE_POINTER)
            user->note = argument;
        else if (!only_reads(user, i))
            n->escapes[argument->index] = true;
    }
}

// An argument escapes if the pointers that are made from it are used for anything but reading.
void nvptx_find_escapes(selector *s) {
    nvptx_selector *n = nvptx_selector_of(&s->builder);
    const ir_function *function = s->builder.function;
    bool has_copies = false;
    for (uint32_t i = 0; i < function->global->parameter_count; i++)
        has_copies |= function->global->parameters[i].by_value != NULL;
    if (!has_copies || !function->global->is_kernel || s->options->only_selects)
        return;
    n->escapes = arena_array(function->arena, bool, function->global->parameter_count);
    ir_for_each_block (block, function)
        ir_for_each_value (value, block)
            follow_uses(n, value);
    ir_for_each_block (block, function)
        ir_for_each_phi (phi, block)
            follow_uses(n, phi);
    ir_for_each_block (block, function)
        ir_for_each_value (value, block)
            value->note = NULL;
}

// A kernel's is read in place if nothing writes it, and is otherwise copied. ptxas does the same for a device function.
static ir_value *receive_by_value(ir_builder *b, const ir_value *argument, ir_value *address, nvptx_slot slot) {
    const nvptx_selector *n = nvptx_selector_of(b);
    const ir_parameter *parameter = &b->function->global->parameters[argument->index];
    check_size(b, parameter->by_value);
    if (!b->function->global->is_kernel) {
        const ir_type *local = ir_pointer_type(b, NVPTX_SPACE_LOCAL);
        address = ir_machine(b, local->bits == 64 ? NVPTX_MOV64_PARAM : NVPTX_MOV32_PARAM, 0, local, &address, 1);
    } else {
        bool is_constant = parameter->flags & (IR_PARAMETER_GRID_CONSTANT | IR_PARAMETER_READ_ONLY);
        bool is_in_place = (is_constant && select_has_opcode(&n->base, NVPTX_cvta_param_64)) ||
                           (n->escapes && !n->escapes[argument->index]) ||
                           argument->type->address_space == NVPTX_SPACE_PARAMETER;
        if (!is_in_place) {
            ir_value *copy = ir_alloca(b, parameter->by_value, slot.alignment);
            ir_copy_memory(b, copy, address, parameter->by_value->size, slot.alignment);
            address = copy;
        }
    }
    bool is_there = address->type->address_space == argument->type->address_space;
    return is_there ? address : ir_cast(b, IR_ADDRSPACECAST, address, argument->type);
}

ir_value *nvptx_receive_argument(ir_builder *b, ir_value *argument) {
    const ir_global *function = b->function->global;
    const ir_parameter *parameter = &function->parameters[argument->index];
    nvptx_slot slot = nvptx_slot_of(nvptx_selector_of(b)->job, function, parameter);
    slice name = numbered(b, function->is_unnamed ? SLICE("__unnamed_0") : ir_symbol_name(function), SLICE("_param_"),
                          argument->index);
    ir_value *address = symbol_named(b, function->is_kernel ? NVPTX_SPACE_PARAMETER : NVPTX_SPACE_CALL, name);
    if (parameter->by_value)
        return receive_by_value(b, argument, address, slot);
    check_size(b, argument->type);
    ir_value *value = ir_load(b, argument->type, address, slot.alignment);
    if (argument->type->kind == IR_TYPE_POINTER) {
        bool is_unaliased = parameter->flags & IR_PARAMETER_NO_ALIAS;
        value->flags |= IR_IS_ARGUMENT | (is_unaliased ? IR_IS_UNALIASED : 0);
        if (function->is_kernel && is_unaliased && parameter->flags & IR_PARAMETER_READ_ONLY)
            value->flags |= IR_POINTS_TO_CONSTANT;
    }
    return value;
}

ir_value *nvptx_split_return(ir_builder *b, ir_value *value) {
    const ir_global *function = b->function->global;
    if (value->operand_count && value->operands[0]->op != IR_UNDEFINED)
        fill_slot(b, symbol_named(b, NVPTX_SPACE_CALL, SLICE("func_retval0")),
                  nvptx_slot_of(nvptx_selector_of(b)->job, function, &function->result), &function->result,
                  value->operands[0]);
    value->operand_count = 0;
    return NULL;
}

// Variable arguments lie one after the other, each aligned as its type is. A va_list is a pointer to the next.

ir_value *nvptx_start_list(ir_builder *b, ir_value *call) {
    const ir_global *function = b->function->global;
    if (!function->takes_list)
        select_fail(b, "only a variadic function has a list of arguments to start");
    ir_value *list = nvptx_receive_argument(b, b->function->arguments[function->parameter_count - 1]);
    return ir_store(b, list, call->operands[0], list->type->alignment);
}

ir_value *nvptx_take_from_list(ir_builder *b, ir_value *value) {
    const ir_type *pointer = ir_pointer_type(b, NVPTX_SPACE_GENERIC), *type = value->type;
    ir_value *next = ir_load(b, pointer, value->operands[0], pointer->alignment), *address = ir_as_integer(b, next);
    ir_value *gap = ir_binary(b, IR_SUB, ir_number(b->function, address->type, 0), address);
    next = ir_binary(b, IR_PTRADD, next, ir_with_number(b, IR_AND, gap, type->alignment - 1));
    ir_store(b, ir_offset_pointer(b, next, (int64_t)type->size), value->operands[0], pointer->alignment);
    return ir_load(b, type, next, type->alignment);
}

static const ir_type *passed_type(const ir_value *call, uint32_t index) {
    const ir_type *by_value = call->call->attributes ? call->call->attributes[index + 1].by_value : NULL;
    return by_value ? by_value : call->operands[index]->type;
}

static ir_value *pass_list(ir_builder *b, const ir_value *call) {
    uint32_t first = call->call->fixed_count, count = call->operand_count - 1 - first;
    const ir_type **members = arena_array(b->function->arena, const ir_type *, count);
    for (uint32_t i = 0; i < count; i++)
        check_size(b, members[i] = passed_type(call, first + i));
    const ir_type *type = ir_struct_type(b, members, count);
    ir_value *list = ir_alloca(b, type, sizeof(uint64_t));
    for (uint32_t i = 0; i < count; i++) {
        ir_value *address = ir_offset_pointer(b, list, (int64_t)type->offsets[i]), *value = call->operands[first + i];
        if (members[i] == value->type)
            ir_store(b, value, address, members[i]->alignment);
        else
            ir_copy_memory(b, address, value, members[i]->size,
                           MIN(members[i]->alignment, MAX(call->call->attributes[first + i + 1].alignment, 1)));
    }
    return list;
}

// Calls

// What a call passes or gets back at one place.
typedef struct passed {
    ir_parameter parameter;
    nvptx_slot slot;
    ir_value *value, *address;
} passed;

static passed describe(ir_builder *b, const ir_value *call, const ir_global *callee, uint32_t place, ir_value *value) {
    bool has_attributes = call->call->attributes && place <= call->call->fixed_count;
    passed p = {has_attributes ? call->call->attributes[place] : (ir_parameter){0}, .value = value};
    uint32_t flags = p.parameter.flags;
    if (callee)
        p.parameter = place ? callee->parameters[place - 1] : callee->result;
    p.parameter.flags |= flags;
    p.parameter.type = (ir_type *)value->type;
    p.slot = nvptx_slot_of(nvptx_selector_of(b)->job, callee, &p.parameter);
    p.address =
        symbol_named(b, NVPTX_SPACE_CALL, place ? numbered(b, SLICE("param"), SLICE(""), place - 1) : SLICE("retval0"));
    return p;
}

static void declare(ir_builder *b, const passed *p) {
    if (p->slot.is_array)
        nvptx_act(b, NVPTX_DECLARE_PARAM_array,
                  IR_VALUES(p->address, nvptx_mode(b, p->slot.alignment), nvptx_mode(b, p->slot.size)));
    else
        nvptx_act(b, NVPTX_DECLARE_PARAM_scalar, IR_VALUES(p->address, nvptx_mode(b, 8 * p->slot.size)));
}

static slice slot_text(arena *a, nvptx_slot slot) {
    return slot.is_array ? arena_printf(a, ".param .align %u .b8 _[%u]", slot.alignment, (unsigned)slot.size)
                         : arena_printf(a, ".param .b%u _", 8 * (unsigned)slot.size);
}

static void declare_prototype(ir_builder *b, const passed *places, uint32_t count, uint32_t number) {
    enum { LONGEST_SLOT = 48 };
    arena *a = b->function->arena;
    slice result = places->value ? slot_text(a, places->slot) : SLICE("");
    slice head = arena_printf(a, "prototype_%u : .callprototype (%.*s) _ (", number, SLICE_ARG(result));
    char *text = memcpy(arena_alloc(a, head.size + ((size_t)count + 1) * LONGEST_SLOT), head.data, head.size),
         *end = text + head.size;
    for (uint32_t place = 1; place <= count; place++)
        end += sprintf(end, "%s%.*s", place > 1 ? ", " : "", SLICE_ARG(slot_text(a, places[place].slot)));
    end += sprintf(end, ");");
    nvptx_act(b, NVPTX_CALL_PROTOTYPE, IR_VALUES(symbol_named(b, NVPTX_SPACE_CALL, slice_between(text, end))));
}

// Between the start and the end of a call's scope nothing may branch, since the scope is a pair of braces in PTX.
ir_value *nvptx_split_call(ir_builder *b, ir_value *call) {
    const ir_global *callee = ir_direct_callee(call);
    uint32_t fixed = call->call->fixed_count, count = fixed + call->call->is_variadic;
    bool returns = call->type->kind != IR_TYPE_VOID;
    passed *places = arena_array(b->function->arena, passed, count + 1);
    for (uint32_t place = !returns; place <= count; place++)
        places[place] = describe(b, call, callee, place,
                                 !place           ? call
                                 : place <= fixed ? call->operands[place - 1]
                                                  : pass_list(b, call));

    ir_value *number = nvptx_mode(b, nvptx_selector_of(b)->call_count++),
             *target = call->operands[call->operand_count - 1];
    if (!callee && !target->block) // a call names no symbol but its callee's, and no number
        target = ir_machine(b, target->type->bits == 64 ? NVPTX_MOV_B64_sym : NVPTX_MOV_B32_sym, 0, target->type,
                            &target, 1);
    nvptx_act(b, NVPTX_Callseq_Start, IR_VALUES(number, nvptx_mode(b, 0)));
    for (uint32_t place = !returns; place <= count; place++)
        declare(b, &places[place]);
    for (const passed *p = places + 1; p <= places + count; p++)
        fill_slot(b, p->address, p->slot, &p->parameter, p->value);
    if (callee)
        target = ir_address(b->function, target->type, (ir_symbol){.global = (ir_global *)callee});
    else
        declare_prototype(b, places, count, (uint32_t)number->bits);
    nvptx_act(b, callee ? NVPTX_CALL_UNI : NVPTX_CALL,
              (ir_value *[]){target, nvptx_mode(b, returns), nvptx_mode(b, count), number}, callee ? 3 : 4);
    ir_value *result = returns ? ir_load(b, call->type, places->address, places->slot.alignment) : call;
    nvptx_act(b, NVPTX_Callseq_End, IR_VALUES(number, nvptx_mode(b, 0)));
    return result;
}
