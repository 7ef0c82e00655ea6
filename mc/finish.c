// Finishing an object: sizes and variables get their values, and each fixup becomes bytes or a relocation.
#include <inttypes.h>

#include "mc/object.h"
#include "support/text/suggest.h"

enum { MOST_SUGGESTIONS = 10 }; // each is a search of all the labels

// A section's name stands for its start, unless a symbol has that name.
static void define_section_names(mc_object *object) {
    vector_for_each (section, &object->sections) {
        mc_symbol *symbol = mc_find_symbol(object, (*section)->name);
        if (symbol && symbol->definition == MC_UNDEFINED && !symbol->has_binding) {
            mc_define_variable(symbol, mc_reference(object->arena, (*section)->symbol, MC_VARIANT_NONE));
            symbol->is_temporary = symbol->is_replaced = true;
        }
    }
}

// A group is known by its signature's name, so it follows that name to its last symbol, or to its section.
static void settle_signatures(mc_object *object) {
    vector_for_each (section, &object->sections) {
        mc_symbol **signature = &(*section)->group;
        if (!*signature || !(*signature)->is_replaced)
            continue;
        mc_symbol *last = mc_find_symbol(object, (*signature)->name);
        *signature = last->is_replaced ? last->variable->symbol->section->symbol : last;
    }
}

static void settle_sizes(mc_object *object) {
    vector_for_each (late, &object->late_sizes) {
        int64_t size;
        if (mc_resolve_absolute(object, late->size, &size)) {
            late->symbol->size = (uint64_t)size;
        } else {
            mc_report_unresolved(object, late->size, late->where, "a size");
            mc_note_callers(object, late->caller);
        }
    }
}

static bool resolve_symbol(mc_object *object, const mc_symbol *symbol, mc_value *value) {
    return mc_resolve(object, &(mc_expr){.kind = MC_EXPR_SYMBOL, .symbol = symbol}, value);
}

// An alias has the type and the size of what it stands for, unless it says more itself.
static void make_alias(mc_symbol *symbol, const mc_symbol *base, int64_t offset) {
    mc_define_label(symbol, base->section, base->value + (uint64_t)offset);
    if (base->type != MC_TYPE_SECTION)
        symbol->type = MAX(symbol->type, base->type);
    if (!symbol->size)
        symbol->size = base->size;
}

// What is left a variable stands for something that only the linker knows, and is replaced by that where it is used.
static void settle_variable(mc_object *object, mc_symbol *symbol) {
    mc_value value;
    if (!resolve_symbol(object, symbol, &value) || value.subtracted) {
        if (symbol->is_temporary)
            return;
        diag_error(object->diag, mc_symbol_place(symbol), "'%.*s' has no value: %s", DIAG_ARG(symbol->name),
                   mc_explain_unresolved(object, symbol->variable).data);
        mc_note_callers(object, symbol->caller);
    } else if (!value.symbol) {
        mc_define_absolute(symbol, value.addend);
    } else if (value.symbol->definition == MC_LABEL && !value.variant) {
        make_alias(symbol, value.symbol, value.addend);
    }
}

// All are evaluated before any becomes a label, so that each alias sees through the others to the first definition.
static void settle_variables(mc_object *object) {
    mc_value unused;
    vector_for_each (symbol, &object->symbols) {
        if ((*symbol)->definition == MC_VARIABLE)
            resolve_symbol(object, *symbol, &unused);
    }
    vector_for_each (symbol, &object->symbols) {
        if ((*symbol)->definition == MC_VARIABLE)
            settle_variable(object, *symbol);
        if ((*symbol)->is_replaced && (*symbol)->definition == MC_LABEL)
            (*symbol)->name.size = 0;
    }
}

static bool is_data(const mc_fixup *fixup) {
    return fixup->kind < MC_FIXUP_FIRST_OF_TARGET;
}

static void apply(mc_object *object, mc_section *section, const mc_fixup *fixup, int64_t value, bool is_distance) {
    char *bytes = section->data + fixup->offset;
    if (!is_data(fixup)) {
        object->target->apply_fixup(object, fixup, value, is_distance, bytes);
        return;
    }
    unsigned size = 1u << (fixup->kind - MC_FIXUP_DATA_1);
    if (!mc_fits(value, size))
        diag_error(object->diag, fixup->where, "the value, %" PRId64 ", doesn't fit in %u bits", value, 8 * size);
    mc_store(bytes, (uint64_t)value, size);
}

static bool is_label_in(const mc_symbol *symbol, const mc_section *section) {
    return symbol->definition == MC_LABEL && symbol->section == section;
}

static COLD void report_missing_label(mc_object *object, const mc_symbol *label, slice where) {
    if (!label->name.size) {
        diag_error(object->diag, where, "no label with this number follows");
        return;
    }
    suggestion near = {.wanted = label->name};
    for (uint32_t i = 0; i < object->symbols.count && object->diag->errors < MOST_SUGGESTIONS; i++)
        if (object->symbols.items[i]->definition == MC_LABEL)
            suggest_offer(&near, object->symbols.items[i]->name);
    diag_error(object->diag, where, "the label '%.*s' is not defined%s", DIAG_ARG(label->name),
               suggest_text(&near, ""));
}

