// Reading a function's body. A record names a value by its distance back from the next one's number; a value that
// comes later is followed by its type, wherever that doesn't follow from the other operands.
#include "ir/bitcode/reader.h"

#include "ir/verify.h"

enum {
    BLOCK_COUNT = 1,
    BINARY = 2,
    CAST = 3,
    EXTRACT_ELEMENT = 6,
    INSERT_ELEMENT = 7,
    SHUFFLE = 8,
    RETURN = 10,
    BRANCH = 11,
    SWITCH = 12,
    INVOKE = 13,
    UNREACHABLE = 15,
    PHI = 16,
    ALLOCA = 19,
    LOAD = 20,
    VA_ARG = 23,
    EXTRACT_VALUE = 26,
    INSERT_VALUE = 27,
    COMPARISON = 28,
    SELECT = 29,
    INDIRECT_BRANCH = 31,
    SAME_LOCATION = 33,
    CALL = 34,
    LOCATION = 35,
    FENCE = 36,
    OLD_UPDATE = 38,
    ATOMIC_LOAD = 41,
    GEP = 43,
    STORE = 44,
    ATOMIC_STORE = 45,
    CMPXCHG = 46,
    OPERAND_BUNDLE = 55,
    UNARY = 56,
    CALL_BRANCH = 57,
    FREEZE = 58,
    UPDATE = 59,
    BLOCK_USERS = 60,
    LAST_DEBUG_RECORD = 65,
};

enum { ATTACHED_LOCATION = 0, ATTACHED_INVARIANCE = 6 }; // fixed in every version, unlike that of a loop's node

typedef struct body_reader {
    bc_reader r;
    ir_builder builder;
    ir_function *function;
    uint64_t size; // of the body, in bits
    uint32_t block;
    VECTOR(ir_value *) instructions; // with those that are left out
    VECTOR(ir_value *) operands;     // of the next one
    id_table awaited;                // by number, counted from the function's first value
    uint32_t awaited_count;
    const ir_node *location;
} body_reader;

// Operands

static uint32_t next_number(const body_reader *b) {
    return b->r.first_value + b->r.values.count;
}

// `type` is for a value that comes later.
static ir_value *value_numbered(body_reader *b, uint32_t number, const ir_type *type) {
    const bc_value *entry = bc_find_value(&b->r, number);
    if (entry && entry->value)
        return entry->value;
    if (entry)
        return ir_constant_value(b->function, bc_constant(&b->r, number));
    void **slot = id_table_slot(&b->awaited, b->function->arena, number - b->r.first_value);
    if (!*slot) {
        *slot = ir_create_value(b->function, IR_FORWARD, type, 0);
        b->awaited_count++;
    }
    return *slot;
}

static ir_value *push(body_reader *b, ir_value *operand, const ir_type *type) {
    if (type && operand->type != type && !ir_types_equal(operand->type, type))
        ir_fail(b->function, &(ir_value){.position = b->builder.position}, "an operand has the wrong type");
    vector_push(b->function->arena, &b->operands, operand);
    return operand;
}

static ir_type *take_type(body_reader *b) {
    return bc_type(&b->r, bc_take(&b->r.stream));
}

// `type` is NULL if the record has it where it is needed.
static ir_value *push_next(body_reader *b, const ir_type *type) {
    uint32_t number = next_number(b) - (uint32_t)bc_take(&b->r.stream);
    if (!type && number >= next_number(b))
        type = take_type(b);
    return push(b, value_numbered(b, number, type), type);
}

static ir_block *block_numbered(const body_reader *b, uint64_t number) {
    if (number >= b->function->blocks.count)
        bc_fail(&b->r.stream, "a block is not defined");
    return b->function->blocks.items[number];
}

// An instruction with the operands that have been gathered.
static ir_value *make(body_reader *b, ir_op op, const ir_type *type) {
    ir_value *value = ir_draft(&b->builder, op, type, b->operands.items, b->operands.count);
    b->operands.count = 0;
    return value;
}

// Arithmetic

static uint32_t fast_math_flags(uint64_t field) {
    enum { UNSAFE = 1, SHIFT = 4 };
    return field & UNSAFE ? IR_FAST_MATH : (uint32_t)(field << SHIFT) & IR_FAST_MATH;
}

