// MIR's opcodes: their rows in mir_tables, and for each the ways of lowering it. amdgpu/td/mir/model.td has the words.
#include "tablegen/isa/writer.h"

#include <assert.h>

enum { LAST_OPCODE = (1 << 15) - 1, LAST_STEP = (1 << 17) - 1 }; // as in amdgpu_lowering

// What the shared layers see of a Pseudo.
typedef struct signature {
    uint32_t first_operand, operand_count, result_count;
} signature;

typedef struct pseudo {
    signature operands;
    const tg_record *role;
    tg_rows lowerings;
} pseudo;

typedef struct alias {
    const tg_record *giver;
    slice stem, suffix;
    uint32_t index;
} alias;

typedef struct lister {
    tg_isa *isa;
    VECTOR(pseudo) pseudos;
    VECTOR(alias) aliases;
    signature **signatures; // by the index of a Pseudo's record
    tg_table steps, lowerings;
} lister;

// Steps

static void add_operand_types(tg_isa *isa, const tg_record *owner, const char *field, tg_rows *types) {
    tg_generator *g = &isa->g;
    tg_for_each_record (step, isa, owner, field) {
        const tg_record *takes = tg_get(g, step, "Sort", TG_RECORD)->record;
        const char *what = tg_c_string(g, &g->strings, tg_get_string(g, takes, "What"));
        const char *name = tg_c_string(g, &g->strings, tg_get_string(g, step, "Name"));
        tg_rows row = {0};
        tg_add_row(g, &row, "{%.*s, .what = %s, .name = %s, .tie = %u}", SLICE_ARG(tg_get_string(g, takes, "Members")),
                   what, name, tg_get_bounded(g, step, "Tie", UINT8_MAX));
        tg_add_row(g, types, "%u", tg_share_rows(g, &g->tables[TG_OPERAND_TYPES], row));
    }
}

static signature signature_of(lister *l, const tg_record *record) {
    tg_generator *g = &l->isa->g;
    signature **known = &l->signatures[record->index];
    if (!*known) {
        tg_rows types = {0};
        add_operand_types(l->isa, record, "Results", &types);
        uint32_t result_count = types.count;
        add_operand_types(l->isa, record, "Sources", &types);
        *known = arena_new(g->arena, signature);
        **known = (signature){tg_share_rows(g, &g->tables[TG_OPERAND_LISTS], types), types.count, result_count};
    }
    return **known;
}

static void add_steps(tg_isa *isa, const tg_record *owner, const char *field, tg_rows *rows) {
    tg_generator *g = &isa->g;
    tg_for_each_record (step, isa, owner, field) {
        slice *row = &g->memos[step->index].operand_type;
        if (!row->size)
            *row = arena_printf(g->arena, "{%s, %s, %u, %#x}", tg_isa_name(isa, step, "Does"),
                                tg_isa_name(isa, step, "What"), tg_get_bounded(g, step, "Index", UINT8_MAX),
                                tg_get_bounded(g, step, "Value", UINT32_MAX));
        vector_push(g->arena, rows, *row);
    }
}

static uint32_t share_steps(lister *l, const tg_record *lowering, const tg_record *record) {
    tg_generator *g = &l->isa->g;
    tg_rows rows = {0};
    add_steps(l->isa, record, "Results", &rows);
    add_steps(l->isa, record, "Sources", &rows);
    add_steps(l->isa, record, "Settled", &rows);
    add_steps(l->isa, lowering, "Last", &rows);
    return tg_fit(g, lowering, tg_share_rows(g, &l->steps, rows), LAST_STEP, "steps");
}

// Opcodes

// Several lowerings may be for one opcode. It has the operand types of the first.
static uint32_t find_or_add(lister *l, const tg_record *giver, slice stem, slice suffix, pseudo first) {
    tg_generator *g = &l->isa->g;
    if (tg_add_name(g, &g->opcode_names, giver, stem, suffix, l->pseudos.count)) {
        vector_push(g->arena, &l->pseudos, first);
        return l->pseudos.count - 1;
    }
    slice name = arena_concat(g->arena, stem, suffix);
    const uint32_t *place = map_get(&g->opcode_names.places, name);
    assert(place && l->pseudos.items);
    uint32_t index = *place;
    signature earlier = l->pseudos.items[index].operands, later = first.operands;
    if (earlier.operand_count != later.operand_count || earlier.result_count != later.result_count)
        diag_error(&g->context->diag, giver->origin.where, "%.*s has %u operands here, and %u in an earlier lowering",
                   DIAG_ARG(name), later.operand_count, earlier.operand_count);
    return index;
}