// Reports a symbol that no other object could define.
static bool is_linkable(mc_object *object, const mc_symbol *symbol, slice where) {
    if (!symbol || symbol->definition != MC_UNDEFINED || !symbol->is_temporary || symbol->has_binding)
        return true;
    report_missing_label(object, symbol, where);
    return false;
}

static bool resolve_or_report(mc_object *object, const mc_expr *expr, slice where, mc_value *value) {
    if (mc_resolve(object, expr, value))
        return is_linkable(object, value->symbol, where) && is_linkable(object, value->subtracted, where);
    diag_error(object->diag, where, "this has no value: %s", mc_explain_unresolved(object, expr).data);
    return false;
}

static void relocate(mc_object *object, mc_section *section, const mc_fixup *fixup, mc_value value, bool is_relative) {
    if (value.subtracted) {
        if (!value.symbol || is_relative || !is_label_in(value.subtracted, section)) {
            diag_error(object->diag, fixup->where, "only a label of this section can be taken from an address here");
            return;
        }
        value.addend = (int64_t)((uint64_t)value.addend + fixup->offset - value.subtracted->value);
        is_relative = true;
    }
    uint32_t type = object->target->relocation_type(fixup, &value, is_relative);
    if (!type) {
        diag_error(object->diag, fixup->where, "no relocation puts %s'%.*s' in a field of this size",
                   value.variant ? "that part of " : "the address of ", DIAG_ARG(value.symbol->name));
        return;
    }
    if (mc_find_rule(object->target, type)->is_branch && value.symbol->definition == MC_UNDEFINED) {
        report_missing_label(object, value.symbol, fixup->where);
        return;
    }
    mc_relocation relocation = {value.symbol, value.addend, fixup->where, fixup->offset, type, fixup->caller};
    vector_push(object->arena, &section->relocations, relocation);
    apply(object, section, fixup, 0, is_relative); // until it is linked, a branch goes to itself
}

static void resolve_fixup(mc_object *object, mc_section *section, const mc_fixup *fixup) {
    mc_value value;
    if (!resolve_or_report(object, fixup->expr, fixup->where, &value))
        return;
    if (!value.symbol && !value.subtracted) {
        apply(object, section, fixup, value.addend, false);
        return;
    }
    bool is_relative = !is_data(fixup) && object->target->is_relative(fixup);
    bool is_near = value.symbol && is_label_in(value.symbol, section) && !mc_is_global(value.symbol);
    if (is_relative && is_near && !value.variant && !value.subtracted)
        apply(object, section, fixup, (int64_t)(value.symbol->value + (uint64_t)value.addend - fixup->offset), true);
    else
        relocate(object, section, fixup, value, is_relative);
}

static void resolve_late_relocation(mc_object *object, const mc_late_relocation *late) {
    mc_value place, value;
    if (!resolve_or_report(object, late->offset, late->where, &place) ||
        !resolve_or_report(object, late->value, late->where, &value))
        return;
    if (place.subtracted || value.subtracted || (place.symbol && place.symbol->definition != MC_LABEL)) {
        diag_error(object->diag, late->where, "a relocation needs a place in a section, and a symbol plus a number");
        return;
    }
    mc_section *section = place.symbol ? place.symbol->section : late->section;
    uint64_t offset = (place.symbol ? place.symbol->value : 0) + (uint64_t)place.addend;
    uint64_t size = section->type == MC_SECTION_ZEROS ? 0 : section->size;
    if (offset > size || mc_find_rule(object->target, late->type)->size > size - offset) {
        diag_error(object->diag, late->where, "this lies outside the bytes of '%.*s'", DIAG_ARG(section->name));
        return;
    }
    mc_relocation relocation = {value.symbol, value.addend, late->where, (uint32_t)offset, late->type, late->caller};
    vector_push(object->arena, &section->relocations, relocation);
}

static void resolve_late_relocations(mc_object *object) {
    vector_for_each (late, &object->late_relocations) {
        uint32_t errors = object->diag->errors;
        resolve_late_relocation(object, late);
        if (object->diag->errors != errors)
            mc_note_callers(object, late->caller);
    }
}

static void resolve_fixups(mc_object *object, mc_section *section) {
    vector_for_each (fixup, &section->fixups) {
        if (diag_is_full(object->diag))
            return;
        uint32_t errors = object->diag->errors;
        resolve_fixup(object, section, fixup);
        if (object->diag->errors != errors)
            mc_note_callers(object, fixup->caller);
    }
}

void mc_object_finish(mc_object *object) {
    define_section_names(object);
    settle_signatures(object);
    object->is_complete = true;
    settle_sizes(object);
    settle_variables(object);
    resolve_late_relocations(object);
    vector_for_each (section, &object->sections)
        resolve_fixups(object, *section);
    mc_sort_relocations(object);
}