// Takes the flags, if the record has them.
static ir_value *with_flags(body_reader *b, ir_value *value) {
    uint64_t field = bc_take_optional(&b->r.stream);
    ir_op op = value->op;
    if (op == IR_ADD || op == IR_SUB || op == IR_MUL || op == IR_SHL || op == IR_TRUNC)
        value->flags = field & (IR_NO_UNSIGNED_WRAP | IR_NO_SIGNED_WRAP);
    else if ((op >= IR_UDIV && op <= IR_OR) || op == IR_ZEXT || op == IR_UITOFP)
        value->flags = !(field & 1) ? 0 : op == IR_OR ? IR_DISJOINT : op < IR_OR ? IR_EXACT : IR_NOT_NEGATIVE;
    else if (!ir_is_integer_comparison(op))
        value->flags = fast_math_flags(field);
    return value;
}

static ir_value *read_element_pointer(body_reader *b) {
    enum { IN_BOUNDS = 1 };
    uint64_t flags = bc_take(&b->r.stream);
    const ir_type *type = take_type(b);
    do
        push_next(b, NULL);
    while (bc_fields_left(&b->r.stream));
    ir_value *value = make(b, IR_GETELEMENTPTR, ir_void);
    value->indexed_type = type;
    value->flags = flags & IN_BOUNDS ? IR_IN_BOUNDS : 0;
    return value;
}

static ir_value *with_indices(body_reader *b, ir_op op) {
    while (bc_fields_left(&b->r.stream))
        push(b, ir_number(b->function, ir_i32, bc_take(&b->r.stream)), NULL);
    return make(b, op, ir_void);
}

// Memory

static ir_value *read_alloca(body_reader *b) {
    enum { LOW_MASK = 31, HIGH_SHIFT = 8, HIGH_MASK = 7, LOW_BITS = 5 };
    bc_stream *s = &b->r.stream;
    const ir_type *type = take_type(b), *count_type = take_type(b);
    push(b, value_numbered(b, (uint32_t)bc_take(s), count_type), count_type);
    uint64_t packed = bc_take(s), space = bc_take_optional(s);
    ir_value *value = make(b, IR_ALLOCA, space ? ir_pointer_type(&b->builder, (uint32_t)space) : b->r.tables->pointer);
    value->indexed_type = type;
    value->access.alignment = bc_alignment(&b->r, (packed & LOW_MASK) | (packed >> HIGH_SHIFT & HIGH_MASK) << LOW_BITS);
    return value;
}

static ir_ordering take_ordering(body_reader *b) {
    uint64_t ordering = bc_take(&b->r.stream);
    if (ordering > IR_SEQUENTIAL)
        bc_fail(&b->r.stream, "an ordering is unknown");
    return (ir_ordering)ordering;
}

// `layout` has a letter for each field: alignment, volatile, ordering, scope, the ordering on failure, or the kind of
// update; any other skips one. Older records lack the alignment at the end.
static ir_value *with_access(body_reader *b, ir_value *value, const char *layout) {
    bc_stream *s = &b->r.stream;
    ir_access *access = &value->access;
    for (; *layout; layout++) {
        if (*layout == 'o' || *layout == 'f') {
            access->ordering = (uint8_t)ir_join_orderings(access->ordering, take_ordering(b));
            continue;
        }
        uint64_t field = bc_take_optional(s);
        if ((*layout == 'u' && field >= IR_UPDATE_COUNT) || (*layout == 's' && field >= b->r.tables->scopes.count))
            bc_fail(s, "an atomic operation or its scope is unknown");
        if (*layout == 'a')
            access->alignment = bc_alignment(&b->r, field);
        else if (*layout == 'v')
            value->flags = field ? IR_VOLATILE : 0;
        else if (*layout == 's')
            access->scope = (uint8_t)ir_scope_named(b->function, value, b->r.tables->scopes.items[field]);
        else if (*layout == 'u')
            access->update = (uint8_t)field;
    }
    return value;
}

// Calls

static void push_argument(body_reader *b, const ir_type *type) {
    if (!slice_is(type->name, "metadata")) {
        push_next(b, type);
        return;
    }
    ir_node_operand *metadata = arena_new(b->function->arena, ir_node_operand);
    metadata->string = bc_metadata_at(&b->r, next_number(b) - (uint32_t)bc_take(&b->r.stream) + 1).string;
    push(b, ir_create_value(b->function, IR_METADATA, type, 0), NULL)->metadata = metadata;
}

