// What the parts of the builder share. Below the public functions, a failure jumps out to the one that was called.
#ifndef API_BUILDER_BUILDER_H
#define API_BUILDER_BUILDER_H

#include "api/context.h"
#include "nvptx/opcodes.h"

// Starts each public function, which gives `failure` if the module has failed or fails now.
#define BUILDER_ENTER(b, failure)                                                                                      \
    do {                                                                                                               \
        if (UNLIKELY((b)->status != MCL_OK))                                                                           \
            return failure;                                                                                            \
        if (UNLIKELY(setjmp((b)->escape))) {                                                                           \
            builder_note_failure(b);                                                                                   \
            return failure;                                                                                            \
        }                                                                                                              \
    } while (0)

#define BUILDER_NOTHING // the failure of a void function

COLD void builder_note_failure(mcl_builder *b);
COLD _Noreturn void builder_fail(mcl_builder *b, const char *format, ...) PRINTF_LIKE(2, 3);

enum { BUILDER_MOST_OPERANDS = 0xFFFF };

// types.c

typedef struct builder_type {
    uint8_t bits; // in memory; 0 for what is not a scalar
    uint8_t class_index;
    bool is_signed, is_float;
    ieee_format format;
} builder_type;

// Fails for anything but a scalar.
builder_type builder_scalar(mcl_builder *b, mcl_type type);

static inline bool builder_is_bytes(mcl_type type) {
    return type > UINT8_MAX;
}

static inline uint32_t builder_bytes_size(mcl_type type) {
    return type >> 16;
}

static inline uint32_t builder_bytes_alignment(mcl_type type) {
    return type >> 8 & UINT8_MAX;
}

ir_type *builder_byte_array(mcl_builder *b, uint64_t size);
ir_type *builder_new_type(mcl_builder *b, ir_type type);
ir_parameter builder_parameter(mcl_builder *b, mcl_type type);
void builder_check_alignment(mcl_builder *b, uint32_t alignment);

// globals.c

ir_global *builder_global(mcl_builder *b, mcl_value value);
ir_global *builder_function(mcl_builder *b, mcl_value value);

// allocated.c

void builder_make_allocated_kernel(mcl_builder *b, ir_global *kernel);

// metadata.c

// Adds !{ptr @global, !"key", i32 1} to !nvvm.annotations.
void builder_annotate(mcl_builder *b, ir_global *global, slice key);

// code.c

static inline mir_function *builder_current(mcl_builder *b) {
    if (UNLIKELY(!b->body.function))
        builder_fail(b, "there is no current function: call mcl_kernel or mcl_begin_body first");
    return b->body.function;
}

// The same, for what needs virtual registers, as the helpers that choose opcodes do.
static inline mir_function *builder_current_virtual(mcl_builder *b) {
    if (UNLIKELY(!b->has_virtual_registers))
        builder_fail(b, "this call is for NVPTX; for %s, use mcl_allocated with physical registers", b->target->title);
    return builder_current(b);
}

static inline mcl_value builder_register_value(const mcl_builder *b, uint32_t reg) {
    return (mcl_value){MCL_VALUE_REGISTER, b->body.owner, reg};
}

static inline bool builder_is_own_register(const mcl_builder *b, mcl_value value) {
    return value.kind == MCL_VALUE_REGISTER && value.owner == b->body.owner &&
           (uint64_t)value.bits < b->body.function->registers.count;
}

_Static_assert(MCL_VALUE_F64 - MCL_VALUE_F16 == IEEE_DOUBLE && IEEE_HALF == 0, "the kinds of float are in one order");

static inline bool builder_is_float(mcl_value value) {
    return value.kind >= MCL_VALUE_F16 && value.kind <= MCL_VALUE_F64;
}

static inline mir_operand builder_float(mcl_value value) {
    ieee_format format = (ieee_format)(value.kind - MCL_VALUE_F16);
    return (mir_operand){
        .kind = MIR_OPERAND_FLOAT, .format = format, .bits = number_low_bits((uint64_t)value.bits, ieee_width(format))};
}

// mcl_op, for any arguments.
mcl_value builder_general_op(mcl_builder *b, mcl_opcode opcode, const mcl_value *sources, size_t count);

mir_operand builder_other_operand(mcl_builder *b, mcl_value value);

