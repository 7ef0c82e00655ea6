// The pass over every instruction: operand counts, kinds, classes and ranges, modes, rules and requirements.
// It runs on all input, so each test is a few compares, and all that builds a message is out of the way.
#include "mir/check/check.h"

#include <stdio.h>

#include "mir/check/check_ssa.h"
#include "mir/inline_asm.h"

enum { MESSAGE_SIZE = 400 };

typedef struct checker {
    mir_function *function;
    const mir_tables *tables;
    mir_gate *gate;
    const mir_versions *versions; // this processor's row
    mir_instr *instr;
    uint32_t block_index;
    mir_ssa_notes ssa;
    bool has_miscounts; // so some definition may be missing
    bool branches;      // the block has named another so far
} checker;

#define opcode_name(c) mir_opcode_name((c)->tables, (c)->instr->opcode)

// Messages

static const char *describe(const checker *c, const mir_operand *operand, char text[static MESSAGE_SIZE]) {
    static const char kinds[][16] = {[MIR_OPERAND_NO_REGISTER] = "$noreg",  [MIR_OPERAND_INTEGER] = "an integer",
                                     [MIR_OPERAND_BLOCK] = "a block",       [MIR_OPERAND_GLOBAL] = "a global",
                                     [MIR_OPERAND_EXTERNAL] = "a symbol",   [MIR_OPERAND_STACK] = "a stack object",
                                     [MIR_OPERAND_METADATA] = "metadata",   [MIR_OPERAND_LABEL] = "a label",
                                     [MIR_OPERAND_REGISTER_MASK] = "a mask"};
    if (operand->kind == MIR_OPERAND_FLOAT) {
        snprintf(text, MESSAGE_SIZE, "a %u-bit float", ieee_width(operand->format));
    } else if (mir_is_register(operand)) {
        const mir_register_class *class = &c->tables->classes[mir_class_of(c->function, operand)];
        snprintf(text, MESSAGE_SIZE, "a %s register", mir_c_string(c->tables, class->name));
    } else {
        return kinds[operand->kind];
    }
    return text;
}

static COLD bool report_operand(const checker *c, const mir_operand *operand, const char *expected) {
    char found[MESSAGE_SIZE];
    mir_error(c->function, operand->position, "'%s' expects %s here, not %s", opcode_name(c), expected,
              describe(c, operand, found));
    return false;
}

static COLD bool report_range(const checker *c, const mir_operand *operand, const mir_operand_type *type) {
    char step[32] = "";
    if (type->step > 1)
        snprintf(step, sizeof step, "a multiple of %u ", type->step);
    const char *what = mir_c_string(c->tables, type->what);
    if (type->min == type->max)
        mir_error(c->function, operand->position, "'%s' expects %s here, which must be %lld", opcode_name(c), what,
                  (long long)type->min);
    else
        mir_error(c->function, operand->position,
                  "%lld is out of range: '%s' expects %s here, and a constant must be %sfrom %lld to %lld",
                  (long long)operand->integer, opcode_name(c), what, step, (long long)type->min, (long long)type->max);
    return false;
}

static COLD bool report_mode(const checker *c, const mir_operand *operand, const mir_operand_type *type,
                             const mir_field *field) {
    char list[MESSAGE_SIZE] = "";
    int length = 0;
    for (unsigned i = 0; field && i < field->choice_count && length < MESSAGE_SIZE; i++) {
        const mir_choice *choice = &c->tables->choices[field->first_choice + i];
        if (c->tables->reasons[choice->requirement].size)
            continue;
        length +=
            snprintf(list + length, sizeof list - (size_t)length,
                     mir_is_named_by_value(c->tables, choice) ? "%s%lld" : "%s%lld (%s)", length ? ", " : "; it takes ",
                     (long long)choice->value, mir_c_string(c->tables, choice->name));
    }
    mir_error(c->function, operand->position, "%lld is not valid as %s of '%s'%s", (long long)operand->integer,
              mir_c_string(c->tables, type->what), opcode_name(c), list);
    return false;
}

