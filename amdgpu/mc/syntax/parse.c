// Reads an instruction by trying each of its mnemonic's forms in turn, straight from the text, until the encoder takes
// one. Compilers write the suffix that picks the form, so most instructions are read once.
#include "amdgpu/mc/syntax/forms.h"
#include "amdgpu/mc/syntax/plain.h"

static bool refuse(amdgpu_attempt *a, amdgpu_misfit misfit) {
    a->misfit = misfit;
    return false;
}

// ---- Operands ----

static bool is_at_partner(const mc_parser *parser) {
    return parser->p[0] == ':' && parser->p[1] == ':';
}

// Whether a name is a modifier of this form, or looks like one, and so is not a symbol.
static bool is_modifier(const amdgpu_reader *r, slice name) {
    const amdgpu_form *form = amdgpu_form_of(amdgpu_last_half_of(r->inst));
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        if (modifier->notation == AMDGPU_FLAG && amdgpu_is_named(modifier, name))
            return true;
    }
    if (slice_is(name, "clamp") || slice_is(name, "lds") || slice_is(name, "row_mirror") ||
        slice_is(name, "row_half_mirror"))
        return true;
    return slice_end(name)[0] == ':' && slice_end(name)[1] != ':';
}

// `*first` gets the first of a list, and the rest go after the form's operands.
static NOINLINE const char *read_addresses(const amdgpu_reader *r, mc_operand *first) {
    unsigned count = 0;
    bool is_list = r->subtarget->gpu->listed_addresses > 1 && mc_accept(r->parser, '[');
    do {
        amdgpu_register reg;
        if (!amdgpu_read_register(r, &reg) || reg.half)
            return amdgpu_wrong_kind;
        if (count == AMDGPU_MOST_ADDRESSES)
            return "the address lists too many registers";
        if (count++)
            amdgpu_append(r->inst, amdgpu_register_operand(reg));
        else
            *first = amdgpu_register_operand(reg);
    } while (is_list && mc_accept(r->parser, ','));
    if (is_list)
        mc_expect(r->parser, ']');
    return NULL;
}

// `name` is the one at the cursor, or empty.
static const char *read_number(const amdgpu_reader *r, const amdgpu_operand *operand, slice name, mc_operand *value) {
    bool may_be_register = operand->type != AMDGPU_EXPORT_TARGET && !amdgpu_is_called(name);
    if (may_be_register && amdgpu_is_at_register(r))
        return amdgpu_wrong_kind;
    if (operand->kind == AMDGPU_NUMBER) {
        *value = mc_integer_operand(amdgpu_read_number(r, operand->type));
        return NULL;
    }
    mc_number target = mc_parse_expression(r->parser);
    if (target.expr && target.expr->kind != MC_EXPR_SYMBOL)
        return "a branch goes to a label, or by a number of words";
    *value = target.expr ? mc_expr_operand(target.expr) : mc_integer_operand(target.value);
    return NULL;
}

// Reading an expression declares its symbols, so a form must not read one where another form may want something else.
static bool may_be_value(const amdgpu_reader *r, const amdgpu_operand *operand) {
    slice name = amdgpu_peek_name(r->parser);
    if (!name.size || amdgpu_is_called(name))
        return true;
    return operand->accepts & (AMDGPU_TAKES_INLINE | AMDGPU_TAKES_LITERAL) && !is_modifier(r, name);
}

static const char *check_half(const amdgpu_reader *r, const amdgpu_operand *operand) {
    if (!(operand->accepts & AMDGPU_TAKES_HALF))
        return amdgpu_wrong_width;
    return amdgpu_has(r->subtarget, AMDGPU_TRUE16) ? NULL : "halves of registers need the feature +real-true16";
}

static const char *read_value(const amdgpu_reader *r, const amdgpu_operand *operand, mc_operand *value) {
    amdgpu_register reg;
    if (amdgpu_accept_name(r->parser, "off"))
        *value = (mc_operand){.kind = MC_OPERAND_NONE};
    else if (amdgpu_read_register(r, &reg))
        *value = amdgpu_register_operand(reg);
    else if (may_be_value(r, operand))
        *value = amdgpu_read_value(r);
    else
        return amdgpu_wrong_kind;
    if (value->kind == MC_OPERAND_REGISTER && amdgpu_unpack_register(value->reg).half)
        return check_half(r, operand);
    if (value->kind == MC_OPERAND_EXPR && operand->accepts & AMDGPU_TAKES_LITERAL &&
        !amdgpu_can_wait_for_symbol(r->subtarget, amdgpu_opcode_of(r->inst), operand))
        return "this operand needs a constant that is known here; only a 32-bit one can wait for a symbol";
    return NULL;
}

