// A machine function: blocks of instructions over virtual registers. All of it lives in one arena.
// A position is an offset in the module's text; ir_token_at turns it into a place for an error.
#ifndef MIR_FUNCTION_H
#define MIR_FUNCTION_H

#include "mir/module.h"
#include "support/graph.h"

typedef struct mir_block mir_block;
typedef struct mir_instr mir_instr;

typedef enum mir_operand_kind {
    MIR_OPERAND_VIRTUAL,
    MIR_OPERAND_PHYSICAL,
    MIR_OPERAND_NO_REGISTER,
    MIR_OPERAND_INTEGER,
    MIR_OPERAND_FLOAT,
    MIR_OPERAND_BLOCK,
    MIR_OPERAND_GLOBAL,
    MIR_OPERAND_EXTERNAL, // &name: a symbol that the IR doesn't have, or a piece of text
    MIR_OPERAND_STACK,
    MIR_OPERAND_METADATA, // its contents are not kept
    // Only in allocated code.
    MIR_OPERAND_LABEL,         // <mcsymbol>; as an implicit result, it marks the end of its instruction
    MIR_OPERAND_REGISTER_MASK, // which counts as implicit
} mir_operand_kind;

enum {
    MIR_OPERAND_IS_DEF = 1 << 0,
    MIR_OPERAND_IS_UNDEF = 1 << 1, // a use whose value doesn't matter
    MIR_OPERAND_IS_IMPLICIT = 1 << 7,
};

typedef struct mir_symbol {
    ir_global *global; // NULL for an external one
    slice name;
    int64_t offset;
    uint8_t flag; // which part of the address, in allocated code
} mir_symbol;

// The registers that a call keeps. A mask that goes by a name lists none.
typedef struct mir_register_mask {
    slice text;
    VECTOR(uint32_t) listed;
} mir_register_mask;

typedef struct mir_operand {
    uint8_t kind;
    uint8_t flags;
    uint8_t format; // of a float
    uint32_t position;
    union {
        uint32_t reg; // an index in the function's registers, or in the target's
        int64_t integer;
        uint64_t bits;
        mir_block *block;
        const mir_symbol *symbol;
        const mir_register_mask *mask;
        uint32_t stack_object;
    };
} mir_operand;

struct mir_instr {
    mir_instr *next;
    uint32_t position; // of the opcode
    uint32_t location; // 0 for none, or 1 + an index in the function's locations
    uint32_t operand_count;
    uint16_t opcode;
    uint8_t result_count; // how many operands are written before the '='
    bool is_invalid : 1;  // mir_check has reported it, and later passes must leave it alone
    bool opens_bundle : 1, closes_bundle : 1;
    mir_operand operands[]; // implicit ones come last, and only in allocated code
};

struct mir_block {
    uint32_t number; // as in bb.N
    uint32_t index;  // in the function's blocks
    uint32_t position;
    bool is_placed;            // it is defined, not only mentioned
    bool lists_successors;     // it has a `successors:` line, whose blocks are in `listed`
    bool must_not_be_unrolled; // it says "(nounroll)", or mir_find_rolled_loops has found so
    uint8_t alignment_bits;    // in allocated code: it starts at a multiple of this power of two
    slice ir_name;
    VECTOR(mir_block *) listed;
    mir_instr *first, *last;

    // Set by mir_check.
    bool is_branch_target;
    mir_instr *first_branch;        // the first instruction that is a terminator or names a block, PHIs aside
    mir_instr *before_first_branch; // NULL if nothing is; the last instruction if there is no branch
};

enum { MIR_NO_CLASS = 15 }; // more than any class: an encoded register has four bits for it

enum {
    MIR_IS_READ = 1 << 0,
    MIR_IS_WRITTEN = 1 << MIR_OPERAND_IS_DEF | 1 << (MIR_OPERAND_IS_DEF | MIR_OPERAND_IS_UNDEF),
};

typedef struct mir_register {
    uint32_t position; // of its first mention
    uint8_t class_index;
    uint8_t mentions; // set by mir_check: bit n if some operand with the flags n names it
} mir_register;

typedef struct mir_stack_object {
    uint64_t size;
    int64_t offset;
    uint32_t alignment;
    bool has_variable_size;
    bool lacks_offset; // none was given; mir_lay_out_stack finds it one
    uint32_t position;
} mir_stack_object;

typedef struct mir_function {
    const mir_module *module;
    const mir_tables *tables;
    ir_global *global;
    const ir_node *subprogram; // or NULL
    arena *arena;
    diag *diag;
    uint32_t position; // of its name
    bool is_ssa;       // it says so, or has a PHI
    bool is_damaged;   // there have been errors, so what is missing from it is no news

    VECTOR(mir_block *) blocks;     // in layout order; the first is the entry
    VECTOR(mir_register) registers; // in the order of their first mentions
    VECTOR(const ir_node *) locations;
    VECTOR(mir_operand) image_handles;

    VECTOR(mir_stack_object) stack_objects;
    uint64_t stack_size;
    uint32_t stack_alignment;

    // Only in allocated code.
    void *target_info;         // NULL if it has no `machineFunctionInfo`
    VECTOR(uint32_t) live_ins; // physical registers
    uint32_t alignment;        // of its code; 0 if not given

    // What the body holds, so that a pass with nothing to do need not look. Set by mir_check.
    uint32_t roles;                           // bit n for role n
    uint32_t operand_kinds;                   // and for kind n, in instructions that stand for machine code
    uint64_t physical_reads, physical_writes; // of the target's first 64 registers
    bool has_image_handles;
    bool has_ties;      // between operands of inline assembly
    bool branches_back; // to its own block or an earlier one, as any loop must
    graph cfg;          // see mir_dominators
} mir_function;

