// Instruction selection: from a function of IR to one of MIR in SSA form. It is a few rewrites of the IR, each a single
// walk, that bring it ever nearer to the machine:
//   split/     after it, every value fits one register, and calls and intrinsics are the target's own instructions;
//   improve/   does what the target's assembler can't make up for, unless the user asks only to select;
//   legalise/  after it, every operation is one instruction;
//   emit.c     writes those as MIR.
#ifndef SELECT_SELECT_H
#define SELECT_SELECT_H

#include "ir/bits.h"
#include "ir/fold.h"
#include "mir/check/gate.h"
#include "mir/function.h"
#include "select/patterns.h"
#include "support/driver.h"

typedef struct selector selector;
typedef struct select_emitter select_emitter;

enum { SELECT_GENERIC_SPACE = 0 };

typedef struct select_target {
    const select_patterns *patterns;
    uint32_t global_space, stack_space; // where variables of the generic space live, and allocas
    uint32_t launch_space;              // a kernel's parameters, any pointer among which points into the global space
    uint32_t constant_space;

    // As an ir_oracle's, whose user is the selector.
    bool (*answer)(const void *user, const ir_function *function, const ir_value *call, uint64_t *bits);
    // Sees the function once calls have been inlined.
    void (*begin)(selector *s);
    // Must replace arguments, calls, returned values, va_arg and inline assembly. It is also offered wide atomics and
    // the intrinsics that split/ doesn't know.
    ir_hook *split;
    // By operation: NULL, or what is offered each such instruction first. These must replace casts between spaces,
    // fences, atomics and dynamic allocas.
    ir_hook *legalise[IR_OP_COUNT];
    // Loads, stores, static allocas, inline assembly, tables of branches, and the ends of a function.
    void (*emit)(select_emitter *e, ir_value *value);

    bool (*has_atomic)(const selector *s, const ir_value *atomic);
    uint32_t (*widest_access)(const selector *s, uint32_t space); // in bytes

    uint8_t classes[IR_SIMPLE_COUNT];                     // of the registers for each type
    uint16_t jump, branch_if, branch_unless, table;       // opcodes; the last only says whether there are tables
    uint16_t moves[IR_I64 + 1], symbol_moves[IR_I64 + 1]; // of a constant and of an address, by their integer type
} select_target;

struct selector {
    ir_builder builder; // for the pass that is running
    const select_target *target;
    const driver_selection *options;
    const mir_gate *gate;
    const mir_tables *tables; // the gate's; set by select_function
    uint32_t facts;           // SELECT_FLUSHES and its like
    bool has_counted_uses;    // exactly, before the last rewrite; only a function that loads gains from that
};

// A builder that a hook is given is a selector's own.
static inline selector *select_of(ir_builder *b) {
    return (selector *)b;
}

// The selector's builder is set by this. Errors go to diag_fail.
mir_function *select_function(selector *s, const mir_module *module, const mir_definition *definition, arena *a,
                              diag *d);

// Reports an error at the instruction that is being rewritten.
#define select_fail(b, ...) ir_fail((b)->function, &(ir_value){.position = (b)->position}, __VA_ARGS__)

static inline ir_value *select_verbatim(ir_builder *b, mir_operand operand) {
    ir_value *leaf = ir_create_value(b->function, IR_VERBATIM, ir_void, 0);
    leaf->operand = memcpy(arena_alloc(b->function->arena, sizeof operand), &operand, sizeof operand);
    return leaf;
}

// As ir_split_offset, for an offset that an instruction can hold.
static inline ir_value *select_split_address(ir_value *pointer, int64_t *offset) {
    ir_value *base = ir_split_offset(pointer, offset);
    if (*offset == (int32_t)*offset)
        return base;
    *offset = 0;
    return pointer;
}

// match.c

// The type of the register that holds a value. An integer that is narrower has garbage above it.
static inline ir_simple select_container(const ir_type *type) {
    if (type->simple && type->simple != IR_I8)
        return type->simple;
    if (type->kind != IR_TYPE_INTEGER || type->bits > 64)
        return IR_NOT_SIMPLE;
    return type->bits <= 16 ? IR_I16 : type->bits <= 32 ? IR_I32 : IR_I64;
}

bool select_meets(const selector *s, unsigned requirement);

static inline bool select_has_opcode(const selector *s, unsigned opcode) {
    unsigned requirement = s->tables->opcodes[opcode].requirement;
    return requirement == MIR_NO_REQUIREMENT || select_meets(s, requirement);
}

bool select_has_version(const selector *s, unsigned processor_number, unsigned version);

// The first pattern that the processor has for an operation with these flags, or NULL.
static inline const select_pattern *select_find(const selector *s, ir_op op, const ir_type *result,
                                                const ir_type *first, uint32_t flags) {
    const select_patterns *tables = s->target->patterns;
    uint32_t start = tables->by_operation[op][select_container(first)], facts = flags | s->facts;
    for (const select_pattern *pattern = &tables->patterns[start]; start; pattern++) {
        if (!(pattern->needs & ~facts) && (!pattern->result || pattern->result == select_container(result)) &&
            select_has_opcode(s, pattern->opcode))
            return pattern;
        if (pattern->is_last)
            break;
    }
    return NULL;
}

// The first of a name's patterns, or NULL.
const select_pattern *select_find_name(const selector *s, slice name);

// The one of those that takes these arguments, or NULL. It is one that the processor has, if there is any.
const select_pattern *select_choose(const selector *s, const select_pattern *first, const ir_type *result,
                                    ir_value *const *arguments, uint32_t count);

// Makes a draft, or an intrinsic in its own place, the pattern's instruction on its operands. With several results it
// is a tuple, whatever the type.
ir_value *select_keep_matched(ir_builder *b, ir_value *draft, const select_pattern *pattern);

// Drops the last part of an intrinsic's name if that spells a type, as in "llvm.fma.v2f16".
bool select_drop_overload(slice *name);

// The passes

void select_split(selector *s);
void select_infer_spaces(selector *s);
void select_expand_copies(selector *s);
void select_combine(selector *s);
void select_join_accesses(selector *s);
void select_legalise(selector *s);

#endif