static const char *read_by_kind(const amdgpu_reader *r, const amdgpu_operand *operand, slice name, mc_operand *value) {
    if (operand->kind == AMDGPU_VALUE || operand->kind == AMDGPU_VCC)
        return read_value(r, operand, value);
    return operand->kind == AMDGPU_ADDRESSES ? read_addresses(r, value) : read_number(r, operand, name, value);
}

static void read_early_format(amdgpu_attempt *a) {
    int64_t format;
    if (amdgpu_form_of(amdgpu_opcode_of(a->r.inst))->format == AMDGPU_MTBUF &&
        amdgpu_accept_early_format(&a->r, &format)) {
        amdgpu_add_modifier(a->r.inst, AMDGPU_FORMAT, format);
        a->given = 1; // the format is a typed access's first modifier
    }
}

static NOINLINE bool read_operand(amdgpu_attempt *a, const amdgpu_operand *operand, mc_operand *value) {
    mc_parser *parser = a->r.parser;
    if (UNLIKELY(operand->field == AMDGPU_SOFFSET))
        read_early_format(a);
    slice name = operand->kind == AMDGPU_NUMBER ? amdgpu_peek_name(parser) : SLICE("");
    if (mc_at_statement_end(parser) || is_at_partner(parser) || (name.size && is_modifier(&a->r, name))) {
        *value = mc_integer_operand(0);
        return amdgpu_is_optional(operand) ||
               refuse(a, (amdgpu_misfit){AMDGPU_MISSING_OPERAND, .where = mc_here(parser), .operand = operand});
    }
    const char *start = parser->p, *fault = read_by_kind(&a->r, operand, name, value);
    if (UNLIKELY(fault)) {
        slice where = parser->p > start ? amdgpu_since(parser, start) : mc_here(parser);
        return refuse(a, (amdgpu_misfit){AMDGPU_BAD_OPERAND, where, fault, .operand = operand});
    }
    a->places[operand->field] = slice_between(start, parser->p);
    return true;
}

// Most operands are like v12, s[4:7] or 42. False, with the cursor unmoved, for any other.
static ALWAYS_INLINE bool read_plain_operand(amdgpu_attempt *a, const amdgpu_operand *operand, mc_operand *value) {
    const char *start = a->r.parser->p, *end;
    amdgpu_register reg;
    int64_t integer;
    if (operand->kind > AMDGPU_VCC)
        return false;
    if ((end = amdgpu_scan_plain_register(start, &reg)))
        *value = amdgpu_register_operand(reg);
    else if ((end = amdgpu_scan_plain_integer(start, &integer)))
        *value = mc_integer_operand(integer);
    else
        return false;
    a->places[operand->field] = slice_between(start, end);
    a->r.parser->p = end;
    return true;
}

static ALWAYS_INLINE bool read_operands(amdgpu_attempt *a, const amdgpu_opcode *half, bool implies_vcc) {
    const amdgpu_operand *operand = amdgpu_operands_of(half), *end = operand + amdgpu_form_of(half)->operand_count;
    for (; operand < end; operand++, a->read++) {
        mc_operand *value = &a->r.inst->operands[a->read];
        if (implies_vcc && operand->kind == AMDGPU_VCC) {
            uint8_t dwords = amdgpu_has(a->r.subtarget, AMDGPU_WAVE32) ? 1 : 2;
            *value = amdgpu_register_operand((amdgpu_register){AMDGPU_VCC_LO, dwords, AMDGPU_WHOLE});
            continue;
        }
        mc_skip_blanks(a->r.parser);
        if (!read_plain_operand(a, operand, value) && !read_operand(a, operand, value))
            return false;
        mc_accept(a->r.parser, ',');
    }
    return true;
}

// ---- Modifiers ----

