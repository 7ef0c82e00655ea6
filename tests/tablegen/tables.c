// The tables that the build generates from toy/toy.td, and the mistakes that a description can have.
#include <stdio.h>

#include "mir/target.h"
#include "tests/tablegen/fixture.h"
#include "toy/tables.h"
#include "toy_numbers.h"

static const mir_tables *const mir = &toy_mir_tables;
static const mc_tables *const mc = &toy_mc_tables;

static const char *string(mir_string s) {
    assert_int_equal(strlen(mir->strings + s.offset), s.size);
    return mir->strings + s.offset;
}

static bool text_is(mc_text text, const char *expected) {
    return slice_equal((slice){mc->text + text.offset, text.size}, slice_of(expected));
}

static int look_up(mir_name_table table, const char *name) {
    return mir_find_name(mir, &table, slice_of(name));
}

static const mir_operand_type *operand(unsigned opcode, unsigned place) {
    return &mir->operand_types[mir->operand_lists[mir->opcodes[opcode].first_operand + place]];
}

static mir_versions versions(unsigned processor, unsigned requirement) {
    return mir->versions[processor * mir->requirement_count + requirement];
}

// The syntax with <operand> for each step, or <operand&mask> for a field.
static fixture_outcome render(unsigned opcode) {
    fixture_outcome shown;
    const mc_syntax *syntax = &mc->syntaxes[opcode];
    char *out = shown.text + sprintf(shown.text, "%.*s", syntax->head_size, mc->text + syntax->head_offset);
    for (const mc_step *step = &mc->steps[syntax->first_step];; step++) {
        if (step->format == MC_FORMAT_FIELD)
            out += sprintf(out, "<%u&%d>", step->operand, (int)mc->fields[step->field].mask);
        else if (step->format != MC_FORMAT_END)
            out += sprintf(out, step->format == TOY_FORMAT_ADDRESS ? "<address %u>" : "<%u>", step->operand);
        out += sprintf(out, "%.*s", step->text_size, mc->text + step->text_offset);
        if (step->format == MC_FORMAT_END)
            return shown;
    }
}

TEST(things_are_numbered_in_order_of_definition) {
    assert_true(TOY_ADD == 0 && TOY_NOTHING == 4 && mir->opcode_count == 5);
    assert_true(TOY_Narrow == 0 && mir->class_count == 3 && TOY_SP == 0 && mir->register_count == 1);
    assert_true(TOY_new == 2 && mir->processor_count == 3);
    assert_string_equal(mir_opcode_name(mir, TOY_LOAD), "LOAD");
    assert_string_equal(string(mir->processors[TOY_middle].name), "middle");
    assert_true(mir->processors[TOY_middle].number == 20 && mir->processors[TOY_middle].lowest_version == 2);
}

TEST(names_and_aliases_are_found) {
    assert_int_equal(look_up(mir->opcode_names, "SUB"), TOY_SUB);
    assert_int_equal(look_up(mir->opcode_names, "PLUS"), TOY_ADD);
    assert_int_equal(look_up(mir->opcode_names, "STOP"), TOY_HALT);
    assert_int_equal(look_up(mir->opcode_names, "MUL"), MIR_NOT_FOUND);
    assert_int_equal(mir->opcode_names.mask, 15);
    assert_int_equal(look_up(mir->class_names, "short"), TOY_Narrow);
    assert_int_equal(look_up(mir->class_names, "float"), TOY_AlsoWide);
    assert_int_equal(look_up(mir->register_names, "sp"), TOY_SP);
}

TEST(registers) {
    assert_int_equal(mir->classes[TOY_Narrow].width, 16);
    assert_int_equal(mir->registers[TOY_SP].class_index, TOY_Wide);
    assert_true(text_is(mc->registers[TOY_SP], "%SP"));
    assert_true(text_is(mc->classes[TOY_Wide].prefix, "%w") && text_is(mc->classes[TOY_Wide].type, ".wide"));
    assert_true(text_is(mc->classes[TOY_Narrow].prefix, ""));
}

