// The look-ups in a target's tables that are not hot.
#include "mir/target.h"

#include "support/number.h"
#include "support/text/suggest.h"

bool mir_is_named_by_value(const mir_tables *tables, const mir_choice *choice) {
    uint64_t number;
    return number_parse(mir_text(tables, choice->name), 10, &number) && number == (uint64_t)choice->value;
}

int mir_find_processor(const mir_tables *tables, slice name) {
    for (uint32_t i = 0; i < tables->processor_count; i++)
        if (tables->processors[i].name.size == name.size &&
            scan_equal(mir_c_string(tables, tables->processors[i].name), name.data, name.size))
            return (int)i;
    return MIR_NOT_FOUND;
}

uint8_t mir_find_symbol_flag(const mir_allocated_syntax *syntax, slice name) {
    for (uint8_t flag = 1; flag < syntax->symbol_flag_count && name.size; flag++)
        if (slice_equal(name, slice_of(syntax->symbol_flags[flag])))
            return flag;
    return 0;
}

mir_spelling mir_spell(const mir_tables *tables, const mir_name *name) {
    mir_spelling spelling;
    mir_string suffix = tables->suffixes[name->suffix];
    memcpy(spelling.text, tables->strings + name->stem, name->stem_size);
    memcpy(spelling.text + name->stem_size, mir_c_string(tables, suffix), suffix.size + 1);
    return spelling;
}

void mir_offer_names(const mir_tables *tables, const mir_name_table *names, suggestion *near) {
    for (uint32_t i = 0; i < names->count; i++)
        suggest_offer_copy(near, slice_of(mir_spell(tables, &names->names[i]).text));
}
