// The .if family. Lines that aren't wanted are skipped here, so the loop over statements never asks whether they are.
#include "mc/asm/state.h"

enum { IF_DEFINED, IF_BLANK, IF_SAME_TEXT, IF_SAME_STRING, NEGATED = 1 << 4 };

static bool is_if(slice word) {
    for (const mc_directive *directive = mc_condition_directives; directive->name[1] == 'i'; directive++)
        if (mc_is_spelled(word, directive->name))
            return true;
    return false;
}

static bool test_number(mc_assembler *as, mc_operator op) {
    int64_t holds;
    mc_operate(op, mc_parse_absolute(&as->parser), 0, &holds);
    return holds;
}

static mc_condition *open_condition(mc_assembler *as) {
    if (as->conditions.count == as->frame->conditions)
        mc_fail(&as->parser, as->directive, "'%.*s' has no '.if' before it", DIAG_ARG(as->directive));
    return &vector_last(&as->conditions);
}

// The cursor is after .else or .elseif. True if that branch is taken.
static bool read_branch(mc_assembler *as, bool is_last) {
    mc_condition *condition = open_condition(as);
    if (condition->has_else)
        mc_fail(&as->parser, as->directive, "'%.*s' comes after an '.else'", DIAG_ARG(as->directive));
    condition->has_else = is_last;
    if (is_last)
        mc_expect_end(&as->parser);
    if (condition->has_matched)
        return false;
    condition->has_matched = true; // should the test fail, no later branch is wanted
    return condition->has_matched = is_last || test_number(as, MC_NOT_EQUAL);
}

// Skips to the branch that is taken, or past the .endif. With no .endif, the frame reports the open condition.
static void skip_branches(mc_assembler *as) {
    slice word;
    for (uint64_t depth = 0; mc_next_word(as, &word);) {
        if (word.size < 3 || word.data[0] != '.')
            continue;
        char initial = ascii_lower(word.data[1]);
        depth += initial == 'i' && is_if(word);
        if (initial != 'e')
            continue;
        as->parser.p = slice_end(word);
        as->directive = word;
        if (mc_is_spelled(word, ".endif") && !depth--) {
            as->conditions.count--;
            return;
        }
        bool is_else = mc_is_spelled(word, ".else");
        if (!depth && (is_else || mc_is_spelled(word, ".elseif")) && read_branch(as, is_else))
            return;
    }
}

static void begin_condition(mc_assembler *as) {
    vector_push(as->arena, &as->conditions, (mc_condition){.where = as->directive, .has_matched = true});
}

static void take_or_skip(mc_assembler *as, bool holds) {
    mc_expect_end(&as->parser);
    vector_last(&as->conditions).has_matched = holds;
    if (!holds)
        skip_branches(as);
}

static void if_number(mc_assembler *as, int op) {
    begin_condition(as);
    take_or_skip(as, test_number(as, (mc_operator)op));
}

static bool is_defined(mc_assembler *as) {
    const mc_symbol *symbol = mc_find_symbol(as->parser.object, mc_parse_name(&as->parser, "a symbol"));
    return symbol && symbol->definition != MC_UNDEFINED;
}

static bool is_same_text(mc_assembler *as) {
    slice rest = mc_take_rest(as);
    for (const char *p = rest.data; p && p < slice_end(rest); p = mc_step_over(p))
        if (*p == ',')
            return slice_equal(slice_trim(slice_between(rest.data, p)),
                               slice_trim(slice_between(p + 1, slice_end(rest))));
    mc_fail_expected(&as->parser, "','");
}

static bool is_same_string(mc_assembler *as) {
    slice first = mc_parse_string(&as->parser);
    mc_expect(&as->parser, ',');
    return slice_equal(first, mc_parse_string(&as->parser));
}

static bool test_text(mc_assembler *as, int kind) {
    switch (kind) {
    case IF_DEFINED:
        return is_defined(as);
    case IF_BLANK:
        return !mc_take_rest(as).size;
    case IF_SAME_TEXT:
        return is_same_text(as);
    default:
        return is_same_string(as);
    }
}

static void if_text(mc_assembler *as, int detail) {
    begin_condition(as);
    bool holds = test_text(as, detail & ~NEGATED);
    take_or_skip(as, detail & NEGATED ? !holds : holds);
}

// Met while assembling, so an earlier branch was taken.
static void next_branch(mc_assembler *as, int is_last) {
    if (!read_branch(as, is_last))
        skip_branches(as);
}

static void end_condition(mc_assembler *as, int unused) {
    (void)unused;
    open_condition(as);
    as->conditions.count--;
}

// Those that open a condition come first.
const mc_directive mc_condition_directives[] = {
    {".if", if_number, MC_NOT_EQUAL},
    {".ifne", if_number, MC_NOT_EQUAL},
    {".ifeq", if_number, MC_EQUAL},
    {".iflt", if_number, MC_LESS},
    {".ifle", if_number, MC_LESS_OR_EQUAL},
    {".ifgt", if_number, MC_GREATER},
    {".ifge", if_number, MC_GREATER_OR_EQUAL},
    {".ifdef", if_text, IF_DEFINED},
    {".ifndef", if_text, IF_DEFINED | NEGATED},
    {".ifnotdef", if_text, IF_DEFINED | NEGATED},
    {".ifb", if_text, IF_BLANK},
    {".ifnb", if_text, IF_BLANK | NEGATED},
    {".ifc", if_text, IF_SAME_TEXT},
    {".ifnc", if_text, IF_SAME_TEXT | NEGATED},
    {".ifeqs", if_text, IF_SAME_STRING},
    {".ifnes", if_text, IF_SAME_STRING | NEGATED},
    {".elseif", next_branch, false},
    {".else", next_branch, true},
    {".endif", end_condition, 0},
    {"", NULL, 0},
};
