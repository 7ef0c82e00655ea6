// Printing an instruction. MIR and assembly differ in their commas, their blocks, and how they spell what the grammar
// doesn't know. Once spirv-as has read a "!word" it takes no more names, so the rest of that line is words too.
#include "spirv/deserialize/deserialize.h"

enum { LONGEST_NAME_IN_COMMENT = 80 };

typedef struct printer {
    const spirv_module *module;
    spirv_syntax syntax;
    buffer *out;
} printer;

static ALWAYS_INLINE void print_id(const printer *p, slice before, uint32_t id, bool may_be_block) {
    char *end = buffer_reserve(p->out, before.size + sizeof "%bb." + NUMBER_MAX_LENGTH);
    end = (char *)memcpy(end, before.data, before.size) + before.size;
    *end++ = '%';
    if (may_be_block && spirv_is(spirv_definition_of(p->module, id)->opcode, SpvOpLabel))
        end = (char *)memcpy(end, "bb.", sizeof "bb.") + strlen("bb.");
    buffer_commit(p->out, number_write_unsigned(end, id));
}

static void print_hex(const printer *p, uint64_t value, unsigned digits) {
    buffer_literal(p->out, "0x");
    buffer_hex(p->out, value, digits, NUMBER_UPPER);
}

static void print_words(printer *p, const uint32_t *words, uint32_t count) {
    bool is_mir = p->syntax == SPIRV_SYNTAX_MIR;
    for (uint32_t i = 0; i < count; i++) {
        buffer_string(p->out, is_mir ? (i ? ", " : "raw(") : (i ? " !" : "!"));
        buffer_unsigned(p->out, words[i]);
    }
    if (is_mir)
        buffer_char(p->out, ')');
    else
        p->syntax = SPIRV_SYNTAX_WORDS;
}

// Strings

