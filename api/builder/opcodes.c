// Helping with a name that is no opcode's.
#include "api/builder/builder.h"

#include <stdio.h>

#include "support/text/suggest.h"

enum { MOST_LISTED = 8, LIST_SIZE = 320 };

typedef struct search {
    slice mnemonic;
    unsigned count;
    char list[LIST_SIZE];
} search;

// A syntax starts as "add.rn{$3}.f32 ", where the braces stand for any words or none.
static bool prints(const char *syntax, slice mnemonic) {
    while (*syntax && !strchr(" \t;{", *syntax) && mnemonic.size && *syntax == mnemonic.data[0]) {
        syntax++;
        mnemonic = slice_drop(mnemonic, 1);
    }
    if (*syntax != '{' || syntax[1] != '$')
        return !mnemonic.size && strchr(" \t;", *syntax);
    for (size_t taken = 0; taken <= mnemonic.size; taken++)
        if (prints(strchr(syntax, '}') + 1, slice_drop(mnemonic, taken)))
            return true;
    return false;
}

static void consider(void *user, const driver_opcode *opcode) {
    search *s = user;
    const char *syntax = opcode->syntax;
    if (strncmp(syntax, "{$", 2) == 0) // a line of its own before the instruction
        syntax = strchr(syntax, '}') + 1;
    if (!prints(syntax, s->mnemonic) || s->count++ >= MOST_LISTED)
        return;
    size_t size = strlen(s->list);
    snprintf(s->list + size, sizeof s->list - size, "%s%s", size ? ", " : "", opcode->name);
}

void builder_fail_unknown_opcode(mcl_builder *b, slice name) {
    search s = {.mnemonic = name};
    if (name.size && name.size < API_NAME_SIZE / 2)
        b->target->list_opcodes(api_begin_job(b->context, b->target, DRIVER_INPUT_MIR, MCL_ASSEMBLY), consider, &s);
    if (s.count)
        builder_fail(b, "'%.*s' is a mnemonic, not an opcode; it is printed by %s%s", DIAG_ARG(name), s.list,
                     s.count > MOST_LISTED ? " and more, which --list-opcodes shows" : "");
    const mir_tables *tables = b->module->target->tables;
    suggestion near = {.wanted = name};
    mir_offer_names(tables, &tables->opcode_names, &near);
    builder_fail(b, "unknown opcode '%.*s'%s", DIAG_ARG(name), suggest_text(&near, ""));
}
