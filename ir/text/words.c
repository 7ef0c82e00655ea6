// The words of instructions: operations, flags, predicates and orderings.
#include "ir/text/parser.h"

#include "ir/verify.h"
#include "support/table/hash.h"
#include "support/text/scan.h"
#include "support/text/suggest.h"

#define WORD(text, kind, value)                                                                                        \
    { text, sizeof(text) - 1, kind, value }
#define OPERATION(text, op) WORD(text, LL_OPERATION, IR_##op)
#define FLAG(text, flag) WORD(text, LL_FLAG, flag)
#define PREDICATE(text, op) WORD(text, LL_INTEGER_PREDICATE, IR_##op)
#define ORDERING(text, ordering) WORD(text, LL_ORDERING, IR_##ordering)
#define UNSUPPORTED(text) WORD(text, LL_UNSUPPORTED, 0)

// A comparison stands as the first of its kind, and each way to call as a call.
// clang-format off
static const ll_word words[] = {
    {"", 0, LL_NO_WORD, 0},
    OPERATION("add", ADD), OPERATION("sub", SUB), OPERATION("mul", MUL), OPERATION("udiv", UDIV),
    OPERATION("sdiv", SDIV), OPERATION("urem", UREM), OPERATION("srem", SREM), OPERATION("shl", SHL),
    OPERATION("lshr", LSHR), OPERATION("ashr", ASHR), OPERATION("and", AND), OPERATION("or", OR), OPERATION("xor", XOR),
    OPERATION("fadd", FADD), OPERATION("fsub", FSUB), OPERATION("fmul", FMUL), OPERATION("fdiv", FDIV),
    OPERATION("frem", FREM), OPERATION("fneg", FNEG), OPERATION("icmp", EQ), OPERATION("fcmp", FFALSE),
    OPERATION("trunc", TRUNC), OPERATION("zext", ZEXT), OPERATION("sext", SEXT), OPERATION("fptoui", FPTOUI),
    OPERATION("fptosi", FPTOSI), OPERATION("uitofp", UITOFP), OPERATION("sitofp", SITOFP),
    OPERATION("fptrunc", FPTRUNC), OPERATION("fpext", FPEXT), OPERATION("ptrtoint", PTRTOINT),
    OPERATION("ptrtoaddr", PTRTOINT), OPERATION("inttoptr", INTTOPTR), OPERATION("bitcast", BITCAST),
    OPERATION("addrspacecast", ADDRSPACECAST), OPERATION("select", SELECT), OPERATION("freeze", FREEZE),
    OPERATION("phi", PHI), OPERATION("getelementptr", GETELEMENTPTR), OPERATION("extractelement", EXTRACTELEMENT),
    OPERATION("insertelement", INSERTELEMENT), OPERATION("shufflevector", SHUFFLEVECTOR),
    OPERATION("extractvalue", EXTRACTVALUE), OPERATION("insertvalue", INSERTVALUE), OPERATION("alloca", ALLOCA),
    OPERATION("load", LOAD), OPERATION("store", STORE), OPERATION("atomicrmw", ATOMICRMW),
    OPERATION("cmpxchg", CMPXCHG), OPERATION("fence", FENCE), OPERATION("va_arg", VA_ARG), OPERATION("call", CALL),
    OPERATION("tail", CALL), OPERATION("musttail", CALL), OPERATION("notail", CALL), OPERATION("br", JUMP),
    OPERATION("switch", SWITCH), OPERATION("ret", RETURN), OPERATION("unreachable", UNREACHABLE),

    FLAG("nuw", IR_NO_UNSIGNED_WRAP), FLAG("nsw", IR_NO_SIGNED_WRAP), FLAG("inbounds", IR_NO_SIGNED_WRAP),
    FLAG("nusw", IR_NO_SIGNED_WRAP), FLAG("exact", IR_EXACT), FLAG("disjoint", IR_DISJOINT),
    FLAG("nneg", IR_NOT_NEGATIVE), FLAG("nnan", IR_NO_NANS), FLAG("ninf", IR_NO_INFINITIES),
    FLAG("nsz", IR_NO_SIGNED_ZEROS), FLAG("arcp", IR_ALLOW_RECIPROCAL), FLAG("contract", IR_ALLOW_CONTRACTION),
    FLAG("afn", IR_APPROXIMATE), FLAG("reassoc", IR_ALLOW_REASSOCIATION), FLAG("fast", IR_FAST_MATH),
    FLAG("volatile", IR_VOLATILE), FLAG("samesign", 0), FLAG("atomic", 0), FLAG("weak", 0), FLAG("inalloca", 0),
    FLAG("swifterror", 0), FLAG("elementwise", 0),

    PREDICATE("eq", EQ), PREDICATE("ne", NE), PREDICATE("ugt", UGT), PREDICATE("uge", UGE), PREDICATE("ult", ULT),
    PREDICATE("ule", ULE), PREDICATE("sgt", SGT), PREDICATE("sge", SGE), PREDICATE("slt", SLT), PREDICATE("sle", SLE),

    ORDERING("unordered", UNORDERED), ORDERING("monotonic", MONOTONIC), ORDERING("acquire", ACQUIRE),
    ORDERING("release", RELEASE), ORDERING("acq_rel", ACQUIRE_RELEASE), ORDERING("seq_cst", SEQUENTIAL),

    UNSUPPORTED("invoke"), UNSUPPORTED("resume"), UNSUPPORTED("landingpad"), UNSUPPORTED("indirectbr"),
    UNSUPPORTED("callbr"), UNSUPPORTED("catchswitch"), UNSUPPORTED("catchpad"), UNSUPPORTED("catchret"),
    UNSUPPORTED("cleanuppad"), UNSUPPORTED("cleanupret"),
};
// clang-format on

