// The notations of memory and graphics instructions: buffer formats, temporal hints, dimensions and attributes.
#include <stdio.h>

#include "amdgpu/mc/syntax/text.h"

// ---- format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT], or format:[BUF_FMT_32_UINT] from GFX10 on ----

enum { DEFAULT_LAYOUT = 1, LAST_LAYOUT = 0xf, NUMBER_SHIFT = 4, LAST_NUMBER_FORMAT = 7, LAST_FORMAT = 0x7f };

// GCN keeps the two parts side by side. Later GPUs number the pairs that they have.
static int64_t join_format(const amdgpu_reader *r, int64_t layout, int64_t number, slice where) {
    if (!amdgpu_has(r->subtarget, AMDGPU_NUMBERED_FORMATS))
        return layout | number << NUMBER_SHIFT;
    slice first = slice_drop(amdgpu_word_for(r->subtarget, AMDGPU_DATA_FORMATS, layout), strlen("BUF_DATA_FORMAT_"));
    slice second = slice_drop(amdgpu_word_for(r->subtarget, AMDGPU_NUMBER_FORMATS, number), strlen("BUF_NUM_FORMAT_"));
    char name[64];
    snprintf(name, sizeof name, "BUF_FMT_%.*s_%.*s", SLICE_ARG(first), SLICE_ARG(second));
    bool is_invalid = layout == 0 && number == 0;
    const amdgpu_word *word =
        amdgpu_find_word(r->subtarget, AMDGPU_UNIFIED_FORMATS, is_invalid ? SLICE("BUF_FMT_INVALID") : slice_of(name));
    if (!word || !amdgpu_has_word(r->subtarget, word))
        mc_fail(r->parser, where, "%s has no format %s", r->subtarget->gpu->name, name);
    return word->value;
}

static int64_t read_format_parts(const amdgpu_reader *r) {
    const char *start = r->parser->p;
    int64_t layout = DEFAULT_LAYOUT, number = 0;
    bool has_layout = amdgpu_accept_word(r, AMDGPU_DATA_FORMATS, &layout);
    if (!has_layout || mc_accept(r->parser, ','))
        number = amdgpu_read_word(r, AMDGPU_NUMBER_FORMATS, "a format");
    if (!has_layout && mc_accept(r->parser, ','))
        layout = amdgpu_read_word(r, AMDGPU_DATA_FORMATS, "a data format");
    return join_format(r, layout, number, amdgpu_since(r->parser, start));
}

int64_t amdgpu_read_format(const amdgpu_reader *r) {
    if (!mc_accept(r->parser, '['))
        return mc_parse_in_range(r->parser, "format", 0, LAST_FORMAT);
    int64_t value;
    if (!amdgpu_accept_word(r, AMDGPU_UNIFIED_FORMATS, &value))
        value = read_format_parts(r);
    mc_expect(r->parser, ']');
    return value;
}

bool amdgpu_accept_early_format(const amdgpu_reader *r, int64_t *value) {
    mc_parser *parser = r->parser;
    if (amdgpu_has(r->subtarget, AMDGPU_NUMBERED_FORMATS)) {
        if (!amdgpu_accept_opening(parser, "format", ':'))
            return false;
        *value = mc_parse_in_range(r->parser, "format", 0, LAST_FORMAT);
        mc_accept(parser, ',');
        return true;
    }
    int64_t layout = -1, number = -1;
    for (;; mc_accept(parser, ',')) {
        if (layout < 0 && amdgpu_accept_opening(parser, "dfmt", ':'))
            layout = mc_parse_in_range(r->parser, "dfmt", 0, LAST_LAYOUT);
        else if (number < 0 && amdgpu_accept_opening(parser, "nfmt", ':'))
            number = mc_parse_in_range(r->parser, "nfmt", 0, LAST_NUMBER_FORMAT);
        else
            break;
    }
    *value = (layout < 0 ? DEFAULT_LAYOUT : layout) | MAX(number, 0) << NUMBER_SHIFT;
    return layout >= 0 || number >= 0;
}

void amdgpu_write_format(const amdgpu_writer *w, int64_t value) {
    bool has_parts = !amdgpu_has(w->subtarget, AMDGPU_NUMBERED_FORMATS);
    slice first = amdgpu_word_for(w->subtarget, AMDGPU_UNIFIED_FORMATS, value), second = {0};
    if (has_parts && (value & LAST_LAYOUT) != DEFAULT_LAYOUT)
        first = amdgpu_word_for(w->subtarget, AMDGPU_DATA_FORMATS, value & LAST_LAYOUT);
    if (has_parts && value >> NUMBER_SHIFT)
        second = amdgpu_word_for(w->subtarget, AMDGPU_NUMBER_FORMATS, value >> NUMBER_SHIFT);
    if (first.size || second.size)
        buffer_printf(w->out, "[%.*s%s%.*s]", SLICE_ARG(first), first.size && second.size ? "," : "",
                      SLICE_ARG(second));
    else
        buffer_signed(w->out, value);
}