// " (vdst, src0)", or nothing if the operands have no names.
static const char *list_names(const checker *c, const mir_opcode *opcode, unsigned first, unsigned end,
                              char text[static MESSAGE_SIZE]) {
    int length = 0;
    for (unsigned i = first; i < end && length < MESSAGE_SIZE; i++) {
        mir_string name = mir_operand_type_of(c->tables, opcode, i)->name;
        if (name.size)
            length += snprintf(text + length, MESSAGE_SIZE - (size_t)length, "%s%s%s", length ? ", " : " (",
                               mir_c_string(c->tables, name), i + 1 == end ? ")" : "");
    }
    return length ? text : "";
}

static COLD bool report_counts(checker *c, const mir_opcode *opcode, uint32_t count) {
    c->has_miscounts = true;
    const mir_instr *instr = c->instr;
    char text[MESSAGE_SIZE];
    unsigned results = opcode->result_count, wanted = opcode->operand_count - results;
    unsigned found = count - instr->result_count;
    if (instr->result_count != results) {
        mir_error(c->function, instr->position, "'%s' has %u result%s%s, before an '=', but this has %u",
                  opcode_name(c), results, results == 1 ? "" : "s", list_names(c, opcode, 0, results, text),
                  instr->result_count);
        return false;
    }
    const char *names = list_names(c, opcode, results, opcode->operand_count, text);
    if (found > wanted)
        mir_error(c->function, instr->operands[opcode->operand_count].position,
                  "'%s' takes %u operand%s%s, but this has %u", opcode_name(c), wanted, wanted == 1 ? "" : "s", names,
                  found);
    else
        mir_error(c->function, instr->position, "'%s' takes %u operand%s%s, but this has %u; the next would be %s",
                  opcode_name(c), wanted, wanted == 1 ? "" : "s", names, found,
                  mir_c_string(c->tables, mir_operand_type_of(c->tables, opcode, count)->what));
    return false;
}

static COLD bool report_tie(const checker *c, const mir_operand *operand, const mir_operand_type *type) {
    mir_error(c->function, operand->position,
              "'%s' of %s: the instruction has one field for this and its result, so they must be the same register",
              mir_c_string(c->tables, type->name), opcode_name(c));
    return false;
}

// Requirements

// `detail` is a choice's name, or NULL for the whole instruction.
static COLD bool require_slowly(const checker *c, unsigned requirement, uint32_t position, const char *detail) {
    char what[MESSAGE_SIZE];
    snprintf(what, sizeof what, "'%s'%s%s", opcode_name(c), detail ? " with " : "", detail ? detail : "");
    return mir_require(c->gate, c->function->diag, requirement, ir_token_at(c->function->module->ir, position), what);
}

static inline bool require(const checker *c, unsigned requirement, uint32_t position, const char *detail) {
    return LIKELY(mir_gate_is_within(c->gate, c->versions[requirement])) ||
           require_slowly(c, requirement, position, detail);
}

static inline bool holds(const checker *c, const mir_condition *condition) {
    const mir_operand *operand = &c->instr->operands[condition->operand];
    if (operand->kind != MIR_OPERAND_INTEGER)
        return false;
    const int64_t *values = &c->tables->condition_values[condition->first_value];
    for (unsigned i = 0; i < condition->value_count; i++)
        if (values[i] == (operand->integer & condition->mask))
            return !condition->negated;
    return condition->negated;
}

static NOINLINE bool check_rules(const checker *c, const mir_opcode *opcode) {
    const mir_rule *rule = &c->tables->rules[opcode->first_rule];
    for (const mir_rule *end = rule + opcode->rule_count; rule != end; rule++) {
        const mir_condition *conditions = &c->tables->conditions[rule->first_condition];
        unsigned met = 0;
        while (met < rule->condition_count && holds(c, &conditions[met]))
            met++;
        if (met == rule->condition_count &&
            !require(c, rule->requirement, met ? c->instr->operands[conditions->operand].position : c->instr->position,
                     "these operands"))
            return false;
    }
    return true;
}

// Operands

static bool check_mode(const checker *c, const mir_operand *operand, const mir_operand_type *type) {
    int64_t unclaimed = operand->integer;
    const mir_field *field = &c->tables->fields[type->first_field];
    for (const mir_field *end = field + type->field_count; field != end; field++) {
        const mir_choice *choice = mir_find_choice(c->tables, field, operand->integer);
        if (UNLIKELY(!choice))
            return report_mode(c, operand, type, field);
        if (UNLIKELY(choice->requirement) &&
            !require(c, choice->requirement, operand->position, mir_c_string(c->tables, choice->name)))
            return false;
        unclaimed &= ~field->mask;
    }
    return LIKELY(!unclaimed) || report_mode(c, operand, type, NULL);
}