static const ir_parameter *attributes_of(body_reader *b, const bc_attribute_list *list, const ir_type *type) {
    ir_parameter *all = NULL;
    vector_for_each (entry, &list->groups) {
        const bc_group *group = *entry;
        if (group->place > b->operands.count || (!group->is_by_value && !ir_matters_to_a_call(&group->parameter)))
            continue;
        all = all ? all : arena_array(b->function->arena, ir_parameter, b->operands.count + 1);
        all[group->place].type = !group->place ? type->element : (ir_type *)b->operands.items[group->place - 1]->type;
        bc_apply_group(&b->r, group, &all[group->place]);
    }
    return all;
}

static ir_value *read_call(body_reader *b, bool *is_kept) {
    enum { HAS_FLAGS = 1 << 17 };
    bc_stream *s = &b->r.stream;
    const bc_attribute_list *list = bc_attributes(&b->r, bc_take(s));
    uint32_t flags = (bc_take(s) & HAS_FLAGS ? fast_math_flags(bc_take(s)) : 0) | ir_flags_of_call(list->function);
    const ir_type *type = take_type(b);
    if (!type->is_function)
        bc_fail(s, "a call's type is not that of a function");
    const bc_value *assembly = bc_find_value(&b->r, next_number(b) - (uint32_t)bc_field(s, s->next_field));
    ir_call *call = arena_new(b->function->arena, ir_call);
    ir_value *callee = NULL;
    if (assembly && assembly->assembly) {
        bc_take(s);
        *call = *assembly->assembly;
        flags |= assembly->has_effects ? IR_HAS_EFFECTS : 0;
    } else {
        callee = push_next(b, NULL);
        b->operands.count = 0;
    }
    for (uint64_t i = 0; i < type->count; i++)
        push_argument(b, type->members[i]);
    while (type->is_variadic && bc_fields_left(s))
        push_next(b, NULL);
    call->attributes = attributes_of(b, list, type);
    call->is_variadic = type->is_variadic;
    call->fixed_count = (uint32_t)type->count;
    if (callee)
        push(b, callee, NULL);
    ir_value *value = make(b, callee ? IR_CALL : IR_ASSEMBLY, type->element);
    value->flags = flags;
    *is_kept = ir_settle_call(value, call);
    return value;
}

// Control

static ir_value *read_phi(body_reader *b) {
    bc_stream *s = &b->r.stream;
    const ir_type *type = take_type(b);
    ir_block **incoming = arena_array(s->arena, ir_block *, bc_fields_left(s) / 2);
    for (uint32_t i = 0; bc_fields_left(s) > 1; i++) {
        push(b, value_numbered(b, next_number(b) - (uint32_t)bc_signed(bc_take(s)), type), type);
        incoming[i] = block_numbered(b, bc_take(s));
    }
    ir_value *phi = make(b, IR_PHI, type);
    phi->incoming = incoming;
    return with_flags(b, phi);
}

static ir_value *read_branch(body_reader *b) {
    bc_stream *s = &b->r.stream;
    bool is_switch = s->code == SWITCH;
    ir_block **targets = arena_array(s->arena, ir_block *, s->fields.count / 2 + 1);
    const ir_type *type = is_switch ? push_next(b, take_type(b))->type : ir_i1;
    targets[0] = block_numbered(b, bc_take(s));
    for (uint32_t i = 1; is_switch && bc_fields_left(s); i++) {
        push(b, value_numbered(b, (uint32_t)bc_take(s), type), type);
        targets[i] = block_numbered(b, bc_take(s));
    }
    if (bc_fields_left(s)) {
        targets[1] = block_numbered(b, bc_take(s));
        push_next(b, type);
    }
    ir_value *branch = make(b, is_switch ? IR_SWITCH : b->operands.count ? IR_BRANCH : IR_JUMP, ir_void);
    branch->targets = targets;
    return branch;
}

// Records

static COLD _Noreturn void fail_unknown(const body_reader *b) {
    uint32_t code = b->r.stream.code;
    const ir_value at = {.position = b->builder.position};
    if (code == INVOKE || code == INDIRECT_BRANCH || code == CALL_BRANCH)
        ir_fail(b->function, &at, "'%s' " IR_HAS_NO_UNWINDING,
                code == INVOKE        ? "invoke"
                : code == CALL_BRANCH ? "callbr"
                                      : "indirectbr");
    ir_fail(b->function, &at, "the record %u is no instruction that we know; llvm-dis shows what it is", code);
}

