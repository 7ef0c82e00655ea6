// A PTX module as the parser leaves it, and the memory that its variables live in.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t u64;
typedef unsigned __int128 u128;
typedef __int128 i128;

typedef enum { NO_TYPE, BITS, UNSIGNED, SIGNED, PREDICATE, FLOAT, BFLOAT } Kind;
typedef struct {
    uint8_t kind, bits, lanes;
} Type; // bits of one lane
typedef enum { GENERIC, SHARED, LOCAL, CONSTANT, PARAMETER, GLOBAL } Space;

// The bytes of one state space, and for each what may be done with it. Objects lie apart.
enum { READABLE = 1, WRITABLE = 2, IS_PARAMETER = 4, WRITTEN = 8 };
typedef struct {
    uint8_t *bytes, *rights;
    size_t size, capacity, alignment;
} Arena;

typedef struct Symbol Symbol;
typedef struct Function Function;
typedef struct Instruction Instruction;
typedef struct Thread Thread;

typedef enum { SINK, REGISTER, INTEGER, FLOAT32, FLOAT64, SYMBOL, SPECIAL, LIST } OperandKind;
typedef struct Operand {
    OperandKind kind;
    bool negated;
    int slot, bits; // of a register; slot also numbers a special register
    int64_t value;  // a constant's bits, or the offset from a register or symbol
    const Symbol *symbol;
    struct Operand *items; // of {a, b} or (a, b)
    int count;
} Operand;

typedef enum { REGISTERS, VARIABLE, FUNCTION, LABEL } SymbolKind;
struct Symbol {
    const char *name;
    SymbolKind kind;
    Symbol *same_hash, *earlier;
    int bits, count, *slots; // registers: count is the N of name<N>; a slot is given on first use
    Space space;
    bool in_frame; // then offset counts from the frame's base
    size_t offset, size;
    Function *function;
    int target;      // a label's instruction
    Operand targets; // of .branchtargets
};

struct Function {
    const char *name;
    u64 address;
    bool is_kernel;
    Operand parameters, results;
    Arena frame, kernel_parameters;
    int register_count, length;
    Instruction *code;
    Function *earlier;
};

// clang-format off
#define MODIFIERS(X) \
    X(rn) X(rz) X(rm) X(rp) X(rni) X(rzi) X(rmi) X(rpi) X(ftz) X(sat) X(relu) X(satfinite) X(approx) X(full) X(NaN) \
    X(xorsign) X(abs) X(lo) X(hi) X(wide) X(cc) X(eq) X(ne) X(lt) X(le) X(gt) X(ge) X(ls) X(hs) X(equ) X(neu) X(ltu) \
    X(leu) X(gtu) X(geu) X(num) X(nan) X(and) X(or) X(xor) X(l) X(r) X(clamp) X(wrap) X(shiftamt) X(f4e) X(b4e) \
    X(rc8) X(ecl) X(ecr) X(rc16) X(finite) X(infinite) X(number) X(notanumber) X(normal) X(subnormal) X(to) X(nc) \
    X(add) X(min) X(max) X(inc) X(dec) X(exch) X(cas) X(up) X(down) X(bfly) X(idx) X(all) X(any) X(uni) X(ballot) \
    X(arrive) X(red) X(popc) X(warp)
// clang-format on
#define AS_ENUMERATOR(name) MOD_##name,
enum { MODIFIERS(AS_ENUMERATOR) };
#define HAS(in, name) ((bool)((in)->modifiers >> MOD_##name & 1))

// A row of the instruction set. Any modifier that it doesn't list makes the instruction unknown.
typedef void Handler(Thread *, const Instruction *);
typedef struct {
    const char *name;
    Handler *run;
    const char *modifiers;
} Opcode;

enum { MAX_OPERANDS = 6 };
struct Instruction {
    Handler *run;
    u128 modifiers;
    Type type, source_type; // the first and last type named
    Space space;
    Operand guard, operands[MAX_OPERANDS];
    Operand second; // the p of d|p
    int count, line;
};

static inline u128 low_bits(int count) {
    return count >= 128 ? ~(u128)0 : ((u128)1 << count) - 1;
}
static inline bool is_float(Type type) {
    return type.kind >= FLOAT;
}
static inline int width_of(Type type) {
    return type.bits * type.lanes;
}

// source.c
void source_read(const char *path);
_Noreturn void fail_at(int line, const char *format, ...);
int current_line(void);
const char *peek(int ahead);
const char *take(void);
bool accept(const char *text);
void expect(const char *wanted);
void skip_line(void);
void skip_past(const char *wanted);

// symbols.c
Symbol *declare(const char *name, SymbolKind kind);
Symbol *lookup(const char *name);
Symbol *scope_open(void);
void scope_close(Symbol *mark);
bool register_named(Function *function, const char *name, Operand *operand);

// decode.c
Type type_named(const char *word);
Space space_named(const char *word);
void append(Operand *list, Operand item);
Operand parse_operand(Function *function);
Instruction parse_instruction(Function *function);

// parse.c
void parse_module(void);
const Function *function_at(u64 address);

// memory.c
extern Arena module_memory[GLOBAL + 1];
u64 garbage(void);
size_t arena_allocate(Arena *arena, size_t size, size_t alignment, int rights);
size_t arena_append(Arena *arena, const Arena *contents);
void arena_free(Arena *arena);
u64 origin_of(Space space);
u64 window_of(Space space);
Space space_holding(u64 generic_address);