static inline bool check_integer(const checker *c, const mir_operand *operand, const mir_operand_type *type) {
    if (type->field_count)
        return check_mode(c, operand, type);
    int64_t value = operand->integer;
    bool is_in_range = value >= type->min && value <= type->max && (type->step <= 1 || value % type->step == 0);
    return LIKELY(is_in_range) || !c->gate->is_checked || report_range(c, operand, type);
}

// A register without a class has been reported by the reader.
static inline bool fits_class(const mir_operand_type *type, unsigned class_index) {
    return class_index == MIR_NO_CLASS ? type->classes != 0 : type->classes >> class_index & 1;
}

static inline bool fits(const checker *c, const mir_operand *operand, const mir_operand_type *type) {
    switch (operand->kind) {
    case MIR_OPERAND_VIRTUAL:
    case MIR_OPERAND_PHYSICAL:
        return fits_class(type, mir_class_of(c->function, operand));
    case MIR_OPERAND_NO_REGISTER:
        return type->flags & MIR_TAKES_NO_REGISTER;
    case MIR_OPERAND_INTEGER:
        return type->flags & MIR_TAKES_INTEGER;
    case MIR_OPERAND_FLOAT:
        return type->float_bits == ieee_width(operand->format);
    case MIR_OPERAND_BLOCK:
        return type->flags & MIR_TAKES_BLOCK;
    case MIR_OPERAND_METADATA:
    case MIR_OPERAND_REGISTER_MASK:
        return false;
    default:
        return type->flags & MIR_TAKES_SYMBOL;
    }
}

static inline bool keeps_tie(const mir_instr *instr, const mir_operand *operand, const mir_operand_type *type) {
    return LIKELY(!type->tie) || operand->reg == instr->operands[type->tie - 1].reg;
}

// Unchecked, a target that prints its operands takes whatever can be printed.
static NOINLINE bool check_any_operand(const checker *c, const mir_operand *operand, const mir_operand_type *type) {
    if (LIKELY(fits(c, operand, type))) {
        if (!keeps_tie(c->instr, operand, type))
            return report_tie(c, operand, type);
        return operand->kind != MIR_OPERAND_INTEGER || check_integer(c, operand, type);
    }
    bool can_be_printed = !c->gate->target->allocated && !type->field_count &&
                          operand->kind != MIR_OPERAND_NO_REGISTER && operand->kind != MIR_OPERAND_METADATA;
    return (can_be_printed && !c->gate->is_checked) || report_operand(c, operand, mir_c_string(c->tables, type->what));
}

// Generic opcodes

// Whether checked or not, a copy is made only between registers of one width.
static NOINLINE bool check_copied(const checker *c, const mir_operand *source) {
    const mir_operand *result = &c->instr->operands[0];
    if (!mir_is_register(source))
        return report_operand(c, source, "a register");
    unsigned from = mir_class_of(c->function, source), to = mir_class_of(c->function, result);
    if (from == MIR_NO_CLASS || to == MIR_NO_CLASS || c->tables->classes[from].width == c->tables->classes[to].width)
        return true;
    char expected[MESSAGE_SIZE];
    return report_operand(c, source, describe(c, result, expected));
}

static NOINLINE bool check_phi(const checker *c) {
    const mir_instr *phi = c->instr;
    c->function->is_ssa = true;
    if (phi->operands[0].kind != MIR_OPERAND_VIRTUAL)
        return report_operand(c, &phi->operands[0], "a virtual register");
    for (uint32_t i = 1; i < phi->operand_count; i += 2) {
        if (!check_copied(c, &phi->operands[i]))
            return false;
        if (i + 1 == phi->operand_count) {
            mir_error(c->function, phi->operands[i].position,
                      "each input of a PHI is followed by the block that it comes from");
            return false;
        }
        if (phi->operands[i + 1].kind != MIR_OPERAND_BLOCK)
            return report_operand(c, &phi->operands[i + 1], "a block");
    }
    return true;
}

