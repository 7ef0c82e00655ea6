// The parser's view of the tokens.
#include "tablegen/syntax/parser.h"

enum { DEEPEST_NESTING = 500 };

tg_token tg_advance(tg_parser *p) {
    p->previous = p->token;
    p->token = p->next;
    p->next = tg_lex(&p->lexer);
    return p->previous;
}

bool tg_accept(tg_parser *p, int kind) {
    if (p->token.kind != kind)
        return false;
    tg_advance(p);
    return true;
}

_Noreturn void tg_fail_expected(tg_parser *p, const char *what) {
    diag *d = &p->context->diag;
    if (p->token.kind == TG_TOKEN_END)
        diag_fail(d, p->previous.text, "expected %s after this, but the input ends", what);
    diag_fail(d, p->token.text, "expected %s, found '%.*s'", what, DIAG_ARG(p->token.text));
}

void tg_expect(tg_parser *p, char mark) {
    if (!tg_accept(p, mark))
        tg_fail_expected(p, (const char[]){'\'', mark, '\'', '\0'});
}

tg_token tg_expect_name(tg_parser *p, const char *what) {
    if (p->token.kind != TG_TOKEN_NAME)
        tg_fail_expected(p, what);
    return tg_advance(p);
}

slice tg_span_from(const tg_parser *p, tg_token first) {
    if (first.source != p->previous.source)
        return first.text;
    return slice_between(first.text.data, slice_end(p->previous.text));
}

void tg_nest(tg_parser *p) {
    if (++p->nesting > DEEPEST_NESTING)
        diag_fail(&p->context->diag, p->token.text, "this is nested more than %d deep", DEEPEST_NESTING);
}

void tg_unnest(tg_parser *p) {
    p->nesting--;
}
