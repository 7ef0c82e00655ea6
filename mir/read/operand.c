// Reading one operand. Each reader takes the operand's first character and gives the end.
#include "ir/text/text.h"
#include "mir/read/reader.h"
#include "support/number.h"
#include "support/text/suggest.h"

static slice token_at(const reader *r, const char *p) {
    return ir_token_at(r->function->module->ir, read_position(r, p));
}

_Noreturn void read_fail(const reader *r, const char *p, const char *message) {
    diag_fail(r->diag, token_at(r, p), "%s", message);
}

// Gives the end of the digits, or NULL if there are none or too many.
static inline const char *read_digits(const char *start, uint64_t *value) {
    uint32_t small;
    const char *end = ascii_is_digit(*start) ? read_short_number(start, &small) : NULL;
    if (end) {
        *value = small;
        return end;
    }
    end = ascii_skip(start, ASCII_DIGIT);
    return number_parse(slice_between(start, end), 10, value) ? end : NULL;
}

const char *read_long_id(const reader *r, const char *p, uint32_t *id) {
    uint64_t value;
    const char *end = read_digits(p, &value);
    if (UNLIKELY(!end || value > UINT32_MAX))
        read_fail(r, p, "expected a number below 4294967296");
    *id = (uint32_t)value;
    return end;
}

static inline const char *read_integer(const reader *r, const char *p, int64_t *integer) {
    bool is_negative = *p == '-';
    uint64_t magnitude;
    const char *end = read_digits(p + is_negative, &magnitude);
    if (UNLIKELY(!end || (is_negative && magnitude > (uint64_t)INT64_MAX + 1)))
        read_fail(r, p, ascii_is_digit(p[is_negative]) ? "this number doesn't fit in 64 bits" : "expected a number");
    if (UNLIKELY(ascii_is(*end, ASCII_NAME)))
        read_fail(r, p,
                  *end == '.' ? "a float constant has its type before it, as in 'float 1.5'"
                              : "expected a decimal integer");
    *integer = (int64_t)(is_negative ? -magnitude : magnitude);
    return end;
}

// Registers

static COLD _Noreturn void fail_unknown_name(const reader *r, const char *what, const mir_name_table *names, slice name,
                                             slice where, const char *sigil) {
    suggestion near = {.wanted = name};
    mir_offer_names(r->tables, names, &near);
    diag_fail(r->diag, where, "%s has no %s '%s%.*s'%s", r->function->module->target->name, what, sigil, DIAG_ARG(name),
              suggest_text(&near, sigil));
}

_Noreturn void read_refuse_virtual(const reader *r, slice where) {
    diag_fail(r->diag, where,
              "%s has no virtual registers at this stage, so the MIR is from too early a pass; make it "
              "with: " MIR_HOW_TO_MAKE,
              r->function->module->target->name);
}

unsigned read_class(const reader *r, slice name, slice where) {
    int index = mir_find_name(r->tables, &r->tables->class_names, name);
    if (LIKELY(index != MIR_NOT_FOUND))
        return (unsigned)index;
    if (r->allocated)
        read_refuse_virtual(r, where);
    if (slice_is(name, "_"))
        diag_fail(r->diag, where,
                  "this register is generic, so the MIR is from too early a pass; make it with: " MIR_HOW_TO_MAKE);
    fail_unknown_name(r, "register class", &r->tables->class_names, name, where, "");
}

static inline const char *read_class_suffix(reader *r, const char *start, const char *colon, uint32_t reg) {
    slice name = slice_between(colon + 1, ascii_skip(colon + 1, ASCII_WORD));
    uint8_t *known = &r->function->registers.items[reg].class_index;
    unsigned class_index = read_class(r, name, name);
    if (UNLIKELY(*known != class_index && *known != MIR_NO_CLASS))
        diag_fail(r->diag, name, "'%.*s' is of class %s elsewhere", DIAG_ARG(slice_between(start, colon)),
                  mir_c_string(r->tables, r->tables->classes[*known].name));
    *known = (uint8_t)class_index;
    return slice_end(name);
}

const char *read_past_parentheses(const reader *r, const char *open) {
    const char *p = open;
    for (size_t depth = 0; *p != '\n';) {
        depth += (*p == '(') - (*p == ')');
        p = *p == '"' ? ll_string_end(p, r->diag) : p + 1;
        if (depth == 0)
            return p;
    }
    read_fail(r, open, "this '(' is not closed on its line");
}

// The rest of a virtual register after its name: its class, or a tie. `start` is its '%'.
static const char *read_register_suffix(reader *r, const char *start, const char *p, uint32_t reg) {
    if (p[0] == ':' && p[1] != ':')
        p = read_class_suffix(r, start, p, reg);
    return UNLIKELY(*p == '(') && p[1] == 't' ? read_past_parentheses(r, p) : p; // (tied-def N)
}