static inline mir_operand builder_operand(mcl_builder *b, mcl_value value) {
    if (builder_is_own_register(b, value))
        return mir_use_of((uint32_t)value.bits);
    return value.kind == MCL_VALUE_INTEGER ? mir_integer(value.bits) : builder_other_operand(b, value);
}

mir_operand builder_external(mcl_builder *b, slice name);

// "STEM7", as in "param7".
mir_operand builder_numbered_external(mcl_builder *b, slice name, slice stem, uint32_t number);

// Appends an instruction whose first `count` sources the caller then fills in, before it calls builder_add_result.
mir_instr *builder_start(mcl_builder *b, unsigned opcode, uint32_t count);

// Gives the new register that holds the instruction's result, if it has one.
mcl_value builder_add_result(mcl_builder *b, mir_instr *instr);

static inline mir_operand *builder_sources(mir_instr *instr) {
    return instr->operands + instr->result_count;
}

// Both steps at once. It is inline so that the sources are made in their places.
static ALWAYS_INLINE mcl_value builder_append(mcl_builder *b, unsigned opcode, const mir_operand *sources,
                                              uint32_t count) {
    mir_instr *instr = builder_start(b, opcode, count);
    for (uint32_t i = 0; i < count; i++)
        builder_sources(instr)[i] = sources[i];
    return builder_add_result(b, instr);
}

#define builder_emit(b, opcode, ...)                                                                                   \
    builder_append(b, opcode, (const mir_operand[]){__VA_ARGS__},                                                      \
                   sizeof((const mir_operand[]){__VA_ARGS__}) / sizeof(mir_operand))

// The place of an instruction with that location, in the current function.
static inline uint32_t builder_position(const mcl_builder *b, uint32_t location) {
    return location ? b->body.place_count + location : 0;
}

// opcodes.c

COLD _Noreturn void builder_fail_unknown_opcode(mcl_builder *b, slice name);

// lift.c

// Makes IR of the current function, which is complete.
ir_function *builder_lift(mcl_builder *b);

// blocks.c

mcl_value builder_begin_body(mcl_builder *b, ir_global *function);

// Ends the current function, if there is one.
void builder_end_body(mcl_builder *b);

// helpers.c

// Fails unless a constant is of the kind that the type takes.
mir_operand builder_typed_operand(mcl_builder *b, builder_type type, mcl_value value);

// An integer of 8 or 16 bits as one of 32.
mir_operand builder_extend(mcl_builder *b, builder_type type, mir_operand operand);

enum { BUILDER_LOAD_SOURCES = 8, BUILDER_STORE_SOURCES = 7 };

static inline void builder_set_load(mir_operand *sources, mcl_space space, int kind, unsigned bits, mir_operand address,
                                    int32_t offset) {
    *sources++ = mir_integer(MCL_ORDER_WEAK);
    *sources++ = mir_integer(MCL_SCOPE_THREAD);
    *sources++ = mir_integer(space);
    *sources++ = mir_integer(kind);
    *sources++ = mir_integer(bits);
    *sources++ = mir_integer(MCL_ALL_BYTES_USED);
    *sources++ = address;
    *sources = mir_integer(offset);
}

static inline void builder_set_store(mir_operand *sources, mir_operand value, mcl_space space, unsigned bits,
                                     mir_operand address, int32_t offset) {
    *sources++ = value;
    *sources++ = mir_integer(MCL_ORDER_WEAK);
    *sources++ = mir_integer(MCL_SCOPE_THREAD);
    *sources++ = mir_integer(space);
    *sources++ = mir_integer(bits);
    *sources++ = address;
    *sources = mir_integer(offset);
}

// mcl_load and mcl_store, for any arguments.
mcl_value builder_general_load(mcl_builder *b, mcl_type type, mcl_space space, mcl_value address, int32_t offset);
void builder_general_store(mcl_builder *b, mcl_type type, mcl_space space, mcl_value address, int32_t offset,
                           mcl_value value);

mcl_value builder_load(mcl_builder *b, builder_type type, mcl_space space, mir_operand address, int32_t offset);
void builder_store(mcl_builder *b, builder_type type, mcl_space space, mir_operand address, int32_t offset,
                   mir_operand value);

#endif