// An instruction whose first field is a value.
static ir_value *read_operation(body_reader *b) {
    bc_stream *s = &b->r.stream;
    const ir_type *first = push_next(b, NULL)->type;
    switch (s->code) {
    case BINARY:
    case COMPARISON:
        push_next(b, first);
        return with_flags(
            b, make(b, s->code == BINARY ? bc_binary_op(&b->r, bc_take(s), first) : bc_comparison_op(&b->r, bc_take(s)),
                    first));
    case UNARY:
        bc_take(s);
        return with_flags(b, make(b, IR_FNEG, first));
    case CAST:
        first = take_type(b);
        return with_flags(b, make(b, bc_cast_op(&b->r, bc_take(s)), first));
    case SELECT: { // the condition comes last
        ir_value *if_true = b->operands.items[0], *if_false = push_next(b, first), *condition = push_next(b, NULL);
        b->operands.count = 0;
        return with_flags(b, ir_draft(&b->builder, IR_SELECT, first, IR_VALUES(condition, if_true, if_false)));
    }
    case INSERT_ELEMENT:
    case SHUFFLE:
        push_next(b, s->code == SHUFFLE ? first : ir_lane_type(first));
        push_next(b, NULL);
        return make(b, s->code == SHUFFLE ? IR_SHUFFLEVECTOR : IR_INSERTELEMENT, first);
    case EXTRACT_ELEMENT:
        push_next(b, NULL);
        return make(b, IR_EXTRACTELEMENT, first);
    case INSERT_VALUE:
        push_next(b, NULL);
        return with_indices(b, IR_INSERTVALUE);
    case EXTRACT_VALUE:
        return with_indices(b, IR_EXTRACTVALUE);
    case LOAD:
    case ATOMIC_LOAD:
        return with_access(b, make(b, IR_LOAD, take_type(b)), s->code == LOAD ? "av" : "avos");
    case STORE:
    case ATOMIC_STORE: { // the pointer comes first
        ir_value *pointer = b->operands.items[0], *stored = push_next(b, NULL);
        b->operands.count = 0;
        return with_access(b, ir_draft(&b->builder, IR_STORE, ir_void, IR_VALUES(stored, pointer)),
                           s->code == STORE ? "av" : "avos");
    }
    case OLD_UPDATE:
    case UPDATE:
        push_next(b, s->code == OLD_UPDATE ? first->element : NULL);
        return with_access(b, make(b, IR_ATOMICRMW, ir_void), "uvosa");
    case CMPXCHG:
        push_next(b, push_next(b, NULL)->type);
        return with_access(b, make(b, IR_CMPXCHG, ir_void), "vosf-a");
    case FREEZE:
    case RETURN:
        return make(b, s->code == FREEZE ? IR_FREEZE : IR_RETURN, ir_void);
    default:
        fail_unknown(b);
    }
}

static ir_value *read_instruction(body_reader *b, bool *is_kept) {
    bc_stream *s = &b->r.stream;
    switch (s->code) {
    case CALL:
        return read_call(b, is_kept);
    case GEP:
        return read_element_pointer(b);
    case PHI:
        return read_phi(b);
    case BRANCH:
    case SWITCH:
        return read_branch(b);
    case ALLOCA:
        return read_alloca(b);
    case FENCE:
        return with_access(b, make(b, IR_FENCE, ir_void), "os");
    case VA_ARG:
        push_next(b, take_type(b));
        return make(b, IR_VA_ARG, take_type(b));
    case UNREACHABLE:
        return make(b, IR_UNREACHABLE, ir_void);
    case INVOKE:
    case INDIRECT_BRANCH:
    case CALL_BRANCH:
        fail_unknown(b);
    default:
        return s->code == RETURN && !s->fields.count ? make(b, IR_RETURN, ir_void) : read_operation(b);
    }
}

static void define_value(body_reader *b, ir_value *value) {
    ir_value *awaited = b->awaited_count ? id_table_get(&b->awaited, b->r.values.count) : NULL;
    if (awaited && !ir_types_equal(awaited->type, value->type))
        ir_fail(b->function, value, "an earlier use gives this value another type");
    if (awaited) {
        awaited->replacement = value;
        b->awaited_count--;
    }
    vector_push(b->function->arena, &b->r.values, (bc_value){.value = value});
}

static void add_instruction(body_reader *b) {
    ir_block *block = block_numbered(b, b->block);
    bool is_kept = true;
    b->builder.position = IR_IN_BITCODE | (b->instructions.count + 1);
    ir_value *value = read_instruction(b, &is_kept);
    vector_push(b->function->arena, &b->instructions, value);
    if (!is_kept)
        return;
    if (!block->first)
        block->position = value->position;
    ir_admit_instruction(&b->builder, block, value);
    if (value->type->kind != IR_TYPE_VOID)
        define_value(b, value);
    b->block += ir_has_trait(value, IR_IS_TERMINATOR);
}

