// Reads an instruction by trying each of its mnemonic's forms in turn, straight from the text. Compilers write the
// suffix that picks the form, so most instructions are read once.
#include "amdgpu/mc/encode/plain.h"
#include "amdgpu/mc/syntax/forms.h"
#include "amdgpu/mc/syntax/plain.h"

// Only the first reading is in a hurry. It takes the short way with plain operands, and doesn't say why it fails.
typedef enum manner { IN_A_HURRY, CAREFULLY, WITHOUT_VCC } manner;

static bool refuse(amdgpu_attempt *a, amdgpu_misfit misfit) {
    a->misfit = misfit;
    return false;
}

static void note_place(amdgpu_attempt *a, amdgpu_field field, const char *start, const char *end) {
    a->places[field].start = start;
    a->places[field].end = end;
}

// ---- Operands ----

static bool is_at_partner(const mc_parser *parser) {
    return parser->p[0] == ':' && parser->p[1] == ':';
}

// Whether a name is a modifier of this form, or looks like one, and so is not a symbol.
static bool is_modifier(const amdgpu_reader *r, slice name) {
    const amdgpu_form *form = amdgpu_form_of(r->inst->opcode);
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        if (modifier->notation == AMDGPU_FLAG && amdgpu_is_named(r, modifier, name))
            return true;
    }
    if (slice_is(name, "clamp") || slice_is(name, "row_mirror") || slice_is(name, "row_half_mirror"))
        return true;
    return slice_end(name)[0] == ':' && slice_end(name)[1] != ':';
}