// NOLINTBEGIN(bugprone-macro-parentheses): declarators can't be put in parentheses
#define mir_for_each_block(block, function)                                                                            \
    for (mir_block *block = mir_first_block(function); block; block = mir_next_block(function, block))
#define mir_for_each_instr(instr, block) for (mir_instr *instr = (block)->first; instr; instr = instr->next)
// NOLINTEND(bugprone-macro-parentheses)

mir_function *mir_create_function(const mir_module *module, ir_global *global, arena *a, diag *d);

// A new block that is not yet in the layout.
mir_block *mir_create_block(mir_function *function, uint32_t number, uint32_t position);
void mir_place_block(mir_function *function, mir_block *block);

static inline uint32_t mir_add_register(mir_function *function, unsigned class_index, uint32_t position) {
    vector_push(function->arena, &function->registers,
                (mir_register){.position = position, .class_index = (uint8_t)class_index});
    return function->registers.count - 1;
}

// An instruction in no block, whose operands the caller fills in.
static inline mir_instr *mir_create_instr(mir_function *function, unsigned opcode, uint32_t operand_count) {
    mir_instr *instr = arena_alloc(function->arena, sizeof *instr + operand_count * sizeof(mir_operand));
    *instr = (mir_instr){.operand_count = operand_count,
                         .opcode = (uint16_t)opcode,
                         .result_count = function->tables->opcodes[opcode].result_count};
    return instr;
}

// Puts `instr` after `previous`, or first if that is NULL.
static inline void mir_insert_after(mir_block *block, mir_instr *previous, mir_instr *instr) {
    mir_instr **link = previous ? &previous->next : &block->first;
    instr->next = *link;
    *link = instr;
    if (!instr->next)
        block->last = instr;
}

static inline void mir_append(mir_block *block, mir_instr *instr) {
    *(block->last ? &block->last->next : &block->first) = instr;
    block->last = instr;
}

// Makes an instruction of one result, which nothing needs any more, print nothing.
static inline void mir_discard(mir_instr *instr) {
    instr->opcode = MIR_OPCODE_IMPLICIT_DEF;
    instr->operand_count = 1;
}

static inline const mir_opcode *mir_opcode_of(const mir_function *function, const mir_instr *instr) {
    return &function->tables->opcodes[instr->opcode];
}

static inline unsigned mir_role_of(const mir_function *function, const mir_instr *instr) {
    return mir_opcode_of(function, instr)->role;
}

static inline bool mir_has_role(const mir_function *function, unsigned role) {
    return function->roles >> role & 1;
}

static inline bool mir_has_operand_kind(const mir_function *function, mir_operand_kind kind) {
    return function->operand_kinds >> kind & 1;
}

// Whether the instruction stands for no machine code at all.
static inline bool mir_is_meta(const mir_function *function, const mir_instr *instr) {
    unsigned role = mir_role_of(function, instr);
    return role == MIR_ROLE_DEBUG || role == MIR_ROLE_MARKER || role == MIR_ROLE_IMPLICIT_DEF;
}

static inline bool mir_is_register(const mir_operand *operand) {
    return operand->kind == MIR_OPERAND_VIRTUAL || operand->kind == MIR_OPERAND_PHYSICAL;
}

static inline unsigned mir_class_of(const mir_function *function, const mir_operand *reg) {
    if (reg->kind == MIR_OPERAND_VIRTUAL)
        return function->registers.items[reg->reg].class_index;
    return reg->reg < function->tables->register_count ? function->tables->registers[reg->reg].class_index : 0;
}

static inline mir_block *mir_first_block(const mir_function *function) {
    return function->blocks.count ? function->blocks.items[0] : NULL;
}

static inline mir_block *mir_next_block(const mir_function *function, const mir_block *block) {
    return block->index + 1 < function->blocks.count ? function->blocks.items[block->index + 1] : NULL;
}

static inline const ir_node *mir_location_of(const mir_function *function, const mir_instr *instr) {
    return instr->location ? function->locations.items[instr->location - 1] : NULL;
}

static inline mir_operand mir_use_of(uint32_t reg) {
    return (mir_operand){.kind = MIR_OPERAND_VIRTUAL, .reg = reg};
}

static inline mir_operand mir_def_of(uint32_t reg) {
    return (mir_operand){.kind = MIR_OPERAND_VIRTUAL, .flags = MIR_OPERAND_IS_DEF, .reg = reg};
}

static inline mir_operand mir_integer(int64_t value) {
    return (mir_operand){.kind = MIR_OPERAND_INTEGER, .integer = value};
}

static inline bool mir_is_virtual_use(const mir_operand *operand) {
    return operand->kind == MIR_OPERAND_VIRTUAL && !(operand->flags & MIR_OPERAND_IS_DEF);
}

static inline bool mir_is_virtual_def(const mir_operand *operand) {
    return operand->kind == MIR_OPERAND_VIRTUAL && (operand->flags & MIR_OPERAND_IS_DEF);
}

// Reports an error at a position, and goes on.
COLD void mir_error(const mir_function *function, uint32_t position, const char *format, ...) PRINTF_LIKE(3, 4);

// Settles the frame. With no stack size, all the objects are laid out afresh. With one, those that have offsets must
// lie apart and inside it, and the others are added after it; but one may take offset 0, which llc's short form leaves
// out.
void mir_lay_out_stack(mir_function *function);

#endif