static const char *read_virtual_register(reader *r, uint32_t reg, slice name, mir_operand *operand) {
    if (r->allocated)
        read_refuse_virtual(r, name);
    operand->kind = MIR_OPERAND_VIRTUAL;
    operand->reg = reg;
    return read_register_suffix(r, name.data, slice_end(name), operand->reg);
}

uint32_t read_allocated_register(const reader *r, slice name, slice where) {
    uint32_t reg;
    if (!r->allocated->find_register(name, &reg))
        fail_unknown_name(r, "register", &r->tables->register_names, name, where, "$");
    return reg;
}

static const char *read_physical_register(reader *r, const char *p, mir_operand *operand) {
    slice name = slice_between(p + 1, ascii_skip(p + 1, ASCII_WORD));
    if (slice_is(name, "noreg")) {
        operand->kind = MIR_OPERAND_NO_REGISTER;
        return slice_end(name);
    }
    operand->kind = MIR_OPERAND_PHYSICAL;
    if (r->allocated) {
        operand->reg = read_allocated_register(r, name, slice_between(p, slice_end(name)));
        return *slice_end(name) == '(' ? read_past_parentheses(r, slice_end(name)) : slice_end(name); // (tied-def N)
    }
    int index = mir_find_name(r->tables, &r->tables->register_names, name);
    if (index == MIR_NOT_FOUND)
        fail_unknown_name(r, "register", &r->tables->register_names, name, token_at(r, p), "$");
    operand->reg = (uint32_t)index;
    return slice_end(name);
}

// Blocks, stack objects and symbols

mir_block *read_new_block(reader *r, uint32_t number, const char *where) {
    mir_block *block = mir_create_block(r->function, number, read_position(r, where));
    vector_push(r->arena, &r->mentioned_blocks, block);
    return block;
}

// llc prints the object's name after its number as it stands, whatever characters it has.
static const char *read_stack_object(reader *r, const char *start, const char *digits, mir_operand *operand) {
    uint32_t id;
    const char *p = read_id(r, digits, &id);
    const read_stack_entry *entry = id_table_get(&r->stack_objects, id);
    if (!entry)
        diag_fail(r->diag, slice_between(start, p), "'%%stack.%u' is not in the function's 'stack:' list", id);
    operand->kind = MIR_OPERAND_STACK;
    operand->stack_object = entry->index;
    if (*p == '.' && slice_has_prefix(slice_between(p + 1, r->end), entry->name) &&
        !slice_find(entry->name, SLICE("\n")))
        p += 1 + entry->name.size;
    return ascii_skip(p, ASCII_NAME);
}

// After '%' and no digit.
static const char *read_named(reader *r, const char *start, mir_operand *operand) {
    const char *p = ascii_skip(start + 1, ASCII_NAME & ~ASCII_DOT);
    slice name = slice_between(start + 1, p);
    if (*p == '.' && slice_is(name, "stack"))
        return read_stack_object(r, start, p + 1, operand);
    if (*p == '.' || !name.size)
        read_fail(r, start,
                  slice_is(name, "bb")
                      ? "expected a register"
                      : "expected a register, a block such as %bb.1, or a stack object such as %stack.0");
    return read_virtual_register(r, read_named_register(r, name, start), slice_between(start, p), operand);
}

const char *read_symbol(reader *r, const char *start, mir_operand *operand) {
    bool is_quoted = start[1] == '"';
    const char *p = is_quoted ? ll_string_end(start + 1, r->diag) : ascii_skip(start + 1, ASCII_NAME);
    if (p == start + 1)
        read_fail(r, start, "expected a name");
    mir_symbol *symbol = arena_new(r->arena, mir_symbol);
    symbol->name = is_quoted ? ll_unescape(slice_between(start + 2, p - 1), r->arena) : slice_between(start + 1, p);
    *operand = (mir_operand){.kind = *start == '@' ? MIR_OPERAND_GLOBAL : MIR_OPERAND_EXTERNAL,
                             .position = read_position(r, start),
                             .symbol = symbol};
    if (*start == '@' &&
        !(symbol->global = ir_find_global(r->function->module->ir, symbol->name, ascii_is_digit(start[1]))))
        ir_fail_unknown_global(r->function->module->ir, r->diag, symbol->name, slice_between(start, p));

    const char *sign = read_skip_blanks(p);
    if (*sign != '+' && *sign != '-')
        return p;
    p = read_integer(r, read_skip_blanks(sign + 1), &symbol->offset);
    if (*sign == '-')
        symbol->offset = (int64_t)(0 - (uint64_t)symbol->offset);
    return p;
}