TEST(opcodes_and_their_operands) {
    assert_true(mir->opcodes[TOY_LOAD].operand_count == 4 && mir->opcodes[TOY_LOAD].result_count == 1);
    assert_int_equal(mir->opcodes[TOY_HALT].role, TOY_ROLE_HALT);
    assert_int_equal(mir->opcodes[TOY_HALT].flags, MIR_IS_TERMINATOR | MIR_IS_BARRIER);
    assert_int_equal(mir->opcodes[TOY_NOTHING].flags, MIR_IS_VARIADIC);

    const mir_operand_type *word = operand(TOY_LOAD, 1), *offset = operand(TOY_LOAD, 2);
    assert_string_equal(string(word->what), "a word");
    assert_int_equal(word->flags, MIR_TAKES_REGISTER | MIR_TAKES_FLOAT | MIR_TAKES_SYMBOL);
    assert_int_equal(word->classes, 1 << TOY_Wide | 1 << TOY_AlsoWide);
    assert_true(word->float_bits == 32 && word->min == INT64_MIN && word->max == INT64_MAX);
    assert_true(offset->flags == MIR_TAKES_INTEGER && offset->min == -8 && offset->max == 8 && offset->step == 4);
    assert_int_equal(operand(TOY_HALT, 0)->flags, MIR_TAKES_BLOCK);
}

TEST(modes) {
    const mir_operand_type *style = operand(TOY_ADD, 2);
    const mir_field *round = &mir->fields[style->first_field];
    assert_true(style->field_count == 2 && round->mask == 1 && round->choice_count == 2);
    assert_string_equal(string(round[1].name), "level");
    const mir_choice *up = &mir->choices[round->first_choice + 1];
    assert_string_equal(string(up->name), "up");
    assert_true(up->value == 1 && up->last == 1 && versions(TOY_new, up->requirement).lowest == 5);

    const mc_field *level = &mc->fields[mc->steps[mc->syntaxes[TOY_LOAD].first_step].field];
    const mc_choice *high = &mc->choices[level->first_choice + 1];
    assert_true(level->choice_count == 2 && high->value == 2 && text_is(high->text, ".hi"));
}

TEST(requirements_are_folded) {
    assert_int_equal(mir->opcodes[TOY_HALT].requirement, MIR_NO_REQUIREMENT);
    mir_versions always = versions(TOY_old, MIR_NO_REQUIREMENT);
    assert_true(always.lowest == 0 && always.highest == MIR_LAST_VERSION);

    unsigned early = mir->opcodes[TOY_ADD].requirement, both = mir->opcodes[TOY_SUB].requirement;
    assert_true(versions(TOY_middle, early).lowest == 1 && versions(TOY_middle, early).highest == 8);
    assert_true(versions(TOY_middle, both).lowest == 5 && versions(TOY_middle, both).highest == 8);
    assert_true(versions(TOY_old, both).lowest > versions(TOY_old, both).highest);
}

TEST(rules) {
    const mir_rule *rule = &mir->rules[mir->opcodes[TOY_LOAD].first_rule];
    assert_true(mir->opcodes[TOY_LOAD].rule_count == 1 && rule->condition_count == 2);
    assert_string_equal(string(mir->reasons[rule->requirement]), "it is unwise");
    const mir_condition *is = &mir->conditions[rule->first_condition], *is_not = is + 1;
    assert_true(is->operand == 3 && is->mask == 3 && !is->negated && is->value_count == 2);
    assert_int_equal(mir->condition_values[is->first_value + 1], 3);
    assert_true(is_not->operand == 1 && is_not->mask == -1 && is_not->negated);
}

TEST(syntaxes) {
    assert_string_equal(render(TOY_ADD).text, "\tadd<2&1><2&2> <0>, <1>x;\n");
    assert_string_equal(render(TOY_LOAD).text, "\tld<3&2> {<0>}, [<address 1>] $\"?\?/\n");
    assert_string_equal(render(TOY_HALT).text, "\thalt;\n");
    assert_string_equal(render(TOY_NOTHING).text, "");
}

