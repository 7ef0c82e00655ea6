// An instruction's row of mir_tables: its operands and its rules.
#include "support/text/suggest.h"
#include "tablegen/print.h"
#include "tablegen/tables/generator.h"

// An operand can name itself as one of its parts, which would never end.
enum { DEEPEST_PARTS = 16 };

static const tg_named_operand *find_operand(const tg_instruction *instruction, slice name) {
    vector_for_each (operand, &instruction->operands)
        if (name.size > 0 && slice_equal(operand->name, name))
            return operand;
    return NULL;
}

const tg_named_operand *tg_find_operand(tg_generator *g, const tg_instruction *instruction, slice name,
                                        const char *user) {
    const tg_named_operand *found = find_operand(instruction, name);
    if (found)
        return found;
    suggestion nearest = {.wanted = name};
    vector_for_each (operand, &instruction->operands)
        suggest_offer(&nearest, operand->name);
    tg_reject(g, instruction->record, "%s mentions '$%.*s', which is not an operand%s", user, DIAG_ARG(name),
              suggest_text(&nearest, "$"));
}

static void add_parts(tg_generator *g, tg_instruction *instruction, const tg_record *operand, unsigned depth) {
    const tg_value *parts = tg_get_list(g, operand, "Parts", TG_RECORD);
    if (depth > DEEPEST_PARTS)
        tg_reject(g, operand, "Parts nest more than %d deep", DEEPEST_PARTS);
    tg_fit(g, operand, instruction->parts.count + 1, UINT16_MAX, "operands in an instruction");
    if (parts->count == 0)
        vector_push(g->arena, &instruction->parts, (tg_part){.type = operand});
    for (uint32_t i = 0; i < parts->count; i++)
        add_parts(g, instruction, parts->items[i]->record, depth + 1);
}

static void add_operands(tg_generator *g, tg_instruction *instruction, const char *field) {
    const tg_value *dag = tg_get(g, instruction->record, field, TG_DAG);
    for (uint32_t i = 1; i < dag->count; i++) {
        if (!tg_has_class(g, dag->items[i], "Operand"))
            tg_reject(g, instruction->record, "%s holds %s, which is not an Operand", field,
                      tg_show_value(g->context, dag->items[i]));
        tg_named_operand operand = {.type = dag->items[i]->record, .place = instruction->parts.count};
        operand.name = dag->names[i]->kind == TG_STRING ? dag->names[i]->text : SLICE("");
        if (find_operand(instruction, operand.name))
            tg_reject(g, instruction->record, "two operands are named '$%.*s'", DIAG_ARG(operand.name));
        vector_push(g->arena, &instruction->operands, operand);
        add_parts(g, instruction, operand.type, 0);
    }
}

static void add_condition(tg_generator *g, tg_rows *conditions, const tg_instruction *instruction,
                          const tg_record *condition) {
    const tg_value *values = tg_get_list(g, condition, "Values", TG_INT);
    tg_rows rows = {0};
    for (uint32_t i = 0; i < values->count; i++)
        vector_push(g->arena, &rows, slice_of(tg_c_int(g, values->items[i]->integer)));
    uint32_t first =
        tg_fit(g, condition, tg_share_rows(g, &g->tables[TG_CONDITION_VALUES], rows), UINT16_MAX, "values in rules");
    tg_add_row(g, conditions, "{.mask = %s, .first_value = %u, .value_count = %u, .operand = %u, .negated = %s}",
               tg_c_int(g, tg_get_int(g, condition, "Mask")), first,
               tg_fit(g, condition, rows.count, UINT16_MAX, "values in a condition"),
               tg_find_operand(g, instruction, tg_get_string(g, condition, "Operand"), "a rule")->place,
               tg_get_int(g, condition, "Negated") ? "true" : "false");
}

static void add_rule(tg_generator *g, tg_rows *rules, const tg_instruction *instruction, const tg_record *rule) {
    const tg_value *when = tg_get_list(g, rule, "When", TG_RECORD);
    tg_rows conditions = {0};
    for (uint32_t i = 0; i < when->count; i++)
        add_condition(g, &conditions, instruction, when->items[i]->record);
    uint32_t first = tg_fit(g, rule, tg_share_rows(g, &g->tables[TG_CONDITIONS], conditions), UINT16_MAX, "conditions");
    const tg_value *requirement = tg_get(g, rule, "Requires", TG_RECORD);
    tg_add_row(g, rules, "{.first_condition = %u, .condition_count = %u, .requirement = %u}", first,
               tg_fit(g, rule, conditions.count, UINT16_MAX, "conditions in a rule"),
               tg_requirement_of(g, rule, &requirement, 1));
}

static tg_rows rules_of(tg_generator *g, const tg_instruction *instruction) {
    const tg_value *rules = tg_get_list(g, instruction->record, "Rules", TG_RECORD);
    tg_rows rows = {0};
    for (uint32_t i = 0; i < rules->count; i++)
        add_rule(g, &rows, instruction, rules->items[i]->record);
    return rows;
}

static const char *opcode_flags(tg_generator *g, const tg_instruction *instruction) {
    const tg_record *record = instruction->record;
    bool has_image_handle = false;
    vector_for_each (part, &instruction->parts)
        has_image_handle |= tg_get_int(g, part->type, "IsImageHandle") != 0;
    const char *flags = tg_c_flag(g, "0", tg_get_int(g, record, "IsTerminator"), "MIR_IS_TERMINATOR");
    flags = tg_c_flag(g, flags, tg_get_int(g, record, "IsBarrier"), "MIR_IS_BARRIER");
    flags = tg_c_flag(g, flags, has_image_handle, "MIR_HAS_IMAGE_HANDLE");
    return tg_c_flag(g, flags, tg_get_int(g, record, "IsVariadic"), "MIR_IS_VARIADIC");
}

void tg_add_instruction(tg_generator *g, const tg_record *record) {
    tg_instruction instruction = {.record = record};
    add_operands(g, &instruction, "Results");
    uint32_t result_count = tg_fit(g, record, instruction.parts.count, UINT8_MAX, "results");
    add_operands(g, &instruction, "Sources");
    tg_watch_rules(g, &instruction);
    tg_rows types = {0};
    vector_for_each (part, &instruction.parts)
        vector_push(g->arena, &types, tg_operand_type(g, part));
    uint32_t first_operand = tg_share_rows(g, &g->tables[TG_OPERAND_LISTS], types);

    tg_rows rules = rules_of(g, &instruction);
    uint32_t first_rule = tg_fit(g, record, tg_share_rows(g, &g->tables[TG_RULES], rules), UINT16_MAX, "rules");
    uint32_t requirement = tg_requirement_of_record(g, record);
    slice role = tg_get_enumerator(g, record, "Role");
    tg_add_row(g, &g->tables[TG_OPCODES].rows,
               "{.first_operand = %u, .first_rule = %u, .requirement = %u, .operand_count = %u, "
               ".result_count = %u, .rule_count = %u, .role = %.*s, .flags = %s}",
               first_operand, first_rule, requirement, types.count, result_count,
               tg_fit(g, record, rules.count, UINT8_MAX, "rules for an instruction"), SLICE_ARG(role),
               opcode_flags(g, &instruction));
    tg_add_syntax(g, &instruction);
}