void ll_index_words(ll_tables *tables) {
    for (size_t i = 1; i < COUNT_OF(words); i++) {
        uint32_t slot = hash_slice((slice){words[i].text, words[i].size});
        while (tables->words[slot % LL_WORD_SLOTS])
            slot++;
        tables->words[slot % LL_WORD_SLOTS] = (uint8_t)i;
    }
}

const ll_word *ll_find_word(const ll_parser *p) {
    slice text = p->token.text;
    if (p->token.kind != LL_WORD)
        return words;
    for (uint32_t slot = hash_slice(text);; slot++) {
        const ll_word *word = &words[p->tables->words[slot % LL_WORD_SLOTS]];
        if (word == words || (word->size == text.size && scan_equal(word->text, text.data, text.size)))
            return word;
    }
}

uint32_t ll_flags(ll_parser *p) {
    uint32_t flags = 0;
    for (const ll_word *word;
         p->token.text.size > 2 && !ascii_is_digit(p->token.text.data[1]) && (word = ll_find_word(p))->kind == LL_FLAG;
         ll_advance(p))
        flags |= word->value;
    return flags;
}

// The place of the token among `count` names, which it takes.
static unsigned take_one_of(ll_parser *p, const char (*names)[12], unsigned count, const char *what) {
    for (unsigned i = 0; i < count; i++)
        if (names[i][0] == p->token.text.data[0] && ll_accept_slice(p, slice_of(names[i])))
            return i;
    ll_fail_expected(p, what);
}

ir_op ll_predicate(ll_parser *p, bool is_float) {
    static const char names[][12] = {"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                                     "uno",   "ueq", "ugt", "uge", "ult", "ule", "une", "true"};
    if (is_float)
        return IR_FFALSE + take_one_of(p, names, COUNT_OF(names), "a predicate such as 'olt'");
    const ll_word *word = ll_find_word(p);
    if (word->kind != LL_INTEGER_PREDICATE)
        ll_fail_expected(p, "a predicate such as 'slt'");
    ll_advance(p);
    return word->value;
}

ir_update ll_update(ll_parser *p) {
    static const char names[IR_UPDATE_COUNT][12] = {
        "xchg",      "add",       "sub",      "and",      "nand",     "or",          "xor",        "max",
        "min",       "umax",      "umin",     "fadd",     "fsub",     "fmax",        "fmin",       "uinc_wrap",
        "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum", "fmaximumnum", "fminimumnum"};
    return take_one_of(p, names, IR_UPDATE_COUNT, "an operation such as 'add' or 'xchg'");
}

_Noreturn void ll_fail_unknown_instruction(ll_parser *p) {
    if (ll_find_word(p)->kind == LL_UNSUPPORTED)
        diag_fail(p->diag, p->token.text, "'%.*s' " IR_HAS_NO_UNWINDING, DIAG_ARG(p->token.text));
    if (p->token.kind != LL_WORD)
        ll_fail_expected(p, "an instruction");
    suggestion near = {.wanted = p->token.text};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (words[i].kind == LL_OPERATION)
            suggest_offer(&near, slice_of(words[i].text));
    diag_fail(p->diag, p->token.text, "unknown instruction '%.*s'%s", DIAG_ARG(p->token.text), suggest_text(&near, ""));
}