static inline bool check_role(const checker *c, unsigned role) {
    c->function->roles |= 1u << role;
    switch (role) {
    case MIR_ROLE_PHI:
        return check_phi(c);
    case MIR_ROLE_COPY:
        return check_copied(c, &c->instr->operands[1]);
    case MIR_ROLE_INLINE_ASM:
        return mir_check_inline_asm(c->function, c->instr);
    default:
        return true;
    }
}

// The survey, and the pass itself

static inline void survey_target(checker *c, mir_block *target) {
    c->function->operand_kinds |= 1u << MIR_OPERAND_BLOCK;
    c->function->branches_back |= target->index <= c->block_index;
    target->is_branch_target = c->branches = true;
}

// Notes what an operand mentions. In a description of a variable or a hint, no value is needed and nothing is reached.
static void survey_operand(checker *c, const mir_operand *operand, unsigned role) {
    bool is_meta = role == MIR_ROLE_DEBUG || role == MIR_ROLE_MARKER;
    if (operand->kind == MIR_OPERAND_VIRTUAL) {
        c->function->registers.items[operand->reg].mentions |= 1 << (is_meta ? MIR_OPERAND_IS_UNDEF : operand->flags);
    } else if (!is_meta && role != MIR_ROLE_PHI) {
        c->function->operand_kinds |= 1u << operand->kind;
        if (operand->kind == MIR_OPERAND_BLOCK) {
            survey_target(c, operand->block);
        } else if (operand->kind == MIR_OPERAND_LABEL && c->function->blocks.items[c->block_index]->listed.count) {
            // A long branch names no block, and goes to its own block's successor.
            survey_target(c, c->function->blocks.items[c->block_index]->listed.items[0]);
        } else if (operand->kind == MIR_OPERAND_PHYSICAL && operand->reg < 64) {
            bool is_write = operand->flags & MIR_OPERAND_IS_DEF;
            *(is_write ? &c->function->physical_writes : &c->function->physical_reads) |= (uint64_t)1 << operand->reg;
        }
    }
}

static void survey_operands(checker *c, uint32_t first, unsigned role) {
    for (uint32_t i = first; i < c->instr->operand_count; i++)
        survey_operand(c, &c->instr->operands[i], role);
}

static inline bool is_plain(const mir_operand_type *type, int64_t value) {
    uint64_t bit = (uint64_t)value + 1;
    return bit < 64 * COUNT_OF(type->plain_integers) && type->plain_integers[bit / 64] >> bit % 64 & 1;
}

static inline bool is_in_plain_range(const mir_operand_type *type, int64_t value) {
    return (type->flags & (MIR_TAKES_INTEGER | MIR_IS_WATCHED)) == MIR_TAKES_INTEGER && !type->field_count &&
           type->step <= 1 && value >= type->min && value <= type->max;
}

// Whether an operand is valid everywhere and sets off no rule, as nearly all do. If so, it has been surveyed.
static ALWAYS_INLINE bool is_ordinary(mir_function *function, const mir_instr *instr, const mir_operand_type *type,
                                      const mir_operand *operand, mir_register *registers) {
    if (operand->kind == MIR_OPERAND_VIRTUAL) {
        mir_register *reg = &registers[operand->reg];
        if (UNLIKELY(!(type->classes >> reg->class_index & 1)))
            return false;
        reg->mentions |= 1 << operand->flags;
        return true;
    }
    if (LIKELY(operand->kind == MIR_OPERAND_INTEGER))
        return LIKELY(is_plain(type, operand->integer)) || is_in_plain_range(type, operand->integer);
    if (operand->kind == MIR_OPERAND_PHYSICAL) // one that the tables list is surveyed
        return !function->tables->register_count && type->classes && !(operand->flags & MIR_OPERAND_IS_IMPLICIT) &&
               keeps_tie(instr, operand, type);
    if (operand->kind == MIR_OPERAND_FLOAT)
        return type->float_bits == ieee_width(operand->format);
    if (operand->kind != MIR_OPERAND_GLOBAL && operand->kind != MIR_OPERAND_EXTERNAL)
        return false;
    function->operand_kinds |= 1u << operand->kind;
    return type->flags & MIR_TAKES_SYMBOL;
}

