// An opcode's operands, described for people.
#include "mir/target.h"

static void write_choices(const mir_tables *tables, const mir_operand_type *type, buffer *out) {
    for (unsigned f = 0; f < type->field_count; f++) {
        const mir_field *field = &tables->fields[type->first_field + f];
        const char *separator = f ? "; plus " : ": ";
        for (unsigned i = 0; i < field->choice_count; i++) {
            const mir_choice *choice = &tables->choices[field->first_choice + i];
            if (tables->reasons[choice->requirement].size)
                continue;
            buffer_printf(out, "%s%lld", separator, (long long)choice->value);
            if (choice->last != choice->value)
                buffer_printf(out, " to %lld", (long long)choice->last);
            if (!mir_is_named_by_value(tables, choice))
                buffer_printf(out, " (%s)", mir_c_string(tables, choice->name));
            separator = ", ";
        }
    }
}

void mir_describe_operands(const mir_tables *tables, const mir_opcode *opcode, buffer *out) {
    for (unsigned first = 0, last; first < opcode->operand_count; first = last + 1) {
        const mir_operand_type *type = mir_operand_type_of(tables, opcode, first);
        last = first;
        while (last + 1 < opcode->operand_count && last + 1 != opcode->result_count &&
               mir_operand_type_of(tables, opcode, last + 1) == type)
            last++;
        buffer_printf(out, "$%u", first);
        if (last > first)
            buffer_printf(out, " to $%u", last);
        if (type->name.size)
            buffer_printf(out, " (%s)", mir_c_string(tables, type->name));
        buffer_printf(out, ": %s%s", first < opcode->result_count ? "result, " : "", mir_c_string(tables, type->what));
        write_choices(tables, type, out);
        if (type->tie)
            buffer_printf(out, ", the same as $%u", type->tie - 1);
        buffer_char(out, '\n');
    }
    if (opcode->flags & MIR_IS_VARIADIC)
        buffer_literal(out, "then any number of others\n");
}
