// A function's YAML: the register table, the frame, the image handles, and where the body is.
//
// Most of it is the same in every function. A *run* is a stretch of entries that changed nothing when they were last
// read, and is stepped over if the same text comes again. That saves 22% of the instructions executed for libdevice.
#include "mir/read/reader.h"

#include "support/number.h"
#include "support/text/suggest.h"

typedef struct key {
    char name[31];
    uint8_t size;
} key;

#define K(name)                                                                                                        \
    { name, sizeof(name) - 1 }

// In each set the keys that we read come first, in the order of their enumerators. The others are LLVM's own
// bookkeeping; they are listed so that a misspelt key is an error.
// clang-format off
enum { NAME, IS_SSA, REGISTERS, FRAME_INFO, STACK, FUNCTION_INFO, BODY, ALIGNMENT, LIVE_INS, FUNCTION_KEYS_READ };
static const key function_keys[] = {
    K("name"), K("isSSA"), K("registers"), K("frameInfo"), K("stack"), K("machineFunctionInfo"), K("body"),
    K("alignment"), K("liveins"), K("noVRegs"), K("fixedStack"), K("entry_values"), K("jumpTable"),
    K("exposesReturnsTwice"), K("legalized"), K("regBankSelected"), K("selected"), K("failedISel"),
    K("tracksRegLiveness"), K("hasWinCFI"), K("noPhis"), K("hasFakeUses"), K("callsEHReturn"), K("callsUnwindInit"),
    K("hasEHContTarget"), K("hasEHCatchret"), K("hasEHScopes"), K("hasEHFunclets"), K("isOutlined"),
    K("debugInstrRef"), K("failsVerification"), K("tracksDebugUserValues"), K("calleeSavedRegisters"), K("callSites"),
    K("debugValueSubstitutions"), K("constants"), K("machineMetadataNodes"), K("calledGlobals"),
};

enum { REGISTER_ID, REGISTER_CLASS, REGISTER_KEYS_READ };
static const key register_keys[] = {K("id"), K("class"), K("preferred-register"), K("flags")};

enum { STACK_SIZE, MAX_ALIGNMENT, FRAME_KEYS_READ };
static const key frame_keys[] = {
    K("stackSize"), K("maxAlignment"), K("isFrameAddressTaken"), K("offsetAdjustment"), K("adjustsStack"),
    K("isReturnAddressTaken"), K("hasStackMap"), K("hasPatchPoint"), K("hasCalls"), K("stackProtector"),
    K("functionContext"), K("maxCallFrameSize"), K("cvBytesOfCalleeSavedRegisters"), K("hasOpaqueSPAdjustment"),
    K("hasVAStart"), K("hasMustTailInVarArgFunc"), K("hasTailCall"), K("isCalleeSavedInfoValid"), K("localFrameSize"),
    K("savePoint"), K("restorePoint"),
};

enum { OBJECT_ID, OBJECT_NAME, OBJECT_OFFSET, OBJECT_SIZE, OBJECT_ALIGNMENT, OBJECT_TYPE, OBJECT_KEYS_READ };
static const key object_keys[] = {
    K("id"), K("name"), K("offset"), K("size"), K("alignment"), K("type"), K("stack-id"), K("callee-saved-register"),
    K("callee-saved-restored"), K("local-offset"), K("debug-info-variable"), K("debug-info-expression"),
    K("debug-info-location"),
};

enum { LIVE_REGISTER, LIVE_KEYS_READ };
static const key live_keys[] = {K("reg"), K("virtual-reg")};

enum { IMAGE_HANDLES, INFO_KEYS_READ };
static const key info_keys[] = {K("imageHandles")};
// clang-format on

enum { FUNCTION_SET, REGISTER_SET, FRAME_SET, OBJECT_SET, LIVE_SET, INFO_SET, END_OF_KEYS = -1 };

_Static_assert(INFO_SET + 1 == READ_KEY_SETS && (int)FUNCTION_KEYS_READ < READ_MOST_RUNS,
               "each key that is read has a run");