static bool check_operands(checker *c, const mir_opcode *opcode) {
    const uint16_t *list = &c->tables->operand_lists[opcode->first_operand], *end = list + opcode->operand_count;
    bool is_valid = true, needs_rules = false;
    c->function->has_image_handles |= opcode->flags & MIR_HAS_IMAGE_HANDLE;
    for (const mir_operand *operand = c->instr->operands; list != end; list++, operand++) {
        const mir_operand_type *type = &c->tables->operand_types[*list];
        if (is_ordinary(c->function, c->instr, type, operand, c->function->registers.items))
            continue;
        needs_rules |= operand->kind == MIR_OPERAND_INTEGER && type->flags & MIR_IS_WATCHED;
        is_valid &= check_any_operand(c, operand, type);
        survey_operand(c, operand, opcode->role);
    }
    return is_valid && (!needs_rules || check_rules(c, opcode));
}

// How many operands come before the implicit ones.
static inline uint32_t count_explicit(const mir_instr *instr) {
    uint32_t count = instr->operand_count;
    while (count && instr->operands[count - 1].flags & MIR_OPERAND_IS_IMPLICIT)
        count--;
    return count;
}

static bool check_instr(checker *c, mir_instr *instr, const mir_opcode *opcode) {
    c->instr = instr;
    uint32_t count = count_explicit(instr);
    if (UNLIKELY(instr->result_count != opcode->result_count || count != opcode->operand_count)) {
        survey_operands(c, 0, opcode->role);
        bool has_enough = instr->result_count == opcode->result_count && count >= opcode->operand_count;
        if (!(opcode->flags & MIR_HAS_ANY_RESULTS) && (!has_enough || !(opcode->flags & MIR_IS_VARIADIC)))
            return report_counts(c, opcode, count);
    }
    if (opcode->requirement && UNLIKELY(!require(c, opcode->requirement, instr->position, NULL))) {
        survey_operands(c, 0, opcode->role);
        return false;
    }
    return check_operands(c, opcode) && (!opcode->role || check_role(c, opcode->role));
}

// Whether an instruction is plainly valid; if not, check_instr starts afresh. Asking this first saves 14% of the
// instructions executed for a large built kernel. With `defined_in`, it also counts in `*unsettled` the registers that
// the check of SSA form has to look at: results, and uses whose definition isn't earlier in this block.
static ALWAYS_INLINE bool is_ordinary_instr(checker *c, const mir_instr *instr, const mir_opcode *opcode,
                                            mir_register *registers, const uint32_t *defined_in, unsigned *unsettled) {
    const uint32_t checked_roles =
        1u << MIR_ROLE_PHI | 1u << MIR_ROLE_COPY | 1u << MIR_ROLE_INLINE_ASM | 1u << MIR_ROLE_DEBUG;
    if (opcode->flags & MIR_HAS_IMAGE_HANDLE || instr->result_count != opcode->result_count ||
        (instr->operand_count != opcode->operand_count && count_explicit(instr) != opcode->operand_count) ||
        (opcode->requirement && !mir_gate_is_within(c->gate, c->versions[opcode->requirement])))
        return false;
    if (UNLIKELY(opcode->role)) {
        if (checked_roles >> opcode->role & 1)
            return false;
        c->function->roles |= 1u << opcode->role;
    }
    const mir_operand_type *types = c->tables->operand_types;
    const uint16_t *list = &c->tables->operand_lists[opcode->first_operand], *end = list + opcode->operand_count;
    for (const mir_operand *operand = instr->operands; list != end; list++, operand++) {
        const mir_operand_type *type = &types[*list];
        if (UNLIKELY(!is_ordinary(c->function, instr, type, operand, registers))) {
            if (operand->kind != MIR_OPERAND_BLOCK || !(type->flags & MIR_TAKES_BLOCK) ||
                !(opcode->flags & MIR_IS_TERMINATOR))
                return false;
            survey_target(c, operand->block);
        }
        if (defined_in && operand->kind == MIR_OPERAND_VIRTUAL &&
            (operand->flags || !mir_is_settled_use(defined_in, operand->reg, c->block_index + 1)))
            ++*unsettled;
    }
    return true;
}

static inline void note_branch(mir_block *block, mir_instr *previous, mir_instr *instr) {
    if (!block->first_branch) {
        block->first_branch = instr;
        block->before_first_branch = previous;
    }
}

