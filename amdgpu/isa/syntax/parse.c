// Reads an instruction by trying each of its mnemonic's forms in turn, straight from the text. Compilers write the
// suffix that picks the form, so most instructions are read once. If no form fits, the one that got furthest is blamed.
#include <stdio.h>

#include "amdgpu/isa/syntax/text.h"
#include "support/suggest.h"

enum { LONGEST_MNEMONIC = 64, MOST_MODIFIERS = 16, ANY_VARIANT = 0xffff };

#define VARIANT(variant) (1u << (variant))

// Why a form doesn't fit.
typedef struct misfit {
    enum { BAD_OPERAND, MISSING_OPERAND, MISSING_MODIFIER, LEFT_OVER, BROKEN_RULE } kind;
    const char *reached; // how far the form got
    slice where;
    const char *reason;
    const amdgpu_opcode *opcode;
    const amdgpu_operand *operand;
} misfit;

typedef struct attempt {
    amdgpu_reader r;
    slice mnemonic;
    bool leaves_out_vcc;
    misfit best;
    // Where each operand and modifier was written, for blaming one.
    unsigned place_count;
    struct {
        const char *start, *end;
        amdgpu_field field;
    } places[AMDGPU_MOST_OPERANDS + MOST_MODIFIERS];
} attempt;

// Of two that got as far, the later is kept, since the later forms allow more.
static bool refuse(attempt *a, misfit m) {
    m.reached = m.reached ? m.reached : m.where.data;
    m.opcode = a->r.inst->opcode;
    if (!a->best.reached || m.reached > a->best.reached ||
        (m.reached == a->best.reached && m.kind == BAD_OPERAND && amdgpu_form_of(m.opcode)->variant <= AMDGPU_E64 &&
         !a->leaves_out_vcc))
        a->best = m;
    return false;
}

static void note_place(attempt *a, amdgpu_field field, const char *start) {
    a->places[a->place_count].field = field;
    a->places[a->place_count].start = start;
    a->places[a->place_count++].end = a->r.parser->p;
}

static slice place_of(const attempt *a, amdgpu_field field) {
    for (unsigned i = 0; i < a->place_count; i++)
        if (a->places[i].field == field)
            return slice_trim(slice_between(a->places[i].start, a->places[i].end));
    return (slice){NULL, 0};
}

// ---- Operands ----

static bool is_at_partner(const mc_parser *parser) {
    return parser->p[0] == ':' && parser->p[1] == ':';
}

// Whether the name at the cursor is a modifier of this form, or looks like one, and so is not a symbol.
static bool is_at_modifier(const amdgpu_reader *r) {
    slice name = amdgpu_peek_name(r->parser);
    const amdgpu_form *form = amdgpu_form_of(r->inst->opcode);
    for (unsigned i = 0; name.size && i < form->modifier_count; i++)
        if (amdgpu_modifier_of(form, i)->notation == AMDGPU_FLAG &&
            amdgpu_is_named(r, amdgpu_modifier_of(form, i), name))
            return true;
    if (slice_is(name, "clamp") || slice_is(name, "row_mirror") || slice_is(name, "row_half_mirror"))
        return true;
    return name.size && slice_end(name)[0] == ':' && slice_end(name)[1] != ':';
}

static const char *read_addresses(const amdgpu_reader *r) {
    amdgpu_register list[AMDGPU_MOST_ADDRESSES + 1];
    unsigned count = 0;
    bool is_list = r->subtarget->generation != AMDGPU_GFX9 && mc_accept(r->parser, '[');
    do {
        if (!amdgpu_read_register(r, &list[count]) || list[count++].half)
            return amdgpu_wrong_kind;
    } while (is_list && count < COUNT_OF(list) && mc_accept(r->parser, ','));
    if (is_list && count < COUNT_OF(list))
        mc_expect(r->parser, ']');
    return amdgpu_set_addresses(r->subtarget, r->inst, list, count);
}

static const char *read_number(const amdgpu_reader *r, const amdgpu_operand *operand) {
    amdgpu_value value = {.kind = AMDGPU_IS_INTEGER};
    if (operand->type != AMDGPU_EXPORT_TARGET && amdgpu_is_at_register(r))
        return amdgpu_wrong_kind;
    if (operand->kind == AMDGPU_NUMBER) {
        value.bits = amdgpu_read_number(r, operand->type);
        return amdgpu_set_operand(r->subtarget, r->inst, operand, &value);
    }
    mc_number target = mc_parse_expression(r->parser);
    if (target.expr && target.expr->kind != MC_EXPR_SYMBOL)
        return "a branch goes to a label, or by a number of words";
    value = target.expr ? (amdgpu_value){.kind = AMDGPU_IS_EXPRESSION, .expr = target.expr}
                        : (amdgpu_value){.kind = AMDGPU_IS_INTEGER, .bits = target.value};
    return amdgpu_set_operand(r->subtarget, r->inst, operand, &value);
}

