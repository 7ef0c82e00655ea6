// Types.
#include "tablegen/syntax/parser.h"

enum { WIDEST_BITS = 1 << 16, DEEPEST_LIST = 100 };

static const tg_type bit_type = {.kind = TG_TYPE_BIT};
static const tg_type int_type = {.kind = TG_TYPE_INT};
static const tg_type string_type = {.kind = TG_TYPE_STRING};
static const tg_type dag_type = {.kind = TG_TYPE_DAG};

static const tg_type *new_type(tg_parser *p, tg_type contents) {
    tg_type *type = arena_new(&p->context->arena, tg_type);
    *type = contents;
    return type;
}

static const tg_type *parse_bits_type(tg_parser *p) {
    tg_expect(p, '<');
    const tg_value *width = p->token.value;
    if (!width || width->kind != TG_INT)
        tg_fail_expected(p, "a number of bits");
    if (width->integer < 0 || width->integer > WIDEST_BITS)
        diag_fail(&p->context->diag, p->token.text, "the number of bits must be from 0 to %d", WIDEST_BITS);
    tg_advance(p);
    tg_expect(p, '>');
    return new_type(p, (tg_type){.kind = TG_TYPE_BITS, .width = width->integer});
}

static const tg_type *parse_list_type(tg_parser *p) {
    tg_expect(p, '<');
    tg_nest(p);
    const tg_type *element = tg_parse_type(p);
    tg_unnest(p);
    unsigned depth = 1;
    for (const tg_type *inner = element; inner->element; inner = inner->element)
        depth++;
    if (depth > DEEPEST_LIST)
        diag_fail(&p->context->diag, p->previous.text, "list types can nest at most %d deep", DEEPEST_LIST);
    tg_expect(p, '>');
    return new_type(p, (tg_type){.kind = TG_TYPE_LIST, .element = element});
}

const tg_type *tg_parse_type(tg_parser *p) {
    if (tg_accept(p, TG_KEYWORD_BIT))
        return &bit_type;
    if (tg_accept(p, TG_KEYWORD_INT))
        return &int_type;
    if (tg_accept(p, TG_KEYWORD_STRING) || tg_accept(p, TG_KEYWORD_CODE))
        return &string_type;
    if (tg_accept(p, TG_KEYWORD_DAG))
        return &dag_type;
    if (tg_accept(p, TG_KEYWORD_BITS))
        return parse_bits_type(p);
    if (tg_accept(p, TG_KEYWORD_LIST))
        return parse_list_type(p);

    tg_token name = tg_expect_name(p, "a type");
    if (name.name->type)
        return name.name->type;
    if (!name.name->class)
        tg_fail_unknown(p, name, TG_CLASS_NAMES);
    return new_type(p, (tg_type){.kind = TG_TYPE_CLASS, .class = name.name});
}
