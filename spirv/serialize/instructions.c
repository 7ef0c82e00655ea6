// Reading a line of our MIR. The grammar says what each operand must be, and its words go straight into the module.
#include "spirv/serialize/serialize.h"
#include "support/text/suggest.h"

static const spirv_number_type word_type = {.bits = 32};

// The instruction that is being read.
typedef struct line {
    spirv_reader *reader;
    const spirv_entry *opcode;
    slice name;   // the opcode as it is written
    slice result; // empty if the line has none
    uint32_t start;
    spirv_signature signature;
} line;

// Tokens

static char peek(spirv_reader *r) {
    r->p = ascii_skip(r->p, ASCII_BLANK);
    return *r->p;
}

static bool at_end(spirv_reader *r) {
    return peek(r) == '\n' || *r->p == ';';
}

static bool accept(spirv_reader *r, char c) {
    bool is_there = peek(r) == c;
    r->p += is_there;
    return is_there;
}

// A name, a number or an id; empty if something else comes next.
static slice take_token(spirv_reader *r) {
    bool has_sigil = peek(r) == '%';
    const char *start = r->p;
    if (UNLIKELY(!ascii_is_printable(*start) && *start != '\n'))
        diag_fail(r->module->diag, (slice){start, 1},
                  "the byte 0x%02X is not plain ASCII, and may only be in a string or a comment", (uint8_t)*start);
    r->p = ascii_skip(start + has_sigil, ASCII_NAME);
    if (*r->p == '+' && r->p != start && ascii_lower(r->p[-1]) == 'e') // an exponent
        r->p = ascii_skip(r->p + 1, ASCII_NAME);
    return slice_between(start, r->p);
}

static _Noreturn void fail_expected(spirv_reader *r, const char *what) {
    diag_fail(r->module->diag, take_token(r), "expected %s", what);
}

static uint32_t read_word(spirv_reader *r) {
    return (uint32_t)spirv_read_number(take_token(r), word_type, r->module->diag);
}

// Ids

// Names get the ids above every number that follows a '%' or a "bb." anywhere in the text.
static uint32_t largest_number(const spirv_module *module) {
    uint64_t largest = MAX(module->bound, 1) - 1, number;
    for (const char *p = module->text.data, *end = slice_end(module->text); p != end; p++) {
        bool is_block = slice_starts(slice_between(p, end), "bb.");
        const char *digits = p + (is_block ? strlen("bb.") : strlen("%"));
        if ((*p == '%' || is_block) &&
            number_parse(slice_between(digits, ascii_skip(digits, ASCII_DIGIT)), 10, &number) &&
            number <= SPIRV_LARGEST_ID)
            largest = MAX(largest, number);
    }
    return (uint32_t)largest;
}

static uint32_t named_id(spirv_reader *r, slice name, slice token) {
    spirv_module *module = r->module;
    void **slot = map_slot(&r->named_ids, module->arena, name);
    if (!*slot) {
        r->last_id = r->last_id ? r->last_id : largest_number(module);
        if (r->last_id == SPIRV_LARGEST_ID)
            diag_fail(module->diag, token, "no id is left for this name above those that have numbers");
        uint32_t *id = *slot = arena_new(module->arena, uint32_t);
        *id = ++r->last_id;
    }
    return *(const uint32_t *)*slot;
}

// The token is like "%7", "%sum", "%bb.7" or "bb.exit".
static uint32_t id_of(spirv_reader *r, slice token) {
    slice name = slice_drop(token, slice_starts(token, "%"));
    bool is_block = slice_starts(name, "bb.");
    slice digits = slice_drop(name, is_block ? strlen("bb.") : 0);
    bool is_named = digits.size && !ascii_is_digit(digits.data[0]);
    uint64_t id;
    if (is_named)
        id = named_id(r, name, token);
    else if (!number_parse(digits, 10, &id) || id == 0 || id > SPIRV_LARGEST_ID)
        diag_fail(r->module->diag, token, "an id is a name, or a number from 1 to %u", SPIRV_LARGEST_ID);
    if (is_named || is_block)
        vector_push(r->module->arena, &r->mentions, (spirv_mention){token, (uint32_t)id});
    return (uint32_t)id;
}

// At a '%'. Most ids are a few digits, which need no second look.
static ALWAYS_INLINE uint32_t read_id(spirv_reader *r) {
    enum { SAFE_DIGITS = 9 };
    const char *digits = r->p + 1, *p = digits;
    uint32_t id = 0;
    for (; ascii_is_digit(*p); p++)
        id = id * 10 + (uint32_t)(*p - '0');
    if (UNLIKELY(id == 0 || p - digits > SAFE_DIGITS || ascii_is(*p, ASCII_NAME)))
        return id_of(r, take_token(r));
    r->p = p;
    return id;
}

static uint32_t define_id(spirv_reader *r, slice token) {
    uint32_t id = id_of(r, token);
    const spirv_definition *first = spirv_definition_of(r->module, id);
    if (first && first->opcode) {
        diag_error(r->module->diag, token, "'%.*s' is defined twice", DIAG_ARG(token));
        spirv_report(r->module, DIAG_NOTE, first->position, "the first definition is here%s",
                     spirv_is(first->opcode, SpvOpLabel) != slice_starts(token, "bb.")
                         ? "; blocks and values share one set of numbers"
                         : "");
        diag_abandon(r->module->diag);
    }
    return id;
}

