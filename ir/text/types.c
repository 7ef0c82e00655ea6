// Reading types. Scalar types are made once and shared.
#include "ir/text/parser.h"

#include "support/number.h"

enum { LARGEST_ADDRESS_SPACE = (1 << 24) - 1 };

typedef struct type_word {
    char word[10];
    uint8_t size;
    ir_type_kind kind;
    uint32_t bits;
    ieee_format format;
} type_word;

#define TYPE_WORD(word, kind, bits, format)                                                                            \
    { word, sizeof(word) - 1, IR_TYPE_##kind, bits, format }

static const type_word type_words[] = {
    TYPE_WORD("float", FLOAT, 32, IEEE_SINGLE),
    TYPE_WORD("double", FLOAT, 64, IEEE_DOUBLE),
    TYPE_WORD("void", VOID, 0, 0),
    TYPE_WORD("half", FLOAT, 16, IEEE_HALF),
    TYPE_WORD("bfloat", FLOAT, 16, IEEE_BFLOAT),
    TYPE_WORD("fp128", WIDE_FLOAT, 128, 0),
    TYPE_WORD("ppc_fp128", WIDE_FLOAT, 128, 0),
    TYPE_WORD("x86_fp80", WIDE_FLOAT, 80, 0),
    TYPE_WORD("metadata", UNSIZED, 0, 0),
    TYPE_WORD("label", UNSIZED, 0, 0),
    TYPE_WORD("token", UNSIZED, 0, 0),
    TYPE_WORD("target", UNSIZED, 0, 0),
    TYPE_WORD("typedptr", UNSIZED, 0, 0), // SPIR-V's back end leaves these in the IR
};

_Static_assert(COUNT_OF(type_words) == LL_TYPE_WORDS, "the cache has a place for each");

static const type_word *find_type_word(slice word) {
    for (size_t i = 0; i < COUNT_OF(type_words); i++)
        if (word.data[0] == type_words[i].word[0] && slice_equal(word, (slice){type_words[i].word, type_words[i].size}))
            return &type_words[i];
    return NULL;
}

static bool is_integer_word(slice word) {
    return word.data[0] == 'i' && ascii_is_digit(word.data[1]);
}

bool ll_at_type(const ll_parser *p) {
    int kind = p->token.kind;
    if (kind == LL_WORD)
        return is_integer_word(p->token.text) || ll_at_word(p, "ptr") || find_type_word(p->token.text);
    return kind == '[' || kind == '<' || kind == '{' || kind == LL_LOCAL;
}

static ir_type *new_type(ll_parser *p, ir_type_kind kind) {
    ir_type *type = arena_new(p->arena, ir_type);
    type->kind = kind;
    return type;
}

static ir_type *integer_type(ll_parser *p) {
    uint64_t bits;
    if (!number_parse(slice_drop(p->token.text, 1), 10, &bits) || bits == 0 || bits > IR_WIDEST_INTEGER)
        diag_fail(p->diag, p->token.text, "an integer type has from 1 to %d bits", IR_WIDEST_INTEGER);
    ll_advance(p);
    ir_type *uncached = NULL, **slot = bits < LL_CACHED_WIDTHS ? &p->types->integers[bits] : &uncached;
    if (!*slot) {
        *slot = new_type(p, IR_TYPE_INTEGER);
        (*slot)->bits = (uint32_t)bits;
    }
    return *slot;
}

static ir_type *pointer_type(ll_parser *p, uint32_t space) {
    ir_type *uncached = NULL, **slot = space < LL_CACHED_SPACES ? &p->types->pointers[space] : &uncached;
    if (!*slot) {
        *slot = new_type(p, IR_TYPE_POINTER);
        (*slot)->address_space = space;
    }
    return *slot;
}

uint32_t ll_address_space(ll_parser *p) {
    if (!ll_accept_word(p, "addrspace"))
        return 0;
    ll_expect(p, '(');
    uint32_t space = (uint32_t)ll_unsigned(p, LARGEST_ADDRESS_SPACE);
    ll_expect(p, ')');
    return space;
}

static ir_type *word_type(ll_parser *p) {
    if (is_integer_word(p->token.text))
        return integer_type(p);
    if (ll_accept_word(p, "ptr"))
        return pointer_type(p, ll_address_space(p));

    const type_word *word = find_type_word(p->token.text);
    if (!word)
        ll_fail_expected(p, "a type");
    ir_type **slot = &p->types->by_word[word - type_words];
    if (!*slot) {
        ir_type *type = *slot = new_type(p, word->kind);
        type->bits = word->bits;
        type->format = word->format;
    }
    if (!ll_accept_word(p, "target") && !ll_accept_word(p, "typedptr"))
        ll_advance(p);
    else
        ll_skip(p); // its name and parameters
    return *slot;
}

// A struct that is never defined stays unsized, as an opaque one does.
static ir_type *named_type(ll_parser *p) {
    slice name = ll_name(p, p->token.text);
    void **slot = map_slot(&p->types->by_name, p->arena, name);
    if (!*slot) {
        ir_type *type = *slot = new_type(p, IR_TYPE_UNSIZED);
        type->name = p->token.text;
    }
    ll_advance(p);
    return *slot;
}

// After the '{'.
static ir_type *struct_type(ll_parser *p, bool is_packed) {
    VECTOR(ir_type *) members = {0};
    for (bool more = !ll_accept(p, '}'); more; more = ll_list_goes_on(p, '}')) {
        ir_type *member = ll_type(p);
        vector_push(p->arena, &members, member);
    }
    if (is_packed)
        ll_expect(p, '>');
    ir_type *type = new_type(p, IR_TYPE_STRUCT);
    type->members = members.items;
    type->count = members.count;
    type->is_packed = is_packed;
    return type;
}

// After the opening bracket.
static ir_type *sequence_type(ll_parser *p, ir_type_kind kind) {
    ir_type *type = new_type(p, kind);
    type->count = ll_unsigned(p, kind == IR_TYPE_VECTOR ? UINT32_MAX : UINT64_MAX);
    if (!ll_accept_word(p, "x"))
        ll_fail_expected(p, "'x' and the element type");
    slice where = p->token.text;
    type->element = ll_type(p);
    if (kind == IR_TYPE_VECTOR && (type->count == 0 || ir_type_has_elements(type->element) || type->element->name.size))
        diag_fail(p->diag, where, "a vector holds one or more numbers or pointers");
    ll_expect(p, kind == IR_TYPE_VECTOR ? '>' : ']');
    return type;
}

static ir_type *compound_type(ll_parser *p) {
    if (p->token.kind == LL_LOCAL)
        return named_type(p);
    if (ll_accept(p, '['))
        return sequence_type(p, IR_TYPE_ARRAY);
    if (ll_accept(p, '{'))
        return struct_type(p, false);
    if (!ll_accept(p, '<'))
        ll_fail_expected(p, "a type");
    return ll_accept(p, '{') ? struct_type(p, true) : sequence_type(p, IR_TYPE_VECTOR);
}

ir_type *ll_type(ll_parser *p) {
    ll_enter(p);
    ir_type *type = p->token.kind == LL_WORD ? word_type(p) : compound_type(p);
    ll_leave(p);
    for (;;) {
        if (p->token.kind == '(') { // a function type, as an alias has
            ll_skip(p);
            type = new_type(p, IR_TYPE_UNSIZED);
        } else if (p->token.kind == '*' || ll_at_word(p, "addrspace")) { // "float addrspace(1)*", the old spelling
            type = pointer_type(p, ll_address_space(p));
            ll_expect(p, '*');
        } else {
            return type;
        }
    }
}

void ll_type_definition(ll_parser *p) {
    slice name = p->token.text;
    ir_type *named = named_type(p);
    ll_expect(p, '=');
    if (!ll_accept_word(p, "type"))
        ll_fail_expected(p, "'type'");
    if (named->kind != IR_TYPE_UNSIZED)
        diag_fail(p->diag, name, "the type '%.*s' is defined twice", DIAG_ARG(name));
    if (ll_accept_word(p, "opaque"))
        return;
    *named = *ll_type(p);
    named->name = named->kind == IR_TYPE_STRUCT || named->kind == IR_TYPE_ARRAY ? name : SLICE("");
}
