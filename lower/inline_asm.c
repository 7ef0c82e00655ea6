// Substitution in inline assembly (LLVM's LangRef, "Inline Assembler Expressions"): $N and ${N:modifier} are
// operands, ${:name} are special values, $$ is a dollar sign, and of $(a$|b$) the first alternative is kept.
#include "lower/operand.h"

#include "mir/inline_asm.h"

typedef struct substitution {
    lower_function *f;
    mir_instr *instr;
    mir_asm_groups groups;
    bool has_unique_id;
    bool is_in_alternatives, is_skipping;
} substitution;

static bool refuse(const substitution *s, const char *what, slice reference) {
    mir_error(s->f->mir, s->instr->operands[MIR_ASM_TEXT].position, "'%.*s' in this assembly %s", DIAG_ARG(reference),
              what);
    return false;
}

static bool write_special(substitution *s, slice name, slice reference) {
    lower_function *f = s->f;
    if (slice_is(name, "uid")) {
        f->fragment->unique_id_count += !s->has_unique_id;
        s->has_unique_id = true;
        lower_add_mark(f, LOWER_MARK_UNIQUE_ID, f->fragment->unique_id_count - 1);
    } else if (slice_is(name, "comment")) {
        buffer_string(f->writer.out, f->writer.target->comment);
    } else if (!slice_is(name, "private")) { // the prefix of private labels, which the data layout leaves empty
        return refuse(s, "is none of ${:uid}, ${:comment} and ${:private}", reference);
    }
    return true;
}

static void write_memory(lower_function *f, const mir_asm_group *group) {
    mc_operand parts[] = {lower_operand(f, &group->operands[0], false), {.kind = MC_OPERAND_INTEGER}};
    if (group->count > 1)
        parts[1] = lower_operand(f, &group->operands[1], false);
    buffer_char(f->writer.out, '[');
    f->writer.target->write_operand(&f->writer, parts, f->writer.target->memory_format);
    buffer_char(f->writer.out, ']');
}

static bool write_group(const substitution *s, const mir_asm_group *group, slice modifier, slice reference) {
    if (group->kind == MIR_ASM_MEMORY && !modifier.size) {
        write_memory(s->f, group);
        return true;
    }
    mc_operand operand = lower_operand(s->f, group->operands, false);
    bool is_integer = operand.kind == MC_OPERAND_INTEGER;
    bool is_constant = is_integer || operand.kind == MC_OPERAND_EXPR || operand.kind == MC_OPERAND_LABEL;
    if (slice_is(modifier, "a") && operand.kind == MC_OPERAND_REGISTER) {
        write_memory(s->f, group);
        return true;
    }
    if (slice_is(modifier, "n") && is_integer)
        operand.integer = (int64_t)(0 - (uint64_t)operand.integer);
    else if (slice_is(modifier, "s") && is_integer)
        operand.integer = (int64_t)((32 - (uint64_t)operand.integer) & 31);
    else if (modifier.size && !slice_is(modifier, "r") &&
             !(is_constant && (slice_is(modifier, "c") || slice_is(modifier, "a"))))
        return refuse(s, "has a modifier that doesn't suit its operand", reference);
    emit_operand(&s->f->writer, &operand);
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
        buffer_char(s->f->writer.out, '|');
    else if (c == ')' && !s->is_in_alternatives)
        buffer_char(s->f->writer.out, '}');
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
            buffer_char(s->f->writer.out, '$');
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

void lower_inline_asm(lower_function *f, mir_instr *instr) {
    substitution s = {f, instr, .groups = mir_asm_groups_of(f->mir, instr)};
    slice text = instr->operands[MIR_ASM_TEXT].symbol->name;
    if (memchr(text.data, '\0', text.size)) {
        refuse(&s, "would end the output for whoever loads it", SLICE("\\00"));
        return;
    }
    buffer_char(f->writer.out, '\t');
    while (text.size) {
        const char *end = slice_end(text);
        slice plain = slice_split(&text, '$');
        if (!s.is_skipping)
            buffer_write(f->writer.out, plain);
        if (slice_end(plain) != end && !substitute(&s, &text))
            break;
    }
    buffer_char(f->writer.out, '\n');
}
