// The names of registers: v1, v1.h, s[4:7], ttmp[2], [s0, s1], vcc_lo.
#include "amdgpu/mc/syntax/plain.h"

// The one whose name is at `p`, on this GPU or another. Any name is a symbol if a specifier follows it, as in
// vcc@rel32@lo.
static const amdgpu_word *find_special(const amdgpu_subtarget *subtarget, const char *p) {
    if (!ascii_is(*p, ASCII_LETTER))
        return NULL;
    const char *end = mc_skip_name(p);
    return *end == '@' ? NULL : amdgpu_find_word(subtarget, AMDGPU_REGISTERS, slice_between(p, end));
}

// A numbered group of registers.
typedef struct group {
    unsigned first, count;
    const char *after; // its prefix; NULL if the text has none
} group;

static ALWAYS_INLINE group group_at(const amdgpu_subtarget *subtarget, const char *p) {
    switch (*p) {
    case 'v':
        return (group){AMDGPU_FIRST_VGPR, AMDGPU_VGPR_COUNT, p + 1};
    case 's':
        return (group){AMDGPU_FIRST_SGPR, subtarget->gpu->sgprs, p + 1};
    case 'a':
        return (group){AMDGPU_FIRST_AGPR, AMDGPU_VGPR_COUNT, p[1] == 'c' ? amdgpu_past_prefix(p, "acc") : p + 1};
    case 't':
        return (group){subtarget->gpu->first_ttmp, AMDGPU_M0 - subtarget->gpu->first_ttmp,
                       amdgpu_past_prefix(p, "ttmp")};
    default:
        return (group){.after = NULL};
    }
}

static const char *skip_half(const char *p, amdgpu_half *half) {
    bool has_half = p[0] == '.' && (p[1] == 'l' || p[1] == 'h');
    *half = !has_half ? AMDGPU_WHOLE : p[1] == 'l' ? AMDGPU_LOW_HALF : AMDGPU_HIGH_HALF;
    return has_half ? p + 2 : p;
}

static bool is_numbered(group g) {
    if (!g.after || !ascii_is_digit(*g.after))
        return g.after && *ascii_skip(g.after, ASCII_BLANK) == '[';
    amdgpu_half half;
    char next = *skip_half(ascii_skip(g.after, ASCII_DIGIT), &half);
    return !mc_continues_name(next) && next != '@';
}

bool amdgpu_is_at_register(const amdgpu_reader *r) {
    mc_skip_blanks(r->parser);
    const char *p = r->parser->p;
    return *p == '[' || is_numbered(group_at(r->subtarget, p)) || find_special(r->subtarget, p);
}

// Stops growing once it is too large for a register.
static const char *scan_index(const char *p, int64_t *index) {
    for (*index = 0; ascii_is_digit(*p); p++)
        *index = MIN(*index * 10 + (*p - '0'), INT32_MAX);
    return p;
}

// Most are plain numbers, which need no expression parser.
static int64_t read_index(mc_parser *parser) {
    int64_t index;
    const char *p = parser->p, *end = scan_index(p, &index);
    if (end == p || (*end != ':' && *end != ']') || (*p == '0' && end - p > 1))
        return mc_parse_absolute(parser);
    parser->p = end;
    return index;
}

static NOINLINE amdgpu_register read_numbered(const amdgpu_reader *r, group g) {
    mc_parser *parser = r->parser;
    const char *start = parser->p;
    int64_t first, last;
    if (LIKELY(ascii_is_digit(*g.after))) {
        parser->p = scan_index(g.after, &first);
        last = first;
    } else {
        parser->p = ascii_skip(g.after, ASCII_BLANK) + 1;
        first = read_index(parser);
        last = mc_accept(parser, ':') ? read_index(parser) : first;
        if (!mc_accept(parser, ']'))
            mc_fail_expected(parser, "']'");
    }
    amdgpu_half half;
    parser->p = skip_half(parser->p, &half);
    if (UNLIKELY(first < 0 || last < first))
        mc_fail(parser, amdgpu_since(parser, start), "a range of registers runs from 0 or more upward");
    bool may_run_on = g.first == AMDGPU_FIRST_VGPR && amdgpu_has(r->subtarget, AMDGPU_HIGH_VGPRS);
    if (UNLIKELY((may_run_on ? first : last) >= g.count))
        mc_fail(parser, amdgpu_since(parser, start), "the last such register on %s is %.*s%u", r->subtarget->gpu->name,
                (int)(g.after - start), start, g.count - 1);
    if (UNLIKELY(last - first >= AMDGPU_MOST_DWORDS))
        mc_fail(parser, amdgpu_since(parser, start), "a tuple has at most %d registers", AMDGPU_MOST_DWORDS);
    if (UNLIKELY(half) && (g.first != AMDGPU_FIRST_VGPR || last != first))
        mc_fail(parser, amdgpu_since(parser, start), "only a single VGPR has halves");
    return (amdgpu_register){(uint16_t)(g.first + first), (uint8_t)(last - first + 1), half};
}