// They come in the form's order; but once one cache bit has come, the others may come anywhere.
static const amdgpu_modifier *find_modifier(amdgpu_attempt *a, slice name, unsigned *next, bool *has_cache_bit) {
    const amdgpu_form *form = amdgpu_form_of(amdgpu_last_half_of(a->r.inst));
    for (unsigned i = *has_cache_bit ? 0 : *next; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        bool is_unordered = modifier->flags & AMDGPU_IS_UNORDERED, is_given = a->given >> i & 1;
        if ((i >= *next || is_unordered) && !is_given && amdgpu_is_named(modifier, name)) {
            if (modifier->flags & AMDGPU_IS_FOR_TRUE16 && !amdgpu_shows_halves(a->r.subtarget, a->r.inst))
                return NULL;
            a->given |= 1u << i;
            *next = MAX(*next, i + 1);
            *has_cache_bit |= is_unordered;
            return modifier;
        }
    }
    return NULL;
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
        if (amdgpu_denies_required_flag(modifier, value))
            mc_fail(parser, amdgpu_since(parser, name.data), "this instruction can't have that %s", modifier->name);
        amdgpu_add_modifier(a->r.inst, modifier->field, value);
        a->places[modifier->field] = slice_between(name.data, parser->p);
    }
    return true;
}

// ---- Whole instructions ----

static NOINLINE bool read_partner(amdgpu_attempt *a) {
    mc_parser *parser = a->r.parser;
    mc_skip_blanks(parser);
    if (mc_at_statement_end(parser))
        mc_fail_expected(parser, "'::' and the second half of the dual instruction");
    if (!is_at_partner(parser))
        return refuse(a, (amdgpu_misfit){AMDGPU_LEFT_OVER, .where = mc_here(parser)});
    parser->p += 2;
    slice mnemonic = mc_parse_name(parser, "an instruction");
    amdgpu_choice choice = amdgpu_look_up(a->r.subtarget, mnemonic);
    choice.variants &= AMDGPU_VARIANT(AMDGPU_DUAL_Y);
    const amdgpu_opcode *partner = amdgpu_next_form(&choice);
    if (!partner)
        amdgpu_fail_mnemonic(parser, mnemonic, choice);
    while (partner && amdgpu_encoding_of(partner) != amdgpu_encoding_of(amdgpu_opcode_of(a->r.inst)))
        partner = amdgpu_next_form(&choice);
    if (!partner)
        return refuse(a, (amdgpu_misfit){AMDGPU_BAD_PARTNER, .where = mnemonic});
    amdgpu_add_partner(a->r.inst, partner);
    return read_operands(a, partner, false);
}

static bool is_lost(const mc_operand *second) {
    return second->kind == MC_OPERAND_REGISTER &&
           (second[-1].kind != MC_OPERAND_REGISTER || second[-1].reg != second->reg);
}

// Of a compressed export, the first and the third source are the two registers.
static NOINLINE const char *encode_export(amdgpu_attempt *a) {
    mc_inst *inst = a->r.inst;
    const char *fault = amdgpu_encode_inst(a->r.subtarget, inst, a->enc);
    if (fault || !amdgpu_modifier_in(inst, AMDGPU_COMPR, 0))
        return fault;
    const mc_operand *sources = amdgpu_operand_in(inst, AMDGPU_SRC0);
    amdgpu_field lost = is_lost(sources + 1) ? AMDGPU_SRC1 : is_lost(sources + 3) ? AMDGPU_SRC3 : AMDGPU_NO_FIELD;
    amdgpu_compress_export(inst, sources[0], sources[2]);
    fault = amdgpu_encode_inst(a->r.subtarget, inst, a->enc);
    a->enc->culprit = (uint8_t)lost;
    a->enc->objection =
        lost ? "a compressed export has two registers, each written twice; this one would be lost" : NULL;
    return fault;
}

static COLD const char *blame_whole_register(amdgpu_attempt *a) {
    const mc_inst *inst = a->r.inst;
    const amdgpu_operand *operands = amdgpu_operands_of(amdgpu_opcode_of(inst));
    for (unsigned i = a->read; i-- > 0;) {
        amdgpu_register reg = amdgpu_unpack_register(inst->operands[i].reg);
        if (operands[i].accepts & AMDGPU_TAKES_HALF && inst->operands[i].kind == MC_OPERAND_REGISTER &&
            reg.number >= AMDGPU_FIRST_VGPR && !reg.half)
            a->enc->culprit = operands[i].field;
    }
    return "either all 16-bit VGPRs of an instruction have .l or .h, or none does";
}

