// Operands and forms described for people.
#include <stdio.h>

#include "amdgpu/mc/syntax/text.h"

enum { MOST_CHOICES = 6, CHOICE_SIZE = 40 };

const char *amdgpu_suffix(amdgpu_variant variant) {
    static const char suffixes[][10] = {
        [AMDGPU_E32] = "_e32",  [AMDGPU_E64] = "_e64",         [AMDGPU_SDWA] = "_sdwa",        [AMDGPU_DPP] = "_dpp",
        [AMDGPU_DPP8] = "_dpp", [AMDGPU_E64_DPP] = "_e64_dpp", [AMDGPU_E64_DPP8] = "_e64_dpp",
    };
    return variant < COUNT_OF(suffixes) ? suffixes[variant] : "";
}

typedef struct choices {
    char items[MOST_CHOICES][CHOICE_SIZE];
    unsigned count;
} choices;

static void add_choice(choices *c, bool is_possible, const char *text) {
    if (is_possible)
        snprintf(c->items[c->count++], CHOICE_SIZE, "%s", text);
}

// `dwords` is 0 if the number depends on other operands.
static void add_registers(choices *c, bool is_possible, const char *article, const char *kind, unsigned dwords) {
    if (!is_possible)
        return;
    char *text = c->items[c->count++];
    if (dwords == 1)
        snprintf(text, CHOICE_SIZE, "%s %s", article, kind);
    else if (dwords)
        snprintf(text, CHOICE_SIZE, "%u %ss", dwords, kind);
    else
        snprintf(text, CHOICE_SIZE, "%ss", kind);
}

static void add_values(choices *c, const amdgpu_subtarget *subtarget, const amdgpu_operand *operand) {
    uint32_t accepts = operand->accepts;
    unsigned dwords = operand->width > AMDGPU_MOST_DWORDS ? 0 : operand->width;
    if (operand->width == AMDGPU_LANE_MASK)
        dwords = amdgpu_has(subtarget, AMDGPU_WAVE32) ? 1 : 2;
    bool is_half = accepts & AMDGPU_TAKES_HALF && amdgpu_has(subtarget, AMDGPU_TRUE16);
    bool is_one_register = accepts & (AMDGPU_TAKES_ONLY_M0 | AMDGPU_TAKES_ONLY_NULL);
    add_choice(c, operand->kind == AMDGPU_VCC, dwords == 1 ? "vcc_lo" : "vcc");
    add_choice(c, is_one_register, accepts & AMDGPU_TAKES_ONLY_M0 ? "m0" : "null");
    add_choice(c, is_half, "half a VGPR (as in v0.l)");
    add_registers(c, accepts & AMDGPU_TAKES_VGPR && !is_half, "a", "VGPR", dwords);
    add_registers(c, accepts & AMDGPU_TAKES_AGPR, "an", "AGPR", dwords);
    add_registers(c, accepts & AMDGPU_TAKES_SGPR && !is_one_register, "an", "SGPR", dwords);
    add_choice(c, accepts & (AMDGPU_TAKES_INLINE | AMDGPU_TAKES_LITERAL),
               accepts & AMDGPU_TAKES_LITERAL ? "a constant" : "an inline constant");
    add_choice(c, accepts & AMDGPU_TAKES_OFF, "'off'");
}

static const char *number_description(amdgpu_notation notation) {
    static const char descriptions[AMDGPU_NOTATION_COUNT][CHOICE_SIZE] = {
        [AMDGPU_HWREG] = "hwreg(...)",
        [AMDGPU_MESSAGE] = "sendmsg(...)",
        [AMDGPU_WAIT_COUNTS] = "counters, such as vmcnt(0)",
        [AMDGPU_DEPENDENCY_COUNTS] = "counters, such as depctr_va_vdst(0)",
        [AMDGPU_ALU_DELAY] = "delays, such as instid0(VALU_DEP_1)",
        [AMDGPU_INDEX_MODE] = "gpr_idx(...)",
        [AMDGPU_EXPORT_TARGET] = "a target, such as mrt0",
        [AMDGPU_ATTRIBUTE] = "an attribute, such as attr0.x",
        [AMDGPU_PARAMETER] = "p10, p20 or p0",
    };
    return descriptions[notation][0] ? descriptions[notation] : "a number";
}

void amdgpu_operand_description(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand,
                                char text[AMDGPU_DESCRIPTION_SIZE]) {
    choices c = {.count = 0};
    if (operand->kind == AMDGPU_BRANCH)
        add_choice(&c, true, "a label");
    else if (operand->kind == AMDGPU_NUMBER)
        add_choice(&c, true, number_description(operand->type));
    else
        add_values(&c, subtarget, operand);
    size_t size = 0;
    text[0] = '\0';
    for (unsigned i = 0; i < c.count && size < AMDGPU_DESCRIPTION_SIZE; i++) {
        const char *separator = i == 0 ? "" : i + 1 < c.count ? ", " : " or ";
        size += (size_t)snprintf(text + size, AMDGPU_DESCRIPTION_SIZE - size, "%s%s", separator, c.items[i]);
    }
}

void amdgpu_describe_operand(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand, buffer *out) {
    char text[AMDGPU_DESCRIPTION_SIZE];
    amdgpu_operand_description(subtarget, operand, text);
    buffer_string(out, text);
}

static const char *operand_name(const amdgpu_operand *operand) {
    static const char names[AMDGPU_FIELD_COUNT][10] = {
        [AMDGPU_LITERAL] = "literal", [AMDGPU_VDST] = "vdst",     [AMDGPU_SDST] = "sdst",
        [AMDGPU_SRC0] = "src0",       [AMDGPU_SRC1] = "src1",     [AMDGPU_SRC2] = "src2",
        [AMDGPU_SRC3] = "src3",       [AMDGPU_SRC4] = "src4",     [AMDGPU_SIMM16] = "simm16",
        [AMDGPU_VDST_Y] = "vdst",     [AMDGPU_SRC0_Y] = "src0",   [AMDGPU_SRC1_Y] = "src1",
        [AMDGPU_ATTR] = "attr",       [AMDGPU_SDATA] = "sdata",   [AMDGPU_SBASE] = "sbase",
        [AMDGPU_SOFFSET] = "soffset", [AMDGPU_VADDR] = "vaddr",   [AMDGPU_SADDR] = "saddr",
        [AMDGPU_VDATA] = "vdata",     [AMDGPU_VDATA1] = "vdata1", [AMDGPU_SRSRC] = "srsrc",
        [AMDGPU_SSAMP] = "ssamp",     [AMDGPU_OFFSET] = "offset", [AMDGPU_TARGET] = "target",
    };
    return operand->kind == AMDGPU_VCC ? "vcc" : operand->kind == AMDGPU_BRANCH ? "label" : names[operand->field];
}

void amdgpu_describe_syntax(const amdgpu_opcode *opcode, buffer *out) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    for (unsigned i = 0; i < form->operand_count; i++)
        buffer_printf(out, "%s%s", i ? ", " : "", operand_name(&amdgpu_operands_of(opcode)[i]));
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        bool is_optional = !(modifier->flags & AMDGPU_IS_REQUIRED);
        buffer_printf(out, "%s%s%s%s%s", i || form->operand_count ? " " : "", is_optional ? "[" : "", modifier->name,
                      modifier->notation == AMDGPU_FLAG ? "" : ":", is_optional ? "]" : "");
    }
}