static void read_location(body_reader *b) {
    const bc_stream *s = &b->r.stream;
    if (s->code == LOCATION) {
        ir_node *location = arena_new(s->arena, ir_node);
        *location = (ir_node){IR_NODE_LOCATION, .line = (uint32_t)bc_field(s, 0), .column = (uint16_t)bc_field(s, 1),
                              .scope = bc_metadata_at(&b->r, bc_field(s, 2)).node,
                              .inlined_at = bc_metadata_at(&b->r, bc_field(s, 3)).node};
        b->location = ir_node_is_scope(location->scope) ? location : NULL;
    }
    if (b->instructions.count)
        vector_last(&b->instructions)->location = b->location;
}

static void declare_blocks(body_reader *b) {
    bc_stream *s = &b->r.stream;
    uint64_t count = bc_take(s);
    if (b->function->blocks.count || count > b->size)
        bc_fail(s, "a function has more blocks than fit in it");
    while (count--)
        ir_place_block(b->function, ir_create_block(b->function, IR_IN_BITCODE));
}

// An instruction's record starts with its number, and the function's doesn't. Then come pairs of a kind and a node.
static void read_attachments(body_reader *b) {
    bc_stream *s = &b->r.stream;
    for (bc_block block = bc_enter(s, BC_ATTACHMENT_BLOCK); bc_next_record(s, &block);) {
        uint64_t number = s->fields.count % 2 ? bc_take(s) : UINT64_MAX;
        ir_value *value = number < b->instructions.count ? b->instructions.items[number] : NULL;
        while (bc_fields_left(s)) {
            uint64_t kind = bc_take(s);
            const ir_node *node = bc_metadata_at(&b->r, bc_take(s) + 1).node;
            if (value)
                value->flags |= kind == ATTACHED_INVARIANCE                                           ? IR_INVARIANT
                                : ir_has_trait(value, IR_IS_TERMINATOR) && ir_forbids_unrolling(node) ? IR_NO_UNROLL
                                                                                                      : 0;
            else if (kind == ATTACHED_LOCATION)
                b->function->subprogram = node;
        }
    }
}

static void read_entry(body_reader *b, bc_entry entry) {
    uint32_t code = b->r.stream.code;
    if (entry == BC_BLOCK && code == BC_CONSTANT_BLOCK && !b->instructions.count)
        bc_read_constants(&b->r);
    else if (entry == BC_BLOCK && code == BC_METADATA_BLOCK)
        bc_read_metadata(&b->r);
    else if (entry == BC_BLOCK && code == BC_ATTACHMENT_BLOCK)
        read_attachments(b);
    else if (entry == BC_BLOCK)
        bc_skip(&b->r.stream);
    else if (code == BLOCK_COUNT)
        declare_blocks(b);
    else if (code == LOCATION || code == SAME_LOCATION)
        read_location(b);
    else if (code != OPERAND_BUNDLE && (code < BLOCK_USERS || code > LAST_DEBUG_RECORD))
        add_instruction(b);
}

void bc_read_body(ir_function *function, const ir_global *source) {
    const ir_module *module = source->module;
    bc_module *tables = (bc_module *)module->bitcode;
    body_reader b = {
        .r = {{tables->bytes, source->body_bit, module->name, function->arena, function->diag, .info = &tables->info},
              (ir_module *)module,
              tables,
              true,
              tables->values.count,
              .first_metadata = tables->metadata.count},
        .builder = {.function = function},
        .function = function,
    };
    bc_stream end = b.r.stream;
    bc_skip(&end);
    b.size = end.bit - source->body_bit;
    b.awaited = id_table_for_text(b.size);
    for (uint32_t i = 0; i < source->parameter_count - source->takes_list; i++)
        define_value(&b, function->arguments[i]);
    bc_block block = bc_enter(&b.r.stream, BC_FUNCTION_BLOCK);
    for (bc_entry entry; (entry = bc_next(&b.r.stream, &block)) != BC_END;)
        read_entry(&b, entry);
    if (!b.block || b.block != function->blocks.count || b.awaited_count)
        bc_fail(&b.r.stream, "a function lacks a block or a value that it mentions");
}
