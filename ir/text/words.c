// The table of words, and the words that are too rare to be in it.
#include "ir/text/words.h"

#include <assert.h>

#include "ir/verify.h"
#include "support/text/suggest.h"

#define WORD(text, kind, value)                                                                                        \
    { text, sizeof(text) - 1, kind, value }
#define OPERATION(text, op) WORD(text, LL_OPERATION, IR_##op)
#define FLAG(text, flag) WORD(text, LL_FLAG, flag)
#define PREDICATE(text, on_integers, on_floats) WORD(text, LL_PREDICATE, (on_integers) | (on_floats) << 8)
#define CONSTANT(text, leaf) WORD(text, LL_CONSTANT, IR_##leaf)
#define ORDERING(text, ordering) WORD(text, LL_ORDERING, IR_##ordering)
#define UNSUPPORTED(text) WORD(text, LL_UNSUPPORTED, 0)

// A comparison stands as the first of its kind, and each way to call as a call.
// clang-format off
const ll_word ll_words[] = {
    WORD("", LL_NO_WORD, 0),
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

    FLAG("nuw", IR_NO_UNSIGNED_WRAP), FLAG("nsw", IR_NO_SIGNED_WRAP), FLAG("inbounds", IR_IN_BOUNDS),
    FLAG("nusw", 0), FLAG("exact", IR_EXACT), FLAG("disjoint", IR_DISJOINT),
    FLAG("nneg", IR_NOT_NEGATIVE), FLAG("nnan", IR_NO_NANS), FLAG("ninf", IR_NO_INFINITIES),
    FLAG("nsz", IR_NO_SIGNED_ZEROS), FLAG("arcp", IR_ALLOW_RECIPROCAL), FLAG("contract", IR_ALLOW_CONTRACTION),
    FLAG("afn", IR_APPROXIMATE), FLAG("reassoc", IR_ALLOW_REASSOCIATION), FLAG("fast", IR_FAST_MATH),
    FLAG("volatile", IR_VOLATILE), FLAG("samesign", 0), FLAG("atomic", 0), FLAG("weak", 0), FLAG("inalloca", 0),
    FLAG("swifterror", 0), FLAG("elementwise", 0),

    PREDICATE("eq", IR_EQ, 0), PREDICATE("ne", IR_NE, 0), PREDICATE("sgt", IR_SGT, 0), PREDICATE("sge", IR_SGE, 0),
    PREDICATE("slt", IR_SLT, 0), PREDICATE("sle", IR_SLE, 0), PREDICATE("ugt", IR_UGT, IR_FUGT),
    PREDICATE("uge", IR_UGE, IR_FUGE), PREDICATE("ult", IR_ULT, IR_FULT), PREDICATE("ule", IR_ULE, IR_FULE),
    PREDICATE("false", 0, IR_FFALSE), PREDICATE("oeq", 0, IR_FOEQ), PREDICATE("ogt", 0, IR_FOGT),
    PREDICATE("oge", 0, IR_FOGE), PREDICATE("olt", 0, IR_FOLT), PREDICATE("ole", 0, IR_FOLE),
    PREDICATE("one", 0, IR_FONE), PREDICATE("ord", 0, IR_FORD), PREDICATE("uno", 0, IR_FUNO),
    PREDICATE("ueq", 0, IR_FUEQ), PREDICATE("une", 0, IR_FUNE), PREDICATE("true", 0, IR_FTRUE),

    CONSTANT("zeroinitializer", NUMBER), CONSTANT("null", NUMBER), CONSTANT("poison", UNDEFINED),
    CONSTANT("undef", UNDEFINED), CONSTANT("splat", CONSTANT),

    WORD("noundef", LL_HINT, 0), WORD("nonnull", LL_HINT, 0),

    ORDERING("unordered", UNORDERED), ORDERING("monotonic", MONOTONIC), ORDERING("acquire", ACQUIRE),
    ORDERING("release", RELEASE), ORDERING("acq_rel", ACQUIRE_RELEASE), ORDERING("seq_cst", SEQUENTIAL),

    UNSUPPORTED("invoke"), UNSUPPORTED("resume"), UNSUPPORTED("landingpad"), UNSUPPORTED("indirectbr"),
    UNSUPPORTED("callbr"), UNSUPPORTED("catchswitch"), UNSUPPORTED("catchpad"), UNSUPPORTED("catchret"),
    UNSUPPORTED("cleanuppad"), UNSUPPORTED("cleanupret"),
};
// clang-format on

void ll_index_words(ll_tables *tables) {
    for (size_t i = 1; i < COUNT_OF(ll_words); i++) {
        assert(!tables->words[ll_slot_of(ll_words[i].text)]);
        tables->words[ll_slot_of(ll_words[i].text)] = (uint8_t)i;
        tables->flag_starts[ll_hash_start(ll_words[i].text)] |= ll_words[i].kind == LL_FLAG;
    }
}

const ll_word *ll_match_last_word(const ll_tables *tables, const char *at, const char *end) {
    scan_bytes padded = scan_load_before(at, end);
    return ll_match_word(tables, (const char *)&padded);
}

ir_op ll_predicate(ll_parser *p, bool is_float) {
    ir_op op = ll_comparison_of(ll_find_word(p), is_float);
    if (!op)
        ll_fail_expected(p, is_float ? "a predicate such as 'olt'" : "a predicate such as 'slt'");
    ll_advance(p);
    return op;
}

ir_update ll_update(ll_parser *p) {
    static const char names[IR_UPDATE_COUNT][12] = {
        "xchg",      "add",       "sub",      "and",      "nand",     "or",          "xor",        "max",
        "min",       "umax",      "umin",     "fadd",     "fsub",     "fmax",        "fmin",       "uinc_wrap",
        "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum", "fmaximumnum", "fminimumnum"};
    for (ir_update update = 0; update < IR_UPDATE_COUNT; update++)
        if (ll_accept_slice(p, slice_of(names[update])))
            return update;
    ll_fail_expected(p, "an operation such as 'add' or 'xchg'");
}

_Noreturn void ll_fail_unknown_instruction(ll_parser *p) {
    if (ll_find_word(p)->kind == LL_UNSUPPORTED)
        diag_fail(p->diag, p->token.text, "'%.*s' " IR_HAS_NO_UNWINDING, DIAG_ARG(p->token.text));
    if (p->token.kind != LL_WORD)
        ll_fail_expected(p, "an instruction");
    suggestion near = {.wanted = p->token.text};
    for (size_t i = 0; i < COUNT_OF(ll_words); i++)
        if (ll_words[i].kind == LL_OPERATION)
            suggest_offer(&near, slice_of(ll_words[i].text));
    diag_fail(p->diag, p->token.text, "unknown instruction '%.*s'%s", DIAG_ARG(p->token.text), suggest_text(&near, ""));
}
