// Writing data: as strings, runs of zeros, words or bytes, with expressions where there are references.
#include "amdgpu/listing/lister.h"

#include "amdgpu/asm/object.h"

enum { WORDS_ON_A_LINE = 4, BYTES_ON_A_LINE = 8, SHORTEST_ZEROS = 16, SHORTEST_TEXT = 5, LONGEST_TEXT = 80 };

static size_t count_zeros(slice bytes) {
    size_t count = 0;
    while (count < bytes.size && !bytes.data[count])
        count++;
    return count;
}

// Printable characters, and perhaps a NUL to end them.
static bool is_one_string(slice bytes) {
    for (size_t i = 0; i < bytes.size; i++)
        if (!ascii_is_printable(bytes.data[i]) && bytes.data[i] != '\n' && (bytes.data[i] || i + 1 < bytes.size))
            return false;
    return bytes.size >= SHORTEST_TEXT;
}

void list_write_escaped(buffer *out, char c) {
    if (c == '"' || c == '\\')
        buffer_char(out, '\\');
    if (ascii_is_printable(c))
        buffer_char(out, c);
    else
        buffer_printf(out, "\\%03o", (uint8_t)c);
}

static void write_string(buffer *out, slice text) {
    buffer_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '\n')
            buffer_literal(out, "\\n");
        else
            list_write_escaped(out, text.data[i]);
    }
    buffer_char(out, '"');
}

// Each of these writes one line, and gives how many bytes that has taken.

static size_t write_text(buffer *out, slice bytes) {
    bytes.size = MIN(bytes.size, LONGEST_TEXT);
    const char *nul = memchr(bytes.data, 0, bytes.size);
    buffer_string(out, nul ? "\t.asciz " : "\t.ascii ");
    write_string(out, nul ? slice_between(bytes.data, nul) : bytes);
    return nul ? (size_t)(nul - bytes.data) + 1 : bytes.size;
}

static size_t write_numbers(buffer *out, const char *data, size_t count, unsigned size) {
    buffer_string(out, size == LIST_WORD ? "\t.long " : "\t.byte ");
    for (size_t i = 0; i < count; i++) {
        buffer_string(out, i ? ", 0x" : "0x");
        buffer_hex(out, size == LIST_WORD ? bytes_load_32(data + i * size) : (uint8_t)data[i], 2 * size, NUMBER_LOWER);
    }
    return count * size;
}

static size_t write_line(buffer *out, slice bytes, uint64_t offset) {
    size_t zeros = count_zeros(bytes), to_word = -offset % LIST_WORD;
    if (zeros < bytes.size)
        zeros -= MIN(zeros, (offset + zeros) % LIST_WORD);
    if (zeros >= SHORTEST_ZEROS) {
        buffer_printf(out, "\t.zero %zu", zeros);
        return zeros;
    }
    if (!to_word && bytes.size >= LIST_WORD)
        return write_numbers(out, bytes.data, MIN(bytes.size / LIST_WORD, WORDS_ON_A_LINE), LIST_WORD);
    return write_numbers(out, bytes.data, bytes.size > BYTES_ON_A_LINE ? to_word : bytes.size, 1);
}

void list_write_bytes(lister *l, slice bytes, uint64_t offset, bool is_text) {
    is_text = is_text || is_one_string(bytes);
    while (bytes.size) {
        size_t taken = is_text ? write_text(l->out, bytes) : write_line(l->out, bytes, offset);
        buffer_char(l->out, '\n');
        bytes = slice_drop(bytes, taken);
        offset += taken;
    }
}

// The general way to ask for a relocation, which leaves the bytes to be written as they are.
static void write_relocation(lister *l, const mc_relocation *r, uint64_t offset) {
    slice name = r->symbol ? list_name(l, r->symbol) : SLICE("0");
    buffer_printf(l->out, "\t.reloc .%+lld, %s, %.*s%+lld\n", (long long)(r->offset - offset),
                  amdgpu_relocation_name(r->type), SLICE_ARG(name), (long long)r->addend);
}

// Gives how many bytes it has written.
static unsigned write_reference(lister *l, list_section *s, uint64_t offset, uint64_t end) {
    const list_reference *reference = &s->references.items[s->next_reference++];
    unsigned size = list_reference_size(reference);
    slice expression = {0};
    if (reference->relocation.offset == offset && size && size <= end - offset &&
        (reference->is_recovered || count_zeros((slice){s->section->data + offset, size}) == size))
        expression = list_expression(l, s, reference, false);
    if (expression.size)
        buffer_printf(l->out, "\t.%s %.*s\n", size == LIST_WORD ? "long" : "quad", SLICE_ARG(expression));
    else if (!reference->base)
        write_relocation(l, &reference->relocation, offset);
    return expression.size ? size : 0;
}

void list_write_last_relocations(lister *l, list_section *s) {
    for (; s->next_reference < s->references.count; s->next_reference++)
        write_relocation(l, &s->references.items[s->next_reference].relocation, s->section->size);
}

static uint64_t next_reference_at(const list_section *s) {
    return s->next_reference < s->references.count ? s->references.items[s->next_reference].relocation.offset
                                                   : UINT64_MAX;
}

void list_write_data(lister *l, list_section *s, uint64_t offset, uint64_t end) {
    const mc_section *section = s->section;
    if (!section->data && offset < end)
        buffer_printf(l->out, "\t.zero %llu\n", (unsigned long long)(end - offset));
    while (section->data && offset < end) {
        uint64_t next = MIN(next_reference_at(s), end);
        if (next <= offset) {
            offset += write_reference(l, s, offset, end);
        } else {
            bool is_text = list_flags_of(l, section) & MC_SECTION_STRINGS && section->entry_size <= 1;
            list_write_bytes(l, (slice){section->data + offset, next - offset}, offset, is_text);
            offset = next;
        }
    }
}