typedef struct key_reader {
    reader body;
    yaml_reader yaml;
} key_reader;

// A mapping with a known set of keys.
typedef struct mapping {
    yaml_collection yaml;
    const key *keys;
    unsigned key_count, keys_read;
    yaml_run *runs;        // from the start, and from after each key that is read
    yaml_run *run;         // the one being followed
    const char *run_start; // NULL before it is tried
    uint32_t seen;         // among the keys that are read
} mapping;

static mapping open_keys(key_reader *k, const yaml_collection *parent, unsigned set, const key *keys, unsigned count,
                         unsigned read) {
    yaml_run *runs = k->body.memory->runs[set];
    return (mapping){yaml_open_mapping(&k->yaml, parent), keys, count, read, runs, runs, NULL, 0};
}

#define open_mapping(k, parent, set, table, read) open_keys(k, parent, set, table, COUNT_OF(table), read)

static unsigned find_key(key_reader *k, const mapping *m, slice name) {
    for (unsigned i = 0; i < m->key_count; i++)
        if (m->keys[i].size == name.size && scan_equal(m->keys[i].name, name.data, name.size))
            return i;
    suggestion near = {.wanted = name};
    for (unsigned i = 0; i < m->key_count; i++)
        suggest_offer(&near, slice_of(m->keys[i].name));
    diag_fail(k->yaml.diag, (slice){k->yaml.p - 1 - MIN(name.size, (size_t)(k->yaml.p - 1 - k->body.text)), name.size},
              "unknown key '%.*s'%s", DIAG_ARG(name), suggest_text(&near, ""));
}

// The next key that we read, or END_OF_KEYS. The entries on the way to it are mostly as they were last time.
static int next_key(key_reader *k, mapping *m) {
    if (!m->run_start) {
        m->run_start = k->yaml.p;
        yaml_skip_run(&k->yaml, &m->yaml, m->run);
    }
    for (slice name; yaml_next_key(&k->yaml, &m->yaml, &name);) {
        unsigned index = find_key(k, m, name);
        if (index < m->keys_read) {
            if (m->seen & 1u << index)
                diag_fail(k->yaml.diag, name, "the key '%.*s' is given twice", DIAG_ARG(name));
            m->seen |= 1u << index;
            return (int)index;
        }
        yaml_skip_recording(&k->yaml, &m->yaml, m->run_start, m->run);
    }
    return END_OF_KEYS;
}

// Starts the next run after the key `index`. Its value has changed the function, so it must be read every time.
static void end_run(mapping *m, int index) {
    m->run = &m->runs[index + 1];
    m->run_start = NULL;
}

// The same as next_key, for a mapping in which every value counts.
static int next_value(key_reader *k, mapping *m) {
    int index = next_key(k, m);
    end_run(m, index);
    return index;
}

static inline void require_key(key_reader *k, const mapping *m, unsigned index) {
    if (!(m->seen & 1u << index))
        diag_fail(k->yaml.diag, (slice){m->yaml.start ? m->yaml.start : k->yaml.p - 1, 1}, "this entry needs '%s:'",
                  m->keys[index].name);
}

static void read_register(key_reader *k, const yaml_collection *list) {
    reader *r = &k->body;
    const char *line = k->yaml.line;
    mapping m = open_mapping(k, list, REGISTER_SET, register_keys, REGISTER_KEYS_READ);
    uint32_t id = 0;
    unsigned class_index = 0;
    slice number = {0};
    for (int index; (index = next_value(k, &m)) != END_OF_KEYS;) {
        if (index == REGISTER_ID) {
            number.data = read_skip_blanks(k->yaml.p);
            id = (uint32_t)yaml_unsigned(&k->yaml, &m.yaml, UINT32_MAX);
            number = slice_between(number.data, k->yaml.p);
        } else {
            slice where, name = yaml_scalar(&k->yaml, &m.yaml, &where);
            class_index = read_class(r, name, where);
        }
    }
    require_key(k, &m, REGISTER_ID);
    require_key(k, &m, REGISTER_CLASS);
    read_declare_register(r, id, class_index, number.data);
    if (m.yaml.is_flow && !list->is_flow && k->yaml.line == line && number.data)
        read_learn_register_entry(r, slice_between(line, k->yaml.p), number, class_index);
}