static NOINLINE const char *read_addresses(const amdgpu_reader *r) {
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

// `name` is the one at the cursor, or empty.
static const char *read_number(const amdgpu_reader *r, const amdgpu_operand *operand, slice name) {
    amdgpu_value value = {.kind = AMDGPU_IS_INTEGER};
    bool may_be_register = operand->type != AMDGPU_EXPORT_TARGET && !amdgpu_is_called(name);
    if (may_be_register && amdgpu_is_at_register(r))
        return amdgpu_wrong_kind;
    if (operand->kind == AMDGPU_NUMBER) {
        value.bits = amdgpu_read_number(r, operand->type);
        return amdgpu_set_any_operand(r->subtarget, r->inst, operand, &value);
    }
    mc_number target = mc_parse_expression(r->parser);
    if (target.expr && target.expr->kind != MC_EXPR_SYMBOL)
        return "a branch goes to a label, or by a number of words";
    value = target.expr ? (amdgpu_value){.kind = AMDGPU_IS_EXPRESSION, .expr = target.expr}
                        : (amdgpu_value){.kind = AMDGPU_IS_INTEGER, .bits = target.value};
    return amdgpu_set_any_operand(r->subtarget, r->inst, operand, &value);
}

// Reading an expression declares its symbols, so a form must not read one where another form may want something else.
static bool may_be_value(const amdgpu_reader *r, const amdgpu_operand *operand) {
    slice name = amdgpu_peek_name(r->parser);
    if (!name.size || amdgpu_is_called(name))
        return true;
    return operand->accepts & (AMDGPU_TAKES_INLINE | AMDGPU_TAKES_LITERAL) && !is_modifier(r, name);
}

static bool can_wait_for_symbol(amdgpu_type type) {
    return type != AMDGPU_B64 && type != AMDGPU_F64 && type != AMDGPU_F16 && type != AMDGPU_BF16;
}

static const char *set_value(const amdgpu_reader *r, const amdgpu_operand *operand, const amdgpu_value *value) {
    const char *fault = amdgpu_set_any_operand(r->subtarget, r->inst, operand, value);
    if (UNLIKELY(r->inst->spelling == (AMDGPU_WITH_HALVES | AMDGPU_WITH_WHOLES)))
        return "either all 16-bit VGPRs of an instruction have .l or .h, or none does";
    return fault;
}

static const char *read_value(const amdgpu_reader *r, const amdgpu_operand *operand) {
    amdgpu_value value = {.kind = AMDGPU_IS_REGISTER};
    if (amdgpu_accept_name(r->parser, "off")) {
        value.kind = AMDGPU_IS_OFF;
    } else if (!amdgpu_read_register(r, &value.reg)) {
        if (!may_be_value(r, operand))
            return amdgpu_wrong_kind;
        value = amdgpu_read_value(r);
    }
    if (value.reg.half && !(operand->accepts & AMDGPU_TAKES_HALF))
        return amdgpu_wrong_width;
    if (value.reg.half && !amdgpu_has(r->subtarget, AMDGPU_TRUE16))
        return "halves of registers need the feature +real-true16";
    if (value.kind == AMDGPU_IS_EXPRESSION && operand->accepts & AMDGPU_TAKES_LITERAL &&
        !can_wait_for_symbol(operand->type))
        return "this operand needs a constant that is known here; only a 32-bit one can wait for a symbol";
    return set_value(r, operand, &value);
}

static const char *read_by_kind(const amdgpu_reader *r, const amdgpu_operand *operand, slice name) {
    if (operand->kind == AMDGPU_VALUE || operand->kind == AMDGPU_VCC)
        return read_value(r, operand);
    return operand->kind == AMDGPU_ADDRESSES ? read_addresses(r) : read_number(r, operand, name);
}

static void read_early_format(amdgpu_attempt *a) {
    const amdgpu_opcode *opcode = a->r.inst->opcode;
    int64_t format;
    if (amdgpu_form_of(opcode)->format == AMDGPU_MTBUF && amdgpu_accept_early_format(&a->r, &format)) {
        amdgpu_put(a->r.inst, AMDGPU_FORMAT, format);
        a->given = 1; // the format is a typed access's first modifier
    }
}

static NOINLINE bool read_operand(amdgpu_attempt *a, const amdgpu_operand *operand) {
    mc_parser *parser = a->r.parser;
    if (UNLIKELY(operand->field == AMDGPU_SOFFSET))
        read_early_format(a);
    slice name = operand->kind == AMDGPU_NUMBER ? amdgpu_peek_name(parser) : SLICE("");
    if (mc_at_statement_end(parser) || is_at_partner(parser) || (name.size && is_modifier(&a->r, name))) {
        return amdgpu_is_optional(operand) ||
               refuse(a, (amdgpu_misfit){AMDGPU_MISSING_OPERAND, .where = mc_here(parser), .operand = operand});
    }
    const char *start = parser->p, *fault = read_by_kind(&a->r, operand, name);
    if (UNLIKELY(fault)) {
        slice where = parser->p > start ? amdgpu_since(parser, start) : mc_here(parser);
        return refuse(a, (amdgpu_misfit){AMDGPU_BAD_OPERAND, where, fault, .operand = operand});
    }
    note_place(a, operand->field, start, parser->p);
    mc_accept(parser, ',');
    return true;
}

// ---- Operands, in a hurry ----

static bool takes_plain_integer(const amdgpu_operand *operand) {
    bool is_regular =
        operand->type == AMDGPU_DECIMAL || operand->type == AMDGPU_HEX || operand->type == AMDGPU_SMALL_DECIMAL;
    return operand->kind == AMDGPU_VALUE || (operand->kind == AMDGPU_NUMBER && is_regular);
}

static ALWAYS_INLINE bool set_register(const amdgpu_reader *r, const amdgpu_operand *operand, amdgpu_register reg) {
    return amdgpu_set_plain_register(r->subtarget, r->inst, operand, reg) ||
           !set_value(r, operand, &(amdgpu_value){AMDGPU_IS_REGISTER, .reg = reg});
}

static ALWAYS_INLINE bool set_integer(const amdgpu_reader *r, const amdgpu_operand *operand, int64_t integer) {
    return amdgpu_set_plain_integer(r->inst, operand, integer) ||
           !amdgpu_set_any_operand(r->subtarget, r->inst, operand, &(amdgpu_value){AMDGPU_IS_INTEGER, .bits = integer});
}

// Gives the place after the operand and its comma, or NULL if it doesn't fit. The parser's cursor may lag behind.
static ALWAYS_INLINE const char *hurry_through_operand(amdgpu_attempt *a, const amdgpu_operand *operand,
                                                       const char *p) {
    const char *start = ascii_skip(p, ASCII_BLANK);
    amdgpu_register reg;
    int64_t integer;
    if ((p = amdgpu_scan_plain_register(start, &reg))) {
        if (!set_register(&a->r, operand, reg))
            return NULL;
    } else if ((p = amdgpu_scan_plain_integer(start, &integer)) && takes_plain_integer(operand)) {
        if (!set_integer(&a->r, operand, integer))
            return NULL;
    } else if (operand->kind == AMDGPU_VALUE && (p = amdgpu_past_name(start, "off"))) {
        if (set_value(&a->r, operand, &(amdgpu_value){.kind = AMDGPU_IS_OFF}))
            return NULL;
    } else {
        a->r.parser->p = start;
        return read_operand(a, operand) ? a->r.parser->p : NULL;
    }
    if (*p == ',')
        return p + 1 + (p[1] == ' ');
    if (*p == '\n')
        return p;
    a->r.parser->p = p;
    mc_accept(a->r.parser, ',');
    return a->r.parser->p;
}

static NOINLINE bool hurry_through_operands(amdgpu_attempt *a, const amdgpu_form *form) {
    const amdgpu_operand *operand = &amdgpu_operands[form->first_operand], *end = operand + form->operand_count;
    const char *p = a->r.parser->p;
    for (; operand < end; operand++)
        if (!(p = hurry_through_operand(a, operand, p)))
            return false;
    a->r.parser->p = p;
    return true;
}

static ALWAYS_INLINE bool read_operands(amdgpu_attempt *a, const amdgpu_form *form, manner how) {
    if (how == IN_A_HURRY)
        return hurry_through_operands(a, form);
    const amdgpu_operand *operand = &amdgpu_operands[form->first_operand], *end = operand + form->operand_count;
    for (; operand < end; operand++) {
        bool is_left_out = how == WITHOUT_VCC && operand->kind == AMDGPU_VCC;
        if (!is_left_out && !read_operand(a, operand))
            return false;
    }
    return true;
}

// ---- Modifiers ----

// They come in the form's order; but once one cache bit has come, the others may come anywhere.
static const amdgpu_modifier *find_modifier(amdgpu_attempt *a, slice name, unsigned *next, bool *has_cache_bit) {
    const amdgpu_form *form = amdgpu_form_of(a->r.inst->opcode);
    for (unsigned i = *has_cache_bit ? 0 : *next; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        bool is_unordered = modifier->flags & AMDGPU_IS_UNORDERED, is_given = a->given >> i & 1;
        if ((i >= *next || is_unordered) && !is_given && amdgpu_is_named(&a->r, modifier, name)) {
            a->given |= 1u << i;
            *next = MAX(*next, i + 1);
            *has_cache_bit |= is_unordered;
            return modifier;
        }
    }
    return NULL;
}

// The first and the third source are the two registers.
static void compress_export(amdgpu_inst *inst) {
    amdgpu_put(inst, AMDGPU_SRC1, amdgpu_get(inst, AMDGPU_SRC2));
    amdgpu_put(inst, AMDGPU_SRC2, AMDGPU_FIRST_VGPR);
    amdgpu_put(inst, AMDGPU_SRC3, AMDGPU_FIRST_VGPR);
    amdgpu_put(inst, AMDGPU_ENABLE, amdgpu_enable_pairs(amdgpu_get(inst, AMDGPU_ENABLE)));
}

static NOINLINE bool read_modifiers(amdgpu_attempt *a) {
    mc_parser *parser = a->r.parser;
    bool has_cache_bit = false;
    for (unsigned next = 0; !mc_at_statement_end(parser); mc_accept(parser, ',')) {
        slice name = amdgpu_peek_name(parser);
        const amdgpu_modifier *modifier = name.size ? find_modifier(a, name, &next, &has_cache_bit) : NULL;
        if (!modifier)
            return refuse(a, (amdgpu_misfit){AMDGPU_LEFT_OVER, .where = mc_here(parser)});
        parser->p = slice_end(name);
        int64_t value = amdgpu_read_modifier(&a->r, modifier, name);
        if (!amdgpu_put(a->r.inst, modifier->field, value) || amdgpu_denies_required_flag(modifier, value))
            mc_fail(parser, amdgpu_since(parser, name.data), "this instruction can't have that %s", modifier->name);
        if (modifier->field == AMDGPU_COMPR && value)
            compress_export(a->r.inst);
        note_place(a, modifier->field, name.data, parser->p);
    }
    return true;
}

// ---- Whole instructions ----

static NOINLINE bool read_partner(amdgpu_attempt *a, manner how) {
    mc_parser *parser = a->r.parser;
    mc_skip_blanks(parser);
    if (!is_at_partner(parser))
        mc_fail_expected(parser, "'::' and the second half of the dual instruction");
    parser->p += 2;
    slice mnemonic = mc_parse_name(parser, "an instruction");
    amdgpu_choice choice = amdgpu_look_up(a->r.subtarget, mnemonic);
    choice.variants &= AMDGPU_VARIANT(AMDGPU_DUAL_Y);
    const amdgpu_opcode *partner = amdgpu_next_form(&choice);
    if (!partner)
        amdgpu_fail_mnemonic(parser, mnemonic, choice);
    amdgpu_add_partner(a->r.inst, partner);
    return read_operands(a, amdgpu_form_of(partner), how);
}

static ALWAYS_INLINE bool try_form(amdgpu_attempt *a, const amdgpu_opcode *opcode, manner how) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    mc_parser *parser = a->r.parser;
    a->given = 0;
    parser->p = a->start;
    amdgpu_begin(a->r.inst, opcode);
    if (!read_operands(a, form, how) || (form->variant == AMDGPU_DUAL_X && !read_partner(a, how)))
        return false;
    if (*parser->p != '\n' && !read_modifiers(a))
        return false;
    unsigned missing = form->required & ~a->given;
    if (UNLIKELY(missing)) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, (unsigned)__builtin_ctz(missing));
        return refuse(a, (amdgpu_misfit){AMDGPU_MISSING_MODIFIER, a->mnemonic, .modifier = modifier});
    }
    amdgpu_field culprit;
    const char *fault = amdgpu_finish(a->r.subtarget, a->r.inst, &culprit);
    return LIKELY(!fault) || refuse(a, (amdgpu_misfit){AMDGPU_BROKEN_RULE, .reason = fault, .culprit = culprit});
}

