// Reading types. Scalar types are made once and shared.
#include "mir/ir/parser.h"

#include "support/number.h"

enum { LARGEST_ADDRESS_SPACE = (1 << 24) - 1 };

typedef struct type_word {
    char word[10];
    uint8_t size;
    mir_type_kind kind;
    uint32_t bits;
    ieee_format format;
} type_word;

#define TYPE_WORD(word, kind, bits, format)                                                                            \
    { word, sizeof(word) - 1, MIR_TYPE_##kind, bits, format }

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

_Static_assert(COUNT_OF(type_words) == IR_TYPE_WORDS, "the cache has a place for each");

static const type_word *find_type_word(slice word) {
    for (size_t i = 0; i < COUNT_OF(type_words); i++)
        if (word.data[0] == type_words[i].word[0] && slice_equal(word, (slice){type_words[i].word, type_words[i].size}))
            return &type_words[i];
    return NULL;
}

static bool is_integer_word(slice word) {
    return word.data[0] == 'i' && ascii_is_digit(word.data[1]);
}

bool ir_at_type(const ir_parser *p) {
    int kind = p->token.kind;
    if (kind == IR_WORD)
        return is_integer_word(p->token.text) || ir_at_word(p, "ptr") || find_type_word(p->token.text);
    return kind == '[' || kind == '<' || kind == '{' || kind == IR_LOCAL;
}

static mir_type *new_type(ir_parser *p, mir_type_kind kind) {
    mir_type *type = arena_new(p->arena, mir_type);
    type->kind = kind;
    return type;
}

static mir_type *integer_type(ir_parser *p) {
    uint64_t bits;
    if (!number_parse(slice_drop(p->token.text, 1), 10, &bits) || bits == 0 || bits > MIR_WIDEST_INTEGER)
        diag_fail(p->diag, p->token.text, "an integer type has from 1 to %d bits", MIR_WIDEST_INTEGER);
    ir_advance(p);
    mir_type *uncached = NULL, **slot = bits < IR_CACHED_WIDTHS ? &p->types->integers[bits] : &uncached;
    if (!*slot) {
        *slot = new_type(p, MIR_TYPE_INTEGER);
        (*slot)->bits = (uint32_t)bits;
    }
    return *slot;
}

static mir_type *pointer_type(ir_parser *p, uint32_t space) {
    mir_type *uncached = NULL, **slot = space < IR_CACHED_SPACES ? &p->types->pointers[space] : &uncached;
    if (!*slot) {
        *slot = new_type(p, MIR_TYPE_POINTER);
        (*slot)->address_space = space;
    }
    return *slot;
}

uint32_t ir_address_space(ir_parser *p) {
    if (!ir_accept_word(p, "addrspace"))
        return 0;
    ir_expect(p, '(');
    uint32_t space = (uint32_t)ir_unsigned(p, LARGEST_ADDRESS_SPACE);
    ir_expect(p, ')');
    return space;
}

static mir_type *word_type(ir_parser *p) {
    if (is_integer_word(p->token.text))
        return integer_type(p);
    if (ir_accept_word(p, "ptr"))
        return pointer_type(p, ir_address_space(p));

    const type_word *word = find_type_word(p->token.text);
    if (!word)
        ir_fail_expected(p, "a type");
    mir_type **slot = &p->types->by_word[word - type_words];
    if (!*slot) {
        mir_type *type = *slot = new_type(p, word->kind);
        type->bits = word->bits;
        type->format = word->format;
    }
    if (!ir_accept_word(p, "target") && !ir_accept_word(p, "typedptr"))
        ir_advance(p);
    else
        ir_skip(p); // its name and parameters
    return *slot;
}

// A struct that is never defined stays unsized, as an opaque one does.
static mir_type *named_type(ir_parser *p) {
    slice name = ir_name(p, p->token.text);
    void **slot = map_slot(&p->types->by_name, p->arena, name);
    if (!*slot) {
        mir_type *type = *slot = new_type(p, MIR_TYPE_UNSIZED);
        type->name = p->token.text;
    }
    ir_advance(p);
    return *slot;
}

// After the '{'.
static mir_type *struct_type(ir_parser *p, bool is_packed) {
    VECTOR(mir_type *) members = {0};
    for (bool more = !ir_accept(p, '}'); more; more = ir_list_goes_on(p, '}')) {
        mir_type *member = ir_type(p);
        vector_push(p->arena, &members, member);
    }
    if (is_packed)
        ir_expect(p, '>');
    mir_type *type = new_type(p, MIR_TYPE_STRUCT);
    type->members = members.items;
    type->count = members.count;
    type->is_packed = is_packed;
    return type;
}

// After the opening bracket.
static mir_type *sequence_type(ir_parser *p, mir_type_kind kind) {
    mir_type *type = new_type(p, kind);
    type->count = ir_unsigned(p, kind == MIR_TYPE_VECTOR ? UINT32_MAX : UINT64_MAX);
    if (!ir_accept_word(p, "x"))
        ir_fail_expected(p, "'x' and the element type");
    slice where = p->token.text;
    type->element = ir_type(p);
    if (kind == MIR_TYPE_VECTOR &&
        (type->count == 0 || mir_type_has_elements(type->element) || type->element->name.size))
        diag_fail(p->diag, where, "a vector holds one or more numbers or pointers");
    ir_expect(p, kind == MIR_TYPE_VECTOR ? '>' : ']');
    return type;
}

static mir_type *compound_type(ir_parser *p) {
    if (p->token.kind == IR_LOCAL)
        return named_type(p);
    if (ir_accept(p, '['))
        return sequence_type(p, MIR_TYPE_ARRAY);
    if (ir_accept(p, '{'))
        return struct_type(p, false);
    if (!ir_accept(p, '<'))
        ir_fail_expected(p, "a type");
    return ir_accept(p, '{') ? struct_type(p, true) : sequence_type(p, MIR_TYPE_VECTOR);
}

mir_type *ir_type(ir_parser *p) {
    ir_enter(p);
    mir_type *type = p->token.kind == IR_WORD ? word_type(p) : compound_type(p);
    ir_leave(p);
    for (;;) {
        if (p->token.kind == '(') { // a function type, as an alias has
            ir_skip(p);
            type = new_type(p, MIR_TYPE_UNSIZED);
        } else if (p->token.kind == '*' || ir_at_word(p, "addrspace")) { // "float addrspace(1)*", the old spelling
            type = pointer_type(p, ir_address_space(p));
            ir_expect(p, '*');
        } else {
            return type;
        }
    }
}

void ir_type_definition(ir_parser *p) {
    slice name = p->token.text;
    mir_type *named = named_type(p);
    ir_expect(p, '=');
    if (!ir_accept_word(p, "type"))
        ir_fail_expected(p, "'type'");
    if (named->kind != MIR_TYPE_UNSIZED)
        diag_fail(p->diag, name, "the type '%.*s' is defined twice", DIAG_ARG(name));
    if (ir_accept_word(p, "opaque"))
        return;
    *named = *ir_type(p);
    named->name = named->kind == MIR_TYPE_STRUCT || named->kind == MIR_TYPE_ARRAY ? name : SLICE("");
}
