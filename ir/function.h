// A function body in SSA form. All of it lives in one arena, and belongs to one thread.
//
// Values have no lists of users. A pass that does away with a value sets its `replacement`, and operands are redirected
// as the pass comes to them; between passes no operand has a replacement.
#ifndef IR_FUNCTION_H
#define IR_FUNCTION_H

#include "ir/module.h"
#include "ir/op.h"
#include "support/graph.h"

typedef struct ir_value ir_value;
typedef struct ir_block ir_block;
typedef VECTOR(ir_block *) ir_blocks;

enum {
    IR_NO_UNSIGNED_WRAP = 1 << 0,
    IR_NO_SIGNED_WRAP = 1 << 1,
    IR_EXACT = 1 << 2,
    IR_IN_BOUNDS = IR_EXACT, // an offset between two addresses in one object
    IR_DISJOINT = 1 << 3,
    IR_NOT_NEGATIVE = 1 << 4, // the operand of a cast, or the result of a call or load with a range that says so

    IR_NO_NANS = 1 << 5,
    IR_NO_INFINITIES = 1 << 6,
    IR_NO_SIGNED_ZEROS = 1 << 7,
    IR_ALLOW_RECIPROCAL = 1 << 8,
    IR_ALLOW_CONTRACTION = 1 << 9,
    IR_APPROXIMATE = 1 << 10,
    IR_ALLOW_REASSOCIATION = 1 << 11,
    IR_FAST_MATH = (1 << 12) - IR_NO_NANS,

    IR_VOLATILE = 1 << 12,
    IR_INVARIANT = 1 << 13, // a load of memory that doesn't change while the kernel runs

    // Calls, inline assembly and machine instructions
    IR_HAS_EFFECTS = 1 << 14, // it stays where it is, and may read and write any memory; assembly's `sideeffect`
    IR_NO_INLINE = 1 << 16,   // these four come from the call's own attributes
    IR_ALWAYS_INLINE = 1 << 17,
    IR_NO_RETURN = 1 << 18,
    IR_TOUCHES_NO_MEMORY = IR_INVARIANT,

    // The load of a pointer that is an argument
    IR_IS_ARGUMENT = 1 << 30,
    IR_IS_UNALIASED = 1 << 15,       // `noalias`
    IR_POINTS_TO_CONSTANT = 1 << 19, // and `readonly` too, in a kernel

    IR_IS_UNIFORM = 1 << 29,   // a load whose address is the same in all the threads of a warp
    IR_NO_UNROLL = 1 << 20,    // a branch whose !llvm.loop forbids unrolling
    IR_IS_STATIC = 1 << 21,    // an alloca of a constant size that runs once, and so is part of the frame
    IR_SIGN_EXTENDS = 1 << 22, // a load of fewer bytes than its type has; without this it extends with zeros
    IR_IS_TABLE = 1 << 23,     // a switch whose cases are 0, 1, 2 and so on, and whose value is always one of them
};

typedef enum ir_ordering {
    IR_NOT_ATOMIC,
    IR_UNORDERED,
    IR_MONOTONIC,
    IR_ACQUIRE,
    IR_RELEASE,
    IR_ACQUIRE_RELEASE,
    IR_SEQUENTIAL,
} ir_ordering;

// The threads that an atomic operation is atomic for.
typedef enum ir_scope { IR_SCOPE_SYSTEM, IR_SCOPE_THREAD, IR_SCOPE_BLOCK, IR_SCOPE_CLUSTER, IR_SCOPE_DEVICE } ir_scope;

// What `atomicrmw` does, in the order of LLVM's numbers.
typedef enum ir_update {
    IR_UPDATE_XCHG,
    IR_UPDATE_ADD,
    IR_UPDATE_SUB,
    IR_UPDATE_AND,
    IR_UPDATE_NAND,
    IR_UPDATE_OR,
    IR_UPDATE_XOR,
    IR_UPDATE_MAX,
    IR_UPDATE_MIN,
    IR_UPDATE_UMAX,
    IR_UPDATE_UMIN,
    IR_UPDATE_FADD,
    IR_UPDATE_FSUB,
    IR_UPDATE_FMAX,
    IR_UPDATE_FMIN,
    IR_UPDATE_UINC_WRAP,
    IR_UPDATE_UDEC_WRAP,
    IR_UPDATE_USUB_COND,
    IR_UPDATE_USUB_SAT,
    IR_UPDATE_FMAXIMUM,
    IR_UPDATE_FMINIMUM,
    IR_UPDATE_FMAXIMUMNUM,
    IR_UPDATE_FMINIMUMNUM,
    IR_UPDATE_COUNT
} ir_update;