// Reading an expression declares its symbols, so a form must not read one where another form may want something else.
static bool may_be_value(const amdgpu_reader *r, const amdgpu_operand *operand) {
    slice name = amdgpu_peek_name(r->parser);
    if (!name.size || slice_is(name, "off") || *ascii_skip(slice_end(name), ASCII_BLANK) == '(')
        return true;
    return operand->accepts & (AMDGPU_TAKES_INLINE | AMDGPU_TAKES_LITERAL) && !is_at_modifier(r);
}

static const char *read_value(const amdgpu_reader *r, const amdgpu_operand *operand) {
    amdgpu_value value = {.kind = AMDGPU_IS_REGISTER};
    if (!amdgpu_read_register(r, &value.reg)) {
        if (!may_be_value(r, operand))
            return amdgpu_wrong_kind;
        value = amdgpu_read_value(r);
    }
    if (UNLIKELY(value.reg.half) && !(operand->accepts & AMDGPU_TAKES_HALF && amdgpu_has(r->subtarget, AMDGPU_TRUE16)))
        return operand->accepts & AMDGPU_TAKES_HALF ? "halves of registers need the feature +real-true16"
                                                    : amdgpu_wrong_width;
    if (UNLIKELY(value.kind == AMDGPU_IS_EXPRESSION) && operand->accepts & AMDGPU_TAKES_LITERAL &&
        (operand->type == AMDGPU_B64 || operand->type == AMDGPU_F64 || operand->type == AMDGPU_F16 ||
         operand->type == AMDGPU_BF16))
        return "this operand needs a constant that is known here; only a 32-bit one can wait for a symbol";
    const char *fault = amdgpu_set_operand(r->subtarget, r->inst, operand, &value);
    if (UNLIKELY(r->inst->spelling == (AMDGPU_WITH_HALVES | AMDGPU_WITH_WHOLES)))
        return "either all 16-bit VGPRs of an instruction have .l or .h, or none does";
    return fault;
}

static bool read_operand(attempt *a, const amdgpu_operand *operand) {
    const amdgpu_reader *r = &a->r;
    mc_parser *parser = r->parser;
    int64_t format;
    if (UNLIKELY(operand->field == AMDGPU_SOFFSET) && amdgpu_form_of(r->inst->opcode)->format == AMDGPU_MTBUF) {
        const char *start = parser->p;
        if (amdgpu_accept_early_format(r, &format)) {
            amdgpu_put(r->inst, AMDGPU_FORMAT, format);
            note_place(a, AMDGPU_FORMAT, start);
        }
    }
    bool is_absent = mc_at_statement_end(parser) || is_at_partner(parser);
    const char *start = parser->p;
    if (UNLIKELY(is_absent || (operand->kind == AMDGPU_NUMBER && is_at_modifier(r)))) {
        bool is_optional = operand->kind == AMDGPU_NUMBER && operand->accepts & AMDGPU_TAKES_OFF;
        return is_optional || refuse(a, (misfit){MISSING_OPERAND, .where = mc_here(parser), .operand = operand});
    }
    const char *fault = operand->kind == AMDGPU_VALUE || operand->kind == AMDGPU_VCC ? read_value(r, operand)
                        : operand->kind == AMDGPU_ADDRESSES                          ? read_addresses(r)
                                                                                     : read_number(r, operand);
    if (UNLIKELY(fault)) {
        slice where = parser->p > start ? amdgpu_since(parser, start) : mc_here(parser);
        // A form that took the kind of operand is nearer the mark than one that didn't.
        return refuse(a, (misfit){BAD_OPERAND, start + (fault != amdgpu_wrong_kind), where, fault, .operand = operand});
    }
    note_place(a, operand->field, start);
    mc_accept(parser, ',');
    return true;
}

static bool read_operands(attempt *a, const amdgpu_opcode *opcode) {
    const amdgpu_operand *operand = amdgpu_operands_of(opcode), *end = operand + amdgpu_form_of(opcode)->operand_count;
    for (; operand < end; operand++)
        if (!(a->leaves_out_vcc && operand->kind == AMDGPU_VCC) && !read_operand(a, operand))
            return false;
    return true;
}