bool amdgpu_try_form(amdgpu_attempt *a, const amdgpu_opcode *opcode) {
    return try_form(a, opcode, CAREFULLY);
}

// The short forms may leave out vcc, so that one text serves both wave sizes. GFX9 allows less of that.
static bool may_leave_out_vcc(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    unsigned count = 0;
    for (unsigned i = 0; i < form->operand_count; i++)
        count += amdgpu_operands_of(opcode)[i].kind == AMDGPU_VCC;
    return subtarget->generation == AMDGPU_GFX9 ? count == 1 && form->variant == AMDGPU_E32 : count > 0;
}

static ALWAYS_INLINE amdgpu_choice look_up_first_half(const amdgpu_subtarget *subtarget, slice mnemonic) {
    amdgpu_choice choice = amdgpu_look_up(subtarget, mnemonic);
    choice.variants &= ~AMDGPU_VARIANT(AMDGPU_DUAL_Y);
    return choice;
}

static NOINLINE void parse_without_vcc(amdgpu_attempt *a) {
    amdgpu_choice all = look_up_first_half(a->r.subtarget, a->mnemonic), rest = all;
    for (const amdgpu_opcode *opcode; (opcode = amdgpu_next_form(&rest));)
        if (may_leave_out_vcc(a->r.subtarget, opcode) && try_form(a, opcode, WITHOUT_VCC))
            return;
    amdgpu_fail_forms(a, all);
}

void amdgpu_parse_instruction(const amdgpu_subtarget *subtarget, mc_parser *parser, slice mnemonic, amdgpu_inst *inst) {
    amdgpu_attempt a; // not cleared, for speed
    a.r = (amdgpu_reader){subtarget, parser, inst};
    a.mnemonic = mnemonic;
    a.start = parser->p;
    amdgpu_choice choice = look_up_first_half(subtarget, mnemonic);
    const amdgpu_opcode *opcode;
    do
        opcode = amdgpu_next_form(&choice);
    while (opcode && !try_form(&a, opcode, IN_A_HURRY));
    if (!opcode)
        parse_without_vcc(&a);
    if (UNLIKELY(inst->warning))
        mc_warn(parser, amdgpu_since(parser, a.start), "%s", inst->warning);
}