static NOINLINE void check_unusual(checker *c, mir_block *block, mir_instr *previous, mir_instr *instr) {
    const mir_opcode *opcode = &c->tables->opcodes[instr->opcode];
    instr->is_invalid = !check_instr(c, instr, opcode);
    if (c->ssa.defined_in)
        mir_take_ssa_notes(c->function, &c->ssa, instr, block->index + 1);
    if (c->branches || opcode->flags & MIR_IS_TERMINATOR)
        note_branch(block, previous, instr);
}

// Mostly all that is left to note is the first definition of the result.
static ALWAYS_INLINE void note_unsettled(checker *c, const mir_instr *instr, uint32_t *defined_in, unsigned unsettled) {
    if (unsettled == 1 && mir_is_virtual_def(instr->operands) && !defined_in[instr->operands->reg])
        defined_in[instr->operands->reg] = c->block_index + 1;
    else if (unsettled)
        mir_take_ssa_notes(c->function, &c->ssa, instr, c->block_index + 1);
}

static ALWAYS_INLINE void check_instrs(checker *c, mir_block *block, uint32_t *defined_in) {
    const mir_opcode *opcodes = c->tables->opcodes;
    mir_register *registers = c->function->registers.items;
    mir_instr *previous = NULL;
    mir_for_each_instr (instr, block) {
        const mir_opcode *opcode = &opcodes[instr->opcode];
        unsigned unsettled = 0;
        if (LIKELY(is_ordinary_instr(c, instr, opcode, registers, defined_in, &unsettled))) {
            if (defined_in)
                note_unsettled(c, instr, defined_in, unsettled);
            if (UNLIKELY(opcode->flags & MIR_IS_TERMINATOR))
                note_branch(block, previous, instr);
        } else {
            check_unusual(c, block, previous, instr);
        }
        previous = instr;
    }
    if (!block->first_branch)
        block->before_first_branch = previous;
}

static NOINLINE void check_block(checker *c, mir_block *block) {
    c->block_index = block->index;
    c->branches = false;
    block->first_branch = NULL;
    if (c->ssa.defined_in) // a copy of the loop for each case
        check_instrs(c, block, c->ssa.defined_in);
    else
        check_instrs(c, block, NULL);
}

static bool is_undefined(const mir_register *reg) {
    return (reg->mentions & (MIR_IS_READ | MIR_IS_WRITTEN)) == MIR_IS_READ;
}

// Each register at its first use.
static COLD void report_undefined(const mir_function *function) {
    mir_for_each_block (block, function) {
        mir_for_each_instr (instr, block) {
            for (uint32_t i = 0; i < instr->operand_count && !mir_is_meta(function, instr); i++) {
                const mir_operand *use = &instr->operands[i];
                if (use->kind != MIR_OPERAND_VIRTUAL || use->flags ||
                    !is_undefined(&function->registers.items[use->reg]))
                    continue;
                slice name = ir_token_at(function->module->ir, use->position);
                diag_error(function->diag, name,
                           "no instruction defines '%.*s'; if its value doesn't matter, write 'undef' before it",
                           DIAG_ARG(name));
                function->registers.items[use->reg].mentions |= MIR_IS_WRITTEN;
            }
        }
    }
}

static void check_all_defined(const mir_function *function) {
    const mir_register *registers = function->registers.items;
    uint8_t has_undefined = false;
    for (size_t i = 0; i < function->registers.count; i++)
        has_undefined |= is_undefined(&registers[i]);
    if (has_undefined)
        report_undefined(function);
}

void mir_check(mir_function *function, mir_gate *gate) {
    const mir_tables *tables = function->tables;
    checker c = {function, tables, gate, &tables->versions[gate->processor * tables->requirement_count], .instr = NULL};
    uint32_t errors = function->diag->errors;
    function->roles = function->operand_kinds = function->cfg.block_count = 0;
    if (function->is_ssa && gate->is_checked)
        c.ssa = mir_begin_ssa_notes(function);
    mir_for_each_block (block, function)
        check_block(&c, block);
    if (gate->is_checked && !function->is_damaged && !c.has_miscounts)
        check_all_defined(function);
    if (function->is_ssa && gate->is_checked && !function->is_damaged && function->diag->errors == errors)
        mir_check_ssa(function, &c.ssa);
    function->is_damaged |= function->diag->errors != errors;
}