// ---- Modifiers ----

// They come in the form's order, but for those that may come anywhere.
static const amdgpu_modifier *find_modifier(const attempt *a, slice name, unsigned *next) {
    const amdgpu_form *form = amdgpu_form_of(a->r.inst->opcode);
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        if ((i >= *next || modifier->flags & AMDGPU_IS_UNORDERED) && amdgpu_is_named(&a->r, modifier, name) &&
            !place_of(a, modifier->field).data) {
            *next = modifier->flags & AMDGPU_IS_UNORDERED ? *next : i + 1;
            return modifier;
        }
    }
    return NULL;
}

static bool read_modifiers(attempt *a) {
    mc_parser *parser = a->r.parser;
    for (unsigned next = 0; !mc_at_statement_end(parser); mc_accept(parser, ',')) {
        slice name = amdgpu_peek_name(parser);
        const amdgpu_modifier *modifier = name.size ? find_modifier(a, name, &next) : NULL;
        if (!modifier)
            return refuse(a, (misfit){LEFT_OVER, .where = mc_here(parser)});
        parser->p = slice_end(name);
        int64_t value = amdgpu_read_modifier(&a->r, modifier, name);
        if (!amdgpu_put(a->r.inst, modifier->field, value) ||
            (modifier->flags & AMDGPU_IS_REQUIRED && modifier->notation == AMDGPU_FLAG && !value))
            mc_fail(parser, amdgpu_since(parser, name.data), "this instruction can't have that %s", modifier->name);
        note_place(a, modifier->field, name.data);
    }
    const amdgpu_form *form = amdgpu_form_of(a->r.inst->opcode);
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        if (UNLIKELY(modifier->flags & AMDGPU_IS_REQUIRED) && !place_of(a, modifier->field).data)
            return refuse(a, (misfit){MISSING_MODIFIER, parser->p, a->mnemonic, .reason = modifier->name});
    }
    return true;
}

// ---- Mnemonics ----

typedef struct lookup {
    const amdgpu_name *name; // NULL if there is none
    unsigned variants;
    slice suffix;
} lookup;

static bool has_suffix(slice text, slice suffix) {
    return text.size > suffix.size && slice_equal(slice_drop(text, text.size - suffix.size), suffix);
}

static lookup look_up_exactly(slice mnemonic) {
    lookup found = {.variants = ANY_VARIANT};
    if (has_suffix(mnemonic, SLICE("_e32")))
        found = (lookup){NULL, VARIANT(AMDGPU_E32) | VARIANT(AMDGPU_PLAIN), SLICE("_e32")};
    else if (has_suffix(mnemonic, SLICE("_e64")))
        found = (lookup){NULL, VARIANT(AMDGPU_E64), SLICE("_e64")};
    else if (has_suffix(mnemonic, SLICE("_e64_dpp")))
        found = (lookup){NULL, VARIANT(AMDGPU_E64_DPP) | VARIANT(AMDGPU_E64_DPP8), SLICE("_e64_dpp")};
    else if (has_suffix(mnemonic, SLICE("_dpp")))
        found = (lookup){NULL, VARIANT(AMDGPU_DPP) | VARIANT(AMDGPU_DPP8), SLICE("_dpp")};
    else if (has_suffix(mnemonic, SLICE("_sdwa")))
        found = (lookup){NULL, VARIANT(AMDGPU_SDWA), SLICE("_sdwa")};
    found.name = amdgpu_find_name((slice){mnemonic.data, mnemonic.size - found.suffix.size});
    return found;
}

static lookup look_up(slice mnemonic) {
    lookup found = look_up_exactly(mnemonic);
    char lower[LONGEST_MNEMONIC];
    if (LIKELY(found.name) || mnemonic.size > sizeof lower)
        return found;
    for (size_t i = 0; i < mnemonic.size; i++)
        lower[i] = ascii_lower(mnemonic.data[i]);
    return look_up_exactly((slice){lower, mnemonic.size});
}

// The opcodes of a name that a subtarget has, in some variants.
typedef struct candidates {
    const amdgpu_subtarget *subtarget;
    const amdgpu_name *name;
    unsigned variants;
    const uint16_t *next;
} candidates;

static candidates candidates_of(const amdgpu_subtarget *subtarget, const amdgpu_name *name, unsigned variants) {
    return (candidates){subtarget, name, variants, &amdgpu_candidates[name->candidates[subtarget->generation]]};
}