static bool try_form(amdgpu_attempt *a, const amdgpu_opcode *opcode, bool implies_vcc) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    mc_parser *parser = a->r.parser;
    a->read = a->given = 0;
    parser->p = a->start;
    amdgpu_start(a->r.inst, opcode);
    if (!read_operands(a, opcode, implies_vcc) || (amdgpu_is_first_half(opcode) && !read_partner(a)))
        return false;
    if (*parser->p != '\n' && !read_modifiers(a))
        return false;
    unsigned missing = form->required & ~a->given;
    if (UNLIKELY(missing)) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, (unsigned)__builtin_ctz(missing));
        return refuse(a, (amdgpu_misfit){AMDGPU_MISSING_MODIFIER, a->mnemonic, .modifier = modifier});
    }
    const char *fault =
        form->format == AMDGPU_EXP ? encode_export(a) : amdgpu_encode_inst(a->r.subtarget, a->r.inst, a->enc);
    if (UNLIKELY(a->enc->spelling == (AMDGPU_WITH_HALVES | AMDGPU_WITH_WHOLES)) && !fault)
        fault = blame_whole_register(a);
    return LIKELY(!fault) || refuse(a, (amdgpu_misfit){AMDGPU_BROKEN_RULE, .reason = fault});
}

bool amdgpu_try_form(amdgpu_attempt *a, const amdgpu_opcode *opcode) {
    return try_form(a, opcode, false);
}

// The short forms may leave out vcc, so that one text serves both wave sizes. A GPU with one size allows less of that.
static bool may_leave_out_vcc(const amdgpu_subtarget *subtarget, const amdgpu_opcode *opcode) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    unsigned count = 0;
    for (unsigned i = 0; i < form->operand_count; i++)
        count += amdgpu_operands_of(opcode)[i].kind == AMDGPU_VCC;
    // Before GFX9, v_add_u32 and its kin write a carry, which a source for a later GPU wouldn't expect.
    if (!amdgpu_has(subtarget, AMDGPU_GCN5) && form->format == AMDGPU_VOP2 && !amdgpu_is(opcode, AMDGPU_READS_VCC))
        return false;
    return !amdgpu_has(subtarget, AMDGPU_RDNA) ? count == 1 && form->variant == AMDGPU_E32 : count > 0;
}

static ALWAYS_INLINE amdgpu_choice look_up_first_half(const amdgpu_subtarget *subtarget, slice mnemonic) {
    amdgpu_choice choice = amdgpu_look_up(subtarget, mnemonic);
    choice.variants &= ~AMDGPU_VARIANT(AMDGPU_DUAL_Y);
    return choice;
}

static NOINLINE void parse_without_vcc(amdgpu_attempt *a) {
    amdgpu_choice all = look_up_first_half(a->r.subtarget, a->mnemonic), rest = all;
    for (const amdgpu_opcode *opcode; (opcode = amdgpu_next_form(&rest));)
        if (may_leave_out_vcc(a->r.subtarget, opcode) && try_form(a, opcode, true))
            return;
    amdgpu_fail_forms(a, all);
}

void amdgpu_parse_instruction(const amdgpu_subtarget *subtarget, mc_parser *parser, slice mnemonic, bool is_checked,
                              mc_inst *inst, amdgpu_encoded *enc) {
    amdgpu_attempt a; // not cleared, for speed
    a.r = (amdgpu_reader){subtarget, parser, inst, is_checked};
    a.enc = enc;
    a.mnemonic = mnemonic;
    a.start = parser->p;
    inst->where = mnemonic.data;
    amdgpu_choice choice = look_up_first_half(subtarget, mnemonic);
    const amdgpu_opcode *opcode;
    do
        opcode = amdgpu_next_form(&choice);
    while (opcode && !try_form(&a, opcode, false));
    if (!opcode)
        parse_without_vcc(&a);
    if (UNLIKELY(enc->objection) && is_checked)
        mc_fail(parser, slice_trim(a.places[enc->culprit]), "%s", enc->objection);
}
