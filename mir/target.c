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

void mir_offer_names(const mir_tables *tables, const mir_name_table *names, suggestion *near) {
    for (uint32_t i = 0; i <= names->mask; i++)
        suggest_offer(near, (slice){tables->strings + names->slots[i].offset, names->slots[i].size});
}