// NULL after the last.
static const amdgpu_opcode *next_opcode(candidates *c) {
    while (*c->next) {
        const amdgpu_opcode *opcode = &amdgpu_opcodes[*c->next++];
        if (VARIANT(amdgpu_form_of(opcode)->variant) & c->variants && amdgpu_meets(c->subtarget, opcode->properties) &&
            (&amdgpu_names[opcode->name] == c->name || !amdgpu_is(opcode, AMDGPU_NEEDS_OWN_NAME)))
            return opcode;
    }
    return NULL;
}

static const amdgpu_opcode *first_opcode(const amdgpu_subtarget *subtarget, const amdgpu_name *name,
                                         unsigned variants) {
    candidates c = candidates_of(subtarget, name, variants);
    return next_opcode(&c);
}

static COLD _Noreturn void fail_unknown(const amdgpu_reader *r, slice mnemonic, lookup found) {
    suggestion near = {.wanted = {mnemonic.data, mnemonic.size - found.suffix.size}};
    for (uint32_t i = 1; i < amdgpu_name_count; i++)
        if (first_opcode(r->subtarget, &amdgpu_names[i], ANY_VARIANT))
            suggest_offer(&near, amdgpu_name_text(&amdgpu_names[i]));
    mc_fail(r->parser, mnemonic, "unknown instruction '%.*s'%s", DIAG_ARG(mnemonic), suggest_text(&near, ""));
}

static COLD _Noreturn void fail_unavailable(const amdgpu_reader *r, slice mnemonic, lookup found) {
    const char *gpu = r->subtarget->gpu->name;
    if (!found.name)
        fail_unknown(r, mnemonic, found);
    slice name = amdgpu_name_text(found.name);
    if (first_opcode(r->subtarget, found.name, ANY_VARIANT) && !found.suffix.size)
        mc_fail(r->parser, mnemonic, "'%.*s' can't be this half of a dual instruction", SLICE_ARG(name));
    if (first_opcode(r->subtarget, found.name, ANY_VARIANT))
        mc_fail(r->parser, mnemonic, "%s has no %.*s form of '%.*s'", gpu, SLICE_ARG(found.suffix), SLICE_ARG(name));
    amdgpu_subtarget other = amdgpu_default_subtarget(r->subtarget->gpu);
    if (first_opcode(&other, found.name, ANY_VARIANT))
        mc_fail(r->parser, mnemonic, "'%.*s' needs wave32", SLICE_ARG(name));
    // The nearest later GPU that has it, or else the last of the earlier ones.
    const amdgpu_gpu *example = NULL;
    for (const amdgpu_gpu *each = amdgpu_gpus; each < amdgpu_gpus + amdgpu_gpu_count; each++) {
        other = amdgpu_default_subtarget(each);
        if (!each->generic_version && (!example || example < r->subtarget->gpu) &&
            first_opcode(&other, found.name, ANY_VARIANT))
            example = each;
    }
    mc_fail(r->parser, mnemonic, "%s has no instruction '%.*s'%s%s%s", gpu, SLICE_ARG(name), example ? " (" : "",
            example ? example->name : "", example ? " has)" : "");
}

// ---- Whole instructions ----

static bool read_partner(attempt *a) {
    mc_parser *parser = a->r.parser;
    mc_skip_blanks(parser);
    if (!is_at_partner(parser))
        mc_fail_expected(parser, "'::' and the second half of the dual instruction");
    parser->p += 2;
    slice mnemonic = mc_parse_name(parser, "an instruction");
    lookup found = look_up(mnemonic);
    const amdgpu_opcode *partner =
        found.name ? first_opcode(a->r.subtarget, found.name, found.variants & VARIANT(AMDGPU_DUAL_Y)) : NULL;
    if (!partner)
        fail_unavailable(&a->r, mnemonic, found);
    amdgpu_add_partner(a->r.inst, partner);
    return read_operands(a, partner);
}

// The first and the third source are the two registers, each of which is enabled as a pair.
static void compress_export(amdgpu_inst *inst) {
    amdgpu_put(inst, AMDGPU_SRC1, amdgpu_get(inst, AMDGPU_SRC2));
    amdgpu_put(inst, AMDGPU_SRC2, AMDGPU_FIRST_VGPR);
    amdgpu_put(inst, AMDGPU_SRC3, AMDGPU_FIRST_VGPR);
    amdgpu_put(inst, AMDGPU_ENABLE, (amdgpu_get(inst, AMDGPU_ENABLE) & 0x5) * 3);
}

