// The top level of bitcode, and the module's globals. A function's body is only found here, and read when it is wanted.
#include "ir/bitcode/reader.h"

#include "support/bytes.h"

#define MAGIC "BC\xC0\xDE"
#define WRAPPER_MAGIC "\xDE\xC0\x17\x0B"

enum {
    VERSION = 1,
    TRIPLE = 2,
    DATA_LAYOUT = 3,
    ASSEMBLY = 4,
    SECTION = 5,
    VARIABLE = 7,
    FUNCTION = 8,
    ALIAS = 14,
    IFUNC = 15
};
enum { VERSION_WITH_SYMBOL_TABLE = 1, VERSION_WITH_STRING_TABLE, PTX_KERNEL_CONVENTION = 71 };

typedef struct awaited_initialiser {
    ir_global *global;
    uint64_t number;
} awaited_initialiser;

typedef struct module_reader {
    bc_reader r;
    bc_block block;
    uint64_t version;
    slice names;      // the table of strings
    id_table symbols; // or before LLVM 5, which libdevice's bitcode is: the names by their values' numbers
    bool has_read_symbols;
    VECTOR(slice) sections;
    VECTOR(awaited_initialiser) initialisers;
    uint32_t unnamed_count, next_body;
} module_reader;

bool bc_is_bitcode(slice bytes) {
    return slice_starts(bytes, MAGIC) || slice_starts(bytes, WRAPPER_MAGIC);
}

// Globals

static ir_linkage linkage_of(uint64_t field) {
    static const uint8_t linkages[] = {[1] = IR_LINKAGE_WEAK,        [2] = IR_LINKAGE_APPENDING,
                                       [3] = IR_LINKAGE_INTERNAL,    [4] = IR_LINKAGE_WEAK,
                                       [7] = IR_LINKAGE_EXTERN_WEAK, [8] = IR_LINKAGE_COMMON,
                                       [9] = IR_LINKAGE_PRIVATE,     [10] = IR_LINKAGE_WEAK,
                                       [11] = IR_LINKAGE_WEAK,       [12] = IR_LINKAGE_AVAILABLE_EXTERNALLY,
                                       [16] = IR_LINKAGE_WEAK,       [17] = IR_LINKAGE_WEAK,
                                       [18] = IR_LINKAGE_WEAK,       [19] = IR_LINKAGE_WEAK};
    return field < COUNT_OF(linkages) ? linkages[field] : IR_LINKAGE_EXTERNAL;
}

// The table of symbols is further on in the module's block, so copies of the stream and the block look ahead.
static void read_symbols(module_reader *m) {
    enum { FUNCTION_ENTRY = 3 };
    bc_stream ahead = m->r.stream, *s = &ahead;
    bc_block module = m->block;
    memset(&s->fields, 0, sizeof s->fields);
    m->has_read_symbols = true;
    for (bc_entry entry; (entry = bc_next(s, &module)) != BC_END;) {
        if (entry == BC_BLOCK && s->code == BC_SYMBOL_TABLE_BLOCK) {
            for (bc_block block = bc_enter(s, BC_SYMBOL_TABLE_BLOCK); bc_next_record(s, &block);) {
                slice *name = *id_table_slot(&m->symbols, s->arena, (uint32_t)bc_take(s)) = arena_new(s->arena, slice);
                if (s->code == FUNCTION_ENTRY)
                    bc_take(s); // where its body is
                *name = bc_take_text(s, bc_fields_left(s));
            }
        } else if (entry == BC_BLOCK) {
            bc_skip(s);
        }
    }
}

static slice take_name(module_reader *m) {
    bc_stream *s = &m->r.stream;
    if (m->version == VERSION_WITH_SYMBOL_TABLE) {
        if (!m->has_read_symbols)
            read_symbols(m);
        const slice *name = *id_table_slot(&m->symbols, s->arena, m->r.values.count);
        return name ? *name : SLICE("");
    }
    uint64_t offset = bc_take(s), size = bc_take(s);
    if (offset > m->names.size || size > m->names.size - offset)
        bc_fail(s, "a name lies outside the table of strings");
    return size ? (slice){m->names.data + offset, size} : SLICE("");
}

