// Branches, calls and returns.
#include "machine.h"

enum { DEPTH_LIMIT = 2000 };

void frame_push(Thread *t, const Function *function) {
    Frame *frame = malloc(sizeof *frame + function->register_count * sizeof *frame->registers);
    *frame = (Frame){.caller = t->frame,
                     .function = function,
                     .call = t->current,
                     .next = function->code,
                     .stack_before = t->stack.size,
                     .depth = t->frame ? t->frame->depth + 1 : 0};
    frame->base = arena_append(&t->stack, &function->frame);
    for (int n = 0; n < function->register_count; n++)
        frame->registers[n] = (u128)garbage() << 64 | garbage();
    t->frame = frame;
}

static void frame_pop(Thread *t) {
    Frame *frame = t->frame;
    t->stack.size = frame->stack_before;
    t->frame = frame->caller;
    free(frame);
}

static bool is_parameter(const Operand *operand) {
    return operand->kind == SYMBOL && operand->symbol->in_frame;
}

// One argument or result, each side a register or a .param variable. Leaves the thread in the receiving frame.
static void pass(Thread *t, Frame *from, const Operand *source, Frame *to, const Operand *target) {
    t->frame = from;
    u128 value = is_parameter(source) ? 0 : get_bits(t, source);
    const void *bytes = is_parameter(source) ? (void *)(t->stack.bytes + from->base + source->symbol->offset) : &value;
    size_t size = is_parameter(target) ? target->symbol->size : (size_t)(target->bits + 7) / 8;
    if (is_parameter(source) ? source->symbol->size != size : size > sizeof value)
        fault(t, "the caller and the function disagree on the size of a parameter");
    t->frame = to;
    memmove(is_parameter(target) ? (void *)(t->stack.bytes + to->base + target->symbol->offset) : &value, bytes, size);
    if (!is_parameter(target))
        put(t, target, value);
}

static void call(Thread *t, const Instruction *in) {
    const Operand *callee = &in->operands[in->operands[0].kind == LIST], *arguments = callee + 1;
    const Function *function = callee->kind == SYMBOL ? callee->symbol->function : function_at(get_bits(t, callee));
    if (!function || function->is_kernel)
        fault(t, "a call of something that is not a function");
    if (!function->code)
        fault(t, "a call of %s, which has no body", function->name);
    if (arguments->count != function->parameters.count || in->operands[0].count > function->results.count)
        fault(t, "the caller and %s disagree on the number of parameters", function->name);
    if (t->frame->depth == DEPTH_LIMIT)
        fault(t, "calls nest %d deep", DEPTH_LIMIT);
    Frame *caller = t->frame;
    frame_push(t, function);
    for (int n = 0; n < arguments->count; n++)
        pass(t, caller, &arguments->items[n], t->frame, &function->parameters.items[n]);
}

static void exit_thread(Thread *t, const Instruction *in) {
    (void)in;
    while (t->frame)
        frame_pop(t);
    t->state = EXITED;
}

void frame_return(Thread *t, const Instruction *in) {
    Frame *frame = t->frame;
    if (!frame->caller) {
        exit_thread(t, in);
        return;
    }
    const Operand *results = &frame->call->operands[0];
    for (int n = 0; n < results->count; n++)
        pass(t, frame, &frame->function->results.items[n], frame->caller, &results->items[n]);
    t->frame = frame;
    frame_pop(t);
}

static void jump(Thread *t, const Operand *label) {
    t->frame->next = t->frame->function->code + label->symbol->target;
}

static void branch(Thread *t, const Instruction *in) {
    jump(t, &in->operands[0]);
}

static void branch_by_index(Thread *t, const Instruction *in) {
    const Operand *targets = &in->operands[1].symbol->targets;
    if (WORD(0) >= (uint32_t)targets->count)
        fault(t, "brx.idx with index %u into %d targets", WORD(0), targets->count);
    jump(t, &targets->items[WORD(0)]);
}

static void trap(Thread *t, const Instruction *in) {
    (void)in, fault(t, "a trap");
}

const Opcode control_opcodes[] = {
    {"bra", branch, "uni"},
    {"brx", branch_by_index, "idx uni"},
    {"call", call, "uni"},
    {"ret", frame_return, "uni"},
    {"exit", exit_thread, ""},
    {"trap", trap, ""},
    {0},
};