static void add_aliases(lister *l, const tg_record *lowering, slice suffix, uint32_t index) {
    tg_generator *g = &l->isa->g;
    const tg_value *stems = tg_get_list(g, lowering, "OtherStems", TG_STRING);
    for (uint32_t i = 0; i < stems->count; i++)
        vector_push(g->arena, &l->aliases, (alias){lowering, stems->items[i]->text, suffix, index});
}

static void add_pseudo(lister *l, const tg_record *lowering, const tg_record *record, const uint32_t opcodes[2]) {
    tg_generator *g = &l->isa->g;
    const tg_record *inst = tg_get_list(g, lowering, "Insts", TG_RECORD)->items[0]->record;
    const tg_value *suffixes = tg_get_list(g, record, "Suffixes", TG_STRING);
    const tg_value *aliases = tg_get_list(g, record, "Aliases", TG_STRING);
    pseudo first = {signature_of(l, record), .role = tg_get(g, inst, "Plays", TG_RECORD)->record};
    uint32_t first_step = share_steps(l, lowering, record);
    for (uint32_t i = 0; i < suffixes->count; i++) {
        slice suffix = suffixes->items[i]->text;
        uint32_t index = find_or_add(l, lowering, tg_get_string(g, lowering, "Stem"), suffix, first);
        for (unsigned half = 0; half < 2 && opcodes[half]; half++)
            tg_add_row(g, &l->pseudos.items[index].lowerings, "{%u, %u}", opcodes[half], first_step);
        add_aliases(l, lowering, suffix, index);
        for (uint32_t k = 0; i == 0 && k < aliases->count; k++)
            add_aliases(l, lowering, aliases->items[k]->text, index);
    }
}

static void add_lowering(lister *l, const tg_record *lowering) {
    tg_generator *g = &l->isa->g;
    const tg_value *insts = tg_get_list(g, lowering, "Insts", TG_RECORD);
    const tg_value *forms = tg_get_list(g, lowering, "Forms", TG_RECORD);
    uint32_t opcodes[2] = {0};
    for (uint32_t i = 0; i < MIN(MIN(insts->count, forms->count), COUNT_OF(opcodes)); i++) {
        opcodes[i] = tg_isa_opcode_of(l->isa, insts->items[i]->record, forms->items[i]->record);
        if (!tg_fit(g, lowering, opcodes[i], LAST_OPCODE, "opcodes"))
            return;
    }
    tg_for_each_record (record, l->isa, lowering, "Pseudos")
        add_pseudo(l, lowering, record, opcodes);
}

static void write_tables(lister *l, buffer *out) {
    tg_generator *g = &l->isa->g;
    tg_rows ranges = {0};
    vector_for_each (p, &l->pseudos) {
        tg_add_row(g, &g->tables[TG_OPCODES].rows, "{%u, 0, 0, %u, %u, 0, %.*s, %.*s}", p->operands.first_operand,
                   p->operands.operand_count, p->operands.result_count, SLICE_ARG(tg_get_string(g, p->role, "MirRole")),
                   SLICE_ARG(tg_get_string(g, p->role, "MirFlags")));
        tg_add_row(g, &ranges, "{%u, %u}", tg_share_rows(g, &l->lowerings, p->lowerings), p->lowerings.count);
    }
    tg_add_row(g, &g->tables[TG_CLASSES].rows, "{.name = %s}", tg_c_string(g, &g->strings, SLICE("physical")));
    tg_write_mir_tables(g, out);
    tg_write_array(out, "const amdgpu_step", "amdgpu_steps", l->steps.rows);
    tg_write_array(out, "const amdgpu_lowering", "amdgpu_lowerings", l->lowerings.rows);
    tg_write_array(out, "const amdgpu_lowering_range", "amdgpu_lowering_ranges", ranges);
}

void tg_isa_write_pseudos(tg_isa *isa, buffer *out) {
    tg_generator *g = &isa->g;
    lister l = {isa, .signatures = arena_array(g->arena, signature *, g->context->records.count)};
    tg_records generics = tg_records_of(g, "Generic"), lowerings = tg_records_of(g, "Lowering");
    vector_for_each (generic, &generics) {
        signature operands = signature_of(&l, *generic);
        find_or_add(&l, *generic, (*generic)->name, SLICE(""), (pseudo){operands, .role = *generic});
    }
    vector_for_each (lowering, &lowerings)
        add_lowering(&l, *lowering);
    if (g->context->diag.errors)
        diag_abandon(&g->context->diag);
    vector_for_each (each, &l.aliases) // an alias yields to an opcode of its name, or to an earlier alias
        tg_add_name(g, &g->opcode_names, each->giver, each->stem, each->suffix, each->index);
    write_tables(&l, out);
}