// A field of a global's record, counted from after its name.
static uint64_t global_field(const module_reader *m, uint32_t index) {
    return bc_field(&m->r.stream, index + (m->version == VERSION_WITH_SYMBOL_TABLE ? 0 : 2));
}

// Takes the name. The global is also the next value.
static ir_global *define_global(module_reader *m, ir_global_kind kind, uint64_t space) {
    bc_stream *s = &m->r.stream;
    slice own = take_name(m), name = own.size ? own : arena_printf(s->arena, "%u", m->unnamed_count++);
    ir_global *global = ir_mention_global(m->r.module, name, !own.size, DIAG_NOWHERE);
    ir_define_global(m->r.module, global, kind, DIAG_NOWHERE);
    global->address_space = (uint32_t)space;

    ir_constant *address = arena_alloc(s->arena, sizeof *address);
    *address = (ir_constant){.kind = IR_CONSTANT_GLOBAL, .type = m->r.tables->pointer, .global = global};
    if (space) {
        *(address->type = arena_alloc(s->arena, sizeof(ir_type))) =
            (ir_type){.kind = IR_TYPE_POINTER, .address_space = (uint32_t)space};
        vector_push(s->arena, &m->r.module->shared_types, address->type);
    }
    vector_push(s->arena, &m->r.values, (bc_value){.constant = address, .height = 1, .weight = 1});
    return global;
}

static void read_variable(module_reader *m) {
    enum { FLAGS = 1, IS_CONSTANT = 1, HAS_OWN_TYPE, SPACE_SHIFT = 2, EXTERNALLY_INITIALISED = 9 };
    bc_stream *s = &m->r.stream;
    if (!(global_field(m, FLAGS) & HAS_OWN_TYPE))
        bc_fail(s, "a variable has no type of its own, as before LLVM 3.7");
    ir_global *variable = define_global(m, IR_GLOBAL_VARIABLE, global_field(m, FLAGS) >> SPACE_SHIFT);
    variable->type = bc_type(&m->r, bc_take(s));
    variable->is_constant = bc_take(s) & IS_CONSTANT;
    uint64_t initialiser = bc_take(s);
    if ((variable->is_defined = initialiser))
        vector_push(s->arena, &m->initialisers, (awaited_initialiser){variable, initialiser - 1});
    variable->linkage = linkage_of(bc_take(s));
    variable->alignment = bc_alignment(&m->r, bc_take(s));
    uint64_t section = bc_take(s);
    variable->is_compiler_data =
        section && section <= m->sections.count && slice_is(m->sections.items[section - 1], "llvm.metadata");
    variable->is_externally_initialised = global_field(m, EXTERNALLY_INITIALISED);
}

static void read_function(module_reader *m) {
    bc_stream *s = &m->r.stream;
    ir_global *function = define_global(m, IR_GLOBAL_FUNCTION, 0);
    const ir_type *type = bc_type(&m->r, bc_take(s));
    if (!type->is_function)
        bc_fail(s, "a function's type is not that of a function");
    function->is_kernel = bc_take(s) == PTX_KERNEL_CONVENTION;
    function->is_defined = !bc_take(s);
    function->linkage = linkage_of(bc_take(s));
    function->is_variadic = type->is_variadic;
    function->result.type = type->element;
    function->parameter_count = (uint32_t)type->count;
    function->parameters = arena_array(s->arena, ir_parameter, type->count);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        function->parameters[i].type = type->members[i];
    const bc_attribute_list *list = bc_attributes(&m->r, bc_take(s));
    function->attributes = list->function;
    vector_for_each (group, &list->groups)
        if ((*group)->place <= function->parameter_count)
            bc_apply_group(&m->r, *group,
                           (*group)->place ? &function->parameters[(*group)->place - 1] : &function->result);
}

