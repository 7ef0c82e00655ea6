// Reading types. Scalar types are made once and shared.
#include "ir/text/words.h"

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
    return (word.data[0] == 'i' || word.data[0] == 'b') &&
           ascii_is_digit(word.data[1]); // a byte type is as good as one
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

// One that has no size is an error only for whoever needs its size.
static ir_type *finish_type(ll_parser *p, ir_type *type) {
    if (p->is_read_only)
        ir_lay_out(type, &p->module->layout, p->arena);
    else if (p->module->has_bodies)
        vector_push(p->arena, &p->module->shared_types, type);
    return type;
}

// `slot` may be NULL.
static NOINLINE ir_type *new_scalar(ll_parser *p, ir_type **slot, ir_type model) {
    ir_type *type = arena_alloc(p->arena, sizeof *type);
    *type = model;
    if (slot && !p->is_read_only)
        *slot = type;
    return finish_type(p, type);
}

static ir_type *integer_of_width(ll_parser *p, uint32_t bits) {
    ir_type **slot = bits < LL_CACHED_WIDTHS ? &p->tables->integers[bits] : NULL;
    return slot && *slot ? *slot : new_scalar(p, slot, (ir_type){.kind = IR_TYPE_INTEGER, .bits = bits});
}

static ir_type *integer_type(ll_parser *p) {
    uint32_t bits = 0;
    for (size_t i = 1; i < p->token.text.size && bits <= IR_WIDEST_INTEGER; i++)
        bits = ascii_is_digit(p->token.text.data[i]) ? 10 * bits + (uint32_t)(p->token.text.data[i] - '0') : UINT32_MAX;
    if (bits == 0 || bits > IR_WIDEST_INTEGER)
        diag_fail(p->diag, p->token.text, "an integer type has from 1 to %d bits", IR_WIDEST_INTEGER);
    ll_advance(p);
    return integer_of_width(p, bits);
}

static ir_type *pointer_type(ll_parser *p, uint32_t space) {
    ir_type **slot = space < LL_CACHED_SPACES ? &p->tables->pointers[space] : NULL;
    return slot && *slot ? *slot : new_scalar(p, slot, (ir_type){.kind = IR_TYPE_POINTER, .address_space = space});
}

static ir_type *type_of_word(ll_parser *p, const type_word *word) {
    ir_type **slot = &p->tables->by_word[word - type_words];
    return *slot ? *slot
                 : new_scalar(p, slot, (ir_type){.kind = word->kind, .bits = word->bits, .format = word->format});
}

void ll_share_types(ll_parser *p) {
    ir_type **usual = p->tables->usual_types;
    for (ir_simple simple = IR_I1; simple <= IR_I128; simple++)
        usual[simple] = integer_of_width(p, ir_simple_types[simple].bits);
    for (uint32_t space = 0; space < LL_CACHED_SPACES; space++)
        pointer_type(p, space);
    usual[LL_USUAL_POINTER] = pointer_type(p, 0);
    for (size_t i = 0; i < COUNT_OF(type_words); i++) {
        ir_type *type = type_of_word(p, &type_words[i]);
        if (type->kind == IR_TYPE_FLOAT || type->kind == IR_TYPE_VOID)
            usual[type->kind == IR_TYPE_VOID ? IR_NOT_SIMPLE : IR_F16 + type->format] = type;
    }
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
    ll_advance(p);
    if (word->kind == IR_TYPE_UNSIZED && word->size > SLICE("token").size && word->word[0] == 't')
        ll_skip(p); // the name and the parameters of "target" or "typedptr"
    return type_of_word(p, word);
}

// A struct that is never defined stays unsized, as an opaque one does.
static ir_type *named_type(ll_parser *p) {
    slice name = ll_name(p, p->token.text);
    ir_type *type = map_get(&p->tables->named_types, name);
    if (!type && p->is_read_only)
        diag_fail(p->diag, p->token.text, "the type '%.*s' is not defined", DIAG_ARG(p->token.text));
    if (!type) {
        *map_slot(&p->tables->named_types, p->arena, name) = type = finish_type(p, new_type(p, IR_TYPE_UNSIZED));
        type->name = p->token.text;
    }
    ll_advance(p);
    return type;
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
    return finish_type(p, type);
}

ir_type *ll_add_sequence(ll_parser *p, ir_type_kind kind, uint64_t count, ir_type *element, size_t place) {
    ir_type **slot = &p->tables->sequences[place];
    slot = *slot || p->is_read_only ? &p->recent_sequences[place % LL_RECENT_SEQUENCES] : slot;
    if (ll_is_sequence_of(*slot, kind, count, element))
        return *slot;
    ir_type *type = *slot = new_type(p, kind);
    type->count = count;
    type->element = element;
    return finish_type(p, type);
}

// After the opening bracket.
static ir_type *sequence_type(ll_parser *p, ir_type_kind kind) {
    uint64_t count = ll_unsigned(p, kind == IR_TYPE_VECTOR ? UINT32_MAX : UINT64_MAX);
    if (!ll_accept_word(p, "x"))
        ll_fail_expected(p, "'x' and the element type");
    slice where = p->token.text;
    ir_type *element = ll_type(p);
    if (kind == IR_TYPE_VECTOR && (count == 0 || (!element->bits && element->kind != IR_TYPE_POINTER)))
        diag_fail(p->diag, where, "a vector holds one or more numbers or pointers");
    ll_expect(p, kind == IR_TYPE_VECTOR ? '>' : ']');
    return ll_sequence_of(p, kind, count, element);
}

// After the '('. Only the number of parameters is kept.
static ir_type *function_type(ll_parser *p, ir_type *result) {
    ir_type *type = new_type(p, IR_TYPE_UNSIZED);
    type->is_function = true;
    type->element = result;
    ll_enter(p);
    for (bool more = !ll_accept(p, ')'); more; more = ll_list_goes_on(p, ')')) {
        type->is_variadic = p->token.kind == '.';
        while (ll_accept(p, '.'))
            ;
        type->count += !type->is_variadic && ll_type(p);
    }
    ll_leave(p);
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
        if (ll_accept(p, '(')) {
            type = function_type(p, type);
        } else if (p->token.kind == '*' || ll_at_word(p, "addrspace")) { // "float addrspace(1)*", the old spelling
            uint32_t space = ll_address_space(p);
            ll_expect(p, '*');
            type =
                p->token.kind == LL_WORD // an attribute follows, and "byval" may leave its type to the pointer
                    ? new_scalar(p, NULL, (ir_type){.kind = IR_TYPE_POINTER, .address_space = space, .element = type})
                    : pointer_type(p, space);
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
