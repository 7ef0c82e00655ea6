// Goes through a description: processors, registers, instructions, and the names of each.
#include "tablegen/tables/tables.h"

#include "tablegen/tables/generator.h"

// mir_operand_type.classes has a bit for each.
enum { MOST_REGISTER_CLASSES = 16 };

static void add_name(tg_generator *g, tg_names *names, const tg_record *giver, slice text, const tg_record *named) {
    if (!tg_add_name(g, names, giver, text, SLICE(""), g->memos[named->index].index))
        tg_reject(g, giver, "the name '%.*s' is already used", DIAG_ARG(text));
}

static void add_aliases(tg_generator *g, tg_names *names, const tg_record *record) {
    const tg_value *aliases = tg_get_list(g, record, "Aliases", TG_STRING);
    for (uint32_t i = 0; i < aliases->count; i++)
        add_name(g, names, record, aliases->items[i]->text, record);
}

static void add_processor(tg_generator *g, const tg_record *processor) {
    tg_add_row(g, &g->tables[TG_PROCESSORS].rows, "{.name = %s, .number = %u, .lowest_version = %u}",
               tg_c_string(g, &g->strings, processor->name), tg_get_bounded(g, processor, "Number", UINT16_MAX),
               tg_get_bounded(g, processor, "LowestVersion", TG_LAST_VERSION));
}

static const char *optional_text(tg_generator *g, const tg_record *record, const char *field) {
    return tg_c_string(g, &g->text, tg_has_field(g, record, field) ? tg_get_string(g, record, field) : SLICE(""));
}

static void add_register_class(tg_generator *g, const tg_record *class) {
    tg_fit(g, class, g->memos[class->index].index + 1, MOST_REGISTER_CLASSES, "register classes");
    slice name = tg_get_string(g, class, "Name");
    add_name(g, &g->class_names, class, name, class);
    tg_add_row(g, &g->tables[TG_CLASSES].rows, "{.name = %s, .width = %u}", tg_c_string(g, &g->strings, name),
               tg_get_bounded(g, class, "Width", UINT16_MAX));
    const char *prefix = optional_text(g, class, "Prefix");
    tg_add_row(g, &g->tables[TG_MC_CLASSES].rows, "{.prefix = %s, .type = %s}", prefix,
               optional_text(g, class, "Type"));
}

static uint32_t first_class_that_fits(tg_generator *g, const tg_record *physical) {
    for (uint32_t i = 0; i < g->classes.count; i++)
        if (tg_get_int(g, g->classes.items[i], "Width") == tg_get_int(g, physical, "Width"))
            return i;
    tg_reject(g, physical, "no register class has this register's width");
}

static void add_physical_register(tg_generator *g, const tg_record *physical) {
    slice name = tg_get_string(g, physical, "Name");
    add_name(g, &g->register_names, physical, name, physical);
    tg_add_row(g, &g->tables[TG_REGISTERS].rows, "{.name = %s, .class_index = %u}", tg_c_string(g, &g->strings, name),
               first_class_that_fits(g, physical));
    tg_add_row(g, &g->tables[TG_MC_REGISTERS].rows, "%s",
               tg_c_string(g, &g->text, tg_get_string(g, physical, "Syntax")));
}

// Real names go first, so that a clash is blamed on the alias, and an alias never lengthens their probes.
static void add_opcode_names(tg_generator *g) {
    vector_for_each (instruction, &g->instructions)
        add_name(g, &g->opcode_names, *instruction, (*instruction)->name, *instruction);
    vector_for_each (instruction, &g->instructions)
        add_aliases(g, &g->opcode_names, *instruction);
    tg_records aliases = tg_records_of(g, "Alias");
    vector_for_each (alias, &aliases)
        add_name(g, &g->opcode_names, *alias, tg_get_string(g, *alias, "Name"),
                 tg_get(g, *alias, "Instruction", TG_RECORD)->record);
}

void tg_write_tables(tg_context *c, const char *prefix, buffer *source, buffer *header) {
    tg_generator g = {.context = c, .arena = &c->arena, .prefix = prefix, .strings.has_terminators = true};
    g.memos = arena_array(g.arena, tg_memo, c->records.count);
    g.processors = tg_records_of(&g, "Processor");
    g.classes = tg_records_of(&g, "RegisterClass");
    g.registers = tg_records_of(&g, "PhysicalRegister");
    g.instructions = tg_records_of(&g, "Instruction");

    tg_begin_requirements(&g);
    vector_for_each (processor, &g.processors)
        add_processor(&g, *processor);
    vector_for_each (class, &g.classes)
        add_register_class(&g, *class);
    vector_for_each (class, &g.classes)
        add_aliases(&g, &g.class_names, *class);
    vector_for_each (physical, &g.registers)
        add_physical_register(&g, *physical);
    add_opcode_names(&g);
    vector_for_each (instruction, &g.instructions)
        tg_add_instruction(&g, *instruction);
    tg_finish_requirements(&g);

    tg_write_source(&g, source);
    tg_write_header(&g, header);
}
