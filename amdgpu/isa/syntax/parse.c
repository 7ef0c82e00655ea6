// Reads an instruction by trying each of its mnemonic's forms in turn, straight from the text. Compilers write the
// suffix that picks the form, so most instructions are read once.
#include "amdgpu/isa/syntax/forms.h"

static bool refuse(amdgpu_attempt *a, amdgpu_misfit misfit) {
    a->misfit = misfit;
    return false;
}

static void note_place(amdgpu_attempt *a, amdgpu_field field, const char *start) {
    a->places[a->place_count].field = field;
    a->places[a->place_count].start = start;
    a->places[a->place_count++].end = a->r.parser->p;
}

static slice place_of(const amdgpu_attempt *a, amdgpu_field field) {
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

static bool read_operand(amdgpu_attempt *a, const amdgpu_operand *operand) {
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
        return is_optional ||
               refuse(a, (amdgpu_misfit){AMDGPU_MISSING_OPERAND, .where = mc_here(parser), .operand = operand});
    }
    const char *fault = operand->kind == AMDGPU_VALUE || operand->kind == AMDGPU_VCC ? read_value(r, operand)
                        : operand->kind == AMDGPU_ADDRESSES                          ? read_addresses(r)
                                                                                     : read_number(r, operand);
    if (UNLIKELY(fault)) {
        slice where = parser->p > start ? amdgpu_since(parser, start) : mc_here(parser);
        return refuse(a, (amdgpu_misfit){AMDGPU_BAD_OPERAND, where, fault, .operand = operand});
    }
    note_place(a, operand->field, start);
    mc_accept(parser, ',');
    return true;
}

static bool read_operands(amdgpu_attempt *a, const amdgpu_opcode *opcode, bool leaves_out_vcc) {
    const amdgpu_operand *operand = amdgpu_operands_of(opcode), *end = operand + amdgpu_form_of(opcode)->operand_count;
    for (; operand < end; operand++)
        if (!(leaves_out_vcc && operand->kind == AMDGPU_VCC) && !read_operand(a, operand))
            return false;
    return true;
}

// ---- Modifiers ----

// They come in the form's order; but once one cache bit has come, the others may come anywhere.
static const amdgpu_modifier *find_modifier(const amdgpu_attempt *a, slice name, unsigned *next, bool *has_cache_bit) {
    const amdgpu_form *form = amdgpu_form_of(a->r.inst->opcode);
    for (unsigned i = *has_cache_bit ? 0 : *next; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        bool is_unordered = modifier->flags & AMDGPU_IS_UNORDERED;
        if ((i >= *next || is_unordered) && amdgpu_is_named(&a->r, modifier, name) &&
            !place_of(a, modifier->field).data) {
            *next = MAX(*next, i + 1);
            *has_cache_bit |= is_unordered;
            return modifier;
        }
    }
    return NULL;
}

static bool read_modifiers(amdgpu_attempt *a) {
    mc_parser *parser = a->r.parser;
    bool has_cache_bit = false;
    for (unsigned next = 0; !mc_at_statement_end(parser); mc_accept(parser, ',')) {
        slice name = amdgpu_peek_name(parser);
        const amdgpu_modifier *modifier = name.size ? find_modifier(a, name, &next, &has_cache_bit) : NULL;
        if (!modifier)
            return refuse(a, (amdgpu_misfit){AMDGPU_LEFT_OVER, .where = mc_here(parser)});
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
            return refuse(a, (amdgpu_misfit){AMDGPU_MISSING_MODIFIER, a->mnemonic, .modifier = modifier});
    }
    return true;
}

// ---- Whole instructions ----

static bool read_partner(amdgpu_attempt *a) {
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
    return read_operands(a, partner, false);
}

// The first and the third source are the two registers, each of which is enabled as a pair.
static void compress_export(amdgpu_inst *inst) {
    amdgpu_put(inst, AMDGPU_SRC1, amdgpu_get(inst, AMDGPU_SRC2));
    amdgpu_put(inst, AMDGPU_SRC2, AMDGPU_FIRST_VGPR);
    amdgpu_put(inst, AMDGPU_SRC3, AMDGPU_FIRST_VGPR);
    amdgpu_put(inst, AMDGPU_ENABLE, (amdgpu_get(inst, AMDGPU_ENABLE) & 0x5) * 3);
}

bool amdgpu_try_form(amdgpu_attempt *a, const amdgpu_opcode *opcode, bool leaves_out_vcc) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    amdgpu_inst *inst = a->r.inst;
    a->place_count = 0;
    a->r.parser->p = a->start;
    amdgpu_begin(inst, opcode);
    if (!read_operands(a, opcode, leaves_out_vcc) || (form->variant == AMDGPU_DUAL_X && !read_partner(a)) ||
        !read_modifiers(a))
        return false;
    if (form->format == AMDGPU_EXP && amdgpu_get(inst, AMDGPU_COMPR))
        compress_export(inst);
    amdgpu_field culprit;
    const char *fault = amdgpu_finish(a->r.subtarget, inst, &culprit);
    if (LIKELY(!fault))
        return true;
    slice where = place_of(a, culprit);
    return refuse(a, (amdgpu_misfit){AMDGPU_BROKEN_RULE, where.data ? where : a->mnemonic, .reason = fault});
}

// The short forms may leave out vcc, so that one text serves both wave sizes. GFX9 allows less of that.
static bool may_leave_out_vcc(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    unsigned count = 0;
    for (unsigned i = 0; i < form->operand_count; i++)
        count += amdgpu_operands_of(opcode)[i].kind == AMDGPU_VCC;
    return subtarget->generation == AMDGPU_GFX9 ? count == 1 && form->variant == AMDGPU_E32 : count > 0;
}

static bool try_forms(amdgpu_attempt *a, amdgpu_choice choice, bool leaves_out_vcc) {
    for (const amdgpu_opcode *opcode; (opcode = amdgpu_next_form(&choice));)
        if ((!leaves_out_vcc || may_leave_out_vcc(a->r.subtarget, opcode)) &&
            amdgpu_try_form(a, opcode, leaves_out_vcc))
            return true;
    return false;
}

void amdgpu_parse_instruction(const amdgpu_subtarget *subtarget, mc_parser *parser, slice mnemonic, amdgpu_inst *inst) {
    amdgpu_attempt a; // not cleared, for speed
    a.r = (amdgpu_reader){subtarget, parser, inst};
    a.mnemonic = mnemonic;
    a.start = parser->p;
    amdgpu_choice choice = amdgpu_look_up(subtarget, mnemonic);
    choice.variants &= ~AMDGPU_VARIANT(AMDGPU_DUAL_Y);
    if (!try_forms(&a, choice, false) && !try_forms(&a, choice, true))
        amdgpu_fail_forms(&a, choice);
    if (UNLIKELY(inst->warning))
        mc_warn(parser, amdgpu_since(parser, a.start), "%s", inst->warning);
}