typedef struct ir_access {
    uint32_t alignment; // never 0: a reader fills in the type's
    uint8_t ordering;   // of a `cmpxchg`, one that is as strong as both of its orderings
    uint8_t scope;
    uint8_t update;
    uint8_t size; // of a load that extends: the bytes in memory; otherwise 0
} ir_access;

typedef struct ir_symbol {
    ir_global *global; // NULL for one that the target knows by its name
    slice name;
    int64_t offset;
} ir_symbol;

// At any offsets.
static inline bool ir_names_same_symbol(const ir_symbol *x, const ir_symbol *y) {
    return x->global == y->global && slice_equal(x->name, y->name);
}

typedef struct ir_call {
    slice name;        // of an intrinsic, in full; the text of inline assembly
    slice constraints; // of inline assembly
    // The attributes of the result and then of each argument, without types; NULL if none of them has any.
    const ir_parameter *attributes;
    uint32_t fixed_count; // the arguments that the function's type lists
    bool is_variadic;
} ir_call;

struct ir_value {
    uint8_t op;
    bool is_simplified; // with the operands that it now has
    bool was_folded;    // a number or a jump that a reader has made of another instruction; see fold.h
    bool is_reached;    // by ir_verify, and afresh by each ir_remove_dead_code
    uint32_t flags;
    uint32_t operand_count;
    uint32_t position;   // in the input; see ir_token_at
    const ir_type *type; // laid out, if it has a size
    ir_value **operands;
    ir_value *next; // in its block
    ir_value *replacement;
    ir_block *block;         // NULL for a leaf
    const ir_node *location; // its source line, or NULL
    ir_access access;
    union {
        uint64_t bits; // extended with zeros; a type of over 64 bits has zeros above these
        uint32_t index;
        uint32_t opcode;
        uint32_t dividend_bits; // of a division without sign: the most that are in use, or 0 if that isn't known
        const struct mir_operand *operand;
        int64_t offset;                       // of a load or a store that has been legalised, from its pointer
        const struct select_pattern *pattern; // of an operation that the target has an instruction for
        const ir_symbol *symbol;
        const ir_constant *constant;
        const ir_node_operand *metadata;
        const ir_type *indexed_type;
        const ir_call *call;
        ir_block **targets;
        ir_block **incoming; // of a PHI as it was read: the block of each operand
    };
    uint32_t uses; // set by ir_verify and ir_remove_dead_code; a replacement adds those of what it replaces
    uint32_t id;   // unique in the function, and below its `value_count`
    void *note;    // the running pass's; NULL between passes
};

struct ir_block {
    ir_value *first, *last; // PHIs come first, and a terminator last
    // Each once. Operand i of a PHI comes from predecessor i, from ir_verify on.
    ir_blocks predecessors;
    // For a block that a pass has split off another: the block that its successors still list as their predecessor.
    ir_block *origin;
    uint32_t index; // in the function's blocks
    uint32_t position;
    uint32_t mark; // the running pass's
    void *note;
};

typedef struct ir_function {
    const ir_module *module;
    const ir_global *global;
    arena *arena;
    diag *diag;
    const ir_node *subprogram; // or NULL
    ir_value **arguments;
    ir_blocks blocks; // the first is the entry; see ir_update_cfg
    uint32_t value_count;
    uint32_t size; // the instructions that could be reached when it was verified, but for jumps
    bool has_folded;
    const struct ir_oracle *oracle; // or NULL
    uint64_t
        ops[(IR_OP_COUNT + 63) / 64]; // a bit for each operation that was read, so that a pass may know it has no work
    const ir_type *pointer_types[8];  // the last that were made, by address space
    void *scratch;                    // see ir_scratch
    size_t scratch_size;
    graph cfg; // see ir_dominators
} ir_function;

// NOLINTBEGIN(bugprone-macro-parentheses): declarators can't be put in parentheses
#define ir_for_each_block(block, function)                                                                             \
    for (ir_block *block = (function)->blocks.items[0]; block; block = ir_next_block(function, block))
#define ir_for_each_value(value, block) for (ir_value *value = (block)->first; value; value = value->next)
#define ir_for_each_phi(phi, block) for (ir_value *phi = (block)->first; phi && phi->op == IR_PHI; phi = phi->next)
// NOLINTEND(bugprone-macro-parentheses)

// A function with its arguments, and no blocks.
ir_function *ir_create_function(const ir_global *global, uint32_t first_id, arena *a, diag *d);