static bool try_form(attempt *a, const amdgpu_opcode *opcode) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    amdgpu_inst *inst = a->r.inst;
    a->place_count = 0;
    amdgpu_begin(inst, opcode);
    if (!read_operands(a, opcode) || (form->variant == AMDGPU_DUAL_X && !read_partner(a)) || !read_modifiers(a))
        return false;
    if (form->format == AMDGPU_EXP && amdgpu_get(inst, AMDGPU_COMPR))
        compress_export(inst);
    amdgpu_field culprit;
    const char *fault = amdgpu_finish(a->r.subtarget, inst, &culprit);
    if (LIKELY(!fault))
        return true;
    slice where = place_of(a, culprit);
    return refuse(a, (misfit){BROKEN_RULE, a->r.parser->p + 1, where.data ? where : a->mnemonic, .reason = fault});
}

static COLD _Noreturn void fail_left_over(const attempt *a) {
    const misfit *m = &a->best;
    const amdgpu_form *form = amdgpu_form_of(m->opcode);
    mc_parser *parser = a->r.parser;
    parser->p = m->where.data;
    if (!amdgpu_peek_name(parser).size || amdgpu_is_at_register(&a->r))
        mc_fail(parser, m->where, "'%.*s' takes no more operands", DIAG_ARG(a->mnemonic));
    suggestion near = {.wanted = m->where};
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        if (amdgpu_is_named(&a->r, modifier, m->where))
            mc_fail(parser, m->where, "'%.*s' is repeated or out of order; --list-opcodes shows the order",
                    DIAG_ARG(m->where));
        suggest_offer(&near, slice_of(modifier->name));
    }
    mc_fail(parser, m->where, "'%.*s' takes no modifier '%.*s' here on %s%s", DIAG_ARG(a->mnemonic), DIAG_ARG(m->where),
            a->r.subtarget->gpu->name, suggest_text(&near, ""));
}

static COLD _Noreturn void fail_misfit(const attempt *a) {
    const misfit *m = &a->best;
    mc_parser *parser = a->r.parser;
    char expected[AMDGPU_DESCRIPTION_SIZE];
    if (m->kind == LEFT_OVER)
        fail_left_over(a);
    if (m->kind == MISSING_MODIFIER)
        mc_fail(parser, m->where, "'%.*s' needs the modifier '%s'", DIAG_ARG(a->mnemonic), m->reason);
    if (m->kind != MISSING_OPERAND && m->reason != amdgpu_wrong_kind && m->reason != amdgpu_wrong_width)
        mc_fail(parser, m->where, "%s", m->reason);
    amdgpu_operand_description(a->r.subtarget, m->operand, expected);
    mc_fail(parser, m->where, "%sexpected %s", m->kind == MISSING_OPERAND ? "too few operands: " : "", expected);
}

// From GFX10 on, the short forms may leave out vcc, so that one text serves both wave sizes.
static bool may_leave_out_vcc(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    bool has_vcc = false;
    for (unsigned i = 0; i < form->operand_count; i++)
        has_vcc |= amdgpu_operands_of(opcode)[i].kind == AMDGPU_VCC;
    return has_vcc && (subtarget->generation != AMDGPU_GFX9 || form->variant == AMDGPU_E32);
}

void amdgpu_parse_instruction(const amdgpu_subtarget *subtarget, mc_parser *parser, slice mnemonic, amdgpu_inst *inst) {
    attempt a;
    a.r = (amdgpu_reader){subtarget, parser, inst};
    a.mnemonic = mnemonic;
    a.best.reached = NULL;
    lookup found = look_up(mnemonic);
    const char *start = parser->p;
    for (int pass = 0; found.name && pass < 2; pass++) {
        a.leaves_out_vcc = pass;
        candidates list = candidates_of(subtarget, found.name, found.variants & ~VARIANT(AMDGPU_DUAL_Y));
        for (const amdgpu_opcode *opcode; (opcode = next_opcode(&list));) {
            parser->p = start;
            if ((!pass || may_leave_out_vcc(subtarget, opcode)) && try_form(&a, opcode)) {
                if (UNLIKELY(inst->warning))
                    mc_warn(parser, amdgpu_since(parser, start), "%s", inst->warning);
                return;
            }
        }
    }
    if (!a.best.reached)
        fail_unavailable(&a.r, mnemonic, found);
    fail_misfit(&a);
}