void spirv_check_mentions(const spirv_reader *r) {
    vector_for_each (mention, &r->mentions) {
        const spirv_definition *definition = spirv_definition_of(r->module, mention->id);
        if (!definition)
            diag_error(r->module->diag, mention->token, "'%.*s' is never defined", DIAG_ARG(mention->token));
        else if (slice_starts(mention->token, "%bb.") && !spirv_is(definition->opcode, SpvOpLabel))
            diag_error(r->module->diag, mention->token, "'%.*s' is not a block", DIAG_ARG(mention->token));
    }
}

// Operands

// After a backslash.
static char read_escape(spirv_reader *r) {
    const char *backslash = r->p - 1;
    char c = *r->p++;
    if (c == '"' || c == '\\')
        return c;
    if (c == 'n' || c == 't')
        return c == 'n' ? '\n' : '\t';
    if (ascii_hex_value(c) >= 0 && ascii_hex_value(*r->p) >= 0)
        return (char)(ascii_hex_value(c) << 4 | ascii_hex_value(*r->p++));
    r->p = backslash;
    diag_fail(r->module->diag, (slice){backslash, 1},
              "the escapes are \\\", \\\\, \\n, \\t, and two hexadecimal digits");
}

static void read_string(line *l) {
    spirv_reader *r = l->reader;
    if (!accept(r, '"'))
        fail_expected(r, "a string in double quotes");
    slice quote = {r->p - 1, 1};
    uint32_t word = 0, words_before = spirv_word_total(r->module) - l->start;
    size_t length = 0, room = (SPIRV_LONGEST_INSTRUCTION - words_before) * sizeof word - 1;
    for (; *r->p != '"'; length++) {
        if (*r->p == '\n')
            diag_fail(r->module->diag, quote, "this string has no closing quote on its line");
        const char *at = r->p++;
        char c = *at == '\\' ? read_escape(r) : *at;
        if (!c)
            diag_fail(r->module->diag, slice_between(at, r->p), "a SPIR-V string cannot hold a zero byte");
        word |= (uint32_t)(uint8_t)c << length % sizeof word * 8;
        if (length % sizeof word == sizeof word - 1) {
            spirv_put(r->module, word);
            word = 0;
        }
    }
    r->p++;
    spirv_put(r->module, word);
    if (words_before < SPIRV_LONGEST_INSTRUCTION && length > room)
        diag_fail(r->module->diag, quote, "this string has %zu bytes, and its instruction has room for %zu", length,
                  room);
}

static void read_number(line *l, unsigned kind) {
    spirv_module *module = l->reader->module;
    slice token = take_token(l->reader);
    spirv_number_type type = spirv_number_type_of(module, l->start, kind);
    if (!type.bits)
        diag_fail(module->diag, token,
                  "%s must be an integer of up to 64 bits or an IEEE float, declared above; or give raw(WORDS)",
                  kind == SPIRV_KIND_CASE ? "the selector" : "the type");
    uint64_t bits = spirv_read_number(token, type, module->diag);
    spirv_put(module, (uint32_t)bits);
    if (type.bits > 32)
        spirv_put(module, (uint32_t)(bits >> 32));
}

static _Noreturn void fail_unknown_name(const spirv_reader *r, unsigned kind, slice token) {
    bool is_set = spirv_kinds[kind].category >= SPIRV_CATEGORY_SET;
    if (spirv_kinds[kind].count == 0)
        diag_fail(r->module->diag, token, "expected a number, since no set with known names is imported with that id");
    if (!token.size || token.data[0] == '%')
        diag_fail(r->module->diag, token, "expected the name of %s %s", is_set ? "an instruction of" : "a",
                  spirv_kind_name(kind));
    suggestion near = {.wanted = token};
    spirv_offer_names(kind, &near);
    diag_fail(r->module->diag, token, "unknown %s%s '%.*s'%s", spirv_kind_name(kind), is_set ? " instruction" : "",
              DIAG_ARG(token), suggest_text(&near, ""));
}

static uint32_t read_enumerant(spirv_reader *r, unsigned kind) {
    slice token = take_token(r);
    const spirv_entry *entry = spirv_find_name(kind, token);
    uint64_t value;
    if (entry)
        return entry->value;
    if (!spirv_parse_unsigned(token, &value) || value > UINT32_MAX)
        fail_unknown_name(r, kind, token);
    return (uint32_t)value;
}

static void read_enumerants(line *l, unsigned kind) {
    uint32_t value = read_enumerant(l->reader, kind);
    while (spirv_kinds[kind].category == SPIRV_CATEGORY_MASK && accept(l->reader, '|'))
        value |= read_enumerant(l->reader, kind);
    spirv_put(l->reader->module, value);
    spirv_follow(&l->signature, kind, value);
}

static bool at_raw(spirv_reader *r) {
    return peek(r) == 'r' && strncmp(r->p, "raw(", strlen("raw(")) == 0;
}