static bool read_named(const amdgpu_reader *r, amdgpu_register *reg) {
    mc_parser *parser = r->parser;
    group g = group_at(r->subtarget, parser->p);
    if (is_numbered(g)) {
        *reg = read_numbered(r, g);
        return true;
    }
    const amdgpu_word *special = find_special(r->subtarget, parser->p);
    if (!special)
        return false;
    slice name = {parser->p, special->size};
    if (!amdgpu_has_word(r->subtarget, special))
        mc_fail(parser, name, "%s has no register '%.*s'", r->subtarget->gpu->name, SLICE_ARG(name));
    parser->p = slice_end(name);
    *reg = amdgpu_register_of_word(special);
    return true;
}

// [s2, s3] is s[2:3].
static NOINLINE amdgpu_register read_list(const amdgpu_reader *r) {
    mc_parser *parser = r->parser;
    amdgpu_register tuple = {0}, next;
    unsigned count = 0;
    do {
        mc_skip_blanks(parser);
        const char *start = parser->p;
        if (!read_named(r, &next))
            mc_fail_expected(parser, "a register");
        if (next.dwords > 1 || next.half)
            mc_fail(parser, amdgpu_since(parser, start), "a list holds single registers");
        if (count && (next.number != tuple.number + count || count == AMDGPU_MOST_DWORDS))
            mc_fail(parser, amdgpu_since(parser, start), "the registers of a list must be in sequence");
        tuple = count++ ? (amdgpu_register){tuple.number, (uint8_t)count, AMDGPU_WHOLE} : next;
    } while (mc_accept(parser, ','));
    mc_expect(parser, ']');
    return tuple;
}

bool amdgpu_read_register(const amdgpu_reader *r, amdgpu_register *reg) {
    if (mc_accept(r->parser, '[')) {
        *reg = read_list(r);
        return true;
    }
    amdgpu_register plain;
    const char *end = amdgpu_scan_plain_register(r->parser->p, &plain);
    if (!end)
        return ascii_is(*r->parser->p, ASCII_LETTER) && read_named(r, reg);
    r->parser->p = end;
    *reg = plain;
    return true;
}

static void print_numbered(const char *prefix, unsigned index, amdgpu_register reg, buffer *out) {
    buffer_string(out, prefix);
    if (reg.dwords > 1) {
        buffer_char(out, '[');
        buffer_unsigned(out, index);
        buffer_char(out, ':');
        buffer_unsigned(out, index + reg.dwords - 1);
        buffer_char(out, ']');
    } else {
        buffer_unsigned(out, index);
    }
    if (reg.half)
        buffer_string(out, reg.half == AMDGPU_LOW_HALF ? ".l" : ".h");
}

void amdgpu_print_register(const amdgpu_subtarget *subtarget, amdgpu_register reg, buffer *out) {
    const amdgpu_gpu *gpu = subtarget->gpu;
    if (reg.number >= AMDGPU_FIRST_VGPR)
        print_numbered(reg.number >= AMDGPU_FIRST_AGPR ? "a" : "v", reg.number % AMDGPU_VGPR_COUNT, reg, out);
    else if (reg.number < gpu->sgprs)
        print_numbered("s", reg.number, reg, out);
    else if (reg.number >= gpu->first_ttmp && reg.number < AMDGPU_M0)
        print_numbered("ttmp", reg.number - gpu->first_ttmp, reg, out);
    else
        buffer_write(out, amdgpu_name_of_register(subtarget, reg));
}
