// Running threads, and what the instruction families share.
#pragma once
#include "program.h"

enum { WARP_SIZE = 32, BARRIER_COUNT = 16 };
typedef struct {
    unsigned x, y, z;
} Extent;
typedef struct {
    const Function *kernel;
    Extent grid, block;
    size_t dynamic_shared;
    u64 step_limit;
} Launch;
typedef struct {
    unsigned arrived, expected;
} Barrier; // expected is 0 for all live threads

typedef struct {
    const Launch *launch;
    Extent id;
    Arena shared;
    size_t dynamic_offset;
    Thread *threads;
    unsigned size, live;
    Barrier barriers[BARRIER_COUNT];
} Block;

typedef struct Frame {
    struct Frame *caller;
    const Function *function;
    const Instruction *call, *next;
    size_t base, stack_before;
    int depth;
    u128 registers[];
} Frame;

typedef enum { RUNNING, AT_BARRIER, AT_WARP_OPERATION, EXITED } State;
struct Thread {
    Block *block;
    unsigned index;
    State state;
    Frame *frame;
    const Instruction *current;
    Arena stack;
    bool carry;
    uint32_t awaited; // a barrier's number, or a member mask
};

// launch.c
void launch_run(const Launch *launch);
_Noreturn void fault(const Thread *t, const char *format, ...);

// operands.c
int special_named(const char *name, const char *component);
i128 extend(u128 bits, Type type);
u128 constant_bits(const Operand *operand, Type type);
u64 address_of(const Thread *t, const Symbol *symbol);
u128 get_bits(const Thread *t, const Operand *operand);
i128 get(const Thread *t, const Operand *operand, Type type);
void put(Thread *t, const Operand *operand, u128 bits);

// Operand n as the instruction's type, or as a .u32; and its destination.
#define SOURCE(n) get(t, &in->operands[n], in->source_type)
#define WORD(n) ((uint32_t)get_bits(t, &in->operands[n]))
#define RESULT(bits) put(t, &in->operands[0], bits)

// rounding.c. A real holds every float and every 64-bit integer exactly.
typedef long double real;
typedef enum { NEAREST, TO_ZERO, DOWNWARD, UPWARD } Rounding;
typedef real Formula(real a, real b, real c);
Rounding rounding_of(const Instruction *in);
real round_to_integer(real value, Rounding rounding);
real round_to_odd(Formula *formula, real a, real b, real c, Rounding rounding);
real float_value(Type type, u64 bits);
u64 float_bits(Type type, real value, Rounding rounding);
bool is_subnormal(Type type, u64 bits);
u64 flushed(Type type, u64 bits);
real float_input(const Instruction *in, Type type, u128 packed, int lane);
u64 float_result(const Instruction *in, real value);

// moves.c
Handler convert;

// control.c
void frame_push(Thread *t, const Function *function);
Handler frame_return;

// synchronise.c
void release_waiters(Thread *stopped);

extern const Opcode integer_opcodes[], bit_opcodes[], float_opcodes[], compare_opcodes[], move_opcodes[],
    access_opcodes[], control_opcodes[], synchronise_opcodes[];