// Memory for a table that one pass needs. The next call takes it back, so the passes share its pages.
void *ir_scratch(ir_function *function, size_t size);

static inline void *ir_zeroed_scratch(ir_function *function, size_t size) {
    return memset(ir_scratch(function, size), 0, size);
}

// A block that is not yet one of the function's.
ir_block *ir_create_block(ir_function *function, uint32_t position);
void ir_place_block(ir_function *function, ir_block *block);

// A value in no block, whose operands the caller fills in.
static inline ir_value *ir_create_value(ir_function *function, ir_op op, const ir_type *type, uint32_t operand_count) {
    ir_value *value = arena_alloc(function->arena, sizeof *value + operand_count * sizeof(ir_value *));
    *value = (ir_value){.op = (uint8_t)op,
                        .operand_count = operand_count,
                        .type = type,
                        .operands = (ir_value **)(value + 1),
                        .id = function->value_count++};
    return value;
}

static inline void ir_prepend(ir_block *block, ir_value *value) {
    value->next = block->first;
    value->block = block;
    block->first = value;
    block->last = block->last ? block->last : value;
}

static inline void ir_append(ir_block *block, ir_value *value) {
    *(block->last ? &block->last->next : &block->first) = value;
    block->last = value;
    value->next = NULL;
    value->block = block;
}

// Leaves. `bits` are cut to the width of the type, or of its lanes.
ir_value *ir_number(ir_function *function, const ir_type *type, uint64_t bits);
ir_value *ir_undefined(ir_function *function, const ir_type *type);
ir_value *ir_address(ir_function *function, const ir_type *type, ir_symbol symbol);
ir_value *ir_constant_value(ir_function *function, const ir_constant *constant);

// The address that many bytes further on; NULL if its offset would not fit 32 bits.
ir_value *ir_offset_address(ir_function *function, const ir_value *address, int64_t bytes);

static inline ir_value *ir_resolve(ir_value *value) {
    ir_value *last = value->replacement ? value->replacement : value;
    if (LIKELY(!last->replacement))
        return last;
    while (last->replacement)
        last = last->replacement;
    for (ir_value *next; value->replacement && value->replacement != last; value = next) {
        next = value->replacement;
        value->replacement = last;
    }
    return last;
}

static inline void ir_replace(ir_value *value, ir_value *replacement) {
    value->replacement = replacement;
    replacement->uses += value->uses;
}

static inline void ir_resolve_operands(ir_value *value) {
    for (ir_value **operand = value->operands, **end = operand + value->operand_count; operand != end; operand++)
        if (UNLIKELY((*operand)->replacement)) {
            *operand = ir_resolve(*operand);
            value->is_simplified = false;
        }
}

static inline void ir_note_op(ir_function *function, ir_op op) {
    function->ops[op / 64] |= (uint64_t)1 << op % 64;
}

static inline bool ir_has_op(const ir_function *function, ir_op op) {
    return function->ops[op / 64] >> op % 64 & 1;
}

static inline bool ir_has_trait(const ir_value *value, unsigned trait) {
    return ir_op_traits[value->op] & trait;
}

static inline bool ir_is_number(const ir_value *value, uint64_t bits) {
    return value->op == IR_NUMBER && value->bits == bits;
}

static inline uint32_t ir_target_count(const ir_value *terminator) {
    switch (terminator->op) {
    case IR_JUMP:
        return 1;
    case IR_BRANCH:
        return 2;
    case IR_SWITCH:
        return terminator->operand_count;
    default:
        return 0;
    }
}

static inline ir_block *ir_next_block(const ir_function *function, const ir_block *block) {
    return block->index + 1 < function->blocks.count ? function->blocks.items[block->index + 1] : NULL;
}

// Brings the blocks up to date with their terminators: drops those that can't be reached, puts the rest in reverse
// postorder, so that a definition comes before all its uses but PHIs, and lists their predecessors. PHIs follow: a new
// predecessor gets the operand of its `origin`.
void ir_update_cfg(ir_function *function);

// Joins each block to its predecessor where neither has another neighbour on that side. Only the lists are linked. The
// caller's next walk gives each value its block, and closes each seam: a jump that is not last, and the PHIs after it,
// which their one operand replaces.
void ir_chain_blocks(ir_function *function);

// The graph of the blocks' indices, with dominators. It is kept until the blocks are updated or chained.
const graph *ir_dominators(ir_function *function);

// Reports an error at a value, and leaves through diag_fail.
COLD _Noreturn void ir_fail(const ir_function *function, const ir_value *at, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
