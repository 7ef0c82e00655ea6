// Substitution in inline assembly (LLVM's LangRef, "Inline Assembler Expressions"): $N and ${N:modifier} are
// operands, ${:name} are special values, $$ is a dollar sign, and of $(a$|b$) the first alternative is kept.
#include "lower/inline_asm.h"

typedef struct substitution {
    const lower_asm_writer *writer;
    void *user;
    mir_function *function;
    buffer *out;
    mir_instr *instr;
    mir_asm_groups groups;
    bool has_unique_id;
    bool is_in_alternatives, is_skipping;
} substitution;

static bool refuse(const substitution *s, const char *what, slice reference) {
    mir_error(s->function, s->instr->operands[MIR_ASM_TEXT].position, "'%.*s' in this assembly %s", DIAG_ARG(reference),
              what);
    return false;
}

static bool write_special(substitution *s, slice name, slice reference) {
    if (slice_is(name, "uid")) {
        s->writer->write_unique_id(s->user, !s->has_unique_id);
        s->has_unique_id = true;
    } else if (slice_is(name, "comment") || slice_is(name, "private")) {
        buffer_string(s->out, slice_is(name, "comment") ? s->writer->comment : s->writer->private_prefix);
    } else {
        return refuse(s, "is none of ${:uid}, ${:comment} and ${:private}", reference);
    }
    return true;
}

static bool write_group(const substitution *s, const mir_asm_group *group, slice modifier, slice reference) {
    mir_operand operand = group->operands[0];
    bool is_integer = operand.kind == MIR_OPERAND_INTEGER;
    bool is_constant = !mir_is_register(&operand) && operand.kind != MIR_OPERAND_FLOAT;
    if (modifier.size ? slice_is(modifier, "a") && mir_is_register(&operand) : group->kind == MIR_ASM_MEMORY)
        return s->writer->write_memory(s->user, group) ||
               refuse(s, "is an address, which this target's assembly has no way to write", reference);
    if (slice_is(modifier, "n") && is_integer)
        operand.integer = (int64_t)(0 - (uint64_t)operand.integer);
    else if (slice_is(modifier, "s") && is_integer)
        operand.integer = (int64_t)((32 - (uint64_t)operand.integer) & 31);
    else if (modifier.size && !slice_is(modifier, "r") &&
             !(is_constant && (slice_is(modifier, "c") || slice_is(modifier, "a"))))
        return refuse(s, "has a modifier that doesn't suit its operand", reference);
    if (is_integer && modifier.size && !slice_is(modifier, "r"))
        buffer_signed(s->out, operand.integer);
    else
        s->writer->write_operand(s->user, &operand);
    return true;
}

// `inside` is "3", "3:r" or ":uid".
static bool write_reference(substitution *s, slice inside, slice reference) {
    slice digits = slice_split(&inside, ':');
    uint64_t number;
    if (!digits.size && inside.size)
        return write_special(s, inside, reference);
    if (!number_parse(digits, 10, &number))
        return refuse(s, "is not an operand's number; a dollar sign is written $$", reference);
    if (number >= s->groups.count || s->groups.items[number].count == 0)
        return refuse(s, "has no operand", reference);
    return write_group(s, &s->groups.items[number], inside, reference);
}

static void follow_alternatives(substitution *s, char c) {
    if (c == '|' && !s->is_in_alternatives)
        buffer_char(s->out, '|');
    else if (c == ')' && !s->is_in_alternatives)
        buffer_char(s->out, '}');
    s->is_skipping = c == '|' && s->is_in_alternatives;
    s->is_in_alternatives = c == '(' || s->is_skipping;
}

// Takes what follows a dollar sign.
static bool substitute(substitution *s, slice *text) {
    const char *dollar = text->data - 1, *p = text->data, *end = slice_end(*text);
    char first = p < end ? *p : '\0';
    if (first == '$' || first == '(' || first == '|' || first == ')') {
        *text = slice_drop(*text, 1);
        if (first != '$')
            follow_alternatives(s, first);
        else if (!s->is_skipping)
            buffer_char(s->out, '$');
        return true;
    }
    bool is_braced = first == '{';
    const char *inside = p += is_braced;
    while (p < end && (is_braced ? *p != '}' : ascii_is_digit(*p)))
        p++;
    if (is_braced && p == end)
        return refuse(s, "has no closing brace", slice_between(dollar, inside));
    *text = slice_between(p + is_braced, end);
    return s->is_skipping || write_reference(s, slice_between(inside, p), slice_between(dollar, text->data));
}

bool lower_substitute(const lower_asm_writer *writer, void *user, mir_function *function, mir_instr *instr,
                      buffer *out) {
    substitution s = {writer, user, function, out, instr, .groups = mir_asm_groups_of(function, instr)};
    slice text = instr->operands[MIR_ASM_TEXT].symbol->name;
    if (memchr(text.data, '\0', text.size))
        return refuse(&s, "would end the output for whoever loads it", SLICE("\\00"));
    while (text.size) {
        const char *end = slice_end(text);
        slice plain = slice_split(&text, '$');
        if (!s.is_skipping)
            buffer_write(out, plain);
        if (slice_end(plain) != end && !substitute(&s, &text))
            return false;
    }
    return true;
}