static void read_raw(line *l) {
    spirv_reader *r = l->reader;
    r->p += strlen("raw(");
    do {
        spirv_put(r->module, read_word(r));
    } while (accept(r, ','));
    if (!accept(r, ')'))
        fail_expected(r, "',' or ')'");
    spirv_close_signature(&l->signature);
}

static void read_operand(line *l, unsigned kind) {
    spirv_reader *r = l->reader;
    spirv_module *module = r->module;
    spirv_advance(&l->signature);
    if (spirv_kind_is_id(kind) && peek(r) == '%')
        spirv_put(module, read_id(r));
    else if (at_raw(r) && kind != SPIRV_KIND_RESULT_TYPE)
        read_raw(l);
    else if (spirv_kind_is_id(kind))
        fail_expected(r, kind == SPIRV_KIND_ID ? "an id, such as %7" : "the id of the result's type, such as %7");
    else if (kind == SPIRV_KIND_RAW)
        fail_expected(r, "raw(WORDS), since the grammar doesn't say what follows");
    else if (kind == SPIRV_KIND_INTEGER)
        spirv_put(module, read_word(r));
    else if (kind == SPIRV_KIND_STRING)
        read_string(l);
    else if (kind == SPIRV_KIND_EXTENDED)
        read_enumerants(l, spirv_set_of(module, *spirv_words_at(module, spirv_word_total(module) - 1)));
    else if (spirv_kinds[kind].category == SPIRV_CATEGORY_PLAIN)
        read_number(l, kind);
    else
        read_enumerants(l, kind);
}

// Instructions

static void read_operands(line *l) {
    spirv_reader *r = l->reader;
    for (bool is_first = l->opcode != NULL;;) {
        const spirv_slot *slot = spirv_expected(&l->signature);
        if (slot && slot->kind == SPIRV_KIND_RESULT) {
            spirv_put(r->module, define_id(r, l->result));
            spirv_advance(&l->signature);
            continue;
        }
        if (at_end(r))
            break;
        if (!is_first && !accept(r, ','))
            fail_expected(r, slot ? "','" : "the end of the line");
        if (!slot)
            diag_fail(r->module->diag, take_token(r), "%.*s has too many operands", DIAG_ARG(l->name));
        read_operand(l, slot->kind);
        is_first = false;
    }
    const spirv_slot *missing = spirv_missing(&l->signature);
    if (missing)
        diag_fail(r->module->diag, (slice){r->p, 0}, "%.*s has too few operands: its %s operand is missing",
                  DIAG_ARG(l->name), spirv_kind_name(missing->kind));
}

static uint32_t read_opcode(line *l) {
    spirv_reader *r = l->reader;
    if (slice_is(l->name, "OpUnknown"))
        return (uint32_t)spirv_read_number(take_token(r), (spirv_number_type){.bits = 16}, r->module->diag);
    if (slice_starts(l->name, "Op"))
        l->opcode = spirv_find_name(SPIRV_KIND_OPCODE, spirv_without_op(l->name));
    if (l->opcode)
        return l->opcode->value;
    if (!l->name.size)
        fail_expected(r, "an instruction");
    suggestion near = {.wanted = spirv_without_op(l->name)};
    spirv_offer_names(SPIRV_KIND_OPCODE, &near);
    diag_fail(r->module->diag, l->name, "unknown opcode '%.*s'%s", DIAG_ARG(l->name), suggest_text(&near, "Op"));
}

// Reads up to the operands, and gives the opcode.
static uint32_t read_head(line *l) {
    spirv_reader *r = l->reader;
    l->name = take_token(r);
    if (slice_starts(l->name, "bb.")) {
        if (!accept(r, ':'))
            fail_expected(r, "':' after a block's name");
        l->result = l->name;
        l->opcode = spirv_find_value(SPIRV_KIND_OPCODE, SpvOpLabel);
        return SpvOpLabel;
    }
    if (slice_starts(l->name, "%")) {
        if (!accept(r, '='))
            fail_expected(r, "'=' and an instruction");
        l->result = l->name;
        l->name = take_token(r);
    }
    uint32_t opcode = read_opcode(l);
    bool has_result = l->opcode && spirv_result_index(l->opcode);
    if (has_result && !l->result.size)
        diag_fail(r->module->diag, l->name, "%.*s has a result; put '%%ID =' before it", DIAG_ARG(l->name));
    if (!has_result && l->result.size)
        diag_fail(r->module->diag, l->result, "%.*s has no result", DIAG_ARG(l->name));
    return opcode;
}

void spirv_read_instruction(spirv_reader *reader, spirv_section section) {
    if (at_end(reader))
        return;
    spirv_module *module = reader->module;
    uint32_t position = (uint32_t)(reader->p - module->text.data);
    line l; // its signature is too large to clear for each line
    l.reader = reader;
    l.opcode = NULL;
    l.result = SLICE("");
    l.start = spirv_begin(module, read_head(&l));
    spirv_open_signature(&l.signature, l.opcode);
    read_operands(&l);
    spirv_end(module, l.start, position, section);
}