// ---- th:TH_LOAD_NT ----

enum { TH_BYPASS = 3, SCOPE_SYSTEM = 3 };

static amdgpu_word_set hints_for(const amdgpu_opcode *opcode) {
    return amdgpu_is(opcode, AMDGPU_IS_ATOMIC)  ? AMDGPU_ATOMIC_HINTS
           : amdgpu_is(opcode, AMDGPU_IS_STORE) ? AMDGPU_STORE_HINTS
                                                : AMDGPU_LOAD_HINTS;
}

static slice bypass_name(amdgpu_word_set hints) {
    return hints == AMDGPU_LOAD_HINTS ? SLICE("TH_LOAD_BYPASS") : SLICE("TH_STORE_BYPASS");
}

// The scope that goes with the hint: the one before it, or else the one that follows.
static bool has_system_scope(const amdgpu_reader *r) {
    mc_parser *parser = r->parser;
    const char *start = parser->p;
    int64_t scope = amdgpu_modifier_in(r->inst, AMDGPU_SCOPE, 0);
    mc_accept(parser, ',');
    if (amdgpu_accept_opening(parser, "scope", ':'))
        scope = amdgpu_read_word_or_number(r, AMDGPU_SCOPES, "scope", SCOPE_SYSTEM);
    parser->p = start;
    return scope == SCOPE_SYSTEM;
}

// One hint means "bypass" at system scope and something else at the others, so its name must agree with the scope.
int64_t amdgpu_read_hint(const amdgpu_reader *r) {
    amdgpu_word_set hints = hints_for(amdgpu_opcode_of(r->inst));
    slice name = amdgpu_peek_name(r->parser);
    bool is_bypass = hints != AMDGPU_ATOMIC_HINTS && slice_equal(name, bypass_name(hints));
    if (is_bypass)
        r->parser->p = slice_end(name);
    int64_t hint = is_bypass ? TH_BYPASS : amdgpu_read_word(r, hints, "a hint for this kind of access");
    if (hints != AMDGPU_ATOMIC_HINTS && hint == TH_BYPASS && is_bypass != has_system_scope(r))
        mc_fail(r->parser, name, "%.*s %s scope:SCOPE_SYS", SLICE_ARG(name), is_bypass ? "needs" : "can't go with");
    return hint;
}

slice amdgpu_hint_name(const amdgpu_subtarget *subtarget, const mc_inst *inst, int64_t value) {
    amdgpu_word_set hints = hints_for(amdgpu_opcode_of(inst));
    if (hints != AMDGPU_ATOMIC_HINTS && value == TH_BYPASS && amdgpu_modifier_in(inst, AMDGPU_SCOPE, 0) == SCOPE_SYSTEM)
        return bypass_name(hints);
    return amdgpu_word_for(subtarget, hints, value);
}

// ---- dim:SQ_RSRC_IMG_2D, or dim:2D ----

int64_t amdgpu_read_dimension(const amdgpu_reader *r) {
    mc_skip_blanks(r->parser);
    slice name = slice_between(r->parser->p, ascii_skip(r->parser->p, ASCII_WORD));
    for (unsigned i = amdgpu_word_ranges[AMDGPU_DIMENSIONS].first; i < amdgpu_word_ranges[AMDGPU_DIMENSIONS].end; i++) {
        if (slice_equal(name, slice_drop(amdgpu_word_text(&amdgpu_words[i]), strlen("SQ_RSRC_IMG_")))) {
            r->parser->p = slice_end(name);
            return amdgpu_words[i].value;
        }
    }
    return amdgpu_read_word(r, AMDGPU_DIMENSIONS, "a dimension");
}

// ---- attr12.y ----

static const char channels[] = "xyzw";

int64_t amdgpu_read_channel(const amdgpu_reader *r) {
    slice name = amdgpu_peek_name(r->parser), channel = name, attribute = slice_split(&channel, '.');
    const char *found = channel.size == 1 ? strchr(channels, *channel.data) : NULL;
    uint64_t number;
    if (!found || !slice_starts(attribute, "attr") || !number_parse(slice_drop(attribute, strlen("attr")), 10, &number))
        mc_fail_expected(r->parser, "an attribute and its channel, such as attr0.x");
    if (number > AMDGPU_LAST_ATTRIBUTE)
        mc_fail(r->parser, name, "the last attribute is attr%d", AMDGPU_LAST_ATTRIBUTE);
    r->parser->p = slice_end(name);
    return AMDGPU_CHANNELS * (int64_t)number + (found - channels);
}

void amdgpu_write_channel(buffer *out, int64_t value) {
    buffer_printf(out, "attr%d.%c", (int)value / AMDGPU_CHANNELS, channels[value % AMDGPU_CHANNELS]);
}