static void read_alias(module_reader *m) {
    enum { TYPE = 2, SPACE, ALIASEE, LINKAGE };
    bc_stream *s = &m->r.stream;
    ir_global *alias = define_global(m, IR_GLOBAL_ALIAS, global_field(m, SPACE));
    alias->type = bc_type(&m->r, global_field(m, TYPE));
    alias->is_defined = true;
    alias->linkage = linkage_of(global_field(m, LINKAGE));
    vector_push(s->arena, &m->initialisers, (awaited_initialiser){alias, global_field(m, ALIASEE)});
}

static void gather_uses(arena *a, ir_global *user, const ir_constant *c) {
    if (c->kind == IR_CONSTANT_GLOBAL)
        vector_push(a, &user->uses, (ir_use){c->global, false});
    for (uint32_t i = 0; i < c->operand_count; i++)
        gather_uses(a, user, &c->operands[i]);
}

static void set_initialisers(module_reader *m) {
    vector_for_each (awaited, &m->initialisers) {
        ir_global *global = awaited->global;
        global->initialiser = bc_constant(&m->r, awaited->number);
        if (global->kind == IR_GLOBAL_VARIABLE && !ir_types_equal(global->type, global->initialiser->type))
            bc_fail(&m->r.stream, "an initialiser doesn't fit its variable's type");
        gather_uses(m->r.stream.arena, global, global->initialiser);
    }
}

// The module

static void read_record(module_reader *m) {
    bc_stream *s = &m->r.stream;
    ir_module *module = m->r.module;
    slice text = s->code >= TRIPLE && s->code <= SECTION ? bc_take_text(s, s->fields.count) : SLICE("");
    if (s->code == VERSION)
        m->version = bc_take(s);
    if (m->version != VERSION_WITH_SYMBOL_TABLE && m->version != VERSION_WITH_STRING_TABLE)
        diag_fail(s->diag, DIAG_NOWHERE, "%s: this bitcode is of an unknown version; convert it with llvm-dis",
                  s->name);
    else if (s->code == TRIPLE)
        module->triple = ir_named_triple(text);
    else if (s->code == DATA_LAYOUT)
        module->layout_text = text;
    else if (s->code == SECTION)
        vector_push(s->arena, &m->sections, text);
    else if (s->code == VARIABLE)
        read_variable(m);
    else if (s->code == FUNCTION)
        read_function(m);
    else if (s->code == ALIAS || (s->code == IFUNC && s->fields.count > 1)) // in LLVM 3.8 that code was for a count
        read_alias(m);
    while (s->code == ASSEMBLY && text.size) {
        slice line = slice_split(&text, '\n');
        vector_push(s->arena, &module->assembly, line);
    }
}

// Bodies come in the order of their functions. NULL if none is left.
static ir_global *next_defined_function(module_reader *m) {
    while (m->next_body < m->r.module->globals.count) {
        ir_global *global = m->r.module->globals.items[m->next_body++];
        if (global->kind == IR_GLOBAL_FUNCTION && global->is_defined)
            return global;
    }
    return NULL;
}

static void read_scopes(bc_reader *r) {
    bc_stream *s = &r->stream;
    for (bc_block block = bc_enter(s, BC_SCOPE_BLOCK); bc_next_record(s, &block);) {
        slice name = bc_take_text(s, s->fields.count);
        vector_push(s->arena, &r->tables->scopes, name);
    }
}

static void read_inner_block(module_reader *m) {
    bc_reader *r = &m->r;
    ir_global *function = r->stream.code == BC_FUNCTION_BLOCK ? next_defined_function(m) : NULL;
    if (function)
        function->body_bit = r->stream.bit;
    // clang-format off
    switch (r->stream.code) {
    case BC_INFO_BLOCK: bc_read_block_info(&r->stream, &r->tables->info); break;
    case BC_TYPE_BLOCK: bc_read_types(r); break;
    case BC_ATTRIBUTE_GROUP_BLOCK: bc_read_attribute_groups(r); break;
    case BC_ATTRIBUTE_LIST_BLOCK: bc_read_attribute_lists(r); break;
    case BC_CONSTANT_BLOCK: bc_read_constants(r); break;
    case BC_METADATA_BLOCK: bc_read_metadata(r); break;
    case BC_SCOPE_BLOCK: read_scopes(r); break;
    default: bc_skip(&r->stream);
    }
    // clang-format on
}

