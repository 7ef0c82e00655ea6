// The operations of a function body. Readers make the leaves and LLVM's instructions; the passes make the rest.
#ifndef IR_OP_H
#define IR_OP_H

#include "ir/constant.h"

enum {
    IR_IS_LEAF = 1 << 0,     // it stands in no block
    IR_IS_LANEWISE = 1 << 1, // on vectors, each lane of the result comes from the same lane of the operands
    IR_COMMUTES = 1 << 2,    // its first two operands may be swapped
    IR_IS_ORDERED = 1 << 3,  // what it gives or does depends on where it stands, so two alike are not one
    IR_IS_NEEDED = 1 << 4,   // it stays even if nothing uses its result
    IR_IS_TERMINATOR = 1 << 5,

    IR_ARITHMETIC = IR_IS_LANEWISE,
    IR_SYMMETRIC = IR_IS_LANEWISE | IR_COMMUTES,
    IR_ACTS = IR_IS_ORDERED | IR_IS_NEEDED,
    IR_ENDS_BLOCK = IR_ACTS | IR_IS_TERMINATOR,
};

// X(enumerator, name, traits). Unless a comment says otherwise, operands are in the order of LLVM's text.
#define IR_OPS(X)                                                                                                      \
    /* Leaves */                                                                                                       \
    X(NUMBER, "number", IR_IS_LEAF)     /* `bits`, in every lane of a vector; zero, for an aggregate */                \
    X(UNDEFINED, "undef", IR_IS_LEAF)   /* or poison */                                                                \
    X(ADDRESS, "address", IR_IS_LEAF)   /* `symbol` */                                                                 \
    X(CONSTANT, "constant", IR_IS_LEAF) /* `constant`: any other */                                                    \
    X(ARGUMENT, "argument", IR_IS_LEAF) /* `index` */                                                                  \
    X(METADATA, "metadata", IR_IS_LEAF) /* `metadata`, as an argument of an intrinsic */                               \
    X(FORWARD, "forward", IR_IS_LEAF)   /* a value that is mentioned before its definition, which replaces it */       \
    /* LLVM's instructions */                                                                                          \
    X(ADD, "add", IR_SYMMETRIC)                                                                                        \
    X(SUB, "sub", IR_ARITHMETIC)                                                                                       \
    X(MUL, "mul", IR_SYMMETRIC)                                                                                        \
    X(UDIV, "udiv", IR_ARITHMETIC)                                                                                     \
    X(SDIV, "sdiv", IR_ARITHMETIC)                                                                                     \
    X(UREM, "urem", IR_ARITHMETIC)                                                                                     \
    X(SREM, "srem", IR_ARITHMETIC)                                                                                     \
    X(SHL, "shl", IR_ARITHMETIC)                                                                                       \
    X(LSHR, "lshr", IR_ARITHMETIC)                                                                                     \
    X(ASHR, "ashr", IR_ARITHMETIC)                                                                                     \
    X(AND, "and", IR_SYMMETRIC)                                                                                        \
    X(OR, "or", IR_SYMMETRIC)                                                                                          \
    X(XOR, "xor", IR_SYMMETRIC)                                                                                        \
    X(FADD, "fadd", IR_SYMMETRIC)                                                                                      \
    X(FSUB, "fsub", IR_ARITHMETIC)                                                                                     \
    X(FMUL, "fmul", IR_SYMMETRIC)                                                                                      \
    X(FDIV, "fdiv", IR_ARITHMETIC)                                                                                     \
    X(FREM, "frem", IR_ARITHMETIC)                                                                                     \
    X(FNEG, "fneg", IR_ARITHMETIC)                                                                                     \
    /* A comparison has an operation for each predicate, in the order of LLVM's numbers for them. */                   \
    X(FFALSE, "fcmp false", IR_SYMMETRIC)                                                                              \
    X(FOEQ, "fcmp oeq", IR_SYMMETRIC)                                                                                  \
    X(FOGT, "fcmp ogt", IR_ARITHMETIC)                                                                                 \
    X(FOGE, "fcmp oge", IR_ARITHMETIC)                                                                                 \
    X(FOLT, "fcmp olt", IR_ARITHMETIC)                                                                                 \
    X(FOLE, "fcmp ole", IR_ARITHMETIC)                                                                                 \
    X(FONE, "fcmp one", IR_SYMMETRIC)                                                                                  \
    X(FORD, "fcmp ord", IR_SYMMETRIC)                                                                                  \
    X(FUNO, "fcmp uno", IR_SYMMETRIC)                                                                                  \
    X(FUEQ, "fcmp ueq", IR_SYMMETRIC)                                                                                  \
    X(FUGT, "fcmp ugt", IR_ARITHMETIC)                                                                                 \
    X(FUGE, "fcmp uge", IR_ARITHMETIC)                                                                                 \
    X(FULT, "fcmp ult", IR_ARITHMETIC)                                                                                 \
    X(FULE, "fcmp ule", IR_ARITHMETIC)                                                                                 \
    X(FUNE, "fcmp une", IR_SYMMETRIC)                                                                                  \
    X(FTRUE, "fcmp true", IR_SYMMETRIC)                                                                                \
    X(EQ, "icmp eq", IR_SYMMETRIC)                                                                                     \
    X(NE, "icmp ne", IR_SYMMETRIC)                                                                                     \
    X(UGT, "icmp ugt", IR_ARITHMETIC)                                                                                  \
    X(UGE, "icmp uge", IR_ARITHMETIC)                                                                                  \
    X(ULT, "icmp ult", IR_ARITHMETIC)                                                                                  \
    X(ULE, "icmp ule", IR_ARITHMETIC)                                                                                  \
    X(SGT, "icmp sgt", IR_ARITHMETIC)                                                                                  \
    X(SGE, "icmp sge", IR_ARITHMETIC)                                                                                  \
    X(SLT, "icmp slt", IR_ARITHMETIC)                                                                                  \
    X(SLE, "icmp sle", IR_ARITHMETIC)                                                                                  \
    /* Casts, also in the order of LLVM's numbers. */                                                                  \
    X(TRUNC, "trunc", IR_ARITHMETIC)                                                                                   \
    X(ZEXT, "zext", IR_ARITHMETIC)                                                                                     \
    X(SEXT, "sext", IR_ARITHMETIC)                                                                                     \
    X(FPTOUI, "fptoui", IR_ARITHMETIC)                                                                                 \
    X(FPTOSI, "fptosi", IR_ARITHMETIC)                                                                                 \
    X(UITOFP, "uitofp", IR_ARITHMETIC)                                                                                 \
    X(SITOFP, "sitofp", IR_ARITHMETIC)                                                                                 \
    X(FPTRUNC, "fptrunc", IR_ARITHMETIC)                                                                               \
    X(FPEXT, "fpext", IR_ARITHMETIC)                                                                                   \
    X(PTRTOINT, "ptrtoint", IR_ARITHMETIC) /* also ptrtoaddr */                                                        \
    X(INTTOPTR, "inttoptr", IR_ARITHMETIC)                                                                             \
    X(BITCAST, "bitcast", 0)                                                                                           \
    X(ADDRSPACECAST, "addrspacecast", IR_ARITHMETIC)                                                                   \
    X(SELECT, "select", IR_ARITHMETIC)                                                                                 \
    X(FREEZE, "freeze", IR_ARITHMETIC)                                                                                 \
    X(PHI, "phi", IR_IS_ORDERED)                                                                                       \
    X(GETELEMENTPTR, "getelementptr", 0) /* the pointer and the indices; `indexed_type` */                             \
    X(EXTRACTELEMENT, "extractelement", 0)                                                                             \
    X(INSERTELEMENT, "insertelement", 0)                                                                               \
    X(SHUFFLEVECTOR, "shufflevector", 0)                                                                               \
    X(EXTRACTVALUE, "extractvalue", 0) /* the indices are operands, and numbers of type i32 */                         \
    X(INSERTVALUE, "insertvalue", 0)                                                                                   \
    X(ALLOCA, "alloca", IR_IS_ORDERED) /* the count, always; `indexed_type` is what it allocates; `access` */          \
    X(LOAD, "load", IR_IS_ORDERED)     /* this and the next four have an `access` */                                   \
    X(STORE, "store", IR_ACTS)                                                                                         \
    X(ATOMICRMW, "atomicrmw", IR_ACTS)                                                                                 \
    X(CMPXCHG, "cmpxchg", IR_ACTS)                                                                                     \
    X(FENCE, "fence", IR_ACTS)                                                                                         \
    X(VA_ARG, "va_arg", IR_ACTS)                                                                                       \
    X(CALL, "call", IR_ACTS)                /* the arguments, then the callee; `call` */                               \
    X(INTRINSIC, "call", IR_ACTS)           /* the arguments of a function named llvm.*; `call` */                     \
    X(ASSEMBLY, "inline assembly", IR_ACTS) /* the arguments; `call` */                                                \
    X(JUMP, "br", IR_ENDS_BLOCK)            /* one of `targets` */                                                     \
    X(BRANCH, "br", IR_ENDS_BLOCK)          /* the condition; `targets` for true and for false */                      \
    X(SWITCH, "switch", IR_ENDS_BLOCK)      /* the value and the cases; `targets`, the default first */                \
    X(RETURN, "ret", IR_ENDS_BLOCK)                                                                                    \
    X(UNREACHABLE, "unreachable", IR_ENDS_BLOCK)                                                                       \
    /* The generic intrinsics that a GPU may have an instruction for, without their flag arguments. */                 \
    X(SMIN, "llvm.smin", IR_SYMMETRIC)                                                                                 \
    X(SMAX, "llvm.smax", IR_SYMMETRIC)                                                                                 \
    X(UMIN, "llvm.umin", IR_SYMMETRIC)                                                                                 \
    X(UMAX, "llvm.umax", IR_SYMMETRIC)                                                                                 \
    X(ABS, "llvm.abs", IR_ARITHMETIC) /* of the lowest value it is that value, unless IR_NO_SIGNED_WRAP */             \
    X(CTPOP, "llvm.ctpop", IR_ARITHMETIC)                                                                              \
    X(CTLZ, "llvm.ctlz", IR_ARITHMETIC) /* of zero, these two give the width */                                        \
    X(CTTZ, "llvm.cttz", IR_ARITHMETIC)                                                                                \
    X(BSWAP, "llvm.bswap", IR_ARITHMETIC)                                                                              \
    X(BITREVERSE, "llvm.bitreverse", IR_ARITHMETIC)                                                                    \
    X(FSHL, "llvm.fshl", IR_ARITHMETIC)                                                                                \
    X(FSHR, "llvm.fshr", IR_ARITHMETIC)                                                                                \
    X(FABS, "llvm.fabs", IR_ARITHMETIC)                                                                                \
    X(COPYSIGN, "llvm.copysign", IR_ARITHMETIC)                                                                        \
    X(FMA, "llvm.fma", IR_SYMMETRIC)                                                                                   \
    X(SQRT, "llvm.sqrt", IR_ARITHMETIC)                                                                                \
    X(MINNUM, "llvm.minnum", IR_SYMMETRIC) /* also minimumnum, since it has -0 below +0 */                             \
    X(MAXNUM, "llvm.maxnum", IR_SYMMETRIC)                                                                             \
    X(MINIMUM, "llvm.minimum", IR_SYMMETRIC)                                                                           \
    X(MAXIMUM, "llvm.maximum", IR_SYMMETRIC)                                                                           \
    X(FLOOR, "llvm.floor", IR_ARITHMETIC)                                                                              \
    X(CEIL, "llvm.ceil", IR_ARITHMETIC)                                                                                \
    X(FTRUNC, "llvm.trunc", IR_ARITHMETIC)                                                                             \
    X(RINT, "llvm.rint", IR_ARITHMETIC) /* also nearbyint and roundeven */                                             \
    X(ROUND, "llvm.round", IR_ARITHMETIC)                                                                              \
    X(SIN, "llvm.sin", IR_ARITHMETIC)                                                                                  \
    X(COS, "llvm.cos", IR_ARITHMETIC)                                                                                  \
    X(TANH, "llvm.tanh", IR_ARITHMETIC)                                                                                \
    X(EXP2, "llvm.exp2", IR_ARITHMETIC)                                                                                \
    X(LOG2, "llvm.log2", IR_ARITHMETIC)                                                                                \
    X(FPTOUI_SAT, "llvm.fptoui.sat", IR_ARITHMETIC)                                                                    \
    X(FPTOSI_SAT, "llvm.fptosi.sat", IR_ARITHMETIC)                                                                    \
    X(MEMCPY, "llvm.memcpy", IR_ACTS) /* these three have the alignment that holds for all their pointers */           \
    X(MEMMOVE, "llvm.memmove", IR_ACTS)                                                                                \
    X(MEMSET, "llvm.memset", IR_ACTS)                                                                                  \
    X(STACKSAVE, "llvm.stacksave", IR_ACTS)                                                                            \
    X(STACKRESTORE, "llvm.stackrestore", IR_ACTS)                                                                      \
    /* Our own */                                                                                                      \
    X(PTRADD, "getelementptr", IR_ARITHMETIC) /* a pointer, and a count of bytes that is as wide */                    \
    X(UMULH, "mul", IR_SYMMETRIC)             /* the high half of the product */                                       \
    X(SMULH, "mul", IR_SYMMETRIC)                                                                                      \
    X(RECIPROCAL, "fdiv", IR_ARITHMETIC)                                                                               \
    X(RECIPROCAL_SQRT, "fdiv", IR_ARITHMETIC)                                                                          \
    X(UMUL_WIDE, "mul", IR_COMMUTES) /* all of the product, in twice the bits */                                       \
    X(SMUL_WIDE, "mul", IR_COMMUTES)                                                                                   \
    X(PARTS, "parts", 0) /* a vector, an aggregate or a wide integer as its parts; it stands in no block */            \
    X(VERBATIM, "operand", IR_IS_LEAF) /* a machine instruction's `operand`, as it is */                               \
    X(PACK, "pack", 0)                 /* its operands side by side in one register, the first lowest */               \
    X(ROUND_PAIR, "fptrunc", 0)        /* two floats, each cut to 16 bits, side by side as in a pack */                \
    X(UNPACK, "unpack", 0)   /* the reverse: a tuple, which is a value in several registers, of a vector type */       \
    X(RESULT, "result", 0)   /* the register `index` of a tuple */                                                     \
    X(MATCHED, "call", 0)    /* an intrinsic of the target, on whole registers: `pattern` */                           \
    X(MACHINE, "machine", 0) /* an instruction of the target: `opcode`, with its sources as operands */

typedef enum ir_op {
#define X(enumerator, name, traits) IR_##enumerator,
    IR_OPS(X)
#undef X
        IR_OP_COUNT
} ir_op;

extern const uint8_t ir_op_traits[IR_OP_COUNT];

// What a message calls it.
const char *ir_op_name(ir_op op);

static inline bool ir_is_integer_comparison(ir_op op) {
    return op >= IR_EQ && op <= IR_SLE;
}

static inline bool ir_is_comparison(ir_op op) {
    return op >= IR_FFALSE && op <= IR_SLE;
}

static inline bool ir_is_cast(ir_op op) {
    return op >= IR_TRUNC && op <= IR_ADDRSPACECAST;
}

// For an operation as a constant expression: its kind, and how many operands it takes; 0 if it can't be one.
ir_constant_kind ir_kind_of_expression(ir_op op);
uint32_t ir_expression_operand_count(ir_op op);

// The comparison that is true where this one is false.
ir_op ir_inverse_comparison(ir_op op);

// The comparison that gives the same with the operands swapped.
ir_op ir_swapped_comparison(ir_op op);

#endif