static void read_registers(key_reader *k, const yaml_collection *parent) {
    yaml_reader *y = &k->yaml;
    yaml_collection list = yaml_open_sequence(y, parent);
    while (yaml_next_item(y, &list)) {
        const char *newline = y->line - 1;
        const char *known_end = list.is_flow ? newline : read_known_register_entries(&k->body, newline, y->end);
        if (known_end == newline)
            read_register(k, &list);
        else
            y->p = known_end;
    }
}

static uint32_t read_alignment(key_reader *k, const mapping *m) {
    uint64_t alignment = yaml_unsigned(&k->yaml, &m->yaml, IR_LARGEST_ALIGNMENT);
    if (alignment && !number_is_power_of_two(alignment))
        diag_fail(k->yaml.diag, (slice){k->yaml.p - 1, 1}, "an alignment is a power of two");
    return alignment ? (uint32_t)alignment : 1;
}

static void read_frame(key_reader *k, const yaml_collection *parent) {
    mir_function *function = k->body.function;
    mapping m = open_mapping(k, parent, FRAME_SET, frame_keys, FRAME_KEYS_READ);
    for (int index; (index = next_value(k, &m)) != END_OF_KEYS;) {
        if (index == STACK_SIZE) {
            function->stack_size = yaml_unsigned(&k->yaml, &m.yaml, IR_LARGEST_OBJECT);
        } else {
            uint32_t alignment = read_alignment(k, &m);
            function->stack_alignment = MAX(function->stack_alignment, alignment);
        }
    }
}

static void read_stack_object(key_reader *k, const yaml_collection *list) {
    reader *r = &k->body;
    mapping m = open_mapping(k, list, OBJECT_SET, object_keys, OBJECT_KEYS_READ);
    mir_stack_object object = {.alignment = 1};
    read_stack_entry *entry = arena_new(r->arena, read_stack_entry);
    uint32_t id = 0;
    for (int index; (index = next_value(k, &m)) != END_OF_KEYS;) {
        if (index == OBJECT_ID)
            id = (uint32_t)yaml_unsigned(&k->yaml, &m.yaml, UINT32_MAX);
        else if (index == OBJECT_NAME)
            entry->name = yaml_scalar(&k->yaml, &m.yaml, NULL);
        else if (index == OBJECT_OFFSET)
            object.offset = yaml_signed(&k->yaml, &m.yaml);
        else if (index == OBJECT_SIZE)
            object.size = yaml_unsigned(&k->yaml, &m.yaml, IR_LARGEST_OBJECT);
        else if (index == OBJECT_TYPE)
            object.has_variable_size = slice_is(yaml_scalar(&k->yaml, &m.yaml, NULL), "variable-sized");
        else
            object.alignment = read_alignment(k, &m);
    }
    require_key(k, &m, OBJECT_ID);
    object.lacks_offset = !(m.seen & 1u << OBJECT_OFFSET);
    object.position = read_position(r, m.yaml.start);
    void **slot = id_table_slot(&r->stack_objects, r->arena, id);
    if (*slot)
        diag_fail(r->diag, (slice){m.yaml.start, 1}, "the stack object '%%stack.%u' is listed twice", id);
    *slot = entry;
    entry->index = r->function->stack_objects.count;
    vector_push(r->arena, &r->function->stack_objects, object);
    r->function->stack_alignment = MAX(r->function->stack_alignment, object.alignment);
}

// A name that no global has is left for the target to resolve: it may be a parameter's.
static void read_image_handle(key_reader *k, const yaml_collection *list) {
    mir_function *function = k->body.function;
    slice where, name = yaml_scalar(&k->yaml, list, &where);
    mir_symbol *symbol = arena_new(function->arena, mir_symbol);
    *symbol = (mir_symbol){.global = ir_find_global(function->module->ir, name, false), .name = name};
    vector_push(function->arena, &function->image_handles,
                (mir_operand){.kind = symbol->global ? MIR_OPERAND_GLOBAL : MIR_OPERAND_EXTERNAL,
                              .position = read_position(&k->body, where.data),
                              .symbol = symbol});
}