TEST(equal_things_are_shared) {
    assert_int_equal(mir->opcodes[TOY_ADD].first_operand, mir->opcodes[TOY_SUB].first_operand);
    assert_int_equal(mir->opcodes[TOY_LOAD].requirement, mir->opcodes[TOY_SUB].requirement);
    assert_int_equal(mc->syntaxes[TOY_ADD].first_step, mc->syntaxes[TOY_SUB].first_step);
}

// The mistake is on line 2.
#define assert_rejected(source, part)                                                                                  \
    assert_contains(fixture_run("include \"tests/tablegen/toy/toy.td\"\n" source, VIEW_TABLES).text, part)

TEST(mistakes_in_a_syntax) {
    assert_rejected("def X : Instruction<(outs), (ins Word:$source), \"$sorce\">;",
                    "2:5: in 'X': the syntax mentions '$sorce', which is not an operand; did you mean '$source'?");
    assert_rejected("def X : Instruction<(outs), (ins Style:$s), \"${s:levl}\">;", "did you mean 'level'?");
    assert_rejected("def X : Instruction<(outs), (ins Word:$a), \"${a\">;", "has a '${' with no '}'");
    assert_rejected(
        "def P : Operand<\"\"> { let Parts = [Word, Word]; } def X : Instruction<(outs), (ins P:$p), \"$p\">;",
        "no Format that prints them");
}

TEST(mistakes_in_operands) {
    assert_rejected("multiclass M { def a : Instruction<(outs Word:$a), (ins Word:$a), \"\">; } defm X : M;",
                    "2:20: in 'Xa': two operands are named '$a'\n2:83: in multiclass 'M', instantiated here");
    assert_rejected("def X : Instruction<(outs), (ins Wide:$a), \"\">;", "Sources holds Wide, which is not an Operand");
    assert_rejected("let Rules = [Rule<[Is<\"b\", [0]>], Late>] in def X : Instruction<(outs), (ins), \"\">;",
                    "a rule mentions '$b', which is not an operand");
    assert_rejected("def P : Operand<\"\"> { let Parts = [P]; } def X : Instruction<(outs), (ins P), \"\">;",
                    "Parts nest more than");
    assert_rejected("def X : Instruction<(outs), (ins), ?>;", "Syntax can't be ?");
}

TEST(mistakes_in_names) {
    assert_rejected("def : Alias<\"PLUS\", SUB>;", "2:1: the name 'PLUS' is already used");
    assert_rejected("def X : RegisterClass<\"short\", 8>;", "the name 'short' is already used");
    assert_rejected("def \"a.b\" : Processor<1, 1>;", "the name must be fit for C");
}

TEST(numbers_that_overflow_their_place) {
    assert_rejected("def X : Processor<1, 256>;", "LowestVersion is 256, but must be from 0 to 255");
    assert_rejected("foreach i = 1...14 in def C#i : RegisterClass<\"c\" # i, 8>;",
                    "'C14': there are too many register");
    assert_rejected("def X : Instruction<!dag(outs, !listsplat(Word, 256), ?), (ins), \"\">;", "too many results");
    assert_rejected("def X : PhysicalRegister<\"x\", 7, \"x\">;", "no register class has this register's width");
}

RUN_TESTS(cmocka_unit_test(things_are_numbered_in_order_of_definition), cmocka_unit_test(names_and_aliases_are_found),
          cmocka_unit_test(registers), cmocka_unit_test(opcodes_and_their_operands), cmocka_unit_test(modes),
          cmocka_unit_test(requirements_are_folded), cmocka_unit_test(rules), cmocka_unit_test(syntaxes),
          cmocka_unit_test(equal_things_are_shared), cmocka_unit_test(mistakes_in_a_syntax),
          cmocka_unit_test(mistakes_in_operands), cmocka_unit_test(mistakes_in_names),
          cmocka_unit_test(numbers_that_overflow_their_place))