// The size of the well-formed and visible character of UTF-8 that starts at a byte above ASCII, or 0.
static unsigned utf8_size(const uint32_t *words, size_t index, size_t length) {
    static const uint32_t least[] = {[2] = 0xA0, [3] = 0x800, [4] = 0x10000};
    enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF, LAST_CHARACTER = 0x10FFFF };
    uint8_t lead = (uint8_t)spirv_string_byte(words, index);
    unsigned size = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 0;
    if (size == 0 || size > length - index)
        return 0;
    uint32_t code = lead & 0x7Fu >> size;
    for (unsigned i = 1; i < size; i++) {
        uint8_t byte = (uint8_t)spirv_string_byte(words, index + i);
        if ((byte & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (byte & 0x3F);
    }
    bool is_surrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
    return code >= least[size] && code <= LAST_CHARACTER && !is_surrogate ? size : 0;
}

static char *write_escape(char *out, char c) {
    *out++ = '\\';
    if (c == '"' || c == '\\')
        *out++ = c;
    else if (c == '\n' || c == '\t')
        *out++ = c == '\n' ? 'n' : 't';
    else
        out = number_write_hex(out, (uint8_t)c, 2, NUMBER_UPPER);
    return out;
}

// How many bytes at `index` can be written as they are; 0 if the first needs an escape. spirv-as has none for controls.
static unsigned plain_size(const printer *p, const uint32_t *words, size_t index, size_t length) {
    char c = spirv_string_byte(words, index);
    if (c == '"' || c == '\\')
        return 0;
    return ascii_is_printable(c) || p->syntax != SPIRV_SYNTAX_MIR ? 1 : utf8_size(words, index, length);
}

static void print_characters(const printer *p, const uint32_t *words, size_t length) {
    char *end = buffer_reserve(p->out, length * (sizeof "\\FF" - 1) + NUMBER_MAX_LENGTH);
    for (size_t i = 0; i < length;) {
        unsigned size = plain_size(p, words, i, length);
        if (size == 0)
            end = write_escape(end, spirv_string_byte(words, i++));
        while (size--)
            *end++ = spirv_string_byte(words, i++);
    }
    buffer_commit(p->out, end);
}

static void print_string(const printer *p, const spirv_operand *string) {
    buffer_char(p->out, '"');
    print_characters(p, string->words, spirv_string_length(string->words, string->count));
    buffer_char(p->out, '"');
}

static void print_name_as_comment(const printer *p, uint32_t id) {
    uint32_t start = spirv_definition_of(p->module, id)->name;
    const uint32_t *name = spirv_words_at(p->module, start);
    size_t length = start ? spirv_string_length(name, LONGEST_NAME_IN_COMMENT / sizeof *name) : 0;
    if (length) {
        buffer_literal(p->out, " ; ");
        print_characters(p, name, length);
    }
}

// Enumerants

static void print_value(printer *p, const spirv_operand *operand) {
    // spirv-as knows the names of only some non-semantic sets, but takes numbers for all.
    bool is_non_semantic = spirv_kinds[operand->kind].category == SPIRV_CATEGORY_NON_SEMANTIC_SET;
    bool is_mir = p->syntax == SPIRV_SYNTAX_MIR;
    const spirv_entry *entry = spirv_find_value(operand->kind, operand->words[0]);
    if (entry && (is_mir || !is_non_semantic))
        buffer_write(p->out, spirv_entry_name(entry));
    else if (is_mir || is_non_semantic)
        buffer_unsigned(p->out, operand->words[0]);
    else
        print_words(p, operand->words, 1);
}

static void print_mask(printer *p, const spirv_operand *operand) {
    size_t start = p->out->size;
    uint32_t unknown = 0;
    for (uint32_t rest = operand->words[0]; rest; rest &= rest - 1) {
        const spirv_entry *entry = spirv_find_value(operand->kind, rest & -rest);
        if (entry) {
            buffer_write(p->out, spirv_entry_name(entry));
            buffer_char(p->out, '|');
        } else {
            unknown |= rest & -rest;
        }
    }
    if (!unknown) {
        p->out->size--;
    } else if (p->syntax == SPIRV_SYNTAX_MIR) {
        print_hex(p, unknown, 1);
    } else {
        p->out->size = start;
        print_words(p, operand->words, 1);
    }
}

// Instructions

static void print_number(printer *p, const spirv_operand *number) {
    if (spirv_print_number(spirv_number_bits(number), number->type, p->syntax, p->out))
        return;
    if (p->syntax == SPIRV_SYNTAX_MIR)
        print_hex(p, spirv_number_bits(number), number->type.bits / 4);
    else
        print_words(p, number->words, number->count);
}

static void print_literal(printer *p, const spirv_operand *operand) {
    if (operand->kind == SPIRV_KIND_RAW || p->syntax == SPIRV_SYNTAX_WORDS)
        print_words(p, operand->words, operand->count);
    else if (operand->kind == SPIRV_KIND_INTEGER)
        buffer_unsigned(p->out, operand->words[0]);
    else if (operand->kind == SPIRV_KIND_STRING)
        print_string(p, operand);
    else if (operand->type.bits)
        print_number(p, operand);
    else if (spirv_kinds[operand->kind].category == SPIRV_CATEGORY_MASK && operand->words[0])
        print_mask(p, operand);
    else
        print_value(p, operand);
}

// All that comes before the operands.
static void print_head(const printer *p, const spirv_entry *opcode, const uint32_t *words) {
    if (p->syntax == SPIRV_SYNTAX_WORDS) {
        buffer_char(p->out, '!');
        print_hex(p, words[0], 8);
    } else if (!opcode) {
        buffer_literal(p->out, "OpUnknown ");
        buffer_unsigned(p->out, spirv_opcode_of(words[0]));
    } else if (opcode->value == SpvOpLabel && p->syntax == SPIRV_SYNTAX_MIR) {
        buffer_literal(p->out, "bb.");
        buffer_unsigned(p->out, words[1]);
        buffer_char(p->out, ':');
    } else {
        if (spirv_result_index(opcode)) {
            print_id(p, SLICE(""), words[spirv_result_index(opcode)], false);
            buffer_literal(p->out, " = ");
        }
        buffer_literal(p->out, "Op");
        buffer_write(p->out, spirv_entry_name(opcode));
    }
}

void spirv_print_instruction(const spirv_module *module, const spirv_instruction *instruction, spirv_syntax syntax,
                             buffer *out) {
    printer p = {module, syntax, out};
    print_head(&p, instruction->opcode, spirv_words_at(module, instruction->start));

    uint32_t result = 0;
    bool is_first = instruction->opcode != NULL;
    spirv_cursor cursor;
    spirv_open_cursor(&cursor, module, instruction);
    for (spirv_operand operand; spirv_next_operand(&cursor, &operand);) {
        if (operand.kind == SPIRV_KIND_RESULT && syntax != SPIRV_SYNTAX_WORDS) {
            result = operand.words[0];
            continue;
        }
        if (syntax == SPIRV_SYNTAX_MIR && !is_first)
            buffer_char(out, ',');
        if (spirv_kind_is_id(operand.kind)) {
            print_id(&p, SLICE(" "), operand.words[0], operand.kind == SPIRV_KIND_ID && syntax == SPIRV_SYNTAX_MIR);
        } else {
            buffer_char(out, ' ');
            print_literal(&p, &operand);
        }
        is_first = false;
    }
    if (result && syntax == SPIRV_SYNTAX_MIR)
        print_name_as_comment(&p, result);
    buffer_char(out, '\n');
}