static void read_live_in(key_reader *k, const yaml_collection *list) {
    reader *r = &k->body;
    mapping m = open_mapping(k, list, LIVE_SET, live_keys, LIVE_KEYS_READ);
    while (next_value(k, &m) != END_OF_KEYS) {
        slice where, name = yaml_scalar(&k->yaml, &m.yaml, &where);
        uint32_t reg = read_allocated_register(r, slice_drop(name, slice_starts(name, "$")), where);
        vector_push(r->arena, &r->function->live_ins, reg);
    }
}

static inline void read_list(key_reader *k, const yaml_collection *parent,
                             void (*read_item)(key_reader *, const yaml_collection *)) {
    for (yaml_collection list = yaml_open_sequence(&k->yaml, parent); yaml_next_item(&k->yaml, &list);)
        read_item(k, &list);
}

static void read_function_info(key_reader *k, const yaml_collection *parent) {
    mapping m = open_mapping(k, parent, INFO_SET, info_keys, INFO_KEYS_READ);
    while (next_value(k, &m) != END_OF_KEYS)
        read_list(k, &m.yaml, read_image_handle);
}

// Gives whether the value changed anything. One that only repeats a default can be part of a run.
static bool read_value(key_reader *k, const mapping *m, int index, slice *body) {
    mir_function *function = k->body.function;
    slice name;
    switch (index) {
    case NAME:
        yaml_scalar(&k->yaml, &m->yaml, &name);
        function->position = read_position(&k->body, name.data);
        return true;
    case IS_SSA:
        return function->is_ssa = yaml_boolean(&k->yaml, &m->yaml);
    case REGISTERS:
        read_registers(k, &m->yaml);
        return true;
    case FRAME_INFO:
        read_frame(k, &m->yaml);
        return function->stack_size || function->stack_alignment > 1;
    case STACK:
        read_list(k, &m->yaml, read_stack_object);
        return function->stack_objects.count;
    case FUNCTION_INFO:
        if (k->body.allocated)
            k->body.allocated->read_function_info(function, &k->yaml, &m->yaml);
        else
            read_function_info(k, &m->yaml);
        return function->image_handles.count || function->target_info;
    case ALIGNMENT:
        function->alignment = read_alignment(k, m);
        return k->body.allocated;
    case LIVE_INS:
        if (k->body.allocated)
            read_list(k, &m->yaml, read_live_in);
        else
            yaml_skip(&k->yaml, &m->yaml);
        return function->live_ins.count;
    default:
        *body = yaml_literal(&k->yaml, &m->yaml);
        return true;
    }
}

// Gives the body.
static slice read_keys(key_reader *k) {
    mapping m = open_mapping(k, YAML_ROOT, FUNCTION_SET, function_keys, FUNCTION_KEYS_READ);
    slice body = {0};
    for (int index; (index = next_key(k, &m)) != END_OF_KEYS;)
        if (read_value(k, &m, index, &body))
            end_run(&m, index);
    yaml_close_document(&k->yaml);
    return body;
}

mir_function *mir_read_function(const mir_module *module, const mir_definition *definition, mir_reader_memory *memory,
                                arena *a, diag *d) {
    mir_function *function = mir_create_function(module, definition->global, a, d);
    id_table empty = id_table_for_text(definition->document.text.size);
    key_reader k = {
        .body = {function, function->tables, module->ir->text.data, a, d, .registers = empty, .blocks = empty,
                 .stack_objects = empty},
        .yaml = yaml_open_document(definition->document, d, a),
    };
    k.body.memory = memory;
    k.body.allocated = module->target->allocated;
    if (!k.body.allocated)
        read_expect_registers(&k.body, definition->document.text.size);
    read_body(&k.body, read_keys(&k));
    return function;
}