// Operands that start with a word

static const char *skip_metadata(const reader *r, const char *p, mir_operand *operand) {
    operand->kind = MIR_OPERAND_METADATA;
    p = ascii_skip(p + 1, ASCII_NAME);
    return *p == '(' ? read_past_parentheses(r, p) : p;
}

SCAN_DEFINE(scan_constant, (c <= ' ') | (c == ',') | (c == ';') | (c == ':') | (c == '/'))

static ALWAYS_INLINE bool take_type(slice *text, slice word) {
    if (!slice_has_prefix(*text, word) || !ascii_is(text->data[word.size], ASCII_BLANK))
        return false;
    *text = slice_drop(*text, word.size + 1);
    return true;
}

static const char *read_float_value(const reader *r, const char *start, slice text, ieee_format format,
                                    mir_operand *operand) {
    const char *p = read_skip_blanks(text.data), *end = scan_constant(p, r->end);
    *operand = (mir_operand){.kind = MIR_OPERAND_FLOAT,
                             .format = (uint8_t)format,
                             .position = read_position(r, start),
                             .bits = ll_read_float(slice_between(p, end), format, r->diag)};
    return end;
}

const char *read_float(const reader *r, const char *p, mir_operand *operand) {
    slice text = slice_between(p, r->end);
    if (take_type(&text, SLICE("float")))
        return read_float_value(r, p, text, IEEE_SINGLE, operand);
    if (take_type(&text, SLICE("double")))
        return read_float_value(r, p, text, IEEE_DOUBLE, operand);
    if (take_type(&text, SLICE("half")))
        return read_float_value(r, p, text, IEEE_HALF, operand);
    if (take_type(&text, SLICE("bfloat")))
        return read_float_value(r, p, text, IEEE_BFLOAT, operand);
    return NULL;
}

// Only instructions that describe variables have these.
static const char *read_word_operand(reader *r, slice word, mir_operand *operand) {
    const char *value = read_skip_blanks(slice_end(word));
    if (slice_is(word, "dbg-instr-ref"))
        return skip_metadata(r, word.data, operand);
    if (!slice_is(word, "fp128") && !(word.data[0] == 'i' && ascii_is_digit(word.data[1])))
        diag_fail(r->diag, word, "expected an operand, such as %%1, 42, float 1.5, @global, &symbol or %%bb.1");
    operand->kind = MIR_OPERAND_METADATA;
    return scan_constant(value, r->end);
}

// What a word before a register means, or -1 if it is not such a word.
static int register_flags(slice word) {
    if (slice_is(word, "killed") || slice_is(word, "dead") || slice_is(word, "renamable") ||
        slice_is(word, "early-clobber") || slice_is(word, "internal") || slice_is(word, "debug-use"))
        return 0;
    if (slice_is(word, "undef"))
        return MIR_OPERAND_IS_UNDEF;
    if (slice_is(word, "def"))
        return MIR_OPERAND_IS_DEF;
    if (slice_is(word, "implicit"))
        return MIR_OPERAND_IS_IMPLICIT;
    return slice_is(word, "implicit-def") ? MIR_OPERAND_IS_IMPLICIT | MIR_OPERAND_IS_DEF : -1;
}

bool read_is_register_flag(slice word) {
    return register_flags(word) >= 0;
}

const char *read_operand(reader *r, const char *p, mir_operand *operand) {
    *operand = (mir_operand){0};
    for (bool has_flags = false;; has_flags = true) {
        operand->position = read_position(r, p);
        if (*p == '%') {
            if (!ascii_is_digit(p[1]))
                return read_named(r, p, operand);
            uint32_t id;
            const char *end = read_id(r, p + 1, &id);
            return read_virtual_register(r, read_register_numbered(r, id, p), slice_between(p, end), operand);
        }
        if (*p == '$')
            return read_physical_register(r, p, operand);
        if (!has_flags && (ascii_is_digit(*p) || *p == '-')) {
            operand->kind = MIR_OPERAND_INTEGER;
            return read_integer(r, p, &operand->integer);
        }
        if (!has_flags && (*p == '&' || *p == '@'))
            return read_symbol(r, p, operand);
        if (!has_flags && *p == '!')
            return skip_metadata(r, p, operand);

        slice word = slice_between(p, ascii_skip(p, ASCII_NAME));
        int flags = register_flags(word);
        if (flags < 0 && has_flags)
            read_fail(r, p, "expected a register");
        if (flags < 0)
            return read_word_operand(r, word, operand);
        operand->flags |= (uint8_t)flags;
        p = read_skip_blanks(slice_end(word));
    }
}