// Attributes name types, but older writers put them first. Such blocks wait until the types have been read.
static void read_module_block(module_reader *m) {
    bc_stream *s = &m->r.stream;
    VECTOR(bc_stream) waiting = {0};
    m->block = bc_enter(s, BC_MODULE_BLOCK);
    for (bc_entry entry; (entry = bc_next(s, &m->block)) != BC_END;) {
        bool is_of_attributes = s->code == BC_ATTRIBUTE_GROUP_BLOCK || s->code == BC_ATTRIBUTE_LIST_BLOCK;
        if (entry == BC_RECORD) {
            read_record(m);
        } else if (is_of_attributes && !m->r.tables->types.count) {
            vector_push(s->arena, &waiting, *s);
            bc_skip(s);
        } else {
            read_inner_block(m);
        }
        for (uint32_t i = 0; m->r.tables->types.count && i < waiting.count; i++) {
            bc_stream resumed = *s;
            *s = waiting.items[i];
            read_inner_block(m);
            *s = resumed;
        }
        waiting.count = m->r.tables->types.count ? 0 : waiting.count;
    }
    if (next_defined_function(m))
        bc_fail(s, "a function has no body");
    set_initialisers(m);
}

static void unwrap(bc_stream *s) {
    enum { OFFSET = 8, SIZE = 12, HEADER_SIZE = 16 };
    slice bytes = s->bytes;
    if (slice_starts(bytes, WRAPPER_MAGIC) && bytes.size >= HEADER_SIZE) {
        uint64_t offset = bytes_load_32(bytes.data + OFFSET), size = bytes_load_32(bytes.data + SIZE);
        s->bytes = offset + size <= bytes.size ? (slice){bytes.data + offset, size} : SLICE("");
    }
    if (!slice_starts(s->bytes, MAGIC))
        bc_fail(s, "it doesn't start as bitcode does");
    s->bit = 8 * SLICE(MAGIC).size;
}

// The names come after the module, so that is skipped at first. Gives where it starts.
static uint64_t find_module_and_names(module_reader *m) {
    enum { SMALLEST_BLOCK = 12 };
    bc_stream *s = &m->r.stream;
    uint64_t start = 0;
    for (bc_block top = BC_TOP_LEVEL; s->bit / 8 + SMALLEST_BLOCK <= s->bytes.size && bc_next(s, &top) == BC_BLOCK;) {
        if (s->code == BC_MODULE_BLOCK && start)
            diag_fail(s->diag, DIAG_NOWHERE, "%s holds several modules; take them apart with llvm-modextract", s->name);
        start = s->code == BC_MODULE_BLOCK ? s->bit : start;
        if (s->code != BC_STRING_TABLE_BLOCK) {
            bc_skip(s);
            continue;
        }
        for (bc_block block = bc_enter(s, BC_STRING_TABLE_BLOCK); bc_next_record(s, &block);)
            m->names = s->blob;
    }
    if (!start)
        bc_fail(s, "it has no module");
    return start;
}

void bc_read_module(ir_module *module, slice bytes) {
    bc_module *tables = arena_new(module->arena, bc_module);
    module_reader m = {.r = {{bytes, 0, module->name, module->arena, module->diag, .info = &tables->info},
                             module,
                             tables,
                             .groups = id_table_for_text(bytes.size)},
                       .symbols = id_table_for_text(bytes.size)};
    module->bitcode = tables;
    *(tables->pointer = arena_alloc(module->arena, sizeof(ir_type))) = (ir_type){.kind = IR_TYPE_POINTER};
    vector_push(module->arena, &module->shared_types, tables->pointer);
    unwrap(&m.r.stream);
    m.r.stream.bit = find_module_and_names(&m);
    read_module_block(&m);
    tables->bytes = m.r.stream.bytes;
    tables->values = m.r.values;
    tables->metadata = m.r.metadata;
}
